//! Plays a lone hiker's turn with one look-up, `[point][roll]`, in a table made by the readable rules.
//!
//! Getting home leads straight back to the start, so a stream's games follow each other with no branch.

use std::ops::Range;

use fearless_simd::Simd;
use rand::Rng;
use rand_pcg::Pcg64Dxsm;

use super::Ends;
use crate::base::simd::Job;
use crate::base::stream::{Purpose, Streams};
use crate::games::hikers::dice::{Dice, Roll, roll_number};
use crate::games::hikers::game::Finish;
use crate::games::hikers::moves::Move;
use crate::games::hikers::point::Point;
use crate::games::hikers::series::{SHARED_TURNS, WALKS_PER_STREAM};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::view::View;

/// Each look-up waits for the one before, so this many streams take turns to fill the wait.
pub const SIDE_BY_SIDE: usize = 8;
/// The dice read at a time. Fewer than 256, so that a byte can count the games that they end.
const BLOCK: usize = 248;
/// A point's entries: one for each roll, and one that does nothing, for a rejected byte.
const ENTRIES: usize = Roll::COUNT as usize + 1;
/// Enough to number the entries of the largest board.
const PLACE_BITS: u32 = 17;
/// Room for any place and any byte, which spares the hot loop its bounds checks.
const ROOM: usize = (1 << PLACE_BITS) + 256;

/// A hiker in one word, or what a turn adds to it, so that a turn is one addition. From the lowest bit:
/// games ended (8 bits), turns (11), steps (13) and rebounds (13), which hold `SHARED_TURNS + BLOCK` turns.
/// The highest bits are the hiker's place: where its point's entries begin.
#[derive(Clone, Copy, Default)]
struct Packed(u64);

impl Packed {
    #[inline(always)]
    fn at(place: usize) -> Self {
        Self((place as u64) << (64 - PLACE_BITS))
    }

    fn turn(made: Move, gets_home: bool, from: usize, to: usize) -> Self {
        let counts = 1 << 8 | u64::from(made.steps) << 19 | u64::from(made.rebounds) << 32;
        Self(u64::from(gets_home) | counts | Self::at(to.wrapping_sub(from)).0)
    }

    #[inline(always)]
    fn games(self) -> usize {
        usize::from(self.0 as u8)
    }

    #[inline(always)]
    fn counts(self) -> Finish {
        let field = |shift: u32, bits: u32| (self.0 >> shift) as u32 & ((1 << bits) - 1);
        Finish { turns: field(8, 11), steps: field(19, 13), rebounds: field(32, 13), winner: 0 }
    }

    #[inline(always)]
    fn place(self) -> usize {
        (self.0 >> (64 - PLACE_BITS)) as usize
    }

    /// The same place, with only what was counted after `earlier`.
    #[inline(always)]
    fn since(self, earlier: Self) -> Self {
        Self(self.0 - (earlier.0 & u64::MAX >> PLACE_BITS))
    }
}

pub struct Table {
    /// Plain words, so that the system clears only the pages that are used.
    entries: Box<[u64; ROOM]>,
    start: Packed,
    max_turns: u32,
}

pub struct Chunk<'a, 'm> {
    pub table: &'a Table,
    pub streams: Streams,
    /// They begin with the first game of a stream.
    pub games: Range<u64>,
    pub ends: &'a mut Ends<'m>,
}

/// The look-ups are scalar, but the compiler uses vectors to turn bytes into rolls.
impl Job for Chunk<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        self.table.play(self.streams, self.games, self.ends);
    }
}

/// One stream, and the game that it is serving.
struct Walker {
    stream: Pcg64Dxsm,
    /// This game and those still to play from the stream.
    games: Range<u64>,
    hiker: Packed,
}

impl Table {
    pub fn new(setup: &Setup) -> Self {
        let board = setup.board(0);
        let points: Vec<Point> = board.standing_points().collect();
        let mut places = vec![0; board.slots()];
        points.iter().enumerate().for_each(|(rank, &point)| places[board.index(point)] = rank * ENTRIES);
        let place_of = |point| places[board.index(point)];

        let mut entries: Box<[u64; ROOM]> = vec![0; ROOM].try_into().expect("the lengths match");
        for (point, entries) in points.iter().zip(entries.chunks_exact_mut(ENTRIES)) {
            let view = View::alone(setup, std::slice::from_ref(point));
            for (entry, roll) in entries.iter_mut().zip(Roll::all()) {
                let made = view.play(view.choose(roll, |_| 0));
                let gets_home = board.is_goal(made.to);
                let next = if gets_home { setup.starts[0] } else { made.to };
                *entry = Packed::turn(made, gets_home, place_of(*point), place_of(next)).0;
            }
        }
        Self { entries, start: Packed::at(place_of(setup.starts[0])), max_turns: setup.max_turns }
    }

