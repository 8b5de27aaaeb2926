//! Whether a run has games enough for the intervals of its means, where a few games are very long.

use super::exact::moments;
use super::setup::Setup;
use super::tally::Tally;
use crate::base::stats::skew::{self, Moments};

/// From this many games on, a bare board needs no more, and is not solved to find that out.
const ENOUGH_WHEN_BARE: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// In all, rounded up to two digits.
    pub games_needed: u64,
    /// For turns, steps and rebounds, whether the games are too few.
    pub is_short: [bool; 3],
    /// If not, the figure rests on the sample, which may have missed a trap.
    pub is_by_chain: bool,
}

/// Asks the chain where that is quick, and else the sample. `None` if the games are enough.
pub fn shortfall(setup: &Setup, tally: &Tally) -> Option<Shortfall> {
    is_in_doubt(setup, tally).then(|| judge(tally, moments::if_quick(setup)))?
}

/// The games needed by the sample's own skew, if too few were played.
pub fn needed_by_sample(tally: &Tally) -> Option<u64> {
    (tally.turns.total() > 1).then(|| judge(tally, [None; 3]))?.map(|shortfall| shortfall.games_needed)
}

/// Whether the games may be too few. One game has no interval to warn of.
pub fn is_in_doubt(setup: &Setup, tally: &Tally) -> bool {
    let board = setup.board(0);
    let finished = tally.turns.total();
    let is_usual = board.rules() == Default::default() && setup.starts[0].r == -board.side();
    let is_bare = is_usual && setup.obstacles.is_empty() && setup.drawn == 0;
    finished > 1 && !(is_bare && finished >= ENOUGH_WHEN_BARE)
}

fn judge(tally: &Tally, moments: [Option<Moments>; 3]) -> Option<Shortfall> {
    let finished = tally.turns.total() as f64;
    let by_sample = |measure: usize| skew::needed_by_sample(tally.measures()[measure].1);
    let needed = [0, 1, 2].map(|it| moments[it].map_or_else(|| by_sample(it), skew::needed_by_moments));
    let most = needed.into_iter().fold(0.0, f64::max);
    (finished < most).then(|| Shortfall {
        games_needed: rounded_up((most * tally.games() as f64 / finished).min(1e18).ceil() as u64),
        is_short: needed.map(|needed| finished < needed),
        is_by_chain: moments[0].is_some(),
    })
}

fn rounded_up(games: u64) -> u64 {
    games.next_multiple_of(10u64.pow(games.ilog10().saturating_sub(1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::simd::Kernel;
    use crate::games::engine::Goal;
    use crate::games::hikers::exact::solve;
    use crate::games::simulation::Simulation;
    use crate::present::scenario::for_tests::hikers_setup;

    const TRAP: &str = "walk --obstacles r8c1,r9c1 --strategy greedy";

    fn play(setup: &Setup, seed: u64, goal: Goal) -> Tally {
        Simulation::new(seed, goal, Kernel::Vector).hikers(setup, &()).tally
    }

    /// The shares of the runs whose interval misses the mean turns, that do so unwarned, and that are warned.
    fn coverage(setup: &Setup, goal: Goal, seeds: u64) -> [f64; 3] {
        let mean = solve(setup, &()).unwrap().means.unwrap()[0];
        let moments = moments::if_quick(setup);
        let mut counts = [0; 3];
        for seed in 0..seeds {
            let tally = play(setup, seed, goal);
            let interval = tally.turns.interval().unwrap();
            let is_warned = judge(&tally, moments).is_some();
            let misses = !(interval.low..=interval.high).contains(&mean);
            let events = [misses, misses && !is_warned, is_warned];
            counts.iter_mut().zip(events).for_each(|(count, event)| *count += u32::from(event));
        }
        counts.map(|count| f64::from(count) / seeds as f64)
    }

    fn needed(setup: &Setup) -> u64 {
        shortfall(setup, &play(setup, 0, Goal::new(Some(10), None))).unwrap().games_needed
    }

    #[test]
    fn intervals_miss_often_only_where_there_is_a_warning() {
        for (line, few) in [("walk", 10), (TRAP, 30)] {
            let setup = hikers_setup(line);
            let [missed, _, warned] = coverage(&setup, Goal::new(Some(few), None), 500);
            assert!(missed > 0.08 && warned == 1.0, "{line}: {missed} {warned}");
            let [missed, _, warned] = coverage(&setup, Goal::new(Some(needed(&setup)), None), 4000);
            assert!(missed < 0.07 && warned == 0.0, "{line}: {missed} {warned}");
        }
    }

    #[test]
    fn a_bare_board_needs_under_a_thousand_games() {
        for strategy in ["random", "textbook", "greedy", "planner"] {
            for side in [2, 3, 5, 30] {
                let line = format!("walk --side {side} --strategy {strategy}");
                assert!(needed(&hikers_setup(&line)) < ENOUGH_WHEN_BARE, "{line}");
            }
        }
    }
}
