//! The sheet `chart data`, which holds everything that the charts draw.
//!
//! No chart refers to a table's own sheet, because sorting that sheet with its filter buttons would move values
//! under the wrong labels. This sheet has no such buttons. Titles and names are cells too, since
//! `rust_xlsxwriter` would take a user's name such as `a!B2` for a reference.

use rust_xlsxwriter::{ChartRange, Format, Worksheet, XlsxError};
use textwrap::core::display_width;

use super::style::Styles;
use crate::present::chart::{Chart, Places, Series, Unit};
use crate::present::lang::{Lang, say};

pub const NAME: &str = "chart data";
const TITLE_ROW: u32 = 0;
const HEADER_ROW: u32 = 1;
const FIRST_VALUE_ROW: u32 = 2;
/// This many upright labels fit on an axis, which is enough for the 84 usual hands.
const MOST_LABELS: usize = 90;

/// Each chart, or each of its panels, has a block of columns, under its title.
pub struct DataSheet {
    sheet: Worksheet,
    styles: Styles,
    next_column: u16,
}

/// The cells of one column, as a chart refers to them.
pub struct DataColumn {
    pub header: ChartRange,
    pub values: ChartRange,
}

/// How far a series' intervals reach from its values.
pub struct Margins {
    pub above: ChartRange,
    pub below: ChartRange,
}

impl DataSheet {
    pub fn new() -> Self {
        Self { sheet: Worksheet::new(), styles: Styles::new(), next_column: 0 }
    }

    /// Starts a chart's block, and returns the cell of its title.
    pub fn add_title(&mut self, title: &str) -> Result<ChartRange, XlsxError> {
        // An empty column sets the block apart from the one before.
        if self.next_column > 0 {
            self.next_column += 1;
        }
        let column = self.next_column;
        let bold = self.styles.text.clone().set_bold();
        self.sheet.write_string_with_format(TITLE_ROW, column, title, &bold)?;
        Ok(ChartRange::new_from_range(NAME, TITLE_ROW, column, TITLE_ROW, column))
    }

    /// Writes the labels of the horizontal axis.
    pub fn add_places(&mut self, chart: &Chart) -> Result<DataColumn, XlsxError> {
        let whole = self.styles.count.clone();
        match &chart.places {
            Places::Numbers(numbers) | Places::Powers(numbers) => {
                self.add_numbers(&chart.across, numbers.iter().copied().map(Some), &whole)
            }
            Places::Names(names) if is_numbered(chart) => {
                self.add_names(&chart.across, names)?;
                let ranks = (0..names.len()).map(|index| Some((index + 1) as f64));
                self.add_numbers("#", ranks, &whole)
            }
            Places::Names(names) => self.add_names(&chart.across, names),
        }
    }

    pub fn add_series(&mut self, chart: &Chart, series: &Series) -> Result<DataColumn, XlsxError> {
        self.add_numbers(&series.name, series.values.iter().copied(), &self.value_style(chart))
    }

    /// Returns `None` for a series with no interval.
    pub fn add_margins(
        &mut self,
        lang: Lang,
        chart: &Chart,
        series: &Series,
    ) -> Result<Option<Margins>, XlsxError> {
        if series.intervals.iter().all(Option::is_none) {
            return Ok(None);
        }
        let places = 0..series.values.len();
        let above = places.clone().map(|place| Some(series.interval(place)?.high - series.values[place]?));
        let below = places.map(|place| Some(series.values[place]? - series.interval(place)?.low));
        let name = say!(lang, "95% interval", "intervalle à 95\u{202f}%");
        let style = self.value_style(chart);
        let above = self.add_numbers(&format!("{name} (+)"), above, &style)?.values;
        let below = self.add_numbers(&format!("{name} (−)"), below, &style)?.values;
        Ok(Some(Margins { above, below }))
    }

    /// Returns `None` if the workbook has no chart.
    pub fn finish(mut self) -> Result<Option<Worksheet>, XlsxError> {
        self.sheet.set_name(NAME)?.set_freeze_panes(FIRST_VALUE_ROW, 0)?;
        Ok((self.next_column > 0).then_some(self.sheet))
    }

    fn value_style(&self, chart: &Chart) -> Format {
        if chart.unit == Unit::Share { self.styles.share.clone() } else { self.styles.mean.clone() }
    }

    fn add_names(&mut self, header: &str, names: &[String]) -> Result<DataColumn, XlsxError> {
        self.sheet.write_column_with_format(FIRST_VALUE_ROW, self.next_column, names, &self.styles.text)?;
        let widest = names.iter().map(|name| display_width(name)).max().unwrap_or(0);
        self.finish_column(header, names.len(), widest)
    }

    fn add_numbers(
        &mut self,
        header: &str,
        numbers: impl ExactSizeIterator<Item = Option<f64>>,
        style: &Format,
    ) -> Result<DataColumn, XlsxError> {
        let count = numbers.len();
        for (row, number) in (FIRST_VALUE_ROW..).zip(numbers) {
            if let Some(number) = number {
                self.sheet.write_number_with_format(row, self.next_column, number, style)?;
            }
        }
        self.finish_column(header, count, "1,000,000.0000".len())
    }

    /// Puts a header over the `count` values that were just written, and moves on to the next column.
    fn finish_column(&mut self, header: &str, count: usize, width: usize) -> Result<DataColumn, XlsxError> {
        let column = self.next_column;
        self.next_column += 1;
        self.sheet.write_string_with_format(HEADER_ROW, column, header, &self.styles.header)?;
        self.sheet.set_column_width(column, width.max(display_width(header)) as f64 + 3.0)?;
        let rows = |first, last| ChartRange::new_from_range(NAME, first, column, last, column);
        Ok(DataColumn {
            header: rows(HEADER_ROW, HEADER_ROW),
            values: rows(FIRST_VALUE_ROW, HEADER_ROW + count as u32),
        })
    }
}

/// Whether the axis shows ranks in place of names, because LibreOffice would pack so many names edge to edge.
pub fn is_numbered(chart: &Chart) -> bool {
    matches!(&chart.places, Places::Names(names) if names.len() > MOST_LABELS)
}
