//! The Quantum Race: its rules, tracks, tokens and cards. Drawings here are in millimetres.

use maud::{Markup, html};

use super::sheet;
use crate::games::race::cards::Cards;
use crate::games::race::gate::Gate;
use crate::present::classroom::draw::pieces::{gate_in_words, gate_key};
use crate::present::classroom::page::{prose, rich};
use crate::present::lang::{Lang, say};

const CARD_WIDTH: usize = 30;
const CARD_HEIGHT: usize = 41;
/// A page holds this many cards across, and as many down.
const GRID: usize = 6;
const INSTANTS: usize = 6;
const TRACKS: usize = 4;
const TOKEN_RADIUS: f64 = 5.2;

fn name(lang: Lang) -> &'static str {
    lang.pick("The Quantum Race", "La Course Quantique")
}

/// How an instant is played, in a few lines.
pub fn race_rules(lang: Lang) -> [&'static str; 3] {
    [
        lang.pick(
            "At each instant, everyone picks a gate in secret, then all show it.",
            "À chaque instant, chacun choisit une porte en secret, puis tous la montrent.",
        ),
        lang.pick(
            "Whoever shows **cX** with a **black** token must swap a rival's gate for an **X** from the special pack. A cX cannot be swapped.",
            "Qui montre **cX** avec un jeton **noir** doit remplacer la porte d'un adversaire par une **X** du paquet spécial. Une cX ne se remplace pas.",
        ),
        lang.pick(
            "Each token goes through its gate. A cX leaves its own token as it is.",
            "Chaque jeton franchit sa porte. Une cX laisse son propre jeton tel quel.",
        ),
    ]
}

pub fn rules_sheet(lang: Lang, deck: Cards, pack: u8) -> Markup {
    let players = match TRACKS.min(deck.gates().count() / INSTANTS) {
        ..=2 => say!(lang, "two players", "deux joueurs"),
        most => say!(lang, "2 to {most} players", "2 à {most} joueurs"),
    };
    let tokens = INSTANTS + 1;
    let rules = html! {
        h3 { (lang.pick("Setting up", "Mise en place")) }
        (prose!(
            lang,
            "For {players}, with a coin. Each takes a track and **{tokens} tokens, one for each instant**, and puts the first on instant 0, **white** side up. Keep the special pack of {pack} X aside: its cards are the dark ones. Shuffle the other gates, and deal **{INSTANTS} to each player**. **Look at your own cards**, and hide them from the others.",
            "Pour {players}, avec une pièce de monnaie. Chacun prend une piste et **{tokens} jetons, un par instant**, et pose le premier à l'instant 0, face **blanche** visible. Le paquet spécial de {pack} X reste à part : ce sont les cartes sombres. On mélange les autres portes, et on en donne **{INSTANTS} à chacun**. **Chacun regarde ses cartes**, sans les montrer."
        ))
        h3 { (lang.pick("The four gates", "Les quatre portes")) }
        (gate_key(lang))
        h3 { (lang.pick("An instant", "Un instant")) }
        ol { @for rule in race_rules(lang) { li { (rich(rule)) } } }
        (prose!(
            lang,
            "Lay your gate in the next frame of your track. **It is used up, and stays there**; a special X goes on top of it. Then put a new token on the next instant, in the colour that the gate gives. **Only your latest token counts**: the others show how the race went.",
            "Posez votre porte dans le cadre suivant de votre piste. **Elle ne resservira pas, et reste là** ; une X spéciale se pose par-dessus. Placez ensuite un nouveau jeton sur l'instant suivant, de la couleur que donne la porte. **Seul le dernier jeton compte** : les autres gardent la trace de la course."
        ))
        (prose!(
            lang,
            "For H, heads is black and tails is white. With a white token, or once the special pack is empty, a cX does nothing. Several cX act in the order of the tracks.",
            "Pour H, face donne noir et pile donne blanc. Avec un jeton blanc, ou si le paquet spécial est vide, une cX est sans effet. Plusieurs cX agissent dans l'ordre des pistes."
        ))
        h3 { (lang.pick("The finish", "L'arrivée")) }
        (prose!(
            lang,
            "The aim is a **black token at instant {INSTANTS}**. If yours is the only black one, you win. Several black tokens tie; with none, nobody wins.",
            "Le but est d'avoir un **jeton noir à l'instant {INSTANTS}**. Si le vôtre est le seul, vous gagnez. Plusieurs jetons noirs sont ex æquo ; s'il n'y en a aucun, personne ne gagne."
        ))
    };
    let content = html! {
        (rules)
        p.cut { (lang.pick(
            "To cut out: the tokens, a row for each player. Cut round each pair, fold it and glue it back to back.",
            "À découper : les jetons, une rangée par joueur. Découpez chaque paire, pliez-la et collez-la dos à dos.",
        )) }
        svg.tokens viewBox="0 0 190 58" aria-hidden="true" {
            @for token in 0..TRACKS * (INSTANTS + 1) {
                g transform=(format!("translate({} {})", 14 + 27 * (token % (INSTANTS + 1)), 7 + 14 * (token / (INSTANTS + 1)))) {
                    circle cx=(-TOKEN_RADIUS) r=(TOKEN_RADIUS) {}
                    circle.black cx=(TOKEN_RADIUS) r=(TOKEN_RADIUS) {}
                }
            }
        }
    };
    sheet(name(lang), lang.pick("The rules and the tokens", "La règle et les jetons"), content)
}

