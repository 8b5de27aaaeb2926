//! One file for each command, which reads its flags and calls the rest.

pub mod batch;
pub mod claims;
pub mod compare;
pub mod completions;
pub mod each_obstacle;
pub mod kit;
pub mod merge;
mod observed;
pub mod report;
pub mod show;
pub mod simulate;
