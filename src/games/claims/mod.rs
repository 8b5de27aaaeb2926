//! The rule sheets' claims, each with a verdict and its evidence, all computed for the board in hand.

mod argument;
pub mod examples;
mod freeze;
mod obstacles;
mod simulation;
mod wall;

use crate::base::table::{Table, row};
use crate::cli::progress::Progress;
use crate::games::engine::{Audience, Run};
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::{Setup, Wishes};
use crate::games::hikers::strategy::Strategy;
use crate::present::fault::{Error, Fault};
use crate::present::lang::{Lang, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Holds,
    Caveat,
    Fails,
}

impl Verdict {
    /// As tables spell it.
    pub fn name(self) -> &'static str {
        ["holds", "caveat", "fails"][self as usize]
    }

    pub fn in_words(self, lang: Lang) -> &'static str {
        lang.pick(["holds", "caveat", "fails"], ["vrai", "à nuancer", "faux"])[self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub id: &'static str,
    pub verdict: Verdict,
    pub claim: Text,
    pub evidence: Text,
}

/// Judges every claim on the board of a `textbook` walk. The run is the simulation's, with the claims as
/// its tally.
///
/// Without `games` it plays a million, or fewer where games are so long that this would be slow.
pub fn judge(
    setup: &Setup,
    seed: u64,
    games: Option<u64>,
    audience: &mut dyn Audience,
) -> Result<Run<Vec<Claim>>, Error> {
    let at_random = variant(setup, Strategy::Random, 1, &[])?;
    let solve = |setup| crate::games::hikers::exact::solve(setup, &Progress::unseen());
    let (exact, at_random) = rayon::join(|| solve(setup), || solve(&at_random));
    let (exact, at_random) = (exact?, at_random?);
    let turns = exact.turns(0, setup.max_turns, &Progress::unseen())?;
    let obstacles = obstacles::claim(setup, &exact)?;
    let games = games.unwrap_or_else(|| simulation::affordable_games(setup, &exact, &turns));
    Ok(simulation::claim(setup, &exact, seed, games, audience)?.map(|simulation| {
        vec![
            argument::cases(),
            argument::always(setup, &exact),
            argument::quickly(setup, &exact, &turns, &at_random),
            argument::rebounds(setup, &exact),
            simulation,
            obstacles,
            examples::claim(),
        ]
    }))
}

/// The table `claims`, which is in English whatever the language.
pub fn table(claims: &[Claim]) -> Table {
    let rows = claims.iter().map(|it| row![it.id, it.verdict.name(), &*it.claim.en, &*it.evidence.en]);
    Table::new("claims", "id,verdict,claim,evidence", rows.collect())
}

/// The same board with more obstacles, and another player. Several pawns begin on the start line.
fn variant(setup: &Setup, strategy: Strategy, pawns: usize, added: &[Point]) -> Result<Setup, Fault> {
    let board = setup.board(0);
    Setup::new(Wishes {
        side: setup.side,
        rose: setup.rose,
        obstacles: setup.obstacles.iter().chain(added).map(|&point| board.name(point)).collect(),
        strategies: vec![strategy],
        pawns,
        start: (pawns == 1).then(|| board.name(setup.starts[0])),
        drawn: 0,
        max_turns: setup.max_turns,
    })
}
