//! Numbers as people type them and as spreadsheets write them.

use std::ops::RangeInclusive;

use crate::games::limits::Limit;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, say, text};

/// Reads a small whole number, for which `5.0` and `5.000` are five.
pub fn whole(typed: &str, allowed: RangeInclusive<u64>) -> Result<u64, Fault> {
    let Readings { decimal, grouped } = readings(typed);
    within(typed, decimal.or(grouped), allowed)
}

/// Reads a large count, for which `1,000` and `1.000` are a thousand.
pub fn count(typed: &str, allowed: RangeInclusive<u64>) -> Result<u64, Fault> {
    let Readings { decimal, grouped } = readings(typed);
    within(typed, grouped.or(decimal), allowed)
}

pub fn games(typed: &str) -> Result<u64, Fault> {
    count(typed, Limit::Games.range())
}

/// Reads a seed, and refuses one that is ambiguous or rounded, since a nearby number gives other games.
pub fn seed(typed: &str) -> Result<u64, Fault> {
    let shown = quoted(typed);
    let Readings { decimal, grouped } = readings(typed);
    if let (Some(decimal), Some(grouped)) = (decimal, grouped) {
        return Err(fault!(
            "{shown} could be {decimal} or {grouped}", "{shown} peut valoir {decimal} ou {grouped}";
            "write the seed with digits alone", "écrivez la graine avec des chiffres seulement"));
    }
    // Rounding may push a large seed out of range. The fault to report is then the rounding, not the range.
    let seed = decimal.or(grouped).filter(|&seed| seed < 2 * u128::from(u64::MAX)).unwrap_or(0);
    if let Some((digits, _)) = typed.to_lowercase().split_once("e+") {
        let digits = digits.chars().filter(char::is_ascii_digit).count();
        // A spreadsheet rounds long numbers into this form. A short one, such as 1E+06, was typed that way.
        if digits < seed.to_string().len() && (digits > 1 || seed >= 100_000_000_000) {
            return Err(rounded_seed(typed));
        }
    }
    within(typed, decimal.or(grouped), 0..=u64::MAX)
}

pub fn rounded_seed(typed: &str) -> Fault {
    let shown = quoted(typed);
    fault!(
        "{shown} was rounded by a spreadsheet, and its last digits are lost",
        "{shown} a été arrondi par un tableur, et ses derniers chiffres sont perdus";
        "format the cell as text, and type the seed again with all its digits",
        "mettez la cellule au format texte, et retapez la graine avec tous ses chiffres")
}

/// Reads `0.01`, `0,01`, `1e-2` or `1%`.
pub fn precision(typed: &str) -> Result<f64, Fault> {
    let plain = typed.trim().trim_start_matches('±').replace(',', ".");
    let number = match plain.strip_suffix('%') {
        Some(percent) => format!("{}e-2", percent.trim()),
        None => plain.trim().into(),
    };
    number.parse().ok().filter(|margin: &f64| margin.is_finite() && *margin > 0.0).ok_or_else(|| {
        let shown = quoted(typed);
        fault!(
            "{shown} is no number above 0", "{shown} n'est pas un nombre strictement positif";
            "give the margin wanted, such as 0.01", "indiquez la marge voulue, par exemple 0,01")
    })
}

fn within(typed: &str, value: Option<u128>, allowed: RangeInclusive<u64>) -> Result<u64, Fault> {
    let fits = value.and_then(|value| u64::try_from(value).ok()).filter(|value| allowed.contains(value));
    fits.ok_or_else(|| {
        let shown = quoted(typed);
        let is_negative =
            typed.trim().strip_prefix('-').is_some_and(|rest| readings(rest) != Readings::default());
        let problem = if value.is_some() || is_negative {
            text!("{shown} is out of range", "{shown} est hors limites")
        } else {
            text!("{shown} is no whole number", "{shown} n'est pas un nombre entier")
        };
        let fix = Text::with(|lang| {
            let (low, high) = (lang.count(*allowed.start()), lang.count(*allowed.end()));
            say!(lang, "give a whole number from {low} to {high}", "indiquez un entier de {low} à {high}")
        });
        Fault::new(problem, fix)
    })
}

/// The whole numbers that a text may stand for. `1.000` has both readings.
#[derive(Default, PartialEq)]
struct Readings {
    /// The value if the last `,` or `.` is a decimal mark.
    decimal: Option<u128>,
    /// The value if that mark separates thousands.
    grouped: Option<u128>,
}

