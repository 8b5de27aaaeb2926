//! What a chart shows, whoever draws it. [`tables`] says which chart each table has.

pub mod axis;
mod balance;
mod band;
pub mod bars;
mod columns;
mod differences;
mod distribution;
pub mod hexagon;
pub mod label;
mod layout;
pub mod map;
pub mod observed;
mod study;
pub mod sweep;
pub mod tables;

use self::axis::Axis;
use crate::base::stats::interval::Interval;
use crate::games::study::batch::outcome::Quantity;
use crate::present::lang::{Lang, say};

/// A chart has at most this many groups of series, since there are only so many ways to tell them apart.
pub const MOST_GROUPS: usize = 8;
/// The most points that every spreadsheet draws in one series.
const MOST_POINTS: usize = 32_000;
/// Values that span more than this ratio stand on a logarithmic scale.
const WIDE_RATIO: f64 = 10.0;

pub struct Chart {
    pub title: String,
    /// Sentences that the chart needs to be read aright.
    pub notes: Vec<String>,
    /// The title of the axis of places.
    pub across: String,
    pub places: Places,
    /// The title of the axis of values.
    pub up: String,
    pub unit: Unit,
    pub scale: Scale,
    /// The title of each panel, or none for a chart in one piece. Panels share both axes.
    pub panels: Vec<String>,
    pub series: Vec<Series>,
}

/// Where the values stand. Numbers are whole, and never go down.
#[derive(Clone)]
pub enum Places {
    Numbers(Vec<f64>),
    /// Numbers on a logarithmic scale.
    Powers(Vec<f64>),
    Names(Vec<String>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Share,
    Mean,
}

/// How the values stand on their axis.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// No value is below zero, so the axis stops there even if an interval does not.
    Plain,
    /// Every value is above zero.
    Logarithmic,
    /// The values are differences, and may lie on either side of zero.
    Signed,
}

pub struct Series {
    pub name: String,
    pub mark: Mark,
    /// Series of one group share a colour, and a place among bars that stand side by side.
    pub group: usize,
    pub panel: usize,
    /// One value for each place.
    pub values: Vec<Option<f64>>,
    /// One interval for each place. It is empty if the series has no intervals.
    pub intervals: Vec<Option<Interval>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Bars,
    Line,
    /// One of several lines through too many points for each to have a dot.
    Curve,
    Dots,
    JoinedDots,
    ExactLine,
    ExactDots,
    /// A dashed line to compare with.
    Guide,
    /// A star by each dot that needs a footnote.
    Stars,
}

/// The figures at the end of a bar.
pub struct Figures {
    /// The bar's value, then its exact value if it has one.
    pub words: Vec<String>,
    /// The highest value that the bar and its marks reach. The words go past it.
    pub beyond: f64,
}

impl Unit {
    fn of(quantity: Quantity) -> Self {
        if quantity.is_mean() { Self::Mean } else { Self::Share }
    }
}

impl Series {
    pub fn new(name: impl Into<String>, mark: Mark, values: Vec<Option<f64>>) -> Self {
        Self { name: name.into(), mark, group: 0, panel: 0, values, intervals: Vec::new() }
    }

    pub fn interval(&self, place: usize) -> Option<Interval> {
        self.intervals.get(place).copied().flatten()
    }
}

impl Chart {
    /// A series with no value at all is left out.
    fn new([title, across, up]: [&str; 3], unit: Unit, places: Places, mut series: Vec<Series>) -> Self {
        series.retain(|series| series.values.iter().any(Option::is_some));
        let [title, across, up] = [title, across, up].map(String::from);
        Self {
            title,
            notes: Vec::new(),
            across,
            places,
            up,
            unit,
            scale: Scale::Plain,
            panels: Vec::new(),
            series,
        }
    }

    /// A chart with nothing to draw.
    fn blank(title: &str) -> Self {
        Self::new([title, "", ""], Unit::Mean, Places::Names(Vec::new()), Vec::new())
    }

