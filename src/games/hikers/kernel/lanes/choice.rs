//! The move that a strategy makes in each lane. Gives the same choices as [`View::choose`].
//!
//! [`View::choose`]: crate::games::hikers::view::View::choose

use std::ops::Range;

use fearless_simd::Simd;

use super::aims::{Aims, Compass};
use super::boards::Boards;
use super::bytes::{Bytes, Mask, splat};
use super::keys::{gains, keys, shifted};
use super::moves::Moves;
use super::planner::{Ranks, Scores};
use super::points::{HOME, Points};
use crate::games::hikers::planner::Plan;

/// An option in each lane: the pawn, by its point, and what came of its move.
#[derive(Clone, Copy)]
pub struct Choices<S: Simd> {
    pub from: Points<S>,
    pub made: Moves<S>,
}

impl<S: Simd> Choices<S> {
    #[inline(always)]
    pub fn to(self) -> Points<S> {
        shifted(self.from, self.made.shift)
    }

    #[inline(always)]
    fn none(simd: S) -> Self {
        Self {
            from: Points::splat(simd, HOME),
            made: Moves { shift: splat(simd, 0), counts: splat(simd, 0) },
        }
    }

    #[inline(always)]
    fn or_else(self, mask: Mask<S>, other: Self) -> Self {
        Self { from: self.from.or_else(mask, other.from), made: self.made.or_else(mask, other.made) }
    }
}

/// One seat's turn in every lane.
pub struct Turns<'a, S: Simd> {
    pub simd: S,
    pub boards: &'a mut Boards<S>,
    pub compass: &'a Compass<S>,
    /// Where the seat's pawns are among the pieces.
    pub pawns: Range<usize>,
    /// The dice, in the order in which they fell.
    pub dice: [Bytes<S>; 2],
    /// The lanes that have rolled. What the others choose does not matter.
    pub lanes: Mask<S>,
}

impl<S: Simd> Turns<'_, S> {
    /// `drawn` counts among the pawns that are not home, so they must keep their order.
    #[inline(always)]
    pub fn random(&mut self, drawn: Bytes<S>) -> Choices<S> {
        let mut places = splat(self.simd, 0);
        let mut seen = splat(self.simd, 0);
        for pawn in &self.boards.pieces[self.pawns.clone()] {
            seen = seen.plus_one(!pawn.are_home());
            places = places.plus_one(!seen.simd_gt(drawn));
        }
        self.swap_with_first(places);
        let choices = self.move_first(self.dice[0], self.dice[1]);
        self.swap_with_first(places);
        choices
    }

    #[inline(always)]
    pub fn textbook(&mut self) -> Choices<S> {
        let first = self.pawns.start;
        for other in first + 1..self.pawns.end {
            let lowest = self.boards.pieces[first];
            let pawn = self.boards.pieces[other];
            self.boards.swap(
                first,
                other,
                lowest.are_home() | (!pawn.are_home() & pawn.are_listed_before(lowest)),
            );
        }
        let (low, high) = self.low_and_high();
        let rows = &self.compass.rows_per_step;
        let aims_low = (rows.get(low) * high).simd_gt(rows.get(high) * low);
        self.move_first(aims_low.select(low, high), aims_low.select(high, low))
    }

    #[inline(always)]
    pub fn greedy(&mut self) -> Choices<S> {
        let readings = self.readings();
        let mut best = Choices::none(self.simd);
        let mut most = splat(self.simd, i8::MIN);
        for pawn in self.pawns.clone() {
            let Some((from, is_out)) = self.still_out(pawn) else { continue };
            let [first, second] = self.boards.pick_up(pawn, is_out).play_both(&readings);
            let gains = [gains(first.shift), gains(second.shift)];
            let made = second.or_else(gains[1].simd_gt(gains[0]), first);
            let gain = gains[0].max(gains[1]);
            let wins_tie = gain.simd_eq(most) & from.are_listed_before(best.from);
            let is_better = is_out & (gain.simd_gt(most) | wins_tie);
            best = Choices { from, made }.or_else(is_better, best);
            most = is_better.select(gain, most);
        }
        best
    }

    /// `options` and `scores` are room to work in.
    #[inline(always)]
    pub fn planner(
        &mut self,
        plan: &Plan,
        options: &mut Vec<Choices<S>>,
        scores: &mut Scores<S>,
    ) -> Choices<S> {
        let readings = self.readings();
        options.clear();
        scores.clear();
        for pawn in self.pawns.clone() {
            let Some((from, is_out)) = self.still_out(pawn) else { continue };
            let [first, second] = self.boards.pick_up(pawn, is_out).play_both(&readings);
            let both = [Choices { from, made: first }, Choices { from, made: second }];
            scores.add(plan, from, is_out, [both[0].to(), both[1].to()]);
            options.extend(both);
        }
        let mut best = Choices::none(self.simd);
        for (index, option) in options.iter().enumerate() {
            let is_first = best.from.are_home() | option.from.are_listed_before(best.from);
            best = option.or_else(scores.is_among_the_best(index) & is_first, best);
        }
        best
    }

    #[inline(always)]
    pub fn planner_of_one_pawn(&mut self, ranks: &Ranks) -> Choices<S> {
        let from = self.boards.pieces[self.pawns.start];
        let readings = self.readings();
        let [first, second] = self.boards.pick_up(self.pawns.start, self.lanes).play_both(&readings);
        let first_rank = ranks.of(keys(from) + first.shift);
        let is_second_better = ranks.of(keys(from) + second.shift).lt_unsigned(first_rank);
        Choices { from, made: second.or_else(is_second_better, first) }
    }

    /// Where a pawn stands and the lanes in which it is not home, if there are any.
    #[inline(always)]
    fn still_out(&self, pawn: usize) -> Option<(Points<S>, Mask<S>)> {
        let from = self.boards.pieces[pawn];
        let is_out = self.lanes & !from.are_home();
        is_out.any().then_some((from, is_out))
    }

    /// `places` count from the seat's first pawn.
    #[inline(always)]
    fn swap_with_first(&mut self, places: Bytes<S>) {
        for place in 1..self.pawns.len() {
            self.boards.swap(self.pawns.start, self.pawns.start + place, places.simd_eq(place as i8));
        }
    }

    #[inline(always)]
    fn move_first(&mut self, direction: Bytes<S>, count: Bytes<S>) -> Choices<S> {
        let from = self.boards.pieces[self.pawns.start];
        let aims = self.compass.aim(direction, count);
        Choices { from, made: self.boards.pick_up(self.pawns.start, self.lanes).play(&aims) }
    }

    #[inline(always)]
    fn readings(&self) -> [Aims<S>; 2] {
        let (low, high) = self.low_and_high();
        [self.compass.aim(high, low), self.compass.aim(low, high)]
    }

    #[inline(always)]
    fn low_and_high(&self) -> (Bytes<S>, Bytes<S>) {
        (self.dice[0].min(self.dice[1]), self.dice[0].max(self.dice[1]))
    }
}
