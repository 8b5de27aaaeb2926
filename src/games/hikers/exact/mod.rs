//! One player's game of hikers, solved as an absorbing Markov chain.

mod chain;
mod distribution;
mod positions;
mod sweeps;
mod turns;

#[cfg(test)]
mod tests;

pub use self::turns::{Cut, Reach, Turns};

use self::chain::{Chain, Way};
use self::distribution::Pace;
use self::positions::{HOME, Positions};
use crate::base::stats::chain::Eliminated;
use crate::base::watch::{Meter, Stage, Watch};
use crate::games::error::RunError;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;

/// Four pawns on the default board fit, or three that play `random`, whose turns have more ways to go.
const MOST_POSITIONS: u64 = 2_000_000;
const MOST_RANDOM_POSITIONS: u64 = 100_000;
/// Fewer than 1 in 1e14 games last this many times the longest mean from any position.
const OUT_OF_SIGHT: f64 = 90.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Turns,
    Steps,
    Rebounds,
}

impl Measure {
    /// In the order of the tables.
    pub const ALL: [Self; 3] = [Self::Turns, Self::Steps, Self::Rebounds];
}

/// No value here knows the turn cap.
pub struct Solution {
    /// The mean turns, steps and rebounds of the games that end, if any can.
    pub means: Option<[f64; 3]>,
    /// The chance that a game ends, and that it never does. Each keeps its digits where it is tiny.
    pub ends: f64,
    pub never: f64,
    /// Where the pawns stand in a position that a game can reach and that has no way home.
    pub dead_end: Option<Vec<Point>>,
    chain: Chain,
    /// A lone hiker's chain is small enough to be solved outright.
    eliminated: Option<Eliminated>,
    /// From each position, the chance of ending, and the turns to go times that chance.
    to_go: Vec<[f64; 2]>,
}

/// Refuses a set-up that is beyond the limits, without solving it.
pub fn check(setup: &Setup) -> Result<(), RunError> {
    let (players, drawn, pawns) = (setup.players(), setup.drawn, setup.pawns());
    if players > 1 {
        return Err(RunError::SeveralPlayers { players });
    }
    if drawn > 0 {
        return Err(RunError::DrawnObstacles { drawn });
    }
    let strategy = setup.strategies[0];
    let most = if strategy == Strategy::Random { MOST_RANDOM_POSITIONS } else { MOST_POSITIONS };
    let count = |pawns| Positions::count_for(setup.board(0), pawns);
    if count(pawns) <= most as f64 {
        return Ok(());
    }
    let fitting = (1..pawns).rfind(|&pawns| count(pawns) <= most as f64).unwrap_or(1);
    Err(RunError::TooManyPositions {
        pawns,
        positions: count(pawns),
        most,
        strategy: strategy.name(),
        fitting,
    })
}

pub fn solve(setup: &Setup, watch: &dyn Watch) -> Result<Solution, RunError> {
    check(setup)?;
    let chain = Chain::new(setup, watch)?;
    let (dead_end, start) = (chain.dead_end(), chain.start);
    let eliminated = setup.is_lone().then(|| chain.eliminated(|_| true));
    let solver = Solver { chain: &chain, eliminated: eliminated.as_ref(), watch };

    // From each position, the chance of ending and that of never ending.
    let certain = |position| if chain.is_dead_end(position) { [0.0, 1.0] } else { [1.0, 0.0] };
    let mut fates: Vec<[f64; 2]> = (0..chain.count()).map(certain).collect();
    // A lone hiker is solved from every point, and other games only from where they can get to.
    if dead_end.is_some() || setup.is_lone() {
        let solved = solver.totals(|way| if chain.is_live[way.to()] { [0.0; 2] } else { fates[way.to()] })?;
        for (position, fate) in fates.iter_mut().enumerate().filter(|&(at, _)| chain.is_live[at]) {
            let [ends, never] = solved[position].map(|chance| chance.max(0.0));
            *fate = [ends / (ends + never), never / (ends + never)];
        }
    }
    // A turn counts toward the games that end only as far as the game can still end after it.
    let totals = solver.totals(|way| way.counts().map(|count| f64::from(count) * fates[way.to()][0]))?;
    let [ends, never] = fates[start];
    Ok(Solution {
        means: (ends > 0.0).then(|| totals[start].map(|total| total / ends)),
        ends,
        never: if dead_end.is_some() { never.max(f64::MIN_POSITIVE) } else { 0.0 },
        dead_end,
        to_go: fates.iter().zip(totals).map(|(fate, totals)| [fate[0], totals[0]]).collect(),
        chain,
        eliminated,
    })
}

