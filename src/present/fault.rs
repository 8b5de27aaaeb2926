//! The ways a command can fail, and the exit code of each.

use std::{fmt, io};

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

#[derive(Debug)]
pub enum Error {
    /// Bad flags, values or input, found before any game is played.
    Usage(Vec<Fault>),
    /// A run that cannot be done or saved.
    Failed(Fault),
    /// Ctrl-C. What there was to report has been reported.
    Interrupted,
    /// The reader of standard output went away.
    ClosedPipe,
}

impl Error {
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Usage(_) => 2,
            Self::Failed(_) => 1,
            Self::Interrupted => 130,
            Self::ClosedPipe => 0,
        }
    }

    pub fn of_stdout(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::Failed(Fault::new(
            text!(
                "cannot write to standard output: {error}",
                "écriture impossible sur la sortie standard : {error}"
            ),
            text!("check where it is redirected to", "vérifiez vers où elle est redirigée"),
        ))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Usage(vec![fault])
    }
}

/// A user's value as a message quotes it: short and printable.
pub fn quoted(value: &str) -> String {
    const LONGEST: usize = 70;
    let mut shown = printable(&value.trim().chars().take(LONGEST).collect::<String>());
    if value.trim().chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    format!("\"{shown}\"")
}

/// A path as a message quotes it: whole, since its end is what matters.
pub fn quoted_path(path: &std::path::Path) -> String {
    format!("\"{}\"", printable(&path.to_string_lossy()))
}

/// A user's text on one line, with no control character to upset a terminal.
pub fn printable(text: &str) -> String {
    text.replace(['\n', '\t'], " ").replace(char::is_control, "\u{fffd}")
}
