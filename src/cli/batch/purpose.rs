//! Where a sheet's header seems to be, and what the sheet is for.

use super::column::{Column, plain};
use super::input::{Entry, Row, Sheet};
use super::values;

/// How many filled cells may come before the header's row.
const MOST_TITLE_CELLS: usize = 50_000;

/// Columns that follow each other in some table of results, as [`plain`] spells them.
const RESULTS: [&str; 6] = [
    "cilow,",
    "scenario,name,game,status",
    "count,share,atmost",
    "game,turns,steps,rebounds",
    "game,seat,hand,outcome",
    "id,verdict,claim",
];

/// The row that names `game` and the most other columns, ahead of the first scenario, and whether it does
/// name `game`, and how many columns.
pub fn likeliest_header(sheet: &Sheet) -> Option<(Row<'_>, (bool, usize))> {
    let mut best = None;
    let mut cells = 0;
    for row in sheet.rows() {
        let names: Vec<Column> = row.entries().filter_map(|entry| Column::named(entry.text)).collect();
        let score = (names.contains(&Column::Game), names.len());
        match best {
            None if heads_results(row) => return Some((row, score)),
            Some((_, (true, _))) if row.entries().any(names_a_game) => break,
            Some((_, best)) if score <= best => {}
            _ => best = Some((row, score)),
        }
        cells += row.entries().count();
        if cells > MOST_TITLE_CELLS {
            break;
        }
    }
    best
}

pub fn heads_results(row: Row) -> bool {
    let names = row.entries().map(|entry| plain(entry.text)).collect::<Vec<_>>().join(",");
    RESULTS.iter().any(|columns| names.contains(columns))
}

/// What a sheet seems to be for, from the least like scenarios to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Empty,
    Notes,
    /// It has a column's name, or the word `game` with no game below.
    Unclear,
    Results,
    Scenarios,
}

impl Purpose {
    pub fn of(sheet: &Sheet) -> Self {
        let Some((row, (has_game, names))) = likeliest_header(sheet) else { return Self::Empty };
        let games = row.entries().find(|entry| Column::named(entry.text) == Some(Column::Game));
        let mut below = sheet.rows().filter(|it| it.number() > row.number()).flat_map(Row::entries);
        let is_a_game =
            |entry: Entry| games.is_some_and(|it| it.column == entry.column) && names_a_game(entry);
        match names {
            _ if heads_results(row) => Self::Results,
            0 => Self::Notes,
            _ if has_game && (names > 1 || below.any(is_a_game)) => Self::Scenarios,
            _ => Self::Unclear,
        }
    }
}

pub fn names_a_game(entry: Entry) -> bool {
    values::game(entry.text.split('|').next().unwrap_or("")).is_ok()
}
