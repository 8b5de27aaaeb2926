//! The hexagon as seat 1 sees it, with a shaded disc on each point that was tried.

use maud::{Markup, html};

use super::page::{Entry, FONT, INK, Page, SMALL, WIDTH, px, text};
use crate::games::hikers::board::Board;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::present::chart::hexagon::{self, ROW};
use crate::present::chart::map::{COLOURS, Map, NO_CHANGE, SHADES, Spot, is_dark};
use crate::present::lang::{Lang, say};

/// The distance from a corner to the centre.
const RADIUS: f64 = 300.0;
const CORNER: &str = "#999999";

pub fn draw(page: &mut Page, lang: Lang, map: &Map) {
    legends(page, lang, map);
    let board = map.setup.board(0);
    let step = RADIUS / f64::from(board.side());
    let centre = (WIDTH / 2.0 + 12.0, page.y + 44.0 + ROW * RADIUS);
    let layout = Layout { centre, step, radius: (0.46 * step).min(30.0) };

    layout.rim_and_rows(page, board);
    for seat in 0..map.setup.players() {
        layout.seat(page, lang, &map.setup, seat);
    }
    for point in board.points().filter(|&point| board.is_blocked(point)) {
        let (x, y) = layout.place(point);
        let (size, fill) = if is_obstacle(board, point) { (0.7, INK) } else { (0.35, CORNER) };
        page.push(block(x, y, (size * layout.radius).max(3.5), fill));
    }
    for spot in &map.spots {
        page.push(layout.spot(spot));
    }
    page.y = centre.1 + ROW * RADIUS + 24.0;
}

/// Writes a legend for the shades of harm, one for those of help, and one for the symbols.
fn legends(page: &mut Page, lang: Lang, map: &Map) {
    let [harm, help] = map.directions;
    let entry = |shade: usize| {
        let range = match shade {
            0 => say!(lang, "beyond {}: {harm}", "au-delà de {} : {harm}", map.bounds[0]),
            _ if shade == SHADES - 1 => {
                say!(lang, "beyond {}: {help}", "au-delà de {} : {help}", map.bounds[shade - 1])
            }
            1..NO_CHANGE => say!(lang, "{} to {}", "{} à {}", map.bounds[shade], map.bounds[shade - 1]),
            _ => say!(lang, "{} to {}", "{} à {}", map.bounds[shade - 1], map.bounds[shade]),
        };
        Entry::new(&range, move |x, y| disc(x + 18.0, y, 8.0, shade))
    };
    page.legend(&(0..=NO_CHANGE).rev().map(entry).collect::<Vec<_>>());
    page.legend(&(NO_CHANGE + 1..SHADES).map(entry).collect::<Vec<_>>());

    let board = map.setup.board(0);
    let mut symbols = vec![
        Entry::new(lang.pick("start", "départ"), |x, y| pawn(x + 18.0, y, 9.0, "")),
        Entry::new(lang.pick("goal", "arrivée"), |x, y| goal((x + 6.0, y), (x + 28.0, y))),
        Entry::new(lang.pick("corner", "coin"), |x, y| block(x + 18.0, y, 5.0, CORNER)),
    ];
    if board.points().any(|point| is_obstacle(board, point)) {
        symbols.push(Entry::new(lang.pick("named obstacle", "obstacle nommé"), |x, y| {
            block(x + 18.0, y, 7.0, INK)
        }));
    }
    if map.spots.iter().any(|spot| spot.shade.is_none()) {
        symbols.push(Entry::new(lang.pick("no result", "sans résultat"), |x, y| cross(x + 18.0, y, 6.0)));
    }
    page.legend(&symbols);
}

fn is_obstacle(board: &Board, point: Point) -> bool {
    board.is_blocked(point) && !board.corners().contains(&point)
}

/// Where the board lies on the page, and at what size.
struct Layout {
    centre: (f64, f64),
    step: f64,
    /// The radius of a spot.
    radius: f64,
}

impl Layout {
    fn place(&self, point: Point) -> (f64, f64) {
        let (x, y) = hexagon::place(point, self.step);
        (self.centre.0 + x, self.centre.1 + y)
    }

