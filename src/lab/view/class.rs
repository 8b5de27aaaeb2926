//! The panel in which a class's own games meet the theory.

use maud::{Markup, html};

use super::share::files_of_study;
use super::widgets::{capital, fault, picture, progress};
use crate::games::hikers::strategy::Strategy;
use crate::games::study::observed::Resemblance;
use crate::lab::class::{self, Class};
use crate::lab::settings::ParsedSettings;
use crate::present::format::document::Document;
use crate::present::lang::{Lang, say};
use crate::present::report::OBSERVED;
use crate::present::scenario::Worded;
use crate::present::screen::observed;

/// The buttons that save are not part of the answer, so that a click on one survives a change of the list.
pub fn panel(parsed: &ParsedSettings) -> Markup {
    let lang = parsed.lang;
    let checked = Class::new(parsed);
    let class = checked.as_ref().ok().and_then(Option::as_ref);
    html! {
        details #class .study.task data-at-once[class.is_some_and(Class::is_quick)] {
            summary { h2 { (lang.pick("Our class: what do our own games show?", "Notre classe : que montrent nos parties ?")) } }
            div.options {
                label {
                    (lang.pick(
                        "Type the turns that each game took on this board, or paste a spreadsheet's column. 7x4 is four games of 7 turns.",
                        "Tapez le nombre de lancers de chaque partie jouée sur ce plateau, ou collez une colonne de tableur. 7x4 : quatre parties de 7 lancers.",
                    ))
                    textarea name=(OBSERVED) rows="3" placeholder="12 8 15 7x4" spellcheck="false" autocapitalize="off"
                        autocomplete="off" aria-describedby="class-remarks" { (class::typed(parsed)) }
                }
                div #class-remarks role="status" {
                    (left_out(parsed))
                    @if let Err(refusal) = &checked { (fault(lang, refusal)) }
                }
                div.row { button.main data-do="study" { (lang.pick("Compare with the theory", "Comparer à la théorie")) } }
                (progress(lang))
            }
            div.out data-own {}
            div #class-files {
                @if let Some(class) = class { (files_of_study(lang, true, &class.line.to_string())) }
            }
            div.task { (progress(lang)) div.out data-own {} }
        }
    }
}

fn left_out(parsed: &ParsedSettings) -> Markup {
    let lang = parsed.lang;
    let list = class::list(parsed);
    let named = list.name_unread(lang);
    html! {
        @if !named.is_empty() {
            p.left-out {
                b { (say!(lang, "Left out: {named}.", "Laissé de côté : {named}.")) }
                " " (capital(&list.advice(lang))) "."
            }
        }
    }
}

pub fn answer(lang: Lang, found: &Resemblance, document: &Document) -> Markup {
    let rows = observed::rows(lang, found, |strategy: Strategy| strategy.words().label.get(lang).into());
    html! {
        @for (index, words) in observed::answer(lang, found).iter().enumerate() {
            p.answer-line[index == 0] { (words) }
        }
        div.findings {
            (picture(lang, document))
            div {
                @if let Some((headings, rows)) = rows.split_first() {
                    table.figures {
                        tr { @for heading in headings { th scope="col" { (heading) } } }
                        @for row in rows { tr { @for cell in row { td { (cell) } } } }
                    }
                }
                @for note in observed::notes(lang, found) { p.fine { (note) } }
            }
        }
    }
}
