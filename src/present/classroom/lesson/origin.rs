//! The board that the page is about, and how to make the page again.

use maud::{Markup, html};

use crate::games::hikers::setup::Setup;
use crate::games::simulation::Simulation;
use crate::present::classroom::page;
use crate::present::lang::{Lang, say};
use crate::present::screen::hikers::board_in_words;

fn rerun(lang: Lang, walk: &Setup, Simulation { seed, goal, .. }: Simulation) -> String {
    format!("{} --seed {seed} --games {}", page::command("report", walk, lang), goal.games)
}

fn reconstruction(lang: Lang) -> &'static str {
    lang.pick(
        "The rule sheet has lost its picture: the shape of the board and the detail of the rebounds are a reconstruction.",
        "L'image de la fiche est perdue : la forme du plateau et le détail des rebonds sont une reconstitution.",
    )
}

/// Under the title, where it is printed whichever parts are chosen, and never alone on a last sheet.
pub fn on_paper(lang: Lang, walk: &Setup, simulation: Simulation) -> Markup {
    html! {
        p.on-paper.fine { (board_in_words(lang, walk)) }
        p.on-paper.fine.solution { (reconstruction(lang)) br; code { (rerun(lang, walk, simulation)) } }
    }
}

pub fn on_screen(lang: Lang, walk: &Setup, simulation: Simulation) -> Markup {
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
