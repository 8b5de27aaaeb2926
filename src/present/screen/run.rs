//! All that a run of `walk`, `hikers` or `race` reports: its tables, its text and its warnings.

use super::{Screen, exact, hikers, race};
use crate::base::table::Table;
use crate::cli::progress::Progress;
use crate::games::engine::{Ending, FEWEST_FOR_PRECISION, Run};
use crate::games::exact::{Exact, tables};
use crate::games::hikers::exact::Turns;
use crate::games::simulation::Counts;
use crate::present::fault::Error;
use crate::present::lang::{Lang, Text, say, text};

pub struct Results<'a> {
    run: &'a Run<Counts<'a>>,
    seed: u64,
    tables: Vec<Table>,
    /// One of these two, once the exact values are in.
    exact_hikers: Option<(&'a crate::games::hikers::exact::Solution, Turns)>,
    exact_race: Option<&'a crate::games::race::exact::Solution>,
}

impl<'a> Results<'a> {
    pub fn new(run: &'a Run<Counts<'a>>, seed: u64) -> Self {
        Self { run, seed, tables: run.tally.tables(), exact_hikers: None, exact_race: None }
    }

    /// Sets the exact values beside the simulated ones, in every table that is wanted or in none.
    pub fn add_exact(
        &mut self,
        exact: &'a Exact,
        is_wanted: impl Fn(&str) -> bool,
        progress: &Progress,
    ) -> Result<(), Error> {
        let wanted = self.tables.iter().map(|table| Some(table.name).filter(|name| is_wanted(name)));
        let mut columns = Vec::new();
        match (exact, &self.run.tally) {
            (Exact::Hikers(exact), Counts::Hikers(setup, tally)) => {
                let highest = tally.turns.max().filter(|_| is_wanted("turns")).unwrap_or(0);
                let turns = exact.turns(highest, setup.max_turns, progress)?;
                for name in wanted {
                    columns.push(
                        name.map_or(Ok(None), |name| {
                            tables::of_hikers(name, exact, &turns, tally, progress)
                        })?,
                    );
                }
                self.exact_hikers = Some((exact, turns));
            }
            (Exact::Race(exact), _) => {
                columns.extend(wanted.map(|name| tables::of_race(name?, exact)));
                self.exact_race = Some(exact);
            }
            (Exact::Hikers(_), Counts::Race(..)) => unreachable!("both come from one set-up"),
        }
        let widen = |(table, column)| match column {
            Some(column) => tables::with_exact(table, column),
            None => table,
        };
        self.tables = self.tables.drain(..).zip(columns).map(widen).collect();
        Ok(())
    }

    pub fn has_exact(&self) -> bool {
        self.exact_hikers.is_some() || self.exact_race.is_some()
    }

    pub fn into_tables(self) -> Vec<Table> {
        self.tables
    }

    pub fn text(&self, lang: Lang) -> String {
        let mut screen = Screen::new(lang);
        match &self.run.tally {
            Counts::Hikers(setup, tally) => {
                hikers::describe_setup(&mut screen, setup);
                hikers::describe_headline(&mut screen, setup, tally, self.seed);
                if let Some((solution, turns)) = &self.exact_hikers {
                    exact::describe_hikers(&mut screen, setup, tally, solution, turns);
                }
                hikers::describe_details(&mut screen, setup, tally);
            }
            Counts::Race(setup, tally) => {
                race::describe_setup(&mut screen, setup);
                race::describe_headline(&mut screen, setup, tally, self.seed, self.run.games);
                if let Some(solution) = self.exact_race {
                    exact::describe_race(&mut screen, setup.each_hand, tally, solution);
                }
                race::describe_details(&mut screen, setup, tally, self.exact_race);
            }
        }
        screen.into_text()
    }

    pub fn warnings(&self, wants_exact: bool, text_is_shown: bool) -> Vec<Text> {
        let mut warnings = Vec::new();
        if let Counts::Hikers(setup, tally) = &self.run.tally {
            warnings.extend(hikers::unfinished_warning(setup, tally));
            if let Some((solution, turns)) = self.exact_hikers.as_ref().filter(|_| !text_is_shown) {
                warnings.extend(exact::never_ending(setup, solution));
                warnings.extend(turns.cut.map(|cut| exact::cut_warning(setup, solution, cut)));
            }
        }
        if matches!(self.run.ending, Ending::Ceiling | Ending::Interrupted) {
            warnings.push(Text::with(|lang| self.cut_short(lang)));
        }
        if wants_exact && !self.has_exact() {
            warnings.push(text!(
                "interrupted: the exact values were not ready, and are left out",
                "interrompu : les valeurs exactes n'étaient pas prêtes, et sont omises"
            ));
        }
        warnings
    }

    fn cut_short(&self, lang: Lang) -> String {
        let (games, fewest) = (lang.games(self.run.games), lang.count(FEWEST_FOR_PRECISION));
        if self.run.ending == Ending::Interrupted {
            return say!(
                lang,
                "interrupted: these are the results of {games}",
                "interrompu : ce sont les résultats de {games}"
            );
        }
        say!(
            lang,
            "the ceiling of {games} came before the --precision asked for, which also needs {fewest} finished games. Raise --games.",
            "le plafond de {games} est atteint avant la précision demandée par --precision, qui exige aussi {fewest} parties terminées. Augmentez --games."
        )
    }
}
