//! What a command has to say, whatever the format.

use std::io::{self, Write};

use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};

use crate::base::cell::Cell;
use crate::base::rows::{Layout, Spelling};
use crate::games::study::observed::Resemblance;
use crate::games::study::obstacles::Figures;
use crate::games::table::{Table, TableName};
use crate::present::chart::{self, Chart};
use crate::present::fault::Fault;
use crate::present::lang::Lang;
use crate::present::overview::Overview;

/// What is known before any game is played.
#[derive(Clone, Debug)]
pub struct Heading {
    /// `walk`, or `show race`.
    pub command: String,
    pub seed: Option<u64>,
    /// Every set-up flag by its long name, defaults filled in.
    pub settings: Vec<(&'static str, Cell)>,
}

pub struct Document {
    pub heading: Heading,
    /// The games as played.
    pub games: Option<u64>,
    /// The command line that gives these tables again.
    pub rerun: String,
    /// All of the command's tables but the streamed one. Each writer picks its own.
    pub tables: Vec<Table>,
    /// The text for people.
    pub text: String,
    /// The sentences that answer the command's question, with each paragraph on one line.
    pub answer: String,
    /// The table `claims` holds sentences in English, so people read this one in its place.
    pub translated: Option<Table>,
    /// A batch has one, which stands for its table `scenarios` wherever people read it.
    pub overview: Option<Overview>,
    /// The map of the table `obstacles` shows changes from this run, which has no obstacle added.
    pub as_it_is: Option<Figures>,
    /// The chart of the table `observed` is drawn from this.
    pub class: Option<Resemblance>,
}

impl Document {
    pub fn charts(&self, lang: Lang, table: &Table) -> Vec<Chart> {
        match &self.class {
            Some(class) if table.name == TableName::Observed => vec![chart::observed::chart(lang, class)],
            _ => chart::tables::charts(lang, table, self.overview.as_ref()),
        }
    }

    pub fn tables_named<'a>(&'a self, names: &'a [TableName]) -> impl Iterator<Item = &'a Table> {
        self.tables.iter().filter(|table| names.contains(&table.name))
    }
}

/// How the reader wants things written.
pub struct Style {
    pub lang: Lang,
    /// CSV for a French or German spreadsheet: `;`, decimal commas, and a BOM that tells Excel it is UTF-8.
    pub decimal_comma: bool,
    /// Makes a sheet that is kept out of memory, where the caller has a place for one.
    pub spill: Option<Spill>,
}

pub type Spill = Box<dyn Fn(&mut Workbook) -> Result<Worksheet, XlsxError> + Send>;

/// Where the bytes go.
pub type Out<'a> = &'a mut (dyn Write + Send);

/// One format, writing one document.
pub trait Writer: Send {
    /// Refuses a streamed table that the format cannot hold.
    fn check(&self, _: &Layout) -> Result<(), Fault> {
        Ok(())
    }

    /// In UTF-16 units, if a cell has a limit.
    fn longest_text(&self) -> Option<usize> {
        None
    }

    /// Starts the streamed table, and tells how its rows are to be spelled.
    fn begin_rows(&mut self, out: Out, heading: &Heading, layout: &Layout) -> io::Result<Spelling>;

    fn write_rows(&mut self, out: Out, rows: &[u8]) -> io::Result<()> {
        out.write_all(rows)
    }

    /// Writes the other tables named.
    fn finish(&mut self, out: Out, document: &Document, tables: &[TableName]) -> io::Result<()>;
}
