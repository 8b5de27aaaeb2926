//! Bars that lie beside their names, where those are too long or too many to stand under them.

use std::ops::Range;

use super::page::{FONT, GRID, INK, MARGIN, Page, SMALL, WIDTH, rule, text, widest};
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

pub fn draw(page: &mut Page, lang: Lang, chart: &Chart, names: &[String]) {
    page.push(text(MARGIN, page.y + 16.0, FONT, "start", &chart.across));
    let layout = Layout::new(lang, chart, names, page.y + 26.0);
    for (column, names) in names.chunks(layout.rows).enumerate() {
        let left = MARGIN + layout.column_width() * column as f64 + layout.name_room;
        let first = column * layout.rows;
        layout.grid(page, left);
        for (place, name) in (first..).zip(names) {
            page.push(text(left - GAP, layout.middle(place) + 0.35 * layout.font, layout.font, "end", name));
        }
        for series in &chart.series {
            layout.series(page, series, left, first..first + names.len());
        }
        page.push(rule((left, layout.top), (left, layout.bottom()), INK));
    }
    let shift = if layout.columns > 1 { 0.0 } else { layout.name_room - layout.figure_room };
    page.y = layout.bottom() + 38.0;
    page.push(text((WIDTH + shift) / 2.0, page.y, FONT, "middle", &layout.axis.title));
}

/// Where a chart lies on the page. Each of its columns holds names, then bars, then figures.
struct Layout {
    axis: Axis,
    /// How many bars lie together beside each name.
    abreast: usize,
    columns: usize,
    rows: usize,
    font: f64,
    top: f64,
    /// The thickness of a bar.
    thickness: f64,
    /// The distance between two rows.
    pitch: f64,
    name_room: f64,
    figure_room: f64,
    /// What is written after each bar, by group and then by place.
    figures: Vec<Vec<Option<Figures>>>,
}

impl Layout {
    fn new(lang: Lang, chart: &Chart, names: &[String], top: f64) -> Self {
        let abreast = chart.bars_abreast().max(1);
        let bars = names.len() * abreast;
        let is_long = bars > MOST_THICK_BARS;
        let font = if is_long || widest(names, FONT) > WIDTH / 2.5 { SMALL } else { FONT };
        // Most of a hand's name is spaces, which are narrow.
        let name_width = |name: &String| widest([name], font) - 0.2 * font * name.matches(' ').count() as f64;
        let name_room = names.iter().map(name_width).fold(0.0, f64::max) + GAP;
        let columns = if name_room < 120.0 { bars.div_ceil(ROWS_IN_A_COLUMN).min(names.len()) } else { 1 };

        let figures_at = |group, place| {
            let mut figures = chart.figures(lang, group, place, if is_long { 1 } else { 2 })?;
            if columns > 1 {
                figures.words.truncate(1);
            }
            Some(figures)
        };
        let of_group = |group| (0..names.len()).map(|place| figures_at(group, place)).collect();
        let figures: Vec<Vec<Option<Figures>>> = (0..abreast).map(of_group).collect();
        let lines: Vec<String> =
            figures.iter().flatten().flatten().map(|figures| figures.words.join(" ")).collect();

        let thickness = if is_long { 13.0 } else { 19.0 };
        Self {
            axis: chart.axis_up(lang),
            abreast,
            columns,
            rows: names.len().div_ceil(columns),
            font,
            top,
            thickness,
            pitch: thickness * abreast as f64 + if is_long { 4.0 } else { 9.0 },
            name_room,
            figure_room: widest(&lines, SMALL) + GAP,
            figures,
        }
    }

    fn column_width(&self) -> f64 {
        (WIDTH - 2.0 * MARGIN) / self.columns as f64
    }

    /// The length of the axis.
    fn length(&self) -> f64 {
        (self.column_width() - self.name_room - self.figure_room).max(30.0)
    }

    fn bottom(&self) -> f64 {
        self.top + self.pitch * self.rows as f64
    }

    /// The y of the middle of a place's row.
    fn middle(&self, place: usize) -> f64 {
        self.top + self.pitch * ((place % self.rows) as f64 + 0.5)
    }

    /// Draws as many ticks as their names leave room for, in the column whose bars start at `left`.
    fn grid(&self, page: &mut Page, left: f64) {
        let ticks = &self.axis.ticks;
        let needed = (widest(ticks.iter().map(|(_, name)| name), self.font) + GAP) * (ticks.len() - 1) as f64;
        for (value, name) in ticks.iter().step_by((needed / self.length()).ceil().max(1.0) as usize) {
            let x = left + self.length() * self.axis.fraction(*value);
            page.push(rule((x, self.top), (x, self.bottom()), GRID));
            page.push(text(x, self.bottom() + 17.0, self.font, "middle", name));
        }
    }

    /// Draws these places of a series, in the column whose bars start at `left`.
    fn series(&self, page: &mut Page, series: &Series, left: f64, places: Range<usize>) {
        let thickness = self.thickness;
        let offset = thickness * (series.group as f64 - (self.abreast - 1) as f64 / 2.0);
        let point = |place: usize, value: f64| {
            (left + self.length() * self.axis.fraction(value), self.middle(place) + offset)
        };
        let points: Vec<_> =
            places.clone().map(|place| series.values[place].map(|value| point(place, value))).collect();
        let bar = |&(x, y): &(f64, f64)| [left, y - thickness / 2.0, x, y + thickness / 2.0];
        page.push(match series.mark {
            Mark::Bars => pens::bars(series.group, points.iter().flatten().map(bar), true),
            Mark::ExactDots => pens::rings(&points, 0.33 * thickness),
            // Any other mark is a guide, which runs down the whole column.
            mark => {
                let ends = [self.top, self.bottom()].map(|y| points[0].map(|(x, _)| (x, y)));
                pens::points(mark, series.group, &ends)
            }
        });
        let ends = |place| series.interval(place).map(|it| [point(place, it.low), point(place, it.high)]);
        page.push(pens::whiskers(places.clone().filter_map(ends), false));
        if series.mark == Mark::Bars {
            for place in places {
                let Some(figures) = &self.figures[series.group][place] else { continue };
                let (x, y) = point(place, figures.beyond);
                page.push(text(x + 0.45 * thickness, y + 4.0, SMALL, "start", &figures.words.join(" ")));
            }
        }
    }
}
