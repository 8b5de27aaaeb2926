//! The ground floor, which knows no game's rules.

pub mod apart;
pub mod bundle;
pub mod cell;
pub mod recent;
pub mod rows;
pub mod simd;
pub mod stats;
pub mod stream;
pub mod watch;
