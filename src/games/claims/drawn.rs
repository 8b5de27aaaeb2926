//! How often obstacles that are drawn at random cut a lone hiker off from the goal.
//!
//! A set of obstacles that does so has a point on any route home. So the count takes one route, and tries each of
//! its points as the first one that is hit.

use std::collections::VecDeque;

use super::wall;
use crate::games::hikers::board::Board;
use crate::games::hikers::point::{Heading, Point};
use crate::games::hikers::setup::Setup;

/// What the levels do to a hiker who gets home without them.
pub struct Drawn {
    /// The fewest that can cut it off, if any number can.
    pub fewest: Option<usize>,
    /// The chance of being cut off by the one obstacle of level 2, and by the two of level 3.
    pub cut_off: [f64; 2],
}

impl Drawn {
    /// It is `None` if the named obstacles cut the hiker off already.
    pub fn find(setup: &Setup) -> Option<Self> {
        let board = setup.board(0);
        let start = setup.starts[0];
        let mut search = Search { board, start, added: Vec::new() };
        search.route()?;
        let fewest = wall::shortest(board, start).map(|wall| wall.len());
        let free: Vec<Point> =
            board.standing_points().filter(|&point| board.is_inner(point) && point != start).collect();
        let cut_off = [1, 2].map(|count| {
            if fewest.is_none_or(|fewest| count < fewest) {
                return 0.0;
            }
            let count = count.min(free.len());
            search.walls(&free, count) as f64 / ways(free.len(), count) as f64
        });
        Some(Self { fewest, cut_off })
    }
}

/// The ways to choose `count` things among `all`.
fn ways(all: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * all.saturating_sub(taken) / (taken + 1))
}

struct Search<'a> {
    board: &'a Board,
    start: Point,
    /// The obstacles that are being tried.
    added: Vec<Point>,
}

impl Search<'_> {
    /// Counts the sets of `count` more obstacles among `free` that leave no route.
    fn walls(&mut self, free: &[Point], count: usize) -> usize {
        let Some(route) = self.route() else { return ways(free.len(), count) };
        if count == 0 {
            return 0;
        }
        let mut free = free.to_vec();
        let mut walls = 0;
        for point in route {
            let Some(place) = free.iter().position(|&other| other == point) else { continue };
            free.swap_remove(place);
            self.added.push(point);
            walls += self.walls(&free, count - 1);
            self.added.pop();
        }
        walls
    }

    /// The points of a shortest route from the start to the goal, but for the start.
    fn route(&self) -> Option<Vec<Point>> {
        let board = self.board;
        let mut came_from = vec![None; board.slots()];
        came_from[board.index(self.start)] = Some(self.start);
        let mut waiting = VecDeque::from([self.start]);
        while let Some(point) = waiting.pop_front() {
            if board.is_goal(point) {
                let backward = std::iter::successors(Some(point), |&at| came_from[board.index(at)]);
                return Some(backward.take_while(|&at| at != self.start).collect());
            }
            for next in Heading::ALL.map(|heading| point.step(heading)) {
                let is_free = board.holds(next) && !board.is_blocked(next) && !self.added.contains(&next);
                if is_free && came_from[board.index(next)].is_none() {
                    came_from[board.index(next)] = Some(point);
                    waiting.push_back(next);
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hikers::exact::solve;
    use crate::present::scenario::for_tests::hikers_setup;

    #[test]
    fn the_chances_are_those_of_the_solver_which_tries_every_placement() {
        for board in
            ["--side 2", "--side 3", "--side 3 --obstacles r5c1", "--side 3 --obstacles r5c1,r5c2,r1c1"]
        {
            let drawn = Drawn::find(&hikers_setup(&format!("walk {board}"))).unwrap();
            for (level, chance) in (2..).zip(drawn.cut_off) {
                let solved = solve(&hikers_setup(&format!("walk {board} --level {level}")), &()).unwrap();
                assert!((solved.never - chance).abs() < 1e-9, "{board}, level {level}: {chance}");
            }
        }
    }
}
