//! Plays a batch's scenarios on all threads.
//!
//! Each thread takes the next scenario. Once none is left it turns idle, and the engine of any scenario still
//! under way enlists it, so that a few huge scenarios keep the cores as busy as many tiny ones.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::details::Details;
use super::outcome::{Figures, Outcome, Slot, lock};
use super::pace::Pace;
use super::solver::Solver;
use super::{Batch, cost};
use crate::base::simd::Kernel;
use crate::base::watch::{NoProgress, Stage, Watch};
use crate::cli::journal::Journal;
use crate::cli::progress::Progress;
use crate::cli::signals::Deadline;
use crate::games::engine::Ending;
use crate::games::simulation::RunPlan;
use crate::games::table::TableName;
use crate::present::scenario::GameKind;

/// For the trial that weighs the scenarios, where a bar is shown.
const TRIAL: Duration = Duration::from_millis(300);
/// For the exact values that an interruption finds still to solve.
const GRACE: Duration = Duration::from_millis(100);

/// What holds for every scenario.
pub struct Settings {
    /// For those that name none.
    pub seed: u64,
    pub exact: bool,
    pub kernel: Kernel,
    /// Those named by `--table`.
    pub tables: Vec<TableName>,
}

/// A batch, and what came of its scenarios.
pub struct Results {
    pub batch: Batch,
    pub settings: Settings,
    /// By scenario number, lowest first. After an interruption, those that were finished.
    pub outcomes: Vec<(usize, Outcome)>,
}

impl Results {
    pub fn holds(&self, number: usize) -> bool {
        self.outcomes.binary_search_by_key(&number, |&(number, _)| number).is_ok()
    }

    pub fn awaits_exact(&self) -> bool {
        self.outcomes.iter().filter_map(|(_, outcome)| outcome.figures()).any(|figures| figures.awaits_exact)
    }

    pub fn games(&self) -> u64 {
        self.outcomes.iter().filter_map(|(_, outcome)| outcome.figures()).map(|figures| figures.games).sum()
    }
}

pub fn play(
    batch: Batch,
    numbers: &[usize],
    settings: Settings,
    journal: &Journal,
    progress: Progress,
) -> Results {
    let next = Arc::new(AtomicUsize::new(0));
    let slots = Vec::from_iter(numbers.iter().map(|_| Slot::default()));
    progress.count_scenarios(Arc::clone(&next), numbers.len());
    let is_weighed = progress.is_seen() && journal.merged().is_none();
    let costs = if is_weighed { cost::estimate(&batch, numbers, settings.kernel, TRIAL) } else { Vec::new() };
    let pace =
        Pace::new(&progress, costs.into_iter().zip(numbers.iter().map(|&it| journal.played(it).0)).collect());
    let solver = settings.exact.then(|| Solver::new(&batch, numbers, &slots));
    rayon::broadcast(|_| {
        let taken =
            std::iter::from_fn(|| Some(next.fetch_add(1, Relaxed)).filter(|&place| place < numbers.len()));
        for place in taken.take_while(|_| !progress.wants_to_stop()) {
            *lock(&slots[place]) = play_one(&batch, numbers[place], &settings, journal, &pace.share(place));
            solver.iter().for_each(|solver| solver.after(place, &NoProgress(&progress)));
        }
    });
    solver.into_iter().for_each(|solver| solver.catch_up(&Deadline::after(GRACE, false)));
    let outcomes =
        numbers.iter().zip(&slots).filter_map(|(&number, slot)| Some((number, lock(slot).take()?)));
    Results { outcomes: outcomes.collect(), batch, settings }
}

/// `None` if the batch had to stop.
fn play_one(
    batch: &Batch,
    number: usize,
    settings: &Settings,
    journal: &Journal,
    watch: &dyn Watch,
) -> Option<Outcome> {
    let scenario = batch.scenario(number);
    let game = scenario.request.game;
    let seed = scenario.seed.unwrap_or(settings.seed);
    let Ok(setup) = scenario.request.check() else {
        watch.advance(Stage::Playing, 0, 0);
        return Some(Outcome::Impossible);
    };
    let run = journal.play(number, &RunPlan::new(setup, seed, scenario.goal()), settings.kernel, watch);
    // A scenario that ends early no longer holds the bar back.
    watch.advance(Stage::Playing, run.games, run.games);
    match run.ending {
        Ending::Interrupted => None,
        Ending::Endless { games } => Some(Outcome::Endless { games }),
        Ending::Reached | Ending::Ceiling => {
            let details = Details::of(&run, game, &settings.tables);
            let figures = Figures::of(&run, game != GameKind::Walk);
            Some(Outcome::Played(Box::new(Figures { details, awaits_exact: settings.exact, ..figures })))
        }
    }
}
