//! The spreadsheet's own charts. They refer to the tables' cells, or else to cells written for them.

use rust_xlsxwriter::{
    Chart as Native, ChartDataLabel, ChartDataLabelPosition, ChartErrorBars, ChartErrorBarsType, ChartFont,
    ChartFormat, ChartLegendPosition, ChartLine, ChartLineDashType, ChartMarker, ChartMarkerType,
    ChartSeries, ChartSolidFill, ChartType, ObjectMovement, Worksheet, XlsxError,
};

use super::data::{self, DataSheet, is_numbered};
use crate::present::chart::axis::{decimals_of, round_step};
use crate::present::chart::{Chart, MOST_GROUPS, Mark, Places, Series, Unit};
use crate::present::lang::{Lang, say};

const BLUE: u32 = 0x5b9bd5;
const ORANGE: u32 = 0xc55a11;
const INK: u32 = 0x333333;
const GRID: u32 = 0xdddddd;
const COLOURS: [u32; MOST_GROUPS] =
    [BLUE, 0xe69f00, 0x009e73, 0xcc79a7, 0x0072b2, 0xd55e00, 0xc9bf2e, 0x777777];
const SHAPES: [ChartMarkerType; 4] =
    [ChartMarkerType::Circle, ChartMarkerType::Square, ChartMarkerType::Triangle, ChartMarkerType::Diamond];

/// In pixels, and the rows of 20 pixels that a chart takes with its margin.
const HEIGHT: u32 = 460;
const ROWS_PER_CHART: u32 = 24;
/// With more bars, the figures above them run together.
const MOST_FIGURES: usize = 20;
/// In characters, for an axis in Excel.
const LONGEST_TITLE: usize = 255;

/// Where charts go on a sheet, one below the other.
pub struct Frame {
    pub first_row: u32,
    pub column: u16,
    /// In pixels.
    pub width: u32,
}

pub fn insert(
    lang: Lang,
    charts: &[Chart],
    sheet: &mut Worksheet,
    frame: &Frame,
    data: &mut DataSheet,
) -> Result<(), XlsxError> {
    for (index, chart) in (0..).zip(charts.iter().filter(|chart| !chart.series.is_empty())) {
        let mut native = native(lang, chart, data)?;
        // Filtering the rows beside a chart must not squash it.
        native
            .set_width(frame.width)
            .set_height(HEIGHT)
            .set_object_movement(ObjectMovement::DontMoveOrSizeWithCells);
        sheet.insert_chart_with_offset(
            frame.first_row + index * ROWS_PER_CHART,
            frame.column,
            &native,
            10,
            10,
        )?;
    }
    Ok(())
}

fn native(lang: Lang, chart: &Chart, data: &mut DataSheet) -> Result<Native, XlsxError> {
    let has_bars = chart.bars_abreast() > 0;
    let mut lines = Native::new_line();
    let mut native = Native::new(if has_bars { ChartType::Column } else { ChartType::ScatterStraight });
    let (title, places) = data.begin(chart)?;
    let mut has_lines = false;
    for (at, series) in chart.series.iter().enumerate() {
        // A spreadsheet would draw these between the bars, and not on their own.
        if series.mark == Mark::ExactDots && chart.bars_abreast() > 1 {
            continue;
        }
        let mut drawn = ChartSeries::new();
        let (name, values) = data.series(chart, series)?;
        drawn
            .set_name(&name)
            .set_categories(&places)
            .set_values(&values)
            .delete_from_legend(!chart.is_in_legend(at));
        if let Some([above, below]) = data.margins(lang, chart, series)? {
            let mut bars = ChartErrorBars::new();
            drawn.set_y_error_bars(
                bars.set_type(ChartErrorBarsType::Custom(above, below)).set_format(&mut line(INK, 0.75)),
            );
        }
        dress(&mut drawn, chart, series);
        let is_over_bars = has_bars && series.mark != Mark::Bars;
        has_lines |= is_over_bars;
        // `push_series` would take the markers off.
        *if is_over_bars { &mut lines } else { &mut native }.add_series() = drawn;
    }
    if has_lines {
        native.combine(&lines);
    }
    native.title().set_name(&title).set_font(ChartFont::new().set_size(14).set_bold());
    native.set_alt_text(&chart.title).legend().set_position(ChartLegendPosition::Bottom);
    set_axes(&mut native, lang, chart);
    Ok(native)
}

