//! Plays a lone hiker's turn with one look-up, `[point][roll]`, in a table made by the readable rules.
//!
//! Getting home leads straight back to the start, so a stream's games follow each other with no branch.

mod packed;
mod rolls;

use std::ops::Range;

use fearless_simd::Simd;

use self::packed::{PLACE_BITS, Packed};
pub use self::rolls::SIDE_BY_SIDE;
use self::rolls::{BLOCK, Rollers, Rolls};
use super::Ends;
use crate::base::simd::Job;
use crate::base::stream::{Purpose, Streams};
use crate::games::hikers::dice::{Dice, Roll};
use crate::games::hikers::game::Finish;
use crate::games::hikers::point::Point;
use crate::games::hikers::series::{SHARED_TURNS, WALKS_PER_STREAM};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::hikers::view::View;

/// A point's entries: one for each roll, and one that does nothing, for a rejected byte.
const ENTRIES: usize = Roll::COUNT as usize + 1;
/// The table has room for any place and any byte, which spares the hot loop its bounds checks.
const ROOM: usize = (1 << PLACE_BITS) + 256;
const HALF: usize = SIDE_BY_SIDE / 2;

/// It takes under 1 MB, and far longer to make than a thousand games take on it.
#[derive(Debug)]
pub struct MoveTable {
    /// These are plain words, so that the system clears only the pages that are used.
    entries: Box<[u64; ROOM]>,
    start: Packed,
    max_turns: u32,
}

pub struct Chunk<'a, 'm> {
    pub table: &'a MoveTable,
    pub streams: Streams,
    pub games: Range<u64>,
    pub ends: &'a mut Ends<'m>,
}

/// The look-ups are scalar. Vectors draw the bytes, and turn them into rolls.
impl Job for Chunk<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.table.play(simd, self.streams, self.games, self.ends);
    }
}

/// The game that one stream is serving.
struct Walker {
    /// This game and those still to play from the stream. Any before the chunk are played, but not counted.
    games: Range<u64>,
    hiker: Packed,
}

impl MoveTable {
    pub fn new(setup: &Setup) -> Self {
        let board = setup.board(0);
        let points: Vec<Point> = board.standing_points().collect();
        let mut places = vec![0; board.slots()];
        for (rank, &point) in points.iter().enumerate() {
            places[board.index(point)] = rank * ENTRIES;
        }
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
    fn play<S: Simd>(&self, simd: S, streams: Streams, games: Range<u64>, ends: &mut Ends) {
        let first = games.start / WALKS_PER_STREAM;
        let walker_of = |stream: u64| {
            let start = stream * WALKS_PER_STREAM;
            Walker { games: start..games.end.min(start + WALKS_PER_STREAM), hiker: self.start }
        };
        let mut walkers: [Walker; SIDE_BY_SIDE] = std::array::from_fn(|lane| walker_of(first + lane as u64));
        let mut rollers = Rollers::open(simd, streams, first);
        let mut next_stream = first + SIDE_BY_SIDE as u64;
        let mut rolls = [[[0; 8]; SIDE_BY_SIDE]; BLOCK / 8];
        let mut at_ends = [[Packed::default(); 256]; SIDE_BY_SIDE];

        while walkers.iter().any(Walker::has_games) && !ends.are_enough() {
            let hikers = walkers.each_ref().map(|walker| walker.hiker);
            // A run of a thousand games has only half of the streams.
            let after = if walkers[HALF..].iter().any(Walker::has_games) {
                rollers.roll(SIDE_BY_SIDE, &mut rolls);
                self.walk::<SIDE_BY_SIDE>(hikers, &rolls, &mut at_ends)
            } else {
                rollers.roll(HALF, &mut rolls);
                self.walk::<HALF>(hikers, &rolls, &mut at_ends)
            };
            for (lane, walker) in walkers.iter_mut().enumerate().filter(|(_, walker)| walker.has_games()) {
                if walker.hiker.counts().turns + BLOCK as u32 >= SHARED_TURNS {
                    self.walk_carefully(walker, rolls.iter().flat_map(|words| words[lane]), streams, ends);
                } else {
                    self.record(walker, after[lane], &at_ends[lane], ends);
                }
                if !walker.has_games() {
                    *walker = walker_of(next_stream);
                    rollers.replace(lane, next_stream);
                    next_stream += 1;
                }
            }
        }
    }

    /// This is the hot loop. It gives the hikers after the block, and leaves in `at_ends[k]` each one as it was at
    /// the end of the block's game k. Only the first `STREAMS` hikers move.
    #[inline(never)]
    fn walk<const STREAMS: usize>(
        &self,
        mut hikers: [Packed; SIDE_BY_SIDE],
        rolls: &Rolls,
        at_ends: &mut [[Packed; 256]; SIDE_BY_SIDE],
    ) -> [Packed; SIDE_BY_SIDE] {
        for words in rolls {
            for turn in 0..8 {
                for ((hiker, rolls), at_ends) in hikers[..STREAMS].iter_mut().zip(words).zip(&mut *at_ends) {
                    let game = hiker.games();
                    *hiker = self.after(*hiker, rolls[turn]);
                    at_ends[game] = *hiker;
                }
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
        let at_ends = &at_ends[..ended];
        let mut before = Packed::default();
        if ends.each.is_none() && self.max_turns >= SHARED_TURNS && walker.games.start >= ends.first {
            count(at_ends, &mut ends.tally);
        } else {
            for (number, &at_end) in (walker.games.start..).zip(at_ends) {
                if number >= ends.first {
                    ends.record(number, self.within_cap(at_end.since(before).counts()));
                }
                before = at_end;
            }
        }
        walker.games.start += ended as u64;
        walker.hiker = after.since(at_ends.last().copied().unwrap_or_default());
    }

    /// Plays a block again, turn by turn, for a game so long that it may have to leave the shared stream.
    #[cold]
    fn walk_carefully(
        &self,
        walker: &mut Walker,
        rolls: impl Iterator<Item = u8>,
        streams: Streams,
        ends: &mut Ends,
    ) {
        for roll in rolls {
            let hiker = self.after(walker.hiker, roll);
            let is_over = hiker.games() == 1 || hiker.counts().turns == SHARED_TURNS;
            walker.hiker = if is_over { self.start } else { hiker };
            if is_over {
                let Some(number) = walker.games.next() else { return };
                if number >= ends.first {
                    ends.record(number, self.go_on(hiker, Dice::new(streams.open(Purpose::Game, number))));
                }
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

/// Does what [`Ends::record`] does, for games that no cap has stopped and that nobody wants one by one.
#[inline(never)]
fn count(at_ends: &[Packed], tally: &mut Tally) {
    let mut before = Packed::default();
    for &at_end in at_ends {
        let finish = Packed(at_end.0.wrapping_sub(before.0)).counts();
        // The turns are below that already, and saying so spares a bounds check.
        tally.turns.record(finish.turns % SHARED_TURNS);
        tally.steps.record(finish.steps);
        tally.rebounds.record(finish.rebounds);
        before = at_end;
    }
    tally.wins[0] += at_ends.len() as u64;
}

impl Walker {
    #[inline(always)]
    fn has_games(&self) -> bool {
        !self.games.is_empty()
    }
}
