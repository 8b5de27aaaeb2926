//! The thread that writes a journal, so that no game waits for the disk.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::file::{JournalFile, cannot_keep};
use crate::cli::{console, signals};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, Text};

/// How long a record may wait. Runs give one at twice that, so a run that is killed loses three seconds.
/// After a signal, none waits longer than a tick.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(20);

pub struct JournalWriter {
    /// Each run's number and record. Hanging up ends the thread.
    records: Sender<(usize, String)>,
    thread: JoinHandle<WriterState>,
    start: Instant,
}

struct WriterState {
    file: JournalFile,
    /// Kept until they are saved, so that a disk that is full for a while costs nothing.
    waiting: BTreeMap<usize, String>,
    has_news: bool,
}

impl JournalWriter {
    pub fn start(file: JournalFile, lang: Lang) -> io::Result<Self> {
        let (records, heard) = mpsc::channel();
        let desk = WriterState { file, waiting: BTreeMap::new(), has_news: false };
        Ok(Self {
            records,
            start: Instant::now(),
            thread: thread::Builder::new().spawn(move || desk.work(&heard, lang))?,
        })
    }

    pub fn patience(&self) -> Duration {
        patience(self.start)
    }

    pub fn note(&self, run: usize, record: String) {
        let _ = self.records.send((run, record));
    }

    /// Saves what waits, and then the record that `last` gives, which is told whether any was ever noted.
    pub fn finish(self, last: impl FnOnce(bool) -> String) -> Result<(), Fault> {
        drop(self.records);
        self.thread.thread().unpark();
        let WriterState { mut file, waiting, has_news } =
            self.thread.join().expect("the scribe does not panic");
        match last(has_news) {
            last if last.is_empty() && waiting.is_empty() => Ok(()),
            last => file.add(&waiting, &last).map_err(|error| cannot_keep(&file.path, &error)),
        }
    }
}

/// Shorter at first, so that even a run that is always killed early gets on.
fn patience(start: Instant) -> Duration {
    (start.elapsed() / 8).clamp(TICK, PATIENCE)
}

impl WriterState {
    /// It looks at each tick rather than wake for each record, of which a batch may make thousands a second.
    fn work(mut self, heard: &Receiver<(usize, String)>, lang: Lang) -> Self {
        let start = Instant::now();
        let mut tried = Instant::now();
        let mut has_warned = false;
        self.file.shorten();
        loop {
            match heard.try_recv() {
                Ok((run, record)) => (_, self.has_news) = (self.waiting.insert(run, record), true),
                Err(TryRecvError::Disconnected) => return self,
                Err(TryRecvError::Empty) => thread::park_timeout(TICK),
            }
            let patience = if signals::check().is_ok() { patience(start) } else { TICK };
            if self.waiting.is_empty() || tried.elapsed() < patience {
                continue;
            }
            match self.file.add(&self.waiting, "") {
                Ok(()) => self.waiting.clear(),
                Err(error) if !std::mem::replace(&mut has_warned, true) => {
                    let Fault { problem, fix } = cannot_keep(&self.file.path, &error);
                    let goes_on = |lang: Lang| {
                        lang.pick(
                            "The run goes on, and keeps trying:",
                            "La simulation continue, et réessaie :",
                        )
                    };
                    console::warn(
                        lang,
                        &Text::with(|it| format!("{}. {} {}", problem.get(it), goes_on(it), fix.get(it))),
                    );
                }
                Err(_) => {}
            }
            if signals::check().is_ok() {
                self.file.shorten();
            }
            tried = Instant::now();
        }
    }
}
