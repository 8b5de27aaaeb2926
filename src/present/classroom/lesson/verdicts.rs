//! Part 8: the verdicts of `hasard claims`, and how to make the page again.

use maud::html;

use super::facts::Lesson;
use super::outline::Part;
use crate::present::classroom::page::prose;
use crate::present::lang::{Lang, say};
use crate::present::screen::hikers::board_in_words;

pub fn part(lang: Lang, lesson: &Lesson, rerun: &str) -> Part {
    let (board, seed) = (board_in_words(lang, &lesson.textbook().setup), lesson.simulation.seed);
    let body = html! {
        ol.claims {
            @for claim in &lesson.claims {
                li data-claim=(claim.id) {
                    details.answer open {
                        summary { (claim.claim.get(lang)) }
                        p { b class={ "stamp " (claim.verdict.name()) } { (claim.verdict.in_words(lang)) } " " (claim.evidence.get(lang)) }
                    }
                }
            }
        }
        div.block.rerun {
            h3 { (lang.pick("Make this page again", "Refaire cette page")) }
            (prose!(
                lang,
                "{board} The program hasard computed every figure, and played its games from the seed {seed}. This command writes the very same page:",
                "{board} Le programme hasard a calculé chaque nombre, et joué ses parties à partir de la graine {seed}. Cette commande réécrit la même page :"
            ))
            code { (rerun) }
            p.fine { (lang.pick(
                "Games played live use the browser's own dice, so they differ every time. The rule sheet has lost its picture: the shape of the board and the detail of the rebounds are a reconstruction.",
                "Les parties en direct utilisent les dés du navigateur, et changent donc à chaque fois. L'image de la fiche est perdue : la forme du plateau et le détail des rebonds sont une reconstitution.",
            )) }
        }
    };
    Part {
        id: "verdicts",
        title: lang.pick("The verdicts", "Les verdicts"),
        level: lang.pick("From age 13", "Dès la 4e"),
        minutes: 5,
        question: say!(
            lang,
            "Are the rule sheets right? Vote on each claim, then open it.",
            "Les fiches ont-elles raison ? Votez, puis ouvrez chaque affirmation."
        ),
        body,
    }
}
