//! A folder with `NAME.csv` for each table, and `run.json`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::file::cannot_write;
use crate::cli::disk::link_target;
use crate::games::table::TableName;
use crate::present::fault::{Fault, fault, quoted_path};

pub const RUN: &str = "run.json";

/// Each table has one of these columns, and no scenario file has any.
const TELLING_COLUMNS: &str =
    "ci_low at_most winner outcome verdict die_1 token unfinished always exploitable band_low";

/// The folders made for this run, innermost first. Those still empty at the end are removed.
#[derive(Default)]
pub struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

impl MadeFolders {
    pub fn make(path: &Path) -> Result<Self, Fault> {
        if path.components().as_path().is_file() {
            let shown = quoted_path(path);
            return Err(fault!("{shown} is a file, not a folder", "{shown} est un fichier, pas un dossier";
                "give --out another name", "donnez un autre nom à --out"));
        }
        let path = link_target(path);
        let missing =
            path.ancestors().take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists());
        let made = Self(missing.map(PathBuf::from).collect());
        fs::create_dir_all(&path).map_err(|error| cannot_write(&path, &error))?;
        Ok(made)
    }
}

pub fn table_path(folder: &Path, table: TableName) -> PathBuf {
    folder.join(format!("{table}.csv"))
}

/// The tables in the folder other than these.
pub fn other_tables(folder: &Path, tables: &[TableName]) -> Vec<PathBuf> {
    let others = TableName::ALL.into_iter().filter(|name| !tables.contains(name));
    others.map(|name| table_path(folder, name)).filter(|path| holds_results(path)).collect()
}

fn holds_results(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read =
        path.is_file() && File::open(path).and_then(|file| file.take(1000).read_to_end(&mut start)).is_ok();
    let start = String::from_utf8_lossy(&start);
    let mut columns = start.lines().next().unwrap_or_default().split([',', ';']);
    is_read && columns.any(|column| TELLING_COLUMNS.split(' ').any(|telling| telling == column))
}

/// Whether the folder's `run.json` is of these very games, whatever the tables. `None` if it has none.
pub fn is_of_run(folder: &Path, rerun: &str) -> Option<bool> {
    let older: serde_json::Value = serde_json::from_slice(&fs::read(folder.join(RUN)).ok()?).ok()?;
    Some(without_tables(older["rerun"].as_str()?) == without_tables(rerun))
}

fn without_tables(rerun: &str) -> Vec<&str> {
    let mut kept = Vec::new();
    let mut words = rerun.split(' ');
    while let Some(word) = words.next() {
        if word == "--table" {
            words.next();
        } else {
            kept.push(word);
        }
    }
    kept
}
