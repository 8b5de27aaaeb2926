//! The sheet that the scenarios are taken from.

use super::input::{Book, Contents, Sheet, Tab, too_large};
use super::purpose::Purpose;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, say, text};

/// The bytes of all the sheets that are looked through. Each counts for a 256th of that at least.
const MOST_WEIGHT: usize = 256 << 20;

pub struct Source {
    pub sheet: Sheet,
    /// Such as `sheet "March"`, where the workbook has others.
    pub place: Option<Text>,
    pub warning: Option<Text>,
}

impl Source {
    /// `wanted` is what `--sheet` says.
    pub fn choose(contents: Contents, wanted: Option<&str>) -> Result<Self, Fault> {
        match (contents, wanted) {
            (Contents::Text(sheet, warning), None) => Ok(Self { sheet, place: None, warning }),
            (Contents::Text(..), Some(_)) => Err(fault!(
                "the file is plain text, and has no sheets",
                "le fichier est du texte brut, sans feuilles";
                "drop --sheet", "retirez --sheet")
            .at_flag("sheet")),
            (Contents::Workbook(book), None) => Self::first_with_scenarios(book),
            (Contents::Workbook(mut book), Some(wanted)) => {
                let index = named(&book.tabs, wanted).map_err(|fault| fault.at_flag("sheet"))?;
                Ok(Self { sheet: book.sheet(index)?, place: place(&book, index), warning: None })
            }
        }
    }

    /// Failing that, the one that comes closest, whose faults then tell what it lacks.
    fn first_with_scenarios(mut book: Book) -> Result<Self, Fault> {
        let mut best: Option<(Purpose, usize, Sheet)> = None;
        let mut unplayed = Vec::new();
        let mut weight = 0;
        for index in visible(&book.tabs).collect::<Vec<_>>() {
            let is_found = matches!(best, Some((Purpose::Scenarios, ..)));
            let sheet = match if weight < MOST_WEIGHT { book.sheet(index) } else { Err(too_large()) } {
                Ok(sheet) => sheet,
                Err(_) if is_found => break,
                Err(fault) => return Err(place(&book, index).iter().fold(fault, Fault::at)),
            };
            weight += sheet.weight().max(MOST_WEIGHT / 256);
            match Purpose::of(&sheet) {
                // The view of a batch's results can look like scenarios.
                _ if book.tabs[index].name == "overview" && matches!(best, Some((Purpose::Results, ..))) => {
                    break;
                }
                Purpose::Scenarios if is_found => unplayed.push(quoted(&book.tabs[index].name)),
                purpose if best.as_ref().is_none_or(|(best, ..)| purpose > *best) => {
                    best = Some((purpose, index, sheet))
                }
                _ => {}
            }
        }
        let Some((_, index, sheet)) = best else {
            return Ok(Self { sheet: Sheet::default(), place: None, warning: None });
        };
        let warning = (!unplayed.is_empty()).then(|| left_unplayed(&book.tabs[index], &unplayed));
        Ok(Self { sheet, place: place(&book, index), warning })
    }
}

fn visible(tabs: &[Tab]) -> impl Iterator<Item = usize> {
    (0..tabs.len()).filter(|&index| tabs[index].is_visible)
}

/// A name comes before a number, which counts the tabs that a spreadsheet shows.
fn named(tabs: &[Tab], wanted: &str) -> Result<usize, Fault> {
    let loosely = |name: &str| name.trim().to_lowercase();
    let by_name = (tabs.iter().position(|tab| tab.name == wanted))
        .or_else(|| tabs.iter().position(|tab| loosely(&tab.name) == loosely(wanted)));
    let by_number = || visible(tabs).nth(wanted.trim().parse::<usize>().ok()?.checked_sub(1)?);
    by_name.or_else(by_number).ok_or_else(|| {
        let listed = |(nth, index): (usize, usize)| format!("{} ({})", quoted(&tabs[index].name), nth + 1);
        let shown = quoted(wanted);
        let all = Vec::from_iter(visible(tabs).take(50).enumerate().map(listed));
        Fault::new(
            text!("the workbook has no sheet {shown}", "le classeur n'a pas de feuille {shown}"),
            Text::with(|lang| say!(lang, "choose {}", "choisissez {}", lang.either(&all))),
        )
    })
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
