//! The lesson: eight parts, each a question, something to try, and the answer.

mod always;
mod argument;
mod budget;
mod facts;
mod game;
mod hadamard;
mod hands;
mod live;
mod outline;
mod race;
mod samples;
mod script;
mod table;
mod tables;
mod verdicts;
mod walker;
mod whole;
mod widgets;

use maud::html;

pub use self::facts::Lesson;
use super::page;
use crate::present::lang::Lang;

impl Lesson {
    /// `rerun` is the command that makes this page again.
    pub fn page(&self, lang: Lang, rerun: &str) -> String {
        let parts = [
            game::part(lang, self),
            argument::part(lang),
            live::part(lang, self),
            samples::part(lang, self),
            always::part(lang, self),
            whole::part(lang, self),
            race::part(lang, self),
            verdicts::part(lang, self, rerun),
        ];
        let title = lang.pick("Will the hiker ever get home?", "Le randonneur finira-t-il par arriver ?");
        let body = html! {
            (outline::opening(lang, title, &parts))
            main { @for (number, part) in (1..).zip(&parts) { (part.section(lang, number)) } }
        };
        let styles = [
            include_str!("../style/lesson.css"),
            include_str!("../style/charts.css"),
            include_str!("../style/parts.css"),
            include_str!("../style/print.css"),
        ];
        page::document(lang, title, &styles, body, script::tags(self))
    }
}
