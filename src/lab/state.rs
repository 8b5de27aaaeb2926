//! All that the page shows for its settings. A result is stored under the request that made it, and comes back with it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::edit::Removals;
use super::exact::ExactSummary;
use super::limits::malformed;
use super::played::{PartialTally, Played};
use super::settings::ParsedSettings;
use super::stuck::Stuck;
use crate::base::recent::Recent;
use crate::games::hikers;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::present::fault::Fault;
use crate::present::screen;

#[derive(Default)]
pub struct PageState {
    /// The [`ParsedSettings::run_key`] of `played`. It is `None` while the settings cannot be played.
    run_key: Option<String>,
    /// It is `None` while the settings have a fault.
    pub played: Option<Played>,
    pub exact: ExactSummary,
    pub stuck: Option<Stuck>,
    /// Why the run was given up.
    pub failure: Option<Fault>,
    /// What the last edit could not do, and what it took away.
    pub refusal: Option<Fault>,
    pub removals: Removals,
    /// The run that [`ParsedSettings::kept`] asks for, once it is whole.
    pub kept: Option<Played>,
    /// The [`ParsedSettings::slow_race`] that a worker has solved, and holds.
    pub solved_race: Option<String>,
    runs: Recent<RunRequest, (Played, Option<Stuck>)>,
    /// The kept runs have a store of their own, so that no number of edits pushes one out.
    kept_runs: Recent<RunRequest, Played>,
    /// These are stored by [`ParsedSettings::setup_key`].
    exacts: Recent<String, ExactSummary>,
}

#[derive(PartialEq)]
struct RunRequest {
    key: String,
    games: u64,
}

impl RunRequest {
    fn of(parsed: &ParsedSettings) -> Self {
        Self { key: parsed.run_key(), games: parsed.games }
    }
}

/// What a worker needs to write the run's files.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunSoFar {
    pub piece: Option<PartialTally>,
    pub has_exact: bool,
}

impl PageState {
    /// Stores the run on show, and brings out all that is stored for these settings.
    pub fn switch_to(&mut self, parsed: &ParsedSettings) {
        let games = self.games();
        if let (Some(key), Some(played), 1..) = (self.run_key.take(), self.played.take(), games) {
            self.runs.store(RunRequest { key, games }, (played, self.stuck.take()));
        }
        self.clear(parsed);
        self.exact = ExactSummary::default();
        self.kept = parsed.kept.as_deref().and_then(|kept| self.find_kept(kept));
        if !self.can_play(parsed) {
            return;
        }
        let wanted = RunRequest::of(parsed);
        // A shorter run is the start of this one.
        let starts = self.runs.iter().filter(|(run, _)| run.key == wanted.key && run.games <= wanted.games);
        if let Some((_, (played, stuck))) = starts.max_by_key(|(run, _)| run.games) {
            self.played = Some(played.clone());
            self.stuck.clone_from(stuck);
        }
        self.run_key = Some(wanted.key);
        self.exact = self.exacts.get(&parsed.setup_key()).cloned().unwrap_or_default();
    }

    fn find_kept(&mut self, kept: &ParsedSettings) -> Option<Played> {
        let request = RunRequest::of(kept);
        let played =
            self.runs.get(&request).map(|(played, _)| played).or(self.kept_runs.get(&request))?.clone();
        self.kept_runs.store(request, played.clone());
        Some(played)
    }

    /// Takes the pieces of the kept run, which a reload had lost.
    pub fn set_kept(&mut self, kept: &ParsedSettings, pieces: &[PartialTally]) -> Result<(), Fault> {
        let setup = kept.setup()?;
        let mut played = Played::new(setup);
        for piece in pieces {
            if let Some(failure) = failure(setup, piece) {
                return Err(failure);
            }
            played.add(piece.to_counts(setup).ok_or_else(|| malformed("piece"))?);
        }
        if played.tally.games() != kept.games {
            return Err(malformed("pieces"));
        }
        self.kept_runs.store(RunRequest::of(kept), played.clone());
        self.kept = Some(played);
        Ok(())
    }

    pub fn set_exact(&mut self, parsed: &ParsedSettings, exact: ExactSummary) {
        self.exacts.store(parsed.setup_key(), exact.clone());
        self.exact = exact;
    }

    /// Whether a worker has yet to answer `Solve` for this set-up.
    pub fn lacks_exact(&self, parsed: &ParsedSettings) -> bool {
        self.exacts.get(&parsed.setup_key()).is_none()
    }

    /// The games that a worker has yet to search for the first that did not finish.
    pub fn games_to_search(&self) -> Option<Range<u64>> {
        self.played.as_ref()?.first_unfinished.clone().filter(|_| self.stuck.is_none())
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

    /// Adds the next piece to the run.
    pub fn join(&mut self, setup: &Setup, piece: &PartialTally) -> Result<(), Fault> {
        if let Some(failure) = failure(setup, piece) {
            self.played = Some(Played::new(setup));
            self.failure = Some(failure);
            self.stuck = None;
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

/// Says why the run is given up, if this piece gives it up.
fn failure(setup: &Setup, piece: &PartialTally) -> Option<Fault> {
    let (Setup::Hikers(setup), &PartialTally::GivenUp { tried }) = (setup, piece) else { return None };
    Some(screen::hikers::endless(setup, tried))
}
