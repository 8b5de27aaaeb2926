//! Lays out paragraphs, tables and charts one below the other, so that they print on A4.
//!
//! A spreadsheet does not heighten a row of merged cells for its text, so each row's height is set here.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, IgnoreError, Worksheet, XlsxError};

use super::excerpt::{Column, Digits, Excerpt};
use crate::base::cell::Cell;
use crate::present::format::xlsx::charts::{self, ROW_PIXELS, ROWS_PER_CHART, Strip};
use crate::present::format::xlsx::sheet::{A4, grouped_width, text_width, write_number};
use crate::present::format::xlsx::style::Styles;

/// The page is at least this many pixels wide, which suits a chart.
const NARROWEST_PAGE: u32 = 800;
/// This width suits two panels side by side. A wider page is printed in landscape.
const WIDEST_PORTRAIT: u32 = 1100;
/// Within its margins, A4 is a little higher than this for each pixel of its width: upright, and on its side.
const PORTRAIT_RATIO: f64 = 1.4;
const LANDSCAPE_RATIO: f64 = 0.63;
const MARGIN_INCHES: f64 = 0.5;
/// Excel takes no more page breaks than this. It makes up the later ones itself.
const MOST_BREAKS: usize = 1023;

const CHARACTER_PIXELS: u32 = 7;
/// A column has this many pixels beside its characters.
const PADDING_PIXELS: u32 = 18;
/// A column holds this many characters at most. Longer text is wrapped.
const WIDEST_COLUMN: usize = 64;
const TALLEST_ROW_PIXELS: u32 = 545;
/// A table's title moves to the next page unless this many pixels are left below it.
const TABLE_OPENING_PIXELS: u32 = 200;

/// How a paragraph is set.
#[derive(Clone, Copy)]
pub enum Voice {
    Title,
    Answer,
    Heading,
    Plain,
    Note,
}

impl Voice {
    fn points(self) -> u32 {
        match self {
            Self::Title => 16,
            Self::Answer | Self::Heading => 12,
            Self::Plain => 11,
            Self::Note => 10,
        }
    }

    fn format(self) -> Format {
        // The prefix keeps words as text when they are edited.
        let format = Format::new().set_font_size(self.points()).set_text_wrap().set_quote_prefix();
        let centred = format.clone().set_align(FormatAlign::VerticalCenter);
        match self {
            Self::Title => centred.set_bold(),
            Self::Answer => centred.set_bold().set_background_color(0xfff6dd),
            Self::Heading => format.set_bold().set_font_color(0x1f4e79),
            Self::Plain => centred,
            Self::Note => centred.set_font_color(0x595959),
        }
    }

    /// The pixels that its row has beside its lines.
    fn spacing(self) -> u32 {
        match self {
            Self::Title | Self::Answer | Self::Heading => 14,
            Self::Plain | Self::Note => 4,
        }
    }
}

/// The cells of a table, which starts in the first column.
pub struct Area {
    header: u32,
    last_row: u32,
    last_column: u16,
}

pub struct Page {
    sheet: Worksheet,
    /// The width of each column, in pixels.
    widths: Vec<u32>,
    next_row: u32,
    /// The pixels that are filled on the current sheet of paper.
    filled: u32,
    /// The rows that start a new sheet of paper.
    breaks: Vec<u32>,
}

impl Page {
    /// The tables share the page's columns, so all are needed to set their widths.
    pub fn new(name: &str, excerpts: &[Excerpt], has_panels: bool) -> Result<Self, XlsxError> {
        let mut widths: Vec<u32> = Vec::new();
        for excerpt in excerpts {
            widths.resize(widths.len().max(excerpt.columns.len()), 0);
            for ((width, column), digits) in widths.iter_mut().zip(&excerpt.columns).zip(excerpt.digits()) {
                *width = width_of(column, &digits).max(*width);
            }
        }
        // An empty last column gives paragraphs and charts the room that the tables do not take.
        let narrowest = if has_panels { WIDEST_PORTRAIT } else { NARROWEST_PAGE };
        widths.push(narrowest.saturating_sub(widths.iter().sum()).max(1));

        let mut sheet = Worksheet::new();
        sheet.set_name(name)?.set_active(true).set_screen_gridlines(false);
        for (at, &width) in (0..).zip(&widths) {
            sheet.set_column_width_pixels(at, width)?;
        }
        Ok(Self { sheet, widths, next_row: 0, filled: 0, breaks: Vec::new() })
    }

