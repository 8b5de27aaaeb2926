//! Everything that the lesson shows, solved and played before a word is written.

use rayon::prelude::*;

use super::budget::{play_within, turns_spent};
use super::tables::{LEVELS, PLAYERS, Replay, Table};
use super::walker::Walker;
use crate::base::stream::Streams;
use crate::base::watch::{NoProgress, Watch};
use crate::games::claims;
use crate::games::claims::drawn::Drawn;
use crate::games::claims::examples::{EXAMPLES, Example};
use crate::games::engine::Goal;
use crate::games::error::RunError;
use crate::games::hikers::board::Board;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::series;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::race;
use crate::games::race::balance::Finding;
use crate::games::race::cards::Cards;
use crate::games::race::game::Race;
use crate::games::race::gate::Outcome;
use crate::games::race::setup::Strategy::{Best, Expert, Random};
use crate::games::race::tally::Outcomes;
use crate::games::simulation::Simulation;
use crate::present::claims::{Claim, worded};

/// At most this many games are replayed one by one, for the running mean and the samples.
const REPLAYED_GAMES: u64 = 10_000;
/// Those games take at most about this many turns.
const REPLAYED_TURNS: f64 = 2e6;
/// The turns that the lone hiker may take for each million games asked for.
const LONE_TURNS: u64 = 100_000_000;
/// Each of the race's hands plays one in so many of the games asked for.
const SHARE_OF_A_HAND: u64 = 10;
/// Solving `expert` for the usual race takes seconds. A lesson of fewer games is meant to be quick, and solves a shorter one.
const FEWEST_GAMES_FOR_A_LONG_SOLVE: u64 = 100_000;

pub struct Lesson {
    /// The strategies that can play on this board. The sheet's is always among them.
    pub(super) walkers: Vec<Walker>,
    /// The turns of the first games of the sheet's hiker, if they finished.
    pub(super) first_games: Vec<Option<u32>>,
    /// The same hiker on a board with nothing but a wall, then on one where that wall has a gap.
    pub(super) walls: Vec<Walker>,
    pub(super) tables: Vec<Table>,
    pub(super) replay: Option<Replay>,
    pub(super) examples: Vec<Race>,
    /// The race's hands, from the likeliest to win.
    pub(super) hands: Vec<Hand>,
    /// What makes a hand good when both seats play `expert`.
    pub(super) experts: Finding,
    pub(super) claims: Vec<Claim>,
    /// What the levels would change, unless the hiker never gets home.
    pub(super) drawn: Option<Drawn>,
}

/// What one hand does against a dealt hand that is played at random.
pub struct Hand {
    pub cards: Cards,
    /// The chance of being dealt these cards.
    pub dealt: f64,
    /// The exact chance of each [`Outcome`], when it is played at random too.
    pub exact: [f64; 4],
    /// The exact chance of winning with the best play.
    pub best: f64,
    pub simulated: Outcomes,
}

impl Hand {
    pub fn wins(&self) -> f64 {
        self.exact[Outcome::Won as usize]
    }

    pub fn simulated_wins(&self) -> f64 {
        self.simulated.won() as f64 / self.simulated.games() as f64
    }
}

impl Lesson {
    /// `board` is a `textbook` walk.
    pub fn new(board: &Setup, simulation: Simulation, watch: &dyn Watch) -> Result<Self, RunError> {
        // Only a planner can be refused, where the goal is walled off.
        let setups = Strategy::ALL.map(|strategy| board.to_builder().strategies([strategy]).build());
        let setups: Vec<Setup> = setups.into_iter().flatten().collect();
        let mut walkers =
            setups.into_par_iter().map(|setup| Walker::solve(setup, watch)).collect::<Result<Vec<_>, _>>()?;
        let textbook = &mut walkers[Strategy::Textbook as usize];
        if textbook.mean.is_some() {
            textbook.tally = play_within(&textbook.setup, simulation, LONE_TURNS, watch)?;
        }
        let first_games = first_games(textbook, simulation.seed);
        let walls = walls(&textbook.setup, watch)?;

        let mut tables = Vec::new();
        for players in PLAYERS {
            for level in LEVELS {
                tables.push(Table::play(board, players, level, simulation, watch)?);
            }
        }
        // The game that is shown has as many players as the board allows.
        let fullest =
            tables.iter().rev().filter(|table| table.level == 1).find_map(|table| table.played.as_ref().ok());
        let replay = fullest.map(|(setup, _)| Replay::new(setup, simulation.seed));

        let hands = hands(simulation, watch)?;
        let experts = experts(simulation.goal.games, watch)?;
        let examples = EXAMPLES.iter().filter_map(Example::replay).collect();
        // The claims judge the very games of part 3.
        let games = Some(textbook.tally.games()).filter(|&games| games > 0);
        let findings = claims::judge(board, simulation.seed, games, &simulation.kernel, watch)?;
        let claims = worded(board, &findings.tally);
        let drawn = findings.tally.drawn;
        if watch.wants_to_stop() {
            return Err(RunError::Stopped);
        }
        Ok(Self { walkers, first_games, walls, tables, replay, examples, hands, experts, claims, drawn })
    }

    pub(super) fn textbook(&self) -> &Walker {
        &self.walkers[Strategy::Textbook as usize]
    }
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

fn walls(setup: &Setup, watch: &dyn Watch) -> Result<Vec<Walker>, RunError> {
    let board = Board::new(setup.side, []);
    let below_goal = board.points().filter(|&point| board.is_inner(point) && point.r == board.side() - 1);
    let wall: Vec<_> = below_goal.map(|point| board.name(point)).collect();
    let mut with_gap = wall.clone();
    with_gap.remove(wall.len() / 2);
    let HouseRules { edge, blocked } = setup.board(0).rules();
    let bare = Setup::walk().side(setup.side).rose(setup.rose).edge(edge).blocked(blocked);
    let solve = |wall| {
        Walker::solve(bare.clone().obstacles(wall).build().expect("a wall stands on free points"), watch)
    };
    [wall, with_gap].into_par_iter().map(solve).collect()
}

fn hands(simulation: Simulation, watch: &dyn Watch) -> Result<Vec<Hand>, RunError> {
    let build = |first| race::setup::Setup::builder().each_hand(true).strategies([first, Random]).build();
    let [setup, best] = [Random, Best].map(|first| build(first).expect("the usual race can be played"));
    let solve = |setup| race::exact::solve(setup, false, &NoProgress(watch)).map(|solution| solution.hands);
    let goal = Goal::new(Some(simulation.goal.games.div_ceil(SHARE_OF_A_HAND)), None);
    let tally = Simulation { goal, ..simulation }.races(&setup, watch).tally;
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

fn experts(games: u64, watch: &dyn Watch) -> Result<Finding, RunError> {
    let mut builder = race::setup::Setup::builder().strategies([Expert]);
    if games < FEWEST_GAMES_FOR_A_LONG_SOLVE {
        builder = builder.length(4);
    }
    let setup = builder.build().expect("experts can play this race");
    let solution = race::exact::solve(&setup, false, watch)?;
    Ok(Finding::new(&setup, &solution))
}
