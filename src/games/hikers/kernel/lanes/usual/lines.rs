//! The usual board, unfolded at its edges into straight lines.
//!
//! A heading keeps one of a point's three coordinates, raises another and lowers the third. Call them `a`, `b` and
//! `c`. The points with the same `a` make a *line*. Mirrored in an edge, the line goes on along points with the same
//! `b` or the same `c`, and no move is long enough to pass a second edge.
//!
//! So a piece has three *places*: one on its own line, and two on lines that were mirrored. All the lines fit end to
//! end in a byte, with more than a move between them. A difference of places is then a number of steps.

use fearless_simd::prelude::*;

use super::Vector;
use crate::games::hikers::kernel::lanes::lookup::Lookup;
use crate::games::hikers::kernel::lanes::moves::MOST_STEPS;
use crate::games::hikers::point::{Heading, Rose};

pub const SIDE: i8 = 5;
const LINES: usize = 2 * SIDE as usize + 1;
/// No move goes this many steps.
const FAR: i8 = MOST_STEPS + 1;

/// A point in each lane. Each coordinate has `SIDE` added, so that it can index a table.
#[derive(Clone, Copy)]
pub struct Coordinates<S: Simd> {
    q: Vector<S>,
    r: Vector<S>,
    s: Vector<S>,
}

impl<S: Simd> Coordinates<S> {
    /// A pawn that is home comes to stand on a corner, where it blocks nothing more.
    #[inline(always)]
    pub fn new(q: Vector<S>, r: Vector<S>) -> Self {
        let q = (q + SIDE).max(0).min(2 * SIDE);
        let r = (r + SIDE).max(0).min(2 * SIDE);
        Self { q, r, s: third::<S>(q, r) }
    }
}

#[inline(always)]
fn third<S: Simd>(one: Vector<S>, other: Vector<S>) -> Vector<S> {
    Vector::<S>::splat(one.token(), 3 * SIDE) - one - other
}

/// The part that one of `q` and `r` plays for each lane's heading. Where it is neither `a` nor `b`, it is `c`.
#[derive(Clone, Copy)]
pub struct Role<S: Simd> {
    pub is_a: S::mask8s,
    pub is_b: S::mask8s,
}

impl<S: Simd> Role<S> {
    #[inline(always)]
    pub fn pick(self, [a, b, c]: [Vector<S>; 3]) -> Vector<S> {
        self.is_a.select(a, self.is_b.select(b, c))
    }
}

/// A heading in each lane.
#[derive(Clone, Copy)]
pub struct Frame<S: Simd> {
    pub q: Role<S>,
    pub r: Role<S>,
}

/// A point in each lane, as its heading sees it. Both coordinates have `SIDE` added.
#[derive(Clone, Copy)]
pub struct Framed<S: Simd> {
    pub a: Vector<S>,
    b: Vector<S>,
}

impl<S: Simd> Frame<S> {
    #[inline(always)]
    pub fn apply(self, Coordinates { q, r, s }: Coordinates<S>) -> Framed<S> {
        Framed {
            a: self.q.is_a.select(q, self.r.is_a.select(r, s)),
            b: self.q.is_b.select(q, self.r.is_b.select(r, s)),
        }
    }
}

/// A number of steps each way along a line, in each lane.
#[derive(Clone, Copy)]
pub struct Steps<S: Simd> {
    pub ahead: Vector<S>,
    pub behind: Vector<S>,
}

/// A pawn's search for the nearest piece each way.
#[derive(Clone, Copy)]
pub struct Search<S: Simd> {
    /// The place one step ahead of the pawn.
    origin: Vector<S>,
    /// The least and the greatest difference of a place from the origin. Those behind wrap round, so the nearest of
    /// them is the greatest.
    least: S::u8s,
    greatest: S::u8s,
}

impl<S: Simd> Search<S> {
    #[inline(always)]
    pub fn meet(&mut self, place: Vector<S>) {
        let difference = (place - self.origin).cast_unsigned();
        self.least = self.least.min(difference);
        self.greatest = self.greatest.max(difference);
    }

    /// The free points each way. More than a move can use may stand for any such number.
    #[inline(always)]
    pub fn room(self) -> Steps<S> {
        Steps { ahead: self.least.cast_signed(), behind: !self.greatest.cast_signed() - 1 }
    }
}

/// The geometry of the lines, as tables.
pub struct Lines<S: Simd> {
    /// By direction, all ones where its heading keeps `q`, raises `q`, keeps `r` and raises `r`.
    roles: [Lookup<S, 6>; 4],
    /// By `a`, by `b` and by `c`, what gives each of a piece's places.
    places: [Lookup<S, LINES>; 3],
    /// By `a`, the highest and the lowest `b` on the board.
    edges: [Lookup<S, LINES>; 2],
    /// By `a`, the `b` before that of the corner at each end, or one out of reach on a line with no corner.
    corners: [Lookup<S, LINES>; 2],
}

