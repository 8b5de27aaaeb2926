//! What a spreadsheet may have done to a cell, so that it no longer holds what its author meant.

use std::borrow::Cow;

use super::input::{Entry, Kind};
use crate::present::batch::column::Column;
use crate::present::batch::values::{self, KEPT_DIGITS, became_a_date};
use crate::present::fault::{Fault, fault, quoted};
use crate::present::scenario::number;

/// Every value that the cell stands for.
pub fn values(column: Column, entry: Entry<'_>) -> Result<Vec<Cow<'_, str>>, Fault> {
    check_cell(column, entry)?;
    values::all(column, if column == Column::Name { entry.shown } else { entry.text })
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
