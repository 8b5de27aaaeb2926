//! The column `exact`, at the right of each table that has one.

use super::hikers::{self, Measure, Turns};
use super::race;
use crate::error::Error;
use crate::hikers::tally::Tally;
use crate::output::table::{Cell, Table};
use crate::race::gate::Outcome;
use crate::screen::console::Progress;

/// `turns` reaches the highest value in `tally`. Pass only the tables wanted: each costs a solve.
pub fn of_hikers(
    table: &Table,
    solution: &hikers::Solution,
    turns: &Turns,
    tally: &Tally,
    progress: &Progress,
) -> Result<Option<Table>, Error> {
    if table.name == "summary" {
        return Ok(Some(with_exact(table, solution.means.into_iter().flatten())));
    }
    let mut measures = Measure::ALL.into_iter().zip(tally.measures());
    let Some((measure, (_, counts))) = measures.find(|(_, (name, _))| *name == table.name) else {
        return Ok(None);
    };
    let chances = match counts.max() {
        Some(_) if measure == Measure::Turns => turns.chances.clone(),
        Some(highest) if solution.has_distribution(measure) => {
            solution.distribution(measure, highest, progress)?
        }
        _ => Vec::new(),
    };
    Ok(Some(with_exact(table, chances.into_iter().skip(counts.min().unwrap_or(0) as usize))))
}

pub fn of_race(table: &Table, solution: &race::Solution) -> Option<Table> {
    Some(match table.name {
        "summary" => with_exact(table, solution.seats.iter().flatten().copied()),
        "hands" => {
            with_exact(table, solution.hands.iter().map(|(_, chances)| chances[Outcome::Won as usize]))
        }
        "matchups" => with_exact(table, solution.matchups.iter().copied()),
        _ => return None,
    })
}

/// Rows past the last of `values` get an empty cell.
fn with_exact(table: &Table, mut values: impl Iterator<Item = f64>) -> Table {
    let (columns, width) = (table.columns.join(",") + ",exact", table.columns.len() + 1);
    let cells: Vec<Cell> =
        table.rows().flat_map(|row| row.into_iter().chain([values.next().into()])).collect();
    Table::computed(table.name, &columns, table.row_count, move |row| cells[row * width..][..width].to_vec())
}
