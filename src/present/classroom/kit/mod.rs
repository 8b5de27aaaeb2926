//! Both games on A4 pages, to print and cut out.

mod hikers;
mod race;
mod rules;
mod tally;

use maud::{Markup, html};

use super::page::{self, prose};
use crate::games::hikers::setup::Setup;
use crate::games::race::cards::Cards;
use crate::present::lang::{Lang, Text};

pub(super) use {race::race_rules, rules::hikers_rules};

/// The cards that are printed unless `--deck` names others.
pub const DECK: Cards = Cards([12; 4]);

pub struct Kit<'a> {
    /// A lone hiker's set-up, which holds the board.
    pub walk: &'a Setup,
    pub deck: Cards,
    pub pack: u8,
    /// The command that makes these pages again.
    pub rerun: &'a str,
}

impl Kit<'_> {
    pub fn page(&self, lang: Lang) -> String {
        let title = lang.pick("Two games to print", "Deux jeux à imprimer");
        let mut sheets = vec![
            hikers::board_sheet(lang, self.walk),
            rules::hikers_sheet(lang, self.walk),
            tally::tally_sheet(lang, self.walk),
            race::rules_sheet(lang, self.pack),
            race::tracks_sheet(lang),
        ];
        sheets.extend(race::card_sheets(lang, self.deck, self.pack));
        let pages = sheets.len();
        let body = html! {
            header.advice {
                h1 { (title) }
                (prose!(
                    lang,
                    "Print these {pages} pages on **A4, one-sided, at 100%**, in colour or in black and white. Thick paper suits the board and the cards. Each group needs one set, two dice and a coin. Pages 1 to 3 are the Lost Hikers, the rest the Quantum Race.",
                    "Imprimez ces {pages} pages en **A4, recto seul, à 100 %**, en couleurs ou en noir et blanc. Un papier épais convient au plateau et aux cartes. Il faut un exemplaire par groupe, deux dés et une pièce. Pages 1 à 3 : les randonneurs égarés ; ensuite, la Course Quantique."
                ))
                @if let Some(warning) = self.warning() { p { strong { (warning.get(lang)) } } }
                p { code { (self.rerun) } }
            }
            (race::card_faces(lang))
            main { @for sheet in sheets { (sheet) } }
        };
        page::document(lang, title, &[include_str!("../style/kit.css")], body, html! {})
    }

    /// Says so if the board is too fine to play on at A4.
    pub fn warning(&self) -> Option<Text> {
        hikers::too_fine(self.walk)
    }
}

/// One printed page.
fn sheet(game: &str, title: &str, content: Markup) -> Markup {
    html! { section.sheet { header { h2 { (game) } span { (title) } } (content) } }
}
