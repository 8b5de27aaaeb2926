//! Sends a command's tables to standard output and to `--out`. It knows no game.

pub mod file;
mod folder;
pub mod page;

use std::path::{Path, PathBuf};

use self::file::{Target, WholeFile};
use crate::base::rows::{Layout, Rows};
use crate::cli::console;
use crate::present::fault::{Error, Fault, quoted_path};
use crate::present::format::csv::{Csv, Dialect};
use crate::present::format::document::{Document, Heading, STREAMED, Writer};
use crate::present::format::{json, text, xlsx};
use crate::present::lang::{Lang, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Json,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Text, Self::Csv, Self::Json];

    pub fn name(self) -> &'static str {
        ["text", "csv", "json"][self as usize]
    }
}

/// The tables of one command.
#[derive(Clone, Copy)]
pub struct Offer {
    /// In their order. The first is the one that CSV holds by default.
    pub tables: &'static [&'static str],
    /// Whether the command's own text already is its table, which text then does not repeat.
    pub text_is_the_table: bool,
}

impl Offer {
    /// What an output that holds several tables gets by default.
    fn usual(self) -> Vec<&'static str> {
        self.tables.iter().copied().filter(|name| ![STREAMED, "matchups"].contains(name)).collect()
    }
}

/// What the output flags ask for.
#[derive(Clone, Debug)]
pub struct Options {
    pub format: Format,
    /// The tables named by `--table`, in the order of the offer.
    pub tables: Vec<&'static str>,
    pub out: Option<PathBuf>,
    pub dialect: Dialect,
    pub lang: Lang,
}

struct Destination {
    writer: Box<dyn Writer>,
    tables: Vec<&'static str>,
}

/// Every place that the results go to, checked and ready.
pub struct Output {
    options: Options,
    /// `--out` comes first, so that a reader who leaves early costs no file.
    destinations: Vec<Destination>,
    /// Said once the results are saved.
    warning: Option<Text>,
    saves_csv: bool,
}

impl Output {
    pub fn prepare(options: Options, offer: Offer) -> Result<Self, Fault> {
        let mut output = Self { options, destinations: Vec::new(), warning: None, saves_csv: false };
        let stdout = output.for_stdout(offer)?;
        if let Some(path) = output.options.out.clone() {
            let saved = output.for_path(&path, offer)?;
            output.destinations.push(saved);
        }
        output.destinations.push(stdout);
        Ok(output)
    }

    pub fn wants(&self, table: &str) -> bool {
        self.destinations.iter().any(|destination| destination.tables.contains(&table))
    }

    /// The `--table` flags that `rerun` needs.
    pub fn table_flags(&self, offer: Offer) -> Vec<String> {
        let named = if self.options.tables == offer.usual() { &[][..] } else { &self.options.tables };
        named.iter().map(|name| format!("--table {name}")).collect()
    }

    /// Tells a seed that the user did not choose, where standard output will not.
    pub fn mention_drawn_seed(&self, seed: u64) {
        if self.options.format == Format::Csv {
            console::note(self.options.lang, &text!("seed {seed}", "graine {seed}"));
        }
    }

    /// Starts the streamed table wherever it is wanted, and gives empty rows to fill for it.
    pub fn begin_rows(&mut self, heading: &Heading, layout: &Layout) -> Result<Rows, Error> {
        let spellings = self.streams().map(|writer| writer.begin_rows(heading, layout));
        Ok(Rows::new(spellings.collect::<Result<Vec<_>, _>>()?))
    }

    pub fn write_rows(&mut self, rows: &Rows) -> Result<(), Error> {
        let written =
            self.streams().zip(rows.spelled()).try_for_each(|(writer, rows)| writer.write_rows(rows));
        if let (Err(Error::ClosedPipe), Some(path)) = (&written, &self.options.out) {
            let shown = quoted_path(path);
            let warning = text!(
                "the reader left before the end, so {shown} was not written",
                "le lecteur est parti avant la fin : {shown} n'a pas été écrit"
            );
            console::warn(self.options.lang, &warning);
        }
        written
    }

