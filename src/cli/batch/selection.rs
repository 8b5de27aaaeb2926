//! Which of a batch's scenarios to run: `--shard` and `--only`.

use std::ops::RangeInclusive;

use crate::games::engine::Shard;
use crate::present::batch::MOST_SCENARIOS;
use crate::present::fault::{Fault, fault};
use crate::present::scenario::{number, read};

/// Of `count` scenarios, shard K of N takes every Nth from the Kth.
pub fn numbers(shard: Shard, count: usize) -> impl Iterator<Item = usize> {
    (shard.number as usize..=count).step_by(shard.of as usize)
}

/// Spells some of a shard's scenarios as `--only` takes them. A span may pass over other shards' scenarios.
pub fn spell(shard: Shard, numbers: &[usize]) -> String {
    let spell = |span: &[usize]| match span {
        [first, .., last] => format!("{first}..{last}"),
        _ => span[0].to_string(),
    };
    numbers.chunk_by(|a, b| a + shard.of as usize == *b).map(spell).collect::<Vec<_>>().join(",")
}

/// Names scenarios by number, as in `1..40,42`.
pub struct Only(Vec<RangeInclusive<usize>>);

impl Only {
    pub fn read(typed: &str) -> Result<Self, Fault> {
        let number = |typed, lowest| number::whole(typed, lowest..=MOST_SCENARIOS);
        let span = |item| {
            let (first, last) = str::split_once(item, "..").unwrap_or((item, item));
            let first = number(first, 1)?;
            Ok(first as usize..=number(last, first)? as usize)
        };
        let mut spans = read::items(typed).map(span).collect::<Result<Vec<_>, Fault>>()?;
        // A binary search needs the spans in order, with none inside another.
        spans.sort_by_key(|span| *span.start());
        spans.dedup_by(|later, earlier| later.end() <= earlier.end());
        Ok(Self(spans))
    }

    pub fn holds(&self, number: usize) -> bool {
        let index = self.0.partition_point(|span| *span.end() < number);
        self.0.get(index).is_some_and(|span| span.contains(&number))
    }

    /// Refuses a number past the batch's `count` of scenarios.
    pub fn check(&self, count: usize) -> Result<(), Fault> {
        let Some(last) = self.0.iter().map(RangeInclusive::end).find(|&&last| last > count) else {
            return Ok(());
        };
        let fault = fault!(
            "the batch has no scenario {last}", "le lot n'a pas de scénario {last}";
            "name scenarios from 1 to {count}", "indiquez des scénarios de 1 à {count}");
        Err(fault.at_flag("only"))
    }
}
