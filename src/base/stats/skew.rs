//! How many values a mean needs before Student's interval covers about what it says.

use super::histogram::Histogram;

/// The means of a quantity, of its square and of its cube. A solver also uses it for the sums that give them.
pub type Moments = [f64; 3];

// A 95% interval of n values misses about 5% + 0.22 × skew² / n of the time. Cochran's rule,
// n = 28 + 25 × skew², holds that under 6%.
const FEWEST_VALUES: f64 = 28.0;
/// With Cochran's factor, runs on boards with traps still missed up to 6.6%, so a known skew doubles it.
const FACTOR_BY_MOMENTS: f64 = 50.0;
/// One long value throws a sample's skew about, so a higher factor would give false alarms.
const FACTOR_BY_SAMPLE: f64 = 25.0;

/// `third` is the mean cube of the distance from the mean.
fn needed_for(factor: f64, variance: f64, third: f64) -> f64 {
    if variance <= 0.0 {
        return FEWEST_VALUES;
    }
    FEWEST_VALUES + factor * (third / variance) * (third / variance) / variance
}

pub fn needed_by_moments([mean, square, cube]: Moments) -> f64 {
    let variance = square - mean * mean;
    // Rounding can leave a constant with a tiny variance.
    if variance <= 1e-12 * square {
        return FEWEST_VALUES;
    }
    let third = cube - 3.0 * mean * square + 2.0 * mean * mean * mean;
    needed_for(FACTOR_BY_MOMENTS, variance, third)
}

/// A sample can only show the long values that it met, so this may be far too few.
pub fn needed_by_sample(counts: &Histogram) -> f64 {
    let mean = counts.mean().unwrap_or(0.0);
    let total = counts.total().max(1) as f64;
    let mut variance = 0.0;
    let mut third = 0.0;
    for (value, count) in counts.seen() {
        let gap = f64::from(value) - mean;
        let share = count as f64 / total;
        variance += share * gap * gap;
        third += share * gap * gap * gap;
    }
    needed_for(FACTOR_BY_SAMPLE, variance, third)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A coin that falls heads once in ten has a skew of 0.8 / 0.3.
    #[test]
    fn a_sample_and_its_moments_have_one_skew() {
        let mut counts = Histogram::default();
        for toss in 0..10 {
            counts.record(u32::from(toss == 0));
        }
        for (needed, factor) in [(needed_by_sample(&counts), 25.0), (needed_by_moments([0.1; 3]), 50.0)] {
            assert!((needed - (28.0 + factor * 64.0 / 9.0)).abs() < 1e-9, "{needed}");
        }
    }
}
