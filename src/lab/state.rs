//! All that the page shows for its settings.

use serde::{Deserialize, Serialize};

use super::exact::ExactSummary;
use super::limits::malformed;
use super::played::{PartialTally, Played};
use super::settings::ParsedSettings;
use super::stuck::Stuck;
use crate::games::hikers;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::present::fault::Fault;
use crate::present::screen;

#[derive(Default)]
pub struct PageState {
    /// This command line names the set-up and the seed that `played` and `exact` belong to.
    subject: Option<String>,
    /// It is `None` while the settings cannot be played.
    pub played: Option<Played>,
    pub exact: ExactSummary,
    pub stuck: Option<Stuck>,
    /// Why the run was given up.
    pub failure: Option<Fault>,
    /// What the last edit could not do.
    pub refusal: Option<Fault>,
    pub kept: Option<Kept>,
    /// The [`ParsedSettings::slow_race`] that a worker has solved, and holds.
    pub solved_race: Option<String>,
}

/// A result that the reader has set aside, to compare the next ones with it.
pub struct Kept {
    pub parsed: ParsedSettings,
    pub played: Played,
}

/// What a worker needs to write the run's files.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunSoFar {
    pub piece: Option<PartialTally>,
    pub has_exact: bool,
}

impl PageState {
    /// Forgets what does not belong to these settings. Returns whether they have another set-up or seed.
    pub fn switch_to(&mut self, parsed: &ParsedSettings) -> bool {
        let subject = self.can_play(parsed).then(|| parsed.line(0, false));
        let is_new = subject.is_none() || subject != self.subject;
        if is_new {
            self.subject = subject;
            self.exact = ExactSummary::default();
        }
        if is_new || self.failure.is_some() || self.games() > parsed.games {
            self.clear(parsed);
        }
        if self.kept.as_ref().is_some_and(|kept| kept.parsed.game() != parsed.game()) {
            self.kept = None;
        }
        is_new
    }

    /// Whether `expert` plays a race that waits for the reader to have it solved.
    pub fn awaits_expert(&self, parsed: &ParsedSettings) -> bool {
        parsed.slow_race().is_some_and(|race| Some(race) != self.solved_race)
    }

    pub fn can_play(&self, parsed: &ParsedSettings) -> bool {
        parsed.setup().is_ok() && !self.awaits_expert(parsed)
    }

    pub fn clear(&mut self, parsed: &ParsedSettings) {
        self.played = parsed.setup().ok().map(Played::new);
        self.failure = None;
        self.stuck = None;
    }

    pub fn keep(&mut self, parsed: &ParsedSettings) {
        self.kept = self.played.clone().map(|played| Kept { parsed: parsed.clone(), played });
    }

    /// Adds the next piece to the run.
    pub fn join(&mut self, setup: &Setup, piece: &PartialTally) -> Result<(), Fault> {
        if let (&PartialTally::GivenUp { tried }, Setup::Hikers(hikers)) = (piece, setup) {
            self.played = Some(Played::new(setup));
            self.failure = Some(screen::hikers::endless(hikers, tried));
            return Ok(());
        }
        let counts = piece.to_counts(setup).ok_or_else(|| malformed("piece"))?;
        self.played.get_or_insert_with(|| Played::new(setup)).add(counts);
        Ok(())
    }

    pub fn run_so_far(&self) -> RunSoFar {
        let piece = self.played.as_ref().map(|played| PartialTally::of(&played.tally));
        RunSoFar { piece, has_exact: self.exact.is_solved() }
    }

    pub fn games(&self) -> u64 {
        self.played.as_ref().map_or(0, |played| played.tally.games())
    }

    /// How many turns a game costs to play, finished or not. Before any game, it is a rough guess.
    pub fn turns_per_game(&self, setup: &hikers::setup::Setup) -> f64 {
        match self.played.as_ref().map(|played| &played.tally) {
            Some(Counts::Hikers(_, tally)) if tally.games() > 0 => {
                let unfinished = tally.unfinished as f64 / tally.games() as f64;
                unfinished * f64::from(setup.max_turns)
                    + (1.0 - unfinished) * tally.turns.mean().unwrap_or(0.0)
            }
            _ => 2.0 * f64::from(setup.side) * (setup.players() * setup.pawns()) as f64,
        }
    }
}
