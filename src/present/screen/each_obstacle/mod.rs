//! What one more obstacle does at each point, in words and as a map of the board.

mod field;

use std::collections::BTreeMap;

use self::field::{Field, Measure};
use super::ending::{unfinished_warning, walls};
use super::hikers::board_in_words;
use super::{Screen, board};
use crate::games::engine::Ending;
use crate::games::hikers::point::Point;
use crate::games::hikers::tally::Tally;
use crate::games::study::obstacles::{Outcome, Survey};
use crate::present::lang::{Lang, Text, decimals_to_show, say, text};

pub fn text(lang: Lang, survey: &Survey, seed: u64) -> String {
    let setup = &survey.setup;
    let answer = answer(lang, survey);
    let mut screen = Screen::new(lang);
    screen.title(lang.pick(
        "The Lost Hikers: one more obstacle, on each point in turn",
        "Les randonneurs égarés : un obstacle de plus, sur chaque point tour à tour",
    ));
    screen.paragraph(&answer);
    screen.blank();
    let mut notes = Vec::new();
    if let Some(field) = Field::main(survey) {
        notes.push(map(&mut screen, survey, &field));
        screen.blank();
    }
    let games = survey.points().filter_map(|(_, outcome)| Some(outcome.figures()?.games));
    notes.push(match (games.clone().min(), games.max().map(|most| (most, lang.games(most)))) {
        (Some(fewest), Some((most, games))) if fewest < most => {
            say!(lang, "Up to {games} a point, seed {seed}.", "Jusqu'à {games} par point, graine {seed}.")
        }
        (_, Some((_, games))) => {
            say!(lang, "{games} a point, seed {seed}.", "{games} par point, graine {seed}.")
        }
        _ => say!(lang, "Seed {seed}.", "Graine {seed}."),
    });
    let mut names: Vec<&str> = setup.strategies.iter().map(|strategy| strategy.name()).collect();
    let pawns = lang.counted(setup.pawns() as u64, ("pawn", "pawns"), ("pion", "pions"));
    if names.iter().all(|name| *name == names[0]) {
        names.truncate(1);
    }
    notes.push(match (setup.players(), lang.list(&names)) {
        (1, name) => say!(lang, "One {name} player, {pawns}.", "Un joueur {name}, {pawns}."),
        (count, names) => {
            say!(lang, "{count} players, {names}, {pawns} each.", "{count} joueurs, {names}, {pawns} chacun.")
        }
    });
    notes.push(board_in_words(lang, setup));
    screen.paragraph(&notes.join(" "));
    screen.keep_in_sight(&answer);
    screen.into_text()
}

/// How far one obstacle moves the game, and where it leaves nothing to measure.
pub fn answer(lang: Lang, survey: &Survey) -> String {
    let mut sentences = Vec::new();
    if let Some(field) = Field::main(survey) {
        sentences.push(field.in_words(lang));
    }
    if let Some(turns) = Field::new(survey, Measure::Turns).filter(|_| survey.setup.players() > 1) {
        let [low, high] = turns.ends.map(|(_, it)| turns.spell(lang, it.value));
        sentences.push(say!(
            lang,
            "Games last {low} to {high} turns.",
            "Les parties durent de {low} à {high} lancers."
        ));
    }
    sentences.extend(gaps(lang, survey));
    if sentences.is_empty() {
        let cap = lang.turns(survey.setup.max_turns.into());
        return match survey.points().next() {
            None => say!(lang, "No inner point is free.", "Aucun point intérieur n'est libre."),
            Some((_, Outcome::NotReached)) => {
                say!(lang, "No point was played.", "Aucun point n'a été essayé.")
            }
            _ => say!(lang, "No game finished within {cap}.", "Aucune partie ne s'est terminée en {cap}."),
        };
    }
    sentences.join(" ")
}

/// The walls that stand already, and the points whose run was given up or refused.
fn gaps(lang: Lang, survey: &Survey) -> Vec<String> {
    let listed = |is: fn(Outcome) -> bool| {
        let names = Vec::from_iter(survey.points().filter(|it| is(it.1)).map(|it| it.0.to_string()));
        match names.len() {
            0 => None,
            count if count == survey.points().count() => {
                Some(say!(lang, "any point", "n'importe quel point"))
            }
            1..=6 => Some(lang.either(&names)),
            count => Some(say!(lang, "{} or {} other points", "{} ou {} autres points", names[0], count - 1)),
        }
    };
    let stuck =
        listed(|it| it.figures().is_some_and(|it| it.games > 0 && it.unfinished == it.games)).map(|points| {
            say!(
                lang,
                "With an obstacle on {points}, no game finished.",
                "Avec un obstacle sur {points}, aucune partie n'a fini."
            )
        });
    let given_up = listed(|it| matches!(it, Outcome::GivenUp)).map(|points| {
        say!(
            lang,
            "With an obstacle on {points}, no game finished, and the run was given up.",
            "Avec un obstacle sur {points}, aucune partie n'a fini, et l'essai a été abandonné."
        )
    });
    let refused = listed(|it| matches!(it, Outcome::Refused)).map(|points| {
        if survey.setup.drawn > 0 && survey.setup.drawn == survey.setup.drawable.len() {
            say!(
                lang,
                "An obstacle on {points} leaves no room for those that are drawn.",
                "Un obstacle sur {points} ne laisse plus de place à ceux qui sont tirés au sort."
            )
        } else {
            say!(
                lang,
                "An obstacle on {points} walls off a planner, which then cannot play.",
                "Un obstacle sur {points} barre la route à un planner, qui ne peut alors pas jouer."
            )
        }
    });
    walls(&survey.setup)
        .iter()
        .map(|wall| wall.get(lang).into())
        .chain(stuck)
        .chain(given_up)
        .chain(refused)
        .collect()
}

