//! Counts of games in a few labelled bars.

use crate::base::stats::histogram::Histogram;
use crate::games::race::cards::{Cards, Deck};
use crate::present::lang::{Lang, say};

const MOST_BARS: u32 = 20;
const MOST_CARDS_SPELLED: usize = 8;

/// The values up to the 99th percentile in bars of equal, round width, and the rest as one.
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
    (first..).map(label).zip(bars).collect()
}

/// The labels of a race's four bars.
pub fn outcome_names(lang: Lang) -> [&'static str; 4] {
    lang.pick(["won", "shared", "lost", "nobody"], ["gagnée", "partagée", "perdue", "personne"])
}

/// A long hand by its counts, to leave room for its figures.
pub fn hand_in_short(hand: Cards) -> String {
    if hand.size() <= MOST_CARDS_SPELLED {
        hand.to_string()
    } else {
        Deck::Finite(hand).to_string().replace(',', " ")
    }
}
