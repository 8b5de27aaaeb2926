//! How a seed turns into random words. Released seeds keep their results, so this file is frozen.

use fearless_simd::Simd;
use rand_pcg::Pcg64Dxsm;

const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;
const MIXERS: [u64; 2] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB];

/// What a stream is for. Streams for different purposes share nothing.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The dice of a group of lone hikers, who play one after another.
    Walks,
    /// The dice of one game of hikers.
    Game,
    /// The coins and independent cards of a group of races.
    Races,
    /// The seed of one arrangement of a comparison.
    Arrangement,
    /// The cards that a group of races draws from a hand or a finite deck.
    Card { instant: usize, seat: usize },
    /// The opponents that a group of races targets with `cX`.
    Target { instant: usize, seat: usize },
    /// The lots by which `expert` picks its cards in a group of races.
    Lot { instant: usize, seat: usize },
}

impl Purpose {
    /// The code is below 1024, since there are at most 20 instants and 8 seats.
    #[inline(always)]
    fn code(self) -> u64 {
        match self {
            Self::Walks => 0,
            Self::Game => 1,
            Self::Races => 2,
            Self::Arrangement => 3,
            Self::Card { instant, seat } => (256 + instant * 8 + seat) as u64,
            Self::Target { instant, seat } => (512 + instant * 8 + seat) as u64,
            Self::Lot { instant, seat } => (768 + instant * 8 + seat) as u64,
        }
    }
}

/// All the streams of one seed.
#[derive(Clone, Copy)]
pub struct Streams {
    keys: [u64; 4],
}

impl Streams {
    pub fn new(seed: u64) -> Self {
        Self { keys: [1, 2, 3, 4].map(|n: u64| mix(seed.wrapping_add(n.wrapping_mul(GOLDEN_GAMMA)))) }
    }

    /// State and increment are both hashed, because PCG streams with nearby ones are correlated.
    #[inline(always)]
    pub fn open(&self, purpose: Purpose, number: u64) -> Pcg64Dxsm {
        let name = mix(number << 10 | purpose.code());
        let word = |index: usize| u128::from(mix(name ^ self.keys[index]));
        let state = word(0) | word(1) << 64;
        let increment = word(2) | word(3) << 64;
        // This gives what `from_seed` does, which the compiler cannot inline from another crate.
        Pcg64Dxsm::new(state, increment >> 1)
    }

    /// The four words that [`Self::open`] makes a stream from, for a number in each lane.
    #[inline(always)]
    pub fn seeds<S: Simd>(&self, purpose: Purpose, numbers: S::u64s) -> [S::u64s; 4] {
        let mut words = [mix_each::<S>(numbers << 10 | purpose.code()); 4];
        for (words, key) in words.iter_mut().zip(self.keys) {
            *words = mix_each::<S>(*words ^ key);
        }
        words
    }
}

/// This is SplitMix64's output function. It is one to one, and each bit of the input changes every bit of the output.
#[inline(always)]
fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(MIXERS[0]);
    let word = (word ^ word >> 27).wrapping_mul(MIXERS[1]);
    word ^ word >> 31
}

#[inline(always)]
fn mix_each<S: Simd>(words: S::u64s) -> S::u64s {
    let words = (words ^ words >> 30) * MIXERS[0];
    let words = (words ^ words >> 27) * MIXERS[1];
    words ^ words >> 31
}
