//! Which chart each table has. To give a table one, add its line to [`maker`], or for a batch to [`batch_maker`].

use super::bars::{hand_in_short, outcome_names};
use super::columns::{Columns, cap_note};
use super::{Chart, Mark, Places, Series, Unit, balance, differences, distribution, sweep};
use crate::games::race::cards::Cards;
use crate::games::table::{Table, TableName};
use crate::present::lang::{Lang, say};
use crate::present::overview::Overview;
use crate::present::scenario::names;

/// With more bars, their intervals run together.
const MOST_INTERVALS: usize = 100;
/// A hand that was dealt less often may owe its rank to luck.
const FEW_GAMES: f64 = 100.0;

type Maker = fn(Lang, &Table) -> Vec<Chart>;
type BatchMaker = fn(Lang, &Table, &Overview) -> Vec<Chart>;

fn maker(table: TableName) -> Option<Maker> {
    Some(match table {
        TableName::Turns | TableName::Steps | TableName::Rebounds => distribution::of_run,
        TableName::Chances => |lang, table| vec![distribution::exact(lang, table)],
        TableName::Seats => seats,
        TableName::Ending => ending,
        TableName::Obstacles => obstacles,
        TableName::Effects => effects,
        TableName::Rules => rules,
        TableName::Hands => hands,
        TableName::Summary => outcomes,
        _ => return None,
    })
}

/// A batch's tables have other columns than the single commands' of the same name.
fn batch_maker(table: TableName) -> Option<BatchMaker> {
    Some(match table {
        TableName::Scenarios => |lang, _, overview| sweep::charts(lang, overview),
        TableName::Differences => |lang, _, overview| differences::charts(lang, overview),
        TableName::Balance => |lang, _, overview| balance::charts(lang, overview),
        TableName::Turns | TableName::Steps | TableName::Rebounds => distribution::of_batch,
        _ => return None,
    })
}

/// The table that a picture shows when this one is asked for, if any, among those that a command offers.
pub fn drawn(offered: &[TableName], table: TableName) -> Option<TableName> {
    let shown = if table == TableName::Summary {
        [TableName::Turns, TableName::Hands].into_iter().find(|it| offered.contains(it))?
    } else {
        table
    };
    let is_of_a_batch = offered.contains(&TableName::Scenarios);
    let has_chart = if is_of_a_batch { batch_maker(shown).is_some() } else { maker(shown).is_some() };
    // The chart of a class is not made from its table, which lacks the games.
    (has_chart || shown == TableName::Observed).then_some(shown)
}

/// Only a batch has an overview. A chart has no series where the table has nothing to draw.
pub fn charts(lang: Lang, table: &Table, overview: Option<&Overview>) -> Vec<Chart> {
    let charts = match overview {
        Some(overview) => batch_maker(table.name).map(|make| make(lang, table, overview)),
        None => maker(table.name).map(|make| make(lang, table)),
    };
    charts.unwrap_or_default()
}

/// A bar for each row with its interval, and its exact value if the table has one.
fn bars(lang: Lang, titles: [&str; 3], rows: &Columns, names: Vec<String>, column: &str) -> Chart {
    let (unit, prefix) = if column == "turns" { (Unit::Mean, "turns_") } else { (Unit::Share, "") };
    let mut simulated = rows.series(lang.pick("simulated", "simulé"), Mark::Bars, column);
    if rows.len() <= MOST_INTERVALS {
        simulated.intervals = rows.intervals(prefix);
    }
    let series = vec![simulated, rows.series("exact", Mark::ExactDots, "exact")];
    Chart::new(titles, unit, Places::Names(names), series)
}

fn seats(lang: Lang, table: &Table) -> Vec<Chart> {
    let titles = lang.pick(
        ["Wins by seat", "seat", "share of games"],
        ["Victoires par place", "place", "part des parties"],
    );
    let rows = Columns::all(table);
    let seats = rows.words("seat").into_iter().zip(rows.words("strategy"));
    let names = seats.map(|(seat, strategy)| format!("{seat} ({})", names::of(lang, &strategy)));
    vec![bars(lang, titles, &rows, names.collect(), "share")]
}

fn ending(lang: Lang, table: &Table) -> Vec<Chart> {
    let titles = lang.pick(
        ["Games that end", "outcome", "share of games"],
        ["Les parties qui se terminent", "issue", "part des parties"],
    );
    let names = lang.pick(["finished", "unfinished"], ["terminée", "inachevée"]).map(String::from);
    let mut chart = bars(lang, titles, &Columns::all(table), names.into(), "share");
    if chart.series.len() > 1 {
        chart.notes.push(say!(
            lang,
            "The exact chances are of ever ending and of never ending, with no cap on the turns.",
            "Les probabilités exactes sont celles de finir un jour et de ne jamais finir, sans plafond de lancers."
        ));
    }
    vec![chart]
}

