//! Draws the board in a page, with its roses, its pawns and the path of a move.
//!
//! A *station* is the coloured band behind a seat's start line or goal line.

use maud::{Markup, html};

use super::pieces::emblem;
use crate::games::hikers::board::Board;
use crate::games::hikers::moves::Move;
use crate::games::hikers::point::{Heading, Point, Rose};
use crate::present::chart::hexagon::{self, ROW};
use crate::present::lang::Lang;

/// The length of a step.
pub const STEP: f64 = 100.0;
/// Stations are drawn for a board of this side, then scaled.
const MODEL_SIDE: f64 = 5.0;
/// The width of a board with its three stations, at that side.
const TABLE_WIDTH: f64 = 1290.0;

/// A point's coordinates, in whole numbers to keep the page small.
pub fn place(point: Point) -> (f64, f64) {
    let (x, y) = hexagon::place(point, STEP);
    (x, y.round())
}

/// Draws a disc on each point. Each is a tiny stroke with a round cap, which takes the fewest bytes.
pub fn spots(class: &str, points: impl IntoIterator<Item = Point>) -> Markup {
    let path: String = points.into_iter().map(place).map(|(x, y)| format!("M{x} {y}h.1")).collect();
    html! { @if !path.is_empty() { path class={ "spots " (class) } d=(path) {} } }
}

/// The hexagon with its lines, points, corners and named obstacles.
pub fn ground(board: &Board) -> Markup {
    let outline = hexagon::rim(board).map(place).map(|(x, y)| format!("{x},{y}"));
    let mut lines = String::new();
    for heading in &Heading::ALL[3..] {
        for from in board.points().filter(|point| !board.holds(point.step(heading.reversed()))) {
            let along = std::iter::successors(Some(from), |point| Some(point.step(*heading)));
            let to = along.take_while(|&point| board.holds(point)).last().unwrap_or(from);
            let (x1, y1) = place(from);
            let (x2, y2) = place(to);
            lines += &format!("M{x1} {y1}L{x2} {y2}");
        }
    }
    html! {
        polygon.ground points=(outline.join(" ")) {}
        path.lattice d=(lines) {}
        polygon.rim points=(outline.join(" ")) {}
        (spots("points", board.points().filter(|&point| !board.is_blocked(point))))
        (obstacles(board))
    }
}

/// A grey hexagon on each corner, and a square on each named obstacle.
pub fn obstacles(board: &Board) -> Markup {
    let corners = board.corners();
    let hexagon = |(x, y): (f64, f64)| format!("M{} {y}l14-24h28l14 24l-14 24h-28z", x - 28.0);
    html! {
        path.corners d=(corners.map(place).map(hexagon).concat()) {}
        (blocks(board.points().filter(|point| board.is_blocked(*point) && !corners.contains(point))))
    }
}

/// A square on each point.
pub fn blocks(points: impl IntoIterator<Item = Point>) -> Markup {
    let square = |(x, y): (f64, f64)| format!("M{} {}h50v50h-50z", x - 25.0, y - 25.0);
    html! { path.obstacles d=(points.into_iter().map(place).map(square).collect::<String>()) {} }
}

/// Seat 1's board with a band for each of its two stations, and `on_it` drawn above.
pub fn lone(lang: Lang, board: &Board, label: &str, on_it: Markup) -> Markup {
    banded(lang, board, label, html! { (ground(board)) (on_it) })
}

/// Puts seat 1's two stations round any drawing of the board.
pub fn banded(lang: Lang, board: &Board, label: &str, drawing: Markup) -> Markup {
    let scale = scale(board);
    let extra = extra_depth(board);
    let x = (500.0 * scale + 50.0).round();
    let y = ((542.0 + extra) * scale).max(433.0 * scale + 50.0).round();
    let depth = 104.0 + extra;
    html! {
        svg.board viewBox=(format!("{} {} {} {}", -x, -y, 2.0 * x, 2.0 * y)) role="img" aria-label=(label) {
            g.seat-0 transform=(format!("scale({scale})")) {
                path.station.goal d=(format!("M-250-433l50-{depth}h400l50 {depth}z")) {}
                path.station d=(format!("M-250 433l50 {depth}h400l50-{depth}z")) {}
                text.station-name.on-goal y=(-500.0 - extra) { (goal_name(lang)) }
                text.station-name y=(506.0 + extra) { (start_name(lang)) }
            }
            (drawing)
        }
    }
}

/// The board on the table: each of the first `seats` has its two stations, and a rose that faces it.
pub fn table(lang: Lang, board: &Board, rose: Rose, seats: usize, label: &str, on_it: Markup) -> Markup {
    let scale = scale(board);
    let extra = extra_depth(board);
    let width = table_width(board);
    let view = [-width / 2.0, -560.0 - extra, width, 1240.0 + 2.0 * extra];
    let view = view.map(|length| (length * scale).round().to_string());
    let depth = 112.0 + extra;
    html! {
        svg.board viewBox=(view.join(" ")) role="img" aria-label=(label) {
            @for seat in 0..seats {
                g class={ "seat-" (seat) } transform=(facing(board, seat)) {
                    path.station.goal d=(format!("M-250-433l55-{depth}h390l55 {depth}z")) {}
                    g transform=(format!("translate(0 {})", -500.0 - extra)) {
                        text.station-name.on-goal { (goal_name(lang)) }
                        @for x in [-155, 155] { g.on-goal transform={ "translate(" (x) ")" } { (emblem(seat, 19.0)) } }
                    }
                    path.station d=(format!("M-250 433v{extra}c0 157 110 241 250 241s250-84 250-241v-{extra}z")) {}
                    g transform=(format!("translate(0 {extra})")) {
                        g transform="translate(0 566)" { (rose_face(rose)) }
                        @for x in [-165, 165] {
                            g transform={ "translate(" (x) " 530)" } { (emblem(seat, 19.0)) }
                            text.station-name.small x=(x) y="488" { (start_name(lang)) }
                        }
                    }
                }
            }
            (ground(board))
            (on_it)
        }
    }
}

