//! The third front end: it answers the questions of the page `results/lab.html`. It is no stable interface.
//!
//! The page and each of its workers hold a [`Lab`], and put questions to it in JSON. The page's own copy keeps
//! the settings and the run, and draws them. The workers' copies do the long work.

mod answer;
mod class;
mod edit;
mod exact;
mod limits;
mod played;
mod question;
mod refusals;
mod reports;
mod settings;
mod state;
mod stuck;
mod studies;
mod tabs;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use self::answer::{Answer, LostRun, typeset};
use self::edit::Removals;
use self::exact::ExactSummary;
use self::limits::malformed;
use self::played::PartialTally;
use self::question::{Link, PageQuestion, Question, WorkerQuestion};
use self::settings::ParsedSettings;
use self::state::PageState;
use self::stuck::Stuck;
use self::studies::SharedStudy;
use self::view::replay::ReplayCache;
use crate::base::watch::Watch;
use crate::games::race;
use crate::games::setup::Setup;
use crate::games::simulation::RunPlan;
use crate::present::fault::Fault;

/// One copy of the program, with what it remembers between two questions.
#[derive(Default)]
pub struct Lab {
    page: Page,
    worker: Worker,
}

impl Lab {
    /// Returns the answer as JSON, and the bytes of the file if one was asked for.
    pub fn answer(&mut self, question: &[u8], watch: &dyn Watch) -> (String, Vec<u8>) {
        let answer = match serde_json::from_slice(question) {
            Ok(Question::Page(question)) => self
                .page
                .answer(question)
                .unwrap_or_else(|fault| Answer::fault(self.page.parsed.lang, &fault)),
            Ok(Question::Worker { link, question }) => {
                self.worker.follow(link);
                let lang = self.worker.parsed.lang;
                self.worker.answer(question, watch).unwrap_or_else(|fault| Answer::fault(lang, &fault))
            }
            Err(error) => Answer::fault(self.page.parsed.lang, &malformed(error)),
        };
        let json = serde_json::to_string(&answer).expect("JSON can hold every answer");
        (json, answer.into_file())
    }
}

/// What the page's own copy remembers: the settings that it last opened, and all that it shows for them.
#[derive(Default)]
struct Page {
    parsed: ParsedSettings,
    state: PageState,
}

impl Page {
    fn answer(&mut self, question: PageQuestion) -> Result<Answer, Fault> {
        let Self { parsed, state } = self;
        match question {
            PageQuestion::Open { link, edit } => return Ok(self.open(link, edit)),
            PageQuestion::Page => return Ok(Answer::html(parsed.lang, view::page(parsed, state))),
            PageQuestion::Result => return Ok(self.result()),
            PageQuestion::Run => return Ok(Answer::Run(state.run_so_far())),
            PageQuestion::Plan { study } => return self.plan(&SharedStudy::new(&self.parsed, &study)?),
            PageQuestion::Join { piece } => state.join(parsed.setup()?, &piece)?,
            PageQuestion::Clear => state.clear(parsed),
            PageQuestion::SetKept { pieces } => {
                state.set_kept(parsed.kept.as_deref().ok_or_else(|| malformed("setKept"))?, &pieces)?
            }
            PageQuestion::SetExact { exact } => state.set_exact(parsed, exact),
            PageQuestion::SetExpert { race } => state.solved_race = Some(race),
            PageQuestion::SetStuck { stuck } => state.stuck = Some(stuck.checked(parsed.hikers_setup()?)?),
        }
        Ok(Answer::Done {})
    }

    fn open(&mut self, link: Link, edit: Option<(String, String)>) -> Answer {
        let lang = link.browser_lang();
        let mut settings = link.settings;
        self.state.refusal = None;
        self.state.removals = Removals::default();
        if let Some((name, value)) = edit {
            match edit::apply(&settings, &name, &value) {
                Ok((edited, removals)) => {
                    settings = edited;
                    self.state.removals = removals;
                }
                Err(fault) => self.state.refusal = Some(fault),
            }
        }
        self.parsed.update(settings, lang);
        let parsed = &self.parsed;
        self.state.switch_to(parsed);
        Answer::Opened {
            settings: parsed.settings.clone(),
            lang: parsed.lang.pick("en", "fr"),
            title: view::title(parsed.lang),
            setup_key: parsed.setup_key(),
            run_key: parsed.run_key(),
            can_play: self.state.can_play(parsed),
            slow_race: parsed.slow_race(),
            games: parsed.games,
            played: self.state.games(),
            lacks_exact: self.state.lacks_exact(parsed),
            has_stuck: self.state.stuck.is_some(),
            to_search: self.state.games_to_search(),
            lost_kept: parsed.kept.as_deref().filter(|_| self.state.kept.is_none()).map(LostRun::new),
        }
    }

