//! One scenario, and the values given to `batch` itself for the cells left empty.

use super::column::Column;
use crate::base::cell::Cell;
use crate::games::engine::Goal;
use crate::games::race::gate::spelled;
use crate::present::fault::{Fault, quoted};
use crate::present::lang::{Text, say, text};
use crate::present::scenario::{GameKind, Request, number, read};

/// What one command would be given.
#[derive(Clone)]
pub struct Scenario {
    pub request: Request,
    pub games: Option<u64>,
    pub precision: Option<f64>,
    /// With `None`, the scenario takes the batch's seed.
    pub seed: Option<u64>,
    /// The columns that were filled. The others hold their defaults.
    pub given: Vec<Column>,
}

impl Scenario {
    pub fn new(game: GameKind) -> Self {
        Self { request: Request::new(game), games: None, precision: None, seed: None, given: Vec::new() }
    }

    pub fn goal(&self) -> Goal {
        Goal::new(self.games, self.precision)
    }

    /// The game and its set-up flags, in canonical spelling.
    pub fn setup_line(&self) -> String {
        let mut words = vec![self.request.game.name().to_owned()];
        words.extend(self.request.flags_to_rerun());
        words.join(" ")
    }

    pub fn takes(&self, column: Column) -> bool {
        match column {
            Column::Setup(flag) => self.request.game.flag(flag).is_some(),
            _ => true,
        }
    }

    pub fn set(&mut self, column: Column, typed: &str) -> Result<(), Fault> {
        match column {
            Column::Name | Column::Game => {}
            Column::Setup(name) => match self.request.game.flag(name) {
                Some(flag) => (flag.read)(&mut self.request, typed)?,
                None => return Err(flag_of_another_game(self.request.game, name, typed)),
            },
            Column::Games => self.games = Some(number::games(typed)?),
            Column::Seed => self.seed = Some(number::seed(typed)?),
            Column::Precision => self.precision = Some(number::precision(typed)?),
        }
        if !self.given.contains(&column) {
            self.given.push(column);
        }
        Ok(())
    }
}

fn flag_of_another_game(game: GameKind, name: &str, typed: &str) -> Fault {
    let shown = quoted(typed);
    let game = game.name();
    let owners: Vec<&str> =
        GameKind::ALL.into_iter().filter(|game| game.flag(name).is_some()).map(GameKind::name).collect();
    let problem = text!(
        "{shown} is given, but {game} has no {name}",
        "{shown} est indiqué, mais {game} n'a pas de {name}"
    );
    let fix = Text::with(|lang| {
        let owners = lang.either(&owners);
        say!(lang, "empty the cell, or make the game {owners}", "videz la cellule, ou prenez le jeu {owners}")
    });
    Fault::new(problem, fix)
}

/// A value given to `batch` itself, which fills the empty cells of its column.
pub struct Fallback {
    pub column: Column,
    /// This is what was `typed`, in canonical spelling.
    pub value: Cell,
    pub typed: String,
}

impl Fallback {
    /// The value must suit one game at least.
    pub fn read(column: Column, typed: &str) -> Result<Self, Fault> {
        let strategies = || GameKind::read_strategies(typed);
        if column == Column::Setup("strategy") {
            strategies()?;
        }
        let takers = GameKind::ALL.map(Scenario::new).into_iter().filter(|scenario| scenario.takes(column));
        let tried = takers.map(|mut scenario| scenario.set(column, typed).map(|()| scenario));
        // This keeps the first game that accepts the value, or else the last game's fault.
        let scenario = tried.reduce(Result::or).expect("some game takes each column")?;
        let value = match column {
            // How these two may be shortened depends on the rest of each row.
            Column::Setup("strategy") => strategies()?.join(",").into(),
            Column::Setup("hand") => {
                let hands = read::hands(typed)?.into_iter().map(|hand| hand.map_or("dealt".into(), spelled));
                hands.collect::<Vec<String>>().join("/").into()
            }
            Column::Setup(flag) => scenario.request.setting(flag),
            Column::Precision => scenario.precision.into(),
            _ => scenario.games.into(),
        };
        Ok(Self { column, value, typed: typed.into() })
    }

    /// Spells it for a command line, so that no shell needs quotes.
    pub fn flag(&self) -> String {
        format!("--{} {}", self.column.name(), self.value.to_string().replace(' ', ""))
    }
}
