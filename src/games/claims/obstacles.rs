//! What the sheet implies: that the argument holds at every level.
//!
//! On an open board, the shortest wall is the `side` inner points of the row below the goal. Where no wall can be
//! built, a lone `textbook` hiker always gets home, since some roll makes one step in each of the six directions,
//! whatever the house rules.

use super::freeze::{self, Freeze};
use super::{Verdict, variant, wall};
use crate::base::watch::Watch;
use crate::games::error::RunError;
use crate::games::hikers::exact::{Solution, solve};
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;

/// At level 3, three players put down two obstacles each.
pub const MOST_OBSTACLES: usize = 6;

pub enum Walls {
    /// The board's own obstacles wall off the goal.
    Standing,
    /// Level 3 can build this one, behind which a game `ends` with this chance.
    InReach { wall: Vec<Point>, ends: f64 },
    /// Level 3 cannot stop a lone hiker, so the search turns to two pawns.
    OutOfReach { shortest: Option<usize>, freeze: Option<Freeze> },
}

impl Walls {
    pub fn find(setup: &Setup, exact: &Solution, watch: &dyn Watch) -> Result<Self, RunError> {
        Ok(match wall::shortest(setup.board(0), setup.starts[0]) {
            _ if exact.dead_end.is_some() => Self::Standing,
            Some(wall) if wall.len() <= MOST_OBSTACLES => {
                let walled =
                    variant(setup, Strategy::Textbook, 1, &wall).expect("a wall stands on free points");
                Self::InReach { ends: solve(&walled, watch)?.ends, wall }
            }
            wall => Self::OutOfReach { shortest: wall.map(|wall| wall.len()), freeze: freeze::find(setup) },
        })
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Standing | Self::InReach { ends: ..1.0, .. } => Verdict::Fails,
            _ => Verdict::Caveat,
        }
    }
}
