//! Where most samples of one set-up fall: p ± 1/√n for a win rate, and μ ± 2σ/√n for a mean.

use super::study::Study;
use super::{Mark, Series};
use crate::present::lang::{Lang, say};
use crate::present::overview::{Estimate, Overview, Row};

pub struct Band<'a> {
    overview: &'a Overview,
    rows: &'a [usize],
    of_wins: bool,
    /// The exact value, or else that of all the samples together.
    centre: f64,
    is_exact: bool,
    /// The band's margin for one game.
    spread: f64,
}

impl<'a> Band<'a> {
    pub fn of(study: &'a Study) -> Option<Self> {
        let overview = study.overview;
        let rows = &study.rows;
        let of_wins = study.is_of_wins();
        let samples = || rows.iter().filter_map(|&row| sample(&overview.rows[row], of_wins));
        let games: f64 = samples().map(|(_, games, _)| games).sum();
        let mean = samples().map(|(estimate, games, _)| estimate.value * games).sum::<f64>() / games;
        let squares = samples()
            .map(|(it, games, sd)| (games - 1.0) * sd * sd + games * (it.value - mean) * (it.value - mean));
        let spread = if of_wins { 1.0 } else { 2.0 * (squares.sum::<f64>() / (games - 1.0)).sqrt() };
        let exact = samples().find_map(|(estimate, ..)| estimate.exact);
        let centre = exact.unwrap_or(mean);
        let is_exact = exact.is_some();
        (study.is_one_setup() && spread.is_finite()).then_some(Self {
            overview,
            rows,
            of_wins,
            centre,
            is_exact,
            spread,
        })
    }

    /// The two edges at these rows, and the centre unless the exact line is there already.
    pub fn series(&self, lang: Lang, rows: impl Iterator<Item = usize>) -> Vec<Series> {
        let margins: Vec<Option<f64>> = rows.map(|row| Some(self.at(row)?.1)).collect();
        let highest = if self.of_wins { 1.0 } else { f64::MAX };
        let line = |name: &str, mark, side: f64| {
            let edge = |margin: &Option<f64>| Some((self.centre + side * (*margin)?).clamp(0.0, highest));
            Series::new(name, mark, margins.iter().map(edge).collect())
        };
        let overall =
            line(lang.pick("all samples together", "tous les échantillons réunis"), Mark::ExactLine, 0.0);
        let edges = [1.0, -1.0].map(|side| line(self.formula(), Mark::Guide, side));
        (!self.is_exact).then_some(overall).into_iter().chain(edges).collect()
    }

    /// How many samples are inside. Those of one seed share their games, and are not worth counting.
    pub fn finding(&self, lang: Lang) -> Option<String> {
        self.overview.column("seed").filter(|seed| seed.varies_in(self.rows))?;
        // A frequency may lie on the very edge, where rounding must not put it out.
        let is_inside = |(value, margin): &(f64, f64)| (value - self.centre).abs() <= margin + 1e-12;
        let inside = self.rows.iter().filter_map(|&row| self.at(row)).filter(is_inside).count();
        let share = lang.chance(inside as f64 / self.rows.len() as f64);
        let [inside, all] = [inside, self.rows.len()].map(|count| lang.count(count as u64));
        let (formula, centre) = match self.of_wins {
            true => (self.formula(), format!("p = {}", lang.percent(self.centre, 2))),
            false => (self.formula(), format!("μ = {}", lang.figure(self.centre, 2))),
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
        if self.of_wins { "p ± 1/√n" } else { "μ ± 2σ/√n" }
    }

    /// A row's value, and the band's margin there.
    fn at(&self, row: usize) -> Option<(f64, f64)> {
        let (estimate, games, _) = sample(&self.overview.rows[row], self.of_wins)?;
        Some((estimate.value, self.spread / games.sqrt()))
    }
}

/// The estimate, the games that it rests on and the standard deviation of their turns.
fn sample(row: &Row, of_wins: bool) -> Option<(Estimate, f64, f64)> {
    let (estimate, games) =
        if of_wins { (row.win_rate?, row.games) } else { (row.turns?, row.games - row.unfinished) };
    Some((estimate, games as f64, row.turns_sd.unwrap_or(0.0)))
}
