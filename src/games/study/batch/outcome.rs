//! What is kept of a scenario once it is played: a few numbers, since a batch may hold 100,000 scenarios.

use super::details::Details;
use crate::base::stats::interval::{Interval, share};
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Run, Tally as _};
use crate::games::error::RunError;
use crate::games::exact::Exact;
use crate::games::hikers::skew;
use crate::games::hikers::tally::Measure;
use crate::games::race::balance::Balance;
use crate::games::setup::{GameKind, Setup};
use crate::games::simulation::Counts;
use crate::games::{hikers, race};

/// What a batch estimates. The first three are means, and the win and black rates are those of seat 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Turns,
    Steps,
    Rebounds,
    WinRate,
    BlackRate,
    DecidedRate,
}

impl Quantity {
    /// This is the order of the columns.
    pub const ALL: [Self; 6] =
        [Self::Turns, Self::Steps, Self::Rebounds, Self::WinRate, Self::BlackRate, Self::DecidedRate];
    const MEANS: [Self; 3] = [Self::Turns, Self::Steps, Self::Rebounds];

    pub fn name(self) -> &'static str {
        ["turns", "steps", "rebounds", "win_rate", "black_rate", "decided_rate"][self as usize]
    }

    pub fn is_mean(self) -> bool {
        Self::MEANS.contains(&self)
    }
}

