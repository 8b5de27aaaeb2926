//! One game of a run, or one with dictated chance, replayed by the readable rules and drawn in text.

mod drawing;
pub mod hikers;
pub mod hikers_text;
pub mod race;
pub mod race_text;
