//! One measure over the board: its lowest and highest points, and which changes are clear.

use std::collections::BTreeMap;

use crate::base::stats::interval::{Interval, Z};
use crate::games::hikers::point::PointName;
use crate::games::study::obstacles::{Figures, Outcome, Survey};
use crate::present::lang::{Lang, decimals_to_show, say};

/// A change is clear beyond this many standard errors. Two would mark one point in twenty by chance.
pub const CLEAR: f64 = 3.0;

/// A simulated value and its 95% margin, or an exact one, which has none.
#[derive(Clone, Copy)]
pub struct Value {
    pub value: f64,
    pub margin: f64,
}

impl Value {
    pub fn differs_from(self, other: Self) -> bool {
        let margin = (self.margin * self.margin + other.margin * other.margin).sqrt();
        (self.value - other.value).abs() > CLEAR / Z * margin + 1e-9 * other.value
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Turns,
    /// Seat 1's, in percent.
    Wins,
}

impl Measure {
    pub fn of(self, figures: &Figures) -> Option<Value> {
        let (value, margin) = match (self, figures.exact) {
            (Self::Turns, Some(exact)) => (exact, 0.0),
            (Self::Turns, None) => {
                (figures.turns?, figures.interval.map_or(f64::INFINITY, Interval::half_width))
            }
            (Self::Wins, _) => (
                100.0 * figures.win_rate()?,
                100.0 * Interval::wilson(figures.wins, figures.games)?.half_width(),
            ),
        };
        Some(Value { value, margin })
    }
}

/// One measure, over the board.
pub struct Field {
    pub measure: Measure,
    pub as_it_is: Option<Value>,
    pub values: BTreeMap<PointName, Value>,
    /// The lowest and the highest.
    pub ends: [(PointName, Value); 2],
}

impl Field {
    pub fn new(survey: &Survey, measure: Measure) -> Option<Self> {
        let value = |outcome: Outcome| measure.of(outcome.figures()?);
        let values = survey.points().filter_map(|(point, outcome)| Some((point, value(outcome)?)));
        let order = |a: &(PointName, Value), b: &(PointName, Value)| a.1.value.total_cmp(&b.1.value);
        let ends = [values.clone().min_by(order)?, values.clone().max_by(order)?];
        Some(Self { measure, as_it_is: value(survey.as_it_is()), values: values.collect(), ends })
    }

    /// The one that the map shows.
    pub fn main(survey: &Survey) -> Option<Self> {
        Self::new(survey, if survey.setup.players() > 1 { Measure::Wins } else { Measure::Turns })
    }

    /// The median of the points' margins.
    pub fn margin(&self) -> f64 {
        let mut margins: Vec<f64> = self.values.values().map(|it| it.margin).collect();
        margins.sort_by(f64::total_cmp);
        margins[margins.len() / 2]
    }

    pub fn spell(&self, lang: Lang, value: f64) -> String {
        let decimals = if self.margin() > 0.0 { decimals_to_show(self.margin()).max(2) - 1 } else { 3 };
        match self.measure {
            Measure::Turns => lang.figure(value, decimals),
            Measure::Wins => lang.percent(value / 100.0, decimals),
        }
    }

    pub fn in_words(&self, lang: Lang) -> String {
        let what = match self.measure {
            Measure::Turns => lang.pick("the mean turns", "la moyenne des lancers"),
            Measure::Wins => lang.pick("seat 1's win rate", "le taux de victoire de la place 1"),
        };
        let [low, high] = self.ends.map(|(point, it)| format!("{} ({point})", self.spell(lang, it.value)));
        let Some(before) = self.as_it_is else {
            return say!(
                lang,
                "One more obstacle puts {what} between {low} and {high}.",
                "Un obstacle de plus met {what} entre {low} et {high}."
            );
        };
        let is_changed = self.values.values().any(|it| it.differs_from(before));
        match (is_changed, self.spell(lang, before.value)) {
            (true, before) => say!(
                lang,
                "One more obstacle puts {what} between {low} and {high}, against {before} without it.",
                "Un obstacle de plus met {what} entre {low} et {high}, contre {before} sans lui."
            ),
            (false, before) => say!(
                lang,
                "In these games, no single obstacle clearly changes {what}, {before}.",
                "Sur ces parties, aucun obstacle à lui seul ne change nettement {what}, {before}."
            ),
        }
    }

    /// Five characters at most.
    pub fn figure(&self, lang: Lang, value: f64) -> String {
        let figure = match value {
            ..99.9 if self.measure == Measure::Turns && self.margin() < 0.1 => format!("{value:.2}"),
            ..999.9 => format!("{value:.1}"),
            ..99_999.0 => format!("{value:.0}"),
            _ => format!("{value:.0e}"),
        };
        figure.replace('.', lang.pick(".", ","))
    }

    /// From the value without the obstacle, the furthest that one goes down and up.
    pub fn reach(&self, before: Value) -> [f64; 2] {
        [before.value - self.ends[0].1.value, self.ends[1].1.value - before.value]
    }

    pub fn sign(&self, value: Value) -> &'static str {
        let Some(before) = self.as_it_is.filter(|&before| value.differs_from(before)) else { return "." };
        let [down, up] = self.reach(before);
        let change = value.value - before.value;
        // Exact values all differ a little, and a map of their signs would hide where it matters.
        match change / down.max(up) {
            ..-0.5 => "V",
            ..-0.05 => "-",
            ..=0.05 => ".",
            ..=0.5 => "+",
            _ => "A",
        }
    }
}
