//! Work is bounded by counted turns and never by the clock, so that a seed always gives the same page.

use crate::base::watch::Watch;
use crate::games::engine::{Ending, Goal};
use crate::games::error::RunError;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::simulation::Simulation;

/// A turn of a game that never ends costs about this many ordinary turns, since the kernel's other lanes wait for it.
const STUCK_WEIGHT: f64 = 4.0;

/// Plays the games asked for, or as many as fit in about `turns` turns for each million games asked for.
///
/// It starts from one game, since one that never ends costs the whole cap.
pub fn play_within(
    setup: &Setup,
    simulation: Simulation,
    turns: u64,
    watch: &dyn Watch,
) -> Result<Tally, RunError> {
    let asked = simulation.goal.games;
    let budget = turns as f64 * asked.div_ceil(Goal::DEFAULT_GAMES) as f64;
    let mut games = 1;
    let mut tally = Tally::default();
    loop {
        let run = Simulation { goal: Goal::new(Some(games), None), ..simulation }.hikers(setup, watch);
        match run.ending {
            Ending::Reached => {}
            Ending::Interrupted => return Err(RunError::Stopped),
            // A run that is given up counts no game, so the shorter one stands.
            _ => return Ok(tally),
        }
        tally = run.tally;
        let affordable = round_down((budget / turns_spent(setup, &tally) * games as f64) as u64);
        let next = asked.min(if games < 10_000 { 10 * games } else { asked }).min(affordable);
        // Each run starts again from the first game, so a few more games are not worth it.
        let is_worth_it = next > games && (next == asked || next >= 2 * games);
        if !is_worth_it {
            return Ok(tally);
        }
        games = next;
    }
}

/// Rounds down to one significant digit.
pub fn round_down(games: u64) -> u64 {
    let power = 10u64.pow(games.max(1).ilog10());
    games / power * power
}

/// What these games cost, in turns.
pub fn turns_spent(setup: &Setup, tally: &Tally) -> f64 {
    let in_finished: f64 = tally.turns.seen().map(|(turns, count)| f64::from(turns) * count as f64).sum();
    in_finished + tally.unfinished as f64 * STUCK_WEIGHT * f64::from(setup.max_turns)
}
