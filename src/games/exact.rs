//! Exact answers. They come from the readable rules and never from a kernel, so each checks the other.
//!
//! [`check`] refuses at once what is beyond the limits. The solvers heed their watch, may be
//! called from a rayon task, and give the same bits on any number of threads.

use std::sync::Arc;

use super::error::RunError;
use super::setup::Setup;
use crate::base::watch::Watch;
use crate::games::hikers::exact as hikers;
use crate::games::race::exact as race;

/// The exact answer for a set-up of either game.
pub enum Exact {
    Hikers(Arc<hikers::Solution>),
    Race(Arc<race::Solution>),
}

/// Tells whether the set-up is within the limits, without solving it.
pub fn check(setup: &Setup) -> Result<(), RunError> {
    match setup {
        Setup::Hikers(setup) => hikers::check(setup),
        Setup::Race(setup) => race::check(setup),
    }
}

pub fn solve(setup: &Setup, with_matchups: bool, watch: &dyn Watch) -> Result<Exact, RunError> {
    Ok(match setup {
        Setup::Hikers(setup) => Exact::Hikers(Arc::new(hikers::solve(setup, watch)?)),
        Setup::Race(setup) => Exact::Race(Arc::new(race::solve(setup, with_matchups, watch)?)),
    })
}
