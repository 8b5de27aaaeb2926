//! One row of a scenario file, and the scenarios that it stands for.

use std::borrow::Cow;

use super::column::Column;
use super::header::Header;
use super::input::Row;
use super::scenario::{Fallback, Scenario};
use super::{misread, values};
use crate::present::fault::{Fault, fault};
use crate::present::lang::{Text, text};
use crate::present::scenario::GameKind;

pub struct Line {
    /// As the spreadsheet numbers it.
    pub row: u32,
    pub name: Option<String>,
    /// For each game named, the scenario with the values that do not vary.
    bases: Vec<Scenario>,
    /// The cells that have several values, from left to right.
    axes: Vec<(Column, Vec<String>)>,
    /// Each cell's column and values, as JSON, for a journal to keep.
    pub stored: String,
}

type Cells<'a> = [(Column, Vec<Cow<'a, str>>)];

impl Line {
    /// Gives every fault of the row.
    pub fn read(header: &Header, row: Row, fallbacks: &[Fallback]) -> Result<Self, Vec<Fault>> {
        let at = |column, fault: Fault| fault.at(&header.place(row, column));
        let mut cells = Vec::new();
        let mut faults = Vec::from_iter(misread::fault(header, row));
        for (column, entry) in header.cells(row) {
            let values = values::all(column, entry).map_err(|fault| faults.push(at(column, fault)));
            cells.push((column, values.unwrap_or_default()));
        }
        let values_of = |wanted| cells.iter().find(|(column, _)| *column == wanted).map(|(_, values)| values);
        let games = values_of(Column::Game)
            .ok_or_else(no_game)
            .and_then(|names| names.iter().map(|name| values::game(name)).collect::<Result<Vec<_>, _>>());
        let games = games.map_err(|fault| faults.push(at(Column::Game, fault))).unwrap_or_default();

        let mut bases = Vec::with_capacity(1);
        for game in GameKind::ALL.into_iter().filter(|game| games.contains(game)) {
            bases.push(base(game, &cells, fallbacks, |column, fault| {
                let fault = at(column, fault);
                if !faults.contains(&fault) {
                    faults.push(fault);
                }
            }));
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let line = Self::new(row.number(), &cells, bases);
        // Among several scenarios an impossible one is to be expected. Alone, it is a mistake.
        match line.axes.is_empty().then(|| line.bases[0].request.check()) {
            Some(Err(fault)) => {
                let column = culprit(line.bases[0].request.game, &cells, fallbacks, &fault);
                Err(vec![at(column, fault)])
            }
            _ => Ok(line),
        }
    }

    /// The row whose cells a journal has kept.
    pub fn from_stored(row: u32, cells: Vec<(String, Vec<String>)>, fallbacks: &[Fallback]) -> Option<Self> {
        let read = |(name, values): (String, Vec<String>)| {
            let values = Some(values).filter(|values| !values.is_empty())?;
            Some((Column::named(&name)?, values.into_iter().map(Cow::from).collect()))
        };
        let cells: Vec<(Column, Vec<_>)> = cells.into_iter().map(read).collect::<Option<_>>()?;
        let games = &cells.iter().find(|(column, _)| *column == Column::Game)?.1;
        let mut is_sound = true;
        let base = |name: &Cow<str>| {
            Some(base(values::game(name).ok()?, &cells, fallbacks, |_, _| is_sound = false))
        };
        let bases = games.iter().map(base).collect::<Option<_>>()?;
        is_sound.then(|| Self::new(row, &cells, bases))
    }

    fn new(row: u32, cells: &Cells, bases: Vec<Scenario>) -> Self {
        let name = cells
            .iter()
            .find(|(column, _)| *column == Column::Name)
            .map(|(_, name)| on_one_line(&name.concat()));
        let varying = cells.iter().filter(|(_, values)| values.len() > 1);
        let axes =
            varying.map(|(column, values)| (*column, values.iter().map(ToString::to_string).collect()));
        let named = Vec::from_iter(cells.iter().map(|(column, values)| (column.name(), values)));
        let stored = serde_json::to_string(&named).expect("text can be written");
        Self { row, name, bases, axes: axes.collect(), stored }
    }

    pub fn count(&self) -> usize {
        self.axes.iter().map(|(_, values)| values.len()).product()
    }

    pub fn has_own_seed(&self) -> bool {
        self.bases[0].seed.is_some()
    }

    /// Every combination has its index, and the leftmost column varies slowest.
    pub fn scenario(&self, index: usize) -> Scenario {
        let picks = self.axes.iter().rev().scan(index, |rest, (column, values)| {
            let pick = *rest % values.len();
            *rest /= values.len();
            Some((*column, &values[pick]))
        });
        let game = picks.clone().find(|(column, _)| *column == Column::Game);
        let is_picked =
            |base: &&Scenario| game.is_none_or(|(_, name)| values::game(name) == Ok(base.request.game));
        let mut scenario = self.bases.iter().find(is_picked).expect("each game named has its base").clone();
        picks.for_each(|(column, value)| scenario.set(column, value).expect("each value was read before"));
        scenario
    }
}

/// Tries every value on the game. The scenario keeps the last of each cell.
fn base(
    game: GameKind,
    cells: &Cells,
    fallbacks: &[Fallback],
    mut report: impl FnMut(Column, Fault),
) -> Scenario {
    let mut scenario = Scenario::new(game);
    for fallback in fallbacks {
        if scenario.takes(fallback.column)
            && !cells.iter().any(|(column, _)| fallback.yields_to(*column))
            && let Err(fault) = scenario.set(fallback.column, &fallback.typed)
        {
            let flag = fallback.column.name();
            let game = game.name();
            report(fallback.column, fault.at(&text!("--{flag} for {game}", "--{flag} pour {game}")));
        }
    }
    for (column, values) in cells {
        let is_number = column.is_whole() && scenario.takes(*column);
        let fault = values.iter().find_map(|value| {
            let fault = scenario.set(*column, value).err()?;
            Some(values::mistaken_range(value).filter(|_| is_number).unwrap_or(fault))
        });
        fault.into_iter().for_each(|fault| report(*column, fault));
    }
    scenario
}

/// The cell to blame for values that do not fit together: the last without which the fault is another.
fn culprit(game: GameKind, cells: &Cells, fallbacks: &[Fallback], fault: &Fault) -> Column {
    let problem_without = |left_out: Column| -> Option<Text> {
        let others: Vec<_> = cells.iter().filter(|(column, _)| *column != left_out).cloned().collect();
        base(game, &others, fallbacks, |_, _| ()).request.check().err().map(|fault| fault.problem)
    };
    let mut columns = cells.iter().rev().map(|(column, _)| *column);
    columns.find(|&column| problem_without(column).as_ref() != Some(&fault.problem)).unwrap_or(Column::Game)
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
