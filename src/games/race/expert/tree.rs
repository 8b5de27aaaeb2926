//! The public tree of a race of two: every way that it can look to someone who sees neither hand.
//!
//! A walk of the tree carries a list with a number for each hand that a seat may have left, by [`Cards::rank`].
//! A *play* is a card together with the hand that it leaves. Plays are listed by card and then by the rank of what is
//! left, so the plays of one card are a list of hands for the next instant.
//!
//! The last card is forced, so the tree stops two instants from the end, where each seat has 16 plays.

use super::policy::History;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::{Gate, Outcome, Token};
use crate::games::race::instant::{Duel, Duels};

/// A value for each of the last plays of one seat, and within it for each of the other's.
pub type Matrix<T> = [[T; 16]; 16];

/// The chance that a seat plays each card, given what was shown and the hand that it has left.
pub type Player<'a> = &'a dyn Fn(&Node, usize, Cards) -> [f64; 4];

/// All that both seats know before an instant. Its arrays have an entry for each seat.
#[derive(Clone, Copy)]
pub struct Node {
    pub instant: usize,
    pub histories: [History; 2],
    pub shown: [Cards; 2],
    pub tokens: [Token; 2],
    pub pack: u8,
}

impl Node {
    /// The cards that the two seats have shown.
    pub fn all_shown(&self) -> Cards {
        self.shown[0].plus(self.shown[1])
    }

    /// The nodes that these cards can lead to, each with the chance of its coins.
    fn after(self, cards: [Gate; 2], duels: &Duels) -> impl Iterator<Item = (Self, f64)> {
        let [first, second] = cards;
        let duel =
            duels[usize::from(self.pack > 0)][first as usize][second as usize][Duel::pair(self.tokens)];
        let possible = Duel::PAIRS.into_iter().zip(duel.tokens).filter(|&(_, chance)| chance > 0.0);
        possible.map(move |(tokens, chance)| {
            let next = Self {
                instant: self.instant + 1,
                histories: [
                    self.histories[0].after(cards, tokens),
                    self.histories[1].after([second, first], [tokens[1], tokens[0]]),
                ],
                shown: [self.shown[0].with(first), self.shown[1].with(second)],
                tokens,
                pack: self.pack - u8::from(duel.uses_pack),
            };
            (next, chance)
        })
    }
}

/// One way for an instant to go.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cards: [Gate; 2],
    /// The chance of its coins.
    pub chance: f64,
    pub next: Node,
}

pub struct Tree {
    pub length: usize,
    deck: Deck,
    pack: u8,
    duels: Duels,
    /// For each instant, the hands that a seat may have left.
    hands: Vec<Vec<Cards>>,
    /// For each instant and each play, the rank of the hand that it is made from.
    hands_of_plays: Vec<Vec<usize>>,
    /// The chance of ending with each pair of tokens, by the cards in the pack (up to two) and the tokens.
    ends: Vec<Matrix<[f64; 4]>>,
    /// A seat's margin times the chance of the deal, by [`Tree::margins_place`]. The opponent's play comes first.
    pub margins: Vec<Matrix<f64>>,
}

impl Tree {
    pub fn new(length: usize, deck: Deck, pack: u8) -> Self {
        let duels = Duel::all();
        let hands = (0..length).map(|instant| Cards::hands(length - instant).collect()).collect();
        let hands_of_plays = (0..length).map(|instant| hands_of_plays(length - instant)).collect();
        let ends: Vec<_> =
            (0..=2).flat_map(|pack| Duel::PAIRS.map(|tokens| last_ends(tokens, pack, &duels))).collect();
        // Independent cards make every order equally likely, so one set of shown cards stands for all.
        let shown_sets = if deck == Deck::Independent { 1 } else { usize::MAX };
        let mut margins = Vec::new();
        for shown in Cards::hands(2 * (length - 2)).take(shown_sets) {
            let deals = last_deals(deck, shown);
            margins.extend(ends.iter().map(|ends| last_margins(ends, &deals)));
        }
        Self { length, deck, pack, duels, hands, hands_of_plays, ends, margins }
    }

    pub fn root(&self) -> Node {
        Node {
            instant: 0,
            histories: [History::default(); 2],
            shown: [Cards::default(); 2],
            tokens: [Token::White; 2],
            pack: self.pack,
        }
    }

    /// Whether only two instants are left.
    pub fn is_leaf(&self, node: &Node) -> bool {
        node.instant + 2 == self.length
    }

    /// Every way for the next instant to go that the deck allows.
    pub fn branches(&self, node: &Node) -> Vec<Branch> {
        let mut branches = Vec::with_capacity(25);
        for first in Gate::ALL {
            for second in Gate::ALL {
                let cards = [first, second];
                if self.deck.less(node.all_shown().with(first).with(second)).is_some() {
                    let nexts = node.after(cards, &self.duels);
                    branches.extend(nexts.map(|(next, chance)| Branch { cards, chance, next }));
                }
            }
        }
        branches
    }

