//! `hasard report`.

use clap::Command;

use crate::cli::args::Args;
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::output::page::PageFile;
use crate::cli::progress::Progress;
use crate::cli::signals;
use crate::games::error::RunError;
use crate::games::simulation::Simulation;
use crate::present::classroom::{lesson, seats};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, say, text};
use crate::present::scenario::{Flag, GameKind};

const DEFAULT_FILE: &str = "hasard.html";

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

pub fn run(mut args: Args) -> Result<(), Error> {
    let lang = args.lang;
    let board = args.request(GameKind::Walk);
    let goal = args.goal();
    let (seed, _) = args.seed();
    args.start_threads();
    args.check()?;
    let setup = board.hikers.build().map_err(Fault::from)?;
    signals::catch();
    let file = PageFile::prepare(args.path("out").unwrap_or(DEFAULT_FILE.into()))?;

    let simulation = Simulation::new(seed, goal, environment::kernel()?);
    let page = lesson::page(&setup, lang, simulation, &Progress::new(lang, args.is_on("quiet")));
    if let Err(RunError::Stopped) = page {
        console::note(
            lang,
            &text!("interrupted: no page was written", "interrompu : aucune page n'a été écrite"),
        );
    }
    let shown = file.shown.clone();
    file.save(&page?)?;
    console::note(
        lang,
        &text!(
            "The lesson is in {shown} (seed {seed}). Open it in a browser.",
            "Le cours est dans {shown} (graine {seed}). Ouvrez-le dans un navigateur."
        ),
    );
    seats::warnings(&setup).iter().for_each(|warning| console::warn(lang, warning));
    Ok(())
}
