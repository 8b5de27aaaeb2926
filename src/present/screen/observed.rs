//! A class's games against the theory, in words that claim no more than so few games can show.

use super::hikers::board_in_words;
use super::{Screen, between, header};
use crate::games::hikers::strategy::Strategy;
use crate::games::study::observed::{CLEAR_RATIO, Candidate, Fit, NoFit, Resemblance};
use crate::present::lang::{Lang, Text, say};
use crate::present::scenario::names;

/// The mean of fewer games is too skewed for its band to hold 95 times in 100.
const FEW_GAMES: u64 = 10;
/// Two chances whose ratio is this close to 1 are equal.
const EQUAL: f64 = 1e-6;
/// A sentence names this many of the turns that cannot be.
const MOST_NAMED: usize = 5;
const DECIMALS: usize = 2;

pub fn text(lang: Lang, found: &Resemblance) -> String {
    let mut screen = Screen::new(lang);
    screen.paragraphs(answer(lang, found));
    let rows = rows(lang, found, |strategy| names::of(lang, strategy.name()).into());
    if !rows.is_empty() {
        screen.blank();
        screen.grid(1, &rows);
    }
    screen.blank();
    screen.paragraphs(notes(lang, found));
    screen.paragraph(&board_in_words(lang, &found.setup));
    screen.into_text()
}

/// The paragraphs that say whether the mean is in the band, and which strategy the games resemble.
pub fn answer(lang: Lang, found: &Resemblance) -> Vec<String> {
    // A game that no strategy can give is a slip, and a verdict on the mean would reassure wrongly.
    if let Some(slip) = impossible_for_all(lang, found) {
        return vec![slip, mean(lang, found)];
    }
    let mut paragraphs = vec![format!("{} {}", mean(lang, found), band(lang, found))];
    paragraphs.extend(impossible_for_chosen(lang, found));
    paragraphs.extend(likeness(lang, found));
    paragraphs
}

/// What the figures mean, and what they leave out.
pub fn notes(lang: Lang, found: &Resemblance) -> Vec<String> {
    let mut notes = missing_strategies(lang, found);
    let chosen = found.chosen();
    if chosen.never > 0.0 {
        notes.push(say!(
            lang,
            "With {}, {} of games never end on this board. The figures are of those that end.",
            "Avec {}, {} des parties ne finissent jamais sur ce plateau. Les chiffres portent sur celles qui finissent.",
            name(lang, chosen.strategy),
            lang.chance(chosen.never)
        ));
    }
    if found.last_drawn == found.setup.max_turns && chosen.fit.is_ok() {
        notes.push(say!(
            lang,
            "The exact figures also count the games of more than {}. If the class gave those up, its mean is too low.",
            "Les valeurs exactes comptent aussi les parties de plus de {}. Si la classe les a abandonnées, sa moyenne est trop basse.",
            lang.turns(found.setup.max_turns.into())
        ));
    }
    if found.fits().next().is_some() {
        notes.push(say!(
            lang,
            "The band is μ ± 2σ/√n: the mean of so many games falls there about 95 times in 100.",
            "La bande est μ ± 2σ/√n : la moyenne d'autant de parties y tombe environ 95 fois sur 100."
        ));
    }
    if found.closest().is_some() {
        notes.push(say!(
            lang,
            "The likelihood only ranks these strategies, and a class may have played none of them.",
            "La vraisemblance ne fait que classer ces stratégies, et une classe peut n'en avoir suivi aucune."
        ));
    }
    notes
}

/// A header, and a row for each strategy that has figures. There is nothing if none has.
pub fn rows(lang: Lang, found: &Resemblance, label: impl Fn(Strategy) -> String) -> Vec<Vec<String>> {
    let row = |(strategy, fit): (Strategy, Fit)| {
        let side = match found.mean() {
            mean if fit.holds(mean) => lang.pick("inside", "dedans"),
            mean if mean < fit.band.low => lang.pick("below", "en dessous"),
            _ => lang.pick("above", "au-dessus"),
        };
        let is_possible = found.candidate(strategy).impossible.is_empty();
        let chance =
            fit.chance.filter(|_| is_possible).map_or("impossible".into(), |it| rough_share(lang, it));
        vec![label(strategy), lang.figure(fit.exact, DECIMALS), ends_of(lang, fit), side.into(), chance]
    };
    let mut rows: Vec<Vec<String>> = found.fits().map(row).collect();
    if !rows.is_empty() {
        let names = lang.pick(
            ["strategy", "exact mean", "band", "the class is", "likelihood"],
            ["stratégie", "moyenne exacte", "bande", "la classe est", "vraisemblance"],
        );
        rows.insert(0, header(names));
    }
    // The likeliest of several bad fits would pass for a good one.
    if found.closest().is_none() {
        for row in &mut rows {
            row.pop();
        }
    }
    rows
}

