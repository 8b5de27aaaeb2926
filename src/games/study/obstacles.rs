//! Where one more obstacle changes the game most.
//!
//! An [`ObstacleStudy`] lists the runs to play, all from one seed. A [`Survey`] follows from their outcomes alone.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Series, Study, StudyError, check_goal, play_in_turn};
use crate::base::cell::{Cell, row, share_cells};
use crate::base::stats::interval::{Interval, share};
use crate::base::watch::{Meter, NoProgress, Stage, Stopped, Watch};
use crate::games::engine::{Ending, Goal, Run};
use crate::games::error::RunError;
use crate::games::footprint;
use crate::games::hikers::point::PointName;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::hikers::{exact, skew};
use crate::games::simulation::{Counts, RunPlan, Runner};
use crate::games::table::{Table, TableName};

/// The games at each point, unless the user names a number or a precision.
const DEFAULT_GAMES: u64 = 100_000;

/// Plays the board as it is, and then with one more obstacle on each free inner point.
pub struct ObstacleStudy {
    setup: Arc<Setup>,
    /// The obstacle that each run adds: none, then each point by row and by column.
    points: Vec<Option<PointName>>,
    pub seed: u64,
    /// How long each run plays.
    pub goal: Goal,
    pub wants_exact: bool,
}

impl ObstacleStudy {
    pub fn new(setup: Setup, seed: u64, games: Option<u64>, precision: Option<f64>) -> Self {
        let board = setup.board(0);
        let mut points = vec![None];
        for point in board.standing_points() {
            if board.is_inner(point) && !setup.starts.contains(&point) {
                points.push(Some(board.name(point)));
            }
        }
        let games = if precision.is_none() { games.or(Some(DEFAULT_GAMES)) } else { games };
        let goal = Goal::new(games, precision);
        Self { setup: Arc::new(setup), points, seed, goal, wants_exact: false }
    }

    /// Adds the exact means, or refuses at once if they are beyond the solver.
    pub fn with_exact(self, wants_exact: bool) -> Result<Self, RunError> {
        if wants_exact && let Some(setup) = self.typical_setup() {
            exact::check_means(&setup, self.points.len())?;
        }
        Ok(Self { wants_exact, ..self })
    }

    /// The solver's work and limits are the same at every point, so the last that is not refused stands for all.
    fn typical_setup(&self) -> Option<Setup> {
        (0..self.points.len()).rev().find_map(|index| self.setup_of(index))
    }

    /// A large board has thousands of points, so each set-up is built only when it is needed. It is refused if
    /// it walls off a planner, or leaves too few points for the drawn obstacles.
    fn setup_of(&self, index: usize) -> Option<Setup> {
        let added = *self.points.get(index)?;
        let builder = self.setup.to_builder();
        let obstacles: Vec<PointName> = builder.obstacles.iter().copied().chain(added).collect();
        builder.obstacles(obstacles).build().ok()
    }

    /// Solves each set-up that was played, for its mean turns.
    fn exact_means(&self, outcomes: &[Outcome], watch: &dyn Watch) -> Result<Vec<Option<f64>>, Stopped> {
        let meter = Meter::new(watch, Stage::Solving, outcomes.len() as u64);
        let done = AtomicU64::new(0);
        let solve = |index: usize| {
            meter.check()?;
            let setup = outcomes[index].figures().and_then(|_| self.setup_of(index));
            let means = setup.and_then(|setup| exact::solve(&setup, &NoProgress(watch)).ok()?.means);
            meter.reach(done.fetch_add(1, Relaxed) + 1);
            meter.check()?;
            Ok(means.map(|[turns, ..]| turns))
        };
        // Larger solves use all the threads themselves, and much memory.
        if self.setup.is_lone_on_one_board() {
            (0..outcomes.len()).into_par_iter().map(solve).collect()
        } else {
            (0..outcomes.len()).map(solve).collect()
        }
    }
}

impl Series for ObstacleStudy {
    fn run_count(&self) -> usize {
        self.points.len()
    }

    fn plan(&self, index: usize) -> Option<RunPlan> {
        Some(RunPlan::new(Arc::new(self.setup_of(index)?), self.seed, self.goal))
    }
}

impl Study for ObstacleStudy {
    type Results = Survey;

    fn conduct(&self, runner: &dyn Runner, watch: &dyn Watch) -> Result<Survey, StudyError> {
        check_goal(self.goal)?;
        let runs = play_in_turn(self, runner, watch, |run| Outcome::of(run.map(Counts::into_hikers)));
        let mut survey = Survey::new(self, runs);
        if self.wants_exact {
            match self.exact_means(&survey.outcomes, watch) {
                Ok(means) => survey.add_exact(means),
                Err(Stopped) => survey.ending = Ending::Interrupted,
            }
        }
        let has_figures = survey.points().any(|(_, outcome)| outcome.figures().is_some());
        if survey.ending == Ending::Interrupted && !has_figures {
            return Err(RunError::Stopped.into());
        }
        Ok(survey)
    }

