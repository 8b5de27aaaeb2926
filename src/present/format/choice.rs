//! Which tables a command has, which the user names, and so which go into each format.

use super::TableCapacity;
use crate::games::hikers::tally::Measure;
use crate::games::setup::GameKind;
use crate::games::study::batch::details;
use crate::games::study::results::tables_of;
use crate::games::table::TableName;
use crate::present::chart::tables::drawn;
use crate::present::fault::{Fault, fault};
use crate::present::lang::{Text, say, text};

/// The tables of one command.
#[derive(Clone)]
pub struct TableSet {
    pub all: Vec<TableName>,
    /// An output that holds several tables gets these unless others are named, and CSV gets the first.
    pub usual: Vec<TableName>,
    /// The chart of a `summary` is the distribution of this measure.
    pub measure: Measure,
}

impl TableSet {
    /// Makes a set in which every table is usual.
    pub fn new(tables: &[TableName]) -> Self {
        Self { all: tables.to_vec(), usual: tables.to_vec(), measure: Measure::Turns }
    }

    pub fn of_run(game: GameKind) -> Self {
        Self {
            all: tables_of(game).map(|table| table.name).collect(),
            usual: tables_of(game).filter(|table| table.is_usual).map(|table| table.name).collect(),
            measure: Measure::Turns,
        }
    }

    /// A class's games come with the tables of a walk only if these are named.
    pub fn of_class() -> Self {
        Self { usual: Vec::new(), ..Self::of_run(GameKind::Walk) }.with_class()
    }

    /// Puts the table `observed` ahead of the others.
    pub fn with_class(mut self) -> Self {
        self.all.insert(0, TableName::Observed);
        self.usual.insert(0, TableName::Observed);
        self
    }

    pub fn of_batch(has_baseline: bool) -> Self {
        let mut tables = Self::new(&[TableName::Scenarios]);
        if has_baseline {
            tables.all.push(TableName::Differences);
            tables.usual.insert(0, TableName::Differences);
        }
        tables.all.extend(details::offered().map(|table| table.name));
        tables.all.push(TableName::Balance);
        tables
    }

    pub fn of_comparison() -> Self {
        Self::new(&[TableName::Effects, TableName::Arrangements])
    }

    pub fn of_obstacles() -> Self {
        Self::new(&[TableName::Obstacles])
    }

    pub fn of_claims() -> Self {
        Self { usual: vec![TableName::Claims], ..Self::new(&[TableName::Claims, TableName::Rules]) }
    }

    /// Gives the table whose chart is saved when this one is asked for.
    fn drawn(&self, table: TableName) -> Result<TableName, Fault> {
        // In a batch, the chart of `scenarios` shows the means of the summary.
        if table == TableName::Summary && self.all.contains(&TableName::Scenarios) {
            return Ok(TableName::Scenarios);
        }
        if table == TableName::Summary && self.usual.contains(&self.measure.table()) {
            return Ok(self.measure.table());
        }
        if let Some(shown) = drawn(&self.all, table) {
            return Ok(shown);
        }
        let others: Vec<TableName> =
            self.all.iter().copied().filter(|&other| drawn(&self.all, other) == Some(other)).collect();
        let problem =
            text!("--out: the table {table} has no chart", "--out : la table {table} n'a pas de graphique");
        if others.is_empty() {
            let fix = text!("save a .csv or .xlsx file", "enregistrez un fichier .csv ou .xlsx");
            return Err(Fault::new(problem, fix));
        }
        let fix = Text::with(|lang| {
            let others = lang.either(&others);
            say!(
                lang,
                "ask for --table {others}, or save a .csv or .xlsx file",
                "demandez --table {others}, ou enregistrez un fichier .csv ou .xlsx"
            )
        });
        Err(Fault::new(problem, fix))
    }
}

/// The tables that the user named, among those of a command.
#[derive(Clone)]
pub struct TableChoice {
    pub set: TableSet,
    /// These are in the order of the set. With none, each format gets its default.
    pub named: Vec<TableName>,
}

impl TableChoice {
    pub fn new(set: TableSet, named: &[TableName]) -> Self {
        let named = set.all.iter().copied().filter(|name| named.contains(name)).collect();
        Self { set, named }
    }

    /// The tables that go into a format, or why it cannot take those that were named.
    pub fn for_format(&self, capacity: TableCapacity) -> Result<Vec<TableName>, Fault> {
        let names: Vec<&str> = self.named.iter().map(|name| name.as_str()).collect();
        let names = names.join(", ");
        let first = self.named.first().copied().unwrap_or(self.set.usual[0]);
        // The text already says in words what these tables hold.
        let is_told = |name: &TableName| {
            matches!(name, TableName::Advice | TableName::Balance | TableName::Claims | TableName::Observed)
        };
        match (capacity, self.named.len()) {
            (TableCapacity::Words, _) => {
                Ok(self.named.iter().copied().filter(|name| !is_told(name)).collect())
            }
            (TableCapacity::Several, 0) => Ok(self.set.usual.clone()),
            (TableCapacity::Several, _) => Ok(self.named.clone()),
            (TableCapacity::One, 0 | 1) => Ok(vec![first]),
            (TableCapacity::Chart, 0 | 1) => Ok(vec![self.set.drawn(first)?]),
            (TableCapacity::One, _) => Err(fault!(
                "CSV holds one table, but --table names several: {names}",
                "un CSV ne contient qu'une table, mais --table en nomme plusieurs : {names}";
                "name one, or write JSON, an .xlsx file or a folder (--out results/)",
                "nommez-en une, ou écrivez du JSON, un fichier .xlsx ou un dossier (--out resultats/)")),
            (TableCapacity::Chart, _) => Err(fault!(
                "an .svg file holds the chart of one table, but --table names several: {names}",
                "un fichier .svg contient le graphique d'une seule table, mais --table en nomme plusieurs : {names}";
                "name one, or write an .xlsx file",
                "nommez-en une, ou écrivez un fichier .xlsx")),
        }
    }

    /// The tables that a `rerun` line must name.
    pub fn unusual(&self) -> &[TableName] {
        if self.named == self.set.usual { &[] } else { &self.named }
    }
}
