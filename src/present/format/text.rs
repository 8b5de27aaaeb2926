//! Text for people: the command's own words, then each table that was asked for by name.

use std::io::{self, Write};

use super::document::{Document, Heading, Out, Style, Writer};
use crate::base::cell::Cell;
use crate::base::rows::{Field, Layout, Spelling, StreamedColumn};
use crate::games::table::{Table, TableName};
use crate::present::fault::printable;
use crate::present::lang::Lang;
use crate::present::scenario::names;
use crate::present::screen::{GAP, WIDTH, for_terminal};

/// In second place, these columns help to tell the rows apart, so every panel of a wide table repeats them.
const KEYS: [&str; 4] = ["outcome", "opponent", "seat", "first"];

struct TextWriter {
    lang: Lang,
    has_streamed_table: bool,
}

pub fn writer(Style { lang, .. }: Style) -> Box<dyn Writer> {
    Box::new(TextWriter { lang, has_streamed_table: false })
}

impl TextWriter {
    /// A table too wide for the screen is cut into panels, one below the other.
    fn write_table(&self, out: &mut dyn Write, table: &Table) -> io::Result<()> {
        let mut widths: Vec<usize> = table.columns.iter().map(String::len).collect();
        let mut is_text = vec![false; widths.len()];
        for row in table.rows() {
            for (column, cell) in row.iter().enumerate() {
                widths[column] = widths[column].max(self.spell(&table.columns[column], cell).chars().count());
                is_text[column] |= matches!(cell, Cell::Text(_));
            }
        }
        let has_second_key = table.columns.get(1).is_some_and(|name| KEYS.contains(&name.as_str()));
        // A batch's `summary` has a row for each scenario and measure.
        let keys = table.place_of("measure").map_or(1 + usize::from(has_second_key), |place| place + 1);
        let pad = |column: usize, cell: &str| {
            let width = widths[column];
            if is_text[column] { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        };
        for panel in panels(&widths, keys) {
            let header = panel.iter().map(|&column| pad(column, &table.columns[column]));
            writeln!(out, "\n{}", line(header))?;
            for row in table.rows() {
                let cells = panel
                    .iter()
                    .map(|&column| pad(column, &self.spell(&table.columns[column], &row[column])));
                writeln!(out, "{}", line(cells))?;
            }
        }
        Ok(())
    }

    fn spell(&self, column: &str, cell: &Cell) -> String {
        match *cell {
            Cell::Count(count) => self.lang.count(count),
            Cell::Number(number) if number != 0.0 && number.abs() < 1e-5 => self.lang.scientific(number),
            Cell::Number(number) => self.lang.decimal(number, 6),
            _ => printable(&names::in_column(self.lang, column, &cell.to_string())),
        }
    }
}

fn line(cells: impl Iterator<Item = String>) -> String {
    for_terminal(cells.collect::<Vec<_>>().join(GAP).trim_end())
}

/// Lists the columns of each panel: the first `keys` columns, then as many of the others as fit.
fn panels(widths: &[usize], keys: usize) -> Vec<Vec<usize>> {
    let mut panels: Vec<Vec<usize>> = vec![(0..keys).collect()];
    for column in keys..widths.len() {
        let last = panels.last_mut().expect("there is a first panel");
        let used: usize = last.iter().map(|&column| widths[column] + GAP.len()).sum();
        if last.len() == keys || used + widths[column] <= WIDTH {
            last.push(column);
        } else {
            panels.push((0..keys).chain([column]).collect());
        }
    }
    panels
}

impl Writer for TextWriter {
    fn begin_rows(&mut self, out: Out, _: &Heading, Layout { columns, .. }: &Layout) -> io::Result<Spelling> {
        self.has_streamed_table = true;
        let place = |(index, column): (usize, &StreamedColumn)| {
            let before = if index == 0 { "" } else { GAP };
            (before.into(), column.width.max(column.name.len()))
        };
        let spelling = Spelling {
            columns: columns.iter().enumerate().map(place).collect(),
            row_end: "\n",
            ..Spelling::default()
        };
        let mut header = Vec::new();
        let names: Vec<Field> = columns.iter().map(|column| Field::Word(column.name)).collect();
        spelling.write(&names, &mut header);
        out.write_all(&header)?;
        Ok(spelling)
    }

    fn finish(&mut self, out: Out, document: &Document, tables: &[TableName]) -> io::Result<()> {
        if self.has_streamed_table {
            writeln!(out)?;
        }
        write!(out, "{}", document.text)?;
        document.tables_named(tables).try_for_each(|table| self.write_table(out, table))
    }
}
