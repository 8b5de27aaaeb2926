//! The page's markup. The script knows it by its attributes:
//!
//! - a field with a `name`, or a button with `data-set` and a `value`, changes that setting;
//! - a button with `data-do` asks the script for that action, and one with `data-save` for that file;
//! - the inside of `data-own` is the script's to fill, and a new drawing leaves it alone;
//! - a new drawing also keeps the value of a menu with `data-chosen`.

mod board;
mod caption;
mod charts;
pub mod class;
mod controls;
pub mod hand;
mod kept;
mod map;
pub mod replay;
pub mod result;
pub mod share;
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

pub fn page(parsed: &ParsedSettings, state: &PageState) -> Markup {
    let lang = parsed.lang;
    let game = parsed.game();
    let names = lang.pick(
        ["One hiker", "The board game", "The Quantum Race"],
        ["Un randonneur", "Le jeu de plateau", "La Course Quantique"],
    );
    let other_lang = lang.pick("fr", "en");
    html! {
        header.top {
            h1 { span.dice { (die(Some(5))) (die(Some(4))) } (title(lang)) }
            nav aria-label=(lang.pick("Game", "Jeu")) {
                @for (tab, name) in GameKind::ALL.into_iter().zip(names) {
                    button data-set="game" value=(tab.name()) aria-current=(tab == game) { (name) }
                }
            }
            button.language data-set="lang" value=(other_lang) lang=(other_lang) { (lang.pick("Français", "English")) }
        }
        main {
            div.bench {
                section #table aria-label=(if game == GameKind::Race { lang.pick("The hand", "La main") } else { lang.pick("The board", "Le plateau") }) {
                    @if game == GameKind::Race { (hand::editor(parsed, &state.exact)) } @else { (board::editor(parsed, state)) }
                }
                section #result aria-label=(lang.pick("The result", "Le résultat")) { (result::section(parsed, state)) }
                section #controls aria-label=(lang.pick("Settings", "Réglages")) { (controls::all(parsed, &state.removals)) }
            }
            div.studies hidden[!state.can_play(parsed)] { (studies::all(parsed)) }
        }
        footer.fine { (lang.pick(
            "Everything is played and solved here, in this page, by the program hasard. The rule sheet has lost its picture: the shape of the board and the detail of the rebounds are a reconstruction.",
            "Tout est joué et calculé ici, dans cette page, par le programme hasard. L'image de la fiche est perdue : la forme du plateau et le détail des rebonds sont une reconstitution.",
        )) }
    }
}
