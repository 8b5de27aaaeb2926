//! Moves one pawn in each lane, all in step. Gives the same moves as [`crate::games::hikers::moves::play`].
//!
//! A move keeps no heading, only the pawn's last two points. The next one is as far ahead as the last is behind, plus
//! the normal of the edge that the pawn stands on. If that point is blocked, the rebounds always lead back to the
//! one behind, which is free. So each step needs one look, not four, and only the first must also look behind.

use fearless_simd::Simd;

use super::aims::Aims;
use super::bytes::{Bytes, Mask, splat};
use super::edges::{Edges, Spots};
use crate::base::apart::apart_in_tests;
use crate::games::hikers::house_rules::{BlockedRule, EdgeRule, HouseRules};
use crate::games::hikers::moves;

/// It is signed here, as the lanes' bytes are.
pub const MOST_STEPS: i8 = moves::MOST_STEPS as i8;

/// What came of a move in each lane.
#[derive(Clone, Copy)]
pub struct Moves<S: Simd> {
    /// What it added to the pawn's key.
    pub shift: Bytes<S>,
    /// Its steps in the low four bits, and its rebounds in the high four.
    pub counts: Bytes<S>,
}

impl<S: Simd> Moves<S> {
    /// Takes `self` in the lanes of `mask`, and `other` elsewhere.
    #[inline(always)]
    pub fn or_else(self, mask: Mask<S>, other: Self) -> Self {
        Self { shift: mask.select(self.shift, other.shift), counts: mask.select(self.counts, other.counts) }
    }
}

/// A move under way. Where it has ended, the pawn wanders on, and `to` and `counts` no longer follow.
struct Walk<S: Simd> {
    simd: S,
    at: Spots<S>,
    behind: Spots<S>,
    /// It is zero for a pawn that runs along an edge, which then never mirrors it, and all ones for the others.
    mirrors: Bytes<S>,
    /// The steps to make, or 0 once something has halted the pawn.
    count: Bytes<S>,
    to: Bytes<S>,
    counts: Bytes<S>,
}

impl<S: Simd> Walk<S> {
    #[inline(always)]
    fn straight_on(&self) -> Bytes<S> {
        self.at.key + self.at.key - self.behind.key
    }

    #[inline(always)]
    fn ahead(&self) -> Bytes<S> {
        self.straight_on() + (self.at.normal & self.mirrors)
    }

    #[inline(always)]
    fn step(&mut self, ahead: Spots<S>, straight_on: Bytes<S>, goes_on: Mask<S>) {
        let goes_back = ahead.room.simd_eq(0);
        let key = goes_back.select(self.behind.key, ahead.key);
        let normal = goes_back.select(self.behind.normal, ahead.normal);
        self.behind = self.at;
        self.at = Spots { key, normal, ..ahead };
        let counted = key.simd_eq(straight_on).select(splat(self.simd, 0x01), splat(self.simd, 0x11));
        self.to = goes_on.select(key, self.to);
        self.counts = goes_on.select(self.counts + counted, self.counts);
    }

    #[inline(always)]
    fn halt(&mut self, lanes: Mask<S>) {
        self.count = lanes.select(splat(self.simd, 0), self.count);
    }
}

/// A pawn that is about to move in each lane, and what it may meet.
pub struct Mover<'a, S: Simd> {
    pub simd: S,
    pub rules: HouseRules,
    pub edges: &'a Edges<S>,
    pub from: Spots<S>,
    /// The keys of the other pieces.
    pub blockers: &'a [Bytes<S>],
}

