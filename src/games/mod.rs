//! The games: their rules, kernels and solvers. They know no language, flag, file or terminal.

pub mod claims;
pub mod engine;
pub mod error;
pub mod exact;
pub mod footprint;
pub mod hikers;
pub mod limits;
pub mod race;
pub mod setup;
pub mod simulation;
pub mod study;
pub mod table;
