//! The command line, and all else that touches the world: the terminal, signals, files, the environment.

mod args;
mod batch;
mod commands;
mod console;
mod disk;
mod environment;
mod error;
mod flags;
mod french;
mod invocation;
mod journal;
mod output;
mod progress;
mod shell;
mod short_help;
mod signals;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use self::args::Args;
use self::commands::{claims, compare, completions, kit, merge, report, show, simulate};
use self::error::Error;
use crate::present::lang::Lang;
use crate::present::scenario::{GameKind, read};
use crate::present::screen::WIDTH;

/// Runs the `hasard` program on this process's arguments. Call it once: it sets up threads and Ctrl-C.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let lang = lang_among(&arguments).unwrap_or_else(environment::lang);
    #[cfg(windows)]
    if windows::is_double_clicked(&arguments) {
        windows::introduce(lang);
        return ExitCode::SUCCESS;
    }
    let mut command = command(lang);
    if short_help::is_asked(&arguments) {
        command = short_help::shortened(lang, command);
    }
    let ran = match command.try_get_matches_from(arguments) {
        Ok(matches) => run(lang, &matches),
        Err(error) => match french::fault(&error).filter(|_| lang == Lang::Fr) {
            Some(fault) => Err(fault.into()),
            None => error.exit(),
        },
    };
    let Err(error) = ran else { return ExitCode::SUCCESS };
    match &error {
        Error::Usage(faults) => faults.iter().for_each(|fault| console::error(lang, fault)),
        Error::Failed(fault) => console::error(lang, fault),
        Error::Stopped(_) => {}
    }
    ExitCode::from(error.exit_code())
}

fn command(lang: Lang) -> Command {
    let examples = [
        ("hasard claims", "Is the rule sheet right?", "La fiche a-t-elle raison ?"),
        ("hasard walk --games 1e8 --seed 7", "A hundred million hikers", "Cent millions de randonneurs"),
        (
            "hasard race --table hands --out hands.xlsx",
            "Win rates by hand, in a workbook",
            "Les victoires par main, dans un classeur",
        ),
        (
            "hasard report --lang fr --out cours.html",
            "A lesson to project, in French",
            "Une leçon à projeter",
        ),
    ];
    let command = Command::new("hasard")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.pick(
            "Simulates two classroom games, the Lost Hikers and the Quantum Race",
            "Simule deux jeux pour la classe, les randonneurs égarés et la Course Quantique",
        ))
        .after_help(flags::examples(lang, &examples))
        .max_term_width(WIDTH)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args_override_self(true)
        .arg(flags::lang(lang))
        .subcommands(
            GameKind::ALL.map(|game| simulate::command(lang, game).aliases(read::french_names(game.name()))),
        )
        .subcommands(
            [
                compare::command,
                claims::command,
                show::command,
                commands::batch::command,
                merge::command,
                report::command,
                kit::command,
            ]
            .map(|command| command(lang)),
        )
        .subcommand(completions::command(lang));
    if lang == Lang::Fr { french::translated(command) } else { command }
}

fn run(lang: Lang, matches: &ArgMatches) -> Result<(), Error> {
    let (name, matches) = matches.subcommand().expect("clap requires a command");
    if name == "show" {
        return show::run(lang, matches);
    }
    let mut args = Args::new(lang, matches);
    // A merge goes on as the shards' own command.
    let name = if name == "merge" { merge::join(&mut args)? } else { name.to_owned() };
    match name.as_str() {
        "walk" => simulate::run(args, GameKind::Walk),
        "hikers" => simulate::run(args, GameKind::Hikers),
        "race" => simulate::run(args, GameKind::Race),
        "compare" => compare::run(args),
        "claims" => claims::run(args),
        "batch" => commands::batch::run(args),
        "report" => report::run(args),
        "kit" => kit::run(args),
        _ => completions::run(args, command(lang)),
    }
}

/// The help is written before the flags are parsed, so `--lang` is looked for first.
fn lang_among(arguments: &[OsString]) -> Option<Lang> {
    let words: Vec<&str> = arguments.iter().filter_map(|argument| argument.to_str()).collect();
    let tag = |at: usize| match words[at].strip_prefix("--lang")? {
        "" => words.get(at + 1).copied(),
        rest => rest.strip_prefix('='),
    };
    Lang::from_tag((0..words.len()).rev().find_map(tag)?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_flags_are_well_formed_in_both_languages() {
        super::command(super::Lang::En).debug_assert();
        super::command(super::Lang::Fr).debug_assert();
    }

    #[test]
    fn the_french_help_names_no_value_in_english() {
        let mut commands = vec![super::command(super::Lang::Fr)];
        let mut names = Vec::new();
        while let Some(command) = commands.pop() {
            names.extend(
                command.get_arguments().filter_map(|arg| Some(arg.get_value_names()?[0].to_string())),
            );
            commands.extend(command.get_subcommands().cloned());
        }
        let french = "N S E K K/N POINT POINTS FORMAT SHELL LANGUE FICHIER CHEMIN NOM ROSACE RÈGLE MAIN EFFECTIFS NUMÉROS COUPS TIRAGES LISTE COLONNE=VALEUR";
        assert!(names.len() > 100);
        assert_eq!(names.iter().find(|name| !french.split(' ').any(|it| it == *name)), None);
    }
}
