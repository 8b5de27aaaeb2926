//! The studies that need many runs, which the page shares out among its workers.

use serde::Deserialize;

use super::settings::ParsedSettings;
use crate::games::study::Series;
use crate::games::study::compare::CompareStudy;
use crate::games::study::obstacles::ObstacleStudy;
use crate::present::fault::Fault;
use crate::present::scenario::{Request, number};

/// What the reader has chosen in a study's panel.
#[derive(Deserialize)]
pub struct StudyOptions {
    kind: StudyKind,
    /// The games of each run, as the panel's menu spells them.
    each: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum StudyKind {
    Obstacles,
    Compare,
}

pub enum SharedStudy {
    Obstacles(ObstacleStudy),
    /// `request` is the page's, but with no first seat, since each arrangement has its own.
    Compare {
        study: CompareStudy,
        request: Box<Request>,
    },
}

impl SharedStudy {
    pub fn new(parsed: &ParsedSettings, options: &StudyOptions) -> Result<Self, Fault> {
        let setup = parsed.hikers_setup()?;
        let games = Some(number::games(&options.each)?);
        match options.kind {
            StudyKind::Obstacles => {
                Ok(Self::Obstacles(ObstacleStudy::new(setup.clone(), parsed.seed, games, None)))
            }
            StudyKind::Compare => {
                let study = CompareStudy::new(setup, parsed.seed, games).map_err(Fault::of_arrangement)?;
                let mut request = Box::new(parsed.request.clone());
                request.hikers.first = 0;
                Ok(Self::Compare { study, request })
            }
        }
    }

    pub fn series(&self) -> &dyn Series {
        match self {
            Self::Obstacles(study) => study,
            Self::Compare { study, .. } => study,
        }
    }

    pub fn games_per_run(&self) -> u64 {
        match self {
            Self::Obstacles(study) => study.goal.games,
            Self::Compare { study, .. } => study.goal.games,
        }
    }
}
