//! Finds the header row, below any titles, and reads it.

use super::column::Column;
use super::input::{Entry, Row, Sheet, column_letters};
use crate::present::fault::{Fault, quoted};
use crate::present::lang::{Text, text};
use crate::present::scenario::{Game, read};

/// How many filled cells may come before the header's row.
const MOST_TITLE_CELLS: usize = 50_000;

pub struct Header<'a> {
    row: Row<'a>,
    /// From left to right. `None` stands for a header that is at fault.
    columns: Vec<(Entry<'a>, Option<Column>)>,
}

impl<'a> Header<'a> {
    /// The row that names `game` and the most other columns, ahead of the first scenario.
    pub fn find(sheet: &'a Sheet, faults: &mut Vec<Fault>) -> Option<Self> {
        let (mut best, mut cells) = (None, 0);
        for row in sheet.rows() {
            let names: Vec<Column> = row.entries().filter_map(|entry| Column::named(entry.text)).collect();
            let score = (names.contains(&Column::Game), names.len());
            match best {
                Some((_, (true, _))) if row.entries().any(names_a_game) => break,
                Some((_, best)) if score <= best => {}
                _ => best = Some((row, score)),
            }
            cells += row.entries().count();
            if cells > MOST_TITLE_CELLS {
                break;
            }
        }
        let Some((row, (has_game, names))) = best else {
            faults.push(no_header(text!(
                "the file, or its first sheet, is empty",
                "le fichier, ou sa première feuille, est vide"
            )));
            return None;
        };
        if names == 0 {
            faults.push(no_header(no_names(sheet)));
            return None;
        }
        let header = Self::read(row, faults);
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
        let mut header = Self { row, columns: Vec::new() };
        for entry in row.entries().take(super::MOST_FAULTS + Column::all().count()) {
            let column =
                Column::named(entry.text).ok_or_else(|| Column::unknown(entry.text)).and_then(|column| {
                    header.place_of(column).map_or(Ok(column), |first| Err(doubled(entry, column, first)))
                });
            let column = column.map_err(|fault| faults.push(fault.at(&place(row, entry.column, None))));
            header.columns.push((entry, column.ok()));
        }
        header
    }

    pub fn number(&self) -> u32 {
        self.row.number()
    }

