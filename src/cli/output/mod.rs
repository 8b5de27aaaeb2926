//! Sends a command's tables to standard output and to `--out`. It knows no game.

mod destination;
pub mod file;
mod folder;
mod options;
pub mod page;
mod rescue;
mod saved;
pub mod stream;

use self::destination::Destination;
pub use self::options::{Options, extensions, printed_formats};
use self::saved::Saved;
use super::console;
use super::error::Error;
use super::signals::{self, Stop};
use crate::base::rows::{Layout, Rows};
use crate::games::table::TableName;
use crate::present::fault::{Fault, quoted_path};
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, Text, say, text};

/// Text leaves out a table with more rows than this, once it is saved.
const LONGEST_ECHOED: usize = 20;

/// Every place that the results go to, checked and ready.
pub struct Output {
    options: Options,
    saved: Option<Saved>,
    stdout: Destination,
}

impl Output {
    pub fn prepare(options: Options) -> Result<Self, Fault> {
        let stdout = Destination::new(options.format.writer, None, options.printed_tables()?, &options);
        let saved = options.out.as_deref().map(|path| Saved::prepare(path, &options)).transpose()?;
        Ok(Self { options, saved, stdout })
    }

    /// Refuses a streamed table that some format cannot hold.
    pub fn check_rows(&self, layout: &Layout) -> Result<(), Fault> {
        self.destinations()
            .filter(|it| it.tables.contains(&TableName::Games))
            .try_for_each(|it| it.writer.check(layout))
    }

    /// Refuses a text that is too long for a cell of some format. `what` names it.
    pub fn check_text(&self, text: &str, what: impl Fn(Lang) -> &'static str) -> Result<(), Fault> {
        let length = text.encode_utf16().count();
        let Some(most) =
            self.destinations().filter_map(|it| it.writer.longest_text()).find(|&most| length > most)
        else {
            return Ok(());
        };
        let problem = Text::with(|lang| {
            let what = what(lang);
            let length = lang.count(length as u64);
            let most = lang.count(most as u64);
            say!(
                lang,
                "{what} takes {length} characters, where an emoji counts twice, but a workbook's cell holds {most}",
                "{what} prend {length} caractères, un émoji comptant double, or une cellule de classeur en contient {most}"
            )
        });
        let fix = text!(
            "shorten it, or save a .csv or .json file",
            "abrégez, ou enregistrez un fichier .csv ou .json"
        );
        Err(Fault::new(problem, fix))
    }

    /// Starts the streamed table wherever it is wanted, and gives empty rows to fill for it.
    pub fn begin_rows(&mut self, heading: &Heading, layout: &Layout) -> Result<Rows, Error> {
        self.check_rows(layout)?;
        let spellings =
            self.streams().map(|it| it.write(|writer, out, _| writer.begin_rows(out, heading, layout)));
        Ok(Rows::new(spellings.collect::<Result<Vec<_>, _>>()?))
    }

    pub fn write_rows(&mut self, rows: &Rows) -> Result<(), Error> {
        let written = self
            .streams()
            .zip(rows.spelled())
            .try_for_each(|(it, rows)| it.write(|writer, out, _| writer.write_rows(out, rows)));
        if let (Err(Error::Stopped(Stop::ClosedPipe)), Some(path)) = (&written, &self.options.out) {
            let shown = quoted_path(path);
            let warning = text!(
                "the reader left before the end, so {shown} was not written",
                "le lecteur est parti avant la fin : {shown} n'a pas été écrit"
            );
            console::warn(self.options.lang, &warning);
        }
        written
    }

    /// Standard output comes last, so that a reader who leaves early costs no file.
    pub fn finish(self, document: &Document) -> Result<(), Error> {
        let Self { options, saved, mut stdout } = self;
        let Some(mut saved) = saved else { return stdout.finish(document) };
        let warning = match saved.finish(document, signals::check().is_err()) {
            Err(Error::Failed(Fault { problem, .. })) => {
                let fault = Fault::new(problem, rescue::results(&mut saved, &mut stdout, document, &options));
                if let Err(Error::Failed(unprinted)) = stdout.finish(document) {
                    console::error(options.lang, &unprinted);
                }
                return Err(Error::Failed(fault));
            }
            other => other?,
        };
        let saves_csv = saved.format.is_none_or(|format| format.name == "csv");
        // A file stays locked while it is open, and standard output may be slow to be read.
        drop(saved);
        if options.shows_text() {
            stdout
                .tables
                .retain(|&name| document.tables_named(&[name]).all(|it| it.row_count <= LONGEST_ECHOED));
        }
        let printed = stdout.finish(document);
        warning.iter().for_each(|warning| console::warn(options.lang, warning));
        if printed.is_ok() && saves_csv && !options.decimal_comma && options.lang == Lang::Fr {
            let hint = text!(
                "for a French spreadsheet, add --decimal-comma",
                "pour un tableur français (points-virgules, virgules décimales), ajoutez --decimal-comma"
            );
            console::note(options.lang, &hint);
        }
        printed
    }

    fn destinations(&self) -> impl Iterator<Item = &Destination> {
        self.saved.iter().flat_map(|saved| &saved.files).chain([&self.stdout])
    }

    fn streams(&mut self) -> impl Iterator<Item = &mut Destination> {
        let all = self.saved.iter_mut().flat_map(|saved| &mut saved.files).chain([&mut self.stdout]);
        all.filter(|destination| destination.tables.contains(&TableName::Games))
    }
}
