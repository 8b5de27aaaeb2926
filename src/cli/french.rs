//! French for the words that clap itself supplies.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::present::fault::{Fault, quoted};
use crate::present::lang::text;

/// The names that the help gives to values, in English and in French, where the two differ.
const VALUES: [(&str, &str); 13] = [
    ("ROSE", "ROSACE"),
    ("RULE", "RÈGLE"),
    ("NAME", "NOM"),
    ("HAND", "MAIN"),
    ("COUNTS", "EFFECTIFS"),
    ("PATH", "CHEMIN"),
    ("FILE", "FICHIER"),
    ("MOVES", "COUPS"),
    ("COINS", "TIRAGES"),
    ("NUMBERS", "NUMÉROS"),
    ("LIST", "LISTE"),
    ("LANG", "LANGUE"),
    ("COLUMN=VALUE", "COLONNE=VALEUR"),
];

/// Translates all that clap itself puts in the help of the command and of its subcommands.
pub fn translated(mut command: Command) -> Command {
    // Only now does clap add `help`, `--help` and `--version`.
    command.build();
    in_french(command)
}

fn in_french(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about("Afficher cette aide, ou celle d'une commande");
    }
    command
        .help_template("{about-with-newline}\nUtilisation : {usage}\n\n{all-args}{after-help}")
        .subcommand_help_heading("Commandes ")
        .subcommand_value_name("COMMANDE")
        .mut_args(arg_in_french)
        .mut_subcommands(in_french)
}

fn arg_in_french(arg: Arg) -> Arg {
    let usual = if arg.is_positional() { "Arguments" } else { "Options" };
    // clap puts a colon after each heading, and French wants a space before it.
    let heading = format!("{} ", arg.get_help_heading().unwrap_or(usual));
    let value = VALUES.iter().find(|(en, _)| arg.get_value_names().is_some_and(|names| names[0] == *en));
    let arg = match (arg.get_id().as_str(), value) {
        ("help", _) => arg.help("Afficher cette aide"),
        ("version", _) => arg.help("Afficher la version"),
        (_, Some((_, fr))) => arg.value_name(fr),
        _ => arg,
    };
    arg.help_heading(heading)
}

/// Words the common mistakes in both languages. It gives `None` for the others, which keep clap's English.
pub fn fault(error: &clap::Error) -> Option<Fault> {
    let context = |kind| error.get(kind).map(ToString::to_string);
    let named =
        quoted(&context(ContextKind::InvalidArg).or_else(|| context(ContextKind::InvalidSubcommand))?);
    let problem = match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            text!("{named} is not known here", "{named} n'est pas reconnu ici")
        }
        ErrorKind::InvalidValue => text!("{named} needs a value", "il manque la valeur de {named}"),
        ErrorKind::MissingRequiredArgument => text!("{named} is missing", "il manque {named}"),
        ErrorKind::TooManyValues => text!("{named} takes no value", "{named} ne prend pas de valeur"),
        ErrorKind::MissingSubcommand => {
            text!("{named} needs a command", "il manque une commande après {named}")
        }
        _ => return None,
    };
    let fix = match context(ContextKind::SuggestedArg).or_else(|| context(ContextKind::SuggestedSubcommand)) {
        Some(likely) => text!("did you mean {likely}?", "vouliez-vous dire {likely} ?"),
        None => text!("--help lists what can be given", "--help indique ce qui est possible"),
    };
    Some(Fault::new(problem, fix))
}
