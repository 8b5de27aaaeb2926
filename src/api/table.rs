//! Reading a table, and keeping the one that a run streams.

use std::io;

use crate::base::rows::{Layout, Rows, STREAMED, Spelling};
use crate::base::table::Table;
use crate::base::watch::Stopped;
use crate::games::engine::Recorder;
use crate::present::format::csv::Csv;

impl Table {
    /// As `--table` takes it.
    pub fn name(&self) -> &'static str {
        self.name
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
    pub layout: Layout,
    pub lines: String,
}

impl Recorder for Option<KeptRows> {
    fn begin(&mut self) -> Result<Option<Rows>, Stopped> {
        Ok(self.as_ref().map(|kept| Rows::new([Spelling::with_tabs(kept.layout.columns.len())])))
    }

    fn receive(&mut self, rows: Rows) -> Result<(), Stopped> {
        self.iter_mut().for_each(|kept| kept.lines.extend(rows.spelled().map(String::from_utf8_lossy)));
        Ok(())
    }
}

impl KeptRows {
    pub fn into_table(self) -> Table {
        let Self { layout, lines } = self;
        let ends: Vec<usize> = lines.match_indices('\n').map(|(end, _)| end).collect();
        let columns: Vec<&str> = layout.columns.iter().map(|column| column.name).collect();
        Table::computed(STREAMED, &columns.join(","), ends.len(), move |row| {
            Spelling::cells(&lines[row.checked_sub(1).map_or(0, |above| ends[above] + 1)..ends[row]])
        })
    }
}
