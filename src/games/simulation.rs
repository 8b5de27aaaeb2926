//! Plays a checked set-up of either game, and gives its tables.

use crate::base::rows::{Column, Layout};
use crate::base::table::Table;
use crate::games::engine::{self, Audience, Goal, Kernel, Run};
use crate::games::hikers::kernel::Hikers;
use crate::games::race::kernel::Races;
use crate::games::{hikers, race};
use crate::present::fault::Error;
use crate::present::scenario::Setup;

/// A set-up, with what its games counted.
#[derive(Clone, Debug)]
pub enum Counts<'a> {
    Hikers(&'a hikers::setup::Setup, Box<hikers::tally::Tally>),
    Race(&'a race::setup::Setup, race::tally::Tally),
}

/// Which games of a set-up to play, and how.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    pub seed: u64,
    pub goal: Goal,
    pub kernel: Kernel,
    /// Whether a race also counts its games by pair of hands.
    pub with_matchups: bool,
}

impl Simulation {
    /// On the vector kernels, unless the environment sets `HASARD_PORTABLE=1`.
    pub fn new(seed: u64, goal: Goal) -> Self {
        let portable = std::env::var_os("HASARD_PORTABLE").is_some_and(|value| value == "1");
        Self {
            seed,
            goal,
            kernel: if portable { Kernel::Portable } else { Kernel::Vector },
            with_matchups: false,
        }
    }

    pub fn run<'a>(self, setup: &'a Setup, audience: &mut dyn Audience) -> Result<Run<Counts<'a>>, Error> {
        Ok(match setup {
            Setup::Hikers(setup) => {
                self.hikers(setup, audience)?.map(|tally| Counts::Hikers(setup, Box::new(tally)))
            }
            Setup::Race(setup) => self.races(setup, audience)?.map(|tally| Counts::Race(setup, tally)),
        })
    }

    pub fn hikers(
        self,
        setup: &hikers::setup::Setup,
        audience: &mut dyn Audience,
    ) -> Result<Run<hikers::tally::Tally>, Error> {
        engine::run(&Hikers::new(setup, self.seed, self.kernel), self.goal, audience)
    }

    pub fn races(
        self,
        setup: &race::setup::Setup,
        audience: &mut dyn Audience,
    ) -> Result<Run<race::tally::Tally>, Error> {
        engine::run(&Races::new(setup, self.seed, self.kernel, self.with_matchups), self.goal, audience)
    }

    /// The columns of the streamed `games` table, and its length.
    pub fn games_columns(self, setup: &Setup) -> Layout {
        let digits = |highest: u64| highest.to_string().len();
        let others: &[(&'static str, usize)] = match setup {
            Setup::Hikers(setup) => {
                let width = digits(6 * u64::from(setup.max_turns));
                &[("turns", width), ("steps", width), ("rebounds", width), ("winner", 1)]
            }
            Setup::Race(setup) => &[("seat", 1), ("hand", 3 * setup.length - 1), ("outcome", 6)],
        };
        let columns = [("game", digits(self.goal.games))].into_iter().chain(others.iter().copied());
        Layout {
            columns: columns.map(|(name, width)| Column { name, width }).collect(),
            games: self.goal.games,
            rows_per_game: if let Setup::Race(setup) = setup { setup.players() as u64 } else { 1 },
        }
    }
}

impl Counts<'_> {
    /// Every table but the streamed `games`.
    pub fn tables(&self) -> Vec<Table> {
        match self {
            Self::Hikers(setup, tally) => hikers::tables::all(setup, tally),
            Self::Race(setup, tally) => race::tables::all(setup, tally),
        }
    }
}
