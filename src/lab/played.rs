//! Pieces of a run, which workers play, and the run that the page joins them into.

use serde_json::{Value, json};

use super::question::{Question, list};
use crate::base::simd::Kernel;
use crate::base::stats::interval::share;
use crate::base::watch::Meter;
use crate::games::engine::{Games, Tally as _};
use crate::games::hikers::kernel::Hikers;
use crate::games::race::kernel::Races;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::games::{hikers, race};

/// The curve has no use for points closer than this, in powers of ten.
const FINEST_STEP: f64 = 0.01;

#[derive(Clone)]
pub enum Tally {
    Hikers(Box<hikers::tally::Tally>),
    Race(race::tally::Tally),
}

impl Tally {
    pub fn new(setup: &Setup) -> Self {
        match setup {
            Setup::Hikers(_) => Self::Hikers(Box::default()),
            Setup::Race(setup) => Self::Race(race::tally::Tally::new(setup, false)),
        }
    }

    pub fn merge(&mut self, other: Self) {
        match (self, other) {
            (Self::Hikers(own), Self::Hikers(other)) => own.merge(*other),
            (Self::Race(own), Self::Race(other)) => own.merge(other),
            _ => unreachable!("both come from one set-up"),
        }
    }

    pub fn games(&self) -> u64 {
        match self {
            Self::Hikers(tally) => tally.games(),
            Self::Race(tally) => tally.seats[0].games(),
        }
    }

    /// The mean turns, or seat 1's win rate.
    pub fn mean(&self) -> Option<f64> {
        match self {
            Self::Hikers(tally) => tally.turns.mean(),
            Self::Race(tally) => share(tally.seats[0].won(), self.games()),
        }
    }

    pub fn counts(self, setup: &Setup) -> Counts<'_> {
        match (setup, self) {
            (Setup::Hikers(setup), Self::Hikers(tally)) => Counts::Hikers(setup, tally),
            (Setup::Race(setup), Self::Race(tally)) => Counts::Race(setup, tally),
            _ => unreachable!("both come from one set-up"),
        }
    }
}

/// What a worker made of some games of a run.
pub enum PartialTally {
    Played(Tally),
    /// The command would give the run up, since none of so many first games finished.
    GivenUp(u64),
}

impl PartialTally {
    /// The games `from` and up `to`. If the question names the `whole` run's games, its trial comes first.
    pub fn play(setup: &Setup, seed: u64, question: &Question) -> Self {
        let [from, to] = ["from", "to"].map(|end| question.number(end).unwrap_or(0));
        let meter = Meter::unwatched();
        Self::Played(match setup {
            Setup::Hikers(setup) => {
                let kernel = Hikers::new(setup, seed, Kernel::Vector);
                if let Some(tried) = question.number("whole").and_then(|it| kernel.failed_trial(it, &meter)) {
                    return Self::GivenUp(tried);
                }
                Tally::Hikers(Box::new(kernel.play(from..to, None, &meter)))
            }
            Setup::Race(setup) => {
                Tally::Race(Races::new(setup, seed, Kernel::Vector, false).play(from..to, None, &meter))
            }
        })
    }

    pub fn has_games(&self) -> bool {
        matches!(self, Self::Played(tally) if tally.games() > 0)
    }

    pub fn to_json(&self) -> Value {
        match self {
            Self::Played(it @ Tally::Hikers(tally)) => {
                json!({ "games": it.games(), "unfinished": tally.unfinished, "counts": tally.to_lists() })
            }
            Self::Played(it @ Tally::Race(tally)) => {
                json!({ "games": it.games(), "counts": tally.to_lists() })
            }
            Self::GivenUp(games) => json!({ "givenUp": games }),
        }
    }

    pub fn from_json(setup: &Setup, piece: &Value) -> Option<Self> {
        if let Some(games) = piece["givenUp"].as_u64() {
            return Some(Self::GivenUp(games));
        }
        let mut tally = Tally::new(setup);
        let games = piece["games"].as_u64()?;
        let lists: Vec<Vec<u64>> =
            list(&piece["counts"]).map(|it| list(it).filter_map(Value::as_u64).collect()).collect();
        match &mut tally {
            Tally::Hikers(tally) => tally.add_lists(&lists, games),
            Tally::Race(tally) => tally.add_lists(&lists, games),
        }?;
        Some(Self::Played(tally))
    }
}

/// The first games of a run.
#[derive(Clone)]
pub struct Played {
    pub tally: Tally,
    /// The mean so far, by the power of ten of the games.
    pub curve: Vec<(f64, f64)>,
}

impl Played {
    pub fn new(setup: &Setup) -> Self {
        Self { tally: Tally::new(setup), curve: Vec::new() }
    }

    pub fn add(&mut self, next: Tally) {
        self.tally.merge(next);
        let power = libm::log10(self.tally.games() as f64);
        if matches!(self.curve[..], [.., (before, _), (last, _)] if last - before < FINEST_STEP) {
            self.curve.pop();
        }
        self.curve.extend(self.tally.mean().map(|mean| (power, mean)));
    }
}
