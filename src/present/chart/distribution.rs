//! The charts of tables that have a row for each number of turns, steps or rebounds.

use std::ops::Range;

use super::columns::Columns;
use super::{Chart, MOST_GROUPS, MOST_POINTS, Mark, Places, Series, Unit};
use crate::games::table::Table;
use crate::present::lang::{Lang, say};
use crate::present::overview::clipped;

/// A distribution is drawn up to this share of the finished games, so that a thin tail does not squeeze it.
const DRAWN_SHARE: f64 = 0.999;
/// More values than this are drawn as a line, since bars would be thinner than a pixel.
const MOST_BARS: usize = 400;

pub fn simulated(lang: Lang, table: &Table) -> Chart {
    let rows = drawn(table, 0..table.row_count);
    let simulated = lang.pick("simulated", "simulé");
    let series =
        vec![rows.series(simulated, mark(&rows), "share"), rows.series("exact", Mark::ExactLine, "exact")];
    let mut chart = along(titles(lang, table.name.as_str()), &rows, table.name.as_str(), series);
    if table.row_count == 0 {
        chart.notes.push(say!(lang, "No game finished.", "Aucune partie ne s'est terminée."));
    }
    let last = Columns::of(table, table.row_count.checked_sub(1));
    if let [Some(finished @ ..1.0)] = last.numbers("at_most")[..] {
        chart.title.push('*');
        chart.notes.push(say!(
            lang,
            "* {} of the games were stopped at the turn cap, and are not drawn: the true mean may be far higher than the chart suggests.",
            "* {} des parties, arrêtées au plafond de lancers, ne sont pas dessinées : la vraie moyenne peut être bien plus élevée qu'il n'y paraît.",
            lang.chance(1.0 - finished)
        ));
    }
    chart
}

pub fn exact(lang: Lang, table: &Table) -> Chart {
    let rows = drawn(table, 0..table.row_count);
    let [title, across, _] = titles(lang, "turns");
    let series = vec![rows.series("exact", mark(&rows), "chance")];
    along([title, across, lang.pick("chance", "probabilité")], &rows, "turns", series)
}

/// A line for each of a batch's first scenarios.
pub fn of_batch(lang: Lang, table: &Table) -> Chart {
    let mut scenarios = Vec::new();
    let mut next = 0;
    while next < table.row_count && scenarios.len() < MOST_GROUPS {
        let first = next;
        let number = table.row(next).swap_remove(0);
        next = (first..table.row_count).find(|&row| table.row(row)[0] != number).unwrap_or(table.row_count);
        scenarios.push(drawn(table, first..next));
    }
    let values = |rows: &Columns| rows.numbers(table.name.as_str()).into_iter().flatten();
    let mut places: Vec<f64> = scenarios.iter().flat_map(values).collect();
    places.sort_by(f64::total_cmp);
    places.dedup();
    places.truncate(MOST_POINTS);

    let mut series = Vec::new();
    for (group, rows) in scenarios.iter().enumerate() {
        let first = values(rows).next().and_then(|first| places.iter().position(|&place| place == first));
        // The scenario's rows cover a run of the places, which starts at `first`.
        let placed = |column| {
            let numbers = rows.numbers(column);
            let number_at = |place: usize| {
                let row = place.checked_sub(first?)?;
                numbers.get(row).copied().flatten()
            };
            (0..places.len()).map(number_at).collect()
        };
        let [number, name] = ["scenario", "name"].map(|column| rows.words(column).swap_remove(0));
        let name = say!(lang, "#{number} {}", "n° {number} {}", clipped(&name));
        series.push(Series { group, ..Series::new(name.trim_end(), Mark::Line, placed("share")) });
        series.push(Series { group, ..Series::new("exact", Mark::Guide, placed("exact")) });
    }
    series.sort_by_key(|series| series.mark != Mark::Line);
    let mut chart =
        Chart::new(titles(lang, table.name.as_str()), Unit::Share, Places::Numbers(places), series);
    if next < table.row_count {
        chart.notes.push(say!(
            lang,
            "The first {MOST_GROUPS} scenarios; --only picks others.",
            "Les {MOST_GROUPS} premiers scénarios ; --only en choisit d'autres."
        ));
    }
    chart
}

fn titles(lang: Lang, measure: &str) -> [&'static str; 3] {
    let [title, across] = match measure {
        "turns" => lang.pick(["Turns in a game", "turns"], ["Lancers par partie", "lancers"]),
        "steps" => lang.pick(["Steps in a game", "steps"], ["Pas par partie", "pas"]),
        _ => lang.pick(["Rebounds in a game", "rebounds"], ["Rebonds par partie", "rebonds"]),
    };
    [title, across, lang.pick("share of games", "part des parties")]
}

fn along(titles: [&str; 3], rows: &Columns, column: &str, series: Vec<Series>) -> Chart {
    let places = Places::Numbers(rows.numbers(column).into_iter().flatten().collect());
    Chart::new(titles, Unit::Share, places, series)
}

fn mark(rows: &Columns) -> Mark {
    if rows.len() <= MOST_BARS { Mark::Bars } else { Mark::Line }
}

/// The first of these rows, up to the one that reaches [`DRAWN_SHARE`].
fn drawn(table: &Table, rows: Range<usize>) -> Columns<'_> {
    let at_most = table.place_of("at_most");
    let share_by = |row: usize| at_most.and_then(|at| table.row(row)[at].number()).unwrap_or(0.0);
    let enough = DRAWN_SHARE * rows.clone().last().map_or(0.0, share_by);
    let limit = rows.end.min(rows.start + MOST_POINTS);
    let last = (rows.start..limit).find(|&row| share_by(row) >= enough);
    Columns::of(table, rows.start..last.map_or(limit, |last| last + 1))
}
