//! Roughly how much memory a solve takes, so that solves side by side can share a budget.

use super::race::cards::{Cards, Deck};
use super::setup::Setup;
use super::{hikers, race};

/// In bytes, for a set-up within the solvers' limits. It errs on the high side.
pub fn of_solve(setup: &Setup) -> u64 {
    match setup {
        Setup::Hikers(setup) => of_hikers(setup) as u64,
        Setup::Race(setup) => of_race(setup) as u64,
    }
}

fn of_hikers(setup: &hikers::setup::Setup) -> f64 {
    let points = setup.board(0).standing_points().count() as f64;
    let positions: f64 =
        (0..setup.pawns()).map(|placed| (points - placed as f64) / (placed + 1) as f64).product();
    // With drawn obstacles, each thread has a board of its own in hand.
    let boards = if setup.drawn > 0 { rayon::current_num_threads() as f64 } else { 1.0 };
    // A lone hiker's chain is a band six rows wide on either side.
    boards * positions * if setup.pawns() == 1 { 500.0 * f64::from(setup.side) } else { 600.0 }
}

fn of_race(setup: &race::setup::Setup) -> f64 {
    let length = setup.length;
    let has_deck = setup.deck != Deck::Independent;
    let needs_no_hand = |seat: usize| {
        seat > 0 && setup.hands[seat].is_none() && !has_deck && setup.strategies[seat].shuffles()
    };
    let states = |instant: usize| {
        let holdings = |seat| if needs_no_hand(seat) { 1 } else { Cards::hand_count(length - instant) };
        let shown = if has_deck && setup.needs_policy() { Cards::hand_count(2 * instant) } else { 1 };
        let packs = 1 + usize::from(setup.pack).min(instant.min(length - instant) * (setup.players() - 1));
        [holdings(0), holdings(1), shown, packs, setup.players()].map(|count| count as f64).iter().product()
    };
    128.0 * (0..length).map(states).fold(0.0, f64::max)
}
