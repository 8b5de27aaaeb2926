//! One table on one sheet, row by row, under a frozen header.

use rust_xlsxwriter::{Format, IgnoreError, Worksheet, XlsxError};

use super::style::{self, Styles};
use crate::base::cell::Cell;

/// A column is at most this many characters wide. Longer text is wrapped.
const WIDEST: usize = 70;
/// A header's filter button hides about this many characters.
const BUTTON_WIDTH: usize = 3;
const INDENT: usize = 1;
const LINE_POINTS: usize = 15;
const MARGIN_POINTS: usize = 6;
const TALLEST_POINTS: usize = 409;
/// This is the code of A4 paper in a workbook.
pub const A4: u8 = 9;

pub struct TableSheet {
    sheet: Worksheet,
    pub styles: Styles,
    columns: Vec<SheetColumn>,
    last_row: u32,
}

struct SheetColumn {
    holds_shares: bool,
    /// The characters in its widest cell so far.
    width: usize,
}

impl TableSheet {
    pub fn new(mut sheet: Worksheet, name: &str, columns: &[String]) -> Result<Self, XlsxError> {
        let styles = Styles::new();
        // The first columns tell the rows of a wide table apart.
        let frozen_columns = match columns.first().map(String::as_str) {
            Some("scenario") => 2,
            Some("hand") => 1,
            _ => 0,
        };
        sheet.set_name(name)?.set_freeze_panes(1, frozen_columns)?;
        sheet.set_paper_size(A4).set_landscape().set_repeat_rows(0, 0)?;
        if frozen_columns < 2 {
            sheet.set_print_fit_to_pages(1, 0);
        }
        sheet.write_row_with_format(0, 0, columns, &styles.header)?;
        let column = |name: &String| SheetColumn {
            holds_shares: style::holds_shares(name, columns),
            width: name.chars().count() + BUTTON_WIDTH,
        };
        let columns = columns.iter().map(column).collect();
        Ok(Self { sheet, styles, columns, last_row: 0 })
    }

    pub fn push(&mut self, cells: &[Cell]) -> Result<(), XlsxError> {
        self.last_row += 1;
        let mut lines = 1;
        let sheet = &mut self.sheet;
        let styles = &self.styles;
        let row = self.last_row;
        for ((at, column), cell) in (0..).zip(&mut self.columns).zip(cells) {
            let width = match *cell {
                Cell::Empty => 0,
                Cell::Switch(on) => {
                    sheet.write_boolean_with_format(row, at, on, &styles.switch)?;
                    "FALSE".len()
                }
                Cell::Count(count) => {
                    sheet.write_number_with_format(row, at, count as f64, &styles.count)?;
                    grouped_width(count)
                }
                Cell::Number(number) => {
                    let (style, width) = match number.abs() {
                        size if size > 0.0 && size < Styles::SMALLEST_SHOWN => {
                            (&styles.tiny, "1.00E-100".len())
                        }
                        _ if column.holds_shares => (&styles.share, "100.000%".len() + 1),
                        size => (&styles.mean, grouped_width(size as u64) + 2 + Styles::DECIMALS_OF_A_MEAN),
                    };
                    write_number(sheet, row, at, number, style)?;
                    width
                }
                Cell::Text(ref text) => {
                    let width = text_width(text);
                    let style = if width > WIDEST { &styles.long_text } else { &styles.text };
                    sheet.write_string_with_format(row, at, text, style)?;
                    lines = lines.max(width.div_ceil(WIDEST));
                    width.min(WIDEST) + INDENT
                }
            };
            column.width = column.width.max(width);
        }
        // LibreOffice does not heighten a row for its wrapped text.
        if lines > 1 {
            sheet.set_row_height(row, (lines * LINE_POINTS + MARGIN_POINTS).min(TALLEST_POINTS) as f64)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Worksheet, XlsxError> {
        for (at, column) in (0..).zip(&self.columns) {
            self.sheet.set_column_width(at, column.width as f64 + 1.5)?;
        }
        let last_row = self.last_row;
        let last_column = self.columns.len() as u16 - 1;
        self.sheet.autofilter(0, 0, last_row, last_column)?;
        // Seeds and roses are text on purpose.
        self.sheet.ignore_error_range(0, 0, last_row, last_column, IgnoreError::NumberStoredAsText)?;
        Ok(self.sheet)
    }
}

/// Writes a number with the same digits as CSV and JSON.
pub fn write_number<'a>(
    sheet: &'a mut Worksheet,
    row: u32,
    column: u16,
    number: f64,
    format: &Format,
) -> Result<&'a mut Worksheet, XlsxError> {
    let rounded = Cell::Number(number).to_string().parse().unwrap_or(number);
    sheet.write_number_with_format(row, column, rounded, format)
}

/// Widths are counted in digits, and capitals are wider than those.
pub fn text_width(text: &str) -> usize {
    text.chars().count() + text.chars().filter(|c| c.is_uppercase()).count() / 3
}

/// How many characters a count takes once its thousands are set apart.
pub fn grouped_width(count: u64) -> usize {
    let more_digits = count.checked_ilog10().unwrap_or(0) as usize;
    1 + more_digits + more_digits / 3
}
