//! The page's markup. The script knows it by its attributes:
//!
//! - a field with a `name`, or a button with `data-set` and a `value`, changes that setting;
//! - a button with `data-do` asks the script for that action, and one with `data-save` for that file;
//! - the inside of `data-own` is the script's to fill, and a new drawing leaves it alone;
//! - so it does the value of a list with `data-chosen`.

mod board;
mod charts;
mod controls;
pub mod hand;
pub mod replay;
pub mod result;
pub mod studies;
mod widgets;

use maud::{Markup, html};

pub use self::widgets::{command, fault};
use super::settings::ParsedSettings;
use super::state::PageState;
use crate::present::classroom::draw::pieces::die;
use crate::present::lang::Lang;
use crate::present::scenario::GameKind;

pub fn title(lang: Lang) -> &'static str {
    lang.pick("The lab of chance", "Le labo du hasard")
}

pub fn page(asked: &ParsedSettings, state: &PageState) -> Markup {
    let lang = asked.lang;
    let game = asked.game();
    let names = lang.pick(
        ["One hiker", "The board game", "The Quantum Race"],
        ["Un randonneur", "Le jeu de plateau", "La Course Quantique"],
    );
    let other = lang.pick("fr", "en");
    html! {
        header.top {
            h1 { span.dice { (die(Some(5))) (die(Some(4))) } (title(lang)) }
            nav aria-label=(lang.pick("Game", "Jeu")) {
                @for (it, name) in GameKind::ALL.into_iter().zip(names) {
                    button data-set="game" value=(it.name()) aria-current=(it == game) { (name) }
                }
            }
            button.language data-set="lang" value=(other) lang=(other) { (lang.pick("Français", "English")) }
        }
        main {
            div.bench {
                section #table aria-label=(if game == GameKind::Race { lang.pick("The hand", "La main") } else { lang.pick("The board", "Le plateau") }) {
                    @if game == GameKind::Race { (hand::builder(asked, &state.known)) } @else { (board::editor(asked, state)) }
                }
                section #result aria-label=(lang.pick("The result", "Le résultat")) { (result::section(asked, state)) }
                section #controls aria-label=(lang.pick("Settings", "Réglages")) { (controls::all(asked)) }
            }
            div.studies hidden[asked.setup().is_err()] { (studies::all(asked)) }
        }
        footer.fine { (lang.pick(
            "Everything is played and solved here, in this page, by the program hasard. The rule sheet has lost its picture: the shape of the board and the detail of the rebounds are a reconstruction.",
            "Tout est joué et calculé ici, dans cette page, par le programme hasard. L'image de la fiche est perdue : la forme du plateau et le détail des rebonds sont une reconstitution.",
        )) }
    }
}
