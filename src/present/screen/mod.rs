//! Text for people, in English or French, that fits 80 columns.

pub mod advice;
pub mod balance;
pub mod batch;
mod batch_differences;
mod batch_range;
pub mod batch_warnings;
mod board;
pub mod compare;
pub mod duration;
pub mod each_obstacle;
pub mod ending;
pub mod exact;
pub mod hikers;
pub mod hikers_replay;
pub mod observed;
pub mod race;
pub mod race_replay;
pub mod run;
pub mod skew;

use textwrap::{Options, WordSplitter};

use crate::base::stats::interval::Interval;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::present::lang::{Lang, Text, decimals_to_show, say};

pub const WIDTH: usize = 80;
/// A small terminal shows this many lines above its prompt.
pub const HEIGHT: usize = 23;
/// This separates two columns.
pub const GAP: &str = "  ";
/// This stands for a space that must not end a line, while a message is wrapped. It cannot come from a user,
/// whose text is quoted without control characters.
const TIE: &str = "\u{1f}";

/// The answer of a run, in parts that a terminal and a page each join in their own way.
pub struct Headline {
    /// A sentence with no full stop.
    pub answer: String,
    /// The two ends of the 95% interval. It is empty where there is no interval.
    pub interval: String,
}

/// Text being laid out.
pub struct Screen {
    pub lang: Lang,
    width: usize,
    text: String,
}

impl Screen {
    pub fn new(lang: Lang) -> Self {
        Self { lang, width: WIDTH, text: String::new() }
    }

    /// Keeps each paragraph on one line, for a page or a sheet to lay out.
    pub fn unwrapped(lang: Lang) -> Self {
        Self { width: u32::MAX as usize, ..Self::new(lang) }
    }

    /// Adds a line without wrapping it.
    pub fn line(&mut self, line: &str) {
        self.text += &for_terminal(line.trim_end());
        self.text.push('\n');
    }

    pub fn blank(&mut self) {
        self.line("");
    }

    pub fn title(&mut self, title: &str) {
        self.line(title);
        self.line(&"=".repeat(title.chars().count()));
    }

    pub fn paragraph(&mut self, words: &str) {
        self.hanging("", "", words);
    }

    pub fn paragraphs(&mut self, paragraphs: impl IntoIterator<Item = String>) {
        for words in paragraphs {
            self.paragraph(&words);
        }
    }

    /// Writes each text as a paragraph, in the screen's language.
    pub fn texts(&mut self, texts: impl IntoIterator<Item = Text>) {
        for text in texts {
            self.paragraph(text.get(self.lang));
        }
    }

    /// Adds a paragraph whose first line opens with `first`, and its other lines with `later`.
    pub fn hanging(&mut self, first: &str, later: &str, words: &str) {
        self.wrap(Options::new(self.width).initial_indent(first).subsequent_indent(later), words);
    }

    /// Adds an error or a warning. Nothing that may be copied from it is cut, and only its first line is wrapped.
    pub fn message(&mut self, label: &str, words: &str) {
        let mut lines = words.lines();
        let mut wrapped = Self::new(self.lang);
        let options = Options::new(WIDTH).initial_indent(label).subsequent_indent("  ").break_words(false);
        wrapped.wrap(options, &tied(lines.next().unwrap_or_default()));
        self.text += &wrapped.text.replace(TIE, " ");
        for line in lines {
            self.text += &format!("    {line}\n");
        }
    }

    fn wrap(&mut self, options: Options, words: &str) {
        // French sets its double punctuation apart, but never on a line of its own.
        let mut words = words.to_owned();
        for mark in [" :", " ;", " ?", " !", " »", "« "] {
            words = words.replace(mark, &mark.replace(' ', "\u{a0}"));
        }
        for line in textwrap::wrap(&words, options.word_splitter(WordSplitter::NoHyphenation)) {
            self.line(&line);
        }
    }

