//! The filled cells of a sheet. Empty ones take no room, so a far-away cell costs no more than a near one.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{MOST_BYTES, too_large};
use crate::base::cell::Cell;
use crate::present::fault::{Fault, fault};

/// The largest batch needs fewer cells than this, even with every column filled.
const MOST_CELLS: usize = 2_000_000;
// These two limits are Excel's.
const MOST_COLUMNS: u32 = 16_384;
pub(super) const LONGEST_CELL: usize = 32_767;

/// What a workbook says that a cell holds. In CSV every cell is text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
    Date,
    /// A formula that gives an error, such as `#REF!`.
    Error,
    /// A formula that was saved without its value, or with a placeholder.
    Uncomputed,
}

impl Kind {
    /// Whether this is how a spreadsheet shows a formula's error: `#DIV/0!`, `#N/A`, `#NOM ?`, `Err:502`.
    pub fn is_error(shown: &str) -> bool {
        match shown.strip_prefix('#') {
            Some(name) => name.ends_with(['!', '?']) || name.starts_with("N/"),
            None => shown.strip_prefix("Err").is_some_and(|code| code.trim_start().starts_with(':')),
        }
    }
}

/// What a reader found in a cell, on its way into a [`Sheet`].
pub(super) struct Content {
    pub kind: Kind,
    pub text: String,
    /// What the cell's number format makes of the value. It is empty where the cell shows its text.
    pub shown: String,
    pub is_marked: bool,
}

impl Content {
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), shown: String::new(), is_marked: false }
    }

    pub fn uncomputed_formula() -> Self {
        Self::new(Kind::Uncomputed, "=")
    }

    pub fn shown_as(self, shown: String) -> Self {
        Self { shown, ..self }
    }
}

/// A filled cell of a [`Sheet`].
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub column: u16,
    /// This differs from `column` in a cell that is merged with its neighbours on the right.
    pub last_column: u16,
    pub kind: Kind,
    /// The value, with no space around it and no invisible character in it.
    pub text: &'a str,
    /// What the spreadsheet shows, such as `50%` where the text is `0.5`.
    pub shown: &'a str,
    /// Whether any of it is raised, lowered or struck out.
    pub is_marked: bool,
}

/// How a [`Sheet`] stores an [`Entry`].
#[derive(Clone, Copy)]
struct Slot {
    row: u32,
    column: u16,
    last_column: u16,
    kind: Kind,
    is_marked: bool,
    /// In [`Sheet::text`], the value is at `start..end` and what is shown at `end..shown_end`.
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
    /// The text of all the cells, end to end.
    text: String,
    slots: Vec<Slot>,
    /// How many bytes the cells had before they were trimmed.
    weight: usize,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    text: &'a str,
    slots: &'a [Slot],
}

impl Sheet {
    /// Adds a cell, unless it is blank.
    pub(super) fn put(&mut self, row: u32, column: u32, content: &Content) -> Result<(), Fault> {
        let Content { kind, ref text, ref shown, is_marked } = *content;
        let is_too_long = |text: &str| text.chars().nth(LONGEST_CELL).is_some();
        if is_too_long(text) || is_too_long(shown) {
            let fault = fault!(
                "a cell has more than 32,767 characters", "une cellule a plus de 32 767 caractères";
                "shorten it, or look for a stray quote",
                "raccourcissez-la, ou cherchez un guillemet de trop");
            return Err(fault.at_row(row.saturating_add(1)));
        }
        self.add_weight(text.len().max(shown.len()))?;
        if is_blank(text) {
            return Ok(());
        }
        if self.slots.len() == MOST_CELLS || column >= MOST_COLUMNS {
            return Err(fault!(
                "the sheet has more than 2,000,000 filled cells, or more than 16,384 columns",
                "la feuille a plus de 2 000 000 de cellules remplies, ou plus de 16 384 colonnes";
                "keep one scenario to a row, and at most 100,000 scenarios",
                "gardez un scénario par ligne, et au plus 100 000 scénarios"));
        }
        let start = self.text.len() as u32;
        let end = self.append(text.replace(is_invisible, "").trim_matches(is_space));
        // What is shown keeps its invisible characters, which an Arabic name or an emoji may need.
        let shown = if shown.is_empty() && text.contains(is_invisible) { text } else { shown };
        let shown_end = self.append(shown.trim_matches(is_space));
        let column = column as u16;
        self.slots.push(Slot { row, column, last_column: column, kind, is_marked, start, end, shown_end });
        Ok(())
    }

