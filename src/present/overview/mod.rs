//! A batch at a glance: what varies between its scenarios, beside their results.
//!
//! The terminal's text, a workbook's first sheet and the charts are all drawn from it. They name a scenario by
//! the index of its row.

pub mod balance;
pub mod legend;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use super::batch::{Results, Scenario, usual_flags};
use super::fault::printable;
use super::lang::{Lang, say};
use super::scenario::{Request, names};
use crate::base::cell::Cell;
use crate::games::hikers::tally::Measure;
use crate::games::study::batch::outcome::{Outcome, Row};

/// This marks a mean that [`Row::is_capped`], and [`capped_note`] explains it.
pub const CAPPED: &str = "*";

pub fn capped_note(lang: Lang) -> String {
    say!(
        lang,
        "{CAPPED} Some games were stopped at the turn cap. The simulated mean leaves them out, and the true mean may be far higher.",
        "{CAPPED} Des parties ont été arrêtées au plafond de lancers. La moyenne simulée les ignore, et la vraie peut être bien plus élevée."
    )
}

pub struct Overview {
    results: Arc<Results>,
    /// These are `name`, `game`, the set-up, `games` and `seed`. They are made on first use, as CSV needs none.
    variables: OnceLock<Vec<Variable>>,
}

impl Overview {
    pub fn new(results: Arc<Results>) -> Self {
        Self { results, variables: OnceLock::new() }
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    pub fn rows(&self) -> &[Row] {
        &self.results.rows
    }

    /// The measure whose mean leads the results of the hikers' games.
    pub fn measure(&self) -> Measure {
        self.results.plan.measure
    }

    /// Names what `--baseline` sets the scenarios against, as in `strategy = textbook`.
    pub fn baseline(&self, lang: Lang) -> Option<String> {
        let baseline = &self.results.plan.baselines.as_ref()?.asked;
        let column = baseline.column.name();
        let value = printable(&names::in_column(lang, column, &baseline.value));
        Some(format!("{}\u{a0}=\u{a0}{value}", legend::heading(lang, column)))
    }

    /// Whether the table `balance` was asked for, and some race has one.
    pub fn has_balance(&self) -> bool {
        self.rows().iter().any(|row| row.balance().is_some())
    }

    pub fn all_rows(&self) -> Vec<usize> {
        (0..self.rows().len()).collect()
    }

    fn variables(&self) -> &[Variable] {
        self.variables.get_or_init(|| variables_of(&self.results))
    }

    pub fn name(&self) -> &Variable {
        &self.variables()[0]
    }

    pub fn game(&self) -> &Variable {
        &self.variables()[1]
    }

    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables().iter().find(|variable| variable.name == name)
    }

    /// Every variable but the name.
    pub fn settings(&self) -> impl Iterator<Item = &Variable> {
        self.variables()[1..].iter()
    }

    /// The names if there are any, and the settings that vary.
    pub fn varying(&self) -> Vec<&Variable> {
        let rows = self.all_rows();
        let mut varying = Vec::new();
        if rows.iter().any(|&row| self.name().has_value(row)) {
            varying.push(self.name());
        }
        varying.extend(self.settings().filter(|variable| variable.varies_in(&rows)));
        varying
    }

    /// Spells what these rows have in common as a command line would, leaving out defaults and the seed.
    pub fn in_common(&self, lang: Lang, rows: &[usize]) -> String {
        // A flag that only some of the games have comes after their names.
        let mut by_games: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for variable in
            self.settings().filter(|variable| variable.name != "seed" && !variable.varies_in(rows))
        {
            if let Some(flag) = rows.iter().find_map(|&row| variable.flag(lang, row)) {
                by_games.entry(self.games_having(lang, variable, rows)).or_default().push(flag);
            }
        }
        let parts: Vec<String> =
            by_games.into_iter().map(|(games, flags)| games + &flags.join(" ")).collect();
        match rows.len() {
            _ if parts.is_empty() => String::new(),
            1 => parts.join(" "),
            _ => say!(lang, "In common: {}", "En commun : {}", parts.join(lang.pick("; ", " ; "))),
        }
    }

    /// Gives words such as `for race, `, or none if the variable is common to all the games of these rows.
    fn games_having(&self, lang: Lang, variable: &Variable, rows: &[usize]) -> String {
        if rows.iter().all(|&row| variable.has_value(row)) || !self.game().varies_in(rows) {
            return String::new();
        }
        let having = rows.iter().filter(|&&row| variable.has_value(row));
        let games: BTreeSet<String> = having.map(|&row| self.game().spelled(lang, row)).collect();
        let games: Vec<String> = games.into_iter().collect();
        say!(lang, "for {}, ", "pour {}, ", lang.list(&games))
    }
}

/// Says in a word why a row has no result.
pub fn why_no_result(lang: Lang, row: &Row) -> Option<&'static str> {
    match row.outcome {
        Outcome::Impossible => Some("impossible"),
        Outcome::Endless { .. } => Some(lang.pick("endless", "sans fin")),
        Outcome::Played(_) if row.headline().is_none() => Some(lang.pick("unfinished", "inachevées")),
        Outcome::Played(_) | Outcome::Planned => None,
    }
}

