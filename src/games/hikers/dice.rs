//! Exactly fair dice from a stream's bytes. Released seeds keep their results, so the draws are frozen.

use rand::Rng;
use rand_pcg::Pcg64Dxsm;

use super::point::Point;

/// The two dice, in the order in which they fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll(pub u8, pub u8);

impl Roll {
    /// How many rolls there are.
    pub const COUNT: u8 = 36;

    #[inline(always)]
    pub fn numbered(number: u8) -> Self {
        Self(number / 6 + 1, number % 6 + 1)
    }

    /// The 36 rolls, all equally likely.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::numbered)
    }

    /// The sheet's 21 cases, each with the number of rolls that give it.
    pub fn cases() -> impl Iterator<Item = (Self, u8)> {
        Self::all().filter(|roll| roll.0 <= roll.1).map(|roll| (roll, if roll.0 == roll.1 { 1 } else { 2 }))
    }

    /// Both ways to read the dice as (direction, count): the higher die as the direction comes first.
    pub fn readings(self) -> [(u8, u8); 2] {
        let low = self.0.min(self.1);
        let high = self.0.max(self.1);
        [(high, low), (low, high)]
    }
}

pub const BYTES_PER_ROLL: u8 = 7;

/// Seven bytes stand for each roll. The four left over give [`Roll::COUNT`], which means "draw again".
#[inline(always)]
pub fn roll_number(byte: u8) -> u8 {
    // This is `byte / 7`, in the form that vectors do in one instruction.
    ((u32::from(byte) * 9363) >> 16) as u8
}

/// Whether [`Dice::below`] keeps two bytes whose product with its bound has these low 16 bits.
#[inline(always)]
pub fn is_fair(fraction: usize, bound: usize) -> bool {
    fraction >= bound || fraction >= 0x1_0000 % bound
}

/// Reads a stream byte by byte, the lowest byte of each word first.
#[derive(Clone)]
pub struct Dice {
    stream: Pcg64Dxsm,
    /// What is left of the last word drawn.
    word: u64,
    bytes_left: u8,
}

impl Dice {
    #[inline(always)]
    pub fn new(stream: Pcg64Dxsm) -> Self {
        Self { stream, word: 0, bytes_left: 0 }
    }

    pub fn roll(&mut self) -> Roll {
        Roll::numbered(self.roll_number())
    }

    #[inline(always)]
    pub fn roll_number(&mut self) -> u8 {
        loop {
            let number = roll_number(self.byte());
            if number < Roll::COUNT {
                return number;
            }
        }
    }

    /// Draws a number below `bound`, from two bytes, by Lemire's multiply-and-reject. One choice needs no draw.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        if bound <= 1 {
            return 0;
        }
        loop {
            let scaled = usize::from(u16::from_le_bytes([self.byte(), self.byte()])) * bound;
            if is_fair(scaled & 0xFFFF, bound) {
                return scaled >> 16;
            }
        }
    }

    /// Fills `drawn` with distinct points of `free`.
    #[inline(always)]
    pub fn draw_points(&mut self, free: &[Point], drawn: &mut [Point]) {
        let mut placed = 0;
        while placed < drawn.len() {
            let point = free[self.below(free.len())];
            if !drawn[..placed].contains(&point) {
                drawn[placed] = point;
                placed += 1;
            }
        }
    }

    #[inline(always)]
    fn byte(&mut self) -> u8 {
        if self.bytes_left == 0 {
            self.word = self.stream.next_u64();
            self.bytes_left = 8;
        }
        let byte = self.word as u8;
        self.word >>= 8;
        self.bytes_left -= 1;
        byte
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::stream::{Purpose, Streams};

    #[test]
    fn every_roll_has_the_same_number_of_bytes() {
        assert!((0..=255).all(|byte| roll_number(byte) == byte / 7));
        for number in 0..Roll::COUNT {
            assert_eq!((0..=255).filter(|&byte| roll_number(byte) == number).count(), 7);
        }
    }

    /// Without the rejection, a bound of 3 × 2^14 would give half of the draws to the multiples of 3.
    #[test]
    fn a_bound_that_divides_badly_is_still_fair() {
        let mut dice = Dice::new(Streams::new(1).open(Purpose::Game, 0));
        let multiples = (0..90_000).filter(|_| dice.below(3 << 14).is_multiple_of(3)).count();
        assert!(multiples.abs_diff(30_000) < 600, "{multiples}");
    }
}
