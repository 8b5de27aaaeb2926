//! The charts of a batch: one result of each scenario, against what varies.

use std::collections::HashMap;

use super::band::Band;
use super::layout::{Layout, Trace, take_across};
use super::study::{Factor, Groups, Study, also_varying, grouped, without_result};
use super::{Chart, MOST_POINTS, Mark, Places, Scale, Series, Unit, WIDE_RATIO};
use crate::games::study::batch::outcome::{Estimate, Quantity};
use crate::present::lang::{Lang, say};
use crate::present::overview::{CAPPED, Overview, capped_note};

/// With more places, dots are not given their intervals.
const MOST_INTERVALS: usize = 60;

/// Gives a chart for each study, or a blank one if there is none.
pub fn charts(lang: Lang, overview: &Overview) -> Vec<Chart> {
    let mut charts: Vec<Chart> =
        Study::all(overview, |_| true).iter().map(|study| headline_chart(lang, study)).collect();
    if charts.is_empty() {
        charts.push(Chart::blank(lang.pick("Results of the batch", "Résultats du lot")));
    }
    charts[0].notes.extend(without_result(lang, overview));
    charts
}

/// Tells how the samples fall, if the whole batch is samples of one set-up.
pub fn finding(lang: Lang, overview: &Overview) -> Option<String> {
    let [study] = &Study::all(overview, |_| true)[..] else { return None };
    Band::of(study)?.finding(lang)
}

fn headline_chart(lang: Lang, study: &Study) -> Chart {
    let quantity = study.quantity();
    let point = |row: usize| {
        let row = &study.overview.rows()[row];
        let estimate = row.estimate(quantity)?;
        Some(Point { estimate, exact: row.exact(quantity), is_capped: row.is_capped(quantity) })
    };
    let sweep = Sweep::new(lang, study, &point);
    let [title, up] = titles(lang, quantity);
    let mut chart = sweep.chart(title, up, Unit::of(quantity));
    match Band::of(study) {
        Some(band) if sweep.layout.traces.len() == 1 && sweep.mark() != Mark::Bars => {
            // The band stands for the samples' intervals.
            chart.series.iter_mut().for_each(|series| series.intervals.clear());
            chart.series.extend(band.series(lang, sweep.across.rows.iter().map(|rows| rows[0])));
            chart.notes.extend(band.finding(lang));
        }
        _ if spans_widely(&chart.series) => chart.scale = Scale::Logarithmic,
        _ => {}
    }
    chart
}

/// The title of a chart of this quantity, and that of its axis.
pub fn titles(lang: Lang, quantity: Quantity) -> [&'static str; 2] {
    match quantity {
        Quantity::Turns => lang
            .pick(["Mean turns in a game", "mean turns"], ["Nombre moyen de lancers", "lancers en moyenne"]),
        Quantity::Steps => {
            lang.pick(["Mean steps in a game", "mean steps"], ["Nombre moyen de pas", "pas en moyenne"])
        }
        Quantity::Rebounds => lang.pick(
            ["Mean rebounds in a game", "mean rebounds"],
            ["Nombre moyen de rebonds", "rebonds en moyenne"],
        ),
        _ => lang
            .pick(["Win rate of seat 1", "win rate"], ["Taux de victoire de la place 1", "taux de victoire"]),
    }
}

/// What is drawn of one scenario.
pub struct Point {
    pub estimate: Estimate,
    pub exact: Option<f64>,
    /// Whether it leaves out unfinished games.
    pub is_capped: bool,
}

/// A study, laid out for its chart.
pub struct Sweep<'a> {
    lang: Lang,
    study: &'a Study<'a>,
    /// Gives the point of a row.
    point: &'a dyn Fn(usize) -> Option<Point>,
    across: Across<'a>,
    layout: Layout,
    /// Whether a series has several dots at one place, one for each seed.
    repeats_seeds: bool,
}

impl<'a> Sweep<'a> {
    pub fn new(lang: Lang, study: &'a Study, point: &'a dyn Fn(usize) -> Option<Point>) -> Self {
        let mut factors = study.factors();
        let across = take_across(&mut factors);
        let repeats_seeds = factors.iter().any(|factor| factor.is("seed"));
        factors.retain(|factor| !factor.is("seed"));
        let layout = Layout::new(lang, study, factors);
        let across = Across::new(lang, study, across, &layout);
        Self { lang, study, point, across, layout, repeats_seeds }
    }

