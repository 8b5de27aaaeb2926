//! The rule sheets' claims, judged on a board.

use crate::base::simd::Kernel;
use crate::base::table::Table;
use crate::base::watch::Watch;
use crate::games::claims::{Verdict, judge, rules};
use crate::games::engine::Ending;
use crate::games::error::RunError;
use crate::games::hikers::builder::Builder;
use crate::games::hikers::setup::Setup;
use crate::games::limits::Limit;
use crate::present::claims;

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
    tables: [Table; 2],
}

impl Claims {
    /// Takes from the set-up its side, rose, named obstacles, house rules and start. The hiker is alone, and
    /// reads the dice as the sheet does. Without `games` it plays a million, or fewer where they are very long.
    pub fn judge(board: &Setup, seed: u64, games: Option<u64>, watch: &dyn Watch) -> Result<Self, RunError> {
        games.map_or(Ok(()), |games| Limit::Games.check(games, RunError::OutOfRange))?;
        let Builder { side, rose, obstacles, rules, start, .. } = board.to_builder();
        let setup = Builder { side, rose, obstacles, rules, start, ..Setup::walk() }.build();
        let setup = setup.expect("some pawn of any set-up starts where a lone hiker does");

        let paces = rules::under_each(&setup, watch)?;
        let run = judge(&setup, seed, games, Kernel::Vector, watch)?;
        if run.ending == Ending::Interrupted {
            return Err(RunError::Stopped);
        }
        let worded = claims::worded(&setup, &run.tally);
        let verdicts = worded.iter().map(|claim| (claim.id, claim.verdict)).collect();
        Ok(Self { verdicts, tables: [claims::table(&worded), claims::rules::table(&paces)] })
    }

    /// Of the claim with this `id` in the table: `cases`, `always`, `quickly`, `rebounds`, `simulation`,
    /// `obstacles` or `examples`.
    pub fn verdict(&self, id: &str) -> Option<Verdict> {
        self.verdicts.iter().find(|it| it.0 == id).map(|it| it.1)
    }

    /// `claims` and `rules`.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }
}
