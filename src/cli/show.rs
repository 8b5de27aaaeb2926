//! `hasard show`.

use clap::Command;

use crate::error::{Error, Fault};
use crate::lang::{Lang, text};

pub fn command(_: Lang) -> Command {
    Command::new("show").hide(true)
}

pub fn run(_: Lang, _: &clap::ArgMatches) -> Result<(), Error> {
    Err(Fault::new(
        text!("show is not built yet", "show n'existe pas encore"),
        text!("see --help", "voir --help"),
    )
    .into())
}
