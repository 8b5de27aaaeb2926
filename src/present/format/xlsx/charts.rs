//! Native charts of the tables that have one, on a sheet of their own. They refer to the tables' cells.

use std::ops::Range;

use rust_xlsxwriter::{
    Chart, ChartDataLabel, ChartFont, ChartFormat, ChartLegendPosition, ChartLine, ChartMarker,
    ChartMarkerType, ChartSeries, ChartSolidFill, ChartType, Worksheet, XlsxError,
};

use crate::base::table::{Cell, Table};
use crate::present::lang::{Lang, say};

const BLUE: u32 = 0x5b9bd5;
const ORANGE: u32 = 0xc55a11;
const GRID: u32 = 0xdddddd;
/// One for each seat.
const SEAT_COLOURS: [u32; 8] = [BLUE, 0xe69f00, 0x009e73, 0xcc79a7, 0x0072b2, 0xd55e00, 0xc9bf2e, 0x777777];

/// In pixels, and the rows of 20 pixels that a chart takes with its margin.
const WIDTH: u32 = 1100;
const HEIGHT: u32 = 460;
const ROWS_PER_CHART: u32 = 24;

/// A distribution is drawn up to this share of the finished games, so that a thin tail does not squeeze it.
const DRAWN_SHARE: f64 = 0.999;
/// More values than this are drawn as a line, since bars would be thinner than a pixel.
const MOST_BARS: usize = 400;
/// With more seats, the figures above the bars run together.
const MOST_LABELLED_SEATS: usize = 5;
/// The most points that every spreadsheet draws in one series.
const MOST_POINTS: usize = 32_000;

pub fn sheet<'a>(
    lang: Lang,
    tables: impl Iterator<Item = &'a Table>,
) -> Result<Option<Worksheet>, XlsxError> {
    let mut charts: Vec<Chart> = tables.filter_map(|table| Plot { lang, table }.chart()).collect();
    let mut sheet = Worksheet::new();
    sheet.set_name("charts")?.set_screen_gridlines(false).set_print_fit_to_pages(1, 0);
    for (index, chart) in (0..).zip(&mut charts) {
        chart.set_width(WIDTH).set_height(HEIGHT).legend().set_position(ChartLegendPosition::Bottom);
        chart
            .y_axis()
            .set_min(0)
            .set_num_format("0.0%")
            .set_major_gridlines_line(ChartLine::new().set_color(GRID));
        sheet.insert_chart_with_offset(index * ROWS_PER_CHART, 0, chart, 10, 10)?;
    }
    Ok((!charts.is_empty()).then_some(sheet))
}

struct Plot<'a> {
    lang: Lang,
    table: &'a Table,
}

