//! The exact values of one player's game.

use crate::base::watch::Watch;
use crate::games::error::RunError;
use crate::games::hikers::exact::{Solution, solve};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Measure;
use crate::games::limits::Limit;

/// The exact values of one player's game. They know no turn cap, and means are over the games that end, if
/// any can.
pub struct Exact(Solution);

impl Exact {
    /// Solves the game, or says at once that it is beyond the solver.
    pub fn new(setup: &Setup, watch: &dyn Watch) -> Result<Self, RunError> {
        solve(setup, watch).map(Self)
    }

    /// The mean turns.
    pub fn turns(&self) -> Option<f64> {
        self.mean(Measure::Turns)
    }

    /// The mean steps.
    pub fn steps(&self) -> Option<f64> {
        self.mean(Measure::Steps)
    }

    /// The mean rebounds.
    pub fn rebounds(&self) -> Option<f64> {
        self.mean(Measure::Rebounds)
    }

    /// The chance that a game never ends.
    pub fn never(&self) -> f64 {
        self.0.never
    }

    /// The chance of ending after exactly 0, 1, … `last` turns.
    pub fn chances(&self, last: u32, watch: &dyn Watch) -> Result<Vec<f64>, RunError> {
        Limit::MaxTurns.check(last, RunError::OutOfRange)?;
        self.0.distribution(Measure::Turns, last, watch)
    }

    fn mean(&self, measure: Measure) -> Option<f64> {
        self.0.means.map(|means| means[measure as usize])
    }
}
