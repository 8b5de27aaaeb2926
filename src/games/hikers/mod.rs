//! The Lost Hikers. `walk` is the same game with one player and one pawn.
//!
//! The rules, in reading order: [`point`], [`board`], [`house_rules`], [`moves`], [`strategy`], [`view`], [`game`].

pub mod board;
pub mod builder;
pub mod dice;
pub mod error;
pub mod exact;
pub mod game;
pub mod house_rules;
pub mod kernel;
pub mod moves;
pub mod planner;
pub mod point;
pub mod replay;
pub mod series;
pub mod setup;
pub mod skew;
pub mod strategy;
mod stuck;
pub mod tables;
pub mod tally;
pub mod view;
mod walls;

#[cfg(test)]
mod tests;
