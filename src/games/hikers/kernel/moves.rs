//! Moves one pawn in each lane, all in step. Gives the same moves as [`crate::games::hikers::moves::play`].
//!
//! After its first step, a pawn that is blocked always goes back to the point that it just left, which
//! is free. So each later step needs one look, not four.

use fearless_simd::prelude::*;

use super::bytes::{Bytes, HOME, Lookup, Mask, Points, splat};
use crate::games::hikers::board::Board;
use crate::games::hikers::house_rules::{BlockedRule, EdgeRule, HouseRules};
use crate::games::hikers::point::{Heading, Rose};

/// Up to this side, no two points of a board share a key.
const SMALL_SIDE: i8 = 7;
const MOST_STEPS: i8 = 6;

/// A heading's code is its axis, 1, 2 or 3 as it keeps `q`, `r` or `s` constant, and this bit.
/// Edges are numbered as axes are, which makes mirroring an exclusive or.
const REVERSED: i8 = 4;

fn code(heading: Heading) -> i8 {
    match (heading.q, heading.r) {
        (0, 1) => 1,
        (-1, 0) => 2,
        (1, -1) => 3,
        _ => code(heading.reversed()) | REVERSED,
    }
}

/// What came of a move in each lane.
#[derive(Clone, Copy)]
pub struct Moves<S: Simd> {
    pub from: Points<S>,
    pub to: Points<S>,
    pub steps: Bytes<S>,
    pub rebounds: Bytes<S>,
}

impl<S: Simd> Moves<S> {
    /// `self` in the lanes of `mask`, and `other` elsewhere.
    #[inline(always)]
    pub fn or_else(&self, mask: Mask<S>, other: &Self) -> Self {
        Self {
            from: self.from.or_else(mask, other.from),
            to: self.to.or_else(mask, other.to),
            steps: mask.select(self.steps, other.steps),
            rebounds: mask.select(self.rebounds, other.rebounds),
        }
    }
}

/// A point, and the edge that it is on: 0 for none, and above 3 for a corner.
#[derive(Clone, Copy)]
struct Spots<S: Simd> {
    points: Points<S>,
    edge: Bytes<S>,
}

impl<S: Simd> Spots<S> {
    #[inline(always)]
    fn or_else(self, mask: Mask<S>, other: Self) -> Self {
        Self { points: self.points.or_else(mask, other.points), edge: mask.select(self.edge, other.edge) }
    }

    /// A heading that has brought a pawn onto an edge leads off the board, unless it runs along that edge.
    #[inline(always)]
    fn mirror(self, heading: Bytes<S>) -> Bytes<S> {
        self.edge.simd_eq(heading & 3).select(heading, heading ^ self.edge)
    }

    #[inline(always)]
    fn leads_off(self, heading: Bytes<S>) -> Mask<S> {
        !self.mirror(heading).simd_eq(heading)
    }
}

/// A move under way. Where it has stopped, the pawn wanders on, and `made` no longer follows.
struct Walk<S: Simd> {
    at: Spots<S>,
    came_from: Spots<S>,
    heading: Bytes<S>,
    count: Bytes<S>,
    goes_on: Mask<S>,
    made: Moves<S>,
}

impl<S: Simd> Walk<S> {
    #[inline(always)]
    fn step(&mut self, to: Spots<S>, heading: Bytes<S>) {
        let turns = self.goes_on & !heading.simd_eq(self.heading);
        self.made.to = to.points.or_else(self.goes_on, self.made.to);
        self.made.steps = plus_one::<S>(self.made.steps, self.goes_on);
        self.made.rebounds = plus_one::<S>(self.made.rebounds, turns);
        (self.came_from, self.at, self.heading) = (self.at, to, heading);
    }
}

#[inline(always)]
fn plus_one<S: Simd>(counts: Bytes<S>, lanes: Mask<S>) -> Bytes<S> {
    lanes.select(counts + 1, counts)
}

/// The board of each lane, in the mover's view.
pub struct Boards<S: Simd> {
    simd: S,
    side: i8,
    rules: HouseRules,
    heading_of: Lookup<S>,
    /// What a step adds to `q` and to `r`, by heading.
    strides: [Lookup<S>; 2],
    /// The edge, by a bit for each of `q`, `r` and `s` that is at its limit.
    edge_of: Lookup<S>,
    /// Each seat's pawns, then the drawn obstacles and the named ones.
    pub pieces: Vec<Points<S>>,
    /// The keys of the pieces that the pawn about to move might meet.
    blockers: Vec<Bytes<S>>,
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    pub fn new(simd: S, board: &Board, rose: Rose, pieces: Vec<Points<S>>) -> Self {
        let directions = (1..=6).map(|direction| (direction as i8, code(rose.heading(direction))));
        let stride =
            |of: fn(Heading) -> i8| Heading::ALL.into_iter().map(move |heading| (code(heading), of(heading)));
        Self {
            simd,
            side: board.side(),
            rules: board.rules(),
            heading_of: Lookup::new(simd, directions),
            strides: [
                Lookup::new(simd, stride(|heading| heading.q)),
                Lookup::new(simd, stride(|heading| heading.r)),
            ],
            edge_of: Lookup::new(simd, [(1, 1), (2, 2), (4, 3), (3, 4), (5, 4), (6, 4)].into_iter()),
            blockers: Vec::with_capacity(pieces.len()),
            pieces,
        }
    }

    /// Turns the boards from one seat's view to another's.
    #[inline(always)]
    pub fn turn(&mut self, from: usize, to: usize) {
        for piece in &mut self.pieces {
            *piece = piece.seen_by(from, to);
        }
    }

