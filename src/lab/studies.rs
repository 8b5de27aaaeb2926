//! The studies that are many runs, which the page shares out among its workers.

use serde_json::{Value, json};

use super::limits;
use super::question::Question;
use super::settings::ParsedSettings;
use super::state::PageState;
use crate::games::simulation::Counts;
use crate::games::study::Series;
use crate::games::study::compare::CompareStudy;
use crate::games::study::obstacles::ObstacleStudy;
use crate::present::fault::Fault;
use crate::present::scenario::{Request, number};

pub enum SharedStudy {
    Obstacles(ObstacleStudy),
    Compare(CompareStudy),
}

impl SharedStudy {
    /// Gives the study that a question names, and the request that it plays.
    pub fn new(asked: &ParsedSettings, question: &Question) -> Result<(Self, Request), Fault> {
        let mut request = asked.request.clone();
        let games = Some(number::games(question.text("each"))?);
        let study = if question.text("study") == "compare" {
            // Each arrangement has its own first seat.
            request.hikers.first = 0;
            let study = CompareStudy::new(&request.hikers.build()?, asked.seed, games);
            Self::Compare(study.map_err(Fault::of_arrangement)?)
        } else {
            Self::Obstacles(ObstacleStudy::new(request.hikers.build()?, asked.seed, games, None))
        };
        Ok((study, request))
    }

    pub fn series(&self) -> &dyn Series {
        match self {
            Self::Obstacles(study) => study,
            Self::Compare(study) => study,
        }
    }

    /// Refuses what would take too long, going by the games on the page.
    pub fn plan(&self, asked: &ParsedSettings, state: &PageState) -> Result<Value, Fault> {
        let setup = asked.request.hikers.build()?;
        let turns_of_a_game = match state.played.as_ref().map(|played| &played.tally) {
            Some(Counts::Hikers(_, tally)) if tally.games() > 0 => {
                let stuck = tally.unfinished as f64 / tally.games() as f64;
                stuck * f64::from(setup.max_turns) + (1.0 - stuck) * tally.turns.mean().unwrap_or(0.0)
            }
            _ => 2.0 * f64::from(setup.side) * (setup.players() * setup.pawns()) as f64,
        };
        let games = match self {
            Self::Obstacles(study) => study.goal.games,
            Self::Compare(study) => study.goal.games,
        };
        let runs = self.series().run_count();
        limits::turns(turns_of_a_game * games as f64 * runs as f64)?;
        Ok(json!({ "runs": runs, "games": games }))
    }
}
