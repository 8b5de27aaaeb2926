//! Sends a command's tables to standard output and to `--out`. It knows no game.

pub mod file;
mod folder;
pub mod page;

use std::io;
use std::path::{Path, PathBuf};

use self::file::{WholeFile, to_stdout};
use self::folder::MadeFolders;
use super::console;
use super::error::Error;
use super::signals::Stop;
use crate::base::rows::{Layout, Rows, STREAMED};
use crate::present::chart::tables::drawn;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::document::{Document, Heading, Out, Spill, Style, Writer};
use crate::present::format::{FORMATS, Format, Holds, csv, json};
use crate::present::lang::{Lang, Text, say, text};

/// The default first.
pub fn printed_formats() -> impl Iterator<Item = &'static Format> {
    FORMATS.iter().filter(|format| format.is_printed)
}

/// `.csv, .json or .xlsx`.
pub fn extensions(lang: Lang) -> String {
    lang.either(&Vec::from_iter(FORMATS.iter().filter(|it| it.is_saved).map(|it| format!(".{}", it.name))))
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

    /// The table whose chart is saved when this one is asked for.
    fn drawn(self, table: &'static str) -> Result<&'static str, Fault> {
        drawn(self.tables, table).ok_or_else(|| {
            let others = Vec::from_iter(self.tables.iter().filter(|&&it| drawn(self.tables, it) == Some(it)));
            let fix = Text::with(|lang| match lang.either(&others) {
                others if others.is_empty() => {
                    say!(lang, "save a .csv or .xlsx file", "enregistrez un fichier .csv ou .xlsx")
                }
                others => say!(
                    lang,
                    "ask for --table {others}, or save a .csv or .xlsx file",
                    "demandez --table {others}, ou enregistrez un fichier .csv ou .xlsx"
                ),
            });
            Fault::new(
                text!(
                    "--out: the table {table} has no chart",
                    "--out : la table {table} n'a pas de graphique"
                ),
                fix,
            )
        })
    }
}

/// What the output flags ask for.
pub struct Options {
    pub format: &'static Format,
    /// The tables named by `--table`, in the order of the offer.
    pub tables: Vec<&'static str>,
    pub out: Option<PathBuf>,
    pub decimal_comma: bool,
    pub lang: Lang,
}

impl Options {
    pub fn shows_text(&self) -> bool {
        self.format.holds == Holds::Words
    }

    fn tables_for(&self, holds: Holds, offer: Offer) -> Result<Vec<&'static str>, Fault> {
        let named = self.tables.join(", ");
        // Who saves every game to a file does not want them all on the screen too.
        let is_shown = |name: &&str| !offer.text_is_the_table && (*name != STREAMED || self.out.is_none());
        match (holds, self.tables.len()) {
            (Holds::Words, _) => Ok(self.tables.iter().copied().filter(is_shown).collect()),
            (Holds::One, 0) => Ok(offer.tables[..1].to_vec()),
            (Holds::Several, 0) => Ok(offer.usual()),
            (Holds::One, 2..) => Err(fault!(
                "CSV holds one table, but --table names several: {named}",
                "un CSV ne contient qu'une table, mais --table en nomme plusieurs : {named}";
                "name one, or write JSON, an .xlsx file or a folder (--out results/)",
                "nommez-en une, ou écrivez du JSON, un fichier .xlsx ou un dossier (--out resultats/)")),
            (Holds::Chart, 2..) => Err(fault!(
                "an .svg file holds the chart of one table, but --table names several: {named}",
                "un fichier .svg contient le graphique d'une seule table, mais --table en nomme plusieurs : {named}";
                "name one, or write an .xlsx file",
                "nommez-en une, ou écrivez un fichier .xlsx")),
            (Holds::Chart, _) => {
                offer.drawn(self.tables.first().unwrap_or(&offer.tables[0])).map(|it| vec![it])
            }
            _ => Ok(self.tables.clone()),
        }
    }
}

struct Destination {
    writer: Box<dyn Writer>,
    /// `None` for standard output.
    file: Option<WholeFile>,
    tables: Vec<&'static str>,
}

impl Destination {
    fn write<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Writer, Out, &[&str]) -> io::Result<T>,
    ) -> Result<T, Error> {
        let work = |out: Out| work(&mut *self.writer, out, &self.tables);
        match &mut self.file {
            Some(file) => file.write_with(work),
            None => to_stdout(work),
        }
    }
}

/// Every place that the results go to, checked and ready.
pub struct Output {
    options: Options,
    /// Standard output comes last, so that a reader who leaves early costs no file.
    destinations: Vec<Destination>,
    /// Said once the results are saved.
    warning: Option<Text>,
    saves_csv: bool,
    /// Last, so that the drafts are gone by the time it is dropped.
    made: MadeFolders,
}