    /// Draws the outline, and names as many rows as there is room for.
    fn rim_and_rows(&self, page: &mut Page, board: &Board) {
        let rim =
            hexagon::rim(board).map(|corner| self.place(corner)).map(|(x, y)| format!("{},{}", px(x), px(y)));
        page.push(html! { polygon points=(rim.join(" ")) fill="none" stroke="#777777" {} });
        let side = board.side();
        let rows_apart = (15.0 / (self.step * ROW)).ceil() as usize;
        for r in (-side..=side).step_by(rows_apart) {
            let (_, y) = self.place(Point { q: 0, r });
            page.push(text(40.0, y + 4.0, SMALL, "end", &format!("r{}", r + side)));
        }
    }

    /// Draws a seat's goal line, with its name outside the board, and its pawns.
    fn seat(&self, page: &mut Page, lang: Lang, setup: &Setup, seat: usize) {
        let side = setup.board(0).side();
        let number = if setup.players() > 1 { (seat + 1).to_string() } else { String::new() };
        let [from, to] = [-side, 0].map(|q| self.place(Point { q, r: side }.seen_by(seat, 0)));
        let outward = 1.0 + 20.0 / (ROW * RADIUS);
        let x = self.centre.0 + outward * ((from.0 + to.0) / 2.0 - self.centre.0);
        let y = self.centre.1 + outward * ((from.1 + to.1) / 2.0 - self.centre.1);
        let angle = [0, 60, -60][seat];
        let name = text(0.0, 5.0, FONT, "middle", say!(lang, "GOAL {number}", "ARRIVÉE {number}").trim_end());
        page.push(html! {
            (goal(from, to))
            g transform={ "translate(" (px(x)) " " (px(y)) ")rotate(" (angle) ")" } { (name) }
        });
        let label = if self.radius > 15.0 { &number } else { "" };
        for start in &setup.starts {
            let (x, y) = self.place(start.seen_by(seat, 0));
            page.push(pawn(x, y, (0.7 * self.radius).max(6.0), label));
        }
    }

    /// A shaded disc with the figures that fit in it, or a cross where there is no result.
    fn spot(&self, spot: &Spot) -> Markup {
        let (x, y) = self.place(spot.point);
        let Some(shade) = spot.shade else { return cross(x, y, 0.5 * self.radius) };
        let size = (0.62 * self.radius).min(FONT);
        let has_two = spot.figures.len() > 1 && self.radius > 25.0;
        html! {
            (disc(x, y, self.radius, shade))
            @if size >= 9.0 {
                g fill=(if is_dark(shade) { "#ffffff" } else { INK }) {
                    (text(x, y + if has_two { -1.0 } else { 0.35 * size }, size, "middle", &spot.figures[0]))
                    @if has_two { (text(x, y + 13.0, 11.0, "middle", &format!("({})", spot.figures[1]))) }
                }
            }
        }
    }
}

fn disc(x: f64, y: f64, radius: f64, shade: usize) -> Markup {
    html! { circle.spot cx=(px(x)) cy=(px(y)) r=(px(radius)) fill=(COLOURS[shade]) stroke="#555555" stroke-width="0.6" {} }
}

fn block(x: f64, y: f64, half: f64, fill: &str) -> Markup {
    html! { rect.block x=(px(x - half)) y=(px(y - half)) width=(px(2.0 * half)) height=(px(2.0 * half)) fill=(fill) {} }
}

fn cross(x: f64, y: f64, half: f64) -> Markup {
    let [left, top, right, bottom] = [x - half, y - half, x + half, y + half].map(px);
    html! { path.cross d=(format!("M{left} {top}L{right} {bottom}M{left} {bottom}L{right} {top}")) stroke=(INK) stroke-width="2" {} }
}

fn pawn(x: f64, y: f64, size: f64, seat: &str) -> Markup {
    let [left, middle, right, top, bottom] = [x - size, x, x + size, y - size, y + 0.7 * size].map(px);
    html! {
        path.start d=(format!("M{left} {bottom}L{middle} {top}L{right} {bottom}z")) fill="#ffffff" stroke=(INK) stroke-width="1.5" {}
        @if !seat.is_empty() { (text(x, y + 0.5 * size, 0.8 * size, "middle", seat)) }
    }
}

fn goal((x1, y1): (f64, f64), (x2, y2): (f64, f64)) -> Markup {
    html! { path.goal d=(format!("M{} {}L{} {}", px(x1), px(y1), px(x2), px(y2))) stroke=(INK) stroke-width="6" {} }
}
