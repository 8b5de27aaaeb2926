//! Part 7: the Quantum Race, and the sheet's two games of it.

use maud::{Markup, html};

use super::facts::Lesson;
use super::outline::Part;
use super::widgets::exercise;
use super::{hadamard, hands};
use crate::games::claims::examples::PLAYERS;
use crate::games::race::game::{Instant, Race};
use crate::games::race::gate::{Gate, Outcome, Token};
use crate::present::classroom::draw::pieces::{gate, gate_key, token};
use crate::present::classroom::kit::race_rules;
use crate::present::classroom::page::{prose, rich};
use crate::present::lang::{Lang, say};

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let length = lesson.hands[0].cards.size();
    let body = html! {
        (prose!(
            lang,
            "Each player has a white token and {length} hidden gates. To win, **end with the only black token.**",
            "Chaque joueur a un jeton blanc et {length} portes cachées. Pour gagner, il faut **finir avec le seul jeton noir.**"
        ))
        (gate_key(lang))
        ol.rules { @for rule in race_rules(lang) { li { (rich(rule)) } } }
        @for (number, race) in (1..).zip(&lesson.examples) { (example(lang, number, race)) }
        (on_paper(lang, &lesson.examples))
        (hands::block(lang, &lesson.hands))
        (hadamard::block(lang))
    };
    Part {
        id: "race",
        title: lang.pick("Probability trees and strategy", "Arbres pondérés et stratégie"),
        level: lang.pick("age 15", "le lycée"),
        minutes: 40,
        question: say!(
            lang,
            "Is the Quantum Race won by luck, by the deal, or by skill?",
            "Gagne-t-on la Course Quantique par chance, grâce à la donne, ou en jouant bien ?"
        ),
        body,
    }
}

fn winner(race: &Race) -> Option<usize> {
    (0..PLAYERS.len()).find(|&seat| race.outcome(seat) == Outcome::Won)
}

fn on_paper(lang: Lang, races: &[Race]) -> Markup {
    let task = lang.pick(
        "The tokens that follow an H were drawn by lot. Work out the colour of the others. Who wins each game?",
        "Les jetons qui suivent une porte H ont été tirés au sort. Trouvez la couleur des autres. Qui gagne chaque partie ?",
    );
    let winners: Vec<_> = races.iter().filter_map(winner).map(|seat| PLAYERS[seat]).collect();
    exercise(lang, task, &(winners.join(lang.pick(", then ", ", puis ")) + "."))
}

fn example(lang: Lang, number: usize, race: &Race) -> Markup {
    html! {
        div.example.block {
            div.row {
                h3 { (say!(lang, "The rule sheet's game {number}", "La partie {number} de la fiche")) }
                div.control.row {
                    button data-do="back" { (lang.pick("Back", "Retour")) }
                    button.main data-do="step" { (lang.pick("Next instant", "Instant suivant")) }
                }
            }
            div.tracks {
                div.track.instants aria-hidden="true" { b { "instant" } @for instant in 0..=race.instants.len() { @if instant > 0 { i {} } span { (instant) } } }
                @for (seat, name) in PLAYERS.into_iter().enumerate() {
                    div.track {
                        b { (name) }
                        span { (token(lang, Token::White)) }
                        @for (number, instant) in (1..).zip(&race.instants) {
                            @let is_replaced = instant.replacements.iter().any(|&(_, target)| target == seat);
                            span.slot data-instant=(number) { @if is_replaced { s { (gate(instant.played[seat])) } } (gate(instant.gates[seat])) }
                            span.deduced[instant.gates[seat] != Gate::H] data-instant=(number) { (token(lang, instant.tokens[seat])) }
                        }
                    }
                }
            }
            ol.story.solution aria-live="polite" {
                @for (number, instant) in (1..).zip(&race.instants) {
                    li data-instant=(number) {
                        (told(lang, instant))
                        @if let Some(seat) = winner(race).filter(|_| number == race.instants.len()) {
                            " " strong { (say!(lang, "{} wins.", "{} gagne.", PLAYERS[seat])) }
                        }
                    }
                }
            }
        }
    }
}

fn told(lang: Lang, instant: &Instant) -> String {
    let [first, second] = [0, 1].map(|seat| instant.played[seat].name());
    let mut sentences = vec![say!(
        lang,
        "{} shows {first}, {} {second}.",
        "{} montre {first}, {} {second}.",
        PLAYERS[0],
        PLAYERS[1]
    )];
    for (seat, name) in PLAYERS.into_iter().enumerate() {
        if let Some(&(_, target)) = instant.replacements.iter().find(|&&(by, _)| by == seat) {
            let other = PLAYERS[target];
            let card = instant.played[target].name();
            sentences.push(say!(
                lang,
                "{name}'s token is black, so {other}'s {card} becomes an X.",
                "Le jeton de {name} est noir : la porte {card} de {other} devient une X."
            ));
        } else if instant.played[seat] == Gate::CX && !instant.tokens[seat].is_black() {
            sentences.push(say!(
                lang,
                "{name}'s token is white, so the cX does nothing.",
                "Le jeton de {name} est blanc : sa cX est sans effet."
            ));
        } else if instant.gates[seat] == Gate::H {
            let colour = if instant.tokens[seat].is_black() {
                lang.pick("black", "noir")
            } else {
                lang.pick("white", "blanc")
            };
            sentences.push(say!(lang, "{name}'s coin gives {colour}.", "La pièce de {name} donne {colour}."));
        }
    }
    sentences.join(" ")
}
