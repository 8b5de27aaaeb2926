//! The Quantum Race.
//!
//! The rules, in reading order: [`gate`], [`cards`], [`instant`], [`game`], and [`best`] for that strategy.

pub mod best;
pub mod cards;
pub mod chance;
pub mod error;
pub mod exact;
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
