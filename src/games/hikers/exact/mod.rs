//! One player's game of hikers, solved as an absorbing Markov chain.
//!
//! A position is the set of points that the pawns stand on. A strategy turns each of the 36 rolls into one move,
//! so each position s has known chances P(s, t) of leading to the next.
//!
//! 1. A search finds the dead ends, from which no rolls lead home. They are left out, so no system is singular.
//! 2. The chance of ending is h(s) = Σ P(s, t) h(t), with h = 1 at home and 0 in a dead end.
//! 3. If a move counts c (one turn, or its steps, or its rebounds), then g(s) = Σ P(s, t) (c h(t) + g(t)). The
//!    mean over the games that end is g / h at the start, or Σ g / Σ h over the placements of drawn obstacles.
//! 4. The chance of getting home with exactly k is u(k, s) = Σ P(s, t) u(k − c, t). Only a few slow modes last
//!    into its long tail, which Arnoldi's method extends.

mod bare_moves;
mod chain;
mod distribution;
mod drawn;
mod logarithms;
pub mod moments;
mod placements;
mod positions;
mod solved;
mod sweeps;
mod turns;

#[cfg(test)]
mod tests;

pub use self::logarithms::IMPOSSIBLE;
pub use self::turns::{Cut, Reach, Turns};

use self::drawn::Drawn;
use self::positions::Positions;
use self::solved::Solved;
use crate::base::watch::Watch;
use crate::games::error::RunError;
use crate::games::hikers::moves::MOST_STEPS;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::tally::Measure;

/// Four pawns on the default board fit, or three that play `random`, whose turns have more ways to go.
const MOST_POSITIONS: u64 = 2_000_000;
const MOST_RANDOM_POSITIONS: u64 = 100_000;
/// The placements of drawn obstacles times the cube of the side: about a minute's work on two cores.
const MOST_PLACED: u64 = 8_000_000;
/// The games of `random` are longer, and so are their distributions.
const MOST_RANDOM_PLACED: u64 = 2_000_000;
/// A chain of up to this many positions is quick to solve again. That covers two pawns up to side 7.
const MOST_SOLVED_TWICE: usize = 15_000;

impl Measure {
    fn most_in_a_turn(self) -> usize {
        if self == Self::Turns { 1 } else { MOST_STEPS.into() }
    }
}

/// The exact values of a set-up. None of them allows for the turn cap.
pub struct Solution {
    /// The mean turns, steps and rebounds of the games that end, if any can.
    pub means: Option<[f64; 3]>,
    /// The chance that a game ends.
    pub ends: f64,
    /// The chance that it never does. `1 - ends` would lose its digits where it is tiny.
    pub never: f64,
    /// Where the pawns stand in a position that a game can reach and that has no way home.
    pub dead_end: Option<Vec<Point>>,
    /// The drawn obstacles that make that position a dead end.
    pub dead_end_drawn: Vec<Point>,
    boards: Boards,
}

enum Boards {
    One(Box<Solved>),
    Drawn(Box<Drawn>),
}

fn most_placements(setup: &Setup) -> u64 {
    let most = if setup.strategies[0] == Strategy::Random { MOST_RANDOM_PLACED } else { MOST_PLACED };
    most / u64::from(setup.side).pow(3)
}

/// Refuses a set-up that is beyond the limits, without solving it.
pub fn check(setup: &Setup) -> Result<(), RunError> {
    let players = setup.players();
    let drawn = setup.drawn;
    let pawns = setup.pawns();
    if players > 1 {
        return Err(RunError::SeveralPlayers { players });
    }
    if drawn > 0 && pawns > 1 {
        return Err(RunError::DrawnObstacles { drawn });
    }
    check_placements(setup, 1, most_placements(setup))?;
    let strategy = setup.strategies[0];
    let most = if strategy == Strategy::Random { MOST_RANDOM_POSITIONS } else { MOST_POSITIONS };
    let count = |pawns| Positions::count_for(setup.board(0), pawns);
    if count(pawns) <= most as f64 {
        return Ok(());
    }
    let fitting = (1..pawns).rfind(|&pawns| count(pawns) <= most as f64).unwrap_or(1);
    Err(RunError::TooManyPositions {
        pawns,
        positions: count(pawns),
        most,
        strategy: strategy.name(),
        fitting,
    })
}

/// Refuses this many such set-ups if their means alone are beyond the limits. Means take a fifth of the work.
pub fn check_means(setup: &Setup, setups: usize) -> Result<(), RunError> {
    check_placements(setup, setups, 5 * most_placements(setup)).and_then(|()| check(setup))
}

