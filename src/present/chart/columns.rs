//! Some rows of a table, read column by column.

use super::{Mark, Series};
use crate::base::cell::Cell;
use crate::base::stats::interval::Interval;
use crate::games::table::Table;
use crate::present::lang::Lang;
use crate::present::overview::{CAPPED, capped_note};

pub struct Columns<'a> {
    table: &'a Table,
    rows: Vec<Vec<Cell>>,
}

impl<'a> Columns<'a> {
    pub fn of(table: &'a Table, rows: impl IntoIterator<Item = usize>) -> Self {
        Self { table, rows: rows.into_iter().map(|row| table.row(row)).collect() }
    }

    pub fn all(table: &'a Table) -> Self {
        Self::of(table, 0..table.row_count)
    }

    /// The rows that have a number in this column, the highest first.
    pub fn ranked(table: &'a Table, column: &str) -> Self {
        let numbers = Self::all(table).numbers(column).into_iter().enumerate();
        let mut rows: Vec<(usize, f64)> = numbers.filter_map(|(row, number)| Some((row, number?))).collect();
        rows.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self::of(table, rows.into_iter().map(|(row, _)| row))
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// A column that the table lacks has no number in any row.
    pub fn numbers(&self, column: &str) -> Vec<Option<f64>> {
        let at = self.table.place_of(column);
        self.rows.iter().map(|row| row[at?].number()).collect()
    }

    /// Gives `*` for each row whose mean turns leave out unfinished games, and nothing for the others.
    pub fn cap_marks(&self) -> Vec<&'static str> {
        let rows = self.numbers("turns").into_iter().zip(self.numbers("unfinished"));
        rows.map(|(mean, unfinished)| if mean.is_some() && unfinished > Some(0.0) { CAPPED } else { "" })
            .collect()
    }

    pub fn words(&self, column: &str) -> Vec<String> {
        let at = self.table.place_of(column);
        self.rows.iter().map(|row| at.map_or(String::new(), |at| row[at].to_string())).collect()
    }

    pub fn series(&self, name: impl Into<String>, mark: Mark, column: &str) -> Series {
        Series::new(name, mark, self.numbers(column))
    }

    /// The columns `ci_low` and `ci_high`, whose names may start with `prefix`.
    pub fn intervals(&self, prefix: &str) -> Vec<Option<Interval>> {
        let [lows, highs] = ["ci_low", "ci_high"].map(|end| self.numbers(&format!("{prefix}{end}")));
        lows.into_iter().zip(highs).map(|(low, high)| Some(Interval { low: low?, high: high? })).collect()
    }
}

/// The footnote of [`Columns::cap_marks`], if any row is marked.
pub fn cap_note(lang: Lang, marks: &[&str]) -> Option<String> {
    marks.contains(&CAPPED).then(|| capped_note(lang))
}
