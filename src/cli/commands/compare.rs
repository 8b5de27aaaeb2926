//! `hasard compare`.

use clap::{Arg, Command};

use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::invocation::Invocation;
use crate::cli::journal::Job;
use crate::games::study::compare::CompareStudy;
use crate::present::fault::Fault;
use crate::present::format::choice::TableSet;
use crate::present::lang::Lang;
use crate::present::scenario::GameKind;
use crate::present::{report, screen};

pub fn run(mut args: Args) -> Result<(), Error> {
    let request = args.request(GameKind::Hikers);
    let games = args.games();
    let mut invocation = Invocation::open(&mut args, TableSet::of_comparison())?;
    let setup = request.hikers.build().map_err(Fault::from)?;
    let study = CompareStudy::new(&setup, invocation.seed, games).map_err(Fault::of_arrangement)?;

    let job = Job::new("compare", request.flags_to_rerun(), study.seed, study.goal);
    let comparison = invocation.conduct(&study, job)?;

    let document = report::of_comparison(&request, &study, &comparison, invocation.audience());
    let mut warnings = screen::compare::warnings(&comparison);
    if !invocation.options.shows_text() {
        warnings.splice(0..0, screen::ending::walls(&setup));
    }
    invocation.finish(&document, &warnings, comparison.ending)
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
        .args(flags::setup(lang, GameKind::Hikers, report::flags_of_comparison()))
        .args(flags::running(lang, &["games", "seed", "journal", "threads", "quiet"]))
        .args(flags::output(lang, &TableSet::of_comparison()))
        .mut_args(reworded)
        .after_help(flags::examples(lang, &examples))
}
