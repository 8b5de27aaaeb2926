//! Plays the groups of a chunk, and counts their races.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::cards::Hands;
use super::groups::Groups;
use super::planes::Plane;
use super::unsliced::{Unsliced, each_place, place_of, unslice, zeros};
use crate::base::rows::Rows;
use crate::base::simd::Job;
use crate::base::stream::Streams;
use crate::games::race::cards::Cards;
use crate::games::race::chance::RACES_PER_GROUP;
use crate::games::race::gate::Outcome;
use crate::games::race::setup::Setup;
use crate::games::race::tables;
use crate::games::race::tally::{Outcomes, Tally};

pub struct Chunk<'a> {
    pub setup: &'a Setup,
    pub streams: Streams,
    pub races: Range<u64>,
    pub tally: &'a mut Tally,
    /// If the `games` table is wanted, these are its rows and the spelling of each hand, by rank.
    pub rows: Option<(&'a mut Rows, &'a [String])>,
}

/// For one seat, the two bits of its outcome's place in [`Outcome::ALL`].
type Ends<S> = [Plane<S>; 2];

/// For one seat, race by race: four times the rank of its hand, plus its outcome's place.
type Cells = Unsliced;

impl Job for Chunk<'_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        let Range { start, end } = self.races;
        let setup = self.setup;
        let group = RACES_PER_GROUP as u64;
        let mut groups = Groups::new(simd, setup, self.streams);
        let mut ends = vec![[Plane::all(simd, false); 2]; setup.players()];
        let mut by_hand = vec![[0; 4]; if setup.hands[0].is_none() { self.tally.hands.len() } else { 0 }];
        let mut hands = Hands::up_to(simd, setup.length);
        let mut outcomes = zeros::<S>();
        let mut cells = vec![zeros::<S>(); self.seats_to_unslice()];

        for first in (start - start % group..end).step_by(Plane::<S>::RACES) {
            // The chunk may start or end in the middle of a plane.
            let skipped = start.saturating_sub(first) as usize;
            let races = skipped..(end - first).min(Plane::<S>::RACES as u64) as usize;
            groups.play(first / group);
            find_outcomes(simd, &groups.black, &mut ends);
            self.count_seats(simd, &ends, races.clone());
            for (seat, cells) in cells.iter_mut().enumerate() {
                groups.count_hands(seat, &mut hands);
                hands.rank(simd, cells);
                unslice(simd, [&ends[seat]], &mut outcomes);
                for (cell, &outcome) in cells.iter_mut().zip(&outcomes) {
                    *cell = 4 * *cell + outcome;
                }
            }
            self.count_hands::<S>(&cells, races.clone(), by_hand.as_flattened_mut());
            self.write_rows::<S>(&cells, first, races);
        }
        for (hand, counts) in self.tally.hands.iter_mut().zip(by_hand) {
            hand.add(Outcomes(counts));
        }
    }
}

#[inline(always)]
fn find_outcomes<S: Simd>(simd: S, black: &[Plane<S>], ends: &mut [Ends<S>]) {
    let mut one_is_black = Plane::all(simd, false);
    let mut two_are_black = Plane::all(simd, false);
    for &black in &black[..ends.len()] {
        two_are_black |= one_is_black & black;
        one_is_black |= black;
    }
    for (ends, &black) in ends.iter_mut().zip(black) {
        *ends = [(black & two_are_black) | !one_is_black, !black];
    }
}

impl Chunk<'_> {
    /// How many seats, from the first, are needed race by race.
    fn seats_to_unslice(&self) -> usize {
        match (&self.rows, self.tally.matchups.is_empty()) {
            (None, true) => usize::from(self.setup.hands[0].is_none()),
            _ => self.setup.players(),
        }
    }

    #[inline(always)]
    fn count_seats<S: Simd>(&mut self, simd: S, ends: &[Ends<S>], races: Range<usize>) {
        let wanted = Plane::of(simd, races.clone());
        for (seat, &[low, high]) in ends.iter().enumerate() {
            let shared = (wanted & low & !high).count();
            let lost = (wanted & !low & high).count();
            let nobody = (wanted & low & high).count();
            let outcomes = Outcomes([races.len() as u64 - shared - lost - nobody, shared, lost, nobody]);
            self.tally.seats[seat].add(outcomes);
            if let (0, Some(named)) = (seat, &self.setup.hands[0]) {
                self.tally.hands[Cards::of(named).rank()].add(outcomes);
            }
        }
    }

    /// `by_hand` is four counts for each hand, or empty if seat 1's hand is named.
    #[inline(always)]
    fn count_hands<S: Simd>(&mut self, cells: &[Cells], races: Range<usize>, by_hand: &mut [u64]) {
        let Tally { hands, matchups, .. } = &mut *self.tally;
        if !by_hand.is_empty() {
            let own = &cells[0][..Plane::<S>::RACES];
            each_place::<S>(races.clone(), |at| by_hand[usize::from(own[at])] += 1);
        }
        if !matchups.is_empty() {
            let own = &cells[0][..Plane::<S>::RACES];
            let opponent = &cells[1][..Plane::<S>::RACES];
            let hands = hands.len();
            let matchups = &mut matchups[..];
            each_place::<S>(races, |at| {
                let own = usize::from(own[at]);
                let opponent = usize::from(opponent[at]);
                matchups[own / 4 * hands + opponent / 4].0[own % 4] += 1;
            });
        }
    }

    /// Adds these races to the `games` table, if it is wanted.
    #[inline(always)]
    fn write_rows<S: Simd>(&mut self, cells: &[Cells], first: u64, races: Range<usize>) {
        let Some((rows, spelled)) = &mut self.rows else { return };
        for race in races {
            for (seat, cells) in cells.iter().enumerate() {
                let cell = usize::from(cells[place_of::<S>(race)]);
                tables::push_seat(
                    rows,
                    first + race as u64,
                    seat,
                    &spelled[cell / 4],
                    Outcome::ALL[cell % 4],
                );
            }
        }
    }
}
