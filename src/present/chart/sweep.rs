//! The charts of a batch: its headline result against what varies.

use std::collections::HashMap;

use super::band::Band;
use super::study::{Groups, Layout, MOST_BARS, Study, described, grouped};
use super::{Chart, MOST_POINTS, Mark, Places, Series, Unit};
use crate::games::study::batch::outcome::{Quantity, Row};
use crate::present::lang::{Lang, say};
use crate::present::overview::{CAPPED, Overview, Variable, capped_note, clipped};

/// With more places, dots are not given their intervals.
const MOST_INTERVALS: usize = 60;
/// Numbers that span this ratio may stand on a scale of powers.
const WIDE_RATIO: f64 = 100.0;

/// Gives a chart for each study, or a blank one if there is none.
pub fn charts(lang: Lang, overview: &Overview) -> Vec<Chart> {
    let studies = Study::all(overview);
    if studies.is_empty() {
        let title = lang.pick("Results of the batch", "Résultats du lot");
        return vec![Chart::new([title, "", ""], Unit::Mean, Places::Names(Vec::new()), Vec::new())];
    }
    studies.iter().map(|study| Sweep::new(lang, study).chart()).collect()
}

/// Tells how the samples fall, if the whole batch is samples of one set-up.
pub fn finding(lang: Lang, overview: &Overview) -> Option<String> {
    let [study] = &Study::all(overview)[..] else { return None };
    Band::of(study)?.finding(lang)
}

/// A study, laid out for its chart.
struct Sweep<'a> {
    lang: Lang,
    study: &'a Study<'a>,
    quantity: Quantity,
    layout: Layout<'a>,
    /// The rows of each series.
    groups: Groups,
    /// The index in `groups` of each row.
    group_of: HashMap<usize, usize>,
}

/// The axis across a chart.
struct Across {
    title: String,
    places: Places,
    /// The rows at each place, of which there is at most one for each series.
    rows: Groups,
}

impl<'a> Sweep<'a> {
    fn new(lang: Lang, study: &'a Study) -> Self {
        let layout = study.layout();
        let keys = |row| layout.series.iter().map(|variable| variable.key(row)).collect::<Vec<_>>();
        let groups = grouped(&study.rows, keys);
        let mut group_of = HashMap::new();
        for (group, rows) in groups.iter().enumerate() {
            group_of.extend(rows.iter().map(|&row| (row, group)));
        }
        Self { lang, study, quantity: study.quantity(), layout, groups, group_of }
    }

    fn chart(&self) -> Chart {
        let lang = self.lang;
        let mut across = self.across();
        let step = across.rows.len().div_ceil(MOST_POINTS);
        across.keep_one_in(step);
        let mark = self.mark(&across.places);
        if let Places::Names(names) = &mut across.places {
            self.mark_capped(names, &across.rows);
        }

        let mut series = Vec::new();
        for (group, name) in self.series_names(mark).into_iter().enumerate() {
            let own = self.series(name, mark, &self.rows_by_place(&across, group));
            series.extend(own.into_iter().map(|series| Series { group, ..series }));
        }
        // The legend follows this order, and the later marks are drawn over the earlier.
        series.sort_by_key(|series| series.mark != mark);
        let mut notes = self.notes(step);
        if let Some(band) =
            Band::of(self.study).filter(|_| self.has_samples_across() && self.layout.series.is_empty())
        {
            series.extend(band.series(lang, across.rows.iter().map(|rows| rows[0])));
            notes.extend(band.finding(lang));
        }
        let (unit, up) = match self.quantity {
            Quantity::WinRate => (Unit::Share, lang.pick("win rate", "taux de victoire")),
            _ => (Unit::Mean, lang.pick("mean turns", "lancers en moyenne")),
        };
        Chart { notes, ..Chart::new([&self.title(), &across.title, up], unit, across.places, series) }
    }

