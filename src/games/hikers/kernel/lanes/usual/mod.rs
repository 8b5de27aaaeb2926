//! `greedy` in the usual game: four pawns, a board of side 5 and the default rules. Gives the same choices as
//! [`Turns::greedy`](super::choice::Turns::greedy), with no step-by-step trial of its eight options.
//!
//! [`lines`] finds the nearest piece each way, and [`bounce`] says where a move then ends. They work on one vector at
//! a time, since they have plenty to do side by side, and few registers to do it in.

mod bounce;
mod lines;

use fearless_simd::prelude::*;

use self::bounce::Bounce;
use self::lines::{Coordinates, Frame, Framed, Lines, SIDE, Steps};
use super::bytes::{Bytes, splat};
use super::choice::Choices;
use super::keys::BIAS;
use super::lookup::can_shuffle;
use super::moves::Moves;
use super::points::{HOME, Points};
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::setup::Setup;

const PAWNS: usize = 4;

/// An expression's value for each pawn. A closure might be compiled without the CPU's instructions.
#[rustfmt::skip]
macro_rules! each {
    ($pawn:ident => $value:expr) => {
        [{ let $pawn = 0; $value }, { let $pawn = 1; $value }, { let $pawn = 2; $value }, { let $pawn = 3; $value }]
    };
}

/// A small number in each of half the lanes.
type Vector<S> = <S as Simd>::i8s;

pub struct UsualGreedy<S: Simd> {
    lines: Lines<S>,
    /// The pieces that are not the mover's are listed here.
    others: Vec<Coordinates<S>>,
}

/// One way to read the dice, with the room that it leaves each pawn and what each would gain.
struct Reading<S: Simd> {
    direction: Vector<S>,
    rooms: [Steps<S>; PAWNS],
    rows_gained: [Vector<S>; PAWNS],
}

/// One of the mover's options, in each lane.
#[derive(Clone, Copy)]
struct Candidate<S: Simd> {
    rows_gained: Vector<S>,
    /// The pawn's `q + 16 r`, which is lower for a pawn that is listed earlier.
    pawn: Vector<S>,
    direction: Vector<S>,
    room: Steps<S>,
}

impl<S: Simd> UsualGreedy<S> {
    /// Gives `None` for any other game, and where the CPU is slow at looking up tables.
    #[inline(always)]
    pub fn new(simd: S, setup: &Setup) -> Option<Self> {
        let board = setup.board(0);
        let is_usual =
            board.side() == SIDE && setup.pawns() == PAWNS && board.rules() == HouseRules::default();
        if !is_usual || !can_shuffle(simd) {
            return None;
        }
        let zero = Vector::<S>::splat(simd, 0);
        let others = PAWNS * (setup.players() - 1) + setup.drawn + setup.obstacles.len();
        Some(Self { lines: Lines::new(simd, setup.rose), others: vec![Coordinates::new(zero, zero); others] })
    }

    /// The mover's pawns are the `pieces` from `first` on.
    #[inline(always)]
    pub fn choose(&mut self, pieces: &[Points<S>], first: usize, dice: [Bytes<S>; 2]) -> Choices<S> {
        let zero = splat(dice[0].simd(), 0);
        let mut choices =
            Choices { from: Points { q: zero, r: zero }, made: Moves { shift: zero, counts: zero } };
        let (before, rest) = pieces.split_at(first);
        let (pawns, after) = rest.split_first_chunk::<PAWNS>().expect("a seat has its pawns");
        for half in 0..2 {
            for (other, piece) in self.others.iter_mut().zip(before.iter().chain(after)) {
                *other = Coordinates::new(piece.q.0[half], piece.r.0[half]);
            }
            let low = dice[0].0[half].min(dice[1].0[half]);
            let high = dice[0].0[half].max(dice[1].0[half]);
            let best = self.best(pawns, half, low, high);

            let q = ((best.pawn + BIAS) & 15) - BIAS;
            let r = (best.pawn + BIAS) >> 4;
            let frame = self.lines.frame(best.direction);
            let from = frame.apply(Coordinates::new(q, r));
            let bounce = Bounce::new(&self.lines, frame, from, best.room, low + high - best.direction);
            choices.from.q.0[half] = q;
            choices.from.r.0[half] = r;
            choices.made.shift.0[half] = bounce.shift();
            choices.made.counts.0[half] = bounce.counts();
        }
        choices
    }

