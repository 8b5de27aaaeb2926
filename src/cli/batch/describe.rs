//! A batch's results for people: each scenario's command line, and its headline.

use textwrap::{Options, WordSplitter};

use super::outcome::{Outcome, TURNS};
use super::run::Results;
use crate::present::fault::printable;
use crate::present::lang::{Lang, say};
use crate::present::screen::{self, GAP, Screen, WIDTH};

/// Where a file has every row, the screen shows this many.
const SHOWN_WHEN_SAVED: usize = 60;
const NARROWEST_LABEL: usize = 16;
const LONGEST_UNCUT: usize = 32;

pub fn text(lang: Lang, results: &Results, is_saved: bool) -> String {
    let mut screen = Screen::new(lang);
    let count = results.outcomes.len();
    let scenarios = lang.counted(count as u64, ("scenario", "scenarios"), ("scénario", "scénarios"));
    let seed =
        results.batch.needs_seed().then(|| say!(lang, ", seed {}", ", graine {}", results.settings.seed));
    screen.title(&format!("{scenarios}, {}{}", lang.games(results.games()), seed.unwrap_or_default()));

    let shown = &results.outcomes[..if is_saved { count.min(SHOWN_WHEN_SAVED) } else { count }];
    let heads = lang.pick(
        ["#", "scenario", "result", "95% interval", "exact"],
        ["n°", "scénario", "résultat", "intervalle à 95\u{202f}%", "exact"],
    );
    let mut rows = vec![heads.map(String::from)];
    rows.extend(shown.iter().map(|(number, outcome)| {
        let [result, interval, exact] = headline(lang, outcome);
        [number.to_string(), label(lang, results, *number), result, interval, exact]
    }));
    lay_out(&mut screen, &rows, if results.settings.exact { 5 } else { 4 });
    if shown.len() < count {
        let more = lang.count((count - shown.len()) as u64);
        screen.line(&say!(
            lang,
            "... and {more} more in the saved results",
            "... et {more} de plus dans les résultats enregistrés"
        ));
    }
    screen.blank();
    screen.paragraph(lang.pick(
        "A result is the mean number of turns, or in a race the win rate of seat 1.",
        "Un résultat est le nombre moyen de lancers ou, dans une course, le taux de victoire de la place 1.",
    ));
    if !is_saved {
        screen.paragraph(lang.pick(
            "For all the columns, add --out results.xlsx or --format csv.",
            "Pour avoir toutes les colonnes, ajoutez --out resultats.xlsx ou --format csv.",
        ));
    }
    screen.into_text()
}

/// The first `columns` of each row. The second is wrapped in the room that the others leave.
fn lay_out(screen: &mut Screen, rows: &[[String; 5]], columns: usize) {
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..columns).map(widest).collect();
    let others = widths.iter().sum::<usize>() - widths[1] + (columns - 1) * GAP.len();
    widths[1] = widths[1].min(WIDTH.saturating_sub(others).max(NARROWEST_LABEL));
    let options = Options::new(widths[1]).word_splitter(WordSplitter::NoHyphenation).subsequent_indent("  ");
    for row in rows {
        for (line, words) in textwrap::wrap(&row[1], &options).iter().enumerate() {
            let pad = |(column, &width): (usize, &usize)| match column {
                1 => format!("{:<width$}", words.replace('\u{a0}', " ")),
                _ => format!("{:>width$}", if line == 0 { &row[column] } else { "" }),
            };
            screen.line(&widths.iter().enumerate().map(pad).collect::<Vec<_>>().join(GAP));
        }
    }
}

fn label(lang: Lang, results: &Results, number: usize) -> String {
    let scenario = results.batch.scenario(number);
    let mut flags = scenario.request.flags_to_rerun();
    flags.extend(scenario.games.map(|games| format!("--games {games}")));
    flags.extend(scenario.seed.map(|seed| format!("--seed {seed}")));
    let name = results.batch.name(number).map(|name| printable(name) + lang.pick(": ", "\u{a0}: "));
    // A flag stays on the line of its value, but a long list may be cut after a comma.
    let spell = |flag: &String| {
        flag.replace(' ', "\u{a0}").replace(',', if flag.len() > LONGEST_UNCUT { ", " } else { "," })
    };
    let flags: String = flags.iter().map(|flag| format!(" {}", spell(flag))).collect();
    format!("{}{}{flags}", name.unwrap_or_default(), scenario.request.game.name())
}

/// The result, its interval and its exact value.
fn headline(lang: Lang, outcome: &Outcome) -> [String; 3] {
    let word = |en: &str, fr| [lang.pick(en, fr), "", ""].map(String::from);
    let figures = match outcome {
        Outcome::Impossible => return word("impossible", "impossible"),
        Outcome::Endless { .. } => return word("endless", "sans fin"),
        Outcome::Played(figures) => figures,
    };
    let measure = figures.headline();
    let Some(estimate) = figures.estimates[measure] else { return word("unfinished", "inachevées") };
    let exact = figures.exact[measure];
    let ((result, interval), exact) = if measure == TURNS {
        (
            screen::mean_and_interval(lang, estimate.value, estimate.interval),
            exact.map(|mean| lang.figure(mean, 4)),
        )
    } else {
        (
            screen::share_and_interval(lang, figures.wins[0], figures.games),
            exact.map(|rate| lang.percent(rate, 3)),
        )
    };
    [result, interval, exact.unwrap_or_default()]
}
