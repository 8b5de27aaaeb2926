//! `hasard batch`.

mod help;

use std::path::Path;
use std::sync::Arc;

pub use self::help::command;
use crate::base::cell::Cell;
use crate::cli::args::Args;
use crate::cli::batch::column::Column;
use crate::cli::batch::input::Input;
use crate::cli::batch::scenario::Fallback;
use crate::cli::batch::selection::{self, Only};
use crate::cli::batch::{Batch, timing};
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::invocation::{Invocation, Played};
use crate::cli::journal::{Job, Scenarios};
use crate::cli::output::{Options, Output};
use crate::cli::shell;
use crate::games::engine::{Ending, Shard};
use crate::games::error::RunError;
use crate::games::hikers::tally::Measure;
use crate::games::table::TableName;
use crate::present::batch::{Plan, Results, Scenarios as _, tables};
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::choice::TableSet;
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, Text, say};
use crate::present::overview::Overview;
use crate::present::scenario::CommandLine;
use crate::present::screen::{self, batch_warnings};

pub fn run(mut args: Args) -> Result<(), Error> {
    let fallbacks = read_fallbacks(&mut args);
    let shard = args.shard();
    let measure = args.measure();
    let only = args.value("only", Only::read);
    let mut invocation = Invocation::open(&mut args, TableSet::of_batch())?;
    let (batch, file) = read(&args, &invocation, &fallbacks)?;
    let wants_exact = args.is_on("exact") || invocation.options.tables.named.contains(&TableName::Balance);
    let mut request = BatchRequest::new(&batch, file, fallbacks, shard, only, wants_exact, &invocation)?;
    request.measure = measure;
    let job = request.job(&batch, &args, &invocation).with_measure(measure);
    invocation.journal.check(&job)?;
    let rerun = invocation.audience().rerun(request.rerun(&request.numbers));
    check_texts(invocation.output()?, &batch, &request.numbers, &rerun)?;

    let plan = Plan {
        scenarios: Box::new(batch),
        numbers: request.numbers.clone(),
        seed: invocation.seed,
        measure,
        wants_exact: request.wants_exact,
        tables: invocation.options.tables.named.clone(),
    };
    if args.is_on("dry-run") {
        return dry_run(invocation, &request, plan);
    }
    let results = play(&mut invocation, job, &request, plan)?;
    report(invocation, &request, results)
}

fn read_fallbacks(args: &mut Args) -> Vec<Fallback> {
    let columns =
        Column::flags().map(|flag| Column::Setup(flag.name)).chain([Column::Games, Column::Precision]);
    columns.filter_map(|column| args.value(column.name(), |typed| Fallback::read(column, typed))).collect()
}

/// What the flags ask of a batch.
struct BatchRequest {
    /// The file and its sheet, as `rerun` names them.
    file: String,
    fallbacks: Vec<Fallback>,
    /// A drawn seed that no scenario uses is left out, since it would only make two runs differ.
    seed: Option<u64>,
    /// Whether some scenario names no seed of its own.
    needs_seed: bool,
    measure: Measure,
    wants_exact: bool,
    shard: Option<Shard>,
    /// What `--only` picks in the whole batch, in canonical spelling.
    only: Option<String>,
    /// The scenarios to play.
    numbers: Vec<usize>,
    /// How many scenarios the shard has without `--only`.
    shard_size: usize,
}

impl BatchRequest {
    fn new(
        batch: &Batch,
        file: String,
        fallbacks: Vec<Fallback>,
        shard: Option<Shard>,
        only: Option<Only>,
        wants_exact: bool,
        invocation: &Invocation,
    ) -> Result<Self, Fault> {
        if shard.is_some() && batch.needs_seed() {
            invocation.check_shared_seed()?;
        }
        if let Some(only) = &only {
            only.check(batch.count)?;
        }
        let picked = |shard: Shard| -> Vec<usize> {
            let is_picked = |&number: &usize| only.as_ref().is_none_or(|only| only.holds(number));
            selection::numbers(shard, batch.count).filter(is_picked).collect()
        };
        let part = shard.unwrap_or(Shard::WHOLE);
        let shows_seed =
            !invocation.seed_is_drawn || batch.needs_seed() || invocation.journal.seed().is_some();
        Ok(Self {
            file,
            fallbacks,
            seed: shows_seed.then_some(invocation.seed),
            needs_seed: batch.needs_seed(),
            measure: Measure::Turns,
            wants_exact,
            shard,
            only: only.is_some().then(|| selection::spell(Shard::WHOLE, &picked(Shard::WHOLE))),
            numbers: picked(part),
            shard_size: selection::numbers(part, batch.count).count(),
        })
    }

    fn flags(&self) -> Vec<String> {
        self.fallbacks.iter().map(Fallback::flag).collect()
    }

    /// Spells some of the shard's scenarios as `--only` takes them.
    fn spell(&self, numbers: &[usize]) -> String {
        selection::spell(self.shard.unwrap_or(Shard::WHOLE), numbers)
    }

    fn job(&self, batch: &Batch, args: &Args, invocation: &Invocation) -> Job {
        let scenarios = invocation.journal.path().map(|_| Scenarios {
            digest: batch.digest(),
            path: args.path("file").unwrap_or_default().to_string_lossy().into(),
            file: self.file.clone(),
            flags: self.flags(),
            rows: batch.to_stored(),
        });
        let flags = self.only.iter().map(|only| format!("--only {only}")).collect();
        Job {
            command: "batch".into(),
            flags,
            seed: self.seed,
            shard: self.shard,
            scenarios,
            ..Job::default()
        }
    }