fn readings(typed: &str) -> Readings {
    let typed = typed.trim().to_lowercase().replace('_', "");
    let Some((digits, exponent)) = split_exponent(typed.strip_prefix('+').unwrap_or(&typed)) else {
        return Readings::default();
    };
    let scaled = |whole: &str, fraction: &str| scaled(&ungrouped(whole)?, fraction, exponent.unwrap_or(0));
    match digits.rfind([',', '.']) {
        None => Readings { decimal: scaled(digits, ""), grouped: None },
        Some(at) => {
            let is_only_mark = !digits[..at].contains(&digits[at..=at]);
            Readings {
                decimal: scaled(&digits[..at], &digits[at + 1..]).filter(|_| is_only_mark),
                grouped: scaled(digits, "").filter(|_| exponent.is_none() || !is_only_mark),
            }
        }
    }
}

/// Takes `e6`, `k`, `M` or `G` off the end, as a power of ten.
fn split_exponent(typed: &str) -> Option<(&str, Option<i32>)> {
    for (suffix, exponent) in [('k', 3), ('m', 6), ('g', 9)] {
        if let Some(digits) = typed.strip_suffix(suffix) {
            return Some((digits.trim_end(), Some(exponent)));
        }
    }
    match typed.split_once('e') {
        Some((digits, exponent)) => Some((digits, Some(exponent.parse::<i16>().ok()?.into()))),
        None => Some((typed, None)),
    }
}

/// Removes thousands separators. They must all be the same mark, and split the digits into threes.
fn ungrouped(grouped: &str) -> Option<String> {
    let grouped = grouped.replace(char::is_whitespace, " ");
    let Some(mark) = grouped.chars().find(|c| !c.is_ascii_digit()) else { return Some(grouped) };
    let groups: Vec<&str> = grouped.split(mark).collect();
    let opens_well = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    let in_threes = opens_well && groups[1..].iter().all(|group| group.len() == 3);
    (" ,.'’".contains(mark) && in_threes).then(|| groups.concat())
}

/// Computes `whole.fraction` × 10^`exponent`, if that is a whole number. An overflow gives `u128::MAX`.
fn scaled(whole: &str, fraction: &str, exponent: i32) -> Option<u128> {
    let digits = format!("{whole}{fraction}");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Some(0);
    }
    let zeros = i64::from(exponent) + (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let scale = 10u128.saturating_pow(u32::try_from(zeros).ok()?);
    Some(significant.parse().unwrap_or(u128::MAX).saturating_mul(scale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_is_read_however_it_is_typed() {
        let ways = "1e6|1_000_000|1 000 000|1\u{202f}000\u{a0}000|1,000,000|1.000.000|1'000'000|1000k|1M| 1 m |1,00E+06|\
                    1000000.0|1,000,000.00|1.000.000,0|0.001G|+1000000";
        for typed in ways.split('|') {
            assert_eq!(games(typed), Ok(1_000_000), "{typed}");
        }
        assert_eq!([games("2.5e6"), games("1.000"), games("1,500k")], [Ok(2_500_000), Ok(1000), Ok(1500)]);
        assert_eq!([whole("5.0", 2..=30), whole("5,000", 2..=30)], [Ok(5), Ok(5)]);
    }

    #[test]
    fn what_is_no_count_is_refused() {
        for typed in [
            "", "0", "-5", "1.5", "1,00,000", "1 2", "1e13", "1e999", "1e99999", "e6", "k", "1e-3", "٣",
            "0.500",
        ] {
            assert!(games(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_seed_is_exact_or_refused() {
        assert_eq!(
            [seed("18446744073709551615"), seed("0"), seed("1E+06")],
            [Ok(u64::MAX), Ok(0), Ok(1_000_000)]
        );
        for typed in ["18446744073709551616", "1,23457E+18", "1E+18", "1.23E+06", "7.000"] {
            assert!(seed(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_precision_is_a_positive_number() {
        assert_eq!(["0,01", "1e-2", "1 %"].map(precision), [Ok(0.01), Ok(0.01), Ok(0.01)]);
        assert!(["0", "-1", "nan", "inf", ""].iter().all(|typed| precision(typed).is_err()));
    }
}
