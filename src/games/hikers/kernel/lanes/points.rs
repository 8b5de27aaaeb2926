//! A point of the board in each lane.

use fearless_simd::Simd;

use super::bytes::{Bytes, Mask, splat};
use crate::games::hikers::point::Point;

/// A pawn that is home is put here, far off every board. In no seat's view is its key that of a point
/// on a small board.
pub const HOME: Point = Point { q: 72, r: -72 };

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

    pub fn get(&self, lane: usize) -> Point {
        Point { q: self.q.to_array()[lane] as i8, r: self.r.to_array()[lane] as i8 }
    }

    /// Takes `self` in the lanes of `mask`, and `other` elsewhere.
    #[inline(always)]
    pub fn or_else(self, mask: Mask<S>, other: Self) -> Self {
        Self { q: mask.select(self.q, other.q), r: mask.select(self.r, other.r) }
    }

    #[inline(always)]
    pub fn are(self, other: Self) -> Mask<S> {
        self.q.simd_eq(other.q) & self.r.simd_eq(other.r)
    }

    /// This holds only for a seat's own pawns, in its own view.
    #[inline(always)]
    pub fn are_home(self) -> Mask<S> {
        self.r.simd_eq(HOME.r)
    }

    /// Points are listed by row, then by column.
    #[inline(always)]
    pub fn are_listed_before(self, other: Self) -> Mask<S> {
        self.r.simd_lt(other.r) | (self.r.simd_eq(other.r) & self.q.simd_lt(other.q))
    }

    /// Does [`Point::seen_by`] in each lane.
    #[inline(always)]
    pub fn seen_by(self, from: usize, to: usize) -> Self {
        match (3 + from - to) % 3 {
            0 => self,
            1 => Self { q: -self.q - self.r, r: self.q },
            _ => Self { q: self.r, r: -self.q - self.r },
        }
    }
}