    #[inline(always)]
    fn play(&self, streams: Streams, games: Range<u64>, ends: &mut Ends) {
        assert!(games.start.is_multiple_of(WALKS_PER_STREAM));
        let mut firsts = (games.start..).step_by(WALKS_PER_STREAM as usize);
        let mut next_walker = || {
            let first = firsts.next().unwrap_or(games.end);
            let stream = streams.open(Purpose::Walks, first / WALKS_PER_STREAM);
            Walker { stream, games: first..games.end.min(first + WALKS_PER_STREAM), hiker: self.start }
        };
        let mut walkers: [Walker; SIDE_BY_SIDE] = std::array::from_fn(|_| next_walker());
        let mut rolls = [[0; BLOCK]; SIDE_BY_SIDE];
        let mut at_ends = [[Packed::default(); 256]; SIDE_BY_SIDE];

        while walkers.iter().any(Walker::has_games) && !ends.are_enough() {
            for (walker, rolls) in walkers.iter_mut().zip(&mut rolls).filter(|(walker, _)| walker.has_games())
            {
                roll(&mut walker.stream, rolls);
            }
            let after = self.walk(walkers.each_ref().map(|walker| walker.hiker), &rolls, &mut at_ends);
            for (lane, walker) in walkers.iter_mut().enumerate().filter(|(_, walker)| walker.has_games()) {
                if walker.hiker.counts().turns + BLOCK as u32 >= SHARED_TURNS {
                    self.walk_carefully(walker, &rolls[lane], streams, ends);
                } else {
                    self.record(walker, after[lane], &at_ends[lane], ends);
                }
                if !walker.has_games() {
                    *walker = next_walker();
                }
            }
        }
    }

    /// The hot loop. Gives the hikers after the block, and leaves in `at_ends[k]` each one as it was at
    /// the end of the block's game k.
    #[inline(never)]
    fn walk(
        &self,
        mut hikers: [Packed; SIDE_BY_SIDE],
        rolls: &[[u8; BLOCK]; SIDE_BY_SIDE],
        at_ends: &mut [[Packed; 256]; SIDE_BY_SIDE],
    ) -> [Packed; SIDE_BY_SIDE] {
        for turn in 0..BLOCK {
            for ((hiker, rolls), at_ends) in hikers.iter_mut().zip(rolls).zip(&mut *at_ends) {
                let game = hiker.games();
                *hiker = self.after(*hiker, rolls[turn]);
                at_ends[game] = *hiker;
            }
        }
        hikers
    }

    #[inline(always)]
    fn after(&self, hiker: Packed, roll: u8) -> Packed {
        Packed(hiker.0.wrapping_add(self.entries[hiker.place() + usize::from(roll)]))
    }

    #[inline(always)]
    fn record(&self, walker: &mut Walker, after: Packed, at_ends: &[Packed], ends: &mut Ends) {
        let ended = after.games().min((walker.games.end - walker.games.start) as usize);
        let mut before = Packed::default();
        for (number, &at_end) in (walker.games.start..).zip(&at_ends[..ended]) {
            ends.record(number, self.within_cap(at_end.since(before).counts()));
            before = at_end;
        }
        walker.games.start += ended as u64;
        walker.hiker = after.since(before);
    }

    /// Plays a block again, turn by turn, for a game so long that it may have to leave the shared stream.
    #[cold]
    fn walk_carefully(&self, walker: &mut Walker, rolls: &[u8], streams: Streams, ends: &mut Ends) {
        for &roll in rolls {
            let hiker = self.after(walker.hiker, roll);
            let is_over = hiker.games() == 1 || hiker.counts().turns == SHARED_TURNS;
            walker.hiker = if is_over { self.start } else { hiker };
            if is_over {
                let Some(number) = walker.games.next() else { return };
                ends.record(number, self.go_on(hiker, Dice::new(streams.open(Purpose::Game, number))));
            }
        }
    }

    /// Ends a game on its own dice, if it is not over yet. Its counts no longer fit in one word.
    fn go_on(&self, mut hiker: Packed, mut dice: Dice) -> Option<Finish> {
        let mut counts = hiker.counts();
        while hiker.games() == 0 && counts.turns < self.max_turns {
            hiker = self.after(Packed::at(hiker.place()), dice.roll_number());
            counts.turns += 1;
            counts.steps += hiker.counts().steps;
            counts.rebounds += hiker.counts().rebounds;
        }
        self.within_cap(counts).filter(|_| hiker.games() == 1)
    }

    #[inline(always)]
    fn within_cap(&self, finish: Finish) -> Option<Finish> {
        (finish.turns <= self.max_turns).then_some(finish)
    }
}

impl Walker {
    #[inline(always)]
    fn has_games(&self) -> bool {
        !self.games.is_empty()
    }
}

/// The next bytes of the stream, as the numbers of their rolls.
#[inline(always)]
fn roll(stream: &mut Pcg64Dxsm, rolls: &mut [u8; BLOCK]) {
    for bytes in rolls.as_chunks_mut().0 {
        *bytes = stream.next_u64().to_le_bytes();
    }
    rolls.iter_mut().for_each(|byte| *byte = roll_number(*byte));
}
