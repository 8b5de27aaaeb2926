//! Plays a checked set-up of either game.

use std::sync::{Arc, Mutex, PoisonError};

use super::engine::{self, Ending, Goal, Lists, Recorder, Run, Tally};
use super::hikers::kernel::{Hikers, MoveTable};
use super::hikers::moves::MOST_STEPS;
use super::hikers::tally::Measure;
use super::race::kernel::Races;
use super::setup::Setup;
use super::{hikers, race};
use crate::base::rows::{Layout, StreamedColumn};
use crate::base::simd::Kernel;
use crate::base::watch::Watch;

/// One run that a study needs: which games of which set-up.
#[derive(Clone, Debug)]
pub struct RunPlan {
    pub setup: Setup,
    pub seed: u64,
    pub goal: Goal,
    /// The measure that leads the results, and that a precision watches. A race ignores it.
    pub measure: Measure,
    /// Whether a race also counts its games by pair of hands.
    pub with_matchups: bool,
    /// A lone hiker's moves, if an earlier run of this set-up has listed them.
    pub move_table: Option<Arc<MoveTable>>,
}

impl RunPlan {
    pub fn new(setup: impl Into<Setup>, seed: u64, goal: Goal) -> Self {
        Self {
            setup: setup.into(),
            seed,
            goal,
            measure: Measure::Turns,
            with_matchups: false,
            move_table: None,
        }
    }

    /// Plays on the threads of the current rayon pool.
    pub fn play(&self, kernel: Kernel, watch: &dyn Watch, recorder: &mut dyn Recorder) -> Run<Counts> {
        match &self.setup {
            Setup::Hikers(setup) => {
                let games = Hikers::with_table(setup, self.move_table.clone(), self.seed, kernel);
                let games = games.watching(self.measure);
                let run = engine::run(&games, self.goal, watch, recorder);
                run.map(|tally| Counts::Hikers(Arc::clone(setup), Box::new(tally)))
            }
            Setup::Race(setup) => {
                let games = Races::new(setup, self.seed, kernel, self.with_matchups);
                let run = engine::run(&games, self.goal, watch, recorder);
                run.map(|tally| Counts::Race(Arc::clone(setup), tally))
            }
        }
    }

    /// The columns of the streamed `games` table, and its length.
    pub fn games_layout(&self) -> Layout {
        let digits = |highest: u64| highest.to_string().len();
        let column = |name, width| StreamedColumn { name, width };
        let mut columns = vec![column("game", digits(self.goal.games))];
        let mut rows_per_game = 1;
        match &self.setup {
            Setup::Hikers(setup) => {
                let width = digits(u64::from(MOST_STEPS) * u64::from(setup.max_turns));
                columns.extend(["turns", "steps", "rebounds"].map(|name| column(name, width)));
                columns.push(column("winner", 1));
            }
            Setup::Race(setup) => {
                columns.extend([
                    column("seat", 1),
                    column("hand", 3 * setup.length - 1),
                    column("outcome", 6),
                ]);
                rows_per_game = setup.players() as u64;
            }
        }
        let range = self.goal.range();
        Layout { columns, games: range.end - range.start, rows_per_game }
    }
}

/// Gets a study's runs played. Each front end has its own: the library plays them at once, the command line
/// may carry on from a journal, and the lab has had its workers play them.
pub trait Runner: Sync {
    /// `index` counts the study's runs from 0.
    fn play(&self, index: usize, plan: &RunPlan, watch: &dyn Watch) -> Run<Counts>;
}

/// A kernel plays each run from its start, and writes nothing down.
impl Runner for Kernel {
    fn play(&self, _: usize, plan: &RunPlan, watch: &dyn Watch) -> Run<Counts> {
        plan.play(*self, watch, &mut ())
    }
}

/// Plays a run, and hands its `games` table to a recorder as it goes.
pub struct Recording<R> {
    kernel: Kernel,
    recorder: Mutex<R>,
}

impl<R> Recording<R> {
    pub fn new(kernel: Kernel, recorder: R) -> Self {
        Self { kernel, recorder: Mutex::new(recorder) }
    }

