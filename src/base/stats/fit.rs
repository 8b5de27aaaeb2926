//! Pearson's chi-squared test of counted values against their exact chances.

use super::histogram::Histogram;

/// Neighbouring values share a class until it expects this many games.
const FEWEST_EXPECTED: f64 = 20.0;

/// The chance that `games` honest games fit at least this badly. `None` with fewer than two classes.
///
/// `chances` are those of 0, 1, 2, … The last class takes every other value, and the games not counted.
pub fn p_value(counts: &Histogram, games: u64, chances: &[f64]) -> Option<f64> {
    let (mut class, mut rest) = ((0, 0.0), (games, games as f64));
    let mut classes = Vec::new();
    for (value, chance) in (0..).zip(chances) {
        class = (class.0 + counts.count(value), class.1 + chance * games as f64);
        if class.1 >= FEWEST_EXPECTED && rest.1 - class.1 >= FEWEST_EXPECTED {
            rest = (rest.0 - class.0, rest.1 - class.1);
            classes.push(std::mem::take(&mut class));
        }
    }
    let freedom = classes.len();
    let term = |(seen, expected): (u64, f64)| (seen as f64 - expected) * (seen as f64 - expected) / expected;
    (freedom > 0).then(|| chi_squared_tail(classes.into_iter().chain([rest]).map(term).sum(), freedom))
}

/// A finite sum, for whole degrees of freedom. `statrs` rests on the system's `ln`, whose last bit varies.
fn chi_squared_tail(statistic: f64, freedom: usize) -> f64 {
    let half = (statistic / 2.0).max(f64::MIN_POSITIVE);
    let odd = if freedom % 2 == 1 { libm::erfc(half.sqrt()) } else { 0.0 };
    let powers = (freedom % 2..freedom - 1).step_by(2).map(|twice| twice as f64 / 2.0);
    let terms = powers.map(|power| libm::exp(power * libm::log(half) - half - libm::lgamma(power + 1.0)));
    (odd + terms.sum::<f64>()).min(1.0)
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{ChiSquared, ContinuousCDF};

    use super::*;

    #[test]
    fn the_tail_agrees_with_statrs() {
        for freedom in [1, 2, 3, 10, 75, 4000] {
            for ratio in [0.0, 0.5, 1.0, 1.1, 4.0] {
                let statistic = ratio * freedom as f64;
                let expected = ChiSquared::new(freedom as f64).unwrap().sf(statistic);
                assert!((chi_squared_tail(statistic, freedom) - expected).abs() < 1e-10, "{freedom} {ratio}");
            }
        }
    }

    /// 60 and 40 heads and tails give a statistic of 4, which is two standard deviations.
    #[test]
    fn games_that_were_not_counted_make_the_last_class() {
        let mut counts = Histogram::default();
        (0..60).for_each(|_| counts.record(1));
        assert!((p_value(&counts, 100, &[0.0, 0.5]).unwrap() - 0.045_500_26).abs() < 1e-8);
        assert_eq!(p_value(&counts, 100, &[0.0, 0.9]), None);
    }
}
