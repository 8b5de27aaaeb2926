//! The board in characters, as seat 1 sees it.

use std::ops::RangeInclusive;

use crate::games::hikers::board::Board;
use crate::games::hikers::point::{Point, Rose};
use crate::present::screen::{Screen, WIDTH};

/// A row needs this many characters beside its points: for its name, and for the marks that stick out at its ends.
const MARGIN: i32 = 7;
/// A pitch is the number of characters from one point of a row to the next. With four, the hexagon looks regular.
const PITCHES: [i32; 3] = [4, 2, 1];
/// This pitch leaves room for a figure of five characters.
const FIGURES_PITCH: i32 = 6;
/// A close-up reaches this many half steps to each side.
const CLOSE_UP_REACH: i32 = 14;

/// How far a point is to the right of the centre, in half steps.
fn across(point: Point) -> i32 {
    2 * i32::from(point.q) + i32::from(point.r)
}

/// Whether the board's middle row fits across the screen at this pitch.
fn fits(board: &Board, pitch: i32) -> bool {
    2 * i32::from(board.side()) * pitch + MARGIN <= WIDTH as i32
}

/// Draws the whole board, as widely spaced as the screen allows. Marks must be one character wide.
pub fn whole(screen: &mut Screen, board: &Board, mark: impl Fn(Point) -> String) {
    let pitch = PITCHES.into_iter().find(|&pitch| fits(board, pitch)).unwrap_or(1);
    draw_whole(screen, board, pitch, mark);
}

pub fn has_room_for_figures(board: &Board) -> bool {
    fits(board, FIGURES_PITCH)
}

/// Draws the whole of a board that [`has_room_for_figures`]. Inner points may have marks five characters wide.
pub fn with_figures(screen: &mut Screen, board: &Board, mark: impl Fn(Point) -> String) {
    draw_whole(screen, board, FIGURES_PITCH, mark);
}

/// Whether [`around`] draws the whole board.
pub fn is_small(board: &Board) -> bool {
    fits(board, PITCHES[0])
}

/// Draws a small board whole, or a close-up of a large one near these points. Marks may be three characters wide.
pub fn around(screen: &mut Screen, board: &Board, points: &[Point], mark: impl Fn(Point) -> String) {
    if is_small(board) {
        return whole(screen, board, mark);
    }
    let lowest = points.iter().map(|point| point.r).fold(i8::MAX, i8::min);
    let highest = points.iter().map(|point| point.r).fold(i8::MIN, i8::max);
    let rows = (lowest - 2).max(-board.side())..=(highest + 2).min(board.side());
    let middle = (across(points[0]) + across(points[points.len() - 1])) / 2;
    draw(screen, board, rows, middle - CLOSE_UP_REACH..=middle + CLOSE_UP_REACH, PITCHES[0], mark);
}

fn draw_whole(screen: &mut Screen, board: &Board, pitch: i32, mark: impl Fn(Point) -> String) {
    let side = board.side();
    let reach = 2 * i32::from(side);
    draw(screen, board, -side..=side, -reach..=reach, pitch, mark);
}

/// Draws the points of these rows whose [`across`] lies in the window.
fn draw(
    screen: &mut Screen,
    board: &Board,
    rows: RangeInclusive<i8>,
    window: RangeInclusive<i32>,
    pitch: i32,
    mark: impl Fn(Point) -> String,
) {
    for r in rows.rev() {
        let mut line = format!("{:<WIDTH$}", format!("r{}", r + board.side()));
        let points = (-board.side()..=board.side()).map(|q| Point { r, q });
        for point in points.filter(|&point| board.holds(point) && window.contains(&across(point))) {
            let mark = mark(point);
            let centre = ((across(point) - window.start()) * pitch / 2 + MARGIN - 2) as usize;
            let first = centre - (mark.len() - 1) / 2;
            line.replace_range(first..first + mark.len(), &mark);
        }
        screen.line(&line);
    }
}

/// Draws the seats' roses side by side. Each surrounds its seat's letter, and is turned as that seat sits.
pub fn roses(screen: &mut Screen, rose: Rose, letters: &[char]) {
    let mut lines = vec![vec![' '; WIDTH]; 3];
    for (seat, &letter) in letters.iter().enumerate() {
        let centre = 9 + 16 * seat as i32;
        lines[1][centre as usize] = letter;
        for direction in 1..=6 {
            let to = Point::default().step(rose.heading(direction)).seen_by(seat, 0);
            lines[(1 - to.r) as usize][(centre + 2 * across(to)) as usize] = char::from(b'0' + direction);
        }
    }
    for line in lines {
        screen.line(&line.into_iter().collect::<String>());
    }
}
