//! One game of hikers, from its seed or with its moves dictated.

use std::sync::Arc;

use crate::base::cell::row;
use crate::base::stream::Streams;
use crate::games::hikers::dice::Roll;
use crate::games::hikers::game::{GameState, Turn};
use crate::games::hikers::point::Point;
use crate::games::hikers::series;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::view::Choice;
use crate::games::table::{Table, TableName};

/// The hiker is home after `made` of the moves dictated.
pub struct AlreadyHome {
    pub made: usize,
    pub next: Choice,
}

pub struct Replay<'a> {
    pub setup: &'a Setup,
    /// The named and the drawn obstacles, in seat 1's view, by row and then by column.
    pub obstacles: Vec<Point>,
    pub turns: Arc<Vec<Turn>>,
    pub winner: Option<usize>,
}

impl<'a> Replay<'a> {
    /// Game `number` (from 0) of the run with this seed, as far as the turn cap.
    pub fn seeded(setup: &'a Setup, seed: u64, number: u64) -> Self {
        let mut turns = Vec::new();
        let game = play(setup, seed, number, |turn| turns.push(turn));
        Self::new(setup, &game, turns, game.finish().map(|finish| finish.winner.into()))
    }

    /// A lone hiker makes these moves, among the obstacles that that game draws.
    pub fn dictated(setup: &'a Setup, seed: u64, number: u64, moves: &[Choice]) -> Result<Self, AlreadyHome> {
        let mut game = play(setup, seed, number, |_| ());
        game.pawns = vec![setup.starts.clone()];
        game.turns = 0;
        let mut turns = Vec::new();
        for (made, &choice) in moves.iter().enumerate() {
            if game.winner().is_some() {
                return Err(AlreadyHome { made, next: choice });
            }
            turns.push(game.take_turn_with(Roll(choice.direction, choice.count), |_| choice));
        }
        Ok(Self::new(setup, &game, turns, game.winner()))
    }

    fn new(setup: &'a Setup, game: &GameState, turns: Vec<Turn>, winner: Option<usize>) -> Self {
        let mut obstacles = [&setup.obstacles[..], &game.drawn].concat();
        obstacles.sort();
        Self { setup, obstacles, turns: Arc::new(turns), winner }
    }

    /// An unfinished game can have a million rows, so they are made as they are written.
    pub fn table(&self) -> Table {
        let board = self.setup.board(0).clone();
        let names = move |points: &[Point], seat: usize| {
            let names = points.iter().map(|point| board.name(point.seen_by(seat, 0)).to_string());
            (!points.is_empty()).then(|| names.collect::<Vec<_>>().join(" "))
        };
        let turns = Arc::clone(&self.turns);
        let obstacles = names(&self.obstacles, 0);
        let columns = "turn,seat,die_1,die_2,direction,count,from,to,steps,rebounds,path,obstacles";
        Table::computed(TableName::Moves, columns, turns.len(), move |index| {
            let Turn { seat, roll, choice, made } = turns[index];
            let from = names(&[made.from], seat);
            let to = names(&[made.to], seat);
            let path = names(made.path(), seat);
            let chosen = row![index + 1, seat + 1, roll.0, roll.1, choice.direction, choice.count];
            [chosen, row![from, to, made.steps, made.rebounds, path, obstacles.clone()]].concat()
        })
    }
}

fn play<'a>(setup: &'a Setup, seed: u64, number: u64, mut watch: impl FnMut(Turn)) -> GameState<'a> {
    let mut played = None;
    series::play(
        setup,
        Streams::new(seed),
        number..number + 1,
        |_, turn| watch(turn),
        |_, game| played = Some(game),
    );
    played.expect("one game was asked for")
}
