//! Bars that lie beside their names, where those are too long or too many to stand under them.

use std::ops::Range;

use maud::html;

use super::page::{FONT, GRID, INK, MARGIN, Page, SMALL, cut, rule, text, widest};
use super::pens;
use crate::present::chart::axis::Axis;
use crate::present::chart::{Chart, Figures, Mark, Series};
use crate::present::lang::Lang;

/// More bars than this would not fit on a page.
pub const MOST_BARS: usize = 96;
/// A longer list goes on in a further column, if its names are short.
const ROWS_IN_A_COLUMN: usize = 44;
/// More bars than this are drawn thinner.
const MOST_THICK_BARS: usize = 24;
const GAP: f64 = 8.0;
/// A name that is written above its bars takes this much height.
const NAME_LINE: f64 = 16.0;

/// Panels go one below the other.
pub fn draw(page: &mut Page, lang: Lang, chart: &Chart, names: &[String]) {
    page.push(text(MARGIN, page.y + 16.0, FONT, "start", &chart.across));
    page.y += 26.0;
    let mut layout = Layout::new(lang, chart, names, page.width);
    for panel in 0..chart.panel_count() {
        if let Some(title) = chart.panels.get(panel) {
            let title = text(MARGIN, page.y + 14.0, FONT, "start", &cut(title, FONT, layout.width));
            page.push(html! { g.panel font-weight="bold" { (title) } });
            page.y += 22.0;
        }
        layout.top = page.y;
        layout.panel(page, panel, names);
        page.y = layout.bottom() + 24.0;
    }
    let shift = if layout.columns > 1 { 0.0 } else { layout.name_room - layout.figure_room };
    page.y += 14.0;
    page.push(text((page.width + shift) / 2.0, page.y, FONT, "middle", &layout.axis.title));
}

/// Where a chart lies on the page. Each of its columns holds names, then bars, then figures.
struct Layout<'a> {
    lang: Lang,
    chart: &'a Chart,
    axis: Axis,
    /// How many bars lie together beside each name.
    abreast: usize,
    columns: usize,
    rows: usize,
    font: f64,
    width: f64,
    /// The top of the panel that is being drawn.
    top: f64,
    /// The thickness of a bar.
    thickness: f64,
    /// The distance between two rows.
    pitch: f64,
    /// Whether the names go above their bars, since they would leave too little room beside them.
    has_names_above: bool,
    name_room: f64,
    figure_room: f64,
    /// How many decimals a percentage has.
    decimals: usize,
}

impl<'a> Layout<'a> {
    fn new(lang: Lang, chart: &'a Chart, names: &[String], page_width: f64) -> Self {
        let width = page_width - 2.0 * MARGIN;
        let abreast = chart.bars_abreast().max(1);
        let bars = names.len() * abreast;
        let is_long = bars * chart.panel_count() > MOST_THICK_BARS;
        let font = if is_long || widest(names, FONT) > width / 2.5 { SMALL } else { FONT };
        let has_names_above = widest(names, font) > width / 2.5;
        let name_room = if has_names_above { GAP } else { widest(names, font) + GAP };
        let has_columns = !has_names_above && name_room < width / 5.0;
        let columns = if has_columns { bars.div_ceil(ROWS_IN_A_COLUMN).min(names.len()) } else { 1 };
        let thickness = if is_long { 13.0 } else { 19.0 };
        let space = if is_long { 4.0 } else { 9.0 };
        let mut layout = Self {
            lang,
            chart,
            axis: chart.axis_up(lang),
            abreast,
            columns,
            rows: names.len().div_ceil(columns),
            font,
            width,
            top: 0.0,
            thickness,
            pitch: thickness * abreast as f64 + space + if has_names_above { NAME_LINE } else { 0.0 },
            has_names_above,
            name_room,
            figure_room: 0.0,
            decimals: if is_long { 1 } else { 2 },
        };
        let mut lines = Vec::new();
        for bars in chart.series.iter().filter(|series| series.mark == Mark::Bars) {
            lines.extend(
                (0..names.len()).filter_map(|place| Some(layout.figures(bars, place)?.words.join(" "))),
            );
        }
        layout.figure_room = widest(&lines, SMALL) + GAP;
        layout
    }

