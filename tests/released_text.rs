//! What the release wrote for people: text, messages, help, workbooks and pages.
//!
//! Unlike those of `released.rs`, these pins are no promise. They guard changes that should alter no output.

#[path = "released/pins.rs"]
mod pins;

use std::io::{Cursor, read_to_string};

use pins::digest;

/// A workbook's parts, unpacked, so that its pin does not rest on the compressor.
fn unpacked(workbook: &[u8]) -> String {
    let mut archive = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    (0..archive.len()).map(|index| read_to_string(archive.by_index(index).unwrap()).unwrap()).collect()
}

#[test]
fn text_messages_workbooks_and_pages_are_those_released() {
    pins::check("text.txt", 360, |_, outcome, _| {
        let mut files = String::new();
        for (name, bytes) in &outcome.files {
            files += name;
            files += &if name.ends_with(".xlsx") {
                unpacked(bytes)
            } else {
                String::from_utf8_lossy(bytes).into()
            };
        }
        let parts = [("stdout", &outcome.stdout), ("stderr", &outcome.stderr), ("files", &files)];
        let written = parts.iter().filter(|(_, text)| !text.is_empty());
        written.fold(outcome.code.to_string(), |pin, (name, text)| format!("{pin} {name}:{}", digest(text)))
    });
}
