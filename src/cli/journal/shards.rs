//! The journals of a run's shards, checked and joined.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::file::JournalFile;
use super::job::Job;
use super::records::{self, Contents};
use crate::games::engine::Ending;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::lang::{Lang, Text};

/// More than this many are counted, not named.
const MOST_NAMED: usize = 20;

/// For each run, a record from each shard, in their order.
pub type Records = BTreeMap<usize, Vec<String>>;

/// The whole job, and what its shards hold.
pub fn join(paths: &[PathBuf]) -> Result<(Job, Records), Vec<Fault>> {
    let mut shards = BTreeMap::<u32, (String, Job, Contents)>::new();
    let mut faults = Vec::new();
    let mut unfinished = Vec::new();
    for path in paths {
        let shown = quoted_path(path);
        let read = JournalFile::open(path, false);
        let Ok((_, mut contents)) = read.map_err(|fault| faults.push(fault)) else { continue };
        let Some(mut job) = contents.job.take() else {
            unfinished.push(shown);
            continue;
        };
        let shard = job.shard();
        let first = shards.values().next();
        if let Some((first, why)) = first.and_then(|(first, whole, _)| Some((first, job.difference(whole)?)))
        {
            let (en, fr) = (why.en, why.fr);
            faults.push(fault!("{shown} is of another run than {first}: {en}", "{shown} vient d'une autre simulation que {first} : {fr}";
                "merge the shards of one run at a time", "ne réunissez que les parts d'une même simulation"));
        } else if let Some((twin, ..)) = shards.get(&shard.number) {
            faults.push(fault!("{twin} and {shown} are both shard {shard}", "{twin} et {shown} sont tous deux la part {shard}";
                "name each shard once", "n'indiquez chaque part qu'une fois"));
        } else {
            unfinished.extend(contents.finished.is_none().then(|| format!("{shown} ({shard})")));
            // A run may have been made longer since its journal was begun.
            job.games = contents.finished.unwrap_or(job.games);
            if let (Some(scenarios), 2..) = (&mut job.scenarios, shard.number) {
                scenarios.rows.take();
            }
            shards.insert(shard.number, (shown, job, contents));
        }
    }

    let count = shards.values().next().map_or(0, |(_, job, _)| job.shard().of);
    let missing =
        Vec::from_iter((1..=count).filter(|it| !shards.contains_key(it)).map(|it| format!("{it}/{count}")));
    if !missing.is_empty() {
        let Text { en, fr } = named(&missing);
        faults.push(fault!("shards are missing: {en}", "il manque des parts : {fr}";
            "name the journals of all {count} shards", "indiquez les journaux des {count} parts"));
    }
    if !unfinished.is_empty() && !shards.get(&1).is_some_and(|(_, job, first)| is_given_up(job, first)) {
        let Text { en, fr } = named(&unfinished);
        faults.push(fault!("shards are unfinished: {en}", "des parts sont inachevées : {fr}";
            "run their commands again: each carries on from its journal", "relancez leurs commandes : chacune reprend à son journal"));
    }
    let Some((_, first, _)) = shards.get(&1).filter(|_| faults.is_empty()) else { return Err(faults) };

    let counts_matchups = shards.values().all(|(_, job, _)| job.counts_matchups);
    let whole = Job { shard: None, counts_matchups, ..first.clone() };
    let mut runs = Records::new();
    for (run, record) in shards.into_values().flat_map(|(.., contents)| contents.runs) {
        runs.entry(run).or_default().push(record);
    }
    Ok((whole, runs))
}

/// A run that its first shard gave up has nothing more to wait for.
fn is_given_up(job: &Job, first: &Contents) -> bool {
    let snapshot = first
        .runs
        .get(&1)
        .filter(|_| job.shard.is_some() && job.scenarios.is_none() && first.finished.is_some());
    snapshot
        .and_then(|record| records::snapshot(record))
        .is_some_and(|it| matches!(it.ending, Ending::Endless { .. }))
}

fn named(names: &[String]) -> Text {
    let (first, rest) = names.split_at(names.len().min(MOST_NAMED));
    Text::with(|lang: Lang| {
        let more = (!rest.is_empty())
            .then(|| lang.counted(rest.len() as u64, ("more", "more"), ("autre", "autres")));
        lang.list(&Vec::from_iter(first.iter().cloned().chain(more)))
    })
}
