//! One race, from its seed or with its coins dictated.

use crate::base::cell::row;
use crate::base::stream::Streams;
use crate::games::race::chance::{Chance, Seeded};
use crate::games::race::game::{self, Race};
use crate::games::race::gate::{Gate, Token};
use crate::games::race::setup::Setup;
use crate::games::table::{Table, TableName};

/// Race `number` (from 0) of the run with this seed.
pub fn seeded(setup: &Setup, seed: u64, number: u64) -> Race {
    game::play(setup, &mut Seeded::new(setup, Streams::new(seed), number))
}

/// The same race with other coins, and whether anything was left for the seed to decide.
pub fn dictated(setup: &Setup, seed: u64, number: u64, coins: &[Token]) -> Result<(Race, bool), WrongCoins> {
    let seeded = Seeded::new(setup, Streams::new(seed), number);
    let mut chance = Dictated { seeded, needs_seed: false, coins, tosses: Vec::new() };
    let race = game::play(setup, &mut chance);
    let Dictated { needs_seed, tosses, .. } = chance;
    if coins.len() == tosses.len() {
        return Ok((race, needs_seed));
    }
    Err(WrongCoins { given: coins.len(), tosses, seed: needs_seed.then_some(seed) })
}

/// The race tosses another number of coins than were dictated.
pub struct WrongCoins {
    pub given: usize,
    /// The instant and the seat of each coin that the race tosses.
    pub tosses: Vec<(usize, usize)>,
    /// The seed, if it decided a card or a target.
    pub seed: Option<u64>,
}

/// Takes the coins from a list, and all else from the seed.
struct Dictated<'a> {
    seeded: Seeded,
    needs_seed: bool,
    coins: &'a [Token],
    /// The instant and the seat of each coin asked for.
    tosses: Vec<(usize, usize)>,
}

impl Chance for Dictated<'_> {
    fn any_gate(&mut self, instant: usize, seat: usize) -> Gate {
        self.needs_seed = true;
        self.seeded.any_gate(instant, seat)
    }

    fn any_card(&mut self, instant: usize, seat: usize, cards: usize) -> usize {
        self.needs_seed = true;
        self.seeded.any_card(instant, seat, cards)
    }

    fn any_opponent(&mut self, instant: usize, seat: usize, opponents: &[usize]) -> usize {
        self.needs_seed |= opponents.len() > 1;
        self.seeded.any_opponent(instant, seat, opponents)
    }

    fn lot(&mut self, instant: usize, seat: usize) -> u16 {
        self.needs_seed = true;
        self.seeded.lot(instant, seat)
    }

    fn coin(&mut self, instant: usize, seat: usize) -> Token {
        self.tosses.push((instant, seat));
        self.coins.get(self.tosses.len() - 1).copied().unwrap_or(Token::White)
    }
}

pub fn table(race: &Race) -> Table {
    let mut rows = Vec::new();
    for (instant, at) in race.instants.iter().enumerate() {
        for (seat, token) in at.tokens.iter().enumerate() {
            rows.push(row![
                instant + 1,
                seat + 1,
                at.played[seat].name(),
                at.gates[seat].name(),
                token.name()
            ]);
        }
    }
    Table::new(TableName::Instants, "instant,seat,played,gate,token", rows)
}
