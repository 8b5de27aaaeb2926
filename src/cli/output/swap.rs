//! Puts a run's files in their places, all of them or none.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::{WholeFile, failure, sync_folder};
use crate::cli::error::Error;

/// The drafts must be whole. The files of `kept` get the ending `.bak`, and their new paths are given.
pub fn all(files: &[&WholeFile], kept: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    // One file is replaced at a stroke. Several must be able to come back, if one of them is open in a spreadsheet.
    let replaced = files
        .iter()
        .map(|file| file.path())
        .filter(|path| files.len() > 1 && !kept.iter().any(|it| it == path));
    // The last file describes the others, so it is the first to go and the last to come.
    let older: Vec<&Path> =
        replaced.chain(kept.iter().map(PathBuf::as_path)).rev().filter(|path| path.is_file()).collect();
    let backups = free_names(&older);
    let aside = older.iter().zip(&backups).map(|(path, backup)| (*path, backup.as_path(), *path));
    let placed =
        files.iter().map(|file| (file.whole_draft().expect("it was synced"), file.path(), file.path()));
    let moves: Vec<(&Path, &Path, &Path)> = aside.chain(placed).collect();
    for (done, (from, to, blamed)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().for_each(|(from, to, _)| drop(fs::rename(to, from)));
            return Err(failure(blamed, &error));
        }
    }
    files.last().inspect(|file| sync_folder(file.folder()));
    let (kept, spent): (Vec<_>, Vec<_>) =
        older.into_iter().zip(backups).rev().partition(|(path, _)| kept.iter().any(|it| it == path));
    spent.iter().for_each(|(_, backup)| drop(fs::remove_file(backup)));
    Ok(kept.into_iter().map(|(_, backup)| backup).collect())
}

/// `NAME.bak` for each, or `NAME.2.bak` and so on: an earlier backup may be the only complete result.
fn free_names(paths: &[&Path]) -> Vec<PathBuf> {
    let named = |number: u32| {
        let ending = if number == 1 { "bak".into() } else { format!("{number}.bak") };
        Vec::from_iter(paths.iter().map(|path| path.with_added_extension(&ending)))
    };
    (1..)
        .map(named)
        .find(|names| names.iter().all(|name| name.symlink_metadata().is_err()))
        .unwrap_or_default()
}
