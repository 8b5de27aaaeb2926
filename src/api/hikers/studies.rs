//! The studies of the hikers that are more than one run: a comparison, a map of obstacles, and the claims.

use crate::api::run::Run;
use crate::base::simd::Kernel;
use crate::base::watch::Watch;
use crate::games::claims::Verdict;
use crate::games::engine::{Ending, Goal};
use crate::games::error::RunError;
use crate::games::hikers::builder::Builder;
use crate::games::hikers::error::SetupError;
use crate::games::hikers::setup::Setup;
use crate::games::study::Study;
use crate::games::study::claims::ClaimsStudy;
use crate::games::study::compare::{CompareStudy, Effect, Factor};
use crate::games::study::obstacles::ObstacleStudy;
use crate::games::table::Table;
use crate::present::{claims, report};

/// Each distinct order of a set-up's strategies among the seats, with each seat moving first: what
/// `hasard compare` plays.
///
/// ```
/// use hasard::hikers::{Arrangements, Factor, Setup, Strategy};
///
/// let setup = Setup::builder().strategies([Strategy::Random, Strategy::Greedy]).build()?;
/// let comparison = Arrangements::new(&setup, 7)?.play(200, &())?;
/// assert!(comparison.effect(Factor::Strategy(Strategy::Greedy)).unwrap().worth > 0.4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arrangements(CompareStudy);

impl Arrangements {
    /// Each gets a seed of its own from this one. There must be an opponent, and a planner must be able to
    /// play from every seat.
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        CompareStudy::new(setup, seed, None).map(Self)
    }

    /// Plays so many games in each. A run that is stopped gives those done so far.
    pub fn play(&self, games: u64, watch: &dyn Watch) -> Result<Comparison, RunError> {
        let mut study = self.0.clone();
        study.goal = Goal::new(Some(games), None);
        let found = study.conduct(&Kernel::Vector, watch)?;
        Ok(Comparison { effects: found.effects(), ending: found.ending, tables: found.tables() })
    }
}

/// What the [`Arrangements`] showed.
#[derive(Debug)]
pub struct Comparison {
    effects: Vec<Effect>,
    ending: Ending,
    tables: Vec<Table>,
}

impl Comparison {
    /// `None` if there is no such player, or if the run was stopped before every arrangement had played.
    pub fn effect(&self, of: Factor) -> Option<Effect> {
        self.effects.iter().copied().find(|effect| effect.of == of)
    }

    /// Why the run stopped.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// `effects` and `arrangements`.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }
}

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
        let study = ObstacleStudy::new(self.setup.clone(), self.seed, self.games, self.precision);
        let survey = study.with_exact(self.exact)?.conduct(&Kernel::Vector, self.watch)?;
        Ok((survey.table(), survey.ending))
    }
}

/// What `hasard claims` finds.
///
/// ```
/// use hasard::hikers::{Claims, Setup, Verdict};
///
/// let claims = Claims::judge(&Setup::walk().side(4).build()?, 7, Some(2000), &())?;
/// assert_eq!(claims.verdict("always"), Some(Verdict::Holds));
/// assert_eq!(claims.verdict("quickly"), Some(Verdict::Caveat));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Claims {
    verdicts: Vec<(&'static str, Verdict)>,
    tables: Vec<Table>,
}

impl Claims {
    /// Takes from the set-up its side, rose, named obstacles, house rules and start. The hiker is alone, and
    /// reads the dice as the sheet does. Without `games` it plays a million, or fewer where they are very long.
    pub fn judge(board: &Setup, seed: u64, games: Option<u64>, watch: &dyn Watch) -> Result<Self, RunError> {
        let Builder { side, rose, obstacles, rules, start, .. } = board.to_builder();
        let setup = Builder { side, rose, obstacles, rules, start, ..Setup::walk() }.build();
        let setup = setup.expect("some pawn of any set-up starts where a lone hiker does");

        let study = ClaimsStudy { setup, seed, games, with_house_rules: true };
        let judgement = study.conduct(&Kernel::Vector, watch)?;
        if judgement.run.ending == Ending::Interrupted {
            return Err(RunError::Stopped);
        }
        let worded = claims::worded(&study.setup, &judgement.run.tally);
        let verdicts = worded.iter().map(|claim| (claim.id, claim.verdict)).collect();
        Ok(Self { verdicts, tables: report::tables_of_claims(&study, &judgement) })
    }

    /// The verdict on the claim with this `id` in the table: `cases`, `always`, `quickly`, `rebounds`, `simulation`,
    /// `obstacles` or `examples`.
    pub fn verdict(&self, id: &str) -> Option<Verdict> {
        self.verdicts.iter().find(|it| it.0 == id).map(|it| it.1)
    }

    /// `claims` and `rules`.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }
}
