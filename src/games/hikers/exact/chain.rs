//! One player's game as a Markov chain: where each roll leads from each position, by the readable rules.

use std::ops::Range;

use rayon::prelude::*;

use super::bare_moves::{BareMoves, reading};
use super::positions::{HOME, Positions};
use crate::base::simd::prefetch;
use crate::base::stats::chain::{Eliminated, Transition};
use crate::base::watch::{Meter, Stage, Watch};
use crate::games::error::RunError;
use crate::games::hikers::dice::Roll;
use crate::games::hikers::moves::Move;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::view::{Choice, View};

/// This many positions are listed between two calls to the watch.
const BATCH: usize = 8192;
/// A value is sent for this many ways before it is needed.
const WAYS_AHEAD: usize = 128;

/// One way for a turn to go. Four pawns have over 30 million of these, so each is packed in 32 bits:
/// 21 for the next position, 3 each for steps and rebounds, and 5 for the weight.
#[derive(Clone, Copy)]
pub struct Way(u32);

const _: () = assert!(super::MOST_POSITIONS < 1 << 21);

impl Way {
    const HEAVIEST: u32 = 31;

    fn new(to: usize, weight: u8, steps: u8, rebounds: u8) -> Self {
        Self((to as u32) << 11 | u32::from(steps << 3 | rebounds) << 5 | u32::from(weight))
    }

    pub fn to(self) -> usize {
        (self.0 >> 11) as usize
    }

    /// Its chance is this over the sum of its position's weights. Whole weights add up with no rounding.
    fn weight(self) -> u32 {
        self.0 & Self::HEAVIEST
    }

    /// Its turns, steps and rebounds.
    pub fn counts(self) -> [u8; 3] {
        [1, (self.0 >> 8 & 7) as u8, (self.0 >> 5 & 7) as u8]
    }

    /// Takes on the weight of `other`, if they differ in nothing else.
    fn absorb(&mut self, other: Self) -> bool {
        let fits = self.0 >> 5 == other.0 >> 5 && self.weight() + other.weight() <= Self::HEAVIEST;
        self.0 += if fits { other.weight() } else { 0 };
        fits
    }
}

pub struct Chain {
    pub positions: Positions,
    pub start: usize,
    ways: Vec<Way>,
    /// Where each position's ways begin, and last where they all end.
    bounds: Vec<u32>,
    /// For each position, whether it is short of home and some rolls lead home from it. With several
    /// pawns, only positions that a game can reach count.
    pub is_live: Vec<bool>,
    /// The positions that a game can reach, those that take fewest turns first.
    pub reached: Vec<u32>,
}

impl Chain {
    pub fn new(setup: &Setup, drawn: &[Point], watch: &dyn Watch) -> Result<Self, RunError> {
        let positions = Positions::new(setup.board(0), setup.pawns());
        let count = positions.count();
        if setup.strategies[0] == Strategy::Planner {
            // The plan is made here, so that no thread waits for it below.
            setup.plan(0);
        }
        let bare = (setup.pawns() > 1).then(|| BareMoves::new(setup, drawn));
        let meter = Meter::new(watch, Stage::Listing, count as u64);
        let mut ways = Vec::new();
        let mut bounds = vec![0, 0];
        for first in (HOME + 1..count).step_by(BATCH) {
            meter.check()?;
            meter.reach(first as u64);
            let batch = (first..count.min(first + BATCH)).into_par_iter().with_min_len(128);
            let listed = batch.map(|number| {
                let pawns = positions.pawns(number);
                let view = View { others: drawn, ..View::alone(setup, &pawns) };
                let Some(bare) = &bare else {
                    return ways_from(view, &positions, |choice| view.play(choice));
                };
                let moves = bare.among(view);
                ways_from(view, &positions, |choice| moves[choice.pawn][reading(choice)])
            });
            for more in listed.collect::<Vec<_>>() {
                ways.extend(more);
                bounds.push(ways.len() as u32);
            }
        }
        let start = positions.number(&setup.starts);
        let mut chain = Self { positions, start, ways, bounds, is_live: Vec::new(), reached: Vec::new() };
        chain.is_live = chain.find_live(&meter)?;
        chain.reached = chain.find_reached();
        if setup.pawns() > 1 {
            let could_end = std::mem::replace(&mut chain.is_live, vec![false; count]);
            for &at in &chain.reached {
                chain.is_live[at as usize] = could_end[at as usize];
            }
        }
        Ok(chain)
    }

    pub fn count(&self) -> usize {
        self.positions.count()
    }

    /// The work of one pass over the chain.
    pub fn way_count(&self) -> usize {
        self.ways.len()
    }

    pub fn ways(&self, position: usize) -> &[Way] {
        &self.ways[self.bounds[position] as usize..self.bounds[position + 1] as usize]
    }

    pub fn is_dead_end(&self, position: usize) -> bool {
        position != HOME && !self.is_live[position]
    }

