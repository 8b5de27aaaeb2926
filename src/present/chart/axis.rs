//! An axis, and its ticks in the reader's language.

use crate::present::lang::Lang;

#[derive(Clone)]
pub struct Axis {
    pub title: String,
    pub low: f64,
    pub high: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    pub fn numbers(lang: Lang, title: &str, low: f64, high: f64) -> Self {
        Self::spaced(title, low, high, 1e-9, |value, step| lang.decimal(value, decimals_of(step)))
    }

    /// From zero, with no tick between two whole numbers.
    pub fn counts(lang: Lang, title: &str, high: f64) -> Self {
        Self::spaced(title, 0.0, high, 1.0, |value, _| lang.decimal(value, 0))
    }

    pub fn shares(lang: Lang, title: &str, high: f64) -> Self {
        Self::spaced(title, 0.0, high, 1e-9, |value, step| lang.percent(value, decimals_of(100.0 * step)))
    }

    pub fn labelled(title: &str, low: f64, high: f64, ticks: Vec<(f64, String)>) -> Self {
        Self { title: title.into(), low, high, ticks }
    }

    /// Name number `n` stands at `n`.
    pub fn names(title: &str, names: Vec<String>) -> Self {
        Self::labelled(title, -0.5, names.len() as f64 - 0.5, (0..).map(f64::from).zip(names).collect())
    }

    /// From the tick at or below `low` to the one at or above `high`.
    pub fn around(lang: Lang, title: &str, of_shares: bool, low: f64, high: f64) -> Self {
        let step = round_step((high - low) / 6.0);
        let (low, high) = ((low / step).floor() * step, (high / step - 1e-9).ceil() * step);
        Self::stepped(title, low, high, step, |value, step| match of_shares {
            true => lang.percent(value, decimals_of(100.0 * step)),
            false => lang.figure(value, decimals_of(step)),
        })
    }

    /// Ticks on whole numbers, as many as their names leave room for in `room` characters.
    pub fn wholes(lang: Lang, title: &str, low: f64, high: f64, room: usize) -> Self {
        let most = room / (lang.decimal(high, 0).chars().count() + 2);
        let step = round_step(((high - low) / most as f64).max(1.0));
        Self::stepped(title, low, high, step, |value, _| lang.decimal(value, 0))
    }

    /// Whole powers of ten around `low` and `high`. A number stands at its logarithm.
    pub fn powers(lang: Lang, title: &str, low: f64, high: f64) -> Self {
        let (low, high) = (libm::log10(low).floor(), libm::log10(high).ceil());
        let step = ((high - low) / 6.0).ceil().max(1.0);
        Self::stepped(title, low, high, step, |power, _| lang.figure(libm::pow(10.0, power), 0))
    }

    /// Up to six ticks.
    fn spaced(title: &str, low: f64, high: f64, finest: f64, spell: impl Fn(f64, f64) -> String) -> Self {
        let high = high.max(low + 1000.0 * finest.min(1e-3));
        Self::stepped(title, low, high, round_step(((high - low) / 5.5).max(finest)), spell)
    }

    fn stepped(title: &str, low: f64, high: f64, step: f64, spell: impl Fn(f64, f64) -> String) -> Self {
        let multiples = (low / step - 1e-9).ceil() as i64..=(high / step + 1e-9).floor() as i64;
        let ticks = multiples.map(|multiple| multiple as f64 * step).map(|value| (value, spell(value, step)));
        Self::labelled(title, low, high, ticks.collect())
    }

    pub fn fraction(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

/// The next number up that is 1, 2 or 5 times a power of ten.
pub fn round_step(rough: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(rough).floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0)
}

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
