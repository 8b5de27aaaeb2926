//! Where the scenarios of a study stand across its chart, and what they are called there.

use std::collections::HashMap;

use super::Places;
use super::study::{Groups, MOST_BARS, Study, grouped};
use crate::present::lang::{Lang, say};
use crate::present::overview::{Variable, clipped};

/// Numbers that span this ratio may stand on a scale of powers.
const WIDE_RATIO: f64 = 100.0;

impl Study<'_> {
    /// The rows at each place, the places and their title. A place has at most one row of each group.
    pub fn places(
        &self,
        lang: Lang,
        across: Option<&Variable>,
        group_of: &HashMap<usize, usize>,
    ) -> (Groups, Places, String) {
        let Some(column) = across else {
            let mut alone: Groups = self.rows.iter().map(|&row| vec![row]).collect();
            alone.sort();
            let title = say!(lang, "scenario", "scénario");
            if self.rows.len() <= MOST_BARS {
                let names = self.names(lang, &alone, &self.varying(), true);
                return (alone, Places::Names(names), title);
            }
            let numbers = alone.iter().map(|rows| self.overview.rows[rows[0]].number as f64).collect();
            return (alone, Places::Numbers(numbers), title);
        };
        let mut by_value = grouped(&self.rows, |row| column.key(row));
        let is_seed = column.name == "seed";
        let is_numeric = column.is_numeric_in(&self.rows);
        if !is_seed && !is_numeric {
            let names = self.names(lang, &by_value, &[column], false);
            return (by_value, Places::Names(names), column.heading(lang));
        }
        let number = |rows: &Vec<usize>| column.value(rows[0]).number();
        by_value.sort_by_key(|rows| number(rows).map(|number| number as u64));
        let mut at_places = Groups::new();
        let mut numbers = Vec::new();
        for (rank, rows) in (1..).zip(&by_value) {
            let repeats = grouped(rows, |row| group_of[&row]);
            for repeat in 0..repeats.iter().map(Vec::len).max().unwrap_or(0) {
                at_places.push(repeats.iter().filter_map(|rows| rows.get(repeat).copied()).collect());
                numbers.push(number(rows).unwrap_or(f64::from(rank)));
            }
        }
        if is_seed {
            let title = say!(lang, "sample (one for each seed)", "échantillon (un par graine)");
            return (at_places, Places::Numbers(numbers), title);
        }
        // Evenly spaced numbers stay so, however far they reach.
        let least = numbers[0];
        let middle = numbers[(numbers.len() - 1) / 2];
        let most = numbers[numbers.len() - 1];
        let is_wide = least > 0.0 && most >= WIDE_RATIO * least && middle < most / 4.0;
        (
            at_places,
            if is_wide { Places::Powers(numbers) } else { Places::Numbers(numbers) },
            column.heading(lang),
        )
    }

    /// Each group's own name if it has one, or else its values in these columns.
    pub fn names(&self, lang: Lang, groups: &Groups, columns: &[&Variable], says_which: bool) -> Vec<String> {
        let name = self.overview.name();
        let own = |rows: &Vec<usize>| {
            Some(name.value(rows[0]).to_string()).filter(|it| !it.is_empty() && !name.varies_in(rows))
        };
        let are_named = grouped(&self.rows, |row| name.key(row)).len() == groups.len();
        let spell = |rows: &Vec<usize>| {
            let said = columns.iter().filter_map(|column| column.said(lang, rows[0], says_which));
            match own(rows).filter(|_| are_named).unwrap_or_else(|| said.collect::<Vec<_>>().join(", ")) {
                said if said.is_empty() => say!(lang, "#{}", "n° {}", self.overview.rows[rows[0]].number),
                said => clipped(&said),
            }
        };
        let names: Vec<String> = groups.iter().map(spell).collect();
        // Names that were cut short may have become the same.
        if grouped(&(0..names.len()).collect::<Vec<_>>(), |at| &names[at]).len() == names.len() {
            return names;
        }
        let numbered =
            groups.iter().zip(&names).map(|(rows, name)| (self.overview.rows[rows[0]].number, name));
        numbered.map(|(number, name)| say!(lang, "#{number} {name}", "n° {number} {name}")).collect()
    }
}
