//! Pieces that several views share.

use std::collections::BTreeSet;

use maud::{Markup, PreEscaped, html};

use crate::lab::refusals::name_controls;
use crate::lab::settings::ParsedSettings;
use crate::present::fault::Fault;
use crate::present::format::document::Document;
use crate::present::format::svg;
use crate::present::lang::{Lang, Text, capitalised};
use crate::present::screen::Screen;

pub fn fault(lang: Lang, fault: &Fault) -> Markup {
    let sentence = |words: &Text| capital(&name_controls(lang, words.get(lang)));
    html! { p.fault role="alert" { (sentence(&fault.problem)) " " span { (sentence(&fault.fix)) } } }
}

/// Gives a sentence its capital, unless it opens with a point or a quoted value.
pub fn capital(words: &str) -> String {
    let is_word =
        words.split([' ', '\'', '-']).next().is_some_and(|first| first.chars().all(char::is_lowercase));
    if is_word { capitalised(words) } else { words.into() }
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

/// The command's own chart of a document's first table.
pub fn picture(lang: Lang, document: &Document) -> Markup {
    let file = svg::picture(lang, document, &document.tables[0], "");
    // A page cannot hold the XML declaration that starts the file.
    html! { div.picture { (PreEscaped(&file[file.find("<svg").unwrap_or(0)..])) } }
}

pub fn seat(lang: Lang, seat: usize) -> String {
    format!("{} {}", lang.pick("Seat", "Place"), seat + 1)
}

/// The menu of the games that a study plays in each of its runs, which is the setting `name`.
pub fn games_menu(parsed: &ParsedSettings, name: &str, label: &str, usual: u64) -> Markup {
    let chosen = parsed.settings.games(name).and_then(Result::ok).unwrap_or(usual);
    let offered = BTreeSet::from([1000, 10_000, 100_000, 1_000_000, chosen]);
    html! {
        label.field {
            (label)
            select name=(name) data-option="each" {
                @for games in offered { option value=(games) selected[games == chosen] { (parsed.lang.count(games)) } }
            }
        }
    }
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
