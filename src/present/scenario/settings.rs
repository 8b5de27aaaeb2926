//! Reads a request from its flags, and spells it back. Two ways to type one set-up get the same spelling.

use super::flags::Flag;
use super::read;
use super::request::{GameKind, Request};
use crate::base::cell::Cell;
use crate::present::fault::Fault;

impl Request {
    /// Reads the values that `given` has for each flag. Also returns a fault for each flag that cannot be read.
    pub fn read<'a>(game: GameKind, given: impl Fn(&str) -> Vec<&'a str>) -> (Self, Vec<Fault>) {
        let mut request = Self::new(game);
        let mut faults = Vec::new();
        for flag in game.flags() {
            let Some(typed) = flag.joined(&given(flag.name)) else { continue };
            if let Err(fault) = (flag.read)(&mut request, &typed) {
                faults.push(fault.at_flag(flag.name));
            }
        }
        (request, faults)
    }

    /// Reads a game and its set-up flags, such as `hikers --players 3 --level 2`.
    pub fn parse(line: &str) -> Result<Self, Fault> {
        let (game, typed) = read::line(line);
        let game = read::choice(game, &GameKind::ALL, GameKind::name)?;
        let flags: Vec<&Flag> = game.flags().collect();
        let mut given = Vec::new();
        for (name, value) in typed {
            let flag = read::choice(name, &flags, |flag| flag.name)?;
            given.push((flag.name, value));
        }
        let values_of =
            |flag: &str| given.iter().filter(|(name, _)| *name == flag).map(|&(_, value)| value).collect();
        let (request, faults) = Self::read(game, values_of);
        faults.into_iter().next().map_or(Ok(request), Err)
    }

    /// The name and value of each of `flags`, with defaults filled in. The set-up need not be possible.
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
        let has_level = self.setting("level") != Cell::Empty;
        let mut words = Vec::new();
        for flag in self.game.flags() {
            let name = flag.name;
            let value = (flag.spell)(self);
            let default = (flag.spell)(if name == "side" { &defaults } else { &at_this_side });
            if value == default || (name == "drawn" && has_level) {
                continue;
            }
            match value {
                Cell::Empty => {}
                Cell::Switch(_) => words.push(format!("--{name}")),
                value => words.push(format!("--{name} {}", value.to_string().replace(' ', ""))),
            }
        }
        words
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
        assert_eq!(rerun("race --hand \"X X H H cX I\""), "--hand XXHHcXI");
        assert_eq!(rerun("walk --drawn 7 --start r0c2"), "--drawn 7");
        assert_eq!(rerun("race --hand dealt/i h x x cx h --each-hand"), "--hand dealt/XXHHcXI --each-hand");
        assert_eq!(
            rerun("race --hand IHXXHH/dealt --strategy ordered random"),
            "--hand IHXXHH --strategy ordered,random"
        );
    }
}
