//! A workbook: a sheet for each table, then `charts`, and `run` with the set-up.

mod charts;
mod sheet;
mod style;

use std::io;
use std::panic::{self, AssertUnwindSafe};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, Worksheet, XlsxError};

use self::sheet::TableSheet;
use self::style::Styles;
use super::document::{Document, Heading, STREAMED, Writer};
use crate::base::rows::{Layout, Spelling};
use crate::base::table::{Cell, Table};
use crate::cli::output::file::WholeFile;
use crate::present::chart;
use crate::present::fault::{Error, Fault};
use crate::present::lang::{Lang, Text, say, text};

/// The rows of a sheet, less its header.
const SHEET_ROWS: usize = 1_048_575;
/// A longer table goes through a temporary file. A shorter one stays in memory, where charts can copy it.
const ROWS_IN_MEMORY: usize = 5000;

pub struct Xlsx {
    file: WholeFile,
    lang: Lang,
    book: Workbook,
    games: Option<TableSheet>,
}

impl Xlsx {
    pub fn new(file: WholeFile, lang: Lang) -> Self {
        Self { file, lang, book: Workbook::new(), games: None }
    }

    /// rust_xlsxwriter panics where it cannot write its temporary files, as on a full disk.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, XlsxError>) -> Result<T, Error> {
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| ()));
        let done = panic::catch_unwind(AssertUnwindSafe(|| work(self)));
        panic::set_hook(hook);
        let error = match done {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(XlsxError::IoError(error))) => error,
            Ok(Err(error)) => io::Error::other(error.to_string()),
            Err(cause) => io::Error::other(cause.downcast_ref::<String>().cloned().unwrap_or_default()),
        };
        Err(self.file.failure(&error))
    }

    fn blank_sheet(&mut self, rows: usize) -> Result<Worksheet, XlsxError> {
        if rows <= ROWS_IN_MEMORY {
            return Ok(Worksheet::new());
        }
        // The system's temporary folder may be small, or held in memory.
        self.book.set_tempdir(self.file.folder())?.new_worksheet_with_constant_memory()
    }

    /// A table too long for one sheet goes on in `NAME (2)`.
    fn add_table(&mut self, table: &Table, sheet_rows: usize) -> Result<(), XlsxError> {
        let mut rows = table.rows();
        for part in 1..=table.row_count.div_ceil(sheet_rows).max(1) {
            let name = if part == 1 { table.name.into() } else { format!("{} ({part})", table.name) };
            let mut sheet = TableSheet::new(self.blank_sheet(table.row_count)?, &name, &table.columns)?;
            rows.by_ref().take(sheet_rows).try_for_each(|row| sheet.push(&row))?;
            self.book.push_worksheet(sheet.finish()?);
        }
        Ok(())
    }

    fn save(&mut self, document: &Document, tables: &[&str]) -> Result<(), XlsxError> {
        document.tables_named(tables).try_for_each(|table| self.add_table(table, SHEET_ROWS))?;
        if let Some(games) = self.games.take() {
            self.book.push_worksheet(games.finish()?);
        }
        let charts = document.tables_named(tables).filter_map(|table| chart::of_table(self.lang, table));
        if let Some(charts) = charts::sheet(charts)? {
            self.book.push_worksheet(charts);
        }
        self.book.push_worksheet(run_sheet(document)?);
        // Left alone, the crate would write the time of day, and no two runs would give the same bytes.
        let properties = DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(1980, 1, 1)?);
        self.book.set_properties(&properties.set_title(format!("hasard {}", document.heading.command)));
        self.book.save_to_writer(&mut self.file)
    }
}

