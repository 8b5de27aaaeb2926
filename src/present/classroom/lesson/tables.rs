//! The whole game, played by two and three players at each level, within a budget of turns.

use super::budget::play_within;
use crate::base::stream::Streams;
use crate::base::watch::Watch;
use crate::games::engine::Ending;
use crate::games::error::RunError;
use crate::games::hikers::builder::default_max_turns;
use crate::games::hikers::error::SetupError;
use crate::games::hikers::game::Turn;
use crate::games::hikers::series;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::simulation::Simulation;
use crate::games::study::compare::{CompareStudy, Effect, Factor};
use crate::games::study::{Study, StudyError};
use crate::present::classroom::seats::Handicap;

pub const PLAYERS: [usize; 2] = [2, 3];
pub const LEVELS: [usize; 3] = [1, 2, 3];
/// The turns that each set-up may take for each million games asked for. Larger boards are slower to play.
const TURNS_ON_SMALL_BOARDS: u64 = 8_000_000;
const TURNS_ON_LARGE_BOARDS: u64 = 1_000_000;
const LARGEST_SMALL_SIDE: u8 = 5;
/// A game is given up here at the latest, so that one that is stuck leaves turns for the others.
const MOST_TURNS: u32 = 10_000;
/// With fewer games finished, the normal intervals of a comparison are not to be trusted.
const FEWEST_COMPARED: u64 = 50;
/// A replay stops here, so that a game that is stuck stays small.
const LONGEST_REPLAY: usize = 600;

pub fn cap(side: u8) -> u32 {
    default_max_turns(side).min(MOST_TURNS)
}

/// One number of players at one level.
pub struct Table {
    pub players: usize,
    pub level: usize,
    /// What was played, or why nothing could be.
    pub played: Result<(Setup, Tally), SetupError>,
    /// At level 1, if every seat can win and enough games finish.
    pub fairness: Option<Fairness>,
}

/// The findings of `hasard compare`.
pub struct Fairness {
    /// Those that each seat started.
    pub games: u64,
    /// Of each place in the round, and of each seat.
    pub order: Vec<Effect>,
    pub seats: Vec<Effect>,
}

impl Fairness {
    /// Each arrangement plays as many games as `tally`, which are known to fit the budget.
    fn of(
        setup: &Setup,
        tally: &Tally,
        simulation: Simulation,
        watch: &dyn Watch,
    ) -> Result<Option<Self>, RunError> {
        let all_can_win = (0..setup.players()).all(|seat| Handicap::of(setup, seat).is_none());
        if !all_can_win || tally.turns.total() < FEWEST_COMPARED {
            return Ok(None);
        }
        let games = tally.games();
        let study = CompareStudy::new(setup, simulation.seed, Some(games)).expect("any seat can move first");
        let effects = match study.conduct(&simulation.kernel, watch) {
            Ok(comparison) if comparison.ending == Ending::Interrupted => return Err(RunError::Stopped),
            Ok(comparison) => comparison.effects(),
            Err(StudyError::GivenUp { .. }) => return Ok(None),
            Err(StudyError::Failed(error)) => return Err(error),
        };
        let those = |wanted: fn(&Effect) -> bool| effects.iter().copied().filter(wanted).collect();
        let order = those(|it| matches!(it.of, Factor::Order(_)));
        let seats = those(|it| matches!(it.of, Factor::Seat(_)));
        Ok(Some(Self { games, order, seats }))
    }

    /// Of the games that someone wins, so that those left unfinished count against nobody.
    pub fn equal_share(&self) -> f64 {
        self.order.iter().map(|it| it.win_rate).sum::<f64>() / self.order.len() as f64
    }
}

impl Table {
    pub fn play(
        board: &Setup,
        players: usize,
        level: usize,
        simulation: Simulation,
        watch: &dyn Watch,
    ) -> Result<Self, RunError> {
        let builder = board.to_builder().whole_game().players(players).level(level);
        let played = match builder.max_turns(cap(board.side)).build() {
            Ok(setup) => {
                let turns = if setup.side <= LARGEST_SMALL_SIDE {
                    TURNS_ON_SMALL_BOARDS
                } else {
                    TURNS_ON_LARGE_BOARDS
                };
                let tally = play_within(&setup, simulation, turns, watch)?;
                Ok((setup, tally))
            }
            Err(error) => Err(error),
        };
        let fairness = match &played {
            Ok((setup, tally)) if level == 1 => Fairness::of(setup, tally, simulation, watch)?,
            _ => None,
        };
        Ok(Self { players, level, played, fairness })
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.played.as_ref().ok().map(|(_, tally)| tally)
    }
}

/// The first game of a run, turn by turn.
pub struct Replay {
    pub setup: Setup,
    pub turns: Vec<Turn>,
    pub winner: Option<usize>,
}

impl Replay {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut turns = Vec::new();
        let mut winner = None;
        let mut setup = setup.clone();
        setup.max_turns = LONGEST_REPLAY as u32;
        series::play(
            &setup,
            Streams::new(seed),
            0..1,
            |_, turn| turns.push(turn),
            |_, game| winner = game.winner(),
        );
        Self { setup, turns, winner }
    }
}