    fn width(&self) -> u32 {
        self.widths.iter().sum()
    }

    fn is_landscape(&self) -> bool {
        self.width() > WIDEST_PORTRAIT
    }

    /// Starts a new sheet of paper unless this many pixels are left on the current one.
    fn make_room(&mut self, pixels: u32) {
        let ratio = if self.is_landscape() { LANDSCAPE_RATIO } else { PORTRAIT_RATIO };
        if self.filled > 0 && f64::from(self.filled + pixels) > ratio * f64::from(self.width()) {
            self.breaks.push(self.next_row);
            self.filled = 0;
        }
    }

    /// Adds a row of this height, and returns its index.
    fn add_row(&mut self, pixels: u32) -> Result<u32, XlsxError> {
        let pixels = pixels.min(TALLEST_ROW_PIXELS);
        self.make_room(pixels);
        let row = self.next_row;
        self.sheet.set_row_height_pixels(row, pixels)?;
        self.next_row += 1;
        self.filled += pixels;
        Ok(row)
    }

    pub fn paragraph(&mut self, voice: Voice, words: &str) -> Result<(), XlsxError> {
        let usual_points = Voice::Plain.points();
        let lines = count_lines(words, self.width() * usual_points / voice.points());
        let row = self.add_row(lines * ROW_PIXELS * voice.points() / usual_points + voice.spacing())?;
        self.sheet.merge_range(row, 0, row, self.widths.len() as u16 - 1, words, &voice.format())?;
        Ok(())
    }

    pub fn charts(&mut self, strip: &Strip) -> Result<(), XlsxError> {
        self.make_room(ROWS_PER_CHART * ROW_PIXELS);
        let width = self.width().min(WIDEST_PORTRAIT);
        charts::place(strip, &mut self.sheet, self.next_row, width)?;
        for _ in 0..ROWS_PER_CHART {
            self.add_row(ROW_PIXELS)?;
        }
        Ok(())
    }

    pub fn table(&mut self, excerpt: &Excerpt) -> Result<Area, XlsxError> {
        self.make_room(TABLE_OPENING_PIXELS);
        self.paragraph(Voice::Heading, &excerpt.title)?;
        for note in &excerpt.notes {
            self.paragraph(Voice::Note, note)?;
        }
        let header = self.header(&excerpt.columns)?;
        let digits = excerpt.digits();
        let ruled = Format::new().set_border_bottom(FormatBorder::Thin).set_border_bottom_color(0xdddddd);
        let ruled = ruled.set_align(FormatAlign::VerticalCenter);
        let formats: Vec<Format> =
            excerpt.columns.iter().map(|column| aligned(ruled.clone(), column)).collect();
        for index in 0..excerpt.row_count {
            let texts = excerpt.columns.iter().map(|column| match &column.cells[index] {
                Cell::Text(text) => text.as_str(),
                _ => "",
            });
            let row = self.add_row(self.height_of(texts))?;
            for (at, (column, digits)) in excerpt.columns.iter().zip(&digits).enumerate() {
                self.write(row, at as u16, &column.cells[index], digits[index], &formats[at])?;
            }
        }
        let last_row = self.next_row - 1;
        let last_column = excerpt.columns.len() as u16 - 1;
        // Seeds and roses are text on purpose.
        self.sheet.ignore_error_range(header, 0, last_row, last_column, IgnoreError::NumberStoredAsText)?;
        // An empty row keeps what follows out of a sort.
        self.add_row(ROW_PIXELS / 2)?;
        Ok(Area { header, last_row, last_column })
    }

    /// Lets a table be sorted and filtered, and prints its header on each of its pages.
    pub fn add_filters_and_repeat_header(&mut self, area: Area) -> Result<(), XlsxError> {
        self.sheet.autofilter(area.header, 0, area.last_row, area.last_column)?;
        self.sheet.set_repeat_rows(area.header, area.header)?;
        // The spreadsheet knows best where to cut rows under a repeated header.
        self.breaks.retain(|&row| row < area.header);
        Ok(())
    }

