//! Cards, hands and decks for a whole group of races.

use fearless_simd::prelude::*;
use rand_pcg::Pcg64Dxsm;

use super::planes::{Numbers, Plane, Unsliced, everywhere, is_empty, unsliced};
use crate::games::race::cards::Cards;
use crate::games::race::chance::bits_below;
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
        Self { low: everywhere(simd, gate as u8 & 1 == 1), high: everywhere(simd, gate as u8 & 2 == 2) }
    }

    #[inline(always)]
    pub fn are_cx(self) -> Plane<S> {
        self.high & !self.low
    }

    /// As [`Gate::pass`], with `X` in place of the card in the races of `replaced`.
    #[inline(always)]
    pub fn pass(self, replaced: Plane<S>, black: Plane<S>, coin: Plane<S>) -> Plane<S> {
        let (is_x, is_h) = (replaced | !(self.low | self.high), !replaced & self.low & !self.high);
        (is_h & coin) | (!is_h & (black ^ is_x))
    }

    /// Whether the card is past `X`, past `H`, and past `cX`.
    #[inline(always)]
    fn past(self) -> [Plane<S>; 3] {
        [self.low | self.high, self.high, self.low & self.high]
    }
}

/// Cards in no order in each race, counted as [`Gates::past`] sorts them.
#[derive(Clone, Copy)]
pub struct Piles<S: Simd, const BITS: usize>([Numbers<S, BITS>; 3]);

/// Up to 31 cards.
pub type Hands<S> = Piles<S, 5>;
/// Up to 16,383 cards.
pub type Decks<S> = Piles<S, 14>;

impl<S: Simd, const BITS: usize> Piles<S, BITS> {
    #[inline(always)]
    pub fn all(simd: S, cards: Cards) -> Self {
        let [_, h, cx, i] = cards.0.map(usize::from);
        Self([Numbers::all(simd, h + cx + i), Numbers::all(simd, cx + i), Numbers::all(simd, i)])
    }

    #[inline(always)]
    pub fn add(&mut self, cards: Gates<S>) {
        for (counts, past) in self.0.iter_mut().zip(cards.past()) {
            counts.increment(past);
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, cards: Gates<S>) {
        for (counts, past) in self.0.iter_mut().zip(cards.past()) {
            counts.decrement(past);
        }
    }

    /// Takes any of the `size` cards. A race whose place is beyond them draws again.
    #[inline(always)]
    pub fn take_any(&mut self, simd: S, size: usize, mut stream: Pcg64Dxsm) -> Gates<S> {
        let (mut places, bound) = (Numbers::all(simd, 0), Numbers::all(simd, size));
        let mut rejected = everywhere(simd, true);
        while !is_empty(rejected) {
            places.draw(simd, &mut stream, bits_below(size), rejected);
            rejected = !places.are_below(&bound);
        }
        let (past_x, past_h) = (places.are_below(&self.0[0]), places.are_below(&self.0[1]));
        let cards = Gates { low: past_x ^ past_h ^ places.are_below(&self.0[2]), high: past_h };
        self.remove(cards);
        cards
    }
}

impl<S: Simd> Hands<S> {
    #[inline(always)]
    pub fn of(simd: S, cards: &[Gates<S>]) -> Self {
        let mut hands = Self::all(simd, Cards::default());
        for &card in cards {
            hands.add(card);
        }
        hands
    }

    /// The [`Cards::rank`] of each race's hand.
    #[inline(always)]
    pub fn ranks(&self, simd: S) -> Unsliced {
        let mut ranks = unsliced(simd, &[&self.0[0].0, &self.0[1].0, &self.0[2].0]);
        for rank in &mut ranks {
            *rank = Cards::rank_from([*rank & 31, *rank >> 5 & 31, *rank >> 10]);
        }
        ranks
    }
}
