//! `hasard batch`.

mod help;

use std::path::Path;
use std::sync::Arc;

pub use self::help::command;
use self::help::{OFFER, all_tables};
use crate::base::table::Cell;
use crate::cli::args::Args;
use crate::cli::batch::column::Column;
use crate::cli::batch::input::Input;
use crate::cli::batch::run::{self, Results, Settings};
use crate::cli::batch::scenario::Fallback;
use crate::cli::batch::selection::{self, Only};
use crate::cli::batch::{Batch, forecast, solver, table, warnings};
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::journal::{Job, Scenarios};
use crate::cli::output::{Options, Output};
use crate::cli::progress::Progress;
use crate::cli::shell;
use crate::cli::signals::{self, Stop};
use crate::games::engine::Shard;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Text, say, text};
use crate::present::screen;

pub fn run(mut args: Args) -> Result<(), Error> {
    let lang = args.lang;
    let fallbacks: Vec<Fallback> = Column::flags()
        .map(|flag| Column::Setup(flag.name))
        .chain([Column::Games, Column::Precision])
        .filter_map(|column| args.value(column.name(), |typed| Fallback::read(column, typed)))
        .collect();
    let (seed, seed_is_drawn) = args.seed();
    let shard = args.shard();
    let only = args.value("only", Only::read);
    let mut options = args.output_options(all_tables());
    let exact = args.is_on("exact");
    args.start_threads();
    args.check()?;

    let (batch, file) = read(&args, &fallbacks, &options)?;
    // A drawn seed that no scenario uses would only make two runs differ.
    let shown_seed = (!seed_is_drawn || batch.needs_seed() || args.journal.seed().is_some()).then_some(seed);
    shard.filter(|_| batch.needs_seed()).map_or(Ok(()), |_| args.check_shared_seed())?;
    only.as_ref().map_or(Ok(()), |only| only.check(batch.count))?;
    let picked = |shard| {
        Vec::from_iter(
            selection::numbers(shard, batch.count)
                .filter(|&it| only.as_ref().is_none_or(|only| only.holds(it))),
        )
    };
    let part = shard.unwrap_or(Shard::WHOLE);
    let flags = Vec::from_iter(fallbacks.iter().map(Fallback::flag));
    let numbers = picked(part);
    let all = selection::numbers(part, batch.count).count();
    let mut journal = std::mem::take(&mut args.journal);
    let mut job = Job {
        command: "batch".into(),
        flags: Vec::from_iter(
            only.as_ref()
                .map(|_| format!("--only {}", selection::spell(Shard::WHOLE, &picked(Shard::WHOLE)))),
        ),
        seed: shown_seed,
        shard,
        scenarios: journal.path().map(|_| Scenarios {
            digest: batch.digest(),
            path: args.path("file").unwrap_or_default().to_string_lossy().into(),
            file: file.clone(),
            flags: flags.clone(),
            rows: batch.to_stored(),
        }),
        ..Job::default()
    };
    journal.check(&mut job)?;

    signals::listen(options.out.is_some() || journal.is_in_play());
    let settings = Settings { seed, exact, kernel: environment::kernel()?, tables: options.tables.clone() };
    let mut output = Output::prepare(options.clone(), OFFER)?;
    let rerun = |output: &Output, done: &[usize]| {
        let mut rerun = [vec![format!("hasard batch {file}")], flags.clone()].concat();
        rerun.extend(shown_seed.map(|seed| format!("--seed {seed}")));
        rerun.extend(exact.then(|| "--exact".into()));
        rerun.extend(shard.map(|shard| format!("--shard {shard}")));
        rerun.extend(
            (!done.is_empty() && done.len() < all)
                .then(|| format!("--only {}", selection::spell(part, done))),
        );
        rerun.extend(output.table_flags(OFFER));
        rerun.join(" ")
    };
    check_texts(&output, &batch, &numbers, &rerun(&output, &numbers))?;

    let mut kept = Ok(());
    let mut forecast = None;
    let results = Arc::new(if args.is_on("dry-run") {
        options.out = None;
        output = Output::prepare(options.clone(), OFFER)?;
        let (results, words) = forecast::make(batch, &numbers, settings, &journal);
        forecast = Some(signals::check().map(|()| words)?);
        results
    } else {
        journal.begin(job, lang)?;
        if seed_is_drawn && batch.needs_seed() {
            output.mention_drawn_seed(seed);
        }
        if exact
            && let Some(words) =
                screen::duration::slow_solve(solver::seconds(&batch, &numbers, &settings.tables))
        {
            console::note(lang, &words);
        }
        let results =
            run::play(batch, &numbers, settings, &journal, Progress::new(lang, args.is_on("quiet")));
        kept = journal.close(results.outcomes.len() == numbers.len());
        results
    });
    let (done, left): (Vec<usize>, Vec<usize>) = numbers.iter().partition(|&&number| results.holds(number));
    let is_whole = left.is_empty() && !results.awaits_exact();
    if !is_whole && signals::check() == Err(Stop::ClosedPipe) {
        return Err(Stop::ClosedPipe.into());
    } else if !is_whole && done.is_empty() {
        console::note(
            lang,
            &text!("interrupted before any scenario was done", "interrompu avant la fin du premier scénario"),
        );
        return kept.and_then(|()| Err(journal.interrupted(lang)));
    }

    let tables = table::all(&results);
    let text = match &forecast {
        _ if !options.shows_text() => String::new(),
        Some(words) => screen::paragraph(lang, words.get(lang)),
        None => screen::batch::text(
            lang,
            &tables[0],
            results.batch.needs_seed().then_some(seed),
            options.out.is_some(),
        ),
    };
    let heading = Heading { command: "batch".into(), seed: shown_seed, settings: settings_of(&fallbacks) };
    let rerun = rerun(&output, &done);
    output.finish(&Document { heading, games: Some(results.games()), rerun, tables, text })?;
    forecast.iter().filter(|_| !options.shows_text()).for_each(|words| console::note(lang, words));
    warnings::all(&results).iter().for_each(|warning| console::warn(lang, warning));
    if !left.is_empty() {
        let left = journal.path().is_none().then(|| selection::spell(part, &left));
        console::warn(lang, &interrupted(&results, numbers.len(), left));
    }
    kept?;
    if is_whole { Ok(()) } else { Err(journal.interrupted(lang)) }
}

