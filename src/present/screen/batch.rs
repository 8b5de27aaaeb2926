//! A batch's results: what varies between its scenarios, and each one's headline.

use std::collections::HashSet;

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::batch_range::range_in_words;
use super::{GAP, Screen, WIDTH, as_warning, batch_differences, between, mean_and_interval, measure_names};
use crate::games::study::batch::difference::Difference;
use crate::games::study::batch::outcome::{Estimate, Quantity, Row};
use crate::present::batch::Results;
use crate::present::chart::sweep;
use crate::present::lang::{Lang, Text, decimals_to_show, say};
use crate::present::overview::balance::{FIGURES, Figure};
use crate::present::overview::{CAPPED, Overview, Variable, capped_note, why_no_result};
use crate::present::scenario::names;

/// Where a file has every row, the screen shows this many.
const SHOWN_WHEN_SAVED: usize = 60;
const WARNINGS_IN_AN_ANSWER: usize = 5;
/// Labels get this many characters, however wide the results are.
const NARROWEST_LABEL: usize = 16;
/// In a label, a flag with more characters may be cut after a comma.
const LONGEST_UNCUT: usize = 32;

/// `seed` is that of the scenarios that name none, if there are any.
pub fn text(lang: Lang, overview: &Overview, seed: Option<u64>, is_saved: bool) -> String {
    let mut screen = Screen::new(lang);
    introduce(&mut screen, overview, seed);

    let rows = overview.rows();
    let shown = if is_saved { &rows[..rows.len().min(SHOWN_WHEN_SAVED)] } else { rows };
    let (heading, mut meaning) = headline_words(lang, overview);
    let numbers = Column::new(say!(lang, "#", "n°"), shown.iter().map(|row| row.number.to_string()));
    let mut results = result_columns(lang, &heading, shown);
    if overview.has_balance() {
        // The balance takes the place of all but the headline itself.
        results.truncate(1);
        results.extend(balance_columns(lang, shown));
        meaning = balance_meaning(lang).into();
    } else if overview.results().plan.baselines.is_some() {
        // The differences take the place of all but the headline itself.
        results.truncate(1);
        results.extend(difference_columns(lang, overview.results(), shown));
    }
    let room = WIDTH.saturating_sub(numbers.width + room_taken(&results));
    let mut columns = vec![numbers];
    columns.extend(setting_columns(lang, overview, shown.len(), room));
    columns.extend(results);
    print(&mut screen, &columns);
    if shown.len() < rows.len() {
        let more = lang.count((rows.len() - shown.len()) as u64);
        screen.line(&say!(
            lang,
            "... and {more} more in the saved results",
            "... et {more} de plus dans les résultats enregistrés"
        ));
    }

    screen.blank();
    if shown.iter().any(|row| row.is_capped(Quantity::Turns)) {
        screen.hanging("", "  ", &capped_note(lang));
    }
    screen.paragraph(&meaning);
    if !overview.has_balance() && overview.varying().iter().any(|variable| variable.name == "deck") {
        screen.paragraph(lang.pick(
            "Win rates hardly tell decks apart. To see which is fairer, add --table balance.",
            "Les taux de victoire distinguent mal les paquets. Pour voir lequel est le plus équitable, ajoutez --table balance.",
        ));
    }
    if !is_saved {
        screen.paragraph(lang.pick(
            "For a chart and all the columns, add --out results.xlsx.",
            "Pour un graphique et toutes les colonnes, ajoutez --out resultats.xlsx.",
        ));
    }
    batch_differences::describe(&mut screen, overview);
    screen.into_text()
}

/// The conclusion and the first warnings, for a reader who sees no terminal.
pub fn answer(lang: Lang, overview: &Overview, warnings: &[Text]) -> String {
    let mut lines = vec![conclusion(lang, overview)];
    lines.extend(warnings.iter().take(WARNINGS_IN_AN_ANSWER).map(|warning| as_warning(lang, warning)));
    if warnings.len() > WARNINGS_IN_AN_ANSWER {
        lines.push(say!(
            lang,
            "The command gave more warnings.",
            "La commande a donné d'autres avertissements."
        ));
    }
    lines.join("\n")
}

