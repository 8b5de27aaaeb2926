//! That the claims are judged without drawn obstacles, and what those change, in words.

use crate::games::claims::drawn::Drawn;
use crate::present::lang::{Lang, say};

pub fn left_out(lang: Lang) -> &'static str {
    lang.pick(
        "This is for the board as shown, without the obstacles drawn at random at levels 2 and 3.",
        "Cela vaut pour le plateau tel quel, sans les obstacles tirés au sort aux niveaux 2 et 3.",
    )
}

/// `drawn` is `None` on a board where the hiker never gets home.
pub fn what_they_change(lang: Lang, drawn: Option<&Drawn>) -> String {
    let Some(Drawn { fewest, cut_off: [one, two] }) = drawn else {
        return say!(
            lang,
            "More obstacles open no way home.",
            "Des obstacles de plus n'ouvrent aucun chemin."
        );
    };
    let [by_one, by_two] = [one, two].map(|&chance| lang.chance(chance));
    match fewest {
        Some(1) => say!(
            lang,
            "With one drawn obstacle, a lone hiker is cut off and never gets home in {by_one} of the games; with two, in {by_two}.",
            "Avec un obstacle tiré au sort, un randonneur seul est coupé du but et n'arrive jamais dans {by_one} des parties ; avec deux, dans {by_two}."
        ),
        Some(2) => say!(
            lang,
            "One drawn obstacle cannot stop a lone hiker; with two, it is cut off and never gets home in {by_two} of the games.",
            "Un seul obstacle tiré au sort n'arrête pas un randonneur seul ; avec deux, il est coupé du but et n'arrive jamais dans {by_two} des parties."
        ),
        Some(fewest) => say!(
            lang,
            "Drawn obstacles change the length of a game. It takes at least {fewest} to cut a lone hiker off, and such a game never ends.",
            "Ces obstacles changent la durée d'une partie. Il en faut au moins {fewest} pour couper du but un randonneur seul, et une telle partie ne finit jamais."
        ),
        None => say!(
            lang,
            "Drawn obstacles change the length of a game, but cannot cut a lone hiker off from this start.",
            "Ces obstacles changent la durée d'une partie, mais ne peuvent pas couper du but un randonneur seul parti d'ici."
        ),
    }
}

/// Both sentences.
pub fn scope(lang: Lang, drawn: Option<&Drawn>) -> String {
    format!("{} {}", left_out(lang), what_they_change(lang, drawn))
}
