//! One progress bar for a whole batch, on which each scenario weighs what it costs.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cost::Cost;
use crate::base::watch::{Stage, Watch};

pub struct Pace<'a> {
    watch: &'a dyn Watch,
    /// By place in the list of scenarios, with the games that a journal already holds. Empty if nobody looks.
    costs: Vec<(Cost, u64)>,
    /// In microseconds: the work done, and all of it.
    sums: [AtomicU64; 2],
}

impl<'a> Pace<'a> {
    pub fn new(watch: &'a dyn Watch, costs: Vec<(Cost, u64)>) -> Self {
        let all = costs
            .iter()
            .fold(0u64, |all, &(cost, before)| all.wrapping_add(weight(cost, before, cost.games)));
        Self { watch, costs, sums: [0.into(), all.into()] }
    }

    pub fn share(&self, place: usize) -> Share<'_> {
        let (cost, before) = self.costs.get(place).copied().unwrap_or_default();
        Share { pace: self, cost, before, own: [0.into(), weight(cost, before, cost.games).into()] }
    }
}

fn weight(cost: Cost, before: u64, games: u64) -> u64 {
    if games > before { (1e6 * cost.seconds(games - before)) as u64 } else { 0 }
}

/// One scenario's part of the sums.
pub struct Share<'a> {
    pace: &'a Pace<'a>,
    cost: Cost,
    before: u64,
    own: [AtomicU64; 2],
}

impl Watch for Share<'_> {
    fn advance(&self, stage: Stage, done: u64, total: u64) {
        // Until its first games are in, a run to a precision knows only its ceiling.
        let total = if done == self.before { total.min(self.cost.games) } else { total };
        let [done, total] = [(0, done), (1, total)].map(|(which, games)| {
            // Wrapping sums let the total go down as well as up.
            let now = weight(self.cost, self.before, games);
            let change = now.wrapping_sub(self.own[which].swap(now, Relaxed));
            self.pace.sums[which].fetch_add(change, Relaxed).wrapping_add(change)
        });
        self.pace.watch.advance(stage, done, total);
    }

    fn wants_to_stop(&self) -> bool {
        self.pace.watch.wants_to_stop()
    }
}
