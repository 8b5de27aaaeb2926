//! What the commands would write, as a panel to show or as a file to save.

use maud::{Markup, html};

use super::answer::{Answer, typeset};
use super::class::Class;
use super::played::{AlreadyPlayed, PartialTally};
use super::settings::ParsedSettings;
use super::state::RunSoFar;
use super::studies::{SharedStudy, StudyOptions};
use super::view::{self, hand, share, studies};
use super::{limits, refusals};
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
use crate::present::fault::{Fault, fault};
use crate::present::format::choice::{TableChoice, TableSet};
use crate::present::format::document::{Document, Style};
use crate::present::format::{FORMATS, Format, TableCapacity};
use crate::present::lang::Lang;
use crate::present::report::{self, Audience};
use crate::present::scenario::{GameKind, read};
use crate::present::{claims, screen};

/// Saves the games that the page has played.
pub fn run(
    parsed: &ParsedSettings,
    run: RunSoFar,
    table: &str,
    format: &str,
    watch: &dyn Watch,
) -> Result<Answer, Fault> {
    let offered: Vec<TableName> = share::saved_tables(parsed.game()).chain([TableName::Advice]).collect();
    let table = read::choice(table, &offered, TableName::as_str)?;
    let format = format_named(format)?;
    // For a workbook, and for the first table, the page does as the command does with no `--table`.
    let is_default = format.holds == TableCapacity::Several || table == offered[0];
    let named = if is_default { Vec::new() } else { vec![table] };
    let tables = TableChoice::new(TableSet::of_run(parsed.game()), &named);

    let Some(piece @ PartialTally::Played { games: games @ 1.., .. }) = run.piece else {
        return Err(
            fault!("no game has been played", "aucune partie n'a été jouée"; "play some first", "jouez-en d'abord"),
        );
    };
    let goal = Goal::new(Some(games), None);
    let saved = tables.for_format(format.holds)?;
    let study = RunStudy::new(parsed.setup()?.clone(), parsed.seed, goal, saved, run.has_exact)?;
    let results = study.conduct(&AlreadyPlayed(&[vec![piece]]), watch)?;

    let output = Output { lang: parsed.lang, tables };
    output.save(&report::of_run(&parsed.request, &study, &results, output.audience()), format)
}

/// Judges the claims. Their one run is short, so this worker plays it alone.
pub fn claims(parsed: &ParsedSettings, format: Option<&str>, watch: &dyn Watch) -> Result<Answer, Fault> {
    let request = parsed.settings.lone_hiker();
    let setup = request.hikers.build().map_err(refusals::of_hikers)?;
    let study = ClaimsStudy { setup, seed: parsed.seed, games: None, with_house_rules: false };
    let judgement = study.conduct(&Kernel::Vector, watch)?;

    let output = Output::with_usual_tables(parsed.lang, TableSet::of_claims());
    let document = report::of_claims(&request, &study, &judgement, output.audience());
    output.save_or_show(&document, format, || {
        let found = &judgement.run.tally;
        studies::verdicts(parsed, &claims::worded(&study.setup, found), found.drawn.as_ref(), &document)
    })
}

/// Concludes a map of obstacles or a comparison, from the pieces of each of its runs.
pub fn study(
    parsed: &ParsedSettings,
    options: &StudyOptions,
    pieces: &[Vec<PartialTally>],
    format: Option<&str>,
    watch: &dyn Watch,
) -> Result<Answer, Fault> {
    let lang = parsed.lang;
    let runner = AlreadyPlayed(pieces);
    match SharedStudy::new(parsed, options)? {
        SharedStudy::Obstacles(study) => {
            let survey = study.conduct(&runner, watch)?;
            let output = Output::with_usual_tables(lang, TableSet::of_obstacles());
            let document = report::of_survey(&parsed.request, &study, &survey, output.audience());
            output.save_or_show(&document, format, || studies::with_maps(lang, &document))
        }
        SharedStudy::Compare { study, request } => {
            let comparison = study.conduct(&runner, watch)?;
            let output = Output::with_usual_tables(lang, TableSet::of_comparison());
            let document = report::of_comparison(&request, &study, &comparison, output.audience());
            output.save_or_show(&document, format, || {
                let figures = screen::compare::rows(lang, &comparison.effects());
                studies::with_chart(lang, &document.answer, &figures, &document)
            })
        }
    }
}

