//! `hasard report`.

use clap::Command;

use super::given::Given;
use crate::error::{Error, Fault};
use crate::lang::{Lang, text};

pub fn command(_: Lang) -> Command {
    Command::new("report").hide(true)
}

pub fn run(_: Given) -> Result<(), Error> {
    Err(Fault::new(
        text!("report is not built yet", "report n'existe pas encore"),
        text!("see --help", "voir --help"),
    )
    .into())
}