    fn across(&self) -> Across {
        let lang = self.lang;
        let study = self.study;
        let Some(variable) = self.layout.across else { return self.scenarios_across() };
        let mut by_value = grouped(&study.rows, |row| variable.key(row));
        let is_seed = variable.name == "seed";
        if !is_seed && !variable.is_numeric_in(&study.rows) {
            let names = study.names(lang, &by_value, |row| variable.spelled(lang, row));
            return Across { title: variable.heading(lang), places: Places::Names(names), rows: by_value };
        }

        // Seeds are text, so they keep their order and stand at their rank.
        let number = |rows: &[usize]| variable.value(rows[0]).number();
        by_value.sort_by_key(|rows| number(rows).map(|number| number as u64));
        let mut rows = Groups::new();
        let mut numbers = Vec::new();
        for (rank, of_value) in (1..).zip(&by_value) {
            // Where a series has several rows of this value, the place is repeated for each.
            let by_series = grouped(of_value, |row| self.group_of[&row]);
            for repeat in 0..by_series.iter().map(Vec::len).max().unwrap_or(0) {
                rows.push(by_series.iter().filter_map(|rows| rows.get(repeat).copied()).collect());
                numbers.push(number(of_value).unwrap_or(f64::from(rank)));
            }
        }
        if is_seed {
            let title = say!(lang, "sample (one for each seed)", "échantillon (un par graine)");
            return Across { title, places: Places::Numbers(numbers), rows };
        }
        let places =
            if grows_by_factors(&numbers) { Places::Powers(numbers) } else { Places::Numbers(numbers) };
        Across { title: variable.heading(lang), places, rows }
    }

    /// Gives each scenario a place of its own, under its name or, if there are many, its number.
    fn scenarios_across(&self) -> Across {
        let lang = self.lang;
        let study = self.study;
        let mut rows: Groups = study.rows.iter().map(|&row| vec![row]).collect();
        rows.sort();
        let places = if rows.len() <= MOST_BARS {
            let varying = study.varying();
            Places::Names(study.names(lang, &rows, |row| described(lang, &varying, row)))
        } else {
            Places::Numbers(rows.iter().map(|rows| self.row(rows[0]).number as f64).collect())
        };
        Across { title: say!(lang, "scenario", "scénario"), places, rows }
    }

