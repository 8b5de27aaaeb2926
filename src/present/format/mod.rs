//! The formats that tables are written in: one file for each, and one table of them all.

pub mod choice;
pub mod csv;
pub mod document;
pub mod json;
pub mod svg;
mod text;
mod xlsx;

use self::document::{Style, Writer};

pub struct Format {
    /// For `--format`, and as the extension of a file.
    pub name: &'static str,
    /// Whether it can go to standard output, and to a file.
    pub is_printed: bool,
    pub is_saved: bool,
    pub holds: TableCapacity,
    pub writer: fn(Style) -> Box<dyn Writer>,
}

/// Which tables a format takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableCapacity {
    /// The command's own words, and then only the tables named.
    Words,
    One,
    Several,
    /// The chart of one table.
    Chart,
}

#[rustfmt::skip]
pub static FORMATS: &[Format] = &[
    Format { name: "text", is_printed: true, is_saved: false, holds: TableCapacity::Words, writer: text::writer },
    Format { name: "csv", is_printed: true, is_saved: true, holds: TableCapacity::One, writer: csv::writer },
    Format { name: "json", is_printed: true, is_saved: true, holds: TableCapacity::Several, writer: json::writer },
    Format { name: "xlsx", is_printed: false, is_saved: true, holds: TableCapacity::Several, writer: xlsx::writer },
    Format { name: "svg", is_printed: false, is_saved: true, holds: TableCapacity::Chart, writer: svg::writer },
];
