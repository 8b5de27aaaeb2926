//! The sheet's argument: 21 cases, so always, and quickly, and with rebounds too.

use super::Verdict;
use crate::base::stats::chain::{Transition, expected_totals};
use crate::games::hikers::dice::Roll;
use crate::games::hikers::exact::{Solution, Turns};
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::textbook_gain;

/// The sheet's count of the cases that lead away, lead closer, and are neutral.
pub const SHEET_CASES: [u32; 3] = [3, 11, 7];
/// "Quickly" holds up to this many times the turns that the drift suggests.
const QUICK: f64 = 2.0;
/// It fails beyond this many times those turns.
const SLOW: f64 = 10.0;
/// On an open plane, a hiker falls this many rows behind its start less than once in 1e40.
const FURTHEST_BACK: usize = 120;

/// The cases that lead away, lead closer and are neutral, and the rolls that they make.
pub struct Cases {
    pub cases: [u32; 3],
    pub rolls: [u32; 3],
    pub verdict: Verdict,
}

impl Cases {
    pub fn count() -> Self {
        let count = |weight: fn(u8) -> u32| {
            [-1, 1, 0].map(|sign| {
                let alike = Roll::cases().filter(|&(roll, _)| textbook_gain(roll).signum() == sign);
                alike.map(|(_, rolls)| weight(rolls)).sum::<u32>()
            })
        };
        let cases = count(|_| 1);
        let rolls = count(u32::from);
        let all_cases = cases.iter().sum::<u32>();
        let all_rolls = rolls.iter().sum::<u32>();
        // The sheet counts the cases as if they were equally likely.
        let is_in_proportion = cases.map(|count| count * all_rolls) == rolls.map(|count| count * all_cases);
        let verdict = match cases {
            SHEET_CASES if is_in_proportion => Verdict::Holds,
            SHEET_CASES => Verdict::Caveat,
            _ => Verdict::Fails,
        };
        Self { cases, rolls, verdict }
    }
}

/// How soon the hiker is home, against what the sheet suggests.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The mean turns, if the hiker is sure to get home.
    pub mean: Option<f64>,
    /// The turns that the sheet's drift suggests.
    pub suggested: f64,
}

impl Pace {
    pub fn new(setup: &Setup, exact: &Solution) -> Self {
        Self {
            mean: exact.means.filter(|_| exact.dead_end.is_none()).map(|[turns, ..]| turns),
            suggested: rows_to_go(setup) as f64 * f64::from(Roll::COUNT) / f64::from(total_gain()),
        }
    }

    pub fn always(self) -> Verdict {
        if self.mean.is_some() { Verdict::Holds } else { Verdict::Fails }
    }

    pub fn quickly(self) -> Verdict {
        match self.mean {
            Some(mean) if mean <= QUICK * self.suggested => Verdict::Holds,
            Some(mean) if mean <= SLOW * self.suggested => Verdict::Caveat,
            _ => Verdict::Fails,
        }
    }

    pub fn rebounds(self) -> Verdict {
        if self.always() == self.quickly() { self.always() } else { Verdict::Caveat }
    }
}

/// The exact facts of the hiker's way home.
pub struct Trip {
    pub pace: Pace,
    /// The mean turns when it chooses at random.
    pub at_random: Option<f64>,
    pub turns: Turns,
    /// How many points it can reach.
    pub reached: usize,
    /// One of those points from which there is no way home.
    pub dead_end: Option<Point>,
    /// The chance that it never gets home.
    pub never: f64,
    /// The mean turns on an open plane.
    pub on_open_plane: f64,
}

impl Trip {
    pub fn new(setup: &Setup, exact: &Solution, turns: Turns, at_random: &Solution) -> Self {
        Self {
            pace: Pace::new(setup, exact),
            at_random: Pace::new(setup, at_random).mean,
            turns,
            reached: exact.reached(),
            dead_end: exact.dead_end.as_ref().map(|pawns| pawns[0]),
            never: exact.never,
            on_open_plane: turns_on_open_plane(rows_to_go(setup)),
        }
    }
}

fn rows_to_go(setup: &Setup) -> usize {
    (setup.board(0).side() - setup.starts[0].r) as usize
}

/// The rows that the 36 rolls gain together.
pub fn total_gain() -> i32 {
    Roll::all().map(|roll| i32::from(textbook_gain(roll))).sum()
}

/// The mean turns to gain at least `rows` rows with nothing in the way.
fn turns_on_open_plane(rows: usize) -> f64 {
    let ways = |row: usize| {
        let to = |roll| {
            Some(row.saturating_add_signed(textbook_gain(roll).into()))
                .filter(|&to| to < FURTHEST_BACK + rows)
        };
        Roll::all().map(|roll| Transition { to: to(roll), chance: 1.0 / f64::from(Roll::COUNT) }).collect()
    };
    let chain: Vec<Vec<Transition>> = (0..FURTHEST_BACK + rows).map(ways).collect();
    expected_totals(&chain, &vec![[1.0]; chain.len()])[FURTHEST_BACK][0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quickly_holds_up_to_double_and_fails_beyond_tenfold() {
        use Verdict::{Caveat, Fails, Holds};
        let paces =
            [Some(6.0), Some(6.01), Some(30.0), Some(30.01), None].map(|mean| Pace { mean, suggested: 3.0 });
        assert_eq!(paces.map(Pace::quickly), [Holds, Caveat, Caveat, Fails, Fails]);
        assert_eq!(paces.map(Pace::rebounds), [Holds, Caveat, Caveat, Caveat, Fails]);
    }
}
