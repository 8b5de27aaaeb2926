//! The shortest wall that drawn obstacles could build between a hiker and the goal.
//!
//! By Menger's theorem it has as many points as there are routes home that share no inner point. The
//! routes are found one at a time, as a flow, and the wall is where no further one gets through.

use std::collections::{HashMap, VecDeque};

use crate::games::hikers::board::Board;
use crate::games::hikers::point::{Heading, Point};

/// No wall has this many points, so a link with this much room never fills.
const UNLIMITED: i32 = 1000;

/// A route enters a point and then leaves it. The link between the two is what an obstacle cuts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Goal,
    In(Point),
    Out(Point),
}

/// Finds the shortest wall of free inner points, if one is possible. Among equals, it takes that nearest the goal.
pub fn shortest(board: &Board, start: Point) -> Option<Vec<Point>> {
    let mut network = Network { board, start, flow: HashMap::new() };
    // The row below the goal and the ring round the start are wall enough, if any is.
    for _ in 0..=board.side() + 6 {
        let came_from = network.search();
        if !came_from.contains_key(&Node::In(start)) {
            let is_cut = |&point: &Point| {
                came_from.contains_key(&Node::In(point)) && !came_from.contains_key(&Node::Out(point))
            };
            return Some(board.standing_points().filter(is_cut).collect());
        }
        let mut node = Node::In(start);
        while node != Node::Goal {
            let before = came_from[&node];
            *network.flow.entry((before, node)).or_default() += 1;
            *network.flow.entry((node, before)).or_default() -= 1;
            node = before;
        }
    }
    None
}

/// Routes run backward, from the goal to the start.
struct Network<'a> {
    board: &'a Board,
    start: Point,
    flow: HashMap<(Node, Node), i32>,
}

impl Network<'_> {
    /// Maps each node that one more route can reach to the node before it.
    fn search(&self) -> HashMap<Node, Node> {
        let mut came_from = HashMap::from([(Node::Goal, Node::Goal)]);
        let mut waiting = VecDeque::from([Node::Goal]);
        while let Some(node) = waiting.pop_front() {
            for (next, room) in self.links(node) {
                if !came_from.contains_key(&next) && room > *self.flow.get(&(node, next)).unwrap_or(&0) {
                    came_from.insert(next, node);
                    waiting.push_back(next);
                }
            }
            if came_from.contains_key(&Node::In(self.start)) {
                break;
            }
        }
        came_from
    }

    /// Where a route can go on to, and how many may. A link with no room only undoes an earlier route.
    fn links(&self, node: Node) -> Vec<(Node, i32)> {
        let board = self.board;
        let is_free = |&point: &Point| board.holds(point) && !board.is_blocked(point);
        let around =
            |point: Point| Heading::ALL.map(|heading| point.step(heading)).into_iter().filter(is_free);
        match node {
            Node::Goal => {
                let line = board.points().filter(|point| board.is_goal(*point)).filter(is_free);
                line.map(|point| (Node::In(point), UNLIMITED)).collect()
            }
            Node::In(point) => {
                let through = (Node::Out(point), if board.is_inner(point) { 1 } else { UNLIMITED });
                around(point).map(|back| (Node::Out(back), 0)).chain([through]).collect()
            }
            Node::Out(point) => {
                around(point).map(|next| (Node::In(next), UNLIMITED)).chain([(Node::In(point), 0)]).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortest_wall_is_the_inner_row_below_the_goal() {
        for side in [2, 3, 5, 12] {
            let board = Board::new(side, []);
            let row = board.points().filter(|&point| point.r == board.side() - 1 && board.is_inner(point));
            assert_eq!(shortest(&board, board.start_line(1)[0]), Some(row.collect()));
        }
    }

    #[test]
    fn a_wall_may_surround_the_start_and_needs_room_to_stand() {
        let board = Board::new(9, []);
        assert_eq!(shortest(&board, Point::default()).unwrap().len(), 6);
        assert_eq!(shortest(&board, Point { r: 8, q: -4 }), None);
    }
}
