//! A set-up read from a line of flags, and played on one thread by the kernel of your choice.

use std::str::FromStr;

use crate::base::simd::Kernel;
use crate::base::watch::Meter;
use crate::games::engine::{Games, Tally};
use crate::games::hikers::kernel::Hikers;
use crate::games::race::kernel::Races;
use crate::games::setup::Setup;
use crate::present::fault::Fault;
use crate::present::scenario::Request;

/// A checked set-up, parsed from a game and its set-up flags: `"hikers --players 3 --level 2"`.
#[derive(Clone, Debug)]
pub struct Scenario(Setup);

/// What some games add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The games that ended within the turn cap. Every race does.
    pub finished: u64,
    /// The turns of those games. A race has one for each instant and seat.
    pub turns: u64,
    /// The games that each seat won.
    pub wins: Vec<u64>,
}

impl FromStr for Scenario {
    type Err = Fault;

    fn from_str(line: &str) -> Result<Self, Fault> {
        Request::parse(line)?.check().map(Self)
    }
}

impl Scenario {
    /// Plays, on this thread, the games that the command plays for this `--seed` and `--games`.
    pub fn play(&self, seed: u64, games: u64, kernel: Kernel) -> Totals {
        match &self.0 {
            Setup::Hikers(setup) => {
                let tally = Hikers::new(setup, seed, kernel).play(0..games, None, &Meter::unwatched());
                let turns = tally.turns.seen().map(|(turns, games)| u64::from(turns) * games).sum();
                Totals { finished: tally.finished(), turns, wins: tally.wins[..setup.players()].to_vec() }
            }
            Setup::Race(setup) => {
                let seats =
                    Races::new(setup, seed, kernel, false).play(0..games, None, &Meter::unwatched()).seats;
                let finished = seats[0].games();
                let turns = finished * (setup.length * setup.players()) as u64;
                Totals { finished, turns, wins: seats.iter().map(|seat| seat.won()).collect() }
            }
        }
    }
}
