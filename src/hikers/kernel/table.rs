//! Plays a lone hiker's turn with one look-up, `[point][roll]`, in a table made by the readable rules.
//!
//! Getting home leads straight back to the start, so a stream's games follow each other with no branch.

use std::ops::Range;

use rand::Rng;
use rand_pcg::Pcg64Dxsm;

use super::Ends;
use crate::hikers::dice::{Dice, Roll, roll_number};
use crate::hikers::game::Finish;
use crate::hikers::point::Point;
use crate::hikers::series::{SHARED_TURNS, WALKS_PER_STREAM};
use crate::hikers::setup::Setup;
use crate::hikers::strategy::View;
use crate::stream::{Purpose, Streams};

/// Each look-up waits for the one before, so this many streams take turns to fill the wait.
pub const SIDE_BY_SIDE: usize = 4;
/// The dice read at a time. Fewer than 256, so that a byte can count the games that they end.
const BLOCK: usize = 248;
/// A point's entries: one for each roll, and one that does nothing, for a rejected byte.
const ENTRIES: usize = Roll::COUNT as usize + 1;

/// The counts of one turn or of many, packed so that one addition adds them all. From the lowest bit:
/// games ended (8 bits), turns (11), steps (13) and rebounds (13), which hold `SHARED_TURNS + BLOCK` turns.
/// In the table, the bits above those say where the next point's entries begin.
#[derive(Clone, Copy, Default)]
struct Packed(u64);

impl Packed {
    #[inline(always)]
    fn new(home: bool, [turns, steps, rebounds]: [u8; 3], next: usize) -> Self {
        let counts = u64::from(turns) << 8 | u64::from(steps) << 19 | u64::from(rebounds) << 32;
        Self(u64::from(home) | counts | (next as u64) << 45)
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
    fn next(self) -> usize {
        (self.0 >> 45) as usize
    }

    #[inline(always)]
    fn plus(self, more: Self) -> Self {
        Self(self.0.wrapping_add(more.0))
    }

    #[inline(always)]
    fn since(self, earlier: Self) -> Self {
        Self(self.0.wrapping_sub(earlier.0))
    }
}

pub struct Table {
    entries: Vec<Packed>,
    start: usize,
    max_turns: u32,
}

/// One stream, and the game that it is serving.
struct Walker {
    stream: Pcg64Dxsm,
    /// This game and those still to play from the stream.
    games: Range<u64>,
    at: usize,
    so_far: Packed,
}

impl Table {
    pub fn new(setup: &Setup) -> Self {
        let board = setup.board(0);
        let points: Vec<Point> = board.standing_points().collect();
        let mut entries_of = vec![0; board.slots()];
        points.iter().enumerate().for_each(|(rank, &point)| entries_of[board.index(point)] = rank * ENTRIES);
        let start = entries_of[board.index(setup.starts[0])];

        let mut entries = Vec::with_capacity(points.len() * ENTRIES);
        for point in &points {
            let view = View::alone(setup, std::slice::from_ref(point));
            entries.extend(Roll::all().map(|roll| {
                let made = view.play(view.choose(roll, |_| 0));
                let home = board.is_goal(made.to);
                Packed::new(
                    home,
                    [1, made.steps, made.rebounds],
                    if home { start } else { entries_of[board.index(made.to)] },
                )
            }));
            entries.push(Packed::new(false, [0; 3], entries_of[board.index(*point)]));
        }
        Self { entries, start, max_turns: setup.max_turns }
    }

