//! The single commands' own tables, for one scenario. Only its counts are kept, and rows are made as they are written.

use crate::base::table::Table;
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Lists, Run};
use crate::games::error::RunError;
use crate::games::exact::Exact;
use crate::games::results::Results;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::present::scenario::{GameKind, Request};

/// Each table, and the games that have it.
pub const TABLES: [(&str, &[GameKind]); 6] = [
    ("turns", &[GameKind::Walk, GameKind::Hikers]),
    ("steps", &[GameKind::Walk, GameKind::Hikers]),
    ("rebounds", &[GameKind::Walk, GameKind::Hikers]),
    ("seats", &[GameKind::Hikers]),
    ("ending", &[GameKind::Walk, GameKind::Hikers]),
    ("hands", &[GameKind::Race]),
];

pub struct Details {
    games: u64,
    counts: Lists,
    /// For each table wanted: its name, its rows, and its column `exact`, with NaN for an empty cell.
    tables: Vec<(&'static str, usize, Vec<f64>)>,
}

impl Details {
    /// `None` if the game has none of the tables wanted.
    pub fn of(run: &Run<Counts>, game: GameKind, wanted: &[&str]) -> Option<Self> {
        let is_wanted = |name: &str| {
            wanted.contains(&name) && TABLES.iter().any(|it| it.0 == name && it.1.contains(&game))
        };
        TABLES.iter().any(|it| is_wanted(it.0)).then(|| {
            let tables =
                Results::new(run, 0, is_wanted).tables.into_iter().filter(|table| is_wanted(table.name));
            let tables = tables.map(|table| (table.name, table.row_count, Vec::new())).collect();
            Self { games: run.games, counts: run.tally.tally().to_lists(), tables }
        })
    }

    pub fn add_exact(&mut self, setup: &Setup, exact: &Exact, watch: &dyn Watch) -> Result<(), RunError> {
        let run = self.run(setup);
        let mut results = Results::new(&run, 0, |name| self.rows(name) > 0);
        results.add_exact(exact, |name| self.rows(name) > 0, watch)?;
        for (name, _, column) in &mut self.tables {
            let found = results.tables.iter().find(|table| table.name == *name);
            if let Some((table, exact)) = found.and_then(|table| Some((table, table.place_of("exact")?))) {
                *column = table.rows().map(|row| row[exact].number().unwrap_or(f64::NAN)).collect();
            }
        }
        Ok(())
    }

    pub fn rows(&self, name: &str) -> usize {
        self.tables.iter().find(|it| it.0 == name).map_or(0, |it| it.1)
    }

    pub fn exact(&self, name: &str, row: usize) -> Option<f64> {
        self.tables.iter().find(|it| it.0 == name)?.2.get(row).copied()
    }

    /// Without its column `exact`.
    pub fn table(&self, setup: &Setup, name: &str) -> Table {
        named(&self.run(setup), name)
    }

    fn run<'a>(&self, setup: &'a Setup) -> Run<Counts<'a>> {
        let mut tally = Counts::new(setup, false);
        tally.add_lists(&self.counts, self.games).expect("they were counted for this set-up");
        Run { tally, games: self.games, ending: Ending::Reached }
    }
}

/// The table's own columns, which no set-up changes.
pub fn columns(name: &str) -> Vec<String> {
    let game = TABLES.iter().find(|it| it.0 == name).map_or(GameKind::Walk, |it| it.1[0]);
    let setup = Request::new(game).check().expect("the defaults can be played");
    named(&Run { tally: Counts::new(&setup, false), games: 0, ending: Ending::Reached }, name).columns
}

fn named(run: &Run<Counts>, name: &str) -> Table {
    Results::new(run, 0, |wanted| wanted == name)
        .tables
        .into_iter()
        .find(|table| table.name == name)
        .expect("the game has this table")
}
