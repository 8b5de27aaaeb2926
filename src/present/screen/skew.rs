//! The warning that a run has too few games for its intervals.

use super::measure_names;
use crate::games::hikers::skew::Shortfall;
use crate::present::lang::{Text, say};

pub fn warning(games: u64, Shortfall { games_needed, is_short, is_by_chain }: Shortfall) -> Text {
    Text::with(|lang| {
        let short = measure_names(lang).into_iter().zip(is_short).filter(|it| it.1).map(|it| it.0);
        let short = lang.list(&Vec::from_iter(short));
        let needed = lang.games(games_needed);
        let fix = if is_by_chain {
            say!(lang, "Play at least {needed}.", "Jouez au moins {needed}.")
        } else {
            say!(
                lang,
                "By this sample, it takes at least {needed}.",
                "D'après cet échantillon, il faut au moins {needed}."
            )
        };
        say!(
            lang,
            "{} are too few where some run far longer than the rest: the 95% interval of the mean {short} may miss more often than it says. {fix}",
            "{}, c'est trop peu quand certaines sont bien plus longues que les autres : l'intervalle à 95\u{202f}% de la moyenne des {short} peut se tromper plus souvent qu'annoncé. {fix}",
            lang.games(games)
        )
    })
}

/// One warning for all the `short` scenarios of a batch. Scenario `number` is the one that needs most games.
pub fn batch_warning(short: u64, number: usize, games_needed: u64) -> Text {
    Text::with(|lang| {
        let short = lang.counted(short, ("scenario", "scenarios"), ("scénario", "scénarios"));
        say!(
            lang,
            "too few games for their skew in {short}: the 95% intervals of the means may miss more often than they say. By its sample, scenario {number} takes at least {}.",
            "trop peu de parties pour leur asymétrie dans {short} : les intervalles à 95\u{202f}% des moyennes peuvent se tromper plus souvent qu'annoncé. D'après son échantillon, il faut au scénario {number} au moins {}.",
            lang.games(games_needed)
        )
    })
}
