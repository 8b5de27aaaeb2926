//! How a pawn moves and rebounds. Everything here is in the mover's own view.

use super::board::Board;
use super::point::{Edge, Heading, Point};

/// A pawn that finds no free point in this many looks is boxed in.
const LOOKS: usize = 4;

/// What came of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Point,
    pub to: Point,
    pub steps: u8,
    pub rebounds: u8,
    path: [Point; 6],
}

impl Move {
    /// The points stepped on.
    pub fn path(&self) -> &[Point] {
        &self.path[..usize::from(self.steps)]
    }

    /// Each step: the point that it leaves, its heading, and whether it is a rebound. `aimed` is the die's heading.
    pub fn strides(&self, aimed: Heading) -> impl Iterator<Item = (Point, Heading, bool)> {
        self.path().iter().scan((self.from, aimed), |state, &next| {
            let (at, before) = *state;
            let heading = Heading { q: next.q - at.q, r: next.r - at.r };
            *state = (next, heading);
            Some((at, heading, heading != before))
        })
    }
}

enum Ahead {
    Edge(Edge),
    Blocked,
    Free(Point),
}

/// Moves the pawn on `from` by `count` steps. `taken` tells where pawns and drawn obstacles stand.
pub fn play(
    board: &Board,
    taken: impl Fn(Point) -> bool,
    from: Point,
    mut heading: Heading,
    count: u8,
) -> Move {
    let mut made = Move { from, to: from, steps: 0, rebounds: 0, path: [Point::default(); 6] };
    if !board.holds(from.step(heading)) {
        return made;
    }
    let look = |next: Point| match board.edge_before(next) {
        Some(edge) => Ahead::Edge(edge),
        None if board.is_blocked(next) || (next != from && taken(next)) => Ahead::Blocked,
        None => Ahead::Free(next),
    };
    while made.steps < count && !board.is_goal(made.to) {
        let Some((next, turned)) = step(look, made.to, heading) else { break };
        made.rebounds += u8::from(turned != heading);
        made.path[usize::from(made.steps)] = next;
        made.steps += 1;
        (made.to, heading) = (next, turned);
    }
    made
}

fn step(look: impl Fn(Point) -> Ahead, at: Point, mut heading: Heading) -> Option<(Point, Heading)> {
    for _ in 0..LOOKS {
        match look(at.step(heading)) {
            Ahead::Edge(edge) => heading = heading.mirrored_in(edge),
            Ahead::Blocked => heading = heading.reversed(),
            Ahead::Free(next) => return Some((next, heading)),
        }
    }
    None
}
