//! The file or folder of `--out`. Its files take their places together, or none does.

use std::fs;
use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::file::{FolderLock, WholeFile, failure};
use super::folder::{self, MadeFolders};
use super::options::{Options, format_of};
use crate::cli::disk;
use crate::cli::error::Error;
use crate::games::table::TableName;
use crate::present::fault::{Fault, quoted_path};
use crate::present::format::document::Document;
use crate::present::format::{Format, csv, json};
use crate::present::lang::{Text, text};

pub struct Saved {
    pub path: PathBuf,
    /// It is `None` for a folder.
    pub format: Option<&'static Format>,
    pub files: Vec<Destination>,
    /// This field comes last, so that the drafts are gone by the time it removes the empty folders.
    _made: MadeFolders,
}

impl Saved {
    /// Makes sure, before the run, that every file can be written.
    pub fn prepare(path: &Path, options: &Options) -> Result<Self, Fault> {
        let format = format_of(path)?;
        let tables = options.saved_tables(format)?;
        let made = if format.is_none() { MadeFolders::make(path)? } else { MadeFolders::default() };
        let destination = |path: &Path, writer, tables| {
            WholeFile::prepare(path).map(|file| Destination::new(writer, Some(file), tables, options))
        };
        let mut files = Vec::new();
        if let Some(format) = format {
            files.push(destination(path, format.writer, tables)?);
        } else {
            for table in tables {
                files.push(destination(&folder::table_path(path, table), csv::writer, vec![table])?);
            }
            files.push(destination(&path.join(folder::RUN), json::writer, Vec::new())?);
        }
        Ok(Self { path: path.into(), format, files, _made: made })
    }

    pub fn tables(&self) -> Vec<TableName> {
        self.files.iter().flat_map(|file| file.tables.clone()).collect()
    }

    /// Writes the files and puts them in their places. It may give a warning about what stood there before.
    pub fn finish(&mut self, document: &Document, is_partial: bool) -> Result<Option<Text>, Error> {
        // Every draft is complete before the first takes its place, so a full disk mixes no two runs.
        self.finish_drafts(document)?;
        let files: Vec<&WholeFile> = self.files.iter().filter_map(|it| it.file.as_ref()).collect();
        let is_folder = self.format.is_none();
        let _lock = if is_folder { FolderLock::wait_for(&self.path) } else { None };

        let mut to_keep: Vec<PathBuf> = Vec::new();
        if is_partial {
            to_keep.extend(files.iter().map(|file| file.path().to_owned()));
        }
        let mut warning = None;
        let others = if is_folder { folder::other_tables(&self.path, &self.tables()) } else { Vec::new() };
        if !others.is_empty() {
            match folder::is_of_run(&self.path, &document.rerun) {
                Some(true) => {}
                Some(false) => {
                    to_keep.extend(others);
                    if !is_partial {
                        to_keep.push(self.path.join(folder::RUN));
                    }
                }
                None => warning = Some(self.undescribed(&others)),
            }
        }

        let backups = put_in_place(&files, &to_keep)?;
        Ok(if backups.is_empty() {
            warning
        } else if is_partial {
            Some(self.kept_from_a_partial_run(&backups))
        } else {
            Some(self.set_aside(&backups))
        })
    }

    /// Goes on after a failure, so that a rescue finds as many whole drafts as it can.
    fn finish_drafts(&mut self, document: &Document) -> Result<(), Error> {
        let mut all_finished = Ok(());
        for file in &mut self.files {
            let finished = file.finish(document);
            all_finished = all_finished.and(finished);
        }
        all_finished
    }

    fn kept_from_a_partial_run(&self, backups: &[PathBuf]) -> Text {
        let shown = quoted_path(&self.path);
        let kept = if self.format.is_some() { quoted_path(&backups[0]) } else { names(backups) };
        text!(
            "{shown} now holds the results of an interrupted run. What it held before is kept as {kept}",
            "{shown} contient désormais les résultats d'une simulation interrompue. L'ancien contenu est gardé sous {kept}"
        )
    }

    fn set_aside(&self, backups: &[PathBuf]) -> Text {
        let shown = quoted_path(&self.path);
        let kept = names(backups);
        text!(
            "{shown} held tables of another run, which are set aside as {kept}. Give each run its own folder.",
            "{shown} contenait des tables d'une autre simulation, mises de côté sous {kept}. Prenez un dossier par simulation."
        )
    }

    fn undescribed(&self, others: &[PathBuf]) -> Text {
        let shown = quoted_path(&self.path);
        let files = names(others);
        text!(
            "{shown} also holds tables left by another run, which run.json does not describe: {files}. Delete them, or give each run its own folder.",
            "{shown} contient aussi des tables d'une autre simulation, que run.json ne décrit pas : {files}. Supprimez-les, ou prenez un dossier par simulation."
        )
    }
}

fn names(paths: &[PathBuf]) -> String {
    let names: Vec<_> = paths.iter().filter_map(|path| Some(path.file_name()?.to_string_lossy())).collect();
    names.join(", ")
}

struct Rename<'a> {
    from: &'a Path,
    to: &'a Path,
    /// This is the path that the user knows, and that an error names.
    shown: &'a Path,
}

/// Renames all of the whole drafts, or none. The older files in `to_keep` get the ending `.bak`, and their new
/// paths are returned.
fn put_in_place(files: &[&WholeFile], to_keep: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let is_kept = |path: &Path| to_keep.iter().any(|kept| kept == path);
    let mut older: Vec<&Path> = Vec::new();
    // One file is replaced at a stroke. Several must be able to come back, if one of them is open in a spreadsheet.
    if files.len() > 1 {
        older.extend(files.iter().map(|file| file.path()).filter(|path| !is_kept(path)));
    }
    older.extend(to_keep.iter().map(PathBuf::as_path));
    older.retain(|path| path.is_file());
    let backups = backup_names(&older);

    let mut renames = Vec::new();
    // The last file describes the others, so it is the first to go and the last to come.
    for (path, backup) in older.iter().zip(&backups).rev() {
        renames.push(Rename { from: path, to: backup, shown: path });
    }
    for file in files {
        let draft = file.whole_draft().expect("every draft was synced");
        renames.push(Rename { from: draft, to: file.path(), shown: file.path() });
    }
    rename_all(&renames)?;
    if let Some(file) = files.last() {
        disk::sync_folder_of(file.path());
    }

    let mut kept = Vec::new();
    for (path, backup) in older.into_iter().zip(backups) {
        if is_kept(path) {
            kept.push(backup);
        } else {
            let _ = fs::remove_file(backup);
        }
    }
    Ok(kept)
}

/// If one renaming fails, those before it are undone.
fn rename_all(renames: &[Rename]) -> Result<(), Error> {
    for (index, rename) in renames.iter().enumerate() {
        if let Err(error) = fs::rename(rename.from, rename.to) {
            for done in renames[..index].iter().rev() {
                let _ = fs::rename(done.to, done.from);
            }
            return Err(failure(rename.shown, &error));
        }
    }
    Ok(())
}

/// Gives `NAME.bak` for each path, or `NAME.2.bak` and so on, since an earlier backup may be the only complete result.
fn backup_names(paths: &[&Path]) -> Vec<PathBuf> {
    let numbered = |number: u32| -> Vec<PathBuf> {
        let ending = if number == 1 { "bak".into() } else { format!("{number}.bak") };
        paths.iter().map(|path| path.with_added_extension(&ending)).collect()
    };
    let are_free = |names: &Vec<PathBuf>| names.iter().all(|name| name.symlink_metadata().is_err());
    (1..).map(numbered).find(are_free).unwrap_or_default()
}
