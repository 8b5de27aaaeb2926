//! Plays a group of 256 races in each lane of a vector: every bit of a plane belongs to one race.
//! Gives the same races as [`crate::games::race::game::play`], and follows its steps.

use fearless_simd::prelude::*;

use super::best::Knowledge;
use super::cards::{Decks, Gates, Hands};
use super::expert::Experts;
use super::numbers::Numbers;
use super::planes::Plane;
use crate::base::apart::apart;
use crate::base::bundle::Bundle;
use crate::base::stream::{Purpose, Streams};
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::Gate;
use crate::games::race::setup::Setup;

const SEATS: usize = Setup::MOST_PLAYERS;

pub struct Groups<'a, S: Simd> {
    simd: S,
    setup: &'a Setup,
    streams: Streams,
    /// The number of the group in the first lane.
    first: u64,
    /// The cards and the coins are both listed by seat and then by instant.
    piles: Vec<Gates<S>>,
    coins: Vec<Plane<S>>,
    /// What is left of a finite deck, and of a named hand that is being shuffled.
    decks: [Decks<S>; 2],
    knowledge: Option<Box<Knowledge<S>>>,
    experts: Option<Box<Experts<S>>>,
    /// Whether each seat's token is black.
    pub black: [Plane<S>; SEATS],
    /// Whether each seat's card of this instant can be replaced.
    replaceable: [Plane<S>; SEATS],
    /// Whether it is replaced.
    replaced: [Plane<S>; SEATS],
    /// A copy of `replaceable` without the seat that attacks.
    opponents: [Plane<S>; SEATS],
    /// The place in `opponents` that the `cX` aims at.
    targets: Numbers<S, 3>,
    /// The cards left in the special pack, counted only where it can run out.
    pack: Numbers<S, 8>,
    pack_can_run_out: bool,
}

