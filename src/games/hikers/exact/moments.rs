//! The moments of the games that finish, where they are quick to work out.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::positions::Positions;
use super::solved::Solved;
use super::{Cut, Measure, most_placements, placements};
use crate::base::stats::skew::Moments;
use crate::base::watch::{Stage, Watch};
use crate::games::error::RunError;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;

// These limits allow about 0.2 s of work. It is counted and not timed, so that every machine gives the same answer.
/// A lone hiker may have this part of the placements that `--exact` takes.
const PART_OF_THE_PLACEMENTS: f64 = 0.01;
/// With several pawns, this limits the positions times the pawns.
const MOST_LISTED: f64 = 25_000.0;
/// With several pawns, this limits the positions swept times the pawns.
const MOST_SWEPT: f64 = 1.5e7;

/// Sums over the games of some placements that finish within the cap.
struct Sums {
    finishing: f64,
    moments: [Moments; 3],
    /// Whether the cap cuts off games that matter. If so, only the moments of turns hold.
    is_cut: bool,
}

/// What the chain knows of the games that finish within the cap.
pub struct Finishing {
    /// The chance that a game is one of them.
    pub chance: f64,
    /// Their moments, by [`Measure`]. Where the cap cuts games off, only those of the turns are known.
    pub moments: [Option<Moments>; 3],
}

/// It is `None` where the solve would be slow, or no game can finish.
pub fn if_quick(setup: &Setup) -> Option<Finishing> {
    let Sums { finishing, moments, is_cut } = solve(setup).filter(|sums| sums.finishing > 0.0)?;
    let is_known = |measure| measure == Measure::Turns || !is_cut;
    Some(Finishing {
        chance: finishing / placements::count(setup, setup.drawn),
        moments: Measure::ALL.map(|it| is_known(it).then(|| moments[it as usize].map(|sum| sum / finishing))),
    })
}

fn solve(setup: &Setup) -> Option<Sums> {
    let cap = setup.max_turns;
    if setup.players() > 1 {
        return None;
    }
    if setup.pawns() > 1 {
        let ways = if setup.strategies[0] == Strategy::Random { 2.0 } else { 1.0 };
        let work = Positions::count_for(setup.board(0), setup.pawns()) * setup.pawns() as f64 * ways;
        let sweeps = Allowance(AtomicU64::new((MOST_SWEPT / work) as u64));
        let solved = || sums(&Solved::new(setup, &[], &sweeps)?, cap, &sweeps);
        return (setup.drawn == 0 && work <= MOST_LISTED).then(solved)?.ok();
    }
    let most = (PART_OF_THE_PLACEMENTS * most_placements(setup) as f64).max(1.0);
    let merge = |a: Sums, b: Sums| Sums {
        finishing: a.finishing + b.finishing,
        moments: [0, 1, 2]
            .map(|measure| [0, 1, 2].map(|power| a.moments[measure][power] + b.moments[measure][power])),
        is_cut: a.is_cut || b.is_cut,
    };
    let read = |_: &[Point], board: Solved| sums(&board, cap, &());
    let solved = || placements::gather(setup, &(), Stage::Solving, read, merge);
    (placements::count(setup, setup.drawn) <= most).then(solved)?.ok()
}

fn sums(board: &Solved, cap: u32, watch: &dyn Watch) -> Result<Sums, RunError> {
    if board.may_outlast(cap) {
        let chances = board.whole_distribution(Measure::Turns, cap, watch)?;
        if Cut::new(&chances, board.ends, board.totals()[0] / board.ends).is_some() {
            let sum = |power| {
                (0..).zip(&chances).map(|(turns, chance)| f64::from(turns).powi(power) * chance).sum()
            };
            return Ok(Sums { finishing: sum(0), moments: [[1, 2, 3].map(sum); 3], is_cut: true });
        }
    }
    Ok(Sums { finishing: board.ends, moments: board.moments(watch)?, is_cut: false })
}

/// Stops the work once it has asked so many times. The solver asks before each sweep, from one thread.
struct Allowance(AtomicU64);

impl Watch for Allowance {
    fn wants_to_stop(&self) -> bool {
        self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_err()
    }
}