    pub fn finish(self, document: &Document) -> Result<(), Error> {
        let Options { lang, dialect, .. } = self.options;
        for Destination { writer, tables } in self.destinations {
            writer.finish(document, &tables)?;
        }
        self.warning.iter().for_each(|warning| console::warn(lang, warning));
        if self.saves_csv && dialect == Dialect::Plain && lang == Lang::Fr {
            let hint = text!(
                "for a French spreadsheet, add --decimal-comma",
                "pour un tableur français (points-virgules, virgules décimales), ajoutez --decimal-comma"
            );
            console::note(lang, &hint);
        }
        Ok(())
    }

    fn streams(&mut self) -> impl Iterator<Item = &mut Box<dyn Writer>> {
        let streams =
            self.destinations.iter_mut().filter(|destination| destination.tables.contains(&STREAMED));
        streams.map(|destination| &mut destination.writer)
    }

    fn for_stdout(&self, offer: Offer) -> Result<Destination, Fault> {
        match self.options.format {
            Format::Csv => self.csv(Target::Stdout, offer),
            Format::Json => Ok(self.several(json::Json::new(Target::Stdout), offer)),
            Format::Text => {
                // Who saves every game to a file does not want them all on the screen too.
                let shown = |name: &&str| {
                    !offer.text_is_the_table && (*name != STREAMED || self.options.out.is_none())
                };
                let tables = self.options.tables.iter().copied().filter(shown).collect();
                Ok(Destination { writer: Box::new(text::Plain::new(self.options.lang)), tables })
            }
        }
    }

    fn for_path(&mut self, path: &Path, offer: Offer) -> Result<Destination, Fault> {
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if path == Path::new("-") {
            return Err(Fault::new(
                text!("--out \"-\" names no file", "--out \"-\" ne désigne aucun fichier"),
                text!(
                    "for standard output, drop --out and pass --format csv or json",
                    "pour la sortie standard, retirez --out et passez --format csv ou json"
                ),
            ));
        }
        // To `Path`, `.csv` is a name with no extension, but a script with an empty variable means a file.
        let bare = ["csv", "json", "xlsx"].into_iter().find(|it| path.ends_with(format!(".{it}")));
        let extension = path
            .extension()
            .or(bare.map(AsRef::as_ref))
            .filter(|_| !ends_as_folder)
            .map(|name| name.to_string_lossy().to_lowercase());
        let file = || WholeFile::prepare(path).map(Target::File);
        match extension.as_deref() {
            Some("csv") => {
                self.saves_csv = true;
                self.csv(file()?, offer)
            }
            Some("json") => Ok(self.several(json::Json::new(file()?), offer)),
            Some("xlsx") => {
                Ok(self.several(xlsx::Xlsx::new(WholeFile::prepare(path)?, self.options.lang), offer))
            }
            None => {
                let tables = self.tables_or(offer.usual());
                (self.saves_csv, self.warning) = (true, folder::left_by_another_run(path, &tables));
                Ok(self.several(folder::Folder::prepare(path, &tables, self.options.dialect)?, offer))
            }
            Some(_) => {
                let shown = quoted_path(path);
                Err(Fault::new(
                    text!(
                        "--out: {shown} has an unknown extension",
                        "--out : {shown} a une extension inconnue"
                    ),
                    text!(
                        "end it with .csv, .json or .xlsx, or with / for a folder",
                        "terminez par .csv, .json ou .xlsx, ou par / pour un dossier"
                    ),
                ))
            }
        }
    }

    fn csv(&self, target: Target, offer: Offer) -> Result<Destination, Fault> {
        let tables = self.tables_or(offer.tables[..1].to_vec());
        if tables.len() > 1 {
            let named = tables.join(", ");
            return Err(Fault::new(
                text!(
                    "CSV holds one table, but --table names several: {named}",
                    "un CSV ne contient qu'une table, mais --table en nomme plusieurs : {named}"
                ),
                text!(
                    "name one, or write JSON, an .xlsx file or a folder (--out results/)",
                    "nommez-en une, ou écrivez du JSON, un fichier .xlsx ou un dossier (--out resultats/)"
                ),
            ));
        }
        Ok(Destination { writer: Box::new(Csv { target, dialect: self.options.dialect }), tables })
    }

    fn several(&self, writer: impl Writer + 'static, offer: Offer) -> Destination {
        Destination { writer: Box::new(writer), tables: self.tables_or(offer.usual()) }
    }

    fn tables_or(&self, default: Vec<&'static str>) -> Vec<&'static str> {
        if self.options.tables.is_empty() { default } else { self.options.tables.clone() }
    }
}
