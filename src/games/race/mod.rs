//! The Quantum Race.
//!
//! The rules, in reading order: [`gate`], [`cards`], [`instant`], [`game`], then [`best`] and [`expert`] for those strategies.

pub mod balance;
pub mod best;
pub mod cards;
pub mod chance;
pub mod error;
pub mod exact;
pub mod expert;
pub mod game;
pub mod gate;
pub mod instant;
pub mod kernel;
pub mod replay;
pub mod setup;
pub mod tables;
pub mod tally;

#[cfg(test)]
mod tests;
