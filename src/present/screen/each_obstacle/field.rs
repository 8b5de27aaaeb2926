//! One measure at each point of the board: where it is lowest and highest, and which changes are clear.

use std::collections::BTreeMap;

use crate::base::stats::interval::{Interval, Z};
use crate::games::hikers::point::PointName;
use crate::games::study::obstacles::{Figures, Outcome, Survey};
use crate::present::lang::{Lang, decimals_to_show, say};

/// A change is clear beyond this many standard errors. Two would mark one point in twenty by chance.
const CLEAR_GAP: f64 = 3.0;

/// What a measure came to in one run.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub value: f64,
    /// Half the width of the 95% interval. It is 0 for an exact value.
    margin: f64,
    /// Whether it is a simulated mean that leaves out games which were stopped at the cap.
    pub is_capped: bool,
}

impl Estimate {
    fn differs_from(self, other: Self) -> bool {
        let margin = (self.margin * self.margin + other.margin * other.margin).sqrt();
        let rounding = 1e-9 * other.value;
        (self.value - other.value).abs() > CLEAR_GAP / Z * margin + rounding
    }

    fn mark(self) -> &'static str {
        if self.is_capped { "*" } else { "" }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// The mean number of turns.
    Turns,
    /// Seat 1's win rate, in percent.
    Wins,
}

impl Measure {
    pub fn of(self, figures: &Figures) -> Option<Estimate> {
        Some(match (self, figures.exact) {
            (Self::Turns, Some(exact)) => Estimate { value: exact, margin: 0.0, is_capped: false },
            (Self::Turns, None) => Estimate {
                value: figures.turns?,
                margin: figures.interval.map_or(f64::INFINITY, Interval::half_width),
                is_capped: figures.unfinished > 0,
            },
            (Self::Wins, _) => Estimate {
                value: 100.0 * figures.win_rate()?,
                margin: 100.0 * Interval::wilson(figures.wins, figures.games)?.half_width(),
                is_capped: false,
            },
        })
    }
}

/// One measure, with one more obstacle on each point in turn.
pub struct Field {
    pub measure: Measure,
    /// The measure with no obstacle added.
    pub baseline: Option<Estimate>,
    pub values: BTreeMap<PointName, Estimate>,
    pub lowest: PointName,
    pub highest: PointName,
}

impl Field {
    /// It is `None` if no point has a value.
    pub fn new(survey: &Survey, measure: Measure) -> Option<Self> {
        let estimate = |outcome: Outcome| measure.of(outcome.figures()?);
        let values = survey.points().filter_map(|(point, outcome)| Some((point, estimate(outcome)?)));
        let (lowest, _) = values.clone().min_by(|(_, a), (_, b)| a.value.total_cmp(&b.value))?;
        let (highest, _) = values.clone().max_by(|(_, a), (_, b)| a.value.total_cmp(&b.value))?;
        Some(Self {
            measure,
            baseline: estimate(survey.as_it_is()),
            values: values.collect(),
            lowest,
            highest,
        })
    }

    /// The map shows seat 1's wins or, for one player, the mean turns.
    pub fn mapped(survey: &Survey) -> Option<Self> {
        Self::new(survey, if survey.setup.players() > 1 { Measure::Wins } else { Measure::Turns })
    }

    /// The median of the points' margins.
    pub fn margin(&self) -> f64 {
        let mut margins: Vec<f64> = self.values.values().map(|estimate| estimate.margin).collect();
        margins.sort_by(f64::total_cmp);
        margins[margins.len() / 2]
    }

    pub fn has_capped_mean(&self) -> bool {
        self.values.values().chain(&self.baseline).any(|estimate| estimate.is_capped)
    }

    /// Writes a value for a sentence, to the decimals that the margins warrant.
    pub fn spell(&self, lang: Lang, estimate: Estimate) -> String {
        let decimals = if self.margin() > 0.0 { decimals_to_show(self.margin()).max(2) - 1 } else { 3 };
        match self.measure {
            Measure::Turns => lang.figure(estimate.value, decimals) + estimate.mark(),
            Measure::Wins => lang.percent(estimate.value / 100.0, decimals),
        }
    }

    pub fn in_words(&self, lang: Lang) -> String {
        let what = match self.measure {
            Measure::Turns => lang.pick("the mean turns", "la moyenne des lancers"),
            Measure::Wins => lang.pick("seat 1's win rate", "le taux de victoire de la place 1"),
        };
        let value_at = |point| format!("{} ({point})", self.spell(lang, self.values[&point]));
        let low = value_at(self.lowest);
        let high = value_at(self.highest);
        let Some(baseline) = self.baseline else {
            return say!(
                lang,
                "One more obstacle puts {what} between {low} and {high}.",
                "Un obstacle de plus met {what} entre {low} et {high}."
            );
        };
        let before = self.spell(lang, baseline);
        if self.values.values().any(|estimate| estimate.differs_from(baseline)) {
            say!(
                lang,
                "One more obstacle puts {what} between {low} and {high}, against {before} without it.",
                "Un obstacle de plus met {what} entre {low} et {high}, contre {before} sans lui."
            )
        } else {
            say!(
                lang,
                "In these games, no single obstacle clearly changes {what}, {before}.",
                "Sur ces parties, aucun obstacle à lui seul ne change nettement {what}, {before}."
            )
        }
    }

    /// Writes a value for the map, in five characters at most. A mark takes the place of a digit.
    pub fn figure(&self, lang: Lang, estimate: Estimate) -> String {
        let value = estimate.value;
        let is_precise = self.measure == Measure::Turns && self.margin() < 0.1;
        let figure = match (value, estimate.is_capped) {
            (..99.9, false) if is_precise => format!("{value:.2}"),
            (..999.9, false) | (..99.9, true) => format!("{value:.1}"),
            (..99_999.0, false) | (..9999.0, true) => format!("{value:.0}"),
            _ => format!("{value:.0e}"),
        };
        figure.replace('.', lang.pick(".", ",")) + estimate.mark()
    }

    /// A map with no room for figures shows the change from the baseline, as a part of the largest change.
    pub fn sign(&self, estimate: Estimate) -> &'static str {
        let Some(baseline) = self.baseline.filter(|&baseline| estimate.differs_from(baseline)) else {
            return ".";
        };
        let largest_fall = baseline.value - self.values[&self.lowest].value;
        let largest_rise = self.values[&self.highest].value - baseline.value;
        // Exact values all differ a little, so a map of every change would hide where it matters.
        match (estimate.value - baseline.value) / largest_fall.max(largest_rise) {
            ..-0.5 => "V",
            ..-0.05 => "-",
            ..=0.05 => ".",
            ..=0.5 => "+",
            _ => "A",
        }
    }
}
