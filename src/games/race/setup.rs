//! A set-up of the race, checked once so that nothing after it has to.

use std::sync::{Arc, OnceLock};

use super::best::Policy;
use super::cards::{Cards, Deck};
use super::gate::{Gate, spelled};
use crate::present::fault::Fault;
use crate::present::lang::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Random,
    Ordered,
    Best,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Random, Self::Ordered, Self::Best];

    pub fn name(self) -> &'static str {
        ["random", "ordered", "best"][self as usize]
    }
}

/// The wishes that a [`Setup`] is made from. Each is valid alone, but they may not fit together.
#[derive(Clone, Debug)]
pub struct Wishes {
    pub length: usize,
    /// One for each seat.
    pub strategies: Vec<Strategy>,
    /// One for each seat: the cards as typed, or `None` to deal them.
    pub hands: Vec<Option<Vec<Gate>>>,
    pub deck: Deck,
    pub pack: u8,
    pub each_hand: bool,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    pub length: usize,
    pub strategies: Vec<Strategy>,
    pub hands: Vec<Option<Vec<Gate>>>,
    /// The whole deck, and what is left of it once the named hands are out.
    pub deck: Deck,
    pub undealt: Deck,
    pub pack: u8,
    /// Whether a run plays its games once for every hand that seat 1 can hold.
    pub each_hand: bool,
    policy: Arc<OnceLock<Policy>>,
}

impl Setup {
    pub const MOST_PLAYERS: usize = 8;
    pub const LONGEST: usize = 20;
    /// Past this length, tables that pair two sets of cards grow too large.
    pub const LONGEST_PAIRED: usize = 10;

    pub fn new(wishes: Wishes) -> Result<Self, Fault> {
        wishes.check_hands()?;
        wishes.check_best()?;
        let undealt = wishes.undealt()?;
        let Wishes { length, strategies, hands, deck, pack, each_hand } = wishes;
        Ok(Self { length, strategies, hands, deck, undealt, pack, each_hand, policy: Arc::default() })
    }

    pub fn players(&self) -> usize {
        self.strategies.len()
    }

    /// What `best` plays, worked out at the first call.
    pub fn policy(&self) -> &Policy {
        self.policy.get_or_init(|| Policy::new(self.length, self.deck, self.pack))
    }

    /// Each hand that `seat` can hold and its chance of holding it, in the order of the tables.
    pub fn hands_of(&self, seat: usize) -> Vec<(Cards, f64)> {
        match &self.hands[seat] {
            Some(named) => vec![(Cards::of(named), 1.0)],
            None => Cards::hands(self.length)
                .filter(|&hand| self.undealt.less(hand).is_some())
                .map(|hand| (hand, self.undealt.chance_of_hand(hand)))
                .collect(),
        }
    }

    /// The same race with seat 1's hand named: one of [`Setup::hands_of`] that seat.
    pub fn holding(&self, hand: Cards) -> Self {
        let mut setup = Self { each_hand: false, ..self.clone() };
        if self.hands[0].is_none() {
            setup.hands[0] = Some(hand.gates().collect());
            setup.undealt = self.undealt.less(hand).expect("the deck lets seat 1 hold this hand");
        }
        setup
    }
}

impl Wishes {
    fn check_hands(&self) -> Result<(), Fault> {
        let length = self.length;
        if self.each_hand && (self.hands[0].is_some() || self.strategies[0] == Strategy::Ordered) {
            return Err(Fault::new(
                text!(
                    "--each-hand tries every hand for seat 1, so that seat can have no --hand, nor play ordered",
                    "--each-hand essaie toutes les mains à la place 1, qui ne peut donc avoir de --hand ni jouer ordered"
                ),
                text!(
                    "drop one of them; --hand \"dealt/X X H H cX I\" names seat 2's hand alone",
                    "retirez l'un des deux ; --hand \"dealt/X X H H cX I\" ne fixe que la main de la place 2"
                ),
            ));
        }
        for (seat, (hand, strategy)) in (1..).zip(self.hands.iter().zip(&self.strategies)) {
            match hand {
                Some(hand) if hand.len() != length => {
                    let (cards, hand) = (hand.len(), spelled(hand.iter().copied()));
                    return Err(Fault::new(
                        text!(
                            "the hand \"{hand}\" has {cards} cards, but the race has {length} instants",
                            "la main \"{hand}\" a {cards} cartes, mais la course a {length} instants"
                        ),
                        text!(
                            "name {length} cards, or pass an even --length that matches",
                            "indiquez {length} cartes, ou une longueur --length paire qui convient"
                        ),
                    ));
                }
                None if *strategy == Strategy::Ordered => {
                    return Err(Fault::new(
                        text!(
                            "seat {seat} plays ordered, but its hand is not named",
                            "la place {seat} joue ordered, mais sa main n'est pas indiquée"
                        ),
                        text!(
                            "give that seat a --hand, or name one strategy per seat: ordered,random",
                            "donnez-lui une main par --hand, ou une stratégie par place : ordered,random"
                        ),
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check_best(&self) -> Result<(), Fault> {
        let (players, length, longest) = (self.strategies.len(), self.length, Setup::LONGEST_PAIRED);
        if !self.strategies.contains(&Strategy::Best) {
            Ok(())
        } else if players > 2 {
            Err(Fault::new(
                text!(
                    "best is for two players, not {players}",
                    "best se joue à deux joueurs, pas à {players}"
                ),
                text!(
                    "pass --players 2, or play random or ordered",
                    "passez --players 2, ou jouez random ou ordered"
                ),
            ))
        } else if self.deck != Deck::Independent && length > longest {
            Err(Fault::new(
                text!(
                    "with a --deck, best has too many cards to remember at length {length}",
                    "avec --deck, best a trop de cartes à retenir à la longueur {length}"
                ),
                text!(
                    "take a --length of at most {longest}, or drop --deck",
                    "prenez une longueur --length d'au plus {longest}, ou retirez --deck"
                ),
            ))
        } else {
            Ok(())
        }
    }

    fn undealt(&self) -> Result<Deck, Fault> {
        let Deck::Finite(cards) = self.deck else { return Ok(self.deck) };
        let (deck, players, length) = (self.deck, self.hands.len(), self.length);
        let (size, needed) = (cards.size(), players * length);
        if size < needed {
            return Err(Fault::new(
                text!(
                    "the deck {deck} has {size} cards, but {players} hands of {length} need {needed}",
                    "le paquet {deck} a {size} cartes, mais {players} mains de {length} en demandent {needed}"
                ),
                text!(
                    "add cards to --deck, or lower --players or --length",
                    "ajoutez des cartes à --deck, ou baissez --players ou --length"
                ),
            ));
        }
        let named = Cards::of(&self.hands.iter().flatten().flatten().copied().collect::<Vec<_>>());
        deck.less(named).ok_or_else(|| {
            let gate = Gate::ALL.into_iter().find(|&gate| named[gate] > cards[gate]).unwrap_or(Gate::X);
            let (wanted, held, gate) = (named[gate], cards[gate], gate.name());
            Fault::new(
                text!(
                    "the named hands take {wanted} {gate}, but the deck {deck} has {held}",
                    "les mains indiquées prennent {wanted} {gate}, mais le paquet {deck} en a {held}"
                ),
                text!(
                    "add {gate} cards to --deck, or change --hand",
                    "ajoutez des {gate} à --deck, ou changez --hand"
                ),
            )
        })
    }
}
