//! Cards in no order: a hand or a deck.

use std::fmt;
use std::ops::Index;

use super::gate::{Gate, spelled};

/// How many there are of each gate, in the order `X H CX I`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards(pub [u16; 4]);

impl Cards {
    /// These cards, in no order.
    pub fn of(gates: &[Gate]) -> Self {
        gates.iter().fold(Self::default(), |cards, &gate| cards.with(gate))
    }

    /// Every hand of `size` cards: most `X` first, then most `H`, then most `cX`.
    pub(crate) fn hands(size: usize) -> impl Iterator<Item = Self> {
        let size = size as u16;
        (0..=size).flat_map(move |not_x| {
            (0..=not_x).flat_map(move |rest| {
                (0..=rest).map(move |i| Self([size - not_x, not_x - rest, rest - i, i]))
            })
        })
    }

    /// How many hands have `size` cards.
    pub(crate) fn hand_count(size: usize) -> usize {
        (size + 1) * (size + 2) * (size + 3) / 6
    }

    /// This hand's place among [`Cards::hands`] of its size.
    pub(crate) fn rank(self) -> usize {
        let [_, h, cx, i] = self.0;
        Self::rank_from([h + cx + i, cx + i, i]).into()
    }

    /// The rank of a hand of 38 cards at most, from how many of them come after `X`, after `H` and after `cX`
    /// in the order `X H cX I`.
    #[inline(always)]
    pub(crate) fn rank_from([past_x, past_h, past_cx]: [u16; 3]) -> u16 {
        past_x * (past_x + 1) * (past_x + 2) / 6 + past_h * (past_h + 1) / 2 + past_cx
    }

    pub(crate) fn size(self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// The cards laid out in the order `X H cX I`.
    pub fn gates(self) -> impl DoubleEndedIterator<Item = Gate> {
        Gate::ALL.into_iter().flat_map(move |gate| std::iter::repeat_n(gate, self[gate].into()))
    }

    pub(crate) fn with(mut self, gate: Gate) -> Self {
        self.0[gate as usize] += 1;
        self
    }

    /// These cards less one `gate`, which must be among them.
    pub(crate) fn without(mut self, gate: Gate) -> Self {
        self.0[gate as usize] -= 1;
        self
    }

    pub(crate) fn plus(self, more: Self) -> Self {
        Self(std::array::from_fn(|gate| self.0[gate] + more.0[gate]))
    }

    /// In how many different orders these cards can be laid out.
    pub(crate) fn orders(self) -> u64 {
        let mut laid = Self::default();
        let mut orders = 1;
        for gate in self.gates() {
            laid = laid.with(gate);
            orders = orders * laid.size() as u64 / u64::from(laid[gate]);
        }
        orders
    }

    /// These cards less `taken`, if they hold them all.
    pub(crate) fn less(mut self, taken: Self) -> Option<Self> {
        for (count, taken) in self.0.iter_mut().zip(taken.0) {
            *count = count.checked_sub(taken)?;
        }
        Some(self)
    }
}

impl Index<Gate> for Cards {
    type Output = u16;

    fn index(&self, gate: Gate) -> &u16 {
        &self.0[gate as usize]
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spelled(self.gates()))
    }
}

/// Where dealt cards come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deck {
    /// Every card is any of the four gates with equal chance.
    Independent,
    /// The named hands are taken out of these cards, and the rest is shuffled.
    Finite(Cards),
}

impl Deck {
    /// The deck once `taken` are out of it, if it holds them all.
    pub(crate) fn less(self, taken: Cards) -> Option<Self> {
        match self {
            Self::Independent => Some(self),
            Self::Finite(cards) => cards.less(taken).map(Self::Finite),
        }
    }

    /// The chance that the next card is `gate`.
    pub(crate) fn chance_of(self, gate: Gate) -> f64 {
        match self {
            Self::Independent => 0.25,
            Self::Finite(cards) => f64::from(cards[gate]) / cards.size().max(1) as f64,
        }
    }

    /// The chance of being dealt `hand`.
    pub(crate) fn chance_of_hand(self, hand: Cards) -> f64 {
        self.chance_of_order(hand) * hand.orders() as f64
    }

    /// The chance of drawing these cards in one given order. It is the same for every order.
    pub(crate) fn chance_of_order(self, cards: Cards) -> f64 {
        let mut held = Cards::default();
        let mut chance = 1.0;
        for gate in cards.gates() {
            chance *= self.less(held).map_or(0.0, |rest| rest.chance_of(gate));
            held = held.with(gate);
        }
        chance
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Independent => f.write_str("independent"),
            Self::Finite(cards) => {
                f.write_str(&Gate::ALL.map(|gate| format!("{}={}", gate.name(), cards[gate])).join(","))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_follow_the_listing_and_chances_add_up() {
        for size in [0, 2, 6, 20] {
            assert!(Cards::hands(size).map(Cards::rank).eq(0..Cards::hand_count(size)));
            for deck in [Deck::Independent, Deck::Finite(Cards([12, 9, 0, 3]))] {
                let total: f64 = Cards::hands(size).map(|hand| deck.chance_of_hand(hand)).sum();
                assert!((total - 1.0).abs() < 1e-12);
            }
        }
    }
}
