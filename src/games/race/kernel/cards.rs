//! Cards, hands and decks for all the races of a plane.

use fearless_simd::prelude::*;

use super::numbers::Numbers;
use super::planes::Plane;
use super::unsliced::unslice;
use crate::base::bundle::Bundle;
use crate::games::race::cards::Cards;
use crate::games::race::gate::Gate;

/// A card in each race: the two bits of its gate's place in [`Gate::ALL`].
#[derive(Clone, Copy)]
pub struct Gates<S: Simd> {
    pub low: Plane<S>,
    pub high: Plane<S>,
}

impl<S: Simd> Gates<S> {
    #[inline(always)]
    pub fn all(simd: S, gate: Gate) -> Self {
        Self { low: Plane::all(simd, gate as u8 & 1 == 1), high: Plane::all(simd, gate as u8 & 2 == 2) }
    }

    #[inline(always)]
    pub fn are_cx(self) -> Plane<S> {
        self.high & !self.low
    }

    /// As [`Gate::pass`], with `X` in place of the card in the races of `replaced`.
    #[inline(always)]
    pub fn pass(self, replaced: Plane<S>, black: Plane<S>, coin: Plane<S>) -> Plane<S> {
        let is_x = replaced | !(self.low | self.high);
        let is_h = !replaced & self.low & !self.high;
        (is_h & coin) | (!is_h & (black ^ is_x))
    }

    /// Whether the card comes after `X`, after `H`, and after `cX`, in the order `X H cX I`.
    #[inline(always)]
    fn past(self) -> [Plane<S>; 3] {
        [self.low | self.high, self.high, self.low & self.high]
    }
}

/// Cards in no order, for each race.
pub struct Piles<S: Simd, const BITS: usize> {
    /// How many cards come after `X`, after `H`, and after `cX`: see [`Gates::past`].
    counts: [Numbers<S, BITS>; 3],
    /// The place of the card last taken.
    places: Numbers<S, BITS>,
}

/// Up to 31 cards.
pub type Hands<S> = Piles<S, 5>;
/// Up to 16,383 cards.
pub type Decks<S> = Piles<S, 14>;

impl<S: Simd, const BITS: usize> Piles<S, BITS> {
    /// Makes empty piles with room for `most` cards.
    #[inline(always)]
    pub fn up_to(simd: S, most: usize) -> Self {
        let counts = [Numbers::up_to(simd, most), Numbers::up_to(simd, most), Numbers::up_to(simd, most)];
        Self { counts, places: Numbers::up_to(simd, most) }
    }

    /// Puts these cards in every race.
    #[inline(always)]
    pub fn set(&mut self, cards: Cards) {
        let [_, h, cx, i] = cards.0.map(usize::from);
        for (counts, past) in self.counts.iter_mut().zip([h + cx + i, cx + i, i]) {
            counts.set(past);
        }
    }

    /// Puts in each race the cards that it has in `pile`.
    #[inline(always)]
    pub fn set_each(&mut self, pile: &[Gates<S>]) {
        self.set(Cards::default());
        for &card in pile {
            self.add(card);
        }
    }

    #[inline(always)]
    pub fn add(&mut self, cards: Gates<S>) {
        let [past_x, past_h, past_cx] = cards.past();
        self.counts[0].increment(past_x);
        self.counts[1].increment(past_h);
        self.counts[2].increment(past_cx);
    }

    #[inline(always)]
    pub fn remove(&mut self, cards: Gates<S>) {
        let [past_x, past_h, past_cx] = cards.past();
        self.counts[0].decrement(past_x);
        self.counts[1].decrement(past_h);
        self.counts[2].decrement(past_cx);
    }

    /// Takes one card at random from each pile. They all have `size` cards.
    #[inline(always)]
    pub fn take_any(&mut self, size: usize, mut streams: Bundle<S>) -> Gates<S> {
        let Self { counts, places } = self;
        places.draw_below(size, &mut streams);
        let past_x = places.are_below(&counts[0]);
        let past_h = places.are_below(&counts[1]);
        let cards = Gates { low: past_x ^ past_h ^ places.are_below(&counts[2]), high: past_h };
        self.remove(cards);
        cards
    }
}

impl<S: Simd> Hands<S> {
    /// The card of each hand, when they all have one left.
    #[inline(always)]
    pub fn only_card(&self) -> Gates<S> {
        let [past_x, past_h, past_cx] = &self.counts;
        Gates { low: past_x.planes[0] ^ past_h.planes[0] ^ past_cx.planes[0], high: past_h.planes[0] }
    }

    /// Writes the [`Cards::rank`] of each race's hand.
    #[inline(always)]
    pub fn rank(&self, simd: S, ranks: &mut [u16]) {
        unslice(simd, [&self.counts[0].planes, &self.counts[1].planes, &self.counts[2].planes], ranks);
        for rank in &mut ranks[..Plane::<S>::RACES] {
            *rank = Cards::rank_from([*rank & 31, *rank >> 5 & 31, *rank >> 10]);
        }
    }
}
