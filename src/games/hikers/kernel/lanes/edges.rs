//! Which edge or corner a key is on.
//!
//! A move on a board too large for keys sees at most one edge of each opposite pair. So it is played on a
//! stand-in of side 7, from a point that is just as near to those edges.

use fearless_simd::Simd;

use super::bytes::{Bytes, Mask, splat};
use super::keys::{BIAS, LARGEST_SIDE, keys, shift};
use super::lookup::Lookup;
use super::points::Points;
use crate::games::hikers::point::Heading;

/// Mirroring adds the edge's inward normal to a heading. These are the normals, as shifts of a key, of the edges on
/// which `q`, `r` and `q + r` are highest. The opposite edges have the opposite normals.
const NORMALS: [i8; 3] = [shift(-2, 1), shift(1, -2), shift(-1, -1)];

/// The codes of those three edges, each with that of its opposite. Two edges that meet have their codes in
/// different bits, so a corner, which has both, is told from any edge.
const CODES: [[i8; 2]; 3] = [[1, 4], [2, 8], [12, 3]];

/// The normals of the two edges that a heading leads off.
pub fn exits(heading: Heading) -> [i8; 2] {
    let normals = [heading.q * NORMALS[0], heading.r * NORMALS[1], (heading.q + heading.r) * NORMALS[2]];
    let mut exits = normals.into_iter().filter(|&normal| normal != 0);
    [(); 2].map(|()| exits.next().expect("a step changes two of the three"))
}

/// A key in each lane, and what a look there finds.
#[derive(Clone, Copy)]
pub struct Spots<S: Simd> {
    pub key: Bytes<S>,
    /// The normal of the edge that the key is on, or 0 for an inner point.
    pub normal: Bytes<S>,
    /// It is 1 if the point is free, and else 0. Arithmetic on these is quicker than a chain of masks.
    pub room: Bytes<S>,
}

/// The edges, as they lie around the pawn that moves in each lane.
pub struct Edges<S: Simd> {
    /// These give an edge's code from `q`, from `r` and from `q + r`, each with the bias.
    codes: [Lookup<S, 2>; 3],
    /// What turns the sum of the first two indices into the third.
    to_third: Bytes<S>,
    /// This and `room` are looked up by a point's code.
    normals: Lookup<S, 6>,
    room: Lookup<S, 7>,
    /// By how much the side exceeds the stand-in's.
    excess: i8,
    /// The keys from this one up are on the goal line.
    goal: Bytes<S>,
}

impl<S: Simd> Edges<S> {
    #[inline(always)]
    pub fn new(simd: S, side: i8) -> Self {
        let limit = side.min(LARGEST_SIDE);
        let [q, r, sum] = CODES.map(|[high, low]| [(BIAS + limit, high), (BIAS - limit, low)]);
        let normals =
            std::array::from_fn(|edge| (CODES[edge / 2][edge % 2], NORMALS[edge / 2] * [1, -1][edge % 2]));
        let room = std::array::from_fn(|edge| (CODES.as_flattened().get(edge).copied().unwrap_or(0), 1));
        Self {
            codes: [Lookup::new(simd, q), Lookup::new(simd, r), Lookup::new(simd, sum)],
            to_third: splat(simd, -BIAS),
            normals: Lookup::new(simd, normals),
            room: Lookup::new(simd, room),
            excess: side - limit,
            goal: splat(simd, (BIAS + limit) << 4),
        }
    }

    /// Lays the stand-in of a large board around these pawns, and gives their keys on it.
    #[inline(always)]
    pub fn centre_on(&mut self, Points { q, r }: Points<S>) -> Bytes<S> {
        let sum = self.drawn_in(q + r);
        let q = self.drawn_in(q);
        let r = self.drawn_in(r);
        self.to_third = sum - q - r - BIAS;
        keys(Points { q, r })
    }

    /// Looks at these keys as if the board had no pieces.
    #[inline(always)]
    pub fn spots(&self, key: Bytes<S>) -> Spots<S> {
        let [q, r] = key.nibbles();
        let [by_q, by_r, by_sum] = &self.codes;
        let code = by_q.get(q) | by_r.get(r) | by_sum.get(q + r + self.to_third);
        Spots { key, normal: self.normals.get(code), room: self.room.get(code) }
    }

    #[inline(always)]
    pub fn are_short_of_goal(&self, keys: Bytes<S>) -> Mask<S> {
        keys.lt_unsigned(self.goal)
    }

    /// Brings a coordinate nearer to 0 by the excess, or to 0 where both its edges are out of reach.
    #[inline(always)]
    fn drawn_in(&self, coordinate: Bytes<S>) -> Bytes<S> {
        coordinate - coordinate.max(-self.excess).min(self.excess)
    }
}
