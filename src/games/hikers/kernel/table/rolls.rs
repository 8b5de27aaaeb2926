//! The dice of the streams that take turns, a block at a time.

use fearless_simd::prelude::*;

use crate::base::bundle::Bundle;
use crate::base::stream::{Purpose, Streams};

/// Each look-up waits for the one before, so this many streams take turns to fill the wait.
pub const SIDE_BY_SIDE: usize = 8;
/// This many rolls are read at a time. They are fewer than 256, so that a byte can count the games that they end.
pub const BLOCK: usize = 248;

/// The numbers of a block's rolls, as the streams give them: one word of each in turn.
pub type Rolls = [[[u8; 8]; SIDE_BY_SIDE]; BLOCK / 8];

pub struct Rollers<S: Simd> {
    simd: S,
    streams: Streams,
    bundles: Vec<Bundle<S>>,
}

impl<S: Simd> Rollers<S> {
    /// Opens the shared streams numbered from `first` up.
    #[inline(always)]
    pub fn open(simd: S, streams: Streams, first: u64) -> Self {
        let mut bundles = Vec::new();
        for lane in (0..SIDE_BY_SIDE as u64).step_by(Bundle::<S>::LANES) {
            bundles.push(Bundle::open(simd, &streams, Purpose::Walks, first + lane));
        }
        Self { simd, streams, bundles }
    }

    #[inline(always)]
    pub fn replace(&mut self, lane: usize, number: u64) {
        let lanes = Bundle::<S>::LANES;
        self.bundles[lane / lanes].set(lane % lanes, self.streams.open(Purpose::Walks, number));
    }

    /// Rolls for the first `count` streams. What the others are given means nothing.
    #[inline(always)]
    pub fn roll(&mut self, count: usize, rolls: &mut Rolls) {
        for (first, bundle) in (0..8 * count).step_by(S::u8s::LEN).zip(&mut self.bundles) {
            // A copy can stay in registers.
            let mut streams = bundle.clone();
            for bytes in &mut *rolls {
                let words = streams.draw();
                let words = if cfg!(target_endian = "big") { words.swap_bytes() } else { words };
                words.to_bytes().store_slice(&mut bytes.as_flattened_mut()[first..][..S::u8s::LEN]);
            }
            *bundle = streams;
        }
        for bytes in rolls.as_flattened_mut().as_flattened_mut().chunks_exact_mut(S::u8s::LEN) {
            // This is `roll_number` for both bytes of each pair: `(73 × byte + 36) / 512` is `byte / 7`.
            let pairs: S::u16s = S::u8s::from_slice(self.simd, bytes).bitcast();
            let low = ((pairs & 255) * 73 + 36) >> 9;
            let high = ((pairs >> 8) * 73 + 36) >> 9;
            (low | high << 8).to_bytes().store_slice(bytes);
        }
    }
}
