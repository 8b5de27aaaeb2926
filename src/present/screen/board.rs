//! The board in characters, as seat 1 sees it.

use std::ops::RangeInclusive;

use crate::games::hikers::board::Board;
use crate::games::hikers::point::{Point, Rose};
use crate::present::screen::{Screen, WIDTH};

/// What the row's name takes, and the half of a three-character mark that sticks out on each side.
const MARGIN: i32 = 7;
/// The characters between two points of a row. With four, the hexagon looks regular.
const PITCHES: [i32; 3] = [4, 2, 1];

/// Room for a figure of five characters.
const FIGURES_PITCH: i32 = 6;

/// Twice the distance to the right of the centre, in steps.
fn across(point: Point) -> i32 {
    2 * i32::from(point.q) + i32::from(point.r)
}

fn fits(span: i32, pitch: i32) -> bool {
    span * pitch / 2 + MARGIN <= WIDTH as i32
}

/// The whole board, as widely spaced as the screen allows. Marks are one character wide.
pub fn whole(screen: &mut Screen, board: &Board, mark: impl Fn(Point) -> String) {
    let side = board.side();
    let reach = 2 * i32::from(board.side());
    let pitch = PITCHES.into_iter().find(|&pitch| fits(2 * reach, pitch)).unwrap_or(1);
    draw(screen, board, -side..=side, -reach..=reach, pitch, mark);
}

pub fn has_room_for_figures(board: &Board) -> bool {
    fits(4 * i32::from(board.side()), FIGURES_PITCH)
}

/// The whole of such a board. Inner points may have marks five characters wide.
pub fn with_figures(screen: &mut Screen, board: &Board, mark: impl Fn(Point) -> String) {
    let side = board.side();
    let reach = 2 * i32::from(board.side());
    draw(screen, board, -side..=side, -reach..=reach, FIGURES_PITCH, mark);
}

/// Whether [`around`] draws the whole board.
pub fn is_small(board: &Board) -> bool {
    fits(4 * i32::from(board.side()), PITCHES[0])
}

/// A small board whole, or the part of a large one near these points. Marks may be three characters wide.
pub fn around(screen: &mut Screen, board: &Board, points: &[Point], mark: impl Fn(Point) -> String) {
    if is_small(board) {
        return whole(screen, board, mark);
    }
    let rows = points.iter().fold((i8::MAX, i8::MIN), |(low, high), at| (low.min(at.r), high.max(at.r)));
    let middle = (across(points[0]) + across(points[points.len() - 1])) / 2;
    let rows = (rows.0 - 2).max(-board.side())..=(rows.1 + 2).min(board.side());
    draw(screen, board, rows, middle - 14..=middle + 14, PITCHES[0], mark);
}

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

/// Each seat's rose, side by side, around its letter and turned as that seat sits.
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
    lines.iter().for_each(|line| screen.line(&line.iter().collect::<String>()));
}
