//! An axis, and its ticks in the reader's language.

use crate::present::lang::Lang;

#[derive(Clone)]
pub struct Axis {
    pub title: String,
    pub low: f64,
    pub high: f64,
    pub ticks: Vec<(f64, String)>,
    is_logarithmic: bool,
}

impl Axis {
    pub fn numbers(lang: Lang, title: &str, low: f64, high: f64) -> Self {
        Self::spaced(title, low, high, 1e-9, |value, step| lang.decimal(value, decimals_of(step)))
    }

    /// An axis from zero, with no tick between two whole numbers.
    pub fn counts(lang: Lang, title: &str, high: f64) -> Self {
        Self::spaced(title, 0.0, high, 1.0, |value, _| lang.decimal(value, 0))
    }

    pub fn shares(lang: Lang, title: &str, high: f64) -> Self {
        Self::spaced(title, 0.0, high, 1e-9, |value, step| lang.percent(value, decimals_of(100.0 * step)))
    }

    pub fn labelled(title: &str, low: f64, high: f64, ticks: Vec<(f64, String)>) -> Self {
        Self { title: title.into(), low, high, ticks, is_logarithmic: false }
    }

    /// An axis on which the names stand at 0, 1, 2 and so on.
    pub fn names(title: &str, names: Vec<String>) -> Self {
        Self::labelled(title, -0.5, names.len() as f64 - 0.5, (0..).map(f64::from).zip(names).collect())
    }

    /// An axis from the tick at or below `low` to the one at or above `high`.
    pub fn around(lang: Lang, title: &str, of_shares: bool, low: f64, high: f64) -> Self {
        let step = round_step((high - low) / 6.0);
        let low = (low / step).floor() * step;
        let high = (high / step - 1e-9).ceil() * step;
        Self::stepped(title, low, high, step, |value, step| {
            if of_shares {
                lang.percent(value, decimals_of(100.0 * step))
            } else {
                lang.figure(value, decimals_of(step))
            }
        })
    }

    /// An axis with ticks on whole numbers, as many as fit in `room` characters.
    pub fn wholes(lang: Lang, title: &str, low: f64, high: f64, room: usize) -> Self {
        let most = (room / (lang.decimal(high, 0).chars().count() + 2)).max(2);
        let step = round_step(((high - low) / most as f64).max(1.0));
        Self::stepped(title, low, high, step, |value, _| lang.decimal(value, 0))
    }

    /// A logarithmic axis from the tick at or below `low`, which is above zero, to the one at or above `high`.
    pub fn logarithmic(lang: Lang, title: &str, of_shares: bool, low: f64, high: f64) -> Self {
        let first = libm::log10(low).floor() as i32 - 1;
        let last = libm::log10(high).ceil() as i32;
        let digits: &[f64] = if high / low <= 300.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let step = ((last - first) as usize).div_ceil(8);
        // The powers are counted from the top, so that an axis of shares ends at 100%.
        let mut values = Vec::new();
        for power in (first - step as i32..last + 1).rev().step_by(step).rev() {
            values.extend(digits.iter().map(|digit| digit * libm::pow(10.0, power.into())));
        }
        let start = values.iter().rposition(|&value| value <= low * (1.0 + 1e-9)).unwrap_or(0);
        let end = values.iter().position(|&value| value >= high * (1.0 - 1e-9)).unwrap_or(values.len() - 1);
        // A lone value still needs two ticks.
        let values = &values[start.min(end - 1)..=end];
        let spell = |value: f64| {
            if of_shares {
                lang.percent(value, decimals_of(100.0 * value))
            } else {
                lang.figure(value, decimals_of(value))
            }
        };
        let ticks = values.iter().map(|&value| (value, spell(value))).collect();
        Self { is_logarithmic: true, ..Self::labelled(title, values[0], values[values.len() - 1], ticks) }
    }

    /// A logarithmic axis from 1 game to 10^`last`. Ticks are `step` powers apart, and one is at the end.
    pub fn games(lang: Lang, title: &str, last: u32, step: u32) -> Self {
        let powers = (0..=last).filter(|power| (last - power).is_multiple_of(step));
        let ticks = powers.map(|power| (f64::from(power), lang.count(10u64.pow(power))));
        Self::labelled(title, 0.0, last.into(), ticks.collect())
    }

    /// An axis with up to six ticks, which are at least `finest` apart.
    fn spaced(title: &str, low: f64, high: f64, finest: f64, spell: impl Fn(f64, f64) -> String) -> Self {
        let high = high.max(low + 1000.0 * finest.min(1e-3));
        Self::stepped(title, low, high, round_step(((high - low) / 5.5).max(finest)), spell)
    }

    fn stepped(title: &str, low: f64, high: f64, step: f64, spell: impl Fn(f64, f64) -> String) -> Self {
        let multiples = (low / step - 1e-9).ceil() as i64..=(high / step + 1e-9).floor() as i64;
        let ticks = multiples.map(|multiple| multiple as f64 * step).map(|value| (value, spell(value, step)));
        Self::labelled(title, low, high, ticks.collect())
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn fraction(&self, value: f64) -> f64 {
        if self.is_logarithmic {
            return libm::log(value.clamp(self.low, self.high) / self.low) / libm::log(self.high / self.low);
        }
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

/// The next number up that is 1, 2 or 5 times a power of ten.
pub fn round_step(rough: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(rough).floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0)
}

/// How many decimals it takes to write the multiples of `step`.
pub fn decimals_of(step: f64) -> usize {
    (-(libm::log10(step) + 1e-9).floor()).max(0.0) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_numbers_in_the_language_of_the_page() {
        let names = |axis: Axis| axis.ticks.into_iter().map(|(_, name)| name).collect::<Vec<_>>();
        assert_eq!(names(Axis::numbers(Lang::Fr, "", -0.6, 1.2)), ["-0,5", "0,0", "0,5", "1,0"]);
        assert_eq!(names(Axis::shares(Lang::En, "", 0.3)), ["0%", "10%", "20%", "30%"]);
        assert_eq!(names(Axis::counts(Lang::En, "", 2.0)), ["0", "1", "2"]);
    }
}