/// Says how fair the races are, or which differences are established, or what the samples show, or else between
/// which scenarios the results lie.
fn conclusion(lang: Lang, overview: &Overview) -> String {
    if overview.has_balance() {
        return balance_in_words(lang, overview).join("\n");
    }
    if overview.results().plan.baselines.is_some() {
        let mut screen = Screen::unwrapped(lang);
        batch_differences::describe(&mut screen, overview);
        return screen.into_text();
    }
    if let Some(finding) = sweep::finding(lang, overview) {
        return finding;
    }
    let ranges = Quantity::ALL.into_iter().filter_map(|quantity| headline_range(lang, overview, quantity));
    let sentences: Vec<String> = ranges.collect();
    if sentences.is_empty() {
        return say!(lang, "No scenario has a result.", "Aucun scénario n'a de résultat.");
    }
    sentences.join(" ")
}

/// Gives the lowest and the highest result among the scenarios that this quantity leads, if there are any.
fn headline_range(lang: Lang, overview: &Overview, quantity: Quantity) -> Option<String> {
    let subject = if quantity.is_mean() {
        say!(lang, "The mean number of {}", "Le nombre moyen de {}", names::of(lang, quantity.name()))
    } else {
        say!(lang, "The win rate of seat 1", "Le taux de victoire de la place 1")
    };
    let value = |row: &Row| Some(row.estimate(row.headline().filter(|&own| own == quantity)?)?.value);
    range_in_words(lang, overview, &subject, value, |row| Spelled::headline(lang, row).value)
}

/// Gives a sentence to each leading figure of the balance.
fn balance_in_words(lang: Lang, overview: &Overview) -> Vec<String> {
    let sentence = |figure: &Figure| {
        let value = |row: &Row| (figure.of)(row.balance()?);
        let spell = |row: &Row| lang.percent(value(row).unwrap_or_default(), 1);
        range_in_words(lang, overview, figure.title.get(lang), value, spell)
    };
    FIGURES.iter().filter_map(sentence).collect()
}

fn introduce(screen: &mut Screen, overview: &Overview, seed: Option<u64>) {
    let lang = screen.lang;
    let rows = overview.rows();
    let scenarios = lang.counted(rows.len() as u64, ("scenario", "scenarios"), ("scénario", "scénarios"));
    let games = lang.games(rows.iter().map(Row::games).sum());
    let seed = seed.map_or(String::new(), |seed| say!(lang, ", seed {seed}", ", graine {seed}"));
    screen.title(&format!("{scenarios}, {games}{seed}"));
    let common = overview.in_common(lang, &overview.all_rows());
    if !common.is_empty() {
        screen.hanging("", "  ", &common);
    }
    if overview.has_balance() {
        screen.paragraphs(balance_in_words(lang, overview));
    } else if let Some(finding) = sweep::finding(lang, overview) {
        screen.paragraph(&finding);
    }
    screen.blank();
}

/// The heading of the column of results, and the sentence that explains it.
fn headline_words(lang: Lang, overview: &Overview) -> (String, String) {
    let has = |quantity| overview.rows().iter().any(|row| row.headline() == Some(quantity));
    let measure = overview.measure();
    let name = measure_names(lang)[measure as usize];
    match (has(measure.into()), has(Quantity::WinRate)) {
        (true, false) => (
            say!(lang, "mean {name}", "{name}"),
            say!(
                lang,
                "The {name} are the mean of the finished games.",
                "Les {name} sont la moyenne des parties terminées."
            ),
        ),
        (false, true) => (
            say!(lang, "win rate", "victoires"),
            say!(lang, "The win rate is that of seat 1.", "Les victoires sont celles de la place 1."),
        ),
        _ => (
            say!(lang, "result", "résultat"),
            say!(
                lang,
                "A result is the mean number of {name}, or in a race the win rate of seat 1.",
                "Un résultat est le nombre moyen de {name} ou, dans une course, le taux de victoire de la place 1."
            ),
        ),
    }
}

struct Column {
    /// The first is the heading.
    cells: Vec<String>,
    /// A cell with more characters than this goes on in the next line.
    width: usize,
    is_flush_left: bool,
}

impl Column {
    fn new(heading: impl Into<String>, body: impl Iterator<Item = String>) -> Self {
        let mut cells = vec![heading.into()];
        cells.extend(body);
        let width = cells.iter().map(|cell| display_width(cell)).max().unwrap_or(0);
        Self { cells, width, is_flush_left: false }
    }

    fn is_blank(&self) -> bool {
        self.cells[1..].iter().all(String::is_empty)
    }

