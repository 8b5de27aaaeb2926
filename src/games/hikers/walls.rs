//! The named obstacles that cut a seat off from its goal.

use super::board::Board;
use super::point::{Heading, Point, PointName};
use super::setup::Setup;

impl Setup {
    /// The obstacles that keep a pawn of this seat from its goal whatever is rolled, so that the seat can
    /// never win. Other obstacles are left out. They are named as the first seat sees them.
    pub fn wall(&self, seat: usize) -> Option<Vec<PointName>> {
        let board = (seat < self.players()).then(|| self.board(seat))?;
        let start = *board.walled_off(&self.starts).first()?;

        // The wall is made of those obstacles around the pawn that the goal's side of the board touches too.
        let around = met_from(board, vec![start], |point| board.is_blocked(point));
        let corners = board.corners();
        let goal = board.points().filter(|&point| board.is_goal(point)).collect();
        let wall = met_from(board, goal, |point| around.contains(&point) || corners.contains(&point));
        let named = wall.into_iter().filter(|point| !corners.contains(point));
        let mut names: Vec<PointName> = named.map(|point| board.name(point.seen_by(seat, 0))).collect();
        names.sort();
        Some(names)
    }
}

/// Floods the board from `frontier`, and gives the points that stop the flood.
fn met_from(board: &Board, mut frontier: Vec<Point>, stops: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut is_seen = vec![false; board.slots()];
    let mut met = Vec::new();
    while let Some(point) = frontier.pop() {
        if !board.holds(point) || is_seen[board.index(point)] {
            continue;
        }
        is_seen[board.index(point)] = true;
        if stops(point) {
            met.push(point)
        } else {
            frontier.extend(Heading::ALL.map(|heading| point.step(heading)))
        }
    }
    met
}
