//! Draws charts as the spreadsheet's own, which users can edit. Their values are on the [`DataSheet`].

use std::collections::HashSet;

use rust_xlsxwriter::{
    Chart as Native, ChartAxisCrossing, ChartAxisLabelPosition, ChartDataLabel, ChartDataLabelPosition,
    ChartErrorBars, ChartErrorBarsType, ChartFont, ChartFormat, ChartLegendPosition, ChartLine,
    ChartLineDashType, ChartMarker, ChartMarkerType, ChartPatternFill, ChartPatternFillType, ChartSeries,
    ChartSolidFill, ChartType, ObjectMovement, Worksheet, XlsxError,
};

use super::data::{self, DataSheet, Margins, is_numbered};
use crate::present::chart::axis::{decimals_of, round_step};
use crate::present::chart::{Chart, MOST_GROUPS, Mark, Places, Scale, Series, Unit};
use crate::present::lang::{Lang, say};

const BLUE: u32 = 0x5b9bd5;
const ORANGE: u32 = 0xc55a11;
const WHITE: u32 = 0xffffff;
const INK: u32 = 0x333333;
const GRID: u32 = 0xdddddd;
const FAINT: u32 = 0xf0f0f0;
const COLOURS: [u32; MOST_GROUPS] =
    [BLUE, 0xe69f00, 0x009e73, 0xcc79a7, 0x0072b2, 0xd55e00, 0xc9bf2e, 0x777777];
/// Groups also differ by shape, dashes or hatching, so that they can be told apart in grey.
const SHAPES: [ChartMarkerType; MOST_GROUPS] = [
    ChartMarkerType::Circle,
    ChartMarkerType::Square,
    ChartMarkerType::Triangle,
    ChartMarkerType::Diamond,
    ChartMarkerType::X,
    ChartMarkerType::PlusSign,
    ChartMarkerType::ShortDash,
    // A spreadsheet has no other shape but those of the stars and the exact values.
    ChartMarkerType::Circle,
];
const DASHES: [ChartLineDashType; MOST_GROUPS] = [
    ChartLineDashType::Solid,
    ChartLineDashType::Dash,
    ChartLineDashType::RoundDot,
    ChartLineDashType::DashDot,
    ChartLineDashType::LongDash,
    ChartLineDashType::SquareDot,
    ChartLineDashType::LongDashDotDot,
    ChartLineDashType::LongDashDot,
];
/// The first group's bars are plain.
const HATCHES: [Option<ChartPatternFillType>; MOST_GROUPS] = [
    None,
    Some(ChartPatternFillType::DiagonalStripesWideUpwards),
    Some(ChartPatternFillType::HorizontalStripesDark),
    Some(ChartPatternFillType::DiagonalStripesWideDownwards),
    Some(ChartPatternFillType::VerticalStripesLight),
    Some(ChartPatternFillType::OutlinedDiamondGrid),
    Some(ChartPatternFillType::LargeGrid),
    Some(ChartPatternFillType::Dotted5Percent),
];

/// Each panel is a chart of its own, and this many stand side by side.
const PANELS_ABREAST: usize = 2;
const HEIGHT_PIXELS: u32 = 460;
const MARGIN_PIXELS: u32 = 10;
pub const ROW_PIXELS: u32 = 20;
/// A chart and its margins take this many rows.
pub const ROWS_PER_CHART: u32 = (HEIGHT_PIXELS + 2 * MARGIN_PIXELS).div_ceil(ROW_PIXELS);
/// With more bars, the figures above them run together.
const MOST_FIGURES: usize = 20;
/// Excel allows this many characters in the title of an axis.
const LONGEST_TITLE: usize = 255;

/// A chart, or those of its panels that stand side by side. It takes [`ROWS_PER_CHART`] rows of a sheet.
pub struct Strip {
    charts: Vec<Native>,
    pub has_panels: bool,
}

/// Draws the charts that have anything to show, and writes their values on the data sheet.
pub fn draw(lang: Lang, charts: &[Chart], data: &mut DataSheet) -> Result<Vec<Strip>, XlsxError> {
    let mut strips = Vec::new();
    for chart in charts {
        let panels: Vec<usize> =
            (0..chart.panel_count()).filter(|&panel| chart.series_in(panel).count() > 0).collect();
        for abreast in panels.chunks(PANELS_ABREAST) {
            let charts = abreast.iter().map(|&panel| native_chart(lang, chart, panel, data));
            strips.push(Strip {
                charts: charts.collect::<Result<_, _>>()?,
                has_panels: !chart.panels.is_empty(),
            });
        }
    }
    Ok(strips)
}

