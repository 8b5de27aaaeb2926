//! Proofs that a game can never end, so that it need not be played up to the turn cap.

use std::collections::HashSet;

use super::board::Board;
use super::dice::Roll;
use super::game::GameState;
use super::strategy::Strategy;

/// The turns that it takes to try each of the 21 cases once.
pub const LEAST_EFFORT: u32 = 21;

/// Whether the game is proved never to end. It plays at most `effort` turns to find out, so `false` says nothing.
pub fn is_proved(game: &GameState, effort: u32) -> bool {
    (0..game.pawns.len()).all(|seat| is_walled_off(game, seat)) || brings_no_pawn_home(game, effort)
}

/// Whether the obstacles cut one of the seat's pawns off from its goal.
fn is_walled_off(game: &GameState, seat: usize) -> bool {
    let obstacles = game.setup.obstacles.iter().chain(&game.drawn).map(|point| point.seen_by(0, seat));
    let board = Board::new(game.setup.side, obstacles);
    let joined = board.joined_to_goal();
    game.pawns[seat].iter().any(|&pawn| !joined[board.index(pawn)])
}

/// Visits every position that the dice and the strategies can lead to, if they are few.
fn brings_no_pawn_home(game: &GameState, mut effort: u32) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = vec![game.clone()];
    while let Some(game) = waiting.pop() {
        let mut position = game.pawns.clone();
        // The order of a seat's pawns changes no strategy's set of choices.
        position.iter_mut().for_each(|pawns| pawns.sort());
        if !seen.insert((game.seat(), position)) {
            continue;
        }
        for (roll, drawn_pawn) in draws(&game) {
            let mut next = game.clone();
            let turn = next.take_turn_with(roll, |view| view.choose(roll, |_| drawn_pawn));
            if effort == 0 || game.setup.board(turn.seat).is_goal(turn.made.to) {
                return false;
            }
            effort -= 1;
            waiting.push(next);
        }
    }
    true
}

/// Lists each roll and drawn pawn that can make a difference. Only `random` minds which die fell first, or draws a pawn.
fn draws(game: &GameState) -> Vec<(Roll, usize)> {
    let pawns = 0..game.pawns[game.seat()].len();
    match game.setup.strategies[game.seat()] {
        Strategy::Random => pawns.flat_map(|pawn| Roll::all().map(move |roll| (roll, pawn))).collect(),
        Strategy::Textbook | Strategy::Greedy | Strategy::Planner => {
            Roll::cases().map(|(roll, _)| (roll, 0)).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::stream::Streams;
    use crate::games::hikers::series;
    use crate::present::scenario::for_tests::hikers_setup;

    /// For each game, whether it was proved stuck after one of its first turns, and whether it then finished.
    fn fates(line: &str) -> Vec<(bool, bool)> {
        let setup = hikers_setup(line);
        let proved = std::cell::Cell::new(false);
        let mut fates = Vec::new();
        let try_a_proof = |game: &GameState, _| {
            let is_due = game.winner().is_none() && game.turns < 100 && game.turns.is_multiple_of(7);
            proved.set(proved.get() || (is_due && is_proved(game, 300)));
        };
        series::play(&setup, Streams::new(1), 0..60, try_a_proof, |_, game| {
            fates.push((proved.take(), game.finish().is_some()))
        });
        fates
    }

    #[test]
    fn no_game_that_finishes_is_proved_stuck() {
        for line in [
            "walk --side 3 --drawn 10 --strategy random --max-turns 2000",
            "hikers --side 3 --players 1 --drawn 6 --max-turns 2000",
            "hikers --side 3 --players 3 --drawn 11 --first 2 --strategy greedy,textbook,greedy --max-turns 2000",
        ] {
            let fates = fates(line);
            assert!(!fates.contains(&(true, true)), "{line}");
            assert!(fates.contains(&(true, false)) && fates.contains(&(false, true)), "{line}");
        }
    }

    #[test]
    fn frozen_pawns_are_stuck_unless_they_choose_at_random() {
        let is_stuck = |strategy: &str, effort| {
            let setup = hikers_setup(&format!(
                "hikers --players 1 --pawns 2 --obstacles r8c1,r9c1 --strategy {strategy}"
            ));
            let pawns = ["r9c0", "r8c0"].map(|name| {
                setup.board(0).point(crate::present::scenario::read::point(name).unwrap()).unwrap()
            });
            is_proved(&GameState::resumed(&setup, Vec::new(), vec![pawns.into()], 0), effort)
        };
        assert!(is_stuck("greedy", LEAST_EFFORT) && !is_stuck("greedy", LEAST_EFFORT - 1));
        assert!(!is_stuck("random", 100_000));
    }
}
