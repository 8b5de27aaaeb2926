//! What a strategy, a seat and the first move are each worth, once the other two are evened out.
//!
//! A [`CompareStudy`] lists the runs to play. A [`Comparison`] follows from their tallies alone.

use std::sync::Arc;

use rand::Rng;

use super::{Series, Study, StudyError, check_goal, play_in_turn};
use crate::base::cell::row;
use crate::base::stats::interval::{Interval, Z, share};
use crate::base::stream::{Purpose, Streams};
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Goal, Run};
use crate::games::error::RunError;
use crate::games::hikers::error::SetupError;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::tally::Tally;
use crate::games::simulation::{Counts, RunPlan, Runner};
use crate::games::table::{Table, TableName};

/// The games of each arrangement, unless the user names a number.
pub const DEFAULT_GAMES: u64 = 200_000;
/// A spreadsheet shows a number below this with all its digits.
const SEEDS: u64 = 100_000_000_000;

/// One order of the strategies among the seats, with one seat moving first.
#[derive(Clone, Debug)]
pub struct Arrangement {
    pub setup: Arc<Setup>,
    pub seed: u64,
}

/// Plays each distinct order of a set-up's strategies, its own first, with each seat moving first in turn.
#[derive(Clone, Debug)]
pub struct CompareStudy {
    arrangements: Vec<Arrangement>,
    /// Each arrangement's own seed follows from this one.
    pub seed: u64,
    /// How long each arrangement plays.
    pub goal: Goal,
}

impl CompareStudy {
    pub fn new(setup: &Setup, seed: u64, games: Option<u64>) -> Result<Self, SetupError> {
        if setup.players() == 1 {
            return Err(SetupError::NoOpponent);
        }
        let mut arrangements = Vec::new();
        for order in orders(&setup.strategies) {
            for first in 0..order.len() {
                let setup = setup.to_builder().strategies(order.clone()).first(first).build()?;
                arrangements
                    .push(Arrangement { setup: Arc::new(setup), seed: own_seed(seed, &order, first) });
            }
        }
        let goal = Goal::new(games.or(Some(DEFAULT_GAMES)), None);
        Ok(Self { arrangements, seed, goal })
    }
}

impl Series for CompareStudy {
    fn run_count(&self) -> usize {
        self.arrangements.len()
    }

    fn plan(&self, index: usize) -> Option<RunPlan> {
        let Arrangement { setup, seed } = self.arrangements.get(index)?;
        Some(RunPlan::new(Arc::clone(setup), *seed, self.goal))
    }
}

impl Study for CompareStudy {
    type Results = Comparison;

    fn conduct(&self, runner: &dyn Runner, watch: &dyn Watch) -> Result<Comparison, StudyError> {
        check_goal(self.goal)?;
        let runs = play_in_turn(self, runner, watch, |run| run.map(Counts::into_hikers));
        let comparison = Comparison::new(self.arrangements.clone(), runs.into_iter().flatten().collect());
        match comparison.ending {
            Ending::Endless { games } => Err(StudyError::given_up(&self.arrangements[0].setup, games)),
            _ if comparison.games() == 0 => Err(RunError::Stopped.into()),
            _ => Ok(comparison),
        }
    }
}

/// Lists each distinct order of these strategies, their own order first.
fn orders(strategies: &[Strategy]) -> Vec<Vec<Strategy>> {
    if strategies.len() == 1 {
        return vec![strategies.to_vec()];
    }
    let mut all = Vec::new();
    for (seat, strategy) in distinct(strategies) {
        let mut others = strategies.to_vec();
        others.remove(seat);
        for mut order in orders(&others) {
            order.insert(0, strategy);
            all.push(order);
        }
    }
    all
}

/// Gives each strategy once, with its first seat.
fn distinct(strategies: &[Strategy]) -> impl Iterator<Item = (usize, Strategy)> {
    strategies.iter().copied().enumerate().filter(|(seat, strategy)| !strategies[..*seat].contains(strategy))
}

/// An arrangement's seed follows from the arrangement itself and not from its place in the list, so the order
/// in which the strategies were named changes no game.
fn own_seed(seed: u64, order: &[Strategy], first: usize) -> u64 {
    let digits = order.iter().map(|&strategy| strategy as u64).chain([first as u64]);
    let number = digits.fold(0, |number, digit| 10 * number + digit + 1);
    Streams::new(seed).open(Purpose::Arrangement, number).next_u64() % SEEDS
}

/// What may set a player apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// It plays this strategy.
    Strategy(Strategy),
    /// It has this seat, from 0.
    Seat(usize),
    /// It has this place in the round: 0 moves first.
    Order(usize),
}

impl Factor {
    fn is_true_of(self, setup: &Setup, seat: usize) -> bool {
        match self {
            Self::Strategy(strategy) => setup.strategies[seat] == strategy,
            Self::Seat(own) => own == seat,
            Self::Order(place) => (setup.first + place) % setup.players() == seat,
        }
    }
}

/// How one such player fares, all arrangements weighing the same.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Effect {
    /// Which player.
    pub of: Factor,
    /// Its chance of winning.
    pub win_rate: f64,
    /// The 95% interval of that chance.
    pub interval: Interval,
    /// The win rate less an equal share.
    pub worth: f64,
}