/// A workbook shows the obstacles as bars. A picture shows them on a [`super::map`] instead.
fn obstacles(lang: Lang, table: &Table) -> Vec<Chart> {
    let titles = lang.pick(
        ["Mean turns with one more obstacle", "point of the obstacle", "mean turns"],
        ["Lancers en moyenne avec un obstacle de plus", "point de l'obstacle", "lancers en moyenne"],
    );
    let rows = Columns::ranked(table, "turns");
    let marks = rows.cap_marks();
    let names = rows.words("point").into_iter().zip(&marks).map(|(point, mark)| point + mark).collect();
    let mut chart = bars(lang, titles, &rows, names, "turns");
    chart.notes.extend(cap_note(lang, &marks));
    vec![chart]
}

fn effects(lang: Lang, table: &Table) -> Vec<Chart> {
    let titles = lang.pick(
        ["What a strategy, a seat and the first move are worth", "player", "win rate"],
        ["Ce que valent une stratégie, une place et le premier coup", "joueur", "taux de victoire"],
    );
    let rows = Columns::all(table);
    let effects = rows.words("effect");
    let name = |(effect, of): (&String, String)| match (effect.as_str(), of.as_str()) {
        ("strategy", _) => say!(lang, "strategy {}", "stratégie {}", names::of(lang, &of)),
        ("seat", _) => say!(lang, "seat {of}", "place {of}"),
        (_, "1") => say!(lang, "moves first", "joue en premier"),
        (_, "2") => say!(lang, "moves second", "joue en deuxième"),
        _ => say!(lang, "moves third", "joue en troisième"),
    };
    let mut chart =
        bars(lang, titles, &rows, effects.iter().zip(rows.words("of")).map(name).collect(), "win_rate");
    let seats = effects.iter().filter(|effect| *effect == "seat").count();
    let equal = vec![Some(1.0 / seats as f64); rows.len()];
    chart.series.push(Series::new(lang.pick("an equal share", "parts égales"), Mark::Guide, equal));
    vec![chart]
}

/// The table has the three rules at an obstacle for each rule at the edge.
fn rules(lang: Lang, table: &Table) -> Vec<Chart> {
    let titles = lang.pick(
        ["Exact mean turns under each house rule", "at the edge (--edge)", "mean turns"],
        ["Espérance des lancers selon la règle maison", "au bord (--edge)", "lancers en moyenne"],
    );
    let of_rule = |group: usize| Columns::of(table, (group..table.row_count).step_by(3));
    let series = (0..table.row_count.min(3)).map(|group| {
        let rows = of_rule(group);
        let rule = rows.words("blocked").swap_remove(0);
        Series {
            group,
            ..rows.series(
                say!(lang, "blocked: {}", "bloqué : {}", names::of(lang, &rule)),
                Mark::Bars,
                "turns",
            )
        }
    });
    let edges = of_rule(0).words("edge").iter().map(|rule| names::of(lang, rule).into()).collect();
    let mut chart = Chart::new(titles, Unit::Mean, Places::Names(edges), series.collect());
    if Columns::all(table).numbers("turns").contains(&None) {
        chart.notes.push(say!(
            lang,
            "A rule with no bar has no mean.",
            "Une règle sans barre n'a pas d'espérance."
        ));
    }
    vec![chart]
}

fn hands(lang: Lang, table: &Table) -> Vec<Chart> {
    let titles = lang.pick(
        ["Win rate by hand", "hand of seat 1, best first", "win rate"],
        ["Taux de victoire par main", "main de la place 1, de la meilleure à la pire", "taux de victoire"],
    );
    let rows = Columns::ranked(table, "win_rate");
    let gates = ["x", "h", "cx", "i"].map(|gate| rows.numbers(gate));
    let hand = |row: usize| Cards(gates.each_ref().map(|counts| counts[row].unwrap_or(0.0) as _));
    let mut chart =
        bars(lang, titles, &rows, (0..rows.len()).map(hand).map(hand_in_short).collect(), "win_rate");
    let games: Vec<f64> = Columns::all(table).numbers("games").into_iter().flatten().collect();
    let most_games = games.iter().copied().fold(0.0, f64::max);
    if games.iter().any(|&count| count < FEW_GAMES && count < most_games) {
        let seen = lang.count(rows.len() as u64);
        let all = lang.count(table.row_count as u64);
        chart.notes.push(say!(
            lang,
            "Hands that came up: {seen} of {all}. A rare one may owe its rank to luck: --each-hand plays them all equally often.",
            "Mains sorties : {seen} sur {all}. Une main rare peut devoir son rang à la chance : --each-hand les joue toutes autant de fois."
        ));
    }
    vec![chart]
}

/// A race's summary has a row for each seat and each of the four outcomes.
fn outcomes(lang: Lang, table: &Table) -> Vec<Chart> {
    if table.place_of("outcome").is_none() {
        return Vec::new();
    }
    let titles = lang.pick(
        ["Outcomes by seat", "outcome", "share of games"],
        ["Issues par place", "issue", "part des parties"],
    );
    let of_seat = |group: usize| {
        let name = say!(lang, "seat {}", "place {}", group + 1);
        Series { group, ..Columns::of(table, 4 * group..4 * group + 4).series(name, Mark::Bars, "share") }
    };
    let names = Places::Names(outcome_names(lang).map(String::from).into());
    vec![Chart::new(titles, Unit::Share, names, (0..table.row_count / 4).map(of_seat).collect())]
}
