//! `--each-obstacle`, on `hasard walk` and `hasard hikers`.

use clap::Arg;

use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::invocation::Invocation;
use crate::cli::journal::Job;
use crate::games::study::obstacles::ObstacleStudy;
use crate::games::table::TableName;
use crate::present::fault::{Fault, fault};
use crate::present::format::choice::TableSet;
use crate::present::lang::Lang;
use crate::present::report::{self, EACH_OBSTACLE};
use crate::present::scenario::GameKind;
use crate::present::screen;

pub fn run(mut args: Args, game: GameKind) -> Result<(), Error> {
    check_other_flags(&args)?;
    let request = args.request(game);
    let games = args.games();
    let precision = args.precision();
    let mut invocation = Invocation::open(&mut args, TableSet::of_obstacles())?;
    let setup = request.hikers.build().map_err(Fault::from)?;
    let study =
        ObstacleStudy::new(setup, invocation.seed, games, precision).with_exact(args.is_on("exact"))?;

    let mut flags = request.flags_to_rerun();
    flags.push(format!("--{EACH_OBSTACLE}"));
    let survey = invocation.conduct(&study, Job::new(game.name(), flags, study.seed, study.goal))?;

    let document = report::of_survey(&request, &study, &survey, invocation.audience());
    let warnings =
        screen::each_obstacle::warnings(&survey, study.wants_exact, invocation.options.shows_text());
    invocation.finish(&document, &warnings, survey.ending)
}

/// It is asked for by its flag, or by its table alone, which [`run`] then explains.
pub fn is_asked(args: &Args, game: GameKind) -> bool {
    let names_its_table = args.named_tables().contains(&TableName::Obstacles);
    args.is_on(EACH_OBSTACLE) || (game != GameKind::Race && names_its_table)
}

fn check_other_flags(args: &Args) -> Result<(), Fault> {
    if !args.is_on(EACH_OBSTACLE) {
        return Err(fault!(
            "the table obstacles comes from --{EACH_OBSTACLE}", "la table obstacles vient de --{EACH_OBSTACLE}";
            "add that flag", "ajoutez cette option"));
    }
    if args.is_on("measure") {
        return Err(fault!(
            "--measure does not go with --{EACH_OBSTACLE}, which maps the turns",
            "--measure ne va pas avec --{EACH_OBSTACLE}, qui cartographie les lancers";
            "drop --measure, or sweep the points instead, as in --obstacles \"r5c5|r5c6\"",
            "retirez --measure, ou balayez plutôt les points, comme dans --obstacles \"r5c5|r5c6\""));
    }
    if args.is_on("shard") {
        return Err(fault!(
            "--shard does not go with --{EACH_OBSTACLE}", "--shard ne va pas avec --{EACH_OBSTACLE}";
            "drop --shard, or list the points in the column obstacles of a batch, and shard that",
            "retirez --shard, ou énumérez les points dans la colonne obstacles d'un lot, à partager ensuite"));
    }
    Ok(())
}

pub fn flag(lang: Lang, game: GameKind) -> Option<Arg> {
    let help = lang.pick(
        "Play --games games (1e5 by default) with one more obstacle on each free inner point in turn. The only table is obstacles",
        "Jouer --games parties (1e5 par défaut) avec un obstacle de plus, sur chaque point intérieur libre tour à tour. La seule table est obstacles",
    );
    let flag = flags::switch(EACH_OBSTACLE, help).help_heading(lang.pick("Set-up", "Mise en place"));
    (game != GameKind::Race).then_some(flag)
}
