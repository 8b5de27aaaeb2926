//! The sheet that a workbook opens on, for people: the answer, the set-up, the main tables and the charts.

mod excerpt;
mod page;

use rust_xlsxwriter::{Worksheet, XlsxError};

pub use self::excerpt::{Excerpt, MOST_ROWS};
use self::page::{Page, Voice};
use super::charts::Strip;
use crate::base::cell::Cell;
use crate::games::table::{Table, TableName};
use crate::present::format::document::Document;
use crate::present::lang::{Lang, say};
use crate::present::overview::{Overview, legend};
use crate::present::scenario::names;

/// After the first table, the sheet shows these too, since they add to the answer. The others are its details.
const ALSO_SHOWN: [TableName; 7] = [
    TableName::Summary,
    TableName::Seats,
    TableName::Ending,
    TableName::Differences,
    TableName::Balance,
    TableName::Observed,
    TableName::Rules,
];

/// Picks what the sheet shows of a workbook's tables.
pub fn excerpts(lang: Lang, document: &Document, tables: &[Table]) -> Vec<Excerpt> {
    let others = tables.iter().skip(1).filter(|table| ALSO_SHOWN.contains(&table.name));
    let excerpt = |table: &Table| match (&document.overview, &document.translated) {
        (Some(overview), _) if table.name == TableName::Scenarios => Excerpt::of_scenarios(lang, overview),
        (Some(overview), _) => Excerpt::of_details(lang, table, overview),
        (_, Some(translated)) if table.name == translated.name => {
            Excerpt::of_table(lang, translated, translated.row_count)
        }
        _ => Excerpt::of_table(lang, table, table.row_count),
    };
    let mut excerpts: Vec<Excerpt> = tables.first().into_iter().chain(others).map(excerpt).collect();
    if document.heading.command == "walk" {
        excerpts.iter_mut().for_each(Excerpt::leave_out_wins);
    }
    excerpts
}

pub fn sheet(
    lang: Lang,
    document: &Document,
    excerpts: &[Excerpt],
    strips: &[Strip],
) -> Result<Worksheet, XlsxError> {
    let has_panels = strips.iter().any(|strip| strip.has_panels);
    let mut page = Page::new("overview", excerpts, has_panels)?;
    page.paragraph(Voice::Title, &title(lang, document))?;
    for (index, words) in document.answer.lines().filter(|line| !line.is_empty()).enumerate() {
        page.paragraph(if index == 0 { Voice::Answer } else { Voice::Plain }, words)?;
    }
    page.paragraph(Voice::Heading, lang.pick("Set-up", "Mise en place"))?;
    page.paragraph(Voice::Plain, &setup(lang, document))?;
    let rerun = &document.rerun;
    page.paragraph(Voice::Note, &say!(lang, "From a terminal: {rerun}", "Depuis un terminal : {rerun}"))?;
    let guide = lang.pick(
        "The first sheets hold all the data, and the sheet \"legend\" says what each column means.",
        "Les premières feuilles contiennent toutes les données, et la feuille « legend » explique chaque colonne.",
    );
    page.paragraph(Voice::Note, guide)?;

    // A long table would push the charts out of sight, so it comes after them.
    let (long, short): (Vec<&Excerpt>, Vec<&Excerpt>) = excerpts.iter().partition(|it| it.is_long());
    for excerpt in short {
        page.table(excerpt)?;
    }
    for strip in strips {
        page.charts(strip)?;
    }
    for excerpt in &long {
        let area = page.table(excerpt)?;
        // A sheet can do this for one table only.
        if long.len() == 1 {
            page.add_filters_and_repeat_header(area)?;
        }
    }
    page.finish()
}

fn title(lang: Lang, document: &Document) -> String {
    if let Some(overview) = &document.overview {
        let count = overview.rows().len() as u64;
        return lang.counted(count, ("scenario", "scenarios"), ("scénario", "scénarios"));
    }
    let title = match document.heading.command.as_str() {
        "claims" => lang.pick("Are the rule sheets right?", "Les fiches ont-elles raison ?"),
        "compare" => lang.pick(
            "The Lost Hikers: strategy, seat and first move",
            "Les randonneurs égarés : stratégie, place et premier coup",
        ),
        _ if is_on(document, "each-obstacle") => lang.pick(
            "The Lost Hikers: one more obstacle, on each point in turn",
            "Les randonneurs égarés : un obstacle de plus, sur chaque point tour à tour",
        ),
        _ if document.class.is_some() => lang
            .pick("The Lost Hikers: the class's games", "Les randonneurs égarés : les parties de la classe"),
        "race" | "show race" => lang.pick("The Quantum Race", "La Course Quantique"),
        "walk" | "show walk" => {
            lang.pick("The Lost Hikers: one hiker", "Les randonneurs égarés : un seul randonneur")
        }
        _ => lang.pick("The Lost Hikers", "Les randonneurs égarés"),
    };
    title.into()
}

fn is_on(document: &Document, switch: &'static str) -> bool {
    document.heading.settings.contains(&(switch, Cell::Switch(true)))
}

/// Lists the settings in words, as in `side: 5; strategy: textbook`. A batch gives those that do not vary.
fn setup(lang: Lang, document: &Document) -> String {
    let settings = match &document.overview {
        Some(overview) => common_settings(overview),
        None => settings_of_a_run(lang, document),
    };
    let mut parts = Vec::new();
    for (name, value) in settings {
        let heading = legend::heading(lang, name);
        let value = match value {
            Cell::Empty | Cell::Switch(_) => continue,
            Cell::Count(count) => lang.count(count),
            value => names::in_column(lang, name, &value.to_string()),
        };
        parts.push(say!(lang, "{heading}:\u{a0}{value}", "{heading}\u{a0}:\u{a0}{value}"));
    }
    parts.join(lang.pick("; ", "\u{a0}; "))
}

fn settings_of_a_run(lang: Lang, document: &Document) -> Vec<(&str, Cell)> {
    let each = if document.heading.command == "compare" {
        lang.pick(" for each arrangement", " par disposition")
    } else if is_on(document, "each-obstacle") {
        lang.pick(" for each point", " par point")
    } else if is_on(document, "each-hand") {
        lang.pick(" for each hand", " par main")
    } else {
        ""
    };
    let mut settings = document.heading.settings.clone();
    settings.push(("games", document.games.map(|games| lang.count(games) + each).into()));
    settings.push(("seed", document.heading.seed.map(|seed| seed.to_string()).into()));
    settings
}

fn common_settings(overview: &Overview) -> Vec<(&str, Cell)> {
    let mut settings = Vec::new();
    for variable in overview.settings() {
        let all = (0..overview.rows().len()).map(|row| variable.value(row));
        let mut values = all.filter(|value| **value != Cell::Empty);
        if let Some(first) = values.next()
            && values.all(|value| value == first)
        {
            settings.push((variable.name.as_str(), first.clone()));
        }
    }
    settings
}
