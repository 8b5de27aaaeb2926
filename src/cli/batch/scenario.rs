//! One scenario, and the values given to `batch` itself for the cells left empty.

use super::column::Column;
use crate::base::cell::Cell;
use crate::games::race::gate::spelled;
pub use crate::present::batch::Scenario;
use crate::present::fault::{Fault, quoted};
use crate::present::lang::{Text, say};
use crate::present::scenario::{GameKind, number, read};

impl Scenario {
    pub fn takes(&self, column: Column) -> bool {
        !matches!(column, Column::Setup(flag) if self.request.game.flag(flag).is_none())
    }

    pub fn set(&mut self, column: Column, typed: &str) -> Result<(), Fault> {
        match column {
            Column::Name | Column::Game => {}
            Column::Setup(name) => match self.request.game.flag(name) {
                Some(flag) => (flag.read)(&mut self.request, typed)?,
                None => return Err(foreign(self.request.game, name, typed)),
            },
            Column::Games => self.games = Some(number::games(typed)?),
            Column::Seed => self.seed = Some(number::seed(typed)?),
            Column::Precision => self.precision = Some(number::precision(typed)?),
        }
        Ok(())
    }
}

fn foreign(game: GameKind, name: &str, typed: &str) -> Fault {
    let shown = quoted(typed);
    let game = game.name();
    let owners: Vec<&str> =
        GameKind::ALL.into_iter().filter(|game| game.flag(name).is_some()).map(GameKind::name).collect();
    Fault::new(
        Text::with(|lang| {
            say!(
                lang,
                "{shown} is given, but {game} has no {name}",
                "{shown} est indiqué, mais {game} n'a pas de {name}"
            )
        }),
        Text::with(|lang| {
            say!(
                lang,
                "empty the cell, or make the game {}",
                "videz la cellule, ou prenez le jeu {}",
                lang.either(&owners)
            )
        }),
    )
}

/// A value given to `batch` itself.
pub struct Fallback {
    pub column: Column,
    /// In canonical spelling.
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

    /// As a command line gives it, spelled so that no shell needs quotes.
    pub fn flag(&self) -> String {
        format!("--{} {}", self.column.name(), self.value.to_string().replace(' ', ""))
    }

    /// Whether a filled cell of this column takes its place. `level` and `drawn` say the same thing.
    pub fn yields_to(&self, filled: Column) -> bool {
        let counts_obstacles = |column| matches!(column, Column::Setup("level" | "drawn"));
        filled == self.column || (counts_obstacles(filled) && counts_obstacles(self.column))
    }
}
