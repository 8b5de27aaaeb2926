//! Checks the journals of a run's shards, and joins them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::file::JournalFile;
use super::job::Job;
use super::records::{self, Contents};
use crate::games::engine::Ending;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::lang::{Lang, Text};

/// A message names this many shards, and only counts the others.
const MOST_NAMED: usize = 20;

/// Each run's records, one from each shard that played it, in the order of the shards.
pub type Records = BTreeMap<usize, Vec<String>>;

struct ShardJournal {
    /// The path, as a message quotes it.
    shown: String,
    job: Job,
    contents: Contents,
}

/// The journals read so far, by the number of their shard.
type Shards = BTreeMap<u32, ShardJournal>;

/// Gives the whole job and what its shards hold, or every reason why they do not make a whole.
pub fn join(paths: &[PathBuf]) -> Result<(Job, Records), Vec<Fault>> {
    let mut shards = Shards::new();
    let mut faults = Vec::new();
    let mut unfinished = Vec::new();
    for path in paths {
        let shown = quoted_path(path);
        let mut contents = match JournalFile::open(path, false) {
            Ok((_, contents)) => contents,
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        };
        let Some(mut job) = contents.job.take() else {
            unfinished.push(shown);
            continue;
        };
        if let Err(fault) = check_fit(&shown, &job, &shards) {
            faults.push(fault);
            continue;
        }
        let shard = job.shard();
        match contents.finished {
            // A run may have been made longer since its journal was begun.
            Some(games) => job.games = games,
            None => unfinished.push(format!("{shown} ({shard})")),
        }
        // Every shard holds all the scenarios, which may take megabytes. One copy is enough.
        if shard.number > 1
            && let Some(scenarios) = &mut job.scenarios
        {
            scenarios.rows.take();
        }
        shards.insert(shard.number, ShardJournal { shown, job, contents });
    }

    if let Err(fault) = check_none_missing(&shards) {
        faults.push(fault);
    }
    // A run that its first shard gave up has nothing more to wait for.
    if !unfinished.is_empty() && !shards.get(&1).is_some_and(ShardJournal::is_given_up) {
        let Text { en, fr } = listed(&unfinished);
        faults.push(fault!("shards are unfinished: {en}", "des parts sont inachevées : {fr}";
            "run their commands again: each carries on from its journal", "relancez leurs commandes : chacune reprend à son journal"));
    }
    let first = match shards.get(&1) {
        Some(first) if faults.is_empty() => first,
        _ => return Err(faults),
    };

    let counts_matchups = shards.values().all(|shard| shard.job.counts_matchups);
    let whole = Job { shard: None, counts_matchups, ..first.job.clone() };
    let mut runs = Records::new();
    for (run, record) in shards.into_values().flat_map(|shard| shard.contents.runs) {
        runs.entry(run).or_default().push(record);
    }
    Ok((whole, runs))
}

/// Refuses a journal that is of another run than the others, or that repeats one of them.
fn check_fit(shown: &str, job: &Job, others: &Shards) -> Result<(), Fault> {
    if let Some(first) = others.values().next()
        && let Some(Text { en, fr }) = job.difference(&first.job)
    {
        let first = &first.shown;
        return Err(
            fault!("{shown} is of another run than {first}: {en}", "{shown} vient d'une autre simulation que {first} : {fr}";
            "merge the shards of one run at a time", "ne réunissez que les parts d'une même simulation"),
        );
    }
    let shard = job.shard();
    if let Some(twin) = others.get(&shard.number) {
        let twin = &twin.shown;
        return Err(
            fault!("{twin} and {shown} are both shard {shard}", "{twin} et {shown} sont tous deux la part {shard}";
            "name each shard once", "n'indiquez chaque part qu'une fois"),
        );
    }
    Ok(())
}

fn check_none_missing(shards: &Shards) -> Result<(), Fault> {
    let count = shards.values().next().map_or(0, |first| first.job.shard().of);
    let missing: Vec<String> = (1..=count)
        .filter(|number| !shards.contains_key(number))
        .map(|number| format!("{number}/{count}"))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let Text { en, fr } = listed(&missing);
    Err(fault!("shards are missing: {en}", "il manque des parts : {fr}";
        "name the journals of all {count} shards", "indiquez les journaux des {count} parts"))
}

impl ShardJournal {
    /// Whether this is a shard of a single run, which it gave up as endless.
    fn is_given_up(&self) -> bool {
        if self.job.shard.is_none() || self.job.scenarios.is_some() || self.contents.finished.is_none() {
            return false;
        }
        let snapshot = self.contents.runs.get(&1).and_then(|record| records::snapshot(record));
        snapshot.is_some_and(|snapshot| matches!(snapshot.ending, Ending::Endless { .. }))
    }
}

fn listed(names: &[String]) -> Text {
    let (named, others) = names.split_at(names.len().min(MOST_NAMED));
    Text::with(|lang: Lang| {
        let mut items = named.to_vec();
        if !others.is_empty() {
            items.push(lang.counted(others.len() as u64, ("more", "more"), ("autre", "autres")));
        }
        lang.list(&items)
    })
}
