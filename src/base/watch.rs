//! How long work tells how far it has got, and asks whether to go on.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Follows long work, and may stop it. Any thread may call it, and often, so it should answer at once.
///
/// `()` watches nothing, and an [`AtomicBool`] stops the work once it is set.
pub trait Watch: Sync {
    /// `done` of the `total` units of this stage are done. The total is an estimate, and may change.
    fn advance(&self, _stage: Stage, _done: u64, _total: u64) {}

    /// Whether to stop.
    fn wants_to_stop(&self) -> bool {
        false
    }
}

impl Watch for () {}

impl Watch for AtomicBool {
    fn wants_to_stop(&self) -> bool {
        self.load(Relaxed)
    }
}

/// What long work is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Playing. The units are games.
    Playing,
    /// Listing the moves from every position.
    Listing,
    /// Solving for the means.
    Solving,
    /// Working out a distribution.
    Distribution,
    /// Going through every way that a game can go.
    Enumerating,
    /// Solving the race for its `Expert` strategy. The units are rounds.
    Learning,
}

/// Watches a part of some larger work. The part stops with the whole, but shows no progress of its own.
pub struct NoProgress<'a>(pub &'a dyn Watch);

impl Watch for NoProgress<'_> {
    fn wants_to_stop(&self) -> bool {
        self.0.wants_to_stop()
    }
}

/// Watches one of several runs in a row, and shows its progress as progress through them all.
pub struct Part<'a> {
    pub whole: &'a dyn Watch,
    /// The units of the runs before it.
    pub before: u64,
    /// The runs left, itself included. The others are expected to be as long.
    pub left: u64,
}

impl Watch for Part<'_> {
    fn advance(&self, stage: Stage, done: u64, total: u64) {
        self.whole.advance(stage, self.before + done, self.before + total * self.left);
    }

    fn wants_to_stop(&self) -> bool {
        self.whole.wants_to_stop()
    }
}

/// The watch asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// The code that does one stage reports to its watch through this.
pub struct Meter<'a> {
    watch: &'a dyn Watch,
    stage: Stage,
    total: AtomicU64,
    /// Work that was cut short is incomplete, so a watch cannot change its mind.
    is_stopped: AtomicBool,
}

impl<'a> Meter<'a> {
    pub fn new(watch: &'a dyn Watch, stage: Stage, total: u64) -> Self {
        Self::from(watch, stage, 0, total)
    }

    /// Starts a stage of which `done` units were done earlier.
    pub fn from(watch: &'a dyn Watch, stage: Stage, done: u64, total: u64) -> Self {
        watch.advance(stage, done, total);
        Self { watch, stage, total: total.into(), is_stopped: false.into() }
    }

    pub fn unwatched() -> Self {
        Self::new(&(), Stage::Playing, 0)
    }

    pub fn expect(&self, total: u64) {
        self.total.store(total, Relaxed);
    }

    pub fn reach(&self, done: u64) {
        self.watch.advance(self.stage, done, self.total.load(Relaxed));
    }

    #[inline]
    pub fn check(&self) -> Result<(), Stopped> {
        if self.watch.wants_to_stop() {
            self.is_stopped.store(true, Relaxed);
        }
        if self.is_stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
