//! The tables of `walk` and `hikers`.

use super::exact::Turns;
use super::game::Finish;
use super::setup::Setup;
use super::tally::Tally;
use crate::base::cell::{Cell, row, share_cells};
use crate::base::rows::{Field, Rows};
use crate::base::stats::histogram::Histogram;
use crate::base::stats::interval::share;
use crate::games::table::{Table, TableName};

pub fn summary(tally: &Tally) -> Table {
    let rows = tally.measures().map(|(name, counts)| {
        let interval = counts.interval();
        row![
            name,
            tally.games(),
            tally.unfinished,
            counts.mean(),
            counts.sd(),
            counts.se(),
            interval.map(|interval| interval.low),
            interval.map(|interval| interval.high),
            counts.min(),
            counts.percentile(50),
            counts.percentile(90),
            counts.percentile(99),
            counts.max(),
        ]
    });
    Table::new(
        TableName::Summary,
        "measure,games,unfinished,mean,sd,se,ci_low,ci_high,min,p50,p90,p99,max",
        rows.into(),
    )
}

/// The gaps between rare long games can run to millions of rows, so rows are made as they are written.
pub fn distribution(name: TableName, counts: &Histogram, games: u64) -> Table {
    let values = counts.min().unwrap_or(0)..counts.max().map_or(0, |max| max + 1);
    let counts = counts.clone();
    let mut so_far = 0;
    let running = counts.seen().map(|(value, count)| {
        so_far += count;
        (value, so_far)
    });
    let running: Vec<(u32, u64)> = running.collect();
    Table::computed(name, &format!("{name},count,share,at_most,at_least"), values.len(), move |index| {
        let value = values.start + index as u32;
        let count = counts.count(value);
        let at_most = running[running.partition_point(|&(seen, _)| seen <= value) - 1].1;
        row![value, count, share(count, games), share(at_most, games), share(games - at_most + count, games)]
    })
}

pub fn seats(setup: &Setup, tally: &Tally) -> Table {
    let rows = setup.strategies.iter().zip(tally.wins).enumerate().map(|(seat, (strategy, wins))| {
        [row![seat + 1, strategy.name(), wins], share_cells(wins, tally.games())].concat()
    });
    Table::new(TableName::Seats, "seat,strategy,wins,share,ci_low,ci_high", rows.collect::<Vec<Vec<Cell>>>())
}

pub fn ending(tally: &Tally) -> Table {
    let rows = [("finished", tally.games() - tally.unfinished), ("unfinished", tally.unfinished)]
        .map(|(outcome, count)| [row![outcome, count], share_cells(count, tally.games())].concat());
    Table::new(TableName::Ending, "outcome,count,share,ci_low,ci_high", rows.into())
}

/// `turns` must go [`to the end`](super::exact::Reach::End). `never` is the chance of never ending.
pub fn chances(turns: &Turns, never: f64, cap: u32) -> Table {
    let mut so_far = 0.0;
    let running = turns.chances[1..=turns.end(cap) as usize].iter().map(|&chance| {
        let at_least = never + (turns.ends - so_far).max(chance);
        so_far += chance;
        [chance, so_far, at_least]
    });
    let running: Vec<[f64; 3]> = running.collect();
    Table::computed(TableName::Chances, "turns,chance,at_most,at_least", running.len(), move |index| {
        let [chance, at_most, at_least] = running[index];
        row![index + 1, chance, at_most, at_least]
    })
}

/// Adds game `number` (from 0) to the `games` table.
pub fn push_game(rows: &mut Rows, number: u64, finish: Option<Finish>) {
    let mut fields = [Field::Count(number + 1), Field::Empty, Field::Empty, Field::Empty, Field::Empty];
    if let Some(Finish { turns, steps, rebounds, winner }) = finish {
        let counts = [turns, steps, rebounds, u32::from(winner) + 1];
        fields[1..].copy_from_slice(&counts.map(|count| Field::Count(count.into())));
    }
    rows.push(&fields);
}
