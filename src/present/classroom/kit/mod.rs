//! Both games on A4 pages, to print and cut out.

mod hikers;
mod race;
mod rules;
mod tally;

use maud::{Markup, html};

use super::page::{self, prose};
use super::seats;
use crate::games::hikers::setup::Setup;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::setup::Setup as RaceSetup;
use crate::present::lang::{Lang, Text};

pub(super) use {race::race_rules, rules::hikers_rules};

/// The cards that are printed unless `--deck` names others.
pub const DECK: Cards = Cards([12; 4]);

/// The whole file. `walk` is a lone hiker's set-up, which holds the board, and `race` holds the cards.
pub fn page(walk: &Setup, race: &RaceSetup, lang: Lang) -> String {
    let mut rerun = page::command("kit", walk, lang);
    let deck = match race.deck {
        Deck::Finite(cards) => {
            rerun = rerun.flag("deck", race.deck);
            cards
        }
        Deck::Independent => DECK,
    };
    let title = lang.pick("Two games to print", "Deux jeux à imprimer");
    let mut sheets = vec![
        hikers::board_sheet(lang, walk),
        rules::hikers_sheet(lang, walk),
        tally::tally_sheet(lang, walk),
        race::rules_sheet(lang, deck, race.pack),
        race::tracks_sheet(lang),
    ];
    sheets.extend(race::card_sheets(lang, deck, race.pack));
    let pages = sheets.len();
    let body = html! {
        header.advice {
            h1 { (title) }
            (prose!(
                lang,
                "Print these {pages} pages on **A4, one-sided, at 100%**, in colour or in black and white. Thick paper suits the board and the cards. Each group needs one set, two dice and a coin. Pages 1 to 3 are the Lost Hikers, the rest the Quantum Race.",
                "Imprimez ces {pages} pages en **A4, recto seul, à 100 %**, en couleurs ou en noir et blanc. Un papier épais convient au plateau et aux cartes. Il faut un exemplaire par groupe, deux dés et une pièce. Pages 1 à 3 : les randonneurs égarés ; ensuite, la Course Quantique."
            ))
            @for warning in warnings(walk) { p { strong { (warning.get(lang)) } } }
            p { code { (rerun) } }
        }
        (race::card_faces(lang))
        main { @for sheet in sheets { (sheet) } }
    };
    page::document(lang, title, &[include_str!("../style/kit.css")], body, html! {})
}

/// Says who cannot win on this board, and whether it is too fine to play on at A4.
pub fn warnings(walk: &Setup) -> Vec<Text> {
    seats::warnings(walk).into_iter().chain(hikers::too_fine(walk)).collect()
}

/// One printed page.
fn sheet(game: &str, title: &str, content: Markup) -> Markup {
    html! { section.sheet { header { h2 { (game) } span { (title) } } (content) } }
}
