//! French for the words that clap itself supplies.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use crate::present::fault::{Fault, quoted};
use crate::present::lang::text;

/// The command and its subcommands, with the headings and built-in flags of their help in French.
pub fn translated(command: Command) -> Command {
    let version =
        Arg::new("version").short('V').long("version").action(ArgAction::Version).help("Afficher la version");
    with_french_help(command.disable_version_flag(true).arg(version))
}

fn with_french_help(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).help("Afficher cette aide");
    command
        .help_template("{about-with-newline}\nUtilisation : {usage}\n\n{all-args}{after-help}")
        .subcommand_help_heading("Commandes")
        .subcommand_value_name("COMMANDE")
        .disable_help_flag(true)
        .arg(help)
        .mut_subcommands(with_french_help)
}

/// The mistakes that people do make, as faults in both languages.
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
        _ => return None,
    };
    let fix = match context(ContextKind::SuggestedArg).or_else(|| context(ContextKind::SuggestedSubcommand)) {
        Some(likely) => text!("did you mean {likely}?", "vouliez-vous dire {likely} ?"),
        None => text!("--help lists what can be given", "--help indique ce qui est possible"),
    };
    Some(Fault::new(problem, fix))
}
