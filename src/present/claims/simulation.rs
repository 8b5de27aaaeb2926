//! What the simulation showed, in words.

use super::Claim;
use crate::base::stats::interval;
use crate::games::claims::simulation::Test;
use crate::present::lang::{Lang, Text, say, text};
use crate::present::screen::exact::standard_errors;

pub fn claim(test: &Test, cap: u32) -> Claim {
    let evidence = Text::with(|lang| in_words(lang, test, cap) + &how_many(lang, test));
    let claim = text!(
        "A small simulation, run many times, shows it",
        "Une petite simulation, souvent répétée, le montre"
    );
    Claim { id: "simulation", verdict: test.verdict(), claim, evidence }
}

fn in_words(lang: Lang, test: &Test, cap: u32) -> String {
    let games = lang.games(test.tally.games());
    let cap = lang.turns(cap.into());
    let Some(mean) = test.tally.turns.mean().map(|mean| lang.decimal(mean, 3)) else {
        let agreement = if test.disagrees() {
            lang.pick("against the calculation", "contrairement au calcul")
        } else {
            lang.pick("in line with the calculation", "en accord avec le calcul")
        };
        return say!(
            lang,
            "In {games}, no hiker is home after {cap}, {agreement}. A simulation cannot tell slow from never.",
            "Sur {games}, personne n'est arrivé après {cap}, {agreement}. Une simulation ne distingue pas « tard » de « jamais »."
        );
    };
    let mut words = say!(lang, "Mean of {games}: {mean} turns", "Moyenne de {games} : {mean} lancers");
    if let Some((expected, gap)) = test.expected.zip(test.gap) {
        let expected = lang.decimal(expected, 3);
        let gap = standard_errors(lang, gap);
        let cut = if test.is_cut { say!(lang, " within {cap}", " en {cap} au plus") } else { String::new() };
        words +=
            &say!(lang, ", {gap} from the exact {expected}{cut}", ", à {gap} des {expected} exacts{cut}");
    }
    let p_value = |p: f64| if p < 0.01 { lang.decimal(p, 5) } else { lang.decimal(p, 2) };
    words += &match test.p_value.map(p_value) {
        None => say!(
            lang,
            ". That is too few to test the distribution.",
            ". C'est trop peu pour tester la distribution."
        ),
        Some(p) if test.disagrees() => say!(
            lang,
            ". The games do not fit the calculation (chi-squared test: p = {p}).",
            ". Les parties contredisent le calcul (test du khi-deux : p = {p})."
        ),
        Some(p) => say!(
            lang,
            ". The whole distribution fits (chi-squared test: p = {p}).",
            ". Toute la distribution concorde (test du khi-deux : p = {p})."
        ),
    };
    if test.tally.unfinished > 0 {
        let unfinished = lang.games(test.tally.unfinished);
        words += &say!(
            lang,
            " Unfinished after {cap}: {unfinished}, so the run cannot show \"always\".",
            " Sans arrivée après {cap} : {unfinished} ; l'essai ne montre donc pas « toujours »."
        );
    }
    words
}

/// Says how many games narrow the mean's 95% interval to a tenth of a turn either way.
fn how_many(lang: Lang, test: &Test) -> String {
    let Some(sd) = test.exact_sd else { return String::new() };
    let root = interval::Z * sd / 0.1;
    let games = root * root;
    // Rounding to this unit keeps two significant digits.
    let unit = libm::exp10((libm::log10(games).floor() - 1.0).max(0.0)).round();
    let games = lang.figure((games / unit).round().max(1.0) * unit, 0);
    say!(
        lang,
        " Knowing the mean to ±0.1 takes some {games} games; to ±0.01, a hundred times more.",
        " Connaître la moyenne à ±0,1 demande environ {games} parties ; à ±0,01, cent fois plus."
    )
}
