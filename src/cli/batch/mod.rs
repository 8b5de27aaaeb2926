//! Reads a batch from a file, and paces it.
//!
//! [`input`] gives the file's cells, [`source`] picks their sheet, and [`header`] tells each one's column.
//! [`selection`] picks the scenarios to play, and [`timing`] tells how long they take.

mod cell;
mod header;
pub mod input;
mod misread;
pub mod selection;
mod source;
pub mod timing;

use serde_json::json;

use self::header::Header;
use self::input::{Input, Row, Sheet};
use self::source::Source;
use crate::cli::error::Error;
use crate::present::batch::column::Column;
use crate::present::batch::line::{Field, Line};
use crate::present::batch::scenario::Fallback;
use crate::present::batch::{Batch, MOST_SCENARIOS, OPTIONAL_FLAGS, Scenarios, values};
use crate::present::fault::{Fault, fault};
use crate::present::lang::Text;

/// More faults than this are most likely one mistake, made on every row.
const MOST_FAULTS: usize = 50;

/// `sheet` is what `--sheet` says. `warn` is told what was left out or guessed.
pub fn read(
    input: Input,
    sheet: Option<&str>,
    fallbacks: &[Fallback],
    warn: impl Fn(&Text),
) -> Result<Batch, Error> {
    let Source { ref sheet, place, warning } = Source::choose(input.into_contents()?, sheet)?;
    warning.iter().for_each(&warn);
    let mut batch = Batch::default();
    let mut faults = Vec::new();
    if let Some(header) = Header::find(sheet, &mut faults) {
        let is_named = |column| header.has(column) || fallbacks.iter().any(|it| it.column == column);
        batch.names_optional_flags = OPTIONAL_FLAGS.map(Column::Setup).into_iter().any(is_named);
        header.warnings().for_each(|warning| warn(&warning));
        match check_size(sheet, &header) {
            Ok(()) => read_rows(&mut batch, sheet, &header, fallbacks, &mut faults),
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

fn read_rows(
    batch: &mut Batch,
    sheet: &Sheet,
    header: &Header,
    fallbacks: &[Fallback],
    faults: &mut Vec<Fault>,
) {
    for row in header.rows_below(sheet) {
        match read_row(header, row, fallbacks) {
            _ if faults.len() > MOST_FAULTS => return,
            Ok(line) => batch.push(line),
            Err(more) => faults.extend(more),
        }
    }
}

/// If the row has faults, it returns them all.
fn read_row(header: &Header, row: Row, fallbacks: &[Fallback]) -> Result<Line, Vec<Fault>> {
    let placed = |(column, fault): (Column, Fault)| fault.at(&header.place(row, column));
    let mut faults: Vec<Fault> = misread::fault(header, row).into_iter().collect();
    let mut fields = Vec::new();
    for (column, entry) in header.cells(row) {
        let mut field = Field { column, values: Vec::new() };
        match cell::values(column, entry) {
            Ok(values) => field.values = values,
            Err(fault) => faults.push(placed((column, fault))),
        }
        fields.push(field);
    }
    match Line::read(Some(row.number()), &fields, fallbacks) {
        Ok(line) if faults.is_empty() => match line.misfit(&fields, fallbacks) {
            Some(misfit) => faults.push(placed(misfit)),
            None => return Ok(line),
        },
        Ok(_) => {}
        Err(more) => faults.extend(more.into_iter().map(placed)),
    }
    Err(faults)
}

/// Any two files with the same scenarios have the same digest. Journals hold it, so it must never change.
pub fn digest(batch: &Batch) -> u32 {
    let mut digest = crc32fast::Hasher::new();
    for number in 1..=batch.count {
        let scenario = batch.scenario(number);
        let goal = scenario.goal();
        let facts = (
            batch.name(number),
            scenario.setup_line(),
            scenario.seed,
            goal.games,
            goal.precision.map(f64::to_bits),
        );
        digest.update(json!(facts).to_string().as_bytes());
    }
    digest.finalize()
}

/// Counts the scenarios without making any.
fn check_size(sheet: &Sheet, header: &Header) -> Result<(), Fault> {
    let mut total = 0u128;
    for row in header.rows_below(sheet) {
        let counts = header.cells(row).map(|(column, entry)| values::count(column, entry.text));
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
    let varying = header.cells(row).filter(|&(column, entry)| values::count(column, entry.text) > 1);
    let widest = varying.max_by_key(|&(column, entry)| values::count(column, entry.text));
    match widest {
        Some((column, entry)) => values::too_many(Some(entry.text), total).at(&header.place(row, column)),
        None => values::too_many(None, total).at_row(row.number()),
    }
}
