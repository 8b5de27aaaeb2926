//! The file or folder of `--out`.

use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::draft::FolderLock;
use super::file::WholeFile;
use super::folder::{self, MadeFolders};
use super::options::{Options, format_of};
use super::swap;
use crate::cli::error::Error;
use crate::games::table::TableName;
use crate::present::fault::{Fault, quoted_path};
use crate::present::format::document::Document;
use crate::present::format::{Format, csv, json};
use crate::present::lang::{Text, text};

pub struct Saved {
    pub path: PathBuf,
    /// `None` for a folder.
    pub format: Option<&'static Format>,
    pub files: Vec<Destination>,
    /// Last, so that the drafts are gone by the time it is dropped.
    _made: MadeFolders,
}

impl Saved {
    pub fn prepare(path: &Path, options: &Options) -> Result<Self, Fault> {
        let format = format_of(path)?;
        let tables = options.saved_tables(format)?;
        let file = |path: &Path, writer, tables| {
            Ok(Destination::new(writer, Some(WholeFile::prepare(path)?), tables, options))
        };
        let (made, files) = match format {
            Some(format) => (MadeFolders::default(), vec![file(path, format.writer, tables)?]),
            None => {
                let made = MadeFolders::make(path)?;
                let tables = tables
                    .into_iter()
                    .map(|name| file(&path.join(format!("{name}.csv")), csv::writer, vec![name]));
                let mut files = tables.collect::<Result<Vec<_>, Fault>>()?;
                files.push(file(&path.join(folder::RUN), json::writer, Vec::new())?);
                (made, files)
            }
        };
        Ok(Self { path: path.into(), format, files, _made: made })
    }

    pub fn tables(&self) -> Vec<TableName> {
        self.files.iter().flat_map(|file| file.tables.clone()).collect()
    }

    /// Gives a warning about what the place held before.
    pub fn finish(&mut self, document: &Document, is_partial: bool) -> Result<Option<Text>, Error> {
        // Every draft is complete before the first takes its place, so a full disk mixes no two runs.
        let failures: Vec<Error> =
            self.files.iter_mut().filter_map(|file| file.finish(document).err()).collect();
        failures.into_iter().next().map_or(Ok(()), Err)?;
        let files: Vec<&WholeFile> = self.files.iter().filter_map(|it| it.file.as_ref()).collect();
        let mut kept: Vec<PathBuf> =
            files.iter().filter(|_| is_partial).map(|file| file.path().into()).collect();

        let is_folder = self.format.is_none();
        let _turn = is_folder.then(|| FolderLock::wait_for(&self.path));
        let others = if is_folder { folder::other_tables(&self.path, &self.tables()) } else { Vec::new() };
        let is_own =
            if others.is_empty() { Some(true) } else { folder::is_of_run(&self.path, &document.rerun) };
        if is_own == Some(false) {
            kept.extend(others.iter().cloned());
            kept.extend((!is_partial).then(|| self.path.join(folder::RUN)));
        }
        let backups = swap::all(&files, &kept)?;
        Ok(match (&backups[..], is_own) {
            ([], Some(_)) => None,
            ([], None) => Some(self.undescribed(&others)),
            _ if is_partial => Some(self.kept_from_a_partial_run(&backups)),
            _ => Some(self.set_aside(&backups)),
        })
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
    Vec::from_iter(paths.iter().filter_map(|path| Some(path.file_name()?.to_string_lossy()))).join(", ")
}
