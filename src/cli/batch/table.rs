//! The table `scenarios`.

use std::sync::{Arc, Mutex, PoisonError};

use super::column::{Column, HOUSE_RULES};
use super::details;
use super::outcome::{Figures, MEASURES};
use super::run::Results;
use crate::base::cell::{Cell, row};
use crate::base::stats::interval::share;
use crate::games::race::setup::Setup;
use crate::games::table::{Table, TableName};
use crate::present::format::choice::TableSet;

/// The tables that `--table` takes.
pub fn offered() -> TableSet {
    let mut tables = TableSet::new(&[TableName::Scenarios]);
    tables.all.extend(details::offered().map(|table| table.name));
    tables
}

pub fn all(results: &Arc<Results>) -> Vec<Table> {
    let others = results.settings.tables.iter().filter(|&&name| name != TableName::Scenarios);
    [scenarios(Arc::clone(results))]
        .into_iter()
        .chain(others.map(|&name| joined(Arc::clone(results), name)))
        .collect()
}

/// A table of the single commands, for one scenario after another.
fn joined(results: Arc<Results>, name: TableName) -> Table {
    let has_exact = results.settings.exact && name != TableName::Seats;
    let columns = format!(
        "scenario,name,{}{}",
        details::columns(name).join(","),
        if has_exact { ",exact" } else { "" }
    );
    let mut firsts = Vec::new();
    let mut rows = 0;
    for (_, outcome) in &results.outcomes {
        firsts.push(rows);
        rows += outcome.details().map_or(0, |details| details.rows(name));
    }
    // Rows are asked for in order, so one scenario's table serves for many.
    let latest: Mutex<Option<(usize, Table)>> = Mutex::default();
    Table::computed(name, &columns, rows, move |index| {
        let place = firsts.partition_point(|&first| first <= index) - 1;
        let (number, outcome) = &results.outcomes[place];
        let row = index - firsts[place];
        let details = outcome.details().expect("it has rows");
        let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(made, _)| made != number);
        let setup = || results.batch.scenario(*number).request.check().expect("it was played");
        let (_, table) = latest.get_or_insert_with(|| (*number, details.table(&setup(), name)));
        let exact = has_exact.then(|| details.exact(name, row).into());
        [row![*number, results.batch.name(*number)], table.row(row), Vec::from_iter(exact)].concat()
    })
}

fn scenarios(results: Arc<Results>) -> Table {
    let mut columns = vec!["scenario,name,game,status".to_owned()];
    columns.extend(usual_flags().map(|name| name.replace('-', "_")));
    columns.push("seed,games,unfinished".into());
    for name in MEASURES {
        columns.push(format!("{name},{name}_ci_low,{name}_ci_high"));
        columns.extend(results.settings.exact.then(|| format!("{name}_exact")));
    }
    columns.push("turns_sd,turns_p50,turns_p90,turns_p99".into());
    columns.extend((2..=Setup::MOST_PLAYERS).map(|seat| format!("win_rate_{seat}")));
    columns.extend(last_flags(&results).map(String::from));
    Table::computed(TableName::Scenarios, &columns.join(","), results.outcomes.len(), move |index| {
        row(&results, index)
    })
}

fn row(results: &Results, index: usize) -> Vec<Cell> {
    let (number, outcome) = &results.outcomes[index];
    let scenario = results.batch.scenario(*number);
    let request = &scenario.request;
    let mut cells = row![*number, results.batch.name(*number), request.game.name(), outcome.status()];
    cells.extend(usual_flags().map(|name| request.setting(name)));

    let none = Figures::default();
    let games = outcome.figures().map(|figures| figures.games);
    let figures = outcome.figures().unwrap_or(&none);
    cells.extend(row![scenario.seed.unwrap_or(results.settings.seed).to_string(), games, figures.unfinished]);
    for (estimate, exact) in figures.estimates.into_iter().zip(figures.exact) {
        let interval = estimate.and_then(|estimate| estimate.interval);
        cells.extend(row![
            estimate.map(|it| it.value),
            interval.map(|it| it.low),
            interval.map(|it| it.high)
        ]);
        cells.extend(results.settings.exact.then(|| exact.into()));
    }
    cells.push(figures.turns_sd.into());
    cells.extend(figures.turns_percentiles.map(Cell::from));
    let win_rate = |seat: usize| figures.wins.get(seat).and_then(|&wins| share(wins, figures.games));
    cells.extend((1..Setup::MOST_PLAYERS).map(win_rate).map(Cell::from));
    cells.extend(last_flags(results).map(|name| request.setting(name)));
    cells
}

fn usual_flags() -> impl Iterator<Item = &'static str> {
    Column::flags().map(|flag| flag.name).filter(|name| !HOUSE_RULES.contains(name))
}

fn last_flags(results: &Results) -> impl Iterator<Item = &'static str> {
    HOUSE_RULES.into_iter().filter(|_| results.batch.names_house_rules)
}
