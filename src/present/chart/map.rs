//! The table `obstacles` on the board: at each point, what a game is like with one more obstacle there.

use std::collections::HashMap;

use super::Unit;
use super::axis::{decimals_of, round_step};
use super::columns::{Columns, cap_note};
use crate::base::cell::Cell;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::table::{Table, TableName};
use crate::present::lang::{Lang, say};
use crate::present::scenario::{GameKind, Request};

/// The eye tells no more shades than this apart in print.
pub const MOST_SHADES: usize = 6;

pub struct Map {
    pub title: String,
    pub notes: Vec<String>,
    pub setup: Setup,
    pub spots: Vec<Spot>,
    /// The range of each shade, from the lightest.
    pub shades: Vec<String>,
}

pub struct Spot {
    pub point: Point,
    /// An index into the shades. It is `None` where the run was refused or given up.
    pub shade: Option<usize>,
    /// The value that gives the shade and, if that is exact, the simulated one.
    pub figures: Vec<String>,
}

/// The map of the mean turns and, with several players, that of seat 1's wins. Only the table
/// `obstacles` has maps.
pub fn maps(lang: Lang, command: &str, settings: &[(&str, Cell)], table: &Table) -> Option<Vec<Map>> {
    if table.name != TableName::Obstacles {
        return None;
    }
    let game = [GameKind::Walk, GameKind::Hikers].into_iter().find(|game| game.name() == command)?;
    // `level` and `drawn` are left out: a map shows no drawn obstacle, and the builder refuses the two together.
    let placed = settings.iter().filter(|(name, value)| {
        !["level", "drawn"].contains(name) && !matches!(value, Cell::Empty | Cell::Switch(_))
    });
    let typed: Vec<(&str, String)> = placed.map(|(name, value)| (*name, value.to_string())).collect();
    let values_of = |flag: &str| {
        typed.iter().filter(|(name, _)| *name == flag).map(|(_, value)| value.as_str()).collect()
    };
    let (request, _) = Request::read(game, values_of);
    let setup = request.hikers.build().ok()?;
    let rows = Columns::all(table);
    let units = [Unit::Mean, Unit::Share].into_iter().take(setup.players().min(2));
    Some(units.map(|unit| map(lang, &setup, &rows, unit)).collect())
}

fn map(lang: Lang, setup: &Setup, rows: &Columns, unit: Unit) -> Map {
    let board = setup.board(0);
    let names = rows.words("point");
    let (column, scale, sign) = match unit {
        Unit::Mean => ("turns", 1.0, ""),
        Unit::Share => ("win_rate", 100.0, lang.pick("%", "\u{202f}%")),
    };
    let simulated = rows.numbers(column);
    let exact = if unit == Unit::Mean { rows.numbers("exact") } else { vec![None; rows.len()] };
    let value = |row: usize| Some(scale * exact[row].or(simulated[row])?);
    let mut ranked: Vec<(f64, usize)> = (0..rows.len()).filter_map(|row| Some((value(row)?, row))).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (bounds, decimals) = bounds(&ranked.iter().map(|it| it.0).collect::<Vec<_>>());
    // Four digits are what a spot has room for.
    let figure = |value: f64| match value {
        ..100.0 => lang.decimal(value, 2),
        ..1000.0 => lang.decimal(value, 1),
        ..1e5 => lang.decimal(value, 0),
        _ => format!("{value:.0e}"),
    };

    let marks = if unit == Unit::Mean { rows.cap_marks() } else { vec![""; rows.len()] };
    let row_of: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
    let spot = |point| {
        let row = *row_of.get(board.name(point).to_string().as_str())?;
        let marked = simulated[row].map(|value| figure(scale * value) + marks[row]);
        let figures = exact[row].map(figure).into_iter().chain(marked);
        let shade = value(row).map(|value| bounds.partition_point(|&bound| bound <= value));
        Some(Spot { point, shade, figures: figures.collect() })
    };
    let bound = |at: usize| lang.figure(bounds[at], decimals) + sign;
    let range = |shade: usize| match shade {
        _ if bounds.is_empty() => ranked.first().map_or(String::new(), |it| figure(it.0) + sign),
        0 => say!(lang, "under {}", "moins de {}", bound(0)),
        _ if shade == bounds.len() => say!(lang, "{} or more", "{} et plus", bound(shade - 1)),
        _ => say!(lang, "{} to {}", "{} à {}", bound(shade - 1), bound(shade)),
    };

    let mut notes = Vec::new();
    if let (Some(least), Some(most)) = (ranked.first(), ranked.last()) {
        let [least, most] = [least, most]
            .map(|&(value, row)| format!("{}{} ({}{sign})", names[row], marks[row], figure(value)));
        notes.push(say!(
            lang,
            "Highest with an obstacle on {most}, lowest on {least}. Columns count from 0, at the left of each row.",
            "Maximum avec un obstacle en {most}, minimum en {least}. Les colonnes se comptent depuis 0, à gauche de chaque rangée."
        ));
    }
    let intervals = rows.intervals(&format!("{column}_"));
    let widest = intervals.iter().flatten().map(|interval| scale * interval.half_width()).reduce(f64::max);
    if exact.iter().any(Option::is_some) {
        notes.push(say!(
            lang,
            "The values are exact; any in brackets are simulated.",
            "Les valeurs sont exactes ; celles entre parenthèses, s'il y en a, sont simulées."
        ));
    } else if let Some(widest) = widest {
        let margin = lang.figure(widest, decimals_of(widest.max(1e-6)) + 1);
        notes.push(say!(
            lang,
            "Each value is known to ±{margin}{sign} or better (95%).",
            "Chaque valeur est connue à ±{margin}{sign} près, ou mieux (95\u{202f}%)."
        ));
    }
    notes.extend(cap_note(lang, &marks));
    let title = match unit {
        Unit::Mean => {
            say!(lang, "Mean turns with one more obstacle", "Lancers en moyenne avec un obstacle de plus")
        }
        Unit::Share => say!(
            lang,
            "Wins of seat 1 with one more obstacle, in %",
            "Victoires de la place 1 avec un obstacle de plus, en %"
        ),
    };
    let shades = if ranked.is_empty() { Vec::new() } else { (0..=bounds.len()).map(range).collect() };
    Map { title, notes, setup: setup.clone(), spots: board.points().filter_map(spot).collect(), shades }
}

/// Picks round bounds between the shades of sorted values, and the decimals to write them with.
fn bounds(sorted: &[f64]) -> (Vec<f64>, usize) {
    let range_without = |outliers: usize| {
        let low = *sorted.get(outliers)?;
        let high = sorted[sorted.len() - 1 - outliers];
        (high - low > 1e-9 * high).then_some((low, high))
    };
    // The 5% at each end may not stretch the shades, unless all the other values are equal.
    let Some((low, high)) = range_without(sorted.len() / 20).or(range_without(0)) else {
        return (Vec::new(), 0);
    };
    let step = round_step((high - low) / (MOST_SHADES - 1) as f64);
    let first = (low / step).floor() as i64 + 1;
    let last = ((high / step).floor() as i64).max(first);
    let bounds = (first..=last).take(MOST_SHADES - 1).map(|multiple| multiple as f64 * step).collect();
    (bounds, decimals_of(step))
}
