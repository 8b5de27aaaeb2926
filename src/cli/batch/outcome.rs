//! What is kept of a scenario once it is played: a few numbers, since a batch may hold 100,000 of them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::details::Details;
use crate::base::stats::interval::{Interval, share};
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Run, Tally as _};
use crate::games::error::RunError;
use crate::games::exact::Exact;
use crate::games::hikers::skew;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;

/// What a batch estimates, in the order of its columns.
pub const MEASURES: [&str; 6] = ["turns", "steps", "rebounds", "win_rate", "black_rate", "decided_rate"];
pub const TURNS: usize = 0;
const WIN_RATE: usize = 3;

/// Where a scenario's outcome goes, once it has one.
pub type Slot = Mutex<Option<Outcome>>;

pub fn lock(slot: &Slot) -> MutexGuard<'_, Option<Outcome>> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

pub enum Outcome {
    /// Under `--dry-run`.
    Planned,
    Played(Box<Figures>),
    Impossible,
    /// None of its first `games` finished.
    Endless {
        games: u64,
    },
}

#[derive(Default)]
pub struct Figures {
    pub games: u64,
    /// `None` in a race, which always ends.
    pub unfinished: Option<u64>,
    pub hit_the_ceiling: bool,
    pub has_walled_seat: bool,
    /// By the sample's skew, where these games are too few for the intervals of the means.
    pub games_needed: Option<u64>,
    /// By [`MEASURES`].
    pub estimates: [Option<Estimate>; 6],
    /// Likewise, under `--exact`.
    pub exact: [Option<f64>; 6],
    pub awaits_exact: bool,
    /// Why it has none.
    pub unsolved: Option<Box<RunError>>,
    pub turns_sd: Option<f64>,
    pub turns_percentiles: [Option<u32>; 3],
    /// By seat, where the game has seats.
    pub wins: Vec<u64>,
    pub details: Option<Details>,
}

#[derive(Clone, Copy)]
pub struct Estimate {
    pub value: f64,
    pub interval: Option<Interval>,
}

impl Outcome {
    pub fn status(&self) -> &'static str {
        match self {
            Self::Played(_) => "ok",
            Self::Planned => "planned",
            Self::Impossible => "impossible",
            Self::Endless { .. } => "endless",
        }
    }

    pub fn details(&self) -> Option<&Details> {
        self.figures()?.details.as_ref()
    }

    pub fn figures(&self) -> Option<&Figures> {
        if let Self::Played(figures) = self { Some(figures) } else { None }
    }
}

impl Figures {
    /// A walk has no seats, and so no rates.
    pub fn of(run: &Run<Counts>, has_seats: bool) -> Self {
        let games = run.games;
        let mut figures = Self { games, hit_the_ceiling: run.ending == Ending::Ceiling, ..Self::default() };
        let rate =
            |hits| Some(Estimate { value: share(hits, games)?, interval: Interval::wilson(hits, games) });
        match &run.tally {
            Counts::Hikers(setup, tally) => {
                let [turns, steps, rebounds] = tally
                    .measures()
                    .map(|(_, counts)| Some(Estimate { value: counts.mean()?, interval: counts.interval() }));
                let [won, decided] =
                    [tally.wins[0], tally.finished()].map(|hits| rate(hits).filter(|_| has_seats));
                figures.estimates = [turns, steps, rebounds, won, None, decided];
                figures.has_walled_seat = has_seats
                    && (0..setup.players())
                        .any(|seat| tally.wins[seat] == 0 && setup.walled_start(seat).is_some());
                figures.unfinished = Some(tally.unfinished);
                figures.games_needed =
                    skew::needed_by_sample(tally).filter(|_| skew::is_in_doubt(setup, tally));
                figures.turns_sd = tally.turns.sd();
                figures.turns_percentiles = [50, 90, 99].map(|percent| tally.turns.percentile(percent));
                figures.wins = tally.wins[..if has_seats { setup.players() } else { 0 }].to_vec();
            }
            Counts::Race(_, tally) => {
                figures.wins = tally.seats.iter().map(|seat| seat.won()).collect();
                let first = tally.seats[0];
                let decided = figures.wins.iter().sum();
                figures.estimates = [None, None, None, rate(first.won()), rate(first.black()), rate(decided)];
            }
        }
        figures
    }

    /// The exact value of each measure that the game has.
    pub fn add_exact(&mut self, setup: &Setup, exact: &Exact, watch: &dyn Watch) -> Result<(), RunError> {
        self.details.iter_mut().try_for_each(|details| details.add_exact(setup, exact, watch))?;
        self.exact = match exact {
            Exact::Hikers(exact) => {
                let [turns, steps, rebounds] = exact.means.map_or([None; 3], |means| means.map(Some));
                // Only a game of one player is solved, who wins if it ends.
                let won = (!self.wins.is_empty()).then_some(exact.ends);
                [turns, steps, rebounds, won, None, won]
            }
            Exact::Race(exact) => [
                None,
                None,
                None,
                Some(exact.win_rate()),
                Some(exact.black_rate()),
                Some(exact.decided_rate()),
            ],
        };
        Ok(())
    }

    /// The mean turns, or in a race seat 1's win rate, by its place in [`MEASURES`].
    pub fn headline(&self) -> usize {
        if self.unfinished.is_some() { TURNS } else { WIN_RATE }
    }
}
