//! Every move of a pawn that has the board to itself, played once. With other pawns about, the move is the same
//! unless one of them stands on its path.

use crate::games::hikers::board::Board;
use crate::games::hikers::dice::Roll;
use crate::games::hikers::moves::{MOST_STEPS, Move};
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::view::{Choice, View};

const READINGS: usize = Roll::COUNT as usize;
/// The most that a move adds to a coordinate, or takes from it.
const REACH: i8 = MOST_STEPS as i8;
const ACROSS: usize = 2 * REACH as usize + 1;

/// Where a pawn's move stands among those from its point.
pub fn reading(choice: Choice) -> usize {
    usize::from(6 * (choice.direction - 1) + choice.count - 1)
}

fn choice(pawn: usize, reading: usize) -> Choice {
    let Roll(direction, count) = Roll::numbered(reading as u8);
    Choice { pawn, direction, count }
}

/// Numbers the points that a move may reach.
fn offset(from: Point, to: Point) -> Option<usize> {
    let column = (to.q - from.q + REACH) as usize;
    let row = (to.r - from.r + REACH) as usize;
    (column < ACROSS && row < ACROSS).then(|| row * ACROSS + column)
}

pub struct BareMoves<'a> {
    board: &'a Board,
    /// These go by [`Board::index`].
    points: Vec<Option<FromPoint>>,
}

struct FromPoint {
    moves: [Move; READINGS],
    /// By [`offset`], the moves that step on each point, as a bit for each reading.
    crossing: [u64; ACROSS * ACROSS],
}

impl<'a> BareMoves<'a> {
    pub fn new(setup: &'a Setup, drawn: &[Point]) -> Self {
        let board = setup.board(0);
        let mut points: Vec<_> = (0..board.slots()).map(|_| None).collect();
        for from in board.standing_points() {
            let view = View { others: drawn, ..View::alone(setup, std::slice::from_ref(&from)) };
            let moves: [Move; READINGS] = std::array::from_fn(|reading| view.play(choice(0, reading)));
            let mut crossing = [0; _];
            for (reading, made) in moves.iter().enumerate() {
                for &point in made.path().iter().filter(|&&point| point != from) {
                    crossing[offset(from, point).expect("a move got there")] |= 1 << reading;
                }
            }
            points[board.index(from)] = Some(FromPoint { moves, crossing });
        }
        Self { board, points }
    }

    /// Every move of each pawn of the view, as [`View::play`] gives it.
    pub fn among(&self, view: View) -> Vec<[Move; READINGS]> {
        let moves_of = |(pawn, &from): (usize, &Point)| {
            let bare = self.points[self.board.index(from)].as_ref().expect("a pawn stands there");
            let mut moves = bare.moves;
            let near = view.pawns.iter().filter_map(|&other| offset(from, other));
            let mut met = near.fold(0, |met, offset| met | bare.crossing[offset]);
            while met != 0 {
                let reading = met.trailing_zeros() as usize;
                moves[reading] = view.play(choice(pawn, reading));
                met &= met - 1;
            }
            moves
        };
        view.pawns.iter().enumerate().map(moves_of).collect()
    }
}
