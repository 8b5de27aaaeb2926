//! Pearson's chi-squared test of counted values against their exact chances.

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::histogram::Histogram;

/// Neighbouring values share a class until it expects this many games.
const FEWEST_EXPECTED: f64 = 20.0;

/// The chance that `games` honest games fit at least this badly. `None` with fewer than two classes.
///
/// `chances` are those of 0, 1, 2, … The last class takes every other value, and the games not counted.
/// The last bit varies with the system, so this is only for a figure that is rounded for people.
pub fn p_value(counts: &Histogram, games: u64, chances: &[f64]) -> Option<f64> {
    let mut class = (0, 0.0);
    let mut rest = (games, games as f64);
    let mut classes = Vec::new();
    for (value, chance) in (0..).zip(chances) {
        class = (class.0 + counts.count(value), class.1 + chance * games as f64);
        if class.1 >= FEWEST_EXPECTED && rest.1 - class.1 >= FEWEST_EXPECTED {
            rest = (rest.0 - class.0, rest.1 - class.1);
            classes.push(std::mem::take(&mut class));
        }
    }
    let law = ChiSquared::new(classes.len() as f64).ok()?;
    let term = |(seen, expected): (u64, f64)| (seen as f64 - expected) * (seen as f64 - expected) / expected;
    Some(law.sf(classes.into_iter().chain([rest]).map(term).sum()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 60 and 40 heads and tails give a statistic of 4, which is two standard deviations.
    #[test]
    fn games_that_were_not_counted_make_the_last_class() {
        let mut counts = Histogram::default();
        (0..60).for_each(|_| counts.record(1));
        assert!((p_value(&counts, 100, &[0.0, 0.5]).unwrap() - 0.045_500_26).abs() < 1e-8);
        assert_eq!(p_value(&counts, 100, &[0.0, 0.9]), None);
    }
}
