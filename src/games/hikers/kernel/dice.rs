//! The [`Dice`] of every lane, laid out so that all lanes read their next byte together.

use fearless_simd::prelude::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Dxsm;

use super::bytes::{Bytes, MOST_LANES, splat};
use crate::base::simd::ones;
use crate::games::hikers::dice::{Dice, Roll, roll_number};

pub struct LaneDice {
    streams: [Pcg64Dxsm; MOST_LANES],
    words: [u64; MOST_LANES],
    bytes_left: [i8; MOST_LANES],
}

impl LaneDice {
    /// No lane has its dice yet.
    pub fn new() -> Self {
        let streams = std::array::from_fn(|_| Pcg64Dxsm::from_seed([0; 32]));
        Self { streams, words: [0; MOST_LANES], bytes_left: [0; MOST_LANES] }
    }

    #[inline(always)]
    pub fn put(&mut self, lane: usize, dice: Dice) {
        (self.streams[lane], self.words[lane], self.bytes_left[lane]) =
            (dice.stream, dice.word, dice.bytes_left as i8);
    }

    /// Draws from one lane's dice.
    #[inline(always)]
    pub fn alone<T>(&mut self, lane: usize, draw: impl FnOnce(&mut Dice) -> T) -> T {
        let (stream, word) = (self.streams[lane].clone(), self.words[lane]);
        let mut dice = Dice { stream, word, bytes_left: self.bytes_left[lane] as u8 };
        let drawn = draw(&mut dice);
        self.put(lane, dice);
        drawn
    }

    /// Both dice of each lane in `playing`, in the order in which they fell.
    #[inline(always)]
    pub fn roll<S: Simd>(&mut self, simd: S, playing: u64) -> [Bytes<S>; 2] {
        let lanes = Bytes::<S>::LEN;
        let bytes_left = Bytes::<S>::from_slice(simd, &self.bytes_left[..lanes]);
        for lane in ones(playing & bytes_left.simd_eq(0).to_bitmask()) {
            self.words[lane] = self.streams[lane].next_u64();
        }
        ((bytes_left - 1) & 7).store_slice(&mut self.bytes_left[..lanes]);

        let mut numbers = splat(simd, 0);
        for (number, word) in numbers.as_mut_slice().iter_mut().zip(&mut self.words) {
            *number = *word as i8;
            *word >>= 8;
        }
        for number in numbers.as_mut_slice() {
            *number = roll_number(*number as u8) as i8;
        }
        for lane in ones(playing & numbers.simd_eq(Roll::COUNT as i8).to_bitmask()) {
            numbers[lane] = self.alone(lane, Dice::roll_number) as i8;
        }

        let mut dice = [numbers; 2];
        for (lane, &number) in numbers.as_slice().iter().enumerate() {
            let Roll(first, second) = Roll::numbered(number as u8);
            (dice[0][lane], dice[1][lane]) = (first as i8, second as i8);
        }
        dice
    }
}