    /// A lone series is called `simulated`, unless its points are exact.
    pub fn of_exact_values(mut self) -> Self {
        if !self.layout.has_named_series {
            self.layout.series = vec!["exact".into()];
        }
        self
    }

    pub fn chart(&self, title: &str, up: &str, unit: Unit) -> Chart {
        let mark = self.mark();
        let mut places = self.across.places.clone();
        let mut names = self.layout.series.clone();
        let mut panels = self.layout.panels.clone();
        // A bar has no room for a star, so the names of its place, its series and its panel take the mark.
        if let Places::Names(places) = &mut places {
            self.mark_capped(places, |place| self.across.rows[place].clone());
            self.mark_capped(&mut panels, |panel| self.rows_where(|trace| trace.panel == panel));
            if names.len() > 1 {
                self.mark_capped(&mut names, |group| self.rows_where(|trace| trace.group == group));
            }
        }
        let mut series = Vec::new();
        for trace in &self.layout.traces {
            let own = self.series(&names[trace.group], trace).into_iter();
            series.extend(own.map(|series| Series { group: trace.group, panel: trace.panel, ..series }));
        }
        // The legend follows this order, and the later marks are drawn over the earlier.
        series.sort_by_key(|series| series.mark != mark);
        let chart = Chart::new([&self.study.titled(title), &self.across.title, up], unit, places, series);
        Chart { notes: self.notes(), panels, ..chart }
    }

    fn mark(&self) -> Mark {
        match self.across.places {
            Places::Names(_) => Mark::Bars,
            _ if self.repeats_seeds || self.across.factor.is("seed") => Mark::Dots,
            _ => Mark::JoinedDots,
        }
    }

    fn rows_where(&self, is_wanted: impl Fn(&Trace) -> bool) -> Vec<usize> {
        self.layout.traces.iter().filter(|trace| is_wanted(trace)).flat_map(|it| it.rows.clone()).collect()
    }

    fn mark_capped(&self, names: &mut [String], rows_of: impl Fn(usize) -> Vec<usize>) {
        for (index, name) in names.iter_mut().enumerate() {
            if self.has_capped(&rows_of(index)) {
                *name += CAPPED;
            }
        }
    }

    fn has_capped(&self, rows: &[usize]) -> bool {
        rows.iter().filter_map(|&row| (self.point)(row)).any(|point| point.is_capped)
    }

    /// Gives the simulated values of a trace, its exact values, and the stars on its capped means.
    fn series(&self, name: &str, trace: &Trace) -> Vec<Series> {
        let points: Vec<Option<Point>> =
            self.across.rows_of(trace).into_iter().map(|row| (self.point)(row?)).collect();
        let each = |value: fn(&Point) -> Option<f64>| -> Vec<Option<f64>> {
            points.iter().map(|point| value(point.as_ref()?)).collect()
        };
        let mark = self.mark();
        let are_samples = self.across.factor.is_of_sampling() && mark != Mark::Bars;

        let mut simulated = Series::new(name, mark, each(|point| Some(point.estimate.value)));
        if points.len() <= MOST_INTERVALS {
            simulated.intervals = points.iter().map(|point| point.as_ref()?.estimate.interval).collect();
        }
        let mut exact = Series::new("exact", Mark::ExactDots, each(|point| point.exact));
        // Samples of one set-up have one exact value.
        if are_samples {
            let value = exact.values.iter().copied().flatten().next();
            exact = Series::new("exact", Mark::ExactLine, vec![value; points.len()]);
        }
        let mut series = vec![simulated, exact];
        if mark != Mark::Bars {
            let name = self.lang.pick("finished games only", "parties finies seulement");
            let capped = each(|point| point.is_capped.then_some(point.estimate.value));
            series.push(Series::new(name, Mark::Stars, capped));
        }
        series
    }

