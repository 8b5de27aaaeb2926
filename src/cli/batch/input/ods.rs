//! An OpenDocument workbook, zipped (.ods) or flat (.fods).
//!
//! calamine does not serve here: it lays out every sheet with its empty and repeated cells, up to a hundred
//! million of them, so a file of a few hundred bytes can take gigabytes.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::book::{Book, Tab};
use super::damaged;
use super::sheet::{Kind, LONGEST_CELL, Merge, Sheet};
use crate::present::fault::Fault;

type Xml<'a> = Reader<&'a [u8]>;

pub fn is_encrypted(manifest: &[u8]) -> bool {
    String::from_utf8_lossy(manifest).contains("encryption-data")
}

pub fn open(content: String) -> Result<Book, Fault> {
    let mut xml = reader(&content);
    let mut tabs = Vec::new();
    let mut starts = Vec::new();
    let mut style = None;
    let mut hidden_styles = std::collections::BTreeSet::new();
    loop {
        let left = xml.get_ref().len();
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" if attribute(&tag, "table:display").as_deref() == Some("false") => {
                    hidden_styles.extend(style.take());
                }
                "table:table" => {
                    let is_hidden =
                        attribute(&tag, "table:style-name").is_some_and(|it| hidden_styles.contains(&it));
                    tabs.push(Tab {
                        name: attribute(&tag, "table:name").unwrap_or_default(),
                        is_visible: !is_hidden,
                    });
                    starts.push(content.len() - left);
                    // Damage within a sheet is told if that sheet is read.
                    if xml.read_to_end(tag.name()).is_err() {
                        break;
                    }
                }
                _ => {}
            },
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(Book::new(tabs, move |index| table(&mut reader(&content[starts[index]..]))))
}

fn reader(content: &str) -> Xml<'_> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    xml
}

fn table(xml: &mut Xml) -> Result<Sheet, Fault> {
    let mut sheet = Sheet::default();
    let mut merges = Vec::new();
    let mut rows = 0..0;
    let mut columns = 0..0;
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "table:table-row" => {
                rows = rows.end..times(&tag, "table:number-rows-repeated").saturating_add(rows.end);
                columns = 0..0;
            }
            Event::Start(tag)
                if matches!(tag.name().as_ref(), "table:table-cell" | "table:covered-table-cell") =>
            {
                columns =
                    columns.end..times(&tag, "table:number-columns-repeated").saturating_add(columns.end);
                let (kind, text, shown) = value(&tag, paragraphs(xml)?);
                if tag.name().as_ref() == "table:covered-table-cell"
                    || Sheet::is_blank(&text)
                    || columns.is_empty()
                {
                    // Its spaces count, though it takes no place.
                    sheet.put(rows.start, 0, kind, &" ".repeat(text.len().min(LONGEST_CELL)))?;
                    continue;
                }
                for row in rows.clone() {
                    columns
                        .clone()
                        .try_for_each(|column| sheet.put_shown(row, column, kind, &text, &shown))?;
                }
                let spans = ["table:number-rows-spanned", "table:number-columns-spanned"];
                let [below, beside] = spans.map(|span| times(&tag, span).saturating_sub(1));
                if below > 0 || beside > 0 {
                    merges.push(Merge {
                        rows: rows.start..=rows.start.saturating_add(below),
                        columns: columns.start..=columns.start.saturating_add(beside),
                    });
                }
            }
            // A chart or a drawing may hold a table of its own.
            Event::Start(tag) if tag.name().as_ref() == "table:shapes" => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::End(tag) if tag.name().as_ref() == "table:table" => return sheet.fill_merged(merges),
            Event::Eof => return Err(damaged("content.xml")),
            _ => {}
        }
    }
}

/// What a cell holds and, if its format changes that, what it shows.
fn value(cell: &BytesStart, shown: String) -> (Kind, String, String) {
    let number: Option<f64> = attribute(cell, "office:value").and_then(|number| number.parse().ok());
    let held = |name| attribute(cell, name).filter(|value| !value.is_empty());
    let is_formula = attribute(cell, "table:formula").is_some();
    let kind = attribute(cell, "office:value-type");
    // Some programs save an error as 0 or as an empty string, and only show what it is.
    let is_nothing = number.unwrap_or(0.0) == 0.0
        && ["office:string-value", "office:date-value", "office:time-value"]
            .into_iter()
            .all(|name| held(name).is_none());
    let is_error = attribute(cell, "calcext:value-type").as_deref() == Some("error")
        || (is_formula && is_nothing && Kind::is_error(shown.trim()));
    match (kind.as_deref(), number) {
        _ if is_error && Sheet::is_blank(&shown) => (Kind::Error, "#N/A".into(), String::new()),
        _ if is_error => (Kind::Error, shown, String::new()),
        // A formula that gives the empty string has a paragraph, if an empty one.
        _ if is_formula
            && is_nothing
            && shown.is_empty()
            && attribute(cell, "office:string-value").is_none() =>
        {
            (Kind::Formula, "=".into(), String::new())
        }
        (Some("date"), _) => (Kind::Date, held("office:date-value").unwrap_or_else(|| shown.clone()), shown),
        (Some("time"), _) if Sheet::is_blank(&shown) => {
            (Kind::Date, held("office:time-value").unwrap_or_default(), shown)
        }
        (Some("time"), _) => (Kind::Date, shown, String::new()),
        (Some("float" | "percentage" | "currency"), Some(number)) => {
            // A decimal comma is the spreadsheet's language, not the cell's format.
            let spelled = Sheet::spelled(number);
            let shown = if shown.trim().replace(',', ".") == spelled { String::new() } else { shown };
            (Kind::Number, spelled, shown)
        }
        _ => (Kind::Text, held("office:string-value").unwrap_or(shown), String::new()),
    }
}

/// The text up to the end of the cell, without its comments and drawings.
fn paragraphs(xml: &mut Xml) -> Result<String, Fault> {
    let mut text = String::new();
    let mut depth = 0;
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.name().as_ref() {
                    "text:p" | "text:line-break" => text.push('\n'),
                    "text:tab" => text.push('\t'),
                    // Just past the longest cell, whatever the count, which is enough to be refused.
                    "text:s" => {
                        let room = (4 * LONGEST_CELL + 1).saturating_sub(text.len());
                        text += &" ".repeat(room.min(times(&tag, "text:c") as usize));
                    }
                    _ => {}
                }
            }
            Event::Text(words) if depth > 0 => text += &words.xml10_content(),
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                Some(letter) => text.push(letter),
                None => text += resolve_xml_entity(&name).ok_or_else(|| damaged(&*name))?,
            },
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// A count of repeats, which is 1 where it is not given.
fn times(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX))
}
