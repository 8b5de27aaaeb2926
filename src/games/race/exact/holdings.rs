//! What a seat may still hold before each instant, and what the special pack may.

use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::Gate;
use crate::games::race::setup::Setup;

/// The cards that a seat has left.
#[derive(Clone, Copy)]
pub struct Holding {
    pub cards: Cards,
    /// For each gate, the chance that the seat plays it next, unless it plays `best`.
    pub chances: [f64; 4],
    /// For each gate, where the cards left after it stand in the next instant's list.
    pub after: [usize; 4],
}

/// Lists a seat's holdings before each instant, and at the end. The first list follows [`Setup::hands_of`].
pub fn of_seat(setup: &Setup, seat: usize) -> Vec<Vec<Holding>> {
    let order = setup.hands[seat].as_ref().filter(|_| setup.strategies[seat].keeps_order());
    let mut hands: Vec<Cards> = setup.hands_of(seat).into_iter().map(|(hand, _)| hand).collect();
    let mut lists = Vec::new();
    for instant in 0..=setup.length {
        let mut left = Vec::new();
        let mut places = vec![None; Cards::hand_count(setup.length - instant)];
        let holding = |cards: Cards| {
            let chances = Gate::ALL.map(|gate| match order {
                Some(order) => f64::from(order.get(instant) == Some(&gate)),
                None => Deck::Finite(cards).chance_of(gate),
            });
            let after = Gate::ALL.map(|gate| {
                if chances[gate as usize] == 0.0 {
                    return 0;
                }
                *places[cards.without(gate).rank()].get_or_insert_with(|| {
                    left.push(cards.without(gate));
                    left.len() - 1
                })
            });
            Holding { cards, chances, after }
        };
        lists.push(hands.into_iter().map(holding).collect());
        hands = left;
    }
    lists
}

/// Independent cards played at random might as well be drawn one at a time, so one holding stands for all.
pub fn drawn_as_needed(length: usize) -> Vec<Vec<Holding>> {
    let chances = Gate::ALL.map(|gate| Deck::Independent.chance_of(gate));
    vec![vec![Holding { cards: Cards::default(), chances, after: [0; 4] }]; length + 1]
}

/// The sizes of the special pack that are told apart before one instant.
#[derive(Clone, Copy)]
pub struct Packs {
    fewest: usize,
    most: usize,
}

impl Packs {
    pub fn before(setup: &Setup, instant: usize) -> Self {
        // One seat at least is a target, and the first instant, with its white tokens, uses no card.
        let pack = usize::from(setup.pack);
        let most_at_once = setup.players() - 1;
        let used = instant.saturating_sub(1);
        let usable = setup.length - instant;
        let most = pack.min(usable * most_at_once);
        Self { fewest: pack.saturating_sub(used * most_at_once).min(most), most }
    }

    pub fn sizes(self) -> std::ops::Range<usize> {
        self.fewest..self.most + 1
    }

    /// Where this size stands among [`Packs::sizes`].
    pub fn place(self, size: usize) -> usize {
        size.clamp(self.fewest, self.most) - self.fewest
    }
}