    /// What is written after a bar.
    fn figures(&self, bars: &Series, place: usize) -> Option<Figures> {
        let mut figures = self.chart.figures(self.lang, bars, place, self.decimals)?;
        if self.columns > 1 {
            figures.words.truncate(1);
        }
        Some(figures)
    }

    fn panel(&self, page: &mut Page, panel: usize, names: &[String]) {
        for (column, names) in names.chunks(self.rows).enumerate() {
            let left = MARGIN + self.column_width() * column as f64 + self.name_room;
            let first = column * self.rows;
            self.grid(page, left);
            for (place, name) in (first..).zip(names) {
                page.push(if self.has_names_above {
                    let y = self.middle(place) - self.thickness * self.abreast as f64 / 2.0 - 4.0;
                    text(left + 4.0, y, self.font, "start", &cut(name, self.font, self.width - GAP))
                } else {
                    text(left - GAP, self.middle(place) + 0.35 * self.font, self.font, "end", name)
                });
            }
            for series in self.chart.series_in(panel) {
                self.series(page, series, left, first..first + names.len());
            }
            let zero = self.x(left, 0.0);
            page.push(rule((zero, self.top), (zero, self.bottom()), INK));
        }
    }

    fn column_width(&self) -> f64 {
        self.width / self.columns as f64
    }

    /// The x of a value, in the column whose axis starts at `left`.
    fn x(&self, left: f64, value: f64) -> f64 {
        left + self.length() * self.axis.fraction(value)
    }

    /// The length of the axis.
    fn length(&self) -> f64 {
        (self.column_width() - self.name_room - self.figure_room).max(30.0)
    }

    fn bottom(&self) -> f64 {
        self.top + self.pitch * self.rows as f64
    }

    /// The y of the middle of a place's bars.
    fn middle(&self, place: usize) -> f64 {
        let name = if self.has_names_above { NAME_LINE } else { 0.0 };
        self.top + self.pitch * ((place % self.rows) as f64 + 0.5) + name / 2.0
    }

    /// Draws as many ticks as their names leave room for, in the column whose bars start at `left`.
    fn grid(&self, page: &mut Page, left: f64) {
        let ticks = &self.axis.ticks;
        let needed = (widest(ticks.iter().map(|(_, name)| name), self.font) + GAP) * (ticks.len() - 1) as f64;
        for (value, name) in ticks.iter().step_by((needed / self.length()).ceil().max(1.0) as usize) {
            let x = self.x(left, *value);
            page.push(rule((x, self.top), (x, self.bottom()), GRID));
            page.push(text(x, self.bottom() + 17.0, self.font, "middle", name));
        }
    }

    /// Draws these places of a series, in the column whose bars start at `left`.
    fn series(&self, page: &mut Page, series: &Series, left: f64, places: Range<usize>) {
        let thickness = self.thickness;
        let offset = thickness * (series.group as f64 - (self.abreast - 1) as f64 / 2.0);
        let point = |place: usize, value: f64| (self.x(left, value), self.middle(place) + offset);
        let points: Vec<_> =
            places.clone().map(|place| series.values[place].map(|value| point(place, value))).collect();
        let bar = |&(x, y): &(f64, f64)| [self.x(left, 0.0), y - thickness / 2.0, x, y + thickness / 2.0];
        page.push(match series.mark {
            Mark::Bars => pens::bars(series.group, points.iter().flatten().map(bar), true),
            Mark::ExactDots => pens::rings(0, &points, 0.33 * thickness),
            // Any other mark is a guide, which runs down the whole column.
            mark => {
                let ends = [self.top, self.bottom()].map(|y| points[0].map(|(x, _)| (x, y)));
                pens::points(mark, series.group, &ends, pens::DOT)
            }
        });
        let ends = |place| series.interval(place).map(|it| [point(place, it.low), point(place, it.high)]);
        page.push(pens::whiskers(places.clone().filter_map(ends), false));
        if series.mark == Mark::Bars {
            for place in places {
                let Some(figures) = self.figures(series, place) else { continue };
                let (x, y) = point(place, figures.beyond);
                page.push(text(x + 0.45 * thickness, y + 4.0, SMALL, "start", &figures.words.join(" ")));
            }
        }
    }
}
