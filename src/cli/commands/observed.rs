//! `--observed`, on `hasard walk`.

use clap::{Arg, ArgAction};

use crate::base::stats::histogram::Histogram;
use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::invocation::Invocation;
use crate::games::engine::Ending;
use crate::games::exact;
use crate::games::study::observed::{ObservedStudy, Resemblance};
use crate::games::table::TableName;
use crate::present::fault::{Fault, fault};
use crate::present::format::choice::TableSet;
use crate::present::lang::{Lang, Text, text};
use crate::present::report::{self, EACH_OBSTACLE, OBSERVED};
use crate::present::scenario::observed::List;
use crate::present::scenario::{GameKind, Request};
use crate::present::screen;

/// The class's games need no simulation, so there is one only if a table or one of these flags is about it.
const FLAGS_OF_A_SIMULATION: [&str; 6] = ["games", "seed", "precision", "measure", "journal", "shard"];

/// Sets the class's games against the exact values, with no simulation.
pub fn run(mut args: Args) -> Result<(), Error> {
    let request = args.request(GameKind::Walk);
    let turns = read_turns(&mut args, &request);
    let mut invocation = Invocation::open(&mut args, TableSet::of_class())?;

    let found = compare(&request, turns.expect("a faulty list has been reported"), &mut invocation)?;

    let document = report::of_class(&request, &found, invocation.audience());
    let warnings = warnings(&found, &invocation);
    invocation.finish(&document, &warnings, Ending::Reached)
}

pub fn is_asked_alone(args: &Args) -> bool {
    let names_another_table = args.named_tables().iter().any(|&table| table != TableName::Observed);
    args.is_on(OBSERVED) && !names_another_table && !FLAGS_OF_A_SIMULATION.iter().any(|name| args.is_on(name))
}

pub fn check_other_flags(args: &Args, game: GameKind) -> Result<(), Fault> {
    if game == GameKind::Walk && !args.is_on(OBSERVED) && args.named_tables().contains(&TableName::Observed) {
        return Err(fault!(
            "the table observed comes from --{OBSERVED}", "la table observed vient de --{OBSERVED}";
            "give the turns of the class's games, as in --{OBSERVED} \"12 8 15 7x4\"",
            "donnez les lancers des parties de la classe, comme dans --{OBSERVED} \"12 8 15 7x4\""));
    }
    if args.is_on(OBSERVED) && args.is_on(EACH_OBSTACLE) {
        return Err(fault!(
            "--{OBSERVED} does not go with --{EACH_OBSTACLE}, which changes the board",
            "--{OBSERVED} ne va pas avec --{EACH_OBSTACLE}, qui change le plateau";
            "drop one of them", "retirez l'une des deux options"));
    }
    Ok(())
}

/// Gives `None` if the flag is not there, or if it is faulty.
pub fn read_turns(args: &mut Args, request: &Request) -> Option<Histogram> {
    // A comma would run the last number of one value into the first of the next.
    let typed = args.values(OBSERVED).join(" ");
    args.value(OBSERVED, |_| List::read(&typed, request.hikers.cap()).into_turns())
}

/// Checks the request as a whole, and then solves it.
pub fn compare(
    request: &Request,
    turns: Histogram,
    invocation: &mut Invocation,
) -> Result<Resemblance, Error> {
    let line = report::line_of_class(request, &turns).to_string();
    let study = study(request, turns)?;
    invocation.output()?.check_text(&line, |lang| lang.pick("the command line", "la ligne de commande"))?;
    invocation.solve(study.seconds_to_solve(), |watch| study.solve(watch))
}

fn study(request: &Request, turns: Histogram) -> Result<ObservedStudy, Fault> {
    let why = text!("--{OBSERVED} implies --exact", "--{OBSERVED} implique --exact");
    exact::check(&request.check()?).map_err(|error| Fault::from(error).at(&why))?;
    ObservedStudy::new(request.hikers.build()?, turns).map_err(|error| Fault::from(error).at_flag(OBSERVED))
}

/// The text has these in its own words.
pub fn warnings(found: &Resemblance, invocation: &Invocation) -> Vec<Text> {
    if invocation.options.shows_text() { Vec::new() } else { screen::observed::warnings(found) }
}

pub fn flag(lang: Lang, game: GameKind) -> Option<Arg> {
    let help = lang.pick(
        "Set games played on paper against each strategy: their turns, with 7x4 for four games of 7. Gives the table observed",
        "Comparer à chaque stratégie des parties jouées sur papier : leurs lancers, avec 7x4 pour quatre parties de 7. Donne la table observed",
    );
    let flag = flags::valued(OBSERVED, "LIST", help).num_args(1..).action(ArgAction::Append);
    (game == GameKind::Walk).then(|| flag.help_heading(lang.pick("Output", "Sortie")))
}
