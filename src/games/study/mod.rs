//! A study is a question that games answer. It says which runs it needs, and what follows from their tallies.
//!
//! It neither plays the runs nor words the answer: a front end gives it a [`Runner`], and hands its results
//! to `present`.

pub mod batch;
pub mod claims;
pub mod compare;
pub mod observed;
pub mod obstacles;
pub mod results;
pub mod run;

use std::sync::Arc;

use super::engine::{Ending, Goal, Run};
use super::error::RunError;
use super::hikers;
use super::limits::Limit;
use super::simulation::{Counts, RunPlan, Runner};
use crate::base::watch::{Part, Watch};

pub trait Study {
    type Results;

    /// Has the runs played, and draws the conclusions. If the watch stops it, the results are those of the
    /// games done so far, or [`RunError::Stopped`] if there are none to speak of.
    fn conduct(&self, runner: &dyn Runner, watch: &dyn Watch) -> Result<Self::Results, StudyError>;

    /// Roughly how much CPU time its exact values will take.
    fn seconds_to_solve(&self) -> f64 {
        0.0
    }
}

/// The runs of a study that needs several, all known beforehand.
pub trait Series {
    fn run_count(&self) -> usize;

    /// Gives `None` for a run whose set-up is refused.
    fn plan(&self, index: usize) -> Option<RunPlan>;
}

/// Why a study has no results.
pub enum StudyError {
    Failed(RunError),
    /// None of the first `games` finished. The exact solution, if there is one, tells why.
    GivenUp {
        setup: Arc<hikers::setup::Setup>,
        games: u64,
        exact: Option<Arc<hikers::exact::Solution>>,
    },
}

impl StudyError {
    fn given_up(setup: &Arc<hikers::setup::Setup>, games: u64) -> Self {
        Self::GivenUp { setup: Arc::clone(setup), games, exact: None }
    }
}

impl From<RunError> for StudyError {
    fn from(error: RunError) -> Self {
        Self::Failed(error)
    }
}

impl From<StudyError> for RunError {
    fn from(error: StudyError) -> Self {
        match error {
            StudyError::Failed(error) => error,
            StudyError::GivenUp { setup, games, .. } => Self::Endless { games, max_turns: setup.max_turns },
        }
    }
}

/// Refuses a goal that the library was given. Typed values are checked as they are read.
fn check_goal(goal: Goal) -> Result<(), RunError> {
    Limit::Games.check(goal.games, RunError::OutOfRange)?;
    match goal.precision {
        Some(margin) if margin.is_nan() || margin <= 0.0 => Err(RunError::Precision(margin)),
        _ => Ok(()),
    }
}

/// Plays the runs one after another, up to the first that is interrupted. A run that is refused is `None`.
///
/// There may be thousands, so `keep` takes what the study needs from each as soon as it ends.
fn play_in_turn<T>(
    series: &dyn Series,
    runner: &dyn Runner,
    watch: &dyn Watch,
    keep: impl Fn(Run<Counts>) -> Run<T>,
) -> Vec<Option<Run<T>>> {
    let mut runs = Vec::new();
    let mut games_so_far = 0;
    for index in 0..series.run_count() {
        let Some(plan) = series.plan(index) else {
            runs.push(None);
            continue;
        };
        let part = Part { whole: watch, before: games_so_far, left: (series.run_count() - index) as u64 };
        let run = runner.play(index, &plan, &part);
        let is_interrupted = run.ending == Ending::Interrupted;
        games_so_far += run.games;
        runs.push(Some(keep(run)));
        if is_interrupted {
            break;
        }
    }
    runs
}
