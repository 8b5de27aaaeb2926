//! The folded panels under the result. The script asks a panel's question from its `id` and its options.

use maud::{Markup, html};

use super::share::{self, draws_obstacles, files_of_study};
use super::widgets::{games_menu, picture, progress};
use super::{class, map};
use crate::games::claims::drawn::Drawn;
use crate::lab::settings::{EACH_ARRANGEMENT, EACH_POINT, ParsedSettings};
use crate::present::claims::{Claim, drawn};
use crate::present::format::document::Document;
use crate::present::lang::Lang;
use crate::present::scenario::GameKind;

pub fn all(parsed: &ParsedSettings) -> Markup {
    let lang = parsed.lang;
    let game = parsed.game();
    let start_button = |words: &str| html! { div.row.idle { button.main data-do="study" { (words) } } };
    html! {
        @if game == GameKind::Walk { (class::panel(parsed)) }
        @if game == GameKind::Race {
            (panel(lang, "advice", lang.pick("Which card should I play?", "Quelle carte jouer ?"), start_button(lang.pick("Work out the advice", "Calculer les conseils"))))
        }
        (panel(lang, "replay", lang.pick("Watch a game, move by move", "Regarder une partie, coup par coup"), html! {
            label.field { (lang.pick("Game number", "Partie numéro")) input data-option="game" value="1" inputmode="numeric" autocomplete="off" data-own; }
            (start_button(lang.pick("Show it", "La montrer")))
        }))
        @if game != GameKind::Race {
            (panel(lang, "claims", lang.pick("Is the rule sheet right, on this board?", "La fiche a-t-elle raison, sur ce plateau ?"), html! {
                p.fine { (lang.pick("Judged for one hiker who reads the dice as the sheet does.", "Pour un randonneur seul, qui lit les dés comme le fait la fiche.")) }
                (start_button(lang.pick("Judge the claims", "Juger les affirmations")))
            }))
            (panel(lang, "obstacles", lang.pick("Where does one more obstacle matter most?", "Où un obstacle de plus compte-t-il le plus ?"), html! {
                (games_menu(parsed, EACH_POINT, lang.pick("Games for each point", "Parties par point"), if game == GameKind::Walk { 100_000 } else { 10_000 }))
                (start_button(lang.pick("Draw the map", "Dessiner la carte")))
            }))
        }
        @if game == GameKind::Hikers && parsed.request.hikers.players > 1 {
            (panel(lang, "compare", lang.pick("What are a strategy, a seat and the first move worth?", "Que valent une stratégie, une place et le premier coup ?"), html! {
                (games_menu(parsed, EACH_ARRANGEMENT, lang.pick("Games for each arrangement", "Parties par disposition"), 100_000))
                (start_button(lang.pick("Compare", "Comparer")))
            }))
        }
        (share::sections(parsed))
    }
}

fn panel(lang: Lang, id: &str, title: &str, options: Markup) -> Markup {
    html! {
        details.study.task id=(id) {
            summary { h2 { (title) } }
            div.options { (options) (progress(lang)) }
            div.out data-own {}
            div.task { (progress(lang)) div.out data-own {} }
        }
    }
}

pub fn verdicts(
    parsed: &ParsedSettings,
    claims: &[Claim],
    drawn: Option<&Drawn>,
    document: &Document,
) -> Markup {
    let lang = parsed.lang;
    html! {
        p.scope.notice[draws_obstacles(parsed)] { (drawn::scope(lang, drawn)) }
        ol.verdicts {
            @for claim in claims {
                li data-claim=(claim.id) {
                    b class={ "stamp " (claim.verdict.name()) } { (claim.verdict.in_words(lang)) }
                    div { h3 { (claim.claim.get(lang)) } p { (claim.evidence.get(lang)) } }
                }
            }
        }
        (files_of_study(lang, false, &document.rerun))
    }
}

/// Shows the answer of a survey of obstacles above its maps.
pub fn with_maps(lang: Lang, document: &Document) -> Markup {
    html! {
        p.answer-line { (document.answer) }
        (map::all(lang, document))
        (files_of_study(lang, true, &document.rerun))
    }
}

/// Shows an answer above the command's own chart of its first table. The first row of `figures` holds their headings.
pub fn with_chart(lang: Lang, answer: &str, figures: &[Vec<String>], document: &Document) -> Markup {
    html! {
        p.answer-line { (answer) }
        @if let Some((headings, rows)) = figures.split_first() {
            table.figures.effects {
                tr { @for heading in headings { th scope="col" { (heading) } } }
                @for row in rows { tr { @for cell in row { td { (cell) } } } }
            }
        }
        (picture(lang, document))
        (files_of_study(lang, true, &document.rerun))
    }
}
