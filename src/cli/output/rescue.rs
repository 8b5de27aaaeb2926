//! Finds another place for results that could not be saved, since their games may have taken all night.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::file::WholeFile;
use super::folder;
use super::options::Options;
use super::saved::Saved;
use crate::cli::disk;
use crate::cli::error::Error;
use crate::games::table::TableName;
use crate::present::fault::quoted_path;
use crate::present::format::document::Document;
use crate::present::format::{TableCapacity, csv, json};
use crate::present::lang::{Text, text};

/// A name is cut to this many characters, so that its ending `-rescued` always fits.
const LONGEST_STEM: usize = 50;

/// Saves the results beside `--out`, or else in the current folder, or else makes `stdout` print them.
/// Tells where they now are.
pub fn results(saved: &mut Saved, stdout: &mut Destination, document: &Document, options: &Options) -> Text {
    let games_file = saved.files.iter().find(|file| file.tables.contains(&TableName::Games));
    let games_are_whole = games_file.is_some_and(has_whole_draft);
    let games_are_printed = stdout.tables.contains(&TableName::Games);
    let games_are_at_risk = games_file.is_some() && !games_are_printed;

    let places = [disk::folder_of(&saved.path).to_owned(), PathBuf::from(".")];
    if let Some(path) = places.iter().find_map(|place| save_in(place, saved, document, options)) {
        let shown = quoted_path(&path);
        let Text { en, fr } = without_games(games_are_at_risk && !games_are_whole);
        return text!(
            "the results{en} were rescued to {shown}",
            "les résultats{fr} ont été mis à l'abri dans {shown}"
        );
    }

    // Once standard output has begun with the games, its format cannot change.
    if !games_are_printed {
        print_too(tables_in_memory(&saved.tables(), document), stdout, options);
    }
    let Text { en, fr } = without_games(games_are_at_risk);
    text!(
        "no other place would take the results, so they{en} are on standard output",
        "aucun autre emplacement n'a pu recevoir les résultats : ils sont{fr} sur la sortie standard"
    )
}

fn without_games(are_lost: bool) -> Text {
    if are_lost { text!(", without the table games,", ", sans la table games,") } else { text!("", "") }
}

fn has_whole_draft(destination: &Destination) -> bool {
    destination.file.as_ref().is_some_and(|file| file.whole_draft().is_some())
}

/// Makes standard output give these tables as CSV or JSON, unless it gives them already.
fn print_too(tables: Vec<TableName>, stdout: &mut Destination, options: &Options) {
    let is_text = options.format.holds == TableCapacity::Words;
    if is_text || tables.iter().any(|table| !stdout.tables.contains(table)) {
        let writer = if tables.len() == 1 { csv::writer } else { json::writer };
        *stdout = Destination::new(writer, None, tables, options);
    }
}

/// Those of the tables that can be written again. If only the streamed one was asked for, the command's first
/// table takes its place.
fn tables_in_memory(tables: &[TableName], document: &Document) -> Vec<TableName> {
    match tables {
        [TableName::Games] => document.tables.iter().take(1).map(|table| table.name).collect(),
        _ => tables.iter().copied().filter(|&name| name != TableName::Games).collect(),
    }
}

/// Gives the path of the results, if this place takes them.
fn save_in(place: &Path, saved: &mut Saved, document: &Document, options: &Options) -> Option<PathBuf> {
    let path = reserve_name(place, saved).ok()?;
    if write(&path, saved, document, options).is_err() {
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        return None;
    }
    Some(path)
}

/// Makes an empty `NAME-rescued.csv`, or such a folder, under a name that nothing has yet.
fn reserve_name(place: &Path, saved: &Saved) -> io::Result<PathBuf> {
    let place = std::path::absolute(place)?;
    let stem = if saved.format.is_some() { saved.path.file_stem() } else { saved.path.file_name() };
    let stem = stem.unwrap_or("results".as_ref()).to_string_lossy();
    let stem: String = stem.trim_start_matches('.').chars().take(LONGEST_STEM).collect();
    let extension = saved.format.map_or(String::new(), |format| format!(".{}", format.name));
    let mut path = place.join(format!("{stem}-rescued{extension}"));
    let mut number = 1;
    loop {
        let made =
            if saved.format.is_some() { File::create_new(&path).map(drop) } else { fs::create_dir(&path) };
        match made {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
        path = place.join(format!("{stem}-rescued-{number}{extension}"));
    }
}

/// Moves each whole draft to `path`, and writes the other files again.
fn write(path: &Path, saved: &mut Saved, document: &Document, options: &Options) -> Result<(), Error> {
    let is_folder = saved.format.is_none();
    let has_other_tables = saved.tables().len() > 1;
    let path_for = |tables: &[TableName]| match tables.first() {
        _ if !is_folder => path.to_owned(),
        Some(table) => path.join(format!("{table}.csv")),
        None => path.join(folder::RUN),
    };
    for destination in &mut saved.files {
        match &mut destination.file {
            Some(file) if file.whole_draft().is_some() => file.move_to(&path_for(&destination.tables))?,
            // The streamed rows were not kept, so their file cannot be written again.
            _ if destination.tables == [TableName::Games] && has_other_tables => {}
            _ => {
                let tables = tables_in_memory(&destination.tables, document);
                let file = WholeFile::prepare(&path_for(&tables))?;
                let mut again = Destination::new(destination.new_writer, Some(file), tables, options);
                again.finish(document)?;
                again.file.expect("it was given a file").commit()?;
            }
        }
    }
    Ok(())
}
