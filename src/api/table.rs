//! Reading a table, and keeping the one that a run streams.

use std::io;

use crate::base::rows::{Layout, Rows, Spelling};
use crate::base::watch::Stopped;
use crate::games::engine::Recorder;
use crate::games::table::{Table, TableName};
use crate::present::format::csv::Csv;

impl Table {
    /// As `--table` takes it.
    pub fn name(&self) -> &'static str {
        self.name.as_str()
    }

    /// The names of the columns.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// Writes the bytes that `--format csv` gives.
    pub fn write_csv(&self, mut out: impl io::Write) -> io::Result<()> {
        Csv { decimal_comma: false }.write_table(&mut out, self)
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Table({}: {} rows)", self.name, self.row_count)
    }
}

/// The table `games` as lines of text, which take far less room than cells.
pub struct KeptRows {
    layout: Layout,
    lines: String,
}

impl Recorder for Option<KeptRows> {
    fn begin(&mut self) -> Result<Option<Rows>, Stopped> {
        Ok(self.as_ref().map(|kept| Rows::new([Spelling::with_tabs(kept.layout.columns.len())])))
    }

    fn receive(&mut self, rows: Rows) -> Result<(), Stopped> {
        if let Some(kept) = self {
            kept.lines.extend(rows.spelled().map(String::from_utf8_lossy));
        }
        Ok(())
    }
}

impl KeptRows {
    pub fn new(layout: Layout) -> Self {
        Self { layout, lines: String::new() }
    }

    pub fn into_table(self) -> Table {
        let Self { layout, lines } = self;
        let ends: Vec<usize> = lines.match_indices('\n').map(|(end, _)| end).collect();
        let columns: Vec<&str> = layout.columns.iter().map(|column| column.name).collect();
        Table::computed(TableName::Games, &columns.join(","), ends.len(), move |row| {
            let start = if row == 0 { 0 } else { ends[row - 1] + 1 };
            Spelling::cells(&lines[start..ends[row]])
        })
    }
}
