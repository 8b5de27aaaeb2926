//! A run of `walk`, `hikers` or `race` for people: its text and its warnings.

use super::{Screen, exact, hikers, race};
use crate::games::engine::{Ending, FEWEST_FOR_PRECISION};
use crate::games::results::Results;
use crate::games::simulation::Counts;
use crate::present::lang::{Lang, Text, say, text};

pub fn text(results: &Results, lang: Lang) -> String {
    let mut screen = Screen::new(lang);
    match &results.run.tally {
        Counts::Hikers(setup, tally) => {
            hikers::describe_setup(&mut screen, setup);
            hikers::describe_headline(&mut screen, setup, tally, results.seed);
            if let Some((solution, turns)) = &results.exact_hikers {
                exact::describe_hikers(&mut screen, setup, tally, solution, turns);
            }
            hikers::describe_details(&mut screen, setup, tally);
        }
        Counts::Race(setup, tally) => {
            race::describe_setup(&mut screen, setup);
            race::describe_headline(&mut screen, setup, tally, results.seed, results.run.games);
            if let Some(solution) = results.exact_race {
                exact::describe_race(&mut screen, setup.each_hand, tally, solution);
            }
            race::describe_details(&mut screen, setup, tally, results.exact_race);
        }
    }
    screen.into_text()
}

pub fn warnings(results: &Results, wants_exact: bool, text_is_shown: bool) -> Vec<Text> {
    let mut warnings = Vec::new();
    if let Counts::Hikers(setup, tally) = &results.run.tally {
        warnings.extend(hikers::unfinished_warning(setup, tally));
        if let Some((solution, turns)) = results.exact_hikers.as_ref().filter(|_| !text_is_shown) {
            warnings.extend(exact::never_ending(setup, solution));
            warnings.extend(turns.cut.map(|cut| exact::cut_warning(setup, solution, cut)));
        }
    }
    if matches!(results.run.ending, Ending::Ceiling | Ending::Interrupted) {
        warnings.push(Text::with(|lang| cut_short(results, lang)));
    }
    if wants_exact && !results.has_exact() {
        warnings.push(text!(
            "interrupted: the exact values were not ready, and are left out",
            "interrompu : les valeurs exactes n'étaient pas prêtes, et sont omises"
        ));
    }
    warnings
}

fn cut_short(results: &Results, lang: Lang) -> String {
    let (games, fewest) = (lang.games(results.run.games), lang.count(FEWEST_FOR_PRECISION));
    if results.run.ending == Ending::Interrupted {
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
