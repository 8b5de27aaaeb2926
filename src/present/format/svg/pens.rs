//! How each group of series looks. Groups differ by shape, dashes or hatching, so that colour is never needed.

use std::collections::HashSet;

use maud::{Markup, html};

use super::page::{INK, px};
use crate::present::chart::{MOST_GROUPS, Mark};

/// The radius of a dot that has room.
pub const DOT: f64 = 3.8;
/// A curve bears this many dots.
const DOTS_ON_A_CURVE: usize = 3;

const COLOURS: [&str; MOST_GROUPS] =
    ["#0b62a4", "#c55a11", "#00795a", "#a3457c", "#444444", "#8a7500", "#5b4bb5", "#b3202c"];
const DASHES: [&str; MOST_GROUPS] = ["none", "8 3", "2 3", "9 3 2 3", "14 4", "4 4", "9 3 2 3 2 3", "1 6"];
/// Each shape fits a square of side 2 around the origin.
const SHAPES: [&str; MOST_GROUPS] = [
    "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0z",
    "M-.9-.9H.9V.9H-.9z",
    "M0-1.2L1.15.9H-1.15z",
    "M0-1.3L1.1 0L0 1.3L-1.1 0z",
    "M0 1.2L1.15-.9H-1.15z",
    "M-.35-1.2H.35V-.35H1.2V.35H.35V1.2H-.35V.35H-1.2V-.35H-.35z",
    "M1.2 0L-.9 1.15V-1.15z",
    "M-1.2 0L.9 1.15V-1.15z",
];
/// The fills are light enough for a black mark to show on them.
const FILLS: [&str; MOST_GROUPS] =
    ["#8fbbe3", "#fbe3c0", "#ffffff", "#f3d9e8", "#ffffff", "#f5efc0", "#dedaf5", "#f6d5d7"];
/// Each hatching is drawn on a tile of side 6.
const HATCHES: [&str; MOST_GROUPS] =
    ["", "M-1 7L7-1", "", "M0 3H6", "M-1-1L7 7", "M3 0V6", "M-1 7L7-1M-1-1L7 7", "M0 3H6M3 0V6"];

/// The hatchings that the bars of so many groups refer to.
pub fn hatchings(groups: usize) -> Markup {
    html! {
        @for group in (0..groups).filter(|&group| !HATCHES[group].is_empty()) {
            pattern id={ "hatch-" (group) } width="6" height="6" patternUnits="userSpaceOnUse" {
                rect width="6" height="6" fill=(FILLS[group]) {}
                path d=(HATCHES[group]) stroke=(COLOURS[group]) {}
            }
        }
    }
}

/// Thin bars get no outline, which would hide them.
pub fn bars(group: usize, boxes: impl Iterator<Item = [f64; 4]>, is_outlined: bool) -> Markup {
    let path = boxes.map(|ends| ends.map(px)).map(|[x1, y1, x2, y2]| format!("M{x1} {y1}H{x2}V{y2}H{x1}z"));
    let fill = if HATCHES[group].is_empty() { FILLS[group].into() } else { format!("url(#hatch-{group})") };
    let outline = is_outlined.then_some(COLOURS[group]);
    html! { path.bars d=(path.collect::<String>()) fill=(fill) stroke=[outline] stroke-width="0.7" {} }
}

/// The radius of the dots of a series with so many places along this `length`.
pub fn dot_size(places: usize, length: f64) -> f64 {
    match places {
        0..=1000 if length / (places as f64) < 10.0 => 2.4,
        0..=1000 if length < 300.0 => 3.0,
        0..=1000 => DOT,
        _ => 1.0,
    }
}

/// Draws any mark but bars, with dots of this `size`. A line breaks where a point is missing.
pub fn points(mark: Mark, group: usize, points: &[Option<(f64, f64)>], size: f64) -> Markup {
    let line = |class: &str, colour: &str, width: f64, dashes: &str| {
        let runs = points.split(Option::is_none).filter(|run| !run.is_empty());
        let spell = |run: &[Option<(f64, f64)>]| {
            let run: Vec<String> =
                run.iter().flatten().map(|&(x, y)| format!("{} {}", px(x), px(y))).collect();
            format!("M{}{}", run.join("L"), if run.len() == 1 { "h1" } else { "" })
        };
        html! {
            path class=(class) d=(runs.map(spell).collect::<String>()) fill="none" stroke=(colour) stroke-width=(width)
                stroke-dasharray=(dashes) stroke-linejoin="round" {}
        }
    };
    let dots = |points: &[Option<(f64, f64)>], size: f64| {
        // In a cloud, most dots would hide each other, so only one is drawn for each pixel.
        let mut seen = HashSet::new();
        let shown = points
            .iter()
            .flatten()
            .filter(|(x, y)| points.len() <= 1000 || seen.insert((*x as i32, *y as i32)));
        html! {
            g.dots fill=(COLOURS[group]) {
                @for &(x, y) in shown {
                    @if group == 0 || points.len() > 1000 { circle cx=(px(x)) cy=(px(y)) r=(size) {} }
                    @else { path d=(SHAPES[group]) transform={ "translate(" (px(x)) " " (px(y)) ")scale(" (size) ")" } {} }
                }
            }
        }
    };
    match mark {
        Mark::Bars => Markup::default(),
        Mark::Dots => dots(points, size),
        Mark::JoinedDots => html! { (line("line", COLOURS[group], 1.5, DASHES[group])) (dots(points, size)) },
        Mark::Curve => {
            html! { (line("line", COLOURS[group], 1.3, DASHES[group])) (dots(&a_few(group, points), 3.0)) }
        }
        // This line is paler than the exact line that may run over it.
        Mark::Line => line("line", "#6fa6da", 1.6, "none"),
        Mark::ExactLine => line("exact", INK, 1.6, "none"),
        Mark::Guide => line("guide", INK, 1.0, "5 4"),
        Mark::Stars => stars(points, size),
        Mark::ExactDots => rings(group, points, if points.len() <= 60 { 1.7 * size } else { 0.8 * size }),
    }
}

