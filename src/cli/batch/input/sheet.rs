//! The filled cells of a sheet. Empty ones take no room, so a far-away cell costs no more than a near one.

use std::ops::RangeInclusive;

use super::{MOST_BYTES, too_large};
use crate::base::cell::Cell;
use crate::present::fault::{Fault, fault};

/// More than the most scenarios fill, in all the columns that there are.
const MOST_CELLS: usize = 2_000_000;
/// As in Excel.
const MOST_COLUMNS: u32 = 16_384;
pub(super) const LONGEST_CELL: usize = 32_767;

/// What a workbook says that a cell holds. In CSV every cell is text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
    Date,
    /// Such as `#REF!`.
    Error,
    /// A formula that was saved without its value, or with a placeholder.
    Formula,
}

impl Kind {
    /// Whether a spreadsheet shows a formula's error so: `#DIV/0!`, `#N/A`, `#NOM ?`, `Err:502`.
    pub fn is_error(shown: &str) -> bool {
        let is_coded = shown.strip_prefix("Err").is_some_and(|code| code.trim_start().starts_with(':'));
        is_coded || (shown.starts_with('#') && (shown.ends_with(['!', '?']) || shown[1..].starts_with("N/")))
    }
}

#[derive(Clone, Copy)]
struct Slot {
    row: u32,
    column: u16,
    last_column: u16,
    kind: Kind,
    /// Its part of [`Sheet::text`], which what it shows follows, if that differs.
    start: u32,
    end: u32,
    shown_end: u32,
}

/// Cells that were merged into one.
pub struct Merge {
    pub rows: RangeInclusive<u32>,
    pub columns: RangeInclusive<u32>,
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
    /// Further right than `column` in a cell that is merged across.
    pub last_column: u16,
    pub kind: Kind,
    pub text: &'a str,
    /// As its format shows it: `50%` where the text is `0.5`.
    pub shown: &'a str,
}

impl Sheet {
    pub fn put(&mut self, row: u32, column: u32, kind: Kind, text: &str) -> Result<(), Fault> {
        self.put_shown(row, column, kind, text, "")
    }

    /// `shown` is empty where the cell shows its text.
    pub fn put_shown(
        &mut self,
        row: u32,
        column: u32,
        kind: Kind,
        text: &str,
        shown: &str,
    ) -> Result<(), Fault> {
        if [text, shown].iter().any(|text| text.len() > LONGEST_CELL && text.chars().count() > LONGEST_CELL) {
            let fault = fault!(
                "a cell has more than 32,767 characters", "une cellule a plus de 32 767 caractères";
                "shorten it, or look for a stray quote",
                "raccourcissez-la, ou cherchez un guillemet de trop");
            return Err(fault.at_row(row.saturating_add(1)));
        }
        // Spaces count before they are trimmed, or a workbook could repeat them without end.
        self.weight += text.len().max(shown.len());
        if self.weight > MOST_BYTES {
            return Err(too_large());
        }
        let text = text.trim_matches(is_invisible);
        if text.is_empty() {
            return Ok(());
        }
        if self.slots.len() == MOST_CELLS || column >= MOST_COLUMNS {
            return Err(fault!(
                "the sheet has more than 2,000,000 filled cells, or more than 16,384 columns",
                "la feuille a plus de 2 000 000 de cellules remplies, ou plus de 16 384 colonnes";
                "keep one scenario to a row, and at most 100,000 scenarios",
                "gardez un scénario par ligne, et au plus 100 000 scénarios"));
        }
        let mut append = |text: &str| {
            self.text += text;
            self.text.len() as u32
        };
        let start = append("");
        let end = append(text);
        let shown_end = append(shown.trim_matches(is_invisible));
        let column = column as u16;
        self.slots.push(Slot { row, column, last_column: column, kind, start, end, shown_end });
        Ok(())
    }

    /// The bytes that it took to hold.
    pub fn weight(&self) -> usize {
        self.weight + size_of_val(&self.slots[..])
    }

    pub fn is_blank(text: &str) -> bool {
        text.chars().all(is_invisible)
    }

    /// A number as the spreadsheet shows it at most: to 15 digits, which hides a formula's rounding.
    pub fn spelled(number: f64) -> String {
        let is_small_and_whole = number.fract() == 0.0 && number.abs() < 1e15;
        if is_small_and_whole { (number as i64).to_string() } else { Cell::from(number).to_string() }
    }

    /// A cell merged over several rows holds for each of them. One merged across says how far it goes.
    pub fn fill_merged(mut self, merges: impl IntoIterator<Item = Merge>) -> Result<Self, Fault> {
        self = self.sorted();
        let unmerged = self.slots.len();
        for Merge { rows, columns } in merges {
            let place = |slot: &Slot| (slot.row, u32::from(slot.column));
            let column = *columns.start();
            let Ok(index) = self.slots[..unmerged].binary_search_by_key(&(*rows.start(), column), place)
            else {
                continue;
            };
            self.slots[index].last_column = (*columns.end()).clamp(column, MOST_COLUMNS) as u16;
            let Entry { kind, text, shown, .. } = self.slots[index].entry(&self.text);
            let text = text.to_owned();
            let shown = shown.to_owned();
            rows.skip(1).try_for_each(|row| self.put_shown(row, column, kind, &text, &shown))?;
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
        self.slots.iter().map(move |slot| slot.entry(self.text))
    }
}

impl Slot {
    fn entry(self, all: &str) -> Entry<'_> {
        let Self { column, last_column, kind, start, end, shown_end, .. } = self;
        let text = &all[start as usize..end as usize];
        let shown = &all[end as usize..shown_end as usize];
        Entry { column, last_column, kind, text, shown: if shown.is_empty() { text } else { shown } }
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
