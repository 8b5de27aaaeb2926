//! Plays a batch's scenarios on all threads.
//!
//! Each thread takes the next scenario. Once none is left it turns idle, and the engine of any scenario still
//! under way enlists it, so that a few huge scenarios keep the cores as busy as many tiny ones.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::Batch;
use super::outcome::{Figures, Outcome};
use super::scenario::Scenario;
use crate::base::rows::Rows;
use crate::cli::progress::Progress;
use crate::cli::signals;
use crate::games::engine::{Audience, Ending, Goal};
use crate::games::exact;
use crate::games::simulation::Simulation;
use crate::present::fault::Error;
use crate::present::scenario::Game;

/// What holds for every scenario.
#[derive(Clone, Copy)]
pub struct Settings {
    /// For those that name none.
    pub seed: u64,
    pub exact: bool,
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
    progress.expect(expected);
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
    let mut share = Share { totals, expected: first_guess(scenario), played: 0 };
    let Ok(setup) = scenario.request.check() else { return Some(Outcome::Impossible) };
    let run = Simulation::new(scenario.seed.unwrap_or(settings.seed), scenario.goal())
        .run(&setup, &mut share)
        .ok()?;
    match run.ending {
        Ending::Interrupted => None,
        Ending::Endless { games } => Some(Outcome::Endless { games }),
        Ending::Reached | Ending::Ceiling => {
            let mut figures = Figures::of(&run, scenario.request.game != Game::Walk);
            if settings.exact && exact::check(&setup).is_ok() {
                match exact::solve(&setup, false, &Progress::unseen()) {
                    Ok(exact) => figures.add_exact(&exact),
                    Err(Error::Failed(fault)) => figures.unsolved = Some(Box::new(fault)),
                    Err(_) => return None,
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
    expected: u64,
    played: u64,
}

impl Audience for Share<'_> {
    fn expect(&mut self, games: u64) {
        // Wrapping sums let the total go down as well as up.
        let change = games.wrapping_sub(std::mem::replace(&mut self.expected, games));
        if change != 0 {
            self.totals.progress.expect(self.totals.expected.fetch_add(change, Relaxed).wrapping_add(change));
        }
    }

    fn receive(&mut self, played: u64, _: Option<Rows>) -> Result<(), Error> {
        let more = played - std::mem::replace(&mut self.played, played);
        self.totals.progress.reach(self.totals.played.fetch_add(more, Relaxed) + more);
        Ok(())
    }
}

/// A scenario that ends early no longer holds the bar back.
impl Drop for Share<'_> {
    fn drop(&mut self) {
        self.expect(self.played);
    }
}
