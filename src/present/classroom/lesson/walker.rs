//! One strategy of the lone hiker: its exact chances, and the games that it played.

use crate::base::watch::{NoProgress, Watch};
use crate::games::error::RunError;
use crate::games::hikers::exact::{Measure, solve};
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::tally::Tally;

/// The exact distribution goes this far, which keeps the page small on any board.
const LAST_TURN: u32 = 1200;
/// A chart spans at least this many turns, and a histogram has at most this many bars.
const FEWEST_SHOWN: usize = 10;
const MOST_BARS: usize = 60;
/// The cap cuts off no game that matters once it lies this many standard deviations above the mean.
const CLEAR_OF_THE_CAP: f64 = 12.0;

pub struct Walker {
    pub strategy: Strategy,
    pub setup: Setup,
    /// The chance of getting home, and whether that is certain.
    pub home: f64,
    pub is_sure: bool,
    /// Of the games that end, if any can.
    pub mean: Option<f64>,
    sd: Option<f64>,
    /// The chance of being home within 0, 1, 2, … turns.
    pub at_most: Vec<f64>,
    /// Each point, and the mean turns to go from it, unless it has no way home.
    pub to_go: Vec<(Point, Option<f64>)>,
    /// Empty until games are played.
    pub tally: Tally,
}

impl Walker {
    pub fn solve(setup: Setup, watch: &dyn Watch) -> Result<Self, RunError> {
        let unseen = NoProgress(watch);
        let solution = solve(&setup, &unseen)?;
        let so_far = |sum: &mut f64, chance: f64| {
            *sum += chance;
            Some(sum.min(1.0))
        };
        Ok(Self {
            strategy: setup.strategies[0],
            home: solution.ends,
            is_sure: solution.dead_end.is_none(),
            mean: solution.means.map(|[turns, ..]| turns),
            sd: solution.sd(),
            at_most: solution
                .distribution(Measure::Turns, LAST_TURN, &unseen)?
                .into_iter()
                .scan(0.0, so_far)
                .collect(),
            to_go: setup
                .board(0)
                .standing_points()
                .map(|point| (point, solution.turns_from(point)))
                .collect(),
            tally: Tally::default(),
            setup,
        })
    }

    /// The mean and the standard deviation, if games within the cap can be compared with them.
    pub fn spread(&self) -> Option<(f64, f64)> {
        self.mean
            .zip(self.sd)
            .filter(|(mean, sd)| mean + CLEAR_OF_THE_CAP * sd < f64::from(self.setup.max_turns))
    }

    /// The points with no way home.
    pub fn lost(&self) -> impl Iterator<Item = Point> {
        self.to_go.iter().filter(|(_, turns)| turns.is_none()).map(|&(point, _)| point)
    }

    /// The fewest turns that suffice for this share of the games that end, if it is within sight.
    pub fn turns_for(&self, share: f64) -> Option<usize> {
        self.at_most.iter().position(|&chance| chance >= share * self.home - 1e-12)
    }

    /// The median, as a first value for k.
    pub fn typical_turns(&self) -> usize {
        if self.mean.is_some() { self.turns_for(0.5).unwrap_or(self.last_shown()) } else { FEWEST_SHOWN }
    }

    /// Where the charts end: nearly every game that ends has ended by then.
    pub fn last_shown(&self) -> usize {
        self.turns_for(0.999).unwrap_or(self.at_most.len() - 1).max(FEWEST_SHOWN)
    }

    /// The turns that a bar of the histogram spans, and the chance of each bar, from turn 1.
    pub fn bins(&self) -> (usize, Vec<f64>) {
        let last = self.last_shown();
        let width = last.div_ceil(MOST_BARS);
        let chance = |bin: usize| self.at_most[(bin + 1) * width] - self.at_most[bin * width];
        (width, (0..last / width).map(chance).collect())
    }
}
