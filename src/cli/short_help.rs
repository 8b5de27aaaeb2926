//! What `-h` shows: a command's common flags and two examples, on one screen. `--help` shows everything.

use std::ffi::OsString;

use clap::Command;

use crate::present::lang::{Lang, say};

/// The heading of the examples, and the two lines of each.
const LINES_OF_EXAMPLES: usize = 1 + 2 * 2;

/// The program also answers with its help when it is given nothing.
pub fn is_asked(arguments: &[OsString]) -> bool {
    arguments.len() <= 1 || arguments.iter().any(|argument| argument == "-h")
}

/// The flags or subcommands that most users of a command need.
fn common(command: &str) -> &'static [&'static str] {
    match command {
        "hasard" => &["walk", "hikers", "race", "compare", "claims", "show", "batch", "report", "kit"],
        "hasard walk" => &["side", "strategy", "games", "seed", "exact", "out"],
        "hasard hikers" => &["players", "strategy", "level", "games", "seed", "out"],
        "hasard race" => &["players", "strategy", "games", "seed", "exact", "out"],
        "hasard compare" => &["players", "strategy", "obstacles", "games", "seed", "out"],
        "hasard claims" | "hasard report" | "hasard kit" => &["side", "obstacles", "lang", "out"],
        "hasard show" => &["walk", "hikers", "race"],
        "hasard show walk" | "hasard show hikers" => &["side", "strategy", "seed", "game"],
        "hasard show race" => &["hand", "strategy", "seed", "game"],
        "hasard batch" => &["games", "seed", "exact", "out"],
        "hasard merge" => &["exact", "format", "out"],
        _ => &[],
    }
}

/// Changes the help alone: the command takes the same arguments as before.
pub fn shortened(lang: Lang, mut command: Command) -> Command {
    // Only now does each subcommand know its full name.
    command.build();
    shorten(lang, command)
}

fn shorten(lang: Lang, command: Command) -> Command {
    let name = command.get_bin_name().unwrap_or("hasard").to_owned();
    let common = common(&name);
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples: Vec<&str> = examples.lines().take(LINES_OF_EXAMPLES).collect();
    let more = say!(lang, "For everything else: {name} --help", "Pour tout le reste : {name} --help");
    let usage = lang.pick("Usage:", "Utilisation :");
    let listed = if command.has_subcommands() {
        "{subcommands}"
    } else if command.get_positionals().next().is_some() {
        "{positionals}\n{options}"
    } else {
        "{options}"
    };
    command
        .help_template(format!("{{about}}\n{usage} {{usage}}\n\n{listed}{{after-help}}"))
        .after_help(format!("{}\n{more}", examples.join("\n")))
        .mut_args(|arg| {
            let is_shown = arg.is_positional() || common.contains(&arg.get_id().as_str());
            arg.hide(!is_shown)
        })
        .mut_subcommands(|subcommand| {
            let is_shown = common.contains(&subcommand.get_name());
            shorten(lang, subcommand).hide(!is_shown)
        })
}
