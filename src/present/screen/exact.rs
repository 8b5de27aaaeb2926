//! Exact values in words, and how far a simulation is from them.

use super::{Screen, header, measure_names, point_list};
use crate::base::stats::histogram::Histogram;
use crate::games::hikers::exact as hikers;
use crate::games::hikers::exact::{Cut, Turns};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::{Measure, Tally};
use crate::games::race::exact as race;
use crate::games::race::gate::Outcome;
use crate::games::race::tally::{self, Outcomes};
use crate::present::chart::bars::hand_in_short;
use crate::present::lang::{Lang, Text, decimals_to_show, say};
use crate::present::scenario::names;

/// Gives the exact mean and percentiles of the turns, and what the cap cuts off.
pub fn describe_hikers(
    screen: &mut Screen,
    setup: &Setup,
    tally: &Tally,
    exact: &hikers::Solution,
    turns: &Turns,
) {
    let lang = screen.lang;
    if let Some(never) = never_ending(setup, exact) {
        screen.paragraph(never.get(lang));
    }
    let Some(means) = exact.means else { return };
    let decimals = decimals_of_means(tally);
    let mut words = exact_mean(lang, exact, decimals);
    if let Some(cut) = turns.cut {
        words += &cut_in_words(lang, setup.max_turns, cut, decimals);
    }
    // The simulation sees only the games that finish within the cap, so it is compared with those.
    let (expected, sd) = match turns.cut {
        Some(cut) => (cut.mean, turns.sd_within_cap()),
        None => (Some(means[0]), exact.sd()),
    };
    if let Some(gap) = expected.and_then(|mean| gap_of_mean(&tally.turns, mean, sd)) {
        words += &format!(" {}", gap_in_words(lang, gap));
        if sd.is_none() {
            words += lang.pick(
                " These standard errors are estimated from the games played.",
                " Ces erreurs types sont estimées d'après les parties jouées.",
            );
        }
    }
    screen.paragraph(&words);
    let [median, most, nearly_all] =
        [50, 90, 99].map(|percent| percentile(lang, turns, percent, setup.max_turns));
    screen.paragraph(&say!(
        lang,
        "Exact median: {median}; 90%: {most}; 99%: {nearly_all}.",
        "Médiane exacte : {median} ; 90\u{202f}% : {most} ; 99\u{202f}% : {nearly_all}."
    ));
}

/// Gives the exact mean of the leading measure, unless that is the turns, which are always told.
pub fn describe_other_measure(
    screen: &mut Screen,
    tally: &Tally,
    exact: &hikers::Solution,
    measure: Measure,
) {
    let lang = screen.lang;
    let Some(means) = exact.means.filter(|_| measure != Measure::Turns) else { return };
    let mean = lang.figure(means[measure as usize], decimals_of_means(tally));
    let name = measure_names(lang)[measure as usize];
    screen.paragraph(&say!(
        lang,
        "In {name}, the exact mean of the games that end is {mean}.",
        "En {name}, la moyenne exacte des parties qui finissent est de {mean}."
    ));
}

fn decimals_of_means(tally: &Tally) -> usize {
    tally.turns.se().map_or(0, decimals_to_show).max(3)
}

/// Sets the simulated means of the turns, steps and rebounds beside the exact ones.
pub fn compare_means(screen: &mut Screen, tally: &Tally, exact: &hikers::Solution, turns: &Turns) {
    let lang = screen.lang;
    let Some(means) = exact.means else { return };
    // Where the cap cuts games off, the simulated means cover fewer games than the exact ones.
    if turns.cut.is_some() || tally.turns.total() == 0 {
        return;
    }
    let decimals = decimals_of_means(tally);
    let sds = exact.sds();
    let figure = |value: Option<f64>, decimals| value.map_or(String::new(), |it| lang.figure(it, decimals));
    let mut rows = vec![header(lang.pick(
        ["mean", "simulated", "exact", "gap in standard errors"],
        ["moyenne", "simulée", "exacte", "écart en erreurs types"],
    ))];
    for (measure, (_, counts)) in tally.measures().into_iter().enumerate() {
        let gap = gap_of_mean(counts, means[measure], sds.map(|sds| sds[measure]));
        rows.push(vec![
            measure_names(lang)[measure].into(),
            figure(counts.mean(), decimals),
            lang.figure(means[measure], decimals),
            figure(gap, 1),
        ]);
    }
    screen.blank();
    screen.grid(1, &rows);
}

