//! The parts of the lesson, and the list of contents from which a teacher picks them.

use maud::{Markup, html};

use crate::present::classroom::draw::pieces::die;
use crate::present::classroom::page::prose;
use crate::present::lang::{Lang, say};

pub struct Part {
    pub id: &'static str,
    /// The notion that it teaches.
    pub title: &'static str,
    /// From which age or class it may suit: a suggestion, since programmes change.
    pub level: &'static str,
    pub minutes: u32,
    pub question: String,
    pub body: Markup,
}

impl Part {
    fn suggestion(&self, lang: Lang) -> String {
        say!(lang, "Suggested from {}", "Suggéré dès {}", self.level)
    }

    pub fn section(&self, lang: Lang, number: usize) -> Markup {
        html! {
            section.part id=(self.id) aria-labelledby={ (self.id) "-title" } {
                header {
                    h2 id={ (self.id) "-title" } { span.number { (number) } " " (self.title) }
                    span.level { (self.suggestion(lang)) }
                    a.up href="#contents" { (lang.pick("Contents", "Sommaire")) }
                    p.question { (self.question) }
                }
                (self.body)
            }
        }
    }
}

pub fn opening(lang: Lang, title: &str, parts: &[Part], origin: Markup) -> Markup {
    let hours = [
        (lang.pick("An hour, ages 13–15", "Une heure au collège"), "game argument live verdicts"),
        (lang.pick("An hour, ages 15–18", "Une heure au lycée"), "game live samples verdicts"),
    ];
    let readers = [
        ("teacher", lang.pick("For the teacher, with answers", "Pour l'enseignant, avec les réponses")),
        ("pupils", lang.pick("For pupils, to fill in", "Pour les élèves, à compléter")),
    ];
    let all = parts.iter().map(|part| part.id).collect::<Vec<_>>().join(" ");
    html! {
        header.opening {
            div.dice { (die(Some(5))) (die(Some(4))) }
            h1 { (title) }
            (prose!(
                lang,
                "A lesson on chance, with two games: **the Lost Hikers** and **the Quantum Race**.",
                "Un cours sur le hasard, avec deux jeux : **les randonneurs égarés** et **la Course Quantique**."
            ))
            (origin)
            div.on-paper.pupils-only.names {
                @for name in lang.pick(["Name", "Class", "Date"], ["Nom", "Classe", "Date"]) { span { (name) } }
            }
        }
        nav #contents aria-label=(lang.pick("Contents", "Sommaire")) {
            ol {
                @for (number, part) in (1..).zip(parts) {
                    li {
                        a href={ "#" (part.id) } {
                            span.number { (number) }
                            span { b { (part.title) } small { (part.suggestion(lang)) " · " (part.minutes) "\u{a0}min" } }
                        }
                        label.control {
                            input type="checkbox" checked autocomplete="off" value=(part.id) data-minutes=(part.minutes)
                                aria-label=(say!(lang, "Keep part {number}", "Garder la partie {number}"));
                        }
                    }
                }
            }
            div.control.row {
                @for (name, ids) in hours { button data-parts=(ids) { (name) } }
                button data-parts=(all) { (lang.pick("Everything", "Tout")) }
                output data-total=(lang.pick("About {0} min", "Environ {0} min")) {}
            }
            div.control.row {
                @let on_paper = lang.pick("On paper", "Sur papier");
                div.choice role="radiogroup" aria-label=(on_paper) {
                    span { (on_paper) }
                    @for (reader, name) in readers {
                        label {
                            input type="radio" name="reader" value=(reader) autocomplete="off" checked[reader == "teacher"];
                            span { (name) }
                        }
                    }
                }
                button data-do="print" { (lang.pick("Print", "Imprimer")) }
            }
            noscript {
                (prose!(
                    lang,
                    "Scripts are off: the page shows games played beforehand. Turn them on to play live.",
                    "Les scripts sont désactivés : la page montre des parties jouées à l'avance. Activez-les pour jouer en direct."
                ))
            }
        }
    }
}
