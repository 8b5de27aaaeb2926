//! A comparison of strategies, seats and places in the round, in words.

use super::ending::{unfinished_warning, walls};
use super::hikers::{board_in_words, planner_caveat};
use super::{Screen, between};
use crate::games::engine::Ending;
use crate::games::hikers::tally::Tally;
use crate::games::study::compare::{Comparison, Effect, Factor};
use crate::present::lang::{Lang, Text, decimals_to_show, say, text};

// An effect's interval is a normal one, whose variance is measured in each arrangement. It is too narrow
// below any of these counts.
const FEWEST_GAMES_IN_ALL: u64 = 100;
const FEWEST_GAMES_IN_EACH: u64 = 30;
const FEWEST_WINS: f64 = 10.0;

pub fn text(lang: Lang, comparison: &Comparison, seed: u64) -> String {
    let setup = comparison.setup();
    let effects = comparison.effects();
    let mut screen = Screen::new(lang);
    screen.title(lang.pick(
        "The Lost Hikers: strategy, seat and first move",
        "Les randonneurs égarés : stratégie, place et premier coup",
    ));
    let answer = answer(lang, comparison);
    screen.paragraph(&answer);
    if !effects.is_empty() {
        screen.blank();
        screen.grid(1, &rows(lang, &effects));
    }
    screen.blank();
    let players = setup.players();
    let count = comparison.arrangements.len();
    let equal = lang.percent(1.0 / players as f64, players - 2);
    let games = lang.games(comparison.games());
    let games = if comparison.ending == Ending::Interrupted {
        say!(lang, "up to {games}", "{games} au plus")
    } else {
        games
    };
    let pawns = lang.counted(setup.pawns() as u64, ("pawn", "pawns"), ("pion", "pions"));
    screen.paragraph(&say!(
        lang,
        "Worth is the win rate less an equal share, {equal}. Each strategy takes each seat and each seat moves first: {count} arrangements of {games}, seed {seed}. {players} players, {pawns} each. {}",
        "L'avantage est le taux de victoire moins une part égale, {equal}. Chaque stratégie prend chaque place et chaque place commence : {count} dispositions de {games}, graine {seed}. {players} joueurs, {pawns} chacun. {}",
        board_in_words(lang, setup)
    ));
    screen.paragraphs(planner_caveat(lang, setup));
    screen.keep_in_sight(&answer);
    screen.into_text()
}

/// The best strategy, the worth of the first move and the best seat, and what weighs on them.
pub fn answer(lang: Lang, comparison: &Comparison) -> String {
    let setup = comparison.setup();
    let effects = comparison.effects();
    let Some(first) = effects.iter().find(|it| it.of == Factor::Order(0)) else {
        return say!(
            lang,
            "There is no answer yet: some arrangements have played no game.",
            "Pas encore de réponse : certaines dispositions n'ont joué aucune partie."
        );
    };
    let unfinished = comparison.unfinished_share();
    let with_walls =
        |words: String| walls(setup).iter().fold(words, |words, wall| words + " " + wall.get(lang));
    if unfinished == 1.0 {
        let cap = lang.turns(setup.max_turns.into());
        return with_walls(say!(
            lang,
            "No game finished within {cap}.",
            "Aucune partie ne s'est terminée en {cap}."
        ));
    }
    if comparison.games() < games_needed(comparison) {
        let games = lang.games(games_in_all(comparison));
        return with_walls(say!(
            lang,
            "{games} in all are too few to tell.",
            "{games} en tout, c'est trop peu pour conclure."
        ));
    }

    let decimals = decimals(&effects);
    let of_kind = |is: fn(Factor) -> bool| Vec::from_iter(effects.iter().filter(|it| is(it.of)));
    let strategies = of_kind(|it| matches!(it, Factor::Strategy(_)));
    let worth = |effect: &Effect| {
        let unit = lang.pick("points", if effect.worth.abs() < 0.02 { "point" } else { "points" });
        format!("{}\u{a0}{unit}", points(lang, effect.worth, decimals))
    };
    // Unfinished games lower every worth alike, so that the best may seem to be a handicap.
    let is_lowered = unfinished > first.interval.half_width();
    let rate = |effect: &Effect| lang.percent(effect.win_rate, decimals);
    let merit = |best: &Effect| match is_lowered {
        true => say!(lang, "which wins {}", "qui gagne à {}", rate(best)),
        false => say!(lang, "worth {}", "qui vaut {}", worth(best)),
    };
    let mut sentences = Vec::new();
    if strategies.len() > 1 {
        sentences.push(match clearly_best(&strategies).map(|best| (name(lang, best.of), merit(best))) {
            Some((name, merit)) => {
                say!(
                    lang,
                    "The best strategy is {name}, {merit}.",
                    "La meilleure stratégie est {name}, {merit}."
                )
            }
            None => say!(lang, "No strategy is clearly the best.", "Aucune stratégie ne se détache."),
        });
    }
    sentences.push(if is_lowered {
        let first = rate(first);
        let last = rate(&effects[effects.len() - 1]);
        say!(
            lang,
            "The first to move wins {first}, and the last {last}.",
            "Le premier à jouer gagne à {first}, et le dernier à {last}."
        )
    } else if first.worth.abs() <= first.interval.half_width() {
        say!(lang, "Moving first has no clear effect.", "Commencer n'a pas d'effet net.")
    } else {
        say!(lang, "Moving first is worth {}.", "Commencer vaut {}.", worth(first))
    });
    sentences.push(match clearly_best(&of_kind(|it| matches!(it, Factor::Seat(_)))) {
        Some(best) => {
            let name = name(lang, best.of);
            let merit = merit(best);
            say!(lang, "The best seat is {name}, {merit}.", "La meilleure place est la {name}, {merit}.")
        }
        None => say!(lang, "No seat is clearly the best.", "Aucune place ne se détache."),
    });
    sentences.extend(walls(setup).iter().map(|wall| wall.get(lang).into()));
    if is_lowered {
        sentences.push(say!(
            lang,
            "Every figure is lowered by the {} of games that have no winner.",
            "Tous ces nombres sont abaissés par les {} de parties sans vainqueur.",
            lang.chance(unfinished)
        ));
    }
    sentences.join(" ")
}

