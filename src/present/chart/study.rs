//! Which scenarios of a batch belong in one chart, what tells them apart, and what they are called.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::label::clipped;
use crate::games::hikers::tally::Measure;
use crate::games::study::batch::outcome::Quantity;
use crate::present::lang::{Lang, say};
use crate::present::overview::{Overview, Variable};

/// A file of more studies than this is drawn as one.
const MOST_STUDIES: usize = 12;
/// Scenarios that form no grid are drawn one by one, up to this many.
const MOST_LISTED: usize = 40;

/// Each group lists rows that have something in common.
pub type Groups = Vec<Vec<usize>>;

/// Scenarios that belong in one chart.
pub struct Study<'a> {
    pub overview: &'a Overview,
    pub rows: Vec<usize>,
    factors: Vec<Factor<'a>>,
}

/// A column that tells apart some rows that the columns before it do not.
#[derive(Clone)]
pub struct Factor<'a> {
    /// With `None`, each scenario is a value of its own.
    pub variable: Option<&'a Variable>,
    /// These columns change only along with it.
    pub followers: Vec<&'a Variable>,
    pub value_count: usize,
    /// Whether its values are numbers, and more than a pair.
    pub makes_a_line: bool,
}

impl<'a> Factor<'a> {
    fn new(variable: &'a Variable, rows: &[usize]) -> Self {
        let value_count = grouped(rows, |row| variable.key(row)).len();
        let makes_a_line = variable.is_numeric_in(rows) && value_count > 2;
        Self { variable: Some(variable), followers: Vec::new(), value_count, makes_a_line }
    }

    pub fn is(&self, name: &str) -> bool {
        self.variable.is_some_and(|variable| variable.name == name)
    }

    pub fn is_of_sampling(&self) -> bool {
        self.variable.is_some_and(Variable::is_of_sampling)
    }

    pub fn number(&self, row: usize) -> Option<f64> {
        self.variable?.value(row).number()
    }

    /// Groups these rows by value. Numbers go up, and words keep the batch's order.
    pub fn split(&self, rows: &[usize]) -> Groups {
        let mut groups =
            grouped(rows, |row| self.variable.map_or(row, |variable| variable.key(row) as usize));
        groups.sort_by_key(|rows| self.number(rows[0]).map(|number| number as u64));
        groups
    }

    /// Lists a row's value and those that follow it, as in `side: 4, planner`.
    pub fn described(&self, lang: Lang, row: usize) -> String {
        let variables = self.variable.iter().chain(&self.followers);
        let mut values: Vec<String> = variables.map(|variable| variable.labelled(lang, row)).collect();
        values.retain(|value| !value.is_empty());
        values.join(", ")
    }

    fn decides(&self, other: &Variable, rows: &[usize]) -> bool {
        self.split(rows).iter().all(|rows| !other.varies_in(rows))
    }
}

impl<'a> Study<'a> {
    /// Makes studies of the rows that have a result and are wanted. Races and hikers never share one.
    pub fn all(overview: &'a Overview, is_wanted: impl Fn(usize) -> bool) -> Vec<Self> {
        let headline = |row: usize| overview.rows()[row].headline();
        let mut rows = overview.all_rows();
        rows.retain(|&row| headline(row).is_some() && is_wanted(row));
        let kinds = grouped(&rows, |row| headline(row) == Some(Quantity::WinRate));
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
        let mut factors: Vec<Factor> = Vec::new();
        let mut parts = vec![rows.clone()];
        for variable in varying {
            let finer: Groups =
                parts.iter().flat_map(|part| grouped(part, |row| variable.key(row))).collect();
            if finer.len() > parts.len() {
                factors.push(Factor::new(variable, &rows));
                parts = finer;
            } else if !variable.is_of_sampling()
                && let Some(leader) = factors.iter_mut().find(|factor| factor.decides(variable, &rows))
            {
                leader.followers.push(variable);
                // A line would pass the follower's effect for the leader's, where bars can name both.
                leader.makes_a_line &= leader.value_count > MOST_LISTED;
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
        self.factors.iter().filter_map(|factor| Some(factor.variable?.name.as_str())).collect()
    }

    /// The factors that a chart lays out. For a mere list of scenarios, the only one is the scenario itself.
    pub fn factors(&self) -> Vec<Factor<'a>> {
        if !self.factors.is_empty() && (self.is_grid() || self.rows.len() > MOST_LISTED) {
            return self.factors.clone();
        }
        let followers = self.varying();
        vec![Factor { variable: None, followers, value_count: self.rows.len(), makes_a_line: false }]
    }

    /// The factors, and the parts of the set-up that change along with them.
    fn varying(&self) -> Vec<&'a Variable> {
        let factors = self.factor_names();
        let varying = self.overview.settings().filter(|variable| variable.varies_in(&self.rows));
        varying
            .filter(|variable| !variable.is_of_sampling() || factors.contains(&variable.name.as_str()))
            .collect()
    }

