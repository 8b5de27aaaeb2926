//! Plays a batch's scenarios on all threads.
//!
//! Each thread takes the next scenario. Once none is left it turns idle, and the engine of any scenario still
//! under way enlists it, so that a few huge scenarios keep the cores as busy as many tiny ones.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::Batch;
use super::outcome::{Figures, Outcome};
use super::scenario::Scenario;
use crate::base::simd::Kernel;
use crate::base::watch::{Stage, Unseen, Watch};
use crate::cli::progress::Progress;
use crate::cli::signals;
use crate::games::engine::{Ending, Goal};
use crate::games::error::RunError;
use crate::games::exact;
use crate::games::simulation::Simulation;
use crate::present::scenario::Game;

/// What holds for every scenario.
#[derive(Clone, Copy)]
pub struct Settings {
    /// For those that name none.
    pub seed: u64,
    pub exact: bool,
    pub kernel: Kernel,
}

/// A batch, and what came of its scenarios.
pub struct Results {
    pub batch: Batch,
    pub settings: Settings,
    /// By scenario number, lowest first. After Ctrl-C, those that were finished.
    pub outcomes: Vec<(usize, Outcome)>,
}

impl Results {
    pub fn holds(&self, number: usize) -> bool {
        self.outcomes.binary_search_by_key(&number, |&(number, _)| number).is_ok()
    }

    pub fn games(&self) -> u64 {
        self.outcomes.iter().filter_map(|(_, outcome)| outcome.figures()).map(|figures| figures.games).sum()
    }
}

pub fn play(batch: Batch, numbers: &[usize], settings: Settings, progress: Progress) -> Results {
    let expected: u64 = numbers.iter().map(|&number| first_guess(&batch.scenario(number))).sum();
    let totals = Totals { progress, expected: expected.into(), played: 0.into() };
    let next = AtomicUsize::new(0);
    let by_thread = rayon::broadcast(|_| {
        let taken = std::iter::from_fn(|| numbers.get(next.fetch_add(1, Relaxed)));
        let played = |&number| Some((number, play_one(&batch.scenario(number), settings, &totals)?));
        taken.map_while(played).collect::<Vec<_>>()
    });
    let mut outcomes: Vec<_> = by_thread.into_iter().flatten().collect();
    outcomes.sort_unstable_by_key(|&(number, _)| number);
    Results { batch, settings, outcomes }
}

/// `None` once the batch has to stop.
fn play_one(scenario: &Scenario, settings: Settings, totals: &Totals) -> Option<Outcome> {
    signals::check().ok()?;
    let share = Share { totals, expected: first_guess(scenario).into(), played: 0.into() };
    let Ok(setup) = scenario.request.check() else {
        share.advance(Stage::Playing, 0, 0);
        return Some(Outcome::Impossible);
    };
    let simulation =
        Simulation::new(scenario.seed.unwrap_or(settings.seed), scenario.goal(), settings.kernel);
    let run = simulation.run(&setup, &share, &mut ());
    // A scenario that ends early no longer holds the bar back.
    share.advance(Stage::Playing, run.games, run.games);
    match run.ending {
        Ending::Interrupted => None,
        Ending::Endless { games } => Some(Outcome::Endless { games }),
        Ending::Reached | Ending::Ceiling => {
            let mut figures = Figures::of(&run, scenario.request.game != Game::Walk);
            if settings.exact && exact::check(&setup).is_ok() {
                match exact::solve(&setup, false, &Unseen(&share)) {
                    Ok(exact) => figures.add_exact(&exact),
                    Err(RunError::Stopped) => return None,
                    Err(error) => figures.unsolved = Some(Box::new(error)),
                }
            }
            Some(Outcome::Played(Box::new(figures)))
        }
    }
}

/// How many games a precision takes is known only once it is under way.
fn first_guess(scenario: &Scenario) -> u64 {
    let goal = scenario.goal();
    if goal.precision.is_some() { goal.games.min(Goal::DEFAULT_GAMES) } else { goal.games }
}

/// The games of the whole batch, behind its one progress bar.
struct Totals {
    progress: Progress,
    expected: AtomicU64,
    played: AtomicU64,
}

/// One scenario's part of the totals.
struct Share<'a> {
    totals: &'a Totals,
    expected: AtomicU64,
    played: AtomicU64,
}

impl Watch for Share<'_> {
    fn advance(&self, stage: Stage, done: u64, total: u64) {
        // Wrapping sums let the total go down as well as up.
        let sum = |all: &AtomicU64, own: &AtomicU64, now: u64| {
            let change = now.wrapping_sub(own.swap(now, Relaxed));
            all.fetch_add(change, Relaxed).wrapping_add(change)
        };
        let Totals { progress, expected, played } = self.totals;
        progress.advance(stage, sum(played, &self.played, done), sum(expected, &self.expected, total));
    }

    fn wants_to_stop(&self) -> bool {
        self.totals.progress.wants_to_stop()
    }
}
