//! A chart whose places run across and whose values go up. Its panels stand in a grid.

use maud::html;

use super::page::{
    FONT, GRID, INK, MARGIN, Page, SMALL, characters_in, cut, px, rule, text, widest, width_of, wrapped,
};
use super::pens;
use crate::present::chart::axis::Axis;
use crate::present::chart::{Chart, Mark, Places, Series};
use crate::present::lang::Lang;

/// The height of a chart in one piece, and that of a panel.
const HEIGHT: f64 = 300.0;
const PANEL_HEIGHT: f64 = 170.0;
/// A panel is narrower than this.
const NARROW: f64 = 250.0;
/// The gap between two panels side by side.
const GAP: f64 = 16.0;
/// The font size of a panel's title, and the height of each of its lines.
const TITLE: f64 = 13.0;
const TITLE_LINE: f64 = 16.0;
/// A name that is written upward is cut to this length.
const LONGEST_UPWARD: f64 = 160.0;
/// The share of a place that its bars fill.
const FILLED: f64 = 0.78;
/// With more bars, their figures run together.
const MOST_FIGURES: usize = 12;
/// Names that are written upward stand at least this far apart, so some may be left out.
const NAME_PITCH: f64 = 19.0;

/// Whether each name fits under its bars, and each bar is wide enough to show its hatching.
pub fn has_room(page: &Page, chart: &Chart, names: &[String]) -> bool {
    let room = (page.width - 100.0) / grid_columns(chart) as f64 / names.len() as f64;
    let needed = (widest(names, FONT) + 4.0).max(12.0 * chart.bars_abreast() as f64);
    names.len() <= MOST_FIGURES && needed <= room
}

fn grid_columns(chart: &Chart) -> usize {
    match chart.panel_count() {
        1 => 1,
        2 | 4 => 2,
        _ => 3,
    }
}

pub fn draw(page: &mut Page, lang: Lang, chart: &Chart) {
    let mut layout = Layout::new(page, lang, chart);
    page.push(text(MARGIN, page.y + 16.0, FONT, "start", &layout.up.title));
    page.y += if chart.panels.is_empty() { 34.0 } else { 24.0 };
    let first_left = layout.left;
    let mut top = page.y;
    for panel in 0..chart.panel_count() {
        let column = panel % layout.columns;
        if column == 0 {
            top = page.y;
        }
        layout.left = first_left + (layout.width + GAP) * column as f64;
        layout.bottom = top + layout.headroom + layout.height;
        layout.title(page, panel, top);
        layout.grid(page, column == 0);
        // Curves go over their exact lines, which would hide which is which.
        let mut in_order: Vec<&Series> = chart.series_in(panel).collect();
        in_order.sort_by_key(|series| series.mark == Mark::Curve);
        for series in in_order {
            layout.series(page, series);
            if layout.has_figures && series.mark == Mark::Bars {
                layout.figures(page, lang, series);
            }
        }
        layout.axis_below(page);
    }
    page.y += 14.0;
    let middle = first_left + ((layout.width + GAP) * layout.columns as f64 - GAP) / 2.0;
    page.push(text(middle, page.y, FONT, "middle", &layout.across.title));
}

/// Where a chart lies on the page.
struct Layout<'a> {
    chart: &'a Chart,
    across: Axis,
    up: Axis,
    /// Where each place stands on the axis `across`.
    positions: Vec<f64>,
    /// How many panels stand side by side.
    columns: usize,
    /// How many groups of series there are, and how far apart their dots stand at one place.
    groups: usize,
    nudge: f64,
    /// The lines of each panel's title.
    titles: Vec<Vec<String>>,
    /// The size of a panel, and the room above it for its title and its figures.
    width: f64,
    height: f64,
    headroom: f64,
    /// The corner of the panel that is being drawn.
    left: f64,
    bottom: f64,
    /// Whether each bar has its value written above it.
    has_figures: bool,
    /// Whether the places' names are written upward, for want of room side by side.
    is_crowded: bool,
}

