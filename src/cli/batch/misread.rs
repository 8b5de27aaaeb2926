//! Rows whose cells may not stand under the headers that their author meant.

use super::column::Column;
use super::header::{Header, place};
use super::input::{Entry, Row, column_letters};
use crate::present::fault::{Fault, fault, quoted};
use crate::present::scenario::{GameKind, Takes, read};

pub fn fault(header: &Header, row: Row) -> Option<Fault> {
    merged_across(header, row).or_else(|| stray(header, row)).or_else(|| cut_in_two(header, row))
}

/// A cell under two headers may be meant for either or for both.
fn merged_across(header: &Header, row: Row) -> Option<Fault> {
    let covered = |entry: Entry| {
        header
            .places()
            .find(|(at, _)| (entry.column + 1..=entry.last_column).contains(at))
            .map(|(_, column)| (entry.column, entry.last_column, column))
    };
    let (first, last, column) = row.entries().find_map(covered)?;
    let number = row.number();
    let name = column.name();
    let area = format!("{}{number}:{}{number}", column_letters(first), column_letters(last));
    let fault = fault!(
        "{area} is merged into one cell, which also lies under the header {name}",
        "{area} est fusionné en une seule cellule, qui passe aussi sous l'en-tête {name}";
        "unmerge it, and give each column its own value or none",
        "annulez la fusion, et donnez à chaque colonne sa valeur, ou aucune");
    Some(fault.at(&place(row, first, None)))
}

/// A cell under no header.
fn stray(header: &Header, row: Row) -> Option<Fault> {
    let entry = row.entries().find(|entry| !header.heads(entry.column))?;
    let shown = quoted(entry.text);
    let fault = if header.ends_before(entry.column) {
        fault!(
            "{shown} lies beyond the last column", "{shown} se trouve après la dernière colonne";
            "if it belongs to a list, put the list in quotes or spaces between its items; else name its column, or delete it",
            "si c'est la suite d'une liste, mettez-la entre guillemets ou séparez ses éléments par des espaces ; sinon nommez sa colonne, ou effacez-la")
    } else {
        fault!(
            "{shown} is in a column with no header", "{shown} est dans une colonne sans en-tête";
            "name the column, or empty it", "nommez la colonne, ou videz-la")
    };
    Some(fault.at(&place(row, entry.column, None)))
}

/// A comma seems to have cut one value in two cells, as in `100,000`.
/// A short row leaves room for that, and both halves may be valid where they land.
fn cut_in_two(header: &Header, row: Row) -> Option<Fault> {
    let (column, first, second) = row.entries().zip(row.entries().skip(1)).find_map(|(first, second)| {
        let (left, right) = (header.column(first.column)?, header.column(second.column));
        let is_cut = second.column == first.column + 1 && are_halves(left, first.text, right, second.text);
        is_cut.then_some((left, first, second))
    })?;
    let joined = quoted(&format!("{},{}", first.text, second.text));
    let first = quoted(first.text);
    let second = quoted(second.text);
    let fault = fault!(
        "{first} and the next cell, {second}, may be one value, {joined}",
        "{first} et la cellule suivante, {second}, forment peut-être une seule valeur, {joined}";
        "if so, write a space for the comma; if not, write the second cell another way",
        "si oui, remplacez la virgule par une espace ; sinon, écrivez autrement la seconde cellule");
    Some(fault.at(&header.place(row, column)))
}

/// `right` is `None` for a column of remarks, where anything would pass unseen.
fn are_halves(left: Column, first: &str, right: Option<Column>, second: &str) -> bool {
    let is_group = |text: &str| text.len() <= 3 && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_strategy = |text| GameKind::read_strategies(text).is_ok();
    match (left, right) {
        (Column::Setup("obstacles"), None | Some(Column::Name)) => {
            read::point(first).is_ok_and(|first| read::point(second).is_ok_and(|it| it != first))
        }
        (Column::Setup("strategy"), None) => is_strategy(first) && is_strategy(second),
        (Column::Setup("deck"), None) => {
            second.contains('=') && read::deck(&format!("{first},{second}")).is_ok()
        }
        (Column::Name, _) | (_, Some(Column::Name)) => false,
        _ => {
            let is_count = left.takes() == Some(Takes::Count);
            is_group(first)
                && is_group(second)
                && second.len() == 3
                && (second.starts_with('0') || (is_count && right.is_none()))
        }
    }
}
