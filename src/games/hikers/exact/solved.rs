//! One player's game on one board, solved from every position.

use super::chain::{Chain, Way};
use super::distribution::{self, Head, Pace};
use super::positions::HOME;
use super::{Cut, Measure, Reach, Turns, sweeps};
use crate::base::stats::chain::Eliminated;
use crate::base::stats::skew::Moments;
use crate::base::watch::{Meter, Stage, Watch};
use crate::games::error::RunError;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;

/// Fewer than 1 in 1e14 games last this many times the longest mean from any position.
const OUT_OF_SIGHT: f64 = 90.0;
/// A distribution is whole once less than this chance is left to end.
const NOTHING_LEFT: f64 = 1e-13;

pub struct Solved {
    pub ends: f64,
    pub never: f64,
    pub dead_end: Option<Vec<Point>>,
    pub chain: Chain,
    /// A lone hiker's chain is small enough to be solved outright.
    pub eliminated: Option<Eliminated>,
    /// What lies ahead of each position.
    to_go: Vec<ToGo>,
    head: Option<Head>,
}

#[derive(Clone, Copy)]
struct ToGo {
    /// The chance of ending.
    ends: f64,
    /// The mean turns, steps and rebounds to go, times that chance.
    totals: [f64; 3],
}

pub struct Solver<'a> {
    pub chain: &'a Chain,
    pub eliminated: Option<&'a Eliminated>,
    pub watch: &'a dyn Watch,
}

impl Solver<'_> {
    /// From each live position, the expected sum of `reward` over the turns to come.
    pub fn totals<const N: usize>(
        &self,
        reward: impl Fn(Way) -> [f64; N] + Sync,
    ) -> Result<Vec<[f64; N]>, RunError> {
        let rewards = Chain::each(0..self.chain.count(), |at| self.chain.mean(at, &reward));
        match self.eliminated {
            Some(eliminated) => Ok(eliminated.totals(&rewards)),
            None => sweeps::totals(self.chain, &rewards, self.watch),
        }
    }

    fn fates(&self) -> Result<Vec<Fate>, RunError> {
        let chain = self.chain;
        let solved =
            self.totals(|way| if chain.is_live[way.to()] { [0.0; 2] } else { certain(chain, way.to()) })?;
        let fate = |(position, solved): (usize, Fate)| {
            let [ends, never] = solved.map(|chance| chance.max(0.0));
            if chain.is_live[position] {
                [ends / (ends + never), never / (ends + never)]
            } else {
                certain(chain, position)
            }
        };
        Ok(solved.into_iter().enumerate().map(fate).collect())
    }
}

/// A position's chance of ending, and that of never ending.
type Fate = [f64; 2];

/// The fate of home, of a dead end, and of any other position from which no dead end can be reached.
fn certain(chain: &Chain, position: usize) -> Fate {
    if chain.is_dead_end(position) { [0.0, 1.0] } else { [1.0, 0.0] }
}

impl Solved {
    /// `drawn` are the obstacles that stand on top of the named ones.
    pub fn new(setup: &Setup, drawn: &[Point], watch: &dyn Watch) -> Result<Self, RunError> {
        let chain = Chain::new(setup, drawn, watch)?;
        let dead_end = chain.dead_end();
        let eliminated = setup.is_one_hiker().then(|| chain.eliminated(|_| true));
        let solver = Solver { chain: &chain, eliminated: eliminated.as_ref(), watch };

        // A lone hiker is solved from every point, and other games only from where they can get to.
        let fates = (dead_end.is_some() || setup.is_one_hiker()).then(|| solver.fates()).transpose()?;
        let fate =
            |position: usize| fates.as_ref().map_or_else(|| certain(&chain, position), |it| it[position]);
        // A turn counts toward the games that end only as far as the game can still end after it.
        let reward = |way: Way| way.counts().map(|count| f64::from(count) * fate(way.to())[0]);
        let (totals, head) = Head::beside(&chain, || solver.totals(reward));
        let to_go =
            totals?.into_iter().enumerate().map(|(at, totals)| ToGo { ends: fate(at)[0], totals }).collect();
        let [ends, never] = fate(chain.start);
        Ok(Self {
            ends,
            never: if dead_end.is_some() { never.max(f64::MIN_POSITIVE) } else { 0.0 },
            dead_end,
            to_go,
            head,
            chain,
            eliminated,
        })
    }

    /// The mean turns, steps and rebounds of the games that end, times the chance of ending.
    pub fn totals(&self) -> [f64; 3] {
        self.to_go[self.chain.start].totals
    }

    pub fn turns_to_go(&self, position: usize) -> Option<f64> {
        let ToGo { ends, totals: [turns, ..] } = self.to_go[position];
        (position == HOME || ends > 0.0).then(|| turns / ends)
    }

