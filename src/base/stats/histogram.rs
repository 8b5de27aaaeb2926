//! Exact counts of whole values, and the statistics that follow from them.

use std::collections::BTreeMap;

use super::interval::Interval;

/// Values from here up come from long games, which are few, so they are kept sparsely.
const DENSE_VALUES: usize = 1024;
const BLOCK: usize = 32;

/// How often each whole value came up. A statistic is `None` where there are too few values for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram {
    /// It is boxed, since a tally is moved about far more often than it is made.
    dense: Box<[u64; DENSE_VALUES]>,
    sparse: BTreeMap<u32, u64>,
}

impl Default for Histogram {
    fn default() -> Self {
        Self { dense: Box::new([0; DENSE_VALUES]), sparse: BTreeMap::new() }
    }
}

impl Histogram {
    /// Counts one more of this value.
    #[inline(always)]
    pub fn record(&mut self, value: u32) {
        self.add(value, 1);
    }

    #[inline(always)]
    fn add(&mut self, value: u32, count: u64) {
        match self.dense.get_mut(value as usize) {
            Some(dense) => *dense += count,
            None => self.add_sparsely(value, count),
        }
    }

    #[cold]
    fn add_sparsely(&mut self, value: u32, count: u64) {
        *self.sparse.entry(value).or_default() += count;
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (value, count) in other.seen() {
            self.add(value, count);
        }
    }

    /// Lists, for each value seen, its distance from the one before and its count.
    pub(crate) fn to_list(&self) -> Vec<u64> {
        let mut list = Vec::new();
        let mut before = 0;
        for (value, count) in self.seen() {
            list.extend([u64::from(value - before), count]);
            before = value;
        }
        list
    }

    /// Adds what [`Self::to_list`] gave. Gives `None` unless the list has `total` values, with none above `highest`.
    pub(crate) fn add_list(&mut self, list: &[u64], total: u64, highest: u64) -> Option<()> {
        let (pairs, []) = list.as_chunks() else { return None };
        let mut value = 0u64;
        let mut left = total;
        for &[gap, count] in pairs {
            value = value.checked_add(gap).filter(|&value| value <= highest && count > 0)?;
            left = left.checked_sub(count)?;
            self.add(value as u32, count);
        }
        (left == 0).then_some(())
    }

    /// Each value seen and its count, lowest value first.
    pub fn seen(&self) -> impl DoubleEndedIterator<Item = (u32, u64)> + '_ {
        // Most of the dense counts are a tail of zeros, which is quick to pass over in blocks.
        let is_used = |block: &[u64; BLOCK]| block.iter().fold(0, |bits, count| bits | count) != 0;
        let blocks = self.dense.as_chunks().0.iter().rposition(is_used).map_or(0, |last| last + 1);
        let dense =
            self.dense[..blocks * BLOCK].iter().enumerate().map(|(value, &count)| (value as u32, count));
        dense.filter(|&(_, count)| count > 0).chain(self.sparse.iter().map(|(&value, &count)| (value, count)))
    }

    pub(crate) fn count(&self, value: u32) -> u64 {
        self.dense.get(value as usize).or_else(|| self.sparse.get(&value)).copied().unwrap_or(0)
    }

    /// How many values were counted.
    pub fn total(&self) -> u64 {
        self.seen().map(|(_, count)| count).sum()
    }

    /// The lowest value.
    pub fn min(&self) -> Option<u32> {
        self.seen().next().map(|(value, _)| value)
    }

    /// The highest value.
    pub fn max(&self) -> Option<u32> {
        self.seen().next_back().map(|(value, _)| value)
    }

    /// The smallest value that at least `percent` in a hundred do not exceed.
    pub fn percentile(&self, percent: u64) -> Option<u32> {
        let needed = self.total().saturating_mul(percent).div_ceil(100);
        let mut so_far = 0;
        self.seen().find_map(|(value, count)| {
            so_far += count;
            (so_far >= needed).then_some(value)
        })
    }

    /// The mean.
    pub fn mean(&self) -> Option<f64> {
        let [total, sum, _] = self.power_sums();
        (total > 0).then(|| sum as f64 / total as f64)
    }

    /// The sample standard deviation, which needs two values.
    pub fn sd(&self) -> Option<f64> {
        let [total, sum, squares] = self.power_sums();
        (total > 1).then(|| ((total * squares - sum * sum) as f64 / (total * (total - 1)) as f64).sqrt())
    }

    /// The standard error of the mean.
    pub fn se(&self) -> Option<f64> {
        Some(self.sd()? / (self.total() as f64).sqrt())
    }

    /// Student's 95% interval for the mean.
    pub fn interval(&self) -> Option<Interval> {
        Some(Interval::student(self.mean()?, self.se()?, self.total()))
    }

    /// Gives the number of values, their sum, and the sum of their squares.
    /// Whole numbers lose nothing: 1e12 games of 6e6 steps keep every product below 2^128.
    fn power_sums(&self) -> [u128; 3] {
        self.seen().fold([0; 3], |[total, sum, squares], (value, count)| {
            let value = u128::from(value);
            let count = u128::from(count);
            [total + count, sum + count * value, squares + count * value * value]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statistics_of_a_small_sample() {
        let mut histogram = Histogram::default();
        [2, 4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|value| histogram.record(value));
        assert_eq!(histogram.mean(), Some(5.0));
        assert_eq!(histogram.sd(), Some((32.0f64 / 7.0).sqrt()));
        assert_eq!([50, 51, 90].map(|percent| histogram.percentile(percent)), [Some(4), Some(5), Some(9)]);
    }

    #[test]
    fn the_largest_run_of_the_longest_games_stays_exact() {
        let mut histogram = Histogram::default();
        histogram.add(5_999_998, 500_000_000_000);
        histogram.add(6_000_000, 500_000_000_000);
        assert_eq!(histogram.mean(), Some(5_999_999.0));
        assert!((histogram.sd().unwrap() - 1.0).abs() < 1e-12);
    }
}
