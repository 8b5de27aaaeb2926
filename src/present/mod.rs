//! Values in, words and bytes out. Nothing here touches the terminal, a file or the environment.

pub mod batch;
pub mod chart;
pub mod claims;
pub mod classroom;
mod errors;
pub mod fault;
pub mod format;
pub mod lang;
pub mod overview;
pub mod report;
pub mod scenario;
pub mod screen;
