//! Native charts of the tables that have one, on a sheet of their own. They refer to the tables' cells.

use rust_xlsxwriter::{
    Chart, ChartDataLabel, ChartFont, ChartFormat, ChartLegendPosition, ChartLine, ChartMarker,
    ChartMarkerType, ChartSeries, ChartSolidFill, ChartType, Worksheet, XlsxError,
};

use crate::present::chart::{self, Across, Mark};

const BLUE: u32 = 0x5b9bd5;
const ORANGE: u32 = 0xc55a11;
const GRID: u32 = 0xdddddd;
/// One for each series.
const COLOURS: [u32; 8] = [BLUE, 0xe69f00, 0x009e73, 0xcc79a7, 0x0072b2, 0xd55e00, 0xc9bf2e, 0x777777];

/// In pixels, and the rows of 20 pixels that a chart takes with its margin.
const WIDTH: u32 = 1100;
const HEIGHT: u32 = 460;
const ROWS_PER_CHART: u32 = 24;

pub fn sheet<'a>(charts: impl Iterator<Item = chart::Chart<'a>>) -> Result<Option<Worksheet>, XlsxError> {
    let mut charts: Vec<Chart> = charts.map(native).collect();
    let mut sheet = Worksheet::new();
    sheet.set_name("charts")?.set_screen_gridlines(false).set_print_fit_to_pages(1, 0);
    for (index, chart) in (0..).zip(&mut charts) {
        chart.set_width(WIDTH).set_height(HEIGHT).legend().set_position(ChartLegendPosition::Bottom);
        sheet.insert_chart_with_offset(index * ROWS_PER_CHART, 0, chart, 10, 10)?;
    }
    Ok((!charts.is_empty()).then_some(sheet))
}

fn native(chart::Chart { table, titles, across: (across, names), series }: chart::Chart) -> Chart {
    let has_bars = series[0].mark == Mark::Bars;
    let mut chart = Chart::new(if has_bars { ChartType::Column } else { ChartType::ScatterStraight });
    let line = |colour: u32, width| ChartLine::new().set_color(colour).set_width(width).clone();
    for (it, colour) in series.iter().zip(COLOURS) {
        let cells = |at| (table.name, it.rows.start as u32 + 1, at as u16, it.rows.end as u32, at as u16);
        let mut drawn = ChartSeries::new();
        drawn.set_name(&it.name).set_categories(cells(names)).set_values(cells(it.column));
        match it.mark {
            Mark::Bars => chart.push_series(as_bars(&mut drawn, colour, across, series.len() > 1)),
            Mark::Line => chart.push_series(drawn.set_format(&mut line(colour, 1.0))),
            Mark::ExactLine if has_bars => {
                chart.combine(Chart::new_line().push_series(drawn.set_format(&mut line(ORANGE, 1.75))))
            }
            Mark::ExactLine => chart.push_series(drawn.set_format(&mut line(ORANGE, 1.75))),
            Mark::ExactDots => chart.combine(&as_dots(drawn)),
        };
    }
    let (rows, axis) = (series[0].rows.len(), chart.x_axis().set_name(titles[1]).set_major_gridlines(false));
    match across {
        Across::Counts if has_bars => {
            let every = [1, 2, 5].into_iter().find(|&every| rows <= 40 * usize::from(every)).unwrap_or(10);
            // LibreOffice ignores the interval and shows every label that fits, so each has a margin.
            axis.set_label_interval(every).set_tick_interval(every).set_num_format("\"\u{a0}\"0\"\u{a0}\"")
        }
        // Upright labels leave room for each of the 84 usual hands.
        Across::ManyNames => axis
            .set_font(ChartFont::new().set_size(7).set_rotation(-90))
            .set_label_interval(rows.div_ceil(90) as u16),
        _ => axis,
    };
    let up = chart.y_axis().set_name(titles[2]).set_min(0).set_num_format("0.0%");
    up.set_major_gridlines_line(ChartLine::new().set_color(GRID));
    chart.set_alt_text(titles[0]);
    chart.title().set_name(titles[0]).set_font(ChartFont::new().set_size(14).set_bold());
    chart
}

fn as_bars(series: &mut ChartSeries, colour: u32, across: Across, is_one_of_many: bool) -> &ChartSeries {
    if let Across::Names(Some(decimals)) = across {
        let mut label = ChartDataLabel::new();
        if is_one_of_many {
            label.set_font(ChartFont::new().set_size(8));
        }
        series.set_data_label(label.show_value().set_num_format(format!("0.{}%", "0".repeat(decimals))));
    }
    series.set_format(&mut filled(colour)).set_gap(match across {
        Across::Counts => 15,
        Across::ManyNames => 30,
        Across::Names(_) => 80,
    })
}

fn as_dots(mut series: ChartSeries) -> Chart {
    let (mut dot, mut dots) = (ChartMarker::new(), Chart::new_line());
    dot.set_format(filled(ORANGE).set_border(ChartLine::new().set_color(ORANGE)));
    series.set_marker(dot.set_type(ChartMarkerType::Circle).set_size(4));
    // `push_series` would take the marker off.
    *dots.add_series() = series.set_format(ChartFormat::new().set_no_line()).clone();
    dots
}

fn filled(colour: u32) -> ChartFormat {
    ChartFormat::new().set_solid_fill(ChartSolidFill::new().set_color(colour)).clone()
}
