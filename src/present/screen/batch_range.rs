//! Says between which of a batch's scenarios a figure lies.

use crate::games::study::batch::outcome::Row;
use crate::present::lang::{Lang, say};
use crate::present::overview::Overview;

/// A sentence leaves out a name or a value with more characters than this.
const LONGEST_LABEL: usize = 48;

/// Gives `None` if no scenario has a `value`.
pub fn range_in_words(
    lang: Lang,
    overview: &Overview,
    subject: &str,
    value: impl Fn(&Row) -> Option<f64>,
    spell: impl Fn(&Row) -> String,
) -> Option<String> {
    let rows = overview.rows();
    let values: Vec<(usize, f64)> =
        (0..rows.len()).filter_map(|row| Some((row, value(&rows[row])?))).collect();
    let &(lowest, _) = values.iter().min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    let &(highest, _) = values.iter().max_by(|(_, a), (_, b)| a.total_cmp(b))?;
    let low = spell(&rows[lowest]);
    let high = spell(&rows[highest]);
    let first = scenario_in_words(lang, overview, lowest);
    let last = scenario_in_words(lang, overview, highest);
    Some(if values.len() == 1 {
        say!(lang, "{subject} is {low} ({first}).", "{subject} est de {low} ({first}).")
    } else if low == high {
        say!(lang, "{subject} is {low} throughout.", "{subject} est partout de {low}.")
    } else {
        say!(
            lang,
            "{subject} runs from {low} ({first}) to {high} ({last}).",
            "{subject} va de {low} ({first}) à {high} ({last})."
        )
    })
}

/// Gives the scenario's number, and what sets it apart.
fn scenario_in_words(lang: Lang, overview: &Overview, row: usize) -> String {
    let mut labels = vec![say!(lang, "scenario {}", "scénario {}", overview.rows()[row].number)];
    for variable in overview.varying().iter().filter(|variable| !variable.is_of_sampling()) {
        labels.push(variable.labelled(lang, row));
    }
    labels.retain(|label| !label.is_empty() && label.chars().count() <= LONGEST_LABEL);
    labels.join(", ")
}
