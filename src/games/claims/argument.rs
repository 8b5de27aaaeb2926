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
/// "Quickly" allows this many times the turns that the drift suggests.
const SLACK: f64 = 2.0;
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
        let (cases, rolls) = (count(|_| 1), count(u32::from));
        let (all_cases, all_rolls) = (cases.iter().sum::<u32>(), rolls.iter().sum::<u32>());
        let verdict = match cases {
            SHEET_CASES if cases.map(|it| it * all_rolls) == rolls.map(|it| it * all_cases) => Verdict::Holds,
            SHEET_CASES => Verdict::Caveat,
            _ => Verdict::Fails,
        };
        Self { cases, rolls, verdict }
    }
}

/// The exact facts of the hiker's way home.
pub struct Trip {
    /// The mean turns, if the hiker is sure to get home, and the same when it chooses at random.
    pub mean: Option<f64>,
    pub at_random: Option<f64>,
    pub turns: Turns,
    /// How many points it can reach, one of them with no way home, and the chance of never arriving.
    pub reached: usize,
    pub dead_end: Option<Point>,
    pub never: f64,
    /// The turns that the sheet's drift suggests, and those that an open plane takes.
    pub suggested: f64,
    pub on_open_plane: f64,
}

impl Trip {
    pub fn new(setup: &Setup, exact: &Solution, turns: Turns, at_random: &Solution) -> Self {
        let sure_mean =
            |exact: &Solution| exact.means.filter(|_| exact.dead_end.is_none()).map(|[turns, ..]| turns);
        let rows = (setup.board(0).side() - setup.starts[0].r) as usize;
        Self {
            mean: sure_mean(exact),
            at_random: sure_mean(at_random),
            turns,
            reached: exact.reached(),
            dead_end: exact.dead_end.as_ref().map(|pawns| pawns[0]),
            never: exact.never,
            suggested: rows as f64 * f64::from(Roll::COUNT) / f64::from(total_gain()),
            on_open_plane: turns_on_open_plane(rows),
        }
    }

    pub fn always(&self) -> Verdict {
        if self.mean.is_some() { Verdict::Holds } else { Verdict::Fails }
    }

    pub fn quickly(&self) -> Verdict {
        if self.mean.is_some_and(|mean| mean <= SLACK * self.suggested) {
            Verdict::Holds
        } else {
            Verdict::Fails
        }
    }

    pub fn rebounds(&self) -> Verdict {
        if self.always() == self.quickly() { self.always() } else { Verdict::Caveat }
    }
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