/// Draws a figure on each point, or a sign where there is no room for one, and gives the legend.
fn map(screen: &mut Screen, survey: &Survey, field: &Field) -> String {
    let lang = screen.lang;
    let setup = &survey.setup;
    let board = survey.setup.board(0);
    let has_figures = board::has_room_for_figures(board);
    let tried = BTreeMap::from_iter(survey.points());
    let mark = |point: Point| match field.values.get(&board.name(point)) {
        Some(value) if has_figures => field.figure(lang, value.value),
        Some(&value) => field.sign(value).into(),
        None if tried.contains_key(&board.name(point)) => "?".into(),
        None if board.is_blocked(point) => "#".into(),
        None if board.is_goal(point) => lang.pick("G", "B").into(),
        None if setup.starts.contains(&point) => lang.pick("S", "D").into(),
        None => ":".into(),
    };
    if has_figures {
        board::with_figures(screen, board, mark)
    } else {
        board::whole(screen, board, mark)
    }

    let what = match (field.measure, survey.has_exact) {
        (Measure::Turns, true) => lang.pick("Exact mean turns", "Moyenne exacte des lancers"),
        (Measure::Turns, false) => lang.pick("Mean turns", "Moyenne des lancers"),
        (Measure::Wins, _) => lang.pick("Seat 1's wins in %", "Victoires de la place 1 en %"),
    };
    let margin = match field.margin() {
        margin if margin > 0.0 && margin.is_finite() => {
            format!(" (±{})", lang.decimal(margin, decimals_to_show(margin).max(1) - 1))
        }
        _ => String::new(),
    };
    let signs = match has_figures {
        true => "",
        false => lang.pick(
            ": A much higher, + higher, . about the same, - lower, V much lower",
            " : A forte hausse, + hausse, . à peu près stable, - baisse, V forte baisse",
        ),
    };
    let unknown =
        if tried.len() > field.values.len() { lang.pick(", ? no result", ", ? sans résultat") } else { "" };
    say!(
        lang,
        "{what}{margin}{signs}. S start, G goal, # blocked{unknown}.",
        "{what}{margin}{signs}. D départ, B but, # bloqué{unknown}."
    )
}

pub fn warnings(survey: &Survey, wants_exact: bool, text_is_shown: bool) -> Vec<Text> {
    let played = || survey.points().filter_map(|(_, outcome)| outcome.figures().copied());
    let (games, unfinished) = played().fold((0, 0), |sums, it| (sums.0 + it.games, sums.1 + it.unfinished));
    let all = Tally { wins: [games - unfinished, 0, 0], unfinished, ..Tally::default() };
    let mut warnings = Vec::from_iter(unfinished_warning(&survey.setup, &all, None));
    warnings.extend(skew_warning(survey));
    let empty_rows = Text::with(|lang| gaps(lang, survey).join(" "));
    warnings.extend(Some(empty_rows).filter(|it| !text_is_shown && !it.en.is_empty()));
    let done = survey.points().filter(|it| !matches!(it.1, Outcome::NotReached)).count();
    let count = survey.points().count();
    match survey.ending {
        Ending::Interrupted if wants_exact && done == count => warnings.push(text!(
            "interrupted: the exact values were not ready, and are left out",
            "interrompu : les valeurs exactes n'étaient pas prêtes, et sont omises"
        )),
        Ending::Interrupted => warnings.push(text!(
            "interrupted at point {done} of {count}: the rows after it are empty",
            "interrompu au point {done} sur {count} : les lignes suivantes sont vides"
        )),
        Ending::Ceiling => warnings.push(Text::with(|lang| {
            let games = lang.games(survey.games());
            say!(
                lang,
                "at some points, the ceiling of {games} came before the --precision asked for. Raise --games.",
                "en certains points, le plafond de {games} est atteint avant la précision demandée par --precision. Augmentez --games."
            )
        })),
        _ => {}
    }
    warnings
}

/// One for all the points that have too few games, with the one that needs most.
fn skew_warning(survey: &Survey) -> Option<Text> {
    let short = survey.points().filter_map(|(point, outcome)| Some((outcome.figures()?.needed?, point)));
    let count = short.clone().count() as u64;
    let (needed, point) = short.max()?;
    Some(Text::with(|lang| {
        let points = lang.counted(count, ("point", "points"), ("point", "points"));
        let needed = lang.games(needed);
        say!(
            lang,
            "too few games for their skew at {points}: the 95% intervals of the mean turns may miss more often than they say. By its sample, {point} takes at least {needed}.",
            "trop peu de parties pour leur asymétrie en {points} : les intervalles à 95\u{202f}% de la moyenne des lancers peuvent se tromper plus souvent qu'annoncé. D'après son échantillon, il faut en {point} au moins {needed}."
        )
    }))
}
