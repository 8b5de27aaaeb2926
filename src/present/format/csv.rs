//! CSV: one header row, and nothing else around the data.

use std::io::{self, Write};

use super::document::{Document, Heading, Writer};
use crate::base::rows::{Layout, Spelling};
use crate::base::table::{Cell, Table};
use crate::cli::output::file::Target;
use crate::present::fault::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Plain,
    /// For a French or German spreadsheet: `;`, decimal commas, and a BOM that tells Excel it is UTF-8.
    DecimalComma,
}

impl Dialect {
    fn separator(self) -> &'static str {
        if self == Self::Plain { "," } else { ";" }
    }

    fn write_header(self, out: &mut dyn Write, names: &[&str]) -> io::Result<()> {
        let mark = if self == Self::Plain { "" } else { "\u{feff}" };
        writeln!(out, "{mark}{}", names.join(self.separator()))
    }

    fn spell(self, cell: &Cell) -> String {
        match cell {
            Cell::Number(_) if self == Self::DecimalComma => cell.to_string().replace('.', ","),
            // The apostrophe keeps a spreadsheet from reading a formula.
            Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            _ => cell.to_string(),
        }
    }
}

pub struct Csv {
    pub target: Target,
    pub dialect: Dialect,
}

impl Csv {
    pub fn write_table(&mut self, table: &Table) -> Result<(), Error> {
        let dialect = self.dialect;
        self.target.write(|out| {
            dialect.write_header(out, &table.columns.iter().map(String::as_str).collect::<Vec<_>>())?;
            let mut csv =
                csv::WriterBuilder::new().delimiter(dialect.separator().as_bytes()[0]).from_writer(out);
            for row in table.rows() {
                // The crate's own conversion would hide a closed pipe behind `ErrorKind::Other`.
                csv.write_record(row.iter().map(|cell| dialect.spell(cell))).map_err(|error| match error
                    .into_kind()
                {
                    csv::ErrorKind::Io(error) => error,
                    other => io::Error::other(format!("{other:?}")),
                })?;
            }
            csv.flush()
        })
    }
}

impl Writer for Csv {
    fn begin_rows(&mut self, _: &Heading, Layout { columns, .. }: &Layout) -> Result<Spelling, Error> {
        let names: Vec<&str> = columns.iter().map(|column| column.name).collect();
        self.target.write(|out| self.dialect.write_header(out, &names))?;
        let before = |column| if column == 0 { "" } else { self.dialect.separator() };
        let columns = (0..columns.len()).map(|column| (before(column).into(), 0)).collect();
        Ok(Spelling { columns, row_end: "\n", ..Spelling::default() })
    }

    fn write_rows(&mut self, rows: &[u8]) -> Result<(), Error> {
        self.target.write(|out| out.write_all(rows))
    }

    fn finish(mut self: Box<Self>, document: &Document, tables: &[&str]) -> Result<(), Error> {
        document.tables_named(tables).try_for_each(|table| self.write_table(table))?;
        self.target.close()
    }
}
