//! Everything that the lesson shows, solved and played before a word is written.
//!
//! Work is bounded by counted turns and never by the clock, so that a seed always gives the same page.

use std::fmt::Display;

use rayon::prelude::*;

use super::hands::Hand;
use super::tables::{LEVELS, PLAYERS, Replay, Table};
use super::walker::Walker;
use crate::base::stream::Streams;
use crate::cli::progress::Progress;
use crate::cli::signals;
use crate::games::claims::examples::{EXAMPLES, Example};
use crate::games::claims::{self, Claim};
use crate::games::engine::{Audience, Ending, Goal};
use crate::games::hikers::board::Board;
use crate::games::hikers::series;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::tally::Tally;
use crate::games::race::game::Race;
use crate::games::race::gate::Outcome;
use crate::games::simulation::Simulation;
use crate::present::fault::Error;
use crate::present::scenario::{Flag, Game, Request};

/// The most games that are drawn one by one, and the turns that they may take.
const REPLAYED_GAMES: u64 = 10_000;
const REPLAYED_TURNS: f64 = 2e6;
/// The turns that the lone hiker may take for each million games asked for.
const LONE_TURNS: u64 = 100_000_000;
/// A turn of a game that never ends costs about this many, since the kernel's other lanes wait for it.
const STUCK_WEIGHT: f64 = 4.0;
/// Each of the race's hands plays one in so many of the games asked for.
const SHARE_OF_A_HAND: u64 = 10;

pub struct Lesson {
    /// The strategies that can play on this board. The sheet's is always among them.
    pub(super) walkers: Vec<Walker>,
    /// The turns of the first games of the sheet's hiker, if they finished.
    pub(super) first_games: Vec<Option<u32>>,
    /// The same hiker on a bare board, behind the wall, then behind that wall with a gap.
    pub(super) walls: Vec<Walker>,
    pub(super) tables: Vec<Table>,
    pub(super) replay: Option<Replay>,
    pub(super) examples: Vec<Race>,
    /// The likeliest to win first.
    pub(super) hands: Vec<Hand>,
    pub(super) claims: Vec<Claim>,
    pub(super) simulation: Simulation,
}

impl Lesson {
    /// `board` is a `walk` with the board flags, already checked.
    pub fn new(board: &Request, simulation: Simulation, audience: &mut dyn Audience) -> Result<Self, Error> {
        // Only a planner can be refused, where the goal is walled off.
        let setups =
            Strategy::ALL.map(|strategy| with(board, Flag::Strategy, strategy.name()).check_hikers());
        let setups: Vec<Setup> = setups.into_iter().flatten().collect();
        let mut walkers = setups.into_par_iter().map(Walker::solve).collect::<Result<Vec<_>, _>>()?;
        let textbook = &mut walkers[Strategy::Textbook as usize];
        if textbook.mean.is_some() {
            textbook.tally = play_within(&textbook.setup, simulation, LONE_TURNS, audience)?;
        }
        let first_games = first_games(textbook, simulation.seed);
        let walls = walls(&textbook.setup)?;

        let pairs: Vec<_> =
            PLAYERS.into_iter().flat_map(|players| LEVELS.map(|level| (players, level))).collect();
        let tables = pairs
            .into_iter()
            .map(|(players, level)| Table::play(board, players, level, simulation, audience));
        let tables = tables.collect::<Result<Vec<_>, _>>()?;
        let fullest =
            tables.iter().rev().filter(|table| table.level == 1).find_map(|table| table.played.as_ref().ok());
        let replay = fullest.map(|(setup, _)| Replay::new(setup, simulation.seed));

        let hands = hands(simulation, audience)?;
        let examples = EXAMPLES.iter().filter_map(Example::replay).collect();
        // The claims judge the very games of part 3.
        let games = Some(textbook.tally.games()).filter(|&games| games > 0);
        let claims = claims::judge(&textbook.setup, simulation.seed, games, audience)?.tally;
        signals::check()?;
        Ok(Self { walkers, first_games, walls, tables, replay, examples, hands, claims, simulation })
    }

    pub(super) fn textbook(&self) -> &Walker {
        &self.walkers[Strategy::Textbook as usize]
    }
}

