//! `--baseline COLUMN=VALUE`: the scenario that each other one is set against.
//!
//! A scenario's *twin* is what it would be if it had been given VALUE in COLUMN. Its baseline is the first scenario
//! that equals its twin. So the defaults that follow from COLUMN follow in the twin too, and do not count.

use std::collections::HashMap;

use rayon::prelude::*;

use super::column::Column;
use super::{Batch, Scenario, Scenarios, values};
use crate::base::cell::Cell;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, say, text};
use crate::present::scenario::GameKind;

/// A column, and the value in it that the others are set against.
#[derive(Clone)]
pub struct Baseline {
    pub column: Column,
    pub value: String,
}

/// The baselines of all the scenarios of a batch, whichever of them are played.
pub struct Baselines {
    pub asked: Baseline,
    /// The number of each scenario's baseline, in the order of the scenarios.
    numbers: Vec<Option<usize>>,
}

impl Baselines {
    pub fn of(&self, number: usize) -> Option<usize> {
        self.numbers[number - 1]
    }
}

/// All that a scenario is given, but for its name.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    setup: String,
    seed: Option<u64>,
    games: u64,
    precision: Option<u64>,
}

/// What the search needs to know of a scenario.
struct Candidate {
    /// What it has in the column.
    value: Cell,
    is_given: bool,
    has_the_value: bool,
    twin: Option<Identity>,
}

impl Baseline {
    pub fn read(typed: &str) -> Result<Self, Fault> {
        let shown = quoted(typed);
        let Some((header, cell)) = typed.split_once('=').filter(|(_, cell)| !cell.trim().is_empty()) else {
            return Err(fault!(
                "{shown} is not a column and its value", "{shown} n'est pas une colonne suivie de sa valeur";
                "write COLUMN=VALUE, as in strategy=textbook", "écrivez COLONNE=VALEUR, comme stratégie=fiche"));
        };
        let column = Column::named(header).ok_or_else(|| unknown_column(header))?;
        let [value] = &values::all(column, cell.trim())?[..] else {
            return Err(fault!(
                "{shown} has several values", "{shown} a plusieurs valeurs";
                "name the one that the others are set against", "indiquez celle à laquelle comparer les autres"));
        };
        // The value must suit one game at least.
        if column == Column::Game {
            values::game(value)?;
        } else if column == Column::Setup("strategy") {
            GameKind::read_strategies(value)?;
        } else {
            let takers =
                GameKind::ALL.map(Scenario::new).into_iter().filter(|scenario| scenario.takes(column));
            takers.map(|mut scenario| scenario.set(column, value)).reduce(Result::or).transpose()?;
        }
        Ok(Self { column, value: value.to_string() })
    }

    /// Spells it as the flag takes it.
    pub fn typed(&self) -> String {
        format!("{}={}", self.column.name(), self.value)
    }

    /// Finds each scenario's baseline, in a time that is proportional to their number. `seed` is the batch's.
    pub fn find(self, batch: &Batch, seed: u64) -> Result<Baselines, Fault> {
        let candidates: Vec<Candidate> =
            (1..batch.count + 1).into_par_iter().map(|number| self.candidate(batch, number, seed)).collect();
        self.check(&candidates).map_err(|fault| fault.at_flag("baseline"))?;

        let mut firsts = HashMap::new();
        for (index, candidate) in candidates.iter().enumerate() {
            if let Some(twin) = candidate.twin.as_ref().filter(|_| candidate.has_the_value) {
                firsts.entry(twin).or_insert(index + 1);
            }
        }
        let numbers =
            candidates.iter().map(|candidate| firsts.get(candidate.twin.as_ref()?).copied()).collect();
        Ok(Baselines { asked: self, numbers })
    }

