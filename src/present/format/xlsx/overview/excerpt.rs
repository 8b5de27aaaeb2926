//! A table as people read it: plain headings, values in words, and no more rows than anyone would go through.

use crate::base::cell::Cell;
use crate::games::study::batch::outcome::Quantity;
use crate::games::table::{Table, TableName};
use crate::present::format::xlsx::style::holds_shares;
use crate::present::lang::{Lang, capitalised, decimals_to_show, say};
use crate::present::overview::{CAPPED, Overview, capped_note, legend, why_no_result};
use crate::present::scenario::names;

/// A longer table is cut here. Its own sheet has the rest.
pub const MOST_ROWS: usize = 1000;
/// This many rows still leave a chart in sight below them.
const MOST_ROWS_OF_A_SHORT_TABLE: usize = 24;
/// These columns only count the cards that the column `hand` shows.
const LEFT_OUT: [&str; 4] = ["x", "h", "cx", "i"];

pub struct Excerpt {
    pub title: String,
    pub columns: Vec<Column>,
    pub row_count: usize,
    /// These sentences go under the title.
    pub notes: Vec<String>,
}

pub struct Column {
    /// This is its name on the table's own sheet.
    name: String,
    pub heading: String,
    pub cells: Vec<Cell>,
}

/// How a column's fractional number is shown.
#[derive(Clone, Copy)]
pub struct Digits {
    pub is_share: bool,
    pub decimals: usize,
}

impl Excerpt {
    /// `all_rows` is more than the table has if only its first rows were kept.
    pub fn of_table(lang: Lang, table: &Table, all_rows: usize) -> Self {
        let mut columns = columns_of(lang, table);
        if table.name == TableName::Observed {
            // A likelihood only ranks the strategies, so the digits of a tiny one would say nothing.
            columns.iter_mut().filter(|column| column.name == "chance").for_each(Column::round_shares);
        }
        Self::new(lang, table.name, columns, all_rows)
    }

    /// In a batch's other tables, what varies follows the scenario's number, in the place of its name.
    pub fn of_details(lang: Lang, table: &Table, overview: &Overview) -> Self {
        let mut columns = columns_of(lang, table);
        columns.retain(|column| column.name != "name");
        let row_of = |number: &Cell| {
            let number = number.number().unwrap_or_default() as usize;
            overview.rows().partition_point(|row| row.number < number)
        };
        let rows: Vec<usize> = columns[0].cells.iter().map(row_of).collect();
        let mut varying = overview.varying();
        varying.retain(|variable| columns.iter().all(|column| column.name != variable.name));
        let settings = varying.iter().map(|variable| {
            let values = rows.iter().map(|&row| variable.value(row).clone());
            Column::new(lang, TableName::Scenarios, &variable.name, values)
        });
        columns.splice(1..1, settings);
        let mut excerpt = Self::new(lang, table.name, columns, table.row_count);
        if table.name == TableName::Differences {
            excerpt.mark_capped_differences(lang, overview);
        }
        excerpt
    }

    fn mark_capped_differences(&mut self, lang: Lang, overview: &Overview) {
        let differences = overview.results().differences();
        let marks = differences.iter().take(MOST_ROWS).map(|it| it.is_capped().then_some(CAPPED).into());
        let marks = Column::new(lang, TableName::Scenarios, CAPPED, marks);
        let place = self.columns.iter().position(|column| column.name == "difference");
        if let Some(place) = place.filter(|_| marks.tells_anything()) {
            self.columns.insert(place + 1, marks);
            self.notes.push(capped_note(lang));
        }
    }

    /// Of the table `scenarios`, people see the scenario's number, what varies, and the headline results.
    pub fn of_scenarios(lang: Lang, overview: &Overview) -> Self {
        let rows = &overview.rows()[..overview.rows().len().min(MOST_ROWS)];
        let column = |name: &str, cell: &dyn Fn(usize) -> Cell| {
            Column::new(lang, TableName::Scenarios, name, (0..rows.len()).map(cell))
        };
        let mut columns = vec![column("scenario", &|row| rows[row].number.into())];
        for variable in overview.varying() {
            columns.push(column(&variable.name, &|row| variable.value(row).clone()));
        }
        let mean = Quantity::from(overview.measure());
        for quantity in [mean, Quantity::WinRate] {
            let name = quantity.name();
            let estimate = |row: usize| rows[row].estimate(quantity);
            let interval = |row: usize| estimate(row)?.interval;
            columns.extend([
                column(name, &|row| estimate(row).map(|it| it.value).into()),
                // The mark has a column of its own, so that the mean stays a number.
                column(CAPPED, &|row| rows[row].is_capped(quantity).then_some(CAPPED).into()),
                column(&format!("{name}_ci_low"), &|row| interval(row).map(|it| it.low).into()),
                column(&format!("{name}_ci_high"), &|row| interval(row).map(|it| it.high).into()),
                column(&format!("{name}_exact"), &|row| estimate(row).and(rows[row].exact(quantity)).into()),
            ]);
        }
        columns.push(column("unfinished", &|row| Some(rows[row].unfinished()).filter(|&it| it > 0).into()));
        let mut failures = column("status", &|row| why_no_result(lang, &rows[row]).into());
        failures.heading = say!(lang, "no result", "sans résultat");
        columns.push(failures);

        let mut excerpt = Self::new(lang, TableName::Scenarios, columns, overview.rows().len());
        if rows.iter().any(|row| row.is_capped(mean)) {
            excerpt.notes.push(capped_note(lang));
        }
        excerpt
    }