    /// The hands that a seat may have left before an instant.
    pub fn hands(&self, instant: usize) -> &[Cards] {
        &self.hands[instant]
    }

    /// For each play of an instant, the rank of the hand that it is made from.
    pub fn hands_of_plays(&self, instant: usize) -> &[usize] {
        &self.hands_of_plays[instant]
    }

    /// In how many orders each hand can be dealt.
    ///
    /// The chance of two hands is these two numbers times the chance of one order of all their cards. That last factor
    /// is the only one that ties the hands together, and [`Tree::margins`] holds it.
    pub fn orders(&self) -> Vec<f64> {
        let orders = |&hand: &Cards| if self.deck.less(hand).is_some() { hand.orders() as f64 } else { 0.0 };
        self.hands[0].iter().map(orders).collect()
    }

    /// Shares the weight of each hand among its plays, as `player` chooses them in this seat.
    pub fn weigh_plays(&self, node: &Node, seat: usize, player: Player, weights: &[f64]) -> Vec<f64> {
        let rests = self.hands(node.instant + 1).len();
        let mut plays = vec![0.0; 4 * rests];
        for (&hand, &weight) in self.hands(node.instant).iter().zip(weights) {
            if weight == 0.0 {
                continue;
            }
            let chances = player(node, seat, hand);
            for card in Gate::ALL.into_iter().filter(|&card| hand[card] > 0) {
                plays[card as usize * rests + hand.without(card).rank()] = weight * chances[card as usize];
            }
        }
        plays
    }

    /// From a leaf, the chance of ending with each pair of tokens. The first seat's play comes first.
    pub fn ends(&self, leaf: &Node) -> &Matrix<[f64; 4]> {
        &self.ends[ends_place(leaf.tokens, leaf.pack)]
    }

    /// Where a seat's margins at a leaf stand in [`Tree::margins`].
    pub fn margins_place(&self, leaf: &Node, seat: usize) -> usize {
        let shown = if self.deck == Deck::Independent { 0 } else { leaf.all_shown().rank() };
        shown * self.ends.len() + ends_place([leaf.tokens[seat], leaf.tokens[1 - seat]], leaf.pack)
    }
}

/// The part of a list of plays that plays this card. It is a list by the hands that are left.
#[inline(always)]
pub fn plays_of(card: Gate, plays: usize) -> std::ops::Range<usize> {
    let rests = plays / 4;
    card as usize * rests..(card as usize + 1) * rests
}

/// The two cards of one of the 16 last plays, in order.
pub fn last_cards(play: usize) -> [Gate; 2] {
    [Gate::ALL[play / 4], Gate::ALL[play % 4]]
}

fn hands_of_plays(size: usize) -> Vec<usize> {
    let of_card = |card| Cards::hands(size - 1).map(move |rest| rest.with(card).rank());
    Gate::ALL.into_iter().flat_map(of_card).collect()
}

fn ends_place(tokens: [Token; 2], pack: u8) -> usize {
    // Two instants use two cards of the pack at most.
    4 * usize::from(pack.min(2)) + Duel::pair(tokens)
}

fn matrix<T>(entry: impl Fn(usize, usize) -> T) -> Matrix<T> {
    std::array::from_fn(|row| std::array::from_fn(|column| entry(row, column)))
}

/// Plays out the last two instants for every pair of plays.
fn last_ends(tokens: [Token; 2], pack: u8, duels: &Duels) -> Matrix<[f64; 4]> {
    let leaf = Node { instant: 0, histories: Default::default(), shown: Default::default(), tokens, pack };
    matrix(|first, second| {
        let first = last_cards(first);
        let second = last_cards(second);
        let mut ends = [0.0; 4];
        for (next, chance) in leaf.after([first[0], second[0]], duels) {
            for (end, last_chance) in next.after([first[1], second[1]], duels) {
                ends[Duel::pair(end.tokens)] += chance * last_chance;
            }
        }
        ends
    })
}

/// The chance of dealing, in one given order, the cards shown and those of each pair of last plays.
fn last_deals(deck: Deck, shown: Cards) -> Matrix<f64> {
    matrix(|first, second| {
        let last = Cards::of(&last_cards(first)).plus(Cards::of(&last_cards(second)));
        deck.chance_of_order(shown.plus(last))
    })
}

fn last_margins(ends: &Matrix<[f64; 4]>, deals: &Matrix<f64>) -> Matrix<f64> {
    let margins = Duel::PAIRS.map(|tokens| match Outcome::of(0, &tokens) {
        Outcome::Won => 1.0,
        Outcome::Lost => -1.0,
        Outcome::Shared | Outcome::Nobody => 0.0,
    });
    matrix(|other, own| {
        let margin: f64 = ends[own][other].iter().zip(margins).map(|(chance, margin)| chance * margin).sum();
        margin * deals[own][other]
    })
}
