//! What a run of hikers' games counts.

use super::game::Finish;
use crate::base::stats::histogram::Histogram;
use crate::games::engine;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Of the finished games, like `steps` and `rebounds`.
    pub turns: Histogram,
    pub steps: Histogram,
    pub rebounds: Histogram,
    /// By seat.
    pub wins: [u64; 3],
    pub unfinished: u64,
}

impl Tally {
    #[inline(always)]
    pub fn record(&mut self, finish: Option<Finish>) {
        match finish {
            Some(finish) => {
                self.turns.record(finish.turns);
                self.steps.record(finish.steps);
                self.rebounds.record(finish.rebounds);
                self.wins[usize::from(finish.winner)] += 1;
            }
            None => self.unfinished += 1,
        }
    }

    /// All games, the unfinished included.
    pub fn games(&self) -> u64 {
        engine::Tally::finished(self) + self.unfinished
    }

    pub fn measures(&self) -> [(&'static str, &Histogram); 3] {
        [("turns", &self.turns), ("steps", &self.steps), ("rebounds", &self.rebounds)]
    }
}

impl engine::Tally for Tally {
    fn merge(&mut self, other: Self) {
        self.turns.merge(&other.turns);
        self.steps.merge(&other.steps);
        self.rebounds.merge(&other.rebounds);
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self.unfinished += other.unfinished;
    }

    fn finished(&self) -> u64 {
        self.wins.iter().sum()
    }

    fn margin(&self) -> Option<f64> {
        Some(self.turns.interval()?.half_width())
    }
}
