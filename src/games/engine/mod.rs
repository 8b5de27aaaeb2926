//! Runs numbered games on all threads, and decides when to stop. It knows no game.

mod chunks;
mod goal;

use std::ops::Range;
use std::time::Duration;

pub use self::goal::{Goal, Shard};
use crate::base::rows::Rows;
use crate::base::watch::{Meter, Stage, Stopped, Watch};

/// `--precision` trusts no interval that rests on fewer finished games.
pub const FEWEST_FOR_PRECISION: u64 = 1000;
const FIRST_LOOK: u64 = 1024;

/// The games of one set-up and one seed, numbered from 0.
pub trait Games: Sync {
    type Tally: Tally;

    /// Half the width of the interval that a precision watches.
    fn margin(&self, tally: &Self::Tally) -> Option<f64>;

    /// Does the long work that must come before the first game, if there is any.
    fn prepare(&self, _: &dyn Watch) -> Result<(), Stopped> {
        Ok(())
    }

    /// Chunks begin at multiples of this many games, which the kernel plays together anyway.
    fn smallest_chunk(&self) -> u64;

    /// How long a single game may hold up its chunk. Chunks grow at least until they take longer.
    fn longest_wait(&self) -> Duration {
        Duration::ZERO
    }

    /// Tries the first games of a run of this many. If none finishes, gives their number, and the run is given up.
    fn failed_trial(&self, _games: u64, _: &Meter) -> Option<u64> {
        None
    }

    /// Plays these games, and adds them in order to `rows`, if given. They may begin anywhere.
    /// Once the meter has stopped, the tally may be incomplete.
    fn play(&self, games: Range<u64>, rows: Option<&mut Rows>, meter: &Meter) -> Self::Tally;
}

/// What some games counted. The counts are whole numbers, so that merging is exact.
pub trait Tally: Send {
    fn merge(&mut self, other: Self)
    where
        Self: Sized;
    fn finished(&self) -> u64;

    /// Gives all its counts, to be kept or sent. Journals hold them, so what each means is frozen.
    fn to_lists(&self) -> Lists;

    /// Adds the counts of so many `games` of the same set-up. Gives `None` if the lists cannot be such counts.
    fn add_lists(&mut self, lists: &[Vec<u64>], games: u64) -> Option<()>;
}

pub type Lists = Vec<Vec<u64>>;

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

/// The first `games` games of a run, or of its shard.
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

/// How far a run has got. The games played are always its first, so this is all that it needs to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The games of the goal.
    pub asked: u64,
    /// The games played.
    pub games: u64,
    /// This is `Interrupted` until the run is over.
    pub ending: Ending,
    pub counts: Lists,
}

/// Writes a run down as it goes: its `games` table, in order, or snapshots. `()` writes nothing.
pub trait Recorder: Send {
    /// Where an earlier run of the same games stopped. Its counts must fit the set-up.
    fn earlier(&mut self) -> Option<Snapshot> {
        None
    }

    /// The run has passed its trial, and starts. Gives empty rows for each chunk to fill, if any are wanted.
    fn begin(&mut self) -> Result<Option<Rows>, Stopped> {
        Ok(None)
    }

    fn receive(&mut self, _: Rows) -> Result<(), Stopped> {
        Ok(())
    }

    /// Offers a snapshot after each chunk, and a last one when the run stops.
    fn offer(&mut self, _is_last: bool, _: &dyn Fn() -> Snapshot) {}
}

impl Recorder for () {}

/// Plays on the threads of the current rayon pool.
pub fn run<G: Games>(games: &G, goal: Goal, watch: &dyn Watch, recorder: &mut dyn Recorder) -> Run<G::Tally> {
    let earlier = recorder.earlier();
    let range = goal.range();
    let played_earlier = earlier.as_ref().map_or(0, |snapshot| snapshot.games);
    let meter = Meter::from(watch, Stage::Playing, played_earlier, range.end - range.start);
    let mut state = chunks::RunState::new(games, goal, &meter, recorder);
    if let Some(earlier) = earlier {
        state.resume(&earlier);
        if earlier.asked == goal.games && earlier.ending != Ending::Interrupted {
            return state.into_run(earlier.ending);
        }
    }
    let played = games.prepare(watch).and_then(|()| play_to(&mut state, goal));
    let ending = played.unwrap_or(Ending::Interrupted);
    state.offer(ending, true);
    state.into_run(ending)
}

fn play_to<G: Games>(state: &mut chunks::RunState<G>, goal: Goal) -> Result<Ending, Stopped> {
    // The trial's games are played again later, so that a run that is given up has written no row.
    let is_first_shard = goal.shard.is_none_or(|shard| shard.number == 1);
    let mut failed_trial = None;
    if is_first_shard && state.played() < FIRST_LOOK {
        failed_trial = state.games.failed_trial(goal.games, state.meter);
    }
    state.meter.check()?;
    if let Some(games) = failed_trial {
        return Ok(Ending::Endless { games });
    }
    state.begin()?;
    let Some(precision) = goal.precision else {
        state.play_until(goal.range().end)?;
        return Ok(Ending::Reached);
    };

    let mut expected = 0;
    let played = state.played();
    let games = state.games;
    for look in looks(goal.games).filter(|&look| look >= played) {
        state.meter.expect(expected.clamp(look, goal.games));
        let tally = state.play_until(look)?;
        let margin = games.margin(tally).unwrap_or(f64::INFINITY);
        match tally.finished() {
            0 => return Ok(Ending::Endless { games: look }),
            FEWEST_FOR_PRECISION.. if margin <= precision => return Ok(Ending::Reached),
            _ => expected = games_for(precision, margin, look),
        }
    }
    Ok(Ending::Ceiling)
}

/// About how many games a precision takes, if so many `games` gave this `margin`.
pub fn games_for(precision: f64, margin: f64, games: u64) -> u64 {
    (games as f64 * (margin / precision).powi(2)) as u64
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
