//! Turns planes into an ordinary number for each race, and back, for what must be looked up or counted race by race.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::planes::{Plane, WORDS};
use crate::base::bundle::Words;
use crate::games::race::chance::RACES_PER_GROUP;

/// A number for each race of a plane, in the order that transposing leaves them: see [`place_of`].
pub type Unsliced = Vec<u16>;

pub fn zeros<S: Simd>() -> Unsliced {
    vec![0; Plane::<S>::RACES]
}

/// Writes the numbers whose bits, lowest first, are these lists of planes: 16 planes at most.
#[inline(always)]
pub fn unslice<S: Simd, const LISTS: usize>(simd: S, lists: [&[Plane<S>]; LISTS], numbers: &mut [u16]) {
    for (word, numbers) in numbers[..Plane::<S>::RACES].chunks_exact_mut(16 * S::u16s::LEN).enumerate() {
        let mut rows = [Words::<S>::splat(simd, 0); 16];
        let mut filled = 0;
        for planes in lists {
            for plane in planes {
                rows[filled] = plane.0[word];
                filled += 1;
            }
        }
        transpose::<S>(&mut rows);
        for (numbers, row) in numbers.chunks_exact_mut(S::u16s::LEN).zip(rows) {
            row.bitcast::<S::u16s>().store_slice(numbers);
        }
    }
}

/// The reverse of [`unslice`], for numbers of two bits.
#[inline(always)]
pub fn slice<S: Simd>(simd: S, numbers: &[u16]) -> [Plane<S>; 2] {
    let [mut low, mut high] = [Plane::all(simd, false); 2];
    for (word, numbers) in numbers[..Plane::<S>::RACES].chunks_exact(16 * S::u16s::LEN).enumerate() {
        let mut rows = [Words::<S>::splat(simd, 0); 16];
        for (row, numbers) in rows.iter_mut().zip(numbers.chunks_exact(S::u16s::LEN)) {
            *row = S::u16s::from_slice(simd, numbers).bitcast();
        }
        transpose::<S>(&mut rows);
        low.0[word] = rows[0];
        high.0[word] = rows[1];
    }
    [low, high]
}

/// Where a race is in an [`Unsliced`].
#[inline(always)]
pub fn place_of<S: Simd>(race: usize) -> usize {
    let row = race / 64 % WORDS * 16 + race % 16;
    let quarter = (race / 16 % 4) ^ if cfg!(target_endian = "big") { 3 } else { 0 };
    row * S::u16s::LEN + race / RACES_PER_GROUP * 4 + quarter
}

/// Visits the places of these races, in any order.
#[inline(always)]
pub fn each_place<S: Simd>(races: Range<usize>, mut visit: impl FnMut(usize)) {
    if races.len() < Plane::<S>::RACES {
        return races.map(place_of::<S>).for_each(visit);
    }
    // The compiler unrolls the inner loop.
    for eight in 0..Plane::<S>::RACES / 8 {
        for at in 0..8 {
            visit(8 * eight + at);
        }
    }
}

/// Transposes many squares of 16 × 16 bits at once, by swapping ever smaller blocks.
#[inline(always)]
fn transpose<S: Simd>(rows: &mut [Words<S>; 16]) {
    swap_blocks::<S, 8>(rows, 0x00FF_00FF_00FF_00FF);
    swap_blocks::<S, 4>(rows, 0x0F0F_0F0F_0F0F_0F0F);
    swap_blocks::<S, 2>(rows, 0x3333_3333_3333_3333);
    swap_blocks::<S, 1>(rows, 0x5555_5555_5555_5555);
}

#[inline(always)]
fn swap_blocks<S: Simd, const SIZE: usize>(rows: &mut [Words<S>; 16], low_halves: u64) {
    for pair in 0..8 {
        let upper = pair / SIZE * 2 * SIZE + pair % SIZE;
        let swapped = (rows[upper] >> SIZE as u32 ^ rows[upper + SIZE]) & low_halves;
        rows[upper] ^= swapped << SIZE as u32;
        rows[upper + SIZE] ^= swapped;
    }
}
