//! Which dice each numbered game gets, played by the readable rules. Games count from 0 here.
//!
//! A game has a stream to itself, unless it is a lone hiker's: those are too short to be worth one, and
//! follow each other on a shared stream. Released seeds keep their results, so this scheme is frozen.

use std::ops::Range;

use super::dice::Dice;
use super::game::{GameState, Turn};
use super::setup::Setup;
use crate::base::stream::{Purpose, Streams};

/// The lone hikers that share a stream.
pub const WALKS_PER_STREAM: u64 = 512;

/// A lone hiker rolls on the shared stream until it is home or has had this many turns, whatever the cap,
/// and on its own after that. So the cap changes no other game, and any game is quick to find.
pub const SHARED_TURNS: u32 = 1024;

/// Plays `games`. `watch` sees each turn within the cap, and `done` each game at its end.
pub fn play<'a>(
    setup: &'a Setup,
    streams: Streams,
    games: Range<u64>,
    mut watch: impl FnMut(&GameState<'a>, Turn),
    mut done: impl FnMut(u64, GameState<'a>),
) {
    let first =
        if setup.is_lone_on_one_board() { games.start - games.start % WALKS_PER_STREAM } else { games.start };
    let mut shared = None;
    for number in first..games.end {
        let wanted = games.contains(&number);
        let mut own = Dice::new(streams.open(Purpose::Game, number));
        let mut game = GameState::new(setup, &mut own);
        let mut play_until = |last_turn: u32, dice: &mut Dice| {
            while game.winner().is_none() && game.turns < last_turn {
                let turn = game.take_turn(dice);
                if wanted && game.turns <= setup.max_turns {
                    watch(&game, turn);
                }
            }
        };
        if setup.is_lone_on_one_board() && number.is_multiple_of(WALKS_PER_STREAM) {
            shared = Some(Dice::new(streams.open(Purpose::Walks, number / WALKS_PER_STREAM)));
        }
        if let Some(dice) = &mut shared {
            play_until(SHARED_TURNS, dice);
        }
        if wanted {
            play_until(setup.max_turns, &mut own);
            done(number, game);
        }
    }
}

/// Gives each game from `first` on, before its first turn, with the dice that [`play`] gives it.
pub fn openings(
    setup: &Setup,
    streams: Streams,
    first: u64,
) -> impl Iterator<Item = (GameState<'_>, GameDice)> {
    let earlier = if setup.is_lone_on_one_board() { first % WALKS_PER_STREAM } else { 0 };
    let mut stream = None;
    let opening = move |number: u64| {
        let mut own = Dice::new(streams.open(Purpose::Game, number));
        let game = GameState::new(setup, &mut own);
        if setup.is_lone_on_one_board() && number.is_multiple_of(WALKS_PER_STREAM) {
            stream = Some(Dice::new(streams.open(Purpose::Walks, number / WALKS_PER_STREAM)));
        }
        let shared = stream.as_mut().map(|dice| {
            let before = dice.clone();
            let mut usual = game.clone();
            while usual.winner().is_none() && usual.turns < SHARED_TURNS {
                usual.take_turn(dice);
            }
            SharedDice { dice: before, turns: usual.turns }
        });
        (game, GameDice { shared, own })
    };
    (first - earlier..=u64::MAX).map(opening).skip(earlier as usize)
}

/// A game that outlasts the set-up's own strategy goes on with its own stream, not with the next game's rolls.
#[derive(Clone)]
pub struct GameDice {
    /// Only a lone hiker has these.
    shared: Option<SharedDice>,
    own: Dice,
}

#[derive(Clone)]
struct SharedDice {
    dice: Dice,
    /// The turns that the set-up's own strategy rolls on the shared stream.
    turns: u32,
}

impl GameDice {
    /// The dice for the turn that follows this many.
    pub fn after(&mut self, turns: u32) -> &mut Dice {
        match &mut self.shared {
            Some(shared) if turns < shared.turns => &mut shared.dice,
            _ => &mut self.own,
        }
    }
}
