//! Reads a workbook of Excel 97 to 2003.
//!
//! calamine gives the cells' values. A [`Survey`] of the file's records, which Microsoft's MS-XLS describes, gives
//! what calamine does not: number formats, fonts, whether formulas were computed, and the size of all the text.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::book::{Book, without_panic};
use super::excel::{self, NumberFormats};
use super::sheet::{Content, Sheet};
use super::{MOST_BYTES, damaged, has_a_password, too_large, unreadable};
use crate::present::fault::Fault;
use crate::present::lang::text;

/// calamine lays out every sheet with its empty cells, so these count too.
const MOST_CELLS: usize = 4_000_000;

// These are the kinds of record that the survey reads, under their names in MS-XLS.
const FORMULA: u16 = 0x0006;
const FILE_PASS: u16 = 0x002f;
const FONT: u16 = 0x0031;
const CONTINUE: u16 = 0x003c;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const SST: u16 = 0x00fc;
const LABEL_SST: u16 = 0x00fd;
const RECALC_ID: u16 = 0x01c1;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
const BOF: u16 = 0x0809;

/// This is the version of the format since Excel 97. Earlier ones spell their styles otherwise.
const BIFF8: u16 = 0x0600;

pub fn open(bytes: Vec<u8>) -> Result<Book, Fault> {
    without_panic(|| {
        let survey = Survey::of(&workbook_stream(&bytes)?)?;
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS;
        let reader = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => too_large(),
            error => damaged(error),
        })?;
        let tabs = excel::tabs(reader.sheets_metadata());
        let formats = NumberFormats::new(survey.number_formats(), reader.has_1904_epoch());
        let mut workbook = Workbook { reader, survey, formats };
        Ok(Book::new(tabs, move |index| workbook.sheet(index)))
    })
}

/// Takes the records out of their container, which also serves Word documents and xlsx files with a password.
fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut container = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if container.exists("EncryptedPackage") {
        return Err(has_a_password());
    }
    let Ok(stream) = container.open_stream("Workbook").or_else(|_| container.open_stream("Book")) else {
        return Err(unreadable(text!(
            "the file is an Office document, but no workbook",
            "le fichier est un document Office, mais pas un classeur"
        )));
    };
    let mut records = Vec::new();
    stream.take(MOST_BYTES as u64 + 1).read_to_end(&mut records).map_err(damaged)?;
    if records.len() > MOST_BYTES { Err(too_large()) } else { Ok(records) }
}

struct Workbook {
    reader: Xls<Cursor<Vec<u8>>>,
    survey: Survey,
    formats: NumberFormats,
}

impl Workbook {
    fn sheet(&mut self, index: usize) -> Result<Sheet, Fault> {
        let name = self.reader.sheets_metadata()[index].name.clone();
        let range = self.reader.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Sheet::default();
        for (row, column, value) in range.used_cells() {
            let row = top + row as u32;
            let column = left + column as u32;
            let value = as_in_xlsx(value);
            let facts = self.survey.cells.get(&(index, row, column)).copied().unwrap_or_default();
            let mut content =
                if facts.is_formula && !self.survey.was_computed && excel::is_placeholder(&value) {
                    Content::uncomputed_formula()
                } else {
                    self.formats.content(&value, facts.style.into())
                };
            content.is_marked = facts.is_marked;
            sheet.put(row, column, &content)?;
        }
        let merged_areas = self.reader.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        sheet.fill_merged(merged_areas.into_iter().map(excel::merge))
    }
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

#[derive(Default)]
struct Survey {
    /// A spreadsheet names the engine that computed the formulas. A program that only writes them does not.
    was_computed: bool,
    /// For each font, whether it is raised, lowered or struck out.
    marked_fonts: Vec<bool>,
    styles: Vec<Style>,
    format_codes: BTreeMap<u16, String>,
    /// The key is a cell's sheet, row and column.
    cells: BTreeMap<(usize, u32, u32), CellFacts>,
}

struct Style {
    font: u16,
    number_format: u16,
}

#[derive(Clone, Copy, Default)]
struct CellFacts {
    style: u16,
    is_formula: bool,
    is_marked: bool,
}

#[derive(Clone, Copy, Default)]
struct SharedString {
    length: u16,
    is_marked: bool,
}

impl Survey {
    fn of(stream: &[u8]) -> Result<Self, Fault> {
        const STRUCK_OUT: u16 = 8;
        let mut survey = Self::default();
        let mut sheet_at_offset = BTreeMap::new();
        let mut sheet = 0;
        let mut strings = Vec::new();
        // calamine gives each cell its own copy of a shared string.
        let mut copied_letters = 0;
        let mut is_biff8 = true;
        for record in records(stream, 0) {
            match record.kind {
                FILE_PASS => return Err(has_a_password()),
                BOF if record.offset == 0 => is_biff8 = record.word(0) == BIFF8,
                BOF => sheet = sheet_at_offset.get(&record.offset).copied().unwrap_or(sheet),
                BOUND_SHEET => {
                    sheet_at_offset.insert(record.double_word(0), sheet_at_offset.len());
                }
                RECALC_ID => survey.was_computed = true,
                FONT => {
                    let is_struck_out = record.word(1) & STRUCK_OUT != 0;
                    let is_raised_or_lowered = record.word(4) != 0;
                    survey.marked_fonts.push(is_struck_out || is_raised_or_lowered);
                }
                XF if is_biff8 => {
                    survey.styles.push(Style { font: record.word(0), number_format: record.word(1) });
                }
                FORMAT => {
                    let code = decode(record.data.get(4..).unwrap_or_default());
                    survey.format_codes.insert(record.word(0), code);
                }
                SST => strings = survey.shared_strings(stream, record.offset),
                NUMBER | RK | FORMULA | LABEL => {
                    survey.add_cell(sheet, &record, 0);
                }
                MUL_RK => {
                    for index in 0..record.data.len().saturating_sub(6) / 6 {
                        survey.add_cell(sheet, &record, index);
                    }
                }
                LABEL_SST => {
                    let string = strings.get(record.double_word(3)).copied().unwrap_or_default();
                    copied_letters += u64::from(string.length);
                    survey.add_cell(sheet, &record, 0).is_marked |= string.is_marked;
                }
                _ => {}
            }
        }
        survey.was_computed |= !is_biff8;
        if copied_letters > MOST_BYTES as u64 { Err(too_large()) } else { Ok(survey) }
    }

