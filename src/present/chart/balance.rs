//! The charts of a batch's table `balance`: one for each of its leading figures, against what varies.

use super::study::Study;
use super::sweep::{Point, Sweep};
use super::{Chart, Unit};
use crate::games::study::batch::outcome::Estimate;
use crate::present::lang::Lang;
use crate::present::overview::Overview;
use crate::present::overview::balance::{FIGURES, Figure};

/// A share below this is what a solve left over, and an axis fitted to it would magnify it.
const NOISE: f64 = 5e-5;

/// Gives a blank chart if no scenario has a balance.
pub fn charts(lang: Lang, overview: &Overview) -> Vec<Chart> {
    let mut charts = Vec::new();
    for study in Study::all(overview, |row| overview.rows()[row].balance().is_some()) {
        charts.extend(FIGURES.iter().map(|figure| chart(lang, &study, figure)));
    }
    charts.retain(|chart| !chart.series.is_empty());
    if charts.is_empty() {
        charts.push(Chart::blank(lang.pick("Balance of the races", "Équilibre des courses")));
    }
    charts
}

fn chart(lang: Lang, study: &Study, figure: &Figure) -> Chart {
    let point = |row: usize| {
        let value = (figure.of)(study.overview.rows()[row].balance()?)?;
        let value = if value < NOISE { 0.0 } else { value };
        Some(Point { estimate: Estimate { value, interval: None }, exact: None, is_capped: false })
    };
    let sweep = Sweep::new(lang, study, &point).of_exact_values();
    sweep.chart(figure.title.get(lang), figure.axis.get(lang), Unit::Share)
}
