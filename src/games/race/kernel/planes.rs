//! Bit-sliced arithmetic: a plane holds one bit for each race of a group, and a number takes several planes.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u64x4};
use rand::Rng;
use rand_pcg::Pcg64Dxsm;

use crate::games::race::chance::RACES_PER_GROUP;

pub type Plane<S> = u64x4<S>;

#[inline(always)]
pub fn everywhere<S: Simd>(simd: S, bit: bool) -> Plane<S> {
    Plane::splat(simd, if bit { u64::MAX } else { 0 })
}

#[inline(always)]
pub fn is_empty<S: Simd>(plane: Plane<S>) -> bool {
    plane.simd_eq(0).all_true()
}

#[inline(always)]
pub fn count<S: Simd>(plane: Plane<S>) -> u64 {
    plane.iter().map(|word| u64::from(word.count_ones())).sum()
}

#[inline(always)]
pub fn random<S: Simd>(simd: S, stream: &mut Pcg64Dxsm) -> Plane<S> {
    [stream.next_u64(), stream.next_u64(), stream.next_u64(), stream.next_u64()].simd_into(simd)
}

/// A number of `BITS` bits for each race, lowest bit first.
#[derive(Clone, Copy)]
pub struct Numbers<S: Simd, const BITS: usize>(pub [Plane<S>; BITS]);

impl<S: Simd, const BITS: usize> Numbers<S, BITS> {
    #[inline(always)]
    pub fn all(simd: S, number: usize) -> Self {
        let mut planes = [everywhere(simd, false); BITS];
        for (bit, plane) in planes.iter_mut().enumerate() {
            *plane = everywhere(simd, number >> bit & 1 == 1);
        }
        Self(planes)
    }

    /// Adds one in the races of `carry`.
    #[inline(always)]
    pub fn increment(&mut self, mut carry: Plane<S>) {
        for plane in &mut self.0 {
            (*plane, carry) = (*plane ^ carry, *plane & carry);
        }
    }

    /// Takes one away in the races of `borrow`.
    #[inline(always)]
    pub fn decrement(&mut self, mut borrow: Plane<S>) {
        for plane in &mut self.0 {
            (*plane, borrow) = (*plane ^ borrow, !*plane & borrow);
        }
    }

    #[inline(always)]
    pub fn are(&self, simd: S, number: usize) -> Plane<S> {
        let mut differs = everywhere(simd, false);
        for (&own, other) in self.0.iter().zip(Self::all(simd, number).0) {
            differs |= own ^ other;
        }
        !differs
    }

    #[inline(always)]
    pub fn are_not_zero(&self) -> Plane<S> {
        let mut any = self.0[0];
        for &plane in &self.0[1..] {
            any |= plane;
        }
        any
    }

    #[inline(always)]
    pub fn are_below(&self, others: &Self) -> Plane<S> {
        let mut below = !self.0[0] & others.0[0];
        for (&own, &other) in self.0.iter().zip(&others.0).skip(1) {
            below = (!own & other) | (below & !(own ^ other));
        }
        below
    }

    /// Draws the lowest `bits` bits afresh in the races of `which`. The planes are drawn whole.
    #[inline(always)]
    pub fn draw(&mut self, simd: S, stream: &mut Pcg64Dxsm, bits: usize, which: Plane<S>) {
        for plane in &mut self.0[..bits] {
            *plane ^= (*plane ^ random(simd, stream)) & which;
        }
    }
}

/// An ordinary number for each race, in the order that [`unsliced`] leaves them.
pub type Unsliced = [u16; RACES_PER_GROUP];

/// Where race `lane` is in an [`Unsliced`].
#[inline(always)]
pub fn place_of(lane: usize) -> usize {
    let quarter = (lane / 16) ^ if cfg!(target_endian = "big") { 3 } else { 0 };
    lane % 16 * 16 + quarter
}

/// The numbers whose bits, lowest first, are these groups of planes: 16 planes at most.
#[inline(always)]
pub fn unsliced<S: Simd>(simd: S, groups: &[&[Plane<S>]]) -> Unsliced {
    let mut rows = [everywhere(simd, false); 16];
    let mut filled = 0;
    for group in groups {
        rows[filled..filled + group.len()].copy_from_slice(group);
        filled += group.len();
    }
    transpose(&mut rows);
    let mut numbers = [0; RACES_PER_GROUP];
    for (numbers, row) in numbers.chunks_exact_mut(16).zip(rows) {
        row.bitcast::<u16x16<S>>().store_slice(numbers);
    }
    numbers
}

/// The reverse of [`unsliced`].
#[inline(always)]
pub fn sliced<S: Simd>(simd: S, numbers: &Unsliced) -> [Plane<S>; 16] {
    let mut rows = [everywhere(simd, false); 16];
    for (row, numbers) in rows.iter_mut().zip(numbers.chunks_exact(16)) {
        *row = u16x16::from_slice(simd, numbers).bitcast();
    }
    transpose(&mut rows);
    rows
}

/// Transposes sixteen squares of 16 × 16 bits at once, by swapping ever smaller blocks.
#[inline(always)]
fn transpose<S: Simd>(rows: &mut [Plane<S>; 16]) {
    swap_blocks::<S, 8>(rows, 0x00FF_00FF_00FF_00FF);
    swap_blocks::<S, 4>(rows, 0x0F0F_0F0F_0F0F_0F0F);
    swap_blocks::<S, 2>(rows, 0x3333_3333_3333_3333);
    swap_blocks::<S, 1>(rows, 0x5555_5555_5555_5555);
}

#[inline(always)]
fn swap_blocks<S: Simd, const SIZE: usize>(rows: &mut [Plane<S>; 16], low_halves: u64) {
    for pair in 0..8 {
        let upper = pair / SIZE * 2 * SIZE + pair % SIZE;
        let swapped = (rows[upper] >> SIZE as u32 ^ rows[upper + SIZE]) & low_halves;
        rows[upper] ^= swapped << SIZE as u32;
        rows[upper + SIZE] ^= swapped;
    }
}
