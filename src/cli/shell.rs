//! Users' text as one word of a command line.

use std::path::Path;

pub fn path(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.starts_with('-') && path != "-" { word(&format!("./{path}")) } else { word(&path) }
}

pub fn flag(name: &str, value: &str) -> String {
    format!("--{name}{}{}", if value.starts_with('-') { '=' } else { ' ' }, word(value))
}

/// Double quotes also serve on Windows, where they are enough.
fn word(text: &str) -> String {
    if text.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c)) {
        text.into()
    } else if cfg!(windows) || !text.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', "'\\''"))
    }
}