/// The points of a curve that bear its shape. Each group has them at other places, so that they hide no other's.
fn a_few(group: usize, points: &[Option<(f64, f64)>]) -> Vec<Option<(f64, f64)>> {
    let drawn: Vec<(f64, f64)> = points.iter().flatten().copied().collect();
    // The dots are spaced by the height that the curve climbs and falls, so that they shun its flat end.
    let mut climbed = vec![0.0];
    for pair in drawn.windows(2) {
        climbed.push(climbed[climbed.len() - 1] + (pair[1].1 - pair[0].1).abs());
    }
    let slot = climbed[climbed.len() - 1] / (DOTS_ON_A_CURVE * MOST_GROUPS + 2) as f64;
    let dot = |index: usize| {
        let height = slot * (index * MOST_GROUPS + 3 * group % MOST_GROUPS + 2) as f64;
        drawn.get(climbed.partition_point(|&so_far| so_far < height)).copied()
    };
    (0..DOTS_ON_A_CURVE).map(dot).collect()
}

/// Each star stands above and to the right of a dot of this `size`, as a footnote's mark does.
fn stars(points: &[Option<(f64, f64)>], size: f64) -> Markup {
    let star = |&(x, y): &(f64, f64)| {
        format!("M{} {}m0-4v8m-3.5-6l7 4m0-4l-7 4", px(x + size + 5.0), px(y - size - 4.0))
    };
    let path: String = points.iter().flatten().map(star).collect();
    html! { path.stars d=(path) fill="none" stroke=(INK) stroke-width="1.2" {} }
}

/// A ring lets the simulated value show through. It has the shape of its group's dots.
pub fn rings(group: usize, points: &[Option<(f64, f64)>], radius: f64) -> Markup {
    let width = if radius > 3.0 { 1.3 } else { 0.8 };
    html! {
        g.exact fill="none" stroke=(INK) stroke-width=(width) {
            @for &(x, y) in points.iter().flatten() {
                @if group == 0 { circle cx=(px(x)) cy=(px(y)) r=(px(radius)) {} }
                @else {
                    path d=(SHAPES[group]) transform={ "translate(" (px(x)) " " (px(y)) ")scale(" (px(radius)) ")" }
                        stroke-width=(format!("{:.2}", width / radius)) {}
                }
            }
        }
    }
}

/// Intervals, each from one point to another straight above or beside it.
pub fn whiskers(ends: impl Iterator<Item = [(f64, f64); 2]>, are_vertical: bool) -> Markup {
    let spell = |[(x1, y1), (x2, y2)]: [(f64, f64); 2]| {
        let cap = if are_vertical { "m-3 0h6m-3 0" } else { "m0-3v6m0-3" };
        format!("M{} {}{cap}L{} {}{cap}", px(x1), px(y1), px(x2), px(y2))
    };
    html! { path.intervals d=(ends.map(spell).collect::<String>()) fill="none" stroke=(INK) {} }
}

/// A sample of the mark, 30 wide, from `x` along the line `y`.
pub fn swatch(mark: Mark, group: usize, x: f64, y: f64) -> Markup {
    let ends = [Some((x, y)), Some((x + 30.0, y))];
    let middle = [Some((x + 15.0, y))];
    match mark {
        Mark::Bars => bars(group, [[x + 4.0, y - 7.0, x + 26.0, y + 7.0]].into_iter(), true),
        Mark::Dots => points(mark, group, &middle, DOT),
        Mark::ExactDots => points(mark, 0, &middle, DOT),
        Mark::Stars => stars(&[Some((x + 10.0, y + 4.0))], 0.0),
        Mark::JoinedDots | Mark::Curve => html! {
            path d={ "M" (px(x)) " " (px(y)) "h30" } stroke=(COLOURS[group]) stroke-width="1.5" stroke-dasharray=(DASHES[group]) {}
            (points(Mark::Dots, group, &middle, DOT))
        },
        Mark::Line | Mark::ExactLine | Mark::Guide => points(mark, group, &ends, DOT),
    }
}
