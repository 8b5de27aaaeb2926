//! Games played on paper, against the theory.

use crate::base::stats::histogram::Histogram;
use crate::base::watch::Watch;
use crate::games::error::RunError;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::study::observed::{Fit, ObservedStudy, Resemblance};
use crate::games::table::Table;

/// What `hasard walk --observed` finds: how games played on paper compare with each strategy.
///
/// ```
/// use hasard::hikers::{Observed, Setup, Strategy};
///
/// let turns = [12, 8, 15, 7, 7, 21, 5, 9, 34, 6, 11, 13];
/// let class = Observed::compare(&Setup::walk().build()?, turns, &())?;
/// let band = class.fit(Strategy::Textbook).unwrap().band;
/// assert!(band.low < class.mean() && class.mean() < band.high);
/// assert_eq!(class.closest(), Some(Strategy::Textbook));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Observed(Resemblance);

impl Observed {
    /// Takes the turns of 1 to 10,000 games of a lone hiker, and solves the set-up with each strategy.
    pub fn compare(
        setup: &Setup,
        turns: impl IntoIterator<Item = u32>,
        watch: &dyn Watch,
    ) -> Result<Self, RunError> {
        let mut histogram = Histogram::default();
        turns.into_iter().for_each(|turns| histogram.record(turns));
        ObservedStudy::new(setup.clone(), histogram)?.solve(watch).map(Self)
    }

    /// The mean turns of the games.
    pub fn mean(&self) -> f64 {
        self.0.mean()
    }

    /// `None` for a strategy that is refused on this board, is past the solver's limit, or ends no game.
    pub fn fit(&self, strategy: Strategy) -> Option<Fit> {
        self.0.candidate(strategy).fit.ok()
    }

    /// The strategy under which the games are likeliest. It is `None` if the mean is outside every band, or if
    /// no strategy can give them.
    pub fn closest(&self) -> Option<Strategy> {
        self.0.closest()
    }

    /// The table `observed`.
    pub fn table(&self) -> Table {
        self.0.table()
    }
}