impl<S: Simd> Mover<'_, S> {
    #[inline(always)]
    pub fn play(&self, aims: &Aims<S>) -> Moves<S> {
        let mut walk = self.first_step(aims);
        for step in 1..MOST_STEPS {
            let [ahead] = self.look([walk.ahead()]);
            self.later_step(&mut walk, step, ahead);
        }
        self.made(&walk)
    }

    /// Plays both readings of the dice. The first has the higher die as its direction.
    #[inline(always)]
    pub fn play_both(&self, aims: &[Aims<S>; 2]) -> [Moves<S>; 2] {
        let mut first = self.first_step(&aims[0]);
        let mut second = self.first_step(&aims[1]);
        for step in 1..MOST_STEPS - 1 {
            let ahead = self.look([first.ahead(), second.ahead()]);
            self.later_step(&mut first, step, ahead[0]);
            self.later_step(&mut second, step, ahead[1]);
        }
        // The lower die is a six only in a double, where both moves are the same.
        let [ahead] = self.look([second.ahead()]);
        self.later_step(&mut second, MOST_STEPS - 1, ahead);
        let first = self.made(&first);
        let second = self.made(&second);
        [second.or_else(aims[0].count.simd_eq(MOST_STEPS), first), second]
    }

    #[inline(always)]
    fn first_step(&self, aims: &Aims<S>) -> Walk<S> {
        apart_in_tests!(self.simd, {
            let simd = self.simd;
            let at = self.from;
            let zero = splat(self.simd, 0);
            let faces_out = aims.lead_off(at.normal);
            let faces_in = aims.lead_off(-at.normal);
            let mirrors = (faces_in | at.normal.simd_eq(0)).select(zero - 1, zero);
            let [ahead, behind] =
                self.look([at.key + aims.stride, at.key - aims.stride + (at.normal & mirrors)]);
            let room_behind = match (self.rules.edge, self.rules.blocked) {
                (EdgeRule::Mirror, BlockedRule::Back) => behind.room,
                (EdgeRule::Back | EdgeRule::Stop, BlockedRule::Back) => faces_in.select(zero, behind.room),
                (_, BlockedRule::Stay | BlockedRule::Stop) => zero,
            };
            let mut walk = Walk { simd, at, behind, mirrors, count: aims.count, to: at.key, counts: zero };
            walk.halt(faces_out | (ahead.room | room_behind).simd_eq(0));
            walk.step(ahead, ahead.key, walk.count.simd_gt(0));
            walk
        })
    }

    #[inline(always)]
    fn later_step(&self, walk: &mut Walk<S>, step: i8, mut ahead: Spots<S>) {
        apart_in_tests!(self.simd, {
            if self.rules != HouseRules::default() {
                self.heed_house_rules(walk, &mut ahead);
            }
            walk.step(
                ahead,
                walk.straight_on(),
                walk.count.simd_gt(step) & self.edges.are_short_of_goal(walk.to),
            );
        })
    }

    /// Where the way leads off the board, `ahead` is the point after mirroring, which only that rule looks at.
    #[inline(always)]
    fn heed_house_rules(&self, walk: &mut Walk<S>, ahead: &mut Spots<S>) {
        let leads_off = (walk.at.normal & walk.mirrors).simd_ne(0);
        let is_blocked = ahead.room.simd_eq(0);
        match (self.rules.blocked, self.rules.edge) {
            (BlockedRule::Back | BlockedRule::Stay, _) => {}
            (BlockedRule::Stop, EdgeRule::Mirror) => walk.halt(is_blocked),
            (BlockedRule::Stop, EdgeRule::Back | EdgeRule::Stop) => walk.halt(is_blocked & !leads_off),
        }
        match self.rules.edge {
            EdgeRule::Mirror => {}
            EdgeRule::Back => ahead.room = leads_off.select(splat(self.simd, 0), ahead.room),
            EdgeRule::Stop => walk.halt(leads_off),
        }
    }

    #[inline(always)]
    fn made(&self, walk: &Walk<S>) -> Moves<S> {
        Moves { shift: walk.to - self.from.key, counts: walk.counts }
    }

    #[inline(always)]
    fn look<const N: usize>(&self, keys: [Bytes<S>; N]) -> [Spots<S>; N] {
        apart_in_tests!(self.simd, {
            // The least difference from a blocker's key, which is 0 where one stands.
            let mut least = [splat(self.simd, -1); N];
            for &blocker in self.blockers {
                for (least, &key) in least.iter_mut().zip(&keys) {
                    *least = least.min_unsigned(key ^ blocker);
                }
            }
            let mut spots = [self.from; N];
            for (index, spots) in spots.iter_mut().enumerate() {
                *spots = self.edges.spots(keys[index]);
                spots.room = spots.room.min_unsigned(least[index]);
            }
            spots
        })
    }
}
