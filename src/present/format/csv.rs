//! CSV: one header row, and nothing else around the data.

use std::io::{self, Write};

use super::document::{Document, Heading, Out, Style, Writer};
use crate::base::cell::Cell;
use crate::base::rows::{Layout, Spelling};
use crate::games::table::{Table, TableName};

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub struct Csv {
    pub decimal_comma: bool,
}

pub fn writer(Style { decimal_comma, .. }: Style) -> Box<dyn Writer> {
    Box::new(Csv { decimal_comma })
}

impl Csv {
    pub fn write_table(&self, out: &mut dyn Write, table: &Table) -> io::Result<()> {
        let names: Vec<&str> = table.columns.iter().map(String::as_str).collect();
        self.write_header(out, &names)?;
        let mut csv = csv::WriterBuilder::new().delimiter(self.separator().as_bytes()[0]).from_writer(out);
        for row in table.rows() {
            let cells = names.iter().zip(&row).map(|(column, cell)| self.spell(column, cell));
            csv.write_record(cells).map_err(io_error)?;
        }
        csv.flush()
    }

    fn separator(&self) -> &'static str {
        if self.decimal_comma { ";" } else { "," }
    }

    fn write_header(&self, out: &mut dyn Write, names: &[&str]) -> io::Result<()> {
        let bom = if self.decimal_comma { "\u{feff}" } else { "" };
        writeln!(out, "{bom}{}", names.join(self.separator()))
    }

    fn spell(&self, column: &str, cell: &Cell) -> String {
        match cell {
            Cell::Number(_) if self.decimal_comma => cell.to_string().replace('.', ","),
            Cell::Text(name) if column == "name" => guard_start(guard_after_separators(name)),
            Cell::Text(text) => guard_start(text.clone()),
            _ => cell.to_string(),
        }
    }
}

/// The apostrophe keeps a spreadsheet from reading a formula.
fn guard_start(text: String) -> String {
    if text.trim_start().starts_with(FORMULA_SIGNS) { format!("'{text}") } else { text }
}

/// A spreadsheet that expects the other separator starts a new cell in the middle of a user's text.
fn guard_after_separators(text: &str) -> String {
    let mut guarded = String::new();
    for letter in text.chars() {
        if FORMULA_SIGNS.contains(&letter) && guarded.ends_with([';', ',']) {
            guarded.push('\'');
        }
        guarded.push(letter);
    }
    guarded
}

/// The `csv` crate's own conversion would hide a closed pipe behind `ErrorKind::Other`.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

impl Writer for Csv {
    fn begin_rows(&mut self, out: Out, _: &Heading, Layout { columns, .. }: &Layout) -> io::Result<Spelling> {
        let names: Vec<&str> = columns.iter().map(|column| column.name).collect();
        self.write_header(out, &names)?;
        let before = |column| if column == 0 { "" } else { self.separator() };
        let columns = (0..columns.len()).map(|column| (before(column).into(), 0)).collect();
        Ok(Spelling { columns, row_end: "\n", ..Spelling::default() })
    }

    fn finish(&mut self, out: Out, document: &Document, tables: &[TableName]) -> io::Result<()> {
        document.tables_named(tables).try_for_each(|table| self.write_table(out, table))
    }
}
