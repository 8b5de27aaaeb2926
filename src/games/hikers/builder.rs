//! The choices that make a set-up of the hikers, and their defaults.

use std::collections::BTreeSet;

use super::error::SetupError;
use super::house_rules::{BlockedRule, EdgeRule, HouseRules};
use super::point::{PointName, Rose};
use super::strategy::Strategy;
use crate::games::limits::Limit;

/// The choices for a set-up, which `build` checks together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Builder {
    pub(crate) side: u8,
    pub(crate) rose: Rose,
    pub(crate) obstacles: Vec<PointName>,
    pub(crate) players: usize,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) rules: HouseRules,
    pub(crate) first: usize,
    // These are `None` where the default follows the others.
    pub(crate) pawns: Option<usize>,
    pub(crate) start: Option<PointName>,
    pub(crate) level: Option<usize>,
    pub(crate) drawn: Option<usize>,
    pub(crate) max_turns: Option<u32>,
}

impl Builder {
    pub(super) fn new() -> Self {
        Self {
            side: 5,
            rose: Rose::DEFAULT,
            obstacles: Vec::new(),
            players: 2,
            strategies: vec![Strategy::Greedy],
            rules: HouseRules::default(),
            first: 0,
            pawns: None,
            start: None,
            level: None,
            drawn: None,
            max_turns: None,
        }
    }

    /// The steps along an edge of the board.
    pub fn side(self, side: u8) -> Self {
        Self { side, ..self }
    }

    /// How the directions are numbered: one of [`Rose::all`].
    pub fn rose(self, rose: Rose) -> Self {
        Self { rose, ..self }
    }

    /// The obstacles that stand in every game, as the first seat sees them.
    pub fn obstacles(self, points: impl IntoIterator<Item = PointName>) -> Self {
        let distinct: BTreeSet<PointName> = points.into_iter().collect();
        Self { obstacles: distinct.into_iter().collect(), ..self }
    }

    /// How many seats play.
    pub fn players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// Takes one strategy for all seats, or one for each.
    pub fn strategies(self, strategies: impl IntoIterator<Item = Strategy>) -> Self {
        Self { strategies: strategies.into_iter().collect(), ..self }
    }

    /// How many pawns each seat has. The default is four, or as many as fit.
    pub fn pawns(self, pawns: usize) -> Self {
        Self { pawns: Some(pawns), ..self }
    }

    /// Where a lone hiker starts, if not in the middle of row 0.
    pub fn start(self, start: PointName) -> Self {
        Self { start: Some(start), ..self }
    }

    /// At levels 2 and 3, each game draws one or two obstacles for each player.
    pub fn level(self, level: usize) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The obstacles that each game draws, in place of a level.
    pub fn drawn(self, drawn: usize) -> Self {
        Self { drawn: Some(drawn), ..self }
    }

    /// A game is unfinished after this many turns. The default is 400 × side².
    pub fn max_turns(self, max_turns: u32) -> Self {
        Self { max_turns: Some(max_turns), ..self }
    }

    /// What a pawn does where the next point is off the board.
    pub fn edge(self, edge: EdgeRule) -> Self {
        Self { rules: HouseRules { edge, ..self.rules }, ..self }
    }

    /// What a pawn does where the next point holds a corner, an obstacle or a pawn.
    pub fn blocked(self, blocked: BlockedRule) -> Self {
        Self { rules: HouseRules { blocked, ..self.rules }, ..self }
    }

    /// The seat that moves first, from 0. Play goes round from there.
    pub fn first(self, first: usize) -> Self {
        Self { first, ..self }
    }

    /// The whole game on the same board, with its pawns on the start line.
    pub(crate) fn whole_game(self) -> Self {
        Self { players: 2, strategies: vec![Strategy::Greedy], pawns: None, start: None, ..self }
    }

    pub(crate) fn pawn_count(&self) -> usize {
        self.pawns.unwrap_or(default_pawns(self.side))
    }

    pub(crate) fn drawn_count(&self) -> usize {
        self.drawn.unwrap_or((self.level.unwrap_or(1) - 1) * self.players)
    }

    pub(crate) fn cap(&self) -> u32 {
        self.max_turns.unwrap_or(default_max_turns(self.side))
    }

    /// Checks what can be checked with no board.
    pub(super) fn check(&self) -> Result<(), SetupError> {
        let out_of_range = SetupError::OutOfRange;
        Limit::Side.check(self.side, out_of_range)?;
        Limit::Hikers.check(self.players, out_of_range)?;
        Limit::Level.check(self.level.unwrap_or(1), out_of_range)?;
        Limit::Drawn.check(self.drawn_count(), out_of_range)?;
        Limit::Pawns.check(self.pawn_count(), out_of_range)?;
        Limit::MaxTurns.check(self.cap(), out_of_range)?;
        let named = self.strategies.len();
        let players = self.players;
        match (self.level, self.drawn) {
            (Some(level), Some(drawn)) => Err(SetupError::LevelAndDrawn { level, drawn }),
            _ if named != 1 && named != players => Err(SetupError::Strategies { named, players }),
            _ if self.start.is_some() && players * self.pawn_count() > 1 => Err(SetupError::StartOfSeveral),
            _ if self.first >= players => Err(SetupError::NoSuchFirst { first: self.first, players }),
            _ => Ok(()),
        }
    }
}

/// The usual four pawns, or as many as the start line holds.
pub fn default_pawns(side: u8) -> usize {
    usize::from(side - 1).min(4)
}

pub fn default_max_turns(side: u8) -> u32 {
    400 * u32::from(side).pow(2)
}
