//! The values that one cell stands for: `a|b`, `a..b` and `a..b step s`. They are counted before any is made.

use std::borrow::Cow;

use super::MOST_SCENARIOS;
use super::column::Column;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, say, text};
use crate::present::scenario::{GameKind, Takes, number, read};

/// A spreadsheet keeps this many digits of a number.
pub const KEPT_DIGITS: usize = 15;

/// Above this, a float holds only some of the whole numbers.
const LARGEST_EXACT_FLOAT: u64 = 1 << 53;

/// One of a cell's choices.
enum Choice<'a> {
    One(&'a str),
    Range { first: u64, last: u64, step: u64 },
}

/// Whether the text holds choices or a range. No single value has these signs.
pub fn has_several(text: &str) -> bool {
    text.contains(['|', '…']) || text.contains("..")
}

/// How many values the cell stands for. A choice that is at fault counts as one.
pub fn count(column: Column, text: &str) -> u128 {
    let count = |typed| match choice(column, typed) {
        Ok(Choice::Range { first, last, step }) => u128::from((last - first) / step) + 1,
        _ => 1,
    };
    if column == Column::Name { 1 } else { text.split('|').map(count).sum() }
}

/// Each value as it would be typed after its flag.
pub fn all(column: Column, text: &str) -> Result<Vec<Cow<'_, str>>, Fault> {
    if column == Column::Name {
        return Ok(vec![text.into()]);
    }
    let mut values = Vec::new();
    for typed in text.split('|') {
        match choice(column, typed)? {
            Choice::One("") => {
                let shown = quoted(text);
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
    if column == Column::Setup("deck") {
        return Err(range_in_deck(typed));
    }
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

/// Shows the decks at both ends of the range as choices.
fn range_in_deck(typed: &str) -> Fault {
    let mut firsts = Vec::new();
    let mut lasts = Vec::new();
    let dotted = typed.replace('…', "..");
    for item in read::list(&dotted) {
        let (first, last) = item.split_once("..").unwrap_or((item, ""));
        let gate = first.trim_end_matches(|c: char| c.is_ascii_digit());
        firsts.push(first.to_owned());
        lasts.push(if last.is_empty() {
            first.to_owned()
        } else {
            gate.to_owned() + last.trim_start_matches('.')
        });
    }
    let decks = [firsts.join(","), lasts.join(",")];
    let are_decks = decks.iter().all(|deck| read::deck(deck).is_ok());
    let example = if are_decks { decks.join("|") } else { "X=10,H=12,cX=6,I=6|X=12,H=12,cX=6,I=6".into() };
    let shown = quoted(typed);
    fault!(
        "{shown} has a range inside a deck", "{shown} contient une plage à l'intérieur d'un paquet";
        "list whole decks with | between them, as in \"{example}\"",
        "énumérez des paquets entiers en les séparant par |, comme dans \"{example}\"")
}

/// Words the fault of a batch that is too large. `cause` is the cell with most values, if one has several.
pub fn too_many(cause: Option<&str>, total: u128) -> Fault {
    let problem = Text::with(|lang| {
        let cause = cause.map_or(say!(lang, "this row", "cette ligne"), quoted);
        let total = match u64::try_from(total) {
            Ok(total) => lang.count(total),
            Err(_) => say!(lang, "over 1e19", "plus de 1e19"),
        };
        let most = lang.count(MOST_SCENARIOS);
        say!(
            lang,
            "{cause} brings the batch to {total} scenarios, and the limit is {most}",
            "{cause} porte le lot à {total} scénarios, or la limite est de {most}"
        )
    });
    let fix = text!(
        "narrow the ranges, give them a step (10..100 step 10), or split the batch",
        "resserrez les plages, donnez-leur un pas (10..100 pas 10), ou scindez le lot"
    );
    Fault::new(problem, fix)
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
    dashed_range(typed).or_else(|| is_a_date(typed).then(|| became_a_date(typed)))
}

/// Gives the fault of `3-10`.
pub fn dashed_range(typed: &str) -> Option<Fault> {
    let [first, last] = parts(typed)[..] else { return None };
    let has_dash = typed.contains(['-', '–']) && !typed.starts_with('-');
    if !(has_dash && is_short_number(first) && is_short_number(last)) {
        return None;
    }
    let shown = quoted(typed);
    Some(fault!(
        "{shown} is no whole number", "{shown} n'est pas un nombre entier";
        "for a range, write {first}..{last}", "pour une plage, écrivez {first}..{last}"))
}

fn is_a_date(typed: &str) -> bool {
    const MONTHS: &str = "jan feb fév fev mar apr avr may mai jun jui jul aug aoû aou sep oct nov dec déc";
    let lower = typed.to_lowercase();
    let parts = parts(&lower);
    let numbers = parts.iter().filter(|part| is_short_number(part)).count();
    let has_month = parts.iter().any(|part| MONTHS.split(' ').any(|month| part.starts_with(month)));
    let has_date_marks = typed.contains(['/', '-', ':']) || typed.matches('.').count() == 2;
    (numbers > 0 && has_month) || (numbers > 2 && has_date_marks)
}

/// The runs of letters and digits.
fn parts(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect()
}

fn is_short_number(part: &str) -> bool {
    part.len() <= 4 && part.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn became_a_date(typed: &str) -> Fault {
    let shown = quoted(typed);
    fault!(
        "{shown} is a date, which a spreadsheet makes of a range such as 3-10",
        "{shown} est une date : un tableur transforme ainsi une plage comme 3-10";
        "clear the cell's format, and write a range with two dots: 3..10",
        "effacez le format de la cellule, et écrivez la plage avec deux points : 3..10")
}