impl From<Measure> for Quantity {
    fn from(measure: Measure) -> Self {
        Self::MEANS[measure as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Estimate {
    pub value: f64,
    pub interval: Option<Interval>,
}

impl Estimate {
    fn of_share(hits: u64, games: u64) -> Option<Self> {
        Some(Self { value: share(hits, games)?, interval: Interval::wilson(hits, games) })
    }
}

/// A scenario's number, and what came of it.
pub struct Row {
    pub number: usize,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// A dry run found that it can be played.
    Planned,
    Played(Box<Figures>),
    Impossible,
    /// None of its first `games` finished.
    Endless {
        games: u64,
    },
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
}

impl Row {
    pub fn figures(&self) -> Option<&Figures> {
        if let Outcome::Played(figures) = &self.outcome { Some(figures) } else { None }
    }

    pub fn balance(&self) -> Option<&Balance> {
        self.figures()?.balance.as_deref()
    }

    pub fn games(&self) -> u64 {
        self.figures().map_or(0, |figures| figures.games)
    }

    pub fn unfinished(&self) -> u64 {
        self.figures().and_then(|figures| figures.unfinished).unwrap_or(0)
    }

    /// Gives `None` where no game finished, since nobody's wins are then a result.
    pub fn estimate(&self, quantity: Quantity) -> Option<Estimate> {
        self.figures()?.estimate(quantity).filter(|_| self.unfinished() < self.games())
    }

    pub fn exact(&self, quantity: Quantity) -> Option<f64> {
        self.figures()?.exact(quantity).filter(|value| value.is_finite())
    }

    /// The quantity that sums the scenario up, if it has a result.
    pub fn headline(&self) -> Option<Quantity> {
        let headline = self.figures()?.headline();
        self.estimate(headline).map(|_| headline)
    }

    /// Whether this is a mean that leaves out unfinished games, so that the true one may be far higher.
    pub fn is_capped(&self, quantity: Quantity) -> bool {
        quantity.is_mean() && self.unfinished() > 0 && self.estimate(quantity).is_some()
    }
}

#[derive(Default)]
pub struct Figures {
    pub games: u64,
    measure: Measure,
    /// It is `None` in a race, which always ends.
    pub unfinished: Option<u64>,
    pub hit_the_ceiling: bool,
    pub has_walled_seat: bool,
    /// How many games the intervals of the means need, if the sample's skew says that these are too few.
    pub games_needed: Option<u64>,
    /// Whether the board may have traps, which the sample could have missed.
    pub is_in_doubt: bool,
    /// These two are indexed by [`Quantity`].
    estimates: [Option<Estimate>; 6],
    exact: [Option<f64>; 6],
    /// Whether exact values are wanted and the solver has not yet got to them.
    pub awaits_exact: bool,
    /// Why the solver gave no exact values.
    pub unsolved: Option<Box<RunError>>,
    /// The standard deviation of the batch's measure.
    pub measure_sd: Option<f64>,
    pub turns_sd: Option<f64>,
    /// These are the percentiles 50, 90 and 99.
    pub turns_percentiles: [Option<u32>; 3],
    /// The wins of each seat. A walk has no seats.
    pub wins: Vec<u64>,
    pub details: Option<Details>,
    /// It is set if it was asked for, in a race that has one.
    pub balance: Option<Box<Balance>>,
    /// Whether the solve of `expert` stopped short of its target.
    pub expert_falls_short: bool,
}

impl Figures {
    pub(super) fn of(run: &Run<Counts>, game: GameKind, measure: Measure) -> Self {
        let hit_the_ceiling = run.ending == Ending::Ceiling;
        let mut figures = Self { games: run.games, measure, hit_the_ceiling, ..Self::default() };
        match &run.tally {
            Counts::Hikers(setup, tally) => {
                figures.add_means(setup, tally);
                if game != GameKind::Walk {
                    figures.add_seats(setup, tally);
                }
            }
            Counts::Race(setup, tally) => {
                figures.add_race(tally);
                figures.expert_falls_short = setup.solved_expert().is_some_and(|expert| expert.falls_short());
            }
        }
        figures
    }

    fn add_means(&mut self, setup: &hikers::setup::Setup, tally: &hikers::tally::Tally) {
        for (quantity, (_, counts)) in Quantity::MEANS.into_iter().zip(tally.measures()) {
            self.estimates[quantity as usize] =
                counts.mean().map(|value| Estimate { value, interval: counts.interval() });
        }
        self.unfinished = Some(tally.unfinished);
        self.measure_sd = tally.of(self.measure).sd();
        self.is_in_doubt = skew::is_in_doubt(setup, tally);
        self.games_needed = if self.is_in_doubt { skew::needed_by_sample(tally) } else { None };
        self.turns_sd = tally.turns.sd();
        self.turns_percentiles = [50, 90, 99].map(|percent| tally.turns.percentile(percent));
    }

    fn add_seats(&mut self, setup: &hikers::setup::Setup, tally: &hikers::tally::Tally) {
        self.wins = tally.wins[..setup.players()].to_vec();
        self.add_rate(Quantity::WinRate, tally.wins[0]);
        self.add_rate(Quantity::DecidedRate, tally.finished());
        self.has_walled_seat =
            (0..setup.players()).any(|seat| tally.wins[seat] == 0 && setup.walled_start(seat).is_some());
    }

    fn add_race(&mut self, tally: &race::tally::Tally) {
        self.wins = tally.seats.iter().map(|seat| seat.won()).collect();
        self.add_rate(Quantity::WinRate, tally.seats[0].won());
        self.add_rate(Quantity::BlackRate, tally.seats[0].black());
        self.add_rate(Quantity::DecidedRate, self.wins.iter().sum());
    }

    fn add_rate(&mut self, quantity: Quantity, hits: u64) {
        self.estimates[quantity as usize] = Estimate::of_share(hits, self.games);
    }

    /// Adds the exact value of each quantity that the game has, and the column `exact` of its tables.
    pub(super) fn add_exact(
        &mut self,
        setup: &Setup,
        exact: &Exact,
        watch: &dyn Watch,
    ) -> Result<(), RunError> {
        if let Some(details) = &mut self.details {
            details.add_exact(setup, exact, watch)?;
        }
        let mut set = |quantity: Quantity, value| self.exact[quantity as usize] = Some(value);
        match exact {
            Exact::Hikers(exact) => {
                for (quantity, mean) in Quantity::MEANS.into_iter().zip(exact.means.into_iter().flatten()) {
                    set(quantity, mean);
                }
                // Only a game of one player is solved, and that player wins if it ends.
                if !self.wins.is_empty() {
                    set(Quantity::WinRate, exact.ends);
                    set(Quantity::DecidedRate, exact.ends);
                }
            }
            Exact::Race(exact) => {
                set(Quantity::WinRate, exact.win_rate());
                set(Quantity::BlackRate, exact.black_rate());
                set(Quantity::DecidedRate, exact.decided_rate());
            }
        }
        Ok(())
    }

    pub fn estimate(&self, quantity: Quantity) -> Option<Estimate> {
        self.estimates[quantity as usize]
    }

    pub fn exact(&self, quantity: Quantity) -> Option<f64> {
        self.exact[quantity as usize]
    }

    /// The mean of the batch's measure sums up a game of hikers, and seat 1's win rate a race.
    pub fn headline(&self) -> Quantity {
        if self.unfinished.is_some() { self.measure.into() } else { Quantity::WinRate }
    }
}
