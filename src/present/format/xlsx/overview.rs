//! The sheet that a batch's workbook opens on: what varies, the headline results, and their charts.

use rust_xlsxwriter::{Worksheet, XlsxError};

use super::charts::{self, Frame};
use super::data::DataSheet;
use super::sheet::TableSheet;
use crate::base::cell::{Cell, row};
use crate::present::chart::sweep;
use crate::present::lang::{Lang, say};
use crate::present::overview::{Estimate, Overview, Row};

/// In pixels, which leaves room on a laptop for the columns to its left.
const CHART_WIDTH: u32 = 760;

/// A column's name in the table `scenarios`, which decides how its cells look, its heading, and its cell in a row.
type OverviewColumn<'a> = (String, String, Box<dyn Fn(usize) -> Cell + 'a>);
type Measure = fn(&Row) -> Option<Estimate>;

pub fn sheet(
    lang: Lang,
    overview: &Overview,
    blank: Worksheet,
    data: &mut DataSheet,
) -> Result<Worksheet, XlsxError> {
    let columns = columns(lang, overview);
    let (names, headings): (Vec<String>, Vec<String>) =
        columns.iter().map(|it| (it.0.clone(), it.1.clone())).unzip();
    let mut sheet = TableSheet::headed(blank, "overview", &names, &headings)?;
    for row in 0..overview.rows.len() {
        sheet.push(&columns.iter().map(|(.., cell)| cell(row)).collect::<Vec<_>>())?;
    }
    let mut sheet = sheet.finish()?;
    sheet.set_active(true).set_freeze_panes(1, 0)?.set_print_fit_to_pages(1, 0);
    let frame = Frame { first_row: 1, column: columns.len() as u16, width: CHART_WIDTH };
    charts::insert(lang, &sweep::charts(lang, overview), &mut sheet, &frame, data)?;
    Ok(sheet)
}

fn columns(lang: Lang, overview: &Overview) -> Vec<OverviewColumn<'_>> {
    let of_row = |name: &str, heading: String, cell: Box<dyn Fn(&Row) -> Cell>| -> OverviewColumn<'_> {
        (name.into(), heading, Box::new(move |row| cell(&overview.rows[row])))
    };
    let mut columns = vec![of_row("scenario", say!(lang, "#", "n°"), Box::new(|row| row.number.into()))];
    for column in overview.varying() {
        columns.push((column.name.clone(), column.heading(lang), Box::new(|row| column.value(row).clone())));
    }
    let first_result = columns.len();
    let measures: [(&str, &str, Measure); 2] = [
        ("turns", lang.pick("mean turns", "lancers en moyenne"), |row| row.turns),
        ("win_rate", lang.pick("win rate of seat 1", "victoires de la place 1"), |row| row.win_rate),
    ];
    for (name, heading, estimate) in measures {
        let parts = lang.pick(
            [heading, "95% low", "95% high", "exact"],
            [heading, "IC 95\u{a0}% bas", "IC 95\u{a0}% haut", "exact"],
        );
        let cells = move |it: Estimate| {
            row![it.value, it.interval.map(|it| it.low), it.interval.map(|it| it.high), it.exact]
        };
        for (at, heading) in parts.into_iter().enumerate() {
            columns.push(of_row(
                name,
                heading.into(),
                Box::new(move |row| estimate(row).map(|it| cells(it).swap_remove(at)).into()),
            ));
        }
    }
    let unfinished = |row: &Row| Some(row.unfinished).filter(|&games| games > 0).into();
    columns.push(of_row(
        "unfinished",
        say!(lang, "unfinished games", "parties inachevées"),
        Box::new(unfinished),
    ));
    columns.push(of_row(
        "status",
        say!(lang, "no result", "sans résultat"),
        Box::new(move |row| row.lack(lang).into()),
    ));
    let results = columns.split_off(first_result).into_iter();
    columns.extend(results.filter(|(.., cell)| (0..overview.rows.len()).any(|row| cell(row) != Cell::Empty)));
    columns
}
