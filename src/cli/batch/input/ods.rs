//! Reads an OpenDocument workbook, zipped (.ods) or flat (.fods).
//!
//! calamine does not serve here: it lays out every sheet with its empty and repeated cells, up to a hundred
//! million of them, so a file of a few hundred bytes can take gigabytes.

use std::collections::BTreeMap;
use std::ops::Range;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::book::{Book, Tab};
use super::damaged;
use super::sheet::{Content, Kind, LONGEST_CELL, Merge, Sheet, is_blank, spell_number};
use crate::present::fault::Fault;

/// A style is followed through this many parents at most, since they may form a circle.
const MOST_PARENTS: usize = 16;

type Xml<'a> = Reader<&'a [u8]>;

pub fn is_encrypted(manifest: &[u8]) -> bool {
    String::from_utf8_lossy(manifest).contains("encryption-data")
}

/// A zipped workbook keeps its `named_styles` in a part of their own. A flat one has them in its `content`.
pub fn open(content: String, named_styles: &str) -> Result<Book, Fault> {
    let mut styles = Styles::default();
    styles.read(named_styles);
    styles.read(&content);
    let mut xml = reader(&content);
    let mut tabs = Vec::new();
    let mut offsets = Vec::new();
    loop {
        let offset = content.len() - xml.get_ref().len();
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "table:table" => {
                let name = attribute(&tag, "table:name").unwrap_or_default();
                let is_hidden = styles.has(attribute(&tag, "table:style-name"), |style| style.is_hidden);
                tabs.push(Tab { name, is_visible: !is_hidden });
                offsets.push(offset);
                // Damage within a sheet is reported only if that sheet is read.
                if xml.read_to_end(tag.name()).is_err() {
                    break;
                }
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(Book::new(tabs, move |index| read_sheet(&mut reader(&content[offsets[index]..]), &styles)))
}

fn reader(content: &str) -> Xml<'_> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    xml
}

/// The workbook's styles, by name.
#[derive(Default)]
struct Styles(BTreeMap<String, Style>);

/// A property that is `None` comes from the parent.
#[derive(Default)]
struct Style {
    parent: Option<String>,
    is_hidden: Option<bool>,
    is_raised_or_lowered: Option<bool>,
    is_struck_out: Option<bool>,
}

impl Styles {
    /// Adds the styles of a document, which all come before its body.
    fn read(&mut self, document: &str) {
        let mut xml = reader(document);
        let mut name = None;
        let mut style = Style::default();
        while let Ok(event) = xml.read_event() {
            match event {
                Event::Start(tag) => match tag.name().as_ref() {
                    "style:style" => {
                        name = attribute(&tag, "style:name");
                        style =
                            Style { parent: attribute(&tag, "style:parent-style-name"), ..Style::default() };
                    }
                    "style:table-properties" => {
                        style.is_hidden = attribute(&tag, "table:display").map(|display| display == "false");
                    }
                    "style:text-properties" => {
                        // A position is `super`, `sub` or a percentage, and then the size of the font.
                        let position = attribute(&tag, "style:text-position");
                        style.is_raised_or_lowered = position.map(|position| !position.starts_with("0%"));
                        // LibreOffice may give only the type of the line, single or double.
                        let line = attribute(&tag, "style:text-line-through-style")
                            .or_else(|| attribute(&tag, "style:text-line-through-type"));
                        style.is_struck_out = line.map(|line| line != "none");
                    }
                    "office:body" => return,
                    _ => {}
                },
                Event::End(tag) if tag.name().as_ref() == "style:style" => {
                    self.0.insert(name.take().unwrap_or_default(), std::mem::take(&mut style));
                }
                Event::Eof => return,
                _ => {}
            }
        }
    }

    /// Whether the style of this name has a property, or inherits it.
    fn has(&self, name: Option<String>, property: fn(&Style) -> Option<bool>) -> bool {
        let style = name.and_then(|name| self.0.get(&name));
        let lineage = std::iter::successors(style, |style| self.0.get(style.parent.as_ref()?));
        lineage.take(1 + MOST_PARENTS).find_map(property).unwrap_or(false)
    }

    /// Whether the style that a tag names in this attribute marks its text. It is `None` if the tag names none.
    fn marks_text(&self, tag: &BytesStart, style_attribute: &str) -> Option<bool> {
        let name = Some(attribute(tag, style_attribute)?);
        let is_struck_out = self.has(name.clone(), |style| style.is_struck_out);
        Some(is_struck_out || self.has(name, |style| style.is_raised_or_lowered))
    }
}

fn read_sheet(xml: &mut Xml, styles: &Styles) -> Result<Sheet, Fault> {
    let mut sheet = Sheet::default();
    let mut merges = Vec::new();
    // One tag may stand for many rows or columns that are alike.
    let mut rows = 0..0;
    let mut columns = 0..0;
    // A cell with no style of its own takes its row's, or else its column's.
    let mut row_is_marked = None;
    let mut marked_from_column = BTreeMap::new();
    loop {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::End(tag) if tag.name().as_ref() == "table:table" => return sheet.fill_merged(merges),
            Event::Eof => return Err(damaged("content.xml")),
            _ => continue,
        };
        match tag.name().as_ref() {
            "table:table-column" => {
                columns = next_range(&columns, &tag, "table:number-columns-repeated");
                let is_marked = styles.marks_text(&tag, "table:default-cell-style-name");
                marked_from_column.insert(columns.start, is_marked);
            }
            "table:table-row" => {
                rows = next_range(&rows, &tag, "table:number-rows-repeated");
                columns = 0..0;
                row_is_marked = styles.marks_text(&tag, "table:default-cell-style-name");
            }
            name @ ("table:table-cell" | "table:covered-table-cell") => {
                columns = next_range(&columns, &tag, "table:number-columns-repeated");
                let paragraphs = read_paragraphs(xml, styles)?;
                let mut content = cell_content(&tag, paragraphs.text);
                let is_covered = name == "table:covered-table-cell";
                if is_covered || is_blank(&content.text) || columns.is_empty() {
                    sheet.add_weight(content.text.len().min(LONGEST_CELL))?;
                    continue;
                }
                let cell_is_marked = styles.marks_text(&tag, "table:style-name").or(row_is_marked);
                for row in rows.clone() {
                    for column in columns.clone() {
                        let column_is_marked = || *marked_from_column.range(..=column).next_back()?.1;
                        content.is_marked =
                            paragraphs.is_marked || cell_is_marked.or_else(column_is_marked) == Some(true);
                        sheet.put(row, column, &content)?;
                    }
                }
                merges.extend(merge(&tag, rows.start, columns.start));
            }
            // A chart or a drawing may hold a table of its own.
            "table:shapes" => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            _ => {}
        }
    }
}

