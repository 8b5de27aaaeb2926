//! One run of one set-up, with its exact values if they are wanted: what `walk`, `hikers` and `race` do.

use super::results::{Results, check_table, further_distributions, implies_exact};
use super::{Study, StudyError, check_goal};
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Goal, Run};
use crate::games::error::RunError;
use crate::games::exact::{self, Exact};
use crate::games::footprint;
use crate::games::hikers::tally::Measure;
use crate::games::setup::Setup;
use crate::games::simulation::{Counts, RunPlan, Runner};
use crate::games::table::TableName;

pub struct RunStudy {
    pub plan: RunPlan,
    tables: Vec<TableName>,
    pub wants_exact: bool,
    /// Whether the run only goes with another answer, which must come even if no game ends.
    pub is_an_aside: bool,
}

impl RunStudy {
    /// Refuses at once a table that the set-up does not have, and exact values that are beyond the solver.
    pub fn new(
        setup: Setup,
        seed: u64,
        goal: Goal,
        tables: Vec<TableName>,
        wants_exact: bool,
    ) -> Result<Self, RunError> {
        check_goal(goal)?;
        for &table in &tables {
            check_table(&setup, table)?;
        }
        let wants_exact = wants_exact || implies_exact(&tables);
        if wants_exact {
            exact::check(&setup)?;
        }
        let with_matchups = tables.contains(&TableName::Matchups);
        let plan = RunPlan { with_matchups, ..RunPlan::new(setup, seed, goal) };
        Ok(Self { plan, tables, wants_exact, is_an_aside: false })
    }

    pub fn with_measure(mut self, measure: Measure) -> Self {
        self.plan.measure = measure;
        self
    }

    pub fn wants(&self, table: TableName) -> bool {
        self.tables.contains(&table)
    }

    /// Where the question is whether games end, a run in which none does is an answer and no failure.
    /// The table `games` would then have no rows, so it rules that out.
    fn asks_if_games_end(&self) -> bool {
        let asks = self.is_an_aside || self.wants(TableName::Ending) || self.wants(TableName::Chances);
        asks && !self.wants(TableName::Games)
    }
}

impl Study for RunStudy {
    type Results = Results;

    fn conduct(&self, runner: &dyn Runner, watch: &dyn Watch) -> Result<Results, StudyError> {
        // The engine would prepare a race too, but not one that its journal has finished, and the text needs the proof.
        if let Setup::Race(setup) = &self.plan.setup {
            setup.prepare(watch)?;
        }
        // The solve comes first, so that a run that is interrupted still has its exact values.
        let mut exact = None;
        if self.wants_exact {
            exact = Some(exact::solve(&self.plan.setup, self.plan.with_matchups, watch)?);
        }
        let mut run = runner.play(0, &self.plan, watch);
        if self.asks_if_games_end() {
            run.count_the_trial();
        }
        check_has_games(&run, exact.as_ref())?;

        let mut results = Results::new(run, self.plan.seed, &self.tables);
        if let Some(exact) = &exact {
            match results.add_exact(exact, watch) {
                Ok(()) => {}
                Err(RunError::Stopped) => results.ending = Ending::Interrupted,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(results)
    }

    fn seconds_to_solve(&self) -> f64 {
        // The turns' distribution gives the percentiles, so it is needed even without its table.
        let distributions = 1 + further_distributions(&self.tables);
        if self.wants_exact { footprint::seconds_to_solve(&self.plan.setup, distributions) } else { 0.0 }
    }
}

fn check_has_games(run: &Run<Counts>, exact: Option<&Exact>) -> Result<(), StudyError> {
    if let (Ending::Endless { games }, Counts::Hikers(setup, _)) = (run.ending, &run.tally) {
        let exact = match exact {
            Some(Exact::Hikers(solution)) => Some(solution.clone()),
            _ => None,
        };
        return Err(StudyError::GivenUp { setup: setup.clone(), games, exact });
    }
    if run.games == 0 { Err(RunError::Stopped.into()) } else { Ok(()) }
}