    fn notes(&self) -> Vec<String> {
        let lang = self.lang;
        // The gravest notes come first, since a workbook cuts long notes short.
        let mut notes = Vec::new();
        if self.has_capped(&self.layout.rows()) {
            notes.push(capped_note(lang));
        }
        notes.extend_from_slice(&self.layout.notes);
        notes.extend_from_slice(&self.across.notes);
        if self.repeats_seeds {
            notes.push(say!(lang, "Each seed has a dot.", "Chaque graine a son point."));
        }
        notes.extend(self.study.notes(lang));
        notes
    }
}

/// The axis across a chart, which its panels share.
struct Across<'a> {
    factor: Factor<'a>,
    title: String,
    places: Places,
    /// The rows at each place.
    rows: Groups,
    /// The place of each row that is drawn.
    place_of: HashMap<usize, usize>,
    notes: Vec<String>,
}

impl<'a> Across<'a> {
    fn new(lang: Lang, study: &Study, factor: Factor<'a>, layout: &Layout) -> Self {
        let is_numeric = factor.makes_a_line || factor.is("seed");
        let mut rows = factor.split(&layout.rows());
        if factor.makes_a_line {
            rows = repeated(&rows, layout);
        }
        let mut notes = Vec::new();
        let step = rows.len().div_ceil(MOST_POINTS);
        if step > 1 {
            rows = rows.into_iter().step_by(step).collect();
            notes.push(say!(lang, "One scenario in {step} is drawn.", "Un scénario sur {step} est dessiné."));
        }

        let places = if is_numeric {
            notes.extend(also_varying(lang, &factor.followers));
            // Seeds are text, so they stand at their rank.
            let number = |place: usize| factor.number(rows[place][0]).unwrap_or((place * step + 1) as f64);
            let numbers: Vec<f64> = (0..rows.len()).map(number).collect();
            if grows_by_factors(&numbers) { Places::Powers(numbers) } else { Places::Numbers(numbers) }
        } else {
            Places::Names(study.names(lang, &rows, |row| match factor.variable {
                Some(variable) if factor.followers.is_empty() => variable.spelled(lang, row),
                _ => factor.described(lang, row),
            }))
        };
        let title = match factor.variable {
            _ if factor.is("seed") => say!(lang, "sample (one for each seed)", "échantillon (un par graine)"),
            Some(variable) if is_numeric || !study.are_named(&rows) => variable.heading(lang),
            _ => say!(lang, "scenario", "scénario"),
        };
        let mut place_of = HashMap::new();
        for (place, rows) in rows.iter().enumerate() {
            place_of.extend(rows.iter().map(|&row| (row, place)));
        }
        Self { factor, title, places, rows, place_of, notes }
    }

    /// The row that a trace has at each place.
    fn rows_of(&self, trace: &Trace) -> Vec<Option<usize>> {
        let mut rows = vec![None; self.rows.len()];
        for row in &trace.rows {
            if let Some(&place) = self.place_of.get(row) {
                rows[place] = Some(*row);
            }
        }
        rows
    }
}

/// Repeats each place where a trace has several rows, so that each of them has a place.
fn repeated(places: &Groups, layout: &Layout) -> Groups {
    let mut trace_of = HashMap::new();
    for (index, trace) in layout.traces.iter().enumerate() {
        trace_of.extend(trace.rows.iter().map(|&row| (row, index)));
    }
    let mut repeated = Groups::new();
    for rows in places {
        let by_trace = grouped(rows, |row| trace_of[&row]);
        for repeat in 0..by_trace.iter().map(Vec::len).max().unwrap_or(0) {
            repeated.push(by_trace.iter().filter_map(|rows| rows.get(repeat).copied()).collect());
        }
    }
    repeated
}

/// Whether these values suit a logarithmic scale, which has no place for a zero.
fn spans_widely(series: &[Series]) -> bool {
    let values = || series.iter().flat_map(|series| series.values.iter().flatten().copied());
    let least = values().fold(f64::MAX, f64::min);
    least > 0.0 && values().any(|value| value > WIDE_RATIO * least)
}

/// Whether these sorted numbers suit a logarithmic scale. Evenly spaced ones do not, however far they reach.
fn grows_by_factors(numbers: &[f64]) -> bool {
    let least = numbers[0];
    let middle = numbers[(numbers.len() - 1) / 2];
    let most = numbers[numbers.len() - 1];
    least > 0.0 && most > WIDE_RATIO * least && middle < most / 3.0
}
