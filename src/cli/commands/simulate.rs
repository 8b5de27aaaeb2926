//! `hasard walk`, `hasard hikers` and `hasard race`.

use clap::Command;

use super::batch::{self, sweep};
use super::{each_obstacle, observed};
use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::invocation::Invocation;
use crate::cli::journal::Job;
use crate::games::engine::Goal;
use crate::games::exact;
use crate::games::hikers::tally::Measure;
use crate::games::setup::Setup;
use crate::games::study::results::implies_exact;
use crate::games::study::run::RunStudy;
use crate::games::table::TableName;
use crate::present::fault::{Fault, fault};
use crate::present::format::choice::TableSet;
use crate::present::lang::{Lang, text};
use crate::present::scenario::{GameKind, Request};
use crate::present::{report, screen};

pub fn run(mut args: Args, game: GameKind) -> Result<(), Error> {
    if sweep::is_asked(&args) {
        return sweep::run(args, game);
    }
    sweep::check_single_run(&args, game)?;
    observed::check_other_flags(&args, game)?;
    if observed::is_asked_alone(&args) {
        return observed::run(args);
    }
    if each_obstacle::is_asked(&args, game) {
        return each_obstacle::run(args, game);
    }
    let request = args.request(game);
    let goal = args.goal();
    let typed_measure = args.measure();
    // A race has no such flag, but `merge` may hand it one.
    let measure = if game == GameKind::Race { Measure::default() } else { typed_measure };
    let class_turns = observed::read_turns(&mut args, &request);
    let tables = tables_of(&request, measure, args.is_on(report::OBSERVED));
    let mut invocation = Invocation::open(&mut args, tables)?;
    let mut study = study(&request, goal, args.is_on("exact"), &invocation)?.with_measure(measure);
    study.is_an_aside = class_turns.is_some();

    let class = class_turns.map(|turns| observed::compare(&request, turns, &mut invocation)).transpose()?;
    let results = if study.wants(TableName::Games) {
        let heading = report::heading_of_run(&request, invocation.seed);
        invocation.stream(&study, &heading, study.plan.games_layout())?
    } else {
        let job =
            Job::new(game.name(), request.flags_to_rerun(), invocation.seed, goal).with_measure(measure);
        invocation.conduct(&study, Job { counts_matchups: study.plan.with_matchups, ..job })?
    };

    let mut document = report::of_run(&request, &study, &results, invocation.audience());
    let mut warnings = screen::run::warnings(&results, study.wants_exact, invocation.options.shows_text());
    if let Some(found) = &class {
        document = report::of_class_and_run(&request, found, document, invocation.audience());
        warnings.extend(observed::warnings(found, &invocation));
    }
    invocation.finish(&document, &warnings, results.ending)
}

fn tables_of(request: &Request, measure: Measure, has_class: bool) -> TableSet {
    let mut tables = TableSet { measure, ..TableSet::of_run(request.game) };
    if request.race.each_hand {
        tables.usual = vec![TableName::Hands];
    }
    if has_class { tables.with_class() } else { tables }
}

/// Checks the request as a whole.
fn study(
    request: &Request,
    goal: Goal,
    wants_exact: bool,
    invocation: &Invocation,
) -> Result<RunStudy, Error> {
    let setup = request.check()?;
    let mut tables = invocation.options.wanted_tables()?;
    tables.retain(|&table| table != TableName::Observed);
    if !wants_exact {
        check_implied_exact(&setup, &tables)?;
    }
    if goal.shard.is_some() {
        invocation.check_shared_seed()?;
        check_can_be_split(goal)?;
    }
    Ok(RunStudy::new(setup, invocation.seed, goal, tables, wants_exact)?)
}

/// A user who did not type `--exact` is told why the solver's limits apply.
fn check_implied_exact(setup: &Setup, tables: &[TableName]) -> Result<(), Fault> {
    let Some(table) = tables.iter().find(|&&table| implies_exact(&[table])) else {
        return Ok(());
    };
    let why = text!("--table {table} implies --exact", "--table {table} implique --exact");
    exact::check(setup).map_err(|error| Fault::from(error).at(&why))
}

fn check_can_be_split(goal: Goal) -> Result<(), Fault> {
    if goal.precision.is_some() {
        return Err(fault!(
            "--shard splits a known number of games, but --precision decides it on the way",
            "--shard partage un nombre connu de parties, or --precision le décide en route";
            "drop --precision, and give --games", "retirez --precision, et donnez --games"));
    }
    let games = goal.games;
    let shards = goal.shard.map_or(1, |shard| shard.of);
    if games < shards.into() {
        return Err(fault!(
            "--games {games} is too few for {shards} shards", "--games {games} ne suffit pas pour {shards} parts";
            "raise --games, which counts the whole run, or take fewer shards",
            "augmentez --games, qui compte toute la simulation, ou prenez moins de parts"));
    }
    Ok(())
}

pub fn command(lang: Lang, game: GameKind) -> Command {
    let (about, examples): (&str, &[_]) = match game {
        GameKind::Walk => (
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
                    "hasard walk --side 3..10 --strategy \"textbook|greedy\" --measure steps",
                    "A sweep: the mean steps on each board, by strategy",
                    "Un balayage : les pas sur chaque plateau, par stratégie",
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
        GameKind::Hikers => (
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
                (
                    "hasard hikers --level 1..3 --baseline level=1",
                    "A sweep: what each level changes",
                    "Un balayage : ce que change chaque niveau",
                ),
            ],
        ),
        GameKind::Race => (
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
                    "hasard race --strategy expert --table balance",
                    "Whether the deck is fair between experts",
                    "Le paquet est-il équitable entre experts ?",
                ),
                (
                    "hasard race --each-hand --games 100k",
                    "Every hand equally often",
                    "Toutes les mains autant de fois",
                ),
                (
                    "hasard race --players 2..8",
                    "A sweep: from two players to eight",
                    "Un balayage : de deux à huit joueurs",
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
        .args((game != GameKind::Race).then(|| flags::measure(lang)))
        .args(observed::flag(lang, game))
        .args(flags::output(lang, &TableSet::of_run(game)))
        .args(batch::sweep_flags(lang))
        .after_help(flags::examples(lang, examples))
}
