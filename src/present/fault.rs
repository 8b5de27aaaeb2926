//! How a mistake is told to people, and how a message quotes what they typed.

use std::fmt;

use crate::present::lang::{Lang, Text, text};

/// What is wrong, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) problem: Text,
    pub(crate) fix: Text,
}

impl Fault {
    pub(crate) fn new(problem: Text, fix: Text) -> Self {
        Self { problem, fix }
    }

    /// Says where the fault lies, such as `--side`, ahead of the problem.
    pub(crate) fn at(self, place: &Text) -> Self {
        let problem = Text::with(|lang| {
            format!("{}{}{}", place.get(lang), lang.pick(": ", " : "), self.problem.get(lang))
        });
        Self { problem, ..self }
    }

    pub(crate) fn at_flag(self, flag: &str) -> Self {
        self.at(&text!("--{flag}", "--{flag}"))
    }

    pub(crate) fn at_row(self, row: u32) -> Self {
        self.at(&text!("row {row}", "ligne {row}"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}; {}", self.problem.get(Lang::En), self.fix.get(Lang::En))
    }
}

impl std::error::Error for Fault {}

/// Quotes a user's value for a message. A long one is cut short.
pub fn quoted(value: &str) -> String {
    const LONGEST: usize = 70;
    let mut characters = value.trim().chars();
    let start: String = characters.by_ref().take(LONGEST).collect();
    let mut shown = printable(&start);
    if characters.next().is_some() {
        shown.push('…');
    }
    format!("\"{shown}\"")
}

/// Quotes a path for a message. It is never cut short, since its end is what matters.
pub fn quoted_path(path: &std::path::Path) -> String {
    format!("\"{}\"", printable(&path.to_string_lossy()))
}

/// Puts a user's text on one line, and replaces the control characters that could upset a terminal.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\n' | '\t' => ' ',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// Makes a [`Fault`] from its problem and its fix, each in English and in French.
macro_rules! fault {
    ($problem_en:literal, $problem_fr:literal; $fix_en:literal, $fix_fr:literal $(,)?) => {
        $crate::present::fault::Fault::new(
            $crate::present::lang::text!($problem_en, $problem_fr),
            $crate::present::lang::text!($fix_en, $fix_fr),
        )
    };
}

pub(crate) use fault;
