//! A set-up of the hikers, checked once so that nothing after it has to.

use std::sync::OnceLock;

use super::board::Board;
use super::builder::Builder;
use super::error::{Misplaced, SetupError};
use super::planner::Plan;
use super::point::{Point, PointName, Rose};
use super::strategy::Strategy;

/// A checked set-up of the Lost Hikers.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) side: u8,
    pub(crate) rose: Rose,
    /// The named obstacles, in seat 1's view.
    pub(crate) obstacles: Vec<Point>,
    /// Each seat's strategy.
    pub(crate) strategies: Vec<Strategy>,
    /// Where each seat's pawns begin, in its own view.
    pub(crate) starts: Vec<Point>,
    /// How many obstacles each game draws.
    pub(crate) drawn: usize,
    /// The free inner points that they are drawn from, in seat 1's view.
    pub(crate) drawable: Vec<Point>,
    pub(crate) max_turns: u32,
    /// The seat that moves first.
    pub(crate) first: usize,
    views: Vec<SeatView>,
    builder: Builder,
}

/// The board as one seat sees it.
#[derive(Clone, Debug)]
struct SeatView {
    board: Board,
    /// The plan is made when a planner first asks for it.
    plan: OnceLock<Plan>,
}

impl Builder {
    /// Checks that the choices fit together.
    pub fn build(&self) -> Result<Setup, SetupError> {
        self.check()?;
        let side = self.side;
        let drawn = self.drawn_count();
        let seats = 0..self.players;
        let empty = Board::new(side, []);
        let starts = starts(&empty, self.pawn_count(), self.start)?;
        let holds_a_pawn = |point: Point| seats.clone().any(|seat| starts.contains(&point.seen_by(0, seat)));

        let place = |&name: &PointName| match standing_point(&empty, name) {
            Ok(point) if holds_a_pawn(point) => Err(SetupError::Obstacle(name, Misplaced::OnAPawn)),
            other => other.map_err(|why| SetupError::Obstacle(name, why)),
        };
        let obstacles: Vec<Point> = self.obstacles.iter().map(place).collect::<Result<_, _>>()?;
        let seen_by =
            |seat| Board::new(side, obstacles.iter().map(|point| point.seen_by(0, seat))).under(self.rules);
        let views: Vec<_> =
            seats.clone().map(|seat| SeatView { board: seen_by(seat), plan: OnceLock::new() }).collect();

        let board = &views[0].board;
        let is_free =
            |&point: &Point| board.is_inner(point) && !board.is_blocked(point) && !holds_a_pawn(point);
        let drawable: Vec<Point> =
            if drawn == 0 { Vec::new() } else { board.points().filter(is_free).collect() };
        if drawn > drawable.len() {
            return Err(SetupError::TooManyDrawn { drawn, free: drawable.len() });
        }

        let strategies = self.strategies.iter().copied().cycle().take(self.players).collect();
        let rose = self.rose;
        let max_turns = self.cap();
        let first = self.first;
        let builder = self.clone();
        let setup = Setup {
            side,
            rose,
            obstacles,
            strategies,
            starts,
            drawn,
            drawable,
            max_turns,
            first,
            views,
            builder,
        };
        let planners = seats.filter(|&seat| setup.strategies[seat] == Strategy::Planner);
        let walled = planners
            .filter_map(|seat| Some(SetupError::WalledOff { seat, start: setup.walled_start(seat)? }))
            .next();
        walled.map_or(Ok(setup), Err)
    }
}

impl Setup {
    /// The whole game: two `Greedy` players with four pawns each, on a bare board of side 5.
    pub fn builder() -> Builder {
        Builder::new()
    }

    /// One `Textbook` hiker, on the same board.
    pub fn walk() -> Builder {
        Builder { players: 1, pawns: Some(1), strategies: vec![Strategy::Textbook], ..Builder::new() }
    }

    /// The choices that made this set-up, to change some.
    pub fn to_builder(&self) -> Builder {
        self.builder.clone()
    }

    /// How many seats there are.
    pub fn players(&self) -> usize {
        self.strategies.len()
    }

    /// How many pawns each seat has.
    pub fn pawns(&self) -> usize {
        self.starts.len()
    }

    /// Whether the board holds a single pawn.
    pub(crate) fn is_one_hiker(&self) -> bool {
        self.players() == 1 && self.pawns() == 1
    }

    /// Whether one pawn has to itself a board that is the same in every game.
    pub(crate) fn is_lone_on_one_board(&self) -> bool {
        self.is_one_hiker() && self.drawn == 0
    }

    pub(crate) fn board(&self, seat: usize) -> &Board {
        &self.views[seat].board
    }

    pub(crate) fn plan(&self, seat: usize) -> &Plan {
        // With no named obstacle all seats see the same board, so one plan serves them.
        let SeatView { board, plan } = &self.views[if self.obstacles.is_empty() { 0 } else { seat }];
        plan.get_or_init(|| Plan::new(board, self.rose))
    }

    /// A start of this seat that obstacles cut off from its goal, as seat 1 names it.
    pub(crate) fn walled_start(&self, seat: usize) -> Option<PointName> {
        let board = self.board(seat);
        let start = *board.walled_off(&self.starts).first()?;
        Some(board.name(start.seen_by(seat, 0)))
    }
}

fn starts(board: &Board, pawns: usize, start: Option<PointName>) -> Result<Vec<Point>, SetupError> {
    let side = board.side() as u8;
    match start {
        None if pawns < side.into() => Ok(board.start_line(pawns)),
        None => Err(SetupError::TooManyPawns { pawns, side }),
        Some(name) => match standing_point(board, name) {
            Ok(point) if board.is_goal(point) => Err(SetupError::Start(name, Misplaced::OnTheGoal)),
            other => other.map(|point| vec![point]).map_err(|why| SetupError::Start(name, why)),
        },
    }
}

/// The named point, if it is on the board and no corner.
fn standing_point(board: &Board, name: PointName) -> Result<Point, Misplaced> {
    match board.point(name) {
        Some(point) if board.is_blocked(point) => Err(Misplaced::OnACorner),
        Some(point) => Ok(point),
        None => {
            Err(Misplaced::OffTheBoard { side: board.side() as u8, last_column: board.last_column(name.row) })
        }
    }
}
