//! `hasard compare`.

use clap::{Arg, Command};

use crate::cli::args::Args;
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::journal::Job;
use crate::cli::output::{Output, TableSet};
use crate::cli::progress::Progress;
use crate::cli::signals::{self, Stop};
use crate::games::compare::{Comparison, DEFAULT_GAMES, arrangements};
use crate::games::engine::{Ending, Goal};
use crate::games::error::RunError;
use crate::games::simulation::{Simulation, in_turn};
use crate::present::fault::Fault;
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, text};
use crate::present::scenario::{Flag, GameKind, number};
use crate::present::screen;

const OFFER: TableSet = TableSet { tables: &["effects", "arrangements"], text_is_the_table: false };

/// Those of `hikers`, but for the one that the arrangements set.
fn setup_flags() -> impl Iterator<Item = &'static Flag> {
    GameKind::Hikers.flags().filter(|flag| flag.name != "first")
}

pub fn command(lang: Lang) -> Command {
    let examples = [
        ("hasard compare", "Is the game fair?", "Le jeu est-il équitable ?"),
        (
            "hasard compare --strategy planner,greedy",
            "One strategy against another",
            "Une stratégie contre une autre",
        ),
        (
            "hasard compare --obstacles r2c1 --table arrangements",
            "With an obstacle, arrangement by arrangement",
            "Avec un obstacle, disposition par disposition",
        ),
    ];
    let reworded = |arg: Arg| match arg.get_id().as_str() {
        "players" => arg.help(lang.pick("Players, 2 or 3 [default: 2]", "Joueurs, 2 ou 3 [défaut : 2]")),
        "games" => arg.help(lang.pick(
            "Games to play in each arrangement, up to 1e12 [default: 2e5]",
            "Parties à jouer dans chaque disposition, jusqu'à 1e12 [défaut : 2e5]",
        )),
        _ => arg,
    };
    Command::new("compare")
        .about(lang.pick(
            "What a strategy, a seat and the first move are worth to the hikers",
            "Ce que valent une stratégie, une place et le premier coup",
        ))
        .args(flags::setup(lang, GameKind::Hikers, setup_flags()))
        .args(flags::running(lang, &["games", "seed", "journal", "threads", "quiet"]))
        .args(flags::output(lang, OFFER))
        .mut_args(reworded)
        .after_help(flags::examples(lang, &examples))
}

pub fn run(mut args: Args) -> Result<(), Error> {
    let lang = args.lang;
    let request = args.request(GameKind::Hikers);
    let games = args.value("games", number::games);
    let (seed, seed_is_drawn) = args.seed();
    let options = args.output_options(OFFER);
    args.start_threads();
    args.check()?;
    let setup = request.hikers.build().map_err(Fault::from)?;
    let arrangements = arrangements(&setup, seed).map_err(Fault::of_arrangement)?;

    let mut journal = std::mem::take(&mut args.journal);
    signals::listen(options.out.is_some() || journal.is_in_play());
    let walls = if options.shows_text() { Vec::new() } else { screen::ending::walls(&setup) };
    let output = Output::prepare(options, OFFER)?;
    if seed_is_drawn {
        output.mention_drawn_seed(seed);
    }
    let goal = Goal::new(games.or(Some(DEFAULT_GAMES)), None);
    let kernel = environment::kernel()?;
    let flags = request.flags_to_rerun();
    let mut number = 0;
    journal.begin(
        Job { command: "compare".into(), flags, seed: Some(seed), games: Some(goal.games), ..Job::default() },
        lang,
    )?;
    let runs = in_turn(&arrangements, &Progress::new(lang, args.is_on("quiet")), |it, watch| {
        number += 1;
        journal.play_hikers(number, Simulation::new(it.seed, goal, kernel), &it.setup, watch)
    });
    let kept = journal.close(runs.iter().all(|run| run.ending != Ending::Interrupted));
    let comparison = Comparison::new(&arrangements, runs);
    match comparison.ending {
        Ending::Endless { games } => return Err(Error::Failed(screen::hikers::endless(&setup, games))),
        Ending::Interrupted if signals::check() == Err(Stop::ClosedPipe) => {
            return Err(RunError::Stopped.into());
        }
        Ending::Interrupted if comparison.games() == 0 => {
            let note = text!(
                "interrupted before any game was done",
                "interrompu avant la fin de la première partie"
            );
            console::note(lang, &note);
            return Err(RunError::Stopped.into());
        }
        _ => {}
    }

    let mut rerun = vec!["hasard compare".to_owned()];
    rerun.extend(request.flags_to_rerun());
    rerun.push(format!("--seed {seed} --games {}", goal.games));
    rerun.extend(output.table_flags(OFFER));
    let settings = request.settings(setup_flags());
    output.finish(&Document {
        heading: Heading { command: "compare".into(), seed: Some(seed), settings },
        games: Some(comparison.games()),
        rerun: rerun.join(" "),
        tables: comparison.tables(),
        text: screen::compare::text(lang, &comparison, seed),
    })?;
    walls
        .iter()
        .chain(&screen::compare::warnings(&comparison))
        .for_each(|warning| console::warn(lang, warning));
    kept?;
    if comparison.ending == Ending::Interrupted { Err(journal.interrupted(lang)) } else { Ok(()) }
}
