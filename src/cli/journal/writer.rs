//! The thread that writes a journal, so that no game waits for the disk.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::file::JournalFile;
use crate::cli::{console, signals};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, Text, say};

/// A record waits at most this long to be saved. A run makes one at twice this interval, so a kill loses three seconds.
const PATIENCE: Duration = Duration::from_secs(1);
/// The thread looks for records this often. Waking it for each would be slow: a batch makes thousands a second.
const TICK: Duration = Duration::from_millis(20);

pub struct JournalWriter {
    /// It carries each run's number and record. Dropping it ends the thread.
    sender: Sender<(usize, String)>,
    thread: JoinHandle<WriterState>,
    start: Instant,
}

impl JournalWriter {
    pub fn start(file: JournalFile, lang: Lang) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let state =
            WriterState { file, lang, waiting: BTreeMap::new(), has_new_records: false, has_warned: false };
        let thread = thread::Builder::new().spawn(move || state.work(&receiver))?;
        Ok(Self { sender, thread, start: Instant::now() })
    }

    pub fn patience(&self) -> Duration {
        patience(self.start)
    }

    pub fn note(&self, run: usize, record: String) {
        let _ = self.sender.send((run, record));
    }

    /// Saves the records that wait, and then the one that `last` gives. `last` is told whether any was ever noted.
    pub fn finish(self, last: impl FnOnce(bool) -> String) -> Result<(), Fault> {
        drop(self.sender);
        self.thread.thread().unpark();
        let mut state = self.thread.join().expect("the journal's thread does not panic");
        state.file.save(&state.waiting, &last(state.has_new_records))
    }
}

/// The wait is shorter at first, so that even a run that is always killed early makes progress.
fn patience(start: Instant) -> Duration {
    (start.elapsed() / 8).clamp(TICK, PATIENCE)
}

struct WriterState {
    file: JournalFile,
    lang: Lang,
    /// Records stay here until they are saved, so that a disk that is full for a while costs nothing.
    waiting: BTreeMap<usize, String>,
    has_new_records: bool,
    has_warned: bool,
}

impl WriterState {
    fn work(mut self, receiver: &Receiver<(usize, String)>) -> Self {
        let start = Instant::now();
        let mut last_try = start;
        self.file.shorten();
        loop {
            match receiver.try_recv() {
                Ok((run, record)) => {
                    self.waiting.insert(run, record);
                    self.has_new_records = true;
                }
                Err(TryRecvError::Empty) => thread::park_timeout(TICK),
                Err(TryRecvError::Disconnected) => return self,
            }
            // After a signal, `kill -9` may soon follow.
            let is_urgent = signals::check().is_err();
            let patience = if is_urgent { TICK } else { patience(start) };
            if !self.waiting.is_empty() && last_try.elapsed() >= patience {
                self.save();
                if signals::check().is_ok() {
                    self.file.shorten();
                }
                last_try = Instant::now();
            }
        }
    }

    fn save(&mut self) {
        match self.file.save(&self.waiting, "") {
            Ok(()) => self.waiting.clear(),
            Err(fault) if !self.has_warned => {
                console::warn(self.lang, &still_trying(&fault));
                self.has_warned = true;
            }
            Err(_) => {}
        }
    }
}

fn still_trying(fault: &Fault) -> Text {
    Text::with(|lang| {
        let problem = fault.problem.get(lang);
        let fix = fault.fix.get(lang);
        say!(
            lang,
            "{problem}. The run goes on, and keeps trying: {fix}",
            "{problem}. La simulation continue, et réessaie : {fix}"
        )
    })
}