    fn seconds_to_solve(&self) -> f64 {
        if self.wants_exact
            && let Some(setup) = self.typical_setup()
        {
            return self.points.len() as f64 * footprint::seconds_to_solve(&setup.into(), 0);
        }
        0.0
    }
}

/// The little that is kept of each run.
#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    Played(Figures),
    Refused,
    GivenUp,
    /// The run was interrupted before it.
    NotReached,
}

#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub games: u64,
    pub unfinished: u64,
    /// The games that seat 1 won.
    pub wins: u64,
    /// The mean, and its interval.
    pub turns: Option<f64>,
    pub interval: Option<Interval>,
    pub exact: Option<f64>,
    /// The games that the sample's skew calls for, if too few were played.
    pub needed: Option<u64>,
}

impl Figures {
    pub fn win_rate(&self) -> Option<f64> {
        share(self.wins, self.games)
    }
}

impl Outcome {
    fn of(run: Run<Tally>) -> Run<Self> {
        let games = run.games;
        let ending = run.ending;
        let needed = skew::needed_by_sample(&run.tally);
        run.map(|Tally { turns, wins, unfinished, .. }| match ending {
            Ending::Endless { .. } => Self::GivenUp,
            _ if games == 0 => Self::NotReached,
            _ => {
                let interval = turns.interval();
                let turns = turns.mean();
                Self::Played(Figures {
                    games,
                    unfinished,
                    wins: wins[0],
                    turns,
                    interval,
                    exact: None,
                    needed,
                })
            }
        })
    }

    pub fn figures(&self) -> Option<&Figures> {
        if let Self::Played(figures) = self { Some(figures) } else { None }
    }
}

/// What each point gave.
pub struct Survey {
    pub setup: Arc<Setup>,
    points: Vec<Option<PointName>>,
    outcomes: Vec<Outcome>,
    /// This is `Interrupted` if any run was, or else `Ceiling` if any met it.
    pub ending: Ending,
    pub has_exact: bool,
}

impl Survey {
    /// `runs` are those of the first points, or of all. A run that was refused is `None`.
    fn new(study: &ObstacleStudy, runs: Vec<Option<Run<Outcome>>>) -> Self {
        let any_run_met = |ending: Ending| runs.iter().flatten().any(|run| run.ending == ending);
        let ending = if any_run_met(Ending::Interrupted) {
            Ending::Interrupted
        } else if any_run_met(Ending::Ceiling) {
            Ending::Ceiling
        } else {
            Ending::Reached
        };
        let outcome = |run: Option<Run<Outcome>>| run.map_or(Outcome::Refused, |run| run.tally);
        let mut outcomes: Vec<Outcome> = runs.into_iter().map(outcome).collect();
        outcomes.resize(study.points.len(), Outcome::NotReached);
        Self {
            setup: Arc::clone(&study.setup),
            points: study.points.clone(),
            outcomes,
            ending,
            has_exact: false,
        }
    }

    /// The outcome with no obstacle added.
    pub fn as_it_is(&self) -> Outcome {
        self.outcomes[0]
    }

    pub fn points(&self) -> impl Iterator<Item = (PointName, Outcome)> + Clone {
        self.points.iter().zip(&self.outcomes).filter_map(|(&point, &outcome)| Some((point?, outcome)))
    }

    /// The most games that a run played.
    pub fn games(&self) -> u64 {
        self.outcomes.iter().filter_map(Outcome::figures).map(|it| it.games).max().unwrap_or(0)
    }

    fn add_exact(&mut self, means: Vec<Option<f64>>) {
        for (outcome, mean) in self.outcomes.iter_mut().zip(means) {
            if let Outcome::Played(figures) = outcome {
                figures.exact = mean;
            }
        }
        self.has_exact = true;
    }

    pub fn table(&self) -> Table {
        let columns = "point,games,unfinished,turns,turns_ci_low,turns_ci_high,win_rate,win_rate_ci_low,win_rate_ci_high";
        let columns = format!("{columns}{}", if self.has_exact { ",exact" } else { "" });
        let rows = self.points().map(|(point, outcome)| {
            let mut cells = row![point.to_string()];
            if let Outcome::Played(Figures { games, unfinished, wins, turns, interval, exact, .. }) = outcome
            {
                cells.extend(row![
                    games,
                    unfinished,
                    turns,
                    interval.map(|it| it.low),
                    interval.map(|it| it.high)
                ]);
                cells.extend(share_cells(wins, games).into_iter().chain([exact.into()]));
            }
            cells.resize(columns.split(',').count(), Cell::Empty);
            cells
        });
        Table::new(TableName::Obstacles, &columns, rows.collect())
    }
}
