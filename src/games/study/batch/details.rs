//! The tables of a single run, for one scenario. Only its counts are kept, and rows are made as they are written.

use crate::base::watch::Watch;
use crate::games::engine::{Ending, Lists, Run};
use crate::games::error::RunError;
use crate::games::exact::Exact;
use crate::games::setup::{GameKind, Setup};
use crate::games::simulation::Counts;
use crate::games::study::results::{RUN_TABLES, Results, RunTable, TableSource, further_distributions};
use crate::games::table::{Table, TableName};
use crate::games::{hikers, race};

/// The tables of a run that a batch offers.
pub fn offered() -> impl Iterator<Item = &'static RunTable> {
    RUN_TABLES.iter().filter(|table| table.source == TableSource::Tally)
}

fn wanted_of(game: GameKind, wanted: &[TableName]) -> Vec<TableName> {
    // A race's `summary` has other columns than the hikers', so it cannot join theirs.
    let is_joined = |name: &TableName| game != GameKind::Race || *name != TableName::Summary;
    let of_game = offered().filter(|table| table.games.contains(&game));
    of_game.map(|table| table.name).filter(is_joined).filter(|name| wanted.contains(name)).collect()
}

/// How many distributions the exact values of these tables take. Any table takes that of the turns.
pub(super) fn distributions_to_solve(game: GameKind, wanted: &[TableName]) -> usize {
    let names = wanted_of(game, wanted);
    usize::from(!names.is_empty()) + further_distributions(&names)
}

/// Whether `--exact` adds its column to an offered table. The solver knows no game of several seats.
pub fn has_exact_column(name: TableName) -> bool {
    name != TableName::Seats
}

/// The columns of an offered table, which no set-up changes. The column `exact` is not among them.
pub fn columns(name: TableName) -> Vec<String> {
    let is_of_races = offered().any(|table| table.name == name && table.games == [GameKind::Race]);
    let setup: Setup = if is_of_races {
        race::setup::Setup::builder().build().expect("the defaults can be played").into()
    } else {
        hikers::setup::Setup::builder().build().expect("the defaults can be played").into()
    };
    let run = Run { tally: Counts::new(&setup, false), games: 0, ending: Ending::Reached };
    table_of(run, name).columns
}

fn table_of(run: Run<Counts>, name: TableName) -> Table {
    Results::new(run, 0, &[name]).tables.pop().expect("the game has this table")
}

pub struct Details {
    games: u64,
    counts: Lists,
    tables: Vec<KeptTable>,
}

/// What is kept of a table until it is written.
struct KeptTable {
    name: TableName,
    row_count: usize,
    /// Its column `exact`, where NaN stands for an empty cell.
    exact: Vec<f64>,
}

impl Details {
    /// Gives `None` if the game has none of the tables wanted.
    pub(super) fn of(run: Run<Counts>, game: GameKind, wanted: &[TableName]) -> Option<Self> {
        let names = wanted_of(game, wanted);
        if names.is_empty() {
            return None;
        }
        let games = run.games;
        let counts = run.tally.tally().to_lists();
        let keep =
            |table: &Table| KeptTable { name: table.name, row_count: table.row_count, exact: Vec::new() };
        let tables = Results::new(run, 0, &names).tables.iter().map(keep).collect();
        Some(Self { games, counts, tables })
    }

    pub(super) fn add_exact(
        &mut self,
        setup: &Setup,
        exact: &Exact,
        watch: &dyn Watch,
    ) -> Result<(), RunError> {
        let names: Vec<TableName> = self.tables.iter().map(|kept| kept.name).collect();
        let mut results = Results::new(self.run(setup), 0, &names);
        results.add_exact(exact, watch)?;
        for (kept, table) in self.tables.iter_mut().zip(&results.tables) {
            if let Some(column) = table.place_of("exact") {
                kept.exact = table.rows().map(|row| row[column].number().unwrap_or(f64::NAN)).collect();
            }
        }
        Ok(())
    }

    /// It is 0 for a table that the scenario does not have.
    pub fn row_count(&self, name: TableName) -> usize {
        self.kept(name).map_or(0, |kept| kept.row_count)
    }

    pub fn exact(&self, name: TableName, row: usize) -> Option<f64> {
        self.kept(name)?.exact.get(row).copied()
    }

    /// Makes the table again, without its column `exact`.
    pub fn table(&self, setup: &Setup, name: TableName) -> Table {
        table_of(self.run(setup), name)
    }

    fn kept(&self, name: TableName) -> Option<&KeptTable> {
        self.tables.iter().find(|kept| kept.name == name)
    }

    fn run(&self, setup: &Setup) -> Run<Counts> {
        let mut tally = Counts::new(setup, false);
        tally.add_lists(&self.counts, self.games).expect("they were counted for this set-up");
        Run { tally, games: self.games, ending: Ending::Reached }
    }
}
