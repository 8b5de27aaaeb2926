//! The games that a class played on paper, which the link holds as they were typed.

use super::settings::ParsedSettings;
use super::{limits, refusals};
use crate::games::error::RunError;
use crate::games::study::observed::ObservedStudy;
use crate::present::fault::{Fault, fault};
use crate::present::report::{OBSERVED, line_of_class};
use crate::present::scenario::CommandLine;
use crate::present::scenario::observed::List;

/// The class's games, checked against the page's set-up.
pub struct Class {
    pub study: ObservedStudy,
    pub line: CommandLine,
}

pub fn typed(parsed: &ParsedSettings) -> &str {
    parsed.settings.get(OBSERVED).unwrap_or("")
}

pub fn list(parsed: &ParsedSettings) -> List {
    List::read(typed(parsed), parsed.request.hikers.cap())
}

impl Class {
    /// Leaves out what is no game, and gives `None` if nothing else is there.
    pub fn new(parsed: &ParsedSettings) -> Result<Option<Self>, Fault> {
        let turns = list(parsed).turns()?;
        if turns.total() == 0 {
            return Ok(None);
        }
        let line = line_of_class(&parsed.request, &turns);
        let study = ObservedStudy::new(parsed.hikers_setup()?.clone(), turns).map_err(refusal)?;
        Ok(Some(Self { study, line }))
    }

    /// Whether it is solved at each change. Otherwise it waits for its button.
    pub fn is_quick(&self) -> bool {
        self.study.seconds_to_solve() <= limits::QUICK_SECONDS
    }
}

fn refusal(error: RunError) -> Fault {
    let RunError::TooManyPlacements { .. } = error else { return refusals::of_solve(error) };
    fault!(
        "the drawn obstacles have too many placements for the exact chances to be worked out",
        "les obstacles tirés ont trop de placements possibles pour calculer les probabilités exactes";
        "lower --level or --drawn, or take a smaller --side", "baissez --level ou --drawn, ou réduisez --side")
}
