//! The three games that can be simulated, and a set-up as it was asked for, before it is checked.

use crate::games::setup::Setup;
use crate::games::{hikers, race};
use crate::present::fault::Fault;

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

/// A game and its settings. The builder of the other game is ignored.
#[derive(Clone, Debug)]
pub struct Request {
    pub game: GameKind,
    pub hikers: hikers::builder::Builder,
    pub race: race::setup::Builder,
}

impl Request {
    /// The game with all its defaults.
    pub fn new(game: GameKind) -> Self {
        use hikers::setup::Setup;
        let hikers = if game == GameKind::Walk { Setup::walk() } else { Setup::builder() };
        Self { game, hikers, race: race::setup::Setup::builder() }
    }

    pub fn check(&self) -> Result<Setup, Fault> {
        Ok(match self.game {
            GameKind::Walk | GameKind::Hikers => Setup::Hikers(self.hikers.build()?),
            GameKind::Race => Setup::Race(self.race.build()?),
        })
    }
}
