//! The three games that can be simulated, and a checked set-up of any of them.

use std::sync::Arc;

use super::{hikers, race};

/// `Walk` is the hikers' game with one lone pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Walk,
    Hikers,
    Race,
}

impl GameKind {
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

    /// The strategies of every game, each listed once.
    pub fn all_strategies() -> Vec<&'static str> {
        let hikers = Self::Hikers.strategies();
        let race_alone = Self::Race.strategies().into_iter().filter(|name| !hikers.contains(name));
        hikers.iter().copied().chain(race_alone).collect()
    }
}

/// Clones share one set-up, and so whatever has been worked out for it.
#[derive(Clone, Debug)]
pub enum Setup {
    Hikers(Arc<hikers::setup::Setup>),
    Race(Arc<race::setup::Setup>),
}

impl Setup {
    /// Whether a seat plays the race's `expert`, which must be solved before the first game.
    pub fn has_expert(&self) -> bool {
        matches!(self, Self::Race(race) if race.has_expert())
    }
}

impl From<hikers::setup::Setup> for Setup {
    fn from(setup: hikers::setup::Setup) -> Self {
        Self::Hikers(Arc::new(setup))
    }
}

impl From<race::setup::Setup> for Setup {
    fn from(setup: race::setup::Setup) -> Self {
        Self::Race(Arc::new(setup))
    }
}

impl From<Arc<hikers::setup::Setup>> for Setup {
    fn from(setup: Arc<hikers::setup::Setup>) -> Self {
        Self::Hikers(setup)
    }
}