    fn new(lang: Lang, table: TableName, mut columns: Vec<Column>, all_rows: usize) -> Self {
        let row_count = all_rows.min(MOST_ROWS);
        if row_count > 0 {
            columns.retain(Column::tells_anything);
        }
        let mut notes = Vec::new();
        if row_count < all_rows {
            let shown = lang.count(row_count as u64);
            let all = lang.count(all_rows as u64);
            notes.push(say!(
                lang,
                "These are the first {shown} rows of {all}. The sheet \"{table}\" has them all.",
                "Voici les {shown} premières lignes, sur {all}. La feuille « {table} » les contient toutes."
            ));
        }
        let title = capitalised(names::of(lang, table.as_str()));
        Self { title, columns, row_count, notes }
    }

    /// A lone hiker has nobody to beat.
    pub fn leave_out_wins(&mut self) {
        self.columns.retain(|column| !column.name.starts_with("win"));
    }

    pub fn is_long(&self) -> bool {
        self.row_count > MOST_ROWS_OF_A_SHORT_TABLE
    }

    /// Gives the digits of each cell, column by column. Means and shares each get two decimals, or more if
    /// even their widest interval needs them.
    pub fn digits(&self) -> Vec<Vec<Digits>> {
        let are_shares = self.are_shares();
        let mut widest_of_means: f64 = 0.0;
        let mut widest_of_shares: f64 = 0.0;
        for (at, low) in self.columns.iter().enumerate().filter(|(_, it)| it.name.ends_with("ci_low")) {
            let Some(high) = self.columns.get(at + 1) else { continue };
            for (row, (low, high)) in low.cells.iter().zip(&high.cells).enumerate() {
                let width = high.number().zip(low.number()).map_or(0.0, |(high, low)| high - low);
                if are_shares[at][row] {
                    widest_of_shares = widest_of_shares.max(100.0 * width);
                } else {
                    widest_of_means = widest_of_means.max(width);
                }
            }
        }
        let digits = |&is_share: &bool| {
            let widest = if is_share { widest_of_shares } else { widest_of_means };
            Digits { is_share, decimals: decimals_to_show(widest).clamp(2, 6) }
        };
        are_shares.iter().map(|column| column.iter().map(digits).collect()).collect()
    }

    /// Tells of each cell whether it is a share of 1. In the table `differences` that depends on its row.
    fn are_shares(&self) -> Vec<Vec<bool>> {
        let names: Vec<String> = self.columns.iter().map(|column| column.name.clone()).collect();
        let of_column = |name: &String| {
            let is_share = holds_shares(name, &names);
            (0..self.row_count).map(|row| is_share || self.is_about_wins(row)).collect()
        };
        names.iter().map(of_column).collect()
    }

    fn is_about_wins(&self, row: usize) -> bool {
        let Some(measures) = self.columns.iter().find(|column| column.name == "measure") else {
            return false;
        };
        let is_named_in = |lang| measures.cells[row] == names::of(lang, Quantity::WinRate.name()).into();
        is_named_in(Lang::En) || is_named_in(Lang::Fr)
    }
}

fn columns_of(lang: Lang, table: &Table) -> Vec<Column> {
    let rows: Vec<Vec<Cell>> = table.rows().take(MOST_ROWS).collect();
    let mut columns = Vec::new();
    for (at, name) in table.columns.iter().enumerate() {
        if !LEFT_OUT.contains(&name.as_str()) {
            columns.push(Column::new(lang, table.name, name, rows.iter().map(|row| row[at].clone())));
        }
    }
    columns
}

impl Column {
    fn new(lang: Lang, table: TableName, name: &str, cells: impl Iterator<Item = Cell>) -> Self {
        let in_words = |cell: Cell| match cell {
            Cell::Text(text) => Cell::Text(names::in_column(lang, name, &text)),
            cell => cell,
        };
        Self {
            name: name.into(),
            heading: legend::heading_in(lang, table, name),
            cells: cells.map(in_words).collect(),
        }
    }

    /// Keeps the two decimals of a percentage.
    fn round_shares(&mut self) {
        for cell in &mut self.cells {
            *cell = cell.number().map(|share| (1e4 * share).round() / 1e4).into();
        }
    }

    fn tells_anything(&self) -> bool {
        let is_idle =
            |cell: &Cell| *cell == Cell::Empty || (self.name == "unfinished" && *cell == Cell::Count(0));
        !self.cells.iter().all(is_idle)
    }

    pub fn holds_text(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Text(_)))
    }
}
