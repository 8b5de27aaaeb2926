//! One more obstacle, on each point in turn.

use crate::api::run::{Run, check_goal};
use crate::base::simd::Kernel;
use crate::base::table::Table;
use crate::games::each_obstacle::{self, Survey, check_exact, placements};
use crate::games::engine::Ending;
use crate::games::error::RunError;
use crate::games::hikers::setup::Setup;
use crate::games::simulation::{Simulation, in_turn};

impl Run<'_, Setup> {
    /// Plays this run with one more obstacle on each free inner point in turn, 100,000 games by default, and
    /// gives the table `obstacles` alone. If it is stopped, the rows that it did not reach are empty.
    ///
    /// ```
    /// let setup = hasard::hikers::Setup::walk().build()?;
    /// let (table, _ending) = hasard::Run::new(setup).games(1000).play_each_obstacle()?;
    /// assert_eq!(table.rows().count(), 61);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_each_obstacle(&self) -> Result<(Table, Ending), RunError> {
        let goal = each_obstacle::goal(self.games, self.precision);
        check_goal(goal)?;
        let placements = placements(&self.setup);
        if self.exact {
            check_exact(&placements)?;
        }
        let simulation = Simulation::new(self.seed, goal, Kernel::Vector);
        let runs =
            in_turn(&placements, self.watch, |it, watch| it.play(|setup| simulation.hikers(setup, watch)));
        let mut survey = Survey::new(&self.setup, &placements, runs);
        if self.exact {
            survey.add_exact(self.watch);
        }
        match survey.ending {
            Ending::Interrupted if survey.games() == 0 => Err(RunError::Stopped),
            ending => Ok((survey.table(), ending)),
        }
    }
}
