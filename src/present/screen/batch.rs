//! A batch's results: what varies between its scenarios, and each one's headline.

use std::collections::HashSet;

use textwrap::{Options, WordSplitter};

use super::{GAP, Screen, WIDTH, between, mean_and_interval};
use crate::games::table::Table;
use crate::present::chart::sweep;
use crate::present::lang::{Lang, decimals_to_show, say};
use crate::present::overview::{Estimate, Overview, Row, Variable};

/// Where a file has every row, the screen shows this many.
const SHOWN_WHEN_SAVED: usize = 60;
const NARROWEST_LABEL: usize = 16;
const LONGEST_UNCUT: usize = 32;

/// `scenarios` is the table of that name, and `seed` that of the scenarios that name none.
pub fn text(lang: Lang, scenarios: &Table, seed: Option<u64>, is_saved: bool) -> String {
    let mut screen = Screen::new(lang);
    let overview = Overview::of(scenarios);
    let count = overview.rows.len();
    let games = lang.games(overview.rows.iter().map(|row| row.games).sum());
    let counted = lang.counted(count as u64, ("scenario", "scenarios"), ("scénario", "scénarios"));
    let seed = seed.map(|seed| say!(lang, ", seed {seed}", ", graine {seed}"));
    screen.title(&format!("{counted}, {games}{}", seed.unwrap_or_default()));
    let common = overview.in_common(lang, &overview.all_rows());
    if !common.is_empty() {
        screen.hanging("", "  ", &common);
    }
    sweep::finding(lang, &overview).iter().for_each(|finding| screen.paragraph(finding));
    screen.blank();

    let shown = &overview.rows[..if is_saved { count.min(SHOWN_WHEN_SAVED) } else { count }];
    let has = |is_so: fn(&Row) -> bool| overview.rows.iter().any(is_so);
    let has_turns = has(|row| row.turns.is_some());
    let has_races = has(|row| row.turns.is_none() && row.win_rate.is_some());
    let result = match (has_turns, has_races) {
        (true, false) => lang.pick("mean turns", "lancers"),
        (false, true) => lang.pick("win rate", "victoires"),
        _ => lang.pick("result", "résultat"),
    };
    let heads = lang.pick(
        [result, "95% interval", "exact", "seat 1 wins"],
        [result, "intervalle à 95\u{202f}%", "exact", "place 1 gagne"],
    );
    let mut results = vec![heads.map(String::from).to_vec()];
    results.extend(shown.iter().map(|row| figures(lang, row)));
    for column in (1..heads.len()).rev() {
        if results[1..].iter().all(|row| row[column].is_empty()) {
            results.iter_mut().for_each(|row| drop(row.remove(column)));
        }
    }
    lay_out(&mut screen, &overview, &results);
    if shown.len() < count {
        let more = lang.count((count - shown.len()) as u64);
        screen.line(&say!(
            lang,
            "... and {more} more in the saved results",
            "... et {more} de plus dans les résultats enregistrés"
        ));
    }

    screen.blank();
    screen.paragraph(match (has_turns, has_races) {
        (true, false) => lang.pick("Turns are the mean of the finished games.", "Les lancers sont la moyenne des parties terminées."),
        (false, true) => lang.pick("The win rate is that of seat 1.", "Les victoires sont celles de la place 1."),
        _ => lang.pick(
            "A result is the mean number of turns, or in a race the win rate of seat 1.",
            "Un résultat est le nombre moyen de lancers ou, dans une course, le taux de victoire de la place 1.",
        ),
    });
    if !is_saved {
        screen.paragraph(lang.pick(
            "For a chart and all the columns, add --out results.xlsx.",
            "Pour un graphique et toutes les colonnes, ajoutez --out resultats.xlsx.",
        ));
    }
    screen.into_text()
}