    /// What the chart shows. In a race the question is who wins. So it is where the seats play differently,
    /// unless the user has asked for the steps or the rebounds.
    pub fn quantity(&self) -> Quantity {
        let results = self.overview.rows();
        let strategy = self.overview.variable("strategy");
        let seats_differ = |&row: &usize| strategy.is_some_and(|it| it.value(row).to_string().contains(','));
        let all_have_wins = self.rows.iter().all(|&row| results[row].estimate(Quantity::WinRate).is_some());
        let asks_who_wins = self.rows.iter().any(seats_differ) || self.factor_names().contains(&"first");
        let is_race = results[self.rows[0]].headline() == Some(Quantity::WinRate);
        if is_race || (all_have_wins && asks_who_wins && self.overview.measure() == Measure::Turns) {
            Quantity::WinRate
        } else {
            self.overview.measure().into()
        }
    }

    /// Whether the scenarios are samples of one set-up.
    pub fn is_one_setup(&self) -> bool {
        !self.factors.is_empty() && self.factors.iter().all(Factor::is_of_sampling)
    }

    /// Puts the scenarios' name before a title, if they share one.
    pub fn titled(&self, title: &str) -> String {
        let names = self.overview.name();
        let name = names.value(self.rows[0]).to_string();
        if name.is_empty() || names.varies_in(&self.rows) {
            return title.into();
        }
        format!("{} — {title}", clipped(&name))
    }

    /// Says what the scenarios share, and names any column that varies but is in no label.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let mut notes = vec![self.overview.in_common(lang, &self.rows)];
        let mut unseen = self.varying();
        for factor in self.factors() {
            for seen in factor.variable.iter().chain(&factor.followers) {
                unseen.retain(|variable| variable.name != seen.name);
            }
        }
        notes.extend(also_varying(lang, &unseen));
        notes.retain(|note| !note.is_empty());
        notes
    }

    /// Whether these groups have as many names between them as they are.
    pub fn are_named(&self, groups: &Groups) -> bool {
        let name = self.overview.name();
        grouped(&groups.concat(), |row| name.key(row)).len() == groups.len() && name.varies_in(&self.rows)
    }

    /// Calls each group by its own name if it has one, or else by what `describe` says of its first row.
    pub fn names(&self, lang: Lang, groups: &Groups, describe: impl Fn(usize) -> String) -> Vec<String> {
        let name = self.overview.name();
        let are_named = self.are_named(groups);
        let mut names = Vec::new();
        for rows in groups {
            let own = name.value(rows[0]).to_string();
            let has_own = are_named && !own.is_empty() && !name.varies_in(rows);
            let words = if has_own { own } else { describe(rows[0]) };
            names.push(if words.is_empty() {
                self.overview.game().spelled(lang, rows[0])
            } else {
                clipped(&words)
            });
        }
        // Names that were cut short may have become the same.
        if names.iter().collect::<HashSet<_>>().len() < names.len() {
            for (name, rows) in names.iter_mut().zip(groups) {
                *name = say!(lang, "{name} (#{})", "{name} (n° {})", self.overview.rows()[rows[0]].number);
            }
        }
        names
    }
}

pub fn also_varying(lang: Lang, variables: &[&Variable]) -> Option<String> {
    let headings: Vec<String> = variables.iter().map(|variable| variable.heading(lang)).collect();
    let note = say!(lang, "Also varying: {}.", "Ce qui varie aussi : {}.", lang.list(&headings));
    (!headings.is_empty()).then_some(note)
}

/// Counts the scenarios that are in no chart, since they are impossible or none of their games finished.
pub fn without_result(lang: Lang, overview: &Overview) -> Option<String> {
    let rows = overview.rows();
    let count = rows.iter().filter(|row| row.headline().is_none()).count();
    let note = say!(
        lang,
        "Scenarios left out for want of a result (impossible, or no game finished): {} of {}.",
        "Scénarios omis faute de résultat (impossibles, ou sans partie terminée) : {} sur {}.",
        lang.count(count as u64),
        lang.count(rows.len() as u64)
    );
    (count > 0).then_some(note)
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
