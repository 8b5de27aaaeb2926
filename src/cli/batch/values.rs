//! The values that one cell stands for: `a|b`, `a..b` and `a..b step s`. They are counted before any is made.

use std::borrow::Cow;

use super::column::Column;
use super::input::{Entry, Kind};
use crate::present::fault::{Fault, fault, quoted};
use crate::present::scenario::{GameKind, Takes, number, read};

/// A spreadsheet keeps this many digits of a number.
const KEPT_DIGITS: usize = 15;

/// Above this, a float holds only some of the whole numbers.
const LARGEST_EXACT_FLOAT: u64 = 1 << 53;

/// One of a cell's choices.
enum Choice<'a> {
    One(&'a str),
    Range { first: u64, last: u64, step: u64 },
}

/// How many values the cell stands for. A choice that is at fault counts as one.
pub fn count(column: Column, entry: Entry) -> u128 {
    let count = |typed| match choice(column, typed) {
        Ok(Choice::Range { first, last, step }) => u128::from((last - first) / step) + 1,
        _ => 1,
    };
    if column == Column::Name { 1 } else { entry.text.split('|').map(count).sum() }
}

/// Each value as it would be typed after its flag.
pub fn all(column: Column, entry: Entry<'_>) -> Result<Vec<Cow<'_, str>>, Fault> {
    check_cell(column, entry)?;
    if column == Column::Name {
        return Ok(vec![entry.shown.into()]);
    }
    let mut values = Vec::new();
    for typed in entry.text.split('|') {
        match choice(column, typed)? {
            Choice::One("") => {
                let shown = quoted(entry.text);
                return Err(fault!(
                    "{shown} has an empty choice", "{shown} contient un choix vide";
                    "put a value on each side of |", "mettez une valeur de chaque côté de |"));
            }
            Choice::One(value) => values.push(value.into()),
            Choice::Range { first, last, step } => {
                let steps = 0..=(last - first) / step;
                values.extend(steps.map(|steps| (first + steps * step).to_string().into()));
            }
        }
    }
    Ok(values)
}

pub fn game(typed: &str) -> Result<GameKind, Fault> {
    read::choice(typed, &GameKind::ALL, GameKind::name)
}

fn choice(column: Column, typed: &str) -> Result<Choice<'_>, Fault> {
    let typed = typed.trim();
    if column == Column::Seed {
        for end in typed.split("..").flat_map(|end| end.split('…')) {
            check_seed(end)?;
        }
    }
    // Word processors and spreadsheets turn three dots into one sign.
    let Some((first, rest)) = typed.split_once("..").or_else(|| typed.split_once('…')) else {
        return Ok(Choice::One(typed));
    };
    let shown = quoted(typed);
    if !column.is_whole() {
        return Err(fault!(
            "{shown} is a range, but only whole numbers have ranges",
            "{shown} est une plage, ce qui est réservé aux nombres entiers";
            "list the values with | between them", "énumérez les valeurs en les séparant par |"));
    }
    let rest = rest.trim_start_matches('.').to_lowercase();
    let (last, step) = match rest.split_once("step").or_else(|| rest.split_once("pas")) {
        Some((last, step)) => (last, Some(step)),
        None => (rest.as_str(), None),
    };
    let read = |typed: &str| match column {
        Column::Seed => number::seed(typed),
        _ if column.takes() == Some(Takes::Count) => number::count(typed, 0..=u64::MAX),
        _ => number::whole(typed, 0..=u64::MAX),
    };
    let usual_step = if let Some(Takes::Whole(step)) = column.takes() { step } else { 1 };
    match (read(first), read(last), step.map_or(Ok(usual_step), read)) {
        (Ok(first), Ok(last), Ok(step @ 1..)) if first <= last => Ok(Choice::Range { first, last, step }),
        (Ok(first), Ok(last), Ok(1..)) => Err(fault!(
            "the range {shown} runs backward", "la plage {shown} est à l'envers";
            "write {last}..{first}", "écrivez {last}..{first}")),
        _ => Err(fault!(
            "{shown} is no range of whole numbers", "{shown} n'est pas une plage d'entiers";
            "write it as 3..10, or as 10..50 step 10", "écrivez-la comme 3..10, ou comme 10..50 pas 10")),
    }
}

/// Refuses a cell whose text may not be the value that its author typed, or sees in the spreadsheet.
fn check_cell(column: Column, entry: Entry) -> Result<(), Fault> {
    let Entry { kind, text, shown, .. } = entry;
    let shows_a_word = shown.contains(char::is_alphabetic) && !shown.contains(char::is_numeric);
    match kind {
        Kind::Uncomputed => Err(formula_fault(entry)),
        _ if column == Column::Name => Ok(()),
        _ if kind == Kind::Error || Kind::is_error(text) => Err(formula_fault(entry)),
        _ if entry.is_marked => Err(marked_text(text)),
        Kind::Date => Err(became_a_date(text)),
        // LibreOffice may save TRUE as the number 1, in a format that shows the word in its user's language.
        Kind::Number if shows_a_word => Err(number_shown_as_a_word(entry)),
        Kind::Number if column == Column::Seed && !text.contains('.') && text.len() > KEPT_DIGITS => {
            Err(number::rounded_seed(text))
        }
        // Read as text, the number 1.234 would pass for 1,234.
        Kind::Number if column.is_whole() && text.contains('.') => {
            let shown = quoted(text);
            Err(fault!(
                "{shown} is no whole number", "{shown} n'est pas un nombre entier";
                "type it again, with digits alone", "retapez-le, avec des chiffres seulement"))
        }
        _ => Ok(()),
    }
}

