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

    /// Whether this seat's [`Setup::wall`] stands round its pawn, and not round its goal.
    pub(crate) fn is_boxed_in(&self, seat: usize) -> bool {
        let board = self.board(seat);
        board.walled_off(&self.starts).first().is_some_and(|&start| board.boxes_in(start))
    }
}

impl Board {
    /// Whether a pawn that is walled off has less room than there is on the goal's side of the wall. It is
    /// then the pawn that is boxed in, and not the goal.
    pub fn boxes_in(&self, start: Point) -> bool {
        let joined = self.joined_to_goal();
        let with_the_goal = self.standing_points().filter(|&point| joined[self.index(point)]).count();
        let around = flood(self, vec![start], |point| self.is_blocked(point));
        let with_the_pawn = around.into_iter().filter(|&point| !self.is_blocked(point)).count();
        !joined[self.index(start)] && with_the_pawn < with_the_goal
    }
}

/// The points that stop a flood from `frontier`.
fn met_from(board: &Board, frontier: Vec<Point>, stops: impl Fn(Point) -> bool) -> Vec<Point> {
    flood(board, frontier, &stops).into_iter().filter(|&point| stops(point)).collect()
}

/// The points that a flood from `frontier` touches, with those that stop it.
fn flood(board: &Board, mut frontier: Vec<Point>, stops: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut is_seen = vec![false; board.slots()];
    let mut touched = Vec::new();
    while let Some(point) = frontier.pop() {
        if !board.holds(point) || is_seen[board.index(point)] {
            continue;
        }
        is_seen[board.index(point)] = true;
        touched.push(point);
        if !stops(point) {
            frontier.extend(Heading::ALL.map(|heading| point.step(heading)));
        }
    }
    touched
}
