//! What a run of hikers' games counts.

use super::game::Finish;
use super::moves::MOST_STEPS;
use crate::base::stats::histogram::Histogram;
use crate::games::engine;
use crate::games::limits::Limit;
use crate::games::table::TableName;

/// One of the three things that are counted in a game of hikers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The rolls of the dice.
    #[default]
    Turns,
    /// The moves from one point to the next.
    Steps,
    /// The changes of heading, at an edge or where the way is blocked.
    Rebounds,
}

impl Measure {
    /// All three, in the order of the tables.
    pub(crate) const ALL: [Self; 3] = [Self::Turns, Self::Steps, Self::Rebounds];

    /// The table of its distribution.
    pub(crate) fn table(self) -> TableName {
        [TableName::Turns, TableName::Steps, TableName::Rebounds][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.table().as_str()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// This counts only the finished games, and so do `steps` and `rebounds`.
    pub turns: Histogram,
    pub steps: Histogram,
    pub rebounds: Histogram,
    /// The games that each seat won.
    pub wins: [u64; 3],
    pub unfinished: u64,
}

impl Tally {
    #[inline(always)]
    pub fn record(&mut self, finish: Option<Finish>) {
        match finish {
            Some(finish) => {
                self.turns.record(finish.turns);
                self.steps.record(finish.steps);
                self.rebounds.record(finish.rebounds);
                self.wins[usize::from(finish.winner)] += 1;
            }
            None => self.unfinished += 1,
        }
    }

    /// All games, the unfinished included.
    pub fn games(&self) -> u64 {
        engine::Tally::finished(self) + self.unfinished
    }

    pub fn of(&self, measure: Measure) -> &Histogram {
        [&self.turns, &self.steps, &self.rebounds][measure as usize]
    }

    pub fn measures(&self) -> [(&'static str, &Histogram); 3] {
        Measure::ALL.map(|measure| (measure.name(), self.of(measure)))
    }
}

impl engine::Tally for Tally {
    fn merge(&mut self, other: Self) {
        self.turns.merge(&other.turns);
        self.steps.merge(&other.steps);
        self.rebounds.merge(&other.rebounds);
        for (wins, more) in self.wins.iter_mut().zip(other.wins) {
            *wins += more;
        }
        self.unfinished += other.unfinished;
    }

    fn finished(&self) -> u64 {
        self.wins.iter().sum()
    }

    fn to_lists(&self) -> engine::Lists {
        vec![self.wins.to_vec(), self.turns.to_list(), self.steps.to_list(), self.rebounds.to_list()]
    }

    fn add_lists(&mut self, lists: &[Vec<u64>], games: u64) -> Option<()> {
        let [wins, turns, steps, rebounds] = lists else { return None };
        let unfinished = wins.iter().try_fold(games, |left, &wins| left.checked_sub(wins))?;
        let finished = games - unfinished;
        let most_turns = Limit::MaxTurns.most() as u64;
        let most_steps = u64::from(MOST_STEPS) * most_turns;
        self.turns.add_list(turns, finished, most_turns)?;
        self.steps.add_list(steps, finished, most_steps)?;
        self.rebounds.add_list(rebounds, finished, most_steps)?;
        for (wins, more) in self.wins.iter_mut().zip(wins) {
            *wins += more;
        }
        self.unfinished += unfinished;
        (wins.len() == self.wins.len()).then_some(())
    }
}
