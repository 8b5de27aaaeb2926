//! Runs numbered games on all threads, and decides when to stop. It knows no game.

mod chunks;

use std::ops::Range;
use std::time::Duration;

use crate::base::rows::Rows;
use crate::base::watch::{Meter, Stage, Stopped, Watch};

/// `--precision` trusts no interval that rests on fewer finished games.
pub const FEWEST_FOR_PRECISION: u64 = 1000;
const FIRST_LOOK: u64 = 1024;

/// The games of one set-up and one seed, numbered from 0.
pub trait Games: Sync {
    type Tally: Tally;

    /// Chunks begin at multiples of this many games, which the kernel plays together anyway.
    fn smallest_chunk(&self) -> u64;

    /// How long a single game may hold up its chunk. Chunks grow at least until they take longer.
    fn longest_wait(&self) -> Duration {
        Duration::ZERO
    }

    /// If a run of this many games is to be given up, the number of first games that all failed to finish.
    fn failed_trial(&self, _games: u64, _: &Meter) -> Option<u64> {
        None
    }

    /// Plays these games, and adds them in order to `rows`, if given. They may begin anywhere.
    /// Once the meter has stopped, the tally may be incomplete.
    fn play(&self, games: Range<u64>, rows: Option<&mut Rows>, meter: &Meter) -> Self::Tally;
}

/// Whole counts, so that merging is exact.
pub trait Tally: Send {
    fn merge(&mut self, other: Self);
    fn finished(&self) -> u64;
    /// Half the width of the headline's interval.
    fn margin(&self) -> Option<f64>;
}

/// How long to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The number of games, or with `precision` the most games.
    pub games: u64,
    pub precision: Option<f64>,
}

impl Goal {
    pub const DEFAULT_GAMES: u64 = 1_000_000;
    pub const DEFAULT_CEILING: u64 = 10_000_000_000;

    pub fn new(games: Option<u64>, precision: Option<f64>) -> Self {
        let default = if precision.is_some() { Self::DEFAULT_CEILING } else { Self::DEFAULT_GAMES };
        Self { games: games.unwrap_or(default), precision }
    }
}

/// Why a run stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It played the games, or reached the precision, that it was asked for.
    Reached,
    /// It played the most games allowed, and is still short of the precision.
    Ceiling,
    /// None of its first `games` finished.
    #[doc(hidden)]
    Endless { games: u64 },
    /// The watch stopped it. What it played is exactly a shorter run.
    Interrupted,
}

/// The first `games` games of a run.
#[derive(Clone, Debug)]
pub struct Run<T> {
    pub tally: T,
    pub games: u64,
    pub ending: Ending,
}

impl<T> Run<T> {
    pub fn map<U>(self, wrap: impl FnOnce(T) -> U) -> Run<U> {
        Run { tally: wrap(self.tally), games: self.games, ending: self.ending }
    }
}

/// Takes the `games` table, in order. `()` wants none.
pub trait RowSink: Send {
    /// The run has passed its trial, and starts. Gives empty rows for each chunk to fill, if any are wanted.
    fn begin(&mut self) -> Result<Option<Rows>, Stopped> {
        Ok(None)
    }

    fn receive(&mut self, _: Rows) -> Result<(), Stopped> {
        Ok(())
    }
}

impl RowSink for () {}

/// Plays on the threads of the current rayon pool.
pub fn run<G: Games>(games: &G, goal: Goal, watch: &dyn Watch, sink: &mut dyn RowSink) -> Run<G::Tally> {
    let meter = Meter::new(watch, Stage::Playing, goal.games);
    let mut runner = chunks::Runner::new(games, &meter, sink);
    let ending = play_to(&mut runner, goal).unwrap_or(Ending::Interrupted);
    let (tally, games) = runner.into_tally();
    Run { tally, games, ending }
}

fn play_to<G: Games>(runner: &mut chunks::Runner<G>, goal: Goal) -> Result<Ending, Stopped> {
    // The trial's games are played again later, so that a run that is given up has written no row.
    let failed_trial = runner.games.failed_trial(goal.games, runner.meter);
    runner.meter.check()?;
    if let Some(games) = failed_trial {
        return Ok(Ending::Endless { games });
    }
    runner.begin()?;
    let Some(precision) = goal.precision else {
        runner.play_until(goal.games, goal.games)?;
        return Ok(Ending::Reached);
    };

    let mut expected = 0;
    for look in looks(goal.games) {
        let tally = runner.play_until(look, expected.clamp(look, goal.games))?;
        let margin = tally.margin().unwrap_or(f64::INFINITY);
        match tally.finished() {
            0 => return Ok(Ending::Endless { games: look }),
            FEWEST_FOR_PRECISION.. if margin <= precision => return Ok(Ending::Reached),
            _ => expected = (look as f64 * (margin / precision).powi(2)) as u64,
        }
    }
    Ok(Ending::Ceiling)
}

/// The game counts at which `--precision` looks: 1024, then a quarter more each time, rounded down to a
/// multiple of 1024 but at least 1024 more, and last the ceiling. Released seeds rely on this sequence.
fn looks(ceiling: u64) -> impl Iterator<Item = u64> {
    let next = |&look: &u64| Some(look + (look / 4 / FIRST_LOOK).max(1) * FIRST_LOOK);
    std::iter::successors(Some(FIRST_LOOK), next).take_while(move |&look| look < ceiling).chain([ceiling])
}

#[cfg(test)]
mod tests {
    #[test]
    fn precision_looks_at_the_documented_counts() {
        let looks: Vec<u64> = super::looks(20_000).collect();
        assert_eq!(
            looks,
            [1024, 2048, 3072, 4096, 5120, 6144, 7168, 8192, 10240, 12288, 15360, 18432, 20_000]
        );
    }
}
