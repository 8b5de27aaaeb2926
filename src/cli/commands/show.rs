//! `hasard show`.

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::invocation::Invocation;
use crate::cli::progress::Progress;
use crate::games::engine::Ending;
use crate::games::hikers::replay::Replay;
use crate::games::hikers::view::Choice;
use crate::games::race::gate::Token;
use crate::games::setup::Setup;
use crate::games::table::{Table, TableName};
use crate::games::{hikers, race};
use crate::present::fault::Fault;
use crate::present::format::choice::TableSet;
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, say};
use crate::present::scenario::{CommandLine, Flag, GameKind, Takes, dictated, number};
use crate::present::screen::{self, Screen};

const EXAMPLES: [(&str, &str, &str); 6] = [
    ("hasard show walk --seed 7", "The first hiker of a run", "Le premier randonneur d'une série"),
    ("hasard show walk --moves 5:2,2:3", "Two moves of your choice", "Deux coups de votre choix"),
    (
        "hasard show hikers --seed 7 --game 123456",
        "Row 123456 of hasard hikers --seed 7 --table games",
        "La ligne 123456 de hasard hikers --seed 7 --table games",
    ),
    (
        "hasard show hikers --players 3 --level 3",
        "Three players, six obstacles",
        "Trois joueurs, six obstacles",
    ),
    (
        "hasard show race --strategy best,random",
        "Best play against chance",
        "Le meilleur jeu contre le hasard",
    ),
    (
        "hasard show race --strategy ordered --hand XIHHcXX/XHIHXcX --coins 0,0,0,1",
        "The sheet's first example",
        "Le premier exemple de la fiche",
    ),
];

