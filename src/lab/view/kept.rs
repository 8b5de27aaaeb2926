//! The result that the reader has kept, to compare the next ones with it.

use maud::{Markup, html};

use super::caption::{footnote, mean, setup_in_words};
use super::widgets::progress;
use crate::games::simulation::Counts;
use crate::lab::settings::ParsedSettings;
use crate::lab::state::PageState;
use crate::present::lang::{Lang, say};
use crate::present::screen::share_and_interval;

/// Shows it with the settings that gave it. One that a reload has lost has a button to play it again.
pub fn result(parsed: &ParsedSettings, state: &PageState) -> Markup {
    let lang = parsed.lang;
    let Some(kept) = parsed.kept.as_deref() else { return html! {} };
    let Ok(setup) = kept.setup() else { return html! {} };
    let counts = state.kept.as_ref().map(|played| &played.tally);
    html! {
        div #kept .task {
            p.kept-result {
                span {
                    strong { @match counts {
                        Some(counts) => (say!(lang, "Kept: {}", "Gardé : {}", mean(lang, counts))),
                        None => (lang.pick("Kept, to be played again", "Gardé, à rejouer")),
                    } }
                    " (" (lang.games(kept.games)) "). "
                    @if let Some(shares) = counts.and_then(|counts| seats_shares(lang, counts)) { strong { (shares) } " " }
                    (setup_in_words(kept, setup))
                    @if let Some(footnote) = counts.and_then(|counts| footnote(lang, counts)) { " " (footnote) }
                }
                button.link data-do="forget" { (lang.pick("Remove", "Retirer")) }
            }
            @if counts.is_none() {
                div.row.idle { button data-do="play-kept" { (lang.pick("Play it again", "Le rejouer")) } }
                (progress(lang))
            }
            div #kept-fault .out data-own {}
        }
    }
}

/// Gives each seat's share of the wins, in a board game of several players.
fn seats_shares(lang: Lang, counts: &Counts) -> Option<String> {
    let Counts::Hikers(setup, tally) = counts else { return None };
    let of_seat = |index: usize| {
        let (share, _) = share_and_interval(lang, tally.wins[index], tally.games());
        let seat = index + 1;
        say!(lang, "{share} for seat {seat}", "{share} pour la place {seat}")
    };
    let shares: Vec<String> = (0..setup.players()).map(of_seat).collect();
    (shares.len() > 1).then(|| say!(lang, "Wins: {}.", "Victoires : {}.", lang.list(&shares)))
}
