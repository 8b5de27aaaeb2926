//! Reads an xlsx workbook with calamine. It goes cell by cell, since a whole range would also hold the empty ones.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use calamine::{DataRef, Reader, SheetType, Style, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::book::{Book, Part, without_panic};
use super::excel::{self, NumberFormats};
use super::sheet::{Content, Sheet};
use super::{MOST_BYTES, damaged};
use crate::present::fault::{Fault, fault};

/// calamine joins the runs of a cell's text and drops their fonts, so this character is first put into each run
/// that is raised, lowered or struck out. Unicode keeps it for a program's internal use.
const MARKER: char = '\u{fdd0}';

struct Workbook {
    reader: Xlsx<Cursor<Vec<u8>>>,
    /// Whether the program that wrote the file left its formulas for a spreadsheet to compute.
    is_uncomputed: bool,
    /// For each cell style, whether its font is raised, lowered or struck out.
    marked_styles: Vec<bool>,
}

pub fn open(mut parts: Vec<Part>) -> Result<Book, Fault> {
    let mut is_uncomputed = false;
    let mut marked_styles = Vec::new();
    for part in &mut parts {
        let name = part.name.to_ascii_lowercase();
        if name.ends_with("workbook.xml") {
            is_uncomputed |= asks_to_be_computed(&part.bytes);
        } else if name.ends_with("styles.xml") {
            check_size_of_styles(&part.bytes)?;
            marked_styles.extend(find_marked_styles(&part.bytes));
        } else if name.ends_with(".xml") {
            part.bytes = with_markers(&part.bytes);
        }
    }
    let archive = repack(parts).map_err(damaged)?;
    let reader = without_panic(|| Xlsx::new(archive).map_err(damaged))?;
    let tabs = excel::tabs(reader.sheets_metadata());
    let mut workbook = Workbook { reader, is_uncomputed, marked_styles };
    Ok(Book::new(tabs, move |index| workbook.sheet(index)))
}

/// calamine gets a new archive, also because it refuses one whose two headers for a part differ, if only in time.
fn repack(parts: Vec<Part>) -> ZipResult<Cursor<Vec<u8>>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let uncompressed = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for part in parts {
        archive.start_file(part.name, uncompressed)?;
        archive.write_all(&part.bytes)?;
    }
    archive.finish()
}

impl Workbook {
    fn sheet(&mut self, index: usize) -> Result<Sheet, Fault> {
        let tab = self.reader.sheets_metadata()[index].clone();
        if tab.typ != SheetType::WorkSheet {
            return Ok(Sheet::default());
        }
        let sheet = self.cells(&tab.name)?;
        let merged_areas = self.reader.merge_cells_by_sheet_name(&tab.name).map_err(damaged)?;
        sheet.fill_merged(merged_areas.into_iter().map(excel::merge))
    }

    fn cells(&mut self, name: &str) -> Result<Sheet, Fault> {
        let without_value = self.formulas_without_value(name)?;
        let counts_from_1904 = self.reader.has_1904_epoch();
        let mut cells = self.reader.worksheet_cells_reader(name).map_err(damaged)?;
        let formats = NumberFormats::new(cells.styles().iter().map(number_format), counts_from_1904);
        let mut sheet = Sheet::default();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let mut content = if without_value.contains(&(row, column)) {
                Content::uncomputed_formula()
            } else {
                formats.content(cell.get_value(), style)
            };
            content.is_marked = self.marked_styles.get(style) == Some(&true);
            if content.text.contains(MARKER) {
                content.is_marked = true;
                content.text.retain(|letter| letter != MARKER);
            }
            sheet.put(row, column, &content)?;
        }
        Ok(sheet)
    }

    /// This takes its own pass over the sheet, because calamine gives a cell's formula or its style, never both.
    fn formulas_without_value(&mut self, name: &str) -> Result<BTreeSet<(u32, u32)>, Fault> {
        let mut cells = self.reader.worksheet_cells_reader(name).map_err(damaged)?;
        let mut places = BTreeSet::new();
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let has_placeholder = self.is_uncomputed && excel::is_placeholder(&cell.value);
            if cell.formula.is_some() && (cell.value == DataRef::Empty || has_placeholder) {
                places.insert(cell.pos);
            }
        }
        Ok(places)
    }
}

fn number_format(style: &Style) -> (u32, Option<&str>) {
    match &style.number_format {
        Some(format) => (format.format_id.unwrap_or(0), Some(&format.format_code)),
        None => (0, None),
    }
}

/// Gives each opening tag, with the offset of its end. It stops at any damage, which calamine will report.
fn tags(xml: &[u8]) -> impl Iterator<Item = (BytesStart<'_>, usize)> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    std::iter::from_fn(move || {
        loop {
            match reader.read_event().ok()? {
                Event::Start(tag) | Event::Empty(tag) => {
                    return Some((tag, xml.len() - reader.get_ref().len()));
                }
                Event::Eof => return None,
                _ => {}
            }
        }
    })
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

fn asks_to_be_computed(workbook: &[u8]) -> bool {
    tags(workbook).any(|(tag, _)| matches!(attribute(&tag, "fullCalcOnLoad").as_deref(), Some("1" | "true")))
}

/// Whether this property of a font raises, lowers or strikes out its text.
fn marks_text(tag: &BytesStart) -> bool {
    match tag.local_name().as_ref() {
        "strike" => !matches!(attribute(tag, "val").as_deref(), Some("0" | "false")),
        "vertAlign" => matches!(attribute(tag, "val").as_deref(), Some("superscript" | "subscript")),
        _ => false,
    }
}

/// Adds a [`MARKER`] to each marked run. calamine takes every `<t>` within a cell's string for a piece of it.
fn with_markers(xml: &[u8]) -> Vec<u8> {
    let mut edited = Vec::with_capacity(xml.len());
    let mut copied = 0;
    for (_, end) in tags(xml).filter(|(tag, _)| marks_text(tag)) {
        edited.extend(&xml[copied..end]);
        edited.extend(format!("<t>{MARKER}</t>").bytes());
        copied = end;
    }
    edited.extend(&xml[copied..]);
    edited
}

/// calamine's own styles do not say whether a font is raised or lowered.
fn find_marked_styles(styles: &[u8]) -> Vec<bool> {
    let mut marked_fonts = Vec::new();
    let mut marked_styles = Vec::new();
    let mut is_in_cell_styles = false;
    for (tag, _) in tags(styles) {
        match tag.local_name().as_ref() {
            "font" => marked_fonts.push(false),
            "cellXfs" => is_in_cell_styles = true,
            "xf" if is_in_cell_styles => {
                let font: usize = attribute(&tag, "fontId").and_then(|id| id.parse().ok()).unwrap_or(0);
                marked_styles.push(marked_fonts.get(font) == Some(&true));
            }
            _ => {
                if let Some(is_marked) = marked_fonts.last_mut() {
                    *is_marked |= marks_text(&tag);
                }
            }
        }
    }
    marked_styles
}

/// calamine gives each style its own copy of a font's name and of a number format, which could fill the memory.
fn check_size_of_styles(xml: &[u8]) -> Result<(), Fault> {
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
