//! A folder with `NAME.csv` for each table, and `run.json`.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::{Target, WholeFile, cannot_write};
use crate::base::rows::{Layout, Spelling};
use crate::present::fault::{Error, Fault, quoted_path};
use crate::present::format::csv::{Csv, Dialect};
use crate::present::format::document::{Document, Heading, STREAMED, Writer};
use crate::present::format::json;
use crate::present::lang::{Text, text};

/// The tables of every command, to recognise those that another run left.
const ALL_TABLES: [&str; 12] = [
    "summary",
    "turns",
    "steps",
    "rebounds",
    "seats",
    "hands",
    "matchups",
    "games",
    "claims",
    "moves",
    "instants",
    "scenarios",
];

pub struct Folder {
    tables: Vec<(&'static str, Csv)>,
    run: Target,
    /// Last, so that the drafts are gone by the time it is dropped.
    _made: MadeFolders,
}

/// The folders made for this run, innermost first. Those still empty at the end are removed.
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

impl Folder {
    pub fn prepare(path: &Path, tables: &[&'static str], dialect: Dialect) -> Result<Self, Fault> {
        if path.components().as_path().is_file() {
            let shown = quoted_path(path);
            return Err(Fault::new(
                text!("{shown} is a file, not a folder", "{shown} est un fichier, pas un dossier"),
                text!("give --out another name", "donnez un autre nom à --out"),
            ));
        }
        let missing =
            path.ancestors().take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists());
        let made = MadeFolders(missing.map(PathBuf::from).collect());
        fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))?;
        let file = |name: &str| WholeFile::prepare(&path.join(name)).map(Target::File);
        let csv = |&name: &&'static str| Ok((name, Csv { target: file(&format!("{name}.csv"))?, dialect }));
        let tables = tables.iter().map(csv).collect::<Result<_, Fault>>()?;
        Ok(Self { tables, run: file("run.json")?, _made: made })
    }

    fn csv(&mut self, table: &str) -> &mut Csv {
        let found = self.tables.iter_mut().find(|(name, _)| *name == table);
        &mut found.expect("the folder was prepared for its tables").1
    }
}

impl Writer for Folder {
    fn begin_rows(&mut self, heading: &Heading, layout: &Layout) -> Result<Spelling, Error> {
        self.csv(STREAMED).begin_rows(heading, layout)
    }

    fn write_rows(&mut self, rows: &[u8]) -> Result<(), Error> {
        self.csv(STREAMED).write_rows(rows)
    }

    fn finish(mut self: Box<Self>, document: &Document, tables: &[&str]) -> Result<(), Error> {
        // Every draft is complete before the first takes its place, so a full disk mixes no two runs.
        document.tables_named(tables).try_for_each(|table| self.csv(table.name).write_table(table))?;
        self.run.write(|out| out.write_all(json::without_tables(document).as_bytes()))?;
        self.tables.into_iter().try_for_each(|(_, csv)| csv.target.close())?;
        self.run.close()
    }
}

/// A warning, if the folder holds tables that this run does not write.
pub fn left_by_another_run(path: &Path, tables: &[&str]) -> Option<Text> {
    let others = ALL_TABLES.iter().filter(|name| !tables.contains(name)).map(|name| format!("{name}.csv"));
    let left: Vec<String> = others.filter(|file| path.join(file).exists()).collect();
    let (shown, files) = (quoted_path(path), left.join(", "));
    (!left.is_empty()).then(|| {
        text!(
            "{shown} also holds tables left by another run, which run.json does not describe: {files}. Delete them, or give each run its own folder.",
            "{shown} contient aussi des tables d'une autre simulation, que run.json ne décrit pas : {files}. Supprimez-les, ou prenez un dossier par simulation."
        )
    })
}