fn check_placements(setup: &Setup, setups: usize, most: u64) -> Result<(), RunError> {
    let drawn = setup.drawn;
    let count = |drawn| setups as f64 * placements::count(setup, drawn);
    if drawn == 0 || !setup.is_one_hiker() || count(drawn) <= most as f64 {
        return Ok(());
    }
    let fitting = (1..drawn).take_while(|&drawn| count(drawn) <= most as f64).count();
    Err(RunError::TooManyPlacements { drawn, placements: count(drawn), most, fitting })
}

pub fn solve(setup: &Setup, watch: &dyn Watch) -> Result<Solution, RunError> {
    check(setup)?;
    if setup.drawn > 0 {
        return drawn::solve(setup, watch);
    }
    let board = Solved::new(setup, &[], watch)?;
    Ok(Solution {
        means: (board.ends > 0.0).then(|| board.totals().map(|total| total / board.ends)),
        ends: board.ends,
        never: board.never,
        dead_end: board.dead_end.clone(),
        dead_end_drawn: Vec::new(),
        boards: Boards::One(Box::new(board)),
    })
}

impl Solution {
    /// The one board, where no obstacle is drawn.
    fn board(&self) -> Option<&Solved> {
        if let Boards::One(board) = &self.boards { Some(board) } else { None }
    }

    /// How many placements of drawn obstacles the values are over, if any are drawn.
    pub fn placements(&self) -> Option<u64> {
        if let Boards::Drawn(drawn) = &self.boards { Some(drawn.placements()) } else { None }
    }

    /// How many positions a game can reach before it ends, where no obstacle is drawn.
    pub fn reached(&self) -> usize {
        self.board().map_or(0, |board| board.chain.reached.len())
    }

    /// A lone hiker's mean turns from a point that it can stand on, over the games that end, where no obstacle is drawn.
    pub fn turns_from(&self, point: Point) -> Option<f64> {
        self.board().and_then(|board| board.turns_to_go(board.chain.positions.number(&[point])))
    }

    /// The standard deviation of the turns, over the games that end, where [`Solution::sds`] knows it.
    pub fn sd(&self) -> Option<f64> {
        self.sds().map(|[turns, ..]| turns)
    }

    /// The standard deviations of the turns, steps and rebounds of the games that end. For several pawns
    /// they take a second solve, so they are left unknown where that would be slow.
    pub fn sds(&self) -> Option<[f64; 3]> {
        let means = self.means?;
        let squares = match &self.boards {
            Boards::One(board) if board.chain.count() > MOST_SOLVED_TWICE => return None,
            Boards::One(board) => board.square_totals(&()).ok()?,
            Boards::Drawn(drawn) => drawn.square_totals,
        };
        let variance = |measure: usize| squares[measure] / self.ends - means[measure] * means[measure];
        Some([0, 1, 2].map(|measure| variance(measure).max(0.0).sqrt()))
    }

    /// Whether [`Solution::distribution`] covers this measure: several pawns have that of turns alone.
    pub fn has_distribution(&self, measure: Measure) -> bool {
        measure == Measure::Turns || self.board().is_none_or(|board| board.eliminated.is_some())
    }

    /// The chance, among all games, of ending with exactly 0, 1, … `highest` of the measure.
    pub fn distribution(
        &self,
        measure: Measure,
        highest: u32,
        watch: &dyn Watch,
    ) -> Result<Vec<f64>, RunError> {
        assert!(self.has_distribution(measure));
        match &self.boards {
            Boards::One(board) => board.distribution(measure, highest, watch),
            Boards::Drawn(drawn) => drawn.distribution(measure, highest, watch),
        }
    }

    /// The logarithm of the chance, among all games, of ending after exactly each of `turns`, which rise from
    /// 1 or more. However long the game, it is [`IMPOSSIBLE`] only for a chance of 0.
    pub fn log_chances(&self, turns: &[u32], watch: &dyn Watch) -> Result<Vec<f64>, RunError> {
        match &self.boards {
            Boards::One(board) => Ok(logarithms::of_chain(&board.chain, turns, watch)?),
            Boards::Drawn(drawn) => drawn.log_chances(turns, watch),
        }
    }

    /// The distribution of turns up to `highest` at least, and as far toward `cap` as its percentiles
    /// and the cut need.
    pub fn turns(&self, highest: u32, cap: u32, watch: &dyn Watch) -> Result<Turns, RunError> {
        self.turns_to(Reach::Percentiles, highest, cap, watch)
    }

    pub fn turns_to(
        &self,
        reach: Reach,
        highest: u32,
        cap: u32,
        watch: &dyn Watch,
    ) -> Result<Turns, RunError> {
        let highest = highest.max(1);
        match (self.means, &self.boards) {
            (None, _) => Ok(Turns { chances: vec![0.0; highest as usize + 1], ends: 0.0, cut: None }),
            (Some([mean, ..]), Boards::One(board)) => board.turns(reach, mean, highest, cap, watch),
            (Some([mean, ..]), Boards::Drawn(drawn)) => drawn.turns(self.ends, mean, highest, cap, watch),
        }
    }
}
