//! What one more obstacle does at each point, in words and as a map of the board.

mod field;

use std::collections::BTreeSet;

use self::field::{Field, Measure};
use super::ending::{capped_means_warning, unfinished_warning, walls};
use super::hikers::{board_in_words, cap_footnote, planner_caveat};
use super::{Screen, board};
use crate::games::engine::Ending;
use crate::games::hikers::point::{Point, PointName};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::study::obstacles::{Figures, Outcome, Survey};
use crate::present::lang::{Lang, Text, decimals_to_show, say, text};
use crate::present::scenario::names;

/// A sentence names up to this many points, and only counts more.
const MOST_NAMED: usize = 6;

pub fn text(lang: Lang, survey: &Survey, seed: u64) -> String {
    let answer = answer(lang, survey);
    let mut screen = Screen::new(lang);
    screen.title(lang.pick(
        "The Lost Hikers: one more obstacle, on each point in turn",
        "Les randonneurs égarés : un obstacle de plus, sur chaque point tour à tour",
    ));
    screen.paragraph(&answer);
    screen.blank();
    let mut notes = Vec::new();
    if let Some(field) = Field::mapped(survey) {
        draw_map(&mut screen, survey, &field);
        screen.blank();
        notes.push(legend(lang, survey, &field));
    }
    notes.push(games_in_words(lang, survey, seed));
    notes.push(players_in_words(lang, &survey.setup));
    notes.push(board_in_words(lang, &survey.setup));
    notes.extend(planner_caveat(&survey.setup).map(|caveat| caveat.get(lang).to_owned()));
    screen.paragraph(&notes.join(" "));
    screen.keep_in_sight(&answer);
    screen.into_text()
}

/// The figures of each point that was played.
fn played(survey: &Survey) -> Vec<Figures> {
    survey.points().filter_map(|(_, outcome)| outcome.figures().copied()).collect()
}

fn games_in_words(lang: Lang, survey: &Survey, seed: u64) -> String {
    let played = played(survey);
    let Some(most) = played.iter().map(|figures| figures.games).max() else {
        return say!(lang, "Seed {seed}.", "Graine {seed}.");
    };
    let games = lang.games(most);
    if played.iter().all(|figures| figures.games == most) {
        say!(lang, "{games} a point, seed {seed}.", "{games} par point, graine {seed}.")
    } else {
        say!(lang, "Up to {games} a point, seed {seed}.", "Jusqu'à {games} par point, graine {seed}.")
    }
}

fn players_in_words(lang: Lang, setup: &Setup) -> String {
    let mut names: Vec<String> =
        setup.strategies.iter().map(|it| names::in_a_sentence(lang, it.name())).collect();
    if names.iter().all(|name| *name == names[0]) {
        names.truncate(1);
    }
    let names = lang.list(&names);
    let pawns = lang.counted(setup.pawns() as u64, ("pawn", "pawns"), ("pion", "pions"));
    match setup.players() {
        1 => say!(lang, "One {names} player, {pawns}.", "Un joueur, stratégie {names}, {pawns}."),
        count => {
            say!(lang, "{count} players, {names}, {pawns} each.", "{count} joueurs, {names}, {pawns} chacun.")
        }
    }
}

