//! The formats that tables are written in.

pub mod csv;
pub mod document;
pub mod json;
pub mod text;
pub mod xlsx;
