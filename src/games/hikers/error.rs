//! Why a set-up of the hikers cannot be played.

use super::point::PointName;
use crate::games::limits::Limit;

/// Why a set-up of the hikers cannot be played. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    OutOfRange(Limit, u64),
    /// Both say how many obstacles are drawn.
    LevelAndDrawn {
        level: usize,
        drawn: usize,
    },
    /// There is neither one strategy for all, nor one for each seat.
    Strategies {
        named: usize,
        players: usize,
    },
    /// The start line is too short.
    TooManyPawns {
        pawns: usize,
        side: u8,
    },
    Obstacle(PointName, Misplaced),
    Start(PointName, Misplaced),
    /// Only a lone hiker may start off the start line.
    StartOfSeveral,
    TooManyDrawn {
        drawn: usize,
        free: usize,
    },
    /// The seat that is to move first has no player.
    NoSuchFirst {
        first: usize,
        players: usize,
    },
    /// A comparison takes two players or three.
    NoOpponent,
    /// A planner needs its goal within reach.
    WalledOff {
        seat: usize,
        start: PointName,
    },
}

/// What is wrong with a named point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Misplaced {
    /// `last_column` is that of its row, if the board has the row.
    OffTheBoard {
        side: u8,
        last_column: Option<u16>,
    },
    OnACorner,
    OnAPawn,
    OnTheGoal,
}
