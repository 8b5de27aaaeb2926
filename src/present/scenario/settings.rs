//! A request from its flags, and back in canonical spelling, so that two ways to type one set-up give the same bytes.

use super::flags::{FLAGS, Flag, Takes};
use super::read;
use super::request::{GameKind, Request};
use crate::base::table::Cell;
use crate::present::fault::Fault;

impl GameKind {
    pub fn flags(self) -> impl Iterator<Item = &'static Flag> + Clone {
        FLAGS.iter().filter(move |flag| flag.games.contains(&self))
    }

    pub fn flag(self, name: &str) -> Option<&'static Flag> {
        self.flags().find(|flag| flag.name == name)
    }
}

impl Flag {
    /// Those of `walk` that `claims`, `report` and `kit` take.
    pub fn of_the_board() -> impl Iterator<Item = &'static Self> {
        GameKind::Walk.flags().filter(|flag| flag.is_of_the_board)
    }

    /// What a flag that may have been repeated stands for: the whole list, or else its last value.
    pub fn joined(&self, values: &[&str]) -> Option<String> {
        let last = values.last()?;
        Some(if let Takes::List(_, joint) = self.takes { values.join(joint) } else { (*last).into() })
    }
}

impl Request {
    /// The game with the values given for each flag, and the fault of each that is wrong by itself.
    pub fn read<'a>(game: GameKind, given: impl Fn(&str) -> Vec<&'a str>) -> (Self, Vec<Fault>) {
        let mut request = Self::new(game);
        let read = |flag: &Flag| {
            Some((flag.read)(&mut request, &flag.joined(&given(flag.name))?).err()?.at_flag(flag.name))
        };
        let faults = game.flags().filter_map(read).collect();
        (request, faults)
    }

    /// Reads a game and its set-up flags, such as `hikers --players 3 --level 2`.
    pub fn parse(line: &str) -> Result<Self, Fault> {
        let mut parts = line.split(" --");
        let game = read::choice(parts.next().unwrap_or(""), &GameKind::ALL, GameKind::name)?;
        let flags = Vec::from_iter(game.flags());
        let mut given = Vec::new();
        for (name, value) in parts.map(|part| part.split_once([' ', '=']).unwrap_or((part, ""))) {
            given.push((read::choice(name, &flags, |flag| flag.name)?.name, value));
        }
        let (request, faults) =
            Self::read(game, |name| given.iter().filter(|it| it.0 == name).map(|it| it.1).collect());
        faults.into_iter().next().map_or(Ok(request), Err)
    }

    /// These flags by their long names, defaults filled in, also where the set-up is impossible.
    pub fn settings(&self, flags: impl Iterator<Item = &'static Flag>) -> Vec<(&'static str, Cell)> {
        flags.map(|flag| (flag.name, (flag.spell)(self))).collect()
    }

    /// The value of a flag, which is empty if the game has none of that name.
    pub fn setting(&self, name: &str) -> Cell {
        self.game.flag(name).map(|flag| (flag.spell)(self)).into()
    }

    /// The flags that differ from their defaults, spelled so that no shell needs quotes.
    pub fn flags_to_rerun(&self) -> Vec<String> {
        let defaults = Self::new(self.game);
        // Some defaults follow the side.
        let at_this_side =
            Self { hikers: defaults.hikers.clone().side(self.hikers.side), ..defaults.clone() };
        let spell = |&Flag { name, spell, .. }: &Flag| match spell(self) {
            value if value == spell(if name == "side" { &defaults } else { &at_this_side }) => None,
            _ if name == "drawn" && self.setting("level") != Cell::Empty => None,
            Cell::Empty => None,
            Cell::Switch(_) => Some(format!("--{name}")),
            value => Some(format!("--{name} {}", value.to_string().replace(' ', ""))),
        };
        self.game.flags().filter_map(spell).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rerun_is_canonical_and_names_no_default() {
        let rerun = |line| Request::parse(line).unwrap().flags_to_rerun().join(" ");
        assert_eq!(
            rerun("hikers --side 3 --pawns 2 --max-turns 3600 --strategy greedy,GREEDY --drawn 0"),
            "--side 3"
        );
        assert_eq!(rerun("hikers --drawn 4 --obstacles R7c3 r5c5 r7c3"), "--obstacles r5c5,r7c3 --level 3");
        assert_eq!(rerun("walk --drawn 7 --start r0c2"), "--drawn 7");
        assert_eq!(rerun("race --hand dealt/i h x x cx h --each-hand"), "--hand dealt/XXHHcXI --each-hand");
        assert_eq!(
            rerun("race --hand IHXXHH/dealt --strategy ordered random"),
            "--hand IHXXHH --strategy ordered,random"
        );
    }
}
