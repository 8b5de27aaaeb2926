//! A race laid out as the sheet's tables are: each token, then the gate that it passes.

use super::race::best_caveat;
use crate::games::race::game::{Instant, Race};
use crate::games::race::gate::{Gate, Token};
use crate::games::race::setup::Setup;
use crate::present::lang::{Lang, capitalised, say};
use crate::present::screen::Screen;

/// This many gates fit across the screen.
const GATES_ACROSS: usize = 8;

pub fn describe(screen: &mut Screen, setup: &Setup, race: &Race) {
    let lang = screen.lang;
    for (seat, hand) in (1..).zip(&race.hands).filter(|&(seat, _)| setup.hands[seat - 1].is_none()) {
        screen.paragraph(&say!(lang, "Seat {seat} is dealt {hand}.", "La place {seat} reçoit {hand}."));
    }
    for first in (0..setup.length).step_by(GATES_ACROSS) {
        screen.blank();
        draw_tracks(screen, race, first, setup.length.min(first + GATES_ACROSS));
    }
    screen.blank();
    screen.paragraph(lang.pick(
        "Each token (○ white, ● black) stands before the gate that it passes.",
        "Chaque jeton (○ blanc, ● noir) précède la porte qu'il franchit.",
    ));
    for (instant, at) in (1..).zip(&race.instants) {
        describe_replacements(screen, instant, at);
    }
    describe_chances(screen, race);
    screen.blank();
    screen.texts(best_caveat(setup));
    screen.paragraph(&ending(lang, &race.instants[setup.length - 1].tokens));
}

/// Lists the chance that each `expert` gave to each card that it held.
fn describe_chances(screen: &mut Screen, race: &Race) {
    let lang = screen.lang;
    let mut rows = Vec::new();
    for (seat, &dealt) in race.hands.iter().enumerate() {
        let mut hand = dealt;
        for (instant, at) in (1..).zip(&race.instants) {
            let Some(chances) = at.chances(seat) else { break };
            let mut row =
                vec![(seat + 1).to_string(), u32::to_string(&instant), at.played[seat].name().into()];
            for (gate, chance) in Gate::ALL.into_iter().zip(chances) {
                row.push(if hand[gate] > 0 { lang.percent(chance, 1) } else { "-".into() });
            }
            rows.push(row);
            hand = hand.without(at.played[seat]);
        }
    }
    if rows.is_empty() {
        return;
    }
    let header = lang.pick(["seat", "instant", "plays"], ["place", "instant", "joue"]);
    rows.insert(0, header.into_iter().chain(Gate::ALL.map(Gate::name)).map(String::from).collect());
    screen.blank();
    screen.paragraph(lang.pick(
        "The chance that expert gave to each card in its hand:",
        "La probabilité que la stratégie « experte » donnait à chaque carte de sa main :",
    ));
    screen.grid(3, &rows);
}

/// Tells, for each `expert` that drew its card by lot at this instant, the chances that it weighed.
#[cfg(feature = "lab")]
pub fn chances_in_words(lang: crate::present::lang::Lang, at: &Instant) -> Vec<String> {
    let mut sentences = Vec::new();
    for (number, seat) in (1..).zip(0..at.played.len()) {
        let Some(chances) = at.chances(seat) else { continue };
        let possible = Gate::ALL.into_iter().zip(chances).filter(|&(_, chance)| chance > 0.0);
        let spell = |chance: f64| {
            if chance < 0.001 {
                format!("<\u{a0}{}", lang.percent(0.001, 1))
            } else {
                lang.percent(chance, 1)
            }
        };
        let cards: Vec<String> =
            possible.map(|(gate, chance)| format!("{} ({})", gate.name(), spell(chance))).collect();
        if cards.len() > 1 {
            let cards = lang.list(&cards);
            sentences.push(say!(
                lang,
                "Seat {number} drew lots between {cards}.",
                "La place {number} a tiré au sort entre {cards}."
            ));
        }
    }
    sentences
}

