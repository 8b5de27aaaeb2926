//! The whole game, played by two and three players at each level, within a budget of turns.

use super::facts::{play_within, with};
use crate::base::stream::Streams;
use crate::games::engine::Audience;
use crate::games::hikers::game::Turn;
use crate::games::hikers::series;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::simulation::Simulation;
use crate::present::fault::{Error, Fault};
use crate::present::scenario::{Flag, Game, Request};

pub const PLAYERS: [usize; 2] = [2, 3];
pub const LEVELS: [usize; 3] = [1, 2, 3];
/// The turns that each set-up may take for each million games asked for. Larger boards are slower to play.
const TURNS_ON_SMALL_BOARDS: u64 = 8_000_000;
const TURNS_ON_LARGE_BOARDS: u64 = 1_000_000;
const LARGEST_SMALL_SIDE: u8 = 5;
/// A game is given up here at the latest, so that one that is stuck leaves turns for the others.
const MOST_TURNS: u32 = 10_000;
/// A replay stops here, so that a game that is stuck stays small.
const LONGEST_REPLAY: usize = 600;

pub fn cap(side: u8) -> u32 {
    Setup::default_max_turns(side).min(MOST_TURNS)
}

/// One number of players at one level.
pub struct Table {
    pub players: usize,
    pub level: usize,
    /// What was played, or why nothing could be.
    pub played: Result<(Setup, Tally), Fault>,
}

impl Table {
    pub fn play(
        board: &Request,
        players: usize,
        level: usize,
        simulation: Simulation,
        audience: &mut dyn Audience,
    ) -> Result<Self, Error> {
        let mut request = Request::new(Game::Hikers);
        for flag in [Flag::Side, Flag::Rose, Flag::Obstacles] {
            request = with(&request, flag, board.setting(flag));
        }
        let played = match with(&with(&request, Flag::Players, players), Flag::Level, level).check_hikers() {
            Ok(mut setup) => {
                setup.max_turns = cap(setup.side);
                let turns = if setup.side <= LARGEST_SMALL_SIDE {
                    TURNS_ON_SMALL_BOARDS
                } else {
                    TURNS_ON_LARGE_BOARDS
                };
                let tally = play_within(&setup, simulation, turns, audience)?;
                Ok((setup, tally))
            }
            Err(fault) => Err(fault),
        };
        Ok(Self { players, level, played })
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
        let (mut turns, mut winner, mut setup) = (Vec::new(), None, setup.clone());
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