    /// The lines of a cell, each padded to the column's width.
    fn lines(&self, row: usize) -> Vec<String> {
        let width = self.width;
        let cell = &self.cells[row];
        if !self.is_flush_left {
            return vec![format!("{cell:>width$}")];
        }
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation).subsequent_indent("  ");
        let lines = textwrap::wrap(cell, options);
        let padding = |line: &str| " ".repeat(width.saturating_sub(display_width(line)));
        lines.iter().map(|line| line.replace('\u{a0}', " ") + &padding(line)).collect()
    }
}

fn room_taken(columns: &[Column]) -> usize {
    columns.iter().map(|column| GAP.len() + column.width).sum()
}

fn print(screen: &mut Screen, columns: &[Column]) {
    for row in 0..columns[0].cells.len() {
        let cells: Vec<Vec<String>> = columns.iter().map(|column| column.lines(row)).collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let part = |(lines, column): (&Vec<String>, &Column)| {
                lines.get(line).cloned().unwrap_or_else(|| " ".repeat(column.width))
            };
            let parts: Vec<String> = cells.iter().zip(columns).map(part).collect();
            screen.line(&parts.join(GAP));
        }
    }
}

/// Gives a column for each thing that varies, if they fit in the `room`. If not, gives one column of labels.
fn setting_columns(lang: Lang, overview: &Overview, row_count: usize, room: usize) -> Vec<Column> {
    let varying = overview.varying();
    let mut columns = Vec::new();
    for variable in &varying {
        let mut column =
            Column::new(variable.heading(lang), (0..row_count).map(|row| variable.spelled(lang, row)));
        column.is_flush_left =
            variable.name != "seed" && (0..row_count).all(|row| variable.value(row).number().is_none());
        columns.push(column);
    }
    if room_taken(&columns) <= room {
        return columns;
    }

    // Room is short, so the number of games is told only where nothing else sets two rows apart.
    let without_games: Vec<&Variable> =
        varying.iter().copied().filter(|variable| variable.name != "games").collect();
    let mut labels: Vec<String> = (0..row_count).map(|row| label(lang, &without_games, row)).collect();
    if labels.iter().collect::<HashSet<_>>().len() < labels.len() {
        labels = (0..row_count).map(|row| label(lang, &varying, row)).collect();
    }
    let mut column = Column::new(lang.pick("scenario", "scénario"), labels.into_iter());
    column.is_flush_left = true;
    column.width = column.width.min(room.saturating_sub(GAP.len()).max(NARROWEST_LABEL));
    vec![column]
}

/// Gives the scenario's name, and what sets it apart as a command line would spell it.
fn label(lang: Lang, varying: &[&Variable], row: usize) -> String {
    let mut name = String::new();
    let mut flags = Vec::new();
    for variable in varying {
        if variable.name == "name" {
            name = variable.spelled(lang, row);
        } else if let Some(flag) = variable.flag(lang, row) {
            // A flag stays on the line of its value.
            let comma = if flag.len() > LONGEST_UNCUT { ", " } else { "," };
            flags.push(flag.replace(' ', "\u{a0}").replace(',', comma));
        }
    }
    let flags = flags.join(" ");
    match (name.is_empty(), flags.is_empty()) {
        (true, true) => say!(lang, "(the defaults)", "(par défaut)"),
        (false, false) => say!(lang, "{name}: {flags}", "{name}\u{a0}: {flags}"),
        _ => name + &flags,
    }
}

/// Gives the column of results, then those of the others that hold anything.
fn result_columns(lang: Lang, heading: &str, rows: &[Row]) -> Vec<Column> {
    let spelled: Vec<Spelled> = rows.iter().map(|row| Spelled::headline(lang, row)).collect();
    let mut columns = vec![Column::new(heading, spelled.iter().map(|result| result.value.clone()))];
    let others = [
        Column::new(
            lang.pick("95% interval", "intervalle à 95\u{202f}%"),
            spelled.iter().map(|result| result.interval.clone()),
        ),
        Column::new("exact", spelled.iter().map(|result| result.exact.clone())),
        Column::new(lang.pick("seat 1 wins", "place 1 gagne"), rows.iter().map(|row| hikers_wins(lang, row))),
    ];
    columns.extend(others.into_iter().filter(|column| !column.is_blank()));
    columns
}

fn balance_columns(lang: Lang, rows: &[Row]) -> Vec<Column> {
    let column = |figure: &Figure| {
        let shares = rows.iter().map(|row| row.balance().and_then(figure.of));
        let cells = shares.map(|share| share.map_or(String::new(), |share| lang.percent(share, 1)));
        Column::new(figure.heading.get(lang), cells)
    };
    FIGURES.iter().map(column).filter(|column| !column.is_blank()).collect()
}

