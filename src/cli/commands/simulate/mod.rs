//! `hasard walk`, `hasard hikers` and `hasard race`.

mod help;
mod stream;

use std::io::IsTerminal;

pub use self::help::command;
use self::help::offer;
use self::stream::Stream;
use super::each_obstacle;
use crate::base::rows::STREAMED;
use crate::cli::args::Args;
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::journal::Job;
use crate::cli::output::{Options, Output, TableSet};
use crate::cli::progress::Progress;
use crate::cli::signals::{self, Stop};
use crate::games::engine::{Ending, Goal, Run, Shard};
use crate::games::error::RunError;
use crate::games::exact::{self, Exact};
use crate::games::results::{Results, implies_exact};
use crate::games::setup::Setup;
use crate::games::simulation::{Counts, Simulation, check_table};
use crate::present::fault::{Fault, fault};
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, Text, text};
use crate::present::scenario::GameKind;
use crate::present::screen;

pub fn run(mut args: Args, game: GameKind) -> Result<(), Error> {
    if each_obstacle::is_asked(&args, game) {
        return each_obstacle::run(args, game);
    }
    let lang = args.lang;
    let request = args.request(game);
    let goal = args.goal();
    let (seed, seed_is_drawn) = args.seed();
    let options = args.output_options(offer(game));
    let shard = args.shard();
    args.start_threads();
    args.check()?;
    let setup = request.check()?;
    let offer = offer_for(&setup, offer(game), &options)?;
    let wants_exact = args.is_on("exact") || options.tables.iter().any(|table| implies_exact(table));
    let quiet = args.is_on("quiet");
    if wants_exact {
        let implied =
            options.tables.iter().find(|table| implies_exact(table)).filter(|_| !args.is_on("exact"));
        exact::check(&setup).map_err(|error| match implied {
            Some(table) => Fault::from(error)
                .at(&text!("--table {table} implies --exact", "--table {table} implique --exact")),
            None => error.into(),
        })?;
    }

    let goal =
        shard.map_or(Ok(goal), |shard| args.check_shared_seed().and_then(|()| goal_of_shard(goal, shard)))?;
    let mut journal = std::mem::take(&mut args.journal);
    if journal.is_in_play() && options.tables.contains(&STREAMED) {
        return Err(fault!("a journal keeps counts and no single game, so it cannot give the table games",
            "un journal garde des effectifs, et aucune partie : il ne peut pas donner la table games";
            "drop --table games, or ask for it in a run with no journal",
            "retirez --table games, ou demandez-la dans une simulation sans journal")
        .into());
    }

    signals::listen(options.out.is_some() || journal.is_in_play());
    // Rows on the terminal show the progress themselves, and a bar would tear them.
    let rows_are_on_screen =
        options.tables.contains(&STREAMED) && options.out.is_none() && std::io::stdout().is_terminal();
    let text_is_shown = options.shows_text();
    let asks_if_games_end = options.tables.iter().any(|table| ["ending", "chances"].contains(table))
        && !options.tables.contains(&STREAMED);
    let mut output = Output::prepare(options, offer)?;
    if seed_is_drawn {
        output.mention_drawn_seed(seed);
    }
    let simulation = Simulation {
        with_matchups: output.wants("matchups"),
        ..Simulation::new(seed, goal, environment::kernel()?)
    };
    output.check_rows(&simulation.games_columns(&setup))?;
    let flags = request
        .flags_to_rerun()
        .into_iter()
        .chain(goal.precision.map(|margin| format!("--precision {margin}")));
    let command = game.name().into();
    let counts_matchups = simulation.with_matchups;
    journal.begin(
        Job {
            command,
            flags: flags.collect(),
            seed: Some(seed),
            games: Some(goal.games),
            shard,
            counts_matchups,
            scenarios: None,
        },
        lang,
    )?;
    let solve = || exact::solve(&setup, simulation.with_matchups, &Progress::new(lang, quiet));
    let exact = wants_exact.then(solve).transpose().inspect_err(|_| note_interruption(lang))?;
    let settings = request.settings(game.flags());
    let heading = Heading { command: game.name().into(), seed: Some(seed), settings };
    let mut stream = Stream {
        output: &mut output,
        heading: &heading,
        layout: simulation.games_columns(&setup),
        written: Ok(()),
    };
    let progress = Progress::new(lang, quiet || rows_are_on_screen);
    let mut run = match journal.is_in_play() {
        true => journal.play(1, simulation, &setup, &progress),
        false => simulation.run(&setup, &progress, &mut stream),
    };
    let kept = journal.close(run.ending != Ending::Interrupted);
    drop(progress);
    stream.written?;
    if asks_if_games_end {
        run.count_the_trial();
    }
    check_ending(lang, &run, exact.as_ref())?;

    let mut results = Results::new(&run, seed, |table| output.wants(table));
    if let Some(exact) = &exact {
        match results.add_exact(exact, |table| output.wants(table), &Progress::new(lang, quiet)) {
            Err(RunError::Stopped) if signals::check() == Err(Stop::Interrupted) => {}
            other => other?,
        }
    }

    let mut rerun = vec![format!("hasard {}", game.name())];
    rerun.extend(request.flags_to_rerun());
    rerun.push(format!("--seed {seed} --games {}", if shard.is_some() { goal.games } else { run.games }));
    rerun.extend(shard.map(|shard| format!("--shard {shard}")));
    rerun.extend(results.has_exact().then(|| "--exact".into()));
    rerun.extend(output.table_flags(offer));
    let text = screen::run::text(&results, lang);
    let warnings = screen::run::warnings(&results, wants_exact, text_is_shown);
    let is_interrupted = run.ending == Ending::Interrupted || results.has_exact() != wants_exact;
    let text = shard.map(|_| screen::run::shard(lang, goal, run.games)).unwrap_or_default() + &text;
    let tables = results.tables;
    output.finish(&Document { heading, games: Some(run.games), rerun: rerun.join(" "), tables, text })?;
    warnings.iter().for_each(|warning| console::warn(lang, warning));
    kept?;
    if is_interrupted { Err(journal.interrupted(lang)) } else { Ok(()) }
}

