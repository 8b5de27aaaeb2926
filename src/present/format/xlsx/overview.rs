//! The sheet that a batch's workbook opens on: what varies, the headline results, and their charts.

use rust_xlsxwriter::{Format, FormatAlign, Worksheet, XlsxError};

use super::charts::{self, Frame};
use super::data::DataSheet;
use super::sheet::TableSheet;
use crate::base::cell::Cell;
use crate::games::study::batch::outcome::Quantity;
use crate::present::chart::sweep;
use crate::present::lang::{Lang, say};
use crate::present::overview::{CAPPED, Overview, capped_note, why_no_result};
use crate::present::screen::measure_names;

/// This many pixels leave room on a laptop for the columns to the chart's left.
const CHART_WIDTH: u32 = 760;
/// This many points hold three lines of text.
const FOOTNOTE_HEIGHT: f64 = 48.0;

struct Column<'a> {
    /// Its name in the table `scenarios`, which decides how its cells look.
    name: String,
    heading: String,
    cell: Box<dyn Fn(usize) -> Cell + 'a>,
}

impl<'a> Column<'a> {
    fn new<T: Into<Cell>>(name: &str, heading: &str, value: impl Fn(usize) -> T + 'a) -> Self {
        Self { name: name.into(), heading: heading.into(), cell: Box::new(move |row| value(row).into()) }
    }
}

pub fn sheet(
    lang: Lang,
    overview: &Overview,
    blank: Worksheet,
    data: &mut DataSheet,
) -> Result<Worksheet, XlsxError> {
    let rows = overview.rows();
    let columns = columns(lang, overview);
    let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    let headings: Vec<String> = columns.iter().map(|column| column.heading.clone()).collect();
    let mut sheet = TableSheet::headed(blank, "overview", &names, &headings)?;
    for row in 0..rows.len() {
        let cells: Vec<Cell> = columns.iter().map(|column| (column.cell)(row)).collect();
        sheet.push(&cells)?;
    }
    let mut sheet = sheet.finish()?;
    let width = columns.len() as u16;
    if rows.iter().any(|row| row.is_capped(Quantity::Turns)) {
        // A blank row keeps the footnote out of a sort.
        let row = rows.len() as u32 + 2;
        let format = Format::new().set_text_wrap().set_align(FormatAlign::Top);
        sheet.set_row_height(row, FOOTNOTE_HEIGHT)?;
        sheet.merge_range(row, 0, row, width - 1, &capped_note(lang), &format)?;
    }
    sheet.set_active(true).set_freeze_panes(1, 0)?.set_print_fit_to_pages(1, 0);
    let frame = Frame { first_row: 1, column: width, width: CHART_WIDTH };
    charts::insert(lang, &sweep::charts(lang, overview), &mut sheet, &frame, data)?;
    Ok(sheet)
}

/// Gives the scenario's number, what varies, and each column of results that holds anything.
fn columns(lang: Lang, overview: &Overview) -> Vec<Column<'_>> {
    let rows = overview.rows();
    let mut columns = vec![Column::new("scenario", lang.pick("#", "n°"), |row| rows[row].number)];
    for variable in overview.varying() {
        columns.push(Column::new(&variable.name, &variable.heading(lang), |row| variable.value(row).clone()));
    }

    let measure = overview.measure();
    let mean = say!(lang, "mean {}", "{} en moyenne", measure_names(lang)[measure as usize]);
    let wins = lang.pick("win rate of seat 1", "victoires de la place 1");
    let mut results = Vec::new();
    results.extend(estimate_columns(lang, overview, measure.into(), &mean));
    results.extend(estimate_columns(lang, overview, Quantity::WinRate, wins));
    results.push(Column::new("unfinished", lang.pick("unfinished games", "parties inachevées"), |row| {
        Some(rows[row].unfinished()).filter(|&games| games > 0)
    }));
    results.push(Column::new("status", lang.pick("no result", "sans résultat"), move |row| {
        why_no_result(lang, &rows[row])
    }));
    results.retain(|column| (0..rows.len()).any(|row| (column.cell)(row) != Cell::Empty));
    columns.extend(results);
    columns
}

/// The mark of a capped mean has a column of its own, so that the mean stays a number.
fn estimate_columns<'a>(
    lang: Lang,
    overview: &'a Overview,
    quantity: Quantity,
    heading: &str,
) -> [Column<'a>; 5] {
    let rows = overview.rows();
    let name = quantity.name();
    let estimate = move |row: usize| rows[row].estimate(quantity);
    let interval = move |row: usize| estimate(row)?.interval;
    [
        Column::new(name, heading, move |row| Some(estimate(row)?.value)),
        Column::new(name, CAPPED, move |row| rows[row].is_capped(quantity).then_some(CAPPED)),
        Column::new(name, lang.pick("95% low", "IC 95\u{a0}% bas"), move |row| Some(interval(row)?.low)),
        Column::new(name, lang.pick("95% high", "IC 95\u{a0}% haut"), move |row| Some(interval(row)?.high)),
        Column::new(name, "exact", move |row| estimate(row).and(rows[row].exact(quantity))),
    ]
}
