//! From a study's results to the document that every format is written from.

use super::format::choice::TableChoice;
use super::format::document::{Document, Heading};
use super::lang::{Lang, say};
use super::scenario::{CommandLine, Flag, GameKind, Request, observed};
use super::screen::Screen;
use super::{claims, screen};
use crate::base::stats::histogram::Histogram;
use crate::games::study::claims::{ClaimsStudy, Judgement};
use crate::games::study::compare::{CompareStudy, Comparison};
use crate::games::study::observed::Resemblance;
use crate::games::study::obstacles::{ObstacleStudy, Survey};
use crate::games::study::results::Results;
use crate::games::study::run::RunStudy;
use crate::games::table::Table;

/// The flag that asks for an [`ObstacleStudy`].
pub const EACH_OBSTACLE: &str = "each-obstacle";

/// The flag that gives the turns of a class's games.
pub const OBSERVED: &str = "observed";

/// Who a document is for.
#[derive(Clone, Copy)]
pub struct Audience<'a> {
    pub lang: Lang,
    /// Without a reader, the text for people is not composed.
    pub reads_text: bool,
    pub tables: &'a TableChoice,
}

impl Audience<'_> {
    /// Puts a document together but for its answer, and ends its `rerun` line with the tables that were named.
    pub fn document(
        self,
        heading: Heading,
        rerun: CommandLine,
        games: u64,
        tables: Vec<Table>,
        text: impl FnOnce(Lang) -> String,
    ) -> Document {
        Document {
            heading,
            games: Some(games),
            rerun: self.rerun(rerun),
            tables,
            text: if self.reads_text { text(self.lang) } else { String::new() },
            answer: String::new(),
            translated: None,
            overview: None,
            as_it_is: None,
            class: None,
        }
    }

    pub fn rerun(self, line: CommandLine) -> String {
        line.flags("table", self.tables.unusual()).to_string()
    }
}

/// The heading is known before any game is played, when a streamed table needs it.
pub fn heading_of_run(request: &Request, seed: u64) -> Heading {
    let settings = request.settings(request.game.flags());
    Heading { command: request.game.name().into(), seed: Some(seed), settings }
}

/// The command that plays this many games of a set-up.
pub fn line_of_run(request: &Request, seed: u64, games: u64) -> CommandLine {
    CommandLine::new(request.game.name()).setup(request).flag("seed", seed).flag("games", games)
}

pub fn of_run(request: &Request, study: &RunStudy, results: &Results, audience: Audience) -> Document {
    let goal = study.plan.goal;
    let measure = study.plan.measure;
    let played = results.run.games;
    // A shard is found from the games of the whole run. Any other run is given again by the games that it played.
    let games = if goal.shard.is_some() { goal.games } else { played };
    let rerun = line_of_run(request, results.seed, games)
        .measure(measure)
        .flags("shard", goal.shard)
        .switch("exact", results.has_exact());
    let text = |lang| screen::run::shard(lang, goal, played) + &screen::run::text(results, measure, lang);
    let heading = heading_of_run(request, results.seed);
    let mut answer = screen::run::answer(results, measure, audience.lang);
    answer += &screen::run::shard(audience.lang, goal, played);
    Document { answer, ..audience.document(heading, rerun, played, results.tables.clone(), text) }
}

/// The command that sets a class's games against the theory.
pub fn line_of_class(request: &Request, turns: &Histogram) -> CommandLine {
    CommandLine::new(request.game.name()).setup(request).flag(OBSERVED, observed::spell(turns))
}

/// No game is simulated, so there is no seed, and the games are the class's.
pub fn of_class(request: &Request, found: &Resemblance, audience: Audience) -> Document {
    let mut settings = request.settings(request.game.flags());
    settings.push((OBSERVED, observed::spell(&found.turns).into()));
    let heading = Heading { command: request.game.name().into(), seed: None, settings };
    let rerun = line_of_class(request, &found.turns);
    let text = |lang| screen::observed::text(lang, found);
    let mut paragraphs = screen::observed::answer(audience.lang, found);
    paragraphs.extend(screen::observed::notes(audience.lang, found));
    Document {
        answer: paragraphs.join("\n") + "\n",
        class: Some(found.clone()),
        ..audience.document(heading, rerun, found.games(), vec![found.table()], text)
    }
}

