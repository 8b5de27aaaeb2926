//! Pieces that several views share.

use maud::{Markup, html};

use crate::present::fault::Fault;
use crate::present::lang::Lang;
use crate::present::screen::Screen;

pub fn fault(lang: Lang, fault: &Fault) -> Markup {
    html! { p.fault role="alert" { (capital(fault.problem.get(lang))) " " span { (capital(fault.fix.get(lang))) } } }
}

/// Gives a sentence its capital, unless it opens with a flag, a point or a quoted value.
pub fn capital(words: &str) -> String {
    let is_word = words.split([' ', '\'']).next().is_some_and(|first| first.chars().all(char::is_lowercase));
    let mut letters = words.chars();
    match letters.next() {
        Some(initial) if is_word => initial.to_uppercase().chain(letters).collect(),
        _ => words.into(),
    }
}

/// Shows a command line, which wraps only between words. In French it asks for the CSV that the page writes.
pub fn command(lang: Lang, line: &str) -> Markup {
    let line = format!("{line}{}", lang.pick("", " --decimal-comma"));
    html! { @for (place, word) in line.split(' ').enumerate() { @if place > 0 { " " } span { (word) } } }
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
