//! Pieces that several parts share.
//!
//! A `control` shows only where the script runs. A `live` view replaces its `still` twin there, and on
//! paper too once it has been used. The script's sentences are `data-` attributes, with `{0}` for a value.
//!
//! The pupils' paper leaves out what is `teacher-only`, and is the same whatever was done on screen. An element
//! with `data-with` shows only while one of those parts is chosen.

use maud::{Markup, html};

use super::facts::Lesson;
use crate::games::hikers::strategy::Strategy;
use crate::present::lang::Lang;
use crate::present::scenario::Worded;

pub fn strategy_name(lang: Lang, strategy: impl Worded) -> &'static str {
    strategy.words().label.get(lang)
}

/// What a strategy does, as the end of a sentence.
pub fn strategy_in_short(lang: Lang, strategy: Strategy) -> String {
    format!("{}.", strategy.words().does.get(lang))
}

/// Says what each strategy does.
pub fn strategy_key(lang: Lang, lesson: &Lesson) -> Markup {
    html! {
        ul.strategy-key {
            @for strategy in lesson.walkers.iter().map(|walker| walker.strategy) {
                li { strong { (strategy_name(lang, strategy)) } (lang.pick(" ", " : ")) (strategy_in_short(lang, strategy)) }
            }
        }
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

/// Content behind a summary. It is open in the file, so that it prints without scripts, and the script folds it.
pub fn folded(summary: &str, content: Markup) -> Markup {
    html! { details.answer open { summary { (summary) } (content) } }
}

/// A part's folded answer. The pupils' printed copy has lines to write on instead.
pub fn answer(lang: Lang, content: Markup) -> Markup {
    html! {
        div.on-paper.pupils-only.lines { b { (lang.pick("My answer to the question in the heading", "Ma réponse à la question du titre")) } (lines(3)) }
        (folded(lang.pick("The answer", "La réponse"), content))
    }
}

/// A task that is only printed: with lines for pupils, and with its solution for the teacher.
pub fn exercise(lang: Lang, task: &str, solution: &str) -> Markup {
    html! {
        div.on-paper.exercise {
            p { b { (lang.pick("Exercise. ", "Exercice. ")) } (task) }
            p.solution { (solution) }
            div.pupils-only.lines { (lines(2)) }
        }
    }
}

pub fn lines(count: usize) -> Markup {
    html! { @for _ in 0..count { i {} } }
}

/// Tells what is odd about the board. That is often a part's answer, so pupils do not get it on paper.
pub fn notice(content: Markup) -> Markup {
    html! { div.notice.teacher-only { (content) } }
}

/// The Reset button. Once it has cleared something, the script turns it into Undo.
pub fn reset(lang: Lang) -> Markup {
    let name = lang.pick("Reset", "Effacer");
    html! { button data-do="reset" data-reset=(name) data-undo=(lang.pick("Undo", "Rétablir")) { (name) } }
}

pub fn play_or_pause(lang: Lang) -> Markup {
    let name = lang.pick("Play to the end", "Jusqu'au bout");
    html! { button data-do="finish" data-play=(name) data-pause="Pause" { (name) } }
}

/// Names the settings of the figures below, on paper and in saved pictures. The script fills in `{0}` and `{1}`.
pub fn live_settings(words: &str) -> Markup {
    html! { p.settings data-settings=(words) {} }
}

/// Where the script says that a change stopped work that was asked for. It fills in `{0}` and `{1}`.
pub fn cut_short(words: &str) -> Markup {
    html! { p.control.fault.cut-short role="status" data-cut=(words) {} }
}

/// The words in which the script tells a move.
pub fn move_words(lang: Lang) -> Markup {
    html! {
        div #move-words hidden
            data-one=(lang.pick("{1} step in direction {0}", "{1} pas en direction {0}"))
            data-many=(lang.pick("{1} steps in direction {0}", "{1} pas en direction {0}"))
            data-stays=(lang.pick("{0} (it cannot move)", "{0} (reste sur place)"))
            data-rebound=(lang.pick("{0}, with a rebound", "{0}, avec un rebond"))
            data-rebounds=(lang.pick("{0}, with {1} rebounds", "{0}, avec {1} rebonds"))
            data-stopped=(lang.pick("{0}, stopped after {1}", "{0}, arrêté après {1}"))
            data-returns=(lang.pick("{0} (back where it was)", "{0} (revient au même point)")) {}
    }
}

/// What stands for a value that does not exist.
pub const NONE: &str = "–";
