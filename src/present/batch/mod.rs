//! A batch as it was asked for, and its results. Its tables, its overview and its warnings are all made from those.
//!
//! A row of cells comes from a file or from a [`sweep`]. [`values`] expands each cell, and [`line`] makes scenarios
//! of the row. A [`Plan`] says which to play.

pub mod baseline;
pub mod column;
pub mod line;
pub mod scenario;
mod stored;
pub mod sweep;
pub mod tables;
pub mod values;

use self::baseline::Baselines;
pub use self::line::Batch;
pub use self::scenario::Scenario;
use super::scenario::{FLAGS, Flag, GameKind, Takes};
use crate::games::engine::Ending;
use crate::games::hikers::tally::Measure;
use crate::games::simulation::RunPlan;
use crate::games::study::batch::difference::Difference;
use crate::games::study::batch::outcome::{Outcome, Row};
use crate::games::study::batch::{BatchStudy, Runs, ScenarioRun};
use crate::games::table::TableName;

pub const MOST_SCENARIOS: u64 = 100_000;

/// These flags end the table `scenarios`, and only where the file or the command names one of them. The list is
/// frozen with that table.
pub const OPTIONAL_FLAGS: [&str; 3] = ["edge", "blocked", "first"];

/// The set-up flags that a scenario may be given. A name that several games have comes once.
pub fn column_flags() -> impl Iterator<Item = &'static Flag> {
    let is_first =
        |&(index, flag): &(usize, &Flag)| FLAGS[..index].iter().all(|other| other.name != flag.name);
    FLAGS
        .iter()
        .enumerate()
        .filter(is_first)
        .map(|(_, flag)| flag)
        .filter(|flag| flag.takes != Takes::Nothing)
}

/// Where a batch's scenarios come from. They are numbered from 1, and each is made when it is asked for.
pub trait Scenarios: Send + Sync {
    fn scenario(&self, number: usize) -> Scenario;

    fn name(&self, number: usize) -> Option<&str>;

    /// The row of the file that gives this scenario. A sweep has no file.
    fn row(&self, number: usize) -> Option<u32>;

    /// Whether one of the [`OPTIONAL_FLAGS`] is named, even if only with its default.
    fn names_optional_flags(&self) -> bool;
}

/// Which scenarios to play, and what holds for them all.
pub struct Plan {
    pub scenarios: Box<dyn Scenarios>,
    /// These go from lowest to highest.
    pub numbers: Vec<usize>,
    /// The seed of the scenarios that name none.
    pub seed: u64,
    pub measure: Measure,
    pub baselines: Option<Baselines>,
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

    /// The optional flags that the results show.
    pub fn optional_flags(&self) -> &'static [&'static str] {
        if self.scenarios.names_optional_flags() { &OPTIONAL_FLAGS } else { &[] }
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
    column_flags().map(|flag| flag.name).filter(|name| !OPTIONAL_FLAGS.contains(name))
}

/// A batch, and what came of its scenarios.
pub struct Results {
    pub plan: Plan,
    /// These go by number. After an interruption, only the scenarios that were finished have one.
    pub rows: Vec<Row>,
}

impl Results {
    pub fn row(&self, number: usize) -> Option<&Row> {
        let index = self.rows.binary_search_by_key(&number, |row| row.number).ok()?;
        Some(&self.rows[index])
    }

    /// Each scenario's differences from its baseline, where both have results.
    pub fn differences(&self) -> Vec<Difference<'_>> {
        let mut differences = Vec::new();
        for row in &self.rows {
            let Some(baseline) = self.baseline_of(row) else { continue };
            let of = |quantity| Difference::new(row, baseline, quantity);
            differences.extend(Difference::QUANTITIES.into_iter().filter_map(of));
        }
        differences
    }

    /// Gives `None` for a scenario that is its own baseline.
    pub fn baseline_of(&self, row: &Row) -> Option<&Row> {
        let number = self.plan.baselines.as_ref()?.of(row.number).filter(|&number| number != row.number)?;
        self.row(number)
    }

    pub fn has_every_row(&self) -> bool {
        self.rows.len() == self.plan.numbers.len()
    }

    /// An interruption may leave every row, but some without the exact values that were wanted.
    pub fn ending(&self) -> Ending {
        let awaits_exact = self.rows.iter().filter_map(Row::figures).any(|figures| figures.awaits_exact);
        if self.has_every_row() && !awaits_exact { Ending::Reached } else { Ending::Interrupted }
    }

    pub fn games(&self) -> u64 {
        self.rows.iter().map(Row::games).sum()
    }
}