    /// Returns where the text ends.
    fn append(&mut self, text: &str) -> u32 {
        self.text += text;
        self.text.len() as u32
    }

    /// Even blank cells count toward the limit, or a small workbook could repeat them without end.
    pub(super) fn add_weight(&mut self, bytes: usize) -> Result<(), Fault> {
        self.weight += bytes;
        if self.weight > MOST_BYTES { Err(too_large()) } else { Ok(()) }
    }

    /// About how many bytes it took to read the sheet.
    pub fn weight(&self) -> usize {
        self.weight + size_of_val(&self.slots[..])
    }

    /// Copies each merged cell into the other rows that it covers, and notes how far to the right it reaches.
    pub(super) fn fill_merged(mut self, merges: impl IntoIterator<Item = Merge>) -> Result<Self, Fault> {
        self.sort();
        let sorted_slots = self.slots.len();
        let place = |slot: &Slot| (slot.row, u32::from(slot.column));
        for Merge { rows, columns } in merges {
            let column = *columns.start();
            let Ok(index) = self.slots[..sorted_slots].binary_search_by_key(&(*rows.start(), column), place)
            else {
                continue;
            };
            self.slots[index].last_column = (*columns.end()).clamp(column, MOST_COLUMNS) as u16;
            let Entry { kind, text, shown, is_marked, .. } = self.slots[index].entry(&self.text);
            let content = Content { kind, text: text.into(), shown: shown.into(), is_marked };
            for row in rows.skip(1) {
                self.put(row, column, &content)?;
            }
        }
        self.sort();
        Ok(self)
    }

    /// Puts the cells in reading order. Of two cells in one place, the later one is kept.
    fn sort(&mut self) {
        self.slots.sort_unstable_by_key(|slot| (slot.row, slot.column, Reverse(slot.start)));
        self.slots.dedup_by_key(|slot| (slot.row, slot.column));
    }

    /// The rows that hold something.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.slots.chunk_by(|a, b| a.row == b.row).map(|slots| Row { text: &self.text, slots })
    }
}

impl<'a> Row<'a> {
    /// The number that a spreadsheet shows beside the row.
    pub fn number(self) -> u32 {
        self.slots[0].row.saturating_add(1)
    }

    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        self.slots.iter().map(move |slot| slot.entry(self.text))
    }
}

impl Slot {
    fn entry(self, all_text: &str) -> Entry<'_> {
        let Self { column, last_column, kind, is_marked, start, end, shown_end, .. } = self;
        let text = &all_text[start as usize..end as usize];
        let shown = if end == shown_end { text } else { &all_text[end as usize..shown_end as usize] };
        Entry { column, last_column, kind, text, shown, is_marked }
    }
}

/// Spells a number to 15 digits at most, as a spreadsheet does, which hides a formula's rounding errors.
pub(super) fn spell_number(number: f64) -> String {
    let is_small_and_whole = number.fract() == 0.0 && number.abs() < 1e15;
    if is_small_and_whole { (number as i64).to_string() } else { Cell::from(number).to_string() }
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| is_space(c) || is_invisible(c))
}

/// Two spaces have no width, and DOS ends a file with Ctrl-Z.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// Text pasted from a web page, a chat or Windows' calculator brings these along: Unicode's twelve direction
/// marks, its joiners and spaces of no width, and the soft hyphen.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Column 0 is `A`, and column 26 is `AA`.
pub fn column_letters(column: u16) -> String {
    rust_xlsxwriter::utility::column_number_to_name(column)
}
