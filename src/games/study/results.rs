//! The tables of a run: which game has which, how each is made, and its column `exact`.
//!
//! The commands, a batch, the library and the lab all take their list of tables from [`RUN_TABLES`].

use std::sync::{Arc, OnceLock};

use crate::base::stats::histogram::Histogram;
use crate::base::watch::Watch;
use crate::games::engine::{Ending, Run};
use crate::games::error::RunError;
use crate::games::exact::Exact;
use crate::games::hikers::exact::{Reach, Turns};
use crate::games::hikers::skew::{self, Shortfall};
use crate::games::hikers::tally::Measure;
use crate::games::race::balance::{self, Balance};
use crate::games::race::exact::advice::{self, Advice};
use crate::games::race::gate::Outcome;
use crate::games::setup::GameKind::{self, Hikers, Race, Walk};
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::games::table::{Table, TableName};
use crate::games::{hikers, race};

/// A table that a run can give.
pub struct RunTable {
    pub name: TableName,
    pub games: &'static [GameKind],
    /// Whether an output that holds several tables gets this one unasked.
    pub is_usual: bool,
    pub source: TableSource,
}

/// What a table is made from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableSource {
    /// The counts that every run keeps are enough, so a batch and the lab offer it too.
    Tally,
    /// It holds exact values alone, so asking for it is asking for them.
    Solver,
    /// It needs more: other counts, every game, or a solver of its own.
    Other,
}

#[rustfmt::skip]
pub const RUN_TABLES: &[RunTable] = &[
    RunTable { name: TableName::Summary, games: &[Walk, Hikers, Race], is_usual: true, source: TableSource::Tally },
    RunTable { name: TableName::Turns, games: &[Walk, Hikers], is_usual: true, source: TableSource::Tally },
    RunTable { name: TableName::Steps, games: &[Walk, Hikers], is_usual: true, source: TableSource::Tally },
    RunTable { name: TableName::Rebounds, games: &[Walk, Hikers], is_usual: true, source: TableSource::Tally },
    RunTable { name: TableName::Seats, games: &[Hikers], is_usual: true, source: TableSource::Tally },
    RunTable { name: TableName::Ending, games: &[Walk, Hikers], is_usual: false, source: TableSource::Tally },
    RunTable { name: TableName::Chances, games: &[Walk, Hikers], is_usual: false, source: TableSource::Solver },
    RunTable { name: TableName::Hands, games: &[Race], is_usual: true, source: TableSource::Tally },
    RunTable { name: TableName::Matchups, games: &[Race], is_usual: false, source: TableSource::Other },
    RunTable { name: TableName::Advice, games: &[Race], is_usual: false, source: TableSource::Other },
    RunTable { name: TableName::Balance, games: &[Race], is_usual: false, source: TableSource::Solver },
    RunTable { name: TableName::Games, games: &[Walk, Hikers, Race], is_usual: false, source: TableSource::Other },
];

pub fn tables_of(game: GameKind) -> impl Iterator<Item = &'static RunTable> {
    RUN_TABLES.iter().filter(move |table| table.games.contains(&game))
}

/// Gives `None` for a table that is no run's.
pub fn source_of(name: TableName) -> Option<TableSource> {
    RUN_TABLES.iter().find(|table| table.name == name).map(|table| table.source)
}

/// Whether one of these tables holds exact values alone.
pub fn implies_exact(tables: &[TableName]) -> bool {
    tables.iter().any(|&table| source_of(table) == Some(TableSource::Solver))
}

/// How many of these tables take an exact distribution besides that of the turns.
pub fn further_distributions(tables: &[TableName]) -> usize {
    [TableName::Steps, TableName::Rebounds].iter().filter(|name| tables.contains(name)).count()
}

