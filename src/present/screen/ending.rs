//! Whether the hikers' games end, how soon, and why some do not.

use std::collections::BTreeSet;

use super::Screen;
use super::exact::{never_ending, percentile};
use crate::games::hikers::exact::{Solution, Turns};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::study::results::SolvedHikers;
use crate::present::lang::{Lang, Text, say, text};

/// Says whether every game ends, by the exact solution.
pub fn describe_exact(screen: &mut Screen, setup: &Setup, exact: &Solution) {
    let lang = screen.lang;
    let always = lang.pick(
        "Every game ends, given the time: the exact chance of never ending is 0.",
        "Toute partie finit, avec le temps : la probabilité exacte de ne jamais finir est nulle.",
    );
    screen.paragraph(never_ending(setup, exact).as_ref().map_or(always, |never| never.get(lang)));
}

/// Says how many of the games played did not finish.
pub fn describe_played(screen: &mut Screen, setup: &Setup, tally: &Tally) {
    let lang = screen.lang;
    let games = lang.games(tally.games());
    let cap = lang.turns(setup.max_turns.into());
    let count = lang.count(tally.unfinished);
    let share = lang.chance(tally.unfinished as f64 / tally.games() as f64);
    screen.paragraph(&match tally.unfinished {
        0 => say!(
            lang,
            "Of {games} played, none was unfinished after {cap}.",
            "Sur {games}, aucune n'est restée inachevée après {cap}."
        ),
        1 => say!(
            lang,
            "Of {games} played, 1 ({share}) was unfinished after {cap}.",
            "Sur {games}, 1 ({share}) est restée inachevée après {cap}."
        ),
        _ => say!(
            lang,
            "Of {games} played, {count} ({share}) were unfinished after {cap}.",
            "Sur {games}, {count} ({share}) sont restées inachevées après {cap}."
        ),
    });
}

/// Gives the turns that suffice for half, most and nearly all of the games.
pub fn describe_chances(screen: &mut Screen, setup: &Setup, exact: &Solution, turns: &Turns) {
    let lang = screen.lang;
    let cap = setup.max_turns;
    if exact.means.is_none() {
        return;
    }
    let [half, most, nearly_all] = [50, 90, 99].map(|percent| percentile(lang, turns, percent, cap));
    let games = match exact.dead_end {
        Some(_) => lang.pick("the games that end", "des parties qui finissent"),
        None => lang.pick("the games", "des parties"),
    };
    screen.paragraph(&say!(
        lang,
        "By the exact chances, it takes {half} for half of {games} to be over, {most} for 90%, and {nearly_all} for 99%.",
        "D'après les probabilités exactes, il faut {half} pour achever la moitié {games}, {most} pour 90\u{202f}%, et {nearly_all} pour 99\u{202f}%."
    ));
    if let Some(cut) = turns.cut.filter(|_| turns.end(cap) == cap) {
        let cap = lang.turns(cap.into());
        let late = lang.chance(cut.late);
        screen.paragraph(&say!(
            lang,
            "The table stops at the --max-turns of {cap}, and {late} of all games end later.",
            "La table s'arrête au --max-turns de {cap}, et {late} des parties finissent plus tard."
        ));
    }
}

/// Gives a sentence for each seat that obstacles cut off from its goal.
pub fn walls(setup: &Setup) -> Vec<Text> {
    (0..setup.players()).filter_map(|seat| wall_in_words(setup, seat)).collect()
}