/// Puts a strip on a sheet from `row` down, over its first `width` pixels.
pub fn place(strip: &Strip, sheet: &mut Worksheet, row: u32, width: u32) -> Result<(), XlsxError> {
    let abreast = if strip.has_panels { PANELS_ABREAST as u32 } else { 1 };
    let pitch = (width - MARGIN_PIXELS) / abreast;
    for (index, mut chart) in (0..).zip(strip.charts.iter().cloned()) {
        // Filtering a table's rows must not squash a chart.
        chart
            .set_width(pitch - MARGIN_PIXELS)
            .set_height(HEIGHT_PIXELS)
            .set_object_movement(ObjectMovement::DontMoveOrSizeWithCells);
        sheet.insert_chart_with_offset(row, 0, &chart, MARGIN_PIXELS + index * pitch, MARGIN_PIXELS)?;
    }
    Ok(())
}

/// Draws one panel. Its axes are set from the whole chart, so that all the panels share them.
fn native_chart(lang: Lang, chart: &Chart, panel: usize, data: &mut DataSheet) -> Result<Native, XlsxError> {
    let has_bars = chart.bars_abreast() > 0;
    let mut lines = Native::new_line();
    let mut native = Native::new(if has_bars { ChartType::Column } else { ChartType::ScatterStraight });
    let title = match chart.panels.get(panel) {
        Some(panel) => format!("{} — {panel}", chart.title),
        None => chart.title.clone(),
    };
    let title_cell = data.add_title(&title)?;
    let places = data.add_places(chart)?;
    let mut has_lines = false;
    let mut named = HashSet::new();
    for series in chart.series_in(panel) {
        // A spreadsheet would draw these marks between the bars, and not each on its own bar.
        if series.mark == Mark::ExactDots && chart.bars_abreast() > 1 {
            continue;
        }
        let mut drawn = ChartSeries::new();
        let column = data.add_series(chart, series)?;
        drawn
            .set_name(&column.header)
            .set_categories(&places.values)
            .set_values(&column.values)
            .delete_from_legend(!named.insert(&series.name));
        if let Some(Margins { above, below }) = data.add_margins(lang, chart, series)? {
            let mut whiskers = ChartErrorBars::new();
            whiskers.set_type(ChartErrorBarsType::Custom(above, below)).set_format(&mut line(INK, 0.75));
            drawn.set_y_error_bars(&whiskers);
        }
        style_series(&mut drawn, chart, series);
        let is_over_bars = has_bars && series.mark != Mark::Bars;
        has_lines |= is_over_bars;
        let owner = if is_over_bars { &mut lines } else { &mut native };
        // `push_series` would take the markers off.
        *owner.add_series() = drawn;
    }
    if has_lines {
        native.combine(&lines);
    }
    let size = if chart.panels.is_empty() { 14 } else { 12 };
    native.title().set_name(&title_cell).set_font(ChartFont::new().set_size(size).set_bold());
    native.set_alt_text(&title);
    native.legend().set_position(ChartLegendPosition::Bottom);
    set_vertical_axis(&mut native, lang, chart);
    set_horizontal_axis(&mut native, lang, chart);
    Ok(native)
}

fn style_series(drawn: &mut ChartSeries, chart: &Chart, series: &Series) {
    let colour = COLOURS[series.group];
    let count = chart.place_count();
    let exact_colour = if chart.series.iter().all(|series| series.group == 0) { ORANGE } else { INK };
    let mut marker = ChartMarker::new();
    let size = match count {
        ..=60 => 7,
        61..=1000 => 4,
        _ => 2,
    };
    match series.mark {
        Mark::Bars => return style_bars(drawn, chart, series.group),
        Mark::Dots | Mark::JoinedDots => {
            let shape = SHAPES[series.group];
            // Excel would fill the whole square behind a cross.
            let is_cross = matches!(shape, ChartMarkerType::X | ChartMarkerType::PlusSign);
            let mut format = if is_cross { ChartFormat::new().set_no_fill().clone() } else { filled(colour) };
            marker.set_type(shape).set_size(size).set_format(format.set_border(&line(colour, 1.0)))
        }
        // A dash lets the simulated value show, where a dot would hide it.
        Mark::ExactDots => {
            marker.set_type(ChartMarkerType::LongDash).set_size(size + 3);
            marker.set_format(filled(exact_colour).set_border(&line(exact_colour, 0.5)))
        }
        Mark::Stars => {
            marker.set_type(ChartMarkerType::Star).set_size(2 * size + 1);
            marker.set_format(ChartFormat::new().set_no_fill().set_border(&line(INK, 1.0)))
        }
        Mark::Line | Mark::Curve | Mark::ExactLine | Mark::Guide => marker.set_none(),
    };
    drawn.set_marker(&marker);
    match series.mark {
        Mark::Line => drawn.set_format(&mut line(colour, 1.0)),
        Mark::Curve | Mark::JoinedDots => {
            drawn.set_format(line(colour, 1.75).set_dash_type(DASHES[series.group]))
        }
        Mark::ExactLine => drawn.set_format(&mut line(exact_colour, 1.75)),
        Mark::Guide => drawn.set_format(line(INK, 1.0).set_dash_type(ChartLineDashType::Dash)),
        _ => drawn.set_format(ChartFormat::new().set_no_line()),
    };
}