fn goal_of_shard(goal: Goal, shard: Shard) -> Result<Goal, Fault> {
    let games = goal.games;
    let shards = shard.of;
    match goal.precision {
        Some(_) => {
            Err(fault!("--shard splits a known number of games, but --precision decides it on the way",
            "--shard partage un nombre connu de parties, or --precision le décide en route";
            "drop --precision, and give --games", "retirez --precision, et donnez --games"))
        }
        None if games < shards.into() => Err(
            fault!("--games {games} is too few for {shards} shards", "--games {games} ne suffit pas pour {shards} parts";
            "raise --games, which counts the whole run, or take fewer shards", "augmentez --games, qui compte toute la simulation, ou prenez moins de parts"),
        ),
        None => Ok(Goal { shard, ..goal }),
    }
}

/// The tables that this set-up has, if they include those asked for.
fn offer_for(setup: &Setup, offer: TableSet, options: &Options) -> Result<TableSet, RunError> {
    options.tables.iter().try_for_each(|table| check_table(setup, table))?;
    Ok(if check_table(setup, "summary").is_err() { TableSet { tables: &["hands"], ..offer } } else { offer })
}

/// Ends a run that has nothing to report.
fn check_ending(lang: Lang, run: &Run<Counts>, exact: Option<&Exact>) -> Result<(), Error> {
    match (run.ending, &run.tally) {
        (Ending::Endless { games }, Counts::Hikers(setup, _)) => {
            let mut fault = screen::hikers::endless(setup, games);
            if let Some(Exact::Hikers(exact)) = exact {
                let why = screen::exact::why_endless(setup, exact);
                fault.problem = Text::with(|lang| format!("{}. {}", fault.problem.get(lang), why.get(lang)));
            }
            Err(Error::Failed(fault))
        }
        (Ending::Interrupted, _) if run.games == 0 || signals::check() == Err(Stop::ClosedPipe) => {
            note_interruption(lang);
            Err(RunError::Stopped.into())
        }
        _ => Ok(()),
    }
}

/// After Ctrl-C, says why nothing is reported.
fn note_interruption(lang: Lang) {
    if signals::check() == Err(Stop::Interrupted) {
        let note =
            text!("interrupted before any game was done", "interrompu avant la fin de la première partie");
        console::note(lang, &note);
    }
}
