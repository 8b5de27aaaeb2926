//! Points of the triangular lattice, the six headings between them, and the rose that numbers those.

use std::fmt;

/// A point, from the centre of the board: `r` rows toward the goal and `q` steps to the right.
///
/// Points sort as the rules list pawns: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    pub r: i8,
    pub q: i8,
}

impl Point {
    /// The third coordinate. Each edge of the board is where one of `q`, `r` and `s` is ±side.
    pub fn s(self) -> i8 {
        -self.q - self.r
    }

    pub fn distance_from_centre(self) -> i8 {
        self.q.abs().max(self.r.abs()).max(self.s().abs())
    }

    pub fn step(self, heading: Heading) -> Self {
        Self { q: self.q + heading.q, r: self.r + heading.r }
    }

    /// This point of seat `from`'s view, as seat `to` sees it. Seats count from 0 and sit 120° apart.
    pub fn seen_by(self, from: usize, to: usize) -> Self {
        match (3 + from - to) % 3 {
            0 => self,
            1 => Self { q: self.s(), r: self.q },
            _ => Self { q: self.r, r: self.s() },
        }
    }
}

/// One step, in the coordinates of [`Point`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    pub q: i8,
    pub r: i8,
}

/// A pair of opposite edges, named after the coordinate that is constant along them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Q,
    R,
    S,
}

impl Heading {
    /// Back-left, back-right, left, right, forward-left, forward-right.
    pub const ALL: [Self; 6] = [
        Self { q: 0, r: -1 },
        Self { q: 1, r: -1 },
        Self { q: -1, r: 0 },
        Self { q: 1, r: 0 },
        Self { q: -1, r: 1 },
        Self { q: 0, r: 1 },
    ];

    pub fn reversed(self) -> Self {
        Self { q: -self.q, r: -self.r }
    }

    /// Keeps the component along the edge, and turns the other one round.
    pub fn mirrored_in(self, edge: Edge) -> Self {
        let Self { q, r } = self;
        match edge {
            Edge::Q => Self { q: -q, r: q + r },
            Edge::R => Self { q: q + r, r: -r },
            Edge::S => Self { q: -r, r: -q },
        }
    }
}

/// The numbers of the directions back-left, back-right, left, right, forward-left and forward-right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rose([u8; 6]);

impl Rose {
    pub(crate) const DEFAULT: Self = Self([1, 2, 3, 4, 5, 6]);

    /// The eight roses of the sheet: 1 may swap with 2, 3 with 4, and 5 with 6.
    pub fn all() -> [Self; 8] {
        std::array::from_fn(|swaps| Self(std::array::from_fn(|i| (i ^ (swaps >> (2 - i / 2) & 1)) as u8 + 1)))
    }

    pub(crate) fn heading(self, direction: u8) -> Heading {
        // A rose is made of swaps, so it is its own inverse.
        Heading::ALL[usize::from(self.0[usize::from(direction - 1)] - 1)]
    }
}

impl fmt::Display for Rose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|number| write!(f, "{number}"))
    }
}

/// A point as people name it, `r<row>c<col>`. Which point that is depends on the board's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PointName {
    /// Rows count from 0, which is the start line.
    pub row: u16,
    /// Columns count from 0 at the left of the row, corners included.
    pub col: u16,
}

impl fmt::Display for PointName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.col)
    }
}