/// A column for each thing that varies if they fit. If not, one label, wrapped in the room that is left.
fn lay_out(screen: &mut Screen, overview: &Overview, results: &[Vec<String>]) {
    let lang = screen.lang;
    let varying = overview.varying();
    let shown = 0..results.len() - 1;
    let listed = |head: String, cell: &dyn Fn(usize) -> String| {
        [head].into_iter().chain(shown.clone().map(cell)).collect()
    };
    let width = |cells: &Vec<String>| cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let numbers: Vec<String> = listed(say!(lang, "#", "n°"), &|row| overview.rows[row].number.to_string());
    let results: Vec<Vec<String>> =
        (0..results[0].len()).map(|at| results.iter().map(|row| row[at].clone()).collect()).collect();
    let room = WIDTH.saturating_sub(
        width(&numbers) + results.iter().map(|cells| GAP.len() + width(cells)).sum::<usize>(),
    );

    // Each column, its width, and whether it is flush left.
    let mut columns = vec![(width(&numbers), false, numbers)];
    let mut left = room;
    for column in &varying {
        let cells: Vec<String> = listed(column.heading(lang), &|row| column.spelled(lang, row));
        let is_words = column.name != "seed" && shown.clone().all(|row| column.value(row).number().is_none());
        let Some(still_left) = left.checked_sub(GAP.len() + width(&cells)) else {
            let labelled = |columns: &[&Variable]| -> Vec<String> {
                listed(say!(lang, "scenario", "scénario"), &|row| label(lang, columns, row))
            };
            // Room is short, so the games are told only where nothing else sets two rows apart.
            let labels = labelled(&Vec::from_iter(varying.iter().copied().filter(|it| it.name != "games")));
            let labels = if HashSet::<&String>::from_iter(&labels).len() < labels.len() {
                labelled(&varying)
            } else {
                labels
            };
            columns.truncate(1);
            columns.push((
                width(&labels).min(room.saturating_sub(GAP.len()).max(NARROWEST_LABEL)),
                true,
                labels,
            ));
            break;
        };
        left = still_left;
        columns.push((width(&cells), is_words, cells));
    }
    columns.extend(results.into_iter().map(|cells| (width(&cells), false, cells)));

    for row in 0..=shown.end {
        let options =
            Options::new(columns[1].0).word_splitter(WordSplitter::NoHyphenation).subsequent_indent("  ");
        for (line, words) in textwrap::wrap(&columns[1].2[row], options).iter().enumerate() {
            let pad = |(at, (width, is_left, cells)): (usize, &(usize, bool, Vec<String>))| {
                let cell = if at == 1 {
                    words
                } else if line == 0 {
                    cells[row].as_str()
                } else {
                    ""
                };
                if *is_left {
                    format!("{:<width$}", cell.replace('\u{a0}', " "))
                } else {
                    format!("{cell:>width$}")
                }
            };
            screen.line(&columns.iter().enumerate().map(pad).collect::<Vec<_>>().join(GAP));
        }
    }
}

/// The name, and what sets the scenario apart as a command line gives it.
fn label(lang: Lang, varying: &[&Variable], row: usize) -> String {
    // A flag stays on the line of its value, but a long list may be cut after a comma.
    let spell = |flag: String| {
        flag.replace(' ', "\u{a0}").replace(',', if flag.len() > LONGEST_UNCUT { ", " } else { "," })
    };
    let (names, settings): (Vec<&Variable>, Vec<&Variable>) =
        varying.iter().partition(|column| column.name == "name");
    let flags =
        settings.iter().filter_map(|column| column.flag(row)).map(spell).collect::<Vec<_>>().join(" ");
    let parts =
        names.iter().map(|name| name.spelled(lang, row)).chain([flags]).filter(|part| !part.is_empty());
    let label = parts.collect::<Vec<_>>().join(lang.pick(": ", "\u{a0}: "));
    if label.is_empty() { say!(lang, "(the defaults)", "(par défaut)") } else { label }
}

/// The headline, its interval and its exact value, then the wins of seat 1 in a game of hikers.
fn figures(lang: Lang, row: &Row) -> Vec<String> {
    let rate = |Estimate { value, interval, exact }| {
        let spell =
            |share| lang.percent(share, interval.map_or(0, |it| decimals_to_show(100.0 * it.half_width())));
        let interval = interval.map(|interval| between(lang, interval, spell));
        [Some(spell(value)), interval, exact.map(|rate| lang.percent(rate, 3))].map(Option::unwrap_or_default)
    };
    let mean = |Estimate { value, interval, exact }| {
        let (mean, interval) = mean_and_interval(lang, value, interval);
        [mean, interval, exact.map(|mean| lang.figure(mean, 4)).unwrap_or_default()]
    };
    let lack = || [row.lack(lang).unwrap_or_default(), "", ""].map(String::from);
    let headline = row.turns.map(mean).or(row.win_rate.map(rate)).unwrap_or_else(lack);
    let wins = row.turns.and(row.win_rate).map(rate).map(|[rate, ..]| rate);
    headline.into_iter().chain([wins.unwrap_or_default()]).collect()
}
