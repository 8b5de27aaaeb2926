//! Names the scenarios that are short of some result, and says why.

use super::outcome::{Figures, Outcome};
use super::run::Results;
use crate::games::setup::Setup;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Lang, Text, say, text};
use crate::present::screen;

/// Of each kind. The table tells the rest.
const MOST_WARNINGS: usize = 50;

/// What is amiss with a scenario, by kind.
#[derive(Clone, Copy)]
enum Trouble {
    Impossible,
    Endless,
    Walled,
    Unfinished,
    Ceiling,
    NoExact,
}

impl Trouble {
    const ALL: [Self; 6] =
        [Self::Impossible, Self::Endless, Self::Walled, Self::Unfinished, Self::Ceiling, Self::NoExact];

    fn befalls(self, outcome: &Outcome, wants_exact: bool) -> bool {
        match (self, outcome) {
            (Self::Impossible, Outcome::Impossible) | (Self::Endless, Outcome::Endless { .. }) => true,
            (Self::Unfinished, Outcome::Played(figures)) => figures.unfinished > Some(0),
            (Self::Walled, Outcome::Played(figures)) => figures.has_walled_seat,
            (Self::Ceiling, Outcome::Played(figures)) => figures.hit_the_ceiling,
            (Self::NoExact, Outcome::Played(figures)) => {
                wants_exact && figures.exact[figures.headline()].is_none()
            }
            _ => false,
        }
    }

    fn word(self, lang: Lang) -> &'static str {
        match self {
            Self::Impossible => lang.pick("impossible", "impossible"),
            Self::Endless => lang.pick("endless", "sans fin"),
            Self::Walled => lang.pick("a wall", "un mur"),
            Self::Unfinished => lang.pick("unfinished games", "parties inachevées"),
            Self::Ceiling => lang.pick("precision not reached", "précision non atteinte"),
            Self::NoExact => lang.pick("no exact value", "pas de valeur exacte"),
        }
    }

    /// Worked out again for the few that are told, rather than kept for all.
    fn cause(self, results: &Results, number: usize, outcome: &Outcome) -> Option<Fault> {
        match (self, outcome, results.batch.scenario(number).request.check()) {
            (_, _, Err(fault)) => Some(fault),
            (_, Outcome::Endless { games }, Ok(Setup::Hikers(setup))) => {
                Some(screen::hikers::endless(&setup, *games))
            }
            (Self::Walled, _, Ok(Setup::Hikers(setup))) => {
                let walls = screen::ending::walls(&setup);
                let all = |lang| Vec::from_iter(walls.iter().map(|wall| wall.get(lang))).join(" ");
                let problem = Text::with(|lang| all(lang).trim_end_matches('.').into());
                Some(Fault::new(
                    problem,
                    text!("take a point out of obstacles", "retirez un point des obstacles"),
                ))
            }
            (Self::Unfinished, Outcome::Played(figures), Ok(Setup::Hikers(setup))) => {
                Some(unfinished(figures, setup.max_turns))
            }
            (Self::Ceiling, Outcome::Played(figures), _) => Some(Fault::new(
                Text::with(|lang| {
                    say!(
                        lang,
                        "stopped at the ceiling of {}",
                        "arrêt au plafond de {}",
                        lang.games(figures.games)
                    )
                }),
                text!("raise games", "augmentez games"),
            )),
            (Self::NoExact, Outcome::Played(figures), _) if figures.unsolved.is_some() => {
                figures.unsolved.as_deref().map(|&error| error.into())
            }
            (Self::NoExact, Outcome::Played(figures), _) if figures.awaits_exact => Some(fault!(
                "the interruption came before it was solved", "l'interruption a précédé le calcul";
                "run it again", "relancez")),
            // A solved set-up has no mean only where no game can end.
            (Self::NoExact, Outcome::Played(figures), Ok(Setup::Hikers(setup))) => {
                Some(screen::hikers::endless(&setup, figures.games))
            }
            _ => None,
        }
    }
}

fn unfinished(figures: &Figures, max_turns: u32) -> Fault {
    let problem = Text::with(|lang| {
        let count = lang.count(figures.unfinished.unwrap_or(0));
        let games = lang.count(figures.games);
        say!(
            lang,
            "{count} of {games} after {}",
            "{count} sur {games} après {}",
            lang.turns(max_turns.into())
        )
    });
    Fault::new(
        problem,
        text!("the simulated means leave them out", "les moyennes simulées n'en tiennent pas compte"),
    )
}

pub fn all(results: &Results) -> Vec<Text> {
    let mut warnings = Vec::new();
    for trouble in Trouble::ALL {
        let mut troubled =
            results.outcomes.iter().filter(|(_, outcome)| trouble.befalls(outcome, results.settings.exact));
        let with_cause = |&(number, ref outcome): &(usize, Outcome)| {
            Some((number, trouble.cause(results, number, outcome)?))
        };
        let told: Vec<(usize, Fault)> =
            troubled.by_ref().take(MOST_WARNINGS).filter_map(with_cause).collect();
        let alike = told.chunk_by(|a, b| results.batch.row(a.0) == results.batch.row(b.0) && a.1 == b.1);
        warnings.extend(alike.map(|alike| warning(results, trouble, alike)));
        let more = troubled.count() as u64;
        warnings.extend((more > 0).then(|| {
            Text::with(|lang| {
                let more = lang.counted(
                    more,
                    ("more scenario", "more scenarios"),
                    ("autre scénario", "autres scénarios"),
                );
                say!(
                    lang,
                    "likewise {more} ({}): see the table",
                    "de même pour {more} ({}) : voir la table",
                    trouble.word(lang)
                )
            })
        }));
    }
    let short =
        results.outcomes.iter().filter_map(|(number, it)| Some((it.figures()?.games_needed?, *number)));
    let most = short.clone().max();
    warnings
        .extend(most.map(|(games, number)| screen::skew::batch_warning(short.count() as u64, number, games)));
    warnings
}

/// For scenarios of one row that have one cause.
fn warning(results: &Results, trouble: Trouble, alike: &[(usize, Fault)]) -> Text {
    let (first, Fault { problem, fix }) = &alike[0];
    let name = results.batch.name(*first).map_or(String::new(), |name| format!(", {}", quoted(name)));
    let row = results.batch.row(*first);
    let plural = if alike.len() > 1 { "s" } else { "" };
    let numbers: Vec<String> = alike.iter().map(|(number, _)| number.to_string()).collect();
    Text::with(|lang| {
        let numbers = lang.list(&numbers);
        let word = trouble.word(lang);
        let problem = problem.get(lang);
        let fix = fix.get(lang);
        say!(
            lang,
            "scenario{plural} {numbers} (row {row}{name}), {word}: {problem}; {fix}",
            "scénario{plural} {numbers} (ligne {row}{name}), {word} : {problem} ; {fix}"
        )
    })
}