impl<'a> Layout<'a> {
    fn new(page: &Page, lang: Lang, chart: &'a Chart) -> Self {
        let up = chart.axis_up(lang);
        let left = MARGIN + widest(up.ticks.iter().map(|(_, name)| name), FONT) + 8.0;
        let is_crowded = matches!(&chart.places, Places::Names(names) if !has_room(page, chart, names));
        let columns = if is_crowded { 1 } else { grid_columns(chart) };
        let right = page.width - MARGIN - if columns > 1 { 0.0 } else { 22.0 };
        let width = (right - left + GAP) / columns as f64 - GAP;
        let (across, positions) = axis_across(lang, chart, width);

        let titles: Vec<Vec<String>> = chart.panels.iter().map(|title| title_lines(title, width)).collect();
        let title_room = titles.iter().map(|lines| TITLE_LINE * lines.len() as f64 + 8.0).fold(0.0, f64::max);
        let has_figures = matches!(chart.places, Places::Names(_))
            && positions.len() * chart.bars_abreast() * columns <= MOST_FIGURES;
        let has_exact = chart.series.iter().any(|series| series.mark == Mark::ExactDots);
        let figure_room = match (has_figures, has_exact) {
            (false, _) => 0.0,
            (true, false) => 12.0,
            (true, true) => 28.0,
        };
        let height = match chart.panel_count() {
            1 => HEIGHT.min(0.6 * width),
            2 | 3 => 1.25 * PANEL_HEIGHT,
            4..=6 => PANEL_HEIGHT,
            _ => 0.75 * PANEL_HEIGHT,
        };
        let groups = chart.series.iter().map(|series| series.group + 1).max().unwrap_or(1);
        let has_intervals = chart.series.iter().any(|series| !series.intervals.is_empty());
        let spread = if has_intervals { (0.25 * width / positions.len() as f64).min(12.0) } else { 0.0 };
        let headroom = title_room + figure_room;
        Self {
            chart,
            across,
            up,
            positions,
            columns,
            groups,
            nudge: spread / groups as f64,
            titles,
            width,
            height,
            headroom,
            left,
            bottom: 0.0,
            has_figures,
            is_crowded,
        }
    }

    fn right(&self) -> f64 {
        self.left + self.width
    }

    fn x(&self, position: f64) -> f64 {
        self.left + self.width * self.across.fraction(position)
    }

    fn y(&self, value: f64) -> f64 {
        self.bottom - self.height * self.up.fraction(value)
    }

    /// The distance between two neighbouring places.
    fn pitch(&self) -> f64 {
        self.width * step_of(self.chart) / (self.across.high - self.across.low)
    }

    fn bar_width(&self) -> f64 {
        let pitch = self.pitch();
        let abreast = self.chart.bars_abreast().max(1) as f64;
        if pitch < 2.5 { pitch } else { (pitch * FILLED / abreast).min(110.0) }
    }

    /// The x of a group's mark at a place. Each group has its own, so that no bar or interval hides another.
    fn centre(&self, group: usize, place: usize) -> f64 {
        let x = self.x(self.positions[place]);
        match self.chart.bars_abreast() {
            0 => x + self.nudge * (group as f64 - (self.groups - 1) as f64 / 2.0),
            abreast => x + self.bar_width() * (group as f64 - (abreast - 1) as f64 / 2.0),
        }
    }

    fn title(&self, page: &mut Page, panel: usize, top: f64) {
        let Some(lines) = self.titles.get(panel) else { return };
        let middle = self.left + self.width / 2.0;
        page.push(html! {
            g.panel font-weight="bold" {
                @for (index, line) in lines.iter().enumerate() {
                    (text(middle, top + TITLE_LINE * (index + 1) as f64, TITLE, "middle", line))
                }
            }
        });
    }

