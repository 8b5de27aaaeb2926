//! The library's face: the second front end, beside `cli`.

pub mod batch;
pub mod hikers;
pub mod race;
pub mod run;
pub mod scenario;
mod table;
