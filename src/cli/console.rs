//! Errors, warnings and notes, on standard error.

use std::io::{self, Write};

use crate::present::fault::Fault;
use crate::present::lang::{Lang, Text};
use crate::present::screen::Screen;

pub fn error(lang: Lang, fault: &Fault) {
    tell(lang, lang.pick("error: ", "erreur : "), &[&fault.problem, &fault.fix]);
}

pub fn warn(lang: Lang, warning: &Text) {
    tell(lang, lang.pick("warning: ", "attention : "), &[warning]);
}

pub fn note(lang: Lang, note: &Text) {
    tell(lang, "", &[note]);
}

/// The label starts the first paragraph, and the others are indented.
fn tell(lang: Lang, label: &str, paragraphs: &[&Text]) {
    let mut screen = Screen::new(lang);
    for (index, paragraph) in paragraphs.iter().enumerate() {
        screen.message(if index == 0 { label } else { "  " }, paragraph.get(lang));
    }
    // With standard error gone, there is nobody left to tell.
    let _ = io::stderr().write_all(screen.into_text().as_bytes());
}
