//! Which scenarios of a batch belong in one chart, which of their variables go where, and what they are called.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::MOST_GROUPS;
use crate::games::study::batch::outcome::Quantity;
use crate::present::lang::{Lang, say};
use crate::present::overview::{Overview, Variable, clipped};

/// A file of more studies than this is drawn as one.
const MOST_STUDIES: usize = 12;
/// Scenarios that form no grid get a bar each, up to this many.
pub const MOST_BARS: usize = 40;

/// Scenarios that belong in one chart.
pub struct Study<'a> {
    pub overview: &'a Overview,
    pub rows: Vec<usize>,
    pub factors: Vec<Factor<'a>>,
}

/// A variable that tells apart some rows that the variables before it do not.
#[derive(Clone, Copy)]
pub struct Factor<'a> {
    pub variable: &'a Variable,
    value_count: usize,
}

/// Where a study's variables go in its chart.
#[derive(Default)]
pub struct Layout<'a> {
    /// With `None`, each scenario has a place of its own.
    pub across: Option<&'a Variable>,
    /// Each combination of these makes a series.
    pub series: Vec<&'a Variable>,
}

/// Each group lists the rows that share a place, or a series.
pub type Groups = Vec<Vec<usize>>;

impl<'a> Study<'a> {
    /// There is one, unless the file holds several, or both races and hikers. Rows with no result are in none.
    pub fn all(overview: &'a Overview) -> Vec<Self> {
        let headline = |row: usize| overview.rows()[row].headline();
        let mut played = overview.all_rows();
        played.retain(|&row| headline(row).is_some());
        let kinds = grouped(&played, |row| headline(row) == Some(Quantity::WinRate));
        let mut studies: Vec<Self> =
            kinds.into_iter().flat_map(|rows| Self::new(overview, rows).split()).collect();
        studies.sort_by_key(|study| study.rows[0]);
        studies
    }

    fn new(overview: &'a Overview, rows: Vec<usize>) -> Self {
        let mut varying: Vec<&Variable> =
            overview.settings().filter(|variable| variable.varies_in(&rows)).collect();
        // Under a precision the number of games follows from the seed, so the seed is considered first.
        if !rows.is_sorted_by_key(|&row| overview.rows()[row].games()) {
            varying.sort_by_key(|variable| variable.name == "games");
        }
        let mut factors = Vec::new();
        let mut parts = vec![rows.clone()];
        for variable in varying {
            let finer: Groups =
                parts.iter().flat_map(|part| grouped(part, |row| variable.key(row))).collect();
            if finer.len() > parts.len() {
                factors.push(Factor { variable, value_count: grouped(&rows, |row| variable.key(row)).len() });
                parts = finer;
            }
        }
        Self { overview, rows, factors }
    }

    /// Whether most combinations of the factors' values are there. If the names differ, it takes nearly all.
    fn is_grid(&self) -> bool {
        let combinations: f64 = self.factors.iter().map(|factor| factor.value_count as f64).product();
        let share_needed = if self.overview.name().varies_in(&self.rows) { 0.75 } else { 0.5 };
        self.rows.len() as f64 > share_needed * combinations
    }

    /// Makes a study of each name and game, but keeps together those that vary alike.
    fn split(self) -> Vec<Self> {
        if self.is_grid() {
            return vec![self];
        }
        let overview = self.overview;
        let by_name = grouped(&self.rows, |row| (overview.name().key(row), overview.game().key(row)));
        let parts: Vec<Self> = by_name.into_iter().map(|rows| Self::new(overview, rows)).collect();
        let indices: Vec<usize> = (0..parts.len()).collect();
        let mut studies = Vec::new();
        for alike in grouped(&indices, |index| parts[index].factor_names()) {
            let joined =
                Self::new(overview, alike.iter().flat_map(|&index| parts[index].rows.clone()).collect());
            if joined.is_grid() || parts[alike[0]].factors.is_empty() {
                studies.push(joined);
            } else {
                studies.extend(alike.iter().map(|&index| Self::new(overview, parts[index].rows.clone())));
            }
        }
        if studies.len() <= MOST_STUDIES { studies } else { vec![self] }
    }

    fn factor_names(&self) -> Vec<&str> {
        self.factors.iter().map(|factor| factor.variable.name.as_str()).collect()
    }

