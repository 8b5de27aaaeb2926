//! Expected totals in a chain too large to eliminate.
//!
//! Gauss-Seidel sweeps do the work, and GMRES combines them, since sweeps alone would need millions of
//! passes to get out of a trap. Each round solves for the error that the last one left.

use super::chain::Chain;
use crate::error::{Error, Fault};
use crate::halt;
use crate::lang::text;
use crate::screen::console::Progress;
use crate::stats::krylov::fixed_point;
use crate::stats::vector::{add_scaled, norm};

/// The sweeps for each vector that GMRES keeps.
const SWEEPS: usize = 6;
/// The digits that a round gains.
const DIGITS: f64 = 7.0;
const TOLERANCE: f64 = 1e-7;
/// A whole round that changes the totals by less than this fraction leaves only rounding.
const SETTLED: f64 = 1e-5;
/// Two rounds are usual.
const ROUNDS: usize = 60;

/// Solves `total[s] = reward[s] + the mean of total[to]` over the live positions.
pub fn totals<const N: usize>(
    chain: &Chain,
    rewards: &[[f64; N]],
    progress: &Progress,
) -> Result<Vec<[f64; N]>, Error> {
    progress.stage("exact: solving the chain", "calcul exact : résolution", 1000);
    let (mut totals, mut digits) = (vec![[0.0; N]; chain.count()], 0.0);
    for _ in 0..ROUNDS {
        // Differences, so that a total of millions does not drown a reward of one.
        let owed = |position: usize| {
            let own = totals[position];
            let change = chain.mean(position, |way| add(totals[way.to()], own.map(|total| -total)));
            add(rewards[position], change)
        };
        let owed: Vec<[f64; N]> = (0..chain.count()).map(owed).collect();
        let mut swept = vec![[0.0; N]; chain.count()];
        sweep(chain, &mut swept, |position| owed[position])?;
        drop(owed);

        let (correction, gap) = fixed_point(swept.into_flattened(), TOLERANCE, |values, gap| {
            progress.reach(((digits - libm::log10(gap)) / (2.0 * DIGITS) * 1000.0).min(990.0) as u64);
            sweep(chain, values.as_chunks_mut::<N>().0, |_| [0.0; N])
        })?;
        add_scaled(totals.as_flattened_mut(), 1.0, &correction);
        if gap <= TOLERANCE && norm(&correction) <= SETTLED * norm(totals.as_flattened()) {
            return Ok(totals);
        }
        digits -= libm::log10(gap.max(TOLERANCE));
    }
    Err(Error::Failed(Fault::new(
        text!(
            "these pawns can be trapped for so long that their exact means cannot be worked out",
            "ces pions peuvent rester piégés si longtemps que leurs moyennes exactes sont hors de portée"
        ),
        text!(
            "take a point out of --obstacles, or try hasard walk --exact, which solves any board",
            "retirez un point de --obstacles, ou essayez hasard walk --exact, qui résout tout plateau"
        ),
    )))
}

fn sweep<const N: usize>(
    chain: &Chain,
    values: &mut [[f64; N]],
    reward: impl Fn(usize) -> [f64; N],
) -> Result<(), Error> {
    for _ in 0..SWEEPS {
        halt::check()?;
        for position in 0..chain.count() {
            values[position] = add(reward(position), chain.mean(position, |way| values[way.to()]));
        }
    }
    Ok(())
}

#[inline(always)]
fn add<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    std::array::from_fn(|lane| a[lane] + b[lane])
}
