//! Plays numbered games of hikers fast. Both kernels give the same games as [`series::play`].
//!
//! [`table`] is for a lone hiker on a board that never changes, and [`lanes`] for every other set-up.

mod lanes;
mod table;

#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use fearless_simd::Level;

pub use self::table::MoveTable;
use super::builder::default_max_turns;
use super::game::Finish;
use super::setup::Setup;
use super::tally::{Measure, Tally};
use super::{series, tables};
use crate::base::rows::Rows;
use crate::base::simd::{self, Kernel};
use crate::base::stream::Streams;
use crate::base::watch::Meter;
use crate::games::engine::{Games, Tally as _};

/// A run that finishes none of its first games, or none in its first turns, is given up.
const TRIAL_GAMES: u64 = 256;
const TRIAL_TURNS: u64 = 20_000_000;

pub struct Hikers<'a> {
    setup: &'a Setup,
    streams: Streams,
    way: Way,
    /// The measure that a precision watches.
    watched: Measure,
}

/// The code that plays the games.
enum Way {
    Rules,
    Table(Level, Arc<MoveTable>),
    Lanes(Level),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Counts,
    EachGame,
    /// The caller only asks whether some game finishes.
    AnyFinish,
}

/// Takes each game's end, in whatever order the games end.
struct Ends<'m> {
    meter: &'m Meter<'m>,
    tally: Tally,
    wanted: Wanted,
    first: u64,
    /// Each game from `first` on, if the games are wanted one by one.
    each: Option<Vec<Option<Finish>>>,
}

impl Ends<'_> {
    /// Whether the kernel may leave its other games unplayed.
    #[inline(always)]
    fn are_enough(&self) -> bool {
        self.meter.check().is_err() || (self.wanted == Wanted::AnyFinish && self.tally.finished() > 0)
    }

    #[inline(always)]
    fn record(&mut self, number: u64, finish: Option<Finish>) {
        self.tally.record(finish);
        if let Some(each) = &mut self.each {
            each[(number - self.first) as usize] = finish;
        }
    }
}

impl<'a> Hikers<'a> {
    pub fn new(setup: &'a Setup, seed: u64, kernel: Kernel) -> Self {
        Self::with_table(setup, None, seed, kernel)
    }

    /// Takes the set-up's `table`, if it was made already.
    pub fn with_table(setup: &'a Setup, table: Option<Arc<MoveTable>>, seed: u64, kernel: Kernel) -> Self {
        let way = match simd::level_of(kernel) {
            None => Way::Rules,
            Some(level) if setup.is_lone_on_one_board() => {
                Way::Table(level, table.unwrap_or_else(|| MoveTable::new(setup).into()))
            }
            Some(level) => Way::Lanes(level),
        };
        Self { setup, streams: Streams::new(seed), way, watched: Measure::Turns }
    }

    pub fn watching(self, watched: Measure) -> Self {
        Self { watched, ..self }
    }

    fn ends<'m>(&self, games: Range<u64>, wanted: Wanted, meter: &'m Meter) -> Ends<'m> {
        let Self { setup, streams, .. } = *self;
        let each = (wanted == Wanted::EachGame).then(|| vec![None; (games.end - games.start) as usize]);
        let mut ends = Ends { meter, tally: Tally::default(), wanted, first: games.start, each };
        match &self.way {
            _ if games.is_empty() => {}
            Way::Rules => series::play(
                setup,
                streams,
                games,
                |_, _| (),
                |number, game| ends.record(number, game.finish()),
            ),
            Way::Table(level, table) => {
                simd::run(*level, table::Chunk { table, streams, games, ends: &mut ends })
            }
            Way::Lanes(level) => simd::run(*level, lanes::Chunk { setup, streams, games, ends: &mut ends }),
        }
        ends
    }
}

impl Games for Hikers<'_> {
    type Tally = Tally;

    fn margin(&self, tally: &Tally) -> Option<f64> {
        Some(tally.of(self.watched).interval()?.half_width())
    }

    fn smallest_chunk(&self) -> u64 {
        if self.setup.is_lone_on_one_board() {
            table::SIDE_BY_SIDE as u64 * series::WALKS_PER_STREAM
        } else {
            lanes::MOST_LANES as u64
        }
    }

    /// A stuck game that escapes proof keeps the lanes turning until the cap, at up to a microsecond or two a turn.
    fn longest_wait(&self) -> Duration {
        if self.setup.is_lone_on_one_board() {
            return Duration::ZERO;
        }
        Duration::from_micros(2 * u64::from(self.setup.max_turns))
    }

    fn failed_trial(&self, games: u64, meter: &Meter) -> Option<u64> {
        let cap = self.setup.max_turns;
        let trial = TRIAL_GAMES.min(TRIAL_TURNS.div_ceil(cap.into()));
        let is_due = cap >= default_max_turns(self.setup.side) && trial <= games;
        (is_due && self.ends(0..trial, Wanted::AnyFinish, meter).tally.finished() == 0).then_some(trial)
    }

    fn play(&self, games: Range<u64>, rows: Option<&mut Rows>, meter: &Meter) -> Tally {
        let wanted = if rows.is_some() { Wanted::EachGame } else { Wanted::Counts };
        let Ends { tally, each, .. } = self.ends(games.clone(), wanted, meter);
        if let (Some(rows), Some(each)) = (rows, each) {
            for (number, finish) in games.zip(each) {
                tables::push_game(rows, number, finish);
            }
        }
        tally
    }
}
