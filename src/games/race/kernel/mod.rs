//! Plays numbered races fast, with one bit-sliced kernel for every set-up: see [`groups`].

mod best;
mod cards;
mod chunk;
mod expert;
mod groups;
mod numbers;
mod planes;
mod unsliced;

#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::Level;

use self::chunk::Chunk;
use super::cards::Cards;
use super::chance::{RACES_PER_GROUP, Seeded};
use super::setup::Setup;
use super::tally::Tally;
use super::{game, tables};
use crate::base::rows::Rows;
use crate::base::simd::{self, Kernel};
use crate::base::stream::Streams;
use crate::base::watch::{Meter, Stopped, Watch};
use crate::games::engine::Games;

pub struct Races<'a> {
    setup: &'a Setup,
    /// The set-ups to play. There is one, or one for each hand under `--each-hand`.
    deals: Vec<Setup>,
    streams: Streams,
    /// The instruction set of the kernel. With `None`, the readable rules play.
    level: Option<Level>,
    with_matchups: bool,
    /// Each hand as the `games` table spells it, by rank.
    spelled: OnceLock<Vec<String>>,
}

impl<'a> Races<'a> {
    pub fn new(setup: &'a Setup, seed: u64, kernel: Kernel, with_matchups: bool) -> Self {
        let deals = if setup.each_hand {
            setup.hands_of(0).into_iter().map(|(hand, _)| setup.holding(hand)).collect()
        } else {
            vec![setup.clone()]
        };
        let streams = Streams::new(seed);
        let level = simd::level_of(kernel);
        Self { setup, deals, streams, level, with_matchups, spelled: OnceLock::new() }
    }

    fn play_by_the_rules(
        &self,
        setup: &Setup,
        races: Range<u64>,
        tally: &mut Tally,
        mut rows: Option<&mut Rows>,
    ) {
        for number in races {
            let race = game::play(setup, &mut Seeded::new(setup, self.streams, number));
            tally.record(&race);
            if let Some(rows) = &mut rows {
                for (seat, hand) in race.hands.iter().enumerate() {
                    tables::push_seat(rows, number, seat, &hand.to_string(), race.outcome(seat));
                }
            }
        }
    }

    fn spelled(&self) -> &[String] {
        self.spelled.get_or_init(|| Cards::hands(self.setup.length).map(|hand| hand.to_string()).collect())
    }
}

impl Games for Races<'_> {
    type Tally = Tally;

    fn margin(&self, tally: &Tally) -> Option<f64> {
        tally.margin()
    }

    fn prepare(&self, watch: &dyn Watch) -> Result<(), Stopped> {
        self.setup.prepare(watch).map_err(|_| Stopped)
    }

    fn smallest_chunk(&self) -> u64 {
        // The widest vectors play eight groups at once.
        RACES_PER_GROUP as u64 * if self.setup.each_hand { 8 } else { 16 }
    }

    fn play(&self, games: Range<u64>, mut rows: Option<&mut Rows>, _: &Meter) -> Tally {
        let mut tally = Tally::new(self.setup, self.with_matchups);
        for setup in &self.deals {
            let races = games.clone();
            let rows = rows.as_deref_mut();
            match self.level {
                None => self.play_by_the_rules(setup, races, &mut tally, rows),
                Some(level) => {
                    let rows = rows.map(|rows| (rows, self.spelled()));
                    simd::run(level, Chunk { setup, streams: self.streams, races, tally: &mut tally, rows });
                }
            }
        }
        tally
    }
}
