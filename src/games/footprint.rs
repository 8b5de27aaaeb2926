//! Roughly how much memory and time a solve takes, judged from its set-up alone.

use super::hikers::strategy::Strategy;
use super::race::cards::{Cards, Deck};
use super::setup::Setup;
use super::{hikers, race};

/// The memory in bytes, for a set-up within the solvers' limits. It errs on the high side.
pub fn of_solve(setup: &Setup) -> u64 {
    match setup {
        Setup::Hikers(setup) => bytes_of_hikers(setup) as u64,
        Setup::Race(setup) => (128.0 * race_states(setup).fold(0.0, f64::max)) as u64,
    }
}

/// The seconds of CPU time that a solve takes on an ordinary core, to within a factor of about two.
/// It is 0 for a set-up that the solvers refuse.
///
/// `distributions` is how many of the hikers' three distributions are worked out beside the means. The results
/// of a run always need that of the turns, and those of the steps and rebounds where their tables are wanted.
pub fn seconds_to_solve(setup: &Setup, distributions: usize) -> f64 {
    match setup {
        _ if super::exact::check(setup).is_err() => 0.0,
        Setup::Hikers(setup) => seconds_of_hikers(setup, distributions),
        Setup::Race(setup) => 0.15e-6 * race_states(setup).sum::<f64>(),
    }
}

fn bytes_of_hikers(setup: &hikers::setup::Setup) -> f64 {
    // With drawn obstacles, each thread works on a board of its own.
    let boards = if setup.drawn > 0 { rayon::current_num_threads() as f64 } else { 1.0 };
    // A lone hiker's chain is a band six rows wide on either side.
    let per_position = if setup.pawns() == 1 { 500.0 * f64::from(setup.side) } else { 600.0 };
    boards * positions(setup) * per_position
}

/// The constants are fitted to timings of a release build.
fn seconds_of_hikers(setup: &hikers::setup::Setup, distributions: usize) -> f64 {
    // A turn of `random` has more ways to go, and its games are longer.
    let slowness = if setup.strategies[0] == Strategy::Random { 3.0 } else { 1.0 };
    if setup.pawns() > 1 {
        return 12e-6 * slowness * positions(setup);
    }
    let means_of_a_board = 150e-6 + 2.3e-6 * f64::from(setup.side).powi(3);
    let one_board = means_of_a_board * (1.0 + 2.0 * slowness * distributions as f64);
    choose(setup.drawable.len(), setup.drawn) * one_board
}

/// The ways to put all of a player's pawns on the board.
fn positions(setup: &hikers::setup::Setup) -> f64 {
    choose(setup.board(0).standing_points().count(), setup.pawns())
}

fn choose(among: usize, chosen: usize) -> f64 {
    (0..chosen).map(|taken| among.saturating_sub(taken) as f64 / (taken + 1) as f64).product()
}

/// How many states the solver goes through at each instant.
fn race_states(setup: &race::setup::Setup) -> impl Iterator<Item = f64> {
    let length = setup.length;
    let has_deck = setup.deck != Deck::Independent;
    let needs_no_hand = move |seat: usize| {
        seat > 0 && setup.hands[seat].is_none() && !has_deck && setup.strategies[seat].shuffles()
    };
    (0..length).map(move |instant| {
        let holdings = |seat| if needs_no_hand(seat) { 1 } else { Cards::hand_count(length - instant) };
        let shown = if has_deck && setup.needs_policy() { Cards::hand_count(2 * instant) } else { 1 };
        let packs = 1 + usize::from(setup.pack).min(instant.min(length - instant) * (setup.players() - 1));
        [holdings(0), holdings(1), shown, packs, setup.players()].map(|count| count as f64).iter().product()
    })
}