impl<S: Simd> Lines<S> {
    #[inline(always)]
    pub fn new(simd: S, rose: Rose) -> Self {
        let by_direction = |holds: fn(Heading) -> bool| {
            Lookup::new(
                simd,
                [1, 2, 3, 4, 5, 6].map(|face| (face as i8, -i8::from(holds(rose.heading(face))))),
            )
        };
        let by_coordinate = |entry: fn(i8) -> i8| {
            Lookup::new(simd, std::array::from_fn(|index| (index as i8, entry(index as i8 - SIDE))))
        };
        Self {
            roles: [
                by_direction(|heading| heading.q == 0),
                by_direction(|heading| heading.q == 1),
                by_direction(|heading| heading.r == 0),
                by_direction(|heading| heading.r == 1),
            ],
            places: [
                by_coordinate(|a| place_of_zero(a).wrapping_sub(SIDE)),
                by_coordinate(|b| place_of_zero(toward(b) - b).wrapping_add(SIDE + toward(b))),
                by_coordinate(|c| place_of_zero(toward(c) - c).wrapping_add(SIDE - 2 * toward(c))),
            ],
            edges: [by_coordinate(|a| highest_b(a) + SIDE), by_coordinate(|a| lowest_b(a) + SIDE)],
            corners: [
                by_coordinate(|a| highest_b(a) + SIDE - 1 + if has_corners(a) { 0 } else { FAR }),
                by_coordinate(|a| lowest_b(a) + SIDE - 1 - if has_corners(a) { 0 } else { FAR }),
            ],
        }
    }

    #[inline(always)]
    pub fn frame(&self, direction: Vector<S>) -> Frame<S> {
        let [keeps_q, raises_q, keeps_r, raises_r] = &self.roles;
        Frame {
            q: Role {
                is_a: keeps_q.of_vector(direction).simd_lt(0),
                is_b: raises_q.of_vector(direction).simd_lt(0),
            },
            r: Role {
                is_a: keeps_r.of_vector(direction).simd_lt(0),
                is_b: raises_r.of_vector(direction).simd_lt(0),
            },
        }
    }

    /// The first is the place on the point's own line.
    #[inline(always)]
    pub fn places(&self, Framed { a, b }: Framed<S>) -> [Vector<S>; 3] {
        let [by_a, by_b, by_c] = &self.places;
        [by_a.of_vector(a) + b, by_b.of_vector(b) - a, by_c.of_vector(third::<S>(a, b)) - b]
    }

    /// Begins the search of a pawn that is on this point and place, with the corners.
    #[inline(always)]
    pub fn search(&self, Framed { a, b }: Framed<S>, place: Vector<S>) -> Search<S> {
        let [ahead, behind] = &self.corners;
        Search {
            origin: place + 1,
            least: (ahead.of_vector(a) - b).cast_unsigned(),
            greatest: (behind.of_vector(a) - b).cast_unsigned(),
        }
    }

    #[inline(always)]
    pub fn steps_to_edges(&self, Framed { a, b }: Framed<S>) -> Steps<S> {
        let [highest, lowest] = &self.edges;
        Steps { ahead: highest.of_vector(a) - b, behind: b - lowest.of_vector(a) }
    }
}

fn highest_b(a: i8) -> i8 {
    SIDE - a.max(0)
}

fn lowest_b(a: i8) -> i8 {
    -SIDE - a.min(0)
}

/// The diagonal and the two edges end in corners.
fn has_corners(a: i8) -> bool {
    a % SIDE == 0
}

/// The coordinate of the edge on this one's side of the centre.
fn toward(coordinate: i8) -> i8 {
    if coordinate > 0 { SIDE } else { -SIDE }
}

/// The place of the point of line `a` whose `b` is 0.
///
/// The lines are laid out from the diagonal outward. A line's mirrored part is `SIDE + |a|` steps long at each end.
fn place_of_zero(a: i8) -> i8 {
    let earlier = (1..=SIDE).flat_map(|a| [a, -a]);
    let mut end = 2 * SIDE;
    let mut start: i8 = 0;
    for line in earlier.take((2 * a.abs() - i8::from(a > 0)) as usize) {
        start = end.wrapping_add(SIDE + line.abs() + FAR);
        end = start.wrapping_add(highest_b(line) - lowest_b(line));
    }
    start.wrapping_sub(lowest_b(a))
}
