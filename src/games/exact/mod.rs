//! Exact answers. They come from the readable rules and never from a kernel, so each checks the other.
//!
//! [`check`] refuses at once what is beyond the limits. The solvers stop for [`crate::cli::signals`], may be
//! called from a rayon task, and give the same bits on any number of threads.

pub mod tables;

use crate::cli::progress::Progress;
use crate::games::hikers::exact as hikers;
use crate::games::race::exact as race;
use crate::present::fault::{Error, Fault};
use crate::present::scenario::Setup;

/// The exact answer for a set-up of either game.
pub enum Exact {
    Hikers(Box<hikers::Solution>),
    Race(race::Solution),
}

/// Tells whether the set-up is within the limits, without solving it.
pub fn check(setup: &Setup) -> Result<(), Fault> {
    match setup {
        Setup::Hikers(setup) => hikers::check(setup),
        Setup::Race(setup) => race::check(setup),
    }
}

/// Where another bar covers the work, pass [`Progress::unseen`].
pub fn solve(setup: &Setup, with_matchups: bool, progress: &Progress) -> Result<Exact, Error> {
    Ok(match setup {
        Setup::Hikers(setup) => Exact::Hikers(Box::new(hikers::solve(setup, progress)?)),
        Setup::Race(setup) => Exact::Race(race::solve(setup, with_matchups, progress)?),
    })
}
