//! Part 1: the board and the rules, and one hiker to move.

use maud::{Markup, html};

use super::facts::Lesson;
use super::outline::Part;
use super::widgets::{answer, exercise, notice, play_or_pause, strategy_choice, strategy_key};
use crate::games::hikers::dice::Roll;
use crate::games::hikers::moves::Move;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::view::{Choice, View};
use crate::present::classroom::draw::board;
use crate::present::classroom::draw::pieces::die;
use crate::present::classroom::kit::hikers_rules;
use crate::present::classroom::page::{prose, rich};
use crate::present::lang::{Lang, say};
use crate::present::screen::ending::what_walls_do;

/// The roll that is drawn before any is made. On the usual board, one of its readings rebounds.
const EXAMPLE: Roll = Roll(5, 4);
/// The roll that pupils draw for themselves, with its higher die first.
const TO_DRAW: Roll = Roll(6, 3);
/// The class and the letter of each reading of a roll.
const OPTIONS: [(&str, &str); 2] = [("first", "A"), ("second", "B")];

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let setup = &lesson.textbook().setup;
    let body = html! {
        (rules(lang, setup))
        (warning(lang, lesson))
        div.beside { (drawing(lang, lesson)) div.panel { (example(lang)) (controls(lang, lesson)) } }
        (sheets_strategy(lang))
        (on_paper(lang, setup))
        (answer(lang, html! {
            @if let Some(mean) = lesson.textbook().mean {
                (prose!(
                    lang,
                    "It changes from game to game. A hiker who follows the rule sheet needs **{} turns on average**. The program knows these ways to choose:",
                    "Cela change d'une partie à l'autre. Un randonneur qui suit la fiche du jeu met **{} lancers en moyenne**. Le programme connaît ces façons de choisir :",
                    lang.decimal(mean, 1)
                ))
            } @else {
                (prose!(
                    lang,
                    "**No number is enough.** The program knows these ways to choose:",
                    "**Aucun nombre ne suffit.** Le programme connaît ces façons de choisir :"
                ))
            }
            (strategy_key(lang, lesson))
        }))
    };
    Part {
        id: "game",
        title: lang.pick("Random experiments", "Expérience aléatoire"),
        level: lang.pick("age 8", "le CE2"),
        minutes: 15,
        question: say!(
            lang,
            "How many turns will the hiker need to cross the board?",
            "Combien de lancers faudra-t-il au randonneur pour traverser le plateau ?"
        ),
        body,
    }
}

/// Stands in for this part where it is left out, since the other parts on the hikers need the game.
pub fn reminder(lang: Lang, lesson: &Lesson, parts: &[Part]) -> Markup {
    let setup = &lesson.textbook().setup;
    let needed_by: Vec<_> = parts.iter().map(|part| part.id).filter(|&id| id != "race").collect();
    let label = lang.pick("The board, with the hiker", "Le plateau, avec le randonneur");
    html! {
        section #reminder hidden data-with=(needed_by.join(" ")) data-without="game" {
            h3 { (lang.pick("The Lost Hikers, in short", "Les randonneurs égarés, en bref")) }
            div.beside {
                div.stage {
                    (board::lone(lang, setup.board(0), label, board::pawn(0, setup.starts[0])))
                    (board::rose(lang, setup.rose))
                }
                div { (rules(lang, setup)) (sheets_strategy(lang)) }
            }
        }
    }
}

fn rules(lang: Lang, setup: &Setup) -> Markup {
    html! { ol.rules { @for rule in hikers_rules(lang, setup.board(0).rules()) { li { (rich(rule)) } } } }
}

fn sheets_strategy(lang: Lang) -> Markup {
    let words = lang.pick(
        "The game comes with a rule sheet. **The sheet's strategy** never looks at the board: the higher die is the direction, and the other the steps. With 5 and 6, it makes six steps in direction 5.",
        "Le jeu est accompagné d'une fiche. **La stratégie de la fiche** ne regarde pas le plateau : le plus grand dé donne la direction, et l'autre les pas. Avec 5 et 6, elle fait six pas en direction 5.",
    );
    html! { p.sheets-strategy { (rich(words)) } }
}

/// A notice if a wall stands in the way. Nothing else can stop the sheet's hiker, who may step in any direction.
pub fn warning(lang: Lang, lesson: &Lesson) -> Markup {
    html! {
        @if !lesson.textbook().is_sure {
            (notice(prose!(
                lang,
                "Obstacles {}: on this board **the hiker never gets home.** No strategy changes that.",
                "Des obstacles {} : sur ce plateau, **le randonneur n'arrive jamais.** Aucune stratégie n'y change rien.",
                what_walls_do(lang, &lesson.textbook().setup)
            )))
        }
    }
}

