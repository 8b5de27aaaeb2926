//! What each card is worth, in every position that seat 1 can reach with its named hand.
//!
//! The opponent is the one that `best` supposes: each of its cards is any gate with equal chance.

use std::collections::HashMap;

use crate::games::error::RunError;
use crate::games::race::best::Knowledge;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::{Gate, Outcome, Token};
use crate::games::race::instant::{Duel, Duels};
use crate::games::race::setup::{Setup, Strategy};

/// What seat 1 sees before an instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub hand: Cards,
    /// Its own token, then the opponent's.
    pub tokens: [Token; 2],
    pub pack: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub position: Position,
    /// The card that `best` plays.
    pub play: Gate,
    /// For each gate held, the chance of winning after it, with `best` play from then on.
    pub wins: [Option<f64>; 4],
    /// Whether a player who has followed the advice so far can get here.
    pub is_on_plan: bool,
}

impl Advice {
    pub fn win_rate(&self) -> f64 {
        self.wins[self.play as usize].unwrap_or(0.0)
    }
}

/// Refuses a set-up that has no advice, and otherwise gives the hand to advise on.
pub fn check(setup: &Setup) -> Result<Cards, RunError> {
    if setup.players() > 2 {
        return Err(RunError::AdviceInCrowd { players: setup.players() });
    }
    if setup.deck != Deck::Independent {
        return Err(RunError::AdviceWithDeck);
    }
    match &setup.hands[0] {
        None => Err(RunError::AdviceWithoutHand),
        Some(hand) => Ok(Cards::of(hand)),
    }
}

/// Whether seat 2 is the opponent that the advice supposes.
pub fn suits_opponent(setup: &Setup) -> bool {
    setup.hands[1].is_none() && setup.strategies[1].shuffles()
}

/// The advice for every position. The longest hands come first, so the list starts with the opening.
pub fn for_hand(setup: &Setup, hand: Cards) -> Vec<Advice> {
    let duels = Duel::all();
    let opening = Position { hand, tokens: [Token::White; 2], pack: setup.pack };
    let mut all = Vec::new();
    // Going forward lists the positions, each with whether the advice leads to it.
    let mut reached = HashMap::from([(opening, true)]);
    for _ in 0..hand.size() {
        let mut now: Vec<(Position, bool)> = reached.drain().collect();
        now.sort_by_key(|(at, _)| (at.hand.rank(), at.tokens.map(Token::is_black), at.pack));
        for (position, is_on_plan) in now {
            let Position { hand, tokens, pack } = position;
            let play = setup.policy().choose(Knowledge { hand, shown: Cards::default(), pack, tokens });
            for card in Gate::ALL.into_iter().filter(|&card| hand[card] > 0) {
                for (next, _) in position.after(card, &duels) {
                    *reached.entry(next).or_default() |= is_on_plan && card == play;
                }
            }
            all.push(Advice { position, play, wins: [None; 4], is_on_plan });
        }
    }

    // Going backward gives each position its chance of winning.
    let is_won = |end: &Position| Outcome::of(0, &end.tokens) == Outcome::Won;
    let mut worth: HashMap<Position, f64> = reached.keys().map(|end| (*end, is_won(end).into())).collect();
    for advice in all.iter_mut().rev() {
        let position = advice.position;
        let win = |card| position.after(card, &duels).map(|(next, chance)| chance * worth[&next]).sum();
        advice.wins = Gate::ALL.map(|card| (position.hand[card] > 0).then(|| win(card)));
        worth.insert(position, advice.win_rate());
    }
    all
}

impl Position {
    /// Where playing this card can lead, and with what chance.
    fn after(self, card: Gate, duels: &Duels) -> impl Iterator<Item = (Self, f64)> {
        Gate::ALL.into_iter().flat_map(move |other| {
            let duel =
                duels[usize::from(self.pack > 0)][card as usize][other as usize][Duel::pair(self.tokens)];
            let hand = self.hand.without(card);
            let pack = self.pack - u8::from(duel.uses_pack);
            let ends = Duel::PAIRS.into_iter().zip(duel.tokens).filter(|&(_, chance)| chance > 0.0);
            ends.map(move |(tokens, chance)| {
                (Self { hand, tokens, pack }, chance * Deck::Independent.chance_of(other))
            })
        })
    }
}

/// An order of one hand that beats `best`'s play of it, against a `best` with a dealt hand.
pub const BETTER_ORDER: [Gate; 6] = [Gate::H, Gate::H, Gate::I, Gate::X, Gate::X, Gate::CX];

/// The win rates of [`BETTER_ORDER`] against a `best` opponent: played by `best`, then played in order.
pub fn against_best() -> [f64; 2] {
    [Strategy::Best, Strategy::Ordered].map(|strategy| {
        let builder = Setup::builder().hands([Some(BETTER_ORDER.into())]);
        let setup = builder.strategies([strategy, Strategy::Best]).build().expect("the race is a usual one");
        super::solve(&setup, false, &()).expect("two players are solved").win_rate()
    })
}
