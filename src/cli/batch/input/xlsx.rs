//! An Excel workbook, cell by cell: calamine's ranges would also hold the empty cells.

use std::collections::BTreeSet;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Style, Xlsx};
use quick_xml::events::Event;

use super::book::{Book, without_panic};
use super::excel::{self, Formats};
use super::sheet::{Kind, Sheet};
use super::{MOST_BYTES, damaged};
use crate::present::fault::{Fault, fault};

type Workbook = Xlsx<Cursor<Vec<u8>>>;

pub fn open(bytes: Vec<u8>, is_uncomputed: bool) -> Result<Book, Fault> {
    let mut book = without_panic(|| Xlsx::new(Cursor::new(bytes)).map_err(damaged))?;
    Ok(Book::new(excel::tabs(book.sheets_metadata()), move |index| read(&mut book, index, is_uncomputed)))
}

fn read(book: &mut Workbook, index: usize, is_uncomputed: bool) -> Result<Sheet, Fault> {
    let tab = book.sheets_metadata()[index].clone();
    let mut sheet = Sheet::default();
    if tab.typ != SheetType::WorkSheet {
        return Ok(sheet);
    }
    let without_value = formulas_without_value(book, &tab.name, is_uncomputed)?;
    let counts_from_1904 = book.has_1904_epoch();
    let mut cells = book.worksheet_cells_reader(&tab.name).map_err(damaged)?;
    let formats = Formats::new(cells.styles().iter().map(number_format), counts_from_1904);
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        match (cell.get_position(), cell.get_value()) {
            (place, _) if without_value.contains(&place) => {
                sheet.put(place.0, place.1, Kind::Formula, "=")?
            }
            (place, value) => excel::put(&mut sheet, place, value, &formats.shown(style, value))?,
        }
    }
    drop(cells);
    sheet.fill_merged(
        book.merge_cells_by_sheet_name(&tab.name).map_err(damaged)?.into_iter().map(excel::merge),
    )
}

fn number_format(style: &Style) -> (u32, Option<&str>) {
    let format = style.number_format.as_ref();
    (format.and_then(|it| it.format_id).unwrap_or(0), format.map(|it| it.format_code.as_str()))
}

/// calamine gives a cell with its formula or with its style, so this is a reading of its own.
fn formulas_without_value(
    book: &mut Workbook,
    name: &str,
    is_uncomputed: bool,
) -> Result<BTreeSet<(u32, u32)>, Fault> {
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut places = BTreeSet::new();
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let has_none = cell.value == DataRef::Empty || (is_uncomputed && excel::is_placeholder(&cell.value));
        places.extend((cell.formula.is_some() && has_none).then_some(cell.pos));
    }
    Ok(places)
}

/// A program that cannot compute its formulas leaves that to whoever opens the workbook.
pub fn asks_to_be_computed(workbook: &[u8]) -> bool {
    let mut xml = quick_xml::Reader::from_reader(workbook);
    loop {
        match xml.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == "calcPr" => {
                let asked = tag.try_get_attribute("fullCalcOnLoad").ok().flatten();
                return asked.is_some_and(|asked| matches!(&*asked.value, "1" | "true"));
            }
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

/// For each cell format, calamine keeps a whole style, with its own copy of a font's name and a number format.
pub fn weigh_styles(xml: &[u8]) -> Result<(), Fault> {
    const STYLE_BYTES: usize = 200;
    let tags = xml.split(|&byte| byte == b'<');
    let holds = |tag: &[u8], word: &[u8]| tag.windows(word.len()).any(|part| part == word);
    let is_copied = |tag: &&[u8]| holds(tag, b"val") || holds(tag, b"formatCode");
    let longest = tags.clone().filter(is_copied).map(<[u8]>::len).max().unwrap_or(0);
    if tags.count().saturating_mul(STYLE_BYTES + 2 * longest) <= 4 * MOST_BYTES {
        return Ok(());
    }
    Err(fault!(
        "the workbook has too many cell formats", "le classeur a trop de formats de cellule";
        "paste the scenarios into a new workbook, or save them as CSV",
        "collez les scénarios dans un nouveau classeur, ou enregistrez-les en CSV"))
}
