//! The four figures of a race's balance that lead a batch's text, its overview and its chart.

use crate::games::race::balance::Balance;
use crate::present::scenario::Words;

/// One figure of a balance. Each is a share of 1.
pub struct Figure {
    /// This heads a narrow column.
    pub heading: Words,
    /// This titles a chart, and is the subject of a sentence.
    pub title: Words,
    pub axis: Words,
    pub of: fn(&Balance) -> Option<f64>,
}

pub const FIGURES: [Figure; 4] = [
    Figure {
        heading: Words("spread", "écart"),
        title: Words(
            "The spread of the win rate between hands",
            "L'écart de taux de victoire entre les mains",
        ),
        axis: Words("standard deviation", "écart type"),
        of: |balance| Some(balance.hands_sd),
    },
    Figure {
        heading: Words("weak", "faibles"),
        title: Words("The share of weak deals", "La part des donnes faibles"),
        axis: Words(
            "deals that win under half as often as the average",
            "donnes qui gagnent moins de la moitié de la moyenne",
        ),
        of: |balance| Some(balance.weak_deals),
    },
    Figure {
        heading: Words("undecided", "indécises"),
        title: Words("The share of races with no single winner", "La part des courses sans vainqueur unique"),
        axis: Words("share of races", "part des courses"),
        of: |balance| Some(1.0 - balance.decided),
    },
    Figure {
        heading: Words("exploitable", "exploitable"),
        title: Words(
            "The edge gained by knowing seat 1's strategy",
            "L'avantage de qui connaît la stratégie de la place 1",
        ),
        axis: Words("wins less losses", "victoires moins défaites"),
        of: |balance| balance.exploitable,
    },
];
