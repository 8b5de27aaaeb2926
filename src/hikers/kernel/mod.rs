//! Plays numbered games of hikers for the engine.

use std::ops::Range;

use super::setup::Setup;
use super::tally::Tally;
use super::{series, tables};
use crate::engine::{Games, Kernel};
use crate::output::rows::Rows;
use crate::stream::Streams;

/// A run that finishes none of its first games, or none in its first turns, is given up.
const TRIAL_GAMES: u64 = 256;
const TRIAL_TURNS: u64 = 20_000_000;

pub struct Hikers<'a> {
    setup: &'a Setup,
    streams: Streams,
}

impl<'a> Hikers<'a> {
    pub fn new(setup: &'a Setup, seed: u64, _kernel: Kernel) -> Self {
        Self { setup, streams: Streams::new(seed) }
    }
}

impl Games for Hikers<'_> {
    type Tally = Tally;

    fn smallest_chunk(&self) -> u64 {
        512
    }

    fn trial(&self) -> Option<u64> {
        let cap = self.setup.max_turns;
        (cap >= Setup::default_max_turns(self.setup.side))
            .then(|| TRIAL_GAMES.min(TRIAL_TURNS.div_ceil(cap.into())))
    }

    fn play(&self, games: Range<u64>, mut rows: Option<&mut Rows>) -> Tally {
        let mut tally = Tally::default();
        series::play(
            self.setup,
            self.streams,
            games,
            |_, _| (),
            |number, game| {
                tally.record(game.finish());
                if let Some(rows) = &mut rows {
                    tables::push_game(rows, number, game.finish());
                }
            },
        );
        tally
    }
}