impl Writer for Xlsx {
    fn begin_rows(&mut self, _: &Heading, layout: &Layout) -> Result<Spelling, Error> {
        if layout.games * layout.rows_per_game > SHEET_ROWS as u64 {
            return Err(too_many_games(layout).into());
        }
        let names: Vec<String> = layout.columns.iter().map(|column| column.name.into()).collect();
        let rows = (layout.games * layout.rows_per_game) as usize;
        self.games = Some(self.guarded(|xlsx| TableSheet::new(xlsx.blank_sheet(rows)?, STREAMED, &names))?);
        let columns = (0..names.len()).map(|column| (if column == 0 { "" } else { "\t" }.into(), 0));
        Ok(Spelling { columns: columns.collect(), row_end: "\n", ..Spelling::default() })
    }

    fn write_rows(&mut self, rows: &[u8]) -> Result<(), Error> {
        let cell = |field: &str| match field.parse() {
            Ok(count) => Cell::Count(count),
            Err(_) if field.is_empty() => Cell::Empty,
            Err(_) => field.into(),
        };
        self.guarded(|xlsx| {
            let sheet = xlsx.games.as_mut().expect("rows are begun before they are written");
            let rows = String::from_utf8_lossy(rows);
            rows.lines().try_for_each(|row| sheet.push(&row.split('\t').map(cell).collect::<Vec<_>>()))
        })
    }

    fn finish(mut self: Box<Self>, document: &Document, tables: &[&str]) -> Result<(), Error> {
        self.guarded(|xlsx| xlsx.save(document, tables))?;
        self.file.commit()
    }
}

/// What `run.json` holds, under the same names.
fn run_sheet(document: &Document) -> Result<Worksheet, XlsxError> {
    let Heading { command, seed, settings } = &document.heading;
    let facts = [
        ("rerun", document.rerun.as_str().into()),
        ("version", env!("CARGO_PKG_VERSION").into()),
        ("command", command.as_str().into()),
        ("seed", seed.map(|seed| seed.to_string()).into()),
        ("games", document.games.into()),
    ];
    let mut sheet = TableSheet::new(Worksheet::new(), "run", &["setting".into(), "value".into()])?;
    sheet.styles = Styles::flush_left();
    for (name, value) in facts.iter().chain(settings).filter(|(_, value)| *value != Cell::Empty) {
        sheet.push(&[Cell::from(*name), value.clone()])?;
    }
    sheet.finish()
}

fn too_many_games(layout: &Layout) -> Fault {
    let problem = Text::with(|lang| {
        let (games, rows) = (lang.games(layout.games), lang.count(layout.games * layout.rows_per_game));
        let most = lang.count(SHEET_ROWS as u64);
        say!(
            lang,
            "the table games takes {rows} rows for {games}, but a sheet holds {most}",
            "la table games prend {rows} lignes pour {games}, or une feuille en contient {most}"
        )
    });
    let most = SHEET_ROWS as u64 / layout.rows_per_game;
    let fix = text!(
        "pass --games {most} or fewer (under --precision too, as its ceiling), or save a .csv file or a folder",
        "passez --games {most} au plus (même avec --precision, dont c'est le plafond), ou enregistrez un fichier .csv ou un dossier"
    );
    Fault::new(problem, fix)
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader};

    use super::*;
    use crate::base::table::row;

    #[test]
    fn a_table_too_long_for_a_sheet_goes_on_in_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let mut xlsx = Xlsx::new(WholeFile::prepare(&folder.path().join("long.xlsx")).unwrap(), Lang::En);
        xlsx.add_table(&Table::computed("steps", "steps", 6001, |index| row![index]), 3000).unwrap();
        let mut book = calamine::Xlsx::new(io::Cursor::new(xlsx.book.save_to_buffer().unwrap())).unwrap();
        assert_eq!(book.sheet_names(), ["steps", "steps (2)", "steps (3)"]);
        let mut values = Vec::new();
        for (_, sheet) in book.worksheets() {
            assert_eq!(sheet[(0, 0)], Data::String("steps".into()));
            values.extend(sheet.rows().skip(1).map(|row| row[0].clone()));
        }
        assert!(values.into_iter().eq((0..6001).map(|index| Data::Float(index.into()))));
    }
}
