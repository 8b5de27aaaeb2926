//! A run of `walk`, `hikers` or `race` for people: its text and its warnings.

use super::{Screen, advice, as_warning, balance, ending, exact, hikers, race, skew};
use crate::games::engine::{Ending, FEWEST_FOR_PRECISION, Goal};
use crate::games::hikers::tally::Measure;
use crate::games::race::exact::advice::suits_opponent;
use crate::games::simulation::Counts;
use crate::games::study::StudyError;
use crate::games::study::results::{Results, SolvedHikers};
use crate::games::table::TableName;
use crate::games::{hikers as board_game, race as card_game};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, Text, say, text};

/// The usual text is longer than a small terminal, so it ends with the answer. A table that asks another
/// question gets a short text, which opens with the answer to that.
pub fn text(results: &Results, measure: Measure, lang: Lang) -> String {
    let mut screen = Screen::new(lang);
    match &results.run.tally {
        Counts::Hikers(setup, tally) if is_about_ending(results) => {
            describe_ending(&mut screen, results, setup, tally);
            screen.blank();
            hikers::describe_setup(&mut screen, setup);
            screen.texts(hikers::planner_caveat(setup));
            hikers::describe_games(&mut screen, tally, results.seed);
        }
        Counts::Hikers(setup, tally) => describe_hikers(&mut screen, results, setup, tally, measure),
        Counts::Race(setup, tally) => describe_race(&mut screen, results, setup, tally),
    }
    screen.into_text()
}

/// The sentences of the text that answer the run's question.
pub fn answer(results: &Results, measure: Measure, lang: Lang) -> String {
    let mut screen = Screen::unwrapped(lang);
    match &results.run.tally {
        Counts::Hikers(setup, tally) if is_about_ending(results) => {
            describe_ending(&mut screen, results, setup, tally);
            screen.texts(hikers::planner_caveat(setup));
        }
        Counts::Hikers(setup, tally) => {
            conclude_hikers(&mut screen, results, setup, tally, measure);
            screen.paragraphs(too_few_games(results).map(|warning| as_warning(lang, &warning)));
        }
        Counts::Race(setup, tally) => {
            if let Some(figures) = &results.balance {
                balance::describe(&mut screen, setup, figures);
                balance::explain_hands(&mut screen, setup, results.exact_race.as_deref());
            } else if let Some(advice) = &results.advice {
                screen.paragraph(&advice::first_card(lang, &advice[0]));
                screen.paragraph(&advice::caveat(lang));
            }
            race::describe_headline(&mut screen, setup, tally);
            conclude_race(&mut screen, results, setup, tally);
        }
    }
    screen.into_text()
}

fn is_about_ending(results: &Results) -> bool {
    results.has_table(TableName::Ending) || results.has_table(TableName::Chances)
}

/// Answers the question of the tables `ending` and `chances`.
fn describe_ending(
    screen: &mut Screen,
    results: &Results,
    setup: &board_game::setup::Setup,
    tally: &board_game::tally::Tally,
) {
    if let Some(SolvedHikers { solution, turns }) = &results.exact_hikers {
        if results.has_table(TableName::Chances) {
            ending::describe_chances(screen, setup, solution, turns);
        }
        ending::describe_exact(screen, setup, solution);
    }
    if results.has_table(TableName::Ending) {
        ending::describe_played(screen, setup, tally);
    }
    screen.texts(ending::walls(setup));
}

fn describe_hikers(
    screen: &mut Screen,
    results: &Results,
    setup: &board_game::setup::Setup,
    tally: &board_game::tally::Tally,
    measure: Measure,
) {
    hikers::describe_setup(screen, setup);
    hikers::describe_games(screen, tally, results.seed);
    hikers::describe_details(screen, setup, tally, measure);
    if let Some(SolvedHikers { solution, turns }) = &results.exact_hikers {
        exact::compare_means(screen, tally, solution, turns);
    }
    screen.blank();
    conclude_hikers(screen, results, setup, tally, measure);
}

fn conclude_hikers(
    screen: &mut Screen,
    results: &Results,
    setup: &board_game::setup::Setup,
    tally: &board_game::tally::Tally,
    measure: Measure,
) {
    hikers::describe_headline(screen, setup, tally, measure);
    screen.texts(ending::walls(setup));
    if let Some(SolvedHikers { solution, turns }) = &results.exact_hikers {
        exact::describe_other_measure(screen, tally, solution, measure);
        exact::describe_hikers(screen, setup, tally, solution, turns);
    }
    screen.texts(hikers::planner_caveat(setup));
}

