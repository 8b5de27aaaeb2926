//! How long a batch takes: the forecast of `--dry-run`, and the progress bar, where a scenario weighs what it costs.
//!
//! Both rest on a brief trial of as many set-ups as time allows. The trials are played one after another on one
//! thread, so that each gives the time of one core.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::base::simd::Kernel;
use crate::base::watch::{Meter, Stage, Watch};
use crate::cli::journal::Journal;
use crate::cli::progress::Progress;
use crate::cli::signals::Deadline;
use crate::games::engine::{FEWEST_FOR_PRECISION, Games, Goal, Run, games_for};
use crate::games::hikers::kernel::Hikers;
use crate::games::race::expert;
use crate::games::race::kernel::Races;
use crate::games::setup::{GameKind, Setup};
use crate::games::simulation::{Counts, RunPlan, Runner};
use crate::games::study::batch::Runs;
use crate::games::study::batch::outcome::Row;
use crate::present::batch::Plan;
use crate::present::lang::{Lang, Text, say};
use crate::present::screen::duration;

/// The trials get this long in a dry run, and before a progress bar.
const FORECAST_BUDGET: Duration = Duration::from_secs(2);
const PROGRESS_BUDGET: Duration = Duration::from_millis(300);
/// A trial plays more and more games at once, until they take this long.
const LONG_ENOUGH: Duration = Duration::from_millis(8);
/// Games that take longer than this are cut short.
const TOO_LONG: Duration = Duration::from_millis(400);
/// After an interruption, the exact values that are still to solve get this long.
const GRACE: Duration = Duration::from_millis(100);

/// Plays the batch under one progress bar.
pub fn play(plan: &Plan, kernel: Kernel, journal: &Journal, progress: Progress) -> Vec<Row> {
    let begun = Arc::new(AtomicUsize::new(0));
    progress.count_scenarios(Arc::clone(&begun), plan.numbers.len());
    // No trial is worth its time where nobody sees the bar, nor in a merge, which plays no game.
    let costs = if progress.is_seen() && journal.merged().is_none() {
        estimate(plan, kernel, journal, PROGRESS_BUDGET)
    } else {
        Vec::new()
    };
    let total = costs.iter().fold(0u64, |total, cost| total.wrapping_add(cost.weight(cost.games)));
    let runner = journal.runner(kernel);
    let paced =
        Paced { runner: &runner, numbers: &plan.numbers, costs, begun, done: 0.into(), total: total.into() };
    plan.study().conduct(&paced, &progress, || Deadline::after(GRACE, false))
}

/// Tells the games and the time that the batch is expected to take.
pub fn forecast(plan: &Plan, kernel: Kernel, journal: &Journal) -> Text {
    let mut forecast = Forecast {
        scenarios: plan.numbers.len(),
        seconds_to_solve: plan.study().seconds_to_solve(),
        threads: rayon::current_num_threads()
            .min(std::thread::available_parallelism().map_or(1, usize::from)),
        ..Forecast::default()
    };
    for (&number, cost) in plan.numbers.iter().zip(estimate(plan, kernel, journal, FORECAST_BUDGET)) {
        forecast.has_precision |= plan.scenarios.scenario(number).precision.is_some();
        forecast.add(cost);
    }
    Text::with(|lang| forecast.words(lang))
}

#[derive(Default)]
struct Forecast {
    scenarios: usize,
    games_to_play: u64,
    games_in_journal: u64,
    /// Under a precision, the games to play are an estimate too.
    has_precision: bool,
    /// These two are seconds of CPU time.
    seconds_to_play: f64,
    seconds_to_solve: f64,
    is_lower_bound: bool,
    /// The threads that really run at once.
    threads: usize,
}

impl Forecast {
    fn add(&mut self, cost: Cost) {
        self.games_in_journal += cost.played;
        if !cost.is_over {
            self.games_to_play += cost.games.saturating_sub(cost.played);
            self.seconds_to_play += cost.seconds(cost.games);
            self.is_lower_bound |= cost.trial.was_cut_short;
        }
    }

