//! Plays a checked set-up of either game, and gives its tables.

use super::error::RunError;
use super::setup::Setup;
use crate::base::rows::{Layout, STREAMED, StreamedColumn};
use crate::base::simd::Kernel;
use crate::base::table::Table;
use crate::base::watch::{Part, Watch};
use crate::games::engine::{self, Ending, Goal, Lists, Recorder, Run, Tally};
use crate::games::hikers::kernel::Hikers;
use crate::games::race::kernel::Races;
use crate::games::{hikers, race};

/// A set-up, with what its games counted.
#[derive(Clone, Debug)]
pub enum Counts<'a> {
    Hikers(&'a hikers::setup::Setup, Box<hikers::tally::Tally>),
    Race(&'a race::setup::Setup, race::tally::Tally),
}

/// Which games of a set-up to play, and how.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    pub seed: u64,
    pub goal: Goal,
    pub kernel: Kernel,
    /// Whether a race also counts its games by pair of hands.
    pub with_matchups: bool,
}

impl Simulation {
    pub fn new(seed: u64, goal: Goal, kernel: Kernel) -> Self {
        Self { seed, goal, kernel, with_matchups: false }
    }

    pub fn run<'a>(
        self,
        setup: &'a Setup,
        watch: &dyn Watch,
        recorder: &mut dyn Recorder,
    ) -> Run<Counts<'a>> {
        match setup {
            Setup::Hikers(setup) => {
                engine::run(&Hikers::new(setup, self.seed, self.kernel), self.goal, watch, recorder)
                    .map(|tally| Counts::Hikers(setup, Box::new(tally)))
            }
            Setup::Race(setup) => {
                let races = Races::new(setup, self.seed, self.kernel, self.with_matchups);
                engine::run(&races, self.goal, watch, recorder).map(|tally| Counts::Race(setup, tally))
            }
        }
    }

    pub fn hikers(self, setup: &hikers::setup::Setup, watch: &dyn Watch) -> Run<hikers::tally::Tally> {
        engine::run(&Hikers::new(setup, self.seed, self.kernel), self.goal, watch, &mut ())
    }

    pub fn races(self, setup: &race::setup::Setup, watch: &dyn Watch) -> Run<race::tally::Tally> {
        engine::run(&Races::new(setup, self.seed, self.kernel, self.with_matchups), self.goal, watch, &mut ())
    }

    /// The columns of the streamed `games` table, and its length.
    pub fn games_columns(self, setup: &Setup) -> Layout {
        let digits = |highest: u64| highest.to_string().len();
        let others: &[(&'static str, usize)] = match setup {
            Setup::Hikers(setup) => {
                let width = digits(6 * u64::from(setup.max_turns));
                &[("turns", width), ("steps", width), ("rebounds", width), ("winner", 1)]
            }
            Setup::Race(setup) => &[("seat", 1), ("hand", 3 * setup.length - 1), ("outcome", 6)],
        };
        let columns = [("game", digits(self.goal.games))].into_iter().chain(others.iter().copied());
        Layout {
            columns: columns.map(|(name, width)| StreamedColumn { name, width }).collect(),
            games: self.goal.range().end - self.goal.range().start,
            rows_per_game: if let Setup::Race(setup) = setup { setup.players() as u64 } else { 1 },
        }
    }
}

/// Plays a run for each item, one after another, up to the first that is interrupted.
pub fn in_turn<I, T>(
    items: &[I],
    watch: &dyn Watch,
    mut play: impl FnMut(&I, &dyn Watch) -> Run<T>,
) -> Vec<Run<T>> {
    let mut runs = Vec::new();
    let mut before = 0;
    for item in items {
        let run = play(item, &Part { whole: watch, before, left: (items.len() - runs.len()) as u64 });
        let is_last = run.ending == Ending::Interrupted;
        before += run.games;
        runs.push(run);
        if is_last {
            break;
        }
    }
    runs
}

impl<'a> Counts<'a> {
    /// Of no game yet.
    pub fn new(setup: &'a Setup, with_matchups: bool) -> Self {
        match setup {
            Setup::Hikers(setup) => Self::Hikers(setup, Box::default()),
            Setup::Race(setup) => Self::Race(setup, race::tally::Tally::new(setup, with_matchups)),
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

    /// Every table but the streamed `games`.
    pub fn tables(&self) -> Vec<Table> {
        match self {
            Self::Hikers(setup, tally) => hikers::tables::all(setup, tally),
            Self::Race(setup, tally) => race::tables::all(setup, tally),
        }
    }
}

impl Run<Counts<'_>> {
    /// Makes a run that was given up one of the games that it tried, all unfinished.
    pub fn count_the_trial(&mut self) {
        if let (Ending::Endless { games }, Counts::Hikers(_, tally)) = (self.ending, &mut self.tally) {
            (tally.unfinished, self.games, self.ending) = (games, games, Ending::Reached);
        }
    }
}

/// Refuses a table that this set-up does not have.
pub fn check_table(setup: &Setup, table: &'static str) -> Result<(), RunError> {
    let Setup::Race(race) = setup else { return Ok(()) };
    let players = race.players();
    let length = race.length;
    match table {
        "summary" | "matchups" | "advice" | STREAMED if race.each_hand => Err(RunError::OnlyHands { table }),
        "advice" => race::exact::advice::check(race).map(drop),
        "matchups" if players > 2 || length > race::setup::Setup::LONGEST_PAIRED => {
            Err(RunError::NoMatchups { players, length })
        }
        _ => Ok(()),
    }
}
