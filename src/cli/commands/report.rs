//! `hasard report`.

use clap::Command;

use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::invocation::save_page;
use crate::cli::{console, environment, flags};
use crate::games::simulation::Simulation;
use crate::present::classroom::{lesson, seats};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, say, text};
use crate::present::scenario::{Flag, GameKind};

const DEFAULT_FILE: &str = "hasard.html";

pub fn run(mut args: Args) -> Result<(), Error> {
    let lang = args.lang;
    let board = args.request(GameKind::Walk);
    let goal = args.goal();
    let seed = args.seed();
    args.start_threads();
    args.check()?;
    let setup = board.hikers.build().map_err(Fault::from)?;
    let seed = seed.map_or_else(environment::draw_seed, Ok)?;
    let simulation = Simulation::new(seed, goal, environment::kernel()?);

    let shown = save_page(&args, DEFAULT_FILE, |watch| lesson::page(&setup, lang, simulation, watch))?;

    let note = text!(
        "The lesson is in {shown} (seed {seed}). Open it in a browser.",
        "Le cours est dans {shown} (graine {seed}). Ouvrez-le dans un navigateur."
    );
    console::note(lang, &note);
    for warning in seats::warnings(&setup) {
        console::warn(lang, &warning);
    }
    Ok(())
}

pub fn command(lang: Lang) -> Command {
    let examples = [
        ("hasard report --lang fr --out cours.html", "The lesson in French", "Le cours en français"),
        (
            "hasard report --side 4 --obstacles r4c4 --seed 7",
            "For another board, and the same page every time",
            "Pour un autre plateau, et toujours la même page",
        ),
    ];
    let games = lang.pick(
        "Lone hikers to simulate; longer games get fewer, as the page says [default: 1e6]",
        "Randonneurs seuls à simuler ; moins pour les parties plus longues, et la page le précise [défaut : 1e6]",
    );
    let out = say!(
        lang,
        "The page to write [default: {DEFAULT_FILE}]",
        "La page à écrire [défaut : {DEFAULT_FILE}]"
    );
    Command::new("report")
        .about(lang.pick(
            "A lesson to project: one web page, which works offline",
            "Un cours à projeter : une page web, utilisable hors ligne",
        ))
        .args(flags::setup(lang, GameKind::Walk, Flag::of_the_board()))
        .args(flags::running(lang, &["games"]).into_iter().map(|flag| flag.help(games)))
        .args(flags::running(lang, &["seed", "threads", "quiet"]))
        .arg(flags::out(&out).help_heading(lang.pick("Output", "Sortie")))
        .after_help(flags::examples(lang, &examples))
}
