//! The set-up asked of a game, which is not yet checked.

pub use crate::games::setup::GameKind;
use crate::games::setup::Setup;
use crate::games::{hikers, race};
use crate::present::fault::Fault;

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
            GameKind::Walk | GameKind::Hikers => self.hikers.build()?.into(),
            GameKind::Race => self.race.build()?.into(),
        })
    }
}