impl Output {
    pub fn prepare(options: Options, offer: Offer) -> Result<Self, Fault> {
        let (printed, made) = (options.tables_for(options.format.holds, offer)?, MadeFolders::default());
        let mut output = Self { options, destinations: Vec::new(), warning: None, saves_csv: false, made };
        if let Some(path) = output.options.out.clone() {
            output.add_path(&path, offer)?;
        }
        output.add(output.options.format.writer, None, printed);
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
        if self.options.format.holds == Holds::One {
            console::note(self.options.lang, &text!("seed {seed}", "graine {seed}"));
        }
    }

    /// Starts the streamed table wherever it is wanted, and gives empty rows to fill for it.
    pub fn begin_rows(&mut self, heading: &Heading, layout: &Layout) -> Result<Rows, Error> {
        self.streams().try_for_each(|stream| stream.writer.check(layout))?;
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

    pub fn finish(mut self, document: &Document) -> Result<(), Error> {
        let Options { lang, decimal_comma, .. } = self.options;
        let finish =
            |it: &mut Destination| it.write(|writer, out, tables| writer.finish(out, document, tables));
        let mut stdout = self.destinations.pop();
        // Every draft is complete before the first takes its place, so a full disk mixes no two runs.
        self.destinations.iter_mut().try_for_each(finish)?;
        self.destinations.drain(..).filter_map(|it| it.file).try_for_each(WholeFile::commit)?;
        stdout.iter_mut().try_for_each(finish)?;
        self.warning.iter().for_each(|warning| console::warn(lang, warning));
        if self.saves_csv && !decimal_comma && lang == Lang::Fr {
            let hint = text!(
                "for a French spreadsheet, add --decimal-comma",
                "pour un tableur français (points-virgules, virgules décimales), ajoutez --decimal-comma"
            );
            console::note(lang, &hint);
        }
        Ok(())
    }

    fn streams(&mut self) -> impl Iterator<Item = &mut Destination> {
        self.destinations.iter_mut().filter(|destination| destination.tables.contains(&STREAMED))
    }

    fn add(
        &mut self,
        writer: fn(Style) -> Box<dyn Writer>,
        file: Option<WholeFile>,
        tables: Vec<&'static str>,
    ) {
        // The system's temporary folder may be small, or held in memory.
        let beside = |folder: PathBuf| -> Spill {
            Box::new(move |book| book.set_tempdir(&folder)?.new_worksheet_with_constant_memory())
        };
        let (Options { lang, decimal_comma, .. }, spill) =
            (&self.options, file.as_ref().map(|file| beside(file.folder().into())));
        self.destinations.push(Destination {
            writer: writer(Style { lang: *lang, decimal_comma: *decimal_comma, spill }),
            file,
            tables,
        });
    }

    fn add_path(&mut self, path: &Path, offer: Offer) -> Result<(), Fault> {
        if path == Path::new("-") {
            return Err(fault!("--out \"-\" names no file", "--out \"-\" ne désigne aucun fichier";
                "for standard output, drop --out and pass --format csv or json",
                "pour la sortie standard, retirez --out et passez --format csv ou json"));
        }
        let mut saved = FORMATS.iter().filter(|format| format.is_saved);
        // To `Path`, `.csv` is a name with no extension, but a script with an empty variable means a file.
        let bare =
            saved.clone().find(|it| path.ends_with(format!(".{}", it.name))).map(|it| it.name.as_ref());
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let Some(extension) = path.extension().or(bare).filter(|_| !ends_as_folder) else {
            return self.add_folder(path, offer);
        };
        let Some(format) = saved.find(|format| extension.eq_ignore_ascii_case(format.name)) else {
            let (shown, [en, fr]) = (quoted_path(path), [Lang::En, Lang::Fr].map(extensions));
            return Err(
                fault!("--out: {shown} has an unknown extension", "--out : {shown} a une extension inconnue";
                "end it with {en}, or with / for a folder", "terminez par {fr}, ou par / pour un dossier"),
            );
        };
        self.saves_csv = format.name == "csv";
        self.add(
            format.writer,
            Some(WholeFile::prepare(path)?),
            self.options.tables_for(format.holds, offer)?,
        );
        Ok(())
    }

    fn add_folder(&mut self, path: &Path, offer: Offer) -> Result<(), Fault> {
        let tables = self.options.tables_for(Holds::Several, offer)?;
        (self.saves_csv, self.warning) = (true, folder::left_by_another_run(path, &tables));
        self.made = MadeFolders::make(path)?;
        for name in tables {
            self.add(csv::writer, Some(WholeFile::prepare(&path.join(format!("{name}.csv")))?), vec![name]);
        }
        self.add(json::writer, Some(WholeFile::prepare(&path.join("run.json"))?), Vec::new());
        Ok(())
    }
}
