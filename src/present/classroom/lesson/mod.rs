//! The lesson: nine parts, each a question, something to try, and the answer.

mod always;
mod argument;
mod budget;
mod facts;
mod fairness;
mod game;
mod live;
mod outline;
mod program;
mod python;
mod race;
mod samples;
mod script;
mod tables;
mod verdicts;
mod walker;
mod whole;
pub mod widgets;

use maud::html;

use self::facts::Lesson;
use super::page;
use crate::base::watch::Watch;
use crate::games::error::RunError;
use crate::games::hikers::setup::Setup;
use crate::games::simulation::Simulation;
use crate::present::lang::Lang;

/// The whole file. `walk` is a lone `textbook` hiker's set-up, and `simulation` holds the seed and the games.
pub fn page(walk: &Setup, lang: Lang, simulation: Simulation, watch: &dyn Watch) -> Result<String, RunError> {
    let lesson = &Lesson::new(walk, simulation, watch)?;
    let parts = [
        game::part(lang, lesson),
        argument::part(lang),
        live::part(lang, lesson),
        samples::part(lang, lesson),
        always::part(lang, lesson),
        whole::part(lang, lesson),
        race::part(lang, lesson),
        verdicts::part(lang, lesson),
        program::part(lang, lesson),
    ];
    let title = lang.pick("Will the hiker ever get home?", "Le randonneur finira-t-il par arriver ?");
    let body = html! {
        (outline::opening(lang, title, &parts, outline::origin_on_paper(lang, walk, simulation)))
        main data-save=(lang.pick("Save as a picture: {0}", "Enregistrer l'image : {0}")) {
            (game::reminder(lang, lesson, &parts))
            @for (number, part) in (1..).zip(&parts) { (part.section(lang, number)) }
            (outline::origin_on_screen(lang, walk, simulation))
        }
        (widgets::move_words(lang))
    };
    let styles = [
        include_str!("../style/lesson.css"),
        include_str!("../style/charts.css"),
        include_str!("../style/parts.css"),
        include_str!("../style/print.css"),
    ];
    Ok(page::document(lang, title, &styles, body, script::tags(lesson)))
}
