//! A batch as it was asked for, and its results. Its tables, its overview and its warnings are all made from those.

pub mod tables;

use super::scenario::{FLAGS, Flag, GameKind, Request, Takes};
use crate::games::engine::Goal;
use crate::games::hikers::tally::Measure;
use crate::games::simulation::RunPlan;
use crate::games::study::batch::outcome::{Outcome, Row};
use crate::games::study::batch::{BatchStudy, Runs, ScenarioRun};
use crate::games::table::TableName;

/// These flags end the table `scenarios`, and only where the file or the command names one of them.
pub const HOUSE_RULES: [&str; 3] = ["edge", "blocked", "first"];

/// The set-up flags that a scenario may be given. A name that several games have comes once.
pub fn flags() -> impl Iterator<Item = &'static Flag> {
    let is_first =
        |&(index, flag): &(usize, &Flag)| FLAGS[..index].iter().all(|other| other.name != flag.name);
    FLAGS
        .iter()
        .enumerate()
        .filter(is_first)
        .map(|(_, flag)| flag)
        .filter(|flag| flag.takes != Takes::Nothing)
}

/// What one command would be given.
#[derive(Clone)]
pub struct Scenario {
    pub request: Request,
    pub games: Option<u64>,
    pub precision: Option<f64>,
    /// With `None`, the scenario takes the batch's seed.
    pub seed: Option<u64>,
}

impl Scenario {
    pub fn new(game: GameKind) -> Self {
        Self { request: Request::new(game), games: None, precision: None, seed: None }
    }

    pub fn goal(&self) -> Goal {
        Goal::new(self.games, self.precision)
    }

    /// The game and its set-up flags, in canonical spelling.
    pub fn setup_line(&self) -> String {
        let mut words = vec![self.request.game.name().to_owned()];
        words.extend(self.request.flags_to_rerun());
        words.join(" ")
    }
}

/// Where a batch's scenarios come from. They are numbered from 1, and each is made when it is asked for.
pub trait Scenarios: Send + Sync {
    fn scenario(&self, number: usize) -> Scenario;

    fn name(&self, number: usize) -> Option<&str>;

    /// The row of the file that gives this scenario.
    fn row(&self, number: usize) -> u32;

    /// Whether one of the [`HOUSE_RULES`] is named, even if only with its default.
    fn names_house_rules(&self) -> bool;
}

/// Which scenarios to play, and what holds for them all.
pub struct Plan {
    pub scenarios: Box<dyn Scenarios>,
    /// These go from lowest to highest.
    pub numbers: Vec<usize>,
    /// The seed of the scenarios that name none.
    pub seed: u64,
    pub measure: Measure,
    pub wants_exact: bool,
    /// The tables that were asked for by name.
    pub tables: Vec<TableName>,
}

impl Plan {
    pub fn study(&self) -> BatchStudy<'_> {
        BatchStudy { runs: self, numbers: &self.numbers, tables: &self.tables, wants_exact: self.wants_exact }
    }

    pub fn is_race(&self, number: usize) -> bool {
        self.scenarios.scenario(number).request.game == GameKind::Race
    }

    pub fn seed_of(&self, scenario: &Scenario) -> u64 {
        scenario.seed.unwrap_or(self.seed)
    }

    /// The house rules that the results show.
    pub fn house_rules(&self) -> &'static [&'static str] {
        if self.scenarios.names_house_rules() { &HOUSE_RULES } else { &[] }
    }

    /// The results of a dry run, which only tell which scenarios can be played.
    pub fn unplayed(self) -> Results {
        let row = |&number: &usize| {
            let outcome = if self.run(number).is_some() { Outcome::Planned } else { Outcome::Impossible };
            Row { number, outcome }
        };
        Results { rows: self.numbers.iter().map(row).collect(), plan: self }
    }
}

impl Runs for Plan {
    fn run(&self, number: usize) -> Option<ScenarioRun> {
        let scenario = self.scenarios.scenario(number);
        let setup = scenario.request.check().ok()?;
        let plan = RunPlan {
            measure: self.measure,
            ..RunPlan::new(setup, self.seed_of(&scenario), scenario.goal())
        };
        Some(ScenarioRun { game: scenario.request.game, plan })
    }

    fn setup_key(&self, number: usize) -> String {
        self.scenarios.scenario(number).setup_line()
    }
}

/// The names of the set-up flags that the results always show.
pub fn usual_flags() -> impl Iterator<Item = &'static str> {
    flags().map(|flag| flag.name).filter(|name| !HOUSE_RULES.contains(name))
}

/// A batch, and what came of its scenarios.
pub struct Results {
    pub plan: Plan,
    /// These go by number. After an interruption, only the scenarios that were finished have one.
    pub rows: Vec<Row>,
}

impl Results {
    pub fn holds(&self, number: usize) -> bool {
        self.rows.binary_search_by_key(&number, |row| row.number).is_ok()
    }

    /// Whether an interruption left some row without the exact values that were wanted.
    pub fn awaits_exact(&self) -> bool {
        self.rows.iter().filter_map(Row::figures).any(|figures| figures.awaits_exact)
    }

    pub fn games(&self) -> u64 {
        self.rows.iter().map(Row::games).sum()
    }
}
