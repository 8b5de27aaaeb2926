//! The one place where the games' errors are put in words: what was given, what is wrong, what to do.

mod hikers;
mod race;
mod run;

use std::fmt;

use super::fault::{Fault, fault};
use crate::games;
use crate::games::limits::Limit;

/// The library's errors print as their fault does, in English.
macro_rules! display_as_fault {
    ($($error:ty),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                Fault::from(self.clone()).fmt(f)
            }
        }

        impl std::error::Error for $error {}
    )*};
}

display_as_fault!(games::hikers::error::SetupError, games::race::error::SetupError, games::error::RunError);

/// Only a user of the library sees this, since the command refuses such a flag as it reads it.
fn out_of_range(limit: Limit, value: u64) -> Fault {
    let (low, high) = limit.range().into_inner();
    fault!("{limit:?}: {value} is out of range", "{limit:?} : {value} est hors limites";
        "give a whole number from {low} to {high}", "indiquez un entier de {low} à {high}")
}

fn strategies(named: usize, players: usize) -> Fault {
    fault!("--strategy names {named} strategies, but the number of players is {players}",
        "--strategy donne {named} stratégies, mais le nombre de joueurs est {players}";
        "name one for all, or one for each seat", "donnez-en une pour tous, ou une par place")
}
