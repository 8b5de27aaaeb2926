//! Finds another place for results that could not be saved, since their games may have taken all night.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::file::{WholeFile, folder_of};
use super::options::Options;
use super::saved::Saved;
use crate::cli::error::Error;
use crate::games::table::TableName;
use crate::present::fault::quoted_path;
use crate::present::format::document::Document;
use crate::present::format::{TableCapacity, csv, json};
use crate::present::lang::{Text, text};

/// Tells where the results now are. If no place takes them, `stdout` does.
pub fn results(saved: &mut Saved, stdout: &mut Destination, document: &Document, options: &Options) -> Text {
    let streamed_to = saved.files.iter().find(|file| file.tables.contains(&TableName::Games));
    let has_games = streamed_to.is_some();
    let games_are_whole = streamed_to.is_some_and(is_whole);
    // A cluster wipes its temporary folder after each job.
    let places = [
        Some(folder_of(&saved.path).into()),
        Some(".".into()),
        std::env::home_dir(),
        Some(std::env::temp_dir()),
    ];
    let rescued = places.into_iter().flatten().find_map(|place: PathBuf| {
        let path = reserve(&std::path::absolute(place).ok()?, saved)?;
        let written = write(&path, saved, document, options);
        if written.is_err() {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
        written.ok().map(|()| path)
    });
    let lost =
        if has_games && !(games_are_whole && rescued.is_some()) && !stdout.tables.contains(&TableName::Games)
        {
            text!(", without the table games,", ", sans la table games,")
        } else {
            text!("", "")
        };
    let Text { en, fr } = lost;
    if let Some(shown) = rescued.as_deref().map(quoted_path) {
        return Text {
            en: format!("the results{en} were rescued to {shown}"),
            fr: format!("les résultats{fr} ont été mis à l'abri dans {shown}"),
        };
    }
    let tables = in_memory(&saved.tables(), document);
    let has_begun = stdout.tables.contains(&TableName::Games);
    if !has_begun
        && (options.format.holds == TableCapacity::Words
            || tables.iter().any(|it| !stdout.tables.contains(it)))
    {
        *stdout = Destination::new(
            if tables.len() == 1 { csv::writer } else { json::writer },
            None,
            tables,
            options,
        );
    }
    Text {
        en: format!("no other place would take the results, so they{en} are on standard output"),
        fr: format!(
            "aucun autre emplacement n'a pu recevoir les résultats : ils sont{fr} sur la sortie standard"
        ),
    }
}

fn is_whole(destination: &Destination) -> bool {
    destination.file.as_ref().is_some_and(|file| file.whole_draft().is_some())
}

/// Those of the tables that can be written again. In place of the streamed one alone, the command's first.
fn in_memory(tables: &[TableName], document: &Document) -> Vec<TableName> {
    match tables {
        [TableName::Games] => document.tables.iter().take(1).map(|table| table.name).collect(),
        _ => tables.iter().copied().filter(|&name| name != TableName::Games).collect(),
    }
}

/// Makes an empty `NAME-rescued.csv`, or such a folder, under a name that nothing has yet.
fn reserve(place: &Path, saved: &Saved) -> Option<PathBuf> {
    let stem = if saved.format.is_some() { saved.path.file_stem() } else { saved.path.file_name() };
    let stem: String = stem
        .unwrap_or("results".as_ref())
        .to_string_lossy()
        .trim_start_matches('.')
        .chars()
        .take(50)
        .collect();
    let mut made = (1..).map(|number: u32| {
        let name =
            format!("{stem}-rescued{}", if number == 1 { String::new() } else { format!("-{number}") });
        let path = place.join(saved.format.map_or(name.clone(), |format| format!("{name}.{}", format.name)));
        if saved.format.is_some() {
            File::create_new(&path).map(|_| path)
        } else {
            fs::create_dir(&path).map(|()| path)
        }
    });
    made.find(|made| !made.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists))?.ok()
}

fn write(path: &Path, saved: &mut Saved, document: &Document, options: &Options) -> Result<(), Error> {
    let is_folder = saved.format.is_none();
    let is_alone = saved.tables().len() == 1;
    for destination in &mut saved.files {
        let name = |tables: &[TableName]| {
            tables.first().map_or(super::folder::RUN.into(), |name| format!("{name}.csv"))
        };
        let place = |tables: &[TableName]| if is_folder { path.join(name(tables)) } else { path.into() };
        match &mut destination.file {
            Some(file) if file.whole_draft().is_some() => file.move_to(&place(&destination.tables))?,
            _ if destination.tables == [TableName::Games] && !is_alone => {}
            _ => {
                let tables = in_memory(&destination.tables, document);
                let file = WholeFile::prepare(&place(&tables))?;
                let mut again = Destination::new(destination.new_writer, Some(file), tables, options);
                again.finish(document)?;
                again.file.map_or(Ok(()), WholeFile::commit)?;
            }
        }
    }
    Ok(())
}
