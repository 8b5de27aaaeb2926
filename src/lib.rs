//! Simulates two French classroom games, the Lost Hikers and the Quantum Race.
//!
//! This crate is mostly a program: [`main`] is its command line. [`Scenario`] plays the same games from Rust.
//!
//! ```
//! use hasard::{Kernel, Scenario};
//!
//! let scenario: Scenario = "walk --strategy planner".parse()?;
//! let totals = scenario.play(7, 100_000, Kernel::Vector);
//! let mean = totals.turns as f64 / totals.finished as f64;
//! assert!((mean - 8.745).abs() < 0.1);
//! # Ok::<(), hasard::Fault>(())
//! ```

mod api;
mod base;
mod cli;
mod games;
mod present;

pub use api::scenario::{Scenario, Totals};
pub use cli::main;
pub use games::engine::Kernel;
pub use present::fault::Fault;