    fn row(&self, row: usize) -> &'a Row {
        &self.study.overview.rows()[row]
    }

    fn rows_by_place(&self, across: &Across, group: usize) -> Vec<Option<&'a Row>> {
        let in_group = |rows: &[usize]| rows.iter().copied().find(|row| self.group_of[row] == group);
        across.rows.iter().map(|rows| Some(self.row(in_group(rows)?))).collect()
    }

    fn has_samples_across(&self) -> bool {
        self.layout.across.is_some_and(Variable::is_of_sampling)
    }

    /// Whether the variable neither goes across nor makes the series, and the places do not name it either.
    fn is_unseen(&self, variable: &Variable) -> bool {
        let Layout { across, series } = &self.layout;
        across.is_some() && across.iter().chain(series).all(|shown| shown.name != variable.name)
    }

    fn unseen_factors(&self) -> impl Iterator<Item = &Variable> {
        self.study.factors.iter().map(|factor| factor.variable).filter(|variable| self.is_unseen(variable))
    }

    fn mark(&self, places: &Places) -> Mark {
        let has_order = self.layout.across.is_some_and(|variable| variable.name != "seed");
        match places {
            Places::Names(_) => Mark::Bars,
            _ if has_order && self.unseen_factors().next().is_none() => Mark::JoinedDots,
            _ => Mark::Dots,
        }
    }

    fn series_names(&self, mark: Mark) -> Vec<String> {
        let lang = self.lang;
        if self.layout.series.is_empty() {
            return vec![lang.pick("simulated", "simulé").into()];
        }
        let mut names = self.study.names(lang, &self.groups, |row| described(lang, &self.layout.series, row));
        if mark == Mark::Bars {
            self.mark_capped(&mut names, &self.groups);
        }
        names
    }

    /// A bar has no room for a star, so the names of its place and of its series take the mark.
    fn mark_capped(&self, names: &mut [String], groups: &Groups) {
        for (name, rows) in names.iter_mut().zip(groups) {
            if self.has_capped(rows) {
                *name += CAPPED;
            }
        }
    }

    fn has_capped(&self, rows: &[usize]) -> bool {
        rows.iter().any(|&row| self.row(row).is_capped(self.quantity))
    }

    /// Gives the simulated values of one group, its exact values, and the stars on its capped means.
    fn series(&self, name: String, mark: Mark, rows: &[Option<&Row>]) -> Vec<Series> {
        let quantity = self.quantity;
        let each =
            |value: &dyn Fn(&Row) -> Option<f64>| rows.iter().map(|row| value((*row)?)).collect::<Vec<_>>();
        let mut simulated = Series::new(name, mark, each(&|row| Some(row.estimate(quantity)?.value)));
        if rows.len() <= MOST_INTERVALS && !self.has_samples_across() {
            simulated.intervals = rows.iter().map(|row| (*row)?.estimate(quantity)?.interval).collect();
        }
        let mut series = vec![simulated];

        let exact = each(&|row| row.exact(quantity));
        // Samples of one set-up have one exact value.
        if self.has_samples_across() && self.unseen_factors().all(Variable::is_of_sampling) {
            let value = exact.iter().copied().flatten().next();
            series.push(Series::new("exact", Mark::ExactLine, vec![value; rows.len()]));
        } else {
            series.push(Series::new("exact", Mark::ExactDots, exact));
        }
        if mark != Mark::Bars {
            let capped = each(&|row| Some(row.estimate(quantity)?.value).filter(|_| row.is_capped(quantity)));
            let name = self.lang.pick("finished games only", "parties finies seulement");
            series.push(Series::new(name, Mark::Stars, capped));
        }
        series
    }

    fn title(&self) -> String {
        let title = match self.quantity {
            Quantity::WinRate => self.lang.pick("Win rate of seat 1", "Taux de victoire de la place 1"),
            _ => self.lang.pick("Mean turns in a game", "Nombre moyen de lancers"),
        };
        let names = self.study.overview.name();
        let name = names.value(self.study.rows[0]).to_string();
        if name.is_empty() || names.varies_in(&self.study.rows) {
            return title.into();
        }
        format!("{} — {title}", clipped(&name))
    }

    /// One place in `step` is drawn.
    fn notes(&self, step: usize) -> Vec<String> {
        let lang = self.lang;
        let study = self.study;
        let mut notes = Vec::new();
        // This one comes first, since a workbook cuts long notes short.
        if self.has_capped(&study.rows) {
            notes.push(capped_note(lang));
        }
        let common = study.overview.in_common(lang, &study.rows);
        if !common.is_empty() {
            notes.push(common);
        }
        let unseen = study.varying().into_iter().filter(|variable| self.is_unseen(variable));
        let unseen: Vec<String> = unseen.map(|variable| variable.heading(lang)).collect();
        if !unseen.is_empty() {
            notes.push(say!(lang, "Also varying: {}.", "Ce qui varie aussi : {}.", lang.list(&unseen)));
        }
        if step > 1 {
            notes.push(say!(lang, "One scenario in {step} is drawn.", "Un scénario sur {step} est dessiné."));
        }
        notes
    }
}

impl Across {
    /// The places that are kept are evenly spaced, so that the whole range is still in view.
    fn keep_one_in(&mut self, step: usize) {
        fn thin<T>(items: &mut Vec<T>, step: usize) {
            *items = items.drain(..).step_by(step).collect();
        }
        thin(&mut self.rows, step);
        match &mut self.places {
            Places::Numbers(numbers) | Places::Powers(numbers) => thin(numbers, step),
            Places::Names(names) => thin(names, step),
        }
    }
}

/// Whether these sorted numbers suit a scale of powers. Evenly spaced ones do not, however far they reach.
fn grows_by_factors(numbers: &[f64]) -> bool {
    let least = numbers[0];
    let middle = numbers[(numbers.len() - 1) / 2];
    let most = numbers[numbers.len() - 1];
    least > 0.0 && most >= WIDE_RATIO * least && middle < most / 4.0
}