    /// The command that gives the scenarios `done` again.
    fn rerun(&self, done: &[usize]) -> CommandLine {
        let is_a_part = !done.is_empty() && done.len() < self.shard_size;
        CommandLine::new("batch")
            .words([self.file.clone()])
            .words(self.flags())
            .flags("seed", self.seed)
            .measure(self.measure)
            .switch("exact", self.wants_exact)
            .flags("shard", self.shard)
            .flags("only", is_a_part.then(|| self.spell(done)))
    }

    fn heading(&self) -> Heading {
        Heading { command: "batch".into(), seed: self.seed, settings: settings_of(&self.fallbacks) }
    }
}

fn dry_run(mut invocation: Invocation, request: &BatchRequest, plan: Plan) -> Result<(), Error> {
    invocation.save_nothing()?;
    let forecast = timing::forecast(&plan, environment::kernel()?, &invocation.journal);
    invocation.heed_signals()?;
    let results = Arc::new(plan.unplayed());
    let text = |lang, _: &Overview| screen::paragraph(lang, forecast.get(lang));
    let document = document(&invocation, request, &results, text);
    if !invocation.options.shows_text() {
        console::note(invocation.lang, &forecast);
    }
    invocation.finish(&document, &batch_warnings::all(&results), Ending::Reached)
}

fn play(invocation: &mut Invocation, job: Job, request: &BatchRequest, plan: Plan) -> Result<Results, Error> {
    let kernel = environment::kernel()?;
    if request.needs_seed {
        invocation.mention_drawn_seed();
    }
    invocation.announce_solve(plan.study().seconds_to_solve());
    invocation.play(job, |journal, progress| {
        let rows = timing::play(&plan, kernel, journal, progress);
        Played { is_finished: rows.len() == plan.numbers.len(), results: Results { plan, rows } }
    })
}

fn document(
    invocation: &Invocation,
    request: &BatchRequest,
    results: &Arc<Results>,
    text: impl FnOnce(Lang, &Overview) -> String,
) -> Document {
    let done: Vec<usize> = results.rows.iter().map(|row| row.number).collect();
    let overview = Overview::new(Arc::clone(results));
    let document = invocation.audience().document(
        request.heading(),
        request.rerun(&done),
        results.games(),
        tables::all(results),
        |lang| text(lang, &overview),
    );
    Document { overview: Some(overview), ..document }
}

fn report(mut invocation: Invocation, request: &BatchRequest, results: Results) -> Result<(), Error> {
    let left: Vec<usize> = request.numbers.iter().copied().filter(|&number| !results.holds(number)).collect();
    let is_whole = left.is_empty() && !results.awaits_exact();
    if !is_whole && results.rows.is_empty() {
        return Err(invocation.explain(RunError::Stopped.into()));
    }

    let results = Arc::new(results);
    let shown_seed = request.needs_seed.then_some(invocation.seed);
    let is_saved = invocation.options.out.is_some();
    let text = |lang, overview: &Overview| screen::batch::text(lang, overview, shown_seed, is_saved);
    let document = document(&invocation, request, &results, text);

    let mut warnings = batch_warnings::all(&results);
    if !left.is_empty() {
        let left = invocation.journal.path().is_none().then(|| request.spell(&left));
        warnings.push(interrupted(&results, request.numbers.len(), left));
    }
    invocation.finish(&document, &warnings, if is_whole { Ending::Reached } else { Ending::Interrupted })
}

/// Gives the scenarios, from their file or from the journals being merged, and that file as `rerun` names it.
fn read(args: &Args, invocation: &Invocation, fallbacks: &[Fallback]) -> Result<(Batch, String), Error> {
    let options = &invocation.options;
    if let Some(stored) = invocation.journal.merged().and_then(|job| job.scenarios.as_ref()) {
        let batch = Batch::from_stored(&stored.rows, fallbacks).ok_or_else(super::merge::unknown_run)?;
        let path = Path::new(&stored.path);
        if path.is_file()
            && let Ok(input) = Input::open(path)
        {
            refuse_overwrite(&input, options)?;
        }
        return Ok((batch, stored.file.clone()));
    }
    let path = args.path("file").expect("clap requires a file");
    let sheet = args.typed("sheet");
    let input = Input::open(&path)?;
    refuse_overwrite(&input, options)?;
    let batch = Batch::read(input, sheet.as_deref(), fallbacks, |warning| console::warn(args.lang, warning))?;
    let mut words = vec![shell::path(&path)];
    words.extend(sheet.map(|sheet| shell::flag("sheet", &sheet)));
    Ok((batch, words.join(" ")))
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
fn refuse_overwrite(input: &Input, options: &Options) -> Result<(), Fault> {
    let Some(out) = &options.out else { return Ok(()) };
    let tables = options
        .tables
        .named
        .iter()
        .chain([&TableName::Scenarios])
        .map(|name| out.join(format!("{name}.csv")));
    let written: Vec<_> = tables.chain([out.into(), out.join("run.json")]).collect();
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
        let done = lang.count(results.rows.len() as u64);
        let asked = lang.count(asked as u64);
        let seed = results.plan.seed;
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