/// The rows or columns that a tag stands for, which follow the `previous` ones.
fn next_range(previous: &Range<u32>, tag: &BytesStart, repeats: &str) -> Range<u32> {
    previous.end..previous.end.saturating_add(count(tag, repeats))
}

fn merge(cell: &BytesStart, row: u32, column: u32) -> Option<Merge> {
    let below = count(cell, "table:number-rows-spanned").saturating_sub(1);
    let beside = count(cell, "table:number-columns-spanned").saturating_sub(1);
    let rows = row..=row.saturating_add(below);
    let columns = column..=column.saturating_add(beside);
    (below > 0 || beside > 0).then_some(Merge { rows, columns })
}

/// A cell's attributes give its value, and its paragraphs give what is `shown`.
fn cell_content(cell: &BytesStart, shown: String) -> Content {
    let filled = |name| attribute(cell, name).filter(|value| !value.is_empty());
    let number: Option<f64> = attribute(cell, "office:value").and_then(|number| number.parse().ok());
    let is_formula = attribute(cell, "table:formula").is_some();
    let other_values = ["office:string-value", "office:date-value", "office:time-value"];
    let gives_nothing = is_formula
        && number.unwrap_or(0.0) == 0.0
        && other_values.into_iter().all(|name| filled(name).is_none());
    // Some programs save an error as 0 or as an empty string, and only show what it is.
    let is_error = attribute(cell, "calcext:value-type").as_deref() == Some("error")
        || (gives_nothing && Kind::is_error(shown.trim()));
    if is_error {
        return Content::new(Kind::Error, if is_blank(&shown) { "#N/A" } else { &shown });
    }
    // A formula that does give the empty string has a paragraph, if an empty one.
    if gives_nothing && shown.is_empty() && attribute(cell, "office:string-value").is_none() {
        return Content::uncomputed_formula();
    }
    match (attribute(cell, "office:value-type").as_deref(), number) {
        (Some("date"), _) => {
            let date = filled("office:date-value").unwrap_or_else(|| shown.clone());
            Content::new(Kind::Date, date).shown_as(shown)
        }
        (Some("time"), _) if is_blank(&shown) => {
            Content::new(Kind::Date, filled("office:time-value").unwrap_or_default())
        }
        (Some("time"), _) => Content::new(Kind::Date, shown),
        (Some("boolean"), _) if is_blank(&shown) => {
            Content::new(Kind::Text, filled("office:boolean-value").unwrap_or_default().to_uppercase())
        }
        (Some("float" | "percentage" | "currency"), Some(number)) => {
            let content = Content::new(Kind::Number, spell_number(number));
            // A decimal comma comes from the spreadsheet's language, not from the cell's format.
            if shown.trim().replace(',', ".") == content.text { content } else { content.shown_as(shown) }
        }
        _ => Content::new(Kind::Text, filled("office:string-value").unwrap_or(shown)),
    }
}

struct Paragraphs {
    text: String,
    /// Whether some span of the text is raised, lowered or struck out.
    is_marked: bool,
}

/// Reads up to the end of a cell, and skips its comments and drawings.
fn read_paragraphs(xml: &mut Xml, styles: &Styles) -> Result<Paragraphs, Fault> {
    let mut text = String::new();
    let mut is_marked = false;
    let mut depth = 0;
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                is_marked |= styles.marks_text(&tag, "text:style-name") == Some(true);
                match tag.name().as_ref() {
                    "text:p" | "text:line-break" => text.push('\n'),
                    "text:tab" => text.push('\t'),
                    "text:s" => {
                        // A huge count of spaces is cut short, but the cell stays long enough to be refused.
                        let room = (4 * LONGEST_CELL + 1).saturating_sub(text.len());
                        text += &" ".repeat(room.min(count(&tag, "text:c") as usize));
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
            Event::End(_) | Event::Eof => return Ok(Paragraphs { text, is_marked }),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// A count of repeats or of spanned cells is 1 where it is not given.
fn count(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX))
}
