//! The answers to the page's questions.

use std::ops::Range;

use maud::Markup;
use serde::Serialize;

use super::exact::ExactSummary;
use super::played::PartialTally;
use super::settings::{ParsedSettings, Settings, usual_games};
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
        /// These name the set-up, and the set-up with its seed. Work that was begun for others is stopped.
        setup_key: String,
        run_key: String,
        /// Whether the settings can be played now. They may be wrong, or wait for `expert` to be solved.
        can_play: bool,
        /// Names the race that `expert` must solve, if that takes seconds.
        slow_race: Option<String>,
        /// How many games are wanted, and how many of them are played.
        games: u64,
        played: u64,
        lacks_exact: bool,
        /// Whether the first game that did not finish is already on the board.
        has_stuck: bool,
        /// These games hold the first that did not finish, which is yet to be found.
        to_search: Option<Range<u64>>,
        lost_kept: Option<LostRun>,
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

/// The kept run, where the link names it and the page does not hold it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LostRun {
    settings: Settings,
    games: u64,
    needs_expert: bool,
    /// A slow run waits for its button.
    is_slow: bool,
}

impl LostRun {
    pub fn new(kept: &ParsedSettings) -> Self {
        let needs_expert = kept.slow_race().is_some();
        let is_slow = needs_expert || kept.games > 100 * usual_games(kept.game());
        Self { settings: kept.settings.clone(), games: kept.games, needs_expert, is_slow }
    }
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

/// Gives markup the spaces and apostrophes of its language. What the reader typed in a text area stays as it is.
pub fn typeset(lang: Lang, markup: Markup) -> String {
    let pieces = markup.0.split_inclusive("</textarea>").map(|piece| {
        let (words, typed) = piece.split_at(piece.find("<textarea").unwrap_or(piece.len()));
        typeset_but_programs(lang, words) + typed
    });
    pieces.collect()
}