impl Plot<'_> {
    fn chart(&self) -> Option<Chart> {
        let pick = |en, fr| self.lang.pick(en, fr);
        match self.table.name {
            _ if self.table.row_count == 0 => None,
            "turns" => {
                self.distribution(pick("Turns in a game", "Lancers par partie"), pick("turns", "lancers"))
            }
            "steps" => self.distribution(pick("Steps in a game", "Pas par partie"), pick("steps", "pas")),
            "rebounds" => self
                .distribution(pick("Rebounds in a game", "Rebonds par partie"), pick("rebounds", "rebonds")),
            "seats" => self.seats(),
            "hands" => self.hands(),
            "summary" => self.outcomes(),
            _ => None,
        }
    }

    fn distribution(&self, title: &str, measure: &str) -> Option<Chart> {
        let at_most = usize::from(self.column("at_most")?);
        let share_by =
            |row: usize| if let Cell::Number(share) = self.table.row(row)[at_most] { share } else { 0.0 };
        let (enough, most) =
            (DRAWN_SHARE * share_by(self.table.row_count - 1), self.table.row_count.min(MOST_POINTS));
        let rows = 0..(0..most).find(|&row| share_by(row) >= enough).map_or(most, |last| last + 1);

        let has_bars = rows.len() <= MOST_BARS;
        let simulated = self.series("share", 0, &rows)?;
        let mut chart;
        if has_bars {
            chart = self.bars(simulated, 15);
            let interval =
                [1, 2, 5, 10, 20].into_iter().find(|&interval| rows.len() <= 40 * usize::from(interval))?;
            // LibreOffice ignores the interval and shows every label that fits, so each has a margin.
            chart
                .x_axis()
                .set_label_interval(interval)
                .set_tick_interval(interval)
                .set_num_format("\"\u{a0}\"0\"\u{a0}\"");
        } else {
            chart = Chart::new(ChartType::ScatterStraight);
            chart.push_series(as_line(simulated, BLUE, 1.0).set_name(self.lang.pick("simulated", "simulé")));
        }
        if let Some(exact) = self.series("exact", 0, &rows) {
            let mut curve = as_line(exact, ORANGE, 1.75);
            curve.set_name("exact");
            if has_bars {
                chart.combine(Chart::new_line().push_series(&curve))
            } else {
                chart.push_series(&curve)
            };
        }
        Some(Self::named(chart, title, measure, self.lang.pick("share of games", "part des parties")))
    }

    fn seats(&self) -> Option<Chart> {
        let mut shares = self.series("share", 0, &(0..self.table.row_count))?;
        shares.set_data_label(ChartDataLabel::new().show_value().set_num_format("0.00%"));
        let [title, across, up] = self.lang.pick(
            ["Wins by seat", "seat", "share of games"],
            ["Victoires par place", "place", "part des parties"],
        );
        Some(Self::named(self.bars(shares, 80), title, across, up))
    }

    fn hands(&self) -> Option<Chart> {
        let rows = 0..self.table.row_count;
        let mut chart = self.bars(self.series("win_rate", 0, &rows)?, 30);
        if let Some(mut exact) = self.series("exact", 0, &rows) {
            let mut dot = ChartMarker::new();
            dot.set_type(ChartMarkerType::Circle)
                .set_size(4)
                .set_format(filled(ORANGE).set_border(ChartLine::new().set_color(ORANGE)));
            exact.set_name("exact").set_marker(&dot).set_format(ChartFormat::new().set_no_line());
            // `push_series` would take the marker off.
            let mut dots = Chart::new_line();
            *dots.add_series() = exact;
            chart.combine(&dots);
        }
        // Upright labels leave room for each of the 84 usual hands.
        chart
            .x_axis()
            .set_font(ChartFont::new().set_size(7).set_rotation(-90))
            .set_label_interval(rows.len().div_ceil(90) as u16);
        let [title, across, up] = self.lang.pick(
            ["Win rate by hand", "hand of seat 1", "win rate"],
            ["Taux de victoire par main", "main de la place 1", "taux de victoire"],
        );
        Some(Self::named(chart, title, across, up))
    }

    /// A race's summary, in which each seat has a row for each of the four outcomes.
    fn outcomes(&self) -> Option<Chart> {
        let (outcome, mut chart) = (self.column("outcome")?, Chart::new_column());
        for (seat, colour) in (0..self.table.row_count / 4).zip(SEAT_COLOURS) {
            let mut shares = self.series("share", outcome, &(4 * seat..4 * seat + 4))?;
            shares
                .set_name(&say!(self.lang, "seat {}", "place {}", seat + 1))
                .set_format(&mut filled(colour))
                .set_gap(80);
            if self.table.row_count / 4 <= MOST_LABELLED_SEATS {
                let mut label = ChartDataLabel::new();
                shares.set_data_label(
                    label.show_value().set_num_format("0.0%").set_font(ChartFont::new().set_size(8)),
                );
            }
            chart.push_series(&shares);
        }
        let [title, across, up] = self.lang.pick(
            ["Outcomes by seat", "outcome", "share of games"],
            ["Issues par place", "issue", "part des parties"],
        );
        Some(Self::named(chart, title, across, up))
    }

    fn bars(&self, mut series: ChartSeries, gap: u16) -> Chart {
        let mut chart = Chart::new_column();
        chart.push_series(
            series.set_name(self.lang.pick("simulated", "simulé")).set_format(&mut filled(BLUE)).set_gap(gap),
        );
        chart
    }

    fn named(mut chart: Chart, title: &str, across: &str, up: &str) -> Chart {
        chart.set_alt_text(title).title().set_name(title).set_font(ChartFont::new().set_size(14).set_bold());
        chart.x_axis().set_name(across).set_major_gridlines(false);
        chart.y_axis().set_name(up);
        chart
    }

    /// These rows of a column, if the table has it, against those of the column `across`.
    fn series(&self, column: &str, across: u16, rows: &Range<usize>) -> Option<ChartSeries> {
        let cells = |column| (self.table.name, rows.start as u32 + 1, column, rows.end as u32, column);
        let mut series = ChartSeries::new();
        series.set_categories(cells(across)).set_values(cells(self.column(column)?));
        Some(series)
    }

    fn column(&self, name: &str) -> Option<u16> {
        self.table.columns.iter().position(|column| column == name).map(|at| at as u16)
    }
}

fn filled(colour: u32) -> ChartFormat {
    ChartFormat::new().set_solid_fill(ChartSolidFill::new().set_color(colour)).clone()
}

fn as_line(mut series: ChartSeries, colour: u32, width: f64) -> ChartSeries {
    series.set_format(ChartLine::new().set_color(colour).set_width(width));
    series
}
