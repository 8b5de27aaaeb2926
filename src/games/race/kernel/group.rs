//! Plays 256 races at once: bit g of every plane belongs to race g.
//! Gives the same races as [`crate::games::race::game::play`], and follows its steps.

use fearless_simd::prelude::*;

use super::cards::{Decks, Gates, Hands};
use super::planes::{self, Numbers, Plane, everywhere, is_empty, sliced, unsliced};
use crate::base::stream::{Purpose, Streams};
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::chance::{RACES_PER_GROUP, bits_below};
use crate::games::race::gate::Gate;
use crate::games::race::setup::Setup;

const SEATS: usize = Setup::MOST_PLAYERS;

pub struct Group<'a, S: Simd> {
    simd: S,
    setup: &'a Setup,
    streams: Streams,
    number: u64,
    /// By seat and then by instant, like `coins`.
    piles: Vec<Gates<S>>,
    coins: Vec<Plane<S>>,
    /// By seat, whether its token is black.
    pub black: [Plane<S>; SEATS],
    /// The cards left in the special pack, counted only where it can run out.
    pack: Numbers<S, 8>,
    pack_can_run_out: bool,
}

impl<'a, S: Simd> Group<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, setup: &'a Setup, streams: Streams) -> Self {
        let (none, cards) = (everywhere(simd, false), setup.players() * setup.length);
        // No token is black at the first instant, and a card to replace means one player with no cX.
        let pack_can_run_out = usize::from(setup.pack) < (setup.players() - 1) * (setup.length - 1);
        let (piles, coins) = (vec![Gates::all(simd, Gate::X); cards], vec![none; cards]);
        Self {
            simd,
            setup,
            streams,
            number: 0,
            piles,
            coins,
            black: [none; SEATS],
            pack: Numbers::all(simd, 0),
            pack_can_run_out,
        }
    }

    /// The hands that `seat` was dealt.
    #[inline(always)]
    pub fn hands(&self, seat: usize) -> Hands<S> {
        Hands::of(self.simd, &self.piles[seat * self.setup.length..][..self.setup.length])
    }

    #[inline(always)]
    pub fn play(&mut self, number: u64) {
        let (players, length) = (self.setup.players(), self.setup.length);
        self.number = number;
        self.deal();
        self.black = [everywhere(self.simd, false); SEATS];
        self.pack = Numbers::all(self.simd, self.setup.pack.into());
        let mut knowledge = None;
        if self.setup.needs_policy() {
            knowledge = Some(([self.hands(0), self.hands(1)], Hands::of(self.simd, &[])));
        }

        for instant in 0..length {
            // 1. All players choose a card: the next of the pile, unless `best` puts another there.
            if let Some((held, shown)) = &mut knowledge {
                self.choose_best(instant, held, shown);
            }
            // 2. Each cX behind a black token replaces an opponent's card.
            let replaced = self.replace_cards(instant);
            // 3. Each token passes its gate.
            for (seat, (black, replaced)) in self.black[..players].iter_mut().zip(replaced).enumerate() {
                let at = seat * length + instant;
                *black = self.piles[at].pass(replaced, *black, self.coins[at]);
            }
        }
    }

    #[inline(always)]
    fn deal(&mut self) {
        let Self { simd, setup, streams, number, .. } = *self;
        let length = setup.length;
        let mut stream = streams.open(Purpose::Races, number);
        for instant in 0..length {
            for at in (0..setup.players()).map(|seat| seat * length + instant) {
                let low = planes::random(simd, &mut stream);
                self.piles[at] = Gates { low, high: planes::random(simd, &mut stream) };
                self.coins[at] = planes::random(simd, &mut stream);
            }
        }

        let mut deck = match setup.undealt {
            Deck::Independent => None,
            Deck::Finite(cards) => Some((Decks::all(simd, cards), cards.size())),
        };
        for (seat, pile) in self.piles.chunks_exact_mut(length).enumerate() {
            let stream = |instant| streams.open(Purpose::Card { instant, seat }, number);
            match (&setup.hands[seat], &mut deck) {
                (Some(named), _) if !setup.strategies[seat].shuffles() => {
                    for (card, &gate) in pile.iter_mut().zip(named) {
                        *card = Gates::all(simd, gate);
                    }
                }
                (Some(named), _) => {
                    let mut hands = Hands::all(simd, Cards::of(named));
                    for (instant, card) in pile.iter_mut().enumerate() {
                        *card = hands.take_any(simd, length - instant, stream(instant));
                    }
                }
                (None, Some((decks, size))) => {
                    for (instant, card) in pile.iter_mut().enumerate() {
                        *card = decks.take_any(simd, *size, stream(instant));
                        *size -= 1;
                    }
                }
                (None, None) => {}
            }
        }
    }

    /// For each seat, the races in which its card is replaced by an `X`.
    #[inline(always)]
    fn replace_cards(&mut self, instant: usize) -> [Plane<S>; SEATS] {
        let (players, none) = (self.setup.players(), everywhere(self.simd, false));
        let (mut replaceable, mut any_replaceable, mut replaced) = ([none; SEATS], none, [none; SEATS]);
        for (seat, replaceable) in replaceable[..players].iter_mut().enumerate() {
            *replaceable = !self.piles[seat * self.setup.length + instant].are_cx();
            any_replaceable |= *replaceable;
        }
        for seat in 0..players {
            let mut attacks = !replaceable[seat] & self.black[seat] & any_replaceable;
            if self.pack_can_run_out {
                attacks &= self.pack.are_not_zero();
                self.pack.decrement(attacks);
            }
            if players == 2 {
                replaced[1 - seat] = attacks;
                continue;
            }
            let mut stream = self.streams.open(Purpose::Target { instant, seat }, self.number);
            let mut drawn = Numbers::<S, 3>::all(self.simd, 0);
            while !is_empty(attacks) {
                drawn.draw(self.simd, &mut stream, bits_below(players - 1), !none);
                for number in 0..players - 1 {
                    let other = number + usize::from(number >= seat);
                    let hits = attacks & replaceable[other] & drawn.are(self.simd, number);
                    replaced[other] |= hits;
                    attacks ^= hits;
                }
            }
        }
        replaced
    }

    /// Looks up, race by race, what each `best` seat plays, and notes the cards of this instant.
    #[inline(always)]
    fn choose_best(&mut self, instant: usize, held: &mut [Hands<S>; 2], shown: &mut Hands<S>) {
        let (simd, length, stage) = (self.simd, self.setup.length, &self.setup.policy().stages[instant]);
        // Cards tell nothing of an endless deck, and there may be more of them than a hand can count.
        let shown_ranks = if stage.shown_sets > 1 { shown.ranks(simd) } else { [0; RACES_PER_GROUP] };
        for (seat, held) in held.iter_mut().enumerate() {
            let card = &mut self.piles[seat * length + instant];
            if self.setup.strategies[seat].follows_policy() {
                let hands = held.ranks(simd);
                let packs_and_tokens =
                    unsliced(simd, &[&self.pack.0, &[self.black[seat], self.black[1 - seat]]]);
                // Two loops, so that the first can use vector instructions.
                let mut indices = [0; RACES_PER_GROUP];
                for (at, index) in indices.iter_mut().enumerate() {
                    let [pack, tokens] = packs_and_tokens[at].to_le_bytes();
                    *index =
                        stage.index(hands[at].into(), shown_ranks[at].into(), pack, tokens.into()) as u32;
                }
                let mut gates = [0; RACES_PER_GROUP];
                for (gate, index) in gates.iter_mut().zip(indices) {
                    *gate = stage.choices[index as usize] as u16;
                }
                let [low, high, ..] = sliced(simd, &gates);
                *card = Gates { low, high };
                held.remove(*card);
            }
            shown.add(*card);
        }
    }
}