    fn words(&self, lang: Lang) -> String {
        let scenarios =
            lang.counted(self.scenarios as u64, ("scenario", "scenarios"), ("scénario", "scénarios"));
        let games = if self.has_precision {
            say!(lang, "about {}", "environ {}", lang.games(duration::rounded(self.games_to_play)))
        } else {
            lang.games(self.games_to_play)
        };
        let seconds = (self.seconds_to_play + self.seconds_to_solve) / self.threads as f64;
        let time = duration::spelled(lang, seconds);
        let time = match seconds {
            _ if self.is_lower_bound => say!(lang, "at least {time}", "au moins {time}"),
            ..0.1 => say!(lang, "under 0.1 s", "moins de 0,1 s"),
            _ => say!(lang, "about {time}", "environ {time}"),
        };
        let threads =
            lang.counted(self.threads as u64, ("thread", "threads"), ("fil d'exécution", "fils d'exécution"));
        let mut words = say!(
            lang,
            "{scenarios}, {games} to play: {time} on {threads}.",
            "{scenarios}, {games} à jouer : {time} sur {threads}."
        );
        let solving = self.seconds_to_solve / self.threads as f64;
        if solving >= 1.0 {
            let solving = duration::spelled(lang, solving);
            words += &say!(
                lang,
                " The exact values take about {solving} of that.",
                " Les valeurs exactes en prennent environ {solving}."
            );
        }
        if self.games_in_journal > 0 {
            let held = lang.games(self.games_in_journal);
            words += &say!(lang, " The journal already holds {held}.", " Le journal contient déjà {held}.");
        }
        words + lang.pick(" This dry run saved nothing.", " Cet essai n'a rien enregistré.")
    }
}

/// What one scenario is expected to cost.
#[derive(Clone, Copy, Default)]
struct Cost {
    trial: Trial,
    /// The games that it is likely to have in the end.
    games: u64,
    /// The games that the journal already holds, and whether those are all.
    played: u64,
    is_over: bool,
}

impl Cost {
    /// The seconds that one thread takes to bring the scenario to this many games.
    fn seconds(&self, games: u64) -> f64 {
        self.trial.seconds_to_start + self.trial.seconds_per_game * games.saturating_sub(self.played) as f64
    }

    /// Those seconds in the units of the progress bar, which are microseconds.
    fn weight(&self, games: u64) -> u64 {
        if games > self.played { (1e6 * self.seconds(games)) as u64 } else { 0 }
    }
}

/// The scenarios of one possible set-up, by their positions in the plan's numbers.
struct Group {
    positions: Vec<usize>,
    game: GameKind,
    /// A trial of `expert` would take its whole solve, so this stands in for one.
    guess: Option<Trial>,
    /// Whether one solve of `expert`, or one table of a lone hiker's moves, serves all its scenarios.
    starts_once: bool,
    /// The games of all the scenarios together, and those of the longest.
    all_games: u64,
    most_games: u64,
}

