//! A lone hiker among drawn obstacles: each chance is the mean of those of all the placements.

use super::solved::Solved;
use super::{Boards, Cut, Measure, Solution, Turns, logarithms, placements};
use crate::base::stats::vector::add_scaled;
use crate::base::watch::{NoProgress, Stage, Watch};
use crate::games::error::RunError;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;

/// No chain is kept, since there may be tens of thousands: a distribution makes them again.
pub struct Drawn {
    setup: Setup,
    /// The mean over the placements of [`Solved::square_totals`].
    pub square_totals: [f64; 3],
}

/// These are sums over some of the placements.
struct Sums {
    ends: f64,
    never: f64,
    totals: [f64; 3],
    squares: [f64; 3],
    /// This is the first of them that has a dead end.
    trap: Option<Trap>,
}

/// Among these drawn obstacles, these pawns have no way home.
struct Trap {
    drawn: Vec<Point>,
    pawns: Vec<Point>,
}

pub fn solve(setup: &Setup, watch: &dyn Watch) -> Result<Solution, RunError> {
    let read = |drawn: &[Point], board: Solved| {
        let ends = board.ends;
        let never = board.never;
        let totals = board.totals();
        let squares = board.square_totals(&())?;
        Ok(Sums {
            ends,
            never,
            totals,
            squares,
            trap: board.dead_end.map(|pawns| Trap { drawn: drawn.to_vec(), pawns }),
        })
    };
    let merge = |a: Sums, b: Sums| Sums {
        ends: a.ends + b.ends,
        never: a.never + b.never,
        totals: std::array::from_fn(|measure| a.totals[measure] + b.totals[measure]),
        squares: std::array::from_fn(|measure| a.squares[measure] + b.squares[measure]),
        trap: a.trap.or(b.trap),
    };
    let Sums { ends, never, totals, squares, trap } =
        placements::gather(setup, watch, Stage::Solving, read, merge)?;
    let count = placements::count(setup, setup.drawn);
    Ok(Solution {
        means: (ends > 0.0).then(|| totals.map(|total| total / ends)),
        ends: ends / count,
        never: never / count,
        dead_end: trap.as_ref().map(|trap| trap.pawns.clone()),
        dead_end_drawn: trap.map_or(Vec::new(), |trap| trap.drawn),
        boards: Boards::Drawn(Box::new(Drawn {
            setup: setup.clone(),
            square_totals: squares.map(|sum| sum / count),
        })),
    })
}

impl Drawn {
    pub fn placements(&self) -> u64 {
        placements::count(&self.setup, self.setup.drawn) as u64
    }

    pub fn distribution(
        &self,
        measure: Measure,
        highest: u32,
        watch: &dyn Watch,
    ) -> Result<Vec<f64>, RunError> {
        let mut chances = self.whole_distribution(measure, highest, watch)?;
        chances.resize(highest as usize + 1, 0.0);
        Ok(chances)
    }

    pub fn log_chances(&self, turns: &[u32], watch: &dyn Watch) -> Result<Vec<f64>, RunError> {
        let read = |_: &[Point], board: Solved| Ok(logarithms::of_chain(&board.chain, turns, watch)?);
        let merge = |sums: Vec<f64>, more: Vec<f64>| {
            sums.into_iter().zip(more).map(|(sum, more)| logarithms::sum(sum, more)).collect()
        };
        let sums = placements::gather(&self.setup, watch, Stage::Distribution, read, merge)?;
        let log_count = libm::log(self.placements() as f64);
        Ok(sums.into_iter().map(|sum| sum - log_count).collect())
    }

    /// Where a percentile of all the games lies is not known board by board, so each goes to its end.
    pub fn turns(
        &self,
        ends: f64,
        mean: f64,
        highest: u32,
        cap: u32,
        watch: &dyn Watch,
    ) -> Result<Turns, RunError> {
        let mut chances = self.whole_distribution(Measure::Turns, cap.max(highest), watch)?;
        chances.resize(chances.len().max(highest as usize + 1), 0.0);
        Ok(Turns { cut: Cut::new(&chances, ends, mean), chances, ends })
    }

    fn whole_distribution(
        &self,
        measure: Measure,
        highest: u32,
        watch: &dyn Watch,
    ) -> Result<Vec<f64>, RunError> {
        let read =
            |_: &[Point], board: Solved| board.whole_distribution(measure, highest, &NoProgress(watch));
        let merge = |mut sums: Vec<f64>, more: Vec<f64>| {
            sums.resize(sums.len().max(more.len()), 0.0);
            add_scaled(&mut sums, 1.0, &more);
            sums
        };
        let sums = placements::gather(&self.setup, watch, Stage::Distribution, read, merge)?;
        let count = self.placements() as f64;
        Ok(sums.into_iter().map(|sum| sum / count).collect())
    }
}
