//! Finds the header row, below any titles, and tells what each column is for.

use std::collections::BTreeSet;

use super::cell;
use super::input::{Entry, Kind, Row, Sheet, column_letters, holds_results};
use crate::present::batch::column::{Column, plain};
use crate::present::batch::values;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, text};
use crate::present::scenario::read;

/// The search for the header gives up after this many filled cells.
const MOST_TITLE_CELLS: usize = 50_000;

/// Each of these is a run of columns in some table of results, as [`plain`] spells them.
const RESULT_COLUMNS: [&str; 6] = [
    "cilow,",
    "scenario,name,game,status",
    "count,share,atmost",
    "game,turns,steps,rebounds",
    "game,seat,hand,outcome",
    "id,verdict,claim",
];

const REMARK_HEADERS: [&str; 5] = ["note", "remark", "comment", "remarque", "commentaire"];

pub struct Header<'a> {
    row: Row<'a>,
    /// They go from left to right.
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
    /// The column holds remarks or row numbers.
    Ignored,
    AtFault,
}

/// How much a row looks like a header. Naming `game` counts for more than any number of other columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub has_game: bool,
    pub known_columns: usize,
}

impl<'a> Header<'a> {
    /// Adds the header's faults to `faults`. It returns `None` if no row can be read at all.
    pub fn find(sheet: &'a Sheet, faults: &mut Vec<Fault>) -> Option<Self> {
        let Some((row, score)) = likeliest_header(sheet) else {
            faults.push(no_header(text!("the table is empty", "le tableau est vide")));
            return None;
        };
        if heads_results(row) {
            faults.push(holds_results());
            return None;
        }
        if !score.has_game {
            faults.push(no_game_column(row, score));
            return None;
        }
        let mut header = Self::read(row, faults);
        header.ignore_row_numbers(sheet);
        let mut titles = sheet.rows().take_while(|title| title.number() < row.number());
        faults.extend(titles.find_map(|title| header.scenario_above(title)));
        Some(header)
    }

    fn read(row: Row<'a>, faults: &mut Vec<Fault>) -> Self {
        let mut header = Self { row, headings: Vec::new() };
        let without_hash = row.entries().filter(|entry| !entry.text.starts_with('#'));
        let without_hash: Vec<Column> = without_hash.filter_map(|entry| Column::named(entry.text)).collect();
        for entry in row.entries().filter(|entry| !stands_for_no_header(entry.text)) {
            let role = match header.role(entry, &without_hash) {
                Ok(role) => role,
                Err(fault) => {
                    faults.push(fault.at(&place(row, entry.column, None)));
                    Role::AtFault
                }
            };
            header.headings.push(Heading { at: entry.column, text: entry.text, role });
            if faults.len() > super::MOST_FAULTS {
                break;
            }
        }
        header
    }

    /// `# players` is the number of players, unless one of the columns named `without_hash` is.
    fn role(&self, entry: Entry, without_hash: &[Column]) -> Result<Role, Fault> {
        match Column::named(entry.text) {
            Some(column) if entry.text.starts_with('#') && without_hash.contains(&column) => {
                Ok(Role::Ignored)
            }
            Some(column) => match self.place_of(column) {
                Some(first) => Err(doubled(entry, column, first)),
                None => Ok(Role::Known(column)),
            },
            None if matches!(entry.kind, Kind::Uncomputed | Kind::Error) => Err(cell::formula_fault(entry)),
            None if is_ignored(entry.text) => Ok(Role::Ignored),
            None => Err(Column::unknown(entry.text)),
        }
    }

    /// pandas and R save row numbers in a first column with no header.
    fn ignore_row_numbers(&mut self, sheet: &'a Sheet) {
        let first_cells = || self.rows_below(sheet).filter_map(|row| row.entries().next());
        let Some(at) = first_cells().map(|entry| entry.column).min() else { return };
        let has_no_header = self.headings.first().is_some_and(|first| at < first.at);
        let cells = first_cells().filter(|entry| entry.column == at).map(|entry| entry.text);
        if has_no_header && are_row_numbers(cells) {
            self.headings.insert(0, Heading { at, text: "", role: Role::Ignored });
        }
    }

    /// Warns of each column that is read though its header starts with `#`.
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

