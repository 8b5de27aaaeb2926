//! `hasard walk`, `hasard hikers` and `hasard race`.

use std::io::IsTerminal;

use clap::Command;

use crate::base::rows::Rows;
use crate::cli::console;
use crate::cli::flags;
use crate::cli::given::Given;
use crate::cli::output::{Format, Offer, Options, Output};
use crate::cli::progress::Progress;
use crate::cli::signals;
use crate::games::engine::{Audience, Ending, Run};
use crate::games::exact::{self, Exact};
use crate::games::simulation::{Counts, Simulation};
use crate::present::fault::{Error, Fault};
use crate::present::format::document::{Document, Heading, STREAMED};
use crate::present::lang::{Lang, Text, text};
use crate::present::scenario::{Game, Setup};
use crate::present::screen::{self, run::Results};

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
        .args(flags::running(lang, &["games", "seed", "precision", "exact", "threads", "quiet"]))
        .args(flags::output(lang, offer(game)))
        .after_help(flags::examples(lang, examples))
}

fn offer(game: Game) -> Offer {
    let tables: &[&str] = match game {
        Game::Walk => &["summary", "turns", "steps", "rebounds", STREAMED],
        Game::Hikers => &["summary", "turns", "steps", "rebounds", "seats", STREAMED],
        Game::Race => &["summary", "hands", "matchups", STREAMED],
    };
    Offer { tables, text_is_the_table: false }
}

pub fn run(mut given: Given, game: Game) -> Result<(), Error> {
    let lang = given.lang;
    let (request, goal, (seed, seed_is_drawn)) = (given.request(game), given.goal(), given.seed());
    let options = given.output_options(offer(game));
    given.start_threads();
    given.check()?;
    let setup = request.check()?;
    let offer = offer_for(&setup, offer(game), &options)?;
    let (wants_exact, quiet) = (given.is_on("exact"), given.is_on("quiet"));
    if wants_exact {
        exact::check(&setup)?;
    }

    signals::listen(options.out.is_some());
    // Rows on the terminal show the progress themselves, and a bar would tear them.
    let rows_are_on_screen =
        options.tables.contains(&STREAMED) && options.out.is_none() && std::io::stdout().is_terminal();
    let text_is_shown = options.format == Format::Text;
    let mut output = Output::prepare(options, offer)?;
    if seed_is_drawn {
        output.mention_drawn_seed(seed);
    }
    let simulation = Simulation { with_matchups: output.wants("matchups"), ..Simulation::new(seed, goal) };
    let solve = || exact::solve(&setup, simulation.with_matchups, &Progress::in_stages(lang, quiet));
    let exact = wants_exact.then(solve).transpose().inspect_err(|_| note_interruption(lang))?;
    let heading = Heading { command: game.name().into(), seed: Some(seed), settings: request.settings() };
    let mut follower = Follower {
        progress: Progress::new(lang, quiet || rows_are_on_screen),
        begin_rows: &|output| output.begin_rows(&heading, &simulation.games_columns(&setup)),
        output: &mut output,
        blank_rows: None,
    };
    let run = simulation.run(&setup, &mut follower)?;
    drop(follower);
    check_ending(lang, &run, exact.as_ref())?;

    let (mut results, progress) = (Results::new(&run, seed), Progress::in_stages(lang, quiet));
    if let Some(exact) = &exact {
        match results.add_exact(exact, |table| output.wants(table), &progress) {
            Err(Error::Interrupted) => {}
            other => other?,
        }
    }
    drop(progress);

    let mut rerun = vec![format!("hasard {}", game.name())];
    rerun.extend(request.flags_to_rerun());
    rerun.push(format!("--seed {seed} --games {}", run.games));
    rerun.extend(results.has_exact().then(|| "--exact".into()));
    rerun.extend(output.table_flags(offer));
    let (text, warnings) = (results.text(lang), results.warnings(wants_exact, text_is_shown));
    let is_interrupted = run.ending == Ending::Interrupted || results.has_exact() != wants_exact;
    let tables = results.into_tables();
    output.finish(&Document { heading, games: Some(run.games), rerun: rerun.join(" "), tables, text })?;
    warnings.iter().for_each(|warning| console::warn(lang, warning));
    if is_interrupted { Err(Error::Interrupted) } else { Ok(()) }
}

/// The tables that this set-up has, if they include those asked for.
fn offer_for(setup: &Setup, offer: Offer, options: &Options) -> Result<Offer, Fault> {
    let Setup::Race(race) = setup else { return Ok(offer) };
    let (players, length, longest) =
        (race.players(), race.length, crate::games::race::setup::Setup::LONGEST_PAIRED);
    match options.tables.iter().find(|&&table| table != "hands") {
        Some(table) if race.each_hand => Err(Fault::new(
            text!("--each-hand has no table {table}", "--each-hand n'a pas de table {table}"),
            text!(
                "ask for --table hands, or drop --each-hand",
                "demandez --table hands, ou retirez --each-hand"
            ),
        )),
        None if race.each_hand => Ok(Offer { tables: &["hands"], ..offer }),
        _ if options.tables.contains(&"matchups") && (players > 2 || length > longest) => Err(Fault::new(
            text!(
                "there is no table matchups for {players} players at length {length}",
                "il n'y a pas de table matchups pour {players} joueurs à la longueur {length}"
            ),
            text!(
                "take 2 --players and a --length of at most {longest}, or ask for --table hands",
                "prenez 2 --players et une longueur --length d'au plus {longest}, ou demandez --table hands"
            ),
        )),
        _ => Ok(offer),
    }
}

/// Moves the progress bar, and writes the `games` table as it comes.
struct Follower<'a> {
    progress: Progress,
    output: &'a mut Output,
    begin_rows: &'a (dyn Fn(&mut Output) -> Result<Rows, Error> + Sync),
    blank_rows: Option<Rows>,
}

impl Audience for Follower<'_> {
    fn begin(&mut self) -> Result<(), Error> {
        self.blank_rows = self.output.wants(STREAMED).then(|| (self.begin_rows)(self.output)).transpose()?;
        Ok(())
    }

    fn blank_rows(&self) -> Option<Rows> {
        self.blank_rows.clone()
    }

    fn expect(&mut self, games: u64) {
        self.progress.expect(games);
    }

    fn receive(&mut self, played: u64, rows: Option<Rows>) -> Result<(), Error> {
        self.progress.reach(played);
        rows.map_or(Ok(()), |rows| self.output.write_rows(&rows))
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
        (Ending::Interrupted, _) if run.games == 0 => {
            note_interruption(lang);
            Err(Error::Interrupted)
        }
        _ => Ok(()),
    }
}

/// After Ctrl-C, says why nothing is reported.
fn note_interruption(lang: Lang) {
    if matches!(signals::check(), Err(Error::Interrupted)) {
        let note =
            text!("interrupted before any game was done", "interrompu avant la fin de la première partie");
        console::note(lang, &note);
    }
}