    /// The rows of scenarios. Files that were joined repeat their header, which is skipped.
    pub fn rows_below(&self, sheet: &'a Sheet) -> impl Iterator<Item = Row<'a>> {
        let repeats = |row: Row| {
            row.entries().all(|entry| {
                self.above(entry.column).is_some_and(|(name, known)| {
                    name.text == entry.text || known.is_some() && *known == Column::named(entry.text)
                })
            })
        };
        sheet.rows().filter(move |&row| row.number() > self.number() && !repeats(row))
    }

    /// A row's cells under the known columns.
    pub fn cells(&self, row: Row<'a>) -> impl Iterator<Item = (Column, Entry<'a>)> {
        row.entries().filter_map(|entry| Some((self.above(entry.column)?.1?, entry)))
    }

    /// The fault of a row that has a cell under no header.
    pub fn stray(&self, row: Row) -> Option<Fault> {
        let entry = row.entries().find(|entry| self.above(entry.column).is_none())?;
        let shown = quoted(entry.text);
        let fault = if self.row.entries().all(|name| name.column < entry.column) {
            Fault::new(
                text!("{shown} lies beyond the last column", "{shown} se trouve après la dernière colonne"),
                text!(
                    "if it belongs to a list, put the list in quotes or spaces between its items; else name its column, or delete it",
                    "si c'est la suite d'une liste, mettez-la entre guillemets ou séparez ses éléments par des espaces ; sinon nommez sa colonne, ou effacez-la"
                ),
            )
        } else {
            Fault::new(
                text!("{shown} is in a column with no header", "{shown} est dans une colonne sans en-tête"),
                text!("name the column, or empty it", "nommez la colonne, ou videz-la"),
            )
        };
        Some(fault.at(&place(row, entry.column, None)))
    }

    /// The fault of a row in which a comma seems to have cut one value in two cells, as in `100,000`.
    /// A short row leaves room for that, and both halves may be valid where they land.
    pub fn cut_in_two(&self, row: Row<'a>) -> Option<Fault> {
        let is_group = |text: &str| text.len() <= 3 && text.bytes().all(|byte| byte.is_ascii_digit());
        let mut pairs = self.cells(row).zip(self.cells(row).skip(1));
        let ((column, first), (_, second)) = pairs.find(|&((left, first), (right, second))| {
            let thousands = is_group(first.text)
                && is_group(second.text)
                && second.text.len() == 3
                && second.text.starts_with('0');
            let points = (left, right) == (Column::Setup("obstacles"), Column::Name)
                && read::point(first.text)
                    .is_ok_and(|first| read::point(second.text).is_ok_and(|it| it != first));
            second.column == first.column + 1
                && ((thousands && left != Column::Name && right != Column::Name) || points)
        })?;
        let (joined, first, second) =
            (quoted(&format!("{},{}", first.text, second.text)), quoted(first.text), quoted(second.text));
        let fault = Fault::new(
            text!(
                "{first} and the next cell, {second}, may be one value, {joined}",
                "{first} et la cellule suivante, {second}, forment peut-être une seule valeur, {joined}"
            ),
            text!(
                "if so, write a space for the comma; if not, write the second cell another way",
                "si oui, remplacez la virgule par une espace ; sinon, écrivez autrement la seconde cellule"
            ),
        );
        Some(fault.at(&self.place(row, column)))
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
        self.columns.iter().find(|(_, known)| *known == Some(column)).map(|(entry, _)| entry.column)
    }

    fn above(&self, column: u16) -> Option<&(Entry<'a>, Option<Column>)> {
        self.columns.iter().find(|(entry, _)| entry.column == column)
    }

    /// A sort that takes the header along leaves scenarios above it, which must not pass for titles.
    fn misplaced(&self, row: Row<'a>) -> Option<Fault> {
        let has_game = self.cells(row).any(|(column, entry)| column == Column::Game && names_a_game(entry));
        let header = self.number();
        let fault = Fault::new(
            text!("this scenario stands above the header", "ce scénario est au-dessus de l'en-tête"),
            text!("move row {header} to the top", "remontez la ligne {header} tout en haut"),
        );
        (has_game && self.cells(row).count() > 1).then(|| fault.at_row(row.number()))
    }
}

fn names_a_game(entry: Entry) -> bool {
    let first = entry.text.split('|').next().unwrap_or("").trim();
    Game::ALL.iter().any(|game| game.name().eq_ignore_ascii_case(first))
}

fn place(row: Row, at: u16, column: Option<Column>) -> Text {
    let (row, letters) = (row.number(), column_letters(at));
    let name = column.map_or(String::new(), |column| format!(" ({})", column.name()));
    text!("row {row}, column {letters}{name}", "ligne {row}, colonne {letters}{name}")
}

fn doubled(entry: Entry, column: Column, first: u16) -> Fault {
    let (shown, name, first) = (quoted(entry.text), column.name(), column_letters(first));
    Fault::new(
        text!(
            "{shown} names {name} a second time, after column {first}",
            "{shown} désigne {name} une seconde fois, après la colonne {first}"
        ),
        text!("keep one of the two columns", "gardez une seule des deux colonnes"),
    )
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
        None => text!(
            "the file, or its first sheet, has no header row",
            "le fichier, ou sa première feuille, n'a pas de ligne d'en-tête"
        ),
    }
}

fn no_header(problem: Text) -> Fault {
    let fix = text!(
        "start with a row of column names, one to a cell, such as name, game and side; game holds walk, hikers or race",
        "commencez par une ligne de noms de colonnes, un par cellule, comme nom, jeu et côté ; jeu contient walk, hikers ou race"
    );
    Fault::new(problem, fix)
}