    #[inline(always)]
    fn best(&self, pawns: &[Points<S>; PAWNS], half: usize, low: Vector<S>, high: Vector<S>) -> Candidate<S> {
        let zero = Vector::<S>::splat(low.token(), 0);
        let points = each!(pawn => Coordinates::new(pawns[pawn].q.0[half], pawns[pawn].r.0[half]));
        let mut best = Candidate {
            rows_gained: zero - 64,
            pawn: zero,
            direction: high,
            room: Steps { ahead: zero, behind: zero },
        };
        let readings = [self.reading(high, low, &points), self.reading(low, high, &points)];
        for (index, point) in pawns.iter().enumerate() {
            let r = point.r.0[half];
            let pawn = point.q.0[half] + (r << 4);
            let first = readings[0].option(index, pawn);
            let second = readings[1].option(index, pawn);
            let option = second.or_else(second.rows_gained.simd_gt(first.rows_gained), first);
            let wins_tie = option.rows_gained.simd_eq(best.rows_gained) & pawn.simd_lt(best.pawn);
            let is_better = (option.rows_gained.simd_gt(best.rows_gained) | wins_tie) & !r.simd_eq(HOME.r);
            best = option.or_else(is_better, best);
        }
        best
    }

    #[inline(always)]
    fn reading(&self, direction: Vector<S>, count: Vector<S>, pawns: &[Coordinates<S>; PAWNS]) -> Reading<S> {
        let frame = self.lines.frame(direction);
        let from = each!(pawn => frame.apply(pawns[pawn]));
        let rooms = self.rooms(frame, &from);
        // Each part is done for all pawns before the next, so that the CPU has four to work on at once.
        let bounces = each!(pawn => Bounce::new(&self.lines, frame, from[pawn], rooms[pawn], count));
        let ends = each!(pawn => bounces[pawn].end());
        let rows_gained = each!(pawn => bounces[pawn].rows_gained(ends[pawn]));
        Reading { direction, rooms, rows_gained }
    }

    /// The free points that each pawn has each way.
    #[inline(always)]
    fn rooms(&self, frame: Frame<S>, pawns: &[Framed<S>; PAWNS]) -> [Steps<S>; PAWNS] {
        let lines = &self.lines;
        let places = each!(pawn => lines.places(pawns[pawn]));
        let mut searches = each!(pawn => lines.search(pawns[pawn], places[pawn][0]));
        for (pawn, search) in searches.iter_mut().enumerate() {
            for other in 1..PAWNS {
                for place in places[(pawn + other) % PAWNS] {
                    search.meet(place);
                }
            }
        }
        for &other in &self.others {
            for place in lines.places(frame.apply(other)) {
                for search in &mut searches {
                    search.meet(place);
                }
            }
        }
        each!(pawn => searches[pawn].room())
    }
}

impl<S: Simd> Reading<S> {
    #[inline(always)]
    fn option(&self, index: usize, pawn: Vector<S>) -> Candidate<S> {
        Candidate {
            rows_gained: self.rows_gained[index],
            pawn,
            direction: self.direction,
            room: self.rooms[index],
        }
    }
}

impl<S: Simd> Candidate<S> {
    /// Takes `self` in the lanes of `mask`, and `other` elsewhere.
    #[inline(always)]
    fn or_else(self, mask: S::mask8s, other: Self) -> Self {
        Self {
            rows_gained: mask.select(self.rows_gained, other.rows_gained),
            pawn: mask.select(self.pawn, other.pawn),
            direction: mask.select(self.direction, other.direction),
            room: Steps {
                ahead: mask.select(self.room.ahead, other.room.ahead),
                behind: mask.select(self.room.behind, other.room.behind),
            },
        }
    }
}
