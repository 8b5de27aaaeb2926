//! Many scenarios from one table, with a row of results for each.
//!
//! [`input`] gives the file's cells, [`source`] picks their sheet, and [`header`] and [`line`] make scenarios of them.
//! [`selection`] picks those to play, and [`timing`] tells how long they take.

pub mod column;
mod header;
pub mod input;
mod line;
mod misread;
pub mod scenario;
pub mod selection;
mod source;
mod stored;
pub mod timing;
mod values;

use self::column::Column;
use self::header::Header;
use self::input::{Input, Row, Sheet};
use self::line::Line;
use self::scenario::Fallback;
use self::source::Source;
use crate::cli::error::Error;
use crate::present::batch::{HOUSE_RULES, Scenario, Scenarios};
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, say, text};

pub const MOST_SCENARIOS: u64 = 100_000;
/// More faults than this are most likely one mistake, made on every row.
const MOST_FAULTS: usize = 50;

/// The scenarios of a file, numbered from 1. Each is made when it is asked for.
#[derive(Default)]
pub struct Batch {
    /// Each row of the file comes with the number of its first scenario.
    lines: Vec<(usize, Line)>,
    pub count: usize,
    /// Whether the header or a flag names one of the [`HOUSE_RULES`].
    names_house_rules: bool,
}

impl Batch {
    /// `sheet` is what `--sheet` says. `warn` is told what was left out or guessed.
    pub fn read(
        input: Input,
        sheet: Option<&str>,
        fallbacks: &[Fallback],
        warn: impl Fn(&Text),
    ) -> Result<Self, Error> {
        let Source { ref sheet, place, warning } = Source::choose(input.into_contents()?, sheet)?;
        warning.iter().for_each(&warn);
        let mut batch = Self::default();
        let mut faults = Vec::new();
        if let Some(header) = Header::find(sheet, &mut faults) {
            let is_named = |column| header.has(column) || fallbacks.iter().any(|it| it.column == column);
            batch.names_house_rules = HOUSE_RULES.map(Column::Setup).into_iter().any(is_named);
            header.warnings().for_each(|warning| warn(&warning));
            match check_size(sheet, &header) {
                Ok(()) => batch.read_rows(sheet, &header, fallbacks, &mut faults),
                Err(fault) => faults.push(fault),
            }
        }
        if let Some(place) = place {
            faults = faults.into_iter().map(|fault| fault.at(&place)).collect();
        }
        if faults.len() > MOST_FAULTS {
            faults.truncate(MOST_FAULTS);
            faults.push(fault!(
                "the file has more faults than these {MOST_FAULTS}",
                "le fichier a d'autres erreurs que ces {MOST_FAULTS}";
                "mend these, and run it again", "corrigez celles-ci, puis relancez"));
        }
        if faults.is_empty() { Ok(batch) } else { Err(Error::Usage(faults)) }
    }

    fn read_rows(&mut self, sheet: &Sheet, header: &Header, fallbacks: &[Fallback], faults: &mut Vec<Fault>) {
        for row in header.rows_below(sheet) {
            match Line::read(header, row, fallbacks) {
                _ if faults.len() > MOST_FAULTS => return,
                Ok(line) => self.push(line),
                Err(more) => faults.extend(more),
            }
        }
    }

    fn push(&mut self, line: Line) {
        let first = self.count + 1;
        self.count += line.count();
        self.lines.push((first, line));
    }

    /// Whether some scenario names no seed of its own.
    pub fn needs_seed(&self) -> bool {
        !self.lines.iter().all(|(_, line)| line.has_own_seed())
    }

    fn line(&self, number: usize) -> &(usize, Line) {
        &self.lines[self.lines.partition_point(|(first, _)| *first <= number) - 1]
    }
}

impl Scenarios for Batch {
    fn scenario(&self, number: usize) -> Scenario {
        let (first, line) = self.line(number);
        line.scenario(number - first)
    }

    fn name(&self, number: usize) -> Option<&str> {
        self.line(number).1.name.as_deref()
    }

    fn row(&self, number: usize) -> u32 {
        self.line(number).1.row
    }

    fn names_house_rules(&self) -> bool {
        self.names_house_rules
    }
}

/// Counts the scenarios without making any.
fn check_size(sheet: &Sheet, header: &Header) -> Result<(), Fault> {
    let mut total = 0u128;
    for row in header.rows_below(sheet) {
        let counts = header.cells(row).map(|(column, entry)| values::count(column, entry));
        total = total.saturating_add(counts.fold(1, u128::saturating_mul));
        if total > MOST_SCENARIOS.into() {
            return Err(too_many(header, row, total));
        }
    }
    let none = fault!(
        "no scenario follows this header", "aucun scénario ne suit cet en-tête";
        "add a row for each scenario", "ajoutez une ligne par scénario");
    if total == 0 { Err(none.at_row(header.number())) } else { Ok(()) }
}

/// This row brings the batch to `total` scenarios. Its cell with most values is blamed, if one has several.
fn too_many(header: &Header, row: Row, total: u128) -> Fault {
    let varying = header.cells(row).filter(|&(column, entry)| values::count(column, entry) > 1);
    let widest = varying.max_by_key(|&(column, entry)| values::count(column, entry));
    let problem = Text::with(|lang| {
        let cause = widest.map_or(say!(lang, "this row", "cette ligne"), |(_, entry)| quoted(entry.text));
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
        "narrow the ranges, give them a step (10..100 step 10), or split the file",
        "resserrez les plages, donnez-leur un pas (10..100 pas 10), ou scindez le fichier"
    );
    match widest {
        Some((column, _)) => Fault::new(problem, fix).at(&header.place(row, column)),
        None => Fault::new(problem, fix).at_row(row.number()),
    }
}
