//! Several streams drawn together, one in each 64-bit lane of a vector.

use std::hint::black_box;

use fearless_simd::prelude::*;
use rand::Rng;
use rand_pcg::Pcg64Dxsm;

use super::stream::{Purpose, Streams};

/// What `Pcg64Dxsm` multiplies by, both to step and to scramble its output.
const MULTIPLIER: u64 = 0xDA94_2042_E4DD_58B5;
const LOW_HALF: u64 = u32::MAX as u64;

/// One word in each lane: 2, 4 or 8, as the CPU allows.
pub type Words<S> = <S as Simd>::u64s;

/// Each lane gives the words of its own `Pcg64Dxsm`.
///
/// It uses either `state` and `increment`, or `scalar`. In an enum, they would share registers and lose half of
/// the speed.
#[derive(Clone)]
pub struct Bundle<S: Simd> {
    simd: S,
    state: Wide<S>,
    increment: Wide<S>,
    scalar: [Pcg64Dxsm; 2],
}

/// 128 bits in each lane. Vectors have no product wider than 64 bits, so the low word is kept as two halves.
#[derive(Clone, Copy)]
struct Wide<S: Simd> {
    /// A step leaves its carries above these halves: clearing them costs nothing in the next product.
    low: [Words<S>; 2],
    high: Words<S>,
}

impl<S: Simd> Bundle<S> {
    pub const LANES: usize = Words::<S>::LEN;

    /// Two lanes do not repay multiplying by halves, so there each stream is stepped on its own.
    const IS_SCALAR: bool = Self::LANES == 2;

    /// Opens the streams numbered from `first` up, as [`Streams::open`] gives them.
    #[inline(always)]
    pub fn open(simd: S, streams: &Streams, purpose: Purpose, first: u64) -> Self {
        let numbers = Words::<S>::from_fn(simd, |lane| lane as u64) + first;
        let [low, high, increment_low, increment_high] = streams.seeds::<S>(purpose, numbers);
        let increment = Wide::new(increment_low | 1, increment_high);
        let state = Wide::new(low, high).times_plus(1, increment).times_plus(MULTIPLIER, increment);
        let scalar = if Self::IS_SCALAR {
            [streams.open(purpose, first), streams.open(purpose, first + 1)]
        } else {
            [Pcg64Dxsm::from_state(0, 0), Pcg64Dxsm::from_state(0, 0)]
        };
        Self { simd, state, increment, scalar }
    }

    /// Puts `stream` in place of the one in `lane`.
    #[inline(always)]
    pub fn set(&mut self, lane: usize, stream: Pcg64Dxsm) {
        if Self::IS_SCALAR {
            self.scalar[lane] = stream;
        } else {
            self.state.set(lane, stream.state());
            self.increment.set(lane, stream.stream() << 1 | 1);
        }
    }

    /// The stream in `lane`, as it stands.
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Pcg64Dxsm {
        if Self::IS_SCALAR {
            return self.scalar[lane].clone();
        }
        Pcg64Dxsm::from_state(self.state.get(lane), self.increment.get(lane) >> 1)
    }

    /// Draws the next word of every stream.
    #[inline(always)]
    pub fn draw(&mut self) -> Words<S> {
        if Self::IS_SCALAR {
            // Left to itself, the compiler would pair their last products in a vector, and do them by halves.
            let first = black_box(self.scalar[0].next_u64());
            let second = self.scalar[1].next_u64();
            return Words::<S>::from_slice(self.simd, &[first, second]);
        }
        let [first, second] = self.state.halves();
        let high = self.state.high;
        self.state = self.state.times_plus(MULTIPLIER, self.increment);
        let scrambled = (high ^ high >> 32) * MULTIPLIER;
        let scrambled = scrambled ^ scrambled >> 48;
        scrambled * (first | 1) + (((scrambled & LOW_HALF) * second) << 32)
    }
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    fn new(low: Words<S>, high: Words<S>) -> Self {
        Self { low: [low & LOW_HALF, low >> 32], high }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, value: u128) {
        self.low[0][lane] = value as u64 & LOW_HALF;
        self.low[1][lane] = value as u64 >> 32;
        self.high[lane] = (value >> 64) as u64;
    }

    #[inline(always)]
    fn get(self, lane: usize) -> u128 {
        u128::from(self.high[lane]) << 64 | u128::from((self.low[0] & LOW_HALF | self.low[1] << 32)[lane])
    }

    #[inline(always)]
    fn halves(self) -> [Words<S>; 2] {
        [self.low[0] & LOW_HALF, self.low[1] & LOW_HALF]
    }

    /// Gives `self × factor + term` by long multiplication. A product of two halves leaves room to add two more
    /// halves, so no sum overflows.
    #[inline(always)]
    fn times_plus(self, factor: u64, term: Self) -> Self {
        let own = self.halves();
        let other = [factor & LOW_HALF, factor >> 32];
        let first = own[0] * other[0] + term.low[0];
        let cross = own[0] * other[1] + term.low[1] + (first >> 32);
        let second = own[1] * other[0] + (cross & LOW_HALF);
        let carried = own[1] * other[1] + term.high + (cross >> 32) + (second >> 32);
        Self { low: [first, second], high: self.high * factor + carried }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::simd::{self, Job};

    struct Compare;

    impl Job for Compare {
        #[inline(always)]
        fn run<S: Simd>(self, simd: S) {
            let streams = Streams::new(7);
            let purpose = Purpose::Card { instant: 19, seat: 7 };
            let first = 1 << 39;
            let mut bundle = Bundle::open(simd, &streams, purpose, first);
            let mut apart: Vec<_> =
                (first..).take(Bundle::<S>::LANES).map(|number| streams.open(purpose, number)).collect();
            // All ones make every sum of the multiplication as large as it can be.
            for replacement in [streams.open(Purpose::Walks, 3), Pcg64Dxsm::from_state(u128::MAX, u128::MAX)]
            {
                for round in 0..1000 {
                    if round == 500 {
                        bundle.set(1, replacement.clone());
                        apart[1] = replacement.clone();
                    }
                    let wanted: Vec<u64> = apart.iter_mut().map(Rng::next_u64).collect();
                    assert_eq!(bundle.draw().as_slice(), wanted);
                }
            }
        }
    }

    #[test]
    fn each_lane_gives_the_words_of_its_stream() {
        for level in simd::levels() {
            simd::run(level, Compare);
        }
    }
}
