//! A sweep: `walk`, `hikers` or `race` with choices or a range in a flag.

use super::source::{LoadedBatch, Origin};
use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::shell;
use crate::games::study::results::source_of;
use crate::games::table::TableName;
use crate::present::batch::column::Column;
use crate::present::batch::sweep::{Sweep, check_one_strategy};
use crate::present::batch::{Batch, values};
use crate::present::fault::{Fault, fault};
use crate::present::format::choice::TableSet;
use crate::present::report::{EACH_OBSTACLE, OBSERVED};
use crate::present::scenario::GameKind;

/// A single run has these flags, and a batch does not.
const FLAGS_OF_ONE_RUN: [&str; 3] = [EACH_OBSTACLE, "each-hand", OBSERVED];
/// A batch has these flags, and a single run does not.
const FLAGS_OF_A_BATCH: [&str; 3] = ["baseline", "only", "dry-run"];

pub fn is_asked(args: &Args) -> bool {
    columns(args).into_iter().any(|column| is_swept(args, column))
}

pub fn run(mut args: Args, game: GameKind) -> Result<(), Error> {
    refuse_what_a_batch_lacks(&mut args);
    let sweep = take_sweep(&mut args, game);
    let mut batch = Batch::default();
    for fault in sweep.add_to(&mut batch).err().unwrap_or_default() {
        args.add_fault(fault);
    }
    let filled = sweep.flags.iter().filter(|(_, typed)| !typed.is_empty());
    let words: Vec<String> = filled.map(|(column, typed)| shell::flag(column.name(), typed)).collect();
    let origin = Origin { sweep: Some(game.name().into()), path: String::new(), words: words.join(" ") };
    super::run_from(args, Some(LoadedBatch { batch, origin }))
}

/// Refuses, in a run that is no sweep, what only makes sense in one.
pub fn check_single_run(args: &Args, game: GameKind) -> Result<(), Fault> {
    if let Some(name) = FLAGS_OF_A_BATCH.into_iter().find(|name| args.is_on(name)) {
        return Err(fault!(
            "--{name} needs several scenarios, and nothing varies here",
            "--{name} demande plusieurs scénarios, or rien ne varie ici";
            "drop --{name}, or give a flag choices or a range, as in --seed 1..5",
            "retirez --{name}, ou donnez à une option des choix ou une plage, comme dans --seed 1..5"));
    }
    for column in columns(args).into_iter().filter(|column| column.is_whole()) {
        if let Some(fault) = args.typed(column.name()).as_deref().and_then(values::dashed_range) {
            return Err(fault.at_flag(column.name()));
        }
    }
    args.typed("strategy").map_or(Ok(()), |typed| check_one_strategy(game, &typed))
}

/// The columns among the flags, in the order typed.
fn columns(args: &Args) -> Vec<Column> {
    let column = |name: &str| Column::all().find(|column| column.name() == name);
    args.in_order().filter_map(column).collect()
}

/// A precision takes no choices on a command line.
fn is_swept(args: &Args, column: Column) -> bool {
    column != Column::Precision && args.values(column.name()).into_iter().any(values::has_several)
}

/// Takes the row's cells out of the flags. A single seed stays, and is the batch's.
fn take_sweep(args: &mut Args, game: GameKind) -> Sweep {
    let mut flags = Vec::new();
    for column in columns(args) {
        let name = column.name();
        let is_swept = is_swept(args, column);
        if column == Column::Seed && !is_swept {
            continue;
        }
        // A faulty precision is reported here, since the row would read a range in it.
        let is_faulty = column == Column::Precision && args.precision().is_none();
        if is_swept && args.values(name).len() > 1 {
            args.add_fault(repeated_list(name));
        } else if !is_faulty {
            flags.extend(args.typed(name).map(|typed| (column, typed)));
        }
        args.unset(name);
    }
    Sweep { game, flags }
}

fn repeated_list(name: &str) -> Fault {
    fault!(
        "--{name} is repeated, so it cannot hold choices", "--{name} est répétée, et ne peut donc pas contenir de choix";
        "give it once, with | between whole lists", "donnez-la une seule fois, en séparant par | des listes entières")
}

fn refuse_what_a_batch_lacks(args: &mut Args) {
    let of_a_batch = TableSet::of_batch(true).all;
    let is_of_one_run = |name: &TableName| source_of(*name).is_some() && !of_a_batch.contains(name);
    let tables = args.named_tables().into_iter().filter(is_of_one_run);
    let mut lacking: Vec<String> = tables.map(|name| format!("--table {name}")).collect();
    if !lacking.is_empty() {
        // It would be refused a second time, as an unknown table.
        args.unset("table");
    }
    let flags = FLAGS_OF_ONE_RUN.into_iter().filter(|name| args.is_on(name));
    lacking.extend(flags.map(|name| format!("--{name}")));
    for flag in lacking {
        args.add_fault(fault!(
            "{flag} needs a single run, but choices or a range make this a sweep",
            "{flag} demande une seule simulation, or des choix ou une plage font de celle-ci un balayage";
            "drop {flag}, or give each flag one value", "retirez {flag}, ou donnez une seule valeur à chaque option"));
    }
}
