//! CSV: one header row, and nothing else around the data.

use std::io::{self, Write};

use super::document::{Document, Heading, Out, Style, Writer};
use crate::base::rows::{Layout, Spelling};
use crate::base::table::{Cell, Table};

pub struct Csv {
    pub decimal_comma: bool,
}

pub fn writer(Style { decimal_comma, .. }: Style) -> Box<dyn Writer> {
    Box::new(Csv { decimal_comma })
}

impl Csv {
    pub fn write_table(&self, out: &mut dyn Write, table: &Table) -> io::Result<()> {
        self.write_header(out, &table.columns.iter().map(String::as_str).collect::<Vec<_>>())?;
        let mut csv = csv::WriterBuilder::new().delimiter(self.separator().as_bytes()[0]).from_writer(out);
        // The crate's own conversion would hide a closed pipe behind `ErrorKind::Other`.
        let cause = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        };
        table
            .rows()
            .try_for_each(|row| csv.write_record(row.iter().map(|cell| self.spell(cell))))
            .map_err(cause)?;
        csv.flush()
    }

    fn separator(&self) -> &'static str {
        if self.decimal_comma { ";" } else { "," }
    }

    fn write_header(&self, out: &mut dyn Write, names: &[&str]) -> io::Result<()> {
        writeln!(out, "{}{}", if self.decimal_comma { "\u{feff}" } else { "" }, names.join(self.separator()))
    }

    fn spell(&self, cell: &Cell) -> String {
        match cell {
            Cell::Number(_) if self.decimal_comma => cell.to_string().replace('.', ","),
            // The apostrophe keeps a spreadsheet from reading a formula.
            Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            _ => cell.to_string(),
        }
    }
}

impl Writer for Csv {
    fn begin_rows(&mut self, out: Out, _: &Heading, Layout { columns, .. }: &Layout) -> io::Result<Spelling> {
        self.write_header(out, &columns.iter().map(|column| column.name).collect::<Vec<_>>())?;
        let before = |column| if column == 0 { "" } else { self.separator() };
        let columns = (0..columns.len()).map(|column| (before(column).into(), 0)).collect();
        Ok(Spelling { columns, row_end: "\n", ..Spelling::default() })
    }

    fn finish(&mut self, out: Out, document: &Document, tables: &[&str]) -> io::Result<()> {
        document.tables_named(tables).try_for_each(|table| self.write_table(out, table))
    }
}
