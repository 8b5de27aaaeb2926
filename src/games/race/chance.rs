//! Everything that a race leaves to chance, and how a seed decides it.
//!
//! Races come in groups of 256. A plane is four words of a stream, and race g of a group reads bit g of
//! each plane. Released seeds keep their results, so these draws are frozen.

use rand::Rng;
use rand_pcg::Pcg64Dxsm;

use super::expert::policy::LOT_BITS;
use super::gate::{Gate, Token};
use super::setup::Setup;
use crate::base::stream::{Purpose, Streams};

pub const RACES_PER_GROUP: usize = 256;

/// The draws of one race, each named by the instant and the seat that it is for (both from 0).
pub trait Chance {
    /// Draws one of the four gates.
    fn any_gate(&mut self, instant: usize, seat: usize) -> Gate;
    /// Draws a number below `cards`.
    fn any_card(&mut self, instant: usize, seat: usize, cards: usize) -> usize;
    /// Draws one of these opponents.
    fn any_opponent(&mut self, instant: usize, seat: usize, opponents: &[usize]) -> usize;
    /// Draws the lot by which an `expert` picks its card: a number of [`LOT_BITS`] bits.
    fn lot(&mut self, instant: usize, seat: usize) -> u16;
    /// Tosses the coin of an `H`.
    fn coin(&mut self, instant: usize, seat: usize) -> Token;
}

/// The bits that it takes to write every number below `bound`.
pub fn bits_below(bound: usize) -> usize {
    bound.next_power_of_two().trailing_zeros() as usize
}

/// The draws that a seed gives to one numbered race.
pub struct Seeded {
    streams: Streams,
    group: u64,
    /// The race's place in its group, which is the bit that it reads in each plane.
    lane: usize,
    players: usize,
    /// Each instant and seat draws two bits for a gate and one for a coin, whether it needs them or not.
    gates_and_coins: Vec<usize>,
}

impl Seeded {
    /// Races count from 0.
    pub fn new(setup: &Setup, streams: Streams, race: u64) -> Self {
        let group = race / RACES_PER_GROUP as u64;
        let lane = (race % RACES_PER_GROUP as u64) as usize;
        let mut stream = streams.open(Purpose::Races, group);
        let gates_and_coins =
            (0..setup.length * setup.players()).map(|_| number(&mut stream, lane, 3)).collect();
        Self { streams, group, lane, players: setup.players(), gates_and_coins }
    }

    /// Draws numbers of `bits` bits until `accept` takes one. Each such draw has a stream to itself, so
    /// that the retries of one race move no other race's bits.
    fn retry(&self, purpose: Purpose, bits: usize, accept: impl Fn(usize) -> Option<usize>) -> usize {
        let mut stream = self.streams.open(purpose, self.group);
        loop {
            if let Some(accepted) = accept(number(&mut stream, self.lane, bits)) {
                return accepted;
            }
        }
    }
}

impl Chance for Seeded {
    fn any_gate(&mut self, instant: usize, seat: usize) -> Gate {
        Gate::ALL[self.gates_and_coins[instant * self.players + seat] % 4]
    }

    fn any_card(&mut self, instant: usize, seat: usize, cards: usize) -> usize {
        self.retry(Purpose::Card { instant, seat }, bits_below(cards), |place| {
            (place < cards).then_some(place)
        })
    }

    fn any_opponent(&mut self, instant: usize, seat: usize, opponents: &[usize]) -> usize {
        self.retry(Purpose::Target { instant, seat }, bits_below(self.players - 1), |drawn| {
            let other = drawn + usize::from(drawn >= seat);
            opponents.contains(&other).then_some(other)
        })
    }

    fn lot(&mut self, instant: usize, seat: usize) -> u16 {
        let mut stream = self.streams.open(Purpose::Lot { instant, seat }, self.group);
        number(&mut stream, self.lane, LOT_BITS) as u16
    }

    fn coin(&mut self, instant: usize, seat: usize) -> Token {
        Token::ALL[self.gates_and_coins[instant * self.players + seat] / 4]
    }
}

/// The number whose bits, lowest first, are bit `lane` of the next `bits` planes.
fn number(stream: &mut Pcg64Dxsm, lane: usize, bits: usize) -> usize {
    let mut number = 0;
    for bit in 0..bits {
        let plane: [u64; RACES_PER_GROUP / 64] = std::array::from_fn(|_| stream.next_u64());
        number |= ((plane[lane / 64] >> (lane % 64) & 1) as usize) << bit;
    }
    number
}