fn variables_of(results: &Results) -> Vec<Variable> {
    let plan = &results.plan;
    let mut names = vec!["name", "game"];
    names.extend(usual_flags());
    names.extend(plan.optional_flags());
    names.extend(["games", "seed"]);
    let mut variables: Vec<Variable> = names.iter().map(|name| Variable::new(name)).collect();

    let mut names_drawn = false;
    let mut defaults_by_board = HashMap::new();
    for row in &results.rows {
        let scenario = plan.scenarios.scenario(row.number);
        let request = &scenario.request;
        names_drawn |= request.hikers.drawn.is_some();
        let defaults = defaults_by_board
            .entry((request.game.name(), request.hikers.side))
            .or_insert_with(|| defaults_of(request, &names));
        for ((variable, name), default) in variables.iter_mut().zip(&names).zip(defaults) {
            variable.push(value_of(results, row, &scenario, name), default);
        }
    }
    // These two say the same thing, so people see the one that they gave.
    let redundant = if names_drawn { "level" } else { "drawn" };
    variables.retain(|variable| variable.name != redundant);
    variables
}

fn value_of(Results { plan, .. }: &Results, row: &Row, scenario: &Scenario, name: &str) -> Cell {
    match name {
        "name" => plan.scenarios.name(row.number).into(),
        "game" => scenario.request.game.name().into(),
        "games" => row.figures().map(|figures| figures.games).into(),
        "seed" => plan.seed_of(scenario).to_string().into(),
        flag => scenario.request.setting(flag),
    }
}

/// The default of each of these flags in the request's game. Some defaults follow the side.
fn defaults_of(request: &Request, names: &[&str]) -> Vec<Cell> {
    let defaults = Request::new(request.game);
    let at_this_side =
        Request { hikers: defaults.hikers.clone().side(request.hikers.side), ..defaults.clone() };
    let default =
        |&name: &&str| if name == "side" { defaults.setting(name) } else { at_this_side.setting(name) };
    names.iter().map(default).collect()
}

/// One thing that each scenario is given. Each value is kept once, since a batch may have 100,000 rows.
pub struct Variable {
    /// This is its column's name in the table `scenarios`.
    pub name: String,
    values: Vec<Cell>,
    /// The index in `values` of each value, by its spelling.
    keys: HashMap<String, u32>,
    /// There is one for each row.
    entries: Vec<Entry>,
}

struct Entry {
    key: u32,
    /// An empty value counts as a default too.
    is_default: bool,
}

impl Variable {
    fn new(name: &str) -> Self {
        Self { name: name.replace('-', "_"), values: Vec::new(), keys: HashMap::new(), entries: Vec::new() }
    }

    fn push(&mut self, value: Cell, default: &Cell) {
        let is_default = value == *default || value == Cell::Empty;
        let key = *self.keys.entry(value.to_string()).or_insert(self.values.len() as u32);
        if key as usize == self.values.len() {
            self.values.push(value);
        }
        self.entries.push(Entry { key, is_default });
    }

    pub fn value(&self, row: usize) -> &Cell {
        &self.values[self.key(row) as usize]
    }

    /// Rows have the same key if they have the same value.
    pub fn key(&self, row: usize) -> u32 {
        self.entries[row].key
    }

    fn has_value(&self, row: usize) -> bool {
        *self.value(row) != Cell::Empty
    }

    fn is_default(&self, row: usize) -> bool {
        self.entries[row].is_default
    }

    /// A setting that a game lacks does not count, nor do defaults that follow the game or the side.
    pub fn varies_in(&self, rows: &[usize]) -> bool {
        let counted = rows.iter().filter(|&&row| self.name == "name" || self.has_value(row));
        let mut keys = counted.map(|&row| self.key(row));
        let has_several = keys.next().is_some_and(|first| keys.any(|key| key != first));
        has_several && !rows.iter().all(|&row| self.is_default(row))
    }

    pub fn is_numeric_in(&self, rows: &[usize]) -> bool {
        rows.iter().all(|&row| matches!(self.value(row), Cell::Count(_)))
    }

    /// Whether it changes which games are played, and not the set-up.
    pub fn is_of_sampling(&self) -> bool {
        self.name == "games" || self.name == "seed"
    }

    pub fn heading(&self, lang: Lang) -> String {
        legend::heading(lang, &self.name)
    }

    /// Spells the value for people.
    pub fn spelled(&self, lang: Lang, row: usize) -> String {
        match self.value(row) {
            Cell::Count(count) => lang.count(*count),
            value => printable(&names::in_column(lang, &self.name, &value.to_string())),
        }
    }

    /// Spells the value after its heading, as in `side: 4`, unless it speaks for itself.
    pub fn labelled(&self, lang: Lang, row: usize) -> String {
        let value = self.spelled(lang, row);
        if value.is_empty() || ["game", "strategy", "hand"].contains(&self.name.as_str()) {
            return value;
        }
        say!(lang, "{}: {value}", "{} : {value}", self.heading(lang))
    }

    /// Spells the value as on a command line, unless it is the default.
    pub fn flag(&self, lang: Lang, row: usize) -> Option<String> {
        if self.is_default(row) {
            return None;
        }
        let value = names::in_column(lang, &self.name, &self.value(row).to_string().replace(' ', ""));
        let value = if value.contains(' ') { format!("\"{value}\"") } else { value };
        Some(if self.name == "game" { value } else { format!("--{} {value}", self.name.replace('_', "-")) })
    }
}
