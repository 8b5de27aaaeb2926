//! Keeps the work done in a file, so that the same command carries on from there.
//!
//! A command's work is a list of runs, numbered from 1: one, or a batch's scenarios. A journal holds its
//! [`Job`] and the latest snapshot of each run. `merge` gives a command a journal in which every run is over.

mod file;
mod job;
mod records;
mod shards;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use self::file::{JournalFile, cannot_keep};
pub use self::job::{Job, Scenarios};
use self::writer::JournalWriter;
use super::console;
use super::error::Error;
use crate::base::simd::Kernel;
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Recorder, Run, Snapshot};
use crate::games::simulation::{Counts, RunPlan, Runner};
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::lang::{Lang, text};

/// The default is no journal at all.
#[derive(Default)]
pub struct Journal {
    /// Of the file to keep, and so `None` in a merge.
    path: Option<PathBuf>,
    /// What was there.
    pub job: Option<Job>,
    runs: shards::Records,
    finished: Option<Option<u64>>,
    file: Option<JournalFile>,
    writer: Option<JournalWriter>,
}

impl Journal {
    /// Locks and reads the file, if there is one yet.
    pub fn open(path: PathBuf) -> Result<Self, Fault> {
        let (file, found) = path.exists().then(|| JournalFile::open(&path, true)).transpose()?.unzip();
        let records::Contents { job, runs, finished, .. } = found.unwrap_or_default();
        let runs = runs.into_iter().map(|(run, record)| (run, vec![record])).collect();
        Ok(Self { path: Some(path), job, runs, finished, file, writer: None })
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

    pub fn is_in_play(&self) -> bool {
        self.path.is_some() || self.job.is_some()
    }

    /// The job that `merge` has joined.
    pub fn merged(&self) -> Option<&Job> {
        self.job.as_ref().filter(|_| self.path.is_none())
    }

    /// Refuses a journal that is not this job's. Then `job` counts matchups if the journal does.
    pub fn check(&self, job: &mut Job) -> Result<(), Fault> {
        let Some(found) = &self.job else { return Ok(()) };
        if job.counts_matchups && !found.counts_matchups {
            return Err(
                fault!("the table matchups was not asked for when these games were played, so no journal holds it",
                "la table matchups n'était pas demandée quand ces parties ont été jouées : aucun journal ne la contient";
                "drop --table matchups, or play again with it and a new --journal",
                "retirez --table matchups, ou rejouez avec cette table et un nouveau --journal"),
            );
        }
        job.counts_matchups = found.counts_matchups;
        let Some(shown) = self.path().map(quoted_path) else { return Ok(()) };
        if let Some(why) =
            found.difference(job).or((found.shard() != job.shard()).then(|| found.against(job)))
        {
            let (en, fr) = (why.en, why.fr);
            return Err(
                fault!("the journal {shown} is another run's: {en}", "le journal {shown} est celui d'une autre simulation : {fr}";
                "give its command again, or name another --journal", "redonnez sa commande, ou indiquez un autre --journal"),
            );
        }
        let most = |_| self.runs.keys().map(|&run| self.played(run).0).max();
        match job.games.zip(job.games.and_then(most)) {
            Some((asked, played)) if played > asked => Err(fault!(
                "the journal {shown} already holds {played} games, more than the {asked} asked for",
                "le journal {shown} contient déjà {played} parties, soit plus que les {asked} demandées";
                "pass --games {played} or more, or name another --journal", "passez --games {played} au moins, ou indiquez un autre --journal")),
            _ => Ok(()),
        }
    }

    /// Checks the journal, or makes it, and keeps it from now on.
    pub fn begin(&mut self, mut job: Job, lang: Lang) -> Result<(), Fault> {
        self.check(&mut job)?;
        if let Some(path) = &self.path {
            let mut file = self.file.take().map_or_else(|| JournalFile::create(path), Ok)?;
            let shown = quoted_path(path);
            match self.job {
                Some(_) => console::note(
                    lang,
                    &text!("carrying on from the journal {shown}", "reprise du journal {shown}"),
                ),
                None => file
                    .add(&BTreeMap::new(), &records::opening(&job))
                    .map_err(|error| cannot_keep(path, &error))?,
            }
            self.writer = Some(JournalWriter::start(file, lang).map_err(|error| cannot_keep(path, &error))?);
            self.job = Some(job);
        }
        Ok(())
    }

    /// The games of a run that were played earlier, and whether that run was over.
    pub fn played(&self, run: usize) -> (u64, bool) {
        let snapshot = self.runs.get(&run).and_then(|records| records::snapshot(&records[0]));
        snapshot.map_or((0, false), |it| (it.games, it.ending != Ending::Interrupted))
    }

    /// Plays what is left of a run.
    pub fn play(&self, run: usize, plan: &RunPlan, kernel: Kernel, watch: &dyn Watch) -> Run<Counts> {
        let with_matchups = plan.with_matchups || self.job.as_ref().is_some_and(|job| job.counts_matchups);
        let earlier = self.earlier(run, Counts::new(&plan.setup, with_matchups));
        let earlier = earlier.filter(|snapshot| snapshot.games <= plan.goal.games);
        let mut entry = Entry { run, earlier, writer: self.writer.as_ref(), noted: Instant::now() };
        RunPlan { with_matchups, ..plan.clone() }.play(kernel, watch, &mut entry)
    }

    pub fn runner(&self, kernel: Kernel) -> JournalRunner<'_> {
        JournalRunner { journal: self, kernel, is_finished: AtomicBool::new(false) }
    }

    /// The sum of its shards. Counts that pass their check and still do not fit are played again.
    fn earlier(&self, run: usize, mut counts: Counts) -> Option<Snapshot> {
        let mut shards = self.runs.get(&run)?.iter().map(|record| records::snapshot(record));
        let mut whole = shards.next()??;
        counts.add_lists(&whole.counts, whole.games)?;
        for shard in shards.filter(|_| whole.ending == Ending::Reached) {
            let shard = shard?;
            whole.games =
                counts.add_lists(&shard.counts, shard.games).and(whole.games.checked_add(shard.games))?;
        }
        Some(Snapshot { counts: counts.tally().to_lists(), ..whole })
    }

    /// Saves the last records, and says whether every run is over.
    pub fn close(&mut self, is_finished: bool) -> Result<(), Error> {
        let (Some(writer), Some(job)) = (self.writer.take(), &self.job) else { return Ok(()) };
        let is_news = |has_news: bool| is_finished && (has_news || self.finished != Some(job.games));
        let last = |has_news| if is_news(has_news) { records::of_the_end(job.games) } else { String::new() };
        writer.finish(last).map_err(Error::Failed)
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
        if let Some(writer) =
            self.writer.filter(|writer| is_last || self.noted.elapsed() >= 2 * writer.patience())
        {
            writer.note(self.run, records::of_run(self.run, &snapshot()));
            self.noted = Instant::now();
        }
    }
}