fn describe_race(
    screen: &mut Screen,
    results: &Results,
    setup: &card_game::setup::Setup,
    tally: &card_game::tally::Tally,
) {
    let solution = results.exact_race.as_deref();
    if let Some(figures) = &results.balance {
        balance::describe(screen, setup, figures);
        balance::explain_hands(screen, setup, solution);
        screen.blank();
        race::describe_setup(screen, setup);
        race::describe_games(screen, setup, results.seed, results.run.games);
        race::describe_headline(screen, setup, tally);
    } else if let Some(advice) = &results.advice {
        advice::describe(screen, advice);
        screen.blank();
        race::describe_in_short(screen, setup, tally, results.seed);
    } else {
        race::describe_setup(screen, setup);
        race::describe_games(screen, setup, results.seed, results.run.games);
        race::describe_details(screen, setup, tally, solution);
        balance::explain_hands(screen, setup, solution);
        race::describe_headline(screen, setup, tally);
    }
    conclude_race(screen, results, setup, tally);
    screen.texts(setup.solved_expert().map(balance::proof));
}

fn conclude_race(
    screen: &mut Screen,
    results: &Results,
    setup: &card_game::setup::Setup,
    tally: &card_game::tally::Tally,
) {
    if let Some(solution) = &results.exact_race {
        exact::describe_race(screen, setup.each_hand, tally, solution);
    }
    // The advice has said it already.
    if results.advice.is_none() {
        screen.texts(race::best_caveat(setup));
    }
}

pub fn warnings(results: &Results, wants_exact: bool, text_is_shown: bool) -> Vec<Text> {
    let mut warnings = Vec::new();
    match &results.run.tally {
        Counts::Hikers(setup, tally) => {
            let solved = results.exact_hikers.as_ref();
            warnings.extend(ending::unfinished_warning(setup, tally, solved));
            // The text has these in its own words.
            if !text_is_shown {
                warnings.extend(hikers::has_capped_mean(tally).then(ending::capped_means_warning));
                warnings.extend(ending::walls(setup));
            }
            if let Some(SolvedHikers { solution, turns }) = solved.filter(|_| !text_is_shown) {
                warnings.extend(exact::never_ending(setup, solution));
                warnings.extend(turns.cut.map(|cut| exact::cut_warning(setup, solution, cut)));
            }
            warnings.extend(too_few_games(results));
        }
        Counts::Race(setup, _) if results.advice.is_some() && !suits_opponent(setup) => {
            warnings.push(advice::other_opponent());
        }
        Counts::Race(setup, _) if !text_is_shown => warnings.extend(race::best_caveat(setup)),
        Counts::Race(..) => {}
    }
    if let Counts::Race(setup, _) = &results.run.tally
        && !text_is_shown
    {
        warnings.extend(setup.solved_expert().filter(|expert| expert.falls_short()).map(balance::proof));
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

fn too_few_games(results: &Results) -> Option<Text> {
    results.shortfall().map(|shortfall| skew::warning(results.run.games, shortfall))
}

fn cut_short(results: &Results, lang: Lang) -> String {
    let games = lang.games(results.run.games);
    let fewest = lang.count(FEWEST_FOR_PRECISION);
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

/// Gives the line that goes above the text of a shard. A whole run gets nothing.
pub fn shard(lang: Lang, goal: Goal, played: u64) -> String {
    let Some(shard) = goal.shard else { return String::new() };
    let first = lang.count(goal.range().start + 1);
    let last = lang.count(goal.range().start + played);
    let all = lang.count(goal.games);
    let words = say!(
        lang,
        "Shard {shard} alone: games {first} to {last} of {all}.",
        "La part {shard} seule : parties {first} à {last}, sur {all}."
    );
    super::paragraph(lang, &words) + "\n"
}

impl From<StudyError> for Fault {
    fn from(error: StudyError) -> Self {
        let (setup, games, solution) = match error {
            StudyError::Failed(error) => return error.into(),
            StudyError::GivenUp { setup, games, exact } => (setup, games, exact),
        };
        let mut fault = hikers::endless(&setup, games);
        if let Some(solution) = solution {
            let why = exact::why_endless(&setup, &solution);
            fault.problem = Text::with(|lang| format!("{}. {}", fault.problem.get(lang), why.get(lang)));
        }
        fault
    }
}
