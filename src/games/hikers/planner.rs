//! What `planner` knows: a lone hiker's expected turns from each point, under best play.

use super::board::Board;
use super::dice::Roll;
use super::moves;
use super::point::{Point, Rose};
use crate::base::stats::chain::{Transition, expected_totals};

/// An open board settles in far fewer sweeps. A maze may not, and is then solved outright.
const SWEEPS: usize = 400;
/// Changes below this fraction of a value are rounding.
const SETTLED: f64 = 1e-14;
/// Each round improves on the last and a handful suffice; the bound only rules out a cycle of roundings.
const ROUNDS: usize = 50;

#[derive(Clone, Debug)]
pub struct Plan {
    /// The turns to go, by [`slot`]. They are zero at home, and on points cut off from it, which no planner visits.
    turns: Box<[f64; SLOTS]>,
}

const SLOTS: usize = 64 * 64;

/// A point of no board, with minus infinity turns to go, so that no move from it is ever the best.
pub const NO_PAWN: Point = Point { q: 32, r: 32 };

/// Every point has a slot, even off the board, so a kernel's idle lanes may look up any.
#[inline(always)]
pub fn slot(point: Point) -> usize {
    (point.r & 63) as usize * 64 + (point.q & 63) as usize
}

/// What a hiker can do from one point.
struct Options {
    from: usize,
    cases: Vec<Case>,
}

/// One of the 21 cases of the dice.
struct Case {
    chance: f64,
    /// The slots to which its two readings lead.
    ends: [usize; 2],
}

impl Plan {
    pub fn new(board: &Board, rose: Rose) -> Self {
        let joined = board.joined_to_goal();
        let options_at = |from: Point| {
            let end = |(direction, count)| {
                slot(moves::play(board, |_| false, from, rose.heading(direction), count).to)
            };
            let cases = Roll::cases()
                .map(|(roll, ways)| Case { chance: f64::from(ways) / 36.0, ends: roll.readings().map(end) });
            Options { from: slot(from), cases: cases.collect() }
        };
        // The points nearest the goal come first, so that one sweep carries news of it across the board.
        let points = board.standing_points().rev().filter(|&point| joined[board.index(point)]);
        let options: Vec<Options> = points.map(options_at).collect();

        let mut plan = Self { turns: Box::new([0.0; SLOTS]) };
        if !(0..SWEEPS).any(|_| plan.sweep(&options)) {
            plan.solve(&options);
        }
        plan.turns[slot(NO_PAWN)] = f64::NEG_INFINITY;
        plan
    }

    #[inline(always)]
    pub fn turns_to_go(&self, point: Point) -> f64 {
        self.turns[slot(point)]
    }

    /// The turns to go from the point in this [`slot`].
    #[inline(always)]
    pub fn turns_in(&self, slot: usize) -> f64 {
        self.turns[slot % SLOTS]
    }

    /// Makes one pass of value iteration, and tells whether the values have settled.
    fn sweep(&mut self, options: &[Options]) -> bool {
        let mut settled = true;
        for Options { from, cases } in options {
            let after =
                cases.iter().map(|&Case { chance, ends: [a, b] }| chance * self.turns[a].min(self.turns[b]));
            let turns = 1.0 + after.sum::<f64>();
            settled &= (turns - self.turns[*from]).abs() <= SETTLED * turns;
            self.turns[*from] = turns;
        }
        settled
    }

    /// Solves by policy iteration. It starts from choosing at random, which is sure to get home.
    fn solve(&mut self, options: &[Options]) {
        let mut state_of = vec![None; self.turns.len()];
        for (state, at) in options.iter().enumerate() {
            state_of[at.from] = Some(state);
        }
        for round in 0..ROUNDS {
            let ways_out = |&Case { chance, ends: [a, b] }: &Case| {
                let better = if self.turns[b] < self.turns[a] { b } else { a };
                let ends = if round == 0 { [a, b] } else { [better; 2] };
                ends.map(|end| Transition { to: state_of[end], chance: chance / 2.0 })
            };
            let chain: Vec<Vec<Transition>> =
                options.iter().map(|at| at.cases.iter().flat_map(ways_out).collect()).collect();
            let mut settled = true;
            for (at, [turns]) in options.iter().zip(expected_totals(&chain, &vec![[1.0]; chain.len()])) {
                settled &= (turns - self.turns[at.from]).abs() <= 10.0 * SETTLED * turns;
                self.turns[at.from] = turns;
            }
            if settled {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plan_gives_the_best_mean_of_a_lone_hiker() {
        let board = Board::new(5, []);
        let turns = Plan::new(&board, Rose::DEFAULT).turns_to_go(board.start_line(1)[0]);
        assert!((turns - 8.74541117288).abs() < 1e-10, "{turns}");
    }

    /// Walls on every other row, open at alternate ends, are too slow for the sweeps alone.
    #[test]
    fn the_plan_of_a_maze_cannot_be_bettered() {
        let open = Board::new(8, []);
        let in_wall = |point: &Point| {
            let name = open.name(*point);
            let gap = if name.row % 4 == 1 { 1 } else { open.last_column(name.row).unwrap() - 1 };
            name.row % 2 == 1 && name.col != gap
        };
        let maze = Board::new(8, open.points().filter(in_wall));
        let plan = Plan::new(&maze, Rose::DEFAULT);
        let start = maze.start_line(1)[0];
        let after = |(direction, count)| {
            plan.turns_to_go(moves::play(&maze, |_| false, start, Rose::DEFAULT.heading(direction), count).to)
        };
        let best = Roll::all().map(|roll| after(roll.readings()[0]).min(after(roll.readings()[1])));
        assert!(plan.turns_to_go(start) > 50.0);
        assert!((1.0 + best.sum::<f64>() / 36.0 - plan.turns_to_go(start)).abs() < 1e-10);
    }
}
