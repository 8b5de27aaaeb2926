//! The first sheet of an Excel workbook, cell by cell: calamine's ranges would also hold the empty cells.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::sheet::{Kind, Sheet};
use super::{MOST_BYTES, damaged};
use crate::present::fault::Fault;
use crate::present::lang::text;

pub fn read(bytes: &[u8]) -> Result<Sheet, Fault> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = book.sheets_metadata().iter();
    let first =
        sheets.find(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let mut sheet = Sheet::default();
    let Some(name) = first.map(|sheet| sheet.name.clone()) else { return Ok(sheet) };

    let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let mut put = |kind, text: &str| sheet.put(cell.pos.0, cell.pos.1, kind, text);
        match &cell.value {
            DataRef::String(text) => put(Kind::Text, text),
            DataRef::SharedString(text) => put(Kind::Text, text),
            DataRef::Bool(on) => put(Kind::Text, if *on { "TRUE" } else { "FALSE" }),
            DataRef::Int(number) => put(Kind::Number, &number.to_string()),
            DataRef::Float(number) => put(Kind::Number, &Sheet::spelled(*number)),
            DataRef::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                put(Kind::Date, &format!("{year}-{month:02}-{day:02}"))
            }
            DataRef::DateTimeIso(date) | DataRef::DurationIso(date) => put(Kind::Date, date),
            DataRef::Error(error) => put(Kind::Error, &error.to_string()),
            DataRef::Empty if cell.formula.is_some() => put(Kind::Formula, "="),
            DataRef::Empty => Ok(()),
        }?;
    }
    drop(cells);

    let merged = book.merge_cells_by_sheet_name(&name).map_err(damaged)?;
    sheet.fill_merged(&merged.iter().map(|area| (area.start.1, area.start.0, area.end.0)).collect::<Vec<_>>())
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
    Err(Fault::new(
        text!("the workbook has too many cell formats", "le classeur a trop de formats de cellule"),
        text!(
            "paste the scenarios into a new workbook, or save them as CSV",
            "collez les scénarios dans un nouveau classeur, ou enregistrez-les en CSV"
        ),
    ))
}
