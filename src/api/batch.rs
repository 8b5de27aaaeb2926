//! Many scenarios side by side: a sweep, or a batch of several.

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::base::simd::Kernel;
use crate::base::watch::Watch;
use crate::games::engine::Ending;
use crate::games::hikers::tally::Measure;
use crate::games::study::batch::difference::{self, Verdict};
use crate::games::study::results::implies_exact;
use crate::games::table::{Table, TableName};
use crate::present::batch::baseline::Baseline;
use crate::present::batch::sweep::Sweep;
use crate::present::batch::{self, Plan, Results, tables};
use crate::present::fault::{Fault, fault};
use crate::present::format::choice::{TableChoice, TableSet};
use crate::present::scenario::read;

/// Scenarios to play on all cores. It is parsed from a sweep's line, or from several, one for each row of a batch.
///
/// A line is a game and its flags, which are the columns of a scenario file: the set-up, `--games`, `--seed`,
/// `--precision` and `--name`. A value may hold choices or a range.
///
/// ```
/// use hasard::{Batch, TableName, hikers::Measure};
///
/// let sweep: Batch = "walk --side 3..5 --strategy textbook|greedy --games 2000".parse()?;
/// let sweep = sweep.seed(7).measure(Measure::Steps).baseline("strategy=textbook");
/// let results = sweep.with_table(TableName::Summary).play(&())?;
/// let names: Vec<&str> = results.tables().iter().map(|table| table.name()).collect();
/// assert_eq!(names, ["scenarios", "differences", "summary"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Batch {
    scenarios: batch::Batch,
    seed: u64,
    measure: Measure,
    baseline: Option<String>,
    exact: bool,
    named: Vec<TableName>,
}

impl FromStr for Batch {
    type Err = Fault;

    fn from_str(lines: &str) -> Result<Self, Fault> {
        let mut scenarios = batch::Batch::default();
        for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
            Sweep::parse(line)?.add_to(&mut scenarios).map_err(|mut faults| faults.remove(0))?;
        }
        if scenarios.count == 0 {
            return Err(fault!(
                "there is no scenario", "il n'y a aucun scénario";
                "write a game and its flags, as in walk --side 3..10",
                "écrivez un jeu et ses options, comme walk --side 3..10"));
        }
        Ok(Self {
            scenarios,
            seed: 0,
            measure: Measure::Turns,
            baseline: None,
            exact: false,
            named: Vec::new(),
        })
    }
}

impl Batch {
    /// The seed of the scenarios that name none. It is 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The measure that a precision watches, as `--measure`.
    pub fn measure(self, measure: Measure) -> Self {
        Self { measure, ..self }
    }

    /// Adds the table `differences`, as `--baseline strategy=textbook` does.
    pub fn baseline(self, column_and_value: &str) -> Self {
        Self { baseline: Some(column_and_value.into()), ..self }
    }

    /// Adds the exact values, for the scenarios that are within the solvers' limits.
    pub fn with_exact(self) -> Self {
        Self { exact: true, ..self }
    }

    /// Adds a table, as `--table` does.
    pub fn with_table(mut self, name: TableName) -> Self {
        self.named.push(name);
        self
    }

    /// Plays the scenarios, unless the baseline or a table is refused. If `watch` stops it, the tables hold the
    /// scenarios that were finished. The progress that it is told is each scenario's own.
    pub fn play(self, watch: &dyn Watch) -> Result<BatchResults, Fault> {
        let offered = TableSet::of_batch(self.baseline.is_some());
        for name in &self.named {
            read::choice(name.as_str(), &offered.all, TableName::as_str)?;
        }
        let find = |typed: String| Baseline::read(&typed)?.find(&self.scenarios, self.seed);
        let plan = Plan {
            baselines: self.baseline.map(find).transpose()?,
            numbers: (1..=self.scenarios.count).collect(),
            scenarios: Box::new(self.scenarios),
            seed: self.seed,
            measure: self.measure,
            wants_exact: self.exact || implies_exact(&self.named),
            tables: TableChoice::new(offered, &self.named).named,
        };
        // Once stopped, it solves nothing more.
        let rows = plan.study().conduct(&Kernel::Vector, watch, || AtomicBool::new(true));
        let results = Arc::new(Results { plan, rows });
        Ok(BatchResults { tables: tables::all(&results), results })
    }
}

/// What came of a [`Batch`].
pub struct BatchResults {
    results: Arc<Results>,
    tables: Vec<Table>,
}

impl BatchResults {
    /// The command's tables: `scenarios`, then `differences` if there is a baseline, then those that were added.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// Says for each row of `differences` whether the games establish it, as the command's text does.
    pub fn established(&self) -> Vec<bool> {
        let verdicts = difference::verdicts(&self.results.differences(), &self.results.plan);
        verdicts.into_iter().map(Verdict::is_established).collect()
    }

    /// It is `Interrupted` if the watch stopped the batch, and else `Reached`.
    pub fn ending(&self) -> Ending {
        self.results.ending()
    }
}

impl std::fmt::Debug for Batch {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Batch({} scenarios)", self.scenarios.count)
    }
}

impl std::fmt::Debug for BatchResults {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "BatchResults({:?})", self.tables)
    }
}
