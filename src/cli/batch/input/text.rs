//! Reads CSV and TSV, in any encoding and with any separator that spreadsheets save.
//!
//! The `csv` crate does not serve here: it takes a quote after a space for text, reads on past a quote that
//! is never closed, and skips empty lines, which a spreadsheet numbers.

use super::encoding::decode;
use super::sheet::{Content, Kind, Sheet, is_invisible};
use super::{Contents, holds_results, ods, unreadable};
use crate::present::batch::column::Column;
use crate::present::fault::{Fault, fault};
use crate::present::lang::text;

/// The first is taken where the header does not tell.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// How much of a file's start is searched for its format and its separator.
const SAMPLE_BYTES: usize = 1 << 18;

pub fn read(bytes: Vec<u8>) -> Result<Contents, Fault> {
    let (text, warning) = decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(unreadable(text!(
            "the file is neither text nor a workbook",
            "le fichier n'est ni du texte ni un classeur"
        )));
    }
    let text = text.trim_start_matches('\u{feff}');
    let start = text[..text.floor_char_boundary(SAMPLE_BYTES)].trim_start().to_lowercase();
    if start.starts_with('<') && start.contains("<office:document") {
        return ods::open(text.into(), "").map(Contents::Workbook);
    }
    if let Some(fault) = other_format(&start) {
        return Err(fault);
    }
    let (separator, text) = declared_separator(text).unwrap_or_else(|| (likely_separator(text), text));
    Ok(Contents::Text { sheet: split(text, separator)?, warning })
}

/// Recognises a text that is no CSV by its `start`, in lower case. Web sites often name XML and HTML files `.xls`.
fn other_format(start: &str) -> Option<Fault> {
    let is_markup = start.starts_with('<') || start.starts_with("mime-version:");
    let is_json =
        start.strip_prefix(['{', '[']).is_some_and(|rest| rest.trim_start().starts_with(['"', '{']));
    let problem = if is_markup && start.contains("<workbook") {
        text!(
            "the file is an XML spreadsheet of Excel 2003, which hasard does not read",
            "le fichier est une feuille XML d'Excel 2003, que hasard ne lit pas"
        )
    } else if is_markup && ["<html", "<table", "<!doctype html"].iter().any(|tag| start.contains(tag)) {
        text!(
            "the file is a web page (HTML), whatever its name says",
            "le fichier est une page web (HTML), quel que soit son nom"
        )
    } else if is_json && start.contains("\"rerun\"") {
        return Some(holds_results());
    } else if is_json {
        text!("the file is JSON, not a table", "le fichier est du JSON, pas un tableau")
    } else {
        return None;
    };
    Some(unreadable(problem))
}

/// Takes off a first line such as `sep=;`. Excel hides that line, so rows are numbered from the next.
fn declared_separator(text: &str) -> Option<(char, &str)> {
    let (line, rest) = text.split_at(text.find(['\r', '\n'])?);
    let (word, mark) = line.trim_start_matches('"').split_at_checked(4)?;
    let separator = mark.chars().next().filter(|mark| mark.is_ascii_punctuation() || *mark == '\t')?;
    word.eq_ignore_ascii_case("sep=").then(|| (separator, after_line_end(rest)))
}

/// Picks the separator that cuts some line into the most column names, and then into the most cells.
fn likely_separator(text: &str) -> char {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let score = |line: &str, separator: char| {
        let names = line.split(separator).filter_map(Column::named).count();
        (names > 0).then(|| (names, line.split(separator).count()))
    };
    let best_score = |&separator: &char| sample.split(['\r', '\n']).map(|line| score(line, separator)).max();
    // Of equal scores, `max_by_key` takes the last.
    SEPARATORS.into_iter().rev().max_by_key(best_score).unwrap_or(SEPARATORS[0])
}

fn split(mut rest: &str, separator: char) -> Result<Sheet, Fault> {
    let mut sheet = Sheet::default();
    let mut row = 0;
    let mut column = 0;
    while !rest.is_empty() {
        let (cell, after) = first_cell(rest, separator).ok_or_else(|| open_quote(row + 1))?;
        sheet.put(row, column, &Content::new(Kind::Text, cell))?;
        if let Some(next_cells) = after.strip_prefix(separator) {
            column += 1;
            rest = next_cells;
        } else {
            row += 1;
            column = 0;
            rest = after_line_end(after);
        }
    }
    Ok(sheet)
}

/// Returns the first cell and the text after it, or `None` if the cell opens a quote that is never closed.
fn first_cell(text: &str, separator: char) -> Option<(String, &str)> {
    let ends_cell = |c: char| c == separator || c == '\r' || c == '\n';
    let is_padding = |c: char| (c.is_whitespace() || is_invisible(c)) && !ends_cell(c);
    if let Some(opened) = text.trim_start_matches(is_padding).strip_prefix('"') {
        let (inside, after) = split_at_closing_quote(opened)?;
        let after = after.trim_start_matches(is_padding);
        // Quotes that do not wrap the whole cell are part of its text.
        if after.is_empty() || after.starts_with(ends_cell) {
            return Some((inside.replace("\"\"", "\""), after));
        }
    }
    let (cell, after) = text.split_at(text.find(ends_cell).unwrap_or(text.len()));
    Some((cell.into(), after))
}

/// Two quotes in a row stand for one, and close nothing.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut end = text.find('"')?;
    while text[end + 1..].starts_with('"') {
        end += 2 + text[end + 2..].find('"')?;
    }
    Some((&text[..end], &text[end + 1..]))
}

/// CR CR LF is what a program writes on Windows when it ends its lines twice.
fn after_line_end(text: &str) -> &str {
    ["\r\r\n", "\r\n", "\r", "\n"].into_iter().find_map(|end| text.strip_prefix(end)).unwrap_or(text)
}

fn open_quote(row: u32) -> Fault {
    let fault = fault!(
        "a quote (\") is opened and never closed", "un guillemet (\") est ouvert et jamais refermé";
        "close it, or take it out", "refermez-le, ou retirez-le");
    fault.at_row(row)
}
