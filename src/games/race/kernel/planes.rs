//! A plane holds one bit for each race of the groups that are played together.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Range};

use fearless_simd::prelude::*;

use crate::base::bundle::{Bundle, Words};
use crate::games::race::chance::RACES_PER_GROUP;

/// The words that a group's plane takes from its stream.
pub const WORDS: usize = RACES_PER_GROUP / 64;

/// Each lane belongs to one group, just as a [`Bundle`] draws its words.
#[derive(Clone, Copy)]
pub struct Plane<S: Simd>(pub [Words<S>; WORDS]);

impl<S: Simd> Plane<S> {
    pub const RACES: usize = Bundle::<S>::LANES * RACES_PER_GROUP;

    #[inline(always)]
    pub fn all(simd: S, bit: bool) -> Self {
        Self([Words::<S>::splat(simd, if bit { u64::MAX } else { 0 }); WORDS])
    }

    /// The plane in which only these races are set.
    #[inline(always)]
    pub fn of(simd: S, races: Range<usize>) -> Self {
        let mut plane = Self::all(simd, races.len() == Self::RACES);
        if races.len() < Self::RACES {
            for race in races {
                plane.0[race / 64 % WORDS][race / RACES_PER_GROUP] |= 1 << (race % 64);
            }
        }
        plane
    }

    #[inline(always)]
    pub fn random(simd: S, streams: &mut Bundle<S>) -> Self {
        let mut plane = Self::all(simd, false);
        for words in &mut plane.0 {
            *words = streams.draw();
        }
        plane
    }

    /// Takes the bits of `set` in the races of this plane, and those of `clear` in the others.
    #[inline(always)]
    pub fn select(self, set: Self, clear: Self) -> Self {
        clear ^ ((clear ^ set) & self)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        (a | b | c | d).simd_eq(0).all_true()
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()).reduce_sum()
    }
}

impl<S: Simd> Not for Plane<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([!a, !b, !c, !d])
    }
}

macro_rules! word_by_word {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl<S: Simd> $operator for Plane<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let [a, b, c, d] = self.0;
                let [e, f, g, h] = other.0;
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }

        impl<S: Simd> $assigning for Plane<S> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign);
word_by_word!(BitXor bitxor, BitXorAssign bitxor_assign);
