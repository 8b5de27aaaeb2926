//! A workbook: a sheet for each table, then `charts`, `run` with the set-up, and `chart data`.
//!
//! Scripts find those sheets by their position, so `overview` and `legend`, which are for people, follow them.

mod charts;
mod data;
mod overview;
mod sheet;
mod style;

use std::io;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, Worksheet, XlsxError};

use self::charts::Strip;
use self::data::DataSheet;
use self::overview::Excerpt;
use self::sheet::{A4, TableSheet};
use self::style::Styles;
use super::document::{Document, Heading, Out, Style, Writer};
use crate::base::cell::Cell;
use crate::base::rows::{Layout, Spelling};
use crate::games::table::{Table, TableName};
use crate::present::chart::Chart;
use crate::present::fault::Fault;
use crate::present::lang::{Text, say, text};
use crate::present::overview::legend;

/// A sheet holds this many rows under its header.
const SHEET_ROWS: usize = 1_048_575;
/// A longer table is kept in a temporary file until the workbook is saved.
const ROWS_IN_MEMORY: usize = 5000;
/// The sheet `charts` is this many pixels wide.
const CHARTS_WIDTH: u32 = 1120;

struct Xlsx {
    style: Style,
    book: Workbook,
    games: Option<Games>,
}

/// The table `games`, whose rows arrive during the run.
struct Games {
    sheet: TableSheet,
    columns: Vec<String>,
    /// These are the rows that the overview may show.
    first_rows: Vec<Vec<Cell>>,
    row_count: usize,
}

pub fn writer(style: Style) -> Box<dyn Writer> {
    Box::new(Xlsx { style, book: Workbook::new(), games: None })
}

fn io_error(error: XlsxError) -> io::Error {
    if let XlsxError::IoError(error) = error { error } else { io::Error::other(error.to_string()) }
}

impl Xlsx {
    fn blank_sheet(&mut self, rows: usize) -> Result<Worksheet, XlsxError> {
        match &self.style.spill {
            Some(spill) if rows > ROWS_IN_MEMORY => spill(&mut self.book),
            _ => Ok(Worksheet::new()),
        }
    }

    /// A table too long for one sheet goes on in `NAME (2)`.
    fn add_table(&mut self, table: &Table, sheet_rows: usize) -> Result<(), XlsxError> {
        let mut rows = table.rows();
        for part in 1..=table.row_count.div_ceil(sheet_rows).max(1) {
            let name = if part == 1 { table.name.to_string() } else { format!("{} ({part})", table.name) };
            let mut sheet = TableSheet::new(self.blank_sheet(table.row_count)?, &name, &table.columns)?;
            for row in rows.by_ref().take(sheet_rows) {
                sheet.push(&row)?;
            }
            self.book.push_worksheet(sheet.finish()?);
        }
        Ok(())
    }

    fn save(&mut self, out: Out, document: &Document, tables: &[TableName]) -> Result<(), XlsxError> {
        for table in document.tables_named(tables) {
            self.add_table(table, SHEET_ROWS)?;
        }
        let lang = self.style.lang;
        let mut held: Vec<Table> = document.tables_named(tables).cloned().collect();
        let mut excerpts = overview::excerpts(lang, document, &held);
        let mut data = DataSheet::new();
        let charts_of = |table: &Table| document.charts(lang, table);
        // The charts of `scenarios` are on the overview alone.
        let scenarios = held.iter().find(|table| table.name == TableName::Scenarios);
        let main_charts = scenarios.map(charts_of);
        let others = held.iter().filter(|table| table.name != TableName::Scenarios);
        let charts: Vec<Chart> = others.flat_map(charts_of).collect();
        let mut drawn = charts::draw(lang, &charts, &mut data)?;

        if let Some(games) = self.games.take() {
            let first_rows = Table::new(TableName::Games, &games.columns.join(","), games.first_rows);
            if excerpts.is_empty() {
                excerpts.push(Excerpt::of_table(lang, &first_rows, games.row_count));
            }
            held.push(first_rows);
            self.book.push_worksheet(games.sheet.finish()?);
        }
        if !drawn.is_empty() {
            self.book.push_worksheet(charts_sheet(&drawn)?);
        }
        self.book.push_worksheet(run_sheet(document)?);

        if let Some(charts) = &main_charts {
            drawn.splice(0..0, charts::draw(lang, charts, &mut data)?);
        }
        let mut data = data.finish()?;
        // With the table `scenarios`, the place of `chart data` has always been the last.
        if let Some(data) = data.take_if(|_| main_charts.is_none()) {
            self.book.push_worksheet(data);
        }
        self.book.push_worksheet(overview::sheet(lang, document, &excerpts, &drawn)?);
        self.add_table(&legend::of(lang, held.iter()), SHEET_ROWS)?;
        if let Some(data) = data {
            self.book.push_worksheet(data);
        }
        // Left alone, the crate would write the time of day, and no two runs would give the same bytes.
        let properties = DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(1980, 1, 1)?);
        self.book.set_properties(&properties.set_title(format!("hasard {}", document.heading.command)));
        self.book.save_to_writer(out)
    }
}