/// The transform that takes a drawing on seat 1's stations to those of this seat.
pub fn facing(board: &Board, seat: usize) -> String {
    format!("scale({}) rotate({})", scale(board), -120 * seat as i32)
}

/// How many steps fit across the drawing of [`table`].
pub fn steps_across_table(board: &Board) -> f64 {
    table_width(board) * scale(board) / STEP
}

fn table_width(board: &Board) -> f64 {
    TABLE_WIDTH + (2.0 * ROW * extra_depth(board)).ceil()
}

/// Pawns keep their size while stations shrink with the board, so those of a small board are made deeper.
fn extra_depth(board: &Board) -> f64 {
    if scale(board) < 1.0 { (42.0 / scale(board) - 33.0).round() } else { 0.0 }
}

fn scale(board: &Board) -> f64 {
    f64::from(board.side()) / MODEL_SIDE
}

fn start_name(lang: Lang) -> &'static str {
    lang.pick("START", "DÉPART")
}

fn goal_name(lang: Lang) -> &'static str {
    lang.pick("GOAL", "ARRIVÉE")
}

/// The rose as a drawing of its own.
pub fn rose(lang: Lang, rose: Rose) -> Markup {
    let label = lang.pick("The rose of the six directions", "La rosace des six directions");
    html! { svg.rose.seat-0 viewBox="-104 -104 208 208" role="img" aria-label=(label) { (rose_face(rose)) } }
}

fn rose_face(rose: Rose) -> Markup {
    html! {
        circle.rose-face r="100" {}
        @for direction in 1..=6 {
            @let (x, y) = place(Point::default().step(rose.heading(direction)));
            g data-direction=(direction) {
                path.petal d=(format!("M0 0L{:.0} {:.0}L{:.0} {:.0}L{:.0} {:.0}z",
                    0.17 * x - 0.09 * y, 0.17 * y + 0.09 * x, 0.52 * x, 0.52 * y, 0.17 * x + 0.09 * y, 0.17 * y - 0.09 * x)) {}
                text.rose-number x=((0.73 * x).round()) y=((0.73 * y).round()) { (direction) }
            }
        }
    }
}

pub fn pawn(seat: usize, point: Point) -> Markup {
    let (x, y) = place(point);
    html! {
        g class={ "pawn seat-" (seat) } transform={ "translate(" (x) " " (y) ")" } {
            circle r="33" {}
            (emblem(seat, 13.0))
        }
    }
}

/// A hop for each step, and a burst at each rebound.
///
/// Hops bend to their left, so that a way back does not hide the way there. `script/board.js` draws the same.
pub fn route(class: &str, made: &Move, heading: Heading) -> Markup {
    let mut hops = String::new();
    let mut bursts = Vec::new();
    for (at, heading, rebounds) in made.strides(heading) {
        if rebounds {
            bursts.push(place(at));
        }
        let (x, y) = place(at);
        let (to_x, to_y) = place(at.step(heading));
        let dx = to_x - x;
        let dy = to_y - y;
        let on = |along: f64, left: f64| {
            format!("{:.0} {:.0}", x + along * dx + left * dy, y + along * dy - left * dx)
        };
        let tip = on(0.76, 0.12);
        let barbs = [on(0.66, 0.29), on(0.57, 0.07)];
        hops += &format!("M{}Q{} {tip}M{}L{tip}L{}", on(0.14, 0.08), on(0.45, 0.26), barbs[0], barbs[1]);
    }
    html! {
        g class={ "route " (class) } {
            @for (x, y) in bursts { path.burst transform={ "translate(" (x) " " (y) ")" } d=(BURST) {} }
            path.hops d=(hops) {}
        }
    }
}

/// The ring where a move ends. It steps aside if the pawn is there, or the ring of the `other` option.
pub fn end(class: &str, made: &Move, other: Option<&Move>, letter: &str) -> Markup {
    let (x, y) = place(made.to);
    let gap = other.map_or(0.0, |other| x - place(other.to).0);
    let goes_left = if gap == 0.0 { class == "first" } else { gap < 0.0 };
    let aside = match other {
        _ if made.to == made.from => 56.0,
        Some(other) if other.to == made.to => 28.0,
        _ => 0.0,
    };
    let x = if goes_left { x - aside } else { x + aside };
    html! { g class=(class) { circle.end cx=(x) cy=(y) r="25" {} text.letter x=(x) y=(y) { (letter) } } }
}

/// The burst that marks a rebound.
pub const BURST: &str =
    "M0-34L7-16L24-24L16-7L34 0L16 7L24 24L7 16L0 34L-7 16L-24 24L-16 7L-34 0L-16-7L-24-24L-7-16z";