fn balance_meaning(lang: Lang) -> &'static str {
    lang.pick(
        "The win rate is seat 1's, as simulated. The rest is exact: the spread of the win rate over seat 1's hands (a standard deviation); the weak deals, which win less than half as often as the average; the races with no single winner; and how much more often than it loses an opponent can win by knowing seat 1's strategy.",
        "Les victoires sont celles de la place 1, simulées. Le reste est exact : l'écart type du taux de victoire entre les mains de la place 1 ; les donnes faibles, qui gagnent plus de deux fois moins que la moyenne ; les courses sans vainqueur unique ; et l'excédent de victoires sur les défaites que peut obtenir un adversaire qui connaît la stratégie de la place 1.",
    )
}

/// Sets each headline against its baseline's.
fn difference_columns(lang: Lang, results: &Results, rows: &[Row]) -> Vec<Column> {
    let spell = |row: &Row| {
        let is_baseline =
            results.plan.baselines.as_ref().is_some_and(|it| it.of(row.number) == Some(row.number));
        if is_baseline {
            return Spelled { value: say!(lang, "baseline", "référence"), ..Spelled::default() };
        }
        let difference =
            results.baseline_of(row).and_then(|baseline| Difference::new(row, baseline, row.headline()?));
        difference.map(|difference| Spelled::difference(lang, difference)).unwrap_or_default()
    };
    let spelled: Vec<Spelled> = rows.iter().map(spell).collect();
    let column = |heading: &str, part: fn(&Spelled) -> &String| {
        Column::new(heading, spelled.iter().map(part).cloned())
    };
    let columns = [
        column(lang.pick("difference", "écart"), |it| &it.value),
        column(lang.pick("its 95% interval", "son intervalle à 95\u{202f}%"), |it| &it.interval),
        column("exact", |it| &it.exact),
    ];
    columns.into_iter().filter(|column| !column.is_blank()).collect()
}

/// In a game of hikers, seat 1's wins come beside the headline.
fn hikers_wins(lang: Lang, row: &Row) -> String {
    match (row.headline(), row.estimate(Quantity::WinRate)) {
        (Some(headline), Some(wins)) if headline.is_mean() => Spelled::rate(lang, wins, None).value,
        _ => String::new(),
    }
}

/// A result in words. A part that it lacks is empty.
#[derive(Default)]
struct Spelled {
    value: String,
    interval: String,
    exact: String,
}

impl Spelled {
    fn headline(lang: Lang, row: &Row) -> Self {
        let found = row.headline().and_then(|quantity| Some((quantity, row.estimate(quantity)?)));
        let Some((quantity, estimate)) = found else {
            return Self { value: why_no_result(lang, row).unwrap_or_default().into(), ..Self::default() };
        };
        let exact = row.exact(quantity);
        if !quantity.is_mean() {
            return Self::rate(lang, estimate, exact);
        }
        let (mut value, interval) = mean_and_interval(lang, estimate.value, estimate.interval);
        if row.is_capped(quantity) {
            value += CAPPED;
        }
        Self { value, interval, exact: exact.map_or(String::new(), |mean| lang.figure(mean, 4)) }
    }

    /// A difference of win rates is in percentage points.
    fn difference(lang: Lang, Difference { quantity, value, interval, exact, .. }: Difference) -> Self {
        let (scale, unit) = if quantity.is_mean() { (1.0, "") } else { (100.0, "\u{a0}pt") };
        let decimals = interval.map_or(2, |interval| decimals_to_show(scale * interval.half_width()));
        let signed = |value: f64, decimals| {
            let sign = if value > 0.0 { "+" } else { "" };
            format!("{sign}{}", lang.figure(scale * value, decimals))
        };
        Self {
            value: signed(value, decimals) + unit,
            interval: interval.map_or(String::new(), |it| between(lang, it, |end| signed(end, decimals))),
            exact: exact.map_or(String::new(), |exact| signed(exact, 3) + unit),
        }
    }

    fn rate(lang: Lang, Estimate { value, interval }: Estimate, exact: Option<f64>) -> Self {
        let decimals = interval.map_or(0, |interval| decimals_to_show(100.0 * interval.half_width()));
        let spell = |share| lang.percent(share, decimals);
        Self {
            value: spell(value),
            interval: interval.map_or(String::new(), |interval| between(lang, interval, spell)),
            exact: exact.map_or(String::new(), |rate| lang.percent(rate, 3)),
        }
    }
}
