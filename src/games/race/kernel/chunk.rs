//! Plays the groups of a chunk, and counts their races.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::group::Group;
use super::planes::{self, Plane, everywhere, place_of, unsliced};
use crate::base::rows::Rows;
use crate::base::simd::Job;
use crate::base::stream::Streams;
use crate::games::race::cards::Cards;
use crate::games::race::chance::RACES_PER_GROUP;
use crate::games::race::gate::Outcome;
use crate::games::race::setup::Setup;
use crate::games::race::tables;
use crate::games::race::tally::{Outcomes, Tally};

const SEATS: usize = Setup::MOST_PLAYERS;

pub struct Chunk<'a> {
    pub setup: &'a Setup,
    pub streams: Streams,
    /// They begin with the first race of a group.
    pub races: Range<u64>,
    pub tally: &'a mut Tally,
    /// Rows to fill, and each hand spelled out, by rank.
    pub rows: Option<(&'a mut Rows, &'a [String])>,
}

/// For one seat, the two bits of its outcome's place in [`Outcome::ALL`].
type Ends<S> = [Plane<S>; 2];

impl Job for Chunk<'_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        assert!(self.races.start.is_multiple_of(RACES_PER_GROUP as u64));
        let mut group = Group::new(simd, self.setup, self.streams);
        let mut ends = [[everywhere(simd, false); 2]; SEATS];
        let ends = &mut ends[..self.setup.players()];
        let mut by_hand =
            vec![[0; 4]; if self.setup.hands[0].is_none() { self.tally.hands.len() } else { 0 }];
        for first in self.races.clone().step_by(RACES_PER_GROUP) {
            let races = (self.races.end - first).min(RACES_PER_GROUP as u64) as usize;
            group.play(first / RACES_PER_GROUP as u64);
            find_outcomes(simd, &group.black, ends);
            self.count_seats(simd, ends, races);
            self.count_hands(simd, &group, ends[0], races, by_hand.as_flattened_mut());
            if self.rows.is_some() {
                self.list(simd, &group, ends, first, races);
            }
        }
        self.tally.hands.iter_mut().zip(by_hand).for_each(|(hand, counts)| hand.add(Outcomes(counts)));
    }
}

#[inline(always)]
fn find_outcomes<S: Simd>(simd: S, black: &[Plane<S>], ends: &mut [Ends<S>]) {
    let (mut one_is_black, mut two_are_black) = (everywhere(simd, false), everywhere(simd, false));
    for &black in &black[..ends.len()] {
        two_are_black |= one_is_black & black;
        one_is_black |= black;
    }
    for (ends, &black) in ends.iter_mut().zip(black) {
        *ends = [(black & two_are_black) | !one_is_black, !black];
    }
}

impl Chunk<'_> {
    /// Counts the first `races` of the group, as the next two methods do.
    #[inline(always)]
    fn count_seats<S: Simd>(&mut self, simd: S, ends: &[Ends<S>], races: usize) {
        let word = |word: usize| u64::MAX.unbounded_shr((64 * word + 64).saturating_sub(races) as u32);
        let wanted: Plane<S> = [word(0), word(1), word(2), word(3)].simd_into(simd);
        for (seat, &[low, high]) in ends.iter().enumerate() {
            let (shared, lost) = (planes::count(wanted & low & !high), planes::count(wanted & !low & high));
            let nobody = planes::count(wanted & low & high);
            let outcomes = Outcomes([races as u64 - shared - lost - nobody, shared, lost, nobody]);
            self.tally.seats[seat].add(outcomes);
            if let (0, Some(named)) = (seat, &self.setup.hands[0]) {
                self.tally.hands[Cards::of(named).rank()].add(outcomes);
            }
        }
    }

    /// `by_hand` is four counts for each hand, or empty if seat 1's hand is named.
    #[inline(always)]
    fn count_hands<S: Simd>(
        &mut self,
        simd: S,
        group: &Group<S>,
        ends: Ends<S>,
        races: usize,
        by_hand: &mut [u64],
    ) {
        let Tally { hands, matchups, .. } = &mut *self.tally;
        if by_hand.is_empty() && matchups.is_empty() {
            return;
        }
        let (ranks, outcomes) = (group.hands(0).ranks(simd), unsliced(simd, &[&ends]));
        if !by_hand.is_empty() {
            // Vectors work out where each race counts, which leaves one addition for each.
            let mut cells = outcomes;
            cells.iter_mut().zip(&ranks).for_each(|(cell, rank)| *cell += 4 * rank);
            each_place(races, |at| by_hand[usize::from(cells[at])] += 1);
        }
        if !matchups.is_empty() {
            let opponents = group.hands(1).ranks(simd);
            each_place(races, |at| {
                let pair = usize::from(ranks[at]) * hands.len() + usize::from(opponents[at]);
                matchups[pair].0[usize::from(outcomes[at] % 4)] += 1;
            });
        }
    }

    #[inline(always)]
    fn list<S: Simd>(&mut self, simd: S, group: &Group<S>, ends: &[Ends<S>], first: u64, races: usize) {
        let Some((rows, spelled)) = &mut self.rows else { return };
        let mut seats = [[[0; RACES_PER_GROUP]; 2]; SEATS];
        for (seat, ends) in ends.iter().enumerate() {
            seats[seat] = [group.hands(seat).ranks(simd), unsliced(simd, &[ends])];
        }
        for lane in 0..races {
            for (seat, [ranks, outcomes]) in seats[..ends.len()].iter().enumerate() {
                let (rank, outcome) =
                    (usize::from(ranks[place_of(lane)]), usize::from(outcomes[place_of(lane)]));
                tables::push_seat(rows, first + lane as u64, seat, &spelled[rank], Outcome::ALL[outcome]);
            }
        }
    }
}

/// The places of the first `races` of a group, in any order.
#[inline(always)]
fn each_place(races: usize, visit: impl FnMut(usize)) {
    if races == RACES_PER_GROUP {
        (0..RACES_PER_GROUP).for_each(visit)
    } else {
        (0..races).map(place_of).for_each(visit)
    }
}
