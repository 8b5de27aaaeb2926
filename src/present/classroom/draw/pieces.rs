//! Dice, emblems, tokens and gates.

use maud::{Markup, html};

use crate::games::race::gate::{Gate, Token};
use crate::present::lang::Lang;

/// The shape that tells a seat apart where colours don't, centred on the origin.
pub fn emblem(seat: usize, radius: f64) -> Markup {
    html! {
        g.emblem transform=(format!("scale({radius})")) {
            @match seat {
                0 => path d="M0-1.4L.4-.5L1.35-.4L.65 .25L.85 1.15L0 .7L-.85 1.15L-.65 .25L-1.35-.4L-.4-.5z" {},
                1 => path d="M0-1.3L1.2 .8H-1.2z" {},
                _ => path d="M0-1.3L1.1 0L0 1.3L-1.1 0z" {},
            }
        }
    }
}

/// A die that holds all seven pips: the style sheet shows those of `data-face`.
pub fn die(face: Option<u8>) -> Markup {
    let pips =
        [("a", -1, -1), ("a", 1, 1), ("b", 1, -1), ("b", -1, 1), ("c", -1, 0), ("c", 1, 0), ("d", 0, 0)];
    html! {
        svg.die viewBox="-22 -22 44 44" data-face=[face] aria-hidden="true" {
            rect x="-20" y="-20" width="40" height="40" rx="8" {}
            @for (class, x, y) in pips { circle class=(class) cx=(10 * x) cy=(10 * y) r="3.9" {} }
        }
    }
}

pub fn token(lang: Lang, token: Token) -> Markup {
    let name = if token.is_black() { lang.pick("black", "noir") } else { lang.pick("white", "blanc") };
    html! { span.token.black[token.is_black()] role="img" aria-label=(name) {} }
}

pub fn gate(gate: Gate) -> Markup {
    html! { span.gate data-gate=(gate.name()) { (gate.name()) } }
}

pub fn hand(gates: impl IntoIterator<Item = Gate>) -> Markup {
    html! { span.hand { @for card in gates { (gate(card)) " " } } }
}

/// What a gate does, short enough for a card.
pub fn gate_in_words(lang: Lang, gate: Gate) -> &'static str {
    match gate {
        Gate::X => lang.pick("Turn your token over.", "Le jeton change de couleur."),
        Gate::H => lang.pick("Toss a coin for your token's colour.", "La couleur se joue à pile ou face."),
        Gate::CX => {
            lang.pick("Black token? A rival's gate becomes X.", "Jeton noir ? Une porte adverse devient X.")
        }
        Gate::I => lang.pick("Your token stays as it is.", "Le jeton reste tel quel."),
    }
}

/// The four gates, each with what it does.
pub fn gate_key(lang: Lang) -> Markup {
    html! { ul.gate-key { @for card in Gate::ALL { li { (gate(card)) span { (gate_in_words(lang, card)) } } } } }
}
