//! The one rule for a batch's chart: the column with the most numbers goes across, the next makes the series, and
//! the rest make the panels.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::MOST_GROUPS;
use super::study::{Factor, Study};
use crate::present::lang::{Lang, say};

const MOST_PANELS: usize = 12;

/// Takes out the factor that goes across. Numbers come before words, and seeds come between the two.
pub fn take_across<'a>(factors: &mut Vec<Factor<'a>>) -> Factor<'a> {
    let rank = |factor: &Factor| Reverse((factor.makes_a_line, factor.is("seed"), factor.value_count));
    let best = (0..factors.len()).min_by_key(|&index| rank(&factors[index]));
    factors.remove(best.expect("a study has at least one"))
}

/// A study's rows, shared out between series and panels.
pub struct Layout {
    /// The name of each series.
    pub series: Vec<String>,
    /// Whether a factor names the series. If none does, there is only one.
    pub has_named_series: bool,
    /// The title of each panel. It is empty if there is only one.
    pub panels: Vec<String>,
    pub traces: Vec<Trace>,
    /// These say what was left out.
    pub notes: Vec<String>,
}

/// The rows that one series has in one panel.
pub struct Trace {
    pub group: usize,
    pub panel: usize,
    pub rows: Vec<usize>,
}

impl Layout {
    /// `factors` are those that do not go across.
    pub fn new(lang: Lang, study: &Study, mut factors: Vec<Factor>) -> Self {
        // A column with too many values makes the series only if no other can, since more panels can be read.
        factors.sort_by_key(|factor| (factor.value_count > MOST_GROUPS, Reverse(factor.value_count)));
        let (of_series, of_panels) = factors.split_at(factors.len().min(1));

        let mut notes = Vec::new();
        let mut series = Parts::new(lang, study, of_series, &study.rows);
        notes.extend(series.keep(lang, MOST_GROUPS, lang.pick("series", "séries")));
        let mut panels = Parts::new(lang, study, of_panels, &series.rows.concat());
        notes.extend(panels.keep(lang, MOST_PANELS, lang.pick("panels", "panneaux")));

        let mut traces = Vec::new();
        for (group, of_group) in series.rows.iter().enumerate() {
            let of_group: HashSet<&usize> = of_group.iter().collect();
            for (panel, of_panel) in panels.rows.iter().enumerate() {
                let rows: Vec<usize> =
                    of_panel.iter().copied().filter(|row| of_group.contains(row)).collect();
                if !rows.is_empty() {
                    traces.push(Trace { group, panel, rows });
                }
            }
        }
        let has_named_series = !series.names.is_empty();
        if !has_named_series {
            series.names.push(say!(lang, "simulated", "simulé"));
        }
        Self { series: series.names, has_named_series, panels: panels.names, traces, notes }
    }

    /// The rows that are drawn, in the batch's order.
    pub fn rows(&self) -> Vec<usize> {
        let mut rows: Vec<usize> = self.traces.iter().flat_map(|trace| trace.rows.clone()).collect();
        rows.sort();
        rows
    }
}

/// The series of a chart, or its panels.
struct Parts {
    rows: Vec<Vec<usize>>,
    /// It is empty if no factor divides the rows.
    names: Vec<String>,
}

impl Parts {
    /// Makes a part of each combination of the factors' values.
    fn new(lang: Lang, study: &Study, factors: &[Factor], rows: &[usize]) -> Self {
        let mut parts = vec![rows.to_vec()];
        if factors.is_empty() {
            return Self { rows: parts, names: Vec::new() };
        }
        for factor in factors {
            parts = parts.iter().flat_map(|part| factor.split(part)).collect();
        }
        let describe = |row| {
            let mut words: Vec<String> = factors.iter().map(|factor| factor.described(lang, row)).collect();
            words.retain(|words| !words.is_empty());
            words.join(", ")
        };
        Self { names: study.names(lang, &parts, describe), rows: parts }
    }

    /// Keeps the first parts, and says which are left out. `kind` is what they are called.
    fn keep(&mut self, lang: Lang, most: usize, kind: &str) -> Option<String> {
        let first = self.names.get(most)?;
        let all = lang.count(self.names.len() as u64);
        let note = say!(
            lang,
            "Only {most} of the {all} {kind} are drawn: “{first}” and any after it are left out. --only picks others.",
            "Le dessin s'arrête à {most} {kind} sur {all}, avant «\u{a0}{first}\u{a0}». --only en choisit d'autres."
        );
        self.rows.truncate(most);
        self.names.truncate(most);
        Some(note)
    }
}
