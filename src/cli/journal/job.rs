//! The work that a journal belongs to.

use serde_json::Value;

use crate::games::engine::{Goal, Shard};
use crate::games::hikers::tally::Measure;
use crate::present::fault::printable;
use crate::present::lang::{Text, text};

const MEASURE: &str = "--measure ";

#[derive(Clone, Debug, Default)]
pub struct Job {
    pub command: String,
    /// Each `--name value` that changes the games played and has no field below, in canonical spelling.
    pub flags: Vec<String>,
    pub seed: Option<u64>,
    /// The games asked of each run, all shards together. A batch's scenarios have their own numbers.
    pub games: Option<u64>,
    pub shard: Option<Shard>,
    pub counts_matchups: bool,
    pub scenarios: Option<StoredScenarios>,
}

/// A batch's scenarios. The journal keeps them, so that its shards can be merged with no scenario file.
#[derive(Clone, Debug)]
pub struct StoredScenarios {
    /// A checksum of the scenarios themselves, which does not depend on how their file spells them.
    pub digest: u32,
    /// In a sweep, this is the game whose command was typed.
    pub sweep: Option<String>,
    /// The path of the scenario file, which is empty in a sweep.
    pub path: String,
    /// The file and its sheet, or the flags of a sweep, as `rerun` names them.
    pub file: String,
    /// The flags that fill the file's empty cells.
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

    /// The default is left out, so that a journal from before the flag is the same job.
    pub fn with_measure(mut self, measure: Measure) -> Self {
        if measure != Measure::Turns {
            self.flags.push(format!("{MEASURE}{}", measure.name()));
        }
        self
    }

    /// The name of the job's measure.
    pub fn measure(&self) -> &str {
        self.flags.iter().find_map(|flag| flag.strip_prefix(MEASURE)).unwrap_or(Measure::Turns.name())
    }

    /// Whether a flag or a column of the scenarios sets a precision.
    pub fn has_precision(&self) -> bool {
        let is_in = |flags: &[String]| flags.iter().any(|flag| flag.starts_with("--precision "));
        // A stored cell opens with the name of its column, and its values follow as a list.
        let is_in_batch =
            |it: &StoredScenarios| is_in(&it.flags) || it.rows.to_string().contains(r#"["precision",["#);
        is_in(&self.flags) || self.scenarios.as_ref().is_some_and(is_in_batch)
    }

    /// The measure changes the games only where a precision watches it, so elsewhere it may differ.
    fn has_other_flags(&self, other: &Self) -> bool {
        let is_no_measure = |flag: &&String| !flag.starts_with(MEASURE);
        let is_rest_alike =
            self.flags.iter().filter(is_no_measure).eq(other.flags.iter().filter(is_no_measure));
        !is_rest_alike
            || (self.measure() != other.measure() && (self.has_precision() || other.has_precision()))
    }

    pub fn shard(&self) -> Shard {
        self.shard.unwrap_or(Shard::WHOLE)
    }

    /// Says how this job differs from `other`. Two shards of one job do not differ.
    pub fn difference(&self, other: &Self) -> Option<Text> {
        // More games only make a whole run longer, but they move the bounds of shards.
        let has_other_bounds =
            self.shard().of != other.shard().of || (self.shard().of > 1 && self.games != other.games);
        let has_other_seed = self.seed.zip(other.seed).is_some_and(|(own, other)| own != other);
        if self.command != other.command || self.has_other_flags(other) || has_other_seed || has_other_bounds
        {
            return Some(self.against(other));
        }
        if self.digest() != other.digest() {
            return Some(text!(
                "it holds other scenarios, or other --games or flags for them",
                "il contient d'autres scénarios, ou d'autres --games ou options pour eux"
            ));
        }
        None
    }

    /// Quotes the command lines of both jobs.
    pub fn against(&self, other: &Self) -> Text {
        let own = self.command_line();
        let other = other.command_line();
        text!("it holds \"{own}\", not \"{other}\"", "il contient \"{own}\", et non \"{other}\"")
    }

    fn digest(&self) -> Option<u32> {
        self.scenarios.as_ref().map(|scenarios| scenarios.digest)
    }

    fn command_line(&self) -> String {
        let mut words = vec![self.command.clone()];
        words.extend_from_slice(&self.flags);
        if let Some(seed) = self.seed {
            words.push(format!("--seed {seed}"));
        }
        if let Some(shard) = self.shard {
            if let Some(games) = self.games {
                words.push(format!("--games {games}"));
            }
            words.push(format!("--shard {shard}"));
        }
        printable(&words.join(" "))
    }
}
