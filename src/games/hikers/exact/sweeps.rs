//! Expected totals in a chain too large to eliminate.
//!
//! A pawn that is home stays there, so positions are solved by the number of pawns left, fewest first.
//! Gauss-Seidel sweeps do the work, and GMRES combines them, since sweeps alone would need millions of
//! passes to get out of a trap. Each round solves for the error that the last one left.

use std::ops::Range;

use super::chain::Chain;
use crate::base::stats::krylov::fixed_point;
use crate::base::stats::vector::{add_scaled, norm};
use crate::base::watch::{Meter, Stage, Watch};
use crate::games::error::RunError;

/// The sweeps for each vector that GMRES keeps.
const SWEEPS: usize = 6;
/// Totals that balance to this much in every turn are off by this much times the turns to go, at most.
const BALANCED: f64 = 1e-10;
/// Totals of millions cannot balance so well. They are settled once a round that gains seven digits
/// changes them by less than this fraction.
const SETTLED: f64 = 1e-5;
const SEVEN_DIGITS: f64 = 1e-7;
/// Two or three rounds are usual.
const ROUNDS: usize = 60;

/// Solves `total[s] = reward[s] + the mean of total[to]` over the live positions.
pub fn totals<const N: usize>(
    chain: &Chain,
    rewards: &[[f64; N]],
    watch: &dyn Watch,
) -> Result<Vec<[f64; N]>, RunError> {
    let mut totals = vec![[0.0; N]; chain.count()];
    for positions in chain.positions.levels() {
        let meter = Meter::new(watch, Stage::Solving, 100);
        Level::new(chain, positions).solve(rewards, &mut totals, &meter)?;
    }
    Ok(totals)
}

/// The positions with one number of pawns left.
struct Level<'a> {
    chain: &'a Chain,
    positions: Range<usize>,
    /// The mean number of turns that it takes to leave each position.
    waits: Vec<f64>,
}

impl<'a> Level<'a> {
    fn new(chain: &'a Chain, positions: Range<usize>) -> Self {
        let wait = |position: usize| match chain.mean(position, |way| [f64::from(way.to() != position)]) {
            [0.0] => 0.0,
            [leaving] => 1.0 / leaving,
        };
        Self { chain, waits: Chain::each(positions.clone(), wait), positions }
    }

    fn solve<const N: usize>(
        &self,
        rewards: &[[f64; N]],
        totals: &mut [[f64; N]],
        meter: &Meter,
    ) -> Result<(), RunError> {
        let first = self.positions.start;
        let end = self.positions.end;
        for _ in 0..ROUNDS {
            // This works on differences, so that a total of millions does not drown a reward of one.
            let owed = |position: usize| {
                let own = totals[position].map(|total| -total);
                add(rewards[position], self.chain.mean(position, |way| add(totals[way.to()], own)))
            };
            let owed = Chain::each(self.positions.clone(), owed);
            let worst = owed.as_flattened().iter().fold(0.0, |worst, owed| owed.abs().max(worst));
            if worst <= BALANCED {
                return Ok(());
            }
            let mut swept = vec![[0.0; N]; end];
            self.sweep(meter, &mut swept, |position| owed[position - first])?;
            drop(owed);

            let tolerance = (0.02 * BALANCED / worst).max(SEVEN_DIGITS);
            let (correction, gap) = fixed_point(swept.into_flattened(), tolerance, |values, gap| {
                meter.reach((100.0 * libm::log(worst * gap) / libm::log(BALANCED)).min(99.0) as u64);
                self.sweep(meter, values.as_chunks_mut::<N>().0, |_| [0.0; N])
            })?;
            add_scaled(totals.as_flattened_mut(), 1.0, &correction);
            if gap <= tolerance
                && norm(&correction) * gap <= SETTLED * SEVEN_DIGITS * norm(totals.as_flattened())
            {
                return Ok(());
            }
        }
        Err(RunError::Unsettled)
    }

    fn sweep<const N: usize>(
        &self,
        meter: &Meter,
        values: &mut [[f64; N]],
        reward: impl Fn(usize) -> [f64; N],
    ) -> Result<(), RunError> {
        for _ in 0..SWEEPS {
            meter.check()?;
            for (position, wait) in self.positions.clone().zip(&self.waits) {
                // The wait stands for the turns that lead back here.
                values[position] = [0.0; N];
                let onward = self.chain.mean_of(position, values);
                values[position] = add(reward(position), onward).map(|value| value * wait);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn add<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    std::array::from_fn(|lane| a[lane] + b[lane])
}