    pub fn panel_count(&self) -> usize {
        self.panels.len().max(1)
    }

    pub fn series_in(&self, panel: usize) -> impl Iterator<Item = &Series> {
        self.series.iter().filter(move |series| series.panel == panel)
    }

    /// The title of the axis of places, which says if it is logarithmic.
    pub fn title_across(&self, lang: Lang) -> String {
        with_scale(lang, &self.across, matches!(self.places, Places::Powers(_)))
    }

    pub fn place_count(&self) -> usize {
        match &self.places {
            Places::Numbers(numbers) | Places::Powers(numbers) => numbers.len(),
            Places::Names(names) => names.len(),
        }
    }

    /// How many bars stand side by side at each place.
    pub fn bars_abreast(&self) -> usize {
        self.series.iter().filter(|it| it.mark == Mark::Bars).map(|it| it.group + 1).max().unwrap_or(0)
    }

    /// The axis of values. It takes in zero, unless it is logarithmic or dots would then huddle together.
    pub fn axis_up(&self, lang: Lang) -> Axis {
        let title = with_scale(lang, &self.up, self.scale == Scale::Logarithmic);
        let of_shares = self.unit == Unit::Share;
        let mut ends = Vec::new();
        for series in &self.series {
            ends.extend(series.values.iter().flatten());
            ends.extend(series.intervals.iter().flatten().flat_map(|interval| [interval.low, interval.high]));
        }
        let low = ends.iter().copied().fold(f64::MAX, f64::min);
        let high = ends.iter().copied().fold(0.0, f64::max);
        if self.scale == Scale::Logarithmic {
            // An interval may reach zero, so it is followed only a little below the lowest value.
            let values = self.series.iter().flat_map(|series| series.values.iter().flatten());
            let least = values.copied().fold(f64::MAX, f64::min);
            // The lowest bar needs some length.
            let low = if self.bars_abreast() > 0 { least / 2.0 } else { low.max(least / 2.0) };
            return Axis::logarithmic(lang, &title, of_shares, low, high);
        }
        if self.scale == Scale::Signed && low.min(0.0) < high {
            return Axis::around(lang, &title, of_shares, low.min(0.0), high);
        }
        let has_heights =
            self.series.iter().any(|it| matches!(it.mark, Mark::Bars | Mark::Line | Mark::Curve));
        let low = if has_heights || low < 0.2 * high || low >= high { 0.0 } else { low };
        Axis::around(lang, &title, of_shares, low, if high > low { high } else { 1.0 })
    }

    /// What is written at the end of a bar.
    pub fn figures(&self, lang: Lang, bars: &Series, place: usize, decimals: usize) -> Option<Figures> {
        let spell = |value: f64| match self.unit {
            Unit::Share if (0.0..0.001).contains(&value.min(1.0 - value)) => lang.chance(value),
            Unit::Share => lang.percent(value, decimals),
            Unit::Mean => lang.figure(value, if value.abs() < 1000.0 { 2 } else { 0 }),
        };
        let exact =
            self.series_in(bars.panel).find(|it| it.mark == Mark::ExactDots && it.group == bars.group);
        let exact = exact.and_then(|it| it.values[place]);
        let value = bars.values[place]?;
        let mut figures = Figures { words: vec![spell(value)], beyond: value.max(0.0) };
        if let Some(interval) = bars.interval(place) {
            figures.beyond = figures.beyond.max(interval.high);
        }
        if let Some(exact) = exact {
            figures.words.push(format!("(exact {})", spell(exact)));
            figures.beyond = figures.beyond.max(exact);
        }
        Some(figures)
    }
}

fn with_scale(lang: Lang, title: &str, is_logarithmic: bool) -> String {
    if is_logarithmic { say!(lang, "{title} (log scale)", "{title} (échelle log.)") } else { title.into() }
}