    pub fn into_recorder(self) -> R {
        self.recorder.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: Recorder> Runner for Recording<R> {
    fn play(&self, _: usize, plan: &RunPlan, watch: &dyn Watch) -> Run<Counts> {
        let mut recorder = self.recorder.lock().unwrap_or_else(PoisonError::into_inner);
        plan.play(self.kernel, watch, &mut *recorder)
    }
}

/// Plays the first games of any set-up from one seed, for work that needs no journal.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    pub seed: u64,
    pub goal: Goal,
    pub kernel: Kernel,
}

impl Simulation {
    pub fn new(seed: u64, goal: Goal, kernel: Kernel) -> Self {
        Self { seed, goal, kernel }
    }

    pub fn hikers(self, setup: &hikers::setup::Setup, watch: &dyn Watch) -> Run<hikers::tally::Tally> {
        engine::run(&Hikers::new(setup, self.seed, self.kernel), self.goal, watch, &mut ())
    }

    pub fn races(self, setup: &race::setup::Setup, watch: &dyn Watch) -> Run<race::tally::Tally> {
        engine::run(&Races::new(setup, self.seed, self.kernel, false), self.goal, watch, &mut ())
    }
}

/// A set-up, with what its games counted.
#[derive(Clone, Debug)]
pub enum Counts {
    Hikers(Arc<hikers::setup::Setup>, Box<hikers::tally::Tally>),
    Race(Arc<race::setup::Setup>, race::tally::Tally),
}

impl Counts {
    /// Makes the counts of no game.
    pub fn new(setup: &Setup, with_matchups: bool) -> Self {
        match setup {
            Setup::Hikers(setup) => Self::Hikers(Arc::clone(setup), Box::default()),
            Setup::Race(setup) => {
                Self::Race(Arc::clone(setup), race::tally::Tally::new(setup, with_matchups))
            }
        }
    }

    pub fn tally(&self) -> &dyn Tally {
        match self {
            Self::Hikers(_, tally) => &**tally,
            Self::Race(_, tally) => tally,
        }
    }

    /// See [`Tally::add_lists`].
    pub fn add_lists(&mut self, lists: &Lists, games: u64) -> Option<()> {
        match self {
            Self::Hikers(_, tally) => tally.add_lists(lists, games),
            Self::Race(_, tally) => tally.add_lists(lists, games),
        }
    }

    /// Adds the counts of other games of the same set-up.
    #[cfg(feature = "lab")]
    pub fn merge(&mut self, other: Self) {
        match (self, other) {
            (Self::Hikers(_, own), Self::Hikers(_, other)) => own.merge(*other),
            (Self::Race(_, own), Self::Race(_, other)) => own.merge(other),
            _ => unreachable!("both come from one set-up"),
        }
    }

    #[cfg(feature = "lab")]
    pub fn games(&self) -> u64 {
        match self {
            Self::Hikers(_, tally) => tally.games(),
            Self::Race(_, tally) => tally.seats[0].games(),
        }
    }

    /// The mean turns, or seat 1's win rate.
    #[cfg(feature = "lab")]
    pub fn mean(&self) -> Option<f64> {
        match self {
            Self::Hikers(_, tally) => tally.turns.mean(),
            Self::Race(_, tally) => crate::base::stats::interval::share(tally.seats[0].won(), self.games()),
        }
    }

    /// Takes the tally of a run whose set-up is known to be the hikers'.
    pub fn into_hikers(self) -> hikers::tally::Tally {
        match self {
            Self::Hikers(_, tally) => *tally,
            Self::Race(..) => unreachable!("the set-up is the hikers'"),
        }
    }
}

impl Run<Counts> {
    /// Turns a run that was given up into a run of the games that it tried, all unfinished.
    pub fn count_the_trial(&mut self) {
        if let (Ending::Endless { games }, Counts::Hikers(_, tally)) = (self.ending, &mut self.tally) {
            tally.unfinished = games;
            self.games = games;
            self.ending = Ending::Reached;
        }
    }
}