/// The tracks are drawn sideways, since not every browser can print one page of a file in landscape.
pub fn tracks_sheet(lang: Lang) -> Markup {
    let width = CARD_WIDTH as f64;
    let height = CARD_HEIGHT as f64;
    let instant_x = |instant: usize| 5.5 + 41.0 * instant as f64;
    let content = html! {
        svg.tracks viewBox="0 -3 190 262" role="img" aria-label=(lang.pick("Four tracks", "Quatre pistes")) {
            g transform="translate(0 257.5) rotate(-90)" {
                @for instant in 0..=INSTANTS {
                    path.instant d=(format!("M{} 10V189", instant_x(instant))) {}
                    text.instant-number x=(instant_x(instant)) y="5" { (instant) }
                }
                text.track-name x="26" y="5" { "instant →" }
                @for track in 0..TRACKS {
                    g transform=(format!("translate(0 {})", 33.0 + 44.5 * track as f64)) {
                        path.track d=(format!("M{} 0H{}", instant_x(0), instant_x(INSTANTS))) {}
                        @for instant in 0..=INSTANTS { circle cx=(instant_x(instant)) r=(TOKEN_RADIUS) {} }
                        @for instant in 0..INSTANTS {
                            rect x=(instant_x(instant) + 5.5) y=(-height / 2.0) width=(width) height=(height) rx="3" {}
                        }
                        text.track-name x="26" { (say!(lang, "Track {}", "Piste {}", track + 1)) }
                    }
                }
            }
        }
    };
    sheet(name(lang), lang.pick("The tracks", "Les pistes"), content)
}

/// Draws each card once, for [`card_sheets`] to repeat.
pub fn card_faces(lang: Lang) -> Markup {
    let face = |id: &str, gate: Gate, is_special: bool| {
        let words =
            if is_special { lang.pick("Special pack", "Paquet spécial") } else { gate_in_words(lang, gate) };
        // French puts a space before a question mark, and the line must not break there.
        let words = words.replace(" ?", "\u{202f}?");
        html! {
            g.card.special[is_special] id=(id) data-gate=(gate.name()) {
                rect.edge width=(CARD_WIDTH) height=(CARD_HEIGHT) {}
                rect.face x="2" y="2" width=(CARD_WIDTH - 4) height=(CARD_HEIGHT - 4) rx="2.5" {}
                text.corner x="4" y="6.6" { (gate.name()) }
                text.name x="15" y="21" { (gate.name()) }
                @for (line, words) in (0..).zip(textwrap::wrap(&words, 17)) {
                    text.effect x="15" y=(f64::from(280 + 37 * line) / 10.0) { (words) }
                }
            }
        }
    };
    html! {
        svg.faces aria-hidden="true" {
            defs { @for gate in Gate::ALL { (face(gate.name(), gate, false)) } (face("special", Gate::X, true)) }
        }
    }
}

pub fn card_sheets(lang: Lang, deck: Cards, pack: u8) -> Vec<Markup> {
    let cards: Vec<&str> =
        deck.gates().map(Gate::name).chain(std::iter::repeat_n("special", pack.into())).collect();
    let counts = Gate::ALL
        .into_iter()
        .filter(|&gate| deck[gate] > 0)
        .map(|gate| format!("{} {}", deck[gate], gate.name()));
    let counts = counts.collect::<Vec<_>>().join(", ");
    let title = say!(lang, "{counts}, and the special pack", "{counts}, et le paquet spécial");
    let page = |cards: &[&str]| {
        let content = html! {
            svg.cards viewBox="-5 -4 190 254" role="img" aria-label=(cards.join(" ")) {
                @for (place, card) in cards.iter().enumerate() {
                    use href={ "#" (card) } x=(place % GRID * CARD_WIDTH) y=(place / GRID * CARD_HEIGHT) {}
                }
            }
        };
        sheet(name(lang), &title, content)
    };
    cards.chunks(GRID * GRID).map(page).collect()
}
