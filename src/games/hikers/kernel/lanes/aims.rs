//! A reading of the dice in each lane, ready for a move.

use fearless_simd::Simd;

use super::bytes::{Bytes, Mask};
use super::edges::exits;
use super::keys::shift;
use super::lookup::Lookup;
use crate::games::hikers::point::Rose;
use crate::games::hikers::strategy::textbook_score;

#[derive(Clone, Copy)]
pub struct Aims<S: Simd> {
    /// What a step adds to a key.
    pub stride: Bytes<S>,
    pub count: Bytes<S>,
    exits: [Bytes<S>; 2],
}

impl<S: Simd> Aims<S> {
    /// Whether they lead off the edges that have these normals.
    #[inline(always)]
    pub fn lead_off(&self, normals: Bytes<S>) -> Mask<S> {
        normals.simd_eq(self.exits[0]) | normals.simd_eq(self.exits[1])
    }
}

/// The rose, as tables by direction.
pub struct Compass<S: Simd> {
    strides: Lookup<S, 6>,
    exits: [Lookup<S, 6>; 2],
    /// What `textbook` thinks that one step gains.
    pub rows_per_step: Lookup<S, 6>,
}

impl<S: Simd> Compass<S> {
    #[inline(always)]
    pub fn new(simd: S, rose: Rose) -> Self {
        let by_direction =
            |entry: &dyn Fn(u8) -> i8| [1, 2, 3, 4, 5, 6].map(|face| (face as i8, entry(face)));
        let [one, other] = [0, 1].map(|which| by_direction(&|face| exits(rose.heading(face))[which]));
        Self {
            strides: Lookup::new(
                simd,
                by_direction(&|face| shift(rose.heading(face).q, rose.heading(face).r)),
            ),
            exits: [Lookup::new(simd, one), Lookup::new(simd, other)],
            rows_per_step: Lookup::new(simd, by_direction(&|face| textbook_score((face, 1)))),
        }
    }

    #[inline(always)]
    pub fn aim(&self, direction: Bytes<S>, count: Bytes<S>) -> Aims<S> {
        let exits = [self.exits[0].get(direction), self.exits[1].get(direction)];
        Aims { stride: self.strides.get(direction), count, exits }
    }
}
