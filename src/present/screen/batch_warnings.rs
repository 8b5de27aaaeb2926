//! Names the scenarios of a batch that are short of some result, and says why.

use std::collections::HashSet;

use super::{ending, hikers, race, skew};
use crate::games::error::RunError;
use crate::games::setup::Setup;
use crate::games::study::batch::outcome::{Outcome, Quantity, Row};
use crate::games::table::TableName;
use crate::present::batch::Results;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Lang, Text, say, text};

/// This many scenarios are named for each kind of trouble. The table shows the rest.
const MOST_NAMED: usize = 50;

pub fn all(results: &Results) -> Vec<Text> {
    let mut warnings = Vec::new();
    for trouble in Trouble::ALL {
        let troubled: Vec<&Row> = results.rows.iter().filter(|row| trouble.befalls(results, row)).collect();
        let (named, others) = troubled.split_at(troubled.len().min(MOST_NAMED));
        let cases: Vec<Case> = named.iter().filter_map(|row| Case::of(results, trouble, row)).collect();
        for alike in cases.chunk_by(|a, b| a.row_in_file == b.row_in_file && a.cause == b.cause) {
            warnings.push(warning(results, trouble, alike));
        }
        if !others.is_empty() {
            warnings.push(likewise(trouble, others.len()));
        }
    }
    warnings.extend(too_few_games(results));
    warnings.extend(strategy_caveats(results));
    warnings
}

/// What may be amiss with a scenario.
#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Impossible,
    Endless,
    Walled,
    Unfinished,
    Ceiling,
    NoExact,
    NoBalance,
    FellShort,
}

impl Trouble {
    const ALL: [Self; 8] = [
        Self::Impossible,
        Self::Endless,
        Self::Walled,
        Self::Unfinished,
        Self::Ceiling,
        Self::NoExact,
        Self::NoBalance,
        Self::FellShort,
    ];

    fn befalls(self, results: &Results, row: &Row) -> bool {
        match (self, &row.outcome) {
            (Self::Impossible, Outcome::Impossible) | (Self::Endless, Outcome::Endless { .. }) => true,
            (Self::Unfinished, _) => row.unfinished() > 0,
            (Self::Walled, Outcome::Played(figures)) => figures.has_walled_seat,
            (Self::Ceiling, Outcome::Played(figures)) => figures.hit_the_ceiling,
            (Self::NoExact, Outcome::Played(figures)) => {
                results.plan.wants_exact && figures.exact(figures.headline()).is_none()
            }
            (Self::NoBalance, Outcome::Played(figures)) => {
                // A race that was not solved is named for that.
                let is_solved_race = figures.exact(Quantity::BlackRate).is_some();
                is_solved_race
                    && figures.balance.is_none()
                    && results.plan.tables.contains(&TableName::Balance)
            }
            (Self::FellShort, Outcome::Played(figures)) => figures.expert_falls_short,
            _ => false,
        }
    }

    fn label(self, lang: Lang) -> &'static str {
        match self {
            Self::Impossible => "impossible",
            Self::Endless => lang.pick("endless", "sans fin"),
            Self::Walled => lang.pick("a wall", "un mur"),
            Self::Unfinished => lang.pick("unfinished games", "parties inachevées"),
            Self::Ceiling => lang.pick("precision not reached", "précision non atteinte"),
            Self::NoExact => lang.pick("no exact value", "pas de valeur exacte"),
            Self::NoBalance => lang.pick("no balance", "pas de table balance"),
            Self::FellShort => lang.pick("the solve fell short", "résolution inaboutie"),
        }
    }

    fn cause(self, row: &Row, setup: &Setup) -> Option<Fault> {
        if self == Self::Ceiling {
            return Some(ceiling(row.games()));
        }
        if self == Self::NoBalance {
            return Some(RunError::BalanceWithHand.into());
        }
        if self == Self::FellShort {
            return Some(fault!(
                "expert is not proved exploitable by at most 0.001", "il n'est pas prouvé que la stratégie « experte » soit exploitable de 0,001 au plus";
                "--table balance gives its figure", "--table balance donne sa valeur"));
        }
        if self == Self::NoExact {
            let figures = row.figures()?;
            if let Some(error) = &figures.unsolved {
                return Some((**error).into());
            }
            if figures.awaits_exact {
                return Some(fault!(
                    "the interruption came before it was solved", "l'interruption a précédé le calcul";
                    "run it again", "relancez"));
            }
        }
        let Setup::Hikers(setup) = setup else { return None };
        match (self, &row.outcome) {
            (_, Outcome::Endless { games }) => Some(hikers::endless(setup, *games)),
            (Self::Walled, _) => Some(walled(&ending::walls(setup))),
            (Self::Unfinished, _) => Some(unfinished(row, setup.max_turns)),
            // A solved set-up has no mean only where no game can end.
            (Self::NoExact, _) => Some(hikers::endless(setup, row.games())),
            _ => None,
        }
    }
}

