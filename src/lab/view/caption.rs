//! The words that say what a result is of, and how to read it.

use maud::{Markup, html};

use super::charts::cap_mark;
use crate::games::race;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::lab::refusals::quoted_strategy;
use crate::lab::settings::ParsedSettings;
use crate::lab::state::PageState;
use crate::present::classroom::lesson::widgets::{NONE, strategy_name};
use crate::present::lang::{Lang, say};
use crate::present::scenario::GameKind;
use crate::present::screen::hikers::{board_in_words, cap_footnote, has_capped_mean};
use crate::present::screen::race::named_hands;
use crate::present::screen::{mean_and_interval, share_and_interval};

/// Says what the band is, and what was played. A saved picture of the charts holds this too.
pub fn of_charts(parsed: &ParsedSettings, setup: &Setup, state: &PageState) -> Markup {
    let lang = parsed.lang;
    let band = if parsed.game() == GameKind::Race {
        lang.pick(
            "The yellow band is where the win rate of that many games falls, about 19 times in 20.",
            "La bande jaune est celle où tombe le taux de ce nombre de parties, environ 19 fois sur 20.",
        )
    } else {
        lang.pick(
            "The yellow band is where the mean of that many games falls, about 19 times in 20.",
            "La bande jaune est celle où tombe la moyenne de ce nombre de parties, environ 19 fois sur 20.",
        )
    };
    html! {
        p.fine.band-key hidden[state.exact.mean().zip(state.exact.sd()).is_none()] { (band) }
        @if let Some(played) = state.played.as_ref().filter(|_| state.failure.is_none()) {
            p.fine.played-result {
                strong { (say!(lang, "Played: {}", "Joué : {}", mean(lang, &played.tally))) }
                " (" (lang.games(played.tally.games())) "). " (setup_in_words(parsed, setup))
                @if let Some(footnote) = footnote(lang, &played.tally) { " " (footnote) }
            }
        }
    }
}

pub fn on_the_seed(parsed: &ParsedSettings) -> Markup {
    html! { p.fine.seed-key { (parsed.lang.pick(
        "The seed is the number that fixes every draw: the same seed gives the same games. Press the same Play button again for a new one.",
        "La graine est le nombre qui fixe tous les tirages : la même graine redonne les mêmes parties. Appuyez à nouveau sur le même bouton Jouer pour en changer.",
    )) } }
}

/// Names the strategies, the board or the cards, and the seed.
pub fn setup_in_words(parsed: &ParsedSettings, setup: &Setup) -> String {
    let lang = parsed.lang;
    let strategies: Vec<&str> = match setup {
        Setup::Hikers(setup) => setup.strategies.iter().map(|&it| strategy_name(lang, it)).collect(),
        Setup::Race(setup) => setup.strategies.iter().map(|&it| strategy_name(lang, it)).collect(),
    };
    let mut sentences = vec![strategies.join(" / ") + "."];
    match setup {
        Setup::Hikers(setup) => {
            sentences.push(board_in_words(lang, setup));
            if parsed.game() == GameKind::Hikers {
                sentences.push(say!(lang, "Pawns each: {}.", "Pions par joueur : {}.", setup.pawns()));
            }
        }
        Setup::Race(setup) => {
            let length = setup.length;
            let pack = setup.pack;
            sentences.push(say!(
                lang,
                "Hands of {length} cards, special pack of {pack}.",
                "Mains de {length} cartes, paquet spécial de {pack}."
            ));
            if setup.deck != race::cards::Deck::Independent {
                sentences.push(say!(lang, "Deck {}.", "Paquet {}.", setup.deck));
            }
            sentences.extend(named_hands(lang, setup));
        }
    }
    sentences.push(say!(lang, "Seed {}.", "Graine {}.", parsed.seed));
    sentences.join(" ")
}

/// Says which strategy seat 1's win rate is for, and against which.
pub fn racers(lang: Lang, setup: &race::setup::Setup) -> String {
    let own = quoted_strategy(lang, setup.strategies[0]);
    let others = rivals(lang, &setup.strategies);
    say!(lang, "It plays {own}, against {others}.", "Elle joue {own}, contre {others}.")
}

/// Names each strategy that seat 1 meets. `strategies` has one for each seat, or one for all.
pub fn rivals(lang: Lang, strategies: &[race::setup::Strategy]) -> String {
    let others = if strategies.len() == 1 { strategies } else { &strategies[1..] };
    let mut names = Vec::new();
    for &strategy in others {
        let name = quoted_strategy(lang, strategy);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    lang.list(&names)
}

/// Writes the mean turns, or seat 1's win rate.
pub fn mean(lang: Lang, counts: &Counts) -> String {
    let Some(mean) = counts.mean() else { return NONE.into() };
    let (figure, _) = match counts {
        Counts::Hikers(_, tally) => mean_and_interval(lang, mean, tally.turns.interval()),
        Counts::Race(_, tally) => share_and_interval(lang, tally.seats[0].won(), counts.games()),
    };
    figure + cap_mark(counts)
}

/// Explains the [`cap_mark`], where there is one.
pub fn footnote(lang: Lang, counts: &Counts) -> Option<String> {
    match counts {
        Counts::Hikers(setup, tally) if has_capped_mean(tally) => Some(cap_footnote(lang, setup)),
        _ => None,
    }
}
