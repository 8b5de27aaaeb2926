//! The three games that can be simulated, and the set-up flags of each.

use crate::games::{hikers, race};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Walk,
    Hikers,
    Race,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Walk, Self::Hikers, Self::Race];

    pub fn name(self) -> &'static str {
        ["walk", "hikers", "race"][self as usize]
    }

    pub fn strategies(self) -> Vec<&'static str> {
        match self {
            Self::Walk | Self::Hikers => hikers::strategy::Strategy::ALL.map(|it| it.name()).into(),
            Self::Race => race::setup::Strategy::ALL.map(|it| it.name()).into(),
        }
    }

    /// Those of every game, each once.
    pub fn all_strategies() -> Vec<&'static str> {
        let hikers = Self::Hikers.strategies();
        let race_alone = Self::Race.strategies().into_iter().filter(|name| !hikers.contains(name));
        hikers.iter().copied().chain(race_alone).collect()
    }

    pub fn flags(self) -> &'static [Flag] {
        use Flag::*;
        match self {
            Self::Walk => &[Side, Rose, Obstacles, Strategy, Level, Drawn, MaxTurns, Start],
            Self::Hikers => &[Side, Rose, Obstacles, Strategy, Level, Drawn, MaxTurns, Players, Pawns],
            Self::Race => &[Players, Length, Hand, Deck, Pack, Strategy, EachHand],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Side,
    Rose,
    Obstacles,
    Strategy,
    Level,
    Drawn,
    MaxTurns,
    Start,
    Players,
    Pawns,
    Length,
    Hand,
    Deck,
    Pack,
    EachHand,
}

impl Flag {
    /// The flags of `walk` that `claims`, `report` and `kit` take.
    pub const BOARD: [Self; 4] = [Self::Side, Self::Rose, Self::Obstacles, Self::Start];

    /// The long name, without its dashes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Side => "side",
            Self::Rose => "rose",
            Self::Obstacles => "obstacles",
            Self::Strategy => "strategy",
            Self::Level => "level",
            Self::Drawn => "drawn",
            Self::MaxTurns => "max-turns",
            Self::Start => "start",
            Self::Players => "players",
            Self::Pawns => "pawns",
            Self::Length => "length",
            Self::Hand => "hand",
            Self::Deck => "deck",
            Self::Pack => "pack",
            Self::EachHand => "each-hand",
        }
    }
}
