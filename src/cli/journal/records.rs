//! The stored format, version 1. `docs/long-runs.md` describes it, and every later version must read it.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read};

use serde_json::Value;

use super::job::{Job, take};
use crate::games::engine::{Ending, Snapshot};

const NAME: &str = "hasard journal ";
const VERSION: u32 = 1;

/// What a journal holds, less a torn end.
#[derive(Default)]
pub struct Contents {
    /// `None` where the file ends before its job does.
    pub job: Option<Job>,
    /// The latest record of each run, as its line, which takes less room than its counts.
    pub runs: BTreeMap<usize, String>,
    /// Whether every run is over, and the games that each was last asked for.
    pub finished: Option<Option<u64>>,
    /// The bytes of all that.
    pub length: u64,
}

pub enum Unreadable {
    NoJournal,
    Version(u32),
    Damaged { line: usize },
    Failed(io::Error),
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub fn opening(job: &Job) -> String {
    format!("{NAME}{VERSION}\n{}", line(&job.to_json().to_string()))
}

pub fn of_run(number: usize, Snapshot { asked, games, ending, counts }: &Snapshot) -> String {
    let ending = match ending {
        Ending::Reached => "\"reached\"".into(),
        Ending::Ceiling => "\"ceiling\"".into(),
        Ending::Endless { games } => games.to_string(),
        Ending::Interrupted => "null".to_owned(),
    };
    let counts = serde_json::to_string(counts).expect("numbers can be written");
    line(&format!(
        r#"{{"run":{number},"asked":{asked},"games":{games},"ending":{ending},"counts":{counts}}}"#
    ))
}

pub fn of_the_end(games: Option<u64>) -> String {
    line(&serde_json::json!({ "finished": games }).to_string())
}

/// Of a line that [`read`] has kept.
pub fn snapshot(line: &str) -> Option<Snapshot> {
    let mut run: Value = serde_json::from_str(checked(line.as_bytes())?).ok()?;
    let ending = match run.get("ending")? {
        Value::Null => Ending::Interrupted,
        word if word == "reached" => Ending::Reached,
        word if word == "ceiling" => Ending::Ceiling,
        games => Ending::Endless { games: games.as_u64()? },
    };
    Some(Snapshot {
        asked: take!(run, "asked"),
        games: take!(run, "games"),
        ending,
        counts: take!(run, "counts"),
    })
}

pub fn read(file: impl Read) -> Result<Contents, Unreadable> {
    let mut file = BufReader::new(file);
    let mut line = Vec::new();
    let mut contents = Contents::default();
    if file.by_ref().take(40).read_until(b'\n', &mut line)? == 0 {
        return Ok(contents);
    }
    let version = str::from_utf8(&line).ok().and_then(|line| line.strip_prefix(NAME)?.strip_suffix('\n'));
    match version.and_then(|version| version.trim_end().parse().ok()) {
        Some(VERSION) => {}
        Some(other) => return Err(Unreadable::Version(other)),
        None => return Err(Unreadable::NoJournal),
    }
    let mut length = line.len();
    for number in 2.. {
        line.clear();
        length += file.read_until(b'\n', &mut line)?;
        if !line.ends_with(b"\n") {
            break;
        }
        contents.add(&line).ok_or(Unreadable::Damaged { line: number })?;
        contents.length = length as u64;
    }
    Ok(contents)
}

impl Contents {
    fn add(&mut self, line: &[u8]) -> Option<()> {
        let json = checked(line)?;
        if self.job.is_none() {
            self.job = Some(Job::from_json(serde_json::from_str(json).ok()?)?);
        } else if let Some(rest) = json.strip_prefix(r#"{"run":"#) {
            self.runs.insert(rest.split_once(',')?.0.parse().ok()?, String::from_utf8(line.into()).ok()?);
            self.finished = None;
        } else {
            self.finished = Some(take!(serde_json::from_str::<Value>(json).ok()?, "finished"));
        }
        Some(())
    }
}

fn line(json: &str) -> String {
    format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()))
}

/// The line's JSON, if its check is right. A copy between systems may have changed its end.
fn checked(line: &[u8]) -> Option<&str> {
    let (check, json) = str::from_utf8(line).ok()?.trim_end_matches(['\r', '\n']).split_once(' ')?;
    (u32::from_str_radix(check, 16) == Ok(crc32fast::hash(json.as_bytes()))).then_some(json)
}
