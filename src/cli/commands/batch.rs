//! `hasard batch`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Arg, Command, ValueHint};

use crate::base::table::Cell;
use crate::cli::batch::column::Column;
use crate::cli::batch::input::Input;
use crate::cli::batch::run::{self, Results, Settings};
use crate::cli::batch::scenario::Fallback;
use crate::cli::batch::selection::{Only, Shard};
use crate::cli::batch::{Batch, table, warnings};
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::given::Given;
use crate::cli::output::{Offer, Output};
use crate::cli::progress::Progress;
use crate::cli::shell;
use crate::cli::signals::{self, Stop};
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, Text, say, text};
use crate::present::screen;

const OFFER: Offer = Offer { tables: &[table::NAME], text_is_the_table: false };

pub fn command(lang: Lang) -> Command {
    let file = lang.pick(
        "A CSV, TSV, xlsx, xls or ods file, or - for standard input. Its columns are game (walk, hikers or race), and any of name, games, seed, precision and the set-up flags. A cell may hold choices, a|b, or a range, 3..10",
        "Un fichier CSV, TSV, xlsx, xls ou ods, ou - pour l'entrée standard. Ses colonnes sont jeu (walk, hikers ou race) et, au choix, nom, parties, graine, précision et les options de mise en place. Une cellule peut contenir des choix, a|b, ou une plage, 3..10",
    );
    let sheet = lang.pick(
        "The workbook's sheet, by name or number [default: the first that holds scenarios]",
        "La feuille du classeur, par son nom ou son numéro [défaut : la première qui contient des scénarios]",
    );
    let shard = lang.pick(
        "Run every Nth scenario from the Kth; needs a seed",
        "Ne jouer qu'un scénario sur N, à partir du K-ième ; exige une graine",
    );
    let only =
        lang.pick("Run these scenarios alone, as 1..40,42", "Ne jouer que ces scénarios, comme 1..40,42");
    let examples = [
        (
            "hasard batch scenarios.xlsx --out results.xlsx",
            "From one workbook to another",
            "D'un classeur à un autre",
        ),
        (
            "hasard batch scenarios.csv --games 100k --seed 7 --format csv",
            "Fewer games, where a row names no number",
            "Moins de parties, quand la ligne n'en fixe pas le nombre",
        ),
        (
            "hasard batch scenarios.csv --seed 7 --shard 3/8 --out part3.csv",
            "One of eight parts",
            "Une part sur huit",
        ),
    ];
    Command::new("batch")
        .about(lang.pick(
            "Many set-ups from a spreadsheet, a row of results for each",
            "Un lot de scénarios venu d'un tableur, une ligne de résultats pour chacun",
        ))
        .arg(
            Arg::new("file")
                .value_name("FILE")
                .required(true)
                .help(file)
                .value_parser(clap::value_parser!(PathBuf))
                .value_hint(ValueHint::FilePath),
        )
        .arg(flags::valued("sheet", "NAME", sheet))
        .args(flags::running(lang, &["games", "seed", "precision", "exact", "threads", "quiet"]))
        .args(
            [flags::valued("shard", "K/N", shard), flags::valued("only", "NUMBERS", only)]
                .map(|arg| arg.help_heading(lang.pick("Running", "Exécution"))),
        )
        .args(flags::output(lang, OFFER))
        .args(flags::setup_of_any_game(lang, Column::flags()))
        .after_help(flags::examples(lang, &examples))
}

