//! The `expert` strategy: an equilibrium of the race of two, with a proof of how near it is.
//!
//! [`regret`] learns a [`policy`] over the [`tree`] of all that can be shown, and [`response`] measures it exactly.

pub mod policy;
mod regret;
pub mod response;
pub mod tree;

#[cfg(test)]
mod tests;

use std::fmt;

use self::policy::Policy;
use self::regret::Solver;
pub use self::regret::Threads;
use self::tree::{Node, Tree};
use super::cards::Cards;
use crate::base::watch::{Meter, Stage, Stopped, Watch};

/// The tree grows about 25 times with each instant, so a longer race is out of reach.
pub const LONGEST: usize = 6;
/// A solve stops once it is proved exploitable by no more than this.
pub const TARGET: f64 = 0.001;
/// A solve that has not reached the target by then stops too, and falls short.
pub const MOST_ROUNDS: u32 = 1024;

pub struct Expert {
    pub policy: Policy,
    /// The highest margin that an opponent can reach against this very policy.
    pub exploitable: f64,
    pub rounds: u32,
}

impl Expert {
    /// Takes seconds at length 6. A seed's games rest on when it stops, so that is frozen.
    pub fn solve(
        tree: &Tree,
        most_rounds: u32,
        threads: Threads,
        watch: &dyn Watch,
    ) -> Result<Self, Stopped> {
        // A proof costs as much as several rounds, so the first waits until it may succeed. A short race has rounds so
        // cheap that it may as well play many.
        let mut next_proof = most_rounds.min(if tree.length == LONGEST { 48 } else { 256 });
        let meter = Meter::new(watch, Stage::Learning, next_proof.into());
        meter.check()?;
        let mut solver = Solver::new(tree, threads);
        let mut policy = Policy::blank(tree.length);
        loop {
            while solver.rounds < next_proof {
                meter.check()?;
                solver.play_round();
                meter.reach(solver.rounds.into());
            }
            solver.write_average(&mut policy);
            let player =
                |node: &Node, seat: usize, hand: Cards| policy.odds(node.histories[seat], hand).chances();
            let exploitable = response::exploitable(tree, &player, &meter)?;
            if exploitable <= TARGET || solver.rounds == most_rounds {
                return Ok(Self { policy, exploitable, rounds: solver.rounds });
            }
            // The figure falls about as the square of the rounds.
            let expected = f64::from(solver.rounds) * (exploitable / TARGET).sqrt();
            next_proof = most_rounds.min(expected as u32 + 4);
            meter.expect(next_proof.into());
        }
    }

    pub fn falls_short(&self) -> bool {
        self.exploitable > TARGET
    }
}

/// The policy has millions of entries, so it is left out.
impl fmt::Debug for Expert {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Expert")
            .field("exploitable", &self.exploitable)
            .field("rounds", &self.rounds)
            .finish_non_exhaustive()
    }
}
