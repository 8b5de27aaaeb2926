//! The first sheet of an OpenDocument workbook.
//!
//! calamine does not serve here: it lays out every sheet with its empty and repeated cells, up to a hundred
//! million of them, so a file of a few hundred bytes can take gigabytes.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::damaged;
use super::sheet::{Kind, Sheet};
use crate::present::fault::Fault;

type Xml<'a> = Reader<&'a [u8]>;

pub fn read(content: &str) -> Result<Sheet, Fault> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut style, mut hidden_styles) = (None, std::collections::BTreeSet::new());
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" if attribute(&tag, "table:display").as_deref() == Some("false") => {
                    hidden_styles.extend(style.take());
                }
                "table:table"
                    if !attribute(&tag, "table:style-name").is_some_and(|it| hidden_styles.contains(&it)) =>
                {
                    return table(&mut xml);
                }
                _ => {}
            },
            Event::Eof => return Ok(Sheet::default()),
            _ => {}
        }
    }
}

fn table(xml: &mut Xml) -> Result<Sheet, Fault> {
    let (mut sheet, mut merges) = (Sheet::default(), Vec::new());
    let (mut rows, mut columns) = (0..0, 0..0);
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
                let (kind, text) = value(&tag, paragraphs(xml)?);
                if tag.name().as_ref() == "table:covered-table-cell"
                    || Sheet::is_blank(&text)
                    || columns.is_empty()
                {
                    continue;
                }
                for row in rows.clone() {
                    columns.clone().try_for_each(|column| sheet.put(row, column, kind, &text))?;
                }
                if let spanned @ 2.. = times(&tag, "table:number-rows-spanned") {
                    merges.push((columns.start, rows.start, rows.start.saturating_add(spanned - 1)));
                }
            }
            // A chart or a drawing may hold a table of its own.
            Event::Start(tag) if tag.name().as_ref() == "table:shapes" => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::End(tag) if tag.name().as_ref() == "table:table" => return sheet.fill_merged(&merges),
            Event::Eof => return Err(damaged("content.xml")),
            _ => {}
        }
    }
}

/// What a cell holds, given what it shows.
fn value(cell: &BytesStart, shown: String) -> (Kind, String) {
    let number = attribute(cell, "office:value").and_then(|number| number.parse().ok());
    match (attribute(cell, "office:value-type").as_deref(), number) {
        _ if attribute(cell, "calcext:value-type").as_deref() == Some("error") => (Kind::Error, shown),
        (Some("date"), _) => (Kind::Date, attribute(cell, "office:date-value").unwrap_or(shown)),
        (Some("time"), _) => (Kind::Date, attribute(cell, "office:time-value").unwrap_or(shown)),
        (Some("float" | "percentage" | "currency"), Some(number)) => (Kind::Number, Sheet::spelled(number)),
        _ => (Kind::Text, attribute(cell, "office:string-value").unwrap_or(shown)),
    }
}

/// The text up to the end of the cell, without its comments and drawings.
fn paragraphs(xml: &mut Xml) -> Result<String, Fault> {
    let (mut text, mut depth) = (String::new(), 0);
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
                    // No more spaces than the tag has letters, so that the text cannot outgrow the file.
                    "text:s" => {
                        text.extend(std::iter::repeat_n(' ', tag.len().min(times(&tag, "text:c") as usize)))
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
