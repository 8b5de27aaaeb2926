//! CSV and TSV, in any encoding and with any separator that spreadsheets save.
//!
//! The `csv` crate does not serve here: it takes a quote after a space for text, reads on past a quote that
//! is never closed, and skips empty lines, which a spreadsheet numbers.

use std::borrow::Cow;

use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::sheet::{Kind, Sheet};
use super::unreadable;
use crate::cli::batch::column::Column;
use crate::present::fault::Fault;
use crate::present::lang::text;

/// The first is taken where the header does not tell.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// How much of a file's start is searched for its encoding and its separator.
const SAMPLE_BYTES: usize = 1 << 18;

pub fn read(bytes: Vec<u8>) -> Result<Sheet, Fault> {
    let text = decoded(bytes);
    if text.contains('\0') {
        return Err(unreadable(text!(
            "the file is neither text nor a workbook",
            "le fichier n'est ni du texte ni un classeur"
        )));
    }
    let text = text.trim_start_matches('\u{feff}');
    let (separator, text) = declared_separator(text).unwrap_or_else(|| (likely_separator(text), text));
    split(text, separator)
}

fn decoded(bytes: Vec<u8>) -> String {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // In UTF-16, every other byte of Latin text is zero.
    let is_zero_from =
        |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > sample.len();
    let french_letters =
        |encoding: &'static Encoding| encoding.decode(sample).0.matches(['é', 'è', 'ê', 'ô', 'ç']).count();
    let encoding = match Encoding::for_bom(sample) {
        Some((encoding, _)) => encoding,
        None if is_zero_from(1) => UTF_16LE,
        None if is_zero_from(0) => UTF_16BE,
        None if str::from_utf8(&bytes).is_ok() => return String::from_utf8(bytes).unwrap_or_default(),
        // Excel for the Mac saves its own code page.
        None if french_letters(MACINTOSH) > french_letters(WINDOWS_1252) => MACINTOSH,
        None => WINDOWS_1252,
    };
    encoding.decode(&bytes).0.into_owned()
}

/// Excel hides a first line `sep=;`, so rows are numbered from the next.
fn declared_separator(text: &str) -> Option<(char, &str)> {
    let (line, rest) = text.split_at(text.find(['\r', '\n'])?);
    let (word, mark) = line.trim_start_matches('"').split_at_checked(4)?;
    let separator = mark.chars().next().filter(|mark| mark.is_ascii_punctuation() || *mark == '\t')?;
    word.eq_ignore_ascii_case("sep=").then(|| (separator, after_line_end(rest)))
}

/// The one that cuts some line into the most column names.
fn likely_separator(text: &str) -> char {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let most_names = |&separator: &char| {
        let names = |line: &str| line.split(separator).filter_map(Column::named).count();
        sample.split(['\r', '\n']).map(names).max()
    };
    SEPARATORS.into_iter().rev().max_by_key(most_names).unwrap_or(SEPARATORS[0])
}

fn split(mut rest: &str, separator: char) -> Result<Sheet, Fault> {
    let (mut sheet, mut row, mut column) = (Sheet::default(), 0, 0);
    let ends_cell = |c: char| c == separator || c == '\r' || c == '\n';
    let is_padding = |c: char| c.is_whitespace() && !ends_cell(c);
    while !rest.is_empty() {
        let quoted = match rest.trim_start_matches(is_padding).strip_prefix('"') {
            Some(inside) => Some(until_closing_quote(inside).ok_or_else(|| open_quote(row + 1))?),
            None => None,
        };
        rest = match quoted.map(|(inside, after)| (inside, after.trim_start_matches(is_padding))) {
            Some((inside, after)) if after.is_empty() || after.starts_with(ends_cell) => {
                sheet.put(row, column, Kind::Text, &unquoted(inside))?;
                after
            }
            // Quotes that do not wrap the whole cell are part of its text.
            _ => {
                let (cell, after) = rest.split_at(rest.find(ends_cell).unwrap_or(rest.len()));
                sheet.put(row, column, Kind::Text, cell)?;
                after
            }
        };
        (row, column, rest) = match rest.strip_prefix(separator) {
            Some(rest) => (row, column + 1, rest),
            None => (row + 1, 0, after_line_end(rest)),
        };
    }
    Ok(sheet)
}

/// What stands before the closing quote, and what follows it. Two quotes in a row close nothing.
fn until_closing_quote(inside: &str) -> Option<(&str, &str)> {
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    Some((&inside[..end], &inside[end + 1..]))
}

fn unquoted(inside: &str) -> Cow<'_, str> {
    // A cell too long to be kept is not worth a copy.
    if inside.len() > SAMPLE_BYTES || !inside.contains('"') {
        return inside.into();
    }
    inside.replace("\"\"", "\"").into()
}

/// CR CR LF is what a program writes on Windows when it ends its lines twice.
fn after_line_end(text: &str) -> &str {
    ["\r\r\n", "\r\n", "\r", "\n"].into_iter().find_map(|end| text.strip_prefix(end)).unwrap_or(text)
}

fn open_quote(row: u32) -> Fault {
    let fault = Fault::new(
        text!("a quote (\") is opened and never closed", "un guillemet (\") est ouvert et jamais refermé"),
        text!("close it, or take it out", "refermez-le, ou retirez-le"),
    );
    fault.at_row(row)
}
