//! The filled cells of a sheet. Empty ones take no room, so a far-away cell costs no more than a near one.

use super::{MOST_BYTES, too_large};
use crate::base::table::Cell;
use crate::present::fault::Fault;
use crate::present::lang::text;

/// More than the most scenarios fill, in all the columns that there are.
const MOST_CELLS: usize = 2_000_000;
/// As in Excel.
const MOST_COLUMNS: u32 = 16_384;
const LONGEST_CELL: usize = 32_767;

/// What a workbook says that a cell holds. In CSV every cell is text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
    Date,
    /// Such as `#REF!`.
    Error,
    /// A formula that was saved without its value.
    Formula,
}

#[derive(Clone, Copy)]
struct Slot {
    row: u32,
    column: u16,
    kind: Kind,
    /// Its part of [`Sheet::text`].
    start: u32,
    end: u32,
}

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Sheet {
    text: String,
    slots: Vec<Slot>,
    /// The bytes of all cells so far.
    weight: usize,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    text: &'a str,
    slots: &'a [Slot],
}

/// A filled cell, with no space around its text.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub column: u16,
    pub kind: Kind,
    pub text: &'a str,
}

impl Sheet {
    pub fn put(&mut self, row: u32, column: u32, kind: Kind, text: &str) -> Result<(), Fault> {
        if text.len() > LONGEST_CELL && text.chars().count() > LONGEST_CELL {
            let fault = Fault::new(
                text!("a cell has more than 32,767 characters", "une cellule a plus de 32 767 caractères"),
                text!(
                    "shorten it, or look for a stray quote",
                    "raccourcissez-la, ou cherchez un guillemet de trop"
                ),
            );
            return Err(fault.at_row(row.saturating_add(1)));
        }
        // Spaces count before they are trimmed, or a workbook could repeat them without end.
        self.weight += text.len();
        if self.weight > MOST_BYTES {
            return Err(too_large());
        }
        let text = text.trim_matches(is_invisible);
        if text.is_empty() {
            return Ok(());
        }
        if self.slots.len() == MOST_CELLS || column >= MOST_COLUMNS {
            return Err(Fault::new(
                text!(
                    "the sheet has more than 2,000,000 filled cells, or more than 16,384 columns",
                    "la feuille a plus de 2 000 000 de cellules remplies, ou plus de 16 384 colonnes"
                ),
                text!(
                    "keep one scenario to a row, and at most 100,000 scenarios",
                    "gardez un scénario par ligne, et au plus 100 000 scénarios"
                ),
            ));
        }
        let start = self.text.len() as u32;
        self.text += text;
        self.slots.push(Slot { row, column: column as u16, kind, start, end: self.text.len() as u32 });
        Ok(())
    }

    pub fn is_blank(text: &str) -> bool {
        text.chars().all(is_invisible)
    }

    /// A number as the spreadsheet shows it at most: to 15 digits, which hides a formula's rounding.
    pub fn spelled(number: f64) -> String {
        let is_small_and_whole = number.fract() == 0.0 && number.abs() < 1e15;
        if is_small_and_whole { (number as i64).to_string() } else { Cell::from(number).to_string() }
    }

    /// A cell merged over several rows holds for each of them. Each merge is a column and its first and last row.
    pub fn fill_merged(mut self, merges: &[(u32, u32, u32)]) -> Result<Self, Fault> {
        self = self.sorted();
        let unmerged = self.slots.len();
        for &(column, first, last) in merges {
            let place = |slot: &Slot| (slot.row, u32::from(slot.column));
            let Ok(index) = self.slots[..unmerged].binary_search_by_key(&(first, column), place) else {
                continue;
            };
            let Slot { kind, start, end, .. } = self.slots[index];
            let text = self.text[start as usize..end as usize].to_owned();
            (first..last).try_for_each(|above| self.put(above + 1, column, kind, &text))?;
        }
        Ok(self)
    }

    /// In reading order. Of two cells in one place, the later holds.
    pub(super) fn sorted(mut self) -> Self {
        self.slots.sort_unstable_by_key(|slot| (slot.row, slot.column, std::cmp::Reverse(slot.start)));
        self.slots.dedup_by_key(|slot| (slot.row, slot.column));
        self
    }

    /// The rows that hold something.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.slots.chunk_by(|a, b| a.row == b.row).map(|slots| Row { text: &self.text, slots })
    }
}

impl<'a> Row<'a> {
    /// As a spreadsheet numbers it.
    pub fn number(self) -> u32 {
        self.slots[0].row.saturating_add(1)
    }

    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        self.slots.iter().map(move |slot| Entry {
            column: slot.column,
            kind: slot.kind,
            text: &self.text[slot.start as usize..slot.end as usize],
        })
    }
}

/// Text pasted from a web page brings marks of no width along, and DOS ends a file with Ctrl-Z.
fn is_invisible(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// `A` for column 0, `AA` for column 26.
pub fn column_letters(column: u16) -> String {
    rust_xlsxwriter::utility::column_number_to_name(column)
}
