//! Finds rows whose cells may not stand under the headers that their author meant.

use super::header::{Header, place};
use super::input::{Entry, Row, column_letters};
use crate::present::batch::column::Column;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::scenario::{GameKind, Takes, read};

pub fn fault(header: &Header, row: Row) -> Option<Fault> {
    merged_across(header, row).or_else(|| stray(header, row)).or_else(|| cut_in_two(header, row))
}

/// A cell under two headers may be meant for either or for both.
fn merged_across(header: &Header, row: Row) -> Option<Fault> {
    let covered_column = |entry: Entry| {
        let covered = entry.column + 1..=entry.last_column;
        header.places().find(|(at, _)| covered.contains(at)).map(|(_, column)| column)
    };
    let (entry, column) = row.entries().find_map(|entry| Some((entry, covered_column(entry)?)))?;
    let number = row.number();
    let name = column.name();
    let area =
        format!("{}{number}:{}{number}", column_letters(entry.column), column_letters(entry.last_column));
    let fault = fault!(
        "{area} is merged into one cell, which also lies under the header {name}",
        "{area} est fusionné en une seule cellule, qui passe aussi sous l'en-tête {name}";
        "unmerge it, and give each column its own value or none",
        "annulez la fusion, et donnez à chaque colonne sa valeur, ou aucune");
    Some(fault.at(&place(row, entry.column, None)))
}

/// Finds a cell under no header.
fn stray(header: &Header, row: Row) -> Option<Fault> {
    let entry = row.entries().find(|entry| !header.has_heading(entry.column))?;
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
    let is_cut = |(first, second): &(Entry, Entry)| {
        let Some(left) = header.column(first.column) else { return false };
        let right = header.column(second.column);
        second.column == first.column + 1 && are_halves(left, first.text, right, second.text)
    };
    let (first, second) = row.entries().zip(row.entries().skip(1)).find(is_cut)?;
    let place = place(row, first.column, header.column(first.column));
    let joined = quoted(&format!("{},{}", first.text, second.text));
    let first = quoted(first.text);
    let second = quoted(second.text);
    let fault = fault!(
        "{first} and the next cell, {second}, may be one value, {joined}",
        "{first} et la cellule suivante, {second}, forment peut-être une seule valeur, {joined}";
        "if so, write a space for the comma; if not, write the second cell another way",
        "si oui, remplacez la virgule par une espace ; sinon, écrivez autrement la seconde cellule");
    Some(fault.at(&place))
}

/// Whether two cells look like the halves of one value. `right` is `None` for a column of remarks, where a
/// second half would go unnoticed.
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
            let are_thousands = is_group(first) && is_group(second) && second.len() == 3;
            are_thousands && (second.starts_with('0') || (is_count && right.is_none()))
        }
    }
}
