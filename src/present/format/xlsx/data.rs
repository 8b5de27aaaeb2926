//! The sheet of what charts draw and no table holds in that order or in those words.
//!
//! Each chart has its columns, under its title and their names. Users' words reach a chart only through a
//! cell, since the crate would take `a!B2` for a reference.

use rust_xlsxwriter::{ChartRange, Format, Worksheet, XlsxError};

use super::style::Styles;
use crate::present::chart::{Cells, Chart, Places, Series, Unit};
use crate::present::lang::{Lang, say};

pub const NAME: &str = "chart data";
/// Below the titles and the names.
const FIRST_ROW: u32 = 2;
/// Upright labels leave room for each of the 84 usual hands.
const MOST_LABELS: usize = 90;

pub struct DataSheet {
    sheet: Worksheet,
    styles: Styles,
    columns: u16,
}

impl DataSheet {
    pub fn new() -> Self {
        Self { sheet: Worksheet::new(), styles: Styles::new(), columns: 0 }
    }

    /// The chart's title and places.
    pub fn begin(&mut self, chart: &Chart) -> Result<(ChartRange, ChartRange), XlsxError> {
        if let Some(cells) = chart.places_in {
            return Ok((ChartRange::new_from_string(&chart.title), in_table(cells, chart)));
        }
        self.columns += u16::from(self.columns > 0);
        self.sheet.write_string_with_format(
            0,
            self.columns,
            &chart.title,
            &self.styles.text.clone().set_bold(),
        )?;
        let title = ChartRange::new_from_range(NAME, 0, self.columns, 0, self.columns);
        let places = match &chart.places {
            Places::Numbers(numbers) | Places::Powers(numbers) => {
                self.numbers(&chart.across, numbers.iter().copied().map(Some), &self.styles.count.clone())?
            }
            Places::Names(names) => {
                self.sheet.write_column_with_format(FIRST_ROW, self.columns, names, &self.styles.text)?;
                let widest = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
                let all = self.close(&chart.across, names.len(), widest)?;
                if !is_numbered(chart) {
                    return Ok((title, all.1));
                }
                let numbers = (0..names.len()).map(|at| Some((at + 1) as f64));
                self.numbers("#", numbers, &self.styles.count.clone())?
            }
        };
        Ok((title, places.1))
    }

    /// Its name and values.
    pub fn series(&mut self, chart: &Chart, series: &Series) -> Result<(ChartRange, ChartRange), XlsxError> {
        match series.values_in {
            Some(cells) => Ok((ChartRange::new_from_string(&series.name), in_table(cells, chart))),
            None => self.numbers(&series.name, series.values.iter().copied(), &self.style(chart)),
        }
    }

    /// How far its intervals reach above and below its values, if it has any.
    pub fn margins(
        &mut self,
        lang: Lang,
        chart: &Chart,
        series: &Series,
    ) -> Result<Option<[ChartRange; 2]>, XlsxError> {
        if series.intervals.iter().all(Option::is_none) {
            return Ok(None);
        }
        let ends =
            || series.values.iter().zip(&series.intervals).map(|(value, interval)| value.zip(*interval));
        let above = ends().map(|end| end.map(|(value, interval)| interval.high - value));
        let below = ends().map(|end| end.map(|(value, interval)| value - interval.low));
        let name = say!(lang, "95% interval", "intervalle à 95\u{202f}%");
        let (_, above) = self.numbers(&format!("{name} (+)"), above, &self.style(chart))?;
        let (_, below) = self.numbers(&format!("{name} (−)"), below, &self.style(chart))?;
        Ok(Some([above, below]))
    }

    pub fn finish(mut self) -> Result<Option<Worksheet>, XlsxError> {
        self.sheet.set_name(NAME)?.set_freeze_panes(FIRST_ROW, 0)?;
        Ok((self.columns > 0).then_some(self.sheet))
    }

    fn style(&self, chart: &Chart) -> Format {
        if chart.unit == Unit::Share { self.styles.share.clone() } else { self.styles.mean.clone() }
    }

    fn numbers(
        &mut self,
        name: &str,
        numbers: impl ExactSizeIterator<Item = Option<f64>>,
        style: &Format,
    ) -> Result<(ChartRange, ChartRange), XlsxError> {
        let count = numbers.len();
        for (row, number) in (FIRST_ROW..).zip(numbers).filter_map(|(row, number)| Some((row, number?))) {
            self.sheet.write_number_with_format(row, self.columns, number, style)?;
        }
        self.close(name, count, "1,000,000.0000".len())
    }

    /// Names the column that was just written, and gives that name and its values.
    fn close(
        &mut self,
        name: &str,
        count: usize,
        width: usize,
    ) -> Result<(ChartRange, ChartRange), XlsxError> {
        let at = self.columns;
        self.columns += 1;
        self.sheet.write_string_with_format(FIRST_ROW - 1, at, name, &self.styles.header)?;
        self.sheet.set_column_width(at, width.max(name.chars().count()) as f64 + 3.0)?;
        let rows = |first, last| ChartRange::new_from_range(NAME, first, at, last, at);
        Ok((rows(FIRST_ROW - 1, FIRST_ROW - 1), rows(FIRST_ROW, FIRST_ROW + count as u32 - 1)))
    }
}

/// Whether its names are too many for an axis, where LibreOffice would pack them edge to edge.
pub fn is_numbered(chart: &Chart) -> bool {
    matches!(&chart.places, Places::Names(names) if names.len() > MOST_LABELS)
}

fn in_table(Cells { table, column, first_row }: Cells, chart: &Chart) -> ChartRange {
    let first = first_row as u32 + 1;
    let last = (first_row + chart.place_count()) as u32;
    ChartRange::new_from_range(table, first, column as u16, last, column as u16)
}