    /// Writes the headings, and returns their row.
    fn header(&mut self, columns: &[Column]) -> Result<u32, XlsxError> {
        let row = self.add_row(self.height_of(columns.iter().map(|column| column.heading.as_str())))?;
        for (at, column) in (0..).zip(columns) {
            let format = aligned(Styles::new().header.set_text_wrap(), column);
            self.sheet.write_string_with_format(row, at, &column.heading, &format)?;
        }
        Ok(row)
    }

    /// The pixels that a row needs for these texts, which start in the first column.
    fn height_of<'a>(&self, texts: impl Iterator<Item = &'a str>) -> u32 {
        let lines = texts.zip(&self.widths).map(|(text, width)| count_lines(text, width - PADDING_PIXELS));
        lines.max().unwrap_or(1) * ROW_PIXELS
    }

    fn write(
        &mut self,
        row: u32,
        at: u16,
        cell: &Cell,
        digits: Digits,
        base: &Format,
    ) -> Result<(), XlsxError> {
        let showing = |pattern: &str| base.clone().set_num_format(pattern);
        let sheet = &mut self.sheet;
        match *cell {
            Cell::Empty => sheet.write_blank(row, at, base)?,
            Cell::Count(count) => sheet.write_number_with_format(row, at, count as f64, &showing("#,##0"))?,
            Cell::Number(number) => write_number(sheet, row, at, number, &showing(&pattern(number, digits)))?,
            Cell::Text(_) | Cell::Switch(_) => {
                let format = base.clone().set_text_wrap().set_quote_prefix();
                sheet.write_string_with_format(row, at, cell.to_string(), &format)?
            }
        };
        Ok(())
    }

    pub fn finish(mut self) -> Result<Worksheet, XlsxError> {
        if self.is_landscape() {
            self.sheet.set_landscape();
        }
        let margin = MARGIN_INCHES;
        self.sheet.set_paper_size(A4).set_margins(margin, margin, margin, margin, 0.0, 0.0);
        self.breaks.truncate(MOST_BREAKS);
        self.sheet.set_print_fit_to_pages(1, 0).set_page_breaks(&self.breaks)?;
        Ok(self.sheet)
    }
}

/// Numbers stand to the right. Words stand to the left, with an indent that keeps them off the column before.
fn aligned(format: Format, column: &Column) -> Format {
    if column.holds_text() {
        format.set_align(FormatAlign::Left).set_indent(1)
    } else {
        format.set_align(FormatAlign::Right)
    }
}

/// The number format of a mean or a share. One that would show as zero, or not fit, gets an exponent.
fn pattern(number: f64, Digits { is_share, decimals }: Digits) -> String {
    let shown = number.abs() * if is_share { 100.0 } else { 1.0 };
    let zeros = "0".repeat(decimals);
    if (shown > 0.0 && shown < 0.5 / f64::from(10u32.pow(decimals as u32))) || shown >= 1e12 {
        "0.0E+00".into()
    } else if is_share {
        format!("0.{zeros}%")
    } else {
        format!("#,##0.{zeros}")
    }
}

/// The pixels that a column needs for its cells, and for its heading on about two lines.
fn width_of(column: &Column, digits: &[Digits]) -> u32 {
    let characters = |(cell, digits): (&Cell, &Digits)| match *cell {
        Cell::Count(count) => grouped_width(count),
        Cell::Number(_) if digits.is_share => "100.%".len() + 1 + digits.decimals,
        Cell::Number(number) => {
            (grouped_width(number.abs() as u64) + 2 + digits.decimals).max("1.0E-10".len())
        }
        _ => text_width(&cell.to_string()),
    };
    let widest_cell = column.cells.iter().zip(digits).map(characters).max().unwrap_or(0);
    let longest_word = column.heading.split(' ').map(text_width).max().unwrap_or(0);
    let heading = (longest_word + 1).max(text_width(&column.heading).div_ceil(2) + 1);
    widest_cell.max(heading).min(WIDEST_COLUMN) as u32 * CHARACTER_PIXELS + PADDING_PIXELS
}

/// Counts the lines that words take when they are wrapped within this many pixels.
fn count_lines(words: &str, pixels: u32) -> u32 {
    textwrap::wrap(words, (pixels / CHARACTER_PIXELS) as usize).len() as u32
}
