//! Pieces that several views share.

use maud::{Markup, html};

use crate::present::fault::Fault;
use crate::present::lang::Lang;
use crate::present::screen::Screen;

pub fn fault(lang: Lang, fault: &Fault) -> Markup {
    html! { p.fault role="alert" { (capital(fault.problem.get(lang))) " " span { (capital(fault.fix.get(lang))) } } }
}

/// A flag, a point or a quoted value that opens a sentence stays as it is.
pub fn capital(words: &str) -> String {
    let is_word = words.split([' ', '\'']).next().is_some_and(|first| first.chars().all(char::is_lowercase));
    let (initial, rest) = words.split_at(words.chars().next().filter(|_| is_word).map_or(0, char::len_utf8));
    initial.to_uppercase() + rest
}

/// A command line that wraps between its words alone, and writes CSV as the page does.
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
