//! One race, from its seed or with its coins dictated.

use crate::base::stream::Streams;
use crate::base::table::{Table, row};
use crate::games::race::chance::{Chance, Seeded};
use crate::games::race::game::{self, Race};
use crate::games::race::gate::{Gate, Token};
use crate::games::race::setup::Setup;
use crate::present::fault::{Fault, quoted};
use crate::present::lang::{Text, say, text};
use crate::present::scenario::read;

/// Race `number` (from 0) of the run with this seed.
pub fn seeded(setup: &Setup, seed: u64, number: u64) -> Race {
    game::play(setup, &mut Seeded::new(setup, Streams::new(seed), number))
}

/// The same race with other coins, and whether anything was left for the seed to decide.
pub fn dictated(setup: &Setup, seed: u64, number: u64, coins: &[Token]) -> Result<(Race, bool), Fault> {
    let seeded = Seeded::new(setup, Streams::new(seed), number);
    let mut chance = Dictated { seeded, needs_seed: false, coins, tosses: Vec::new() };
    let race = game::play(setup, &mut chance);
    let (given, tossed) = (coins.len(), chance.tosses.len());
    if given == tossed {
        return Ok((race, chance.needs_seed));
    }
    let problem = Text::with(|lang| {
        let given = lang.counted(given as u64, ("coin", "coins"), ("tirage", "tirages"));
        match chance.tosses.get(coins.len()).map(|(instant, seat)| (instant + 1, seat + 1)) {
            Some((instant, seat)) => say!(
                lang,
                "too few: after {given}, none is left for seat {seat}'s H at instant {instant}",
                "il en manque : après {given}, il n'en reste pas pour la porte H de la place {seat} à l'instant {instant}"
            ),
            None => say!(
                lang,
                "too many: {given}, but this race tosses {tossed}",
                "il y en a trop : {given}, mais cette course en demande {tossed}"
            ),
        }
    });
    let mut fix = text!(
        "give one for each H passed, by instant and then by seat; an H that a cX replaces needs none",
        "donnez-en un par porte H franchie, par instant puis par place ; une H remplacée par une cX n'en demande pas"
    );
    if chance.needs_seed {
        fix.en += &format!(". The rest of this race comes from --seed {seed}");
        fix.fr += &format!(". Le reste de cette course vient de --seed {seed}");
    }
    Err(Fault::new(problem, fix).at_flag("coins"))
}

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

    fn coin(&mut self, instant: usize, seat: usize) -> Token {
        self.tosses.push((instant, seat));
        self.coins.get(self.tosses.len() - 1).copied().unwrap_or(Token::White)
    }
}

/// `0,0,0,1` or `0001`, with 0 for white; `none` for a race with no `H`.
pub fn read_coins(typed: &str) -> Result<Vec<Token>, Fault> {
    let mut coins = Vec::new();
    for item in read::list(typed) {
        match item.to_lowercase().as_str() {
            "none" | "aucun" => {}
            "white" | "blanc" => coins.push(Token::White),
            "black" | "noir" => coins.push(Token::Black),
            digits if digits.bytes().all(|digit| b"01".contains(&digit)) => {
                coins.extend(digits.bytes().map(|digit| Token::ALL[usize::from(digit - b'0')]));
            }
            _ => {
                let shown = quoted(item);
                return Err(Fault::new(
                    text!("{shown} is no coin", "{shown} n'est pas un tirage"),
                    text!(
                        "write 0 for white and 1 for black, as in 0,0,0,1",
                        "écrivez 0 pour blanc et 1 pour noir, comme 0,0,0,1"
                    ),
                ));
            }
        }
    }
    Ok(coins)
}

/// As [`read_coins`] reads them.
pub fn spell_coins(coins: &[Token]) -> String {
    let digits: Vec<String> = coins.iter().map(|&coin| (coin as u8).to_string()).collect();
    if digits.is_empty() { "none".into() } else { digits.join(",") }
}

pub fn symbol(token: Token) -> char {
    if token.is_black() { '●' } else { '○' }
}

pub fn table(race: &Race) -> Table {
    let rows = race.instants.iter().enumerate().flat_map(|(instant, at)| {
        (0..at.tokens.len()).map(move |seat| {
            let token = if at.tokens[seat].is_black() { "black" } else { "white" };
            row![instant + 1, seat + 1, at.played[seat].name(), at.gates[seat].name(), token]
        })
    });
    Table::new("instants", "instant,seat,played,gate,token", rows.collect())
}
