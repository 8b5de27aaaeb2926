//! A distribution drawn with bars.

use super::Screen;
use crate::base::stats::histogram::Histogram;
use crate::present::lang::say;

const MOST_BARS: u32 = 20;
const LONGEST_BAR: u64 = 44;

/// Draws the values up to the 99th percentile in bars of equal, round width, and the rest as one.
/// Shares are of all `games`.
pub fn draw(screen: &mut Screen, heading: &str, counts: &Histogram, games: u64) {
    let lang = screen.lang;
    let (Some(min), Some(top), Some(max)) = (counts.min(), counts.percentile(99), counts.max()) else {
        return;
    };
    let round_widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    // A bar ends on a multiple of its width, so the first can be 1 to 10.
    let bar_of = |value: u32, width: u32| value.div_ceil(width);
    let width = round_widths
        .into_iter()
        .find(|&width| bar_of(top, width) - bar_of(min, width) < MOST_BARS)
        .unwrap_or(1);
    let (first, last) = (bar_of(min, width), bar_of(top, width));

    let mut bars = vec![0; (last - first + 1) as usize + usize::from(max > last * width)];
    for (value, count) in counts.seen() {
        bars[(bar_of(value, width).min(last + 1) - first) as usize] += count;
    }
    let label = |bar: u32| {
        let (low, high) =
            (lang.count((bar * width + 1).saturating_sub(width).into()), lang.count((bar * width).into()));
        match width {
            _ if bar > last => say!(lang, "{low} or more", "{low} et plus"),
            1 => high,
            _ => say!(lang, "{low} to {high}", "{low} à {high}"),
        }
    };
    let labels: Vec<String> = (first..).take(bars.len()).map(label).collect();
    let room = labels.iter().map(|label| label.chars().count()).fold(heading.chars().count(), usize::max);
    let tallest = bars.iter().copied().max().unwrap_or(1);

    screen.line(&format!("{heading:>room$}  {:>7}", lang.pick("games", "parties")));
    for (label, count) in labels.iter().zip(bars) {
        let halves = ((4 * LONGEST_BAR * count + tallest) / (2 * tallest)) as usize;
        let share = lang.percent(count as f64 / games as f64, 1);
        screen.line(&format!(
            "{label:>room$}  {share:>7}  {}{}",
            "█".repeat(halves / 2),
            "▌".repeat(halves % 2)
        ));
    }
}
