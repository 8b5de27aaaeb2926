//! What a chart shows, whoever draws it. [`tables`] says which chart each table has.

pub mod axis;
mod band;
pub mod bars;
mod columns;
mod distribution;
pub mod hexagon;
pub mod map;
mod study;
pub mod sweep;
pub mod tables;

use self::axis::Axis;
use crate::base::stats::interval::Interval;
use crate::present::lang::Lang;

/// A chart has at most this many groups of series, since there are only so many ways to tell them apart.
pub const MOST_GROUPS: usize = 8;
/// The most points that every spreadsheet draws in one series.
const MOST_POINTS: usize = 32_000;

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
    pub series: Vec<Series>,
}

/// Where the values stand. Numbers are whole, and never go down.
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

pub struct Series {
    pub name: String,
    pub mark: Mark,
    /// Series of one group share a colour, and a place among bars that stand side by side.
    pub group: usize,
    /// One value for each place.
    pub values: Vec<Option<f64>>,
    /// One interval for each place. It is empty if the series has no intervals.
    pub intervals: Vec<Option<Interval>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Bars,
    Line,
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

impl Series {
    pub fn new(name: impl Into<String>, mark: Mark, values: Vec<Option<f64>>) -> Self {
        Self { name: name.into(), mark, group: 0, values, intervals: Vec::new() }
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
        Self { title, notes: Vec::new(), across, places, up, unit, series }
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

    /// Whether no earlier series has this one's name, so that it is in the legend.
    pub fn is_in_legend(&self, series: usize) -> bool {
        self.series[..series].iter().all(|earlier| earlier.name != self.series[series].name)
    }

    /// The axis of values. It starts at zero, unless dots would then huddle together.
    pub fn axis_up(&self, lang: Lang) -> Axis {
        let mut ends = Vec::new();
        for series in &self.series {
            ends.extend(series.values.iter().flatten());
            ends.extend(series.intervals.iter().flatten().flat_map(|interval| [interval.low, interval.high]));
        }
        let low = ends.iter().copied().fold(f64::MAX, f64::min);
        let high = ends.iter().copied().fold(0.0, f64::max);
        let has_heights = self.series.iter().any(|series| matches!(series.mark, Mark::Bars | Mark::Line));
        let low = if has_heights || low < 0.2 * high || low >= high { 0.0 } else { low };
        Axis::around(lang, &self.up, self.unit == Unit::Share, low, if high > 0.0 { high } else { 1.0 })
    }

    /// What is written at the end of a bar.
    pub fn figures(&self, lang: Lang, group: usize, place: usize, decimals: usize) -> Option<Figures> {
        let spell = |value: f64| match self.unit {
            Unit::Share if value.min(1.0 - value) < 0.001 => lang.chance(value),
            Unit::Share => lang.percent(value, decimals),
            Unit::Mean => lang.figure(value, if value < 1000.0 { 2 } else { 0 }),
        };
        let series = |mark| self.series.iter().find(|series| series.mark == mark && series.group == group);
        let bars = series(Mark::Bars)?;
        let exact = series(Mark::ExactDots).and_then(|it| it.values[place]);
        let value = bars.values[place]?;
        let mut figures = Figures { words: vec![spell(value)], beyond: value };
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
