//! Looks up, race by race, what a `best` seat plays.

use fearless_simd::prelude::*;

use super::cards::{Gates, Hands};
use super::numbers::Numbers;
use super::planes::Plane;
use super::unsliced::{Unsliced, slice, unslice, zeros};
use crate::games::race::best::Stage;
use crate::games::race::cards::Cards;
use crate::games::race::setup::{Setup, Strategy};

/// What the two seats know of the cards.
pub struct Knowledge<S: Simd> {
    simd: S,
    held: [Hands<S>; 2],
    shown: Hands<S>,
    /// These buffers hold the same knowledge race by race, and then the cards chosen.
    held_ranks: Unsliced,
    shown_ranks: Unsliced,
    packs_and_tokens: Unsliced,
    gates: Unsliced,
}

impl<S: Simd> Knowledge<S> {
    #[inline(always)]
    pub fn new(simd: S, length: usize) -> Self {
        Self {
            simd,
            held: [Hands::up_to(simd, length), Hands::up_to(simd, length)],
            shown: Hands::up_to(simd, 2 * length.min(Setup::LONGEST_PAIRED)),
            held_ranks: zeros::<S>(),
            shown_ranks: zeros::<S>(),
            packs_and_tokens: zeros::<S>(),
            gates: zeros::<S>(),
        }
    }

    /// Starts from the piles just dealt, which are listed by seat and then by instant.
    #[inline(always)]
    pub fn start(&mut self, piles: &[Gates<S>]) {
        for (held, pile) in self.held.iter_mut().zip(piles.chunks_exact(piles.len() / 2)) {
            held.set_each(pile);
        }
        self.shown.set(Cards::default());
    }

    /// Puts the card of each `best` seat in its pile, and notes the cards of this instant.
    #[inline(always)]
    pub fn choose(
        &mut self,
        setup: &Setup,
        instant: usize,
        pack: &Numbers<S, 8>,
        black: &[Plane<S>],
        piles: &mut [Gates<S>],
    ) {
        let simd = self.simd;
        let stage = &setup.policy().stages[instant];
        // Shown cards are ranked only with a finite deck. Without one they give no clue, and may overflow `Hands`.
        if stage.shown_sets > 1 {
            self.shown.rank(simd, &mut self.shown_ranks);
        }
        for (seat, held) in self.held.iter_mut().enumerate() {
            let card = &mut piles[seat * setup.length + instant];
            if setup.strategies[seat] == Strategy::Best {
                held.rank(simd, &mut self.held_ranks);
                unslice(simd, [&pack.planes, &[black[seat], black[1 - seat]]], &mut self.packs_and_tokens);
                look_up(
                    stage,
                    [&self.held_ranks, &self.shown_ranks, &self.packs_and_tokens],
                    &mut self.gates,
                );
                let [low, high] = slice(simd, &self.gates);
                *card = Gates { low, high };
                held.remove(*card);
            }
            self.shown.add(*card);
        }
    }
}

#[inline(always)]
fn look_up(stage: &Stage, [held, shown, packs_and_tokens]: [&[u16]; 3], gates: &mut [u16]) {
    const AT_ONCE: usize = 256;
    let mut indices = [0; AT_ONCE];
    for (part, gates) in gates.as_chunks_mut::<AT_ONCE>().0.iter_mut().enumerate() {
        let [held, shown, packs_and_tokens] =
            [held, shown, packs_and_tokens].map(|numbers| &numbers.as_chunks::<AT_ONCE>().0[part]);
        // The look-ups have their own loop, so that this one can use vector instructions.
        for (at, index) in indices.iter_mut().enumerate() {
            let [pack, tokens] = packs_and_tokens[at].to_le_bytes();
            *index = stage.index(held[at].into(), shown[at].into(), pack, tokens.into()) as u32;
        }
        let choices = &stage.choices[..];
        for (gates, indices) in gates.as_chunks_mut::<8>().0.iter_mut().zip(indices.as_chunks::<8>().0) {
            for (gate, &index) in gates.iter_mut().zip(indices) {
                *gate = choices[index as usize] as u16;
            }
        }
    }
}
