//! Games that a class played on paper, set against each strategy's exact chances. No game is simulated.

use crate::base::cell::{Cell, row};
use crate::base::stats::histogram::Histogram;
use crate::base::stats::interval::Interval;
use crate::base::watch::Watch;
use crate::games::error::RunError;
use crate::games::footprint;
use crate::games::hikers::exact::{self, IMPOSSIBLE, Solution};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::tally::Measure;
use crate::games::table::{Table, TableName};

pub const MOST_GAMES: u64 = 10_000;
/// The games tell two strategies apart once they are this many times likelier under one of them.
pub const CLEAR_RATIO: f64 = 20.0;
/// A curve goes this many standard deviations past its mean.
const CURVE_REACH: f64 = 3.5;
/// The curves go on to the longest game, unless it would stretch them more than this many times.
const MOST_STRETCH: u32 = 3;

pub struct ObservedStudy {
    setup: Setup,
    turns: Histogram,
}

/// How some games played on paper compare with one strategy.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// The strategy's exact mean turns μ, over the games that end.
    pub exact: f64,
    /// μ ± 2σ/√n, and not below 0. The mean of so many games falls there about 95 times in 100.
    pub band: Interval,
    /// The likelihood of the games, as a share of the sum for all the strategies that have a fit. It only
    /// ranks them, and is `None` if none of them can give these games.
    pub chance: Option<f64>,
}

/// Why a strategy has no fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoFit {
    Refused,
    PastTheSolver,
    Endless,
}

/// What was found of one strategy.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub strategy: Strategy,
    pub fit: Result<Fit, NoFit>,
    /// The chance that one of its games never ends.
    pub never: f64,
    /// The observed turns that none of its games can take.
    pub impossible: Vec<u32>,
}

/// The chance that a game which ends takes 0, 1, 2, … turns with a strategy.
#[derive(Clone, Debug)]
pub struct Curve {
    pub strategy: Strategy,
    pub chances: Vec<f64>,
}

#[derive(Clone, Debug)]
pub struct Resemblance {
    pub setup: Setup,
    pub turns: Histogram,
    /// There is one for each strategy, in their usual order.
    pub candidates: Vec<Candidate>,
    /// The curves are of the set-up's strategy and of the closest one, as far as these have a fit.
    pub curves: Vec<Curve>,
    /// The curves go up to this many turns.
    pub last_drawn: u32,
}

/// A strategy that ends some games, before the likelihoods are shared out.
struct Solved {
    solution: Solution,
    mean: f64,
    sd: f64,
    log_likelihood: f64,
    impossible: Vec<u32>,
}

impl ObservedStudy {
    /// Refuses games that the set-up cannot have, and a set-up that is beyond the solver.
    pub fn new(setup: Setup, turns: Histogram) -> Result<Self, RunError> {
        if !setup.is_one_hiker() {
            return Err(RunError::ObservedPawns);
        }
        let games = turns.total();
        if !(1..=MOST_GAMES).contains(&games) {
            return Err(RunError::ObservedGames { games });
        }
        let max_turns = setup.max_turns;
        if let Some((turns, _)) = turns.seen().find(|(turns, _)| !(1..=max_turns).contains(turns)) {
            return Err(RunError::ObservedTurns { turns, max_turns });
        }
        exact::check(&setup)?;
        Ok(Self { setup, turns })
    }

    /// Roughly how much CPU time [`ObservedStudy::solve`] takes.
    pub fn seconds_to_solve(&self) -> f64 {
        let setups = Strategy::ALL.into_iter().filter_map(|strategy| self.setup_with(strategy).ok());
        setups.map(|setup| footprint::seconds_to_solve(&setup.into(), 1)).sum()
    }

    pub fn solve(&self, watch: &dyn Watch) -> Result<Resemblance, RunError> {
        let mut solved = Vec::new();
        for strategy in Strategy::ALL {
            solved.push(match self.setup_with(strategy) {
                Ok(setup) => self.solve_one(&setup, watch)?.ok_or(NoFit::Endless),
                Err(why) => Err(why),
            });
        }
        let mut resemblance = Resemblance {
            setup: self.setup.clone(),
            turns: self.turns.clone(),
            candidates: self.candidates(&solved),
            curves: Vec::new(),
            last_drawn: 0,
        };

        let mut drawn = vec![self.setup.strategies[0]];
        drawn.extend(resemblance.closest().filter(|closest| *closest != drawn[0]));
        let drawn: Vec<(Strategy, &Solved)> = drawn
            .into_iter()
            .filter_map(|strategy| Some((strategy, solved[strategy as usize].as_ref().ok()?)))
            .collect();
        resemblance.last_drawn = self.last_drawn(drawn.iter().map(|&(_, solved)| solved));
        for (strategy, Solved { solution, .. }) in drawn {
            let chances = solution.distribution(Measure::Turns, resemblance.last_drawn, watch)?;
            let chances = chances.into_iter().map(|chance| chance / solution.ends).collect();
            resemblance.curves.push(Curve { strategy, chances });
        }
        Ok(resemblance)
    }