/// One scenario in trouble. Its cause is worked out here, for the few that are named, rather than kept for all.
struct Case {
    number: usize,
    row_in_file: Option<u32>,
    cause: Fault,
}

impl Case {
    fn of(results: &Results, trouble: Trouble, row: &Row) -> Option<Self> {
        let scenarios = &results.plan.scenarios;
        let cause = match scenarios.scenario(row.number).request.check() {
            Ok(setup) => trouble.cause(row, &setup)?,
            Err(fault) => fault,
        };
        Some(Self { number: row.number, row_in_file: scenarios.row(row.number), cause })
    }
}

fn ceiling(games: u64) -> Fault {
    let problem = Text::with(|lang| {
        say!(lang, "stopped at the ceiling of {}", "arrêt au plafond de {}", lang.games(games))
    });
    Fault::new(problem, text!("raise games", "augmentez games"))
}

fn walled(walls: &[Text]) -> Fault {
    let problem = Text::with(|lang| {
        let sentences: Vec<&str> = walls.iter().map(|wall| wall.get(lang)).collect();
        sentences.join(" ").trim_end_matches('.').into()
    });
    Fault::new(problem, text!("take a point out of obstacles", "retirez un point des obstacles"))
}

fn unfinished(row: &Row, max_turns: u32) -> Fault {
    let problem = Text::with(|lang| {
        let count = lang.count(row.unfinished());
        let games = lang.count(row.games());
        let cap = lang.turns(max_turns.into());
        say!(lang, "{count} of {games} after {cap}", "{count} sur {games} après {cap}")
    });
    let consequence =
        text!("the simulated means leave them out", "les moyennes simulées n'en tiennent pas compte");
    Fault::new(problem, consequence)
}

/// Scenarios of one row of the file that have one cause share a warning.
fn warning(results: &Results, trouble: Trouble, alike: &[Case]) -> Text {
    let first = &alike[0];
    let name =
        results.plan.scenarios.name(first.number).map_or(String::new(), |name| format!(", {}", quoted(name)));
    let plural = if alike.len() > 1 { "s" } else { "" };
    let numbers: Vec<String> = alike.iter().map(|case| case.number.to_string()).collect();
    Text::with(|lang| {
        let numbers = lang.list(&numbers);
        let place = first
            .row_in_file
            .map_or(String::new(), |row| say!(lang, " (row {row}{name})", " (ligne {row}{name})"));
        let label = trouble.label(lang);
        let problem = first.cause.problem.get(lang);
        let fix = first.cause.fix.get(lang);
        say!(
            lang,
            "scenario{plural} {numbers}{place}, {label}: {problem}; {fix}",
            "scénario{plural} {numbers}{place}, {label} : {problem} ; {fix}"
        )
    })
}

fn likewise(trouble: Trouble, count: usize) -> Text {
    Text::with(|lang| {
        let more = lang.counted(
            count as u64,
            ("more scenario", "more scenarios"),
            ("autre scénario", "autres scénarios"),
        );
        let label = trouble.label(lang);
        say!(
            lang,
            "likewise {more} ({label}): see the table",
            "de même pour {more} ({label}) : voir la table"
        )
    })
}

/// One warning covers every scenario whose games are too few, and names the one that needs most.
fn too_few_games(results: &Results) -> Option<Text> {
    let needs = results.rows.iter().filter_map(|row| Some((row.figures()?.games_needed?, row.number)));
    let (games, number) = needs.clone().max()?;
    Some(skew::batch_warning(needs.count() as u64, number, games))
}

/// Says where `planner` or `best` plays a game that it was not made for. Each caveat names its first scenario.
fn strategy_caveats(results: &Results) -> Vec<Text> {
    let mut seen_setups = HashSet::new();
    let mut seen_caveats = Vec::new();
    let mut warnings = Vec::new();
    for row in results.rows.iter().filter(|row| row.figures().is_some()) {
        let scenario = results.plan.scenarios.scenario(row.number);
        if !seen_setups.insert(scenario.setup_line()) {
            continue;
        }
        let caveat = match scenario.request.check() {
            Ok(Setup::Hikers(setup)) => hikers::planner_caveat(&setup),
            Ok(Setup::Race(setup)) => race::best_caveat(&setup),
            Err(_) => None,
        };
        let Some(caveat) = caveat.filter(|caveat| !seen_caveats.contains(caveat)) else { continue };
        let number = row.number;
        warnings.push(Text::with(|lang| {
            let caveat = caveat.get(lang);
            say!(
                lang,
                "scenario {number} and any like it. {caveat}",
                "scénario {number} et ses semblables. {caveat}"
            )
        }));
        seen_caveats.push(caveat);
    }
    warnings
}
