//! The program and the library, tried from outside as their users do. It is one program, so it links once.

mod bad_input;
mod batch;
mod batch_files;
mod charts;
mod claims;
mod classroom;
mod common;
mod exact;
mod expert;
mod floors;
mod library;
mod long_runs;
mod misleading;
mod observed;
mod output;
mod reference;
mod released;
mod saving;
mod seeds;
mod show;
mod signals;
mod sweeps;
mod what_if;
mod workbook;