struct Solver<'a> {
    chain: &'a Chain,
    eliminated: Option<&'a Eliminated>,
    watch: &'a dyn Watch,
}

impl Solver<'_> {
    /// From each live position, the expected sum of `reward` over the turns to come.
    fn totals<const N: usize>(&self, reward: impl Fn(Way) -> [f64; N]) -> Result<Vec<[f64; N]>, RunError> {
        let rewards: Vec<_> = (0..self.chain.count()).map(|at| self.chain.mean(at, &reward)).collect();
        match self.eliminated {
            Some(eliminated) => Ok(eliminated.totals(&rewards)),
            None => sweeps::totals(self.chain, &rewards, self.watch),
        }
    }
}

impl Solution {
    /// How many positions a game can reach before it ends.
    pub fn reached(&self) -> usize {
        self.chain.reached.len()
    }

    /// A lone hiker's mean turns from a point that it can stand on, over the games that end, if any can.
    pub fn turns_from(&self, point: Point) -> Option<f64> {
        self.turns_to_go(self.chain.positions.number(&[point]))
    }

    /// The standard deviation of a lone hiker's turns, over the games that end.
    pub fn sd(&self) -> Option<f64> {
        let (eliminated, mean) = (self.eliminated.as_ref()?, self.means?[0]);
        // One turn more adds 2t + 1 to the square of the t turns after it.
        let added = |way: Way| [self.to_go[way.to()][0] + 2.0 * self.to_go[way.to()][1]];
        let rewards: Vec<_> = (0..self.chain.count()).map(|at| self.chain.mean(at, added)).collect();
        let [squares] = eliminated.totals(&rewards)[self.chain.start];
        Some((squares / self.ends - mean * mean).max(0.0).sqrt())
    }

    /// Whether [`Solution::distribution`] covers this measure: several pawns have that of turns alone.
    pub fn has_distribution(&self, measure: Measure) -> bool {
        measure == Measure::Turns || self.eliminated.is_some()
    }

    /// The chance, among all games, of ending with exactly 0, 1, … `highest` of the measure.
    pub fn distribution(
        &self,
        measure: Measure,
        highest: u32,
        watch: &dyn Watch,
    ) -> Result<Vec<f64>, RunError> {
        assert!(self.has_distribution(measure));
        let meter = Meter::new(watch, Stage::Distribution, highest.into());
        distribution::chances(&self.chain, measure, Pace::of(&self.chain), |_| highest, &meter)
    }

    /// The distribution of turns up to `highest` at least, and as far toward `cap` as its percentiles
    /// and the cut need.
    pub fn turns(&self, highest: u32, cap: u32, watch: &dyn Watch) -> Result<Turns, RunError> {
        self.turns_to(Reach::Percentiles, highest, cap, watch)
    }

    pub fn turns_to(
        &self,
        reach: Reach,
        highest: u32,
        cap: u32,
        watch: &dyn Watch,
    ) -> Result<Turns, RunError> {
        let highest = highest.max(1);
        let Some([mean, ..]) = self.means else {
            return Ok(Turns { chances: vec![0.0; highest as usize + 1], ends: 0.0, cut: None });
        };
        let means = self.chain.reached.iter().filter_map(|&position| self.turns_to_go(position as usize));
        let may_cut = f64::from(cap) < OUT_OF_SIGHT * means.fold(0.0, f64::max);
        let last = |chances: &[f64]| if !may_cut && reach.is_met(chances, self.ends) { highest } else { cap };
        let pace = Pace::of(&self.chain);
        let pace = if reach == Reach::End && !may_cut { pace.patient() } else { pace };
        let expected = if may_cut { cap } else { highest.max((2.0 * mean) as u32) };
        let meter = Meter::new(watch, Stage::Distribution, expected.into());
        let chances = distribution::chances(&self.chain, Measure::Turns, pace, last, &meter)?;
        let cut = if may_cut { Cut::new(&chances, self.ends, mean) } else { None };
        Ok(Turns { chances, ends: self.ends, cut })
    }

    fn turns_to_go(&self, position: usize) -> Option<f64> {
        let [ends, turns] = self.to_go[position];
        (position == HOME || ends > 0.0).then(|| turns / ends)
    }
}
