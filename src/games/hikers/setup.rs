//! A set-up of the hikers, checked once so that nothing after it has to.

use std::sync::OnceLock;

use super::board::Board;
use super::planner::Plan;
use super::point::{Point, PointName, Rose};
use super::strategy::Strategy;
use crate::present::fault::Fault;
use crate::present::lang::text;

/// The wishes that a [`Setup`] is made from. Each is valid alone, but they may not fit together.
#[derive(Clone, Debug)]
pub struct Wishes {
    pub side: u8,
    pub rose: Rose,
    pub obstacles: Vec<PointName>,
    /// One for each seat.
    pub strategies: Vec<Strategy>,
    pub pawns: usize,
    /// Where a lone hiker starts, if not on the start line.
    pub start: Option<PointName>,
    pub drawn: usize,
    pub max_turns: u32,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    pub side: u8,
    pub rose: Rose,
    /// The named obstacles, in seat 1's view.
    pub obstacles: Vec<Point>,
    /// One for each seat.
    pub strategies: Vec<Strategy>,
    /// Where each seat's pawns begin, in its own view.
    pub starts: Vec<Point>,
    /// How many obstacles each game draws.
    pub drawn: usize,
    /// The free inner points that they are drawn from, in seat 1's view.
    pub drawable: Vec<Point>,
    pub max_turns: u32,
    /// For each seat, the board in its view, and the plan once a planner has asked for it.
    views: Vec<(Board, OnceLock<Plan>)>,
}

impl Setup {
    pub const MOST_PAWNS: usize = 29;

    pub fn default_max_turns(side: u8) -> u32 {
        400 * u32::from(side).pow(2)
    }

    /// The usual four pawns, or as many as the start line holds.
    pub fn default_pawns(side: u8) -> usize {
        usize::from(side - 1).min(4)
    }

    pub fn new(wishes: Wishes) -> Result<Self, Fault> {
        let Wishes { side, rose, obstacles, strategies, pawns, start, drawn, max_turns } = wishes;
        let empty = Board::new(side, []);
        let starts = starts(&empty, pawns, start)?;
        let seats = 0..strategies.len();
        let holds_a_pawn = |point: Point| seats.clone().any(|seat| starts.contains(&point.seen_by(0, seat)));

        let place = |&name: &PointName| match standing_point(&empty, name)? {
            point if holds_a_pawn(point) => Err(Fault::new(
                text!("a pawn starts on {name}", "un pion part de {name}"),
                text!("put the obstacle on a free point", "placez l'obstacle sur un point libre"),
            )),
            point => Ok(point),
        };
        let obstacles: Vec<Point> = obstacles
            .iter()
            .map(place)
            .collect::<Result<_, _>>()
            .map_err(|fault| fault.at_flag("obstacles"))?;
        let seen_by = |seat| Board::new(side, obstacles.iter().map(|point| point.seen_by(0, seat)));
        let views: Vec<_> = seats.clone().map(|seat| (seen_by(seat), OnceLock::new())).collect();

        let board = &views[0].0;
        let is_free =
            |&point: &Point| board.is_inner(point) && !board.is_blocked(point) && !holds_a_pawn(point);
        let drawable: Vec<Point> =
            if drawn == 0 { Vec::new() } else { board.points().filter(is_free).collect() };
        if drawn > drawable.len() {
            let free = drawable.len();
            return Err(Fault::new(
                text!(
                    "{drawn} obstacles are to be drawn, but the board has {free} free inner points",
                    "il faut tirer {drawn} obstacles, mais le plateau a {free} points intérieurs libres"
                ),
                text!(
                    "draw at most {free} (--drawn or --level), or take a larger --side",
                    "tirez-en au plus {free} (--drawn ou --level), ou agrandissez --side"
                ),
            ));
        }

        let setup = Self { side, rose, obstacles, strategies, starts, drawn, drawable, max_turns, views };
        (0..setup.players()).try_for_each(|seat| setup.check_planner(seat))?;
        Ok(setup)
    }

    pub fn players(&self) -> usize {
        self.strategies.len()
    }

    pub fn pawns(&self) -> usize {
        self.starts.len()
    }

    /// Whether one pawn has to itself a board that is the same in every game.
    pub fn is_lone(&self) -> bool {
        self.players() == 1 && self.pawns() == 1 && self.drawn == 0
    }

    pub fn board(&self, seat: usize) -> &Board {
        &self.views[seat].0
    }

    pub fn plan(&self, seat: usize) -> &Plan {
        // With no named obstacle all seats see the same board, so one plan serves them.
        let (board, plan) = &self.views[if self.obstacles.is_empty() { 0 } else { seat }];
        plan.get_or_init(|| Plan::new(board, self.rose))
    }

    fn check_planner(&self, seat: usize) -> Result<(), Fault> {
        if self.strategies[seat] != Strategy::Planner {
            return Ok(());
        }
        let board = self.board(seat);
        let joined = board.joined_to_goal();
        let Some(start) = self.starts.iter().find(|&&start| !joined[board.index(start)]) else {
            return Ok(());
        };
        let (name, number) = (board.name(start.seen_by(seat, 0)), seat + 1);
        Err(Fault::new(
            text!(
                "the planner in seat {number} cannot reach its goal from {name}: obstacles wall it off",
                "le planner de la place {number} ne peut pas atteindre son but depuis {name} : des obstacles l'en séparent"
            ),
            text!(
                "take a point out of --obstacles, or choose another --strategy",
                "retirez un point de --obstacles, ou choisissez une autre --strategy"
            ),
        ))
    }
}

fn starts(board: &Board, pawns: usize, start: Option<PointName>) -> Result<Vec<Point>, Fault> {
    let (side, room) = (board.side(), board.side() as usize - 1);
    match start {
        None if pawns <= room => Ok(board.start_line(pawns)),
        None => Err(Fault::new(
            text!(
                "{pawns} pawns do not fit on the start line of a board of side {side}",
                "{pawns} pions ne tiennent pas sur la ligne de départ d'un plateau de côté {side}"
            ),
            text!(
                "take 1 to {room} --pawns, or a --side of {} or more",
                "prenez de 1 à {room} --pawns, ou un --side d'au moins {}",
                pawns + 1
            ),
        )),
        Some(name) => match standing_point(board, name) {
            Ok(point) if board.is_goal(point) => Err(Fault::new(
                text!("{name} is on the goal line", "{name} est sur la ligne d'arrivée"),
                text!("start on a row from 0 to {}", "partez d'une rangée de 0 à {}", 2 * side - 1),
            )),
            other => other.map(|point| vec![point]),
        }
        .map_err(|fault| fault.at_flag("start")),
    }
}

/// The named point, if it is on the board and no corner.
fn standing_point(board: &Board, name: PointName) -> Result<Point, Fault> {
    let (side, row) = (board.side(), name.row);
    match board.point(name) {
        Some(point) if board.is_blocked(point) => Err(Fault::new(
            text!(
                "{name} is a corner, which is always blocked",
                "{name} est un sommet, donc déjà un obstacle"
            ),
            text!("name a point that is no corner", "indiquez un point qui n'est pas un sommet"),
        )),
        Some(point) => Ok(point),
        None => Err(Fault::new(
            text!("{name} is off the board of side {side}", "{name} est hors du plateau de côté {side}"),
            match board.last_column(row) {
                Some(last) => {
                    text!("row {row} has columns 0 to {last}", "la rangée {row} a les colonnes 0 à {last}")
                }
                None => text!("rows go from 0 to {}", "les rangées vont de 0 à {}", 2 * side),
            },
        )),
    }
}
