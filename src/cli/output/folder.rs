//! A folder with `NAME.csv` for each table, and `run.json`.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::cannot_write;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::lang::{Text, text};

/// The tables of every command, to recognise those that another run left.
const ALL_TABLES: &str =
    "summary turns steps rebounds seats hands matchups games claims moves instants scenarios";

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
            return Err(fault!(
                "{shown} is a file, not a folder", "{shown} est un fichier, pas un dossier";
                "give --out another name", "donnez un autre nom à --out"));
        }
        let missing =
            path.ancestors().take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists());
        let made = Self(missing.map(PathBuf::from).collect());
        fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))?;
        Ok(made)
    }
}

/// A warning, if the folder holds tables that this run does not write.
pub fn left_by_another_run(path: &Path, tables: &[&str]) -> Option<Text> {
    let others =
        ALL_TABLES.split(' ').filter(|name| !tables.contains(name)).map(|name| format!("{name}.csv"));
    let left: Vec<String> = others.filter(|file| path.join(file).exists()).collect();
    let (shown, files) = (quoted_path(path), left.join(", "));
    (!left.is_empty()).then(|| {
        text!(
            "{shown} also holds tables left by another run, which run.json does not describe: {files}. Delete them, or give each run its own folder.",
            "{shown} contient aussi des tables d'une autre simulation, que run.json ne décrit pas : {files}. Supprimez-les, ou prenez un dossier par simulation."
        )
    })
}
