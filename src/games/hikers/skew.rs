//! Whether a run has played enough games for the intervals of its means, when a few games are very long.

use super::exact::moments::{self, Finishing};
use super::setup::Setup;
use super::tally::Tally;
use crate::base::stats::skew;

/// This many finished games are enough on a bare board, so it is not solved to find that out.
const ENOUGH_WHEN_BARE: u64 = 1000;

/// What a run of too few games lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// The games to play, counting those that will not finish. It is rounded up to two digits.
    pub games_needed: u64,
    /// Whether the games are too few for the turns, for the steps and for the rebounds.
    pub is_short: [bool; 3],
    /// Whether `games_needed` comes from the solved chain, and so suffices for any seed. Otherwise it comes
    /// from the sample, which may have missed a trap.
    pub is_by_chain: bool,
}

/// Asks the chain where that is quick, and otherwise the sample. It is `None` if the games are enough.
pub fn shortfall(setup: &Setup, tally: &Tally) -> Option<Shortfall> {
    if !is_in_doubt(setup, tally) {
        return None;
    }
    match moments::if_quick(setup) {
        Some(finishing) => by_chain(tally, &finishing),
        None => by_sample(tally),
    }
}

/// The games that the sample's own skew calls for, if too few were played.
pub fn needed_by_sample(tally: &Tally) -> Option<u64> {
    by_sample(tally).map(|shortfall| shortfall.games_needed)
}

/// The games that the chain calls for, if it is quick to solve.
pub fn needed_by_chain(setup: &Setup) -> Option<u64> {
    let finishing = moments::if_quick(setup)?;
    let needed = finishing.moments.into_iter().flatten().map(skew::needed_by_moments).fold(0.0, f64::max);
    Some(games_to_play(needed, finishing.chance))
}

/// Whether the games may be too few. A single finished game has no interval to warn about.
pub fn is_in_doubt(setup: &Setup, tally: &Tally) -> bool {
    let board = setup.board(0);
    let finished = tally.turns.total();
    let is_usual = board.rules() == Default::default() && setup.starts[0].r == -board.side();
    let is_bare = is_usual && setup.obstacles.is_empty() && setup.drawn == 0;
    finished > 1 && !(is_bare && finished >= ENOUGH_WHEN_BARE)
}

/// The games needed depend on the set-up alone, and not on how many happened to finish. So a run of that
/// many is never warned, whatever its seed.
fn by_chain(tally: &Tally, finishing: &Finishing) -> Option<Shortfall> {
    let known = finishing.moments.map(|moments| moments.map(skew::needed_by_moments));
    let enough = known.iter().map(|needed| needed.unwrap_or(ENOUGH_WHEN_BARE as f64)).fold(0.0, f64::max);
    // The sample speaks for a measure that the chain does not know, but may not ask for more than `enough`.
    let sampled = finished_needed_by_sample(tally);
    let needed = [0, 1, 2].map(|measure| known[measure].unwrap_or(sampled[measure].min(enough)));
    let is_short = needed.map(|needed| tally.games() < games_to_play(needed, finishing.chance));
    let games_needed = rounded_up(games_to_play(enough, finishing.chance));
    is_short.contains(&true).then_some(Shortfall { games_needed, is_short, is_by_chain: true })
}

fn by_sample(tally: &Tally) -> Option<Shortfall> {
    let finished = tally.turns.total() as f64;
    let needed = finished_needed_by_sample(tally);
    let most = needed.into_iter().fold(0.0, f64::max);
    (finished > 1.0 && finished < most).then(|| Shortfall {
        games_needed: rounded_up(games_to_play(most, finished / tally.games() as f64)),
        is_short: needed.map(|needed| finished < needed),
        is_by_chain: false,
    })
}

fn finished_needed_by_sample(tally: &Tally) -> [f64; 3] {
    tally.measures().map(|(_, counts)| skew::needed_by_sample(counts))
}

/// The games of which `finished` are expected to finish, if each does so with this chance.
fn games_to_play(finished: f64, chance: f64) -> u64 {
    (finished / chance).min(1e18).ceil() as u64
}

/// Keeps two significant digits.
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

    fn play(setup: &Setup, seed: u64, games: u64) -> Tally {
        Simulation::new(seed, Goal::new(Some(games), None), Kernel::Vector).hikers(setup, &()).tally
    }

    /// The shares of the runs whose interval misses the exact mean turns, and of those that are warned.
    struct Coverage {
        missed: f64,
        warned: f64,
    }

    fn coverage(setup: &Setup, games: u64, seeds: u64) -> Coverage {
        let mean = solve(setup, &()).unwrap().means.unwrap()[0];
        let finishing = moments::if_quick(setup).unwrap();
        let mut missed = 0;
        let mut warned = 0;
        for seed in 0..seeds {
            let tally = play(setup, seed, games);
            let interval = tally.turns.interval().unwrap();
            missed += u32::from(!(interval.low..=interval.high).contains(&mean));
            warned += u32::from(by_chain(&tally, &finishing).is_some());
        }
        Coverage { missed: f64::from(missed) / seeds as f64, warned: f64::from(warned) / seeds as f64 }
    }

    fn needed(setup: &Setup) -> u64 {
        shortfall(setup, &play(setup, 0, 10)).unwrap().games_needed
    }

    #[test]
    fn intervals_miss_often_only_where_there_is_a_warning() {
        for (line, few) in [("walk", 10), (TRAP, 30)] {
            let setup = hikers_setup(line);
            let Coverage { missed, warned } = coverage(&setup, few, 500);
            assert!(missed > 0.08 && warned == 1.0, "{line}: {missed} {warned}");
            let Coverage { missed, warned } = coverage(&setup, needed(&setup), 4000);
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