/// What a reader of the bare table could miss.
pub fn warnings(found: &Resemblance) -> Vec<Text> {
    let in_words = |lang| {
        let mut sentences = missing_strategies(lang, found);
        sentences.extend(impossible_for_all(lang, found).or_else(|| impossible_for_chosen(lang, found)));
        sentences.extend(none_fits(lang, found));
        sentences
    };
    in_words(Lang::En).into_iter().zip(in_words(Lang::Fr)).map(|(en, fr)| Text { en, fr }).collect()
}

fn mean(lang: Lang, found: &Resemblance) -> String {
    if let (1, Some(turns)) = (found.games(), found.turns.max()) {
        let turns = lang.turns(turns.into());
        return say!(
            lang,
            "The class's one game took {turns}.",
            "La seule partie de la classe a duré {turns}."
        );
    }
    let games = lang.games(found.games());
    let mean = lang.decimal(found.mean(), DECIMALS);
    say!(
        lang,
        "The class's {games} took {mean} turns on average.",
        "Les {games} de la classe ont duré {mean} lancers en moyenne."
    )
}

/// Sets the mean against the band of the set-up's own strategy.
fn band(lang: Lang, found: &Resemblance) -> String {
    let strategy = name(lang, found.chosen().strategy);
    let Ok(fit) = found.chosen().fit else {
        return say!(
            lang,
            "With the strategy {strategy}, no game can end on this board: check the obstacles and the house rules.",
            "Avec la stratégie {strategy}, aucune partie ne peut finir sur ce plateau : vérifiez les obstacles et les règles maison."
        );
    };
    let exact = lang.figure(fit.exact, DECIMALS);
    let ends = ends_of(lang, fit);
    let mut words = if fit.holds(found.mean()) {
        say!(
            lang,
            "That is inside the band of the strategy {strategy}, from {ends}: chance is enough to explain the gap from its exact mean, {exact}.",
            "C'est dans la bande de la stratégie {strategy}, de {ends} : le hasard suffit à expliquer l'écart à sa moyenne exacte, {exact}."
        )
    } else {
        say!(
            lang,
            "That is outside the band of the strategy {strategy}, from {ends}: chance alone seldom makes such a gap from its exact mean, {exact}.",
            "C'est hors de la bande de la stratégie {strategy}, de {ends} : le hasard seul crée rarement un tel écart à sa moyenne exacte, {exact}."
        )
    };
    if found.games() < FEW_GAMES {
        words += lang.pick(
            " With so few games, the band is only a rough guide.",
            " Avec si peu de parties, la bande n'est qu'un repère grossier.",
        );
    }
    words
}

/// Names the turns that no strategy can take.
fn impossible_for_all(lang: Lang, found: &Resemblance) -> Option<String> {
    let candidates: Vec<&Candidate> = found.candidates.iter().filter(|it| it.fit.is_ok()).collect();
    let mut for_all = candidates.first()?.impossible.clone();
    for_all.retain(|turns| candidates.iter().all(|it| it.impossible.binary_search(turns).is_ok()));
    let turns = some_turns(lang, &for_all)?;
    Some(say!(
        lang,
        "No strategy can end a game in {turns} on this board. Check the board, and that the list holds only turns, with no row numbers.",
        "Aucune stratégie ne peut finir une partie en {turns} sur ce plateau. Vérifiez le plateau, et que la liste ne contient que des lancers, sans numéros de ligne."
    ))
}

/// Names the turns that the set-up's own strategy cannot take.
fn impossible_for_chosen(lang: Lang, found: &Resemblance) -> Option<String> {
    let turns = some_turns(lang, &found.chosen().impossible)?;
    let strategy = name(lang, found.chosen().strategy);
    Some(say!(
        lang,
        "With {strategy}, no game can end in {turns} on this board.",
        "Avec {strategy}, aucune partie ne peut finir en {turns} sur ce plateau."
    ))
}

/// Writes `1 or 2 turns`.
fn some_turns(lang: Lang, turns: &[u32]) -> Option<String> {
    let (&last, others) = turns[..turns.len().min(MOST_NAMED)].split_last()?;
    let mut named: Vec<String> = others.iter().map(|&turns| lang.count(turns.into())).collect();
    named.push(lang.turns(last.into()));
    Some(lang.either(&named))
}

