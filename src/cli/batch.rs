//! `hasard batch`.

use clap::Command;

use super::given::Given;
use crate::error::{Error, Fault};
use crate::lang::{Lang, text};

pub fn command(_: Lang) -> Command {
    Command::new("batch").hide(true)
}

pub fn run(_: Given) -> Result<(), Error> {
    Err(Fault::new(
        text!("batch is not built yet", "batch n'existe pas encore"),
        text!("see --help", "voir --help"),
    )
    .into())
}