    /// What the chart shows. In a race, and where the seats play differently, the question is who wins.
    pub fn quantity(&self) -> Quantity {
        let results = self.overview.rows();
        let strategy = self.overview.variable("strategy");
        let seats_differ = |&row: &usize| strategy.is_some_and(|it| it.value(row).to_string().contains(','));
        let all_have_wins = self.rows.iter().all(|&row| results[row].estimate(Quantity::WinRate).is_some());
        let asks_who_wins = results[self.rows[0]].headline() == Some(Quantity::WinRate)
            || self.rows.iter().any(seats_differ)
            || self.factor_names().contains(&"first");
        if all_have_wins && asks_who_wins { Quantity::WinRate } else { self.overview.measure().into() }
    }

    pub fn layout(&self) -> Layout<'a> {
        // Two scenarios make two bars, and no line.
        let is_pattern = self.rows.len() > 2 && self.is_grid();
        let are_many = self.rows.len() > MOST_BARS;
        let rank = |factor: &&Factor| {
            let makes_a_line = factor.variable.is_numeric_in(&self.rows) && factor.value_count > 2;
            (makes_a_line, factor.value_count)
        };
        // The list is reversed so that the first of equals wins.
        let across = match self.factors.iter().rev().max_by_key(rank) {
            Some(factor) if is_pattern || are_many => factor.variable,
            _ => return Layout::default(),
        };
        let mut series = Vec::new();
        let mut series_count = 1;
        for factor in self.factors.iter().filter(|factor| factor.variable.name != across.name) {
            if series_count * factor.value_count <= MOST_GROUPS {
                series.push(factor.variable);
                series_count *= factor.value_count;
            }
        }
        let shows_every_factor = series.len() + 1 == self.factors.len();
        if shows_every_factor || across.name == "seed" || across.is_numeric_in(&self.rows) {
            Layout { across: Some(across), series }
        } else if are_many {
            Layout { across: None, series }
        } else {
            Layout::default()
        }
    }

    /// The factors, and the parts of the set-up that change along with them.
    pub fn varying(&self) -> Vec<&'a Variable> {
        let factors = self.factor_names();
        let varying = self.overview.settings().filter(|variable| variable.varies_in(&self.rows));
        varying
            .filter(|variable| !variable.is_of_sampling() || factors.contains(&variable.name.as_str()))
            .collect()
    }

    /// Whether the scenarios are samples of one set-up.
    pub fn is_one_setup(&self) -> bool {
        !self.factors.is_empty() && self.factors.iter().all(|factor| factor.variable.is_of_sampling())
    }

    /// Calls each group by its own name if it has one, or else by what `describe` says of its first row.
    pub fn names(&self, lang: Lang, groups: &Groups, describe: impl Fn(usize) -> String) -> Vec<String> {
        let name = self.overview.name();
        let number = |rows: &[usize]| self.overview.rows()[rows[0]].number;
        let are_named = grouped(&self.rows, |row| name.key(row)).len() == groups.len();
        let mut names = Vec::new();
        for rows in groups {
            let own = name.value(rows[0]).to_string();
            let has_own = are_named && !own.is_empty() && !name.varies_in(rows);
            let words = if has_own { own } else { describe(rows[0]) };
            names.push(if words.is_empty() {
                say!(lang, "#{}", "n° {}", number(rows))
            } else {
                clipped(&words)
            });
        }
        // Names that were cut short may have become the same.
        if names.iter().collect::<HashSet<_>>().len() < names.len() {
            for (name, rows) in names.iter_mut().zip(groups) {
                *name = say!(lang, "#{} {name}", "n° {} {name}", number(rows));
            }
        }
        names
    }
}

/// Lists a row's values of these variables, as in `side: 4, planner`.
pub fn described(lang: Lang, variables: &[&Variable], row: usize) -> String {
    let mut values: Vec<String> = variables.iter().map(|variable| variable.labelled(lang, row)).collect();
    values.retain(|value| !value.is_empty());
    values.join(", ")
}

/// Groups the rows that share a key, in the order that the keys first come.
pub fn grouped<K: Hash + Eq>(rows: &[usize], key: impl Fn(usize) -> K) -> Groups {
    let mut indices = HashMap::new();
    let mut groups = Groups::new();
    for &row in rows {
        let index = *indices.entry(key(row)).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(row);
    }
    groups
}