/// Says how far one obstacle moves the game, and where it leaves nothing to measure.
pub fn answer(lang: Lang, survey: &Survey) -> String {
    let mut sentences = Vec::new();
    if let Some(field) = Field::mapped(survey) {
        sentences.push(field.in_words(lang));
    }
    if let Some(turns) = Field::new(survey, Measure::Turns) {
        if survey.setup.players() > 1 {
            let low = turns.spell(lang, turns.values[&turns.lowest]);
            let high = turns.spell(lang, turns.values[&turns.highest]);
            sentences.push(say!(
                lang,
                "Games last {low} to {high} turns.",
                "Les parties durent de {low} à {high} lancers."
            ));
        }
        if turns.has_capped_mean() {
            sentences.push(capped_means(lang, survey));
        }
    }
    sentences.extend(missing_results(lang, survey));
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

/// The footnote of the means that leave out unfinished games. It names their points, since a map of signs
/// or of wins cannot mark them.
fn capped_means(lang: Lang, survey: &Survey) -> String {
    let footnote = cap_footnote(lang, &survey.setup);
    let is_capped = |outcome: Outcome| {
        outcome.figures().and_then(|figures| Measure::Turns.of(figures)).is_some_and(|mean| mean.is_capped)
    };
    match points_where(lang, survey, is_capped) {
        Some(points) => say!(
            lang,
            "{footnote} That is so with an obstacle on {points}.",
            "{footnote} C'est le cas avec un obstacle sur {points}."
        ),
        None => footnote,
    }
}

/// Names the points whose outcome passes the test, if there are any.
fn points_where(lang: Lang, survey: &Survey, test: impl Fn(Outcome) -> bool) -> Option<String> {
    let points = survey.points().filter(|&(_, outcome)| test(outcome));
    let names: Vec<String> = points.map(|(point, _)| point.to_string()).collect();
    match names.len() {
        0 => None,
        count if count == survey.points().count() => Some(say!(lang, "any point", "n'importe quel point")),
        1..=MOST_NAMED => Some(lang.either(&names)),
        count => Some(say!(lang, "{} or {} other points", "{} ou {} autres points", names[0], count - 1)),
    }
}

/// Tells of the walls that stand already, and of the points where no game finished or none was played.
fn missing_results(lang: Lang, survey: &Survey) -> Vec<String> {
    let setup = &survey.setup;
    let mut sentences: Vec<String> = walls(setup).iter().map(|wall| wall.get(lang).into()).collect();
    let is_stuck = |outcome: Outcome| {
        outcome.figures().is_some_and(|figures| figures.games > 0 && figures.unfinished == figures.games)
    };
    if let Some(points) = points_where(lang, survey, is_stuck) {
        sentences.push(say!(
            lang,
            "With an obstacle on {points}, no game finished.",
            "Avec un obstacle sur {points}, aucune partie n'a fini."
        ));
    }
    if let Some(points) = points_where(lang, survey, |outcome| matches!(outcome, Outcome::GivenUp)) {
        sentences.push(say!(
            lang,
            "With an obstacle on {points}, no game finished, and the run was given up.",
            "Avec un obstacle sur {points}, aucune partie n'a fini, et l'essai a été abandonné."
        ));
    }
    if let Some(points) = points_where(lang, survey, |outcome| matches!(outcome, Outcome::Refused)) {
        sentences.push(if setup.drawn > 0 && setup.drawn == setup.drawable.len() {
            say!(
                lang,
                "An obstacle on {points} leaves no room for those that are drawn.",
                "Un obstacle sur {points} ne laisse plus de place à ceux qui sont tirés au sort."
            )
        } else {
            say!(
                lang,
                "An obstacle on {points} walls off a planner, which then cannot play.",
                "Un obstacle sur {points} barre la route à la stratégie « prévoyante », qui ne peut alors pas jouer."
            )
        });
    }
    sentences
}

/// Draws a figure on each point, or a sign where there is no room for one.
fn draw_map(screen: &mut Screen, survey: &Survey, field: &Field) {
    let lang = screen.lang;
    let board = survey.setup.board(0);
    let has_figures = board::has_room_for_figures(board);
    let tried: BTreeSet<PointName> = survey.points().map(|(point, _)| point).collect();
    let mark = |point: Point| match field.values.get(&board.name(point)) {
        Some(&estimate) if has_figures => field.figure(lang, estimate),
        Some(&estimate) => field.sign(estimate).into(),
        None if tried.contains(&board.name(point)) => "?".into(),
        None if board.is_blocked(point) => "#".into(),
        None if board.is_goal(point) => lang.pick("G", "B").into(),
        None if survey.setup.starts.contains(&point) => lang.pick("S", "D").into(),
        None => ":".into(),
    };
    if has_figures { board::with_figures(screen, board, mark) } else { board::whole(screen, board, mark) }
}

fn legend(lang: Lang, survey: &Survey, field: &Field) -> String {
    let has_unfinished = played(survey).iter().any(|figures| figures.unfinished > 0);
    let mut legend = String::from(match field.measure {
        Measure::Turns if survey.has_exact && has_unfinished => lang.pick(
            "Exact mean turns of the games that end, with no cap",
            "Moyenne exacte des lancers, sans plafond, sur les parties qui finissent",
        ),
        Measure::Turns if survey.has_exact => lang.pick("Exact mean turns", "Moyenne exacte des lancers"),
        Measure::Turns => lang.pick("Mean turns", "Moyenne des lancers"),
        Measure::Wins => lang.pick("Seat 1's wins in %", "Victoires de la place 1 en %"),
    });
    let margin = field.margin();
    if margin > 0.0 && margin.is_finite() {
        legend += &format!(" (±{})", lang.decimal(margin, decimals_to_show(margin).max(1) - 1));
    }
    if !board::has_room_for_figures(survey.setup.board(0)) {
        legend += lang.pick(
            ": A much higher, + higher, . about the same, - lower, V much lower",
            " : A forte hausse, + hausse, . à peu près stable, - baisse, V forte baisse",
        );
    }
    legend += lang.pick(". S start, G goal, # blocked", ". D départ, B but, # bloqué");
    if survey.points().count() > field.values.len() {
        legend += lang.pick(", ? no result", ", ? sans résultat");
    }
    legend + "."
}

pub fn warnings(survey: &Survey, wants_exact: bool, text_is_shown: bool) -> Vec<Text> {
    let played = played(survey);
    let games: u64 = played.iter().map(|figures| figures.games).sum();
    let unfinished: u64 = played.iter().map(|figures| figures.unfinished).sum();
    // The warning only counts games, so it does not matter which seat is given the wins.
    let all = Tally { wins: [games - unfinished, 0, 0], unfinished, ..Tally::default() };

    let mut warnings = Vec::new();
    warnings.extend(unfinished_warning(&survey.setup, &all, None));
    if !text_is_shown && played.iter().any(|figures| figures.unfinished > 0 && figures.turns.is_some()) {
        warnings.push(capped_means_warning());
    }
    warnings.extend(skew_warning(survey));
    let missing = Text::with(|lang| missing_results(lang, survey).join(" "));
    if !text_is_shown && !missing.en.is_empty() {
        warnings.push(missing);
    }
    warnings.extend(cut_short_warning(survey, wants_exact));
    warnings
}

fn cut_short_warning(survey: &Survey, wants_exact: bool) -> Option<Text> {
    let done = survey.points().filter(|(_, outcome)| !matches!(outcome, Outcome::NotReached)).count();
    let count = survey.points().count();
    match survey.ending {
        Ending::Interrupted if wants_exact && done == count => Some(text!(
            "interrupted: the exact values were not ready, and are left out",
            "interrompu : les valeurs exactes n'étaient pas prêtes, et sont omises"
        )),
        Ending::Interrupted => Some(text!(
            "interrupted at point {done} of {count}: the rows after it are empty",
            "interrompu au point {done} sur {count} : les lignes suivantes sont vides"
        )),
        Ending::Ceiling => Some(Text::with(|lang| {
            let games = lang.games(survey.games());
            say!(
                lang,
                "at some points, the ceiling of {games} came before the --precision asked for. Raise --games.",
                "en certains points, le plafond de {games} est atteint avant la précision demandée par --precision. Augmentez --games."
            )
        })),
        _ => None,
    }
}

/// One warning covers all the points that have too few games. It names the one that needs the most.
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