fn wall_in_words(setup: &Setup, seat: usize) -> Option<Text> {
    let points: Vec<String> = setup.wall(seat)?.iter().map(ToString::to_string).collect();
    let start = setup.walled_start(seat)?;
    let number = seat + 1;
    let s = if points.len() > 1 { "s" } else { "" };
    Some(Text::with(|lang| {
        let wall = lang.list(&points);
        let subject = if setup.is_one_hiker() {
            say!(
                lang,
                "The hiker can never get home: its start",
                "Le randonneur ne peut pas arriver : son départ"
            )
        } else {
            say!(
                lang,
                "Seat {number} can never win: its pawn",
                "La place {number} ne peut pas gagner : son pion"
            )
        };
        let fate = if setup.is_boxed_in(seat) {
            lang.pick("boxed in", "enfermé")
        } else {
            lang.pick("walled off from its goal", "coupé de son but")
        };
        say!(
            lang,
            "{subject} on {start} is {fate} by the obstacle{s} on {wall}.",
            "{subject} en {start} est {fate} par le mur d'obstacle{s} en {wall}."
        )
    }))
}

/// Names the points of all the walls, if every seat is behind one. No game can then end.
pub fn wall_for_all(setup: &Setup) -> Option<Vec<String>> {
    let mut points = BTreeSet::new();
    for seat in 0..setup.players() {
        points.extend(setup.wall(seat)?);
    }
    Some(points.iter().map(ToString::to_string).collect())
}

/// What the obstacles of [`wall_for_all`] do, as the end of a sentence.
pub fn what_walls_do(lang: Lang, setup: &Setup) -> &'static str {
    match (0..setup.players()).filter(|&seat| setup.is_boxed_in(seat)).count() {
        0 => lang.pick("wall off the goal", "barrent la route du but"),
        _ if setup.is_one_hiker() => lang.pick("box in the start", "enferment le départ"),
        boxed if boxed == setup.players() => {
            lang.pick("box in a pawn of each player", "enferment un pion de chaque joueur")
        }
        _ => lang.pick("cut each player off from its goal", "coupent chaque joueur de son but"),
    }
}

/// Warns that some games had no winner, if any had none, and gives the cause as far as it is known.
pub fn unfinished_warning(setup: &Setup, tally: &Tally, solved: Option<&SolvedHikers>) -> Option<Text> {
    if tally.unfinished == 0 {
        return None;
    }
    Some(Text::with(|lang| {
        let cause = match solved {
            Some(SolvedHikers { solution, turns }) => {
                known_cause(lang, solution.never, turns.cut.map_or(0.0, |cut| cut.late))
            }
            None if wall_for_all(setup).is_some() => known_cause(lang, 1.0, 0.0),
            None => say!(
                lang,
                "They may need a higher --max-turns, or be stuck for good.",
                "Il leur faut peut-être un --max-turns plus élevé, ou elles sont bloquées pour de bon."
            ),
        };
        let count = lang.count(tally.unfinished);
        let games = lang.games(tally.games());
        let cap = lang.turns(setup.max_turns.into());
        say!(
            lang,
            "unfinished after {cap}: {count} of {games}. {cause}",
            "parties inachevées après {cap} : {count} sur {games}. {cause}"
        )
    }))
}

/// `never` is the chance that a game is stuck for good, and `late` that it would end after the cap.
fn known_cause(lang: Lang, never: f64, late: f64) -> String {
    if never == 0.0 {
        say!(
            lang,
            "They are not stuck, and would end with a higher --max-turns.",
            "Elles ne sont pas bloquées, et finiraient avec un --max-turns plus élevé."
        )
    } else if late < 1e-6 * never {
        say!(
            lang,
            "They are stuck for good, whatever the --max-turns.",
            "Elles sont bloquées pour de bon, quel que soit --max-turns."
        )
    } else {
        say!(
            lang,
            "By the exact chances, {} of all games are stuck for good, and {} would end with a higher --max-turns.",
            "D'après les probabilités exactes, {} des parties sont bloquées pour de bon, et {} finiraient avec un --max-turns plus élevé.",
            lang.chance(never),
            lang.chance(late)
        )
    }
}

/// Tells an output with no text what the unfinished games do to its means.
pub fn capped_means_warning() -> Text {
    text!(
        "the simulated means cover only the games that finished, and the true means may be far higher",
        "les moyennes simulées ne portent que sur les parties finies, et les vraies peuvent être bien plus élevées"
    )
}