    /// Adds rows in aligned columns. The first `left` columns are aligned to the left, and the rest to the right.
    pub fn grid(&mut self, left: usize, rows: &[Vec<String>]) {
        let width_of = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
        };
        let widths: Vec<usize> = (0..).map_while(width_of).collect();
        for row in rows {
            let mut cells = Vec::new();
            for (column, cell) in row.iter().enumerate() {
                let width = widths[column];
                cells.push(if column < left { format!("{cell:<width$}") } else { format!("{cell:>width$}") });
            }
            self.line(&cells.join(GAP));
        }
    }

    /// Ends with the answer again, where the text is so long that its top has scrolled away.
    pub fn keep_in_sight(&mut self, answer: &str) {
        if self.text.lines().count() > HEIGHT {
            self.blank();
            self.paragraph(answer);
        }
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

/// Replaces with [`TIE`] the spaces within what a reader may copy: a quotation, a flag and its number, and
/// the words of a command.
fn tied(message: &str) -> String {
    let words: Vec<&str> = message.split(' ').collect();
    let has_paired_quotes = message.matches('"').count().is_multiple_of(2);
    let is_flag = |at: usize| words.get(at).is_some_and(|word| word.starts_with("--"));
    let mut tied = String::new();
    let mut is_quoted = false;
    let mut is_in_command = false;
    for (at, word) in words.iter().enumerate() {
        let is_value = at > 0 && is_flag(at - 1) && word.starts_with(|c: char| c.is_ascii_digit());
        let names_a_command = at > 0 && words[at - 1] == "hasard" && is_flag(at + 1);
        let continues_a_command = is_value || names_a_command || (is_in_command && is_flag(at));
        if at > 0 {
            tied += if is_quoted || continues_a_command { TIE } else { " " };
        }
        tied += word;
        if has_paired_quotes && word.matches('"').count() % 2 == 1 {
            is_quoted = !is_quoted;
        }
        is_in_command = continues_a_command && !word.ends_with([',', '.', ';']);
    }
    tied
}

/// Wraps a single paragraph.
pub fn paragraph(lang: Lang, words: &str) -> String {
    let mut screen = Screen::new(lang);
    screen.paragraph(words);
    screen.into_text()
}

/// Replaces the thin space of French numbers, which many terminal fonts lack.
pub fn for_terminal(text: &str) -> String {
    text.replace('\u{202f}', "\u{a0}")
}

/// Writes a mean and its interval, to the decimals that the interval warrants.
pub fn mean_and_interval(lang: Lang, mean: f64, interval: Option<Interval>) -> (String, String) {
    let decimals = interval.map_or(0, |interval| decimals_to_show(interval.half_width()));
    let spell = |value| lang.decimal(value, decimals);
    (spell(mean), interval.map_or(String::new(), |interval| between(lang, interval, spell)))
}

/// Writes a share and its interval as percentages, to the decimals that the interval warrants.
pub fn share_and_interval(lang: Lang, hits: u64, games: u64) -> (String, String) {
    let Some(interval) = Interval::wilson(hits, games) else { return Default::default() };
    let spell = |share| lang.percent(share, decimals_to_show(100.0 * interval.half_width()));
    (spell(hits as f64 / games as f64), between(lang, interval, spell))
}

fn between(lang: Lang, interval: Interval, spell: impl Fn(f64) -> String) -> String {
    say!(lang, "{} to {}", "{} à {}", spell(interval.low), spell(interval.high))
}

/// Makes the first row of a grid.
fn header<const N: usize>(names: [&str; N]) -> Vec<String> {
    names.map(String::from).to_vec()
}

/// Names points of the board as seat 1 sees it: `r2c1, r3c4 and r5c5`.
pub fn point_list(lang: Lang, setup: &Setup, points: &[Point]) -> String {
    let names: Vec<String> = points.iter().map(|&point| setup.board(0).name(point).to_string()).collect();
    lang.list(&names)
}

pub fn measure_names(lang: Lang) -> [&'static str; 3] {
    lang.pick(["turns", "steps", "rebounds"], ["lancers", "pas", "rebonds"])
}

/// Gives ` (95% interval: …)`, or nothing where there is no interval.
fn in_brackets(lang: Lang, interval: &str) -> String {
    if interval.is_empty() {
        return String::new();
    }
    say!(lang, " (95% interval: {interval})", " (intervalle à 95\u{202f}% : {interval})")
}

/// Says what each strategy in play does, and names its seats unless all share it.
fn describe_strategies<T: Copy + PartialEq>(screen: &mut Screen, by_seat: &[T], words: impl Fn(T) -> String) {
    let lang = screen.lang;
    for (first, strategy) in by_seat.iter().enumerate() {
        if by_seat[..first].contains(strategy) {
            continue;
        }
        let seats: Vec<String> = (first..by_seat.len())
            .filter(|&seat| by_seat[seat] == *strategy)
            .map(|seat| (seat + 1).to_string())
            .collect();
        let who = match seats.len() {
            all if all == by_seat.len() => say!(lang, "Strategy", "Stratégie"),
            1 => say!(lang, "Seat {}, strategy", "Place {}, stratégie", seats[0]),
            _ => say!(lang, "Seats {}, strategy", "Places {}, stratégie", lang.list(&seats)),
        };
        screen.paragraph(&format!("{who} {}", words(*strategy)));
    }
}

/// Puts a warning on one line of an answer.
fn as_warning(lang: Lang, warning: &Text) -> String {
    let warning = warning.get(lang).replace('\n', lang.pick("; ", " ; "));
    say!(lang, "Warning: {warning}", "Attention : {warning}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_may_be_copied_is_never_cut() {
        let path = format!("\"{}a.csv\"", "my folder/".repeat(9));
        let only = "1,".repeat(60);
        for copied in ["hasard walk --exact", "--games 1048575 --seed 7", &path, &only] {
            for lead in 0..40 {
                let mut screen = Screen::new(Lang::En);
                screen.message("error: ", &format!("{}try {copied} now:\nrun {copied}", "a ".repeat(lead)));
                let text = screen.into_text();
                assert_eq!(text.matches(copied).count(), 2, "{text}");
                assert!(text.lines().all(|line| line.len() <= 80 || line.contains(copied)), "{text}");
            }
        }
    }
}
