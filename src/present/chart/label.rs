//! Cuts words to the room that they have. A Chinese character takes twice the room of a Latin one.

use textwrap::core::display_width;

use crate::present::fault::printable;

/// A label is at most as wide as this many Latin characters.
const LONGEST: usize = 56;

/// Puts users' words on one line, and cuts them short enough for a label.
pub fn clipped(words: &str) -> String {
    cut(&printable(words), |words| display_width(words) <= LONGEST)
}

/// Takes out as much of the middle as it must. Names often differ only by their ends, so both ends are kept.
pub fn cut(words: &str, fits: impl Fn(&str) -> bool) -> String {
    if fits(words) {
        return words.into();
    }
    let letters: Vec<char> = words.chars().collect();
    let keeping = |count: usize| -> String {
        let start = &letters[..count - count / 3];
        let end = &letters[letters.len() - count / 3..];
        start.iter().chain(&['…']).chain(end).collect()
    };
    (0..letters.len()).map(keeping).take_while(|shorter| fits(shorter)).last().unwrap_or_default()
}
