//! The questions that the page's script may ask. `web/script/program.js` gives them the same types.

use std::ops::Range;

use serde::Deserialize;

use super::exact::ExactSummary;
use super::limits;
use super::played::PartialTally;
use super::settings::Settings;
use super::state::RunSoFar;
use super::stuck::Stuck;
use super::studies::StudyOptions;
use crate::present::fault::Fault;
use crate::present::lang::Lang;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    Page(PageQuestion),
    Worker { link: Link, question: WorkerQuestion },
}

/// What the page asks of its own copy of the program. These are all quick.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum PageQuestion {
    /// Takes the settings that the other questions are about. An `edit` is the name and new value of one of them.
    Open { link: Link, edit: Option<(String, String)> },
    /// Draws the whole page.
    Page,
    /// Draws the result alone, with its command line.
    Result,
    /// Returns the run so far, so that a worker can save it.
    Run,
    /// Counts the runs of a study and their games.
    Plan { study: StudyOptions },
    /// Adds the next piece to the run.
    Join { piece: PartialTally },
    /// Empties the run.
    Clear,
    /// Takes all the pieces of the kept run, in order.
    SetKept { pieces: Vec<PartialTally> },
    /// Takes a worker's answer to `Solve`.
    SetExact { exact: ExactSummary },
    /// Takes a worker's answer to `FindStuck`.
    SetStuck { stuck: Stuck },
    /// Notes that a worker has answered `SolveExpert` for this race.
    SetExpert { race: String },
}

/// What the page asks of a worker. With a `format`, the answer is a file instead of a panel's markup.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum WorkerQuestion {
    /// Plays a piece of the run. See [`PartialTally::play`] for `whole`.
    Play { games: GameRange, whole: Option<u64> },
    /// Plays a piece of one of a study's runs.
    PlayStudy { study: StudyOptions, run: usize, games: GameRange, whole: Option<u64> },
    /// Finds the traps and the exact values. A slow solve is done only if the reader `insists`.
    Solve { insists: bool },
    /// Solves the race for `expert`. This worker must then get every question on that race.
    SolveExpert,
    /// Finds the first of these games that did not finish.
    FindStuck { games: GameRange },
    /// Draws a game after so many turns. Its number is as the reader typed it.
    Replay { game: String, turn: usize },
    /// Tells which card to play. `left` and `pack` are the values of the panel's menus, or empty at first.
    Advice { left: String, pack: String },
    /// Judges the rule sheet's claims on this board.
    Claims { format: Option<String> },
    /// Sets the class's own games against the theory.
    Class { format: Option<String> },
    /// Concludes a study from the pieces of each of its runs.
    Study { study: StudyOptions, pieces: Vec<Vec<PartialTally>>, format: Option<String> },
    /// Writes a table of the run, its chart or its workbook.
    SaveRun { run: RunSoFar, table: String, format: String },
    /// Writes the lesson to project.
    Lesson,
    /// Writes the games to print.
    Kit,
}

/// The settings in the page's address, and the browser's languages for when they name none.
#[derive(Deserialize)]
pub struct Link {
    pub settings: Settings,
    languages: Vec<String>,
}

impl Link {
    /// The first of the browser's languages that the program speaks.
    pub fn browser_lang(&self) -> Lang {
        self.languages.iter().find_map(|tag| Lang::from_tag(tag)).unwrap_or(Lang::En)
    }
}

/// Some games of a run. They count from 0, and `to` is left out.
#[derive(Deserialize)]
pub struct GameRange {
    from: u64,
    to: u64,
}

impl GameRange {
    pub fn checked(self) -> Result<Range<u64>, Fault> {
        if self.from > self.to {
            return Err(limits::malformed("from > to"));
        }
        Ok(self.from..limits::games(self.to)?)
    }
}
