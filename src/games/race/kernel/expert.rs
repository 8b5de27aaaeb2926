//! Looks up, race by race, what an `expert` seat plays.

use fearless_simd::prelude::*;

use super::cards::{Gates, Hands};
use super::planes::Plane;
use super::unsliced::{Unsliced, slice, unslice, zeros};
use crate::base::bundle::Bundle;
use crate::base::stream::{Purpose, Streams};
use crate::games::race::expert::policy::{History, LOT_BITS, Stage};
use crate::games::race::setup::{Setup, Strategy};

/// What the `expert` seats hold and have seen.
pub struct Experts<S: Simd> {
    simd: S,
    streams: Streams,
    /// The number of the group in the first lane.
    first: u64,
    held: [Hands<S>; 2],
    /// Each seat's history, race by race.
    histories: [Vec<History>; 2],
    /// These buffers hold, race by race, what was last shown, the ranks of the hands, and the lots and then the cards.
    sights: Unsliced,
    ranks: Unsliced,
    lots: Unsliced,
}

impl<S: Simd> Experts<S> {
    #[inline(always)]
    pub fn new(simd: S, length: usize, streams: Streams) -> Self {
        let histories = vec![History::default(); Plane::<S>::RACES];
        Self {
            simd,
            streams,
            first: 0,
            held: [Hands::up_to(simd, length), Hands::up_to(simd, length)],
            histories: [histories.clone(), histories],
            sights: zeros::<S>(),
            ranks: zeros::<S>(),
            lots: zeros::<S>(),
        }
    }

    /// Starts the groups from `first` up with the piles just dealt, which are listed by seat and then by instant.
    #[inline(always)]
    pub fn start(&mut self, first: u64, piles: &[Gates<S>]) {
        self.first = first;
        for (seat, pile) in piles.chunks_exact(piles.len() / 2).enumerate() {
            self.held[seat].set_each(pile);
            self.histories[seat].fill(History::default());
        }
    }

    /// Puts the card of each `expert` seat in its pile.
    #[inline(always)]
    pub fn choose(&mut self, setup: &Setup, instant: usize, black: &[Plane<S>], piles: &mut [Gates<S>]) {
        for seat in (0..2).filter(|&seat| setup.strategies[seat] == Strategy::Expert) {
            piles[seat * setup.length + instant] = self.card(setup, instant, seat, black, piles);
        }
    }

    #[inline(always)]
    fn card(
        &mut self,
        setup: &Setup,
        instant: usize,
        seat: usize,
        black: &[Plane<S>],
        piles: &[Gates<S>],
    ) -> Gates<S> {
        let Some(stage) = setup.expert().policy.stages.get(instant) else {
            return self.held[seat].only_card();
        };
        if instant > 0 {
            let other = 1 - seat;
            let own_sight = sight(piles[seat * setup.length + instant - 1], black[seat]);
            let other_sight = sight(piles[other * setup.length + instant - 1], black[other]);
            unslice(self.simd, [&own_sight, &other_sight], &mut self.sights);
            for (history, &sights) in self.histories[seat].iter_mut().zip(&self.sights) {
                *history = history.after_sights(u32::from(sights & 7), u32::from(sights >> 3));
            }
        }
        self.held[seat].rank(self.simd, &mut self.ranks);
        self.draw_lots(instant, seat);
        look_up(stage, &self.histories[seat], &self.ranks, &mut self.lots);
        let [low, high] = slice(self.simd, &self.lots);
        let card = Gates { low, high };
        self.held[seat].remove(card);
        card
    }

    #[inline(always)]
    fn draw_lots(&mut self, instant: usize, seat: usize) {
        let mut bundle = Bundle::open(self.simd, &self.streams, Purpose::Lot { instant, seat }, self.first);
        let mut planes = [Plane::all(self.simd, false); LOT_BITS];
        for plane in &mut planes {
            *plane = Plane::random(self.simd, &mut bundle);
        }
        unslice(self.simd, [&planes], &mut self.lots);
    }
}

/// The three bits of a sight, as [`History::after_sights`] takes it.
#[inline(always)]
fn sight<S: Simd>(card: Gates<S>, black: Plane<S>) -> [Plane<S>; 3] {
    let is_h_then_black = card.low & !card.high & black;
    [card.low & !is_h_then_black, card.high, is_h_then_black]
}

/// Replaces each race's lot by the card that it plays.
#[inline(always)]
fn look_up(stage: &Stage, histories: &[History], ranks: &[u16], lots: &mut [u16]) {
    for ((lot, &history), &rank) in lots.iter_mut().zip(histories).zip(ranks) {
        *lot = stage.odds(history, rank.into()).place_of_card(*lot);
    }
}