pub fn warnings(comparison: &Comparison) -> Vec<Text> {
    let tallies = &comparison.tallies;
    let all = Tally {
        unfinished: tallies.iter().map(|tally| tally.unfinished).sum(),
        wins: [0, 1, 2].map(|seat| tallies.iter().map(|tally| tally.wins[seat]).sum()),
        ..Tally::default()
    };
    let interrupted = (comparison.ending == Ending::Interrupted).then(|| {
        let begun = tallies.iter().filter(|tally| tally.games() > 0).count();
        let count = tallies.len();
        Text::with(|lang| {
            let games = lang.games(all.games());
            say!(
                lang,
                "interrupted after {games}, in {begun} of the {count} arrangements. The table arrangements has the games of each.",
                "interrompu après {games}, dans {begun} des {count} dispositions. La table arrangements donne les parties de chacune."
            )
        })
    });
    let unfinished = unfinished_warning(comparison.setup(), &all, None);
    [unfinished, too_few_games(comparison), interrupted].into_iter().flatten().collect()
}

/// The warning that the intervals cannot be trusted, if they rest on too few games or too few wins.
fn too_few_games(comparison: &Comparison) -> Option<Text> {
    let effects = comparison.effects();
    if effects.is_empty() || comparison.unfinished_share() == 1.0 {
        return None;
    }
    let needed = games_needed(comparison);
    let games = games_in_all(comparison) as f64;
    // Where a seat is walled off, no number of games would bring it a win.
    let has_wall = !walls(comparison.setup()).is_empty();
    let has_few_wins = !has_wall && effects.iter().any(|effect| effect.win_rate * games < FEWEST_WINS);
    if comparison.games() >= needed && !has_few_wins {
        return None;
    }
    Some(text!(
        "too few games: the 95% intervals may be far too narrow, or have no width. They need {needed} games in each arrangement, and {FEWEST_WINS} wins behind each figure. Raise --games.",
        "trop peu de parties : les intervalles à 95\u{202f}% peuvent être bien trop étroits, voire réduits à un point. Il leur faut {needed} parties par disposition, et {FEWEST_WINS} victoires derrière chaque taux. Augmentez --games."
    ))
}

/// The games that each arrangement must play before the intervals can be trusted.
fn games_needed(comparison: &Comparison) -> u64 {
    FEWEST_GAMES_IN_ALL.div_ceil(comparison.arrangements.len() as u64).max(FEWEST_GAMES_IN_EACH)
}

fn games_in_all(comparison: &Comparison) -> u64 {
    comparison.tallies.iter().map(Tally::games).sum()
}

/// The one whose interval lies above all the others'.
fn clearly_best<'a>(rivals: &[&'a Effect]) -> Option<&'a Effect> {
    let is_best =
        |best: &&Effect| rivals.iter().all(|it| it.of == best.of || it.interval.high < best.interval.low);
    rivals.iter().copied().find(is_best)
}

pub fn rows(lang: Lang, effects: &[Effect]) -> Vec<Vec<String>> {
    let header = lang.pick(
        ["", "wins", "95% interval", "worth, in points"],
        ["", "victoires", "intervalle à 95\u{202f}%", "avantage, en points"],
    );
    let decimals = decimals(effects);
    let percent = |share| lang.percent(share, decimals);
    let row = |it: &Effect| {
        let interval = between(lang, it.interval, percent);
        vec![name(lang, it.of), percent(it.win_rate), interval, points(lang, it.worth, decimals)]
    };
    [header.map(String::from).to_vec()].into_iter().chain(effects.iter().map(row)).collect()
}

fn name(lang: Lang, factor: Factor) -> String {
    match factor {
        Factor::Strategy(strategy) => strategy.name().into(),
        Factor::Seat(seat) => say!(lang, "seat {}", "place {}", seat + 1),
        Factor::Order(0) => say!(lang, "moving first", "jouer en premier"),
        Factor::Order(1) => say!(lang, "moving second", "jouer en deuxième"),
        Factor::Order(_) => say!(lang, "moving third", "jouer en troisième"),
    }
}

/// Of a percentage: down to the first digit of the widest margin, and one at least.
fn decimals(effects: &[Effect]) -> usize {
    let widest = effects.iter().map(|it| it.interval.half_width()).fold(0.0, f64::max);
    decimals_to_show(100.0 * widest).max(2) - 1
}

/// A difference of shares, with its sign.
fn points(lang: Lang, worth: f64, decimals: usize) -> String {
    let figure = lang.decimal(100.0 * worth, decimals);
    if worth > 0.0 && figure != lang.decimal(0.0, decimals) { format!("+{figure}") } else { figure }
}
