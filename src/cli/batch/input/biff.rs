//! What calamine does not tell of an .xls workbook: its number formats, whether its formulas were computed, and
//! how much text its cells hold once each has its own copy. The records are those of Microsoft's MS-XLS.

use std::collections::BTreeMap;

use super::{MOST_BYTES, has_a_password, too_large};
use crate::present::fault::Fault;

const FORMULA: u16 = 0x0006;
const FILE_PASS: u16 = 0x002f;
const CONTINUE: u16 = 0x003c;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const SST: u16 = 0x00fc;
const LABEL_SST: u16 = 0x00fd;
const RECALC_ID: u16 = 0x01c1;
const NUMBER: u16 = 0x0203;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
const BOF: u16 = 0x0809;
/// Excel 97's. Earlier ones spell their formats otherwise.
const BIFF8: u16 = 0x0600;

/// A cell that holds a number or a formula.
#[derive(Clone, Copy)]
pub struct Number {
    pub style: u16,
    pub is_formula: bool,
}

#[derive(Default)]
pub struct Survey {
    /// A spreadsheet names the engine that computed the formulas. A program that only writes them does not.
    pub was_computed: bool,
    /// Of each style, the number of its format.
    styles: Vec<u16>,
    codes: BTreeMap<u16, String>,
    /// By sheet, row and column.
    numbers: BTreeMap<(usize, u32, u32), Number>,
}

impl Survey {
    pub fn of(stream: &[u8]) -> Result<Self, Fault> {
        let mut survey = Self::default();
        let mut starts = BTreeMap::new();
        let mut sheet = 0;
        let mut lengths = Vec::new();
        let mut weight = 0;
        let mut is_biff8 = true;
        for (at, kind, data) in records(stream, 0) {
            let word = |index: usize| {
                data.get(2 * index..).and_then(<[u8]>::first_chunk).map_or(0, |it| u16::from_le_bytes(*it))
            };
            let long = |index| usize::from(word(index)) | usize::from(word(index + 1)) << 16;
            let mut note = |column: u32, style| {
                survey
                    .numbers
                    .insert((sheet, word(0).into(), column), Number { style, is_formula: kind == FORMULA });
            };
            match kind {
                NUMBER | RK | FORMULA => note(word(1).into(), word(2)),
                MUL_RK => (0..data.len().saturating_sub(6) / 6)
                    .for_each(|nth| note(u32::from(word(1)) + nth as u32, word(2 + 3 * nth))),
                FILE_PASS => return Err(has_a_password()),
                RECALC_ID => survey.was_computed = true,
                BOF if at == 0 => is_biff8 = word(0) == BIFF8,
                BOF => sheet = starts.get(&at).copied().unwrap_or(sheet),
                BOUND_SHEET => drop(starts.insert(long(0), starts.len())),
                XF if is_biff8 => survey.styles.push(word(1)),
                FORMAT => drop(survey.codes.insert(word(0), unicode(data.get(4..).unwrap_or_default()))),
                SST => lengths = string_lengths(stream, at),
                LABEL_SST => weight += lengths.get(long(3)).map_or(0, |&length| u64::from(length)),
                _ => {}
            }
        }
        survey.was_computed |= !is_biff8;
        if weight > MOST_BYTES as u64 { Err(too_large()) } else { Ok(survey) }
    }

    pub fn formats(&self) -> impl Iterator<Item = (u32, Option<&str>)> {
        self.styles.iter().map(|number| ((*number).into(), self.codes.get(number).map(String::as_str)))
    }

    pub fn number(&self, sheet: usize, (row, column): (u32, u32)) -> Option<Number> {
        self.numbers.get(&(sheet, row, column)).copied()
    }
}

/// Each record's place, kind and data.
fn records(stream: &[u8], mut at: usize) -> impl Iterator<Item = (usize, u16, &[u8])> {
    std::iter::from_fn(move || {
        let (&[a, b, c, d], rest) = stream[at..].split_first_chunk()?;
        let record = (at, u16::from_le_bytes([a, b]), rest.get(..u16::from_le_bytes([c, d]).into())?);
        at += 4 + record.2.len();
        Some(record)
    })
}

/// A first byte says whether the letters take one byte or two.
fn unicode(data: &[u8]) -> String {
    match data.split_first() {
        Some((flags, letters)) if flags & 1 == 0 => letters.iter().copied().map(char::from).collect(),
        Some((_, letters)) => encoding_rs::UTF_16LE.decode_without_bom_handling(letters).0.into(),
        None => String::new(),
    }
}

/// Of the strings that cells share. They run on through further records, each of which may change their width.
fn string_lengths(stream: &[u8], at: usize) -> Vec<u16> {
    let parts = records(stream, at).take_while(|&(start, kind, _)| start == at || kind == CONTINUE);
    let mut bytes = parts.flat_map(|(.., data)| data.iter().enumerate()).skip(8);
    let next_length = || {
        let mut number =
            |size| (0..size).try_fold(0, |sum, nth| Some(sum | usize::from(*bytes.next()?.1) << (8 * nth)));
        let length = number(2)?;
        let mut flags = number(1)?;
        let runs = number(if flags & 8 == 0 { 0 } else { 2 })?;
        let phonetics = number(if flags & 4 == 0 { 0 } else { 4 })?;
        for _ in 0..length {
            if let (0, &resumed) = bytes.next()? {
                flags = resumed.into();
                bytes.next()?;
            }
            if flags & 1 == 1 {
                bytes.next()?;
            }
        }
        bytes.by_ref().take(phonetics.saturating_add(4 * runs)).for_each(drop);
        Some(length as u16)
    };
    std::iter::from_fn(next_length).collect()
}
