//! Many scenarios, each with a run of its own, played side by side.
//!
//! Each thread takes the next scenario. Once none is left it turns idle, and the engine of any scenario still
//! under way enlists it, so that a few huge scenarios keep the cores as busy as many tiny ones.
//!
//! The scenarios with an `expert` come last, set-up by set-up. Its solve takes all the threads and much memory, and
//! serves every scenario of its set-up.

pub mod details;
pub mod difference;
pub mod outcome;
mod solver;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use self::details::Details;
use self::outcome::{Figures, Outcome, Row};
use self::solver::{Slot, Solver};
use crate::base::recent::Recent;
use crate::base::watch::{NoProgress, Watch};
use crate::games::engine::Ending;
use crate::games::footprint;
use crate::games::hikers::builder::Builder;
use crate::games::hikers::kernel::MoveTable;
use crate::games::setup::{GameKind, Setup};
use crate::games::simulation::{RunPlan, Runner};
use crate::games::table::TableName;

/// What a scenario plays.
pub struct ScenarioRun {
    pub game: GameKind,
    pub plan: RunPlan,
}

impl ScenarioRun {
    /// The seeds of a lone hiker's set-up share one table of moves.
    fn with_move_table(mut self, tables: &mut Recent<Builder, Arc<MoveTable>>) -> Self {
        if let Setup::Hikers(setup) = &self.plan.setup
            && setup.is_lone_on_one_board()
        {
            let choices = setup.to_builder();
            if tables.get(&choices).is_none() {
                tables.store(choices.clone(), Arc::new(MoveTable::new(setup)));
            }
            self.plan.move_table = tables.get(&choices).cloned();
        }
        self
    }
}

/// Makes the runs of a batch as they are needed, since it may have 100,000. Scenarios are numbered from 1.
pub trait Runs: Sync {
    /// Gives `None` if the scenario's set-up is impossible.
    fn run(&self, number: usize) -> Option<ScenarioRun>;

    /// Scenarios have the same key if they have the same set-up.
    fn setup_key(&self, number: usize) -> String;
}

pub struct BatchStudy<'a> {
    pub runs: &'a dyn Runs,
    /// The scenarios to play, lowest first. A scenario's *position* is its index in this list.
    pub numbers: &'a [usize],
    pub tables: &'a [TableName],
    pub wants_exact: bool,
}

impl BatchStudy<'_> {
    /// Gives a row for each scenario, or if the watch stops it, for those that were finished.
    ///
    /// Some of those may then lack their exact values. `grace` makes the watch under which they are still solved.
    pub fn conduct<W: Watch>(
        &self,
        runner: &dyn Runner,
        watch: &dyn Watch,
        grace: impl FnOnce() -> W,
    ) -> Vec<Row> {
        let slots: Vec<Slot> = self.numbers.iter().map(|_| Slot::default()).collect();
        let solver = self.wants_exact.then(|| Solver::new(self, &slots));
        let finish = |position: usize, run: Option<ScenarioRun>| {
            *slots[position].lock() = self.play(self.numbers[position], run.as_ref(), runner, watch);
            if let (Some(solver), Some(run)) = (&solver, &run) {
                solver.note_played(position, &run.plan.setup, &NoProgress(watch));
            }
        };
        let next = AtomicUsize::new(0);
        let has_experts = AtomicBool::new(false);
        rayon::broadcast(|_| {
            let mut tables = Recent::default();
            loop {
                let position = next.fetch_add(1, Relaxed);
                if position >= self.numbers.len() || watch.wants_to_stop() {
                    return;
                }
                match self.runs.run(self.numbers[position]) {
                    Some(run) if run.plan.setup.has_expert() => has_experts.store(true, Relaxed),
                    run => finish(position, run.map(|run| run.with_move_table(&mut tables))),
                }
            }
        });
        if has_experts.into_inner() {
            self.play_experts(watch, finish);
        }
        if let Some(solver) = solver {
            solver.catch_up(&grace());
        }
        let row = |(&number, slot): (&usize, &Slot)| Some(Row { number, outcome: slot.lock().take()? });
        self.numbers.iter().zip(&slots).filter_map(row).collect()
    }

    /// Gives the scenarios of a set-up one and the same copy of it, so that the first solves `expert` for all.
    fn play_experts(&self, watch: &dyn Watch, finish: impl Fn(usize, Option<ScenarioRun>)) {
        for positions in self.by_setup() {
            let first = self.runs.run(self.numbers[positions[0]]);
            let Some(first) = first.filter(|run| run.plan.setup.has_expert()) else { continue };
            for position in positions {
                if watch.wants_to_stop() {
                    return;
                }
                let mut run = self.runs.run(self.numbers[position]).expect("its set-up is possible");
                run.plan.setup = first.plan.setup.clone();
                finish(position, Some(run));
            }
        }
    }

    /// Gives `None` if the watch stopped it.
    fn play(
        &self,
        number: usize,
        run: Option<&ScenarioRun>,
        runner: &dyn Runner,
        watch: &dyn Watch,
    ) -> Option<Outcome> {
        let Some(&ScenarioRun { game, ref plan }) = run else {
            return Some(Outcome::Impossible);
        };
        let run = runner.play(number - 1, plan, watch);
        match run.ending {
            Ending::Interrupted => None,
            Ending::Endless { games } => Some(Outcome::Endless { games }),
            Ending::Reached | Ending::Ceiling => {
                let mut figures = Figures::of(&run, game, plan.measure);
                figures.awaits_exact = self.wants_exact;
                figures.details = Details::of(run, game, self.tables);
                Some(Outcome::Played(Box::new(figures)))
            }
        }
    }

    /// The positions of the scenarios of each set-up, in the order that the set-ups first come.
    pub fn by_setup(&self) -> Vec<Vec<usize>> {
        let mut indices = HashMap::new();
        let mut setups: Vec<Vec<usize>> = Vec::new();
        for (position, &number) in self.numbers.iter().enumerate() {
            let index = *indices.entry(self.runs.setup_key(number)).or_insert(setups.len());
            if index == setups.len() {
                setups.push(Vec::new());
            }
            setups[index].push(position);
        }
        setups
    }

    /// Roughly the seconds of CPU time that the exact values will take.
    pub fn seconds_to_solve(&self) -> f64 {
        if !self.wants_exact {
            return 0.0;
        }
        let mut seconds = 0.0;
        for positions in self.by_setup() {
            if let Some(run) = self.runs.run(self.numbers[positions[0]]) {
                let distributions = details::distributions_to_solve(run.game, self.tables);
                seconds += footprint::seconds_to_solve(&run.plan.setup, distributions);
            }
        }
        seconds
    }
}