impl<'a, S: Simd> Groups<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, setup: &'a Setup, streams: Streams) -> Self {
        let none = Plane::all(simd, false);
        let players = setup.players();
        let length = setup.length;
        let undealt = match setup.undealt {
            Deck::Independent => 0,
            Deck::Finite(cards) => cards.size(),
        };
        Self {
            simd,
            setup,
            streams,
            first: 0,
            piles: vec![Gates::all(simd, Gate::X); players * length],
            coins: vec![none; players * length],
            decks: [Decks::up_to(simd, undealt), Decks::up_to(simd, length)],
            knowledge: if setup.needs_policy() { Some(Box::new(Knowledge::new(simd, length))) } else { None },
            experts: if setup.has_expert() {
                Some(Box::new(Experts::new(simd, length, streams)))
            } else {
                None
            },
            black: [none; SEATS],
            replaceable: [none; SEATS],
            replaced: [none; SEATS],
            opponents: [none; SEATS],
            targets: Numbers::up_to(simd, players - 2),
            pack: Numbers::up_to(simd, setup.pack.into()),
            // No token is black at the first instant, and a card to replace means one player with no cX.
            pack_can_run_out: usize::from(setup.pack) < (players - 1) * (length - 1),
        }
    }

    /// Writes to `hands` the cards that `seat` was dealt. Playing has only changed the order of its pile.
    #[inline(always)]
    pub fn count_hands(&self, seat: usize, hands: &mut Hands<S>) {
        hands.set_each(&self.piles[seat * self.setup.length..][..self.setup.length]);
    }

    /// Plays the groups numbered from `first` up.
    #[inline(always)]
    pub fn play(&mut self, first: u64) {
        let players = self.setup.players();
        let length = self.setup.length;
        self.first = first;
        self.deal();
        self.black[..players].fill(Plane::all(self.simd, false));
        self.pack.set(self.setup.pack.into());
        if let Some(knowledge) = &mut self.knowledge {
            knowledge.start(&self.piles);
        }
        if let Some(experts) = &mut self.experts {
            experts.start(first, &self.piles);
        }

        for instant in 0..length {
            // 1. All players choose a card: the next of the pile, unless `expert` or `best` puts another there.
            // `best` comes last, because it also notes the cards of both seats.
            if let Some(experts) = &mut self.experts {
                apart!(self.simd, experts.choose(self.setup, instant, &self.black, &mut self.piles));
            }
            if let Some(knowledge) = &mut self.knowledge {
                apart!(
                    self.simd,
                    knowledge.choose(self.setup, instant, &self.pack, &self.black, &mut self.piles)
                );
            }
            // 2. Each cX behind a black token replaces an opponent's card.
            self.replace_cards(instant);
            // 3. Each token passes its gate.
            for (seat, (black, &replaced)) in self.black[..players].iter_mut().zip(&self.replaced).enumerate()
            {
                let at = seat * length + instant;
                *black = self.piles[at].pass(replaced, *black, self.coins[at]);
            }
        }
    }

    #[inline(always)]
    fn deal(&mut self) {
        let Self { simd, setup, streams, first, .. } = *self;
        let length = setup.length;
        let mut bundle = Bundle::open(simd, &streams, Purpose::Races, first);
        for instant in 0..length {
            for at in (0..setup.players()).map(|seat| seat * length + instant) {
                let Gates { low, high } = &mut self.piles[at];
                for plane in [low, high, &mut self.coins[at]] {
                    *plane = Plane::random(simd, &mut bundle);
                }
            }
        }

        let [deck, hand] = &mut self.decks;
        let mut undealt = 0;
        if let Deck::Finite(cards) = setup.undealt {
            deck.set(cards);
            undealt = cards.size();
        }
        for (seat, pile) in self.piles.chunks_exact_mut(length).enumerate() {
            let (source, size) = match (&setup.hands[seat], setup.undealt) {
                (Some(named), _) if !setup.strategies[seat].shuffles() => {
                    for (card, &gate) in pile.iter_mut().zip(named) {
                        *card = Gates::all(simd, gate);
                    }
                    continue;
                }
                (Some(named), _) => {
                    hand.set(Cards::of(named));
                    (&mut *hand, length)
                }
                (None, Deck::Finite(_)) => {
                    undealt -= length;
                    (&mut *deck, undealt + length)
                }
                (None, Deck::Independent) => continue,
            };
            apart!(simd, {
                for (instant, card) in pile.iter_mut().enumerate() {
                    let bundle = Bundle::open(simd, &streams, Purpose::Card { instant, seat }, first);
                    *card = source.take_any(size - instant, bundle);
                }
            });
        }
    }

    /// Finds, for each seat, the races in which its card is replaced by an `X`.
    #[inline(always)]
    fn replace_cards(&mut self, instant: usize) {
        let players = self.setup.players();
        let none = Plane::all(self.simd, false);
        let mut any_replaceable = none;
        for seat in 0..players {
            self.replaceable[seat] = !self.piles[seat * self.setup.length + instant].are_cx();
            self.replaced[seat] = none;
            any_replaceable |= self.replaceable[seat];
        }
        for seat in 0..players {
            let mut attacks = !self.replaceable[seat] & self.black[seat] & any_replaceable;
            if self.pack_can_run_out {
                attacks &= !self.pack.are(0);
                self.pack.decrement(attacks);
            }
            if players == 2 {
                self.replaced[1 - seat] = attacks;
                continue;
            }
            // The seats before this one keep their place in the list, and the others move down.
            if seat == 0 {
                self.opponents[..players - 1].copy_from_slice(&self.replaceable[1..players]);
            } else {
                self.opponents[seat - 1] = self.replaceable[seat - 1];
            }
            let mut bundle =
                Bundle::open(self.simd, &self.streams, Purpose::Target { instant, seat }, self.first);
            self.targets.draw_among(&self.opponents, attacks, &mut bundle);
            for number in 0..players - 1 {
                self.replaced[number + usize::from(number >= seat)] |= attacks & self.targets.are(number);
            }
        }
    }
}
