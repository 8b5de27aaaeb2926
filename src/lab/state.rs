//! All that the page shows.

use serde_json::{Value, json};

use super::exact::ExactSummary;
use super::played::{PartialTally, Played};
use super::settings::ParsedSettings;
use super::stuck::Stuck;
use crate::games::setup::Setup;
use crate::present::fault::Fault;
use crate::present::screen;

#[derive(Default)]
pub struct PageState {
    /// The command line of the set-up and seed that `played` and `known` belong to.
    subject: Option<String>,
    pub played: Option<Played>,
    pub known: ExactSummary,
    pub stuck: Option<Stuck>,
    /// Why the run was given up.
    pub failure: Option<Fault>,
    /// What the last edit could not do.
    pub refusal: Option<Fault>,
    pub kept: Option<(ParsedSettings, Played)>,
}

impl PageState {
    /// Forgets what does not belong to these settings. Tells whether they have another set-up or seed.
    pub fn turn_to(&mut self, asked: &ParsedSettings) -> bool {
        let subject = asked.setup().ok().map(|_| asked.line(0, false));
        let is_new = subject.is_none() || subject != self.subject;
        if is_new {
            (self.subject, self.known) = (subject, ExactSummary::default());
        }
        if is_new || self.failure.is_some() || self.games() > asked.games {
            self.clear(asked);
        }
        self.kept.take_if(|(kept, _)| kept.game() != asked.game());
        is_new
    }

    pub fn clear(&mut self, asked: &ParsedSettings) {
        (self.played, self.failure, self.stuck) = (asked.setup().ok().map(Played::new), None, None);
    }

    pub fn keep(&mut self, asked: &ParsedSettings) {
        self.kept = self
            .played
            .clone()
            .map(|played| (ParsedSettings::new(asked.settings.clone(), asked.lang), played));
    }

    /// Takes the run's next piece.
    pub fn join(&mut self, setup: &Setup, piece: &Value) {
        match (PartialTally::from_json(setup, piece), setup, &mut self.played) {
            (Some(PartialTally::GivenUp(games)), Setup::Hikers(board), played) => {
                (*played, self.failure) =
                    (Some(Played::new(setup)), Some(screen::hikers::endless(board, games)));
            }
            (Some(PartialTally::Played(tally)), _, Some(played)) => played.add(tally),
            _ => unreachable!("a piece comes from the page's own set-up"),
        }
    }

    /// What a worker needs to write the run's files.
    pub fn to_save(&self) -> Value {
        let piece = self.played.as_ref().map(|played| PartialTally::Played(played.tally.clone()).to_json());
        json!({ "piece": piece, "isExact": self.known.is_exact() })
    }

    pub fn games(&self) -> u64 {
        self.played.as_ref().map_or(0, |played| played.tally.games())
    }
}