fn marked_text(text: &str) -> Fault {
    let shown = quoted(text);
    fault!(
        "this cell has raised, lowered or struck-out text, and would be read as plain {shown}",
        "cette cellule contient du texte en exposant, en indice ou barré, et serait lue simplement {shown}";
        "keep only the value, and clear its formatting; for a power of ten such as a million, write 1e6",
        "n'y gardez que la valeur, et effacez sa mise en forme ; pour une puissance de dix comme un million, écrivez 1e6")
}

fn number_shown_as_a_word(entry: Entry) -> Fault {
    let shown = quoted(entry.shown);
    let number = entry.text;
    fault!(
        "this cell shows {shown}, but holds the number {number}",
        "cette cellule affiche {shown}, mais contient le nombre {number}";
        "clear the cell's format, and type the number that you mean",
        "effacez le format de la cellule, et tapez le nombre voulu")
}

/// The fault of a formula that gives an error, or nothing.
pub fn formula_fault(entry: Entry) -> Fault {
    if entry.kind != Kind::Uncomputed {
        let shown = quoted(entry.text);
        return fault!(
            "a formula gives the error {shown}", "une formule donne l'erreur {shown}";
            "mend the formula, or type the value", "corrigez la formule, ou tapez la valeur");
    }
    // LibreOffice would show a placeholder, and save it again, as if it were the value.
    fault!(
        "this formula was never computed: it was saved without its value, or with a placeholder such as 0",
        "cette formule n'a jamais été calculée : elle a été enregistrée sans sa valeur, ou avec une valeur d'attente comme 0";
        "open the file in a spreadsheet, have it recalculated (Ctrl+Shift+F9 in LibreOffice), and save it again",
        "ouvrez le fichier dans un tableur, faites-le recalculer (Ctrl+Maj+F9 dans LibreOffice), et réenregistrez-le")
}

/// A program writes a float with `.0` or with all its digits and an exponent. Nobody types a long seed so.
fn check_seed(typed: &str) -> Result<(), Fault> {
    let lower = typed.trim().to_lowercase();
    let is_float = match lower.split_once('e') {
        Some((digits, _)) => digits.bytes().filter(u8::is_ascii_digit).count() >= KEPT_DIGITS,
        None => lower
            .rsplit_once(['.', ','])
            .is_some_and(|(whole, _)| whole.bytes().all(|byte| byte.is_ascii_digit())),
    };
    if !is_float || !number::seed(typed).is_ok_and(|seed| seed >= LARGEST_EXACT_FLOAT) {
        return Ok(());
    }
    let shown = quoted(typed);
    Err(fault!(
        "{shown} has been through a float, which cannot keep the last digits of a number this long",
        "{shown} est passé par un nombre à virgule flottante, qui ne garde pas les derniers chiffres d'un nombre si long";
        "write the seed again with digits alone, and keep its column as text (in pandas, dtype=str)",
        "réécrivez la graine avec des chiffres seulement, et gardez sa colonne en texte (dans pandas, dtype=str)"))
}

/// Gives a better fault for a value that is no whole number, if it is a range with a dash or has become a date.
pub fn mistaken_range(typed: &str) -> Option<Fault> {
    const MONTHS: &str = "jan feb fév fev mar apr avr may mai jun jui jul aug aoû aou sep oct nov dec déc";
    let lower = typed.to_lowercase();
    let parts: Vec<&str> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    let is_number = |part: &&str| part.len() <= 4 && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &&str| MONTHS.split(' ').any(|month| part.starts_with(month));
    let numbers = parts.iter().copied().filter(is_number).count();
    let has_date_marks = typed.contains(['/', '-', ':']) || typed.matches('.').count() == 2;
    match parts[..] {
        [first, last] if numbers == 2 && typed.contains(['-', '–']) && !typed.starts_with('-') => {
            let shown = quoted(typed);
            Some(fault!(
                "{shown} is no whole number", "{shown} n'est pas un nombre entier";
                "for a range, write {first}..{last}", "pour une plage, écrivez {first}..{last}"))
        }
        _ if (numbers > 0 && parts.iter().any(is_month)) || (numbers > 2 && has_date_marks) => {
            Some(became_a_date(typed))
        }
        _ => None,
    }
}

fn became_a_date(typed: &str) -> Fault {
    let shown = quoted(typed);
    fault!(
        "{shown} is a date, which a spreadsheet makes of a range such as 3-10",
        "{shown} est une date : un tableur transforme ainsi une plage comme 3-10";
        "clear the cell's format, and write a range with two dots: 3..10",
        "effacez le format de la cellule, et écrivez la plage avec deux points : 3..10")
}
