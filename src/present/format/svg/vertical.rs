//! A chart whose places run across and whose values go up.

use maud::html;

use super::page::{FONT, GRID, INK, MARGIN, Page, SMALL, WIDTH, characters_in, px, rule, text, widest};
use super::pens;
use crate::present::chart::axis::Axis;
use crate::present::chart::{Chart, Mark, Places, Series};
use crate::present::lang::Lang;

const HEIGHT: f64 = 300.0;
/// The share of a place that its bars fill.
const FILLED: f64 = 0.78;
/// With more bars, their figures run together.
const MOST_FIGURES: usize = 12;
/// Where there are more names than this, only about this many are written.
const NAMES_SHOWN: usize = 32;

/// Whether each name fits under its bar.
pub fn has_room(names: &[String]) -> bool {
    names.len() <= MOST_FIGURES && widest(names, FONT) * names.len() as f64 <= WIDTH - 130.0
}

pub fn draw(page: &mut Page, lang: Lang, chart: &Chart) {
    let up = chart.axis_up(lang);
    page.push(text(MARGIN, page.y + 16.0, FONT, "start", &up.title));
    let layout = Layout::new(lang, chart, up, page.y + 34.0);
    layout.grid(page);
    for series in &chart.series {
        layout.series(page, series);
        if layout.has_figures && series.mark == Mark::Bars {
            layout.figures(page, lang, series.group);
        }
    }
    layout.axis_below(page);
}

/// Where a chart lies on the page.
struct Layout<'a> {
    chart: &'a Chart,
    across: Axis,
    up: Axis,
    /// Where each place stands on the axis `across`.
    positions: Vec<f64>,
    left: f64,
    right: f64,
    bottom: f64,
    /// Whether each bar has its value written above it.
    has_figures: bool,
}

impl<'a> Layout<'a> {
    fn new(lang: Lang, chart: &'a Chart, up: Axis, top: f64) -> Self {
        let left = MARGIN + widest(up.ticks.iter().map(|(_, name)| name), FONT) + 8.0;
        let right = WIDTH - MARGIN - 22.0;
        let (across, positions) = axis_across(lang, chart, characters_in(right - left, FONT));
        let has_figures = matches!(chart.places, Places::Names(_))
            && positions.len() * chart.bars_abreast() <= MOST_FIGURES;
        let has_exact = chart.series.iter().any(|series| series.mark == Mark::ExactDots);
        let headroom = match (has_figures, has_exact) {
            (false, _) => 0.0,
            (true, false) => 12.0,
            (true, true) => 28.0,
        };
        Self { chart, across, up, positions, left, right, bottom: top + headroom + HEIGHT, has_figures }
    }

    fn x(&self, position: f64) -> f64 {
        self.left + (self.right - self.left) * self.across.fraction(position)
    }

    fn y(&self, value: f64) -> f64 {
        self.bottom - HEIGHT * self.up.fraction(value)
    }

    /// The distance between two neighbouring places.
    fn pitch(&self) -> f64 {
        (self.right - self.left) / (self.across.high - self.across.low)
    }

    fn bar_width(&self) -> f64 {
        let pitch = self.pitch();
        let abreast = self.chart.bars_abreast().max(1) as f64;
        if pitch < 2.5 { pitch } else { (pitch * FILLED / abreast).min(110.0) }
    }

    /// The x of a group's mark at a place. Where bars stand side by side, each group has its own.
    fn centre(&self, group: usize, place: usize) -> f64 {
        let x = self.x(self.positions[place]);
        match self.chart.bars_abreast() {
            0 | 1 => x,
            abreast => x + self.bar_width() * (group as f64 - (abreast - 1) as f64 / 2.0),
        }
    }

    fn grid(&self, page: &mut Page) {
        for (value, name) in &self.up.ticks {
            let y = self.y(*value);
            page.push(rule((self.left, y), (self.right, y), GRID));
            page.push(text(self.left - 7.0, y + 5.0, FONT, "end", name));
        }
    }

    fn series(&self, page: &mut Page, series: &Series) {
        let point = |place: usize, value: f64| (self.centre(series.group, place), self.y(value));
        let values = series.values.iter().enumerate();
        let mut points: Vec<_> =
            values.map(|(place, value)| value.map(|value| point(place, value))).collect();
        match series.mark {
            Mark::Bars => {
                let width = self.bar_width();
                let boxes =
                    points.iter().flatten().map(|&(x, y)| [x - width / 2.0, y, x + width / 2.0, self.bottom]);
                page.push(pens::bars(series.group, boxes, width > 4.0));
            }
            // Over names a guide is level, and runs across the whole chart.
            Mark::Guide if matches!(self.chart.places, Places::Names(_)) => {
                points = [self.left, self.right].map(|x| points[0].map(|(_, y)| (x, y))).into();
            }
            _ => {}
        }
        let ends = |place| series.interval(place).map(|it| [point(place, it.low), point(place, it.high)]);
        page.push(pens::whiskers((0..self.positions.len()).filter_map(ends), true));
        page.push(pens::points(series.mark, series.group, &points));
    }

    /// Writes each bar's value above it, and its exact value too if that fits.
    fn figures(&self, page: &mut Page, lang: Lang, group: usize) {
        let room = if self.chart.bars_abreast() > 1 { self.bar_width() } else { self.pitch() };
        for place in 0..self.positions.len() {
            let Some(mut figures) = self.chart.figures(lang, group, place, 2) else { continue };
            if widest(&figures.words, SMALL) > room {
                figures.words.truncate(1);
            }
            for (line, words) in figures.words.iter().rev().enumerate() {
                let y = self.y(figures.beyond) - 10.0 - 15.0 * line as f64;
                page.push(text(self.centre(group, place), y, SMALL, "middle", words));
            }
        }
    }

    /// Draws the axis of places. Names that have no room side by side are written upward.
    fn axis_below(&self, page: &mut Page) {
        let Self { left, right, bottom, .. } = *self;
        page.push(rule((left, bottom), (right, bottom), INK));
        let is_crowded = matches!(&self.chart.places, Places::Names(names) if !has_room(names));
        for (position, name) in &self.across.ticks {
            let x = self.x(*position);
            page.push(rule((x, bottom), (x, bottom + 4.0), INK));
            if is_crowded {
                let transform = format!("translate({} {})rotate(-90)", px(x + 4.0), px(bottom + 8.0));
                page.push(html! { g transform=(transform) { (text(0.0, 0.0, SMALL, "end", name)) } });
            } else {
                page.push(text(x, bottom + 19.0, FONT, "middle", name));
            }
        }
        let names = self.across.ticks.iter().map(|(_, name)| name);
        let names_height = if is_crowded { widest(names, SMALL) } else { FONT };
        page.y = bottom + 28.0 + names_height;
        page.push(text((left + right) / 2.0, page.y, FONT, "middle", &self.across.title));
    }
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
