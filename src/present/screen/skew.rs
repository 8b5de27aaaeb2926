//! The warning that a run has too few games for its intervals.

use super::measure_names;
use crate::games::hikers::skew::Shortfall;
use crate::present::lang::{Text, say};

pub fn warning(games: u64, shortfall: Shortfall) -> Text {
    Text::with(|lang| {
        let measures = measure_names(lang).into_iter().zip(shortfall.is_short);
        let short: Vec<&str> = measures.filter_map(|(name, is_short)| is_short.then_some(name)).collect();
        let short = lang.list(&short);
        let needed = lang.games(shortfall.games_needed);
        let fix = if shortfall.is_by_chain {
            say!(lang, "Play at least {needed}.", "Jouez au moins {needed}.")
        } else {
            say!(
                lang,
                "By this sample, it takes at least {needed}; a larger one may call for more.",
                "D'après cet échantillon, il faut au moins {needed} ; un plus grand peut en demander davantage."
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

/// A batch gets one warning. `short` scenarios have too few games, and scenario `number` needs the most.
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