/// The scenarios, from their file or from the journals being merged, and that file as `rerun` names it.
fn read(args: &Args, fallbacks: &[Fallback], options: &Options) -> Result<(Batch, String), Error> {
    if let Some(stored) = args.journal.merged().and_then(|job| job.scenarios.as_ref()) {
        let batch = Batch::from_stored(&stored.rows, fallbacks).ok_or_else(super::merge::unknown_run)?;
        let still_there = Some(Path::new(&stored.path))
            .filter(|path| path.is_file())
            .and_then(|path| Input::open(path).ok());
        still_there.map_or(Ok(()), |input| spare_the_input(&input, options))?;
        return Ok((batch, stored.file.clone()));
    }
    let path = args.path("file").expect("clap requires a file");
    let sheet = args.typed("sheet");
    let input = Input::open(&path)?;
    spare_the_input(&input, options)?;
    let batch = Batch::read(input, sheet.as_deref(), fallbacks, |warning| console::warn(args.lang, warning))?;
    let words = [shell::path(&path)].into_iter().chain(sheet.map(|sheet| shell::flag("sheet", &sheet)));
    Ok((batch, Vec::from_iter(words).join(" ")))
}

fn check_texts(output: &Output, batch: &Batch, numbers: &[usize], rerun: &str) -> Result<(), Fault> {
    output.check_text(rerun, |lang| lang.pick("the command line", "la ligne de commande"))?;
    numbers.chunk_by(|&a, &b| batch.row(a) == batch.row(b)).try_for_each(|of_a_row| {
        let name = batch.name(of_a_row[0]).unwrap_or_default();
        let row = batch.row(of_a_row[0]);
        output.check_text(name, |lang| lang.pick("the name", "le nom")).map_err(|fault| fault.at_row(row))
    })
}

/// A folder gets files of its own, and one of them may be the input.
fn spare_the_input(input: &Input, options: &Options) -> Result<(), Fault> {
    let Some(out) = &options.out else { return Ok(()) };
    let tables = options.tables.iter().chain([&table::NAME]).map(|name| out.join(format!("{name}.csv")));
    let written = Vec::from_iter(tables.chain([out.into(), out.join("run.json")]));
    let Some(path) = written.iter().find(|path| input.is_at(path)) else { return Ok(()) };
    let shown = quoted_path(path);
    Err(fault!(
        "--out would overwrite {shown}, which holds the scenarios",
        "--out écraserait {shown}, qui contient les scénarios";
        "give --out another path", "donnez un autre chemin à --out"))
}

/// A flag that was not given has no one default, since that depends on each row's game.
fn settings_of(fallbacks: &[Fallback]) -> Vec<(&'static str, Cell)> {
    let given = |flag| fallbacks.iter().find(|fallback| fallback.column == Column::Setup(flag));
    Column::flags()
        .map(|flag| (flag.name, given(flag.name).map_or(Cell::Empty, |it| it.value.clone())))
        .collect()
}

/// `left` names the other scenarios, where no journal knows them.
fn interrupted(results: &Results, asked: usize, left: Option<String>) -> Text {
    Text::with(|lang| {
        let done = lang.count(results.outcomes.len() as u64);
        let asked = lang.count(asked as u64);
        let seed = results.settings.seed;
        let held = say!(
            lang,
            "interrupted: the results hold {done} of {asked} scenarios.",
            "interrompu : les résultats contiennent {done} des {asked} scénarios."
        );
        let Some(left) = &left else { return held };
        say!(
            lang,
            "{held} For the others, run it again with another --out and:\n--seed {seed} --only {left}",
            "{held} Pour les autres, relancez avec un autre --out et :\n--seed {seed} --only {left}"
        )
    })
}
