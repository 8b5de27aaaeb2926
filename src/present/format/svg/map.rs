//! The hexagon as seat 1 sees it, with a shaded disc on each point that was tried.

use maud::{Markup, html};

use super::page::{Entry, FONT, INK, Page, SMALL, WIDTH, px, text};
use crate::games::hikers::point::Point;
use crate::present::chart::map::{MOST_SHADES, Map};
use crate::present::lang::{Lang, say};

/// From a corner to the centre.
const RADIUS: f64 = 300.0;
/// The distance between two rows, in steps.
const ROW: f64 = 0.866_025_4;
/// They darken evenly, so they keep their order in grey. The last two take white figures.
const SHADES: [&str; MOST_SHADES] = ["#ffffff", "#d9e7f5", "#abcbe8", "#74a9d8", "#2f6cab", "#0c3566"];

pub fn draw(page: &mut Page, lang: Lang, map: &Map) {
    let board = map.setup.board(0);
    let players = map.setup.players();
    let side = board.side();
    let step = RADIUS / f64::from(board.side());
    let radius = (0.46 * step).min(30.0);
    let is_obstacle = |point: &Point| board.is_blocked(*point) && !board.corners().contains(point);
    // Fewer shades still run from the lightest to the darkest.
    let spread = |shade: usize| shade * (MOST_SHADES - 1) / (map.shades.len() - 1).max(1);

    let shade = |(at, range): (usize, &String)| -> Entry {
        (range.clone(), Box::new(move |x, y| disc(x + 18.0, y, 8.0, spread(at))))
    };
    page.legend(&map.shades.iter().enumerate().map(shade).collect::<Vec<_>>());
    let mut keys: Vec<Entry> =
        vec![(say!(lang, "start", "départ"), Box::new(|x, y| pawn(x + 18.0, y, 9.0, "")))];
    keys.push((say!(lang, "goal", "arrivée"), Box::new(|x, y| goal((x + 6.0, y), (x + 28.0, y)))));
    keys.push((say!(lang, "corner", "coin"), Box::new(|x, y| block(x + 18.0, y, 5.0, "#999999"))));
    if board.points().any(|point| is_obstacle(&point)) {
        keys.push((
            say!(lang, "named obstacle", "obstacle nommé"),
            Box::new(|x, y| block(x + 18.0, y, 7.0, INK)),
        ));
    }
    if map.spots.iter().any(|spot| spot.shade.is_none()) {
        keys.push((say!(lang, "no result", "sans résultat"), Box::new(|x, y| cross(x + 18.0, y, 6.0))));
    }
    page.legend(&keys);

    let centre = (WIDTH / 2.0 + 12.0, page.y + 44.0 + ROW * RADIUS);
    let place = |point: Point| {
        (
            centre.0 + step * (f64::from(point.q) + f64::from(point.r) / 2.0),
            centre.1 - step * ROW * f64::from(point.r),
        )
    };
    let rim = [0, 1, 3, 5, 4, 2]
        .map(|corner| place(board.corners()[corner]))
        .map(|(x, y)| format!("{},{}", px(x), px(y)));
    page.push(html! { polygon points=(rim.join(" ")) fill="none" stroke="#777777" {} });
    for r in (-side..=side).step_by((15.0 / (step * ROW)).ceil() as usize) {
        page.push(text(40.0, place(Point { q: 0, r }).1 + 4.0, SMALL, "end", &format!("r{}", r + side)));
    }
    for seat in 0..players {
        let number = if players > 1 { (seat + 1).to_string() } else { String::new() };
        let [from, to] = [-side, 0].map(|q| place(Point { q, r: side }.seen_by(seat, 0)));
        let (x, y) = ((from.0 + to.0) / 2.0 - centre.0, (from.1 + to.1) / 2.0 - centre.1);
        let out = 1.0 + 20.0 / (ROW * RADIUS);
        let turn = [0, 60, -60][seat];
        let name = text(0.0, 5.0, FONT, "middle", say!(lang, "GOAL {number}", "ARRIVÉE {number}").trim_end());
        page.push(html! {
            (goal(from, to))
            g transform={ "translate(" (px(centre.0 + out * x)) " " (px(centre.1 + out * y)) ")rotate(" (turn) ")" } { (name) }
        });
        for (x, y) in map.setup.starts.iter().map(|start| place(start.seen_by(seat, 0))) {
            page.push(pawn(x, y, (0.7 * radius).max(6.0), if radius > 15.0 { &number } else { "" }));
        }
    }
    for point in board.points().filter(|&point| board.is_blocked(point)) {
        let (x, y) = place(point);
        let (size, fill) = if is_obstacle(&point) { (0.7, INK) } else { (0.35, "#999999") };
        page.push(block(x, y, (size * radius).max(3.5), fill));
    }
    for spot in &map.spots {
        let (x, y) = place(spot.point);
        let Some(shade) = spot.shade.map(spread) else {
            page.push(cross(x, y, 0.5 * radius));
            continue;
        };
        let size = (0.62 * radius).min(FONT);
        let has_two = spot.figures.len() > 1 && radius > 25.0;
        page.push(html! {
            (disc(x, y, radius, shade))
            @if size >= 9.0 {
                g fill=(if shade + 2 >= MOST_SHADES { "#ffffff" } else { INK }) {
                    (text(x, y + if has_two { -1.0 } else { 0.35 * size }, size, "middle", &spot.figures[0]))
                    @if has_two { (text(x, y + 13.0, 11.0, "middle", &format!("({})", spot.figures[1]))) }
                }
            }
        });
    }
    page.y = centre.1 + ROW * RADIUS + 24.0;
}

fn disc(x: f64, y: f64, radius: f64, shade: usize) -> Markup {
    html! { circle.spot cx=(px(x)) cy=(px(y)) r=(px(radius)) fill=(SHADES[shade]) stroke="#555555" stroke-width="0.6" {} }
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
