//! What Excel's two formats share: their tabs, their values, and the number formats that show those values.

use calamine::{DataRef, Dimensions, ExcelDateTime, SheetVisible};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::book::Tab;
use super::sheet::{Content, Kind, Merge, spell_number};

/// Excel allows this many characters in the code of a number format.
const LONGEST_CODE: usize = 255;

pub fn tabs(sheets: &[calamine::Sheet]) -> Vec<Tab> {
    let tab = |sheet: &calamine::Sheet| Tab {
        name: sheet.name.clone(),
        is_visible: sheet.visible == SheetVisible::Visible,
    };
    sheets.iter().map(tab).collect()
}

pub fn merge(area: Dimensions) -> Merge {
    Merge { rows: area.start.0..=area.end.0, columns: area.start.1..=area.end.1 }
}

/// A program that cannot compute a formula saves 0 or an empty string for its value.
pub fn is_placeholder(value: &DataRef) -> bool {
    number(value) == Some(0.0) || matches!(value, DataRef::String(text) if text.is_empty())
}

fn number(value: &DataRef) -> Option<f64> {
    match value {
        DataRef::Int(number) => Some(*number as f64),
        DataRef::Float(number) => Some(*number),
        DataRef::DateTime(date) => Some(date.as_f64()),
        _ => None,
    }
}

/// The number format of each of a workbook's styles.
pub struct NumberFormats {
    formats: Vec<Option<NumberFormat>>,
    options: FormatOptions,
}

impl NumberFormats {
    /// Each style gives the id of its format, and the format's code unless it is one of Excel's own.
    pub fn new<'a>(styles: impl Iterator<Item = (u32, Option<&'a str>)>, counts_from_1904: bool) -> Self {
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let formats = styles.map(|(id, code)| parse_format(id, code)).collect();
        Self { formats, options: FormatOptions { date_system, ..FormatOptions::default() } }
    }

    pub fn content(&self, value: &DataRef, style: usize) -> Content {
        let content = match value {
            DataRef::String(text) => Content::new(Kind::Text, text),
            DataRef::SharedString(text) => Content::new(Kind::Text, *text),
            DataRef::Bool(on) => Content::new(Kind::Text, if *on { "TRUE" } else { "FALSE" }),
            DataRef::Int(number) => Content::new(Kind::Number, number.to_string()),
            DataRef::Float(number) => Content::new(Kind::Number, spell_number(*number)),
            DataRef::DateTime(date) => Content::new(Kind::Date, spell_date(date)),
            DataRef::DateTimeIso(date) | DataRef::DurationIso(date) => Content::new(Kind::Date, date),
            DataRef::Error(error) => Content::new(Kind::Error, error.to_string()),
            DataRef::Empty => Content::new(Kind::Text, ""),
        };
        content.shown_as(self.show(value, style).unwrap_or_default())
    }

    fn show(&self, value: &DataRef, style: usize) -> Option<String> {
        let format = self.formats.get(style)?.as_ref()?;
        format.try_format(number(value)?, &self.options).ok()
    }
}

fn spell_date(date: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
    let day = format!("{year}-{month:02}-{day:02}");
    let time = format!("{hour:02}:{minute:02}");
    if date.as_f64() < 1.0 {
        time
    } else if time == "00:00" {
        day
    } else {
        format!("{day} {time}")
    }
}

/// Gives `None` for a format that adds nothing, and for a date whose look depends on its reader's language.
fn parse_format(id: u32, code: Option<&str>) -> Option<NumberFormat> {
    let code = match id {
        // These two are the system's own date formats.
        14 | 22 => return None,
        // Most languages give the hour two digits.
        20 => "hh:mm",
        21 => "hh:mm:ss",
        _ => code.or_else(|| ssfmt::format_code_from_id(id)).filter(|code| code.len() <= LONGEST_CODE)?,
    };
    let lower = code.to_lowercase();
    let is_plain = ["general", "@"].contains(&lower.as_str());
    let names_month_or_day = lower.contains("mmm") || lower.contains("ddd");
    if is_plain || names_month_or_day {
        return None;
    }
    NumberFormat::parse(code).ok()
}
