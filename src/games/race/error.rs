//! Why a set-up of the race cannot be played.

use super::cards::Cards;
use super::gate::Gate;
use crate::games::limits::Limit;

/// Why a set-up of the race cannot be played. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    OutOfRange(Limit, u64),
    OddLength(usize),
    TooManyHands {
        named: usize,
        players: usize,
    },
    /// There is neither one strategy for all, nor one for each seat.
    Strategies {
        named: usize,
        players: usize,
    },
    /// To try every hand, the first seat must be dealt its own.
    EachHandNamed,
    HandLength {
        hand: Vec<Gate>,
        length: usize,
    },
    /// A seat that plays its hand in order needs that hand named.
    OrderedUnnamed {
        seat: usize,
    },
    BestInCrowd {
        players: usize,
    },
    /// With a deck, `Best` has too many cards to remember.
    BestTooLong {
        length: usize,
    },
    DeckTooSmall {
        deck: Cards,
        players: usize,
        length: usize,
    },
    /// The named hands take more of a gate than the deck has.
    DeckLacks {
        deck: Cards,
        gate: Gate,
        wanted: u16,
    },
    /// `Expert` is solved for two players.
    ExpertInCrowd {
        players: usize,
    },
    /// `Expert` has too many histories to solve.
    ExpertTooLong {
        length: usize,
    },
}
