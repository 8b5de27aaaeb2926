//! Pieces that several parts share.
//!
//! A `control` shows only where the script runs. A `live` view replaces its `still` twin there, and on
//! paper too once it has been used. The script's sentences are `data-` attributes, with `{0}` for a value.

use maud::{Markup, html};

use super::facts::Lesson;
use crate::games::hikers::strategy::Strategy;
use crate::present::lang::Lang;

pub fn strategy_name(lang: Lang, strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random => lang.pick("Random", "Au hasard"),
        Strategy::Textbook => lang.pick("Textbook", "La fiche"),
        Strategy::Greedy => lang.pick("Greedy", "Gloutonne"),
        Strategy::Planner => lang.pick("Planner", "Optimale"),
    }
}

pub fn strategy_in_short(lang: Lang, strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random => {
            lang.pick("takes either die as the direction.", "tire au sort le dé de la direction.")
        }
        Strategy::Textbook => lang.pick(
            "heads forward as the rule sheet does, blind to the board.",
            "vise l'avant, comme la fiche du jeu, sans regarder le plateau.",
        ),
        Strategy::Greedy => {
            lang.pick("gains the most rows, rebounds included.", "gagne le plus de rangées, rebonds compris.")
        }
        Strategy::Planner => lang.pick(
            "goes where the fewest turns remain on average.",
            "va là où il reste le moins de lancers en moyenne.",
        ),
    }
}

/// One radio button for each strategy that can play on this board.
pub fn strategy_choice(lang: Lang, lesson: &Lesson, group: &str) -> Markup {
    let title = lang.pick("Strategy", "Stratégie");
    html! {
        div.control.choice role="radiogroup" aria-label=(title) {
            span { (title) }
            @for strategy in lesson.walkers.iter().map(|walker| walker.strategy) {
                label title=(strategy_in_short(lang, strategy)) {
                    input type="radio" name=(group) value=(strategy.name()) autocomplete="off"
                        checked[strategy == Strategy::Textbook];
                    span { (strategy_name(lang, strategy)) }
                }
            }
        }
    }
}

/// A large figure under its name. The script finds it by `key`.
pub fn tile(key: &str, name: &str, value: &str) -> Markup {
    html! { div.tile { span { (name) } b data-value=(key) { (value) } } }
}

/// Open in the file, so that it prints without scripts. The script folds it until the class has tried.
pub fn answer(lang: Lang, content: Markup) -> Markup {
    html! { details.answer open { summary { (lang.pick("The answer", "La réponse")) } (content) } }
}

pub fn notice(content: Markup) -> Markup {
    html! { div.notice { (content) } }
}

pub fn reset(lang: Lang) -> Markup {
    html! { button data-do="reset" { (lang.pick("Reset", "Effacer")) } }
}

/// What stands for a value that does not exist.
pub const NONE: &str = "–";
