//! What the commands would write, to show in the page or to save.

use maud::{Markup, html};

use super::limits;
use super::played::PartialTally;
use super::question::Question;
use super::settings::ParsedSettings;
use super::studies::{Runs, Study};
use super::view::{hand, studies};
use crate::base::simd::Kernel;
use crate::base::table::Table;
use crate::base::watch::Watch;
use crate::games::compare::Comparison;
use crate::games::each_obstacle::{Outcome, Survey};
use crate::games::engine::{Ending, Goal, Run};
use crate::games::race::exact::advice;
use crate::games::results::{ON_REQUEST, Results};
use crate::games::setup::Setup;
use crate::games::simulation::{Simulation, check_table};
use crate::games::{claims, exact};
use crate::present::chart::tables::drawn;
use crate::present::classroom::{kit, lesson};
use crate::present::fault::Fault;
use crate::present::format::document::{Document, Heading, Style};
use crate::present::format::{FORMATS, TableCapacity};
use crate::present::lang::Lang;
use crate::present::scenario::{Flag, GameKind, Request, read};
use crate::present::{self, screen};

/// The markup to show, and the name of the `file` if one is asked for.
pub fn answer(
    asked: &ParsedSettings,
    it: &Question,
    watch: &dyn Watch,
    file: &mut Vec<u8>,
) -> Result<(Markup, String), Fault> {
    let lang = asked.lang;
    let setup = asked.setup()?;
    let (html, document) = match it.text("ask") {
        page @ ("lesson" | "kit") => return classroom(asked, page == "kit", watch, file),
        "advice" if it.text("format").is_empty() => {
            let setup = asked.request.race.build()?;
            let html = match advice::check(&setup) {
                Ok(hand) => hand::advice(lang, &setup, &advice::for_hand(&setup, hand), it),
                Err(why) => hand::no_advice(lang, why),
            };
            return Ok((html, String::new()));
        }
        "claims" => claims(asked, watch)?,
        "obstacles" | "compare" => study(asked, it)?,
        _ => (html! {}, run(asked, setup, it, watch)?),
    };
    let name = if it.text("format").is_empty() { String::new() } else { write(asked, &document, it, file)? };
    Ok((html, name))
}

fn write(
    asked: &ParsedSettings,
    document: &Document,
    it: &Question,
    file: &mut Vec<u8>,
) -> Result<String, Fault> {
    let format = read::choice(it.text("format"), &Vec::from_iter(FORMATS), |format| format.name)?;
    let all: Vec<&str> = document.tables.iter().map(|table| table.name).collect();
    let named = all.iter().copied().find(|&name| name == it.text("table")).unwrap_or(all[0]);
    let tables = match format.holds {
        TableCapacity::Several => {
            all.into_iter().filter(|&name| name != "seats" || asked.game() != GameKind::Walk).collect()
        }
        TableCapacity::Chart => vec![drawn(&all, named).unwrap_or(named)],
        TableCapacity::One | TableCapacity::Words => vec![named],
    };
    if format.holds == TableCapacity::Several {
        limits::rows(document.tables_named(&tables).map(|table| table.row_count).sum())?;
    }
    let style = Style { lang: asked.lang, decimal_comma: asked.lang == Lang::Fr, spill: None };
    (format.writer)(style).finish(file, document, &tables).expect("memory takes any bytes");
    let command = document.heading.command.as_str();
    let is_run = tables.len() > 1 || tables[0] == command;
    Ok(format!(
        "{}.{}",
        if is_run { command.into() } else { format!("{command}-{}", tables[0]) },
        format.name
    ))
}

fn run(asked: &ParsedSettings, setup: &Setup, it: &Question, watch: &dyn Watch) -> Result<Document, Fault> {
    let Some(PartialTally::Played(tally)) =
        PartialTally::from_json(setup, &it.0["piece"]).filter(PartialTally::has_games)
    else {
        return Err(studies::nothing_to_save());
    };
    let offered = [studies::tables_of(asked.game()), &["advice"]].concat();
    let with_exact = it.0["isExact"] == true;
    // Like the command with no `--table`, for a workbook and for the first table.
    let named =
        offered[1..].iter().copied().find(|&name| name == it.text("table") && it.text("format") != "xlsx");
    named.map_or(Ok(()), |name| check_table(setup, name))?;
    let is_wanted = |name: &str| match (named, it.text("format")) {
        (Some(named), _) => name == named,
        (None, "csv") => name == offered[0],
        (None, "svg") => ["turns", "hands"].contains(&name),
        (None, _) => !ON_REQUEST.contains(&name),
    };
    let run = Run { games: tally.games(), tally: tally.counts(setup), ending: Ending::Reached };
    let exact = with_exact.then(|| exact::solve(setup, false, watch)).transpose()?;
    let mut results = Results::new(&run, asked.seed, is_wanted);
    exact.iter().try_for_each(|exact| results.add_exact(exact, is_wanted, watch))?;
    let rerun =
        asked.line(run.games, with_exact) + &named.map_or(String::new(), |name| format!(" --table {name}"));
    let heading = heading(asked, asked.game().name(), &asked.request, asked.game().flags());
    Ok(Document { heading, games: Some(run.games), rerun, tables: results.tables, text: String::new() })
}

