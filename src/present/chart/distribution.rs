//! The charts of tables that have a row for each number of turns, steps or rebounds.

use std::ops::Range;

use super::columns::Columns;
use super::layout::Layout;
use super::study::{Study, without_result};
use super::{Chart, MOST_POINTS, Mark, Places, Scale, Series, Unit, WIDE_RATIO};
use crate::games::table::{Table, TableName};
use crate::present::lang::{Lang, say};
use crate::present::overview::Overview;

/// A distribution is drawn up to this share of the finished games, so that a thin tail does not squeeze it.
const DRAWN_SHARE: f64 = 0.999;
/// More values than this are drawn as a line, since bars would be thinner than a pixel.
const MOST_BARS: usize = 400;
/// Several distributions are drawn up to this share of the slowest one. The chart of their tails shows the rest.
const COMPARED_SHARE: f64 = 0.95;
/// On a plain scale, a curve goes through at most about this many points.
const CURVE_POINTS: usize = 400;
/// On a logarithmic scale, each point of a curve is further than the last by this part of it.
const GROWTH: usize = 12;

/// Gives a run's distribution, and then its tail.
pub fn of_run(lang: Lang, table: &Table) -> Vec<Chart> {
    let mut charts = vec![simulated(lang, table)];
    if table.row_count > 1 {
        let distribution = Distribution::new(table, 0..table.row_count);
        let name = lang.pick("simulated", "simulé");
        charts.push(tails(lang, table.name, &[Curve { name, group: 0, panel: 0, distribution }]));
    }
    charts
}

fn simulated(lang: Lang, table: &Table) -> Chart {
    let rows = drawn(table);
    let simulated = lang.pick("simulated", "simulé");
    let series =
        vec![rows.series(simulated, mark(&rows), "share"), rows.series("exact", Mark::ExactLine, "exact")];
    let mut chart = along(titles(lang, table.name), &rows, table.name.as_str(), series);
    if table.row_count == 0 {
        chart.notes.push(say!(lang, "No game finished.", "Aucune partie ne s'est terminée."));
    }
    let last = Columns::of(table, table.row_count.checked_sub(1));
    if let [Some(finished @ ..1.0)] = last.numbers("at_most")[..] {
        chart.title.push('*');
        chart.notes.push(say!(
            lang,
            "* {} of the games were stopped at the turn cap, and are not drawn: the true mean may be far higher than the chart suggests.",
            "* {} des parties, arrêtées au plafond de lancers, ne sont pas dessinées : la vraie moyenne peut être bien plus élevée qu'il n'y paraît.",
            lang.chance(1.0 - finished)
        ));
    }
    chart
}

pub fn exact(lang: Lang, table: &Table) -> Chart {
    let rows = drawn(table);
    let [title, across, _] = titles(lang, TableName::Turns);
    let series = vec![rows.series("exact", mark(&rows), "chance")];
    along([title, across, lang.pick("chance", "probabilité")], &rows, "turns", series)
}

/// Gives each study of a batch a chart of its distributions, and then one of their tails.
pub fn of_batch(lang: Lang, table: &Table, overview: &Overview) -> Vec<Chart> {
    // The table holds the rows of one scenario after another.
    let mut rows_of = Vec::new();
    let mut next = 0;
    for row in overview.rows() {
        let details = row.figures().and_then(|figures| figures.details.as_ref());
        let count = details.map_or(0, |details| details.row_count(table.name));
        rows_of.push(next..next + count);
        next += count;
    }

    let mut charts = Vec::new();
    for study in Study::all(overview, |row| !rows_of[row].is_empty()) {
        // The measure goes across, so every column that varies is left for the series and the panels.
        let layout = Layout::new(lang, &study, study.factors());
        let mut curves = Vec::new();
        for trace in &layout.traces {
            let distribution = Distribution::new(table, rows_of[trace.rows[0]].clone());
            let name = &layout.series[trace.group];
            curves.push(Curve { name, group: trace.group, panel: trace.panel, distribution });
        }
        for mut chart in [shares(lang, table.name, &curves), tails(lang, table.name, &curves)] {
            chart.title = study.titled(&chart.title);
            chart.panels.clone_from(&layout.panels);
            chart.notes.extend_from_slice(&layout.notes);
            chart.notes.extend(study.notes(lang));
            charts.push(chart);
        }
    }
    if charts.is_empty() {
        charts.push(Chart::blank(titles(lang, table.name)[0]));
    }
    charts[0].notes.extend(without_result(lang, overview));
    charts
}

