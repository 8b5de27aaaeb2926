//! Plays many games at once, one in each byte of a vector. All lanes take the same seat's turn together.
//!
//! Whatever is done lane by lane waits for the end of a *spell* of a few turns. Then the games that are over are
//! recorded, and their lanes take the next ones.
//!
//! From the top down: [`games`], [`choice`], [`boards`], [`moves`], [`edges`], [`keys`], [`bytes`].
//! In the usual game, [`usual`] stands in for `greedy`'s part of them.

mod aims;
mod boards;
mod bytes;
mod choice;
mod dice;
mod edges;
mod games;
mod keys;
mod lookup;
mod moves;
mod openings;
mod planner;
mod points;
mod usual;

use std::ops::Range;

use fearless_simd::Simd;

pub use self::bytes::MOST_LANES;
use self::bytes::{Bytes, Mask, splat};
use self::games::Games;
use self::openings::Openings;
use super::Ends;
use crate::base::simd::Job;
use crate::base::stream::Streams;
use crate::games::hikers::game::Finish;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::stuck;

/// From this power of two on, a game is tried for being stuck each time that its turns double.
const LONG: u32 = 512;
/// A turn by the readable rules costs about as much as a turn of all lanes. A try may play one turn
/// for every so many that the lanes have played.
const TURNS_PER_TRIED_TURN: u32 = 16;

pub struct Chunk<'a, 'm> {
    pub setup: &'a Setup,
    pub streams: Streams,
    pub games: Range<u64>,
    pub ends: &'a mut Ends<'m>,
}

/// What is kept of each lane's game between spells.
struct Ledger {
    numbers: [u64; MOST_LANES],
    /// Its turns, steps and rebounds.
    counts: [[u32; MOST_LANES]; 3],
}

impl Job for Chunk<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        let mut openings = Openings::new(simd, self.setup, self.streams, self.games.clone());
        let mut games = Games::new(simd, self.setup);
        let mut ledger = Ledger { numbers: [0; _], counts: [[0; _]; 3] };
        while !self.ends.are_enough() {
            let free = !games.playing;
            let drawn = games.drawn();
            let idle =
                openings.deal(free, &mut games.dice, &mut games.boards.pieces[drawn], &mut ledger.numbers);
            games.begin(free & !idle);
            if !games.playing.any() {
                return;
            }
            let before = games.playing;
            let spell = games.play_spell();
            ledger.add(spell, free);
            let won = before & !games.playing;
            ledger.record_wins(won.lanes(), &games.winners(), self.setup.max_turns, self.ends);
            self.give_up_endless(&mut games, &ledger, spell[0]);
        }
    }
}

impl Ledger {
    /// The lanes that are `fresh` count from zero.
    #[inline(always)]
    fn add<S: Simd>(&mut self, spell: [Bytes<S>; 3], fresh: Mask<S>) {
        let zero = splat(spell[0].simd(), 0);
        let kept = fresh.select(zero, zero - 1).to_array();
        for (counts, more) in self.counts.iter_mut().zip(&spell) {
            let more = more.to_array();
            for lane in 0..Bytes::<S>::LANES {
                counts[lane] = (counts[lane] & kept[lane] as i8 as u32) + u32::from(more[lane]);
            }
        }
    }

    /// As a function of its own, this keeps the tally's addresses in registers.
    #[inline(never)]
    fn record_wins(
        &self,
        lanes: impl Iterator<Item = usize>,
        winners: &[u8; MOST_LANES],
        cap: u32,
        ends: &mut Ends,
    ) {
        for lane in lanes {
            let [turns, steps, rebounds] = self.counts.each_ref().map(|counts| counts[lane]);
            // A spell may run past the cap.
            let finish = (turns <= cap).then_some(Finish { turns, steps, rebounds, winner: winners[lane] });
            ends.record(self.numbers[lane], finish);
        }
    }
}

impl Chunk<'_, '_> {
    /// Frees the lanes whose games have reached the cap, or are sure to. They have just played `last` turns.
    #[inline(always)]
    fn give_up_endless<S: Simd>(&mut self, games: &mut Games<S>, ledger: &Ledger, last: Bytes<S>) {
        let simd = last.simd();
        let cap = self.setup.max_turns;
        let turns = &ledger.counts[0];
        let last = last.to_array();
        let before = |lane: usize| turns[lane] - u32::from(last[lane]);
        let is_due = Mask::from_fn(simd, |lane| (turns[lane] >= cap) | (turns[lane] ^ before(lane) >= LONG));
        for lane in (games.playing & is_due).lanes() {
            let has_doubled = turns[lane].leading_zeros() < before(lane).leading_zeros();
            if turns[lane] >= cap || (has_doubled && is_stuck(games, turns, lane)) {
                self.ends.record(ledger.numbers[lane], None);
                games.playing = games.playing & Mask::from_bits(simd, !(1 << lane));
            }
        }
    }
}

/// Games of about the same age share what a try may cost, so long games that are not stuck lose little to it.
#[inline(always)]
fn is_stuck<S: Simd>(games: &Games<S>, turns: &[u32; MOST_LANES], lane: usize) -> bool {
    let peers = games.playing.lanes().filter(|&other| turns[other] >= turns[lane] / 2).count();
    let effort = turns[lane] / TURNS_PER_TRIED_TURN / peers as u32;
    effort >= stuck::LEAST_EFFORT && stuck::is_proved(&games.get(lane, turns[lane]), effort)
}
