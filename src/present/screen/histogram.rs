//! A distribution drawn with bars.

use super::Screen;

const LONGEST_BAR: u64 = 44;

/// Shares are of all `games`.
pub fn draw(screen: &mut Screen, heading: &str, bars: &[(String, u64)], games: u64) {
    let Some(tallest) = bars.iter().map(|&(_, count)| count).max() else { return };
    let room = bars.iter().map(|(label, _)| label.chars().count()).fold(heading.chars().count(), usize::max);
    screen.line(&format!("{heading:>room$}  {:>7}", screen.lang.pick("games", "parties")));
    for (label, count) in bars {
        let halves = ((4 * LONGEST_BAR * count + tallest) / (2 * tallest)) as usize;
        let share = screen.lang.percent(*count as f64 / games as f64, 1);
        let bar = "█".repeat(halves / 2) + &"▌".repeat(halves % 2);
        screen.line(&format!("{label:>room$}  {share:>7}  {bar}"));
    }
}
