//! A chart whose places run across and whose values go up.

use maud::html;

use super::page::{FONT, GRID, INK, MARGIN, Page, SMALL, WIDTH, characters_in, px, rule, text, widest};
use super::pens;
use crate::present::chart::axis::Axis;
use crate::present::chart::{Chart, Mark, Places};
use crate::present::lang::Lang;

const HEIGHT: f64 = 300.0;
/// The share of a place that its bars fill.
const FILLED: f64 = 0.78;
/// With more bars, their figures run together.
const MOST_FIGURES: usize = 12;
/// Of many names, about this many are written.
const NAMES_SHOWN: usize = 32;

/// Whether each name fits under its bar.
pub fn has_room(names: &[String]) -> bool {
    names.len() <= MOST_FIGURES && widest(names, FONT) * names.len() as f64 <= WIDTH - 130.0
}

pub fn draw(page: &mut Page, lang: Lang, chart: &Chart) {
    let up = chart.axis_up(lang);
    let (left, right) =
        (MARGIN + widest(up.ticks.iter().map(|(_, name)| name), FONT) + 8.0, WIDTH - MARGIN - 22.0);
    let (across, positions) = axis_across(lang, chart, characters_in(right - left, FONT));
    let has_figures =
        matches!(chart.places, Places::Names(_)) && positions.len() * chart.bars_abreast() <= MOST_FIGURES;
    let has_exact = chart.series.iter().any(|series| series.mark == Mark::ExactDots);
    page.push(text(MARGIN, page.y + 16.0, FONT, "start", &up.title));
    let top = page.y + 34.0 + if has_figures { 12.0 + 16.0 * f64::from(has_exact) } else { 0.0 };
    let bottom = top + HEIGHT;
    let x = |position: f64| left + (right - left) * across.fraction(position);
    let y = |value: f64| bottom - HEIGHT * up.fraction(value);
    for (value, name) in &up.ticks {
        page.push(rule((left, y(*value)), (right, y(*value)), GRID));
        page.push(text(left - 7.0, y(*value) + 5.0, FONT, "end", name));
    }

    let pitch = (right - left) / (across.high - across.low);
    let abreast = chart.bars_abreast().max(1) as f64;
    let width = if pitch < 2.5 { pitch } else { (pitch * FILLED / abreast).min(110.0) };
    let shift = |group: usize| {
        if chart.bars_abreast() > 1 { width * (group as f64 - (abreast - 1.0) / 2.0) } else { 0.0 }
    };
    for series in &chart.series {
        let centre = |place: usize| x(positions[place]) + shift(series.group);
        let at = |(place, value): (usize, &Option<f64>)| Some((centre(place), y((*value)?)));
        let mut points: Vec<Option<(f64, f64)>> = series.values.iter().enumerate().map(at).collect();
        match series.mark {
            Mark::Bars => {
                let boxes =
                    points.iter().flatten().map(|&(x, y)| [x - width / 2.0, y, x + width / 2.0, bottom]);
                page.push(pens::bars(series.group, boxes, width > 4.0));
            }
            Mark::Guide if matches!(chart.places, Places::Names(_)) => {
                points = [left, right].map(|x| Some((x, points[0]?.1))).into();
            }
            _ => {}
        }
        let interval =
            |place| series.interval(place).map(|it| [it.low, it.high].map(|end| (centre(place), y(end))));
        page.push(pens::whiskers((0..positions.len()).filter_map(interval), true));
        page.push(pens::points(series.mark, series.group, &points));
        for place in (0..positions.len()).filter(|_| has_figures && series.mark == Mark::Bars) {
            let Some((mut figures, highest)) = chart.figures(lang, series.group, place, 2) else { continue };
            if widest(&figures, SMALL) > if abreast > 1.0 { width } else { pitch } {
                figures.truncate(1);
            }
            for (line, figure) in figures.iter().rev().enumerate() {
                page.push(text(
                    centre(place),
                    y(highest) - 10.0 - 15.0 * line as f64,
                    SMALL,
                    "middle",
                    figure,
                ));
            }
        }
    }

    page.push(rule((left, bottom), (right, bottom), INK));
    let is_crowded = matches!(&chart.places, Places::Names(names) if !has_room(names));
    for (position, name) in &across.ticks {
        let x = x(*position);
        page.push(rule((x, bottom), (x, bottom + 4.0), INK));
        page.push(match is_crowded {
            true => html! { g transform={ "translate(" (px(x + 4.0)) " " (px(bottom + 8.0)) ")rotate(-90)" } { (text(0.0, 0.0, SMALL, "end", name)) } },
            false => text(x, bottom + 19.0, FONT, "middle", name),
        });
    }
    page.y = bottom
        + 28.0
        + if is_crowded { widest(across.ticks.iter().map(|(_, name)| name), SMALL) } else { FONT };
    page.push(text((left + right) / 2.0, page.y, FONT, "middle", &across.title));
}

/// The axis, with `room` characters for its ticks, and where each place stands on it.
fn axis_across(lang: Lang, chart: &Chart, room: usize) -> (Axis, Vec<f64>) {
    let ends = |numbers: &[f64]| (numbers[0], numbers[numbers.len() - 1]);
    match &chart.places {
        Places::Numbers(numbers) => {
            let (low, high) = ends(numbers);
            let margin = if chart.bars_abreast() > 0 { 0.7 } else { (0.015 * (high - low)).max(0.3) };
            (Axis::wholes(lang, &chart.across, low - margin, high + margin, room), numbers.clone())
        }
        Places::Powers(numbers) => {
            let (low, high) = ends(numbers);
            (Axis::powers(lang, &chart.across, low, high), numbers.iter().copied().map(libm::log10).collect())
        }
        Places::Names(names) => {
            let mut axis = Axis::names(&chart.across, names.clone());
            let last = names.len() - 1;
            if last > NAMES_SHOWN {
                axis.ticks =
                    (0..=NAMES_SHOWN).map(|at| axis.ticks[at * last / NAMES_SHOWN].clone()).collect();
            }
            (axis, (0..names.len()).map(|at| at as f64).collect())
        }
    }
}