/// Refuses a table that this set-up does not have.
pub fn check_table(setup: &Setup, name: TableName) -> Result<(), RunError> {
    let game = if matches!(setup, Setup::Race(_)) { Race } else { Hikers };
    if tables_of(game).all(|table| table.name != name) {
        return Err(RunError::NoSuchTable(name));
    }
    let Setup::Race(race) = setup else { return Ok(()) };
    let players = race.players();
    let length = race.length;
    match name {
        TableName::Hands => Ok(()),
        _ if race.each_hand => Err(RunError::OnlyHands { table: name.as_str() }),
        TableName::Advice => advice::check(race).map(drop),
        TableName::Balance => balance::check(race),
        TableName::Matchups if players > 2 || length > race::setup::Setup::LONGEST_PAIRED => {
            Err(RunError::NoMatchups { players, length })
        }
        _ => Ok(()),
    }
}

/// The exact answer for the hikers, with as much of the distribution of the turns as the tables need.
pub struct SolvedHikers {
    pub solution: Arc<hikers::exact::Solution>,
    pub turns: Turns,
}

/// A run, and the tables that were wanted of it. The streamed `games` is not among them.
pub struct Results {
    pub run: Run<Counts>,
    pub seed: u64,
    /// This is the run's ending, or `Interrupted` if the exact values were cut short.
    pub ending: Ending,
    wanted: Vec<TableName>,
    pub tables: Vec<Table>,
    /// One of these two is set once the exact values are in.
    pub exact_hikers: Option<SolvedHikers>,
    pub exact_race: Option<Arc<race::exact::Solution>>,
    pub advice: Option<Vec<Advice>>,
    pub balance: Option<Balance>,
    shortfall: OnceLock<Option<Shortfall>>,
}

impl Results {
    pub fn new(run: Run<Counts>, seed: u64, wanted: &[TableName]) -> Self {
        let advice = match &run.tally {
            Counts::Race(setup, _) if wanted.contains(&TableName::Advice) => {
                advice::check(setup).ok().map(|hand| advice::for_hand(setup, hand))
            }
            _ => None,
        };
        let mut results = Self {
            ending: run.ending,
            run,
            seed,
            wanted: wanted.to_vec(),
            tables: Vec::new(),
            exact_hikers: None,
            exact_race: None,
            advice,
            balance: None,
            shortfall: OnceLock::new(),
        };
        results.wanted.sort();
        results.wanted.dedup();
        results.tables = results.wanted.iter().filter_map(|&name| results.make(name)).collect();
        results
    }

    /// What the hikers' games lack, if they are too few. Finding out may take a solve, so it is done once.
    pub fn shortfall(&self) -> Option<Shortfall> {
        let Counts::Hikers(setup, tally) = &self.run.tally else { return None };
        *self.shortfall.get_or_init(|| skew::shortfall(setup, tally))
    }

    pub fn has_table(&self, name: TableName) -> bool {
        self.tables.iter().any(|table| table.name == name)
    }

    pub fn has_exact(&self) -> bool {
        self.exact_hikers.is_some() || self.exact_race.is_some()
    }

    /// Sets the exact values beside the simulated ones, and adds the tables that hold them alone.
    /// If the watch stops it, nothing has changed.
    pub fn add_exact(&mut self, exact: &Exact, watch: &dyn Watch) -> Result<(), RunError> {
        let mut columns = Vec::new();
        match (exact, &self.run.tally) {
            (Exact::Hikers(solution), Counts::Hikers(setup, tally)) => {
                let wants = |name| self.wanted.contains(&name);
                let highest = if wants(TableName::Turns) { tally.turns.max().unwrap_or(0) } else { 0 };
                let reach = if wants(TableName::Chances) { Reach::End } else { Reach::Percentiles };
                let turns = solution.turns_to(reach, highest, setup.max_turns, watch)?;
                let solved = SolvedHikers { solution: Arc::clone(solution), turns };
                for table in &self.tables {
                    columns.push(exact_column_of_hikers(table.name, &solved, tally, watch)?);
                }
                self.exact_hikers = Some(solved);
            }
            (Exact::Race(solution), Counts::Race(setup, _)) => {
                if self.wanted.contains(&TableName::Balance) {
                    self.balance = Some(Balance::new(setup, solution, watch)?);
                }
                columns.extend(self.tables.iter().map(|table| exact_column_of_race(table.name, solution)));
                self.exact_race = Some(Arc::clone(solution));
            }
            _ => unreachable!("the run and the solution are of one set-up"),
        }
        for (table, column) in self.tables.iter_mut().zip(columns) {
            if let Some(column) = column {
                *table = with_exact(table.clone(), column);
            }
        }
        let exact_only = self.wanted.iter().filter(|&&name| source_of(name) == Some(TableSource::Solver));
        let added: Vec<Table> = exact_only.filter_map(|&name| self.make(name)).collect();
        self.tables.extend(added);
        self.tables.sort_by_key(|table| table.name);
        Ok(())
    }

