//! Plays numbered races for the engine.

use std::ops::Range;

use super::chance::Seeded;
use super::setup::Setup;
use super::tally::Tally;
use super::{game, tables};
use crate::engine::{Games, Kernel};
use crate::output::rows::Rows;
use crate::stream::Streams;

pub struct Races<'a> {
    setup: &'a Setup,
    /// The set-up itself, or one for each hand under `--each-hand`.
    deals: Vec<Setup>,
    streams: Streams,
    with_matchups: bool,
}

impl<'a> Races<'a> {
    pub fn new(setup: &'a Setup, seed: u64, _kernel: Kernel, with_matchups: bool) -> Self {
        let deals = if setup.each_hand {
            setup.hands_of(0).into_iter().map(|(hand, _)| setup.holding(hand)).collect()
        } else {
            vec![setup.clone()]
        };
        Self { setup, deals, streams: Streams::new(seed), with_matchups }
    }
}

impl Games for Races<'_> {
    type Tally = Tally;

    fn smallest_chunk(&self) -> u64 {
        256
    }

    fn play(&self, games: Range<u64>, mut rows: Option<&mut Rows>) -> Tally {
        let mut tally = Tally::new(self.setup, self.with_matchups);
        for setup in &self.deals {
            for number in games.clone() {
                let race = game::play(setup, &mut Seeded::new(setup, self.streams, number));
                tally.record(&race);
                if let Some(rows) = &mut rows {
                    for (seat, hand) in race.hands.iter().enumerate() {
                        tables::push_seat(rows, number, seat, &hand.to_string(), race.outcome(seat));
                    }
                }
            }
        }
        tally
    }
}
