//! The logarithm of the chance of ending after so many turns.
//!
//! A distribution drops the chances that are too small to show, but a likelihood multiplies them, and must
//! tell a very long game from one that cannot be. So each layer is scaled to a highest value of 1.

use super::chain::Chain;
use super::positions::HOME;
use crate::base::watch::{Stopped, Watch};

/// The logarithm of a chance of 0.
pub const IMPOSSIBLE: f64 = f64::NEG_INFINITY;
/// Two scaled layers this close are the same, and the chances fall by a fixed ratio from there on.
const SETTLED: f64 = 1e-14;

/// Gives a logarithm for each of `turns`, which rise from 1 or more.
pub fn of_chain(chain: &Chain, turns: &[u32], watch: &dyn Watch) -> Result<Vec<f64>, Stopped> {
    let mut layer = Layer::first(chain);
    let mut logarithms = Vec::new();
    for &wanted in turns {
        while layer.turns < wanted && !layer.is_settled {
            if watch.wants_to_stop() {
                return Err(Stopped);
            }
            layer.advance();
        }
        logarithms.push(layer.logarithm_at(wanted));
    }
    Ok(logarithms)
}

/// The logarithm of the sum of two chances, from theirs.
pub fn sum(one: f64, other: f64) -> f64 {
    let higher = one.max(other);
    if higher == IMPOSSIBLE {
        return IMPOSSIBLE;
    }
    higher + libm::log1p(libm::exp(one.min(other) - higher))
}

/// The chance of getting home in exactly so many turns, from each position that a game can reach.
struct Layer<'a> {
    chain: &'a Chain,
    turns: u32,
    scaled: Vec<f64>,
    next: Vec<f64>,
    /// The logarithm of all that the chances were divided by, and of the last divisor alone.
    log_scale: f64,
    log_ratio: f64,
    is_settled: bool,
}

impl<'a> Layer<'a> {
    fn first(chain: &'a Chain) -> Self {
        let next = vec![0.0; chain.count()];
        let mut scaled = next.clone();
        scaled[HOME] = 1.0;
        Self { chain, turns: 0, scaled, next, log_scale: 0.0, log_ratio: 0.0, is_settled: false }
    }

    fn advance(&mut self) {
        let positions = self.chain.reached.iter().map(|&position| position as usize);
        let mut highest: f64 = 0.0;
        for position in positions.clone() {
            [self.next[position]] = self.chain.mean(position, |way| [self.scaled[way.to()]]);
            highest = highest.max(self.next[position]);
        }
        let mut change: f64 = 0.0;
        for position in positions {
            let scaled = if highest > 0.0 { self.next[position] / highest } else { 0.0 };
            change = change.max((scaled - self.scaled[position]).abs());
            self.scaled[position] = scaled;
        }
        self.scaled[HOME] = 0.0;
        self.turns += 1;
        self.log_ratio = libm::log(highest);
        self.log_scale += self.log_ratio;
        self.is_settled = change < SETTLED;
    }

    /// `turns` may lie past this layer once it is settled.
    fn logarithm_at(&self, turns: u32) -> f64 {
        let here = libm::log(self.scaled[self.chain.start]) + self.log_scale;
        if turns == self.turns { here } else { here + f64::from(turns - self.turns) * self.log_ratio }
    }
}

#[cfg(test)]
mod tests {
    use crate::games::hikers::exact::solve;
    use crate::games::hikers::setup::Setup;
    use crate::games::hikers::tally::Measure;

    #[test]
    fn logarithms_are_those_of_the_chances_and_go_on_where_these_underflow() {
        let solution = solve(&Setup::walk().build().unwrap(), &()).unwrap();
        let chances = solution.distribution(Measure::Turns, 500, &()).unwrap();
        let turns: Vec<u32> = (1..=500).chain([100_500]).collect();
        let logarithms = solution.log_chances(&turns, &()).unwrap();
        assert_eq!(logarithms.len(), 501);
        for (logarithm, chance) in logarithms.iter().zip(&chances[1..]) {
            assert!((logarithm.exp() - chance).abs() <= 1e-10 * chance);
        }
        let far = chances[500].ln() + 100_000.0 * (chances[500] / chances[499]).ln();
        assert!((logarithms[500] / far - 1.0).abs() < 1e-10);
    }
}