    /// Makes a table without its column `exact`. Gives `None` if what it is made from is not there.
    fn make(&self, name: TableName) -> Option<Table> {
        match &self.run.tally {
            Counts::Hikers(setup, tally) => Some(match name {
                TableName::Summary => hikers::tables::summary(tally),
                TableName::Seats => hikers::tables::seats(setup, tally),
                TableName::Ending => hikers::tables::ending(tally),
                TableName::Chances => {
                    let SolvedHikers { solution, turns } = self.exact_hikers.as_ref()?;
                    hikers::tables::chances(turns, solution.never, setup.max_turns)
                }
                _ => hikers::tables::distribution(name, measured(name, tally)?.1, tally.games()),
            }),
            Counts::Race(setup, tally) => Some(match name {
                TableName::Summary => race::tables::summary(tally),
                TableName::Hands => race::tables::hands(setup, tally),
                TableName::Matchups => race::tables::matchups(setup, tally),
                TableName::Advice => race::tables::advice(self.advice.as_ref()?),
                TableName::Balance => race::tables::balance(self.balance.as_ref()?),
                _ => return None,
            }),
        }
    }
}

/// If this table is the distribution of a measure, gives that measure and its counts.
fn measured(name: TableName, tally: &hikers::tally::Tally) -> Option<(Measure, &Histogram)> {
    let measure = Measure::ALL.into_iter().find(|measure| measure.table() == name)?;
    Some((measure, tally.of(measure)))
}

/// Gives `None` for a table that has no column `exact`.
fn exact_column_of_hikers(
    name: TableName,
    solved: &SolvedHikers,
    tally: &hikers::tally::Tally,
    watch: &dyn Watch,
) -> Result<Option<Vec<f64>>, RunError> {
    let solution = &solved.solution;
    match name {
        TableName::Summary => return Ok(Some(solution.means.into_iter().flatten().collect())),
        TableName::Ending => return Ok(Some(vec![solution.ends, solution.never])),
        _ => {}
    }
    let Some((measure, counts)) = measured(name, tally) else { return Ok(None) };
    let chances = match counts.max() {
        Some(_) if measure == Measure::Turns => solved.turns.chances.clone(),
        Some(highest) if solution.has_distribution(measure) => {
            solution.distribution(measure, highest, watch)?
        }
        _ => Vec::new(),
    };
    let lowest = counts.min().unwrap_or(0) as usize;
    Ok(Some(chances.into_iter().skip(lowest).collect()))
}

/// Gives `None` for a table that has no column `exact`.
fn exact_column_of_race(name: TableName, solution: &race::exact::Solution) -> Option<Vec<f64>> {
    Some(match name {
        TableName::Summary => solution.seats.concat(),
        TableName::Hands => {
            solution.hands.iter().map(|(_, chances)| chances[Outcome::Won as usize]).collect()
        }
        TableName::Matchups => solution.matchups.clone(),
        _ => return None,
    })
}

/// Rows past the end of `column` get an empty cell.
fn with_exact(table: Table, column: Vec<f64>) -> Table {
    let columns = table.columns.join(",") + ",exact";
    Table::computed(table.name, &columns, table.row_count, move |index| {
        let mut row = table.row(index);
        row.push(column.get(index).copied().into());
        row
    })
}