    /// Panels share their axis, so only the first of a row names its ticks.
    fn grid(&self, page: &mut Page, has_names: bool) {
        for (value, name) in &self.up.ticks {
            let y = self.y(*value);
            page.push(rule((self.left, y), (self.right(), y), GRID));
            if has_names {
                page.push(text(self.left - 7.0, y + 5.0, FONT, "end", name));
            }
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
                    points.iter().flatten().map(|&(x, y)| [x - width / 2.0, y, x + width / 2.0, self.y(0.0)]);
                page.push(pens::bars(series.group, boxes, width > 4.0));
            }
            // Over names a guide is level, and runs across the whole chart.
            Mark::Guide if matches!(self.chart.places, Places::Names(_)) => {
                points = [self.left, self.right()].map(|x| points[0].map(|(_, y)| (x, y))).into();
            }
            _ => {}
        }
        let ends = |place| series.interval(place).map(|it| [point(place, it.low), point(place, it.high)]);
        page.push(pens::whiskers((0..self.positions.len()).filter_map(ends), true));
        let size = pens::dot_size(points.len(), self.width);
        page.push(pens::points(series.mark, series.group, &points, size));
    }

    /// Writes each bar's value above it, and its exact value too, as far as they fit.
    fn figures(&self, page: &mut Page, lang: Lang, bars: &Series) {
        let room = if self.chart.bars_abreast() > 1 { self.bar_width() } else { self.pitch() };
        for place in 0..self.positions.len() {
            let Some(mut figures) = self.chart.figures(lang, bars, place, 2) else { continue };
            if widest(&figures.words, SMALL) > room {
                figures.words.truncate(1);
            }
            let size = SMALL * (1.1 * room / widest(&figures.words, SMALL)).min(1.0);
            for (line, words) in figures.words.iter().rev().enumerate() {
                let y = self.y(figures.beyond) - 10.0 - 15.0 * line as f64;
                page.push(text(self.centre(bars.group, place), y, size, "middle", words));
            }
        }
    }

    /// Draws the axis of places, and moves the page down past it.
    fn axis_below(&self, page: &mut Page) {
        let bottom = self.bottom;
        page.push(rule((self.left, bottom), (self.right(), bottom), INK));
        // A name is left out if it would touch the one before it, or one of the next panel.
        let overhang = if self.columns > 1 { GAP / 2.0 - 1.0 } else { 2.0 * GAP };
        let mut free_from = self.left - overhang;
        let mut names_height = FONT;
        for (position, name) in &self.across.ticks {
            let x = self.x(*position);
            let half = width_of(name, FONT) / 2.0;
            page.push(rule((x, bottom), (x, bottom + 4.0), INK));
            if self.is_crowded {
                let name = cut(name, SMALL, LONGEST_UPWARD);
                names_height = names_height.max(width_of(&name, SMALL));
                let transform = format!("translate({} {})rotate(-90)", px(x + 4.0), px(bottom + 8.0));
                page.push(html! { g transform=(transform) { (text(0.0, 0.0, SMALL, "end", &name)) } });
            } else if x - half >= free_from && x + half <= self.right() + overhang {
                page.push(text(x, bottom + 19.0, FONT, "middle", name));
                free_from = x + half + 3.0;
            }
        }
        page.y = bottom + 14.0 + names_height;
    }
}

/// How far apart two neighbouring bars are on their axis. Each may gather several values.
fn step_of(chart: &Chart) -> f64 {
    match &chart.places {
        Places::Numbers(numbers) if chart.bars_abreast() > 0 && numbers.len() > 1 => numbers[1] - numbers[0],
        _ => 1.0,
    }
}

/// A title that is too wide for its panel gives a line to each of its parts.
fn title_lines(title: &str, width: f64) -> Vec<String> {
    if width_of(title, TITLE) <= width {
        return vec![title.into()];
    }
    title.split_inclusive(", ").flat_map(|part| wrapped(part.trim_end(), TITLE, width, 3)).collect()
}

/// The axis for this `width`, and where each place stands on it.
fn axis_across(lang: Lang, chart: &Chart, width: f64) -> (Axis, Vec<f64>) {
    let title = chart.title_across(lang);
    let ends = |numbers: &[f64]| (numbers[0], numbers[numbers.len() - 1]);
    match &chart.places {
        Places::Numbers(numbers) => {
            let (low, high) = ends(numbers);
            let margin = if chart.bars_abreast() > 0 {
                0.7 * step_of(chart)
            } else {
                (6.0 / width * (high - low)).max(0.3)
            };
            let room = characters_in(width, FONT);
            let mut axis = Axis::wholes(lang, &title, low - margin, high + margin, room);
            axis.ticks.retain(|&(value, _)| value >= 0.0);
            (axis, numbers.clone())
        }
        Places::Powers(numbers) => {
            let (low, high) = ends(numbers);
            let mut axis = Axis::logarithmic(lang, &title, false, low, high);
            axis.low = low / 1.15;
            axis.high = high * 1.15;
            axis.ticks.retain(|(value, _)| (axis.low..=axis.high).contains(value));
            // A panel has room for the powers of ten alone.
            let is_power = |(_, name): &(f64, String)| name.starts_with('1');
            if width < NARROW && axis.ticks.iter().filter(|tick| is_power(tick)).count() > 1 {
                axis.ticks.retain(is_power);
            }
            (axis, numbers.clone())
        }
        Places::Names(names) => {
            let mut axis = Axis::names(&title, names.clone());
            let last = names.len() - 1;
            let shown = (width / NAME_PITCH) as usize;
            if last > shown {
                axis.ticks = (0..=shown).map(|at| axis.ticks[at * last / shown].clone()).collect();
            }
            (axis, (0..names.len()).map(|at| at as f64).collect())
        }
    }
}
