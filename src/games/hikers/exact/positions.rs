//! A number for each position of one player's pawns.
//!
//! Number 0 has every pawn home. Fewer pawns come first, then pawns nearer the goal, so that most moves
//! lead to a lower number, and a lone hiker's to a nearby one.

use std::ops::Range;

use crate::games::hikers::board::Board;
use crate::games::hikers::point::Point;

pub const HOME: usize = 0;

pub struct Positions {
    board: Board,
    /// The points that a pawn can stand on, nearest the goal first.
    points: Vec<Point>,
    /// By [`Board::index`], each point's place among those.
    places: Vec<usize>,
    /// `choose[k][n]` is the number of ways to put `k` pawns on `n` points.
    choose: Vec<Vec<usize>>,
    /// The first number with no pawn on the board, with one, and so on, and last how many there are.
    firsts: Vec<usize>,
}

impl Positions {
    /// How many positions up to `pawns` pawns have, roughly where it passes 1e15.
    pub fn count_for(board: &Board, pawns: usize) -> f64 {
        let points = board.standing_points().count() as f64;
        let mut total = 0.0;
        let mut ways = 1.0;
        for placed in 0..pawns {
            ways = ways * (points - placed as f64) / (placed + 1) as f64;
            total += ways;
        }
        total
    }

    pub fn new(board: &Board, pawns: usize) -> Self {
        let points: Vec<Point> = board.standing_points().rev().collect();
        let mut places = vec![0; board.slots()];
        for (place, &point) in points.iter().enumerate() {
            places[board.index(point)] = place;
        }
        let mut choose = vec![vec![1; points.len() + 1]];
        for fewer in 0..pawns {
            choose.push(sums_before(choose[fewer][..points.len()].iter().copied()));
        }
        let firsts = sums_before(choose.iter().map(|ways| ways[points.len()]));
        Self { board: board.clone(), points, places, choose, firsts }
    }

    /// How many numbers there are, home's included.
    pub fn count(&self) -> usize {
        self.firsts[self.firsts.len() - 1]
    }

    /// The numbers with one pawn on the board, then those with two, and so on.
    pub fn levels(&self) -> impl Iterator<Item = Range<usize>> {
        self.firsts[1..].windows(2).map(|pair| pair[0]..pair[1])
    }

    /// The number of these pawns, in any order. Those on the goal line are home.
    pub fn number(&self, pawns: &[Point]) -> usize {
        let out = || pawns.iter().filter(|&&pawn| !self.board.is_goal(pawn));
        let term = |pawn: &Point| {
            let ahead = out().filter(|&other| other > pawn).count();
            self.choose[ahead + 1][self.places[self.board.index(*pawn)]]
        };
        self.firsts[out().count()] + out().map(term).sum::<usize>()
    }

    /// The pawns still on the board, by row and then by column.
    pub fn pawns(&self, number: usize) -> Vec<Point> {
        let count = self.firsts.partition_point(|&first| first <= number) - 1;
        let mut rest = number - self.firsts[count];
        let rearmost = |ways: &Vec<usize>| {
            let place = ways.partition_point(|&ways| ways <= rest) - 1;
            rest -= ways[place];
            self.points[place]
        };
        self.choose[1..=count].iter().rev().map(rearmost).collect()
    }
}

/// Gives 0, and then the running total after each term.
fn sums_before(terms: impl Iterator<Item = usize>) -> Vec<usize> {
    terms.fold(vec![0], |mut sums, term| {
        sums.push(sums[sums.len() - 1] + term);
        sums
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_has_one_number() {
        let board = Board::new(3, [Point::default()]);
        let positions = Positions::new(&board, 3);
        assert_eq!(positions.count() as f64, 1.0 + Positions::count_for(&board, 3));
        for number in 0..positions.count() {
            let pawns = positions.pawns(number);
            assert!(pawns.is_sorted_by(|a, b| a < b));
            assert_eq!(positions.number(&pawns), number);
        }
    }
}
