//! Keeps the work done in a file, so that the same command carries on from there.
//!
//! A command's work is a list of runs, numbered from 1: one, or a batch's scenarios. A journal holds its
//! [`Job`] and the latest snapshot of each run. `merge` gives a command a journal in which every run is over.

mod file;
mod job;
mod records;
mod shards;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use self::file::{JournalFile, cannot_keep};
pub use self::job::{Job, StoredScenarios};
use self::writer::JournalWriter;
use super::error::Error;
use crate::base::simd::Kernel;
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Recorder, Run, Snapshot};
use crate::games::simulation::{Counts, RunPlan, Runner};
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::lang::{Lang, Text};

/// The default value stands for no journal at all.
#[derive(Default)]
pub struct Journal {
    /// Where progress is saved. It is `None` in a merge, which only reads journals.
    path: Option<PathBuf>,
    /// The job that the file holds. It is `None` until a new journal is begun.
    pub job: Option<Job>,
    runs: shards::Records,
    /// If the file says that every run is over, this holds the games that were then asked for.
    finished: Option<Option<u64>>,
    /// The file stays here, locked, until the writer takes it.
    file: Option<JournalFile>,
    writer: Option<JournalWriter>,
}

impl Journal {
    /// Locks and reads the file, if there is one yet.
    pub fn open(path: PathBuf) -> Result<Self, Fault> {
        if !path.exists() {
            return Ok(Self { path: Some(path), ..Self::default() });
        }
        let (file, records::Contents { job, runs, finished, .. }) = JournalFile::open(&path, true)?;
        let runs = runs.into_iter().map(|(run, record)| (run, vec![record])).collect();
        Ok(Self { path: Some(path), job, runs, finished, file: Some(file), writer: None })
    }

    pub fn merge(paths: &[PathBuf]) -> Result<Self, Error> {
        let (job, runs) = shards::join(paths).map_err(Error::Usage)?;
        Ok(Self { job: Some(job), runs, ..Self::default() })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn seed(&self) -> Option<u64> {
        self.job.as_ref()?.seed
    }

    /// Whether a journal is kept or merged.
    pub fn is_in_use(&self) -> bool {
        self.path.is_some() || self.job.is_some()
    }

    /// The job that `merge` has joined.
    pub fn merged(&self) -> Option<&Job> {
        self.job.as_ref().filter(|_| self.path.is_none())
    }

    /// Refuses a journal that is not this job's.
    pub fn check(&self, job: &Job) -> Result<(), Fault> {
        let Some(found) = &self.job else { return Ok(()) };
        if job.counts_matchups && !found.counts_matchups {
            return Err(fault!(
                "the table matchups was not asked for when these games were played, so no journal holds it",
                "la table matchups n'était pas demandée quand ces parties ont été jouées : aucun journal ne la contient";
                "drop --table matchups, or play again with it and a new --journal",
                "retirez --table matchups, ou rejouez avec cette table et un nouveau --journal"));
        }
        let Some(shown) = self.path().map(quoted_path) else { return Ok(()) };
        let other_shard = (found.shard() != job.shard()).then(|| found.against(job));
        if let Some(Text { en, fr }) = found.difference(job).or(other_shard) {
            return Err(fault!(
                "the journal {shown} is another run's: {en}", "le journal {shown} est celui d'une autre simulation : {fr}";
                "give its command again, or name another --journal", "redonnez sa commande, ou indiquez un autre --journal"));
        }
        // A batch has no one number of games. Its digest covers those of its scenarios.
        let Some(asked) = job.games else { return Ok(()) };
        let played = self.most_played();
        if played > asked {
            return Err(fault!(
                "the journal {shown} already holds {played} games, more than the {asked} asked for",
                "le journal {shown} contient déjà {played} parties, soit plus que les {asked} demandées";
                "pass --games {played} or more, or name another --journal",
                "passez --games {played} au moins, ou indiquez un autre --journal"));
        }
        Ok(())
    }

    /// Checks the journal, or makes it, and keeps it from now on.
    pub fn begin(&mut self, mut job: Job, lang: Lang) -> Result<(), Fault> {
        self.check(&job)?;
        let Some(path) = &self.path else { return Ok(()) };
        let mut file = match self.file.take() {
            Some(file) => file,
            None => JournalFile::create(path)?,
        };
        match &self.job {
            // Counts must go on as they began, even if their table is not wanted this time.
            Some(found) => job.counts_matchups = found.counts_matchups,
            None => file
                .add(&BTreeMap::new(), &records::opening(&job))
                .map_err(|error| cannot_keep(path, &error))?,
        }
        self.writer = Some(JournalWriter::start(file, lang).map_err(|error| cannot_keep(path, &error))?);
        self.job = Some(job);
        Ok(())
    }

    /// The games of a run that were played earlier, and whether that run was over.
    pub fn played(&self, run: usize) -> (u64, bool) {
        let snapshot = self.runs.get(&run).and_then(|records| records::snapshot(&records[0]));
        snapshot.map_or((0, false), |snapshot| (snapshot.games, snapshot.ending != Ending::Interrupted))
    }

    /// The games of the run that has got furthest.
    fn most_played(&self) -> u64 {
        self.runs.keys().map(|&run| self.played(run).0).max().unwrap_or(0)
    }

    /// Plays what is left of a run.
    fn play(&self, run: usize, plan: &RunPlan, kernel: Kernel, watch: &dyn Watch) -> Run<Counts> {
        let with_matchups = plan.with_matchups || self.job.as_ref().is_some_and(|job| job.counts_matchups);
        let earlier = self.earlier(run, Counts::new(&plan.setup, with_matchups));
        let earlier = earlier.filter(|snapshot| snapshot.games <= plan.goal.games);
        let mut entry = Entry { run, earlier, writer: self.writer.as_ref(), noted: Instant::now() };
        RunPlan { with_matchups, ..plan.clone() }.play(kernel, watch, &mut entry)
    }

    pub fn runner(&self, kernel: Kernel) -> JournalRunner<'_> {
        JournalRunner { journal: self, kernel, is_finished: AtomicBool::new(false) }
    }

