//! The [`Dice`] of every lane, laid out so that all lanes read their next byte together.
//!
//! [`Dice`]: crate::games::hikers::dice::Dice

use fearless_simd::prelude::{Simd, SimdBase};
use rand::Rng;
use rand_pcg::Pcg64Dxsm;

use super::bytes::{Bytes, MOST_LANES, Mask, splat};
use crate::base::apart::{apart, apart_in_tests};
use crate::base::bundle::Bundle;
use crate::base::stream::{Purpose, Streams};
use crate::games::hikers::dice::{BYTES_PER_ROLL, Roll, is_fair};

/// The bytes at hand in each lane: those of two words.
const STOCK: i8 = 16;
/// A lane with fewer left might not last a spell.
const LOW: i8 = 7;

pub struct LaneDice<S: Simd> {
    simd: S,
    streams: [Pcg64Dxsm; MOST_LANES],
    /// The last two words that each lane drew.
    words: [[[u8; 8]; MOST_LANES]; 2],
    /// The same words, laid out byte by byte.
    bytes: [Bytes<S>; STOCK as usize],
    /// How many of those each lane has read.
    pub read: Bytes<S>,
}

impl<S: Simd> LaneDice<S> {
    /// No lane has its dice yet.
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let streams = std::array::from_fn(|_| Pcg64Dxsm::from_state(0, 0));
        let zero = splat(simd, 0);
        Self { simd, streams, words: [[[0; 8]; MOST_LANES]; 2], bytes: [zero; _], read: zero }
    }

    /// Gives the lanes the dice of the games from `first` on.
    #[inline(always)]
    pub fn open(&mut self, streams: &Streams, first: u64) {
        for lane in (0..Bytes::<S>::LANES).step_by(Bundle::<S>::LANES) {
            let mut bundle = Bundle::open(self.simd, streams, Purpose::Game, first + lane as u64);
            for words in &mut self.words {
                let drawn = bundle.draw();
                for (bytes, word) in words[lane..].iter_mut().zip(drawn.as_slice()) {
                    *bytes = word.to_le_bytes();
                }
            }
            for (index, stream) in self.streams[lane..][..Bundle::<S>::LANES].iter_mut().enumerate() {
                *stream = bundle.get(index);
            }
        }
        self.read = splat(self.simd, 0);
        self.restock(Mask::from_bits(self.simd, 0));
    }

    /// Takes over another lane's stream and words. They can be read after the next [`Self::restock`].
    #[inline(always)]
    pub fn copy(&mut self, lane: usize, source: &Self, from: usize) {
        self.streams[lane] = source.streams[from].clone();
        self.words[0][lane] = source.words[0][from];
        self.words[1][lane] = source.words[1][from];
    }

    /// Draws one more word in each of these lanes that is running low.
    #[inline(always)]
    pub fn restock(&mut self, lanes: Mask<S>) {
        apart!(self.simd, {
            let is_low = lanes & self.read.simd_gt(STOCK - LOW);
            for lane in is_low.lanes() {
                self.words[0][lane] = self.words[1][lane];
                self.words[1][lane] = self.streams[lane].next_u64().to_le_bytes();
            }
            self.read = is_low.select(self.read - STOCK / 2, self.read);
            for (bytes, words) in self.bytes.as_chunks_mut().0.iter_mut().zip(&self.words) {
                *bytes = transposed(self.simd, words.as_flattened());
            }
        })
    }

    /// Both dice of these lanes, in the order in which they fell, and the lanes that have rolled. That is all of
    /// them, unless a lane whose byte is rejected `may_wait` for the next call.
    #[inline(always)]
    pub fn roll(&mut self, lanes: Mask<S>, may_wait: bool) -> ([Bytes<S>; 2], Mask<S>) {
        let mut bytes = splat(self.simd, 0);
        let mut waiting = lanes;
        loop {
            bytes = waiting.select(self.byte(waiting), bytes);
            waiting = !bytes.lt_unsigned(splat(self.simd, (BYTES_PER_ROLL * Roll::COUNT) as i8));
            if may_wait || !waiting.any() {
                break;
            }
        }
        let bytes = bytes.to_array();
        let mut first = [0; MOST_LANES];
        let mut second = [0; MOST_LANES];
        for lane in 0..Bytes::<S>::LANES {
            Roll(first[lane], second[lane]) = Roll::numbered(bytes[lane] / BYTES_PER_ROLL);
        }
        ([Bytes::load(self.simd, &first), Bytes::load(self.simd, &second)], lanes & !waiting)
    }

    /// Draws a number below its bound in each of these lanes. Where there is one choice, `drawn` is left alone.
    #[inline(always)]
    pub fn below(&mut self, bounds: &[u16; MOST_LANES], lanes: Mask<S>, drawn: &mut [u16; MOST_LANES]) {
        let mut waiting = lanes & Mask::from_fn(self.simd, |lane| bounds[lane] > 1);
        while waiting.any() {
            let low = self.byte(waiting).to_array();
            let high = self.byte(waiting).to_array();
            let is_waiting = splat(self.simd, 0).plus_one(waiting).to_array();
            let mut fractions = [0; MOST_LANES];
            for lane in 0..Bytes::<S>::LANES {
                let number = u16::from(low[lane]) | u16::from(high[lane]) << 8;
                let whole = ((u32::from(number) * u32::from(bounds[lane])) >> 16) as u16;
                // This is a choice by masks. An `if` would be compiled lane by lane.
                let kept = u16::from(is_waiting[lane]).wrapping_sub(1);
                drawn[lane] = drawn[lane] & kept | whole & !kept;
                fractions[lane] = number.wrapping_mul(bounds[lane]);
            }
            let doubtful =
                (waiting & Mask::from_fn(self.simd, |lane| fractions[lane] < bounds[lane])).lanes();
            let rejected = doubtful.filter(|&lane| !is_fair(fractions[lane].into(), bounds[lane].into()));
            waiting = Mask::from_bits(self.simd, rejected.map(|lane| 1 << lane).sum());
        }
    }

    #[inline(always)]
    fn byte(&mut self, lanes: Mask<S>) -> Bytes<S> {
        apart_in_tests!(self.simd, {
            if (lanes & self.read.simd_eq(STOCK)).any() {
                std::hint::cold_path();
                self.restock(lanes);
            }
            // Each bit of the count read rules out half of the bytes.
            let mut bytes = [self.read; 8];
            let is_later = (self.read & 8).simd_ne(0);
            for (index, byte) in bytes.iter_mut().enumerate() {
                *byte = is_later.select(self.bytes[index + 8], self.bytes[index]);
            }
            for half in [4, 2, 1] {
                let is_later = (self.read & half as i8).simd_ne(0);
                for index in 0..half {
                    bytes[index] = is_later.select(bytes[index + half], bytes[index]);
                }
            }
            self.read = self.read.plus_one(lanes);
            bytes[0]
        })
    }
}

/// Takes eight bytes for each lane in turn. Gives the first byte of every lane, then the second, and so on.
#[inline(always)]
fn transposed<S: Simd>(simd: S, bytes: &[u8]) -> [Bytes<S>; 8] {
    let mut rows = [splat(simd, 0); 8];
    for (row, bytes) in rows.iter_mut().zip(bytes.chunks_exact(Bytes::<S>::LANES)) {
        *row = Bytes::load(simd, bytes);
    }
    for _ in 0..3 {
        let before = rows;
        for pair in 0..4 {
            (rows[pair], rows[pair + 4]) = before[2 * pair].deinterleave(before[2 * pair + 1]);
        }
    }
    rows
}