    /// A record of cells starts with a row and a column. Only `MUL_RK` has several, of three words each.
    fn add_cell(&mut self, sheet: usize, record: &Record, index: usize) -> &mut CellFacts {
        let row = record.word(0).into();
        let column = u32::from(record.word(1)) + index as u32;
        let style = record.word(2 + 3 * index);
        let is_marked = self.styles.get(usize::from(style)).is_some_and(|it| self.is_marked(it.font.into()));
        let facts = CellFacts { style, is_formula: record.kind == FORMULA, is_marked };
        self.cells.entry((sheet, row, column)).insert_entry(facts).into_mut()
    }

    fn is_marked(&self, font: usize) -> bool {
        // The format gives no font the number 4.
        let index = if font > 4 { font - 1 } else { font };
        self.marked_fonts.get(index) == Some(&true)
    }

    fn number_formats(&self) -> impl Iterator<Item = (u32, Option<&str>)> {
        let ids = self.styles.iter().map(|style| style.number_format);
        ids.map(|id| (id.into(), self.format_codes.get(&id).map(String::as_str)))
    }

    /// Reads the table of strings at `offset`, which runs on through any `CONTINUE` records.
    fn shared_strings(&self, stream: &[u8], offset: usize) -> Vec<SharedString> {
        const HEADER_BYTES: usize = 8;
        let parts =
            records(stream, offset).take_while(|record| record.offset == offset || record.kind == CONTINUE);
        let mut bytes = parts.flat_map(|record| record.data.iter().copied().enumerate()).skip(HEADER_BYTES);
        std::iter::from_fn(|| self.next_shared_string(&mut bytes)).collect()
    }

    /// Each of the `bytes` comes with its position in its record.
    fn next_shared_string(&self, bytes: &mut impl Iterator<Item = (usize, u8)>) -> Option<SharedString> {
        const HAS_WIDE_LETTERS: usize = 1;
        const HAS_PHONETICS: usize = 4;
        const HAS_RUNS: usize = 8;
        let length = next_number(bytes, 2)?;
        let mut flags = next_number(bytes, 1)?;
        let runs = if flags & HAS_RUNS == 0 { 0 } else { next_number(bytes, 2)? };
        let phonetic_bytes = if flags & HAS_PHONETICS == 0 { 0 } else { next_number(bytes, 4)? };
        for _ in 0..length {
            // A record that starts among the letters first says again how wide they are.
            if let (0, new_flags) = bytes.next()? {
                flags = new_flags.into();
                bytes.next()?;
            }
            if flags & HAS_WIDE_LETTERS != 0 {
                bytes.next()?;
            }
        }
        let mut is_marked = false;
        for _ in 0..runs {
            let first_letter = next_number(bytes, 2)?;
            let font = next_number(bytes, 2)?;
            is_marked |= first_letter < length && self.is_marked(font);
        }
        bytes.take(phonetic_bytes).for_each(drop);
        Some(SharedString { length: length as u16, is_marked })
    }
}

/// Reads a little-endian number of `size` bytes.
fn next_number(bytes: &mut impl Iterator<Item = (usize, u8)>, size: usize) -> Option<usize> {
    let mut number = 0;
    for index in 0..size {
        let (_, byte) = bytes.next()?;
        number |= usize::from(byte) << (8 * index);
    }
    Some(number)
}

struct Record<'a> {
    offset: usize,
    kind: u16,
    data: &'a [u8],
}

impl Record<'_> {
    /// The 16-bit word at this index, or 0 if the record is too short.
    fn word(&self, index: usize) -> u16 {
        match self.data.get(2 * index..) {
            Some(&[low, high, ..]) => u16::from_le_bytes([low, high]),
            _ => 0,
        }
    }

    fn double_word(&self, index: usize) -> usize {
        usize::from(self.word(index)) | usize::from(self.word(index + 1)) << 16
    }
}

fn records(stream: &[u8], mut offset: usize) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let (header, rest) = stream[offset..].split_first_chunk::<4>()?;
        let kind = u16::from_le_bytes([header[0], header[1]]);
        let length = u16::from_le_bytes([header[2], header[3]]);
        let record = Record { offset, kind, data: rest.get(..length.into())? };
        offset += header.len() + record.data.len();
        Some(record)
    })
}

/// A string's first byte says whether its letters take one byte or two.
fn decode(string: &[u8]) -> String {
    match string.split_first() {
        Some((flags, letters)) if flags & 1 == 0 => letters.iter().copied().map(char::from).collect(),
        Some((_, letters)) => encoding_rs::UTF_16LE.decode_without_bom_handling(letters).0.into(),
        None => String::new(),
    }
}
