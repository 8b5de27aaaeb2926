//! Small numbers with one byte in each lane: 32, 64 or 128 lanes, as the CPU allows.
//!
//! The lanes fill two vectors. Each step of a move waits for the one before, and the second vector fills that wait.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use fearless_simd::prelude::*;

pub const MOST_LANES: usize = 128;

/// A small number in each lane.
#[derive(Clone, Copy)]
pub struct Bytes<S: Simd>(pub [S::i8s; 2]);

/// Yes or no in each lane.
#[derive(Clone, Copy)]
pub struct Mask<S: Simd>([S::mask8s; 2]);

/// An expression's value for both vectors. A closure might be compiled without the CPU's instructions.
#[rustfmt::skip]
macro_rules! both {
    ($half:ident => $value:expr) => { [{ let $half = 0; $value }, { let $half = 1; $value }] };
}
pub(super) use both;

/// Gives a type the vectors' methods of these names.
macro_rules! from_vectors {
    ($of:ident: $($method:ident -> $result:ident),*) => {
        impl<S: Simd> $of<S> {$(
            #[inline(always)]
            pub fn $method(self, other: impl Operand<S>) -> $result<S> {
                $result(both!(half => self.0[half].$method(other.vector(half, self.simd()))))
            }
        )*}
    };
    ($of:ident, $other:ty: $($operator:ident::$method:ident),*; $operand:ident, $half:ident => $vector:expr) => {$(
        impl<S: Simd> $operator<$other> for $of<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $operand: $other) -> Self {
                Self(both!($half => self.0[$half].$method($vector)))
            }
        }
    )*};
}

from_vectors!(Bytes: min -> Bytes, max -> Bytes, simd_eq -> Mask, simd_ne -> Mask, simd_lt -> Mask, simd_gt -> Mask);
from_vectors!(Bytes, Self: Add::add, Sub::sub, Mul::mul, BitAnd::bitand, BitOr::bitor, BitXor::bitxor; other, half => other.0[half]);
from_vectors!(Bytes, i8: Add::add, Sub::sub, BitAnd::bitand; number, half => number);
from_vectors!(Bytes, u32: Shl::shl, Shr::shr; bits, half => bits);
from_vectors!(Mask, Self: BitAnd::bitand, BitOr::bitor; other, half => other.0[half]);

/// A number for each lane, or one for all.
pub trait Operand<S: Simd>: Copy {
    fn vector(self, half: usize, simd: S) -> S::i8s;
}

impl<S: Simd> Operand<S> for Bytes<S> {
    #[inline(always)]
    fn vector(self, half: usize, _: S) -> S::i8s {
        self.0[half]
    }
}

impl<S: Simd> Operand<S> for i8 {
    #[inline(always)]
    fn vector(self, _: usize, simd: S) -> S::i8s {
        S::i8s::splat(simd, self)
    }
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: i8) -> Bytes<S> {
    Bytes([S::i8s::splat(simd, value); 2])
}

impl<S: Simd> Bytes<S> {
    pub const LANES: usize = 2 * Self::HALF;
    const HALF: usize = S::i8s::LEN;

    #[inline(always)]
    pub fn simd(self) -> S {
        self.0[0].token()
    }

    /// Gives each lane one of the first bytes of a list.
    #[inline(always)]
    pub fn load(simd: S, bytes: &[u8]) -> Self {
        Self(both!(half => S::u8s::from_slice(simd, &bytes[half * Self::HALF..][..Self::HALF]).cast_signed()))
    }

    #[inline(always)]
    pub fn from_fn(simd: S, byte: impl Fn(usize) -> u8) -> Self {
        let mut bytes = [0; MOST_LANES];
        for (lane, place) in bytes[..Self::LANES].iter_mut().enumerate() {
            *place = byte(lane);
        }
        Self::load(simd, &bytes)
    }

    /// Each lane's byte, and zeros after them.
    #[inline(always)]
    pub fn to_array(self) -> [u8; MOST_LANES] {
        let mut bytes = [0; MOST_LANES];
        self.store(&mut bytes);
        bytes
    }

    /// Writes each lane's byte at the start of a list.
    #[inline(always)]
    pub fn store(self, bytes: &mut [u8]) {
        both!(half => self.0[half].cast_unsigned().store_slice(&mut bytes[half * Self::HALF..][..Self::HALF]));
    }

    /// Deals the first bytes of a list to these lanes, in order. The list must be long enough for all lanes.
    #[inline(always)]
    pub fn deal(&mut self, lanes: Mask<S>, bytes: &[u8]) {
        let firsts = [0, lanes.0[0].to_bitmask().count_ones() as usize];
        self.0 = both!(half => {
            let dealt = S::u8s::from_slice(self.simd(), &bytes[firsts[half]..][..Self::HALF]).cast_signed();
            dealt.expand_merge(lanes.0[half], self.0[half])
        });
    }

    /// Puts the other's lanes after these, and splits them all into the even ones and the odd ones.
    #[inline(always)]
    pub fn deinterleave(self, other: Self) -> (Self, Self) {
        let own = self.0[0].deinterleave(self.0[1]);
        let other = other.0[0].deinterleave(other.0[1]);
        (Self([own.0, other.0]), Self([own.1, other.1]))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(both!(half => self.0[half].abs()))
    }

    #[inline(always)]
    pub fn min_unsigned(self, other: Self) -> Self {
        Self(both!(half => self.0[half].cast_unsigned().min(other.0[half].cast_unsigned()).cast_signed()))
    }

    #[inline(always)]
    pub fn lt_unsigned(self, other: Self) -> Mask<S> {
        Mask(both!(half => self.0[half].cast_unsigned().simd_lt(other.0[half].cast_unsigned())))
    }

    /// The low four bits, and the high four.
    #[inline(always)]
    pub fn nibbles(self) -> [Self; 2] {
        [self & 15, Self(both!(half => (self.0[half].cast_unsigned() >> 4).cast_signed()))]
    }

    #[inline(always)]
    pub fn plus_one(self, lanes: Mask<S>) -> Self {
        lanes.select(self + 1, self)
    }
}

impl<S: Simd> Neg for Bytes<S> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        splat(self.simd(), 0) - self
    }
}

impl<S: Simd> Mask<S> {
    /// Gives each lane one of the bits, from the lowest up.
    #[inline(always)]
    pub fn from_bits(simd: S, bits: u128) -> Self {
        Self(both!(half => S::mask8s::from_bitmask(simd, (bits >> (half * Bytes::<S>::HALF)) as u64)))
    }

    #[inline(always)]
    pub fn from_fn(simd: S, says_yes: impl Fn(usize) -> bool) -> Self {
        let mut bytes = [0; MOST_LANES];
        for (lane, place) in bytes[..Bytes::<S>::LANES].iter_mut().enumerate() {
            *place = u8::from(says_yes(lane));
        }
        Bytes::load(simd, &bytes).simd_ne(0)
    }

    #[inline(always)]
    pub fn select(self, yes: Bytes<S>, no: Bytes<S>) -> Bytes<S> {
        Bytes(both!(half => self.0[half].select(yes.0[half], no.0[half])))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        (self.0[0] | self.0[1]).any_true()
    }

    /// The lanes that say yes, lowest first.
    #[inline(always)]
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        let [low, high] = both!(half => u128::from(self.0[half].to_bitmask()));
        let mut bits = low | high << Bytes::<S>::HALF;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize % MOST_LANES);
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }
}

impl<S: Simd> Not for Mask<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(both!(half => !self.0[half]))
    }
}
