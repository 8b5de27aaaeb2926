//! A point in one byte, its *key*: `q + 8` in the low four bits, and `r + 8` in the high four. A step is then one
//! addition, and one comparison finds a piece.

use fearless_simd::Simd;

use super::bytes::Bytes;
use super::points::Points;
use crate::games::hikers::point::Point;

/// Up to this side, every point of a board has a key of its own.
pub const LARGEST_SIDE: i8 = 7;
pub const BIAS: i8 = 8;
/// No point has this key.
pub const NOWHERE: i8 = 0;
const CENTRE: i8 = BIAS | BIAS << 4;

/// What going `q` to the right and `r` rows up adds to a key.
pub const fn shift(q: i8, r: i8) -> i8 {
    q + 16 * r
}

pub fn key(point: Point) -> u8 {
    CENTRE.wrapping_add(shift(point.q, point.r)) as u8
}

#[inline(always)]
pub fn keys<S: Simd>(points: Points<S>) -> Bytes<S> {
    points.q + (points.r << 4) + CENTRE
}

/// The points that lie these shifts away, within a move's reach.
#[inline(always)]
pub fn shifted<S: Simd>(points: Points<S>, shifts: Bytes<S>) -> Points<S> {
    Points { q: points.q + ((shifts + BIAS) & 15) - BIAS, r: points.r + ((shifts + BIAS) >> 4) }
}

/// Sixteen times the rows that these shifts gain.
#[inline(always)]
pub fn gains<S: Simd>(shifts: Bytes<S>) -> Bytes<S> {
    (shifts + BIAS) & !15
}
