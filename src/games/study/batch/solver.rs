//! A batch's exact values: each set-up is solved once, when the last of its scenarios has been played.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::AcqRel, Ordering::Acquire};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::BatchStudy;
use super::outcome::Outcome;
use crate::base::watch::{Stopped, Watch};
use crate::games::error::RunError;
use crate::games::exact::{self, Exact};
use crate::games::footprint;
use crate::games::race::balance::{self, Balance};
use crate::games::setup::Setup;
use crate::games::table::TableName;

/// Solves that run side by side share this many bytes, which is about what one large solve takes.
const MEMORY: u64 = 1 << 30;

/// Holds a scenario's outcome, once it has one.
#[derive(Default)]
pub struct Slot(Mutex<Option<Outcome>>);

impl Slot {
    pub fn lock(&self) -> MutexGuard<'_, Option<Outcome>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn awaits_exact(&self) -> bool {
        matches!(&*self.lock(), Some(Outcome::Played(figures)) if figures.awaits_exact)
    }
}

pub struct Solver<'a> {
    study: &'a BatchStudy<'a>,
    /// There is one for each position.
    slots: &'a [Slot],
    groups: Vec<Group>,
    /// The index of each position's group.
    group_at: Vec<usize>,
    memory_in_use: AtomicU64,
}

/// The scenarios of one set-up.
struct Group {
    positions: Vec<usize>,
    left_to_play: AtomicUsize,
}

impl<'a> Solver<'a> {
    pub fn new(study: &'a BatchStudy, slots: &'a [Slot]) -> Self {
        let mut groups = Vec::new();
        let mut group_at = vec![0; slots.len()];
        for positions in study.by_setup() {
            for &position in &positions {
                group_at[position] = groups.len();
            }
            groups.push(Group { left_to_play: positions.len().into(), positions });
        }
        Self { study, slots, groups, group_at, memory_in_use: 0.into() }
    }

    /// Solves the scenario's set-up, if no other scenario of it is left to play.
    pub fn note_played(&self, position: usize, setup: &Setup, watch: &dyn Watch) {
        let group = &self.groups[self.group_at[position]];
        if group.left_to_play.fetch_sub(1, AcqRel) == 1 && self.is_waiting(group) {
            self.solve(group, setup, watch);
        }
    }

    /// After an interruption, solves what it still can for the scenarios that were played.
    pub fn catch_up(&self, watch: &dyn Watch) {
        for group in self.groups.iter().take_while(|_| !watch.wants_to_stop()) {
            if self.is_waiting(group) {
                let run = self.study.runs.run(self.study.numbers[group.positions[0]]).expect("it was played");
                self.solve(group, &run.plan.setup, watch);
            }
        }
    }

    fn is_waiting(&self, group: &Group) -> bool {
        group.positions.iter().any(|&position| self.slots[position].awaits_exact())
    }

    /// Gives `None` if no balance is wanted, or if this set-up has none.
    fn balance(&self, setup: &Setup, exact: &Exact, watch: &dyn Watch) -> Result<Option<Balance>, RunError> {
        let (Setup::Race(setup), Exact::Race(solution)) = (setup, exact) else { return Ok(None) };
        if !self.study.tables.contains(&TableName::Balance) || balance::check(setup).is_err() {
            return Ok(None);
        }
        Balance::new(setup, solution, watch).map(Some)
    }

    fn solve(&self, group: &Group, setup: &Setup, watch: &dyn Watch) {
        let bytes = if exact::check(setup).is_ok() { footprint::of_solve(setup).min(MEMORY) } else { 0 };
        if self.reserve(bytes, watch).is_err() {
            return;
        }
        let solved = exact::solve(setup, false, watch)
            .and_then(|exact| Ok((self.balance(setup, &exact, watch)?, exact)));
        for &position in &group.positions {
            let Some(Outcome::Played(figures)) = &mut *self.slots[position].lock() else { continue };
            let added = match &solved {
                Ok((balance, exact)) => {
                    figures.balance = balance.map(Box::new);
                    figures.add_exact(setup, exact, watch)
                }
                Err(error) => Err(*error),
            };
            if added != Err(RunError::Stopped) {
                figures.awaits_exact = false;
                figures.unsolved = added.err().map(Box::new);
            }
        }
        drop(solved);
        self.memory_in_use.fetch_sub(bytes, AcqRel);
    }

    /// Waits until so much of the [`MEMORY`] is free, and takes it.
    fn reserve(&self, bytes: u64, watch: &dyn Watch) -> Result<(), Stopped> {
        let take = |used: u64| Some(used + bytes).filter(|&total| total <= MEMORY);
        while self.memory_in_use.fetch_update(AcqRel, Acquire, take).is_err() {
            if watch.wants_to_stop() {
                return Err(Stopped);
            }
            // Meanwhile this thread helps the solves that hold the memory.
            if rayon::yield_now() != Some(rayon::Yield::Executed) {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        Ok(())
    }
}
