//! Finds the header row, below any titles, and reads it.

use super::column::Column;
use super::input::{Entry, Kind, Row, Sheet, column_letters, holds_results};
use super::purpose::{heads_results, likeliest_header, names_a_game};
use super::{aside, values};
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, text};
use crate::present::scenario::read;

pub struct Header<'a> {
    row: Row<'a>,
    /// From left to right.
    headings: Vec<Heading<'a>>,
}

struct Heading<'a> {
    at: u16,
    text: &'a str,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Known(Column),
    Aside,
    AtFault,
}

impl<'a> Header<'a> {
    pub fn find(sheet: &'a Sheet, faults: &mut Vec<Fault>) -> Option<Self> {
        let Some((row, (has_game, names))) = likeliest_header(sheet) else {
            faults.push(no_header(text!("the table is empty", "le tableau est vide")));
            return None;
        };
        if heads_results(row) {
            faults.push(holds_results());
            return None;
        }
        if names == 0 {
            faults.push(no_header(no_names(sheet)));
            return None;
        }
        let mut header = Self::read(row, faults);
        header.set_aside_row_numbers(sheet);
        if !has_game {
            faults.push(
                no_header(text!("there is no column game", "il manque la colonne game (ou jeu)"))
                    .at_row(row.number()),
            );
            return None;
        }
        faults.extend(
            sheet
                .rows()
                .take_while(|row| row.number() < header.number())
                .find_map(|row| header.misplaced(row)),
        );
        Some(header)
    }

    fn read(row: Row<'a>, faults: &mut Vec<Fault>) -> Self {
        let mut header = Self { row, headings: Vec::new() };
        let unmarked = row.entries().filter(|entry| !entry.text.starts_with('#'));
        let unmarked: Vec<Column> = unmarked.filter_map(|entry| Column::named(entry.text)).collect();
        for entry in row.entries().filter(|entry| !aside::stands_for_no_header(entry.text)) {
            // `# players` is the number of players, unless another column is.
            let column = Column::named(entry.text)
                .filter(|it| !(entry.text.starts_with('#') && unmarked.contains(it)));
            let role = match column.map(|column| (column, header.place_of(column))) {
                Some((column, None)) => Ok(Role::Known(column)),
                Some((column, Some(first))) => Err(doubled(entry, column, first)),
                None if matches!(entry.kind, Kind::Formula | Kind::Error) => Err(values::of_formula(entry)),
                None if aside::is_named_so(entry.text) => Ok(Role::Aside),
                None => Err(Column::unknown(entry.text)),
            };
            let role = role.map_err(|fault| faults.push(fault.at(&place(row, entry.column, None))));
            header.headings.push(Heading {
                at: entry.column,
                text: entry.text,
                role: role.unwrap_or(Role::AtFault),
            });
            if faults.len() > super::MOST_FAULTS {
                break;
            }
        }
        header
    }

    fn set_aside_row_numbers(&mut self, sheet: &'a Sheet) {
        let firsts = || self.rows_below(sheet).filter_map(|row| row.entries().next());
        let is_unheaded = |at: &u16| self.headings.first().is_some_and(|first| *at < first.at);
        let Some(at) = firsts().map(|entry| entry.column).min().filter(is_unheaded) else { return };
        if aside::numbers_the_rows(firsts().filter(|entry| entry.column == at).map(|entry| entry.text)) {
            self.headings.insert(0, Heading { at, text: "", role: Role::Aside });
        }
    }

    /// One for each column that is read though its header starts with `#`.
    pub fn warnings(&self) -> impl Iterator<Item = Text> {
        self.headings.iter().filter(|heading| heading.text.starts_with('#')).filter_map(|heading| {
            let Role::Known(column) = heading.role else { return None };
            let shown = quoted(heading.text);
            let name = column.name();
            Some(text!(
                "the column {shown} is read as {name}. To have it ignored, name it note",
                "la colonne {shown} est lue comme {name}. Pour qu'elle soit ignorée, nommez-la note"
            ))
        })
    }

    pub fn number(&self) -> u32 {
        self.row.number()
    }

