//! One race, instant by instant.

use super::best::Knowledge;
use super::cards::{Cards, Deck};
use super::chance::Chance;
use super::gate::{Gate, Outcome, Token};
use super::instant::replace_cards;
use super::setup::{Setup, Strategy};

/// One instant of a race, with an entry for each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instant {
    pub played: Vec<Gate>,
    /// The gates passed: the cards played, or an `X` from the pack.
    pub gates: Vec<Gate>,
    /// The tokens after those gates.
    pub tokens: Vec<Token>,
    /// Who replaced whose card, in order.
    pub replacements: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub hands: Vec<Cards>,
    pub instants: Vec<Instant>,
}

impl Race {
    pub fn outcome(&self, seat: usize) -> Outcome {
        Outcome::of(seat, &self.instants[self.instants.len() - 1].tokens)
    }
}

pub fn play(setup: &Setup, chance: &mut impl Chance) -> Race {
    let seats = 0..setup.players();
    let piles = deal(setup, chance);
    let hands: Vec<Cards> = piles.iter().map(|pile| Cards::of(pile)).collect();
    let (mut held, mut shown) = (hands.clone(), Cards::default());
    let mut tokens = vec![Token::White; seats.len()];
    let mut pack = setup.pack;
    let mut instants = Vec::new();

    #[expect(clippy::needless_range_loop, reason = "the instant indexes each seat's pile, not the piles")]
    for instant in 0..setup.length {
        // 1. All players choose a card at the same time, then show it.
        let choose = |seat: usize| match setup.strategies[seat] {
            Strategy::Random | Strategy::Ordered => piles[seat][instant],
            Strategy::Best => {
                let tokens = [tokens[seat], tokens[1 - seat]];
                setup.policy().choose(Knowledge { hand: held[seat], shown, pack, tokens })
            }
        };
        let played: Vec<Gate> = seats.clone().map(choose).collect();
        for (held, &card) in held.iter_mut().zip(&played) {
            (*held, shown) = (held.without(card), shown.with(card));
        }

        // 2. Each cX behind a black token replaces an opponent's card.
        let mut replacements = Vec::new();
        let gates = replace_cards(&played, &tokens, &mut pack, |seat, opponents| {
            let target = chance.any_opponent(instant, seat, opponents);
            replacements.push((seat, target));
            target
        });

        // 3. Each token passes its gate.
        for seat in seats.clone() {
            tokens[seat] = gates[seat].pass(tokens[seat], || chance.coin(instant, seat));
        }
        instants.push(Instant { played, gates, tokens: tokens.clone(), replacements });
    }
    Race { hands, instants }
}

/// Each seat's cards as a pile. To play a shuffled pile from the top is to play any card with equal
/// chance: a dealt pile is shuffled already, and a `random` seat shuffles a named one.
fn deal(setup: &Setup, chance: &mut impl Chance) -> Vec<Vec<Gate>> {
    let mut deck = setup.undealt;
    let pile = |seat: usize| match (&setup.hands[seat], &mut deck) {
        (Some(named), _) if setup.strategies[seat] != Strategy::Random => named.clone(),
        (Some(named), _) => draw(&mut Cards::of(named), setup.length, seat, chance),
        (None, Deck::Finite(cards)) => draw(cards, setup.length, seat, chance),
        (None, Deck::Independent) => {
            (0..setup.length).map(|instant| chance.any_gate(instant, seat)).collect()
        }
    };
    (0..setup.players()).map(pile).collect()
}

/// Takes `count` cards out of `cards` for a seat, one at a time and all equally likely.
fn draw(cards: &mut Cards, count: usize, seat: usize, chance: &mut impl Chance) -> Vec<Gate> {
    let draw_one = |instant| {
        let place = chance.any_card(instant, seat, cards.size());
        let gate = cards.gates().nth_back(place).expect("the place is among the cards");
        *cards = cards.without(gate);
        gate
    };
    (0..count).map(draw_one).collect()
}
