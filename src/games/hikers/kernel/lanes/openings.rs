//! Opens the dice of the games to come and draws their obstacles, a game in every lane, since a short game costs
//! little more than that. The games then wait here for a free lane.

use std::ops::Range;

use fearless_simd::Simd;

use super::bytes::{Bytes, MOST_LANES, Mask};
use super::dice::LaneDice;
use super::lookup;
use super::points::Points;
use crate::base::apart::apart;
use crate::base::stream::Streams;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;

/// A byte for each game here, and room to read a whole vector from any of them.
type LaneBytes = [u8; 2 * MOST_LANES];

pub struct Openings<S: Simd> {
    simd: S,
    streams: Streams,
    /// The games that are not yet begun.
    games: Range<u64>,
    /// The lanes here that hold the first of those games.
    ready: Range<usize>,
    /// The points that obstacles are drawn from, in the first mover's view.
    drawable: Vec<Point>,
    /// Their `q` and their `r`, if they are so few that a byte tells them apart.
    coordinates: Option<[[u8; 256]; 2]>,
    dice: LaneDice<S>,
    bytes_read: LaneBytes,
    /// Each obstacle's place in `drawable`.
    places: Vec<[u16; MOST_LANES]>,
    /// Each obstacle's `q` and `r`.
    points: Vec<[LaneBytes; 2]>,
}

impl<S: Simd> Openings<S> {
    #[inline(always)]
    pub fn new(simd: S, setup: &Setup, streams: Streams, games: Range<u64>) -> Self {
        let drawable: Vec<Point> = setup.drawable.iter().map(|point| point.seen_by(0, setup.first)).collect();
        Self {
            simd,
            streams,
            games,
            ready: 0..0,
            coordinates: coordinates(&drawable),
            drawable,
            dice: LaneDice::new(simd),
            bytes_read: [0; _],
            places: vec![[0; _]; setup.drawn],
            points: vec![[[0; _]; 2]; setup.drawn],
        }
    }

    /// Puts the next games' dice, obstacles and numbers in the `free` lanes. Gives the lanes left without one.
    #[inline(always)]
    pub fn deal(
        &mut self,
        mut free: Mask<S>,
        dice: &mut LaneDice<S>,
        obstacles: &mut [Points<S>],
        numbers: &mut [u64; MOST_LANES],
    ) -> Mask<S> {
        while free.any() && !self.games.is_empty() {
            if self.ready.is_empty() {
                self.open();
            }
            let first = self.ready.start;
            let mut next = self.ready.start;
            let mut last = 0;
            for lane in free.lanes().take(self.ready.len()) {
                dice.copy(lane, &self.dice, next % MOST_LANES);
                numbers[lane] = self.games.start + (next - first) as u64;
                next += 1;
                last = lane;
            }
            self.games.start = numbers[last] + 1;
            self.ready.start = next;

            let dealt = free & Mask::from_bits(self.simd, u128::MAX >> (127 - last));
            dice.read.deal(dealt, &self.bytes_read[first..]);
            for (obstacle, [q, r]) in obstacles.iter_mut().zip(&self.points) {
                obstacle.q.deal(dealt, &q[first..]);
                obstacle.r.deal(dealt, &r[first..]);
            }
            free = free & !dealt;
        }
        free
    }

    #[inline(always)]
    fn open(&mut self) {
        apart!(self.simd, {
            self.ready = 0..(self.games.end - self.games.start).min(Bytes::<S>::LANES as u64) as usize;
            self.dice.open(&self.streams, self.games.start);
            self.draw_places();
            self.dice.read.store(&mut self.bytes_read);
            self.look_up_points();
        })
    }

    #[inline(always)]
    fn look_up_points(&mut self) {
        for ([q, r], places) in self.points.iter_mut().zip(&self.places) {
            if let Some([all_q, all_r]) = &self.coordinates {
                let places = Bytes::from_fn(self.simd, |lane| places[lane] as u8);
                lookup::entries(all_q, self.drawable.len(), places).store(q);
                lookup::entries(all_r, self.drawable.len(), places).store(r);
                continue;
            }
            for lane in 0..Bytes::<S>::LANES {
                let point = self.drawable[usize::from(places[lane])];
                q[lane] = point.q as u8;
                r[lane] = point.r as u8;
            }
        }
    }

    /// Draws the same points as [`Dice::draw_points`](crate::games::hikers::dice::Dice::draw_points).
    #[inline(always)]
    fn draw_places(&mut self) {
        let bounds = [self.drawable.len() as u16; MOST_LANES];
        for placed in 0..self.places.len() {
            let (earlier, later) = self.places.split_at_mut(placed);
            let places = &mut later[0];
            let mut waiting = Mask::from_bits(self.simd, u128::MAX);
            while waiting.any() {
                self.dice.below(&bounds, waiting, places);
                let mut is_taken = [0; MOST_LANES];
                for earlier in &*earlier {
                    for lane in 0..Bytes::<S>::LANES {
                        is_taken[lane] |= u8::from(earlier[lane] == places[lane]);
                    }
                }
                waiting = Bytes::load(self.simd, &is_taken).simd_ne(0);
            }
        }
    }
}

fn coordinates(points: &[Point]) -> Option<[[u8; 256]; 2]> {
    let mut q = [0; 256];
    let mut r = [0; 256];
    for (place, point) in points.iter().enumerate() {
        *q.get_mut(place)? = point.q as u8;
        r[place] = point.r as u8;
    }
    Some([q, r])
}
