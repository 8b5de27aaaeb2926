//! A lone hiker and its counts, in one word.

use crate::games::hikers::game::Finish;
use crate::games::hikers::moves::Move;

/// These bits are enough to number the entries of the largest board.
pub const PLACE_BITS: u32 = 17;

/// A hiker in one word, or what a turn adds to it, so that a turn is one addition. From the lowest bit:
/// games ended (8 bits), turns (11), steps (13) and rebounds (13), which hold `SHARED_TURNS + BLOCK` turns.
/// The highest bits are the hiker's place: where its point's entries begin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Packed(pub u64);

impl Packed {
    #[inline(always)]
    pub fn at(place: usize) -> Self {
        Self((place as u64) << (64 - PLACE_BITS))
    }

    pub fn turn(made: Move, gets_home: bool, from: usize, to: usize) -> Self {
        let counts = 1 << 8 | u64::from(made.steps) << 19 | u64::from(made.rebounds) << 32;
        Self(u64::from(gets_home) | counts | Self::at(to.wrapping_sub(from)).0)
    }

    #[inline(always)]
    pub fn games(self) -> usize {
        usize::from(self.0 as u8)
    }

    #[inline(always)]
    pub fn counts(self) -> Finish {
        let field = |shift: u32, bits: u32| (self.0 >> shift) as u32 & ((1 << bits) - 1);
        Finish { turns: field(8, 11), steps: field(19, 13), rebounds: field(32, 13), winner: 0 }
    }

    #[inline(always)]
    pub fn place(self) -> usize {
        (self.0 >> (64 - PLACE_BITS)) as usize
    }

    /// The same place, with only what was counted after `earlier`.
    #[inline(always)]
    pub fn since(self, earlier: Self) -> Self {
        Self(self.0 - (earlier.0 & u64::MAX >> PLACE_BITS))
    }
}