    /// The rows of scenarios. Files that were joined repeat their header, which is skipped, as is a remark alone.
    pub fn rows_below(&self, sheet: &'a Sheet) -> impl Iterator<Item = Row<'a>> {
        let says_nothing = |entry: Entry| {
            self.above(entry.column).is_some_and(|heading| match heading.role {
                Role::Aside => true,
                Role::Known(column) => Column::named(entry.text) == Some(column),
                Role::AtFault => heading.text == entry.text,
            })
        };
        sheet.rows().filter(move |&row| row.number() > self.number() && !row.entries().all(says_nothing))
    }

    /// A row's cells under the known columns. R saves an empty cell as `NA`.
    pub fn cells(&self, row: Row<'a>) -> impl Iterator<Item = (Column, Entry<'a>)> {
        let cells = row.entries().filter_map(|entry| Some((self.column(entry.column)?, entry)));
        cells.filter(|(column, entry)| entry.text != "NA" || *column == Column::Name)
    }

    pub fn column(&self, at: u16) -> Option<Column> {
        if let Role::Known(column) = self.above(at)?.role { Some(column) } else { None }
    }

    /// Where each known column is.
    pub fn places(&self) -> impl Iterator<Item = (u16, Column)> {
        self.headings.iter().filter_map(|heading| Some((heading.at, self.column(heading.at)?)))
    }

    pub fn heads(&self, at: u16) -> bool {
        self.above(at).is_some()
    }

    pub fn ends_before(&self, at: u16) -> bool {
        self.row.entries().all(|name| name.column < at)
    }

    /// Such as `row 2, column C (side)`.
    pub fn place(&self, row: Row, column: Column) -> Text {
        let number = row.number();
        match self.place_of(column) {
            Some(at) => place(row, at, Some(column)),
            None => text!("row {number}", "ligne {number}"),
        }
    }

    pub fn has(&self, column: Column) -> bool {
        self.place_of(column).is_some()
    }

    fn place_of(&self, column: Column) -> Option<u16> {
        self.places().find(|(_, known)| *known == column).map(|(at, _)| at)
    }

    fn above(&self, at: u16) -> Option<&Heading<'a>> {
        self.headings.binary_search_by_key(&at, |heading| heading.at).ok().map(|index| &self.headings[index])
    }

    /// A sort that takes the header along leaves scenarios above it, which must not pass for titles.
    fn misplaced(&self, row: Row<'a>) -> Option<Fault> {
        let has_game = self.cells(row).any(|(column, entry)| column == Column::Game && names_a_game(entry));
        let header = self.number();
        let fault = fault!(
            "this scenario stands above the header", "ce scénario est au-dessus de l'en-tête";
            "move row {header} to the top", "remontez la ligne {header} tout en haut");
        (has_game && self.cells(row).count() > 1).then(|| fault.at_row(row.number()))
    }
}

pub fn place(row: Row, at: u16, column: Option<Column>) -> Text {
    let row = row.number();
    let letters = column_letters(at);
    let name = column.map_or(String::new(), |column| format!(" ({})", column.name()));
    text!("row {row}, column {letters}{name}", "ligne {row}, colonne {letters}{name}")
}

fn doubled(entry: Entry, column: Column, first: u16) -> Fault {
    let shown = quoted(entry.text);
    let name = column.name();
    let first = column_letters(first);
    fault!(
        "{shown} names {name} a second time, after column {first}",
        "{shown} désigne {name} une seconde fois, après la colonne {first}";
        "keep one of the two columns", "gardez une seule des deux colonnes")
}

/// Why no cell is a column's name.
fn no_names(sheet: &Sheet) -> Text {
    let holds_names = |entry: &Entry| read::list(entry.text).filter_map(Column::named).count() > 1;
    match sheet.rows().next().and_then(|row| row.entries().next()).filter(holds_names) {
        Some(entry) => {
            let shown = quoted(entry.text);
            text!(
                "the whole header {shown} is in one cell",
                "tout l'en-tête {shown} est dans une seule cellule"
            )
        }
        None => text!("there is no header row", "il n'y a pas de ligne d'en-tête"),
    }
}

fn no_header(problem: Text) -> Fault {
    let fix = text!(
        "start with a row of column names, one to a cell, such as name, game and side; game holds walk, hikers or race",
        "commencez par une ligne de noms de colonnes, un par cellule, comme nom, jeu et côté ; jeu contient walk, hikers ou race"
    );
    Fault::new(problem, fix)
}
