//! `hasard kit`.

use clap::Command;

use super::given::Given;
use crate::error::{Error, Fault};
use crate::lang::{Lang, text};

pub fn command(_: Lang) -> Command {
    Command::new("kit").hide(true)
}

pub fn run(_: Given) -> Result<(), Error> {
    Err(Fault::new(
        text!("kit is not built yet", "kit n'existe pas encore"),
        text!("see --help", "voir --help"),
    )
    .into())
}
