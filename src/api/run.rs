//! A run on all cores, and what it gives.

use std::marker::PhantomData;

use super::table::KeptRows;
use crate::base::simd::Kernel;
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Goal};
use crate::games::error::RunError;
use crate::games::hikers::tally::Measure;
use crate::games::setup::Setup;
use crate::games::simulation::{Counts, Recording};
use crate::games::study::Study;
use crate::games::study::results::{RUN_TABLES, check_table};
use crate::games::study::run::RunStudy;
use crate::games::table::{Table, TableName};

/// The set-up of either game. Only this crate can name this trait.
pub trait Playable: Clone {
    fn into_either(self) -> Setup;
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
    measure: Measure,
    pub(super) exact: bool,
    /// The tables that come only on request.
    named: Vec<TableName>,
    pub(super) watch: &'a dyn Watch,
}

impl<'a, S: Playable> Run<'a, S> {
    /// A million games of a [`hikers::Setup`](crate::hikers::Setup) or a [`race::Setup`](crate::race::Setup), from seed 0.
    pub fn new(setup: S) -> Self {
        Self {
            setup,
            seed: 0,
            games: None,
            precision: None,
            measure: Measure::Turns,
            exact: false,
            named: Vec::new(),
            watch: &(),
        }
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

    /// Has the precision of [`Run::play`] watch this measure in place of the turns. A race ignores it.
    pub fn measure(self, measure: Measure) -> Self {
        Self { measure, ..self }
    }

    /// Adds the column `exact` to the tables that have one.
    pub fn with_exact(self) -> Self {
        Self { exact: true, ..self }
    }

    /// Adds the table `games`, which keeps some 30 bytes for each of its rows.
    pub fn with_each_game(self) -> Self {
        self.with_table(TableName::Games)
    }

    /// Adds a table, as `--table` does. [`Run::play`] refuses one that the game does not have.
    pub fn with_table(mut self, name: TableName) -> Self {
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
        let usual = RUN_TABLES.iter().filter(|table| table.is_usual).map(|table| table.name);
        let mut wanted: Vec<TableName> = usual.filter(|&name| check_table(&setup, name).is_ok()).collect();
        wanted.extend(&self.named);
        let study =
            RunStudy::new(setup, self.seed, Goal::new(self.games, self.precision), wanted, self.exact)?
                .with_measure(self.measure);

        let kept = study.wants(TableName::Games).then(|| KeptRows::new(study.plan.games_layout()));
        let recording = Recording::new(Kernel::Vector, kept);
        let results = study.conduct(&recording, self.watch)?;

        let mut tables = results.tables;
        tables.extend(recording.into_recorder().map(KeptRows::into_table));
        let counts = results.run.tally;
        Ok(Results { counts, games: results.run.games, ending: results.ending, tables, game: PhantomData })
    }
}

/// What a [`Run`] counted.
pub struct Results<S: Playable> {
    /// These are the counts of the game that `S` sets up.
    pub(super) counts: Counts,
    games: u64,
    ending: Ending,
    tables: Vec<Table>,
    game: PhantomData<S>,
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
