//! The first game of a run that did not finish, and where its pawns then stood.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::limits;
use crate::base::simd::Kernel;
use crate::base::watch::Meter;
use crate::games::engine::Games;
use crate::games::hikers::game::Turn;
use crate::games::hikers::kernel::Hikers;
use crate::games::hikers::point::Point;
use crate::games::hikers::replay::Replay;
use crate::games::hikers::setup::Setup;
use crate::present::fault::Fault;

/// Its points are as seat 1 sees them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stuck {
    /// The game's number, which counts from 0.
    pub number: u64,
    /// The seat and the point of each pawn that is not home.
    pub pawns: Vec<(usize, Point)>,
    /// The named obstacles, and those drawn for this game.
    pub obstacles: Vec<Point>,
}

impl Stuck {
    /// One of these games did not finish. They are halved until the first such game is alone.
    pub fn find(setup: &Setup, seed: u64, mut games: Range<u64>) -> Self {
        let kernel = Hikers::new(setup, seed, Kernel::Vector);
        while games.end - games.start > 1 {
            let middle = games.start.midpoint(games.end);
            let first_half = kernel.play(games.start..middle, None, &Meter::unwatched());
            if first_half.unfinished > 0 {
                games.end = middle;
            } else {
                games.start = middle;
            }
        }
        let replay = Replay::seeded(setup, seed, games.start);
        Self { number: games.start, pawns: pawns_after(setup, &replay.turns), obstacles: replay.obstacles }
    }

    /// Refuses a game that cannot be drawn on this set-up's board.
    pub fn checked(self, setup: &Setup) -> Result<Self, Fault> {
        limits::games(self.number)?;
        let is_on_board = |point: &Point| setup.board(0).points().any(|other| other == *point);
        let pawns_fit = self.pawns.iter().all(|(seat, point)| *seat < setup.players() && is_on_board(point));
        if !pawns_fit || !self.obstacles.iter().all(is_on_board) {
            return Err(limits::malformed("stuck"));
        }
        Ok(self)
    }
}

/// The seat and the point of each pawn that is not home after these turns, as seat 1 sees it.
pub fn pawns_after(setup: &Setup, turns: &[Turn]) -> Vec<(usize, Point)> {
    let mut pawns = Vec::new();
    for seat in 0..setup.players() {
        pawns.extend(setup.starts.iter().map(|start| (seat, start.seen_by(seat, 0))));
    }
    for &Turn { seat, made, .. } in turns {
        pawns.retain(|&(_, point)| point != made.from.seen_by(seat, 0));
        if !setup.board(seat).is_goal(made.to) {
            pawns.push((seat, made.to.seen_by(seat, 0)));
        }
    }
    pawns
}
