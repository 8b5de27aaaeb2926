//! The three seats at a board: what they are called, and which of them its obstacles shut out.

use crate::games::hikers::board::Board;
use crate::games::hikers::builder::default_pawns;
use crate::games::hikers::point::{Point, PointName};
use crate::games::hikers::setup::Setup;
use crate::present::lang::{Lang, Text, say};
use crate::present::screen::ending::what_walls_do;

pub const SEATS: usize = 3;

/// Names a seat, as in "player 1 (blue star)", after the emblem and the colour that the drawings give it.
pub fn player(lang: Lang, seat: usize) -> String {
    let emblem = lang.pick(
        ["blue star", "orange triangle", "green diamond"],
        ["étoile bleue", "triangle orange", "losange vert"],
    )[seat];
    say!(lang, "player {} ({emblem})", "joueur {} ({emblem})", seat + 1)
}

/// Why a seat can never win the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    StartTaken(PointName),
    GoalWalled,
    StartWalled,
    /// This pawn is walled in, although the seat's others can get home.
    PawnWalled(PointName),
}

impl Handicap {
    /// Looks at a seat of the usual whole game on the board of `setup`, whatever its own players and pawns.
    pub fn of(setup: &Setup, seat: usize) -> Option<Self> {
        let board = Board::new(setup.side, setup.obstacles.iter().map(|point| point.seen_by(0, seat)));
        let starts = board.start_line(default_pawns(setup.side));
        let name = |start: &Point| board.name(start.seen_by(seat, 0));
        if let Some(start) = starts.iter().find(|&&start| board.is_blocked(start)) {
            return Some(Self::StartTaken(name(start)));
        }
        let cut_off = board.walled_off(&starts);
        let first = cut_off.first()?;
        if cut_off.len() < starts.len() {
            return Some(Self::PawnWalled(name(first)));
        }
        Some(if board.boxes_in(*first) { Self::StartWalled } else { Self::GoalWalled })
    }

    pub fn in_words(self, lang: Lang, seat: usize) -> String {
        let player = player(lang, seat);
        match self {
            Self::StartTaken(point) => say!(
                lang,
                "An obstacle stands on {point}, where a pawn of {player} starts: that seat cannot be used.",
                "Un obstacle occupe {point}, d'où part un pion du {player} : cette place est inutilisable."
            ),
            Self::GoalWalled => say!(
                lang,
                "Obstacles wall off the goal of {player}, who can never win.",
                "Des obstacles barrent l'arrivée du {player}, qui ne peut jamais gagner."
            ),
            Self::StartWalled => say!(
                lang,
                "Obstacles box in the start of {player}, who can never win.",
                "Des obstacles enferment le départ du {player}, qui ne peut jamais gagner."
            ),
            Self::PawnWalled(point) => say!(
                lang,
                "Obstacles wall in the pawn on {point} of {player}, who can never win.",
                "Des obstacles enferment le pion en {point} du {player}, qui ne peut jamais gagner."
            ),
        }
    }
}

/// A sentence for each seat that can never win.
pub fn handicaps(walk: &Setup) -> Vec<Text> {
    let told = |seat| Handicap::of(walk, seat).map(|it| Text::with(|lang| it.in_words(lang, seat)));
    (0..SEATS).filter_map(told).collect()
}

/// A sentence if the lone hiker can never get home.
pub fn lone_wall(walk: &Setup) -> Option<Text> {
    walk.walled_start(0)?;
    Some(Text::with(|lang| {
        let effect = what_walls_do(lang, walk);
        say!(
            lang,
            "Obstacles {effect} of the lone hiker, who never gets home.",
            "Des obstacles {effect} du randonneur seul, qui n'arrive jamais."
        )
    }))
}

/// The warnings for someone who makes a page for this board.
pub fn warnings(walk: &Setup) -> Vec<Text> {
    lone_wall(walk).into_iter().chain(handicaps(walk)).collect()
}
