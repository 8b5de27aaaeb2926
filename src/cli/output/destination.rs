//! One format, bound for one file or for standard output.

use std::io;
use std::path::PathBuf;

use super::file::{WholeFile, to_stdout};
use super::options::Options;
use crate::cli::error::Error;
use crate::games::table::TableName;
use crate::present::format::document::{Document, Out, Spill, Style, Writer};

type NewWriter = fn(Style) -> Box<dyn Writer>;

pub struct Destination {
    pub writer: Box<dyn Writer>,
    /// A rescue calls this to write the same format elsewhere.
    pub new_writer: NewWriter,
    /// It is `None` for standard output.
    pub file: Option<WholeFile>,
    pub tables: Vec<TableName>,
}

impl Destination {
    pub fn new(
        new_writer: NewWriter,
        file: Option<WholeFile>,
        tables: Vec<TableName>,
        options: &Options,
    ) -> Self {
        let spill = file.as_ref().map(|file| spill_into(file.folder().into()));
        let style = Style { lang: options.lang, decimal_comma: options.decimal_comma, spill };
        Self { writer: new_writer(style), new_writer, file, tables }
    }

    pub fn write<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Writer, Out, &[TableName]) -> io::Result<T>,
    ) -> Result<T, Error> {
        let work = |out: Out| work(&mut *self.writer, out, &self.tables);
        match &mut self.file {
            Some(file) => file.write_with(work),
            None => to_stdout(work),
        }
    }

    /// Writes the rest of the document. Afterwards, a file's draft is either whole or gone.
    pub fn finish(&mut self, document: &Document) -> Result<(), Error> {
        let written = self.write(|writer, out, tables| writer.finish(out, document, tables));
        let Some(file) = &mut self.file else { return written };
        let synced = written.and_then(|()| file.sync());
        if synced.is_err() {
            file.discard();
        }
        synced
    }
}

/// A workbook keeps its long sheets in its own folder, since the temporary one may be small or held in memory.
fn spill_into(folder: PathBuf) -> Spill {
    Box::new(move |book| book.set_tempdir(&folder)?.new_worksheet_with_constant_memory())
}
