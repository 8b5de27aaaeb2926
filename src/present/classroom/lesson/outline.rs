//! What frames the lesson's parts: their headings, the list from which a teacher picks them, and the page's origin.

use maud::{Markup, html};

use crate::games::hikers::setup::Setup;
use crate::games::simulation::Simulation;
use crate::present::classroom::draw::pieces::die;
use crate::present::classroom::page;
use crate::present::classroom::page::prose;
use crate::present::lang::{Lang, say};
use crate::present::screen::hikers::board_in_words;

pub struct Part {
    pub id: &'static str,
    /// The notion that it teaches.
    pub title: &'static str,
    /// The age or class from which it may suit. This is only a suggestion, since curricula change.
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

fn rerun(lang: Lang, walk: &Setup, Simulation { seed, goal, .. }: Simulation) -> String {
    page::command("report", walk, lang).flag("seed", seed).flag("games", goal.games).to_string()
}

fn reconstruction(lang: Lang) -> &'static str {
    lang.pick(
        "The rule sheet has lost its picture: the shape of the board and the detail of the rebounds are a reconstruction.",
        "L'image de la fiche est perdue : la forme du plateau et le détail des rebonds sont une reconstitution.",
    )
}

/// Says which board the page is about, and how to make it again. It stands under the title, so that it is
/// printed whichever parts are chosen.
pub fn origin_on_paper(lang: Lang, walk: &Setup, simulation: Simulation) -> Markup {
    html! {
        p.on-paper.fine { (board_in_words(lang, walk)) }
        p.on-paper.fine.solution { (reconstruction(lang)) br; code { (rerun(lang, walk, simulation)) } }
    }
}

pub fn origin_on_screen(lang: Lang, walk: &Setup, simulation: Simulation) -> Markup {
    let seed = simulation.seed;
    html! {
        footer.rerun {
            h3 { (lang.pick("Make this page again", "Refaire cette page")) }
            p {
                span #board-words { (board_in_words(lang, walk)) } " "
                (say!(
                    lang,
                    "The program hasard computed every figure, and played its games from the seed {seed}. This command writes the very same page:",
                    "Le programme hasard a calculé chaque nombre, et joué ses parties à partir de la graine {seed}. Cette commande réécrit la même page :"
                ))
            }
            code { (rerun(lang, walk, simulation)) }
            p.fine {
                (lang.pick(
                    "Games played live use the browser's own dice, so they differ every time. ",
                    "Les parties en direct utilisent les dés du navigateur, et changent donc à chaque fois. ",
                ))
                (reconstruction(lang))
            }
        }
    }
}
