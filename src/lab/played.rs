//! Pieces of a run, which workers play, and the run that the page joins them into.

use serde_json::{Value, json};

use super::question::{Question, list};
use crate::base::simd::Kernel;
use crate::base::watch::{Meter, Watch};
use crate::games::engine::{Ending, Games, Run, Tally};
use crate::games::hikers::kernel::Hikers;
use crate::games::race::kernel::Races;
use crate::games::setup::Setup;
use crate::games::simulation::{Counts, RunPlan, Runner};

/// The curve has no use for points closer than this, in powers of ten.
const FINEST_STEP: f64 = 0.01;

/// What a worker made of some games of a run.
pub enum PartialTally {
    Played(Counts),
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
                Counts::Hikers(setup.clone(), Box::new(kernel.play(from..to, None, &meter)))
            }
            Setup::Race(setup) => Counts::Race(
                setup.clone(),
                Races::new(setup, seed, Kernel::Vector, false).play(from..to, None, &meter),
            ),
        })
    }

    pub fn to_json(&self) -> Value {
        match self {
            Self::Played(it @ Counts::Hikers(_, tally)) => {
                json!({ "games": it.games(), "unfinished": tally.unfinished, "counts": tally.to_lists() })
            }
            Self::Played(it @ Counts::Race(_, tally)) => {
                json!({ "games": it.games(), "counts": tally.to_lists() })
            }
            Self::GivenUp(games) => json!({ "givenUp": games }),
        }
    }

    pub fn from_json(setup: &Setup, piece: &Value) -> Option<Self> {
        if let Some(games) = piece["givenUp"].as_u64() {
            return Some(Self::GivenUp(games));
        }
        let mut tally = Counts::new(setup, false);
        let games = piece["games"].as_u64()?;
        let lists: Vec<Vec<u64>> =
            list(&piece["counts"]).map(|it| list(it).filter_map(Value::as_u64).collect()).collect();
        tally.add_lists(&lists, games)?;
        Some(Self::Played(tally))
    }
}

/// Stands in for playing: for each of a study's runs, it holds the pieces that the workers have played.
pub struct AlreadyPlayed<'a>(pub &'a Value);

impl Runner for AlreadyPlayed<'_> {
    fn play(&self, index: usize, plan: &RunPlan, _: &dyn Watch) -> Run<Counts> {
        let mut tally = Counts::new(&plan.setup, false);
        let mut ending = Ending::Reached;
        for piece in list(&self.0[index]) {
            match PartialTally::from_json(&plan.setup, piece) {
                Some(PartialTally::Played(counts)) => tally.merge(counts),
                Some(PartialTally::GivenUp(games)) => ending = Ending::Endless { games },
                None => ending = Ending::Interrupted,
            }
        }
        Run { games: tally.games(), tally, ending }
    }
}

/// The first games of a run.
#[derive(Clone)]
pub struct Played {
    pub tally: Counts,
    /// The mean so far, by the power of ten of the games.
    pub curve: Vec<(f64, f64)>,
}

impl Played {
    pub fn new(setup: &Setup) -> Self {
        Self { tally: Counts::new(setup, false), curve: Vec::new() }
    }

    pub fn add(&mut self, next: Counts) {
        self.tally.merge(next);
        let power = libm::log10(self.tally.games() as f64);
        if matches!(self.curve[..], [.., (before, _), (last, _)] if last - before < FINEST_STEP) {
            self.curve.pop();
        }
        self.curve.extend(self.tally.mean().map(|mean| (power, mean)));
    }
}
