//! A batch's tables: `scenarios`, and those of a single run, with one scenario after another.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Results, usual_flags};
use crate::base::cell::{Cell, row};
use crate::base::stats::interval::share;
use crate::games::race::setup::Setup;
use crate::games::race::tables::{BALANCE_COLUMNS, balance_cells};
use crate::games::study::batch::details::{self, Details};
use crate::games::study::batch::difference::Difference;
use crate::games::study::batch::outcome::{Figures, Quantity, Row};
use crate::games::table::{Table, TableName};

/// Makes `scenarios`, `differences` if there is a baseline, then each other table that was asked for.
pub fn all(results: &Arc<Results>) -> Vec<Table> {
    let mut tables = vec![scenarios(Arc::clone(results))];
    if results.plan.baselines.is_some() {
        tables.push(differences(Arc::clone(results)));
    }
    for &name in &results.plan.tables {
        match name {
            TableName::Scenarios | TableName::Differences => {}
            TableName::Balance => tables.push(balance(Arc::clone(results))),
            _ => tables.push(joined(Arc::clone(results), name)),
        }
    }
    tables
}

fn scenarios(results: Arc<Results>) -> Table {
    let mut columns = vec!["scenario,name,game,status".to_owned()];
    columns.extend(usual_flags().map(|name| name.replace('-', "_")));
    columns.push("seed,games,unfinished".into());
    for name in Quantity::ALL.map(Quantity::name) {
        columns.push(format!("{name},{name}_ci_low,{name}_ci_high"));
        if results.plan.wants_exact {
            columns.push(format!("{name}_exact"));
        }
    }
    columns.push("turns_sd,turns_p50,turns_p90,turns_p99".into());
    columns.extend((2..=Setup::MOST_PLAYERS).map(|seat| format!("win_rate_{seat}")));
    columns.extend(results.plan.optional_flags().iter().map(|&name| name.to_owned()));
    Table::computed(TableName::Scenarios, &columns.join(","), results.rows.len(), move |index| {
        cells_of(&results, &results.rows[index])
    })
}

fn cells_of(Results { plan, .. }: &Results, row: &Row) -> Vec<Cell> {
    let scenario = plan.scenarios.scenario(row.number);
    let request = &scenario.request;
    let mut cells =
        row![row.number, plan.scenarios.name(row.number), request.game.name(), row.outcome.status()];
    cells.extend(usual_flags().map(|name| request.setting(name)));

    let blank = Figures::default();
    let figures = row.figures().unwrap_or(&blank);
    let games = row.figures().map(|figures| figures.games);
    cells.extend(row![plan.seed_of(&scenario).to_string(), games, figures.unfinished]);
    for quantity in Quantity::ALL {
        let estimate = figures.estimate(quantity);
        let interval = estimate.and_then(|estimate| estimate.interval);
        cells.push(estimate.map(|estimate| estimate.value).into());
        cells.push(interval.map(|interval| interval.low).into());
        cells.push(interval.map(|interval| interval.high).into());
        if plan.wants_exact {
            cells.push(figures.exact(quantity).into());
        }
    }
    cells.push(figures.turns_sd.into());
    cells.extend(figures.turns_percentiles.map(Cell::from));
    for seat in 1..Setup::MOST_PLAYERS {
        cells.push(figures.wins.get(seat).and_then(|&wins| share(wins, figures.games)).into());
    }
    cells.extend(plan.optional_flags().iter().map(|name| request.setting(name)));
    cells
}

/// Has a row for each race. The cells of one that has no balance are empty.
fn balance(results: Arc<Results>) -> Table {
    let is_race = |&index: &usize| results.plan.is_race(results.rows[index].number);
    let races: Vec<usize> = (0..results.rows.len()).filter(is_race).collect();
    let columns = format!("scenario,name,{BALANCE_COLUMNS}");
    let width = columns.split(',').count();
    Table::computed(TableName::Balance, &columns, races.len(), move |index| {
        let row = &results.rows[races[index]];
        let mut cells = row![row.number, results.plan.scenarios.name(row.number)];
        cells.extend(row.balance().map(balance_cells).unwrap_or_default());
        cells.resize(width, Cell::from(None::<f64>));
        cells
    })
}

fn differences(results: Arc<Results>) -> Table {
    let mut columns = "scenario,name,baseline,measure,difference,ci_low,ci_high".to_owned();
    if results.plan.wants_exact {
        columns += ",exact";
    }
    let keys: Vec<(usize, Quantity)> =
        results.differences().iter().map(|it| (it.row.number, it.quantity)).collect();
    Table::computed(TableName::Differences, &columns, keys.len(), move |index| {
        let (number, quantity) = keys[index];
        let difference =
            results.row(number).and_then(|row| Difference::new(row, results.baseline_of(row)?, quantity));
        let Difference { baseline, value, interval, exact, .. } = difference.expect("it was listed");
        let mut cells =
            row![number, results.plan.scenarios.name(number), baseline.number, quantity.name(), value];
        cells.extend(row![interval.map(|interval| interval.low), interval.map(|interval| interval.high)]);
        if results.plan.wants_exact {
            cells.push(exact.into());
        }
        cells
    })
}

/// Joins a table of each scenario that has it, behind the columns `scenario` and `name`.
fn joined(results: Arc<Results>, name: TableName) -> Table {
    let has_exact = results.plan.wants_exact && details::has_exact_column(name);
    let mut columns = format!("scenario,name,{}", details::columns(name).join(","));
    if has_exact {
        columns += ",exact";
    }
    let mut first_rows = Vec::new();
    let mut row_count = 0;
    for row in &results.rows {
        first_rows.push(row_count);
        row_count += details_of(row).map_or(0, |details| details.row_count(name));
    }
    // Rows are asked for in order, so the table of the latest scenario is kept, with its number.
    let latest: Mutex<Option<(usize, Table)>> = Mutex::default();
    Table::computed(name, &columns, row_count, move |index| {
        let position = first_rows.partition_point(|&first| first <= index) - 1;
        let own_index = index - first_rows[position];
        let number = results.rows[position].number;
        let details = details_of(&results.rows[position]).expect("it has rows");
        let scenarios = &results.plan.scenarios;

        let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(kept, _)| *kept != number);
        let (_, table) = latest.get_or_insert_with(|| {
            let setup = scenarios.scenario(number).request.check().expect("it was played");
            (number, details.table(&setup, name))
        });
        let mut cells = row![number, scenarios.name(number)];
        cells.extend(table.row(own_index));
        if has_exact {
            cells.push(details.exact(name, own_index).into());
        }
        cells
    })
}

fn details_of(row: &Row) -> Option<&Details> {
    row.figures()?.details.as_ref()
}
