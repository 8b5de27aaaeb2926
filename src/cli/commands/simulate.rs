//! `hasard walk`, `hasard hikers` and `hasard race`.

use std::io::IsTerminal;

use clap::Command;

use super::each_obstacle;
use crate::base::rows::{Layout, Rows, STREAMED};
use crate::base::watch::Stopped;
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::given::Given;
use crate::cli::journal::Job;
use crate::cli::output::{Offer, Options, Output};
use crate::cli::progress::Progress;
use crate::cli::signals::{self, Stop};
use crate::games::engine::{Ending, Goal, Recorder, Run, Shard};
use crate::games::error::RunError;
use crate::games::exact::{self, Exact};
use crate::games::results::{Results, implies_exact};
use crate::games::setup::Setup;
use crate::games::simulation::{Counts, Simulation, check_table};
use crate::present::fault::{Fault, fault};
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, Text, text};
use crate::present::scenario::Game;
use crate::present::screen;

pub fn command(lang: Lang, game: Game) -> Command {
    let (about, examples): (&str, &[_]) = match game {
        Game::Walk => (
            lang.pick(
                "One hiker: turns, steps and rebounds to the goal",
                "Un randonneur : lancers, pas et rebonds jusqu'au but",
            ),
            &[
                (
                    "hasard walk --exact",
                    "A million hikers, beside the exact answer",
                    "Un million de randonneurs, et la réponse exacte",
                ),
                (
                    "hasard walk --strategy planner --side 8 --seed 7",
                    "Best play on a larger board",
                    "Le meilleur jeu sur un plus grand plateau",
                ),
                (
                    "hasard walk --table turns --out turns.csv",
                    "Save the distribution",
                    "Enregistrer la distribution",
                ),
            ],
        ),
        Game::Hikers => (
            lang.pick(
                "The whole board game of the Lost Hikers",
                "Le jeu de plateau des randonneurs égarés, en entier",
            ),
            &[
                (
                    "hasard hikers --players 3 --level 3",
                    "Three players, six obstacles",
                    "Trois joueurs, six obstacles",
                ),
                (
                    "hasard hikers --strategy planner,greedy",
                    "One strategy against another",
                    "Une stratégie contre une autre",
                ),
                (
                    "hasard hikers --precision 0.01 --out results/",
                    "Play until the mean is known to ±0.01",
                    "Jouer jusqu'à connaître la moyenne à ±0,01",
                ),
            ],
        ),
        Game::Race => (
            lang.pick(
                "The Quantum Race: win rates by seat and by hand",
                "La Course Quantique : victoires par place et par main",
            ),
            &[
                (
                    "hasard race --table hands --format csv",
                    "Win rates by hand",
                    "Les taux de victoire par main",
                ),
                (
                    "hasard race --hand \"X I X cX H H\" --strategy best,random",
                    "One hand, played at its best",
                    "Une main, jouée au mieux",
                ),
                ("hasard race --hand XXHHcXI --table advice", "Which card to play", "Quelle carte jouer"),
                (
                    "hasard race --each-hand --games 100k",
                    "Every hand equally often",
                    "Toutes les mains autant de fois",
                ),
            ],
        ),
    };
    Command::new(game.name())
        .about(about)
        .args(flags::setup(lang, game, game.flags()))
        .args(each_obstacle::flag(lang, game))
        .args(flags::running(
            lang,
            &["games", "seed", "precision", "exact", "journal", "shard", "threads", "quiet"],
        ))
        .args(flags::output(lang, offer(game)))
        .after_help(flags::examples(lang, examples))
}

fn offer(game: Game) -> Offer {
    let tables: &[&str] = match game {
        Game::Walk => &["summary", "turns", "steps", "rebounds", "ending", "chances", STREAMED],
        Game::Hikers => &["summary", "turns", "steps", "rebounds", "seats", "ending", "chances", STREAMED],
        Game::Race => &["summary", "hands", "matchups", "advice", STREAMED],
    };
    Offer { tables, text_is_the_table: false }
}

pub fn run(mut given: Given, game: Game) -> Result<(), Error> {
    if each_obstacle::is_asked(&given, game) {
        return each_obstacle::run(given, game);
    }
    let lang = given.lang;
    let (request, goal, (seed, seed_is_drawn)) = (given.request(game), given.goal(), given.seed());
    let (options, shard) = (given.output_options(offer(game)), given.shard());
    given.start_threads();
    given.check()?;
    let setup = request.check()?;
    let offer = offer_for(&setup, offer(game), &options)?;
    let wants_exact = given.is_on("exact") || options.tables.iter().any(|table| implies_exact(table));
    let quiet = given.is_on("quiet");
    if wants_exact {
        exact::check(&setup)?;
    }

    let goal = shard
        .map_or(Ok(goal), |shard| given.check_shared_seed().and_then(|()| goal_of_shard(goal, shard)))?;
    let mut journal = std::mem::take(&mut given.journal);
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
    let (command, counts_matchups) = (game.name().into(), simulation.with_matchups);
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
    let run = match journal.is_in_play() {
        true => journal.play(1, simulation, &setup, &progress),
        false => simulation.run(&setup, &progress, &mut stream),
    };
    let kept = journal.close(run.ending != Ending::Interrupted);
    drop(progress);
    stream.written?;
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
    let (text, warnings) =
        (screen::run::text(&results, lang), screen::run::warnings(&results, wants_exact, text_is_shown));
    let is_interrupted = run.ending == Ending::Interrupted || results.has_exact() != wants_exact;
    let (text, tables) =
        (shard.map(|_| screen::run::shard(lang, goal)).unwrap_or_default() + &text, results.tables);
    output.finish(&Document { heading, games: Some(run.games), rerun: rerun.join(" "), tables, text })?;
    warnings.iter().for_each(|warning| console::warn(lang, warning));
    kept?;
    if is_interrupted { Err(journal.interrupted(lang)) } else { Ok(()) }
}

fn goal_of_shard(goal: Goal, shard: Shard) -> Result<Goal, Fault> {
    let (games, shards) = (goal.games, shard.of);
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
fn offer_for(setup: &Setup, offer: Offer, options: &Options) -> Result<Offer, RunError> {
    options.tables.iter().try_for_each(|table| check_table(setup, table))?;
    Ok(if check_table(setup, "summary").is_err() { Offer { tables: &["hands"], ..offer } } else { offer })
}

/// Writes the `games` table as it comes. A failure stops the run, and is kept.
struct Stream<'a> {
    output: &'a mut Output,
    heading: &'a Heading,
    layout: Layout,
    written: Result<(), Error>,
}

impl Stream<'_> {
    fn keep<T>(&mut self, done: Result<T, Error>) -> Result<T, Stopped> {
        done.map_err(|error| self.written = Err(error)).or(Err(Stopped))
    }
}

impl Recorder for Stream<'_> {
    fn begin(&mut self) -> Result<Option<Rows>, Stopped> {
        let rows = self.output.wants(STREAMED).then(|| self.output.begin_rows(self.heading, &self.layout));
        self.keep(rows.transpose())
    }

    fn receive(&mut self, rows: Rows) -> Result<(), Stopped> {
        let written = self.output.write_rows(&rows);
        self.keep(written)
    }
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
