//! `hasard kit`.

use clap::Command;

use crate::cli::args::Args;
use crate::cli::console;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::invocation::save_page;
use crate::games::race::cards::Deck;
use crate::present::classroom::kit::{self, DECK};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, say, text};
use crate::present::scenario::{Flag, GameKind};

const DEFAULT_FILE: &str = "hasard-kit.html";

pub fn run(mut args: Args) -> Result<(), Error> {
    let lang = args.lang;
    let board = args.request(GameKind::Walk);
    let cards = args.request(GameKind::Race);
    args.check()?;
    let more_cards = |error| Fault {
        fix: text!("add cards to --deck", "ajoutez des cartes à --deck"),
        ..Fault::from(error)
    };
    let walk = board.hikers.build().map_err(Fault::from)?;
    let race = cards.race.build().map_err(more_cards)?;

    let shown = save_page(&args, DEFAULT_FILE, |_| Ok(kit::page(&walk, &race, lang)))?;

    let note = text!(
        "The games are in {shown}. Open it in a browser, and print on A4.",
        "Les jeux sont dans {shown}. Ouvrez-le dans un navigateur, puis imprimez en A4."
    );
    console::note(lang, &note);
    for warning in kit::warnings(&walk) {
        console::warn(lang, &warning);
    }
    Ok(())
}

pub fn command(lang: Lang) -> Command {
    let examples = [
        ("hasard kit --lang fr --out jeux.html", "Both games in French", "Les deux jeux en français"),
        (
            "hasard kit --side 4 --deck X=8,H=8,cX=4,I=4",
            "A smaller board, and fewer cards",
            "Un plateau plus petit, et moins de cartes",
        ),
    ];
    let usual = Deck::Finite(DECK);
    let deck =
        say!(lang, "The cards to print [default: {usual}]", "Les cartes à imprimer [défaut : {usual}]");
    let out = say!(
        lang,
        "The page to write [default: {DEFAULT_FILE}]",
        "La page à écrire [défaut : {DEFAULT_FILE}]"
    );
    Command::new("kit")
        .about(lang.pick(
            "Both games on A4 pages, to print and cut out",
            "Les deux jeux en A4, à imprimer et à découper",
        ))
        .args(flags::setup(lang, GameKind::Walk, Flag::of_the_board()))
        .args(
            flags::setup(lang, GameKind::Race, GameKind::Race.flag("deck"))
                .into_iter()
                .map(|flag| flag.help(&deck)),
        )
        .arg(flags::out(&out).help_heading(lang.pick("Output", "Sortie")))
        .after_help(flags::examples(lang, &examples))
}
