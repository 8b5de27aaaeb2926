//! Expected totals in an absorbing Markov chain whose states lead only to nearby ones.
//!
//! States are eliminated one by one, in the manner of Grassmann, Taksar and Heyman. Nothing is ever
//! subtracted, so a mean of millions of turns is as precise as a mean of ten.

use super::vector::{add_scaled, dot};

/// One way out of a state: to another state, or out of the chain (`None`).
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    pub to: Option<usize>,
    pub chance: f64,
}

/// Solves `total[s] = reward[s] + Σ chance × total[to]` for `N` rewards at once.
pub fn expected_totals<const N: usize>(
    transitions: &[Vec<Transition>],
    rewards: &[[f64; N]],
) -> Vec<[f64; N]> {
    Eliminated::new(transitions).totals(rewards)
}

/// A chain with its states eliminated, which gives the totals of any reward in states × reach steps.
/// The reach is the largest gap between the numbers of a state and its successor.
pub struct Eliminated {
    reach: usize,
    /// For each state, the chances toward the `reach` states before it, itself, and the `reach` after it.
    band: Vec<f64>,
    /// For each state, its chance of leading to a later one or out of the chain.
    leaving: Vec<f64>,
}

impl Eliminated {
    /// Every state must be able to leave the chain. The time is states × reach².
    pub fn new(transitions: &[Vec<Transition>]) -> Self {
        let states = transitions.len();
        let gaps = transitions
            .iter()
            .enumerate()
            .flat_map(|(from, ways)| ways.iter().filter_map(move |way| way.to.map(|to| to.abs_diff(from))));
        let reach = gaps.max().unwrap_or(0);
        let width = 2 * reach + 1;
        let mut band = vec![0.0; states * width];
        let mut exit = vec![0.0; states];
        for (from, ways) in transitions.iter().enumerate() {
            for way in ways {
                match way.to {
                    Some(to) => band[from * width + reach + to - from] += way.chance,
                    None => exit[from] += way.chance,
                }
            }
        }

        let mut leaving = vec![0.0; states];
        for state in 0..states {
            let (done, later) = band.split_at_mut((state + 1) * width);
            let onward = &mut done[state * width + reach + 1..];
            leaving[state] = exit[state] + onward.iter().sum::<f64>();
            onward.iter_mut().for_each(|chance| *chance /= leaving[state]);
            exit[state] /= leaving[state];
            for (gap, row) in (1..=reach).zip(later.chunks_exact_mut(width)) {
                let entering = row[reach - gap];
                if entering > 0.0 {
                    add_scaled(&mut row[reach - gap + 1..], entering, onward);
                    exit[state + gap] += entering * exit[state];
                }
            }
        }
        Self { reach, band, leaving }
    }

    /// Turns each state's reward into its expected total.
    pub fn accumulate(&self, values: &mut [f64]) {
        let reach = self.reach;
        let rows = self.band.chunks_exact(2 * self.reach + 1).enumerate();
        for (state, row) in rows.clone() {
            let before = reach.min(state);
            let earlier = dot(&row[reach - before..reach], &values[state - before..state]);
            values[state] = (values[state] + earlier) / self.leaving[state];
        }
        for (state, row) in rows.rev() {
            values[state] += dot(&row[reach + 1..], &values[state + 1..]);
        }
    }

    pub fn totals<const N: usize>(&self, rewards: &[[f64; N]]) -> Vec<[f64; N]> {
        let lanes: [Vec<f64>; N] = std::array::from_fn(|lane| {
            let mut values: Vec<f64> = rewards.iter().map(|reward| reward[lane]).collect();
            self.accumulate(&mut values);
            values
        });
        (0..rewards.len()).map(|state| std::array::from_fn(|lane| lanes[lane][state])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Forty heads in a row take 2^41 - 2 tosses, a mean that plain elimination gets only roughly.
    #[test]
    fn a_huge_mean_keeps_its_precision() {
        let toss = |heads: usize| {
            [(heads < 39).then_some(heads + 1), Some(0)].map(|to| Transition { to, chance: 0.5 }).to_vec()
        };
        let totals = expected_totals(&(0..40).map(toss).collect::<Vec<_>>(), &[[1.0]; 40]);
        assert!((totals[0][0] / (2f64.powi(41) - 2.0) - 1.0).abs() < 1e-14);
    }
}