fn heading(
    asked: &ParsedSettings,
    command: &str,
    request: &Request,
    flags: impl Iterator<Item = &'static Flag>,
) -> Heading {
    Heading { command: command.into(), seed: Some(asked.seed), settings: request.settings(flags) }
}

/// `own` are the flags that follow those of the set-up.
fn document(heading: Heading, request: &Request, own: String, games: u64, tables: Vec<Table>) -> Document {
    let rerun = [vec![format!("hasard {}", heading.command)], request.flags_to_rerun(), vec![own]].concat();
    Document { heading, games: Some(games), rerun: rerun.join(" "), tables, text: String::new() }
}

fn claims(asked: &ParsedSettings, watch: &dyn Watch) -> Result<(Markup, Document), Fault> {
    let request = asked.settings.board();
    let seed = asked.seed;
    let setup = request.hikers.build()?;
    let run = claims::judge(&setup, seed, None, Kernel::Vector, watch)?;
    let claims = present::claims::worded(&setup, &run.tally);
    let heading = heading(asked, "claims", &request, Flag::of_the_board());
    let own = format!("--seed {seed} --games {}", run.games);
    let document = document(heading, &request, own, run.games, vec![present::claims::table(&claims)]);
    Ok((studies::verdicts(asked.lang, &claims, &document), document))
}

fn study(asked: &ParsedSettings, it: &Question) -> Result<(Markup, Document), Fault> {
    let lang = asked.lang;
    let game = asked.game();
    let study = Study::new(asked, it)?;
    let runs = study.joined(&it.0["pieces"]);
    let own = format!("--seed {} --games {}", asked.seed, study.games);
    let request = Request { hikers: study.setup.to_builder(), ..asked.request.clone() };
    match &study.runs {
        Runs::Obstacles(placements) => {
            let runs = runs.into_iter().map(|run| run.map_or(Outcome::REFUSED, Outcome::of));
            let survey = Survey::new(&study.setup, placements, runs.collect());
            let mut heading = heading(asked, game.name(), &request, game.flags());
            heading.settings.push(("each-obstacle", true.into()));
            let document = document(
                heading,
                &request,
                format!("--each-obstacle {own}"),
                survey.games(),
                vec![survey.table()],
            );
            Ok((
                studies::charted(lang, &screen::each_obstacle::answer(lang, &survey), &[], &document),
                document,
            ))
        }
        Runs::Compare(arrangements) => {
            let comparison = Comparison::new(arrangements, runs.into_iter().flatten().collect());
            if let Ending::Endless { games } = comparison.ending {
                return Err(screen::hikers::endless(&study.setup, games));
            }
            let heading =
                heading(asked, "compare", &request, game.flags().filter(|flag| flag.name != "first"));
            let document = document(heading, &request, own, comparison.games(), comparison.tables());
            let figures = screen::compare::rows(lang, &comparison.effects());
            Ok((
                studies::charted(lang, &screen::compare::answer(lang, &comparison), &figures, &document),
                document,
            ))
        }
    }
}

fn classroom(
    asked: &ParsedSettings,
    is_kit: bool,
    watch: &dyn Watch,
    file: &mut Vec<u8>,
) -> Result<(Markup, String), Fault> {
    let lang = asked.lang;
    let walk = asked.settings.board().hikers.build()?;
    let (page, name) = if is_kit {
        let deck = asked.settings.get("deck");
        let (cards, _) =
            Request::read(GameKind::Race, |name| Vec::from_iter(deck.filter(|_| name == "deck")));
        (kit::page(&walk, &cards.race.build()?, lang), lang.pick("kit.html", "jeux.html"))
    } else {
        let simulation = Simulation::new(asked.seed, Goal::new(None, None), Kernel::Vector);
        (lesson::page(&walk, lang, simulation, watch)?, lang.pick("lesson.html", "cours.html"))
    };
    *file = page.into_bytes();
    Ok((
        html! { @for warning in kit::warnings(&walk).iter().filter(|_| is_kit) { p.notice { (warning.get(lang)) } } },
        name.into(),
    ))
}
