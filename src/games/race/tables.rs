//! The tables of `race`.

use super::balance::Balance;
use super::cards::Cards;
use super::exact::advice::{Advice, Position};
use super::gate::Outcome;
use super::setup::Setup;
use super::tally::{Outcomes, Tally};
use crate::base::cell::{Cell, row, share_cells};
use crate::base::rows::{Field, Rows};
use crate::base::stats::interval::share;
use crate::games::table::{Table, TableName};

pub fn summary(tally: &Tally) -> Table {
    let rows = tally.seats.iter().enumerate().flat_map(|(seat, outcomes)| {
        Outcome::ALL.into_iter().zip(outcomes.0).map(move |(outcome, count)| {
            [row![seat + 1, outcome.name(), count], share_cells(count, outcomes.games())].concat()
        })
    });
    Table::new(TableName::Summary, "seat,outcome,count,share,ci_low,ci_high", rows.collect())
}

pub fn hands(setup: &Setup, tally: &Tally) -> Table {
    let rows = setup.hands_of(0).into_iter().map(|(hand, dealt)| {
        let outcomes = tally.hands[hand.rank()];
        let [x, h, cx, i] = hand.0;
        let black_rate = share(outcomes.black(), outcomes.games());
        [row![hand.to_string(), x, h, cx, i, dealt], outcome_cells(outcomes), row![black_rate]].concat()
    });
    let columns = "hand,x,h,cx,i,dealt,games,won,shared,lost,nobody,win_rate,ci_low,ci_high,black_rate";
    Table::new(TableName::Hands, columns, rows.collect())
}

/// The tally must have counted the matchups.
pub fn matchups(setup: &Setup, tally: &Tally) -> Table {
    let counted = |(hand, opponent)| (hand, opponent, tally.matchup(hand, opponent));
    let pairs: Vec<(Cards, Cards, Outcomes)> = pairs(setup).map(counted).collect();
    let spelled: Vec<String> = Cards::hands(setup.length).map(|hand| hand.to_string()).collect();
    let columns = "hand,opponent,games,won,shared,lost,nobody,win_rate,ci_low,ci_high";
    Table::computed(TableName::Matchups, columns, pairs.len(), move |index| {
        let (hand, opponent, outcomes) = pairs[index];
        let hands = row![spelled[hand.rank()].clone(), spelled[opponent.rank()].clone()];
        [hands, outcome_cells(outcomes)].concat()
    })
}

pub fn advice(advice: &[Advice]) -> Table {
    let rows = advice.iter().map(|advice| {
        let Position { hand, tokens: [own, other], pack } = advice.position;
        let [x, h, cx, i] = advice.wins;
        row![hand.to_string(), own.name(), other.name(), pack, advice.play.name(), x, h, cx, i]
    });
    Table::new(
        TableName::Advice,
        "hand,token,opponent_token,pack,play,win_x,win_h,win_cx,win_i",
        rows.collect(),
    )
}

pub const BALANCE_COLUMNS: &str = "decided,win_rate,hands_sd,worst,best,weak_deals,strong_deals,exploitable";

pub fn balance(balance: &Balance) -> Table {
    Table::new(TableName::Balance, BALANCE_COLUMNS, vec![balance_cells(balance)])
}

pub fn balance_cells(balance: &Balance) -> Vec<Cell> {
    let Balance { decided, win_rate, hands_sd, worst, best, weak_deals, strong_deals, exploitable } =
        *balance;
    row![decided, win_rate, hands_sd, worst, best, weak_deals, strong_deals, exploitable]
}

/// Each pair of hands that seats 1 and 2 can hold together.
pub fn pairs(setup: &Setup) -> impl Iterator<Item = (Cards, Cards)> {
    setup.hands_of(0).into_iter().flat_map(|(hand, _)| {
        setup.holding(hand).hands_of(1).into_iter().map(move |(opponent, _)| (hand, opponent))
    })
}

fn outcome_cells(outcomes: Outcomes) -> Vec<Cell> {
    let [won, shared, lost, nobody] = outcomes.0;
    [row![outcomes.games(), won, shared, lost, nobody], share_cells(won, outcomes.games())].concat()
}

/// Adds one seat of race `number` (both from 0) to the `games` table.
pub fn push_seat(rows: &mut Rows, number: u64, seat: usize, hand: &str, outcome: Outcome) {
    let game = Field::Count(number + 1);
    let seat = Field::Count(seat as u64 + 1);
    rows.push(&[game, seat, Field::Word(hand), Field::Word(outcome.name())]);
}
