//! `hasard merge`, which is the shards' own command, run on their journals joined.

use std::ffi::OsString;

use clap::{Arg, Command, ValueHint};

use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::journal::Journal;
use crate::cli::output::TableSet;
use crate::present::fault::{Fault, fault};
use crate::present::lang::Lang;

const OFFER: TableSet = TableSet {
    tables: &[
        "summary",
        "turns",
        "steps",
        "rebounds",
        "seats",
        "ending",
        "chances",
        "hands",
        "matchups",
        "advice",
        "effects",
        "arrangements",
        "obstacles",
        "scenarios",
    ],
    text_is_the_table: false,
};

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
        .args(flags::output(lang, OFFER))
        .after_help(flags::examples(lang, &examples))
}

/// The command line of the whole run, and the journal that it is to use.
pub fn join(mut args: Args) -> Result<(Vec<OsString>, Journal), Error> {
    args.check()?;
    let paths = args.paths("file");
    #[cfg(windows)]
    let paths: Vec<_> = paths.iter().flat_map(|path| crate::cli::windows::expanded(path)).collect();
    paths.iter().try_for_each(|path| args.spare(path))?;
    let journal = Journal::merge(&paths)?;
    let job = journal.merged().expect("the shards have a job");
    if job.command == "compare" && args.is_on("exact") {
        return Err(fault!("compare has no exact values", "compare n'a pas de valeurs exactes"; "drop --exact", "retirez --exact").into());
    }

    let mut words = vec!["hasard".into(), job.command.clone()];
    // A batch's file is not read.
    words.extend(job.scenarios.as_ref().map(|_| "-".into()));
    let flags = job.flags.iter().chain(job.scenarios.iter().flat_map(|it| &it.flags));
    words.extend(flags.map(|flag| flag.replacen(' ', "=", 1)));
    words.extend(job.seed.map(|seed| format!("--seed={seed}")));
    words.extend(job.games.map(|games| format!("--games={games}")));
    words.extend(
        ["exact", "quiet", "decimal-comma"]
            .into_iter()
            .filter(|name| args.is_on(name))
            .map(|name| format!("--{name}")),
    );
    words.extend(
        ["threads", "format", "table"]
            .into_iter()
            .filter_map(|name| Some(format!("--{name}={}", args.typed(name)?))),
    );
    let mut words = Vec::from_iter(words.into_iter().map(OsString::from));
    words.extend(args.path("out").map(|path| OsString::from_iter(["--out=".into(), path.into_os_string()])));
    Ok((words, journal))
}

pub fn unknown_run() -> Fault {
    fault!("these journals hold a command that this hasard does not know", "ces journaux contiennent une commande que ce hasard ne connaît pas";
        "use the version that wrote them, or a later one", "prenez la version qui les a écrits, ou une plus récente")
}
