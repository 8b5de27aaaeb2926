//! The Lost Hikers: two dice, a hexagonal board, rebounds.
//!
//! ```
//! use hasard::Run;
//! use hasard::hikers::{Misplaced, Point, Setup, SetupError};
//!
//! let setup = Setup::builder().players(3).level(3).build()?;
//! let results = Run::new(setup).seed(7).games(2000).play()?;
//! assert_eq!(results.wins(0) + results.wins(1) + results.wins(2) + results.unfinished(), 2000);
//!
//! let corner = Point { row: 0, col: 0 };
//! let refused = Setup::walk().obstacles([corner]).build().unwrap_err();
//! assert_eq!(refused, SetupError::Obstacle(corner, Misplaced::OnACorner));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exact;
mod game;
mod observed;
mod studies;

pub use self::exact::Exact;
pub use self::game::{Game, Move, Turn};
pub use self::observed::Observed;
pub use self::studies::{Arrangements, Claims, Comparison};
use super::run::{Playable, Results, Run};
use crate::base::stats::histogram::Histogram;
pub use crate::games::claims::Verdict;
pub use crate::games::hikers::builder::Builder;
pub use crate::games::hikers::error::{Misplaced, SetupError};
pub use crate::games::hikers::game::Finish;
pub use crate::games::hikers::house_rules::{BlockedRule, EdgeRule};
pub use crate::games::hikers::point::{PointName as Point, Rose};
pub use crate::games::hikers::setup::Setup;
use crate::games::hikers::skew::shortfall;
pub use crate::games::hikers::strategy::Strategy;
pub use crate::games::hikers::tally::Measure;
use crate::games::hikers::tally::Tally;
use crate::games::setup::Setup as Either;
use crate::games::simulation::Counts;
pub use crate::games::study::compare::{Effect, Factor};
pub use crate::games::study::observed::Fit;
use crate::games::table::TableName;

impl Playable for Setup {
    fn into_either(self) -> Either {
        self.into()
    }
}

impl Run<'_, Setup> {
    /// Adds the table `ending`: the games finished and unfinished.
    pub fn with_ending(self) -> Self {
        self.with_table(TableName::Ending)
    }

    /// Adds the table `chances`, of being home within so many turns, and with it the exact values.
    pub fn with_chances(self) -> Self {
        self.with_table(TableName::Chances)
    }
}

impl Results<Setup> {
    /// The rolls that each finished game took, all players together.
    pub fn turns(&self) -> &Histogram {
        &self.tally().turns
    }

    /// The steps, from one point to the next, that each finished game took.
    pub fn steps(&self) -> &Histogram {
        &self.tally().steps
    }

    /// The steps that changed direction in each finished game.
    pub fn rebounds(&self) -> &Histogram {
        &self.tally().rebounds
    }

    /// The games that a seat won.
    pub fn wins(&self, seat: usize) -> u64 {
        self.tally().wins.get(seat).copied().unwrap_or(0)
    }

    /// The games that had no winner within the cap.
    pub fn unfinished(&self) -> u64 {
        self.tally().unfinished
    }

    /// The games that it takes for the intervals of the means to cover what they say, if these were too few.
    /// It may solve the game to tell, for 0.2 s at most.
    pub fn games_needed(&self) -> Option<u64> {
        let Counts::Hikers(setup, tally) = &self.counts else { return None };
        shortfall(setup, tally).map(|shortfall| shortfall.games_needed)
    }

    fn tally(&self) -> &Tally {
        match &self.counts {
            Counts::Hikers(_, tally) => tally,
            Counts::Race(..) => unreachable!("the set-up is the hikers'"),
        }
    }
}
