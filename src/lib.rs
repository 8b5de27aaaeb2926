//! Simulates two French classroom games, the Lost Hikers and the Quantum Race, with exact answers beside them.
//!
//! Build a checked set-up in [`hikers`] or [`race`], then [`Run`] it on all cores, solve it, or step through
//! its games. A seed gives the very games that the `hasard` command plays. Seats and games count from 0 here,
//! and from 1 in tables, as in the command's.
//!
//! ```
//! use hasard::{Run, hikers};
//!
//! let setup = hikers::Setup::walk().strategies([hikers::Strategy::Planner]).build()?;
//! let exact = hikers::Exact::new(&setup, &())?.turns().unwrap();
//! let results = Run::new(setup).seed(7).games(100_000).play()?;
//! let interval = results.turns().interval().unwrap();
//! assert!(interval.low < exact && exact < interval.high);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` is the program itself. Without it, nothing touches a file, the terminal or a signal.

// Much of `present` is there for a front end.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
mod base;
#[cfg(feature = "cli")]
mod cli;
mod games;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod present;

pub use api::batch::{Batch, BatchResults};
pub use api::run::{Results, Run};
pub use api::scenario::{Scenario, Totals};
pub use api::{hikers, race};
pub use base::cell::Cell;
pub use base::simd::Kernel;
pub use base::stats::histogram::Histogram;
pub use base::stats::interval::Interval;
pub use base::watch::{Stage, Watch};
#[cfg(feature = "cli")]
pub use cli::main;
pub use games::engine::Ending;
pub use games::error::RunError;
pub use games::limits::Limit;
pub use games::table::{Table, TableName};
pub use present::fault::Fault;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
