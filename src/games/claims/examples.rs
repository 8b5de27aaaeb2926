//! The Quantum Race's two worked games, replayed by the rules.

use super::{Claim, Verdict};
use crate::games::race::cards::Deck;
use crate::games::race::game::Race;
use crate::games::race::gate::Gate::{self, CX, H, I, X};
use crate::games::race::gate::Outcome;
use crate::games::race::gate::Token::{self, Black, White};
use crate::games::race::replay::{dictated, symbol};
use crate::games::race::setup::{Setup, Strategy, Wishes};
use crate::present::lang::{Text, say, text};

pub const PLAYERS: [&str; 2] = ["Sam", "Sara"];

/// One game as the sheet reports it.
pub struct Example {
    /// In the order played.
    pub hands: [[Gate; 6]; 2],
    pub coins: [Token; 4],
    /// After each instant.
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
    /// The game by the rules, unless they toss another number of coins.
    pub fn replay(&self) -> Option<Race> {
        let wishes = Wishes {
            length: self.hands[0].len(),
            strategies: vec![Strategy::Ordered; 2],
            hands: self.hands.map(|hand| Some(hand.to_vec())).into(),
            deck: Deck::Independent,
            pack: 6,
            each_hand: false,
        };
        dictated(&Setup::new(wishes).ok()?, 0, 0, &self.coins).ok().map(|(race, _)| race)
    }
}

pub fn claim() -> Claim {
    judge(&EXAMPLES)
}

fn judge(examples: &[Example]) -> Claim {
    let (mut all, mut alike, mut winners_agree, mut games) = (0, 0, true, Vec::new());
    for example in examples {
        let race = example.replay();
        let instants = race.iter().flat_map(|race| &race.instants);
        let tracks: [String; 2] =
            [0, 1].map(|seat| instants.clone().map(|at| symbol(at.tokens[seat])).collect());
        let (sheets, found) = (example.tokens.concat(), tracks.concat());
        all += sheets.chars().count();
        alike += sheets.chars().zip(found.chars()).filter(|(sheets, found)| sheets == found).count();
        let winner = race.and_then(|race| (0..2).find(|&seat| race.outcome(seat) == Outcome::Won));
        winners_agree &= winner == Some(example.winner);
        games.push((tracks, winner));
    }
    let evidence = Text::with(|lang| {
        let game = |(number, ([first, second], winner)): (u32, &([String; 2], Option<usize>))| {
            let ([sam, sara], winner) =
                (PLAYERS, winner.map_or(lang.pick("nobody", "aucun ne"), |seat| PLAYERS[seat]));
            say!(
                lang,
                " In game {number}, {sam} {first}, {sara} {second}: {winner} wins.",
                " Partie {number}, {sam} {first}, {sara} {second} : {winner} gagne."
            )
        };
        let games: String = (1..).zip(&games).map(game).collect();
        say!(
            lang,
            "Replayed, {alike} of the {all} tokens are the sheet's (● is black).{games}",
            "En les rejouant, on retrouve {alike} jetons sur {all} (● : noir).{games}"
        )
    });
    let verdict = if alike == all && winners_agree { Verdict::Holds } else { Verdict::Fails };
    let claim = text!(
        "The Quantum Race's two worked games follow its rules",
        "Les deux exemples de la Course Quantique suivent ses règles"
    );
    Claim { id: "examples", verdict, claim, evidence }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_wrong_token_would_be_caught() {
        let [first, _] = EXAMPLES;
        let claim = judge(&[Example { tokens: ["●●○●○●", first.tokens[1]], ..first }]);
        assert_eq!(claim.verdict, Verdict::Fails);
        assert!(claim.evidence.en.contains("11 of the 12"));
    }
}
