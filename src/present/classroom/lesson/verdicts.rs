//! Part 8: the verdicts of `hasard claims`.

use maud::html;

use super::facts::Lesson;
use super::outline::Part;
use super::widgets::{folded, lines};
use crate::games::claims::Verdict;
use crate::present::claims::{Claim, drawn};
use crate::present::lang::{Lang, say};

/// The part without which a class cannot vote on a claim. The others need only the lone hiker's game.
fn part_needed(claim: &Claim) -> Option<&'static str> {
    match claim.id {
        "cases" => Some("argument"),
        "obstacles" => Some("whole"),
        "examples" => Some("race"),
        _ => None,
    }
}

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let body = html! {
        p.fine { (lang.pick(
            "The hikers' sheet is judged for one hiker who follows its strategy, on this board, with no obstacle drawn at random.",
            "La fiche des randonneurs est jugée pour un randonneur seul qui suit sa stratégie, sur ce plateau, sans obstacle tiré au sort.",
        )) }
        ol.claims {
            @for claim in &lesson.claims {
                li data-claim=(claim.id) data-with=[part_needed(claim)] {
                    (folded(claim.claim.get(lang), html! {
                        p { b class={ "stamp " (claim.verdict.name()) } { (claim.verdict.in_words(lang)) } " " (claim.evidence.get(lang)) }
                        @if claim.id == "always" { p { (drawn::scope(lang, lesson.drawn.as_ref())) } }
                    }))
                    div.on-paper.pupils-only.ballot {
                        b { (claim.claim.get(lang)) }
                        @for verdict in [Verdict::Holds, Verdict::Caveat, Verdict::Fails] { span { (verdict.in_words(lang)) } }
                        div.lines { (lines(1)) }
                    }
                }
            }
        }
    };
    Part {
        id: "verdicts",
        title: lang.pick("Simulation and proof", "Simulation et preuve"),
        level: lang.pick("age 13", "la 4e"),
        minutes: 5,
        question: say!(
            lang,
            "Are the rule sheets right? Vote on each claim, and say why.",
            "Les fiches ont-elles raison ? Votez sur chaque affirmation, et dites pourquoi."
        ),
        body,
    }
}