    /// Plays both readings of the dice, the higher die as the direction first, and changes no piece.
    /// Going through `vectorize` makes this one function that all strategies call.
    #[inline(always)]
    pub fn play_both(&mut self, from: Points<S>, low: Bytes<S>, high: Bytes<S>) -> [Moves<S>; 2] {
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.pick_up(from);
                // Each step waits for the one before, so the two moves take turns.
                let (mut first, mut second) =
                    (self.first_step(from, high, low), self.first_step(from, low, high));
                for _ in 1..MOST_STEPS - 1 {
                    let (one, other) = (self.ahead(&first), self.ahead(&second));
                    let [one_blocked, other_blocked] = self.are_blocked([one.0, other.0]);
                    self.later_step(&mut first, one, one_blocked);
                    self.later_step(&mut second, other, other_blocked);
                }
                // The lower die is a six only in a double, where both moves are the same.
                let last = self.ahead(&second);
                self.later_step(&mut second, last, self.are_blocked([last.0])[0]);
                [second.made.or_else(low.simd_eq(high), &first.made), second.made]
            },
        )
    }

    /// Lists the blockers of these pawns. Their own points are free, and a piece out of reach must not
    /// seem to be near: both take a key that is out of reach.
    #[inline(always)]
    fn pick_up(&mut self, from: Points<S>) {
        let (own, is_small) = (from.keys(), self.side <= SMALL_SIDE);
        let nowhere = own + Points::splat(self.simd, HOME).keys();
        self.blockers.clear();
        for piece in &self.pieces {
            let mut counts = !piece.keys().simd_eq(own);
            if !is_small {
                counts &= (piece.q - from.q).abs().max((piece.r - from.r).abs()).simd_le(MOST_STEPS);
            }
            if counts.any_true() {
                self.blockers.push(counts.select(piece.keys(), nowhere));
            }
        }
    }

    /// Looks ahead, and then back.
    #[inline(always)]
    fn first_step(&self, from: Points<S>, direction: Bytes<S>, count: Bytes<S>) -> Walk<S> {
        let (zero, at) = (splat(self.simd, 0), self.spots(from));
        let heading = self.heading_of.get(direction);
        let turned = at.mirror(heading ^ REVERSED);
        let (ahead, back) = (self.next(from, heading), self.next(from, turned));
        let [turns, mut is_boxed_in] = self.are_blocked([ahead, back]);
        if self.rules.blocked != BlockedRule::Back {
            is_boxed_in = turns;
        } else if self.rules.edge != EdgeRule::Mirror {
            is_boxed_in |= at.leads_off(heading);
        }
        let Points { q, r } = ahead.points;
        let goes_on = q.abs().max(r.abs()).max((q + r).abs()).simd_le(self.side) & !(turns & is_boxed_in);
        let made = Moves { from, to: from, steps: zero, rebounds: zero };
        let mut walk = Walk { at, came_from: at, heading, count, goes_on, made };
        walk.step(back.or_else(turns, ahead), turns.select(turned, heading));
        walk
    }

    /// Where the next step leads if nothing blocks it, and its heading.
    #[inline(always)]
    fn ahead(&self, walk: &Walk<S>) -> (Spots<S>, Bytes<S>) {
        let heading = walk.at.mirror(walk.heading);
        (self.next(walk.at.points, heading), heading)
    }

    #[inline(always)]
    fn later_step(&self, walk: &mut Walk<S>, (ahead, heading): (Spots<S>, Bytes<S>), mut blocked: Mask<S>) {
        walk.goes_on =
            walk.made.steps.simd_lt(walk.count) & walk.goes_on & walk.at.points.r.simd_lt(self.side);
        if self.rules != HouseRules::default() {
            let leads_off = !heading.simd_eq(walk.heading)
                & Mask::<S>::splat(self.simd, self.rules.edge != EdgeRule::Mirror);
            if self.rules.edge == EdgeRule::Stop {
                walk.goes_on &= !leads_off;
            }
            if self.rules.blocked == BlockedRule::Stop {
                walk.goes_on &= leads_off | !blocked;
            }
            blocked |= leads_off;
        }
        walk.step(walk.came_from.or_else(blocked, ahead), blocked.select(walk.heading ^ REVERSED, heading));
    }

    #[inline(always)]
    fn next(&self, at: Points<S>, heading: Bytes<S>) -> Spots<S> {
        self.spots(Points { q: at.q + self.strides[0].get(heading), r: at.r + self.strides[1].get(heading) })
    }

    #[inline(always)]
    fn spots(&self, points: Points<S>) -> Spots<S> {
        let (Points { q, r }, zero) = (points, splat(self.simd, 0));
        let at_limit = q.abs().simd_eq(self.side).select(zero + 1, zero)
            | r.abs().simd_eq(self.side).select(zero + 2, zero)
            | (q + r).abs().simd_eq(self.side).select(zero + 4, zero);
        Spots { points, edge: self.edge_of.get(at_limit) }
    }

    #[inline(always)]
    fn are_blocked<const N: usize>(&self, spots: [Spots<S>; N]) -> [Mask<S>; N] {
        // The least difference from a blocker's key. Arithmetic is quicker here than a chain of masks.
        let mut least = [splat(self.simd, 1).cast_unsigned(); N];
        for &blocker in &self.blockers {
            for (least, spots) in least.iter_mut().zip(&spots) {
                *least = least.min((spots.points.keys() ^ blocker).cast_unsigned());
            }
        }
        let mut blocked = [Mask::<S>::splat(self.simd, false); N];
        for (index, blocked) in blocked.iter_mut().enumerate() {
            *blocked = least[index].simd_eq(0) | spots[index].edge.simd_gt(3);
        }
        blocked
    }
}
