//! Groups games into the bars of a histogram, and names bars.

use crate::base::stats::histogram::Histogram;
use crate::games::hikers::tally::Tally;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::Outcome;
use crate::present::lang::{Lang, say};
use crate::present::scenario::names;

const MOST_BARS: u32 = 20;
const MOST_CARDS_SPELLED: usize = 8;

/// The share of the games in each run of `width` turns, from turn 1. The lesson and the lab draw these.
pub struct Bins {
    pub width: usize,
    pub shares: Vec<f64>,
}

impl Bins {
    /// A histogram on a page spans at least this many turns.
    pub const FEWEST_TURNS: usize = 10;

    /// The narrowest bins that reach turn `last` and are still few enough to draw.
    pub fn width_to_reach(last: usize) -> usize {
        last.div_ceil(60)
    }

    /// Sums pairs of a number of turns and its share into `count` bins. Longer games are left out.
    pub fn new(width: usize, count: usize, by_turns: impl IntoIterator<Item = (usize, f64)>) -> Self {
        let mut shares = vec![0.0; count];
        for (turns, share) in by_turns {
            if (1..=count * width).contains(&turns) {
                shares[(turns - 1) / width] += share;
            }
        }
        Self { width, shares }
    }

    pub fn last_turn(&self) -> usize {
        self.shares.len() * self.width
    }

    /// The middle of each bin, in turns, with its share.
    pub fn tops(&self) -> impl Iterator<Item = (f64, f64)> {
        let middle = |bin: usize| (bin * self.width) as f64 + (self.width + 1) as f64 / 2.0;
        self.shares.iter().enumerate().map(move |(bin, &share)| (middle(bin), share))
    }
}

/// Each number of turns that a game took, with its share of all the games, unfinished ones included.
pub fn shares_by_turns(tally: &Tally) -> impl Iterator<Item = (usize, f64)> {
    let games = tally.games() as f64;
    tally.turns.seen().map(move |(turns, count)| (turns as usize, count as f64 / games))
}

/// Labelled bars for the terminal. They have one round width up to the 99th percentile, and a last bar holds the rest.
pub fn binned(lang: Lang, counts: &Histogram) -> Vec<(String, u64)> {
    let (Some(min), Some(top), Some(max)) = (counts.min(), counts.percentile(99), counts.max()) else {
        return Vec::new();
    };
    let mut widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    // A bar ends on a multiple of its width, so the first can be 1 to 10.
    let bar_of = |value: u32, width: u32| value.div_ceil(width);
    let width = widths.find(|&width| bar_of(top, width) - bar_of(min, width) < MOST_BARS).unwrap_or(1);
    let first = bar_of(min, width);
    let last = bar_of(top, width);

    let has_tail = max > last * width;
    let mut bars = vec![0; (last - first + 1) as usize + usize::from(has_tail)];
    for (value, count) in counts.seen() {
        bars[(bar_of(value, width).min(last + 1) - first) as usize] += count;
    }
    let label = |bar: u32| {
        let low = lang.count((bar * width + 1).saturating_sub(width).into());
        let high = lang.count((bar * width).into());
        match width {
            _ if bar > last => say!(lang, "{low} or more", "{low} et plus"),
            1 => high,
            _ => say!(lang, "{low} to {high}", "{low} à {high}"),
        }
    };
    (first..).map(label).zip(bars).collect()
}

/// The labels of a race's four bars.
pub fn outcome_names(lang: Lang) -> [&'static str; 4] {
    Outcome::ALL.map(|outcome| names::of(lang, outcome.name()))
}

/// Spells a hand. A long one is given by its counts, which leaves room for its figures.
pub fn hand_in_short(hand: Cards) -> String {
    if hand.size() <= MOST_CARDS_SPELLED {
        hand.to_string()
    } else {
        Deck::Finite(hand).to_string().replace(',', " ")
    }
}