    /// The first position with no way home that a game can reach.
    pub fn dead_end(&self) -> Option<Vec<Point>> {
        let position = self.reached.iter().find(|&&position| self.is_dead_end(position as usize))?;
        Some(self.positions.pawns(*position as usize))
    }

    /// The mean of `value` over the ways from a live position, and zero from any other.
    #[inline(always)]
    pub fn mean<const N: usize>(&self, position: usize, mut value: impl FnMut(Way) -> [f64; N]) -> [f64; N] {
        if !self.is_live[position] {
            return [0.0; N];
        }
        let mut sums = [0.0; N];
        let mut weights = 0;
        for &way in self.ways(position) {
            sums.iter_mut().zip(value(way)).for_each(|(sum, value)| *sum += f64::from(way.weight()) * value);
            weights += way.weight();
        }
        sums.map(|sum| sum / f64::from(weights))
    }

    /// The mean of the `values` of the positions that come next. Millions of values fit in no cache, so this also sends
    /// for those that a pass in order will soon need.
    #[inline(always)]
    pub fn mean_of<const N: usize>(&self, position: usize, values: &[[f64; N]]) -> [f64; N] {
        let mut later =
            self.ways.get(self.bounds[position] as usize + WAYS_AHEAD..).unwrap_or_default().iter();
        self.mean(position, |way| {
            if let Some(value) = later.next().and_then(|later| values.get(later.to())) {
                // A value may lie across two lines of the cache.
                prefetch(&value[0]);
                prefetch(&value[N - 1]);
            }
            values[way.to()]
        })
    }

    /// Gives `of` each of these positions, on all threads where they are many.
    pub fn each<T: Send>(positions: Range<usize>, of: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
        positions.into_par_iter().with_min_len(BATCH).map(of).collect()
    }

    /// A lone hiker's chain, ready to solve. A way that is not `kept` leaves it, as a dead end does.
    pub fn eliminated(&self, kept: impl Fn(Way) -> bool) -> Eliminated {
        let transitions = |position: usize| {
            if !self.is_live[position] {
                return vec![Transition { to: None, chance: 1.0 }];
            }
            let weights: u32 = self.ways(position).iter().map(|way| way.weight()).sum();
            let transition = |&way: &Way| Transition {
                to: (kept(way) && self.is_live[way.to()]).then(|| way.to()),
                chance: f64::from(way.weight()) / f64::from(weights),
            };
            self.ways(position).iter().map(transition).collect()
        };
        Eliminated::new(&(0..self.count()).map(transitions).collect::<Vec<_>>())
    }

    /// Most moves lead to lower numbers, so a few passes upward find them all.
    fn find_live(&self, meter: &Meter) -> Result<Vec<bool>, RunError> {
        let mut is_live = vec![false; self.count()];
        let mut unknown: Vec<usize> = (HOME + 1..self.count()).collect();
        loop {
            meter.check()?;
            let before = unknown.len();
            unknown.retain(|&position| {
                is_live[position] =
                    self.ways(position).iter().any(|way| way.to() == HOME || is_live[way.to()]);
                !is_live[position]
            });
            if unknown.len() == before {
                return Ok(is_live);
            }
        }
    }

    fn find_reached(&self) -> Vec<u32> {
        let mut is_seen = vec![false; self.count()];
        is_seen[HOME] = true;
        is_seen[self.start] = true;
        // The list is also the queue of the search.
        let mut reached = vec![self.start as u32];
        let mut next = 0;
        while let Some(&position) = reached.get(next) {
            for way in self.ways(position as usize) {
                if !is_seen[way.to()] {
                    is_seen[way.to()] = true;
                    reached.push(way.to() as u32);
                }
            }
            next += 1;
        }
        reached
    }
}

fn ways_from(view: View, positions: &Positions, play: impl Fn(Choice) -> Move) -> Vec<Way> {
    let View { setup, pawns, .. } = view;
    let mut after = pawns.to_vec();
    let mut way = |roll: Roll, drawn_pawn: usize, weight: u8| {
        let choice = view.choose_with(roll, |_| drawn_pawn, &play);
        let made = play(choice);
        after.copy_from_slice(pawns);
        after[choice.pawn] = made.to;
        Way::new(positions.number(&after), weight, made.steps, made.rebounds)
    };
    // Only `random` minds which die fell first, or draws a pawn.
    let mut ways: Vec<Way> = if setup.strategies[0] == Strategy::Random {
        let draws = Roll::all().flat_map(|roll| (0..pawns.len()).map(move |pawn| (roll, pawn)));
        draws.map(|(roll, pawn)| way(roll, pawn, 1)).collect()
    } else {
        Roll::cases().map(|(roll, rolls)| way(roll, 0, rolls)).collect()
    };
    ways.sort_unstable_by_key(|way| way.0);
    ways.dedup_by(|later, earlier| earlier.absorb(*later));
    ways
}
