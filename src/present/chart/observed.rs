//! A class's games as bars, under the exact curves.

use std::ops::Range;

use super::{Chart, Mark, Places, Series, Unit};
use crate::games::study::observed::Resemblance;
use crate::present::lang::{Lang, say};
use crate::present::scenario::names;

/// With more bars, a few dozen games would each stand alone, far above the curve.
const MOST_BARS: u32 = 60;

pub fn chart(lang: Lang, found: &Resemblance) -> Chart {
    // The width is odd, so that the middle of a bar is whole.
    let width = found.last_drawn.div_ceil(MOST_BARS) | 1;
    let firsts = (1..=found.last_drawn).step_by(width as usize);
    let bars: Vec<Range<u32>> =
        firsts.map(|first| first..(first + width).min(found.last_drawn + 1)).collect();
    let summed = |share_of: &dyn Fn(u32) -> f64| -> Vec<Option<f64>> {
        bars.iter().map(|bar| Some(bar.clone().map(share_of).sum())).collect()
    };

    let class = say!(lang, "the class ({})", "la classe ({})", lang.games(found.games()));
    let shares = summed(&|turns| found.turns.count(turns) as f64 / found.games() as f64);
    let mut series = vec![Series::new(class, Mark::Bars, shares)];
    for (curve, mark) in found.curves.iter().zip([Mark::ExactLine, Mark::Guide]) {
        let name = say!(lang, "exact: {}", "exact : {}", names::of(lang, curve.strategy.name()));
        series.push(Series::new(name, mark, summed(&|turns| curve.chances[turns as usize])));
    }

    let titles = lang.pick(
        ["The class's games and the exact chances", "turns", "share of games"],
        ["La classe et les probabilités exactes", "lancers", "part des parties"],
    );
    let middles = bars.iter().map(|bar| f64::from(bar.start + width / 2)).collect();
    let mut chart = Chart::new(titles, Unit::Share, Places::Numbers(middles), series);
    if width > 1 {
        chart.notes.push(say!(
            lang,
            "Each bar gathers {width} neighbouring values.",
            "Chaque barre regroupe {width} valeurs voisines."
        ));
    }
    let longer = found.turns.seen().filter(|&(turns, _)| turns > found.last_drawn);
    let longer: u64 = longer.map(|(_, games)| games).sum();
    if longer > 0 {
        let games = lang.games(longer);
        let turns = lang.turns(found.last_drawn.into());
        chart.notes.push(say!(
            lang,
            "Off the chart: {games} of more than {turns}.",
            "Hors du graphique : {games} de plus de {turns}."
        ));
    }
    chart
}
