//! Hands out chunks of games to the threads, and merges them back in order.
//!
//! A chunk's size follows the clock, so it differs from run to run. No result depends on it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Ending, Games, Goal, Recorder, Run, Snapshot, Tally};
use crate::base::rows::Rows;
use crate::base::watch::{Meter, Stopped};

/// Chunks grow until they take this long: long enough to dwarf their set-up, short enough to stop at once.
const CHUNK_TIME: Duration = Duration::from_millis(20);
/// Chunks that carry rows stop growing at this size, which bounds the memory.
const CHUNK_BYTES: usize = 1 << 19;
/// For each thread, how many chunks may wait for an earlier one.
const WINDOW: usize = 4;

/// A run so far.
pub struct RunState<'a, G: Games> {
    pub games: &'a G,
    pub meter: &'a Meter<'a>,
    goal: Goal,
    recorder: &'a mut dyn Recorder,
    blank_rows: Option<Rows>,
    tally: G::Tally,
    /// The first game that is not in the tally.
    merged: u64,
    /// The first game that no thread has been given.
    handed_out: u64,
    chunk_size: u64,
    /// Played chunks, by their first game.
    waiting: BTreeMap<u64, Chunk<G::Tally>>,
    failure: Option<Stopped>,
}

struct Chunk<T> {
    games: Range<u64>,
    tally: T,
    rows: Option<Rows>,
}

impl<'a, G: Games> RunState<'a, G> {
    pub fn new(games: &'a G, goal: Goal, meter: &'a Meter, recorder: &'a mut dyn Recorder) -> Self {
        Self {
            games,
            goal,
            meter,
            recorder,
            blank_rows: None,
            tally: games.play(0..0, None, meter),
            merged: goal.range().start,
            handed_out: goal.range().start,
            chunk_size: games.smallest_chunk(),
            waiting: BTreeMap::new(),
            failure: None,
        }
    }

    pub fn resume(&mut self, earlier: &Snapshot) {
        self.tally.add_lists(&earlier.counts, earlier.games).expect("a recorder checks what it gives");
        self.merged += earlier.games;
        self.handed_out = self.merged;
    }

    pub fn begin(&mut self) -> Result<(), Stopped> {
        self.blank_rows = self.recorder.begin()?;
        Ok(())
    }

    pub fn played(&self) -> u64 {
        self.merged - self.goal.range().start
    }

    pub fn offer(&mut self, ending: Ending, is_last: bool) {
        let asked = self.goal.games;
        let games = self.played();
        self.recorder.offer(is_last, &|| Snapshot { asked, games, ending, counts: self.tally.to_lists() });
    }

    pub fn into_run(self, ending: Ending) -> Run<G::Tally> {
        Run { games: self.played(), tally: self.tally, ending }
    }

    /// Plays on until the tally holds the games before `end`.
    pub fn play_until(&mut self, end: u64) -> Result<&G::Tally, Stopped> {
        let chunks = (end - self.merged).div_ceil(self.games.smallest_chunk());
        // A resumed run may already stand at `end`. This thread works all the same, and finds nothing to do.
        let threads = chunks.clamp(1, rayon::current_num_threads() as u64) as usize;
        let leg = Leg { state: Mutex::new(&mut *self), room: Condvar::new(), end, threads };
        rayon::in_place_scope(|scope| {
            for _ in 1..threads {
                scope.spawn(|_| leg.work());
            }
            leg.work();
        });
        match self.failure.take() {
            Some(stopped) => Err(stopped),
            None => Ok(&self.tally),
        }
    }

    fn hand_out(&mut self, end: u64, threads: usize) -> Range<u64> {
        // Chunks shrink toward the end, so that all threads finish together.
        let size = self.chunk_size.min((end - self.handed_out).div_ceil(threads as u64));
        let start = self.handed_out;
        self.handed_out = (start + size).next_multiple_of(self.games.smallest_chunk()).min(end);
        start..self.handed_out
    }

    fn take_back(&mut self, chunk: Chunk<G::Tally>, took: Duration) -> Result<(), Stopped> {
        self.meter.check()?;
        let bytes = chunk.rows.as_ref().map_or(0, Rows::bytes);
        let size = chunk.games.end - chunk.games.start;
        if took < CHUNK_TIME.max(self.games.longest_wait()) && bytes < CHUNK_BYTES {
            self.chunk_size = self.chunk_size.max(2 * size);
        }
        self.waiting.insert(chunk.games.start, chunk);
        while let Some(Chunk { games, tally, rows }) = self.waiting.remove(&self.merged) {
            if let Some(rows) = rows {
                self.recorder.receive(rows)?;
            }
            self.tally.merge(tally);
            self.merged = games.end;
            self.meter.reach(self.played());
            self.offer(Ending::Interrupted, false);
        }
        Ok(())
    }
}

/// The stretch of a run up to game `end`, which the threads share.
struct Leg<'p, 'a, G: Games> {
    state: Mutex<&'p mut RunState<'a, G>>,
    /// Signals that fewer chunks are waiting.
    room: Condvar,
    end: u64,
    threads: usize,
}

impl<'p, 'a, G: Games> Leg<'p, 'a, G> {
    fn work(&self) {
        loop {
            let is_full = |state: &mut &mut RunState<G>| {
                state.failure.is_none() && state.waiting.len() >= WINDOW * self.threads
            };
            let mut state =
                self.room.wait_while(self.lock(), is_full).unwrap_or_else(PoisonError::into_inner);
            if state.failure.is_some() || state.handed_out == self.end {
                return;
            }
            let games = state.hand_out(self.end, self.threads);
            let source = state.games;
            let meter = state.meter;
            let mut rows = state.blank_rows.clone();
            drop(state);

            // WebAssembly has no clock, so there chunks only grow.
            let start = (!cfg!(target_family = "wasm")).then(Instant::now);
            let tally = source.play(games.clone(), rows.as_mut(), meter);
            let took = start.map_or(Duration::ZERO, |start| start.elapsed());

            let mut state = self.lock();
            if state.failure.is_none() {
                state.failure = state.take_back(Chunk { games, tally, rows }, took).err();
            }
            self.room.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, &'p mut RunState<'a, G>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
