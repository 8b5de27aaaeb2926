//! A game and its flags, some with choices or ranges. They make one row of a batch, with no file.

use super::column::Column;
use super::line::{Field, Line};
use super::{Batch, MOST_SCENARIOS, OPTIONAL_FLAGS, values};
use crate::present::fault::{Fault, fault, quoted};
use crate::present::scenario::{GameKind, read};

pub struct Sweep {
    pub game: GameKind,
    /// Each flag comes once, in the order typed, with its text.
    pub flags: Vec<(Column, String)>,
}

impl Sweep {
    /// Reads a line such as `walk --side 3..10 --strategy textbook|greedy`. Each flag is a column of a batch.
    pub fn parse(line: &str) -> Result<Self, Fault> {
        let (game, typed) = read::line(line);
        let game = values::game(game)?;
        let columns: Vec<Column> = Column::all().filter(|&column| column != Column::Game).collect();
        let mut flags: Vec<(Column, String)> = Vec::new();
        for (name, value) in typed {
            let column = read::choice(name, &columns, Column::name)?;
            if flags.iter().any(|(earlier, _)| *earlier == column) {
                return Err(fault!(
                    "--{name} comes twice", "--{name} figure deux fois";
                    "give it once, with all its values", "donnez cette option une fois, avec toutes ses valeurs"));
            }
            flags.push((column, value.into()));
        }
        Ok(Self { game, flags })
    }

    /// Adds the row to a batch, or gives every fault among the flags. It counts the scenarios before it makes any.
    pub fn add_to(&self, batch: &mut Batch) -> Result<(), Vec<Fault>> {
        self.check_size(batch.count).map_err(|fault| vec![fault])?;
        let at_flag = |(column, fault): (Column, Fault)| fault.at_flag(column.name());
        let mut faults = Vec::new();
        let mut fields = vec![Field { column: Column::Game, values: vec![self.game.name().into()] }];
        for &(column, ref typed) in &self.flags {
            if column == Column::Setup("strategy") {
                faults.extend(check_one_strategy(self.game, typed).err());
            }
            // A single value is read as it is in a plain run, where `--obstacles ""` means none.
            let values =
                if values::has_several(typed) { values::all(column, typed) } else { Ok(vec![typed.into()]) };
            match values {
                Ok(values) => fields.push(Field { column, values }),
                Err(fault) => faults.push(at_flag((column, fault))),
            }
        }
        let line = match Line::read(None, &fields, &[]) {
            Ok(line) if faults.is_empty() => line,
            Ok(_) => return Err(faults),
            Err(more) => return Err(faults.into_iter().chain(more.into_iter().map(at_flag)).collect()),
        };
        if let Some((_, fault)) = line.misfit(&fields, &[]) {
            return Err(vec![fault]);
        }
        batch.names_optional_flags |=
            self.flags.iter().any(|(column, _)| OPTIONAL_FLAGS.contains(&column.name()));
        batch.push(line);
        Ok(())
    }

    fn check_size(&self, earlier: usize) -> Result<(), Fault> {
        let count = |(column, typed): &(Column, String)| values::count(*column, typed);
        let own = self.flags.iter().map(count).fold(1, u128::saturating_mul);
        let total = own.saturating_add(earlier as u128);
        if total <= MOST_SCENARIOS.into() {
            return Ok(());
        }
        Err(match self.flags.iter().max_by_key(|flag| count(flag)) {
            Some((column, typed)) => values::too_many(Some(typed), total).at_flag(column.name()),
            None => values::too_many(None, total),
        })
    }
}

/// A list of strategies names one for each seat, so whoever gives one to a lone hiker means choices.
pub fn check_one_strategy(game: GameKind, typed: &str) -> Result<(), Fault> {
    let lists: Result<Vec<_>, Fault> = typed.split('|').map(GameKind::read_strategies).collect();
    let Ok(lists) = lists else { return Ok(()) };
    if game != GameKind::Walk || lists.iter().all(|list| list.len() == 1) {
        return Ok(());
    }
    let shown = quoted(typed);
    let choices = lists.concat().join("|");
    let fault = fault!(
        "{shown} names a strategy for each of several seats, but walk has one hiker",
        "{shown} donne une stratégie à plusieurs places, or walk n'a qu'un randonneur";
        "to try each in turn, write --strategy \"{choices}\"",
        "pour les essayer tour à tour, écrivez --strategy \"{choices}\"");
    Err(fault.at_flag("strategy"))
}
