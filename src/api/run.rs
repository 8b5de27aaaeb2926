//! A run on all cores, and what it gives.

use super::table::KeptRows;
use crate::base::rows::STREAMED;
use crate::base::simd::Kernel;
use crate::base::table::Table;
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Goal};
use crate::games::error::RunError;
use crate::games::limits::Limit;
use crate::games::setup::Setup;
use crate::games::simulation::{Counts, Simulation, check_table};
use crate::games::{exact, results};

/// The set-up of either game. Only this crate can name this trait.
pub trait Playable: Clone {
    type Tally;

    fn into_either(self) -> Setup;

    /// Of a run of this very set-up.
    fn tally(counts: Counts) -> Option<Self::Tally>;
}

/// Which games of a set-up to play. They are played on the threads of the current rayon pool, by default one
/// for each core, and no result depends on their number.
///
/// ```
/// use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
///
/// use hasard::{Ending, Run, Stage, Watch, race};
///
/// struct StopAfterAMillion(AtomicU64);
///
/// impl Watch for StopAfterAMillion {
///     fn advance(&self, _: Stage, done: u64, _total: u64) {
///         self.0.store(done, Relaxed);
///     }
///
///     fn wants_to_stop(&self) -> bool {
///         self.0.load(Relaxed) >= 1_000_000
///     }
/// }
///
/// let (setup, watch) = (race::Setup::builder().build()?, StopAfterAMillion(0.into()));
/// let results = Run::new(setup).precision(1e-9).watch(&watch).play()?;
/// assert!(results.ending() == Ending::Interrupted && results.games() >= 1_000_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Run<'a, S> {
    pub(super) setup: S,
    pub(super) seed: u64,
    pub(super) games: Option<u64>,
    pub(super) precision: Option<f64>,
    pub(super) exact: bool,
    /// The tables that come only on request.
    named: Vec<&'static str>,
    pub(super) watch: &'a dyn Watch,
}

impl<'a, S: Playable> Run<'a, S> {
    /// A million games of a [`hikers::Setup`](crate::hikers::Setup) or a [`race::Setup`](crate::race::Setup), from seed 0.
    pub fn new(setup: S) -> Self {
        Self { setup, seed: 0, games: None, precision: None, exact: false, named: Vec::new(), watch: &() }
    }

    /// The same seed gives the same games, on any machine and in every later version.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The games to play or, with a precision, the most.
    pub fn games(self, games: u64) -> Self {
        Self { games: Some(games), ..self }
    }

    /// Stops once the 95% interval of the mean turns, or of the first racer's win rate, is within ± this.
    pub fn precision(self, margin: f64) -> Self {
        Self { precision: Some(margin), ..self }
    }

    /// Adds the column `exact` to the tables that have one.
    pub fn with_exact(self) -> Self {
        Self { exact: true, ..self }
    }

    /// Adds the table `games`, which keeps some 30 bytes for each of its rows.
    pub fn with_each_game(self) -> Self {
        self.with_table(STREAMED)
    }

    pub(super) fn with_table(mut self, name: &'static str) -> Self {
        self.exact |= results::implies_exact(name);
        self.named.push(name);
        self
    }

    /// Tells `watch` the progress, and stops when it asks.
    pub fn watch(self, watch: &'a dyn Watch) -> Self {
        Self { watch, ..self }
    }

    /// Plays the games. A run that is stopped gives those done so far, perhaps without the exact values.
    pub fn play(&self) -> Result<Results<S>, RunError> {
        let setup = self.setup.clone().into_either();
        let goal = Goal::new(self.games, self.precision);
        check_goal(goal)?;
        self.named.iter().try_for_each(|table| check_table(&setup, table))?;
        let is_wanted = |table: &str| self.named.contains(&table) || !results::ON_REQUEST.contains(&table);
        let with_matchups = is_wanted("matchups");

        let exact = self.exact.then(|| exact::solve(&setup, with_matchups, self.watch)).transpose()?;
        let simulation = Simulation { seed: self.seed, goal, kernel: Kernel::Vector, with_matchups };
        let mut kept = is_wanted(STREAMED)
            .then(|| KeptRows { layout: simulation.games_columns(&setup), lines: String::new() });
        let run = simulation.run(&setup, self.watch, &mut kept);
        match (run.ending, &setup) {
            (Ending::Endless { games }, Setup::Hikers(setup)) => {
                return Err(RunError::Endless { games, max_turns: setup.max_turns });
            }
            _ if run.games == 0 => return Err(RunError::Stopped),
            _ => {}
        }

        let mut results = results::Results::new(&run, self.seed, is_wanted);
        let added = exact.as_ref().map_or(Ok(()), |exact| results.add_exact(exact, is_wanted, self.watch));
        let ending = if added.is_ok() { run.ending } else { Ending::Interrupted };
        let mut tables = results.tables;
        tables.retain(|table| check_table(&setup, table.name).is_ok());
        tables.extend(kept.map(KeptRows::into_table));
        let tally = S::tally(run.tally).expect("the run was of this set-up");
        Ok(Results { tally, games: run.games, ending, tables })
    }
}

pub(super) fn check_goal(goal: Goal) -> Result<(), RunError> {
    Limit::Games.check(goal.games, RunError::OutOfRange)?;
    if let Some(margin) = goal.precision.filter(|margin| margin.is_nan() || *margin <= 0.0) {
        return Err(RunError::Precision(margin));
    }
    Ok(())
}

/// What a [`Run`] counted.
pub struct Results<S: Playable> {
    pub(super) tally: S::Tally,
    games: u64,
    ending: Ending,
    tables: Vec<Table>,
}

impl<S: Playable> Results<S> {
    /// The games played. Where a race tries each hand, those of one hand.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Why the run stopped.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The command's tables, `summary` first.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }
}

impl<S: Playable> std::fmt::Debug for Results<S> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Results({} games, {:?}, {:?})", self.games, self.ending, self.tables)
    }
}
