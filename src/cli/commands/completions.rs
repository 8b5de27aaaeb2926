//! `hasard completions`.

use clap::{Arg, Command};
use clap_complete::Shell;

use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::output::file::to_stdout;
use crate::present::lang::Lang;
use crate::present::scenario::read;

const SHELLS: [(&str, Shell); 4] =
    [("bash", Shell::Bash), ("zsh", Shell::Zsh), ("fish", Shell::Fish), ("powershell", Shell::PowerShell)];

pub fn command(lang: Lang) -> Command {
    let names = SHELLS.map(|(name, _)| name);
    let shell = Arg::new("shell").value_name("SHELL").required(true).help(lang.either(&names));
    Command::new("completions")
        .about(lang.pick(
            "Print the script that completes flags in a shell",
            "Écrire le script qui complète les options dans un shell",
        ))
        .arg(flags::suggesting(shell, names))
        .after_help(flags::examples(
            lang,
            &[(
                "source <(hasard completions bash)",
                "Complete in this bash session",
                "Compléter dans cette session bash",
            )],
        ))
}

pub fn run(mut args: Args, mut program: Command) -> Result<(), Error> {
    args.check()?;
    let (_, shell) = read::choice(&args.typed("shell").unwrap_or_default(), &SHELLS, |(name, _)| name)?;
    // The generator panics if its reader leaves, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "hasard", &mut script);
    to_stdout(|out| out.write_all(&script))
}