    /// `games` must begin with the first game of a stream.
    pub fn play(&self, streams: Streams, games: Range<u64>, ends: &mut Ends) {
        assert!(games.start.is_multiple_of(WALKS_PER_STREAM));
        let mut firsts = (games.start..).step_by(WALKS_PER_STREAM as usize);
        let mut next_walker = || {
            let first = firsts.next().unwrap_or(games.end);
            let stream = streams.open(Purpose::Walks, first / WALKS_PER_STREAM);
            let games = first..games.end.min(first + WALKS_PER_STREAM);
            Walker { stream, games, at: self.start, so_far: Packed::default() }
        };
        let mut walkers: [Walker; SIDE_BY_SIDE] = std::array::from_fn(|_| next_walker());
        let mut rolls = [[0; BLOCK]; SIDE_BY_SIDE];
        let mut totals = [[Packed::default(); 256]; SIDE_BY_SIDE];

        while walkers.iter().any(|walker| !walker.games.is_empty()) && !crate::halt::requested() {
            walkers.iter_mut().zip(&mut rolls).for_each(|(walker, rolls)| roll(&mut walker.stream, rolls));
            let after = self.walk(&walkers, &rolls, &mut totals);
            for (lane, walker) in walkers.iter_mut().enumerate() {
                if walker.so_far.counts().turns + BLOCK as u32 >= SHARED_TURNS {
                    self.walk_carefully(walker, &rolls[lane], streams, ends);
                } else {
                    self.record(walker, after[lane], &totals[lane], ends);
                }
                if walker.games.is_empty() {
                    *walker = next_walker();
                }
            }
        }
    }

    /// The hot loop. Leaves in `totals[k]` the counts up to the end of the block's game k, and gives
    /// where each walker stands after the block, with the counts up to there.
    #[inline(never)]
    fn walk(
        &self,
        walkers: &[Walker; SIDE_BY_SIDE],
        rolls: &[[u8; BLOCK]; SIDE_BY_SIDE],
        totals: &mut [[Packed; 256]; SIDE_BY_SIDE],
    ) -> [(usize, Packed); SIDE_BY_SIDE] {
        let entries = &self.entries[..];
        let mut states = walkers.each_ref().map(|walker| (walker.at, walker.so_far));
        for turn in 0..BLOCK {
            for (((at, total), rolls), totals) in states.iter_mut().zip(rolls).zip(&mut *totals) {
                let entry = entries[*at + usize::from(rolls[turn])];
                let game = total.games();
                (*at, *total) = (entry.next(), total.plus(entry));
                totals[game] = *total;
            }
        }
        states
    }

    #[inline(always)]
    fn record(&self, walker: &mut Walker, (at, total): (usize, Packed), totals: &[Packed], ends: &mut Ends) {
        let ended = total.games().min(walker.games.end.saturating_sub(walker.games.start) as usize);
        let mut before = Packed::default();
        for (number, &total) in (walker.games.start..).zip(&totals[..ended]) {
            ends.record(number, self.within_cap(total.since(before).counts()));
            before = total;
        }
        walker.games.start += ended as u64;
        (walker.at, walker.so_far) = (at, total.since(before));
    }

    /// Plays a block again, turn by turn, for a game so long that it may have to leave the shared stream.
    #[cold]
    fn walk_carefully(&self, walker: &mut Walker, rolls: &[u8], streams: Streams, ends: &mut Ends) {
        for &roll in rolls {
            let entry = self.entries[walker.at + usize::from(roll)];
            (walker.at, walker.so_far) = (entry.next(), walker.so_far.plus(entry));
            let (is_home, counts) = (entry.games() == 1, walker.so_far.counts());
            if is_home || counts.turns == SHARED_TURNS {
                let Some(number) = walker.games.next() else { return };
                let dice = Dice::new(streams.open(Purpose::Game, number));
                ends.record(
                    number,
                    if is_home { self.within_cap(counts) } else { self.go_on(walker.at, counts, dice) },
                );
                (walker.at, walker.so_far) = (self.start, Packed::default());
            }
        }
    }

    /// Ends a long game on its own dice.
    fn go_on(&self, mut at: usize, mut counts: Finish, mut dice: Dice) -> Option<Finish> {
        while counts.turns < self.max_turns {
            let entry = self.entries[at + usize::from(dice.roll_number())];
            counts.turns += 1;
            counts.steps += entry.counts().steps;
            counts.rebounds += entry.counts().rebounds;
            if entry.games() == 1 {
                return Some(counts);
            }
            at = entry.next();
        }
        None
    }

    #[inline(always)]
    fn within_cap(&self, finish: Finish) -> Option<Finish> {
        (finish.turns <= self.max_turns).then_some(finish)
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
