//! The chances of a race, worked backward from its last instant.
//!
//! With two players, a state is both hands, both tokens and the special pack, and for `best` with a deck the cards
//! shown too. Each pair of hands is then weighted by its chance of being dealt.

pub mod advice;
mod crowd;
mod duel;
mod histories;
mod holdings;

use crate::base::stats::vector::add_scaled;
use crate::base::watch::{Meter, NoProgress, Stage, Watch};
use crate::games::error::RunError;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::expert::tree::Node;
use crate::games::race::expert::{self, response};
use crate::games::race::gate::Outcome;
use crate::games::race::instant::Duel;
use crate::games::race::setup::{Setup, Strategy};

/// The chance of each outcome, in the order of [`Outcome::ALL`].
pub type Chances = [f64; 4];

#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub seats: Vec<Chances>,
    /// Seat 1's chances with each hand that it can hold, in the order of the `hands` table.
    pub hands: Vec<(Cards, Chances)>,
    /// Seat 1's win rate in each row of the `matchups` table. It is empty unless they were asked for.
    pub matchups: Vec<f64>,
}

impl Solution {
    /// The chance that seat 1 wins.
    pub fn win_rate(&self) -> f64 {
        self.seats[0][Outcome::Won as usize]
    }

    /// The chance that seat 1 ends with a black token.
    pub fn black_rate(&self) -> f64 {
        self.win_rate() + self.seats[0][Outcome::Shared as usize]
    }

    /// The chance that a race has exactly one winner.
    pub fn decided_rate(&self) -> f64 {
        self.seats.iter().map(|chances| chances[Outcome::Won as usize]).sum()
    }
}

/// Refuses a set-up that is beyond the limits, without solving it.
pub fn check(setup: &Setup) -> Result<(), RunError> {
    let players = setup.players();
    let length = setup.length;
    let has_deck = setup.deck != Deck::Independent;
    if players > 2 && has_deck {
        return Err(RunError::DeckInCrowd { players });
    }
    let last_named = setup.hands.iter().rposition(Option::is_some);
    match last_named {
        Some(seat @ 1..) if players > 2 => Err(RunError::NamedInCrowd { players, seat }),
        None if has_deck && length > Setup::LONGEST_PAIRED => Err(RunError::TooManyPairs { length }),
        _ => Ok(()),
    }
}

/// Solves the race. Only a set-up that has the table `matchups` may be asked `with_matchups`.
pub fn solve(setup: &Setup, with_matchups: bool, watch: &dyn Watch) -> Result<Solution, RunError> {
    check(setup)?;
    setup.prepare(watch)?;
    let mut solution = Solution { seats: vec![[0.0; 4]; setup.players()], ..Solution::default() };
    let by_hand = if setup.players() > 2 {
        crowd::ends(setup, watch)?
    } else {
        two_players(setup, with_matchups.then_some(&mut solution.matchups), watch)?
    };
    for ((hand, dealt), [own, other]) in setup.hands_of(0).into_iter().zip(by_hand) {
        solution.hands.push((hand, own));
        for (seat, chances) in solution.seats.iter_mut().enumerate() {
            add_scaled(chances, dealt, if seat == 0 { &own } else { &other });
        }
    }
    Ok(solution)
}

/// The highest margin that an opponent can reach against seat 1's strategy, knowing it but not the hand.
/// It gives `None` unless there are two players, both dealt, with at most [`expert::LONGEST`] cards each.
pub fn exploitable(setup: &Setup, watch: &dyn Watch) -> Result<Option<f64>, RunError> {
    if setup.players() > 2 || setup.length > expert::LONGEST || setup.hands.iter().any(Option::is_some) {
        return Ok(None);
    }
    if setup.strategies[0] == Strategy::Expert {
        setup.prepare(watch)?;
        return Ok(Some(setup.expert().exploitable));
    }
    let player = |node: &Node, side, hand| histories::chances(setup, 0, node, side, hand);
    let watch = NoProgress(watch);
    let meter = Meter::new(&watch, Stage::Enumerating, 1);
    Ok(Some(response::exploitable(&setup.tree(), &player, &meter)?))
}

/// Both seats' chances for each hand of seat 1.
fn two_players(
    setup: &Setup,
    mut matchups: Option<&mut Vec<f64>>,
    watch: &dyn Watch,
) -> Result<Vec<[Chances; 2]>, RunError> {
    let draws_as_needed = matchups.is_none()
        && !setup.has_expert()
        && setup.hands[1].is_none()
        && setup.deck == Deck::Independent
        && setup.strategies[1].shuffles();
    let first = holdings::of_seat(setup, 0);
    let second =
        if draws_as_needed { holdings::drawn_as_needed(setup.length) } else { holdings::of_seat(setup, 1) };
    let ends = if setup.has_expert() {
        histories::ends(setup, watch)?
    } else {
        duel::ends(setup, [&first, &second], watch)?
    };

    let of_hand = |(held, ends): (&holdings::Holding, &[duel::Ends])| {
        let undealt = setup.holding(held.cards).undealt;
        let mut seats = [[0.0; 4]; 2];
        for (opponent, ends) in second[0].iter().zip(ends) {
            let is_dealt = setup.hands[1].is_none();
            if is_dealt && undealt.less(opponent.cards).is_none() {
                continue;
            }
            let dealt = if is_dealt { undealt.chance_of_hand(opponent.cards) } else { 1.0 };
            for (tokens, &chance) in Duel::PAIRS.iter().zip(ends) {
                let outcomes = [0, 1].map(|seat| Outcome::of(seat, tokens));
                for (seat, outcome) in seats.iter_mut().zip(outcomes) {
                    seat[outcome as usize] += dealt * chance;
                }
                if let (Some(matchups), Outcome::Won) = (&mut matchups, outcomes[0]) {
                    matchups.push(chance);
                }
            }
        }
        seats
    };
    Ok(first[0].iter().zip(ends.chunks(second[0].len())).map(of_hand).collect())
}
