//! A workbook of any format, whose sheets are read when they are asked for.

use std::panic::{self, AssertUnwindSafe};

use super::sheet::Sheet;
use super::unreadable;
use crate::present::fault::Fault;
use crate::present::lang::text;

/// One file of an archive, unpacked.
pub struct Part {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct Tab {
    pub name: String,
    pub is_visible: bool,
}

pub struct Book {
    pub tabs: Vec<Tab>,
    read: Box<dyn FnMut(usize) -> Result<Sheet, Fault>>,
}

impl Book {
    pub(super) fn new(tabs: Vec<Tab>, read: impl FnMut(usize) -> Result<Sheet, Fault> + 'static) -> Self {
        Self { tabs, read: Box::new(read) }
    }

    /// Reads the sheet of `tabs[index]`.
    pub fn sheet(&mut self, index: usize) -> Result<Sheet, Fault> {
        without_panic(|| (self.read)(index))
    }
}

/// calamine trusts some of the lengths that a file states, and panics where a damaged one is wrong.
pub(super) fn without_panic<T>(read: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    panic::set_hook(usual_hook);
    outcome.unwrap_or_else(|_| Err(unreadable(text!("the workbook is damaged", "le classeur est abîmé"))))
}
