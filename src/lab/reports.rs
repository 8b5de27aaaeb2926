//! What the commands would write, to show in the page or to save.

use maud::{Markup, html};
use serde_json::json;

use super::limits;
use super::played::AlreadyPlayed;
use super::question::Question;
use super::settings::ParsedSettings;
use super::studies::SharedStudy;
use super::view::{hand, studies};
use crate::base::simd::Kernel;
use crate::base::watch::Watch;
use crate::games::engine::Goal;
use crate::games::race::exact::advice;
use crate::games::simulation::Simulation;
use crate::games::study::Study;
use crate::games::study::claims::ClaimsStudy;
use crate::games::study::run::RunStudy;
use crate::games::table::TableName;
use crate::present::classroom::{kit, lesson};
use crate::present::fault::Fault;
use crate::present::format::choice::{TableChoice, TableSet};
use crate::present::format::document::{Document, Style};
use crate::present::format::{FORMATS, Format, TableCapacity};
use crate::present::lang::Lang;
use crate::present::report::{self, Audience};
use crate::present::scenario::{GameKind, Request};
use crate::present::{claims, screen};

/// The markup to show, and the name of the `file` if one is asked for.
pub fn answer(
    asked: &ParsedSettings,
    it: &Question,
    watch: &dyn Watch,
    file: &mut Vec<u8>,
) -> Result<(Markup, String), Fault> {
    let lang = asked.lang;
    let format = match it.text("format") {
        "" => None,
        name => FORMATS.iter().find(|format| format.name == name),
    };
    let set = match it.text("ask") {
        "claims" => TableSet::of_claims(),
        "obstacles" => TableSet::of_obstacles(),
        "compare" => TableSet::of_comparison(),
        _ => TableSet::of_run(asked.game()),
    };
    let tables = choose_table(set, it.text("table"), format);
    let audience = Audience { lang, reads_text: false, tables: &tables };
    let saved = format.map(|format| tables.for_format(format.holds)).transpose()?.unwrap_or_default();
    let (html, document) = match it.text("ask") {
        page @ ("lesson" | "kit") => return classroom(asked, page == "kit", watch, file),
        "advice" if format.is_none() => {
            let setup = asked.request.race.build()?;
            let html = match advice::check(&setup) {
                Ok(hand) => hand::advice(lang, &setup, &advice::for_hand(&setup, hand), it),
                Err(why) => hand::no_advice(lang, why),
            };
            return Ok((html, String::new()));
        }
        "claims" => judge_claims(asked, audience, watch)?,
        "obstacles" | "compare" => conclude_study(asked, it, audience, watch)?,
        _ => (html! {}, conclude_run(asked, it, saved.clone(), audience, watch)?),
    };
    let Some(format) = format else { return Ok((html, String::new())) };
    Ok((html, write(lang, &document, format, &saved, file)?))
}

/// For a workbook, and for the first table, the page does as the command does with no `--table`.
fn choose_table(set: TableSet, name: &str, format: Option<&Format>) -> TableChoice {
    let is_workbook = format.is_some_and(|format| format.holds == TableCapacity::Several);
    let named = set.all[1..].iter().copied().find(|table| table.as_str() == name && !is_workbook);
    TableChoice::new(set, named.as_slice())
}

/// Gives the name of the file.
fn write(
    lang: Lang,
    document: &Document,
    format: &Format,
    tables: &[TableName],
    file: &mut Vec<u8>,
) -> Result<String, Fault> {
    if format.holds == TableCapacity::Several {
        limits::rows(document.tables_named(tables).map(|table| table.row_count).sum())?;
    }
    let style = Style { lang, decimal_comma: lang == Lang::Fr, spill: None };
    (format.writer)(style).finish(file, document, tables).expect("memory takes any bytes");
    let command = &document.heading.command;
    Ok(match tables {
        [table] if table.as_str() != command => format!("{command}-{table}.{}", format.name),
        _ => format!("{command}.{}", format.name),
    })
}

fn conclude_run(
    asked: &ParsedSettings,
    it: &Question,
    tables: Vec<TableName>,
    audience: Audience,
    watch: &dyn Watch,
) -> Result<Document, Fault> {
    let piece = &it.0["piece"];
    let games = piece["games"].as_u64().filter(|&games| games > 0).ok_or_else(studies::nothing_to_save)?;
    let goal = Goal::new(Some(games), None);
    let study = RunStudy::new(asked.setup()?.clone(), asked.seed, goal, tables, it.0["isExact"] == true)?;
    let results = study.conduct(&AlreadyPlayed(&json!([[piece]])), watch)?;
    Ok(report::of_run(&asked.request, &study, &results, audience))
}

fn judge_claims(
    asked: &ParsedSettings,
    audience: Audience,
    watch: &dyn Watch,
) -> Result<(Markup, Document), Fault> {
    let request = asked.settings.board();
    let setup = request.hikers.build()?;
    let study = ClaimsStudy { setup, seed: asked.seed, games: None, with_house_rules: false };
    let judgement = study.conduct(&Kernel::Vector, watch)?;
    let document = report::of_claims(&request, &study, &judgement, audience);
    let claims = claims::worded(&study.setup, &judgement.run.tally);
    Ok((studies::verdicts(asked.lang, &claims, &document), document))
}

fn conclude_study(
    asked: &ParsedSettings,
    it: &Question,
    audience: Audience,
    watch: &dyn Watch,
) -> Result<(Markup, Document), Fault> {
    let lang = asked.lang;
    let runner = AlreadyPlayed(&it.0["pieces"]);
    let (study, request) = SharedStudy::new(asked, it)?;
    match study {
        SharedStudy::Obstacles(study) => {
            let survey = study.conduct(&runner, watch)?;
            let document = report::of_survey(&request, &study, &survey, audience);
            let answer = screen::each_obstacle::answer(lang, &survey);
            Ok((studies::charted(lang, &answer, &[], &document), document))
        }
        SharedStudy::Compare(study) => {
            let comparison = study.conduct(&runner, watch)?;
            let document = report::of_comparison(&request, &study, &comparison, audience);
            let answer = screen::compare::answer(lang, &comparison);
            let figures = screen::compare::rows(lang, &comparison.effects());
            Ok((studies::charted(lang, &answer, &figures, &document), document))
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