/// The rows of a table that hold one distribution. They have each value from the least to the most.
struct Distribution<'a> {
    table: &'a Table,
    rows: Range<usize>,
    least: usize,
    /// The share of the games that finished.
    finished: f64,
}

impl<'a> Distribution<'a> {
    fn new(table: &'a Table, rows: Range<usize>) -> Self {
        let least = number(table, rows.start, table.name.as_str()).unwrap_or(0.0) as usize;
        let finished = number(table, rows.end - 1, "at_most").unwrap_or(0.0);
        Self { table, rows, least, finished }
    }

    fn most(&self) -> usize {
        self.least + self.rows.len() - 1
    }

    /// The number in this column for a value, if the table has a row for it.
    fn get(&self, column: &str, value: usize) -> Option<f64> {
        let row = self.rows.clone().nth(value.checked_sub(self.least)?)?;
        number(self.table, row, column)
    }

    /// The share of all the games that finished within this value.
    fn at_most(&self, value: usize) -> f64 {
        self.get("at_most", value.min(self.most())).unwrap_or(0.0)
    }

    /// The first value that this share of the finished games does not exceed.
    fn reaching(&self, share: f64) -> usize {
        let is_enough = |&value: &usize| self.at_most(value) >= share * self.finished;
        (self.least..self.most()).find(is_enough).unwrap_or(self.most())
    }

    /// The mean of a column over those of these values that have a row.
    fn mean(&self, column: &str, values: Range<usize>) -> Option<f64> {
        let numbers: Vec<f64> = values.filter_map(|value| self.get(column, value)).collect();
        (!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64)
    }
}

fn number(table: &Table, row: usize, column: &str) -> Option<f64> {
    let at = table.place_of(column)?;
    table.row(row)[at].number()
}

/// A distribution, and where it stands in a chart.
struct Curve<'a> {
    name: &'a str,
    group: usize,
    panel: usize,
    distribution: Distribution<'a>,
}

impl Curve<'_> {
    fn series(&self, name: &str, mark: Mark, values: impl Iterator<Item = Option<f64>>) -> Series {
        Series { group: self.group, panel: self.panel, ..Series::new(name, mark, values.collect()) }
    }
}

/// The axis across some curves. Each of its points stands for a run of values.
struct Runs {
    runs: Vec<Range<usize>>,
    is_logarithmic: bool,
}

impl Runs {
    /// `end` tells how far a distribution must be drawn.
    fn new(curves: &[Curve], end: impl Fn(&Distribution) -> usize) -> Self {
        let ends: Vec<usize> = curves.iter().map(|curve| end(&curve.distribution)).collect();
        let last = ends.iter().copied().max().unwrap_or(0);
        let least = curves.iter().map(|curve| curve.distribution.least).min().unwrap_or(0);
        // On a plain scale, the longest would squeeze the shortest against the edge.
        let is_logarithmic = least > 0 && ends.iter().any(|&end| last as f64 > WIDE_RATIO * end as f64);
        let mut runs = Vec::new();
        let mut first = if is_logarithmic { least } else { 0 };
        while first <= last {
            let rough = if is_logarithmic { first / GROWTH } else { last / CURVE_POINTS };
            // The width is odd, so that the middle of a run is whole.
            let width = rough | 1;
            runs.push(first..first + width);
            first += width;
        }
        Self { runs, is_logarithmic }
    }

    fn middles(&self) -> impl Iterator<Item = usize> {
        self.runs.iter().map(|run| run.start + run.len() / 2)
    }

    fn places(&self) -> Places {
        let numbers = self.middles().map(|middle| middle as f64).collect();
        if self.is_logarithmic { Places::Powers(numbers) } else { Places::Numbers(numbers) }
    }
}