/// Gives the chance that a game never ends and a position with no way home, if there is one.
pub fn never_ending(setup: &Setup, exact: &hikers::Solution) -> Option<Text> {
    let pawns = exact.dead_end.as_ref()?;
    let drawn = &exact.dead_end_drawn;
    Some(Text::with(|lang| {
        let chance = lang.chance(exact.never);
        let points = point_list(lang, setup, pawns);
        let strategy = names::in_a_sentence(lang, setup.strategies[0].name());
        let position = match (setup.pawns(), pawns.len()) {
            (1, _) => say!(lang, "the hiker on {points}", "le randonneur en {points}"),
            (_, 1) => say!(lang, "the last pawn on {points}", "le dernier pion en {points}"),
            _ => say!(lang, "pawns on {points}", "des pions en {points}"),
        };
        let position = match (drawn.len(), point_list(lang, setup, drawn)) {
            (0, _) => position,
            (1, drawn) => say!(
                lang,
                "{position} and an obstacle drawn on {drawn}",
                "{position} et un obstacle tiré en {drawn}"
            ),
            (_, drawn) => say!(
                lang,
                "{position} and obstacles drawn on {drawn}",
                "{position} et des obstacles tirés en {drawn}"
            ),
        };
        if exact.means.is_none() {
            return say!(
                lang,
                "No game can end: the exact chance of never ending is {chance}. From the start, with {position}, {strategy} has no way home.",
                "Aucune partie ne peut finir : la probabilité exacte de ne jamais finir est de {chance}. Dès le départ, avec {position}, aucune suite de lancers ne mène au but avec la stratégie {strategy}."
            );
        }
        say!(
            lang,
            "A game may never end: the exact chance of that is {chance}. For example, with {position}, {strategy} has no way home.",
            "Une partie peut ne jamais finir, avec une probabilité exacte de {chance}. Par exemple, avec {position}, aucune suite de lancers ne mène au but avec la stratégie {strategy}."
        )
    }))
}

/// Says what the solver found, for a run in which no game finished.
pub fn why_endless(setup: &Setup, exact: &hikers::Solution) -> Text {
    let never = never_ending(setup, exact);
    Text::with(|lang| {
        let always =
            lang.pick("Every game would end, given the time.", "Toute partie finirait, avec le temps.");
        format!("{} {}", never.as_ref().map_or(always, |never| never.get(lang)), exact_mean(lang, exact, 3))
    })
}

/// Tells an output with no text why the exact mean is not the one that the simulation estimates.
pub fn cut_warning(setup: &Setup, exact: &hikers::Solution, cut: Cut) -> Text {
    Text::with(|lang| exact_mean(lang, exact, 3) + &cut_in_words(lang, setup.max_turns, cut, 3))
}

/// Writes a percentile of the turns, or `more than 10,000` past the cap.
pub fn percentile(lang: Lang, turns: &Turns, percent: u32, cap: u32) -> String {
    match turns.percentile(percent) {
        Some(turns) => lang.turns(turns.into()),
        None => say!(lang, "more than {}", "plus de {}", lang.turns(cap.into())),
    }
}

fn exact_mean(lang: Lang, exact: &hikers::Solution, decimals: usize) -> String {
    let Some([mean, ..]) = exact.means else { return String::new() };
    let mean = lang.figure(mean, decimals);
    let among = match exact.dead_end {
        Some(_) => lang.pick(", over the games that end", ", sur les parties qui finissent"),
        None => "",
    };
    let over = exact.placements().filter(|&count| count > 1).map_or(String::new(), |count| {
        let count = lang.count(count);
        say!(
            lang,
            " It covers all {count} placements of the drawn obstacles.",
            " Elle couvre les {count} placements des obstacles tirés."
        )
    });
    say!(
        lang,
        "The exact mean is {mean} turns{among}.{over}",
        "La moyenne exacte est de {mean} lancers{among}.{over}"
    )
}

