//! A request in canonical spelling, so that two ways to type one set-up give the same bytes.

use super::{Flag, Game, Request};
use crate::base::table::Cell;
use crate::games::hikers::board::Board;
use crate::games::race::cards::Cards;
use crate::games::race::gate::{Gate, spelled};
use crate::games::race::setup::Strategy;

impl Request {
    /// Each of the game's flags by its long name, defaults filled in.
    pub fn settings(&self) -> Vec<(&'static str, Cell)> {
        self.game.flags().iter().map(|&flag| (flag.name(), self.setting(flag))).collect()
    }

    /// The flags that differ from their defaults, spelled so that no shell needs quotes.
    pub fn flags_to_rerun(&self) -> Vec<String> {
        let defaults = Self::new(self.game);
        // Some defaults follow the side.
        let at_this_side = Self { side: self.side, ..defaults.clone() };
        let spell = |&flag: &Flag| {
            let (name, value) = (flag.name(), self.setting(flag));
            let default = if flag == Flag::Side { &defaults } else { &at_this_side }.setting(flag);
            match value {
                _ if value == default || (flag == Flag::Drawn && self.level().is_some()) => None,
                Cell::Empty => None,
                Cell::Switch(_) => Some(format!("--{name}")),
                _ => Some(format!("--{name} {}", value.to_string().replace(' ', ""))),
            }
        };
        self.game.flags().iter().filter_map(spell).collect()
    }

    /// The value of one of the game's flags, also where the set-up is impossible.
    pub fn setting(&self, flag: Flag) -> Cell {
        match flag {
            Flag::Side => self.side.into(),
            Flag::Rose => self.rose.to_string().into(),
            Flag::Obstacles if self.obstacles.is_empty() => "none".into(),
            Flag::Obstacles => {
                self.obstacles.iter().map(ToString::to_string).collect::<Vec<_>>().join(",").into()
            }
            Flag::Strategy if self.game == Game::Race => {
                self.names(self.race_strategies.iter().map(|s| s.name()))
            }
            Flag::Strategy => self.names(self.hiker_strategies.iter().map(|strategy| strategy.name())),
            Flag::Level => self.level().into(),
            Flag::Drawn => self.drawn().into(),
            Flag::MaxTurns => self.max_turns().into(),
            Flag::Start => {
                let usual = || {
                    let board = Board::new(self.side, []);
                    board.name(board.start_line(1)[0])
                };
                self.start.unwrap_or_else(usual).to_string().into()
            }
            Flag::Players => self.players.into(),
            Flag::Pawns => self.pawns().into(),
            Flag::Length => self.length.into(),
            Flag::Hand => self.hands(),
            Flag::Deck => self.deck.to_string().into(),
            Flag::Pack => self.pack.into(),
            Flag::EachHand => self.each_hand.into(),
        }
    }

    /// The level that draws this many obstacles, if there is one.
    fn level(&self) -> Option<usize> {
        self.level.or_else(|| (1..=3).find(|level| (level - 1) * self.players == self.drawn()))
    }

    /// One name where all seats share it.
    fn names(&self, names: impl Iterator<Item = &'static str>) -> Cell {
        let names: Vec<&str> = names.collect();
        let is_shared = names.len() == self.players && names.iter().all(|name| *name == names[0]);
        names[..if is_shared { 1 } else { names.len() }].join(",").into()
    }

    /// Up to the last named hand. The order of its cards matters only to `ordered`.
    fn hands(&self) -> Cell {
        let spell = |(seat, hand): (usize, &Option<Vec<Gate>>)| {
            let strategy = self.race_strategies.get(seat).unwrap_or(&self.race_strategies[0]);
            match hand {
                None => "dealt".into(),
                Some(gates) if *strategy == Strategy::Ordered || gates.len() != self.length => {
                    spelled(gates.clone())
                }
                Some(gates) => Cards::of(gates).to_string(),
            }
        };
        match self.hands.iter().rposition(Option::is_some) {
            Some(last) => {
                self.hands[..=last].iter().enumerate().map(spell).collect::<Vec<String>>().join("/").into()
            }
            None => "dealt".into(),
        }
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
