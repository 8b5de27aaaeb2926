//! Where one more obstacle changes the game most.
//!
//! [`placements`] lists the runs to play, all from one seed. A [`Survey`] follows from their outcomes alone.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::engine::{Ending, Goal, Run};
use super::error::RunError;
use super::hikers::builder::Builder;
use super::hikers::error::SetupError;
use super::hikers::exact;
use super::hikers::point::PointName;
use super::hikers::setup::Setup;
use super::hikers::skew;
use super::hikers::tally::Tally;
use crate::base::stats::interval::{Interval, share};
use crate::base::table::{Cell, Table, row, share_cells};
use crate::base::watch::{Meter, NoProgress, Stage, Watch};

pub const TABLE: &str = "obstacles";
const DEFAULT_GAMES: u64 = 100_000;

/// How long to play at each point.
pub fn goal(games: Option<u64>, precision: Option<f64>) -> Goal {
    Goal::new(games.or(precision.is_none().then_some(DEFAULT_GAMES)), precision)
}

/// One more obstacle on a point or, for comparison, on none.
pub struct Placement {
    pub point: Option<PointName>,
    /// A large board has thousands of placements, so each set-up is built only while it is played.
    builder: Builder,
}

/// The board as it is, then each free inner point by row and by column.
pub fn placements(setup: &Setup) -> Vec<Placement> {
    let board = setup.board(0);
    let builder = setup.to_builder();
    let free =
        board.standing_points().filter(|point| board.is_inner(*point) && !setup.starts.contains(point));
    let place = |point: Option<PointName>| Placement {
        point,
        builder: builder.clone().obstacles(builder.obstacles.iter().copied().chain(point)),
    };
    [None].into_iter().chain(free.map(|point| Some(board.name(point)))).map(place).collect()
}

impl Placement {
    /// It is refused if it walls off a planner, or leaves too few points for the drawn obstacles.
    pub fn setup(&self) -> Result<Setup, SetupError> {
        self.builder.build()
    }

    /// Has `play` run its set-up, unless that is refused.
    pub fn play(&self, play: impl FnOnce(&Setup) -> Run<Tally>) -> Run<Outcome> {
        match self.setup() {
            Ok(setup) => Outcome::of(play(&setup)),
            Err(_) => Outcome::REFUSED,
        }
    }
}

/// The little that is kept of a placement's run.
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
    /// Seat 1's.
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
    pub const REFUSED: Run<Self> = Run { tally: Self::Refused, games: 0, ending: Ending::Reached };

    pub fn of(run: Run<Tally>) -> Run<Self> {
        let games = run.games;
        let ending = run.ending;
        let needed = skew::needed_by_sample(&run.tally);
        run.map(|Tally { turns, wins, unfinished, .. }| match ending {
            Ending::Endless { .. } => Self::GivenUp,
            _ if games == 0 => Self::NotReached,
            _ => {
                let (turns, interval) = (turns.mean(), turns.interval());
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

/// Refuses at once what [`Survey::add_exact`] could not solve. The limits are the same at every point.
pub fn check_exact(placements: &[Placement]) -> Result<(), RunError> {
    let mut setups = placements.iter().rev().filter_map(|placement| placement.setup().ok());
    setups.next().map_or(Ok(()), |setup| exact::check_means(&setup, placements.len()))
}

/// Placements, with what each gave.
pub struct Survey<'a> {
    pub setup: &'a Setup,
    placements: &'a [Placement],
    outcomes: Vec<Outcome>,
    /// `Interrupted` if any run was, or else `Ceiling` if any met it.
    pub ending: Ending,
    pub has_exact: bool,
}

impl<'a> Survey<'a> {
    /// `runs` are those of the first placements, or of all.
    pub fn new(setup: &'a Setup, placements: &'a [Placement], runs: Vec<Run<Outcome>>) -> Self {
        let met = |ending: &Ending| runs.iter().any(|run| run.ending == *ending);
        let ending = match runs.len() < placements.len() {
            true => Ending::Interrupted,
            false => [Ending::Interrupted, Ending::Ceiling].into_iter().find(met).unwrap_or(Ending::Reached),
        };
        let mut outcomes: Vec<Outcome> = runs.into_iter().map(|run| run.tally).collect();
        outcomes.resize(placements.len(), Outcome::NotReached);
        Self { setup, placements, outcomes, ending, has_exact: false }
    }

    /// With no obstacle added.
    pub fn as_it_is(&self) -> Outcome {
        self.outcomes[0]
    }

    pub fn points(&self) -> impl Iterator<Item = (PointName, Outcome)> + Clone {
        self.placements.iter().zip(&self.outcomes).filter_map(|(it, &outcome)| Some((it.point?, outcome)))
    }

    /// The most games that a run played.
    pub fn games(&self) -> u64 {
        self.outcomes.iter().filter_map(Outcome::figures).map(|it| it.games).max().unwrap_or(0)
    }

    /// Solves each placement that was played. If it is stopped, the survey is interrupted and has no exact value.
    pub fn add_exact(&mut self, watch: &dyn Watch) {
        let meter = Meter::new(watch, Stage::Solving, self.outcomes.len() as u64);
        let done = AtomicU64::new(0);
        let solve = |(placement, outcome): (&Placement, &Outcome)| {
            meter.check()?;
            let setup = outcome.figures().and_then(|_| placement.setup().ok());
            let means = setup.and_then(|setup| exact::solve(&setup, &NoProgress(watch)).ok()?.means);
            meter.reach(done.fetch_add(1, Relaxed) + 1);
            meter.check().map(|()| means.map(|[turns, ..]| turns))
        };
        // Larger solves use all the threads themselves, and much memory.
        let means: Result<Vec<_>, _> = match self.setup.is_lone() {
            true => self.placements.par_iter().zip(&self.outcomes).map(solve).collect(),
            false => self.placements.iter().zip(&self.outcomes).map(solve).collect(),
        };
        let Ok(means) = means else { return self.ending = Ending::Interrupted };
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
        Table::new(TABLE, &columns, rows.collect())
    }
}
