//! Picks the sheet that the scenarios are taken from.

use super::header::{heads_results, likeliest_header, names_a_game};
use super::input::{Book, Contents, Row, Sheet, Tab, too_large};
use crate::present::batch::column::Column;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, say, text};

/// The search for scenarios stops once the sheets that it has read weigh this many bytes.
const MOST_WEIGHT: usize = 256 << 20;
/// A lighter sheet counts for this much, so that at most 256 sheets are read.
const LEAST_WEIGHT: usize = MOST_WEIGHT / 256;
/// A message lists at most this many sheets to choose from.
const MOST_LISTED: usize = 50;
/// In the program's own workbooks, these sheets can look like scenarios.
const MADE_FROM_RESULTS: [&str; 3] = ["overview", "legend", "chart data"];

pub struct Source {
    pub sheet: Sheet,
    /// This names the sheet in messages, as in `sheet "March"`, if the workbook has others.
    pub place: Option<Text>,
    pub warning: Option<Text>,
}

impl Source {
    /// `wanted` is what `--sheet` says.
    pub fn choose(contents: Contents, wanted: Option<&str>) -> Result<Self, Fault> {
        match (contents, wanted) {
            (Contents::Text { sheet, warning }, None) => Ok(Self { sheet, place: None, warning }),
            (Contents::Text { .. }, Some(_)) => Err(fault!(
                "the file is plain text, and has no sheets",
                "le fichier est du texte brut, sans feuilles";
                "drop --sheet", "retirez --sheet")
            .at_flag("sheet")),
            (Contents::Workbook(book), None) => Self::first_with_scenarios(book),
            (Contents::Workbook(mut book), Some(wanted)) => {
                let index = find_tab(&book.tabs, wanted).map_err(|fault| fault.at_flag("sheet"))?;
                Ok(Self { sheet: book.sheet(index)?, place: place(&book, index), warning: None })
            }
        }
    }

    /// If no sheet holds scenarios, it takes the one that comes closest, whose faults then tell what it lacks.
    fn first_with_scenarios(mut book: Book) -> Result<Self, Fault> {
        let mut best: Option<Candidate> = None;
        let mut unplayed = Vec::new();
        let mut weight = 0;
        let mut has_results = false;
        for index in visible_tabs(&book.tabs) {
            let best_purpose = best.as_ref().map(|best| best.purpose);
            let is_found = best_purpose == Some(Purpose::Scenarios);
            let sheet = if weight < MOST_WEIGHT { book.sheet(index) } else { Err(too_large()) };
            let sheet = match (sheet, place(&book, index)) {
                (Ok(sheet), _) => sheet,
                (Err(_), _) if is_found => break,
                (Err(fault), Some(place)) => return Err(fault.at(&place)),
                (Err(fault), None) => return Err(fault),
            };
            weight += sheet.weight().max(LEAST_WEIGHT);
            let name = &book.tabs[index].name;
            if has_results && MADE_FROM_RESULTS.contains(&name.as_str()) {
                continue;
            }
            let purpose = Purpose::of(&sheet);
            has_results |= purpose == Purpose::Results;
            if is_found && purpose == Purpose::Scenarios {
                unplayed.push(quoted(name));
            } else if Some(purpose) > best_purpose {
                best = Some(Candidate { purpose, index, sheet });
            }
        }
        let Some(Candidate { index, sheet, .. }) = best else {
            return Ok(Self { sheet: Sheet::default(), place: None, warning: None });
        };
        let warning = (!unplayed.is_empty()).then(|| left_unplayed(&book.tabs[index], &unplayed));
        Ok(Self { sheet, place: place(&book, index), warning })
    }
}

struct Candidate {
    purpose: Purpose,
    index: usize,
    sheet: Sheet,
}

/// What a sheet seems to be for, from the least like scenarios to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    Empty,
    Notes,
    /// The sheet has a column's name, or the word `game` with no game below it.
    Unclear,
    Results,
    Scenarios,
}

impl Purpose {
    fn of(sheet: &Sheet) -> Self {
        let Some((header, score)) = likeliest_header(sheet) else { return Self::Empty };
        if heads_results(header) {
            Self::Results
        } else if score.known_columns == 0 {
            Self::Notes
        } else if score.has_game && (score.known_columns > 1 || has_a_game_below(sheet, header)) {
            Self::Scenarios
        } else {
            Self::Unclear
        }
    }
}

fn has_a_game_below(sheet: &Sheet, header: Row) -> bool {
    let Some(heading) = header.entries().find(|entry| Column::named(entry.text) == Some(Column::Game)) else {
        return false;
    };
    let mut below = sheet.rows().filter(|row| row.number() > header.number()).flat_map(Row::entries);
    below.any(|entry| entry.column == heading.column && names_a_game(entry))
}

fn visible_tabs(tabs: &[Tab]) -> Vec<usize> {
    (0..tabs.len()).filter(|&index| tabs[index].is_visible).collect()
}

/// Takes `wanted` for a name first, and then for a number, which counts the tabs that a spreadsheet shows.
fn find_tab(tabs: &[Tab], wanted: &str) -> Result<usize, Fault> {
    let visible = visible_tabs(tabs);
    let loosely = |name: &str| name.trim().to_lowercase();
    let by_name = tabs.iter().position(|tab| tab.name == wanted);
    let by_loose_name = tabs.iter().position(|tab| loosely(&tab.name) == loosely(wanted));
    let number: Option<usize> = wanted.trim().parse().ok();
    let by_number = number.and_then(|number| visible.get(number.checked_sub(1)?).copied());
    if let Some(index) = by_name.or(by_loose_name).or(by_number) {
        return Ok(index);
    }
    let choice = |(number, index): (usize, usize)| format!("{} ({number})", quoted(&tabs[index].name));
    let choices: Vec<String> = (1..=MOST_LISTED).zip(visible).map(choice).collect();
    let shown = quoted(wanted);
    Err(Fault::new(
        text!("the workbook has no sheet {shown}", "le classeur n'a pas de feuille {shown}"),
        Text::with(|lang| say!(lang, "choose {}", "choisissez {}", lang.either(&choices))),
    ))
}

fn place(book: &Book, index: usize) -> Option<Text> {
    let name = quoted(&book.tabs[index].name);
    (book.tabs.len() > 1).then(|| text!("sheet {name}", "feuille {name}"))
}

fn left_unplayed(played: &Tab, others: &[String]) -> Text {
    Text::with(|lang| {
        let played = quoted(&played.name);
        let others = lang.list(others);
        say!(
            lang,
            "only the sheet {played} is played, but there are scenarios in {others} too. Choose with --sheet",
            "seule la feuille {played} est jouée, mais il y a aussi des scénarios dans {others}. Choisissez avec --sheet"
        )
    })
}
