//! Where most samples of one set-up fall: p ± 1/√n for a win rate, and μ ± 2σ/√n for a mean.

use super::study::Study;
use super::{Mark, Series};
use crate::games::study::batch::outcome::{Quantity, Row};
use crate::present::lang::{Lang, say};

pub struct Band<'a> {
    study: &'a Study<'a>,
    quantity: Quantity,
    /// This is the exact value, or else that of all the samples together.
    centre: f64,
    is_exact: bool,
    /// The band's margin for a sample of one game.
    spread: f64,
}

struct Sample {
    value: f64,
    /// The games that the value rests on.
    games: f64,
    /// The standard deviation of their measure.
    sd: f64,
}

impl Sample {
    fn of(row: &Row, quantity: Quantity) -> Option<Self> {
        let value = row.estimate(quantity)?.value;
        let games = if quantity.is_mean() { row.games() - row.unfinished() } else { row.games() };
        Some(Self { value, games: games as f64, sd: row.figures()?.measure_sd.unwrap_or(0.0) })
    }
}

impl<'a> Band<'a> {
    pub fn of(study: &'a Study) -> Option<Self> {
        if !study.is_one_setup() {
            return None;
        }
        let quantity = study.quantity();
        let rows = || study.rows.iter().map(|&row| &study.overview.rows()[row]);
        let samples: Vec<Sample> = rows().filter_map(|row| Sample::of(row, quantity)).collect();
        let games: f64 = samples.iter().map(|sample| sample.games).sum();
        let mean = samples.iter().map(|sample| sample.value * sample.games).sum::<f64>() / games;
        let mut squares = 0.0;
        for sample in &samples {
            let gap = sample.value - mean;
            squares += (sample.games - 1.0) * sample.sd * sample.sd + sample.games * gap * gap;
        }
        let spread = if quantity.is_mean() { 2.0 * (squares / (games - 1.0)).sqrt() } else { 1.0 };
        let exact = rows().find_map(|row| row.exact(quantity));
        let band = Self { study, quantity, centre: exact.unwrap_or(mean), is_exact: exact.is_some(), spread };
        spread.is_finite().then_some(band)
    }

    /// Gives the two edges at these rows, and the centre unless the exact line is there already.
    pub fn series(&self, lang: Lang, rows: impl Iterator<Item = usize>) -> Vec<Series> {
        let margins: Vec<Option<f64>> = rows.map(|row| Some(self.margin(&self.sample(row)?))).collect();
        let highest = if self.quantity.is_mean() { f64::MAX } else { 1.0 };
        let line = |name: &str, mark, side: f64| {
            let edge = |margin: &Option<f64>| Some((self.centre + side * (*margin)?).clamp(0.0, highest));
            Series::new(name, mark, margins.iter().map(edge).collect())
        };
        let mut series = Vec::new();
        if !self.is_exact {
            let name = lang.pick("all samples together", "tous les échantillons réunis");
            series.push(line(name, Mark::ExactLine, 0.0));
        }
        series.push(line(self.formula(), Mark::Guide, 1.0));
        series.push(line(self.formula(), Mark::Guide, -1.0));
        series
    }

    /// Tells how many samples are inside. Samples of one seed share their games, and are not worth counting.
    pub fn finding(&self, lang: Lang) -> Option<String> {
        let rows = &self.study.rows;
        if !self.study.overview.variable("seed")?.varies_in(rows) {
            return None;
        }
        // A frequency may lie on the very edge, where rounding must not put it out.
        let is_inside = |sample: &Sample| (sample.value - self.centre).abs() <= self.margin(sample) + 1e-12;
        let inside = rows.iter().filter_map(|&row| self.sample(row)).filter(is_inside).count();
        let share = lang.chance(inside as f64 / rows.len() as f64);
        let inside = lang.count(inside as u64);
        let all = lang.count(rows.len() as u64);
        let formula = self.formula();
        let centre = if self.quantity.is_mean() {
            format!("μ = {}", lang.figure(self.centre, 2))
        } else {
            format!("p = {}", lang.percent(self.centre, 2))
        };
        let source = if self.is_exact {
            lang.pick("exact", "valeur exacte")
        } else {
            lang.pick("estimated", "estimation")
        };
        Some(say!(
            lang,
            "Samples within {formula}: {inside} of {all} ({share}), where {centre} ({source}).",
            "Échantillons dans {formula} : {inside} sur {all} ({share}), avec {centre} ({source})."
        ))
    }

    fn formula(&self) -> &'static str {
        if self.quantity.is_mean() { "μ ± 2σ/√n" } else { "p ± 1/√n" }
    }

    fn sample(&self, row: usize) -> Option<Sample> {
        Sample::of(&self.study.overview.rows()[row], self.quantity)
    }

    fn margin(&self, sample: &Sample) -> f64 {
        self.spread / sample.games.sqrt()
    }
}
