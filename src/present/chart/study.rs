//! Which scenarios of a batch belong in one chart, and which of their columns go where.

use std::collections::HashMap;
use std::hash::Hash;

use super::MOST_GROUPS;
use crate::present::overview::{Overview, Variable};

/// A file of more studies than this is drawn as one.
const MOST_STUDIES: usize = 12;
/// Scenarios that form no grid get a bar each, up to this many.
pub const MOST_BARS: usize = 40;

/// Scenarios that belong in one chart.
pub struct Study<'a> {
    pub overview: &'a Overview,
    pub rows: Vec<usize>,
    /// The columns that tell the rows apart, each with its number of values.
    pub factors: Vec<(&'a Variable, usize)>,
}

/// Scenarios that share a place, or a series.
pub type Groups = Vec<Vec<usize>>;

impl<'a> Study<'a> {
    /// One, unless the file holds several, or both races and hikers. Scenarios with no result are in none.
    pub fn all(overview: &'a Overview) -> Vec<Self> {
        let played = (0..overview.rows.len()).filter(|&row| overview.rows[row].headline().is_some());
        let kinds = grouped(&played.collect::<Vec<_>>(), |row| overview.rows[row].turns.is_some());
        let mut studies: Vec<Self> =
            kinds.into_iter().flat_map(|rows| Self::new(overview, rows).split()).collect();
        studies.sort_by_key(|study| study.rows[0]);
        studies
    }

    fn new(overview: &'a Overview, rows: Vec<usize>) -> Self {
        let mut columns: Vec<&Variable> =
            overview.settings().filter(|column| column.varies_in(&rows)).collect();
        // Under a precision the games follow from the seed, and go up and down with it.
        if !rows.is_sorted_by_key(|&row| overview.rows[row].games) {
            columns.sort_by_key(|column| column.name == "games");
        }
        let mut factors = Vec::new();
        let mut parts = vec![rows.clone()];
        for column in columns {
            let finer: Groups = parts.iter().flat_map(|part| grouped(part, |row| column.key(row))).collect();
            if finer.len() > parts.len() {
                factors.push((column, grouped(&rows, |row| column.key(row)).len()));
                parts = finer;
            }
        }
        Self { overview, rows, factors }
    }

    /// Whether most combinations of the factors' values are there, or nearly all if the names differ.
    fn is_grid(&self) -> bool {
        let combinations: f64 = self.factors.iter().map(|(_, count)| *count as f64).product();
        self.rows.len() as f64
            > combinations * if self.overview.name().varies_in(&self.rows) { 0.75 } else { 0.5 }
    }

    /// Each name and game on its own, but together where they vary alike.
    fn split(self) -> Vec<Self> {
        if self.is_grid() {
            return vec![self];
        }
        let overview = self.overview;
        let mut studies = Vec::new();
        let named = grouped(&self.rows, |row| [overview.name(), overview.game()].map(|it| it.key(row)));
        let named: Vec<Self> = named.into_iter().map(|rows| Self::new(overview, rows)).collect();
        let varied = |at: usize| named[at].factors.iter().map(|(column, _)| &column.name).collect::<Vec<_>>();
        for alike in grouped(&(0..named.len()).collect::<Vec<_>>(), varied) {
            let joined = Self::new(overview, alike.iter().flat_map(|&at| named[at].rows.clone()).collect());
            if joined.is_grid() || named[alike[0]].factors.is_empty() {
                studies.push(joined);
            } else {
                studies.extend(alike.iter().map(|&at| Self::new(overview, named[at].rows.clone())));
            }
        }
        if studies.len() <= MOST_STUDIES { studies } else { vec![self] }
    }

    /// Where seats play differently, the question is who wins.
    pub fn is_of_wins(&self) -> bool {
        let overview = self.overview;
        let strategy = self.overview.column("strategy");
        let seats_differ = |&row: &usize| strategy.is_some_and(|it| it.value(row).to_string().contains(','));
        self.rows.iter().all(|&row| overview.rows[row].win_rate.is_some())
            && (overview.rows[self.rows[0]].turns.is_none()
                || self.rows.iter().any(seats_differ)
                || self.factors.iter().any(|(column, _)| column.name == "first"))
    }

    /// The column along the axis, if there is one, and those that make the series.
    pub fn layout(&self) -> (Option<&'a Variable>, Vec<&'a Variable>) {
        let rank =
            |(column, count): &&(&Variable, usize)| (column.is_numeric_in(&self.rows) && *count > 2, *count);
        let across = self.factors.iter().rev().max_by_key(rank).map(|&(column, _)| column);
        // Two scenarios are two bars.
        let is_pattern = self.rows.len() > 2 && self.is_grid();
        let Some(across) = across.filter(|_| is_pattern || self.rows.len() > MOST_BARS) else {
            return (None, Vec::new());
        };
        let mut apart = Vec::new();
        let mut groups = 1;
        for &(column, count) in self.factors.iter().filter(|(column, _)| column.name != across.name) {
            if groups * count <= MOST_GROUPS {
                apart.push(column);
                groups *= count;
            }
        }
        let is_whole = apart.len() + 1 == self.factors.len();
        if is_whole || across.name == "seed" || across.is_numeric_in(&self.rows) {
            return (Some(across), apart);
        }
        (None, if self.rows.len() > MOST_BARS { apart } else { Vec::new() })
    }

    /// The factors, and the parts of the set-up that change along with them.
    pub fn varying(&self) -> Vec<&'a Variable> {
        let is_factor = |column: &Variable| self.factors.iter().any(|(it, _)| it.name == column.name);
        let varying = self.overview.settings().filter(|column| column.varies_in(&self.rows));
        varying.filter(|column| !column.is_of_sampling() || is_factor(column)).collect()
    }

    /// Whether the scenarios are samples of one set-up.
    pub fn is_one_setup(&self) -> bool {
        !self.factors.is_empty() && self.factors.iter().all(|(column, _)| column.is_of_sampling())
    }
}

/// The rows that share each key, in the order that the keys first come.
pub fn grouped<K: Hash + Eq>(rows: &[usize], key: impl Fn(usize) -> K) -> Groups {
    let mut places = HashMap::new();
    let mut groups = Groups::new();
    for &row in rows {
        let place = *places.entry(key(row)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(row);
    }
    groups
}
