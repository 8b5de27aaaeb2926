//! Quotes a user's text, so that it is one word of a command line.

use std::path::Path;

/// Between double quotes, `sh` or PowerShell gives these a meaning. PowerShell takes curly quotes for quotes.
const SPECIAL_IN_DOUBLE_QUOTES: [char; 8] = ['"', '$', '`', '\\', '!', '“', '”', '„'];

pub fn path(path: &Path) -> String {
    let path = path.to_string_lossy();
    let looks_like_a_flag = path.starts_with('-') && path != "-";
    if looks_like_a_flag { word(&format!("./{path}")) } else { word(&path) }
}

pub fn flag(name: &str, value: &str) -> String {
    let separator = if value.starts_with('-') { '=' } else { ' ' };
    format!("--{name}{separator}{}", word(value))
}

/// Windows always gets double quotes, because `cmd` knows no others.
fn word(text: &str) -> String {
    if text.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c)) {
        text.into()
    } else if cfg!(windows) || !text.contains(SPECIAL_IN_DOUBLE_QUOTES) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', "'\\''"))
    }
}
