//! A race of three or more, in which seat 1's opponents play dealt independent cards at random.
//!
//! Those opponents are all alike: a target is drawn evenly, and an `X` is the same whoever puts it down.
//! So the tokens come down to seat 1's own and how many others are black. That pair is called a field.

use rayon::prelude::*;

use super::Chances;
use super::holdings::{self, Holding, Packs};
use crate::base::stats::vector::add_scaled;
use crate::base::watch::{self, Meter, Watch};
use crate::games::error::RunError;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::{Gate, Outcome, Token};
use crate::games::race::instant::replace_cards;
use crate::games::race::setup::Setup;

/// The outcomes of seat 1, and of any one of its opponents.
pub type Ends = [Chances; 2];

/// One way for an instant to go.
struct Change {
    /// The cards that it takes from the pack.
    used: usize,
    /// The field that it leads to.
    field: usize,
    chance: f64,
}

/// The ends for each hand that seat 1 can hold.
pub fn ends(setup: &Setup, watch: &dyn Watch) -> Result<Vec<Ends>, RunError> {
    let players = setup.players();
    let fields = 2 * setup.players();
    let by_field = |pack: usize| {
        let by_card = |field| Gate::ALL.map(|card| changes(&tokens(players, field), card, pack as u8));
        (0..fields).into_par_iter().map(by_card).collect::<Vec<_>>()
    };
    let changes: Vec<_> = (0..players.min(usize::from(setup.pack) + 1)).map(by_field).collect();
    let holdings = holdings::of_seat(setup, 0);
    let work =
        |instant: usize| (holdings[instant].len() * Packs::before(setup, instant).sizes().len()) as u64;
    let meter = Meter::new(watch, watch::Stage::Enumerating, (0..setup.length).map(work).sum());

    // The ends are listed by holding, then by pack, then by field.
    let mut later: Vec<Ends> = (0..fields).map(|field| outcomes(&tokens(players, field))).collect();
    for instant in (0..setup.length).rev() {
        let packs = Packs::before(setup, instant);
        let next = Packs::before(setup, instant + 1);
        let ends = |held: &Holding, pack: usize, field: usize| {
            let mut ends = Ends::default();
            for card in (0..Gate::ALL.len()).filter(|&card| held.chances[card] > 0.0) {
                for change in &changes[pack.min(players - 1)][field][card] {
                    let cards = held.after[card] * next.sizes().len() + next.place(pack - change.used);
                    let after = later[cards * fields + change.field].as_flattened();
                    add_scaled(ends.as_flattened_mut(), held.chances[card] * change.chance, after);
                }
            }
            ends
        };
        let states = || packs.sizes().flat_map(|pack| (0..fields).map(move |field| (pack, field)));
        let row = |held| states().map(move |(pack, field)| ends(held, pack, field));
        later = holdings[instant].par_iter().filter(|_| meter.check().is_ok()).flat_map_iter(row).collect();
        meter.check()?;
        meter.reach((instant..setup.length).map(work).sum());
    }
    Ok(later.into_iter().step_by(fields).collect())
}

/// The tokens of a field, whose number is seat 1's colour plus twice the black opponents.
fn tokens(players: usize, field: usize) -> Vec<Token> {
    let others = (0..players - 1).map(|other| Token::ALL[usize::from(other < field / 2)]);
    [Token::ALL[field % 2]].into_iter().chain(others).collect()
}

/// The ends of a race that finishes with these tokens.
fn outcomes(tokens: &[Token]) -> Ends {
    let mut ends = Ends::default();
    ends[0][Outcome::of(0, tokens) as usize] = 1.0;
    for other in 1..tokens.len() {
        ends[1][Outcome::of(other, tokens) as usize] += 1.0 / (tokens.len() - 1) as f64;
    }
    ends
}

/// What can follow when seat 1 plays `card`.
fn changes(tokens: &[Token], card: Gate, pack: u8) -> Vec<Change> {
    let players = tokens.len();
    let blacks = tokens[1..].iter().filter(|token| token.is_black()).count();
    let mut by_used = vec![vec![0.0; 2 * players]; players];
    for of_blacks in Cards::hands(blacks) {
        for of_whites in Cards::hands(players - 1 - blacks) {
            let played: Vec<Gate> =
                [card].into_iter().chain(of_blacks.gates()).chain(of_whites.gates()).collect();
            let dealt =
                Deck::Independent.chance_of_hand(of_blacks) * Deck::Independent.chance_of_hand(of_whites);
            // The digits of `picks` choose the targets, and the first try tells how many ways there are.
            let mut picks = 0;
            let mut ways = 1;
            while picks < ways {
                let mut left = pack;
                let mut digits = picks;
                ways = 1;
                let gates = replace_cards(&played, tokens, &mut left, |_, opponents| {
                    let target = opponents[digits % opponents.len()];
                    digits /= opponents.len();
                    ways *= opponents.len();
                    target
                });
                add_scaled(
                    &mut by_used[usize::from(pack - left)],
                    dealt / ways as f64,
                    &pass(&gates, tokens),
                );
                picks += 1;
            }
        }
    }
    let all = by_used.into_iter().enumerate().flat_map(|(used, fields)| {
        fields.into_iter().enumerate().map(move |(field, chance)| Change { used, field, chance })
    });
    all.filter(|change| change.chance > 0.0).collect()
}

/// The chance of each field once the tokens have passed these gates.
fn pass(gates: &[Gate], tokens: &[Token]) -> [f64; 2 * Setup::MOST_PLAYERS] {
    let mut fields: [f64; 2 * Setup::MOST_PLAYERS] = std::array::from_fn(|field| f64::from(field == 0));
    for (seat, (gate, &token)) in gates.iter().zip(tokens).enumerate() {
        let before = std::mem::take(&mut fields);
        for coin in Token::ALL {
            let added = gate.pass(token, || coin) as usize * if seat == 0 { 1 } else { 2 };
            add_scaled(&mut fields[added..], 0.5, &before);
        }
    }
    fields
}