    fn setup_with(&self, strategy: Strategy) -> Result<Setup, NoFit> {
        let setup = self.setup.to_builder().strategies([strategy]).build().map_err(|_| NoFit::Refused)?;
        exact::check(&setup).map_err(|_| NoFit::PastTheSolver)?;
        Ok(setup)
    }

    /// Gives `None` if no game ends.
    fn solve_one(&self, setup: &Setup, watch: &dyn Watch) -> Result<Option<Solved>, RunError> {
        let solution = exact::solve(setup, watch)?;
        let Some(([mean, ..], sd)) = solution.means.zip(solution.sd()) else { return Ok(None) };
        let seen: Vec<u32> = self.turns.seen().map(|(turns, _)| turns).collect();
        let logarithms = solution.log_chances(&seen, watch)?;
        let log_ends = libm::log(solution.ends);
        let mut log_likelihood = 0.0;
        let mut impossible = Vec::new();
        for ((turns, games), logarithm) in self.turns.seen().zip(logarithms) {
            log_likelihood += games as f64 * (logarithm - log_ends);
            if logarithm == IMPOSSIBLE {
                impossible.push(turns);
            }
        }
        Ok(Some(Solved { solution, mean, sd, log_likelihood, impossible }))
    }

    fn candidates(&self, solved: &[Result<Solved, NoFit>]) -> Vec<Candidate> {
        let highest = solved.iter().flatten().map(|it| it.log_likelihood).fold(IMPOSSIBLE, f64::max);
        let weight = |solved: &Solved| libm::exp(solved.log_likelihood - highest);
        let sum: f64 = solved.iter().flatten().map(weight).sum();
        let fit = |solved: &Solved| {
            let margin = 2.0 * solved.sd / (self.turns.total() as f64).sqrt();
            Fit {
                exact: solved.mean,
                band: Interval { low: (solved.mean - margin).max(0.0), high: solved.mean + margin },
                chance: (highest > IMPOSSIBLE).then(|| weight(solved) / sum),
            }
        };
        let candidate = |(strategy, solved): (Strategy, &Result<Solved, NoFit>)| Candidate {
            strategy,
            fit: solved.as_ref().map(fit).map_err(|&why| why),
            never: solved.as_ref().map_or(0.0, |solved| solved.solution.never),
            impossible: solved.as_ref().map_or(Vec::new(), |solved| solved.impossible.clone()),
        };
        Strategy::ALL.into_iter().zip(solved).map(candidate).collect()
    }

    fn last_drawn<'a>(&self, drawn: impl Iterator<Item = &'a Solved>) -> u32 {
        let ends = drawn.map(|solved| (solved.mean + CURVE_REACH * solved.sd).ceil() as u32);
        let median = self.turns.percentile(50).unwrap_or(1);
        let needed = ends.fold(median, u32::max).min(self.setup.max_turns);
        let seen = self.turns.seen().map(|(turns, _)| turns);
        seen.filter(|&turns| turns <= MOST_STRETCH * needed).fold(needed, u32::max)
    }
}

impl Fit {
    pub(crate) fn holds(&self, mean: f64) -> bool {
        (self.band.low..=self.band.high).contains(&mean)
    }
}

impl Resemblance {
    pub fn games(&self) -> u64 {
        self.turns.total()
    }

    pub fn mean(&self) -> f64 {
        self.turns.mean().expect("a study has at least one game")
    }

    pub fn candidate(&self, strategy: Strategy) -> &Candidate {
        &self.candidates[strategy as usize]
    }

    /// The candidate of the set-up's own strategy.
    pub fn chosen(&self) -> &Candidate {
        self.candidate(self.setup.strategies[0])
    }

    pub fn fits(&self) -> impl Iterator<Item = (Strategy, Fit)> + '_ {
        self.candidates.iter().filter_map(|candidate| Some((candidate.strategy, candidate.fit.ok()?)))
    }

    pub fn is_outside_every_band(&self) -> bool {
        self.fits().all(|(_, fit)| !fit.holds(self.mean()))
    }

    /// The strategies that can give the games, each with its chance, the likeliest first.
    pub fn ranking(&self) -> Vec<(Strategy, f64)> {
        let possible = self.fits().filter(|&(strategy, _)| self.candidate(strategy).impossible.is_empty());
        let mut ranking: Vec<_> =
            possible.filter_map(|(strategy, fit)| Some((strategy, fit.chance?))).collect();
        ranking.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranking
    }

    /// The likeliest strategy, unless none fits.
    pub fn closest(&self) -> Option<Strategy> {
        let &(strategy, _) = self.ranking().first()?;
        (!self.is_outside_every_band()).then_some(strategy)
    }

    pub fn table(&self) -> Table {
        let columns = "strategy,games,mean,exact,band_low,band_high,chance";
        let cells = |candidate: &Candidate| {
            let mut cells = row![candidate.strategy.name()];
            if let Ok(Fit { exact, band, chance }) = candidate.fit {
                cells.extend(row![self.games(), self.mean(), exact, band.low, band.high, chance]);
            }
            cells.resize(columns.split(',').count(), Cell::Empty);
            cells
        };
        Table::new(TableName::Observed, columns, self.candidates.iter().map(cells).collect())
    }
}
