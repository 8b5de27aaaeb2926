//! What the output flags ask for.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::file::refuse_device;
use super::folder;
use crate::games::table::TableName;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::choice::TableChoice;
use crate::present::format::{FORMATS, Format, TableCapacity};
use crate::present::lang::Lang;

/// The formats that can go to standard output. The default comes first.
pub fn printed_formats() -> Vec<&'static Format> {
    FORMATS.iter().filter(|format| format.is_printed).collect()
}

/// `.csv, .json or .xlsx`.
pub fn extensions(lang: Lang) -> String {
    let saved = FORMATS.iter().filter(|format| format.is_saved);
    let extensions: Vec<String> = saved.map(|format| format!(".{}", format.name)).collect();
    lang.either(&extensions)
}

#[derive(Clone)]
pub struct Options {
    /// The format of standard output.
    pub format: &'static Format,
    pub tables: TableChoice,
    pub out: Option<PathBuf>,
    pub decimal_comma: bool,
    pub lang: Lang,
}

impl Options {
    pub fn shows_text(&self) -> bool {
        self.format.holds == TableCapacity::Words
    }

    /// Every table that the results must hold.
    pub fn wanted_tables(&self) -> Result<Vec<TableName>, Fault> {
        let mut wanted = self.tables.named.clone();
        wanted.extend(self.printed_tables()?);
        if let Some(path) = &self.out {
            wanted.extend(self.saved_tables(format_of(path)?)?);
        }
        // If saving fails, the first table is rescued in place of the streamed one.
        wanted.push(self.tables.set.usual[0]);
        Ok(wanted)
    }

    /// Every file that `--out` writes.
    pub fn saved_paths(&self) -> Result<Vec<PathBuf>, Fault> {
        let Some(out) = &self.out else { return Ok(Vec::new()) };
        if format_of(out)?.is_some() {
            return Ok(vec![out.clone()]);
        }
        let tables = self.saved_tables(None)?.into_iter().map(|table| folder::table_path(out, table));
        Ok(tables.chain([out.join(folder::RUN)]).collect())
    }

    pub(super) fn printed_tables(&self) -> Result<Vec<TableName>, Fault> {
        let mut tables = self.tables.for_format(self.format.holds)?;
        // Someone who saves every game to a file does not want them all on the screen too.
        if self.shows_text() && self.out.is_some() {
            tables.retain(|&name| name != TableName::Games);
        }
        Ok(tables)
    }

    /// `format` is `None` for a folder.
    pub(super) fn saved_tables(&self, format: Option<&Format>) -> Result<Vec<TableName>, Fault> {
        self.tables.for_format(format.map_or(TableCapacity::Several, |format| format.holds))
    }
}

/// The format that `--out` asks for. It is `None` for a folder.
pub(super) fn format_of(path: &Path) -> Result<Option<&'static Format>, Fault> {
    if path == Path::new("-") {
        return Err(fault!("--out \"-\" names no file", "--out \"-\" ne désigne aucun fichier";
            "for standard output, drop --out and pass --format csv or json",
            "pour la sortie standard, retirez --out et passez --format csv ou json"));
    }
    refuse_device(path)?;
    let Some(extension) = extension_of(path) else { return Ok(None) };
    let mut saved = FORMATS.iter().filter(|format| format.is_saved);
    saved.find(|format| extension.eq_ignore_ascii_case(format.name)).map(Some).ok_or_else(|| {
        let shown = quoted_path(path);
        let [en, fr] = [Lang::En, Lang::Fr].map(extensions);
        fault!("--out: {shown} has an unknown extension", "--out : {shown} a une extension inconnue";
            "end it with {en}, or with / for a folder", "terminez par {fr}, ou par / pour un dossier")
    })
}

fn extension_of(path: &Path) -> Option<&OsStr> {
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return None;
    }
    // To `Path`, `.csv` is a name with no extension, but a script with an empty variable means a file.
    let bare = FORMATS.iter().find(|format| format.is_saved && path.ends_with(format!(".{}", format.name)));
    path.extension().or(bare.map(|format| format.name.as_ref()))
}
