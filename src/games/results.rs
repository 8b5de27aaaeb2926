//! The tables of a run, with the column `exact` at the right of each that has one.

use super::engine::Run;
use super::error::RunError;
use super::exact::Exact;
use super::hikers::exact::{Measure, Reach, Turns};
use super::hikers::tally::Tally;
use super::race::exact::advice::{self, Advice};
use super::race::gate::Outcome;
use super::simulation::Counts;
use super::{hikers, race};
use crate::base::rows::STREAMED;
use crate::base::table::Table;
use crate::base::watch::Watch;

/// The tables that no output holds unless they are named.
pub const ON_REQUEST: [&str; 6] = [STREAMED, "matchups", "ending", "chances", "advice", "rules"];

/// Whether this table has exact values alone, so that asking for it is asking for them.
pub fn implies_exact(table: &str) -> bool {
    table == "chances"
}

pub struct Results<'a> {
    pub run: &'a Run<Counts<'a>>,
    pub seed: u64,
    pub tables: Vec<Table>,
    /// One of these two, once the exact values are in.
    pub exact_hikers: Option<(&'a hikers::exact::Solution, Turns)>,
    pub exact_race: Option<&'a race::exact::Solution>,
    pub advice: Option<Vec<Advice>>,
}

impl<'a> Results<'a> {
    /// The usual tables, and `ending` and `advice` if they are wanted.
    pub fn new(run: &'a Run<Counts<'a>>, seed: u64, is_wanted: impl Fn(&str) -> bool) -> Self {
        let mut tables = run.tally.tables();
        let mut advice = None;
        match &run.tally {
            Counts::Hikers(_, tally) if is_wanted("ending") => tables.push(hikers::tables::ending(tally)),
            Counts::Race(setup, _) if is_wanted("advice") => {
                advice = advice::check(setup).ok().map(|hand| advice::for_hand(setup, hand));
                tables.extend(advice.as_deref().map(race::tables::advice));
            }
            _ => {}
        }
        Self { run, seed, tables, exact_hikers: None, exact_race: None, advice }
    }

    pub fn has_table(&self, name: &str) -> bool {
        self.tables.iter().any(|table| table.name == name)
    }

    /// Sets the exact values beside the simulated ones, in every table that is wanted or in none.
    /// Adds `chances` if that is wanted.
    pub fn add_exact(
        &mut self,
        exact: &'a Exact,
        is_wanted: impl Fn(&str) -> bool,
        watch: &dyn Watch,
    ) -> Result<(), RunError> {
        let wanted = self.tables.iter().map(|table| Some(table.name).filter(|name| is_wanted(name)));
        let mut columns = Vec::new();
        let mut chances = None;
        match (exact, &self.run.tally) {
            (Exact::Hikers(exact), Counts::Hikers(setup, tally)) => {
                let highest = tally.turns.max().filter(|_| is_wanted("turns")).unwrap_or(0);
                let reach = if is_wanted("chances") { Reach::End } else { Reach::Percentiles };
                let turns = exact.turns_to(reach, highest, setup.max_turns, watch)?;
                chances = is_wanted("chances")
                    .then(|| hikers::tables::chances(&turns, exact.never, setup.max_turns));
                for name in wanted {
                    columns.push(name.map_or(Ok(None), |name| of_hikers(name, exact, &turns, tally, watch))?);
                }
                self.exact_hikers = Some((exact, turns));
            }
            (Exact::Race(exact), _) => {
                columns.extend(wanted.map(|name| of_race(name?, exact)));
                self.exact_race = Some(exact);
            }
            (Exact::Hikers(_), Counts::Race(..)) => unreachable!("both come from one set-up"),
        }
        let widen = |(table, column)| match column {
            Some(column) => with_exact(table, column),
            None => table,
        };
        self.tables = self.tables.drain(..).zip(columns).map(widen).chain(chances).collect();
        Ok(())
    }

    pub fn has_exact(&self) -> bool {
        self.exact_hikers.is_some() || self.exact_race.is_some()
    }
}

/// The column of the table with this name, if it has one. `turns` reaches the highest value in `tally`.
fn of_hikers(
    name: &str,
    solution: &hikers::exact::Solution,
    turns: &Turns,
    tally: &Tally,
    watch: &dyn Watch,
) -> Result<Option<Vec<f64>>, RunError> {
    match name {
        "summary" => return Ok(Some(solution.means.into_iter().flatten().collect())),
        "ending" => return Ok(Some(vec![solution.ends, solution.never])),
        _ => {}
    }
    let mut measures = Measure::ALL.into_iter().zip(tally.measures());
    let Some((measure, (_, counts))) = measures.find(|(_, (measured, _))| *measured == name) else {
        return Ok(None);
    };
    let chances = match counts.max() {
        Some(_) if measure == Measure::Turns => turns.chances.clone(),
        Some(highest) if solution.has_distribution(measure) => {
            solution.distribution(measure, highest, watch)?
        }
        _ => Vec::new(),
    };
    Ok(Some(chances.into_iter().skip(counts.min().unwrap_or(0) as usize).collect()))
}

/// The column of the table with this name, if it has one.
fn of_race(name: &str, solution: &race::exact::Solution) -> Option<Vec<f64>> {
    Some(match name {
        "summary" => solution.seats.concat(),
        "hands" => solution.hands.iter().map(|(_, chances)| chances[Outcome::Won as usize]).collect(),
        "matchups" => solution.matchups.clone(),
        _ => return None,
    })
}

/// Rows past the end of `column` get an empty cell.
fn with_exact(table: Table, column: Vec<f64>) -> Table {
    let columns = table.columns.join(",") + ",exact";
    Table::computed(table.name, &columns, table.row_count, move |index| {
        let mut row = table.row(index);
        row.push(column.get(index).copied().into());
        row
    })
}
