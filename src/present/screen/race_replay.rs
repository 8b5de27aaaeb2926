//! A race laid out as the sheet's tables are: each token, then the gate that it passes.

use super::race::best_caveat;
use crate::games::race::game::{Instant, Race};
use crate::games::race::gate::Token;
use crate::games::race::setup::Setup;
use crate::present::lang::say;
use crate::present::screen::Screen;

/// The gates that fit across the screen.
const ACROSS: usize = 8;

pub fn describe(screen: &mut Screen, setup: &Setup, race: &Race) {
    let lang = screen.lang;
    for (seat, hand) in (1..).zip(&race.hands).filter(|&(seat, _)| setup.hands[seat - 1].is_none()) {
        screen.paragraph(&say!(lang, "Seat {seat} is dealt {hand}.", "La place {seat} reçoit {hand}."));
    }
    for first in (0..setup.length).step_by(ACROSS) {
        screen.blank();
        draw_tracks(screen, race, first, setup.length.min(first + ACROSS));
    }
    screen.blank();
    screen.paragraph(lang.pick(
        "Each token (○ white, ● black) stands before the gate that it passes.",
        "Chaque jeton (○ blanc, ● noir) précède la porte qu'il franchit.",
    ));
    for (instant, at) in (1..).zip(&race.instants) {
        describe_replacements(screen, instant, at);
    }
    screen.blank();
    screen.texts(best_caveat(setup));
    describe_end(screen, &race.instants[setup.length - 1].tokens);
}

pub fn describe_replacements(screen: &mut Screen, instant: usize, at: &Instant) {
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

/// The tokens on the instant lines `first` to `last`, and the gates between them.
fn draw_tracks(screen: &mut Screen, race: &Race, first: usize, last: usize) {
    let lang = screen.lang;
    let gate = |at: &Instant, seat: usize| match at.replacements.iter().any(|&(_, of)| of == seat) {
        true => format!("{}→{}", at.played[seat].name(), at.gates[seat].name()),
        false => at.played[seat].name().to_owned(),
    };
    let track = |seat: usize| {
        let cell = move |line: usize| {
            let token = line.checked_sub(1).map_or(Token::White, |before| race.instants[before].tokens[seat]);
            let gate = if line < last { gate(&race.instants[line], seat) } else { String::new() };
            format!("{} {gate:<3}", token.symbol())
        };
        [say!(lang, "Seat {}", "Place {}", seat + 1)].into_iter().chain((first..=last).map(cell)).collect()
    };
    let header =
        ["Instant".to_owned()].into_iter().chain((first..=last).map(|line| line.to_string())).collect();
    screen
        .grid(usize::MAX, &[header].into_iter().chain((0..race.hands.len()).map(track)).collect::<Vec<_>>());
}

pub fn describe_end(screen: &mut Screen, tokens: &[Token]) {
    let lang = screen.lang;
    let black = (1..).zip(tokens).filter(|(_, token)| token.is_black());
    let seats: Vec<String> = black.map(|(seat, _): (usize, _)| seat.to_string()).collect();
    screen.paragraph(&match (seats.len(), lang.list(&seats)) {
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
    });
}
