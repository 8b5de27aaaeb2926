//! The third front end: what the page `results/lab.html` asks of the program. It is no stable interface.
//!
//! The page and each of its workers hold a [`Lab`], and put questions to it in JSON. Every question comes with
//! the page's settings. The page's own `Lab` draws it and joins the pieces of its run; workers do the long work.

mod edit;
mod exact;
mod limits;
mod played;
mod question;
mod reports;
mod settings;
mod state;
mod stuck;
mod studies;
mod view;

use maud::Markup;
use serde_json::{Value, json};

use self::exact::ExactSummary;
use self::played::PartialTally;
use self::question::Question;
use self::settings::ParsedSettings;
use self::state::PageState;
use self::stuck::Stuck;
use self::studies::SharedStudy;
use crate::base::watch::Watch;
use crate::games::hikers::replay::Replay;
use crate::games::race;
use crate::games::setup::Setup;
use crate::present::classroom::page::typeset_but_programs;
use crate::present::fault::Fault;
use crate::present::scenario::number;

/// One copy of the program, with what it remembers between two questions.
#[derive(Default)]
pub struct Lab {
    /// A set-up keeps its plans once they are worked out.
    asked: Option<ParsedSettings>,
    state: PageState,
    replay: Option<view::replay::Watched>,
}

impl Lab {
    /// Gives JSON, which has the markup of a `fault` if there is one, and the bytes of any file asked for.
    pub fn answer(&mut self, question: &[u8], watch: &dyn Watch) -> (String, Vec<u8>) {
        let question = Question::new(question);
        let mut settings = question.settings();
        let mut refusal = None;
        if let Some((name, value)) = question.edit() {
            match edit::apply(&settings, name, value) {
                Ok(edited) => (refusal, settings) = (edit::losses(&settings, &edited, name), edited),
                Err(fault) => refusal = Some(fault),
            }
        }
        let asked = self.asked.take().filter(|asked| asked.settings == settings).unwrap_or_else(|| {
            self.replay = None;
            ParsedSettings::new(settings, question.lang())
        });
        let mut file = Vec::new();
        let answer = match question.text("ask") {
            "open" => Ok(self.open(&asked, refusal)),
            _ => self
                .at_the_desk(&asked, &question)
                .map_or_else(|| self.work(&asked, &question, watch, &mut file), Ok),
        };
        let answer =
            answer.unwrap_or_else(|fault| json!({ "fault": set(&asked, view::fault(asked.lang, &fault)) }));
        self.asked = Some(asked);
        (answer.to_string(), file)
    }

    fn open(&mut self, asked: &ParsedSettings, refusal: Option<Fault>) -> Value {
        let is_new = self.state.turn_to(asked);
        self.state.refusal = refusal;
        json!({
            "settings": asked.settings.0,
            "lang": asked.lang.pick("en", "fr"),
            "title": view::title(asked.lang),
            "isNew": is_new,
            "isSound": asked.setup().is_ok(),
            "games": asked.games,
            "played": self.state.games(),
        })
    }

    /// What the page asks of its own copy. `None` for any other question.
    fn at_the_desk(&mut self, asked: &ParsedSettings, question: &Question) -> Option<Value> {
        let state = &mut self.state;
        match question.text("ask") {
            "page" => return Some(json!({ "html": set(asked, view::page(asked, state)) })),
            "result" => {
                let html = set(asked, view::result::section(asked, state));
                return Some(
                    json!({ "html": html, "line": view::command(asked.lang, &view::result::line(asked, state)).0 }),
                );
            }
            "run" => return Some(state.to_save()),
            "join" => state.join(asked.setup().ok()?, &question.0["piece"]),
            "clear" => state.clear(asked),
            "know" => state.known = ExactSummary(question.0["found"].clone()),
            "mark" => state.stuck = Stuck::from_json(&question.0["found"]),
            "keep" => state.keep(asked),
            "forget" => state.kept = None,
            _ => return None,
        }
        Some(json!({}))
    }

    fn work(
        &mut self,
        asked: &ParsedSettings,
        it: &Question,
        watch: &dyn Watch,
        file: &mut Vec<u8>,
    ) -> Result<Value, Fault> {
        Ok(match (it.text("ask"), it.number("run"), asked.setup()?) {
            ("plan", ..) => SharedStudy::new(asked, it)?.0.plan(asked, &self.state)?,
            ("play", None, setup) => PartialTally::play(setup, asked.seed, it).to_json(),
            ("play", Some(run), _) => {
                let plan = SharedStudy::new(asked, it)?.0.series().plan(run as usize);
                plan.map_or(json!({}), |plan| PartialTally::play(&plan.setup, plan.seed, it).to_json())
            }
            ("solve", ..) => ExactSummary::find(asked, it.0["insists"] == true, watch)?.0,
            ("stuck", _, Setup::Hikers(setup)) => Stuck::find(setup, asked.seed, it),
            ("replay", ..) => json!({ "html": set(asked, self.replay(asked, it)?) }),
            _ => {
                let (html, name) = reports::answer(asked, it, watch, file)?;
                json!({ "html": set(asked, html), "name": name })
            }
        })
    }

    fn replay(&mut self, asked: &ParsedSettings, question: &Question) -> Result<Markup, Fault> {
        let number = number::games(question.text("game")).map_err(|fault| fault.at_flag("game"))? - 1;
        let now = question.text("turn").parse().unwrap_or(0);
        Ok(match asked.setup()? {
            Setup::Race(setup) => {
                view::replay::race(asked.lang, &race::replay::seeded(setup, asked.seed, number), now)
            }
            Setup::Hikers(setup) => {
                // A game that never ends is long to play again at each move.
                let watched = self.replay.take().filter(|it| it.number == number).unwrap_or_else(|| {
                    let Replay { obstacles, turns, winner, .. } = Replay::seeded(setup, asked.seed, number);
                    view::replay::Watched { number, obstacles, turns, winner }
                });
                view::replay::hikers(asked, setup, self.replay.insert(watched), now)
            }
        })
    }
}

fn set(asked: &ParsedSettings, markup: Markup) -> String {
    typeset_but_programs(asked.lang, &markup.0)
}
