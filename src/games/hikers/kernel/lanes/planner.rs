//! How `planner` scores its options in every lane.

use fearless_simd::Simd;

use super::bytes::{Bytes, MOST_LANES, Mask};
use super::keys::{LARGEST_SIDE, key};
use super::lookup;
use super::points::Points;
use crate::games::hikers::board::Board;
use crate::games::hikers::planner::{NO_PAWN, Plan, slot};
use crate::games::hikers::point::Point;
use crate::games::hikers::strategy::TIE;

/// A number of turns for each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Figures([f64; MOST_LANES]);

/// What each option of a turn gains.
pub struct Scores<S: Simd> {
    simd: S,
    gains: Vec<Figures>,
    count: usize,
    before: Figures,
    highest: Figures,
}

impl<S: Simd> Scores<S> {
    pub fn new(simd: S, options: usize) -> Self {
        let zeros = Figures([0.0; MOST_LANES]);
        Self { simd, gains: vec![zeros; options], count: 0, before: zeros, highest: zeros }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
        self.highest.0[..Bytes::<S>::LANES].fill(f64::NEG_INFINITY);
    }

    /// Scores a pawn's two options. They count only in `lanes`.
    #[inline(always)]
    pub fn add(&mut self, plan: &Plan, from: Points<S>, lanes: Mask<S>, ends: [Points<S>; 2]) {
        look_up(plan, from.or_else(lanes, Points::splat(self.simd, NO_PAWN)), &mut self.before);
        for (gains, &to) in self.gains[self.count..].iter_mut().zip(&ends) {
            look_up(plan, to, gains);
            for lane in 0..Bytes::<S>::LANES {
                let gain = self.before.0[lane] - gains.0[lane];
                let highest = self.highest.0[lane];
                gains.0[lane] = gain;
                self.highest.0[lane] = if gain > highest { gain } else { highest };
            }
        }
        self.count += 2;
    }

    #[inline(always)]
    pub fn is_among_the_best(&self, option: usize) -> Mask<S> {
        let Figures(gains) = &self.gains[option];
        let Figures(highest) = &self.highest;
        Mask::from_fn(self.simd, |lane| gains[lane] >= highest[lane] - TIE)
    }
}

#[inline(always)]
fn look_up<S: Simd>(plan: &Plan, points: Points<S>, Figures(turns): &mut Figures) {
    let q = points.q.to_array();
    let r = points.r.to_array();
    let mut slots = [0; MOST_LANES];
    for lane in 0..Bytes::<S>::LANES {
        slots[lane] = slot(Point { q: q[lane] as i8, r: r[lane] as i8 }) as u16;
    }
    for (turns, &slot) in turns[..Bytes::<S>::LANES].iter_mut().zip(&slots) {
        *turns = plan.turns_in(slot.into());
    }
}

/// By key, each point's place in the order of turns to go, which is all that a player with one pawn needs.
/// Points that tie share a place.
pub struct Ranks {
    by_key: [u8; 256],
    /// All the board's keys are below this.
    used: usize,
}

impl Ranks {
    #[inline(always)]
    pub fn of<S: Simd>(&self, keys: Bytes<S>) -> Bytes<S> {
        lookup::entries(&self.by_key, self.used, keys)
    }
}

/// Gives `None` for a board too large for keys, and where rounding might decide whether two points tie.
pub fn ranks(board: &Board, plan: &Plan) -> Option<Ranks> {
    if board.side() > LARGEST_SIDE {
        return None;
    }
    let mut points: Vec<(f64, Point)> =
        board.points().map(|point| (plan.turns_to_go(point), point)).collect();
    points.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut ranks = [0; 256];
    let mut rank = 0;
    let mut lowest = 0.0;
    let mut last = 0.0;
    for (turns, point) in points {
        if turns > last + 2.0 * TIE {
            rank += 1;
            lowest = turns;
        } else if turns > lowest + TIE / 2.0 {
            return None;
        }
        ranks[usize::from(key(point))] = rank;
        last = turns;
    }
    let used = usize::from(key(Point { q: 0, r: board.side() }));
    // Gains below this are rounded by far less than a tie.
    (last < 1e5).then_some(Ranks { by_key: ranks, used })
}
