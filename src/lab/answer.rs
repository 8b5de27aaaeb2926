//! The answers to the page's questions.

use maud::Markup;
use serde::Serialize;

use super::exact::ExactSummary;
use super::played::PartialTally;
use super::settings::Settings;
use super::state::RunSoFar;
use super::stuck::Stuck;
use super::view;
use crate::present::classroom::page::typeset_but_programs;
use crate::present::fault::Fault;
use crate::present::lang::Lang;

/// The script knows what it asked, so the JSON holds only the fields. Any question may get a `Fault`.
#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Answer {
    Done {},
    /// `fault` is markup.
    Fault {
        fault: String,
    },
    Opened {
        /// These are the settings after the edit, which the script writes into the link.
        settings: Settings,
        lang: &'static str,
        title: &'static str,
        /// Whether the set-up or the seed has changed.
        is_new: bool,
        /// Whether the settings can be played now. They may be wrong, or wait for `expert` to be solved.
        can_play: bool,
        /// Names the race that `expert` must solve, if that takes seconds.
        slow_race: Option<String>,
        /// How many games are wanted, and how many of them are played.
        games: u64,
        played: u64,
    },
    Html {
        html: String,
    },
    /// `line` is the markup of the command line.
    Result {
        html: String,
        line: String,
    },
    File {
        name: String,
        /// The page shows this under the file's button.
        html: String,
        /// The bytes travel beside the JSON.
        #[serde(skip)]
        bytes: Vec<u8>,
    },
    /// Each of the study's `runs` has this many `games`.
    Plan {
        runs: usize,
        games: u64,
    },
    Run(RunSoFar),
    Piece(PartialTally),
    Exact(ExactSummary),
    Stuck(Stuck),
}

impl Answer {
    pub fn fault(lang: Lang, fault: &Fault) -> Self {
        Self::Fault { fault: typeset(lang, view::fault(lang, fault)) }
    }

    pub fn html(lang: Lang, markup: Markup) -> Self {
        Self::Html { html: typeset(lang, markup) }
    }

    pub fn file(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self::File { name: name.into(), html: String::new(), bytes: bytes.into() }
    }

    /// Returns no bytes if the answer is not a file.
    pub fn into_file(self) -> Vec<u8> {
        match self {
            Self::File { bytes, .. } => bytes,
            _ => Vec::new(),
        }
    }
}

/// Gives markup the spaces and apostrophes of its language.
pub fn typeset(lang: Lang, markup: Markup) -> String {
    typeset_but_programs(lang, &markup.into_string())
}