fn both_moves(setup: &Setup, roll: Roll) -> [Move; 2] {
    let view = View::alone(setup, &setup.starts);
    roll.readings().map(|(direction, count)| view.play(Choice { pawn: 0, direction, count }))
}

fn on_paper(lang: Lang, setup: &Setup) -> Markup {
    let Roll(high, low) = TO_DRAW;
    let [first, second] = both_moves(setup, TO_DRAW).map(|made| made.to.r - made.from.r).map(|rows| {
        let counted = lang.counted(rows.unsigned_abs().into(), ("row", "rows"), ("rangée", "rangées"));
        match rows {
            0 => say!(lang, "no row gained", "aucune rangée gagnée"),
            1.. => say!(lang, "a gain of {counted}", "un gain de {counted}"),
            _ => say!(lang, "a loss of {counted}", "une perte de {counted}"),
        }
    });
    exercise(
        lang,
        &say!(
            lang,
            "The hiker is on its starting point, and the dice show {high} and {low}. Draw its two possible moves. How many rows does each gain?",
            "Le randonneur est à son point de départ, et les dés donnent {high} et {low}. Tracez ses deux déplacements possibles. Combien de rangées chacun fait-il gagner ?"
        ),
        &say!(
            lang,
            "{low} steps in direction {high}: {first}. {high} steps in direction {low}: {second}.",
            "{low} pas en direction {high} : {first}. {high} pas en direction {low} : {second}."
        ),
    )
}

fn drawing(lang: Lang, lesson: &Lesson) -> Markup {
    let setup = &lesson.textbook().setup;
    let made = both_moves(setup, EXAMPLE);
    let on_it = html! {
        g.still {
            @for (((direction, _), made), (class, _)) in EXAMPLE.readings().into_iter().zip(&made).zip(OPTIONS) {
                (board::route(class, made, setup.rose.heading(direction)))
            }
            (board::pawn(0, setup.starts[0]))
            @for (index, (class, letter)) in OPTIONS.into_iter().enumerate() {
                (board::end(class, &made[index], Some(&made[1 - index]), letter))
            }
        }
        g.live { path.trail {} g.routes {} (board::pawn(0, setup.starts[0])) g.letters {} }
    };
    let label = lang.pick(
        "The board, with the hiker and its moves",
        "Le plateau, avec le randonneur et ses déplacements",
    );
    html! { div.stage { div.window { (board::lone(lang, setup.board(0), label, on_it)) } (board::rose(lang, setup.rose)) } }
}

fn example(lang: Lang) -> Markup {
    html! {
        div.still {
            div.dice { (die(Some(EXAMPLE.0))) (die(Some(EXAMPLE.1))) }
            (prose!(lang, "These dice give two options.", "Ces dés offrent deux possibilités."))
            @for ((direction, count), (class, letter)) in EXAMPLE.readings().into_iter().zip(OPTIONS) {
                p class={ "option " (class) } {
                    b { (letter) } span { (say!(lang, "{count} steps in direction {direction}", "{count} pas en direction {direction}")) }
                }
            }
        }
    }
}

fn controls(lang: Lang, lesson: &Lesson) -> Markup {
    html! {
        div.live {
            div.row {
                div.dice { (die(None)) (die(None)) }
                button.control.main data-do="roll" { (lang.pick("Roll the dice", "Lancer les dés")) }
            }
            p.status role="status"
                data-start=(lang.pick("The hiker is ready.", "Le randonneur est prêt."))
                data-choose=(lang.pick("Turn {0}: {1} and {2}. A or B?", "Lancer n°\u{a0}{0} : {1} et {2}. A ou B ?"))
                data-double=(lang.pick("Turn {0}: a double, so no choice.", "Lancer n°\u{a0}{0} : un double, donc pas de choix."))
                data-moved=(lang.pick("Turn {0}: {1}.", "Lancer n°\u{a0}{0} : {1}."))
                data-home=(lang.pick("Home at turn {0}!", "Arrivé au lancer n°\u{a0}{0} !"))
                data-lost=(lang.pick(
                    "From here, this strategy never gets home.",
                    "D'ici, cette stratégie n'arrivera jamais.",
                )) {}
            div.options {
                @for (class, letter) in OPTIONS { button class={ "option " (class) } disabled { b { (letter) } span {} } }
            }
            (strategy_choice(lang, lesson, "game-strategy"))
            div.control.row {
                button data-do="step" { (lang.pick("Let it choose", "La laisser choisir")) }
                (play_or_pause(lang))
                button data-do="reset" { (lang.pick("New game", "Rejouer")) }
            }
        }
    }
}
