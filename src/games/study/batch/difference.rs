//! How one scenario's figure differs from another's, and whether the games establish it.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Runs;
use super::outcome::{Figures, Quantity, Row};
use crate::base::stats::interval::Interval;
use crate::games::hikers::skew;
use crate::games::setup::Setup;

/// No difference is established on fewer games, whatever they show.
const FEWEST_GAMES: u64 = 30;
/// The chain takes up to 0.2 s to tell whether a scenario has games enough, so it is asked for this many at most.
const MOST_ASKED_OF_THE_CHAIN: usize = 64;

/// A figure of one scenario, less that of its baseline.
#[derive(Clone, Copy)]
pub struct Difference<'a> {
    pub row: &'a Row,
    pub baseline: &'a Row,
    pub quantity: Quantity,
    pub value: f64,
    /// It spans from the worst case of both intervals to the best, so it holds whatever their correlation.
    pub interval: Option<Interval>,
    pub exact: Option<f64>,
}

/// What the games say of a difference. The first two are established.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Lower,
    Higher,
    /// Its interval holds zero.
    WithinChance,
    TooFewGames,
    /// The games that did not finish could change its sign.
    Unfinished,
    /// The exact difference does not have its sign.
    Contradicted,
}

impl Verdict {
    pub fn is_established(self) -> bool {
        matches!(self, Self::Lower | Self::Higher)
    }
}

impl<'a> Difference<'a> {
    /// The quantities that are set against a baseline, in the order of the table.
    pub const QUANTITIES: [Quantity; 4] =
        [Quantity::Turns, Quantity::Steps, Quantity::Rebounds, Quantity::WinRate];

    /// Gives `None` unless both scenarios have this figure.
    pub fn new(row: &'a Row, baseline: &'a Row, quantity: Quantity) -> Option<Self> {
        let own = row.figures()?.estimate(quantity)?;
        let base = baseline.figures()?.estimate(quantity)?;
        let intervals = own.interval.zip(base.interval);
        Some(Self {
            row,
            baseline,
            quantity,
            value: own.value - base.value,
            interval: intervals
                .map(|(own, base)| Interval { low: own.low - base.high, high: own.high - base.low }),
            exact: row.exact(quantity).zip(baseline.exact(quantity)).map(|(own, base)| own - base),
        })
    }

    fn sides(&self) -> [&'a Row; 2] {
        [self.row, self.baseline]
    }

    /// Whether it is a difference of means, and one of them leaves out unfinished games.
    pub fn is_capped(&self) -> bool {
        self.sides().iter().any(|row| row.is_capped(self.quantity))
    }

    /// Judges by the games played alone.
    fn verdict(&self) -> Verdict {
        let Some(interval) = self.interval else { return Verdict::TooFewGames };
        let is_short = |figures: &Figures| figures.games < FEWEST_GAMES || figures.games_needed.is_some();
        let (verdict, lower, higher) = if self.value < 0.0 {
            (Verdict::Lower, self.row, self.baseline)
        } else {
            (Verdict::Higher, self.baseline, self.row)
        };
        if self.sides().into_iter().filter_map(Row::figures).any(is_short) {
            Verdict::TooFewGames
        } else if interval.low <= 0.0 && 0.0 <= interval.high {
            if self.is_capped() { Verdict::Unfinished } else { Verdict::WithinChance }
        } else if reach(lower, self.quantity).high >= reach(higher, self.quantity).low {
            Verdict::Unfinished
        } else if self.exact.is_some_and(|exact| exact * self.value <= 0.0) {
            Verdict::Contradicted
        } else {
            verdict
        }
    }
}

/// Widens a figure's interval to all that the unfinished games could make of it.
fn reach(row: &Row, quantity: Quantity) -> Interval {
    let interval = row.figures().and_then(|figures| figures.estimate(quantity)?.interval);
    let Interval { low, high } = interval.expect("a difference that has an interval has two");
    let unfinished = row.unfinished() as f64 / row.games() as f64;
    match quantity {
        _ if row.unfinished() == 0 => Interval { low, high },
        // An unfinished game has more turns than any that finished, but a stuck pawn may have made no step.
        Quantity::Turns => Interval { low, high: f64::INFINITY },
        Quantity::Steps | Quantity::Rebounds => {
            Interval { low: low * (1.0 - unfinished), high: f64::INFINITY }
        }
        _ => Interval { low, high: high + unfinished },
    }
}

/// Gives the verdict on each difference.
///
/// A small sample may have missed a trap, and then looks sound. So the solved chain is asked too, as in a single run,
/// for the first scenarios whose differences would otherwise be established.
pub fn verdicts(differences: &[Difference], runs: &dyn Runs) -> Vec<Verdict> {
    let mut verdicts: Vec<Verdict> = differences.iter().map(Difference::verdict).collect();
    let mut doubtful = BTreeMap::new();
    for (difference, _) in differences.iter().zip(&verdicts).filter(|(_, verdict)| verdict.is_established()) {
        for row in difference.sides() {
            if doubtful.len() < MOST_ASKED_OF_THE_CHAIN && row.figures().is_some_and(|it| it.is_in_doubt) {
                doubtful.insert(row.number, row.games());
            }
        }
    }
    let is_short = |&(number, games): &(usize, u64)| match runs.run(number).map(|run| run.plan.setup) {
        Some(Setup::Hikers(setup)) => skew::needed_by_chain(&setup).is_some_and(|needed| games < needed),
        _ => false,
    };
    let short: BTreeMap<usize, u64> = doubtful.into_par_iter().filter(is_short).collect();
    for (difference, verdict) in differences.iter().zip(&mut verdicts) {
        if difference.sides().iter().any(|row| short.contains_key(&row.number)) {
            *verdict = Verdict::TooFewGames;
        }
    }
    verdicts
}
