//! The move that a strategy makes in each lane. Gives the same choices as [`View::choose`].
//!
//! [`View::choose`]: crate::games::hikers::view::View::choose

use std::ops::Range;

use fearless_simd::prelude::*;

use super::bytes::{Bytes, HOME, Lookup, MOST_LANES, Mask, Points, splat};
use super::dice::LaneDice;
use super::moves::{Boards, Moves};
use crate::base::simd::ones;
use crate::games::hikers::planner::Plan;
use crate::games::hikers::strategy::{TIE, textbook_score};

/// A fraction for each lane.
pub type Fractions = [f64; MOST_LANES];

/// One seat's turn in every lane.
pub struct Turns<'a, S: Simd> {
    pub simd: S,
    pub boards: &'a mut Boards<S>,
    /// Where the seat's pawns are among the pieces.
    pub pawns: Range<usize>,
    /// The dice, in the order in which they fell.
    pub dice: [Bytes<S>; 2],
    /// A bit for each lane that holds a game. What the others choose does not matter.
    pub playing: u64,
}

impl<S: Simd> Turns<'_, S> {
    #[inline(always)]
    pub fn random(&mut self, dice: &mut LaneDice, pawns_left: Bytes<S>) -> Moves<S> {
        let mut to_skip = splat(self.simd, 0);
        for lane in ones(self.playing & pawns_left.simd_gt(1).to_bitmask()) {
            to_skip[lane] = dice.alone(lane, |dice| dice.below(pawns_left[lane] as usize)) as i8;
        }
        let mut from = Points::splat(self.simd, HOME);
        for &pawn in &self.boards.pieces[self.pawns.clone()] {
            from = pawn.or_else(to_skip.simd_eq(0) & !pawn.are_home(), from);
            to_skip = pawn.are_home().select(to_skip, to_skip - 1);
        }
        let [first, second] = self.options(from);
        second.or_else(self.dice[0].simd_lt(self.dice[1]), &first)
    }

    #[inline(always)]
    pub fn textbook(&mut self, rows_per_step: Lookup<S>) -> Moves<S> {
        let mut from = Points::splat(self.simd, HOME);
        for &pawn in &self.boards.pieces[self.pawns.clone()] {
            from = pawn.or_else(!pawn.are_home() & (from.are_home() | is_listed_before(pawn, from)), from);
        }
        let ([first, second], (low, high)) = (self.options(from), self.low_and_high());
        second.or_else((rows_per_step.get(low) * high).simd_gt(rows_per_step.get(high) * low), &first)
    }

    #[inline(always)]
    pub fn greedy(&mut self) -> Moves<S> {
        let (mut best, mut most) = (self.no_move(), splat(self.simd, i8::MIN));
        for pawn in self.pawns.clone() {
            let from = self.boards.pieces[pawn];
            let [first, second] = self.options(from);
            let made = second.or_else(second.to.r.simd_gt(first.to.r), &first);
            let gain = made.to.r - from.r;
            let wins_tie = gain.simd_eq(most) & is_listed_before(from, best.from);
            let is_better = !from.are_home() & (gain.simd_gt(most) | wins_tie);
            (best, most) = (made.or_else(is_better, &best), is_better.select(gain, most));
        }
        best
    }

    /// `options` is room for each move and its gain in every lane.
    #[inline(always)]
    pub fn planner(&mut self, plan: &Plan, options: &mut Vec<(Moves<S>, Fractions)>) -> Moves<S> {
        let mut highest = [f64::NEG_INFINITY; MOST_LANES];
        options.clear();
        for pawn in self.pawns.clone() {
            let from = self.boards.pieces[pawn];
            let mut before = turns_to_go(plan, from);
            ones(from.are_home().to_bitmask()).for_each(|lane| before[lane] = f64::NEG_INFINITY);
            for made in self.options(from) {
                let mut gains = turns_to_go(plan, made.to);
                for lane in 0..Bytes::<S>::LEN {
                    gains[lane] = before[lane] - gains[lane];
                    highest[lane] = if gains[lane] > highest[lane] { gains[lane] } else { highest[lane] };
                }
                options.push((made, gains));
            }
        }
        let mut best = self.no_move();
        for (made, gains) in &*options {
            let mut is_among_the_best = splat(self.simd, 0);
            for (lane, is_among) in is_among_the_best.as_mut_slice().iter_mut().enumerate() {
                *is_among = i8::from(gains[lane] >= highest[lane] - TIE);
            }
            let is_first = best.from.are_home() | is_listed_before(made.from, best.from);
            best = made.or_else(is_among_the_best.simd_eq(1) & is_first, &best);
        }
        best
    }

    #[inline(always)]
    fn options(&mut self, from: Points<S>) -> [Moves<S>; 2] {
        let (low, high) = self.low_and_high();
        self.boards.play_both(from, low, high)
    }

    #[inline(always)]
    fn low_and_high(&self) -> (Bytes<S>, Bytes<S>) {
        (self.dice[0].min(self.dice[1]), self.dice[0].max(self.dice[1]))
    }

    #[inline(always)]
    fn no_move(&self) -> Moves<S> {
        let (home, zero) = (Points::splat(self.simd, HOME), splat(self.simd, 0));
        Moves { from: home, to: home, steps: zero, rebounds: zero }
    }
}

/// What `textbook` thinks that one step in each direction gains.
#[inline(always)]
pub fn rows_per_step<S: Simd>(simd: S) -> Lookup<S> {
    Lookup::new(simd, (1..=6).map(|direction| (direction as i8, textbook_score((direction, 1)))))
}

#[inline(always)]
fn turns_to_go<S: Simd>(plan: &Plan, points: Points<S>) -> Fractions {
    let mut turns = [0.0; MOST_LANES];
    for (lane, turns) in turns[..Bytes::<S>::LEN].iter_mut().enumerate() {
        *turns = plan.turns_to_go(points.get(lane));
    }
    turns
}

/// By row, then by column.
#[inline(always)]
fn is_listed_before<S: Simd>(pawn: Points<S>, other: Points<S>) -> Mask<S> {
    pawn.r.simd_lt(other.r) | (pawn.r.simd_eq(other.r) & pawn.q.simd_lt(other.q))
}
