//! Small values with one byte in each lane of a vector: 16, 32 or 64 lanes, as the CPU allows.

use fearless_simd::prelude::*;

use crate::games::hikers::point::Point;

pub const MOST_LANES: usize = 64;

/// A small number in each lane.
pub type Bytes<S> = <S as Simd>::i8s;
/// Yes or no in each lane.
pub type Mask<S> = <S as Simd>::mask8s;

/// A pawn that is home is put here, far off every board. In no seat's view is its key that of a point
/// on a small board.
pub const HOME: Point = Point { q: 72, r: -72 };

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: i8) -> Bytes<S> {
    Bytes::<S>::splat(simd, value)
}

/// A point in each lane.
#[derive(Clone, Copy)]
pub struct Points<S: Simd> {
    pub q: Bytes<S>,
    pub r: Bytes<S>,
}

impl<S: Simd> Points<S> {
    #[inline(always)]
    pub fn splat(simd: S, point: Point) -> Self {
        Self { q: splat(simd, point.q), r: splat(simd, point.r) }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Point {
        Point { q: self.q[lane], r: self.r[lane] }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, point: Point) {
        (self.q[lane], self.r[lane]) = (point.q, point.r);
    }

    /// `self` in the lanes of `mask`, and `other` elsewhere.
    #[inline(always)]
    pub fn or_else(self, mask: Mask<S>, other: Self) -> Self {
        Self { q: mask.select(self.q, other.q), r: mask.select(self.r, other.r) }
    }

    /// Of a seat's own pawns, in its own view.
    #[inline(always)]
    pub fn are_home(self) -> Mask<S> {
        self.r.simd_eq(HOME.r)
    }

    /// As [`Point::seen_by`].
    #[inline(always)]
    pub fn seen_by(self, from: usize, to: usize) -> Self {
        match (3 + from - to) % 3 {
            0 => self,
            1 => Self { q: -self.q - self.r, r: self.q },
            _ => Self { q: self.r, r: -self.q - self.r },
        }
    }

    /// One byte for a point, so that one comparison finds a blocker. Keys repeat, but not within a move's reach.
    #[inline(always)]
    pub fn keys(self) -> Bytes<S> {
        self.q + (self.r << 4)
    }
}

/// Sixteen bytes that each lane can look up.
#[derive(Clone, Copy)]
pub struct Lookup<S: Simd>(Bytes<S>);

impl<S: Simd> Lookup<S> {
    /// The indices not listed give 0.
    #[inline(always)]
    pub fn new(simd: S, entries: impl Iterator<Item = (i8, i8)>) -> Self {
        let mut table = [0; 16];
        entries.for_each(|(index, value)| table[index as usize] = value);
        Self(Bytes::<S>::block_splat(table.simd_into(simd)))
    }

    #[inline(always)]
    pub fn get(self, indices: Bytes<S>) -> Bytes<S> {
        self.0.swizzle_dyn_within_blocks(indices.cast_unsigned())
    }
}