/// Tells what was shown at an instant, and what came of it. `names` has one for each seat, as in mid-sentence.
pub fn instant_in_words(lang: Lang, at: &Instant, names: &[impl AsRef<str>]) -> String {
    let name = |seat: usize| names[seat].as_ref();
    let shows =
        |(seat, card): (usize, &Gate)| say!(lang, "{} shows {}", "{} montre {}", name(seat), card.name());
    let shown: Vec<String> = at.played.iter().enumerate().map(shows).collect();
    let mut sentences = vec![shown.join(", ") + "."];
    for seat in 0..names.len() {
        let own = name(seat);
        let is_black = at.tokens[seat].is_black();
        if let Some(&(_, target)) = at.replacements.iter().find(|&&(by, _)| by == seat) {
            let other = name(target);
            let card = at.played[target].name();
            sentences.push(say!(
                lang,
                "{own}'s token is black, so {other}'s {card} becomes an X.",
                "le jeton de {own} est noir : la porte {card} de {other} devient une X."
            ));
        } else if at.played[seat] == Gate::CX {
            let why = if !is_black {
                lang.pick("the token is white", "son jeton est blanc")
            } else if at.played.iter().all(|&card| card == Gate::CX) {
                lang.pick("no cX can be replaced", "une cX ne se remplace pas")
            } else {
                lang.pick("the special pack is empty", "le paquet spécial est vide")
            };
            sentences.push(say!(
                lang,
                "{own}'s cX does nothing: {why}.",
                "la cX de {own} est sans effet : {why}."
            ));
        } else if at.gates[seat] == Gate::H {
            let colour = if is_black { lang.pick("black", "noir") } else { lang.pick("white", "blanc") };
            sentences.push(say!(lang, "{own}'s coin gives {colour}.", "la pièce de {own} donne {colour}."));
        }
    }
    let sentences: Vec<String> = sentences.iter().map(|sentence| capitalised(sentence)).collect();
    sentences.join(" ")
}

fn describe_replacements(screen: &mut Screen, instant: usize, at: &Instant) {
    for &(by, of) in &at.replacements {
        let card = at.played[of].name();
        let by = by + 1;
        let of = of + 1;
        screen.paragraph(&say!(
            screen.lang,
            "Instant {instant}: seat {by}'s cX (black token) replaces seat {of}'s {card} with an X.",
            "Instant {instant} : la cX de la place {by} (jeton noir) remplace par une X la {card} de la place {of}."
        ));
    }
}

/// Draws each seat's tokens on the lines `first` to `last`, and its gates between them. Line 0 is the start.
fn draw_tracks(screen: &mut Screen, race: &Race, first: usize, last: usize) {
    let mut header = vec!["Instant".to_owned()];
    header.extend((first..=last).map(|line| line.to_string()));
    let mut rows = vec![header];
    for seat in 0..race.hands.len() {
        let mut row = vec![say!(screen.lang, "Seat {}", "Place {}", seat + 1)];
        for line in first..=last {
            let token = if line == 0 { Token::White } else { race.instants[line - 1].tokens[seat] };
            let gate = if line < last { gate_passed(&race.instants[line], seat) } else { String::new() };
            row.push(format!("{} {gate:<3}", token.symbol()));
        }
        rows.push(row);
    }
    screen.grid(usize::MAX, &rows);
}

/// Writes the card played or, if it was replaced, both cards: `H→X`.
fn gate_passed(instant: &Instant, seat: usize) -> String {
    let played = instant.played[seat].name();
    if instant.replacements.iter().any(|&(_, replaced)| replaced == seat) {
        format!("{played}→{}", instant.gates[seat].name())
    } else {
        played.to_owned()
    }
}

pub fn ending(lang: Lang, tokens: &[Token]) -> String {
    let black = (0..tokens.len()).filter(|&seat| tokens[seat].is_black());
    let seats: Vec<String> = black.map(|seat| (seat + 1).to_string()).collect();
    match (seats.len(), lang.list(&seats)) {
        (0, _) => say!(
            lang,
            "Nobody wins: every token is white.",
            "Personne ne gagne : tous les jetons sont blancs."
        ),
        (1, seat) => say!(
            lang,
            "Seat {seat} wins, with the only black token.",
            "La place {seat} gagne, avec le seul jeton noir."
        ),
        (_, seats) => say!(
            lang,
            "Seats {seats} end with a black token: the race is shared.",
            "Les places {seats} finissent avec un jeton noir : la victoire est partagée."
        ),
    }
}
