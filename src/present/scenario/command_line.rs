//! The command line that gives some results again.

use std::fmt::{self, Display};

use super::request::Request;
use crate::games::hikers::tally::Measure;

/// Its flags stay in the order in which they are added. Released `rerun` lines rely on that order.
#[derive(Clone)]
#[must_use]
pub struct CommandLine {
    /// `walk`, or `show race`.
    command: String,
    words: Vec<String>,
}

impl CommandLine {
    pub fn new(command: impl Into<String>) -> Self {
        Self { command: command.into(), words: Vec::new() }
    }

    /// Adds the set-up flags that differ from their defaults.
    pub fn setup(self, request: &Request) -> Self {
        self.words(request.flags_to_rerun())
    }

    /// Adds words that are already spelled for a shell.
    pub fn words(mut self, words: impl IntoIterator<Item = String>) -> Self {
        self.words.extend(words);
        self
    }

    /// The value must need no quotes.
    pub fn flag(self, name: &str, value: impl Display) -> Self {
        self.flags(name, [value])
    }

    /// Adds the flag once for each value, and so not at all for `None`.
    pub fn flags(self, name: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        self.words(values.into_iter().map(|value| format!("--{name} {value}")))
    }

    /// Adds `--measure`, unless it is the default.
    pub fn measure(self, measure: Measure) -> Self {
        self.flags("measure", (measure != Measure::Turns).then(|| measure.name()))
    }

    pub fn switch(self, name: &str, is_on: bool) -> Self {
        self.words(is_on.then(|| format!("--{name}")))
    }
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "hasard {}", self.command)?;
        self.words.iter().try_for_each(|word| write!(f, " {word}"))
    }
}
