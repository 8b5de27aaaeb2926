//! "A small simulation shows it": games played, against the exact distribution.

use std::sync::Arc;

use super::Verdict;
use crate::base::stats::fit;
use crate::base::watch::{NoProgress, Watch};
use crate::games::engine::{Ending, Goal, Run};
use crate::games::error::RunError;
use crate::games::hikers::exact::{Solution, Turns};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::simulation::{Counts, RunPlan, Runner};

/// Each test raises a false alarm in about one run of 10,000.
const LEVEL: f64 = 1e-4;
const WIDEST_GAP: f64 = 3.9;
/// The turns that a run of the default length may take in all.
const BUDGET: f64 = 1e8;
const FEWEST_GAMES: u64 = 100;

/// The default number of games, divided by ten until the run is quick.
pub fn affordable_games(setup: &Setup, exact: &Solution, turns: &Turns) -> u64 {
    let unfinished = exact.never + turns.cut.map_or(0.0, |cut| cut.late);
    let finished = (1.0 - unfinished) * expected_mean(exact, turns).unwrap_or(0.0);
    let each = finished + unfinished * f64::from(setup.max_turns);
    let mut games = Goal::DEFAULT_GAMES;
    while games > FEWEST_GAMES && games as f64 * each > BUDGET {
        games /= 10;
    }
    games
}

pub fn test(
    setup: &Setup,
    exact: &Solution,
    seed: u64,
    games: u64,
    runner: &dyn Runner,
    watch: &dyn Watch,
) -> Result<Run<Test>, RunError> {
    let plan = RunPlan::new(Arc::new(setup.clone()), seed, Goal::new(Some(games), None));
    let mut run = runner.play(0, &plan, watch);
    if run.ending == Ending::Interrupted && run.games == 0 {
        return Err(RunError::Stopped);
    }
    run.count_the_trial();
    let run = run.map(Counts::into_hikers);
    let turns = exact.turns(run.tally.turns.max().unwrap_or(0), setup.max_turns, &NoProgress(watch))?;
    Ok(run.map(|tally| Test::new(tally, exact, &turns)))
}

/// The mean of the games that end within the cap.
fn expected_mean(exact: &Solution, turns: &Turns) -> Option<f64> {
    turns.cut.map_or(exact.means.map(|[turns, ..]| turns), |cut| cut.mean)
}

pub struct Test {
    pub tally: Tally,
    pub is_cut: bool,
    pub expected: Option<f64>,
    /// How far the simulated mean lies from the expected one, in standard errors.
    pub gap: Option<f64>,
    pub p_value: Option<f64>,
    pub exact_sd: Option<f64>,
    has_dead_end: bool,
}

impl Test {
    fn new(tally: Tally, exact: &Solution, turns: &Turns) -> Self {
        let expected = expected_mean(exact, turns);
        // Rare long games make either spread too small at times, so the larger one counts.
        let gap = tally.turns.mean().zip(expected).and_then(|(mean, expected)| {
            let sd = turns.cut.map_or(exact.sd(), |_| turns.sd_within_cap())?.max(tally.turns.sd()?);
            (sd > 0.0).then(|| (mean - expected).abs() * (tally.turns.total() as f64).sqrt() / sd)
        });
        let p_value = fit::p_value(&tally.turns, tally.games(), &turns.chances);
        let is_cut = turns.cut.is_some();
        let exact_sd = exact.sd();
        let has_dead_end = exact.dead_end.is_some();
        Self { tally, is_cut, expected, gap, p_value, exact_sd, has_dead_end }
    }

    pub fn disagrees(&self) -> bool {
        let is_impossible = self.expected.is_none() && self.tally.turns.total() > 0;
        let misfits = |p_value| p_value < LEVEL || self.gap.is_some_and(|gap| gap > WIDEST_GAP);
        is_impossible || self.p_value.is_some_and(misfits)
    }

    pub fn verdict(&self) -> Verdict {
        if self.disagrees() {
            Verdict::Fails
        } else if self.p_value.is_none() || self.tally.unfinished > 0 || self.has_dead_end {
            Verdict::Caveat
        } else {
            Verdict::Holds
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::simd::Kernel;
    use crate::present::scenario::for_tests::hikers_setup;

    #[test]
    fn games_played_by_other_rules_fail_the_test() {
        let setup = hikers_setup("walk");
        let exact = crate::games::hikers::exact::solve(&setup, &()).unwrap();
        let verdict = |line| {
            test(&hikers_setup(line), &exact, 1, 50_000, &Kernel::Vector, &()).unwrap().tally.verdict()
        };
        assert_eq!(verdict("walk"), Verdict::Holds);
        assert_eq!(verdict("walk --obstacles r5c5"), Verdict::Fails);
    }
}
