//! Runs the program as a user does, and reads what it writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// A row of a CSV table, by column name.
pub type Row = BTreeMap<String, String>;

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// The standard output of a run that must have succeeded. `line` names the run if it did not.
    #[track_caller]
    pub fn success(self, line: &str) -> String {
        assert_eq!(self.code, 0, "{line}: {}", self.stderr);
        self.stdout
    }

    /// The message, unwrapped, of a run that must have been refused with exit 2 and no output.
    #[track_caller]
    pub fn refusal(self, line: &str) -> String {
        assert_eq!((self.code, self.stdout.as_str()), (2, ""), "{line}: {}", self.stderr);
        unwrapped(&self.stderr)
    }
}

/// A temporary folder to run the program in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder that holds this one file.
    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        fs::write(folder.path(name), content).unwrap();
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|_| panic!("{name} is not among {:?}", self.list("")))
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The sorted names in a subfolder, or for `""` in the folder itself.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(subfolder)).unwrap();
        let mut names: Vec<_> = entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = command(line);
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        finish(&mut self.command(line))
    }

    /// The standard output of a run that must succeed.
    #[track_caller]
    pub fn stdout(&self, line: &str) -> String {
        self.run(line).success(line)
    }
}

impl AsRef<Path> for Folder {
    fn as_ref(&self) -> &Path {
        self.0.path()
    }
}

/// Makes children react to signals even where the tests were started with them ignored, as by a shell's `&`.
/// A child inherits an ignored signal but not a handler, so this installs handlers that do what the default does.
#[cfg(unix)]
fn stop_ignoring_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use std::sync::{Arc, Once};

    static DONE: Once = Once::new();
    DONE.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

/// The program in English, with the words of `line` as its arguments.
pub fn command(line: &str) -> Command {
    #[cfg(unix)]
    stop_ignoring_signals();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hasard"));
    // The flag comes before the others, so a test's own --lang wins.
    command
        .args(["--lang", "en"])
        .args(line.split_whitespace())
        .env_remove("HASARD_PORTABLE")
        .env_remove("HASARD_SIMD");
    command
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn run(line: &str) -> Ran {
    finish(&mut command(line))
}

/// The standard output of a run that must succeed.
pub fn stdout(line: &str) -> String {
    run(line).success(line)
}

/// The message, unwrapped, of a run that must be refused with exit 2 and no output.
pub fn refusal(line: &str) -> String {
    run(line).refusal(line)
}

/// Text with each run of spaces and line ends as one space.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn json(line: &str) -> Value {
    serde_json::from_str(&stdout(&format!("{line} --format json"))).unwrap()
}

pub fn table(line: &str) -> Vec<Row> {
    rows(&stdout(&format!("{line} --format csv")))
}

pub fn rows(csv: &str) -> Vec<Row> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let names = reader.headers().unwrap().clone();
    let row =
        |record: csv::StringRecord| names.iter().zip(&record).map(|(k, v)| (k.into(), v.into())).collect();
    reader.records().map(|record| row(record.unwrap())).collect()
}

/// These rows, which must be `count`: a loop over none would pass whatever it asserts.
#[track_caller]
pub fn counted<T>(count: usize, rows: impl IntoIterator<Item = T>) -> Vec<T> {
    let rows: Vec<T> = rows.into_iter().collect();
    assert_eq!(rows.len(), count, "the number of rows");
    rows
}

/// This JSON result, which must have tables, each with rows: two empty results are always equal.
#[track_caller]
pub fn filled(result: Value) -> Value {
    let tables = result["tables"].as_object().unwrap();
    let has_rows = |table: &Value| !table.as_array().unwrap().is_empty();
    assert!(!tables.is_empty() && tables.values().all(has_rows), "{result}");
    result
}

/// The rows of a file of independent values in `tests/data`.
pub fn reference(name: &str) -> Vec<Row> {
    let count = match name {
        "class-games.csv" => 4,
        "hikers-games.csv" => 7,
        "house-rules.csv" => 54,
        "one-player-means.csv" => 17,
        "race-advice.csv" => 322,
        "race-balance.csv" => 6,
        "race-hands.csv" => 84,
        "race-setups.csv" => 10,
        "walk-drawn.csv" => 5,
        "walk-steps.csv" => 301,
        "walk-turns.csv" => 150,
        _ => panic!("the rows of {name} are not counted"),
    };
    let path = format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    counted(count, rows(&std::fs::read_to_string(path).unwrap()))
}

pub fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap_or_else(|_| panic!("{column} is no number in {row:?}"))
}
