//! One game of hikers, turn by turn.

use super::dice::{Dice, Roll};
use super::moves::Move;
use super::point::Point;
use super::setup::Setup;
use super::view::{Choice, View};

/// What a finished game counted, and the seat that won it (from 0).
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finish {
    pub turns: u32,
    pub steps: u32,
    pub rebounds: u32,
    pub winner: u8,
}

/// One turn, with its points in the mover's view.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub seat: usize,
    pub roll: Roll,
    pub choice: Choice,
    pub made: Move,
}

#[derive(Clone)]
pub struct GameState<'a> {
    pub setup: &'a Setup,
    /// This game's drawn obstacles, in seat 1's view.
    pub drawn: Vec<Point>,
    /// Each seat's pawns that are not yet home, in its own view.
    pub pawns: Vec<Vec<Point>>,
    pub turns: u32,
    pub steps: u32,
    pub rebounds: u32,
}

impl<'a> GameState<'a> {
    /// Puts the pawns on their start lines and draws the obstacles.
    pub fn new(setup: &'a Setup, dice: &mut Dice) -> Self {
        let mut drawn = vec![Point::default(); setup.drawn];
        dice.draw_points(&setup.drawable, &mut drawn);
        let pawns = vec![setup.starts.clone(); setup.players()];
        Self::resumed(setup, drawn, pawns, 0)
    }

    /// A game as it stands after these turns. Steps and rebounds count from here.
    pub fn resumed(setup: &'a Setup, drawn: Vec<Point>, pawns: Vec<Vec<Point>>, turns: u32) -> Self {
        Self { setup, drawn, pawns, turns, steps: 0, rebounds: 0 }
    }

    /// Whose turn it is.
    pub fn seat(&self) -> usize {
        (self.setup.first + self.turns as usize) % self.setup.players()
    }

    /// The first seat with all its pawns home wins, and the game ends there.
    pub fn winner(&self) -> Option<usize> {
        self.pawns.iter().position(Vec::is_empty)
    }

    /// The counts, if a seat has won within the cap.
    pub fn finish(&self) -> Option<Finish> {
        let winner = self.winner().filter(|_| self.turns <= self.setup.max_turns)? as u8;
        Some(Finish { turns: self.turns, steps: self.steps, rebounds: self.rebounds, winner })
    }

    /// The next seat rolls, chooses by its strategy, and moves.
    pub fn take_turn(&mut self, dice: &mut Dice) -> Turn {
        let roll = dice.roll();
        self.take_turn_with(roll, |view| view.choose(roll, |pawns| dice.below(pawns)))
    }

    /// The next seat makes the move that `choose` picks for it.
    pub fn take_turn_with(&mut self, roll: Roll, choose: impl FnOnce(&View) -> Choice) -> Turn {
        let seat = self.seat();
        let others = self.others_seen_by(seat);
        let view = View { setup: self.setup, seat, pawns: &self.pawns[seat], others: &others };
        let choice = choose(&view);
        let made = view.play(choice);

        if self.setup.board(seat).is_goal(made.to) {
            self.pawns[seat].remove(choice.pawn);
        } else {
            self.pawns[seat][choice.pawn] = made.to;
        }
        self.turns += 1;
        self.steps += u32::from(made.steps);
        self.rebounds += u32::from(made.rebounds);
        Turn { seat, roll, choice, made }
    }

    fn others_seen_by(&self, seat: usize) -> Vec<Point> {
        let mut others: Vec<Point> = self.drawn.iter().map(|point| point.seen_by(0, seat)).collect();
        for (other, pawns) in self.pawns.iter().enumerate().filter(|&(other, _)| other != seat) {
            others.extend(pawns.iter().map(|pawn| pawn.seen_by(other, seat)));
        }
        others
    }
}