/// Gives the cost of each scenario. A set-up that the `budget` leaves untried borrows the nearest trial of its game.
fn estimate(plan: &Plan, kernel: Kernel, journal: &Journal, budget: Duration) -> Vec<Cost> {
    let goal = |position: usize| plan.scenarios.scenario(plan.numbers[position]).goal();
    let run = |positions: &[usize]| plan.run(plan.numbers[positions[0]]);
    let mut groups = Vec::new();
    for positions in plan.study().by_setup() {
        let Some(run) = run(&positions) else { continue };
        let games: Vec<u64> = positions.iter().map(|&position| goal(position).games).collect();
        let most_games = games.iter().copied().max().unwrap_or(0);
        let guess = Trial::of_expert(&run.plan.setup);
        let starts_once = guess.is_some()
            || matches!(&run.plan.setup, Setup::Hikers(setup) if setup.is_lone_on_one_board());
        let all_games = games.iter().sum();
        groups.push(Group { positions, game: run.game, guess, starts_once, all_games, most_games });
    }
    // Those with most games go first. Equals are scattered, since a sweep's costs come in a pattern.
    let scattered = |group: &Group| (group.positions[0] as u32).wrapping_mul(0x9E37_79B9);
    groups.sort_by_key(|group| (Reverse(group.all_games.ilog2()), scattered(group)));

    // For each game, the trials are listed by the first position of their set-up.
    let mut trials = GameKind::ALL.map(|_| BTreeMap::new());
    let deadline = Deadline::after(budget, true);
    for group in groups.iter().filter(|group| group.guess.is_none()) {
        let of_game = &mut trials[group.game as usize];
        if of_game.is_empty() || !deadline.wants_to_stop() {
            let start = Instant::now();
            let setup = run(&group.positions).expect("it is possible").plan.setup;
            let trial = match &setup {
                Setup::Hikers(setup) => Trial::of(
                    &Hikers::new(setup, 0, kernel).watching(plan.measure),
                    start,
                    group.most_games,
                    TOO_LONG,
                ),
                Setup::Race(setup) => {
                    Trial::of(&Races::new(setup, 0, kernel, false), start, group.most_games, TOO_LONG)
                }
            };
            of_game.insert(group.positions[0], trial);
        }
    }

    let mut costs = vec![Cost::default(); plan.numbers.len()];
    for group in &groups {
        let mut trial =
            group.guess.unwrap_or_else(|| nearest(&trials[group.game as usize], group.positions[0]));
        for &position in &group.positions {
            let (played, is_over) = journal.played(plan.numbers[position]);
            costs[position] = Cost { trial, games: trial.games_for(goal(position)), played, is_over };
            if group.starts_once && !is_over {
                trial.seconds_to_start = 0.0;
            }
        }
    }
    costs
}

fn nearest(trials: &BTreeMap<usize, Trial>, position: usize) -> Trial {
    let before = trials.range(..position).next_back();
    let after = trials.range(position..).next();
    let nearest = before.into_iter().chain(after).min_by_key(|(tried, _)| tried.abs_diff(position));
    *nearest.expect("each game has a trial").1
}

/// What some games of a set-up showed.
#[derive(Clone, Copy, Default)]
struct Trial {
    seconds_to_start: f64,
    seconds_per_game: f64,
    /// If it was, the games take longer than `seconds_per_game` says.
    was_cut_short: bool,
    /// Whether a run would be given up, since no game finishes.
    is_endless: bool,
    /// The last games that it played, and half the width of their headline's interval.
    games: u64,
    margin: Option<f64>,
}

impl Trial {
    /// What a set-up with an `expert` usually costs. The margin is that of a win rate of a quarter.
    fn of_expert(setup: &Setup) -> Option<Self> {
        let Setup::Race(race) = setup else { return None };
        race.has_expert().then(|| Self {
            seconds_to_start: if race.length == expert::LONGEST { 4.0 } else { 0.05 },
            seconds_per_game: 50e-9,
            games: 10_000,
            margin: Some(0.0085),
            ..Self::default()
        })
    }

    /// Plays up to `most` games at once. The set-up began to be made at `start`, and each step gets `patience`.
    fn of(games: &impl Games, start: Instant, most: u64, patience: Duration) -> Self {
        let mut trial = Self::default();
        let deadline = Deadline::after(patience, true);
        let meter = Meter::new(&deadline, Stage::Playing, 0);
        trial.is_endless = games.failed_trial(most, &meter).is_some() && meter.check().is_ok();
        if !trial.is_endless {
            // The first game also pays for a plan or a policy, which the set-up then keeps.
            games.play(0..1, None, &meter);
        }
        trial.seconds_to_start = start.elapsed().as_secs_f64();
        if trial.is_endless {
            return trial;
        }

        let mut count = games.smallest_chunk().min(most);
        loop {
            let start = Instant::now();
            let deadline = Deadline::after(patience, true);
            let tally = games.play(0..count, None, &Meter::new(&deadline, Stage::Playing, 0));
            let took = start.elapsed();
            trial.seconds_per_game = took.as_secs_f64() / count as f64;
            trial.was_cut_short = deadline.wants_to_stop();
            if trial.was_cut_short {
                return trial;
            }
            trial.games = count;
            trial.margin = games.margin(&tally);
            if count == most || took >= LONG_ENOUGH {
                return trial;
            }
            count = most.min(4 * count);
        }
    }

