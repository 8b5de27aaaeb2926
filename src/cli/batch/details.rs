//! The single commands' own tables, for one scenario. Only its counts are kept, and rows are made as they are written.

use crate::base::watch::Watch;
use crate::games::engine::{Ending, Lists, Run};
use crate::games::error::RunError;
use crate::games::exact::Exact;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::games::study::results::{RUN_TABLES, Results, RunTable, Source};
use crate::games::table::{Table, TableName};
use crate::present::scenario::{GameKind, Request};

/// The tables of single runs that a batch offers. Its own `scenarios` stands in for their `summary`.
pub fn offered() -> impl Iterator<Item = &'static RunTable> {
    RUN_TABLES.iter().filter(|table| table.source == Source::Tally && table.name != TableName::Summary)
}

pub struct Details {
    games: u64,
    counts: Lists,
    /// For each table wanted: its name, its rows, and its column `exact`, with NaN for an empty cell.
    tables: Vec<(TableName, usize, Vec<f64>)>,
}

impl Details {
    /// `None` if the game has none of the tables wanted.
    pub fn of(run: &Run<Counts>, game: GameKind, wanted: &[TableName]) -> Option<Self> {
        let own = offered().filter(|table| table.games.contains(&game)).map(|table| table.name);
        let wanted: Vec<TableName> = own.filter(|name| wanted.contains(name)).collect();
        if wanted.is_empty() {
            return None;
        }
        let tables = Results::new(run.clone(), 0, &wanted).tables;
        let tables = tables.iter().map(|table| (table.name, table.row_count, Vec::new())).collect();
        Some(Self { games: run.games, counts: run.tally.tally().to_lists(), tables })
    }

    pub fn add_exact(&mut self, setup: &Setup, exact: &Exact, watch: &dyn Watch) -> Result<(), RunError> {
        let wanted: Vec<TableName> =
            self.tables.iter().map(|it| it.0).filter(|&name| self.rows(name) > 0).collect();
        let mut results = Results::new(self.run(setup), 0, &wanted);
        results.add_exact(exact, watch)?;
        for (name, _, column) in &mut self.tables {
            let found = results.tables.iter().find(|table| table.name == *name);
            if let Some((table, exact)) = found.and_then(|table| Some((table, table.place_of("exact")?))) {
                *column = table.rows().map(|row| row[exact].number().unwrap_or(f64::NAN)).collect();
            }
        }
        Ok(())
    }

    pub fn rows(&self, name: TableName) -> usize {
        self.tables.iter().find(|it| it.0 == name).map_or(0, |it| it.1)
    }

    pub fn exact(&self, name: TableName, row: usize) -> Option<f64> {
        self.tables.iter().find(|it| it.0 == name)?.2.get(row).copied()
    }

    /// Without its column `exact`.
    pub fn table(&self, setup: &Setup, name: TableName) -> Table {
        named(self.run(setup), name)
    }

    fn run(&self, setup: &Setup) -> Run<Counts> {
        let mut tally = Counts::new(setup, false);
        tally.add_lists(&self.counts, self.games).expect("they were counted for this set-up");
        Run { tally, games: self.games, ending: Ending::Reached }
    }
}

/// The table's own columns, which no set-up changes.
pub fn columns(name: TableName) -> Vec<String> {
    let game = offered().find(|table| table.name == name).map_or(GameKind::Walk, |table| table.games[0]);
    let setup = Request::new(game).check().expect("the defaults can be played");
    named(Run { tally: Counts::new(&setup, false), games: 0, ending: Ending::Reached }, name).columns
}

fn named(run: Run<Counts>, name: TableName) -> Table {
    Results::new(run, 0, &[name]).tables.pop().expect("the game has this table")
}
