//! What a command has to say, whatever the format.

use crate::base::rows::{Layout, Spelling};
use crate::base::table::{Cell, Table};
use crate::present::fault::Error;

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
}

impl Document {
    pub fn tables_named<'a>(&'a self, names: &'a [&str]) -> impl Iterator<Item = &'a Table> {
        self.tables.iter().filter(|table| names.contains(&table.name))
    }
}

/// The name of the one table that is written while the games are played.
pub const STREAMED: &str = "games";

/// One format, bound for one place.
pub trait Writer: Send {
    /// Starts the streamed table, and tells how its rows are to be spelled.
    fn begin_rows(&mut self, heading: &Heading, layout: &Layout) -> Result<Spelling, Error>;

    fn write_rows(&mut self, rows: &[u8]) -> Result<(), Error>;

    /// Writes the other tables named, and puts any file in its place.
    fn finish(self: Box<Self>, document: &Document, tables: &[&str]) -> Result<(), Error>;
}