impl Writer for Xlsx {
    fn check(&self, layout: &Layout) -> Result<(), Fault> {
        if layout.games * layout.rows_per_game > SHEET_ROWS as u64 {
            Err(too_many_games(layout))
        } else {
            Ok(())
        }
    }

    fn longest_text(&self) -> Option<usize> {
        Some(32_767)
    }

    fn begin_rows(&mut self, _: Out, _: &Heading, layout: &Layout) -> io::Result<Spelling> {
        let names: Vec<String> = layout.columns.iter().map(|column| column.name.into()).collect();
        let blank = self.blank_sheet((layout.games * layout.rows_per_game) as usize).map_err(io_error)?;
        let sheet = TableSheet::new(blank, TableName::Games.as_str(), &names).map_err(io_error)?;
        self.games = Some(Games { sheet, columns: names, first_rows: Vec::new(), row_count: 0 });
        Ok(Spelling::with_tabs(layout.columns.len()))
    }

    fn write_rows(&mut self, _: Out, rows: &[u8]) -> io::Result<()> {
        let games = self.games.as_mut().expect("rows are begun before they are written");
        for row in String::from_utf8_lossy(rows).lines() {
            let cells = Spelling::cells(row);
            games.sheet.push(&cells).map_err(io_error)?;
            games.row_count += 1;
            if games.row_count <= overview::MOST_ROWS {
                games.first_rows.push(cells);
            }
        }
        Ok(())
    }

    fn finish(&mut self, out: Out, document: &Document, tables: &[TableName]) -> io::Result<()> {
        self.save(out, document, tables).map_err(io_error)
    }
}

fn charts_sheet(strips: &[Strip]) -> Result<Worksheet, XlsxError> {
    let mut sheet = Worksheet::new();
    sheet.set_name("charts")?.set_screen_gridlines(false).set_paper_size(A4).set_print_fit_to_pages(1, 0);
    for (index, strip) in (0..).zip(strips) {
        charts::place(strip, &mut sheet, index * charts::ROWS_PER_CHART, CHARTS_WIDTH)?;
    }
    Ok(sheet)
}

/// This sheet holds the same facts as `run.json`, under the same names.
fn run_sheet(document: &Document) -> Result<Worksheet, XlsxError> {
    let Heading { command, seed, settings } = &document.heading;
    let facts = [
        ("rerun", document.rerun.as_str().into()),
        ("version", env!("CARGO_PKG_VERSION").into()),
        ("command", command.as_str().into()),
        ("seed", seed.map(|seed| seed.to_string()).into()),
        ("games", document.games.into()),
    ];
    let mut sheet = TableSheet::new(Worksheet::new(), "run", &["setting".into(), "value".into()])?;
    sheet.styles = Styles::flush_left();
    for (name, value) in facts.iter().chain(settings).filter(|(_, value)| *value != Cell::Empty) {
        sheet.push(&[Cell::from(*name), value.clone()])?;
    }
    sheet.finish()
}

fn too_many_games(layout: &Layout) -> Fault {
    let problem = Text::with(|lang| {
        let games = lang.games(layout.games);
        let rows = lang.count(layout.games * layout.rows_per_game);
        let most = lang.count(SHEET_ROWS as u64);
        say!(
            lang,
            "the table games takes {rows} rows for {games}, but a sheet holds {most}",
            "la table games prend {rows} lignes pour {games}, or une feuille en contient {most}"
        )
    });
    let most = SHEET_ROWS as u64 / layout.rows_per_game;
    let fix = text!(
        "pass --games {most} or fewer (under --precision too, as its ceiling), or save a .csv file or a folder",
        "passez --games {most} au plus (même avec --precision, dont c'est le plafond), ou enregistrez un fichier .csv ou un dossier"
    );
    Fault::new(problem, fix)
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader};

    use super::*;
    use crate::base::cell::row;

    #[test]
    fn a_table_too_long_for_a_sheet_goes_on_in_the_next() {
        let style = Style { lang: crate::present::lang::Lang::En, decimal_comma: false, spill: None };
        let mut xlsx = Xlsx { style, book: Workbook::new(), games: None };
        xlsx.add_table(&Table::computed(TableName::Steps, "steps", 6001, |index| row![index]), 3000).unwrap();
        let mut book = calamine::Xlsx::new(io::Cursor::new(xlsx.book.save_to_buffer().unwrap())).unwrap();
        assert_eq!(book.sheet_names(), ["steps", "steps (2)", "steps (3)"]);
        let mut values = Vec::new();
        for (_, sheet) in book.worksheets() {
            assert_eq!(sheet[(0, 0)], Data::String("steps".into()));
            values.extend(sheet.rows().skip(1).map(|row| row[0].clone()));
        }
        assert!(values.into_iter().eq((0..6001).map(|index| Data::Float(index.into()))));
    }
}
