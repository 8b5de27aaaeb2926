//! What Excel's two formats share: their tabs, their values, and the formats that show those.

use calamine::{DataRef, Dimensions, SheetVisible};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::book::Tab;
use super::sheet::{Kind, Merge, Sheet};
use crate::present::fault::Fault;

/// As in Excel.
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

/// What a program that cannot compute a formula saves for its value.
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

pub fn put(sheet: &mut Sheet, (row, column): (u32, u32), value: &DataRef, shown: &str) -> Result<(), Fault> {
    let mut put = |kind, text: &str| sheet.put_shown(row, column, kind, text, shown);
    match value {
        DataRef::String(text) => put(Kind::Text, text),
        DataRef::SharedString(text) => put(Kind::Text, text),
        DataRef::Bool(on) => put(Kind::Text, if *on { "TRUE" } else { "FALSE" }),
        DataRef::Int(number) => put(Kind::Number, &number.to_string()),
        DataRef::Float(number) => put(Kind::Number, &Sheet::spelled(*number)),
        DataRef::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            let day = format!("{year}-{month:02}-{day:02}");
            let time = format!("{hour:02}:{minute:02}");
            match date.as_f64() {
                ..1.0 => put(Kind::Date, &time),
                _ if time == "00:00" => put(Kind::Date, &day),
                _ => put(Kind::Date, &format!("{day} {time}")),
            }
        }
        DataRef::DateTimeIso(date) | DataRef::DurationIso(date) => put(Kind::Date, date),
        DataRef::Error(error) => put(Kind::Error, &error.to_string()),
        DataRef::Empty => Ok(()),
    }
}

/// A workbook's number formats, by the index that its cells give.
pub struct Formats {
    formats: Vec<Option<NumberFormat>>,
    options: FormatOptions,
}

impl Formats {
    /// Each is its number, and its code unless Excel knows it by that number.
    pub fn new<'a>(codes: impl Iterator<Item = (u32, Option<&'a str>)>, counts_from_1904: bool) -> Self {
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let formats = codes.map(|(number, code)| parsed(number, code)).collect();
        Self { formats, options: FormatOptions { date_system, ..FormatOptions::default() } }
    }

    /// Empty where the format adds nothing to the value.
    pub fn shown(&self, index: usize, value: &DataRef) -> String {
        let shown = || self.formats.get(index)?.as_ref()?.try_format(number(value)?, &self.options).ok();
        shown().unwrap_or_default()
    }
}

/// `None` also for a date whose look depends on the language of whoever opens the file.
fn parsed(number: u32, code: Option<&str>) -> Option<NumberFormat> {
    let code = match (number, code) {
        (14 | 22, _) => return None,
        // Most languages give the hour two digits.
        (20, _) => "hh:mm",
        (21, _) => "hh:mm:ss",
        _ => code.or_else(|| ssfmt::format_code_from_id(number)).filter(|code| code.len() <= LONGEST_CODE)?,
    };
    let lower = code.to_lowercase();
    let is_plain = ["general", "@"].contains(&lower.as_str());
    if is_plain || lower.contains("mmm") || lower.contains("ddd") {
        return None;
    }
    NumberFormat::parse(code).ok()
}