    /// The games that a scenario with this goal is likely to play.
    fn games_for(&self, goal: Goal) -> u64 {
        match (goal.precision, self.margin) {
            _ if self.is_endless => 0,
            (None, _) => goal.games,
            (Some(precision), Some(margin)) => {
                games_for(precision, margin, self.games).max(FEWEST_FOR_PRECISION).min(goal.games)
            }
            (Some(_), None) => goal.games.min(Goal::DEFAULT_GAMES),
        }
    }
}

/// Has another runner play each scenario, and turns its games into progress through the whole batch.
struct Paced<'a> {
    runner: &'a dyn Runner,
    numbers: &'a [usize],
    /// There is one for each of the numbers, or none if there was no trial.
    costs: Vec<Cost>,
    /// How many scenarios have been begun.
    begun: Arc<AtomicUsize>,
    /// The weight of the work that is done, and of all of it.
    done: AtomicU64,
    total: AtomicU64,
}

impl Runner for Paced<'_> {
    fn play(&self, index: usize, plan: &RunPlan, watch: &dyn Watch) -> Run<Counts> {
        let position = self.numbers.partition_point(|&number| number <= index);
        self.begun.fetch_max(position + 1, Relaxed);
        let cost = self.costs.get(position).copied().unwrap_or_default();
        let share = Share { whole: self, watch, cost, done: 0.into(), total: cost.weight(cost.games).into() };
        let run = self.runner.play(index, plan, &share);
        // A scenario that ends early no longer holds the bar back.
        share.advance(Stage::Playing, run.games, run.games);
        run
    }
}

/// One scenario's part of the batch's progress.
struct Share<'a> {
    whole: &'a Paced<'a>,
    watch: &'a dyn Watch,
    cost: Cost,
    done: AtomicU64,
    total: AtomicU64,
}

impl Watch for Share<'_> {
    fn advance(&self, stage: Stage, done: u64, total: u64) {
        // The rounds of a solve are not games.
        if stage != Stage::Playing {
            return;
        }
        // Until its first games are in, a run to a precision knows only its ceiling.
        let total = if done == self.cost.played { total.min(self.cost.games) } else { total };
        let done = update(&self.done, &self.whole.done, self.cost.weight(done));
        let total = update(&self.total, &self.whole.total, self.cost.weight(total));
        self.watch.advance(stage, done, total);
    }

    fn wants_to_stop(&self) -> bool {
        self.watch.wants_to_stop()
    }
}

/// Gives one term of a sum a new value, and returns the new sum. The arithmetic wraps, so the term may go down too.
fn update(term: &AtomicU64, sum: &AtomicU64, value: u64) -> u64 {
    let change = value.wrapping_sub(term.swap(value, Relaxed));
    sum.fetch_add(change, Relaxed).wrapping_add(change)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::present::scenario::for_tests::hikers_setup;

    #[test]
    fn a_trial_that_was_cut_short_gives_at_least() {
        let setup = hikers_setup("hikers --side 3");
        let forecast = |patience| {
            let trial = Trial::of(&Hikers::new(&setup, 0, Kernel::Vector), Instant::now(), 1000, patience);
            let mut forecast = Forecast { scenarios: 1, threads: 1, ..Forecast::default() };
            forecast.add(Cost {
                trial,
                games: trial.games_for(Goal::new(Some(1000), None)),
                ..Cost::default()
            });
            forecast.words(Lang::En)
        };
        assert!(forecast(Duration::ZERO).starts_with("1 scenario, 1,000 games to play: at least "));
        assert!(!forecast(Duration::from_secs(86_400)).contains("at least"));
    }
}
