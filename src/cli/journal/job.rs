//! What a journal belongs to: its first record.

use serde_json::{Value, json};

use crate::games::engine::{Goal, Shard};
use crate::present::lang::{Lang, Text, say, text};

#[derive(Clone, Debug, Default)]
pub struct Job {
    pub command: String,
    /// Each `--name value` that changes the games played, in canonical spelling, but those below.
    pub flags: Vec<String>,
    pub seed: Option<u64>,
    /// Of each whole run. A batch's scenarios have their own.
    pub games: Option<u64>,
    pub shard: Option<Shard>,
    pub counts_matchups: bool,
    pub scenarios: Option<Scenarios>,
}

/// A batch, kept so that its shards can be merged with no scenario file.
#[derive(Clone, Debug)]
pub struct Scenarios {
    /// Of the scenarios themselves, however their file spells them.
    pub digest: u32,
    /// The file's path, that and its sheet as `rerun` names them, and the flags that fill its empty cells.
    pub path: String,
    pub file: String,
    pub flags: Vec<String>,
    pub rows: Value,
}

impl Job {
    /// Describes a command whose runs all have this seed and goal. `flags` are its set-up's.
    pub fn new(command: &str, mut flags: Vec<String>, seed: u64, goal: Goal) -> Self {
        flags.extend(goal.precision.map(|margin| format!("--precision {margin}")));
        Self {
            command: command.into(),
            flags,
            seed: Some(seed),
            games: Some(goal.games),
            shard: goal.shard,
            ..Self::default()
        }
    }

    pub fn shard(&self) -> Shard {
        self.shard.unwrap_or(Shard::WHOLE)
    }

    /// What tells this from `other`, whichever shard of it each is.
    pub fn difference(&self, other: &Self) -> Option<Text> {
        let digest = |job: &Self| job.scenarios.as_ref().map(|it| it.digest);
        // More games make a run longer, but move the bounds of its shards.
        let has_other_bounds =
            self.shard().of != other.shard().of || self.shard().of > 1 && self.games != other.games;
        let has_other_seed = self.seed.zip(other.seed).is_some_and(|(own, other)| own != other);
        if self.command != other.command || self.flags != other.flags || has_other_seed || has_other_bounds {
            return Some(self.against(other));
        }
        (digest(self) != digest(other)).then(|| {
            text!(
                "it holds other scenarios, or other --games or flags for them",
                "il contient d'autres scénarios, ou d'autres --games ou options pour eux"
            )
        })
    }

    pub fn against(&self, other: &Self) -> Text {
        let [own, other] = [self, other].map(Self::line);
        Text::with(|lang: Lang| {
            say!(lang, "it holds \"{own}\", not \"{other}\"", "il contient \"{own}\", et non \"{other}\"")
        })
    }

    fn line(&self) -> String {
        let mut words = vec![self.command.clone()];
        words.extend(self.flags.iter().cloned().chain(self.seed.map(|seed| format!("--seed {seed}"))));
        words.extend(self.games.filter(|_| self.shard.is_some()).map(|games| format!("--games {games}")));
        words.extend(self.shard.map(|shard| format!("--shard {shard}")));
        crate::present::fault::printable(&words.join(" "))
    }

    pub fn to_json(&self) -> Value {
        json!({
            "command": self.command,
            "flags": self.flags,
            "seed": self.seed.map(|seed| seed.to_string()),
            "games": self.games,
            "shard": self.shard.map(|shard| [shard.number, shard.of]),
            "matchups": self.counts_matchups,
            "scenarios": self.scenarios.as_ref().map(|it| json!({"digest": it.digest, "path": it.path, "file": it.file, "flags": it.flags, "rows": it.rows})),
        })
    }

    pub fn from_json(mut job: Value) -> Option<Self> {
        let shard: Option<[u32; 2]> = take!(job, "shard");
        let is_shard = |[number, of]: [u32; 2]| (1..=of).contains(&number) && of <= Shard::MOST;
        let (seed, mut batch): (Option<String>, Value) = (take!(job, "seed"), take!(job, "scenarios"));
        shard.is_none_or(is_shard).then_some(Self {
            command: take!(job, "command"),
            flags: take!(job, "flags"),
            seed: seed.map(|seed| seed.parse()).transpose().ok()?,
            games: take!(job, "games"),
            shard: shard.map(|[number, of]| Shard { number, of }),
            counts_matchups: take!(job, "matchups"),
            scenarios: match batch {
                Value::Null => None,
                _ => Some(Scenarios {
                    digest: take!(batch, "digest"),
                    path: take!(batch, "path"),
                    file: take!(batch, "file"),
                    flags: take!(batch, "flags"),
                    rows: batch.get_mut("rows")?.take(),
                }),
            },
        })
    }
}

/// The value under a key, of whatever type is wanted. It returns `None` from the caller if there is none.
macro_rules! take {
    ($object:expr, $key:literal) => {
        serde_json::from_value($object.get_mut($key)?.take()).ok()?
    };
}

pub(super) use take;