    fn candidate(&self, batch: &Batch, number: usize, seed: u64) -> Candidate {
        let mut scenario = batch.scenario(number);
        let is_given = scenario.given.iter().any(|&given| given.overlaps(self.column));
        scenario.seed = scenario.seed.or(Some(seed));
        if self.column == Column::Name {
            let name = batch.name(number);
            let has_the_value = name == Some(&self.value);
            return Candidate {
                value: name.unwrap_or("").into(),
                is_given,
                has_the_value,
                twin: Some(identity(&scenario)),
            };
        }
        let value = value_in(&scenario, self.column);
        let twin = self.twin(scenario);
        let has_the_value = twin.as_ref().is_some_and(|twin| value_in(twin, self.column) == value);
        Candidate { value, is_given, has_the_value, twin: twin.as_ref().map(identity) }
    }

    /// Gives `None` if the scenario's game has no such column or value.
    fn twin(&self, mut scenario: Scenario) -> Option<Scenario> {
        if self.column == Column::Game {
            return in_game(&scenario, values::game(&self.value).ok()?);
        }
        if self.column.overlaps(Column::Setup("level")) {
            scenario.request.hikers.level = None;
            scenario.request.hikers.drawn = None;
        }
        scenario.set(self.column, &self.value).ok()?;
        Some(scenario)
    }

    fn check(&self, candidates: &[Candidate]) -> Result<(), Fault> {
        let name = self.column.name();
        // A game that lacks a set-up flag has no value there.
        let counts = |value: &&Cell| **value != Cell::Empty || self.column == Column::Precision;
        let mut values = candidates.iter().map(|candidate| &candidate.value).filter(counts);
        let has_several = values.next().is_some_and(|first| values.any(|value| value != first));
        if !has_several || !candidates.iter().any(|candidate| candidate.is_given) {
            return Err(fault!(
                "{name} does not vary between these scenarios", "{name} ne varie pas d'un scénario à l'autre";
                "name a column that does, or give this one choices (a|b) or a range (3..10)",
                "indiquez une colonne qui varie, ou donnez à celle-ci des choix (a|b) ou une plage (3..10)"));
        }
        if candidates.iter().any(|candidate| candidate.has_the_value) {
            return Ok(());
        }
        let shown = quoted(&self.value);
        let known =
            candidates.iter().map(|candidate| candidate.value.to_string()).find(|value| !value.is_empty());
        let example = quoted(&format!("{name}={}", known.unwrap_or_default()));
        Err(fault!(
            "no scenario has {shown} in {name}", "aucun scénario n'a {shown} dans {name}";
            "name a value that one has, as in {example}", "indiquez la valeur de l'un d'eux, comme {example}"))
    }
}

fn identity(scenario: &Scenario) -> Identity {
    Identity {
        setup: scenario.setup_line(),
        seed: scenario.seed,
        games: scenario.goal().games,
        precision: scenario.precision.map(f64::to_bits),
    }
}

/// What the scenario has in a column other than `name`, with the default filled in.
fn value_in(scenario: &Scenario, column: Column) -> Cell {
    match column {
        Column::Name => Cell::Empty,
        Column::Game => scenario.request.game.name().into(),
        Column::Setup(flag) => scenario.request.setting(flag),
        Column::Games => scenario.goal().games.into(),
        Column::Seed => scenario.seed.into(),
        Column::Precision => scenario.precision.into(),
    }
}

/// Gives another game the values that the scenario was given, if it takes them all.
fn in_game(scenario: &Scenario, game: GameKind) -> Option<Scenario> {
    let mut twin = Scenario { request: Scenario::new(game).request, ..scenario.clone() };
    for &column in scenario.given.iter().filter(|column| matches!(column, Column::Setup(_))) {
        twin.set(column, &value_in(scenario, column).to_string()).ok()?;
    }
    Some(twin)
}

fn unknown_column(header: &str) -> Fault {
    let shown = quoted(header);
    let names: Vec<&str> = Column::all().map(Column::name).collect();
    let fix = Text::with(|lang| match Column::nearest(header).map(Column::name) {
        Some(likely) => say!(lang, "did you mean {likely}?", "vouliez-vous dire {likely} ?"),
        None => say!(lang, "choose {}", "choisissez {}", lang.either(&names)),
    });
    Fault::new(text!("{shown} is no known column", "{shown} n'est pas une colonne connue"), fix)
}
