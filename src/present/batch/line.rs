//! The rows of a batch, and the scenarios that each stands for.

use std::borrow::Cow;

use super::column::Column;
use super::scenario::{Fallback, Scenario};
use super::{Scenarios, values};
use crate::present::fault::{Fault, fault};
use crate::present::lang::text;
use crate::present::scenario::GameKind;

/// The scenarios of a file or a sweep, numbered from 1. Each is made when it is asked for.
#[derive(Default)]
pub struct Batch {
    /// Each row comes with the number of its first scenario.
    pub(super) lines: Vec<(usize, Line)>,
    pub count: usize,
    /// Whether the header or a flag names one of the optional flags.
    pub names_optional_flags: bool,
}

impl Batch {
    pub fn push(&mut self, line: Line) {
        let first = self.count + 1;
        self.count += line.count();
        self.lines.push((first, line));
    }

    /// Whether some scenario names no seed of its own.
    pub fn needs_seed(&self) -> bool {
        !self.lines.iter().all(|(_, line)| line.has_own_seed())
    }

    fn line(&self, number: usize) -> &(usize, Line) {
        &self.lines[self.lines.partition_point(|(first, _)| *first <= number) - 1]
    }
}

impl Scenarios for Batch {
    fn scenario(&self, number: usize) -> Scenario {
        let (first, line) = self.line(number);
        line.scenario(number - first)
    }

    fn name(&self, number: usize) -> Option<&str> {
        self.line(number).1.name.as_deref()
    }

    fn row(&self, number: usize) -> Option<u32> {
        self.line(number).1.row
    }

    fn names_optional_flags(&self) -> bool {
        self.names_optional_flags
    }
}

pub struct Line {
    /// The number that a spreadsheet shows beside the row. A sweep has none.
    pub row: Option<u32>,
    pub name: Option<String>,
    /// Each game that the row names has a scenario here, with the values that do not vary.
    bases: Vec<Scenario>,
    /// The cells that have several values, from left to right.
    axes: Vec<Field<'static>>,
    /// The row's [`StoredCells`] as JSON, for a journal to keep.
    pub stored: String,
}

/// A journal keeps each filled cell as the name of its column and its values.
pub type StoredCells = Vec<(String, Vec<String>)>;

/// A filled cell, with every value that its choices and ranges stand for.
#[derive(Clone)]
pub struct Field<'a> {
    pub column: Column,
    pub values: Vec<Cow<'a, str>>,
}

impl Field<'_> {
    fn owned(&self) -> Field<'static> {
        Field {
            column: self.column,
            values: self.values.iter().map(|value| value.to_string().into()).collect(),
        }
    }
}

impl Line {
    /// If the row has faults, it returns them all, each with its column.
    pub fn read(
        row: Option<u32>,
        fields: &[Field],
        fallbacks: &[Fallback],
    ) -> Result<Self, Vec<(Column, Fault)>> {
        let games = games(fields).map_err(|fault| vec![(Column::Game, fault)])?;
        let mut bases = Vec::with_capacity(games.len());
        let mut faults = Vec::new();
        for game in games {
            let (base, game_faults) = base(game, fields, fallbacks);
            bases.push(base);
            for fault in game_faults {
                // Two games may find the same fault.
                if !faults.contains(&fault) {
                    faults.push(fault);
                }
            }
        }
        if faults.is_empty() { Ok(Self::new(row, fields, bases)) } else { Err(faults) }
    }

    /// Among several scenarios an impossible one is to be expected. Alone it is a mistake, and this blames a column.
    pub fn misfit(&self, fields: &[Field], fallbacks: &[Fallback]) -> Option<(Column, Fault)> {
        if !self.axes.is_empty() {
            return None;
        }
        let request = &self.bases[0].request;
        let fault = request.check().err()?;
        Some((culprit(request.game, fields, fallbacks, &fault), fault))
    }

    /// Makes the row again from a journal. It returns `None` if the cells have any fault.
    pub fn from_stored(row: Option<u32>, cells: StoredCells, fallbacks: &[Fallback]) -> Option<Self> {
        let mut fields = Vec::new();
        for (name, values) in cells {
            if values.is_empty() {
                return None;
            }
            let values = values.into_iter().map(Cow::from).collect();
            fields.push(Field { column: Column::named(&name)?, values });
        }
        Self::read(row, &fields, fallbacks).ok()
    }

