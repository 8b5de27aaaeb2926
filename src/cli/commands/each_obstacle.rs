//! `--each-obstacle`, on `hasard walk` and `hasard hikers`.

use clap::Arg;

use crate::cli::args::Args;
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::journal::Job;
use crate::cli::output::{Output, TableSet};
use crate::cli::progress::Progress;
use crate::cli::signals::{self, Stop};
use crate::games::each_obstacle::{self, Survey, TABLE, check_exact, placements};
use crate::games::engine::Ending;
use crate::games::error::RunError;
use crate::games::simulation::{Simulation, in_turn};
use crate::present::fault::{Fault, fault};
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, text};
use crate::present::scenario::{GameKind, number};
use crate::present::screen;

const FLAG: &str = "each-obstacle";
const OFFER: TableSet = TableSet { tables: &[TABLE], text_is_the_table: false };

pub fn flag(lang: Lang, game: GameKind) -> Option<Arg> {
    let help = lang.pick(
        "Play --games games (1e5 by default) with one more obstacle on each free inner point in turn. The only table is obstacles",
        "Jouer --games parties (1e5 par défaut) avec un obstacle de plus, sur chaque point intérieur libre tour à tour. La seule table est obstacles",
    );
    (game != GameKind::Race)
        .then(|| flags::switch(FLAG, help).help_heading(lang.pick("Set-up", "Mise en place")))
}

/// By its flag, or by its table alone, which [`run`] then explains.
pub fn is_asked(args: &Args, game: GameKind) -> bool {
    args.is_on(FLAG) || (game != GameKind::Race && args.typed("table").is_some_and(|names| names == TABLE))
}

pub fn run(mut args: Args, game: GameKind) -> Result<(), Error> {
    if !args.is_on(FLAG) {
        return Err(fault!("the table {TABLE} comes from --{FLAG}", "la table {TABLE} vient de --{FLAG}";
            "add that flag", "ajoutez cette option")
        .into());
    }
    if args.typed("shard").is_some() {
        return Err(fault!("--shard does not go with --{FLAG}", "--shard ne va pas avec --{FLAG}";
            "drop --shard, or list the points in the column obstacles of a batch, and shard that",
            "retirez --shard, ou énumérez les points dans la colonne obstacles d'un lot, à partager ensuite")
        .into());
    }
    let lang = args.lang;
    let request = args.request(game);
    let goal =
        each_obstacle::goal(args.value("games", number::games), args.value("precision", number::precision));
    let (seed, seed_is_drawn) = args.seed();
    let options = args.output_options(OFFER);
    args.start_threads();
    args.check()?;
    let setup = request.hikers.build().map_err(Fault::from)?;
    let placements = placements(&setup);
    let wants_exact = args.is_on("exact");
    let quiet = args.is_on("quiet");
    if wants_exact {
        check_exact(&placements)?;
    }

    let mut journal = std::mem::take(&mut args.journal);
    signals::listen(options.out.is_some() || journal.is_in_play());
    let text_is_shown = options.shows_text();
    let output = Output::prepare(options, OFFER)?;
    if seed_is_drawn {
        output.mention_drawn_seed(seed);
    }
    let simulation = Simulation::new(seed, goal, environment::kernel()?);
    let mut flags = request.flags_to_rerun();
    let mut number = 0;
    flags.extend(
        [format!("--{FLAG}")].into_iter().chain(goal.precision.map(|margin| format!("--precision {margin}"))),
    );
    journal.begin(
        Job {
            command: game.name().into(),
            flags,
            seed: Some(seed),
            games: Some(goal.games),
            ..Job::default()
        },
        lang,
    )?;
    let runs = in_turn(&placements, &Progress::new(lang, quiet), |it, watch| {
        number += 1;
        it.play(|setup| journal.play_hikers(number, simulation, setup, watch))
    });
    let kept = journal.close(runs.iter().all(|run| run.ending != Ending::Interrupted));
    let mut survey = Survey::new(&setup, &placements, runs);
    if wants_exact {
        survey.add_exact(&Progress::new(lang, quiet));
    }
    if survey.ending == Ending::Interrupted {
        if signals::check() == Err(Stop::ClosedPipe) {
            return Err(RunError::Stopped.into());
        }
        if survey.points().all(|(_, outcome)| outcome.figures().is_none()) {
            console::note(
                lang,
                &text!("interrupted before any point was played", "interrompu avant le premier point"),
            );
            return Err(RunError::Stopped.into());
        }
    }

    let mut rerun = vec![format!("hasard {}", game.name())];
    rerun.extend(request.flags_to_rerun());
    rerun.push(format!("--{FLAG} --seed {seed} --games {}", goal.games));
    // Each point stops after its own number of games, so only the precision gives them all again.
    rerun.extend(goal.precision.map(|margin| format!("--precision {margin}")));
    rerun.extend(survey.has_exact.then(|| "--exact".into()));
    let mut settings = request.settings(game.flags());
    settings.push((FLAG, true.into()));
    output.finish(&Document {
        heading: Heading { command: game.name().into(), seed: Some(seed), settings },
        games: Some(survey.games()),
        rerun: rerun.join(" "),
        tables: vec![survey.table()],
        text: screen::each_obstacle::text(lang, &survey, seed),
    })?;
    let warnings = screen::each_obstacle::warnings(&survey, wants_exact, text_is_shown);
    warnings.iter().for_each(|warning| console::warn(lang, warning));
    kept?;
    if survey.ending == Ending::Interrupted { Err(journal.interrupted(lang)) } else { Ok(()) }
}
