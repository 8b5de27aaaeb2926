//! The rule sheets' claims, each with a verdict and its evidence, all computed for the board in hand.

pub mod argument;
pub mod drawn;
pub mod examples;
pub mod freeze;
pub mod obstacles;
pub mod rules;
pub mod simulation;
mod wall;

use super::engine::Run;
use super::error::RunError;
use super::hikers::error::SetupError;
use super::hikers::exact::solve;
use super::hikers::point::Point;
use super::hikers::setup::Setup;
use super::hikers::strategy::Strategy;
use super::simulation::Runner;
use crate::base::watch::{NoProgress, Watch};

/// What became of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is true on this board.
    Holds,
    /// It is true only in part, or could not be shown.
    Caveat,
    /// It is false on this board.
    Fails,
}

pub struct Findings {
    pub cases: argument::Cases,
    pub trip: argument::Trip,
    pub simulation: simulation::Test,
    pub obstacles: obstacles::Walls,
    pub drawn: Option<drawn::Drawn>,
    pub examples: examples::Replayed,
}

/// Judges every claim on the board of a `textbook` walk. The run is the simulation's, with the findings as
/// its tally.
///
/// Without `games` it plays a million, or fewer where games are so long that this would be slow.
pub fn judge(
    setup: &Setup,
    seed: u64,
    games: Option<u64>,
    runner: &dyn Runner,
    watch: &dyn Watch,
) -> Result<Run<Findings>, RunError> {
    let no_progress = NoProgress(watch);
    let at_random = variant(setup, Strategy::Random, 1, &[]).expect("any hiker can play at random");
    let (exact, at_random) = rayon::join(|| solve(setup, &no_progress), || solve(&at_random, &no_progress));
    let exact = exact?;
    let at_random = at_random?;
    let turns = exact.turns(0, setup.max_turns, &no_progress)?;
    let obstacles = obstacles::Walls::find(setup, &exact, &no_progress)?;
    let games = games.unwrap_or_else(|| simulation::affordable_games(setup, &exact, &turns));
    Ok(simulation::test(setup, &exact, seed, games, runner, watch)?.map(|simulation| Findings {
        cases: argument::Cases::count(),
        trip: argument::Trip::new(setup, &exact, turns, &at_random),
        simulation,
        obstacles,
        drawn: drawn::Drawn::find(setup),
        examples: examples::Replayed::of(&examples::EXAMPLES),
    }))
}

/// Makes a set-up on the same board, with more obstacles and another player.
/// Several pawns begin on the start line.
fn variant(setup: &Setup, strategy: Strategy, pawns: usize, added: &[Point]) -> Result<Setup, SetupError> {
    let obstacles = setup.obstacles.iter().chain(added).map(|&point| setup.board(0).name(point));
    let mut builder = setup.to_builder().obstacles(obstacles).strategies([strategy]).pawns(pawns);
    builder.start = builder.start.filter(|_| pawns == 1);
    builder.build()
}
