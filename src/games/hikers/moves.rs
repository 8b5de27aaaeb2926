//! How a pawn moves and rebounds. Everything here is in the mover's own view.

use super::board::Board;
use super::house_rules::{BlockedRule, EdgeRule, HouseRules};
use super::point::{Edge, Heading, Point};

/// The highest face of a die.
pub const MOST_STEPS: u8 = 6;
/// A pawn that finds no free point in this many looks is boxed in.
const LOOKS: usize = 4;

/// What came of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Point,
    pub to: Point,
    pub steps: u8,
    pub rebounds: u8,
    /// Why it ended before its count of steps, unless the pawn got home.
    pub halt: Option<Halt>,
    path: [Point; MOST_STEPS as usize],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The pawn is on an edge, and the die's direction leads off the board.
    FacesOut,
    BoxedIn,
    /// A house rule stops it at an edge.
    Edge,
    /// A house rule stops it before a corner, an obstacle or a pawn.
    Blocked,
}

impl Move {
    /// The points stepped on.
    pub fn path(&self) -> &[Point] {
        &self.path[..usize::from(self.steps)]
    }

    /// Gives, for each step, the point that it leaves, its heading, and whether it is a rebound.
    /// `aimed` is the die's heading.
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
    Free,
}

/// Moves the pawn on `from` by `count` steps. `taken` tells where pawns and drawn obstacles stand.
pub fn play(
    board: &Board,
    taken: impl Fn(Point) -> bool,
    from: Point,
    mut heading: Heading,
    count: u8,
) -> Move {
    let mut made = Move { from, to: from, steps: 0, rebounds: 0, halt: None, path: [Point::default(); _] };
    if !board.holds(from.step(heading)) {
        return Move { halt: Some(Halt::FacesOut), ..made };
    }
    let look = |next: Point| match board.edge_before(next) {
        Some(edge) => Ahead::Edge(edge),
        None if board.is_blocked(next) || (next != from && taken(next)) => Ahead::Blocked,
        None => Ahead::Free,
    };
    while made.steps < count && !board.is_goal(made.to) {
        let turned = match free_heading(board.rules(), look, &made, heading) {
            Ok(turned) => turned,
            Err(halt) => return Move { halt: Some(halt), ..made },
        };
        made.rebounds += u8::from(turned != heading);
        heading = turned;
        made.to = made.to.step(heading);
        made.path[usize::from(made.steps)] = made.to;
        made.steps += 1;
    }
    made
}

/// The heading of the step that follows those `made`, once the pawn has looked and rebounded.
fn free_heading(
    rules: HouseRules,
    look: impl Fn(Point) -> Ahead,
    made: &Move,
    mut heading: Heading,
) -> Result<Heading, Halt> {
    for _ in 0..LOOKS {
        heading = match look(made.to.step(heading)) {
            Ahead::Free => return Ok(heading),
            Ahead::Edge(edge) => match rules.edge {
                EdgeRule::Mirror => heading.mirrored_in(edge),
                EdgeRule::Back => heading.reversed(),
                EdgeRule::Stop => return Err(Halt::Edge),
            },
            Ahead::Blocked => match rules.blocked {
                BlockedRule::Stay if made.steps == 0 => return Err(Halt::Blocked),
                BlockedRule::Back | BlockedRule::Stay => heading.reversed(),
                BlockedRule::Stop => return Err(Halt::Blocked),
            },
        };
    }
    Err(Halt::BoxedIn)
}
