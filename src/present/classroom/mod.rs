//! The pages for a classroom: a lesson to project, and both games to print.
//!
//! Each is one HTML file that loads nothing. Rust computes every figure and draws every chart, so a page
//! reads with scripts off. The lesson's script adds the live games, from a table of moves.

pub mod draw;
pub mod kit;
pub mod lesson;
pub mod page;
pub mod seats;
