//! The rule sheets' claims, judged on one board.

use super::{Study, StudyError};
use crate::base::watch::Watch;
use crate::games::claims::argument::Pace;
use crate::games::claims::{Findings, judge, rules};
use crate::games::engine::Run;
use crate::games::error::RunError;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::setup::Setup;
use crate::games::limits::Limit;
use crate::games::simulation::Runner;

pub struct ClaimsStudy {
    /// This is a `textbook` walk.
    pub setup: Setup,
    pub seed: u64,
    /// Without a number, the study picks one that is quick to play.
    pub games: Option<u64>,
    /// Whether to solve the board under each house rule too.
    pub with_house_rules: bool,
}

pub struct Judgement {
    /// The simulation's run, with the findings as its tally.
    pub run: Run<Findings>,
    /// This is empty unless the house rules were asked for.
    pub paces: Vec<(HouseRules, Pace)>,
}

impl Study for ClaimsStudy {
    type Results = Judgement;

    fn conduct(&self, runner: &dyn Runner, watch: &dyn Watch) -> Result<Judgement, StudyError> {
        if let Some(games) = self.games {
            Limit::Games.check(games, RunError::OutOfRange)?;
        }
        let paces = if self.with_house_rules { rules::under_each(&self.setup, watch)? } else { Vec::new() };
        let run = judge(&self.setup, self.seed, self.games, runner, watch)?;
        Ok(Judgement { run, paces })
    }
}
