//! Tries a strategy of your own against the built-in `greedy`, on the same seeded dice.
//!
//! Run it with `cargo run --release --example own_strategy`.

use std::error::Error;

use hasard::hikers::{Game, Move, Setup, Turn};
use hasard::{Interval, Run};

const SEED: u64 = 7;
const GAMES: u64 = 20_000;

/// Gets a pawn home if it can. Otherwise it gains the most rows.
fn homeward(turn: &Turn) -> &Move {
    let worth = |option: &&Move| {
        let rows = i32::from(option.to.row) - i32::from(option.from.row);
        (option.gets_home, rows)
    };
    turn.options.iter().max_by_key(worth).unwrap_or(turn.usual())
}

fn main() -> Result<(), Box<dyn Error>> {
    let setup = Setup::builder().build()?;

    let mut wins = 0;
    for mut game in Game::series(&setup, SEED).take(GAMES as usize) {
        while game.take_turn_with(|turn| if turn.seat == 0 { homeward(turn) } else { turn.usual() }).is_some()
        {
        }
        wins += u64::from(game.finish().is_some_and(|finish| finish.winner == 0));
    }
    let usual = Run::new(setup).seed(SEED).games(GAMES).play()?;

    println!("The first seat's wins in {GAMES} games against greedy:");
    for (name, wins) in [("homeward", wins), ("greedy", usual.wins(0))] {
        let Interval { low, high } = Interval::wilson(wins, GAMES).ok_or("no game was played")?;
        let [share, low, high] = [wins as f64 / GAMES as f64, low, high].map(|share| 100.0 * share);
        println!("{name:>10}  {share:.1}%  (95% interval: {low:.1}% to {high:.1}%)");
    }
    Ok(())
}