    /// The rows of scenarios. It skips a row with only remarks, and the header that joined files repeat.
    pub fn rows_below(&self, sheet: &'a Sheet) -> impl Iterator<Item = Row<'a>> {
        let says_nothing = |entry: Entry| {
            self.above(entry.column).is_some_and(|heading| match heading.role {
                Role::Ignored => true,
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
        match self.above(at)?.role {
            Role::Known(column) => Some(column),
            Role::Ignored | Role::AtFault => None,
        }
    }

    /// Where each known column is.
    pub fn places(&self) -> impl Iterator<Item = (u16, Column)> {
        self.headings.iter().filter_map(|heading| Some((heading.at, self.column(heading.at)?)))
    }

    pub fn has_heading(&self, at: u16) -> bool {
        self.above(at).is_some()
    }

    pub fn ends_before(&self, at: u16) -> bool {
        self.row.entries().all(|name| name.column < at)
    }

    /// Names a cell for a message, as in `row 2, column C (side)`.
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
        let index = self.headings.binary_search_by_key(&at, |heading| heading.at).ok()?;
        Some(&self.headings[index])
    }

    /// A sort that takes the header along leaves scenarios above it, which must not pass for titles.
    fn scenario_above(&self, row: Row<'a>) -> Option<Fault> {
        let has_game = self.cells(row).any(|(column, entry)| column == Column::Game && names_a_game(entry));
        let header = self.number();
        let fault = fault!(
            "this scenario stands above the header", "ce scénario est au-dessus de l'en-tête";
            "move row {header} to the top", "remontez la ligne {header} tout en haut");
        (has_game && self.cells(row).count() > 1).then(|| fault.at_row(row.number()))
    }
}

/// Picks the row with the best [`Score`] ahead of the first scenario. It is `None` for an empty sheet.
pub fn likeliest_header(sheet: &Sheet) -> Option<(Row<'_>, Score)> {
    let mut best: Option<(Row, Score)> = None;
    let mut cells = 0;
    for row in sheet.rows() {
        let columns: Vec<Column> = row.entries().filter_map(|entry| Column::named(entry.text)).collect();
        let score = Score { has_game: columns.contains(&Column::Game), known_columns: columns.len() };
        match best {
            None if heads_results(row) => return Some((row, score)),
            Some((_, best_score)) if best_score.has_game && row.entries().any(names_a_game) => break,
            Some((_, best_score)) if score <= best_score => {}
            _ => best = Some((row, score)),
        }
        cells += row.entries().count();
        if cells > MOST_TITLE_CELLS {
            break;
        }
    }
    best
}

/// Whether the row is the header of one of the program's own tables.
pub fn heads_results(row: Row) -> bool {
    let names = row.entries().map(|entry| plain(entry.text)).collect::<Vec<_>>().join(",");
    RESULT_COLUMNS.iter().any(|columns| names.contains(columns))
}

pub fn names_a_game(entry: Entry) -> bool {
    let first_choice = entry.text.split('|').next().unwrap_or_default();
    values::game(first_choice).is_ok()
}

/// Recognises `Notes`, `remarque 2`, `#anything`, and what pandas calls its index once it has read it back.
fn is_ignored(header: &str) -> bool {
    let plain = plain(header);
    let word = plain.trim_end_matches(|c: char| c.is_ascii_digit());
    let singular = word.strip_suffix('s').unwrap_or(word);
    header.starts_with('#') || plain.starts_with("unnamed0") || REMARK_HEADERS.contains(&singular)
}

/// pandas writes `Unnamed: 3` over a later column that had no header.
fn stands_for_no_header(header: &str) -> bool {
    let number = header.strip_prefix("Unnamed: ").and_then(|number| number.parse::<u16>().ok());
    number.is_some_and(|number| number > 0)
}

/// Whether these cells count from 0 or 1, even if the rows were since sorted, filtered or joined.
/// Other numbers may be values that have lost their header.
fn are_row_numbers<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let Ok(numbers) = cells.map(str::parse).collect::<Result<Vec<u32>, _>>() else { return false };
    let Some(&least @ (0 | 1)) = numbers.iter().min() else { return false };
    let are_distinct = numbers.iter().collect::<BTreeSet<_>>().len() == numbers.len();
    let count_up_or_restart = numbers.windows(2).all(|pair| pair[1] == least || pair[1] - 1 == pair[0]);
    are_distinct || count_up_or_restart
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

/// Gives the one reason why the likeliest header has no column `game`. Its other faults would hide that reason.
fn no_game_column(row: Row, score: Score) -> Fault {
    if score.known_columns == 0 {
        let holds_names = |entry: &Entry| read::list(entry.text).filter_map(Column::named).count() > 1;
        if let Some(entry) = row.entries().find(holds_names) {
            let shown = quoted(entry.text);
            return no_header(text!(
                "the whole header {shown} is in one cell",
                "tout l'en-tête {shown} est dans une seule cellule"
            ));
        }
        // With no header to tell the separator, a scenario may lie in one cell.
        let mut items = row.entries().flat_map(|entry| entry.text.split([';', '\t', '|']));
        if items.any(|item| values::game(item).is_ok()) {
            return no_header(text!("there is no header row", "il n'y a pas de ligne d'en-tête"));
        }
    }
    let problem = text!("the header has no column game", "l'en-tête n'a pas de colonne game (ou jeu)");
    let misspelt = row.entries().find(|entry| Column::nearest(entry.text) == Some(Column::Game));
    let fix = match misspelt.map(|entry| quoted(entry.text)) {
        Some(shown) => text!(
            "did you mean game? If so, rename the column {shown}",
            "vouliez-vous dire game ? Si oui, renommez la colonne {shown}"
        ),
        None => text!(
            "add one, with walk, hikers or race in each row, or give another file",
            "ajoutez-la, avec walk, hikers ou race à chaque ligne, ou indiquez un autre fichier"
        ),
    };
    let fault = Fault::new(problem, fix);
    // A row that names no column may be a title, so its number could mislead.
    if score.known_columns == 0 { fault } else { fault.at_row(row.number()) }
}

fn no_header(problem: Text) -> Fault {
    let fix = text!(
        "start with a row of column names, one to a cell, such as name, game and side; game holds walk, hikers or race",
        "commencez par une ligne de noms de colonnes, un par cellule, comme nom, jeu et côté ; jeu contient walk, hikers ou race"
    );
    Fault::new(problem, fix)
}
