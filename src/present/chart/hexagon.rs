//! Where the board's points lie in a drawing. The centre is the origin, and seat 1 sits at the bottom.

use crate::games::hikers::board::Board;
use crate::games::hikers::point::Point;

/// The distance between two rows, in steps.
pub const ROW: f64 = 0.866_025_4;

/// The coordinates of a point, where a step has this length. As in SVG, y grows downward.
pub fn place(point: Point, step: f64) -> (f64, f64) {
    let x = step * (f64::from(point.q) + f64::from(point.r) / 2.0);
    let y = step * ROW * f64::from(-point.r);
    (x, y)
}

/// The six corners, in their order round the rim.
pub fn rim(board: &Board) -> [Point; 6] {
    let corners = board.corners();
    [0, 1, 3, 5, 4, 2].map(|corner| corners[corner])
}
