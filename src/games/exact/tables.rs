//! The column `exact`, at the right of each table that has one.

use crate::base::table::Table;
use crate::cli::progress::Progress;
use crate::games::hikers::exact::{self as hikers, Measure, Turns};
use crate::games::hikers::tally::Tally;
use crate::games::race::exact as race;
use crate::games::race::gate::Outcome;
use crate::present::fault::Error;

/// The column of the table with this name, if it has one. `turns` reaches the highest value in `tally`.
pub fn of_hikers(
    name: &str,
    solution: &hikers::Solution,
    turns: &Turns,
    tally: &Tally,
    progress: &Progress,
) -> Result<Option<Vec<f64>>, Error> {
    if name == "summary" {
        return Ok(Some(solution.means.into_iter().flatten().collect()));
    }
    let mut measures = Measure::ALL.into_iter().zip(tally.measures());
    let Some((measure, (_, counts))) = measures.find(|(_, (measured, _))| *measured == name) else {
        return Ok(None);
    };
    let chances = match counts.max() {
        Some(_) if measure == Measure::Turns => turns.chances.clone(),
        Some(highest) if solution.has_distribution(measure) => {
            solution.distribution(measure, highest, progress)?
        }
        _ => Vec::new(),
    };
    Ok(Some(chances.into_iter().skip(counts.min().unwrap_or(0) as usize).collect()))
}

/// The column of the table with this name, if it has one.
pub fn of_race(name: &str, solution: &race::Solution) -> Option<Vec<f64>> {
    Some(match name {
        "summary" => solution.seats.concat(),
        "hands" => solution.hands.iter().map(|(_, chances)| chances[Outcome::Won as usize]).collect(),
        "matchups" => solution.matchups.clone(),
        _ => return None,
    })
}

/// Rows past the end of `column` get an empty cell.
pub fn with_exact(table: Table, column: Vec<f64>) -> Table {
    let columns = table.columns.join(",") + ",exact";
    Table::computed(table.name, &columns, table.row_count, move |index| {
        let mut row = table.row(index);
        row.push(column.get(index).copied().into());
        row
    })
}