    /// The same as [`Solved::totals`], for the squares of the turns, steps and rebounds.
    pub fn square_totals(&self, watch: &dyn Watch) -> Result<[f64; 3], RunError> {
        Ok(self.squares_to_go(watch)?[self.chain.start])
    }

    /// A turn that counts c adds (x + c)² − x² to the square of the x that come after it.
    fn squares_to_go(&self, watch: &dyn Watch) -> Result<Vec<[f64; 3]>, RunError> {
        self.solver(watch).totals(|way| {
            let ToGo { ends, totals: after } = self.to_go[way.to()];
            let counts = way.counts().map(f64::from);
            [0, 1, 2].map(|measure| counts[measure] * (counts[measure] * ends + 2.0 * after[measure]))
        })
    }

    fn solver<'a>(&'a self, watch: &'a dyn Watch) -> Solver<'a> {
        Solver { chain: &self.chain, eliminated: self.eliminated.as_ref(), watch }
    }

    /// The moments of each measure, summed over the games that end.
    pub fn moments(&self, watch: &dyn Watch) -> Result<[Moments; 3], RunError> {
        let solver = self.solver(watch);
        let squares = self.squares_to_go(watch)?;
        // A turn that counts c adds (x + c)³ − x³ to the cube of the x that come after it.
        let cubes = solver.totals(|way| {
            [0, 1, 2].map(|measure| {
                let ToGo { ends, totals: after } = self.to_go[way.to()];
                let c = f64::from(way.counts()[measure]);
                let x = after[measure];
                c * (c * (c * ends + 3.0 * x) + 3.0 * squares[way.to()][measure])
            })
        })?;
        let start = self.chain.start;
        Ok([0, 1, 2].map(|measure| [self.totals(), squares[start], cubes[start]].map(|sums| sums[measure])))
    }

    /// Whether enough games may end after this many turns to matter.
    pub fn may_outlast(&self, cap: u32) -> bool {
        f64::from(cap) < self.out_of_sight()
    }

    fn out_of_sight(&self) -> f64 {
        let means = self.chain.reached.iter().filter_map(|&position| self.turns_to_go(position as usize));
        OUT_OF_SIGHT * means.fold(0.0, f64::max)
    }

    pub fn distribution(
        &self,
        measure: Measure,
        highest: u32,
        watch: &dyn Watch,
    ) -> Result<Vec<f64>, RunError> {
        let meter = Meter::new(watch, Stage::Distribution, highest.into());
        self.chances(measure, Pace::of(&self.chain), |_| highest, &meter)
    }

    fn chances(
        &self,
        measure: Measure,
        pace: Pace,
        last: impl FnMut(&[f64]) -> u32,
        meter: &Meter,
    ) -> Result<Vec<f64>, RunError> {
        distribution::chances(&self.chain, measure, self.head.as_ref(), pace, last, meter)
    }

    /// Gives the distribution, but stops short of `highest` once that is whole.
    pub fn whole_distribution(
        &self,
        measure: Measure,
        highest: u32,
        watch: &dyn Watch,
    ) -> Result<Vec<f64>, RunError> {
        let highest = highest.min((self.out_of_sight() * measure.most_in_a_turn() as f64) as u32);
        let mut summed = 0;
        let mut so_far = 0.0;
        let last = |chances: &[f64]| {
            so_far += chances[summed..].iter().sum::<f64>();
            summed = chances.len();
            if self.ends - so_far < NOTHING_LEFT * self.ends { 0 } else { highest }
        };
        let meter = Meter::new(watch, Stage::Distribution, highest.into());
        self.chances(measure, Pace::of(&self.chain), last, &meter)
    }

    /// `mean` is that of the turns, so some games must end.
    pub fn turns(
        &self,
        reach: Reach,
        mean: f64,
        highest: u32,
        cap: u32,
        watch: &dyn Watch,
    ) -> Result<Turns, RunError> {
        let may_cut = self.may_outlast(cap);
        let last = |chances: &[f64]| if !may_cut && reach.is_met(chances, self.ends) { highest } else { cap };
        let pace = Pace::of(&self.chain);
        let pace = if reach == Reach::End && !may_cut { pace.patient() } else { pace };
        let expected = if may_cut { cap } else { highest.max((2.0 * mean) as u32) };
        let meter = Meter::new(watch, Stage::Distribution, expected.into());
        let chances = self.chances(Measure::Turns, pace, last, &meter)?;
        let cut = if may_cut { Cut::new(&chances, self.ends, mean) } else { None };
        Ok(Turns { chances, ends: self.ends, cut })
    }
}
