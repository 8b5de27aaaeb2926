//! Turns typed values into a checked set-up. Flags, the rows of a batch and [`Request::parse`] share this code.

mod command_line;
pub mod dictated;
mod flags;
pub mod names;
pub mod number;
pub mod observed;
pub mod read;
mod request;
mod settings;

pub use command_line::CommandLine;
pub use flags::{FLAGS, Flag, Takes, Worded, Words};
pub use request::{GameKind, Request};

#[cfg(test)]
pub mod for_tests {
    pub fn hikers_setup(line: &str) -> crate::games::hikers::setup::Setup {
        super::Request::parse(line).unwrap().hikers.build().unwrap()
    }

    pub fn race_setup(line: &str) -> crate::games::race::setup::Setup {
        super::Request::parse(line).unwrap().race.build().unwrap()
    }
}