/// The chart of the share of the games at each value.
fn shares(lang: Lang, measure: TableName, curves: &[Curve]) -> Chart {
    let across = Runs::new(curves, |distribution| distribution.reaching(COMPARED_SHARE));
    let mut series = Vec::new();
    for (column, mark) in [("share", Mark::Curve), ("exact", Mark::Guide)] {
        for curve in curves {
            let name = if mark == Mark::Guide { "exact" } else { curve.name };
            let means = across.runs.iter().map(|run| curve.distribution.mean(column, run.clone()));
            series.push(curve.series(name, mark, means));
        }
    }
    let mut chart = Chart::new(titles(lang, measure), Unit::Share, across.places(), series);
    if has_unfinished(curves) {
        chart.title.push('*');
        chart.notes.push(say!(
            lang,
            "* Games that were stopped at the turn cap are not drawn.",
            "* Les parties arrêtées au plafond de lancers ne sont pas dessinées."
        ));
    }
    if across.runs.iter().any(|run| run.len() > 1) {
        chart.notes.push(say!(
            lang,
            "Neighbouring values are averaged.",
            "Les valeurs voisines sont moyennées."
        ));
    }
    chart
}

/// The chart of the share of the games that go past each value.
fn tails(lang: Lang, measure: TableName, curves: &[Curve]) -> Chart {
    let across = Runs::new(curves, |distribution| distribution.most());
    let mark = if curves.len() > 1 { Mark::Curve } else { Mark::Line };
    let mut series = Vec::new();
    for curve in curves {
        let distribution = &curve.distribution;
        let still_walking = |value: usize| {
            let share = 1.0 - distribution.at_most(value);
            (share > 0.0 && value <= distribution.most()).then_some(share)
        };
        series.push(curve.series(curve.name, mark, across.middles().map(still_walking)));
    }
    let [_, unit, up] = titles(lang, measure);
    let title = match measure {
        TableName::Rebounds => say!(lang, "Games with more than n {unit}", "Parties de plus de n {unit}"),
        _ => say!(lang, "Games still walking after n {unit}", "Parties encore en cours après n {unit}"),
    };
    let mut chart = Chart::new([&title, &format!("n {unit}"), up], Unit::Share, across.places(), series);
    chart.scale = Scale::Logarithmic;
    if has_unfinished(curves) {
        chart.notes.push(say!(
            lang,
            "Games that were stopped at the turn cap count as still walking, so a line may level off.",
            "Les parties arrêtées au plafond de lancers comptent comme encore en cours : une courbe peut donc finir à plat."
        ));
    }
    chart
}

fn has_unfinished(curves: &[Curve]) -> bool {
    curves.iter().any(|curve| curve.distribution.finished < 1.0)
}

fn titles(lang: Lang, measure: TableName) -> [&'static str; 3] {
    let [title, across] = match measure {
        TableName::Turns => lang.pick(["Turns in a game", "turns"], ["Lancers par partie", "lancers"]),
        TableName::Steps => lang.pick(["Steps in a game", "steps"], ["Pas par partie", "pas"]),
        _ => lang.pick(["Rebounds in a game", "rebounds"], ["Rebonds par partie", "rebonds"]),
    };
    [title, across, lang.pick("share of games", "part des parties")]
}

fn along(titles: [&str; 3], rows: &Columns, column: &str, series: Vec<Series>) -> Chart {
    let places = Places::Numbers(rows.numbers(column).into_iter().flatten().collect());
    Chart::new(titles, Unit::Share, places, series)
}

fn mark(rows: &Columns) -> Mark {
    if rows.len() <= MOST_BARS { Mark::Bars } else { Mark::Line }
}

/// The first rows of a table, up to the one that reaches [`DRAWN_SHARE`].
fn drawn(table: &Table) -> Columns<'_> {
    let share_by = |row: usize| number(table, row, "at_most").unwrap_or(0.0);
    let enough = DRAWN_SHARE * table.row_count.checked_sub(1).map_or(0.0, share_by);
    let limit = table.row_count.min(MOST_POINTS);
    let last = (0..limit).find(|&row| share_by(row) >= enough);
    Columns::of(table, 0..last.map_or(limit, |last| last + 1))
}
