//! A workbook of Excel 97 to 2003. The same container holds a later one that has a password.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::biff::Survey;
use super::book::{Book, without_panic};
use super::excel::{self, Formats};
use super::sheet::{Kind, Sheet};
use super::{MOST_BYTES, damaged, has_a_password, too_large, unreadable};
use crate::present::fault::Fault;
use crate::present::lang::text;

/// calamine lays out every sheet with its empty cells, so these count too.
const MOST_CELLS: usize = 4_000_000;

pub fn open(bytes: Vec<u8>) -> Result<Book, Fault> {
    without_panic(|| {
        let survey = Survey::of(&records(&bytes)?)?;
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS;
        let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => too_large(),
            error => damaged(error),
        })?;
        let formats = Formats::new(survey.formats(), book.has_1904_epoch());
        Ok(Book::new(excel::tabs(book.sheets_metadata()), move |index| {
            read(&mut book, index, &survey, &formats)
        }))
    })
}

fn records(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut container = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if container.exists("EncryptedPackage") {
        return Err(has_a_password());
    }
    let stream =
        container.open_stream("Workbook").or_else(|_| container.open_stream("Book")).map_err(|_| {
            unreadable(text!(
                "the file is an Office document, but no workbook",
                "le fichier est un document Office, mais pas un classeur"
            ))
        })?;
    let mut records = Vec::new();
    stream.take(MOST_BYTES as u64 + 1).read_to_end(&mut records).map_err(damaged)?;
    if records.len() > MOST_BYTES { Err(too_large()) } else { Ok(records) }
}

fn read(
    book: &mut Xls<Cursor<Vec<u8>>>,
    index: usize,
    survey: &Survey,
    formats: &Formats,
) -> Result<Sheet, Fault> {
    let name = book.sheets_metadata()[index].name.clone();
    let mut sheet = Sheet::default();
    let range = book.worksheet_range(&name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        let place = (top + row as u32, left + column as u32);
        let value = as_in_xlsx(value);
        match survey.number(index, place) {
            Some(cell) if cell.is_formula && !survey.was_computed && excel::is_placeholder(&value) => {
                sheet.put(place.0, place.1, Kind::Formula, "=")?;
            }
            Some(cell) => excel::put(&mut sheet, place, &value, &formats.shown(cell.style.into(), &value))?,
            None => excel::put(&mut sheet, place, &value, "")?,
        }
    }
    sheet.fill_merged(book.merge_cells_by_sheet_name(&name).map_err(damaged)?.into_iter().map(excel::merge))
}

fn as_in_xlsx(value: &Data) -> DataRef<'static> {
    match value.clone() {
        Data::Int(number) => DataRef::Int(number),
        Data::Float(number) => DataRef::Float(number),
        Data::String(text) => DataRef::String(text),
        Data::Bool(on) => DataRef::Bool(on),
        Data::DateTime(date) => DataRef::DateTime(date),
        Data::DateTimeIso(date) => DataRef::DateTimeIso(date),
        Data::DurationIso(date) => DataRef::DurationIso(date),
        Data::Error(error) => DataRef::Error(error),
        Data::Empty => DataRef::Empty,
    }
}
