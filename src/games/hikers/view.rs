//! A player's turn: the options that it has, and the one that its strategy takes.

use super::dice::Roll;
use super::moves::{self, Move};
use super::point::Point;
use super::setup::Setup;
use super::strategy::{Strategy, TIE, textbook_reading};
use crate::games::limits::Limit;

/// One of a player's options: which of its pawns moves, in which direction, and how far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub pawn: usize,
    pub direction: u8,
    pub count: u8,
}

/// The game as the player to move sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub setup: &'a Setup,
    pub seat: usize,
    /// The player's pawns that are not yet home, at least one, in any order.
    pub pawns: &'a [Point],
    /// The other players' pawns and the drawn obstacles.
    pub others: &'a [Point],
}

impl<'a> View<'a> {
    /// What seat 1 sees when only its own pawns and the named obstacles are on the board.
    pub fn alone(setup: &'a Setup, pawns: &'a [Point]) -> Self {
        Self { setup, seat: 0, pawns, others: &[] }
    }

    pub fn play(&self, choice: Choice) -> Move {
        let taken = |point| self.pawns.contains(&point) || self.others.contains(&point);
        let heading = self.setup.rose.heading(choice.direction);
        moves::play(self.setup.board(self.seat), taken, self.pawns[choice.pawn], heading, choice.count)
    }

    /// The option that the seat's strategy takes. `any_below(n)` draws the pawn for `random`.
    pub fn choose(&self, roll: Roll, any_below: impl FnOnce(usize) -> usize) -> Choice {
        self.choose_with(roll, any_below, |choice| self.play(choice))
    }

    /// The same choice, for a caller that has a quicker way to `play` an option.
    pub fn choose_with(
        &self,
        roll: Roll,
        any_below: impl FnOnce(usize) -> usize,
        play: impl Fn(Choice) -> Move,
    ) -> Choice {
        match self.setup.strategies[self.seat] {
            // The dice are alike, so the one that fell first is either of them with equal chance.
            Strategy::Random => {
                Choice { pawn: any_below(self.pawns.len()), direction: roll.0, count: roll.1 }
            }
            Strategy::Textbook => {
                let pawn = (0..self.pawns.len()).min_by_key(|&pawn| self.pawns[pawn]).unwrap_or(0);
                let (direction, count) = textbook_reading(roll);
                Choice { pawn, direction, count }
            }
            Strategy::Greedy => self.best(roll, play, |made| f64::from(made.to.r - made.from.r)),
            Strategy::Planner => {
                let plan = self.setup.plan(self.seat);
                self.best(roll, play, |made| plan.turns_to_go(made.from) - plan.turns_to_go(made.to))
            }
        }
    }

    /// Plays out every option, and takes the first listed of those that score highest.
    fn best(&self, roll: Roll, play: impl Fn(Choice) -> Move, score: impl Fn(&Move) -> f64) -> Choice {
        let readings = roll.readings();
        let choice = |option: usize| {
            let (direction, count) = readings[option % 2];
            Choice { pawn: option / 2, direction, count }
        };
        let mut scores = [0.0; 2 * Limit::Pawns.most()];
        let scores = &mut scores[..2 * self.pawns.len()];
        for (option, scored) in scores.iter_mut().enumerate() {
            *scored = score(&play(choice(option)));
        }
        let highest = scores
            .iter()
            .fold(f64::NEG_INFINITY, |highest, &score| if score > highest { score } else { highest });
        let best = (0..scores.len()).filter(|&option| scores[option] >= highest - TIE);
        choice(best.min_by_key(|&option| self.pawns[option / 2]).unwrap_or(0))
    }
}
