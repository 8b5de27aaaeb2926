//! The strategies, and the rule sheet's reasoning. [`super::view`] applies them.

use super::dice::Roll;

/// Scores this close to the highest count as equal to it.
pub const TIE: f64 = 1e-9;

/// How a player chooses a pawn and a reading of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Any pawn, and either die as the direction.
    Random,
    /// The rule sheet's reasoning, blind to the board.
    Textbook,
    /// The move that gains most rows.
    Greedy,
    /// The move that most lowers the pawn's expected turns to go.
    Planner,
}

impl Strategy {
    pub(crate) const ALL: [Self; 4] = [Self::Random, Self::Textbook, Self::Greedy, Self::Planner];

    /// The name, as the tables spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Textbook => "textbook",
            Self::Greedy => "greedy",
            Self::Planner => "planner",
        }
    }
}

/// The (direction, count) that the sheet's reasoning prefers, blind to the board.
pub fn textbook_reading(roll: Roll) -> (u8, u8) {
    let [first, second] = roll.readings();
    if textbook_score(second) > textbook_score(first) { second } else { first }
}

/// The rows that the sheet's reading of a roll gains where nothing is in the way.
pub fn textbook_gain(roll: Roll) -> i8 {
    textbook_score(textbook_reading(roll))
}

/// The rows that a (direction, count) gains where nothing is in the way.
pub fn textbook_score((direction, count): (u8, u8)) -> i8 {
    match direction {
        5 | 6 => count as i8,
        3 | 4 => 0,
        _ => -(count as i8),
    }
}
