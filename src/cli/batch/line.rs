//! One row of a scenario file, and the scenarios that it stands for.

use std::borrow::Cow;

use super::column::Column;
use super::header::Header;
use super::input::Row;
use super::scenario::{Fallback, Scenario};
use super::{misread, values};
use crate::present::fault::{Fault, fault};
use crate::present::lang::text;
use crate::present::scenario::GameKind;

pub struct Line {
    /// The number that a spreadsheet shows beside the row.
    pub row: u32,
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
struct Field<'a> {
    column: Column,
    values: Vec<Cow<'a, str>>,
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
    /// If the row has faults, it returns them all.
    pub fn read(header: &Header, row: Row, fallbacks: &[Fallback]) -> Result<Self, Vec<Fault>> {
        let at = |column, fault: Fault| fault.at(&header.place(row, column));
        let mut faults: Vec<Fault> = misread::fault(header, row).into_iter().collect();
        let mut fields = Vec::new();
        for (column, entry) in header.cells(row) {
            let mut field = Field { column, values: Vec::new() };
            match values::all(column, entry) {
                Ok(values) => field.values = values,
                Err(fault) => faults.push(at(column, fault)),
            }
            fields.push(field);
        }
        let games = match games(&fields) {
            Ok(games) => games,
            Err(fault) => {
                faults.push(at(Column::Game, fault));
                return Err(faults);
            }
        };
        let mut bases = Vec::with_capacity(games.len());
        for game in games {
            let (base, game_faults) = base(game, &fields, fallbacks);
            bases.push(base);
            for (column, fault) in game_faults {
                // Two games may find the same fault.
                let fault = at(column, fault);
                if !faults.contains(&fault) {
                    faults.push(fault);
                }
            }
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let line = Self::new(row.number(), &fields, bases);
        // Among several scenarios an impossible one is to be expected. Alone, it is a mistake.
        let request = &line.bases[0].request;
        if line.axes.is_empty()
            && let Err(fault) = request.check()
        {
            let column = culprit(request.game, &fields, fallbacks, &fault);
            return Err(vec![at(column, fault)]);
        }
        Ok(line)
    }

    /// Makes the row again from a journal. It returns `None` if the cells have any fault.
    pub fn from_stored(row: u32, cells: StoredCells, fallbacks: &[Fallback]) -> Option<Self> {
        let mut fields = Vec::new();
        for (name, values) in cells {
            if values.is_empty() {
                return None;
            }
            let values = values.into_iter().map(Cow::from).collect();
            fields.push(Field { column: Column::named(&name)?, values });
        }
        let mut bases = Vec::new();
        for game in games(&fields).ok()? {
            let (base, faults) = base(game, &fields, fallbacks);
            if !faults.is_empty() {
                return None;
            }
            bases.push(base);
        }
        Some(Self::new(row, &fields, bases))
    }

    fn new(row: u32, fields: &[Field], bases: Vec<Scenario>) -> Self {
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
        let is_overridden = fields.iter().any(|field| fallback.yields_to(field.column));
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
