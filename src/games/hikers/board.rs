//! The hexagon, with its corners, its named obstacles and how pawns rebound from them, as one seat sees it.

use super::house_rules::HouseRules;
use super::point::{Edge, Heading, Point, PointName};

/// ```text
/// row 4     #   G   #        #  corner
/// row 3   .   .   .   .      G  goal line
/// row 2 #   .   .   .   #    S  start line
/// row 1   .   .   .   .
/// row 0     #   S   #        (side 2)
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    side: i8,
    /// Whether each point holds a corner or a named obstacle, by [`Board::index`].
    blocked: Vec<bool>,
    rules: HouseRules,
}

impl Board {
    /// A board with the default rules.
    pub fn new(side: u8, obstacles: impl IntoIterator<Item = Point>) -> Self {
        let blocked = vec![false; (2 * usize::from(side) + 1).pow(2)];
        let mut board = Self { side: side as i8, blocked, rules: HouseRules::default() };
        for point in board.corners().into_iter().chain(obstacles) {
            let index = board.index(point);
            board.blocked[index] = true;
        }
        board
    }

    pub fn under(self, rules: HouseRules) -> Self {
        Self { rules, ..self }
    }

    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    pub fn side(&self) -> i8 {
        self.side
    }

    pub fn corners(&self) -> [Point; 6] {
        Heading::ALL.map(|heading| Point { q: heading.q * self.side, r: heading.r * self.side })
    }

    /// Every point, corners included, by row and then by column.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + '_ {
        let across = || -self.side..=self.side;
        across().flat_map(move |r| across().map(move |q| Point { q, r })).filter(|&point| self.holds(point))
    }

    /// The points that a pawn can stand on before it is home.
    pub fn standing_points(&self) -> impl DoubleEndedIterator<Item = Point> + '_ {
        self.points().filter(|&point| !self.is_blocked(point) && !self.is_goal(point))
    }

    pub fn holds(&self, point: Point) -> bool {
        point.distance_from_centre() <= self.side
    }

    pub fn is_inner(&self, point: Point) -> bool {
        point.distance_from_centre() < self.side
    }

    /// Whether the point is on the goal's row, whose two ends are corners.
    pub fn is_goal(&self, point: Point) -> bool {
        point.r == self.side
    }

    /// Whether a corner or a named obstacle stands there.
    pub fn is_blocked(&self, point: Point) -> bool {
        self.blocked[self.index(point)]
    }

    /// The edge that the point lies beyond, if it is off the board.
    pub fn edge_before(&self, point: Point) -> Option<Edge> {
        if point.q.abs() > self.side {
            Some(Edge::Q)
        } else if point.r.abs() > self.side {
            Some(Edge::R)
        } else if point.s().abs() > self.side {
            Some(Edge::S)
        } else {
            None
        }
    }

    /// Where a seat's pawns begin, in its own view: the middle of row 0.
    pub fn start_line(&self, pawns: usize) -> Vec<Point> {
        let first = 1 + (self.side - 1 - pawns as i8) / 2;
        (first..first + pawns as i8).map(|q| Point { q, r: -self.side }).collect()
    }

    /// For each point, by [`Board::index`], whether free points join it to the goal. Under any house rules
    /// a lone hiker can then get home, since some roll makes a single step in each direction.
    pub fn joined_to_goal(&self) -> Vec<bool> {
        let mut joined = vec![false; self.slots()];
        let mut frontier: Vec<Point> = self.points().filter(|&point| self.is_goal(point)).collect();
        while let Some(point) = frontier.pop() {
            if self.holds(point) && !self.is_blocked(point) && !joined[self.index(point)] {
                joined[self.index(point)] = true;
                frontier.extend(Heading::ALL.map(|heading| point.step(heading)));
            }
        }
        joined
    }

    /// Those of `starts` that obstacles cut off from the goal. A seat with such a pawn can never win.
    pub fn walled_off(&self, starts: &[Point]) -> Vec<Point> {
        let joined = self.joined_to_goal();
        starts.iter().copied().filter(|&start| !joined[self.index(start)]).collect()
    }

    /// A point's place in a list of [`Board::slots`] values.
    pub fn index(&self, point: Point) -> usize {
        (point.r + self.side) as usize * (2 * self.side as usize + 1) + (point.q + self.side) as usize
    }

    pub fn slots(&self) -> usize {
        self.blocked.len()
    }

    pub fn name(&self, point: Point) -> PointName {
        PointName { row: (point.r + self.side) as u16, col: (point.q - self.leftmost(point.r)) as u16 }
    }

    /// The point with that name, if the board has one.
    pub fn point(&self, name: PointName) -> Option<Point> {
        (name.col <= self.last_column(name.row)?).then(|| {
            let r = name.row as i8 - self.side;
            Point { r, q: self.leftmost(r) + name.col as i8 }
        })
    }

    pub fn last_column(&self, row: u16) -> Option<u16> {
        let side = self.side as u16;
        (row <= 2 * side).then(|| 2 * side - row.abs_diff(side))
    }

    fn leftmost(&self, r: i8) -> i8 {
        -self.side - r.min(0)
    }
}
