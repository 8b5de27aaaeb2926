//! The range of each number in a set-up or a run.

use std::ops::RangeInclusive;

/// A number that has a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Limit {
    Side,
    Level,
    Drawn,
    MaxTurns,
    Hikers,
    Pawns,
    Racers,
    Length,
    Pack,
    Cards,
    Games,
}

impl Limit {
    /// The values allowed.
    pub const fn range(self) -> RangeInclusive<u64> {
        match self {
            Self::Side => 2..=30,
            Self::Level | Self::Hikers => 1..=3,
            Self::Drawn => 0..=100,
            Self::MaxTurns => 1..=1_000_000,
            Self::Pawns => 1..=29,
            Self::Racers => 2..=8,
            Self::Length => 2..=20,
            Self::Pack => 0..=200,
            Self::Cards => 1..=10_000,
            Self::Games => 1..=1_000_000_000_000,
        }
    }

    pub(crate) const fn most(self) -> usize {
        *self.range().end() as usize
    }

    /// Gives `error` this limit and the value, if that is out of range.
    pub(crate) fn check<E>(self, value: impl TryInto<u64>, error: fn(Self, u64) -> E) -> Result<(), E> {
        let value = value.try_into().unwrap_or(u64::MAX);
        if self.range().contains(&value) { Ok(()) } else { Err(error(self, value)) }
    }
}
