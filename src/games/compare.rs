//! What a strategy, a seat and the first move are each worth, once the other two are evened out.
//!
//! [`arrangements`] lists the runs to play. A [`Comparison`] follows from their tallies alone.

use rand::Rng;

use super::engine::{Ending, Run};
use super::hikers::error::SetupError;
use super::hikers::setup::Setup;
use super::hikers::strategy::Strategy;
use super::hikers::tally::Tally;
use crate::base::stats::interval::{Interval, Z, share};
use crate::base::stream::{Purpose, Streams};
use crate::base::table::{Table, row};

/// For each arrangement.
pub const DEFAULT_GAMES: u64 = 200_000;
/// A spreadsheet shows a number below this with all its digits.
const SEEDS: u64 = 100_000_000_000;

/// One order of the strategies among the seats, with one seat moving first.
#[derive(Clone, Debug)]
pub struct Arrangement {
    pub setup: Setup,
    pub seed: u64,
}

/// Each distinct order of the set-up's strategies, its own first, with each seat moving first in turn.
pub fn arrangements(setup: &Setup, seed: u64) -> Result<Vec<Arrangement>, SetupError> {
    if setup.players() == 1 {
        return Err(SetupError::NoOpponent);
    }
    let mut all = Vec::new();
    for order in orders(&setup.strategies) {
        for first in 0..order.len() {
            let setup = setup.to_builder().strategies(order.clone()).first(first).build()?;
            all.push(Arrangement { setup, seed: own_seed(seed, &order, first) });
        }
    }
    Ok(all)
}

fn orders(strategies: &[Strategy]) -> Vec<Vec<Strategy>> {
    if strategies.len() == 1 {
        return vec![strategies.to_vec()];
    }
    let starting_with = |(at, strategy): (usize, Strategy)| {
        let rest = orders(&[&strategies[..at], &strategies[at + 1..]].concat());
        rest.into_iter().map(move |rest| [vec![strategy], rest].concat())
    };
    distinct(strategies).flat_map(starting_with).collect()
}

/// Each strategy once, with its first seat.
fn distinct(strategies: &[Strategy]) -> impl Iterator<Item = (usize, Strategy)> {
    strategies.iter().copied().enumerate().filter(|(at, strategy)| !strategies[..*at].contains(strategy))
}

/// It follows from the arrangement and not from its place in the list, so the order in which the strategies
/// were named changes no game.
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
pub struct Comparison<'a> {
    pub arrangements: &'a [Arrangement],
    /// One for each arrangement. Those that an interrupted run did not reach are empty.
    pub tallies: Vec<Tally>,
    /// `Interrupted` if any run was, and `Endless` only if all were.
    pub ending: Ending,
}

impl<'a> Comparison<'a> {
    /// `runs` are those of the first arrangements, or of all. One that was given up counts the games that
    /// it tried, which nobody won.
    pub fn new(arrangements: &'a [Arrangement], runs: Vec<Run<Tally>>) -> Self {
        let is_cut_short =
            runs.len() < arrangements.len() || runs.iter().any(|run| run.ending == Ending::Interrupted);
        let is_endless = runs.iter().all(|run| matches!(run.ending, Ending::Endless { .. }));
        let ending = match (is_cut_short, is_endless) {
            (true, _) => Ending::Interrupted,
            (_, true) => runs[0].ending,
            _ => Ending::Reached,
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
    pub fn setup(&self) -> &'a Setup {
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

    /// Of each strategy, each seat and each place in the round. There are none until every arrangement has
    /// played.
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
            Table::new("effects", "effect,of,win_rate,ci_low,ci_high", effects.collect()),
            Table::new("arrangements", columns, arrangements.collect()),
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
