//! A batch at a glance: what varies between its scenarios, and their headline results.
//!
//! It is read from the table `scenarios`, so whatever has that table has this view.

pub mod legend;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::base::cell::Cell;
use crate::base::stats::interval::Interval;
use crate::games::table::Table;
use crate::present::fault::printable;
use crate::present::lang::{Lang, say};
use crate::present::scenario::{FLAGS, GameKind, Request};

/// In characters, for a label.
const LONGEST_LABEL: usize = 48;

pub struct Overview {
    pub rows: Vec<Row>,
    /// `name`, `game`, the set-up, `games` and `seed`.
    columns: Vec<Variable>,
}

pub struct Row {
    pub number: u64,
    pub status: String,
    pub games: u64,
    pub unfinished: u64,
    pub turns: Option<Estimate>,
    pub turns_sd: Option<f64>,
    /// Seat 1's.
    pub win_rate: Option<Estimate>,
}

#[derive(Clone, Copy)]
pub struct Estimate {
    pub value: f64,
    pub interval: Option<Interval>,
    pub exact: Option<f64>,
}

/// One thing that a scenario is given. Each value is kept once, since a batch may have 100,000 rows.
pub struct Variable {
    pub name: String,
    values: Vec<Cell>,
    /// For each row, which value it has, and whether that is its default.
    of_rows: Vec<(u32, bool)>,
}

impl Overview {
    pub fn of(table: &Table) -> Self {
        let flags =
            table.columns.iter().filter(|name| FLAGS.iter().any(|it| it.name == name.replace('_', "-")));
        let names = ["name", "game"].into_iter().chain(flags.map(String::as_str)).chain(["games", "seed"]);
        let blank = |name: &str| Variable { name: name.into(), values: Vec::new(), of_rows: Vec::new() };
        let mut overview = Self { rows: Vec::new(), columns: names.map(blank).collect() };
        let places: HashMap<&str, usize> = table.columns.iter().map(String::as_str).zip(0..).collect();
        let mut keys = vec![HashMap::new(); overview.columns.len()];
        let mut defaults = HashMap::new();
        for cells in table.rows() {
            let cell = |name: &str| places.get(name).map_or(&Cell::Empty, |&at| &cells[at]);
            let usual = defaults
                .entry(["game", "side"].map(|name| cell(name).to_string()))
                .or_insert_with_key(|[game, side]| usual_values(&overview.columns, game, side));
            for ((column, keys), usual) in overview.columns.iter_mut().zip(&mut keys).zip(usual) {
                let value = cell(&column.name);
                let key = *keys.entry(value.to_string()).or_insert_with(|| {
                    column.values.push(value.clone());
                    column.values.len() as u32 - 1
                });
                column.of_rows.push((key, value == usual || *value == Cell::Empty));
            }
            overview.rows.push(Row::of(cell));
        }
        // `level` and `drawn` say the same thing, but only some numbers of obstacles are a level.
        let has_no_level = |row| overview.column("level").is_some_and(|it| *it.value(row) == Cell::Empty);
        let draws = |row| overview.column("drawn").is_some_and(|it| !it.is_usual(row));
        let spare = if (0..overview.rows.len()).any(|row| has_no_level(row) && draws(row)) {
            "level"
        } else {
            "drawn"
        };
        overview.columns.retain(|column| column.name != spare);
        overview
    }

    pub fn all_rows(&self) -> Vec<usize> {
        (0..self.rows.len()).collect()
    }

    pub fn name(&self) -> &Variable {
        &self.columns[0]
    }

    pub fn game(&self) -> &Variable {
        &self.columns[1]
    }

    pub fn column(&self, name: &str) -> Option<&Variable> {
        self.columns.iter().find(|column| column.name == name)
    }

    /// Every column but the name.
    pub fn settings(&self) -> impl Iterator<Item = &Variable> {
        self.columns[1..].iter()
    }

    /// The names if there are any, and the settings that vary.
    pub fn varying(&self) -> Vec<&Variable> {
        let rows = self.all_rows();
        let name = Some(self.name()).filter(|name| rows.iter().any(|&row| !name.is_usual(row)));
        name.into_iter().chain(self.settings().filter(|column| column.varies_in(&rows))).collect()
    }

    /// What these rows have in common but for defaults and the seed, as a command line gives it.
    pub fn in_common(&self, lang: Lang, rows: &[usize]) -> String {
        let shared = self.settings().filter(|column| column.name != "seed" && !column.varies_in(rows));
        // By the games that have them, unless all do.
        let mut by_games: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (column, flag) in shared.filter_map(|it| Some((it, rows.iter().find_map(|&row| it.flag(row))?))) {
            let having = Vec::from_iter(rows.iter().filter(|&&row| *column.value(row) != Cell::Empty));
            let games = BTreeSet::from_iter(having.iter().map(|&&row| self.game().value(row).to_string()));
            let is_general = having.len() == rows.len() || !self.game().varies_in(rows);
            let whose = say!(lang, "for {}, ", "pour {}, ", lang.list(&Vec::from_iter(games)));
            by_games.entry(if is_general { String::new() } else { whose }).or_default().push(flag);
        }
        let flags = Vec::from_iter(by_games.into_iter().map(|(whose, flags)| whose + &flags.join(" ")));
        match rows.len() {
            _ if flags.is_empty() => String::new(),
            1 => flags.join(" "),
            _ => say!(lang, "In common: {}", "En commun : {}", flags.join(lang.pick("; ", " ; "))),
        }
    }
}