    fn new(row: Option<u32>, fields: &[Field], bases: Vec<Scenario>) -> Self {
        let name = find(fields, Column::Name).map(|name| on_one_line(&name.values.concat()));
        let axes = fields.iter().filter(|field| field.values.len() > 1).map(Field::owned).collect();
        let cells: Vec<_> = fields.iter().map(|field| (field.column.name(), &field.values)).collect();
        let stored = serde_json::to_string(&cells).expect("text can be written as JSON");
        Self { row, name, bases, axes, stored }
    }

    pub fn count(&self) -> usize {
        self.axes.iter().map(|axis| axis.values.len()).product()
    }

    pub fn has_own_seed(&self) -> bool {
        self.bases[0].seed.is_some()
    }

    /// Every combination of values has its index, and the leftmost column varies slowest.
    pub fn scenario(&self, mut index: usize) -> Scenario {
        let mut picks = Vec::new();
        for axis in self.axes.iter().rev() {
            picks.push((axis.column, &axis.values[index % axis.values.len()]));
            index /= axis.values.len();
        }
        let base = match picks.iter().find(|(column, _)| *column == Column::Game) {
            Some((_, name)) => self.bases.iter().find(|base| values::game(name) == Ok(base.request.game)),
            None => self.bases.first(),
        };
        let mut scenario = base.expect("each game named has its base").clone();
        for (column, value) in picks {
            scenario.set(column, value).expect("each value was read before");
        }
        scenario
    }
}

fn find<'a>(fields: &'a [Field<'a>], column: Column) -> Option<&'a Field<'a>> {
    fields.iter().find(|field| field.column == column)
}

/// Lists the games that the row names, each once.
fn games(fields: &[Field]) -> Result<Vec<GameKind>, Fault> {
    let names = &find(fields, Column::Game).ok_or_else(no_game)?.values;
    let named = names.iter().map(|name| values::game(name)).collect::<Result<Vec<_>, _>>()?;
    Ok(GameKind::ALL.into_iter().filter(|game| named.contains(game)).collect())
}

/// Tries every value on the game. It returns the scenario with the last value of each cell, and the first fault
/// of each column.
fn base(game: GameKind, fields: &[Field], fallbacks: &[Fallback]) -> (Scenario, Vec<(Column, Fault)>) {
    let mut scenario = Scenario::new(game);
    let mut faults = Vec::new();
    for fallback in fallbacks {
        let is_overridden = fields.iter().any(|field| field.column.overlaps(fallback.column));
        if is_overridden || !scenario.takes(fallback.column) {
            continue;
        }
        if let Err(fault) = scenario.set(fallback.column, &fallback.typed) {
            let flag = fallback.column.name();
            let game = game.name();
            faults.push((fallback.column, fault.at(&text!("--{flag} for {game}", "--{flag} pour {game}"))));
        }
    }
    for &Field { column, ref values } in fields {
        let is_number = column.is_whole() && scenario.takes(column);
        for value in values {
            if let Err(fault) = scenario.set(column, value) {
                let better_fault = values::mistaken_range(value).filter(|_| is_number);
                faults.push((column, better_fault.unwrap_or(fault)));
                break;
            }
        }
    }
    (scenario, faults)
}

/// Picks the cell to blame for values that do not fit together. It is the last one whose removal changes the fault.
fn culprit(game: GameKind, fields: &[Field], fallbacks: &[Fallback], fault: &Fault) -> Column {
    let changes_the_fault = |left_out: &Column| {
        let others: Vec<Field> = fields.iter().filter(|field| field.column != *left_out).cloned().collect();
        let (scenario, _) = base(game, &others, fallbacks);
        !scenario.request.check().is_err_and(|other| other.problem == fault.problem)
    };
    fields.iter().rev().map(|field| field.column).find(changes_the_fault).unwrap_or(Column::Game)
}

/// Each row of the results is then one line of CSV, which suits tools such as `sort`.
fn on_one_line(name: &str) -> String {
    name.split(['\r', '\n']).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

fn no_game() -> Fault {
    fault!(
        "the game is missing", "le jeu n'est pas indiqué";
        "write walk, hikers or race, or empty the row", "écrivez walk, hikers ou race, ou videz la ligne")
}