/// The request with one flag changed, to a value that the program itself has spelled.
pub fn with(request: &Request, flag: Flag, value: impl Display) -> Request {
    let mut request = request.clone();
    request.set(flag, &value.to_string()).expect("the program reads its own spelling");
    request
}

/// Plays the games asked for, or as many as fit in about `turns` turns for each million of those.
///
/// It starts from one game, since one that never ends costs the whole cap.
pub fn play_within(
    setup: &Setup,
    simulation: Simulation,
    turns: u64,
    audience: &mut dyn Audience,
) -> Result<Tally, Error> {
    let asked = simulation.goal.games;
    let budget = turns as f64 * asked.div_ceil(Goal::DEFAULT_GAMES) as f64;
    let (mut games, mut tally) = (1, Tally::default());
    loop {
        let run = Simulation { goal: Goal::new(Some(games), None), ..simulation }.hikers(setup, audience)?;
        signals::check()?;
        // A run that is given up counts no game, so the shorter one stands.
        if run.ending != Ending::Reached {
            return Ok(tally);
        }
        tally = run.tally;
        let affordable = round_down((budget / turns_spent(setup, &tally) * games as f64) as u64);
        let next = asked.min(if games < 10_000 { 10 * games } else { asked }).min(affordable);
        if next <= games || (next < asked && next < 2 * games) {
            return Ok(tally);
        }
        games = next;
    }
}

/// To one significant digit.
fn round_down(games: u64) -> u64 {
    let power = 10u64.pow(games.max(1).ilog10());
    games / power * power
}

/// What these games cost, in turns.
fn turns_spent(setup: &Setup, tally: &Tally) -> f64 {
    let in_finished: f64 = tally.turns.seen().map(|(turns, count)| f64::from(turns) * count as f64).sum();
    in_finished + tally.unfinished as f64 * STUCK_WEIGHT * f64::from(setup.max_turns)
}

/// The turns of each of the first games of the walker's run, replayed by the readable rules.
fn first_games(Walker { setup, tally, .. }: &Walker, seed: u64) -> Vec<Option<u32>> {
    let affordable = REPLAYED_TURNS / turns_spent(setup, tally).max(1.0) * tally.games() as f64;
    let games = 0..REPLAYED_GAMES.min(tally.games()).min(affordable as u64);
    let mut turns = Vec::new();
    series::play(
        setup,
        Streams::new(seed),
        games,
        |_, _| (),
        |_, game| turns.push(game.finish().map(|it| it.turns)),
    );
    turns
}

fn walls(setup: &Setup) -> Result<Vec<Walker>, Error> {
    let bare = with(&with(&Request::new(Game::Walk), Flag::Side, setup.side), Flag::Rose, setup.rose);
    let board = Board::new(setup.side, []);
    let below_goal = board.points().filter(|&point| board.is_inner(point) && point.r == board.side() - 1);
    let wall: Vec<String> = below_goal.map(|point| board.name(point).to_string()).collect();
    let mut with_gap = wall.clone();
    with_gap.remove(wall.len() / 2);
    let solve =
        |names: Vec<String>| Walker::solve(with(&bare, Flag::Obstacles, names.join(",")).check_hikers()?);
    [wall, with_gap].into_par_iter().map(solve).collect()
}

fn hands(simulation: Simulation, audience: &mut dyn Audience) -> Result<Vec<Hand>, Error> {
    let random = with(&Request::new(Game::Race), Flag::EachHand, "");
    let (setup, best) = (random.check_race()?, with(&random, Flag::Strategy, "best,random").check_race()?);
    let solve = |setup| {
        crate::games::race::exact::solve(setup, false, &Progress::unseen()).map(|solution| solution.hands)
    };
    let goal = Goal::new(Some(simulation.goal.games.div_ceil(SHARE_OF_A_HAND)), None);
    let tally = Simulation { goal, ..simulation }.races(&setup, audience)?.tally;
    let mut hands: Vec<Hand> = std::iter::zip(solve(&setup)?, solve(&best)?)
        .map(|((cards, exact), (_, best))| Hand {
            cards,
            dealt: setup.deck.chance_of_hand(cards),
            exact,
            best: best[Outcome::Won as usize],
            simulated: tally.hands[cards.rank()],
        })
        .collect();
    hands.sort_by(|a, b| b.wins().total_cmp(&a.wins()));
    Ok(hands)
}
