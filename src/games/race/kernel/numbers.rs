//! Bit-sliced arithmetic: a number for each race takes one plane for each of its bits.

use fearless_simd::prelude::*;

use super::planes::Plane;
use crate::base::bundle::Bundle;
use crate::games::race::chance::bits_below;

/// A number of at most `BITS` bits for each race, lowest bit first.
pub struct Numbers<S: Simd, const BITS: usize> {
    simd: S,
    pub planes: [Plane<S>; BITS],
    /// The planes in use. The others are empty.
    bits: usize,
}

impl<S: Simd, const BITS: usize> Numbers<S, BITS> {
    /// Makes zeros, with room to count up to `most`.
    #[inline(always)]
    pub fn up_to(simd: S, most: usize) -> Self {
        Self { simd, planes: [Plane::all(simd, false); BITS], bits: bits_below(most + 1) }
    }

    #[inline(always)]
    pub fn set(&mut self, number: usize) {
        for (bit, plane) in self.planes[..self.bits].iter_mut().enumerate() {
            *plane = Plane::all(self.simd, number >> bit & 1 == 1);
        }
    }

    /// Adds one in the races of `carry`.
    #[inline(always)]
    pub fn increment(&mut self, mut carry: Plane<S>) {
        for plane in &mut self.planes[..self.bits] {
            (*plane, carry) = (*plane ^ carry, *plane & carry);
        }
    }

    /// Takes one away in the races of `borrow`.
    #[inline(always)]
    pub fn decrement(&mut self, mut borrow: Plane<S>) {
        for plane in &mut self.planes[..self.bits] {
            (*plane, borrow) = (*plane ^ borrow, !*plane & borrow);
        }
    }

    #[inline(always)]
    pub fn are(&self, number: usize) -> Plane<S> {
        let mut same = Plane::all(self.simd, true);
        for (bit, &plane) in self.planes[..self.bits].iter().enumerate() {
            same &= if number >> bit & 1 == 1 { plane } else { !plane };
        }
        same
    }

    #[inline(always)]
    pub fn are_below(&self, others: &Self) -> Plane<S> {
        let mut below = Plane::all(self.simd, false);
        for (&own, &other) in self.planes[..self.bits].iter().zip(&others.planes) {
            below = (!own & other) | (below & !(own ^ other));
        }
        below
    }

    /// Gives each race the first number that it draws below `bound`. Every retry draws whole planes.
    #[inline(always)]
    pub fn draw_below(&mut self, bound: usize, streams: &mut Bundle<S>) {
        let (drawn, unused) = self.planes[..self.bits].split_at_mut(bits_below(bound));
        unused.fill(Plane::all(self.simd, false));
        let mut rejected = Plane::all(self.simd, true);
        while !rejected.is_empty() {
            let mut too_high = Plane::all(self.simd, false);
            for (bit, plane) in drawn.iter_mut().enumerate() {
                let random = Plane::random(self.simd, streams);
                *plane = rejected.select(random, *plane);
                too_high = if (bound - 1) >> bit & 1 == 1 { too_high & random } else { too_high | random };
            }
            rejected &= too_high;
        }
    }
}

impl<S: Simd> Numbers<S, 3> {
    /// Gives each race of `which` the first allowed number that it draws. `allowed[n]` holds the races that allow n.
    #[inline(always)]
    pub fn draw_among(&mut self, allowed: &[Plane<S>; 8], mut which: Plane<S>, streams: &mut Bundle<S>) {
        while !which.is_empty() {
            for plane in &mut self.planes[..self.bits] {
                *plane = which.select(Plane::random(self.simd, streams), *plane);
            }
            let [ones, twos, fours] = self.planes;
            let mut accepted = ones.select(allowed[1], allowed[0]);
            if self.bits > 1 {
                accepted = twos.select(ones.select(allowed[3], allowed[2]), accepted);
            }
            if self.bits > 2 {
                let upper =
                    twos.select(ones.select(allowed[7], allowed[6]), ones.select(allowed[5], allowed[4]));
                accepted = fours.select(upper, accepted);
            }
            which &= !accepted;
        }
    }
}
