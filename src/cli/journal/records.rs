//! The stored format, version 1. `docs/long-runs.md` describes it, and every later version must read it.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read};

use serde_json::{Value, json};

use super::job::{Job, StoredScenarios};
use crate::games::engine::{Ending, Shard, Snapshot};

const NAME: &str = "hasard journal ";
const VERSION: u32 = 1;
/// No more than this is read of a file's first line, which is endless in some files that are no journal.
const LONGEST_HEADER: u64 = 40;

/// Takes the value under a key, as whatever type is wanted. If there is none, the caller returns `None`.
macro_rules! take {
    ($object:expr, $key:literal) => {
        serde_json::from_value($object.get_mut($key)?.take()).ok()?
    };
}

/// What a journal holds, less a torn end.
#[derive(Default)]
pub struct Contents {
    /// It is `None` if the file ends before the job's record does.
    pub job: Option<Job>,
    /// The latest record of each run. It is kept as its line, which takes less room than its counts.
    pub runs: BTreeMap<usize, String>,
    /// It is `Some` once every run is over, and then holds the job's `games` as they were last asked.
    pub finished: Option<Option<u64>>,
    /// The bytes that the header and the whole records take, or 0 if there is no job.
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

fn header() -> String {
    format!("{NAME}{VERSION}\n")
}

/// A journal's first two lines: the header and the job's record.
pub fn opening(job: &Job) -> String {
    let scenarios = job.scenarios.as_ref().map(|scenarios| {
        let mut record = json!({
            "digest": scenarios.digest,
            "path": scenarios.path,
            "file": scenarios.file,
            "flags": scenarios.flags,
            "rows": scenarios.rows,
        });
        if let Some(game) = &scenarios.sweep {
            record["sweep"] = json!(game);
        }
        record
    });
    let job = json!({
        "command": job.command,
        "flags": job.flags,
        "seed": job.seed.map(|seed| seed.to_string()),
        "games": job.games,
        "shard": job.shard.map(|shard| [shard.number, shard.of]),
        "matchups": job.counts_matchups,
        "scenarios": scenarios,
    });
    header() + &with_checksum(&job.to_string())
}

/// The record of a run so far. Its number comes first, so that [`read`] finds it without parsing the counts.
pub fn of_run(number: usize, snapshot: &Snapshot) -> String {
    let Snapshot { asked, games, ending, counts } = snapshot;
    let ending = match ending {
        Ending::Reached => json!("reached"),
        Ending::Ceiling => json!("ceiling"),
        Ending::Endless { games } => json!(games),
        Ending::Interrupted => Value::Null,
    };
    let counts = serde_json::to_string(counts).expect("numbers can be written");
    with_checksum(&format!(
        r#"{{"run":{number},"asked":{asked},"games":{games},"ending":{ending},"counts":{counts}}}"#
    ))
}

/// The record which says that every run is over.
pub fn of_the_end(games: Option<u64>) -> String {
    with_checksum(&json!({ "finished": games }).to_string())
}

pub fn read(file: impl Read) -> Result<Contents, Unreadable> {
    let mut file = BufReader::new(file);
    let mut line = Vec::new();
    let mut contents = Contents::default();
    let mut length = file.by_ref().take(LONGEST_HEADER).read_until(b'\n', &mut line)?;
    // A file that stops inside the header is a new journal. Finishing the header changes none of its bytes.
    if !header().as_bytes().starts_with(&line) {
        check_header(&line)?;
    }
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

fn check_header(line: &[u8]) -> Result<(), Unreadable> {
    let version = str::from_utf8(line).ok().and_then(|line| line.strip_prefix(NAME)?.strip_suffix('\n'));
    match version.and_then(|version| version.trim_end().parse().ok()) {
        Some(VERSION) => Ok(()),
        Some(other) => Err(Unreadable::Version(other)),
        None => Err(Unreadable::NoJournal),
    }
}

impl Contents {
    /// Takes in the next record, or gives `None` if it is damaged.
    fn add(&mut self, line: &[u8]) -> Option<()> {
        let line = str::from_utf8(line).ok()?;
        let json = checked_json(line)?;
        if self.job.is_none() {
            self.job = Some(read_job(json)?);
        } else if let Some(rest) = json.strip_prefix(r#"{"run":"#) {
            let (number, _) = rest.split_once(',')?;
            self.runs.insert(number.parse().ok()?, line.into());
            self.finished = None;
        } else {
            let mut end: Value = serde_json::from_str(json).ok()?;
            self.finished = Some(take!(end, "finished"));
        }
        Some(())
    }
}

fn read_job(json: &str) -> Option<Job> {
    let mut job: Value = serde_json::from_str(json).ok()?;
    let seed: Option<String> = take!(job, "seed");
    let shard: Option<[u32; 2]> = take!(job, "shard");
    let shard = shard.map(|[number, of]| Shard { number, of });
    if shard.is_some_and(|shard| !(1..=shard.of).contains(&shard.number) || shard.of > Shard::MOST) {
        return None;
    }
    let scenarios = match job.get_mut("scenarios")? {
        Value::Null => None,
        scenarios => Some(StoredScenarios {
            digest: take!(scenarios, "digest"),
            sweep: scenarios["sweep"].as_str().map(String::from),
            path: take!(scenarios, "path"),
            file: take!(scenarios, "file"),
            flags: take!(scenarios, "flags"),
            rows: scenarios.get_mut("rows")?.take(),
        }),
    };
    Some(Job {
        command: take!(job, "command"),
        flags: take!(job, "flags"),
        seed: seed.map(|seed| seed.parse()).transpose().ok()?,
        games: take!(job, "games"),
        shard,
        counts_matchups: take!(job, "matchups"),
        scenarios,
    })
}

/// Parses one of the lines in [`Contents::runs`].
pub fn snapshot(line: &str) -> Option<Snapshot> {
    let mut run: Value = serde_json::from_str(checked_json(line)?).ok()?;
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

fn with_checksum(json: &str) -> String {
    format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()))
}

/// The line's JSON, if its checksum is right. A copy between systems may have changed the line's end.
fn checked_json(line: &str) -> Option<&str> {
    let (checksum, json) = line.trim_end_matches(['\r', '\n']).split_once(' ')?;
    (u32::from_str_radix(checksum, 16) == Ok(crc32fast::hash(json.as_bytes()))).then_some(json)
}