    fn result(&self) -> Answer {
        let lang = self.parsed.lang;
        let html = typeset(lang, view::result::section(&self.parsed, &self.state));
        let line = view::command(lang, &view::result::line(&self.parsed, &self.state));
        Answer::Result { html, line: line.into_string() }
    }

    /// Refuses a study that would take too long, judging by the games on the page.
    fn plan(&self, study: &SharedStudy) -> Result<Answer, Fault> {
        let runs = study.series().run_count();
        let games = study.games_per_run();
        let turns_per_game = self.state.turns_per_game(self.parsed.hikers_setup()?);
        limits::turns(turns_per_game * games as f64 * runs as f64)?;
        Ok(Answer::Plan { runs, games })
    }
}

/// What a worker's copy remembers. It only saves time: an answer depends on the question and its link alone.
#[derive(Default)]
struct Worker {
    parsed: ParsedSettings,
    replay: ReplayCache,
    /// The set-up for which it last solved `expert`.
    solved: Option<Arc<race::setup::Setup>>,
}

impl Worker {
    fn follow(&mut self, link: Link) {
        let lang = link.browser_lang();
        if self.parsed.update(link.settings, lang) {
            self.replay = ReplayCache::default();
        }
        if let (Ok(Setup::Race(race)), Some(solved)) = (self.parsed.setup(), &self.solved) {
            race.reuse_expert(solved);
        }
    }

    fn answer(&mut self, question: WorkerQuestion, watch: &dyn Watch) -> Result<Answer, Fault> {
        let parsed = &self.parsed;
        let setup = parsed.setup()?;
        Ok(match question {
            WorkerQuestion::Play { games, whole } => {
                Answer::Piece(PartialTally::play(setup, parsed.seed, games.checked()?, whole))
            }
            WorkerQuestion::PlayStudy { study, run, games, whole } => {
                Answer::Piece(match SharedStudy::new(parsed, &study)?.series().plan(run) {
                    Some(RunPlan { setup, seed, .. }) => {
                        PartialTally::play(&setup, seed, games.checked()?, whole)
                    }
                    None => PartialTally::Refused,
                })
            }
            WorkerQuestion::Solve { insists } => Answer::Exact(ExactSummary::find(parsed, insists, watch)?),
            WorkerQuestion::SolveExpert => {
                let Setup::Race(race) = setup else { return Err(malformed("solveExpert")) };
                race.prepare(watch)?;
                self.solved = Some(Arc::clone(race));
                Answer::Done {}
            }
            WorkerQuestion::FindStuck { games } => {
                Answer::Stuck(Stuck::find(parsed.hikers_setup()?, parsed.seed, games.checked()?))
            }
            WorkerQuestion::Replay { game, turn } => {
                Answer::html(parsed.lang, view::replay::panel(parsed, &mut self.replay, &game, turn)?)
            }
            WorkerQuestion::Advice { left, pack } => reports::advice(parsed, &left, &pack)?,
            WorkerQuestion::Claims { format } => reports::claims(parsed, format.as_deref(), watch)?,
            WorkerQuestion::Class { format } => reports::class(parsed, format.as_deref(), watch)?,
            WorkerQuestion::Study { study, pieces, format } => {
                reports::study(parsed, &study, &pieces, format.as_deref(), watch)?
            }
            WorkerQuestion::SaveRun { run, table, format } => {
                reports::run(parsed, run, &table, &format, watch)?
            }
            WorkerQuestion::Lesson => reports::lesson(parsed, watch)?,
            WorkerQuestion::Kit => reports::kit(parsed)?,
        })
    }
}