/// The document of a class, with a run of the same set-up after it.
pub fn of_class_and_run(
    request: &Request,
    found: &Resemblance,
    run: Document,
    audience: Audience,
) -> Document {
    let lang = audience.lang;
    let mut class = of_class(request, found, audience);
    let games = lang.games(run.games.unwrap_or_default());
    let seed = run.heading.seed.unwrap_or_default();
    let aside = say!(
        lang,
        "Simulated: {games}, seed {seed}. {}",
        "Simulation : {games}, graine {seed}. {}",
        run.answer
    );
    let mut screen = Screen::new(lang);
    screen.blank();
    screen.paragraphs(aside.lines().map(String::from));
    class.text += &screen.into_text();
    class.answer += &aside;
    class.heading.seed = run.heading.seed;
    class.games = run.games;
    class.tables.extend(run.tables);
    class.rerun = format!("{} --{OBSERVED} {}", run.rerun, observed::spell(&found.turns));
    class
}

/// These are the flags of `hikers`, but for the one that the arrangements set.
pub fn flags_of_comparison() -> impl Iterator<Item = &'static Flag> {
    GameKind::Hikers.flags().filter(|flag| flag.name != "first")
}

pub fn of_comparison(
    request: &Request,
    study: &CompareStudy,
    comparison: &Comparison,
    audience: Audience,
) -> Document {
    let seed = study.seed;
    let settings = request.settings(flags_of_comparison());
    let heading = Heading { command: "compare".into(), seed: Some(seed), settings };
    let rerun = CommandLine::new("compare").setup(request).flag("seed", seed).flag("games", study.goal.games);
    let text = |lang| screen::compare::text(lang, comparison, seed);
    let answer = screen::compare::answer(audience.lang, comparison);
    Document { answer, ..audience.document(heading, rerun, comparison.games(), comparison.tables(), text) }
}

pub fn of_survey(request: &Request, study: &ObstacleStudy, survey: &Survey, audience: Audience) -> Document {
    let mut heading = heading_of_run(request, study.seed);
    heading.settings.push((EACH_OBSTACLE, true.into()));
    // Each point stops after its own number of games, so only the precision gives them all again.
    let rerun = CommandLine::new(request.game.name())
        .setup(request)
        .switch(EACH_OBSTACLE, true)
        .flag("seed", study.seed)
        .flag("games", study.goal.games)
        .flags("precision", study.goal.precision)
        .switch("exact", survey.has_exact);
    let text = |lang| screen::each_obstacle::text(lang, survey, study.seed);
    let answer = screen::each_obstacle::answer(audience.lang, survey);
    let as_it_is = survey.as_it_is().figures().copied();
    Document {
        answer,
        as_it_is,
        ..audience.document(heading, rerun, survey.games(), vec![survey.table()], text)
    }
}

pub fn of_claims(
    request: &Request,
    study: &ClaimsStudy,
    judgement: &Judgement,
    audience: Audience,
) -> Document {
    let Judgement { run, paces } = judgement;
    let settings = request.settings(Flag::of_the_board());
    let heading = Heading { command: "claims".into(), seed: Some(study.seed), settings };
    let rerun = CommandLine::new("claims").setup(request).flag("seed", study.seed).flag("games", run.games);
    let text = |lang| claims::describe(lang, &study.setup, study.seed, &run.tally, paces);
    Document {
        answer: claims::answer(audience.lang, &run.tally),
        translated: Some(claims::translated_table(audience.lang, &claims::worded(&study.setup, &run.tally))),
        ..audience.document(heading, rerun, run.games, tables_of_claims(study, judgement), text)
    }
}

/// These tables hold words, so they are made on this floor.
pub fn tables_of_claims(study: &ClaimsStudy, judgement: &Judgement) -> Vec<Table> {
    vec![claims::table(&study.setup, &judgement.run.tally), claims::rules::table(&judgement.paces)]
}