pub fn run(mut given: Given) -> Result<(), Error> {
    let (lang, path) = (given.lang, given.path("file").expect("clap requires a file"));
    let fallbacks: Vec<Fallback> = Column::flags()
        .map(|flag| Column::Setup(flag.name))
        .chain([Column::Games, Column::Precision])
        .filter_map(|column| given.value(column.name(), |typed| Fallback::read(column, typed)))
        .collect();
    let (seed, seed_is_drawn) = given.seed();
    let (shard, only) = (given.value("shard", Shard::read), given.value("only", Only::read));
    let (options, exact) = (given.output_options(OFFER), given.is_on("exact"));
    given.start_threads();
    given.check()?;

    let input = Input::open(&path)?;
    options.out.as_deref().map_or(Ok(()), |out| spare_the_input(&input, out))?;
    let sheet = given.typed("sheet");
    let batch = Batch::read(input, sheet.as_deref(), &fallbacks, |warning| console::warn(lang, warning))?;
    // A drawn seed that no scenario uses would only make two runs differ.
    let shown_seed = (!seed_is_drawn || batch.needs_seed()).then_some(seed);
    if shard.is_some() && seed_is_drawn && batch.needs_seed() {
        return Err(shard_needs_a_seed().into());
    }
    only.as_ref().map_or(Ok(()), |only| only.check(batch.count))?;
    let part = shard.unwrap_or(Shard::WHOLE);
    let numbers =
        part.numbers(batch.count).filter(|&number| only.as_ref().is_none_or(|only| only.holds(number)));
    let numbers: Vec<usize> = numbers.collect();

    signals::listen(options.out.is_some());
    let (wants_text, is_saved) = (options.shows_text(), options.out.is_some());
    let output = Output::prepare(options, OFFER)?;
    let all = part.numbers(batch.count).count();
    let rerun = |done: &[usize]| {
        let mut rerun = vec![format!("hasard batch {}", shell::path(&path))];
        rerun.extend(sheet.as_deref().map(|sheet| shell::flag("sheet", sheet)));
        rerun.extend(fallbacks.iter().map(Fallback::flag));
        rerun.extend(shown_seed.map(|seed| format!("--seed {seed}")));
        rerun.extend(exact.then(|| "--exact".into()));
        rerun.extend(shard.map(|shard| format!("--shard {shard}")));
        rerun.extend((!done.is_empty() && done.len() < all).then(|| format!("--only {}", part.spell(done))));
        rerun.join(" ")
    };
    check_texts(&output, &batch, &numbers, &rerun(&numbers))?;
    if seed_is_drawn && batch.needs_seed() {
        output.mention_drawn_seed(seed);
    }
    let progress = Progress::new(lang, given.is_on("quiet"));
    let results = Arc::new(run::play(
        batch,
        &numbers,
        Settings { seed, exact, kernel: environment::kernel()? },
        progress,
    ));
    let (done, left): (Vec<usize>, Vec<usize>) = numbers.iter().partition(|&&number| results.holds(number));
    if !left.is_empty() && (done.is_empty() || signals::check() == Err(Stop::ClosedPipe)) {
        if signals::check() == Err(Stop::Interrupted) {
            console::note(
                lang,
                &text!(
                    "interrupted before any scenario was done",
                    "interrompu avant la fin du premier scénario"
                ),
            );
        }
        return Ok(signals::check()?);
    }

    let scenarios = table::scenarios(results.clone());
    let text = wants_text
        .then(|| screen::batch::text(lang, &scenarios, results.batch.needs_seed().then_some(seed), is_saved));
    output.finish(&Document {
        heading: Heading { command: "batch".into(), seed: shown_seed, settings: settings(&fallbacks) },
        games: Some(results.games()),
        rerun: rerun(&done),
        tables: vec![scenarios],
        text: text.unwrap_or_default(),
    })?;
    warnings::all(&results).iter().for_each(|warning| console::warn(lang, warning));
    if left.is_empty() {
        return Ok(());
    }
    console::warn(lang, &interrupted(&results, numbers.len(), &part.spell(&left)));
    Err(Error::Stopped(Stop::Interrupted))
}

fn check_texts(output: &Output, batch: &Batch, numbers: &[usize], rerun: &str) -> Result<(), Fault> {
    output.check_text(rerun, |lang| lang.pick("the command line", "la ligne de commande"))?;
    numbers.chunk_by(|&a, &b| batch.row(a) == batch.row(b)).try_for_each(|of_a_row| {
        let (name, row) = (batch.name(of_a_row[0]).unwrap_or_default(), batch.row(of_a_row[0]));
        output.check_text(name, |lang| lang.pick("the name", "le nom")).map_err(|fault| fault.at_row(row))
    })
}

/// A folder gets files of its own, and one of them may be the input.
fn spare_the_input(input: &Input, out: &Path) -> Result<(), Fault> {
    let written = [out.into(), out.join(format!("{}.csv", table::NAME)), out.join("run.json")];
    let Some(path) = written.iter().find(|path| input.is_at(path)) else { return Ok(()) };
    let shown = quoted_path(path);
    Err(fault!(
        "--out would overwrite {shown}, which holds the scenarios",
        "--out écraserait {shown}, qui contient les scénarios";
        "give --out another path", "donnez un autre chemin à --out"))
}

fn shard_needs_a_seed() -> Fault {
    fault!(
        "--shard needs a seed, or each shard would draw its own",
        "--shard exige une graine, sinon chaque part tirerait la sienne";
        "give every shard the same --seed", "donnez le même --seed à toutes les parts")
}

/// A flag that was not given has no one default, since that depends on each row's game.
fn settings(fallbacks: &[Fallback]) -> Vec<(&'static str, Cell)> {
    let given = |flag| fallbacks.iter().find(|fallback| fallback.column == Column::Setup(flag));
    Column::flags()
        .map(|flag| (flag.name, given(flag.name).map_or(Cell::Empty, |it| it.value.clone())))
        .collect()
}

fn interrupted(results: &Results, asked: usize, left: &str) -> Text {
    Text::with(|lang| {
        let (done, asked, seed) =
            (lang.count(results.outcomes.len() as u64), lang.count(asked as u64), results.settings.seed);
        say!(
            lang,
            "interrupted: the results hold {done} of {asked} scenarios. For the others, run it again with another --out and:\n--seed {seed} --only {left}",
            "interrompu : les résultats contiennent {done} des {asked} scénarios. Pour les autres, relancez avec un autre --out et :\n--seed {seed} --only {left}"
        )
    })
}
