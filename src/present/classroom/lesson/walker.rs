//! One strategy of the lone hiker: its exact chances, and the games that it played.

use crate::base::watch::{NoProgress, Watch};
use crate::games::error::RunError;
use crate::games::hikers::exact::solve;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::tally::Measure;
use crate::games::hikers::tally::Tally;
use crate::present::chart::bars::Bins;

/// The exact distribution goes this far, which keeps the page small on any board.
const LAST_TURN: u32 = 1200;
/// The cap cuts off no game that matters once it lies this many standard deviations above the mean.
const CLEAR_OF_THE_CAP: f64 = 12.0;

pub struct Walker {
    pub strategy: Strategy,
    pub setup: Setup,
    /// The chance of getting home.
    pub home: f64,
    /// Whether the hiker is certain to get home.
    pub is_sure: bool,
    /// The mean turns of the games that end. It is `None` if no game can.
    pub mean: Option<f64>,
    sd: Option<f64>,
    /// The chance of being home within 0, 1, 2, … turns.
    pub at_most: Vec<f64>,
    /// Each point with the mean turns to go from it, or `None` if it has no way home.
    pub to_go: Vec<(Point, Option<f64>)>,
    /// The games that were played. Only the `textbook` hiker plays any.
    pub tally: Tally,
}

impl Walker {
    pub fn solve(setup: Setup, watch: &dyn Watch) -> Result<Self, RunError> {
        let silent = NoProgress(watch);
        let solution = solve(&setup, &silent)?;
        let mut at_most = Vec::new();
        let mut sum = 0.0;
        for chance in solution.distribution(Measure::Turns, LAST_TURN, &silent)? {
            sum += chance;
            at_most.push(f64::min(sum, 1.0));
        }
        Ok(Self {
            strategy: setup.strategies[0],
            home: solution.ends,
            is_sure: solution.dead_end.is_none(),
            mean: solution.means.map(|[turns, ..]| turns),
            sd: solution.sd(),
            at_most,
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

    /// The fewest turns that suffice for this share of the games that end, unless that is beyond [`LAST_TURN`].
    pub fn turns_for(&self, share: f64) -> Option<usize> {
        self.at_most.iter().position(|&chance| chance >= share * self.home - 1e-12)
    }

    /// The median, as a first value for k.
    pub fn typical_turns(&self) -> usize {
        if self.mean.is_some() {
            self.turns_for(0.5).unwrap_or(self.last_shown())
        } else {
            Bins::FEWEST_TURNS
        }
    }

    /// Where the charts end: nearly every game that ends has ended by then.
    pub fn last_shown(&self) -> usize {
        self.turns_for(0.999).unwrap_or(self.at_most.len() - 1).max(Bins::FEWEST_TURNS)
    }

    /// The exact chance of each bar of the histogram.
    pub fn bins(&self) -> Bins {
        let last = self.last_shown();
        let width = Bins::width_to_reach(last);
        let chance = |bin: usize| self.at_most[(bin + 1) * width] - self.at_most[bin * width];
        Bins { width, shares: (0..last / width).map(chance).collect() }
    }
}
