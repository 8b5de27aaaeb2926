//! Why a checked set-up cannot be played or solved as asked.

use super::limits::Limit;
use super::table::TableName;
use crate::base::watch::Stopped;

/// Why a checked set-up cannot be played or solved as asked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RunError {
    OutOfRange(Limit, u64),
    /// A precision must be above zero.
    Precision(f64),
    /// The watch stopped the work before it had anything to give.
    Stopped,
    /// The run was given up, since none of its first games finished.
    Endless {
        games: u64,
        max_turns: u32,
    },
    /// A race of every hand has only the table of hands.
    OnlyHands {
        table: &'static str,
    },
    /// The game has no table of this name.
    NoSuchTable(TableName),
    NoMatchups {
        players: usize,
        length: usize,
    },
    /// Advice is for a named hand of the first seat, between two players, with no deck.
    AdviceWithoutHand,
    AdviceInCrowd {
        players: usize,
    },
    AdviceWithDeck,
    /// The hikers' solver takes one player.
    SeveralPlayers {
        players: usize,
    },
    /// With drawn obstacles, it takes one pawn.
    DrawnObstacles {
        drawn: usize,
    },
    /// `fitting` drawn obstacles would have few enough.
    TooManyPlacements {
        drawn: usize,
        placements: f64,
        most: u64,
        fitting: usize,
    },
    /// `fitting` pawns would have few enough.
    TooManyPositions {
        pawns: usize,
        positions: f64,
        most: u64,
        strategy: &'static str,
        fitting: usize,
    },
    /// The pawns can be trapped for so long that their means do not settle.
    Unsettled,
    /// With more than two players, the race's solver takes no deck, and no named hand but the first.
    DeckInCrowd {
        players: usize,
    },
    NamedInCrowd {
        players: usize,
        seat: usize,
    },
    /// Two dealt hands of this length make too many pairs to solve.
    TooManyPairs {
        length: usize,
    },
    /// The balance compares the hands of the first seat, so these must be dealt.
    BalanceWithHand,
    /// Games played on paper are those of a lone hiker.
    ObservedPawns,
    /// There must be 1 to 10,000 of them.
    ObservedGames {
        games: u64,
    },
    /// Each takes from 1 turn to the cap.
    ObservedTurns {
        turns: u32,
        max_turns: u32,
    },
}

impl From<Stopped> for RunError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