/// Sets the class's games against the theory. The page itself says what is wrong with a list or its board.
pub fn class(parsed: &ParsedSettings, format: Option<&str>, watch: &dyn Watch) -> Result<Answer, Fault> {
    let Ok(Some(class)) = Class::new(parsed) else { return Ok(Answer::html(parsed.lang, html! {})) };
    let found = class.study.solve(watch)?;

    let output = Output::with_usual_tables(parsed.lang, TableSet::of_class());
    let document = report::of_class(&parsed.request, &found, output.audience());
    output.save_or_show(&document, format, || view::class::answer(parsed.lang, &found, &document))
}

pub fn advice(parsed: &ParsedSettings, left: &str, pack: &str) -> Result<Answer, Fault> {
    let setup = parsed.request.race.build()?;
    let markup = match advice::check(&setup) {
        Ok(cards) => hand::advice(parsed.lang, &setup, &advice::for_hand(&setup, cards), left, pack),
        Err(error) => hand::no_advice(parsed.lang, error),
    };
    Ok(Answer::html(parsed.lang, markup))
}

pub fn lesson(parsed: &ParsedSettings, watch: &dyn Watch) -> Result<Answer, Fault> {
    let walk = parsed.settings.lone_hiker().hikers.build().map_err(refusals::of_hikers)?;
    let simulation = Simulation::new(parsed.seed, Goal::new(None, None), Kernel::Vector);
    let page = lesson::page(&walk, parsed.lang, simulation, watch)?;
    Ok(Answer::file(parsed.lang.pick("lesson.html", "cours.html"), page))
}

pub fn kit(parsed: &ParsedSettings) -> Result<Answer, Fault> {
    let lang = parsed.lang;
    let walk = parsed.settings.lone_hiker().hikers.build().map_err(refusals::of_hikers)?;
    let race = parsed.settings.request_with(GameKind::Race, |flag| flag.name == "deck").race;
    let race = race.build().map_err(refusals::of_printed_deck)?;
    let warnings = html! { @for warning in kit::warnings(&walk) { p.notice { (refusals::name_controls(lang, warning.get(lang))) } } };
    Ok(Answer::File {
        name: lang.pick("kit.html", "jeux.html").into(),
        html: typeset(lang, warnings),
        bytes: kit::page(&walk, &race, lang).into_bytes(),
    })
}

fn format_named(name: &str) -> Result<&'static Format, Fault> {
    let saved: Vec<&Format> = FORMATS.iter().filter(|format| format.is_saved).collect();
    read::choice(name, &saved, |format| format.name)
}

/// The language and the tables that a document is written with.
struct Output {
    lang: Lang,
    tables: TableChoice,
}

impl Output {
    fn with_usual_tables(lang: Lang, set: TableSet) -> Self {
        Self { lang, tables: TableChoice::new(set, &[]) }
    }

    fn audience(&self) -> Audience<'_> {
        Audience { lang: self.lang, reads_text: false, tables: &self.tables }
    }

    fn save_or_show(
        &self,
        document: &Document,
        format: Option<&str>,
        panel: impl FnOnce() -> Markup,
    ) -> Result<Answer, Fault> {
        match format {
            Some(name) => self.save(document, format_named(name)?),
            None => Ok(Answer::html(self.lang, panel())),
        }
    }

    fn save(&self, document: &Document, format: &Format) -> Result<Answer, Fault> {
        let tables = self.tables.for_format(format.holds)?;
        if format.holds == TableCapacity::Several {
            limits::rows(document.tables_named(&tables).map(|table| table.row_count).sum())?;
        }
        let style = Style { lang: self.lang, decimal_comma: self.lang == Lang::Fr, spill: None };
        let mut writer = (format.writer)(style);
        limits::text(&document.rerun, writer.longest_text())?;
        let mut bytes = Vec::new();
        writer.finish(&mut bytes, document, &tables).expect("memory takes any bytes");

        let command = &document.heading.command;
        let stem = match tables[..] {
            [TableName::Observed] => self.lang.pick("class", "classe").into(),
            [table] if table.as_str() != command => format!("{command}-{table}"),
            _ => command.to_string(),
        };
        Ok(Answer::file(format!("{stem}.{}", format.name), bytes))
    }
}
