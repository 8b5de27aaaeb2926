//! A batch's exact values: each set-up is solved once, when the last of its scenarios has been played.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::AcqRel, Ordering::Acquire};
use std::time::Duration;

use super::Batch;
use super::outcome::{Outcome, Slot, lock};
use crate::base::watch::Watch;
use crate::games::error::RunError;
use crate::games::table::TableName;
use crate::games::{exact, footprint};

/// In bytes, about what one large solve takes. Solves side by side take no more between them.
pub const MEMORY: u64 = 1 << 30;

pub struct Solver<'a> {
    batch: &'a Batch,
    /// The scenarios to play, and at the same places what came of them.
    numbers: &'a [usize],
    slots: &'a [Slot],
    /// The places of each set-up's scenarios, and how many are still to play.
    setups: Vec<(Vec<usize>, AtomicUsize)>,
    setup_at: Vec<usize>,
    memory_in_use: AtomicU64,
}

/// The CPU time that the exact values of these scenarios take.
pub fn seconds(batch: &Batch, numbers: &[usize], tables: &[TableName]) -> f64 {
    let distributions = [TableName::Turns, TableName::Steps, TableName::Rebounds]
        .iter()
        .filter(|name| tables.contains(name))
        .count();
    let mut seen = std::collections::HashSet::new();
    let scenarios = numbers.iter().map(|&number| batch.scenario(number));
    let setups = scenarios.filter(|it| seen.insert(it.setup_line())).filter_map(|it| it.request.check().ok());
    setups.map(|setup| footprint::seconds_to_solve(&setup, distributions)).sum()
}

impl<'a> Solver<'a> {
    pub fn new(batch: &'a Batch, numbers: &'a [usize], slots: &'a [Slot]) -> Self {
        let mut known = HashMap::new();
        let mut setups = Vec::<Vec<usize>>::new();
        let mut setup_at = Vec::new();
        for (place, &number) in numbers.iter().enumerate() {
            let setup = *known.entry(batch.scenario(number).setup_line()).or_insert(setups.len());
            setups.resize(known.len(), Vec::new());
            setups[setup].push(place);
            setup_at.push(setup);
        }
        let setups = setups
            .into_iter()
            .map(|places| (places.len().into(), places))
            .map(|(left, places)| (places, left));
        Self { batch, numbers, slots, setups: setups.collect(), setup_at, memory_in_use: 0.into() }
    }

    /// Takes note that a scenario has been played.
    pub fn after(&self, place: usize, watch: &dyn Watch) {
        let (places, left) = &self.setups[self.setup_at[place]];
        if left.fetch_sub(1, AcqRel) == 1 {
            self.solve(places, watch);
        }
    }

    /// After an interruption, solves what it still can for the scenarios that were played.
    pub fn catch_up(&self, watch: &dyn Watch) {
        let is_waiting = |&place: &usize| {
            lock(&self.slots[place]).as_ref().and_then(Outcome::figures).is_some_and(|it| it.awaits_exact)
        };
        let waiting = self.setups.iter().filter(|(places, _)| places.iter().any(is_waiting));
        waiting.take_while(|_| !watch.wants_to_stop()).for_each(|(places, _)| self.solve(places, watch));
    }

    fn solve(&self, places: &[usize], watch: &dyn Watch) {
        let is_played = |&place: &usize| matches!(*lock(&self.slots[place]), Some(Outcome::Played(_)));
        let Some(first) = places.iter().copied().find(is_played) else { return };
        let Ok(setup) = self.batch.scenario(self.numbers[first]).request.check() else { return };
        let bytes = if exact::check(&setup).is_ok() { footprint::of_solve(&setup).min(MEMORY) } else { 0 };
        while self
            .memory_in_use
            .fetch_update(AcqRel, Acquire, |used| Some(used + bytes).filter(|&it| it <= MEMORY))
            .is_err()
        {
            if watch.wants_to_stop() {
                return;
            }
            // Meanwhile this thread helps the solves that hold the memory.
            if rayon::yield_now() != Some(rayon::Yield::Executed) {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        let solved = exact::solve(&setup, false, watch);
        for &place in places {
            let Some(Outcome::Played(figures)) = &mut *lock(&self.slots[place]) else { continue };
            match solved
                .as_ref()
                .map_err(|&error| error)
                .and_then(|exact| figures.add_exact(&setup, exact, watch))
            {
                Err(RunError::Stopped) => {}
                done => (figures.awaits_exact, figures.unsolved) = (false, done.err().map(Box::new)),
            }
        }
        drop(solved);
        self.memory_in_use.fetch_sub(bytes, AcqRel);
    }
}
