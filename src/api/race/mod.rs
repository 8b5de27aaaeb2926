//! The Quantum Race: gate cards and a token.
//!
//! ```
//! use hasard::race::Gate::{CX, H, I, X};
//! use hasard::race::{Exact, Outcome, Setup, Strategy};
//! use hasard::{Interval, Run};
//!
//! let builder = Setup::builder().hands([Some(vec![X, X, H, H, CX, I])]);
//! let setup = builder.strategies([Strategy::Best, Strategy::Random]).build()?;
//! let exact = Exact::new(&setup, &())?.chance(0, Outcome::Won);
//! let results = Run::new(setup).seed(7).games(100_000).play()?;
//! let interval = Interval::wilson(results.count(0, Outcome::Won), results.games()).unwrap();
//! assert!(interval.low < exact && exact < interval.high);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;

pub use self::game::Game;
use super::run::{Playable, Results, Run};
use crate::base::watch::Watch;
use crate::games::error::RunError;
pub use crate::games::race::cards::{Cards, Deck};
pub use crate::games::race::error::SetupError;
use crate::games::race::exact::{Solution, solve};
pub use crate::games::race::game::Instant;
pub use crate::games::race::gate::{Gate, Outcome, Token};
pub use crate::games::race::setup::{Builder, Setup, Strategy};
use crate::games::setup::Setup as Either;
use crate::games::simulation::Counts;
use crate::games::table::TableName;

impl Playable for Setup {
    fn into_either(self) -> Either {
        self.into()
    }
}

impl Run<'_, Setup> {
    /// Adds the table `matchups`, for two players and hands of up to ten cards.
    pub fn with_matchups(self) -> Self {
        self.with_table(TableName::Matchups)
    }

    /// Adds the table `advice`: what each card of the first seat's named hand is worth in each position, against
    /// a `Random` opponent with a dealt hand. It takes two players, and no deck.
    pub fn with_advice(self) -> Self {
        self.with_table(TableName::Advice)
    }
}

impl Results<Setup> {
    /// The races that ended so for a seat.
    pub fn count(&self, seat: usize, outcome: Outcome) -> u64 {
        let Counts::Race(_, tally) = &self.counts else { return 0 };
        tally.seats.get(seat).map_or(0, |counts| counts.0[outcome as usize])
    }

    /// The races in which the first seat held this hand, and that ended so for it.
    pub fn count_with(&self, hand: Cards, outcome: Outcome) -> u64 {
        let Counts::Race(setup, tally) = &self.counts else { return 0 };
        if hand.size() == setup.length { tally.hands[hand.rank()].0[outcome as usize] } else { 0 }
    }
}

/// The exact chances of a race.
pub struct Exact(Solution);

impl Exact {
    /// Solves the race, or says at once that it is beyond the solver.
    pub fn new(setup: &Setup, watch: &dyn Watch) -> Result<Self, RunError> {
        solve(setup, false, watch).map(Self)
    }

    /// The chance that a race ends so for a seat.
    pub fn chance(&self, seat: usize, outcome: Outcome) -> f64 {
        self.0.seats.get(seat).map_or(0.0, |chances| chances[outcome as usize])
    }

    /// The same for the first seat with this hand, if it can hold it.
    pub fn chance_with(&self, hand: Cards, outcome: Outcome) -> Option<f64> {
        self.0.hands.iter().find(|(held, _)| *held == hand).map(|(_, chances)| chances[outcome as usize])
    }
}
