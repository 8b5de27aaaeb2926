//! Mathematics that knows no game.

pub mod chain;
pub mod fit;
pub mod histogram;
pub mod interval;
pub mod krylov;
pub mod skew;
pub mod vector;
