//! What a chart shows, whoever draws it, and which chart each table has.

pub mod axis;
pub mod bars;

use std::ops::Range;

use crate::base::table::{Cell, Table};
use crate::present::lang::{Lang, say};

/// A distribution is drawn up to this share of the finished games, so that a thin tail does not squeeze it.
const DRAWN_SHARE: f64 = 0.999;
/// More values than this are drawn as a line, since bars would be thinner than a pixel.
const MOST_BARS: usize = 400;
/// With more seats, the figures above the bars run together.
const MOST_LABELLED_SEATS: usize = 5;
/// The most points that every spreadsheet draws in one series.
const MOST_POINTS: usize = 32_000;

pub struct Chart<'a> {
    pub table: &'a Table,
    /// The titles of the chart, and of the axes across and up.
    pub titles: [&'static str; 3],
    /// What stands along the axis across, and its column.
    pub across: (Across, usize),
    pub series: Vec<Series>,
}

#[derive(Clone, Copy)]
pub enum Across {
    Counts,
    /// A few, whose bars may bear their figures to so many decimals.
    Names(Option<usize>),
    ManyNames,
}

pub struct Series {
    pub name: String,
    pub mark: Mark,
    pub column: usize,
    pub rows: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Bars,
    Line,
    ExactLine,
    ExactDots,
}

pub fn of_table(lang: Lang, table: &Table) -> Option<Chart<'_>> {
    let (pick, share) = (|en, fr| lang.pick(en, fr), lang.pick("share of games", "part des parties"));
    let ([title, along], up) = match table.name {
        _ if table.row_count == 0 => return None,
        "turns" => (pick(["Turns in a game", "turns"], ["Lancers par partie", "lancers"]), share),
        "steps" => (pick(["Steps in a game", "steps"], ["Pas par partie", "pas"]), share),
        "rebounds" => (pick(["Rebounds in a game", "rebounds"], ["Rebonds par partie", "rebonds"]), share),
        "seats" => (pick(["Wins by seat", "seat"], ["Victoires par place", "place"]), share),
        "summary" => (pick(["Outcomes by seat", "outcome"], ["Issues par place", "issue"]), share),
        "hands" => (
            pick(["Win rate by hand", "hand of seat 1"], ["Taux de victoire par main", "main de la place 1"]),
            lang.pick("win rate", "taux de victoire"),
        ),
        _ => return None,
    };
    let column = |name: &str| table.columns.iter().position(|column| column == name);
    let series = |name, of, mark, rows| Some(Series { name, mark, column: column(of)?, rows });
    let with_exact = |of, mark, exact, rows: Range<usize>| {
        let simulated = series(say!(lang, "simulated", "simulé"), of, mark, rows.clone());
        simulated.into_iter().chain(series("exact".into(), "exact", exact, rows)).collect()
    };
    let bars = |of| with_exact(of, Mark::Bars, Mark::ExactDots, 0..table.row_count);
    let (across, series) = match table.name {
        "seats" => ((Across::Names(Some(2)), 0), bars("share")),
        "hands" => ((Across::ManyNames, 0), bars("win_rate")),
        // A race's, in which each seat has a row for each of the four outcomes.
        "summary" => {
            let (seats, name) = (table.row_count / 4, |at| say!(lang, "seat {}", "place {}", at + 1));
            let series =
                (0..seats).filter_map(|at| series(name(at), "share", Mark::Bars, 4 * at..4 * at + 4));
            (
                (Across::Names((seats <= MOST_LABELLED_SEATS).then_some(1)), column("outcome")?),
                series.collect(),
            )
        }
        _ => {
            let rows = drawn_rows(table, column("at_most")?);
            let mark = if rows.len() <= MOST_BARS { Mark::Bars } else { Mark::Line };
            ((Across::Counts, 0), with_exact("share", mark, Mark::ExactLine, rows))
        }
    };
    Some(Chart { table, titles: [title, along, up], across, series })
}

fn drawn_rows(table: &Table, at_most: usize) -> Range<usize> {
    let share_by = |row: usize| if let Cell::Number(share) = table.row(row)[at_most] { share } else { 0.0 };
    let (enough, most) = (DRAWN_SHARE * share_by(table.row_count - 1), table.row_count.min(MOST_POINTS));
    0..(0..most).find(|&row| share_by(row) >= enough).map_or(most, |last| last + 1)
}
