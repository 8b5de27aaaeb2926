//! The chart of the table `differences`: each scenario less its baseline, beside a line at zero.

use super::label::clipped;
use super::study::{Study, without_result};
use super::sweep::{Point, Sweep, titles};
use super::{Chart, Mark, Scale, Series, Unit};
use crate::games::study::batch::difference::Difference;
use crate::games::study::batch::outcome::{Estimate, Row};
use crate::present::lang::{Lang, say};
use crate::present::overview::Overview;

/// Gives a chart for each study, or a blank one if no scenario has a baseline with a result.
pub fn charts(lang: Lang, overview: &Overview) -> Vec<Chart> {
    let studies = Study::all(overview, |row| baseline_of(overview, row).is_some());
    let mut charts: Vec<Chart> = studies.iter().map(|study| chart(lang, study)).collect();
    if charts.is_empty() {
        charts.push(Chart::blank(lang.pick("Differences from the baseline", "Écarts à la référence")));
    }
    charts[0].notes.extend(without_result(lang, overview));
    charts
}

fn baseline_of(overview: &Overview, row: usize) -> Option<&Row> {
    overview.results().baseline_of(&overview.rows()[row]).filter(|baseline| baseline.headline().is_some())
}

fn chart(lang: Lang, study: &Study) -> Chart {
    let overview = study.overview;
    let quantity = study.quantity();
    let point = |row: usize| {
        let difference = Difference::new(&overview.rows()[row], baseline_of(overview, row)?, quantity)?;
        let Difference { value, interval, exact, .. } = difference;
        Some(Point { estimate: Estimate { value, interval }, exact, is_capped: difference.is_capped() })
    };
    let baseline = clipped(&overview.baseline(lang).unwrap_or_default());
    let [title, up] = titles(lang, quantity);
    let title = say!(lang, "{title}: difference from {baseline}", "{title}\u{a0}: écart à {baseline}");
    let up = say!(lang, "difference in {up}", "écart de {up}");

    let mut chart = Sweep::new(lang, study, &point).chart(&title, &up, Unit::of(quantity));
    chart.scale = Scale::Signed;
    chart.notes.push(say!(
        lang,
        "Few or unfinished games can mislead: the command's text says which differences are established.",
        "Des parties trop rares ou inachevées peuvent tromper : le texte de la commande dit quels écarts sont établis."
    ));
    for panel in 0..chart.panel_count() {
        let zeros = vec![Some(0.0); chart.place_count()];
        let name = lang.pick("no difference", "aucun écart");
        chart.series.push(Series { panel, ..Series::new(name, Mark::Guide, zeros) });
    }
    chart
}