fn none_fits(lang: Lang, found: &Resemblance) -> Option<String> {
    let has_bands = found.fits().next().is_some();
    (has_bands && found.is_outside_every_band()).then(|| {
        say!(
            lang,
            "None of the strategies fits: the mean is outside every band. The class may have mixed them, used another board or other rules, or counted something else than rolls of the dice.",
            "Aucune stratégie ne convient : la moyenne est hors de toutes les bandes. La classe les a peut-être mélangées, a pris un autre plateau ou d'autres règles, ou a compté autre chose que les lancers."
        )
    })
}

/// Names the closest strategy, and those that the games cannot tell from it.
fn likeness(lang: Lang, found: &Resemblance) -> Option<String> {
    let Some(closest) = found.closest() else { return none_fits(lang, found) };
    if found.fits().count() < 2 {
        return None;
    }
    let ranking = found.ranking();
    let (_, highest) = ranking[0];
    let names_within = |ratio: f64| -> Vec<String> {
        let near = ranking.iter().filter(|&&(_, chance)| chance * ratio >= highest);
        near.map(|&(strategy, _)| name(lang, strategy)).collect()
    };
    let mut leaders = names_within(CLEAR_RATIO);
    let rivals = leaders.split_off(names_within(1.0 + EQUAL).len());

    let mut words = match lang.list(&leaders) {
        leader if leaders.len() == 1 => {
            say!(
                lang,
                "The class's play most resembles {leader}",
                "Le jeu de la classe ressemble surtout à {leader}"
            )
        }
        leaders => say!(
            lang,
            "The class's play resembles {leaders} equally",
            "Le jeu de la classe ressemble autant aux stratégies {leaders}"
        ),
    };
    if !rivals.is_empty() {
        let rivals = lang.either(&rivals);
        words += &say!(
            lang,
            ", but it would take more games to rule out {rivals}",
            ", mais il faudrait plus de parties pour écarter {rivals}"
        );
    } else if leaders.len() == 1 {
        words += &say!(
            lang,
            ", which makes these results over {CLEAR_RATIO} times as likely as any of the others does",
            ", qui rend ces résultats plus de {CLEAR_RATIO} fois plus probables que chacune des autres"
        );
    }
    words.push('.');
    if found.candidate(closest).fit.is_ok_and(|fit| !fit.holds(found.mean())) {
        let closest = name(lang, closest);
        words += &say!(
            lang,
            " Yet the mean is outside the band of {closest}, so the likeness is weak.",
            " La moyenne est pourtant hors de la bande de {closest} : la ressemblance est faible."
        );
    }
    Some(words)
}

/// Gives a sentence for each reason why some strategies have no figures.
fn missing_strategies(lang: Lang, found: &Resemblance) -> Vec<String> {
    let sentence = |why: NoFit| {
        let missing = found.candidates.iter().filter(|candidate| candidate.fit == Err(why));
        let missing: Vec<String> = missing.map(|candidate| name(lang, candidate.strategy)).collect();
        let names = lang.list(&missing);
        let reason = match why {
            NoFit::Endless => {
                lang.pick("no game ends on this board", "aucune partie ne finit sur ce plateau")
            }
            NoFit::Refused => lang.pick("it needs a way to the goal", "il lui faut un chemin vers le but"),
            NoFit::PastTheSolver => lang.pick(
                "the drawn obstacles have too many placements to solve",
                "les obstacles tirés ont trop de placements possibles pour le calcul",
            ),
        };
        (!missing.is_empty()).then(|| {
            say!(lang, "No figures for {names}: {reason}.", "Pas de chiffres pour {names} : {reason}.")
        })
    };
    [NoFit::Endless, NoFit::Refused, NoFit::PastTheSolver].into_iter().filter_map(sentence).collect()
}

fn name(lang: Lang, strategy: Strategy) -> String {
    names::in_a_sentence(lang, strategy.name())
}

fn ends_of(lang: Lang, fit: Fit) -> String {
    between(lang, fit.band, |end| lang.figure(end, DECIMALS))
}

/// A whole percentage, which never says that a strategy is certain or ruled out.
fn rough_share(lang: Lang, share: f64) -> String {
    match share {
        ..0.01 => format!("< {}", lang.percent(0.01, 0)),
        0.99.. => format!("> {}", lang.percent(0.99, 0)),
        _ => lang.percent(share, 0),
    }
}
