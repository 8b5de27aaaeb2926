//! How long some work will take, in words.

use crate::present::lang::{Lang, Text, say};

/// Solves that take more seconds of CPU time than this are announced.
const SLOW_SOLVE: f64 = 10.0;

/// What to say before exact values that take so many `seconds` of CPU time, if that is long.
/// [`crate::games::footprint::seconds_to_solve`] gives those seconds.
pub fn slow_solve(seconds: f64) -> Option<Text> {
    let words = |lang| {
        let time = spelled(lang, seconds);
        say!(
            lang,
            "The exact values will take about {time} of CPU time, shared among the cores.",
            "Les valeurs exactes demanderont environ {time} de calcul, à répartir entre les cœurs."
        )
    };
    (seconds > SLOW_SOLVE).then(|| Text::with(words))
}

/// A time to two significant digits, such as `0.4 s` or `25 min`.
pub fn spelled(lang: Lang, seconds: f64) -> String {
    let units = [(86_400.0, lang.pick("days", "jours")), (3600.0, "h"), (60.0, "min")];
    let (length, unit) = units.into_iter().find(|(length, _)| seconds >= 2.0 * length).unwrap_or((1.0, "s"));
    let count = seconds / length;
    let count = if count < 10.0 { lang.decimal(count, 1) } else { lang.count(rounded(count as u64)) };
    format!("{count} {unit}")
}

/// Rounds to two significant digits.
pub fn rounded(count: u64) -> u64 {
    let unit = 10u64.pow(count.max(10).ilog10() - 1);
    count.saturating_add(unit / 2) / unit * unit
}
