//! The face of the library.

pub mod scenario;
