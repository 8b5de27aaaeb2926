//! A checked set-up of either game.

use super::{hikers, race};

#[derive(Clone, Debug)]
pub enum Setup {
    Hikers(hikers::setup::Setup),
    Race(race::setup::Setup),
}