/// The default of each column, some of which follow the side.
fn usual_values(columns: &[Variable], game: &str, side: &str) -> Vec<Cell> {
    let game = GameKind::ALL.into_iter().find(|it| it.name() == game).unwrap_or(GameKind::Walk);
    let (at_this_side, _) = Request::read(game, |flag| if flag == "side" { vec![side] } else { Vec::new() });
    let usual = |column: &Variable| match column.name.as_str() {
        "side" => Request::new(game).setting("side"),
        name => at_this_side.setting(&name.replace('_', "-")),
    };
    columns.iter().map(usual).collect()
}

impl Row {
    fn of<'a>(cell: impl Fn(&str) -> &'a Cell) -> Self {
        let estimate = |names: [&str; 4]| {
            let [value, low, high, exact] = names.map(|name| cell(name).number());
            Some(Estimate {
                value: value?,
                interval: low.zip(high).map(|(low, high)| Interval { low, high }),
                exact,
            })
        };
        let count = |name| if let Cell::Count(count) = cell(name) { *count } else { 0 };
        Self {
            number: count("scenario"),
            status: cell("status").to_string(),
            games: count("games"),
            unfinished: count("unfinished"),
            turns: estimate(["turns", "turns_ci_low", "turns_ci_high", "turns_exact"]),
            turns_sd: cell("turns_sd").number(),
            // Where no game of hikers finishes, nobody's wins are a result.
            win_rate: estimate(["win_rate", "win_rate_ci_low", "win_rate_ci_high", "win_rate_exact"])
                .filter(|_| count("unfinished") < count("games")),
        }
    }

    /// The mean turns, or in a race the win rate.
    pub fn headline(&self) -> Option<Estimate> {
        self.turns.or(self.win_rate)
    }

    /// Why it has no headline.
    pub fn lack(&self, lang: Lang) -> Option<&'static str> {
        match self.status.as_str() {
            "impossible" => Some("impossible"),
            "endless" => Some(lang.pick("endless", "sans fin")),
            _ => {
                (self.games > 0 && self.headline().is_none()).then_some(lang.pick("unfinished", "inachevées"))
            }
        }
    }
}

impl Variable {
    pub fn value(&self, row: usize) -> &Cell {
        &self.values[self.key(row) as usize]
    }

    /// The same for rows of the same value.
    pub fn key(&self, row: usize) -> u32 {
        self.of_rows[row].0
    }

    fn is_usual(&self, row: usize) -> bool {
        self.of_rows[row].1
    }

    /// A setting that a game lacks does not count, nor do defaults that follow the game or the side.
    pub fn varies_in(&self, rows: &[usize]) -> bool {
        let mut keys = rows
            .iter()
            .filter(|&&row| self.name == "name" || *self.value(row) != Cell::Empty)
            .map(|&row| self.key(row));
        keys.next().is_some_and(|first| keys.any(|key| key != first))
            && !rows.iter().all(|&row| self.is_usual(row))
    }

    pub fn is_numeric_in(&self, rows: &[usize]) -> bool {
        rows.iter().all(|&row| matches!(self.value(row), Cell::Count(_)))
    }

    /// Whether it changes which games are played, and not the game.
    pub fn is_of_sampling(&self) -> bool {
        ["games", "seed"].contains(&self.name.as_str())
    }

    pub fn heading(&self, lang: Lang) -> String {
        legend::heading(lang, &self.name)
    }

    /// The value for people.
    pub fn spelled(&self, lang: Lang, row: usize) -> String {
        match self.value(row) {
            Cell::Count(count) => lang.count(*count),
            value => printable(&value.to_string()),
        }
    }

    /// The value in a label, after the column's heading if `says_which` and it does not speak for itself.
    pub fn said(&self, lang: Lang, row: usize, says_which: bool) -> Option<String> {
        let value = Some(self.spelled(lang, row)).filter(|value| !value.is_empty())?;
        let is_plain = !says_which || ["game", "strategy", "hand"].contains(&self.name.as_str());
        Some(if is_plain {
            value
        } else {
            format!("{}{}{value}", self.heading(lang), lang.pick(": ", " : "))
        })
    }

    /// The value on a command line, unless it is the default.
    pub fn flag(&self, row: usize) -> Option<String> {
        let value = Some(row)
            .filter(|&row| !self.is_usual(row))
            .map(|row| self.value(row).to_string().replace(' ', ""))?;
        Some(if self.name == "game" { value } else { format!("--{} {value}", self.name.replace('_', "-")) })
    }
}

/// Users' words, on one line and short enough for a label.
pub fn clipped(words: &str) -> String {
    let words = printable(words);
    match words.chars().count() {
        0..=LONGEST_LABEL => words,
        _ => words.chars().take(LONGEST_LABEL - 1).chain(['…']).collect(),
    }
}
