//! Which of a batch's scenarios to run: `--shard` and `--only`.

use std::fmt;
use std::ops::RangeInclusive;

use super::MOST_SCENARIOS;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::scenario::{number, read};

/// Every `of`th scenario from the `first`.
#[derive(Clone, Copy)]
pub struct Shard {
    first: usize,
    of: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { first: 1, of: 1 };

    pub fn read(typed: &str) -> Result<Self, Fault> {
        let shard = typed.split_once('/').and_then(|(first, of)| {
            let of = number::whole(of, 1..=MOST_SCENARIOS).ok()?;
            Some(Self { first: number::whole(first, 1..=of).ok()? as usize, of: of as usize })
        });
        shard.ok_or_else(|| {
            let shown = quoted(typed);
            fault!(
                "{shown} is no shard", "{shown} n'est pas une part";
                "write K/N, as in 3/8, with K from 1 to N, and N at most 100,000",
                "écrivez K/N, comme 3/8, avec K de 1 à N, et N au plus 100 000")
        })
    }

    /// Its scenarios among `count`.
    pub fn numbers(self, count: usize) -> impl Iterator<Item = usize> {
        (self.first..=count).step_by(self.of)
    }

    /// Some of its scenarios, in order, as `--only` takes them. A span may pass over other shards' scenarios.
    pub fn spell(self, numbers: &[usize]) -> String {
        let spell = |span: &[usize]| match span {
            [first, .., last] => format!("{first}..{last}"),
            _ => span[0].to_string(),
        };
        numbers.chunk_by(|a, b| a + self.of == *b).map(spell).collect::<Vec<_>>().join(",")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.first, self.of)
    }
}

/// Scenarios by number, as in `1..40,42`.
pub struct Only(Vec<RangeInclusive<usize>>);

impl Only {
    pub fn read(typed: &str) -> Result<Self, Fault> {
        let number = |typed, lowest| number::whole(typed, lowest..=MOST_SCENARIOS);
        let span = |item| {
            let (first, last) = str::split_once(item, "..").unwrap_or((item, item));
            let first = number(first, 1)?;
            Ok(first as usize..=number(last, first)? as usize)
        };
        read::items(typed).map(span).collect::<Result<_, _>>().map(Self)
    }

    pub fn holds(&self, number: usize) -> bool {
        self.0.iter().any(|span| span.contains(&number))
    }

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
