//! Pieces of a run, which workers play, and the run that the page joins them into.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::simd::Kernel;
use crate::base::watch::{Meter, Watch};
use crate::games::engine::{Ending, Games, Lists, Run};
use crate::games::hikers::kernel::Hikers;
use crate::games::race::kernel::Races;
use crate::games::setup::Setup;
use crate::games::simulation::{Counts, RunPlan, Runner};

/// The running mean keeps no two points closer than this, in powers of ten of the games.
const FINEST_STEP: f64 = 0.01;

/// What came of some games of a run, as it travels between a worker and the page.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PartialTally {
    /// `counts` already holds the `unfinished` games, but the script cannot read it.
    Played { games: u64, unfinished: u64, counts: Lists },
    /// The command would give the run up, since none of the games that it `tried` finished.
    GivenUp { tried: u64 },
    /// The study has no such run, since its set-up cannot be played.
    Refused,
}

impl PartialTally {
    /// Plays these games. Given the games of the `whole` run, it first tries whether games end, as the command does.
    pub fn play(setup: &Setup, seed: u64, games: Range<u64>, whole: Option<u64>) -> Self {
        let meter = Meter::unwatched();
        let counts = match setup {
            Setup::Hikers(setup) => {
                let kernel = Hikers::new(setup, seed, Kernel::Vector);
                if let Some(tried) = whole.and_then(|whole| kernel.failed_trial(whole, &meter)) {
                    return Self::GivenUp { tried };
                }
                Counts::Hikers(setup.clone(), Box::new(kernel.play(games, None, &meter)))
            }
            Setup::Race(setup) => {
                let kernel = Races::new(setup, seed, Kernel::Vector, false);
                Counts::Race(setup.clone(), kernel.play(games, None, &meter))
            }
        };
        Self::of(&counts)
    }

    pub fn of(counts: &Counts) -> Self {
        let unfinished = match counts {
            Counts::Hikers(_, tally) => tally.unfinished,
            Counts::Race(..) => 0,
        };
        Self::Played { games: counts.games(), unfinished, counts: counts.tally().to_lists() }
    }

    /// Returns `None` if the piece was not played, or does not fit the set-up.
    pub fn to_counts(&self, setup: &Setup) -> Option<Counts> {
        let Self::Played { games, counts: lists, .. } = self else { return None };
        let mut counts = Counts::new(setup, false);
        counts.add_lists(lists, *games)?;
        Some(counts)
    }
}

/// A runner that plays nothing. For each of a study's runs, it holds the pieces that the workers have played.
pub struct AlreadyPlayed<'a>(pub &'a [Vec<PartialTally>]);

impl Runner for AlreadyPlayed<'_> {
    fn play(&self, index: usize, plan: &RunPlan, _: &dyn Watch) -> Run<Counts> {
        let pieces = self.0.get(index).map_or(&[][..], Vec::as_slice);
        let mut tally = Counts::new(&plan.setup, false);
        for piece in pieces {
            if let PartialTally::GivenUp { tried } = *piece {
                return Run { games: tally.games(), tally, ending: Ending::Endless { games: tried } };
            }
            if let Some(counts) = piece.to_counts(&plan.setup) {
                tally.merge(counts);
            }
        }
        let ending = if tally.games() == plan.goal.games { Ending::Reached } else { Ending::Interrupted };
        Run { games: tally.games(), tally, ending }
    }
}

/// The first games of a run.
#[derive(Clone)]
pub struct Played {
    pub tally: Counts,
    /// The running mean. Each point is the power of ten of some number of games, and their mean.
    pub curve: Vec<(f64, f64)>,
    /// The games of the first piece in which one did not finish.
    pub first_unfinished: Option<Range<u64>>,
}

impl Played {
    pub fn new(setup: &Setup) -> Self {
        Self { tally: Counts::new(setup, false), curve: Vec::new(), first_unfinished: None }
    }

    pub fn add(&mut self, next: Counts) {
        if matches!(&next, Counts::Hikers(_, tally) if tally.unfinished > 0) {
            let first = self.tally.games();
            self.first_unfinished.get_or_insert(first..first + next.games());
        }
        self.tally.merge(next);
        if let [.., (before, _), (last, _)] = self.curve[..]
            && last - before < FINEST_STEP
        {
            self.curve.pop();
        }
        if let Some(mean) = self.tally.mean() {
            self.curve.push((libm::log10(self.tally.games() as f64), mean));
        }
    }
}
