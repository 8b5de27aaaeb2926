//! From typed values to a checked set-up, by the same code for flags and for the rows of a batch.

mod flag;
pub mod number;
pub mod read;
mod request;
mod settings;

pub use flag::{Flag, Game};
pub use request::Request;

use crate::games::{hikers, race};

/// A checked set-up of either game.
#[derive(Clone, Debug)]
pub enum Setup {
    Hikers(hikers::setup::Setup),
    Race(race::setup::Setup),
}
