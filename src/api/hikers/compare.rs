//! The worth of a strategy, a seat and the first move.

use crate::base::simd::Kernel;
use crate::base::table::Table;
use crate::base::watch::Watch;
use crate::games::compare::{self, Arrangement, Effect, Factor};
use crate::games::engine::{Ending, Goal};
use crate::games::error::RunError;
use crate::games::hikers::error::SetupError;
use crate::games::hikers::setup::Setup;
use crate::games::limits::Limit;
use crate::games::simulation::{Simulation, in_turn};

/// Each distinct order of a set-up's strategies among the seats, with each seat moving first: what
/// `hasard compare` plays.
///
/// ```
/// use hasard::hikers::{Arrangements, Factor, Setup, Strategy};
///
/// let setup = Setup::builder().strategies([Strategy::Random, Strategy::Greedy]).build()?;
/// let comparison = Arrangements::new(&setup, 7)?.play(200, &())?;
/// assert!(comparison.effect(Factor::Strategy(Strategy::Greedy)).unwrap().worth > 0.4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arrangements(Vec<Arrangement>);

impl Arrangements {
    /// Each gets a seed of its own from this one. There must be an opponent, and a planner must be able to
    /// play from every seat.
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        compare::arrangements(setup, seed).map(Self)
    }

    /// Plays so many games in each. A run that is stopped gives those done so far.
    pub fn play(&self, games: u64, watch: &dyn Watch) -> Result<Comparison, RunError> {
        Limit::Games.check(games, RunError::OutOfRange)?;
        let runs = in_turn(&self.0, watch, |it, watch| {
            Simulation::new(it.seed, Goal::new(Some(games), None), Kernel::Vector).hikers(&it.setup, watch)
        });
        let found = compare::Comparison::new(&self.0, runs);
        match found.ending {
            Ending::Endless { games } => Err(RunError::Endless { games, max_turns: found.setup().max_turns }),
            _ if found.games() == 0 => Err(RunError::Stopped),
            ending => Ok(Comparison { effects: found.effects(), ending, tables: found.tables() }),
        }
    }
}

/// What the [`Arrangements`] showed.
#[derive(Debug)]
pub struct Comparison {
    effects: Vec<Effect>,
    ending: Ending,
    tables: Vec<Table>,
}

impl Comparison {
    /// `None` if there is no such player, or if the run was stopped before every arrangement had played.
    pub fn effect(&self, of: Factor) -> Option<Effect> {
        self.effects.iter().copied().find(|effect| effect.of == of)
    }

    /// Why the run stopped.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// `effects` and `arrangements`.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }
}
