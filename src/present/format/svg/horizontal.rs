//! Bars that lie beside their names, where those are too long or too many to stand under them.

use super::page::{FONT, GRID, INK, MARGIN, Page, SMALL, WIDTH, rule, text, widest};
use super::pens;
use crate::present::chart::{Chart, Mark};
use crate::present::lang::Lang;

/// More bars than this would not fit on a page.
pub const MOST_BARS: usize = 96;
/// A longer list goes on in a further column, if its names are short.
const ROWS_IN_A_COLUMN: usize = 44;
/// More bars than this are drawn thinner.
const MOST_THICK_BARS: usize = 24;
const GAP: f64 = 8.0;

pub fn draw(page: &mut Page, lang: Lang, chart: &Chart, names: &[String]) {
    let axis = chart.axis_up(lang);
    let abreast = chart.bars_abreast().max(1);
    let is_long = names.len() * abreast > MOST_THICK_BARS;
    let size = if is_long || widest(names, FONT) > WIDTH / 2.5 { SMALL } else { FONT };
    // Most of a hand's name is spaces, which are narrow.
    let name_width = |name: &String| widest([name], size) - 0.2 * size * name.matches(' ').count() as f64;
    let name_room = names.iter().map(name_width).fold(0.0, f64::max) + GAP;
    let columns = if name_room < 120.0 {
        (names.len() * abreast).div_ceil(ROWS_IN_A_COLUMN).min(names.len())
    } else {
        1
    };
    let figure = |group, place| {
        let (figures, highest) = chart.figures(lang, group, place, if is_long { 1 } else { 2 })?;
        Some((figures[..if columns > 1 { 1 } else { figures.len() }].join(" "), highest))
    };
    let figures =
        (0..abreast).flat_map(|group| (0..names.len()).filter_map(move |place| figure(group, place)));
    let figure_room = widest(&figures.map(|(words, _)| words).collect::<Vec<_>>(), SMALL) + GAP;

    let rows = names.len().div_ceil(columns);
    let thickness = if is_long { 13.0 } else { 19.0 };
    let pitch = thickness * abreast as f64 + if is_long { 4.0 } else { 9.0 };
    let column_width = (WIDTH - 2.0 * MARGIN) / columns as f64;
    let length = (column_width - name_room - figure_room).max(30.0);
    page.push(text(MARGIN, page.y + 16.0, FONT, "start", &chart.across));
    let (top, bottom) = (page.y + 26.0, page.y + 26.0 + pitch * rows as f64);
    for (column, names) in names.chunks(rows).enumerate() {
        let places = column * rows..column * rows + names.len();
        let left = MARGIN + column_width * column as f64 + name_room;
        let x = |value: f64| left + length * axis.fraction(value);
        let y = |place: usize, group: f64| {
            top + pitch * ((place % rows) as f64 + 0.5) + thickness * (group - (abreast - 1) as f64 / 2.0)
        };
        let tick_room =
            (widest(axis.ticks.iter().map(|(_, name)| name), size) + GAP) * (axis.ticks.len() - 1) as f64;
        for (value, name) in axis.ticks.iter().step_by((tick_room / length).ceil().max(1.0) as usize) {
            page.push(rule((x(*value), top), (x(*value), bottom), GRID));
            page.push(text(x(*value), bottom + 17.0, size, "middle", name));
        }
        for (place, name) in places.clone().zip(names) {
            page.push(text(
                left - GAP,
                y(place, (abreast - 1) as f64 / 2.0) + 0.35 * size,
                size,
                "end",
                name,
            ));
        }
        for series in &chart.series {
            let y = |place| y(place, series.group as f64);
            let points: Vec<_> =
                places.clone().map(|place| Some((x(series.values[place]?), y(place)))).collect();
            let bar = |&(x, y): &(f64, f64)| [left, y - thickness / 2.0, x, y + thickness / 2.0];
            page.push(match series.mark {
                Mark::Bars => pens::bars(series.group, points.iter().flatten().map(bar), true),
                Mark::ExactDots => pens::rings(&points, 0.33 * thickness),
                mark => pens::points(mark, series.group, &[top, bottom].map(|y| Some((points[0]?.0, y)))),
            });
            let interval =
                |place| series.interval(place).map(|it| [it.low, it.high].map(|end| (x(end), y(place))));
            page.push(pens::whiskers(places.clone().filter_map(interval), false));
            for place in places.clone().filter(|_| series.mark == Mark::Bars) {
                if let Some((words, highest)) = figure(series.group, place) {
                    page.push(text(x(highest) + 0.45 * thickness, y(place) + 4.0, SMALL, "start", &words));
                }
            }
        }
        page.push(rule((left, top), (left, bottom), INK));
    }
    page.y = bottom + 38.0;
    page.push(text(
        (WIDTH + if columns > 1 { 0.0 } else { name_room - figure_room }) / 2.0,
        page.y,
        FONT,
        "middle",
        &axis.title,
    ));
}