fn dress(drawn: &mut ChartSeries, chart: &Chart, series: &Series) {
    let colour = COLOURS[series.group];
    let count = chart.place_count();
    let exact = if chart.series.iter().all(|series| series.group == 0) { ORANGE } else { INK };
    let mut marker = ChartMarker::new();
    let size = if count <= 60 {
        7
    } else if count <= 1000 {
        4
    } else {
        2
    };
    match series.mark {
        Mark::Bars => return dress_bars(drawn, chart, colour),
        Mark::Dots | Mark::JoinedDots => {
            marker.set_type(SHAPES[series.group % SHAPES.len()]).set_size(size);
            marker.set_format(filled(colour).set_border(&line(colour, 0.5)))
        }
        // A dash lets the simulated value show, where a dot would hide it.
        Mark::ExactDots => {
            marker.set_type(ChartMarkerType::LongDash).set_size(size + 3);
            marker.set_format(filled(exact).set_border(&line(exact, 0.5)))
        }
        Mark::Line | Mark::ExactLine | Mark::Guide => marker.set_none(),
    };
    drawn.set_marker(&marker);
    match series.mark {
        Mark::Line | Mark::JoinedDots => {
            drawn.set_format(&mut line(colour, if count > 400 { 1.0 } else { 1.75 }))
        }
        Mark::ExactLine => drawn.set_format(&mut line(exact, 1.75)),
        Mark::Guide => drawn.set_format(line(INK, 1.0).set_dash_type(ChartLineDashType::Dash)),
        _ => drawn.set_format(ChartFormat::new().set_no_line()),
    };
}

fn dress_bars(drawn: &mut ChartSeries, chart: &Chart, colour: u32) {
    let is_named = matches!(chart.places, Places::Names(_));
    let bars = chart.place_count() * chart.bars_abreast();
    if is_named && bars <= MOST_FIGURES {
        let mut label = ChartDataLabel::new();
        let is_tight = bars > MOST_FIGURES / 2;
        label.show_value().set_font(ChartFont::new().set_size(if is_tight { 8 } else { 10 }));
        // Above the bar, an interval or an exact value would strike the figure through.
        if chart.series.iter().any(|series| !series.intervals.is_empty()) {
            label.set_position(ChartDataLabelPosition::InsideBase);
        }
        drawn.set_data_label(label.set_num_format(match chart.unit {
            Unit::Share if is_tight => "0.0%",
            Unit::Share => "0.00%",
            Unit::Mean => "#,##0.00",
        }));
    }
    let gap = if !is_named || chart.place_count() > MOST_FIGURES { 20 } else { 80 };
    drawn.set_format(&mut filled(colour)).set_gap(gap);
}

fn set_axes(native: &mut Native, lang: Lang, chart: &Chart) {
    let up = chart.axis_up(lang);
    let count = chart.place_count();
    let step = up.ticks[1].0 - up.ticks[0].0;
    let (scale, whole, sign) = if chart.unit == Unit::Share { (100.0, "0", "%") } else { (1.0, "#,##0", "") };
    let decimals = "0".repeat(decimals_of(scale * step));
    let pattern = format!("{whole}{}{decimals}{sign}", if decimals.is_empty() { "" } else { "." });
    let axis = native.y_axis().set_name(&chart.up).set_num_format(pattern);
    axis.set_min(up.low).set_max(up.high).set_major_unit(step).set_major_gridlines_line(&line(GRID, 0.75));

    let listed = is_numbered(chart).then(|| {
        say!(
            lang,
            "The sheet \"{}\" names each number.",
            "La feuille « {} » donne le nom de chaque numéro.",
            data::NAME
        )
    });
    // A chart has no other place for a caption.
    let title = [&chart.across]
        .into_iter()
        .chain(&listed)
        .chain(&chart.notes)
        .map(String::as_str)
        .collect::<Vec<_>>()
        .join("\n");
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    let axis = native
        .x_axis()
        .set_name(&title)
        .set_name_font(ChartFont::new().set_size(9).unset_bold())
        .set_major_gridlines(false);
    let has_numbered_bars =
        is_numbered(chart) || (chart.bars_abreast() > 0 && matches!(chart.places, Places::Numbers(_)));
    match &chart.places {
        Places::Numbers(_) | Places::Names(_) if has_numbered_bars => {
            let every = round_step((count as f64 / 40.0).max(1.0)) as u16;
            // LibreOffice ignores the interval and shows every label that fits, so each has a margin.
            axis.set_label_interval(every).set_tick_interval(every).set_num_format("\"\u{a0}\"0\"\u{a0}\"");
        }
        Places::Numbers(numbers) => {
            let first = numbers[0];
            let last = numbers[count - 1];
            let step = round_step(((last - first) / 12.0).max(1.0));
            let high = ((last / step).ceil() * step).max(first + 1.0);
            axis.set_min((first / step).floor() * step)
                .set_max(high)
                .set_major_unit(step)
                .set_num_format("#,##0");
        }
        Places::Powers(numbers) => {
            axis.set_log_base(10)
                .set_min(libm::pow(10.0, libm::log10(numbers[0]).floor()))
                .set_num_format("#,##0");
        }
        Places::Names(_) if count > MOST_FIGURES => {
            axis.set_font(ChartFont::new().set_size(7).set_rotation(-90)).set_label_interval(1);
        }
        Places::Names(_) => {}
    }
}

fn filled(colour: u32) -> ChartFormat {
    ChartFormat::new().set_solid_fill(ChartSolidFill::new().set_color(colour)).clone()
}

fn line(colour: u32, width: f64) -> ChartLine {
    ChartLine::new().set_color(colour).set_width(width).clone()
}
