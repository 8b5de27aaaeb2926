//! The words for a hikers' set-up or a dictated move that is refused.

use crate::games::hikers::error::{Misplaced, SetupError};
use crate::games::hikers::point::PointName;
use crate::games::hikers::replay::AlreadyHome;
use crate::present::fault::{Fault, fault};
use crate::present::lang::text;

impl From<SetupError> for Fault {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::OutOfRange(limit, value) => super::out_of_range(limit, value),
            SetupError::Strategies { named, players } => super::strategies(named, players),
            SetupError::LevelAndDrawn { level, drawn } => fault!(
                "--level {level} and --drawn {drawn} both say how many obstacles are drawn",
                "--level {level} et --drawn {drawn} disent tous deux combien d'obstacles tirer";
                "give one of them", "n'en donnez qu'un"),
            SetupError::TooManyPawns { pawns, side } => {
                let room = side - 1;
                let wider = pawns + 1;
                fault!("{pawns} pawns do not fit on the start line of a board of side {side}",
                    "{pawns} pions ne tiennent pas sur la ligne de départ d'un plateau de côté {side}";
                    "take 1 to {room} --pawns, or a --side of {wider} or more",
                    "prenez de 1 à {room} --pawns, ou un --side d'au moins {wider}")
            }
            SetupError::Obstacle(name, why) => Self::misplaced(name, why).at_flag("obstacles"),
            SetupError::Start(name, why) => Self::misplaced(name, why).at_flag("start"),
            SetupError::StartOfSeveral => fault!(
                "only a lone hiker takes a start", "seul un randonneur solitaire a un départ au choix";
                "take one player with one pawn", "prenez un seul joueur, avec un seul pion"),
            SetupError::TooManyDrawn { drawn, free } => fault!(
                "{drawn} obstacles are to be drawn, but the board has {free} free inner points",
                "il faut tirer {drawn} obstacles, mais le plateau a {free} points intérieurs libres";
                "draw at most {free} (--drawn or --level), or take a larger --side",
                "tirez-en au plus {free} (--drawn ou --level), ou agrandissez --side"),
            SetupError::NoSuchFirst { first, players } => {
                let first = first.saturating_add(1);
                fault!("--first {first} names an empty seat: the last player has seat {players}",
                    "--first {first} désigne une place vide : le dernier joueur a la place {players}";
                    "take a --first of at most {players}, or more --players",
                    "prenez un --first d'au plus {players}, ou davantage de --players")
            }
            SetupError::NoOpponent => fault!(
                "--players 1 leaves nobody to compare with", "avec --players 1, il n'y a personne à comparer";
                "take 2 or 3 --players", "prenez 2 ou 3 --players"),
            SetupError::WalledOff { seat, start } => {
                let seat = seat + 1;
                fault!("the planner in seat {seat} cannot reach its goal from {start}: obstacles wall it off",
                    "la place {seat}, qui joue « prévoyante », ne peut pas atteindre son but depuis {start} : des obstacles l'en séparent";
                    "take a point out of --obstacles, or choose another --strategy",
                    "retirez un point de --obstacles, ou choisissez une autre --strategy")
            }
        }
    }
}

impl Fault {
    /// Words the error of one arrangement of a comparison. The user's own set-up was sound, so the fault
    /// explains why a planner was moved to a seat that is walled off.
    pub(crate) fn of_arrangement(error: SetupError) -> Self {
        match error {
            SetupError::WalledOff { .. } => Self::from(error).at(&text!(
                "each strategy must play from each seat",
                "chaque stratégie doit jouer à chaque place"
            )),
            _ => error.into(),
        }
    }

    pub(crate) fn misplaced(name: PointName, why: Misplaced) -> Self {
        let row = name.row;
        match why {
            Misplaced::OffTheBoard { side, last_column } => Self::new(
                text!("{name} is off the board of side {side}", "{name} est hors du plateau de côté {side}"),
                match last_column {
                    Some(last) => text!(
                        "row {row} has columns 0 to {last}",
                        "la rangée {row} a les colonnes 0 à {last}"
                    ),
                    None => text!("rows go from 0 to {}", "les rangées vont de 0 à {}", 2 * side),
                },
            ),
            Misplaced::OnACorner => fault!(
                "{name} is a corner, which is always blocked", "{name} est un sommet, donc déjà un obstacle";
                "name a point that is no corner", "indiquez un point qui n'est pas un sommet"),
            Misplaced::OnAPawn => fault!("a pawn starts on {name}", "un pion part de {name}";
                "put the obstacle on a free point", "placez l'obstacle sur un point libre"),
            Misplaced::OnTheGoal => Self::new(
                text!("{name} is on the goal line", "{name} est sur la ligne d'arrivée"),
                text!("start on a row from 0 to {}", "partez d'une rangée de 0 à {}", row - 1),
            ),
        }
    }
}

impl From<AlreadyHome> for Fault {
    fn from(AlreadyHome { made, next }: AlreadyHome) -> Self {
        let number = made + 1;
        let direction = next.direction;
        let count = next.count;
        fault!("--moves: the hiker is home after move {made}, so move {number} ({direction}:{count}) cannot be played",
            "--moves : le randonneur est arrivé au coup {made}, donc le coup {number} ({direction}:{count}) ne peut pas être joué";
            "end the list at move {made}", "arrêtez la liste au coup {made}")
    }
}
