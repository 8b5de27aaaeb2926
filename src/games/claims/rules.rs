//! Whether "always, and quickly" depends on how the rebounds are read.

use rayon::prelude::*;

use super::argument::Pace;
use crate::base::watch::{NoProgress, Watch};
use crate::games::error::RunError;
use crate::games::hikers::exact::solve;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::setup::Setup;

/// The same hiker on the same board, under each of the nine house rules.
pub fn under_each(setup: &Setup, watch: &dyn Watch) -> Result<Vec<(HouseRules, Pace)>, RunError> {
    let pace = |rules: HouseRules| {
        let setup = setup.to_builder().edge(rules.edge).blocked(rules.blocked).build();
        let setup = setup.expect("house rules refuse no set-up");
        Ok((rules, Pace::new(&setup, &solve(&setup, &NoProgress(watch))?)))
    };
    HouseRules::all().into_par_iter().map(pace).collect()
}
