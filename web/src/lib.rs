//! The lab's WebAssembly module. It exports two functions to `script/program.js`, and imports three from it.

#![cfg(target_family = "wasm")]

use std::cell::RefCell;

use hasard::lab::Lab;
use hasard::{Stage, Watch};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn reply(json: *const u8, json_length: usize, file: *const u8, file_length: usize);
    safe fn progress(share: f64);
    safe fn fail(message: *const u8, length: usize);
}

thread_local! {
    static QUESTION: RefCell<Vec<u8>> = RefCell::default();
    static LAB: RefCell<Lab> = RefCell::new({
        std::panic::set_hook(Box::new(|panic| {
            let message = panic.to_string();
            fail(message.as_ptr(), message.len());
        }));
        Lab::default()
    });
}

/// Reports the progress to the page.
struct Page;

impl Watch for Page {
    fn advance(&self, _: Stage, done: u64, total: u64) {
        progress(done as f64 / total.max(1) as f64);
    }
}

/// Makes room for the next question, and returns the address where the page must write it.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    QUESTION.with_borrow_mut(|question| {
        question.resize(length, 0);
        question.as_mut_ptr()
    })
}

/// Answers the question that the page has written, by calling `reply`.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    let (json, file) = LAB.with_borrow_mut(|lab| lab.answer(&QUESTION.take(), &Page));
    reply(json.as_ptr(), json.len(), file.as_ptr(), file.len());
}
