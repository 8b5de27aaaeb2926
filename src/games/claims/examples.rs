//! The Quantum Race's two worked games, replayed by the rules.

use super::Verdict;
use crate::games::race::game::Race;
use crate::games::race::gate::Gate::{self, CX, H, I, X};
use crate::games::race::gate::Outcome;
use crate::games::race::gate::Token::{self, Black, White};
use crate::games::race::replay::dictated;
use crate::games::race::setup::{Setup, Strategy};

pub const PLAYERS: [&str; 2] = ["Sam", "Sara"];

/// One game as the sheet reports it.
pub struct Example {
    /// Each player's cards, in the order played.
    pub hands: [[Gate; 6]; 2],
    pub coins: [Token; 4],
    /// Each player's token after each instant.
    pub tokens: [&'static str; 2],
    pub winner: usize,
}

pub const EXAMPLES: [Example; 2] = [
    Example {
        hands: [[X, I, H, H, CX, X], [X, H, I, H, X, CX]],
        coins: [White, White, White, Black],
        tokens: ["●●○○○●", "●○○●○○"],
        winner: 0,
    },
    Example {
        hands: [[X, I, H, H, CX, X], [X, CX, H, H, I, X]],
        coins: [Black, White, Black, Black],
        tokens: ["●○●●●○", "●●○●○●"],
        winner: 1,
    },
];

impl Example {
    /// Plays the game by the rules. Gives `None` if they toss more or fewer coins than the sheet does.
    pub fn replay(&self) -> Option<Race> {
        let hands = self.hands.map(|hand| Some(hand.to_vec()));
        let setup = Setup::builder().strategies([Strategy::Ordered]).hands(hands).build().ok()?;
        let (race, _) = dictated(&setup, 0, 0, &self.coins).ok()?;
        Some(race)
    }
}

/// How the sheet's games compare with their replays.
pub struct Replayed {
    /// How many tokens the sheet shows.
    pub all: usize,
    /// How many of those the rules give too.
    pub alike: usize,
    /// Each replay gives the tokens of both players, and the winner.
    pub games: Vec<([String; 2], Option<usize>)>,
    pub verdict: Verdict,
}

impl Replayed {
    pub fn of(examples: &[Example]) -> Self {
        let mut all = 0;
        let mut alike = 0;
        let mut winners_agree = true;
        let mut games = Vec::new();
        for example in examples {
            let race = example.replay();
            let instants = race.iter().flat_map(|race| &race.instants);
            let tracks: [String; 2] =
                [0, 1].map(|seat| instants.clone().map(|at| at.tokens[seat].symbol()).collect());
            let sheets = example.tokens.concat();
            let found = tracks.concat();
            all += sheets.chars().count();
            alike += sheets.chars().zip(found.chars()).filter(|(sheets, found)| sheets == found).count();
            let winner = race.and_then(|race| (0..2).find(|&seat| race.outcome(seat) == Outcome::Won));
            winners_agree &= winner == Some(example.winner);
            games.push((tracks, winner));
        }
        let verdict = if alike == all && winners_agree { Verdict::Holds } else { Verdict::Fails };
        Self { all, alike, games, verdict }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_wrong_token_would_be_caught() {
        let [first, _] = EXAMPLES;
        let found = Replayed::of(&[Example { tokens: ["●●○●○●", first.tokens[1]], ..first }]);
        assert_eq!((found.verdict, found.alike, found.all), (Verdict::Fails, 11, 12));
    }
}
