//! The studies that are many runs, which the page shares out among its workers.

use serde_json::{Value, json};

use super::limits;
use super::played::{PartialTally, Tally};
use super::question::{Question, list};
use super::settings::ParsedSettings;
use super::state::PageState;
use crate::games::compare::{Arrangement, arrangements};
use crate::games::each_obstacle::{Placement, placements};
use crate::games::engine::{Ending, Run};
use crate::games::hikers;
use crate::games::hikers::setup::Setup;
use crate::present::fault::Fault;
use crate::present::scenario::number;

pub struct Study {
    pub setup: Setup,
    pub runs: Runs,
    seed: u64,
    /// In each run.
    pub games: u64,
}

pub enum Runs {
    Obstacles(Vec<Placement>),
    Compare(Vec<Arrangement>),
}

impl Study {
    pub fn new(asked: &ParsedSettings, question: &Question) -> Result<Self, Fault> {
        let mut request = asked.request.clone();
        let seed = asked.seed;
        let is_comparison = question.text("study") == "compare";
        if is_comparison {
            request.hikers.first = 0;
        }
        let setup = request.hikers.build()?;
        let runs = match is_comparison {
            true => Runs::Compare(arrangements(&setup, seed).map_err(Fault::of_arrangement)?),
            false => Runs::Obstacles(placements(&setup)),
        };
        Ok(Self { setup, runs, seed, games: number::games(question.text("each"))? })
    }

    fn count(&self) -> usize {
        match &self.runs {
            Runs::Obstacles(all) => all.len(),
            Runs::Compare(all) => all.len(),
        }
    }

    /// Refuses what would take too long, going by the games on the page.
    pub fn plan(&self, state: &PageState) -> Result<Value, Fault> {
        let cap = f64::from(self.setup.max_turns);
        let side = f64::from(self.setup.side);
        let each = match state.played.as_ref().map(|played| &played.tally) {
            Some(Tally::Hikers(tally)) if tally.games() > 0 => {
                let stuck = tally.unfinished as f64 / tally.games() as f64;
                stuck * cap + (1.0 - stuck) * tally.turns.mean().unwrap_or(0.0)
            }
            _ => 2.0 * side * (self.setup.players() * self.setup.pawns()) as f64,
        };
        limits::turns(each * self.games as f64 * self.count() as f64)?;
        Ok(json!({ "runs": self.count(), "games": self.games }))
    }

    /// The set-up and the seed of a run, unless it is refused.
    pub fn run(&self, run: usize) -> Option<(Setup, u64)> {
        match &self.runs {
            Runs::Obstacles(all) => Some((all.get(run)?.setup().ok()?, self.seed)),
            Runs::Compare(all) => all.get(run).map(|it| (it.setup.clone(), it.seed)),
        }
    }

    /// Each run from its pieces, unless it was refused.
    pub fn joined(&self, pieces: &Value) -> Vec<Option<Run<hikers::tally::Tally>>> {
        let setup = crate::games::setup::Setup::Hikers(self.setup.clone());
        let join = |pieces: &Value| {
            let mut run = Run { tally: hikers::tally::Tally::default(), games: 0, ending: Ending::Reached };
            for piece in list(pieces) {
                match PartialTally::from_json(&setup, piece)? {
                    PartialTally::Played(Tally::Hikers(tally)) => {
                        crate::games::engine::Tally::merge(&mut run.tally, *tally)
                    }
                    PartialTally::GivenUp(games) => run.ending = Ending::Endless { games },
                    PartialTally::Played(Tally::Race(_)) => return None,
                }
            }
            Some(Run { games: run.tally.games(), ..run })
        };
        list(pieces).map(join).collect()
    }
}
