//! Pearson's chi-squared test of counted values against their exact chances.

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::histogram::Histogram;

/// Neighbouring values share a class until it expects this many games.
const FEWEST_EXPECTED: f64 = 20.0;

/// The games that fell in some neighbouring values, and those expected there.
#[derive(Default)]
struct Class {
    seen: u64,
    expected: f64,
}

/// The chance that `games` honest games fit at least this badly. It is `None` with fewer than two classes.
///
/// `chances` are those of 0, 1, 2, … The last class takes every other value, and the games not counted.
/// The last bit varies with the system, so this is only for a figure that is rounded, or set against a threshold.
pub fn p_value(counts: &Histogram, games: u64, chances: &[f64]) -> Option<f64> {
    let mut class = Class::default();
    let mut rest = Class { seen: games, expected: games as f64 };
    let mut classes = Vec::new();
    for (value, chance) in (0..).zip(chances) {
        class.seen += counts.count(value);
        class.expected += chance * games as f64;
        if class.expected >= FEWEST_EXPECTED && rest.expected - class.expected >= FEWEST_EXPECTED {
            rest.seen -= class.seen;
            rest.expected -= class.expected;
            classes.push(std::mem::take(&mut class));
        }
    }
    let law = ChiSquared::new(classes.len() as f64).ok()?;
    let term = |Class { seen, expected }| (seen as f64 - expected) * (seen as f64 - expected) / expected;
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
