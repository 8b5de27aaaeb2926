//! What each scenario will cost, from a brief trial of as many set-ups as time allows.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Batch;
use super::scenario::Scenario;
use crate::base::simd::Kernel;
use crate::base::watch::Watch;
use crate::cli::signals::Deadline;
use crate::games::engine::{Ending, FEWEST_FOR_PRECISION, Goal, games_for};
use crate::games::simulation::RunPlan;
use crate::present::scenario::GameKind;

/// A set-up is played until one run takes this long, and is cut off at the second.
const LONG_ENOUGH: Duration = Duration::from_millis(8);
const TOO_LONG: Duration = Duration::from_millis(400);

/// Of one scenario, on one thread.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// Those that it is likely to play.
    pub games: u64,
    /// In seconds: before the first game, and for each.
    fixed: f64,
    each: f64,
}

impl Cost {
    pub fn seconds(self, games: u64) -> f64 {
        self.fixed + self.each * games as f64
    }
}

/// A set-up's cost, and the margin that so many games gave.
#[derive(Clone, Copy, Default)]
struct Trial {
    cost: Cost,
    margin: Option<(f64, u64)>,
    has_no_games: bool,
}

/// For each of these scenarios. A set-up that the `budget` leaves untried costs as the nearest of its game does.
pub fn estimate(batch: &Batch, numbers: &[usize], kernel: Kernel, budget: Duration) -> Vec<Cost> {
    // Each set-up, by the first place that has it, with all its games and the most of any one scenario.
    let mut setups: HashMap<String, (usize, u64, u64)> = HashMap::new();
    let mut wanted = Vec::new();
    for (place, scenario) in numbers.iter().map(|&number| batch.scenario(number)).enumerate() {
        let goal = scenario.goal();
        let (first, all, most) = setups.entry(scenario.setup_line()).or_insert((place, 0, 0));
        (*all, *most) = (all.saturating_add(goal.games), goal.games.max(*most));
        wanted.push((*first, scenario.request.game, goal));
    }
    // Most games first, and then scattered, since a sweep's costs come in a pattern. Each game gets one trial early.
    let mut order = Vec::from_iter(setups.into_values());
    order.sort_by_key(|&(place, all, _)| {
        (std::cmp::Reverse(all.ilog2()), (place as u32).wrapping_mul(0x9E37_79B9))
    });
    for game in GameKind::ALL {
        let first = order.iter().position(|&(place, ..)| wanted[place].1 == game);
        first.into_iter().for_each(|first| order[..=first].rotate_right(1));
    }

    let next = AtomicUsize::new(0);
    let deadline = Deadline::after(budget, true);
    let work = || {
        let take = || {
            Some(next.fetch_add(1, Relaxed))
                .filter(|&at| at < GameKind::ALL.len() || !deadline.wants_to_stop())
        };
        let tried = |at: usize| {
            order
                .get(at)
                .map(|&(place, _, most)| (place, trial(&batch.scenario(numbers[place]), most, kernel)))
        };
        std::iter::from_fn(take).map_while(tried).collect::<Vec<_>>()
    };
    // A pool for each thread, so that no trial is helped by a thread that has nothing left to try.
    let alone = || {
        rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .build()
            .map_or_else(|_| work(), |pool| pool.install(work))
    };
    let trials: HashMap<usize, Trial> = std::thread::scope(|scope| {
        let others = Vec::from_iter(
            (1..working_threads()).map_while(|_| std::thread::Builder::new().spawn_scoped(scope, alone).ok()),
        );
        alone()
            .into_iter()
            .chain(others.into_iter().flat_map(|thread| thread.join().unwrap_or_default()))
            .collect()
    });

    let by_game = GameKind::ALL.map(|game| {
        let mut places = Vec::from_iter(trials.keys().copied().filter(|&place| wanted[place].1 == game));
        places.sort_unstable();
        places
    });
    let cost = |&(first, game, goal): &(usize, GameKind, Goal)| {
        let tried = &by_game[game as usize];
        let after = tried.partition_point(|&place| place < first);
        let nearest = tried[after.saturating_sub(1)..tried.len().min(after + 1)]
            .iter()
            .min_by_key(|place| place.abs_diff(first));
        nearest.map_or(Trial::default(), |place| trials[place]).cost_of(goal)
    };
    wanted.iter().map(cost).collect()
}

/// The threads that really run at once.
pub fn working_threads() -> usize {
    rayon::current_num_threads().min(std::thread::available_parallelism().map_or(1, usize::from))
}

impl Trial {
    fn cost_of(self, goal: Goal) -> Cost {
        let games = match (goal.precision, self.margin) {
            _ if self.has_no_games => 0,
            (Some(wanted), Some((margin, games))) => {
                games_for(wanted, margin, games).max(FEWEST_FOR_PRECISION).min(goal.games)
            }
            (Some(_), None) => goal.games.min(Goal::DEFAULT_GAMES),
            (None, _) => goal.games,
        };
        Cost { games, ..self.cost }
    }
}

/// Plays one game, and then four times more each time, up to `most`.
fn trial(scenario: &Scenario, most: u64, kernel: Kernel) -> Trial {
    let watch = Deadline::after(TOO_LONG, true);
    let mut start = Instant::now();
    let Ok(setup) = scenario.request.check() else { return Trial { has_no_games: true, ..Trial::default() } };
    let mut timed = |games| {
        let run = RunPlan::new(setup.clone(), 0, Goal::new(Some(games), None)).play(kernel, &watch, &mut ());
        (run, std::mem::replace(&mut start, Instant::now()).elapsed().as_secs_f64())
    };
    // The first game also pays for a plan or a policy, which the set-up then keeps.
    let once = timed(1).1;
    let again = timed(1).1;
    let mut trial = Trial { cost: Cost { fixed: once, each: again, games: 0 }, ..Trial::default() };
    let mut games = 64;
    loop {
        games = most.min(4 * games);
        let (run, seconds) = timed(games);
        if run.ending == Ending::Interrupted {
            return trial;
        }
        trial.has_no_games = matches!(run.ending, Ending::Endless { .. });
        trial.cost.fixed = if trial.has_no_games { once + seconds } else { once };
        trial.cost.each = (seconds - again).max(seconds / 4.0) / games as f64;
        trial.margin = run.tally.tally().margin().map(|margin| (margin, games));
        if trial.has_no_games || games == most || seconds >= LONG_ENOUGH.as_secs_f64().max(2.0 * again) {
            return trial;
        }
    }
}
