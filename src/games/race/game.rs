//! One race, instant by instant.

use super::best::Knowledge;
use super::cards::{Cards, Deck};
use super::chance::Chance;
use super::expert::policy::{History, Odds};
use super::gate::{Gate, Outcome, Token};
use super::instant::replace_cards;
use super::setup::{Setup, Strategy};

/// One instant of a race, with an entry for each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instant {
    /// The cards shown.
    pub played: Vec<Gate>,
    /// The gates passed: the cards played, or an `X` from the pack.
    pub gates: Vec<Gate>,
    /// The tokens after those gates.
    pub tokens: Vec<Token>,
    /// Who replaced whose card, in order.
    pub replacements: Vec<(usize, usize)>,
    /// The odds that each of the first two seats gave its cards, if it is an `expert`.
    pub(crate) odds: [Option<Odds>; 2],
}

impl Instant {
    /// If this seat is an `Expert`, the chance that it gave each card, in the order `X H CX I`.
    pub fn chances(&self, seat: usize) -> Option<[f64; 4]> {
        self.odds.get(seat)?.map(Odds::chances)
    }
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
    let mut game = GameState::new(setup, chance);
    for _ in 0..setup.length {
        // 1. All players choose a card at the same time, then show it.
        let played = (0..setup.players()).map(|seat| game.choice(seat, chance)).collect();
        game.play_instant(played, chance);
    }
    game.so_far
}

/// A race under way. Its lists have an entry for each seat.
pub struct GameState<'a> {
    setup: &'a Setup,
    /// The cards not yet played.
    pub piles: Vec<Vec<Gate>>,
    pub tokens: Vec<Token>,
    /// The cards that all the seats have played.
    pub shown: Cards,
    /// The cards left in the special pack.
    pub pack: u8,
    pub so_far: Race,
}

impl<'a> GameState<'a> {
    pub fn new(setup: &'a Setup, chance: &mut impl Chance) -> Self {
        let piles = deal(setup, chance);
        let tokens = vec![Token::White; setup.players()];
        let so_far = Race { hands: piles.iter().map(|pile| Cards::of(pile)).collect(), instants: Vec::new() };
        Self { setup, piles, tokens, shown: Cards::default(), pack: setup.pack, so_far }
    }

    /// The card that a seat's strategy plays.
    pub fn choice(&self, seat: usize, chance: &mut impl Chance) -> Gate {
        match self.setup.strategies[seat] {
            Strategy::Random | Strategy::Ordered => self.piles[seat][0],
            Strategy::Best => {
                let hand = Cards::of(&self.piles[seat]);
                let tokens = [self.tokens[seat], self.tokens[1 - seat]];
                self.setup.policy().choose(Knowledge { hand, shown: self.shown, pack: self.pack, tokens })
            }
            Strategy::Expert => {
                let odds = self.expert_odds(seat);
                odds.only_card().unwrap_or_else(|| odds.card(chance.lot(self.so_far.instants.len(), seat)))
            }
        }
    }

    /// The odds that an `expert` in this seat gives its cards, from its hand and all that was shown.
    fn expert_odds(&self, seat: usize) -> Odds {
        let other = 1 - seat;
        let mut history = History::default();
        for Instant { played, tokens, .. } in &self.so_far.instants {
            history = history.after([played[seat], played[other]], [tokens[seat], tokens[other]]);
        }
        self.setup.expert().policy.odds(history, Cards::of(&self.piles[seat]))
    }

    pub fn play_instant(&mut self, played: Vec<Gate>, chance: &mut impl Chance) {
        let instant = self.so_far.instants.len();
        let odds = [0, 1]
            .map(|seat| (self.setup.strategies[seat] == Strategy::Expert).then(|| self.expert_odds(seat)));
        for (pile, &card) in self.piles.iter_mut().zip(&played) {
            let place =
                pile.iter().position(|&held| held == card).expect("a seat plays a card that it holds");
            pile.remove(place);
            self.shown = self.shown.with(card);
        }

        // 2. Each cX behind a black token replaces an opponent's card.
        let mut replacements = Vec::new();
        let gates = replace_cards(&played, &self.tokens, &mut self.pack, |seat, opponents| {
            let target = chance.any_opponent(instant, seat, opponents);
            replacements.push((seat, target));
            target
        });

        // 3. Each token passes its gate.
        for (seat, token) in self.tokens.iter_mut().enumerate() {
            *token = gates[seat].pass(*token, || chance.coin(instant, seat));
        }
        self.so_far.instants.push(Instant { played, gates, tokens: self.tokens.clone(), replacements, odds });
    }
}

/// Each seat's cards as a pile. To play a shuffled pile from the top is to play any card with equal
/// chance: a dealt pile is shuffled already, and a `random` seat shuffles a named one.
fn deal(setup: &Setup, chance: &mut impl Chance) -> Vec<Vec<Gate>> {
    let mut deck = setup.undealt;
    let pile = |seat: usize| match (&setup.hands[seat], &mut deck) {
        (Some(named), _) if !setup.strategies[seat].shuffles() => named.clone(),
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
    let mut pile = Vec::with_capacity(count);
    for instant in 0..count {
        let place = chance.any_card(instant, seat, cards.size());
        let gate = cards.gates().nth_back(place).expect("the place is among the cards");
        *cards = cards.without(gate);
        pile.push(gate);
    }
    pile
}
