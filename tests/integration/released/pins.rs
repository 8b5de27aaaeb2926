//! Runs a list of pinned command lines, each in a folder of its own that holds the fixtures.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// All that a command line leaves behind.
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
    /// The files that it wrote, by their path from its folder.
    pub files: BTreeMap<String, Vec<u8>>,
}

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

/// The released program, when pins are being recorded.
fn recorder() -> Option<PathBuf> {
    std::env::var_os("HASARD_RECORD").map(|program| fs::canonicalize(program).unwrap())
}

/// Runs `line` in English, unless it names a language. It may hold 'quotes', and end in `< FILE`.
pub fn run(line: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = files_in(&path("files"));
    for (name, bytes) in &fixtures {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let (line, stdin) = match line.split_once(" < ") {
        Some((line, name)) => (line, fs::File::open(folder.path().join(name)).unwrap().into()),
        None => (line, Stdio::null()),
    };
    // Every second part stands between quotes, and is one word.
    let words = line.split('\'').enumerate().flat_map(|(index, part)| match index % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    });
    let mut command = Command::new(recorder().unwrap_or(env!("CARGO_BIN_EXE_hasard").into()));
    command.args(["--lang", "en"]).args(words).current_dir(&folder).stdin(stdin);
    // A bad --lang is refused in the system's language.
    command.env("LANGUAGE", "en");
    // These change how the help is wrapped and coloured.
    let output = command.env_remove("COLUMNS").env_remove("CLICOLOR_FORCE").output().unwrap();
    let mut files = files_in(folder.path());
    files.retain(|name, bytes| fixtures.get(name) != Some(bytes));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().unwrap();
    Outcome { code, stdout: text(output.stdout), stderr: text(output.stderr), files }
}

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let path = entry.path();
        if path.is_dir() {
            files.extend(files_in(&path).into_iter().map(|(file, bytes)| (format!("{name}/{file}"), bytes)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

/// FNV-1a, since the standard library's hash may change from one Rust to the next.
pub fn digest(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

/// Checks the `count` lines of a list, each a command line, a tab and its pin.
///
/// `pin_of` takes a command line, its outcome and its recorded pin, and gives its pin today.
pub fn check(list: &str, count: usize, pin_of: impl Fn(&str, &Outcome, Option<&str>) -> String) {
    let mut recorded = String::new();
    let mut checked = 0;
    let mut changed = Vec::new();
    for entry in fs::read_to_string(path(list)).unwrap().lines() {
        if entry.is_empty() || entry.starts_with('#') {
            recorded += &format!("{entry}\n");
            continue;
        }
        let (line, pin) = entry.split_once('\t').map_or((entry, None), |(line, pin)| (line, Some(pin)));
        let outcome = run(line);
        let today = pin_of(line, &outcome, pin);
        // Recording fills in what is missing, and never replaces a pin.
        let pin = pin.or(recorder().and(Some(&today)));
        if pin != Some(&today) {
            println!("=== hasard {line}\nreleased: {}\ntoday:    {today}", pin.unwrap_or("no pin"));
            println!("--- stdout\n{}--- stderr\n{}", outcome.stdout, outcome.stderr);
            println!("--- files {:?}\n", outcome.files.keys());
            changed.push(line.to_owned());
        }
        recorded += &format!("{line}\t{}\n", pin.unwrap_or_default());
        checked += 1;
    }
    assert!(changed.is_empty(), "these differ from the release:\n{}", changed.join("\n"));
    if recorder().is_some() {
        fs::write(path(list), recorded).unwrap();
    }
    assert_eq!(checked, count, "the command lines in {list}");
}