fn style_bars(drawn: &mut ChartSeries, chart: &Chart, group: usize) {
    let is_named = matches!(chart.places, Places::Names(_));
    let bars = chart.place_count() * chart.bars_abreast();
    let most_figures = if chart.panels.is_empty() { MOST_FIGURES } else { MOST_FIGURES / 2 };
    if is_named && bars <= most_figures {
        let mut label = ChartDataLabel::new();
        let is_tight = bars > most_figures / 2;
        label.show_value().set_font(ChartFont::new().set_size(if is_tight { 8 } else { 10 }));
        // Above the bar, an interval or an exact value would strike the figure through.
        if chart.series.iter().any(|series| !series.intervals.is_empty()) {
            label.set_position(ChartDataLabelPosition::InsideBase);
            if HATCHES[group].is_some() {
                label.set_format(&mut filled(WHITE));
            }
        }
        drawn.set_data_label(label.set_num_format(match chart.unit {
            Unit::Share if is_tight => "0.0%",
            Unit::Share => "0.00%",
            Unit::Mean => "#,##0.00",
        }));
    }
    let gap = if !is_named || chart.place_count() > MOST_FIGURES { 20 } else { 80 };
    let colour = COLOURS[group];
    let mut format = filled(colour);
    if let Some(hatch) = HATCHES[group] {
        let mut fill = ChartPatternFill::new();
        fill.set_pattern(hatch).set_foreground_color(colour).set_background_color(WHITE);
        format = ChartFormat::new().set_pattern_fill(&fill).set_border(&line(colour, 0.75)).clone();
    }
    drawn.set_format(&mut format).set_gap(gap);
}

fn set_vertical_axis(native: &mut Native, lang: Lang, chart: &Chart) {
    let scale = chart.axis_up(lang);
    let axis = native.y_axis().set_name(&scale.title).set_max(scale.high);
    axis.set_major_gridlines_line(&line(GRID, 0.75));
    let finest = if chart.scale == Scale::Logarithmic {
        // A spreadsheet's ticks go by tens from the lowest.
        let low = power_below(scale.low);
        axis.set_log_base(10)
            .set_min(low)
            .set_minor_gridlines(true)
            .set_minor_gridlines_line(&line(FAINT, 0.5));
        axis.set_crossing(ChartAxisCrossing::Min);
        low
    } else {
        let step = scale.ticks[1].0 - scale.ticks[0].0;
        axis.set_min(scale.low).set_major_unit(step);
        step
    };
    native.y_axis().set_num_format(match chart.unit {
        Unit::Share => format!("0{}%", decimals_pattern(100.0 * finest)),
        Unit::Mean => format!("#,##0{}", decimals_pattern(finest)),
    });
    if scale.low < 0.0 {
        native.x_axis().set_label_position(ChartAxisLabelPosition::Low);
    }
}

fn power_below(value: f64) -> f64 {
    libm::pow(10.0, (libm::log10(value) + 1e-9).floor())
}

/// The part of a number format, such as `.00`, that shows every decimal of `step`.
fn decimals_pattern(step: f64) -> String {
    match decimals_of(step) {
        0 => String::new(),
        decimals => format!(".{}", "0".repeat(decimals)),
    }
}

/// The chart's notes follow the title of this axis, since a chart has no other place for a caption.
fn horizontal_title(lang: Lang, chart: &Chart) -> String {
    let mut lines = vec![chart.title_across(lang)];
    if is_numbered(chart) {
        lines.push(say!(
            lang,
            "The sheet \"{}\" names each number.",
            "La feuille « {} » donne le nom de chaque numéro.",
            data::NAME
        ));
    }
    lines.extend_from_slice(&chart.notes);
    let title = lines.join("\n");
    if title.chars().count() <= LONGEST_TITLE {
        return title;
    }
    title.chars().take(LONGEST_TITLE - 1).chain(['…']).collect()
}

fn set_horizontal_axis(native: &mut Native, lang: Lang, chart: &Chart) {
    let count = chart.place_count();
    let title = horizontal_title(lang, chart);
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
            let most_ticks = if chart.panels.is_empty() { 12.0 } else { 8.0 };
            let step = round_step(((last - first) / most_ticks).max(1.0));
            let high = ((last / step).ceil() * step).max(first + 1.0);
            axis.set_min((first / step).floor() * step)
                .set_max(high)
                .set_major_unit(step)
                .set_num_format("#,##0");
        }
        Places::Powers(numbers) => {
            axis.set_log_base(10)
                .set_min(power_below(numbers[0]))
                .set_max(10.0 * power_below(numbers[count - 1] - 0.5))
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