pub fn command(lang: Lang) -> Command {
    Command::new("show")
        .about(lang.pick("One game of a run, move by move", "Une partie d'une série, coup par coup"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(GameKind::ALL.map(|game| game_command(lang, game)))
        .after_help(flags::examples(lang, &EXAMPLES))
}

fn game_command(lang: Lang, game: GameKind) -> Command {
    let about = match game {
        GameKind::Walk => lang.pick("One hiker, move by move", "Un randonneur, coup par coup"),
        GameKind::Hikers => lang.pick("One game of the Lost Hikers", "Une partie des randonneurs égarés"),
        GameKind::Race => {
            lang.pick("One Quantum Race, instant by instant", "Une Course Quantique, instant par instant")
        }
    };
    let own = format!("hasard show {}", game.name());
    let examples: Vec<_> = EXAMPLES.into_iter().filter(|example| example.0.starts_with(&own)).collect();
    let which = |flag: Arg| flag.help_heading(lang.pick("Which game", "Quelle partie"));
    Command::new(game.name())
        .aliases(crate::present::scenario::read::french_names(game.name()))
        .about(about)
        .args(flags::setup(lang, game, setup_flags(game)))
        .args(flags::running(lang, &["seed"]).into_iter().chain(chance_flags(lang, game)).map(which))
        .args(flags::output(lang, &tables(game)))
        .after_help(flags::examples(lang, &examples))
}

fn chance_flags(lang: Lang, game: GameKind) -> impl Iterator<Item = Arg> {
    let number = lang.pick(
        "The game's number in the run with this seed, up to 1e12 [default: 1]",
        "Le numéro de la partie dans la série de cette graine, jusqu'à 1e12 [défaut : 1]",
    );
    let moves = lang.pick(
        "Play these direction:count moves and stop, as 5:2,2:3",
        "Jouer ces coups direction:pas et s'arrêter, comme 5:2,2:3",
    );
    let coins = lang.pick(
        "The results of the H gates passed, by instant and then by seat: 0 is white, 1 black",
        "Les résultats des portes H franchies, par instant puis par place : 0 pour blanc, 1 pour noir",
    );
    let dictated = match game {
        GameKind::Walk => Some(flags::valued("moves", "MOVES", moves)),
        GameKind::Hikers => None,
        GameKind::Race => Some(flags::valued("coins", "COINS", coins)),
    };
    [flags::valued("game", "K", number)]
        .into_iter()
        .chain(dictated.map(|flag| flag.action(ArgAction::Append)))
}

fn setup_flags(game: GameKind) -> impl Iterator<Item = &'static Flag> {
    game.flags().filter(|flag| flag.takes != Takes::Nothing)
}

fn tables(game: GameKind) -> TableSet {
    TableSet::new(&[if game == GameKind::Race { TableName::Instants } else { TableName::Moves }])
}

pub fn run(lang: Lang, matches: &ArgMatches) -> Result<(), Error> {
    let (name, matches) = matches.subcommand().expect("clap requires a game");
    let game = GameKind::ALL.into_iter().find(|game| game.name() == name).expect("clap knows only these");
    let mut args = Args::new(lang, matches);
    let request = args.request(game);
    let number = args.value("game", number::games).unwrap_or(1);
    let moves = args.value("moves", dictated::read_moves);
    let coins = args.value("coins", dictated::read_coins);
    let invocation = Invocation::open(&mut args, tables(game))?;

    let which = Which { seed: invocation.seed, number };
    let mut screen = Screen::new(lang);
    let Shown { table, answer, needs_seed } = match request.check()? {
        Setup::Hikers(setup) => show_hikers(&mut screen, &setup, which, moves.as_deref())?,
        Setup::Race(setup) => {
            setup.prepare(&Progress::new(lang, false))?;
            show_race(&mut screen, &setup, which, coins.as_deref())?
        }
    };
    if needs_seed {
        invocation.mention_drawn_seed();
    }

    let seed = needs_seed.then_some(which.seed);
    let command = format!("show {name}");
    let rerun = CommandLine::new(&command)
        .setup(&request)
        .flags("seed", seed)
        .flags("game", (needs_seed && number > 1).then_some(number))
        .flags("moves", moves.as_deref().map(dictated::spell_moves))
        .flags("coins", coins.as_deref().map(dictated::spell_coins));
    let heading = Heading { command, seed, settings: request.settings(setup_flags(game)) };
    let document = invocation.audience().document(heading, rerun, 1, vec![table], |_| screen.into_text());
    invocation.finish(&Document { answer, ..document }, &[], Ending::Reached)
}

/// What a replay gives beside its text.
struct Shown {
    table: Table,
    answer: String,
    /// A game whose chance is all dictated does not depend on the seed.
    needs_seed: bool,
}

/// One game of a run. Its number counts from 1.
#[derive(Clone, Copy)]
struct Which {
    seed: u64,
    number: u64,
}

impl Which {
    fn describe(self, screen: &mut Screen) {
        let seed = self.seed;
        let number = screen.lang.count(self.number);
        screen.paragraph(&say!(
            screen.lang,
            "Game {number} of seed {seed}.",
            "Partie {number} de la graine {seed}."
        ));
    }
}

fn show_hikers(
    screen: &mut Screen,
    setup: &hikers::setup::Setup,
    which: Which,
    moves: Option<&[Choice]>,
) -> Result<Shown, Fault> {
    let replay = match moves {
        Some(moves) => Replay::dictated(setup, which.seed, which.number - 1, moves)?,
        None => Replay::seeded(setup, which.seed, which.number - 1),
    };
    let needs_seed = moves.is_none() || setup.drawn > 0;
    if moves.is_some() {
        screen::hikers::describe_board(screen, setup);
        screen.paragraph(screen.lang.pick("The moves are dictated.", "Les coups sont imposés."));
    } else {
        screen::hikers::describe_setup(screen, setup);
    }
    if needs_seed {
        which.describe(screen);
    }
    screen::hikers_replay::describe(screen, &replay, moves.is_some());
    let answer = screen::hikers_replay::ending(screen.lang, &replay, moves.is_some());
    Ok(Shown { table: replay.table(), answer, needs_seed })
}

fn show_race(
    screen: &mut Screen,
    setup: &race::setup::Setup,
    which: Which,
    coins: Option<&[Token]>,
) -> Result<Shown, Fault> {
    let (race, needs_seed) = match coins {
        Some(coins) => race::replay::dictated(setup, which.seed, which.number - 1, coins)?,
        None => (race::replay::seeded(setup, which.seed, which.number - 1), true),
    };
    screen::race::describe_setup(screen, setup);
    if needs_seed {
        which.describe(screen);
    }
    if coins.is_some() {
        screen
            .paragraph(screen.lang.pick("The coins are dictated.", "Les tirages des portes H sont imposés."));
    }
    screen::race_replay::describe(screen, setup, &race);
    let answer = screen::race_replay::ending(screen.lang, &race.instants[setup.length - 1].tokens);
    Ok(Shown { table: race::replay::table(&race), answer, needs_seed })
}
