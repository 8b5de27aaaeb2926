//! Pieces that several views share.

use maud::{Markup, html};

use crate::present::fault::Fault;
use crate::present::lang::Lang;
use crate::present::screen::Screen;

pub fn fault(lang: Lang, fault: &Fault) -> Markup {
    html! { p.fault role="alert" { (fault.problem.get(lang)) " " span { (fault.fix.get(lang)) } } }
}

/// What the command would print, a paragraph at a time.
pub fn paragraphs(lang: Lang, describe: impl FnOnce(&mut Screen)) -> Vec<String> {
    let mut screen = Screen::unwrapped(lang);
    describe(&mut screen);
    screen.into_text().lines().filter(|line| !line.is_empty()).map(String::from).collect()
}

pub fn seat(lang: Lang, seat: usize) -> String {
    format!("{} {}", lang.pick("Seat", "Place"), seat + 1)
}

/// The bar and the button of work that may take a while.
pub fn progress(lang: Lang) -> Markup {
    html! {
        div.row.working {
            progress aria-label=(lang.pick("Progress", "Avancement")) data-own {}
            button data-do="abandon" { (lang.pick("Stop", "Arrêter")) }
        }
    }
}
