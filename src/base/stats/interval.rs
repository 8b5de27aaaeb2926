//! 95% intervals, computed so that every machine gives the same last bit.

use std::f64::consts::FRAC_2_PI;

/// The normal quantile at 97.5%.
pub const Z: f64 = 1.959_963_984_540_054;

/// A 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// Its lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Interval {
    /// Student's interval for the mean of `count` values, at least two.
    pub(crate) fn student(mean: f64, se: f64, count: u64) -> Self {
        let margin = student_quantile(count - 1) * se;
        Self { low: mean - margin, high: mean + margin }
    }

    /// Wilson's interval for a share, which has a width even at 0 or 1.
    pub fn wilson(hits: u64, games: u64) -> Option<Self> {
        if games == 0 {
            return None;
        }
        let k = hits as f64;
        let n = games as f64;
        let centre = (k + Z * Z / 2.0) / (n + Z * Z);
        let margin = Z * (k * (n - k) / n + Z * Z / 4.0).sqrt() / (n + Z * Z);
        Some(Self {
            low: if hits == 0 { 0.0 } else { centre - margin },
            high: if hits == games { 1.0 } else { centre + margin },
        })
    }

    /// The margin on either side of its middle.
    pub fn half_width(self) -> f64 {
        (self.high - self.low) / 2.0
    }
}

/// `hits` as a fraction of `games`, if there were any.
pub fn share(hits: u64, games: u64) -> Option<f64> {
    (games > 0).then(|| hits as f64 / games as f64)
}

/// Student's quantile at 97.5%. `statrs` has one, but it rests on the system's `ln` and `exp`, whose
/// last bit varies, and it fails from 1e7 degrees of freedom.
fn student_quantile(freedom: u64) -> f64 {
    if freedom >= 500 {
        // Fisher's expansion in 1/freedom; the first term left out is below 1e-13.
        let v = freedom as f64;
        let s = Z * Z;
        let terms = [
            (s + 1.0) / 4.0,
            ((5.0 * s + 16.0) * s + 3.0) / 96.0,
            (((3.0 * s + 19.0) * s + 17.0) * s - 15.0) / 384.0,
            ((((79.0 * s + 776.0) * s + 1482.0) * s - 1920.0) * s - 945.0) / 92160.0,
        ];
        return Z * (1.0 + terms.iter().rev().fold(0.0, |sum, term| (sum + term) / v));
    }
    // The quantile lies between these two, and bisection finds it.
    let mut low = Z;
    let mut high = 13.0;
    for _ in 0..56 {
        let middle = (low + high) / 2.0;
        if chance_within(middle, freedom) < 0.95 { low = middle } else { high = middle }
    }
    high
}

/// The chance that Student's variable lies within ±`t`: a finite sum, for whole degrees of freedom.
fn chance_within(t: f64, freedom: u64) -> f64 {
    let v = freedom as f64;
    let cos_squared = v / (v + t * t);
    let sin = t / (v + t * t).sqrt();
    let odd = freedom % 2;
    let mut sum = 0.0;
    let mut term = 1.0;
    for k in (2 + odd..=freedom).step_by(2) {
        sum += term;
        term *= cos_squared * (k - 1) as f64 / k as f64;
    }
    if odd == 0 { sin * sum } else { FRAC_2_PI * (libm::atan(t / v.sqrt()) + sin * cos_squared.sqrt() * sum) }
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{ContinuousCDF, StudentsT};

    use super::*;

    #[test]
    fn students_quantile_agrees_with_statrs() {
        for freedom in [1, 2, 3, 4, 9, 30, 499, 500, 501, 5000] {
            let reached = StudentsT::new(0.0, 1.0, freedom as f64).unwrap().cdf(student_quantile(freedom));
            assert!((reached - 0.975).abs() < 1e-11, "{freedom}: {reached}");
        }
        assert!((student_quantile(1_000_000_000_000) - Z).abs() < 1e-11);
    }

    #[test]
    fn a_share_of_none_or_all_has_a_width() {
        let none = Interval::wilson(0, 10).unwrap();
        let all = Interval::wilson(10, 10).unwrap();
        assert_eq!((none.low, all.high), (0.0, 1.0));
        assert!((none.high - 0.27753).abs() < 5e-6 && (all.low - 0.72247).abs() < 5e-6);
    }
}