fn cut_in_words(lang: Lang, cap: u32, cut: Cut, decimals: usize) -> String {
    let cap = lang.turns(cap.into());
    let late = lang.chance(cut.late);
    match cut.mean.map(|mean| lang.decimal(mean, decimals)) {
        Some(mean) => say!(
            lang,
            " It knows no cap, but the cap of {cap} cuts off games that would end: {late} of all games. Cut there, the exact mean is {mean}.",
            " Elle ignore le plafond de {cap}, qui interrompt pourtant des parties qui finiraient : {late} des parties. Tronquée là, la moyenne exacte est de {mean}."
        ),
        None => say!(
            lang,
            " It knows no cap, but the cap of {cap} cuts off every game that would end.",
            " Elle ignore le plafond de {cap}, qui interrompt toutes les parties qui finiraient."
        ),
    }
}

/// Gives seat 1's exact win rate. Under `--each-hand`, it names the hand that is furthest from its exact rate.
pub fn describe_race(screen: &mut Screen, each_hand: bool, tally: &tally::Tally, exact: &race::Solution) {
    let lang = screen.lang;
    if !each_hand {
        let rate = lang.percent(exact.win_rate(), 4);
        let gap = gap_in_words(lang, gap_of_wins(tally.seats[0], exact.win_rate()));
        return screen.paragraph(&say!(
            lang,
            "The exact win rate is {rate}. {gap}",
            "Le taux exact est de {rate}. {gap}"
        ));
    }
    let gaps = exact.hands.iter().map(|&(hand, chances)| {
        (hand, gap_of_wins(tally.hands[hand.rank()], chances[Outcome::Won as usize]).abs())
    });
    if let Some((hand, gap)) = gaps.max_by(|(_, a), (_, b)| a.total_cmp(b)) {
        let hand = hand_in_short(hand);
        let gap = standard_errors(lang, gap);
        screen.paragraph(&say!(
            lang,
            "The widest gap between a simulated win rate and the exact one is {gap}, for {hand}.",
            "Le plus grand écart entre un taux simulé et le taux exact est de {gap}, pour {hand}."
        ));
    }
}

/// How many standard errors the simulated mean is above the exact one.
///
/// A small sample that missed the long games has too low a spread as well as too low a mean, so its own
/// standard deviation serves only where the exact one is unknown.
fn gap_of_mean(counts: &Histogram, exact_mean: f64, exact_sd: Option<f64>) -> Option<f64> {
    let sd = exact_sd.or(counts.sd()).filter(|&sd| sd > 0.0)?;
    Some((counts.mean()? - exact_mean) * (counts.total() as f64).sqrt() / sd)
}

/// How many standard errors the simulated win rate is above the exact one. A certain outcome gives 0.
fn gap_of_wins(outcomes: Outcomes, exact: f64) -> f64 {
    let games = outcomes.games() as f64;
    let variance = exact * (1.0 - exact);
    let gap = outcomes.won() as f64 / games - exact;
    if gap.abs() < 1e-14 { 0.0 } else { gap / (variance.max(1e-28) / games).sqrt() }
}

fn gap_in_words(lang: Lang, gap: f64) -> String {
    let size = standard_errors(lang, gap.abs());
    match gap {
        0.0 => say!(lang, "The simulation is {size} from it.", "La simulation s'en écarte de {size}."),
        ..0.0 => say!(lang, "The simulation is {size} below it.", "La simulation est à {size} en dessous."),
        _ => say!(lang, "The simulation is {size} above it.", "La simulation est à {size} au-dessus."),
    }
}

pub fn standard_errors(lang: Lang, size: f64) -> String {
    let unit = lang.pick("standard errors", if size < 1.95 { "erreur type" } else { "erreurs types" });
    format!("{} {unit}", lang.figure(size, 1))
}
