//! Which games a run plays.

use std::ops::Range;

/// How long to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The number of games in the whole run, or with `precision` the most games.
    pub games: u64,
    pub precision: Option<f64>,
    /// The part of the run to play, if `--shard` names one. A run to a precision is never split.
    pub shard: Option<Shard>,
}

impl Goal {
    pub const DEFAULT_GAMES: u64 = 1_000_000;
    pub const DEFAULT_CEILING: u64 = 10_000_000_000;

    pub fn new(games: Option<u64>, precision: Option<f64>) -> Self {
        let default = if precision.is_some() { Self::DEFAULT_CEILING } else { Self::DEFAULT_GAMES };
        Self { games: games.unwrap_or(default), precision, shard: None }
    }

    /// The numbers of the games to play, from 0. Journals rely on these bounds.
    pub fn range(self) -> Range<u64> {
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let bound = |shards: u32| self.games * u64::from(shards) / u64::from(shard.of);
        bound(shard.number - 1)..bound(shard.number)
    }
}

/// One of several parts of some work. Its `number` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub number: u32,
    pub of: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, of: 1 };
    pub const MOST: u32 = 100_000;
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
