//! What the flags ask of a batch, and what follows from them: its job, its plan and its `rerun` line.

use super::source::Origin;
use crate::base::cell::Cell;
use crate::cli::args::Args;
use crate::cli::batch::selection::{self, Only};
use crate::cli::invocation::Invocation;
use crate::cli::journal::{Job, StoredScenarios};
use crate::cli::{batch, shell};
use crate::games::engine::Shard;
use crate::games::hikers::tally::Measure;
use crate::games::study::results::implies_exact;
use crate::games::table::TableName;
use crate::present::batch::baseline::Baseline;
use crate::present::batch::column::Column;
use crate::present::batch::scenario::Fallback;
use crate::present::batch::{Batch, Plan, column_flags};
use crate::present::fault::{Fault, fault};
use crate::present::format::document::Heading;
use crate::present::scenario::CommandLine;

/// The flags of a batch, as they are read before its scenarios.
pub struct BatchFlags {
    pub fallbacks: Vec<Fallback>,
    measure: Measure,
    baseline: Option<Baseline>,
    wants_exact: bool,
    shard: Option<Shard>,
    only: Option<Only>,
}

impl BatchFlags {
    pub fn read(args: &mut Args) -> Result<Self, Fault> {
        if !args.is_on("baseline") && args.named_tables().contains(&TableName::Differences) {
            return Err(fault!(
                "the table differences comes from --baseline", "la table differences vient de --baseline";
                "add that flag, as in --baseline strategy=textbook",
                "ajoutez cette option, comme dans --baseline stratégie=fiche"));
        }
        let columns =
            column_flags().map(|flag| Column::Setup(flag.name)).chain([Column::Games, Column::Precision]);
        let fallbacks =
            columns.filter_map(|column| args.value(column.name(), |typed| Fallback::read(column, typed)));
        Ok(Self {
            fallbacks: fallbacks.collect(),
            measure: args.measure(),
            baseline: args.value("baseline", Baseline::read),
            wants_exact: args.is_on("exact"),
            shard: args.shard(),
            only: args.value("only", Only::read),
        })
    }

    /// The scenarios of this shard that `--only` leaves, among `count`.
    fn picked(&self, shard: Shard, count: usize) -> Vec<usize> {
        let is_picked = |&number: &usize| self.only.as_ref().is_none_or(|only| only.holds(number));
        selection::numbers(shard, count).filter(is_picked).collect()
    }

    fn spelled_fallbacks(&self) -> Vec<String> {
        self.fallbacks.iter().map(Fallback::flag).collect()
    }
}

/// Those flags, checked against the scenarios.
pub struct BatchRequest {
    origin: Origin,
    flags: BatchFlags,
    /// A drawn seed that no scenario uses is left out, since it would only make two runs differ.
    seed: Option<u64>,
    /// Whether some scenario names no seed of its own.
    pub needs_seed: bool,
    /// The scenarios to play.
    pub numbers: Vec<usize>,
    /// How many scenarios the shard has without `--only`.
    shard_size: usize,
}

impl BatchRequest {
    pub fn new(
        batch: &Batch,
        origin: Origin,
        mut flags: BatchFlags,
        invocation: &Invocation,
    ) -> Result<Self, Fault> {
        flags.wants_exact |= implies_exact(&invocation.options.tables.named);
        let needs_seed = batch.needs_seed();
        if flags.shard.is_some() && needs_seed {
            invocation.check_shared_seed()?;
        }
        if let Some(only) = &flags.only {
            only.check(batch.count)?;
        }
        let shard = flags.shard.unwrap_or(Shard::WHOLE);
        let shows_seed = !invocation.seed_is_drawn || needs_seed || invocation.journal.seed().is_some();
        Ok(Self {
            origin,
            seed: shows_seed.then_some(invocation.seed),
            needs_seed,
            numbers: flags.picked(shard, batch.count),
            shard_size: selection::numbers(shard, batch.count).count(),
            flags,
        })
    }

    /// Spells some of the shard's scenarios as `--only` takes them.
    pub fn spell(&self, numbers: &[usize]) -> String {
        selection::spell(self.flags.shard.unwrap_or(Shard::WHOLE), numbers)
    }

    pub fn job(&self, batch: &Batch, invocation: &Invocation) -> Job {
        let scenarios = invocation.journal.path().map(|_| StoredScenarios {
            digest: batch::digest(batch),
            sweep: self.origin.sweep.clone(),
            path: self.origin.path.clone(),
            file: self.origin.words.clone(),
            flags: self.flags.spelled_fallbacks(),
            rows: batch.to_stored(),
        });
        let mut flags = Vec::new();
        if self.flags.only.is_some() {
            // It is spelled for the whole batch, so that all shards have the same job.
            let picked = self.flags.picked(Shard::WHOLE, batch.count);
            flags.push(format!("--only {}", selection::spell(Shard::WHOLE, &picked)));
        }
        let shard = self.flags.shard;
        let job = Job { command: "batch".into(), flags, seed: self.seed, shard, scenarios, ..Job::default() };
        job.with_measure(self.flags.measure)
    }

    pub fn plan(&self, batch: Batch, invocation: &Invocation) -> Result<Plan, Fault> {
        let seed = invocation.seed;
        Ok(Plan {
            baselines: self.flags.baseline.clone().map(|baseline| baseline.find(&batch, seed)).transpose()?,
            scenarios: Box::new(batch),
            numbers: self.numbers.clone(),
            seed,
            measure: self.flags.measure,
            wants_exact: self.flags.wants_exact,
            tables: invocation.options.tables.named.clone(),
        })
    }

    /// The command that gives the scenarios `done` again.
    pub fn rerun(&self, done: &[usize]) -> CommandLine {
        let is_a_part = !done.is_empty() && done.len() < self.shard_size;
        CommandLine::new(self.origin.sweep.as_deref().unwrap_or("batch"))
            .words([self.origin.words.clone()])
            .words(self.flags.spelled_fallbacks())
            .flags("seed", self.seed.filter(|_| self.needs_seed || self.origin.sweep.is_none()))
            .measure(self.flags.measure)
            .words(self.flags.baseline.iter().map(|baseline| shell::flag("baseline", &baseline.typed())))
            .switch("exact", self.flags.wants_exact)
            .flags("shard", self.flags.shard)
            .flags("only", is_a_part.then(|| self.spell(done)))
    }

    /// A flag that was not given has no one default, since that depends on each row's game.
    pub fn heading(&self) -> Heading {
        let value_of = |flag| {
            let given = self.flags.fallbacks.iter().find(|fallback| fallback.column == Column::Setup(flag));
            given.map_or(Cell::Empty, |fallback| fallback.value.clone())
        };
        let settings = column_flags().map(|flag| (flag.name, value_of(flag.name))).collect();
        Heading { command: "batch".into(), seed: self.seed, settings }
    }
}
