//! The table that every format is written from, and the names that it may have.

use std::fmt;
use std::sync::Arc;

use crate::base::cell::Cell;

/// Names a table. Outputs hold their tables in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum TableName {
    /// The means and percentiles of a board game, or each seat's outcomes in a race.
    Summary,
    /// How many games took each number of turns.
    Turns,
    /// How many games took each number of steps.
    Steps,
    /// How many games had each number of rebounds.
    Rebounds,
    /// The wins of each seat.
    Seats,
    /// The games finished and unfinished.
    Ending,
    /// The exact chance of being home within each number of turns.
    Chances,
    /// The outcomes of each hand of the first seat.
    Hands,
    /// The outcomes of each pair of hands.
    Matchups,
    /// What each card of a named hand is worth in each position.
    Advice,
    /// How much the deal decides in a race, and how far the strategy can be exploited.
    Balance,
    /// Every game, in order. It is written while the games are played.
    Games,
    /// What a strategy, a seat and the first move are worth.
    Effects,
    /// The runs behind those effects.
    Arrangements,
    /// What one more obstacle changes, point by point.
    Obstacles,
    /// The headline figures of each scenario of a batch.
    Scenarios,
    /// How each scenario of a batch differs from its baseline.
    Differences,
    /// The verdict on each claim of the rule sheets.
    Claims,
    /// The exact mean turns under each house rule.
    Rules,
    /// The moves of one game of the hikers.
    Moves,
    /// The instants of one race.
    Instants,
    /// How games played on paper compare with each strategy.
    Observed,
    /// What the columns of a workbook mean.
    #[doc(hidden)]
    Legend,
}

impl TableName {
    /// Every table that a command can give.
    pub(crate) const ALL: [Self; 22] = [
        Self::Summary,
        Self::Turns,
        Self::Steps,
        Self::Rebounds,
        Self::Seats,
        Self::Ending,
        Self::Chances,
        Self::Hands,
        Self::Matchups,
        Self::Advice,
        Self::Balance,
        Self::Games,
        Self::Effects,
        Self::Arrangements,
        Self::Obstacles,
        Self::Scenarios,
        Self::Differences,
        Self::Claims,
        Self::Rules,
        Self::Moves,
        Self::Instants,
        Self::Observed,
    ];

    /// The name that `--table` takes.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Summary => "summary",
            Self::Turns => "turns",
            Self::Steps => "steps",
            Self::Rebounds => "rebounds",
            Self::Seats => "seats",
            Self::Ending => "ending",
            Self::Chances => "chances",
            Self::Hands => "hands",
            Self::Matchups => "matchups",
            Self::Advice => "advice",
            Self::Balance => "balance",
            Self::Games => "games",
            Self::Effects => "effects",
            Self::Arrangements => "arrangements",
            Self::Obstacles => "obstacles",
            Self::Scenarios => "scenarios",
            Self::Differences => "differences",
            Self::Claims => "claims",
            Self::Rules => "rules",
            Self::Moves => "moves",
            Self::Instants => "instants",
            Self::Observed => "observed",
            Self::Legend => "legend",
        }
    }
}

impl AsRef<str> for TableName {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A table, with the name, columns and rows that the command gives it.
#[derive(Clone)]
pub struct Table {
    pub(crate) name: TableName,
    pub(crate) columns: Vec<String>,
    pub(crate) row_count: usize,
    row: Arc<dyn Fn(usize) -> Vec<Cell> + Send + Sync>,
}

impl Table {
    /// `columns` has commas between its names.
    pub(crate) fn new(name: TableName, columns: &str, rows: Vec<Vec<Cell>>) -> Self {
        Self::computed(name, columns, rows.len(), move |index| rows[index].clone())
    }

    /// Makes a table whose rows are computed as they are written, and so take no memory.
    pub(crate) fn computed(
        name: TableName,
        columns: &str,
        row_count: usize,
        row: impl Fn(usize) -> Vec<Cell> + Send + Sync + 'static,
    ) -> Self {
        let columns = columns.split(',').map(String::from).collect();
        Self { name, columns, row_count, row: Arc::new(row) }
    }

    pub(crate) fn place_of(&self, column: &str) -> Option<usize> {
        self.columns.iter().position(|name| name == column)
    }

    pub(crate) fn row(&self, index: usize) -> Vec<Cell> {
        (self.row)(index)
    }

    /// Each row, with a cell for each column.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Cell>> + '_ {
        (0..self.row_count).map(&*self.row)
    }
}
