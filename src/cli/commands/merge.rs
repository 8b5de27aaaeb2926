//! `hasard merge`, which is the shards' own command, run on their journals joined.

use clap::{Arg, Command, ValueHint};

use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::journal::{Job, Journal};
use crate::games::hikers::tally::Measure;
use crate::games::setup::GameKind;
use crate::games::study::results::RUN_TABLES;
use crate::games::table::TableName;
use crate::present::fault::{Fault, fault};
use crate::present::format::choice::TableSet;
use crate::present::lang::Lang;
use crate::present::report::EACH_OBSTACLE;
use crate::present::scenario::{FLAGS, read};

/// Joins the journals, and adds them and their flags to `args`. Gives the command that played them.
pub fn join(args: &mut Args) -> Result<String, Error> {
    args.check()?;
    let paths = args.paths("file").to_vec();
    #[cfg(windows)]
    let paths: Vec<_> = paths.iter().flat_map(|path| crate::cli::windows::expanded(path)).collect();
    for path in &paths {
        args.refuse_overwrite(path)?;
    }
    let journal = Journal::merge(&paths)?;
    let job = journal.merged().expect("the shards have a job");
    if job.command == "compare" && args.is_on("exact") {
        return Err(Error::from(fault!(
            "compare has no exact values", "compare n'a pas de valeurs exactes"; "drop --exact", "retirez --exact")));
    }
    if job.command != "batch" && args.is_on("baseline") {
        return Err(Error::from(fault!(
            "--baseline needs the scenarios of a batch or a sweep", "--baseline demande les scénarios d'un lot ou d'un balayage";
            "drop --baseline", "retirez --baseline")));
    }
    adopt_flags(args, job)?;
    adopt_measure(args, job)?;
    let command = job.command.clone();
    args.merged = Some(journal);
    Ok(command)
}

/// A later version may have played with a command or a flag that this one lacks, and that is refused.
fn adopt_flags(args: &mut Args, job: &Job) -> Result<(), Fault> {
    let is_game = GameKind::ALL.iter().any(|game| game.name() == job.command);
    if !is_game && job.command != "compare" && job.command != "batch" {
        return Err(unknown_run());
    }
    let batch_flags = job.scenarios.iter().flat_map(|scenarios| &scenarios.flags);
    for flag in job.flags.iter().chain(batch_flags) {
        let flag = flag.trim_start_matches("--");
        let (name, value) = flag.split_once(' ').unwrap_or((flag, ""));
        let is_of_the_setup = FLAGS.iter().any(|flag| flag.name == name);
        if !is_of_the_setup && !["games", "precision", "measure", "only", EACH_OBSTACLE].contains(&name) {
            return Err(unknown_run());
        }
        if name != "measure" {
            args.set(name, value);
        }
    }
    if let Some(seed) = job.seed {
        args.set("seed", seed);
    }
    if let Some(games) = job.games {
        args.set("games", games);
    }
    Ok(())
}

/// The shards' measure holds unless another is given, which it may be where no precision watched theirs.
fn adopt_measure(args: &mut Args, job: &Job) -> Result<(), Fault> {
    let played = job.measure();
    match args.value("measure", read::measure) {
        Some(_) if job.command == "compare" => Err(fault!(
            "compare has no measure to choose", "compare n'a pas de mesure à choisir";
            "drop --measure", "retirez --measure")),
        Some(asked) if asked.name() != played && job.has_precision() => Err(fault!(
            "these games were played to a precision that watched the {played}",
            "ces parties ont été jouées jusqu'à une précision qui surveillait {played}";
            "drop --measure, or play them again with it", "retirez --measure, ou rejouez-les avec cette option")),
        None if played != Measure::Turns.name() => {
            args.set("measure", played);
            Ok(())
        }
        _ => Ok(()),
    }
}

/// The tables of every command that keeps a journal. The shards' own command then checks those named.
fn tables() -> TableSet {
    let mut all: Vec<TableName> = RUN_TABLES.iter().map(|table| table.name).collect();
    all.retain(|&name| name != TableName::Games);
    all.extend([
        TableName::Effects,
        TableName::Arrangements,
        TableName::Obstacles,
        TableName::Scenarios,
        TableName::Differences,
    ]);
    TableSet::new(&all)
}

pub fn command(lang: Lang) -> Command {
    let examples = [
        (
            "hasard hikers --games 1e11 --seed 7 --shard 3/8 --journal 3.journal",
            "One of eight shards, each on its machine",
            "Une part sur huit, chacune sur sa machine",
        ),
        ("hasard merge *.journal --out all.xlsx", "The whole run", "La simulation entière"),
    ];
    let files = Arg::new("file").value_name("FILE").required(true).num_args(1..);
    let files = files.value_parser(clap::value_parser!(std::path::PathBuf)).value_hint(ValueHint::FilePath);
    Command::new("merge")
        .about(lang.pick(
            "Join the journals of shards into the whole run or batch",
            "Réunir les journaux des parts en une simulation ou un lot entier",
        ))
        .arg(files.help(lang.pick(
            "The journal of every shard, in any order",
            "Le journal de chaque part, dans n'importe quel ordre",
        )))
        .args(flags::running(lang, &["exact", "threads", "quiet"]))
        .arg(flags::measure(lang))
        .arg(flags::baseline(lang))
        .args(flags::output(lang, &tables()))
        .after_help(flags::examples(lang, &examples))
}

pub fn unknown_run() -> Fault {
    fault!("these journals hold a command that this hasard does not know", "ces journaux contiennent une commande que ce hasard ne connaît pas";
        "use the version that wrote them, or a later one", "prenez la version qui les a écrits, ou une plus récente")
}