/// Arrangements, with the games that each played.
pub struct Comparison {
    pub arrangements: Vec<Arrangement>,
    /// There is one for each arrangement. Those that an interrupted run did not reach are empty.
    pub tallies: Vec<Tally>,
    /// This is `Interrupted` if any run was, and `Endless` only if all were.
    pub ending: Ending,
}

impl Comparison {
    /// `runs` are those of the first arrangements, or of all. One that was given up counts the games that
    /// it tried, which nobody won.
    fn new(arrangements: Vec<Arrangement>, runs: Vec<Run<Tally>>) -> Self {
        let is_cut_short =
            runs.len() < arrangements.len() || runs.iter().any(|run| run.ending == Ending::Interrupted);
        let is_endless = runs.iter().all(|run| matches!(run.ending, Ending::Endless { .. }));
        let ending = if is_cut_short {
            Ending::Interrupted
        } else if is_endless {
            runs[0].ending
        } else {
            Ending::Reached
        };
        let tally = |run: Run<Tally>| match run.ending {
            Ending::Endless { games } => Tally { unfinished: games, ..Tally::default() },
            _ => run.tally,
        };
        let mut tallies: Vec<Tally> = runs.into_iter().map(tally).collect();
        tallies.resize_with(arrangements.len(), Tally::default);
        Self { arrangements, tallies, ending }
    }

    /// The set-up as it was given, with the first seat moving first.
    pub fn setup(&self) -> &Setup {
        &self.arrangements[0].setup
    }

    /// The games of each arrangement, but for those given up or interrupted.
    pub fn games(&self) -> u64 {
        self.tallies.iter().map(Tally::games).max().unwrap_or(0)
    }

    /// The share of games with no winner, all arrangements weighing the same.
    pub fn unfinished_share(&self) -> f64 {
        let shares = self.tallies.iter().filter_map(|tally| share(tally.unfinished, tally.games()));
        shares.sum::<f64>() / self.tallies.len() as f64
    }

    /// Gives the effect of each strategy, seat and place in the round. There are none until every arrangement
    /// has played.
    pub fn effects(&self) -> Vec<Effect> {
        self.factors().filter_map(|factor| self.effect(factor)).collect()
    }

    /// `effects` and `arrangements`.
    pub fn tables(&self) -> Vec<Table> {
        let effects = self.factors().map(|factor| {
            let name = match factor {
                Factor::Strategy(strategy) => row!["strategy", strategy.name()],
                Factor::Seat(seat) => row!["seat", seat + 1],
                Factor::Order(place) => row!["order", place + 1],
            };
            let effect = self.effect(factor);
            let interval = effect.map(|it| it.interval);
            let rate =
                row![effect.map(|it| it.win_rate), interval.map(|it| it.low), interval.map(|it| it.high)];
            [name, rate].concat()
        });
        let arrangements = self.played().map(|(Arrangement { setup, seed }, tally)| {
            let names: Vec<&str> = setup.strategies.iter().map(|strategy| strategy.name()).collect();
            let [one, two, three] = [0, 1, 2]
                .map(|seat| share(tally.wins[seat], tally.games()).filter(|_| seat < setup.players()));
            row![
                names.join(","),
                setup.first + 1,
                seed.to_string(),
                tally.games(),
                tally.unfinished,
                one,
                two,
                three
            ]
        });
        let columns = "strategy,first,seed,games,unfinished,win_rate_1,win_rate_2,win_rate_3";
        vec![
            Table::new(TableName::Effects, "effect,of,win_rate,ci_low,ci_high", effects.collect()),
            Table::new(TableName::Arrangements, columns, arrangements.collect()),
        ]
    }

    fn played(&self) -> impl Iterator<Item = (&Arrangement, &Tally)> {
        self.arrangements.iter().zip(&self.tallies)
    }

    fn factors(&self) -> impl Iterator<Item = Factor> {
        let strategies = &self.setup().strategies;
        let seats = 0..self.setup().players();
        let strategies = distinct(strategies).map(|(_, strategy)| Factor::Strategy(strategy));
        strategies.chain(seats.clone().map(Factor::Seat)).chain(seats.map(Factor::Order))
    }

    fn effect(&self, of: Factor) -> Option<Effect> {
        let mut rates = 0.0;
        let mut variances = 0.0;
        for (Arrangement { setup, .. }, tally) in self.played() {
            // Two players of one strategy never both win, so their wins together are one binomial count.
            let seats = (0..setup.players()).filter(|&seat| of.is_true_of(setup, seat));
            let such = seats.clone().count() as f64;
            let won = share(seats.map(|seat| tally.wins[seat]).sum(), tally.games())?;
            rates += won / such;
            variances += won * (1.0 - won) / (tally.games() as f64 * such * such);
        }
        let count = self.arrangements.len() as f64;
        let win_rate = rates / count;
        let margin = Z * variances.sqrt() / count;
        let interval = Interval { low: (win_rate - margin).max(0.0), high: (win_rate + margin).min(1.0) };
        Some(Effect { of, win_rate, interval, worth: win_rate - 1.0 / self.setup().players() as f64 })
    }
}