    /// Adds up what the shards of a run have played, starting from empty `counts`.
    /// Counts that pass their check and still do not fit the set-up give `None`, and are played again.
    fn earlier(&self, run: usize, mut counts: Counts) -> Option<Snapshot> {
        let (first, others) = self.runs.get(&run)?.split_first()?;
        let mut whole = records::snapshot(first)?;
        counts.add_lists(&whole.counts, whole.games)?;
        // If the first shard gave the run up, the others do not count.
        if whole.ending == Ending::Reached {
            for record in others {
                let shard = records::snapshot(record)?;
                counts.add_lists(&shard.counts, shard.games)?;
                whole.games = whole.games.checked_add(shard.games)?;
            }
        }
        Some(Snapshot { counts: counts.tally().to_lists(), ..whole })
    }

    /// Saves the last records, and writes down whether every run is over.
    pub fn close(&mut self, is_finished: bool) -> Result<(), Error> {
        let (Some(writer), Some(job)) = (self.writer.take(), &self.job) else { return Ok(()) };
        let last_record = |has_news: bool| {
            let is_already_said = !has_news && self.finished == Some(job.games);
            if is_finished && !is_already_said { records::of_the_end(job.games) } else { String::new() }
        };
        writer.finish(last_record).map_err(Error::Failed)
    }
}

/// Plays a study's runs, each from where the journal left it.
pub struct JournalRunner<'a> {
    journal: &'a Journal,
    kernel: Kernel,
    is_finished: AtomicBool,
}

impl JournalRunner<'_> {
    /// A study stops at the first run that is interrupted, so all are over if the last one is.
    pub fn is_finished(&self) -> bool {
        self.is_finished.load(Relaxed)
    }
}

impl Runner for JournalRunner<'_> {
    fn play(&self, index: usize, plan: &RunPlan, watch: &dyn Watch) -> Run<Counts> {
        let run = self.journal.play(index + 1, plan, self.kernel, watch);
        self.is_finished.store(run.ending != Ending::Interrupted, Relaxed);
        run
    }
}

/// One run's place in a journal.
struct Entry<'a> {
    run: usize,
    earlier: Option<Snapshot>,
    writer: Option<&'a JournalWriter>,
    noted: Instant,
}

impl Recorder for Entry<'_> {
    fn earlier(&mut self) -> Option<Snapshot> {
        self.earlier.take()
    }

    fn offer(&mut self, is_last: bool, snapshot: &dyn Fn() -> Snapshot) {
        let Some(writer) = self.writer else { return };
        if is_last || self.noted.elapsed() >= 2 * writer.patience() {
            writer.note(self.run, records::of_run(self.run, &snapshot()));
            self.noted = Instant::now();
        }
    }
}
