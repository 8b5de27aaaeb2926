//! What the lab refuses, and what is slow enough to wait for a button.

use std::fmt::Display;

use crate::games::setup::Setup;
use crate::games::{exact, footprint};
use crate::present::fault::{Fault, fault};
use crate::present::lang::{Lang, Text, say, text};

const MOST_GAMES: u64 = 10_000_000_000;
const MOST_MEGABYTES: u64 = 500;
/// A solve that takes the native program this long may take a browser a second.
pub const QUICK_SECONDS: f64 = 0.5;
/// A study of this many turns takes some minutes on two cores.
const MOST_TURNS: f64 = 5e9;
/// A workbook is made in memory.
const MOST_ROWS: usize = 200_000;

/// The fault of a question that the page's script should never ask. `detail` is for whoever mends the script.
pub fn malformed(detail: impl Display) -> Fault {
    fault!("the page has asked something that makes no sense ({detail})", "la page a fait une demande qui n'a pas de sens ({detail})";
        "reload it", "rechargez-la")
}

fn too_large(words: impl Fn(Lang) -> String) -> Fault {
    let Text { en, fr } = Text::with(words);
    fault!("{en}: that is too much for a browser", "{fr} : c'est trop pour un navigateur";
        "ask for less, or use the program hasard", "demandez-en moins, ou utilisez le programme hasard")
}

pub fn games(games: u64) -> Result<u64, Fault> {
    if games <= MOST_GAMES {
        return Ok(games);
    }
    Err(too_large(|lang| {
        let games = lang.count(games);
        let most = lang.count(MOST_GAMES);
        say!(lang, "{games} games are over {most}", "{games} parties, soit plus de {most}")
    }))
}

pub fn turns(turns: f64) -> Result<(), Fault> {
    if turns <= MOST_TURNS {
        return Ok(());
    }
    Err(too_large(|lang| {
        let billions = lang.decimal(turns / 1e9, 0);
        say!(
            lang,
            "this would take about {billions} billion turns",
            "il faudrait environ {billions} milliards de lancers"
        )
    }))
}

/// Refuses a text that is too long for a cell of a format. Only a class's list can make one.
pub fn text(text: &str, longest: Option<usize>) -> Result<(), Fault> {
    if longest.is_none_or(|longest| text.len() <= longest) {
        return Ok(());
    }
    Err(
        fault!("this list is too long for a workbook's cell", "cette liste est trop longue pour une cellule de classeur";
        "save the CSV and the chart", "enregistrez le CSV et le graphique"),
    )
}

pub fn rows(rows: usize) -> Result<(), Fault> {
    if rows <= MOST_ROWS {
        return Ok(());
    }
    let fault = too_large(|lang| {
        let rows = lang.count(rows as u64);
        say!(lang, "this workbook would have {rows} rows", "ce classeur aurait {rows} lignes")
    });
    Err(Fault { fix: text!("save each table as CSV", "enregistrez chaque table en CSV"), ..fault })
}

/// Refuses exact values that the solvers or the browser cannot give. Returns whether they take under a second.
pub fn exact(setup: &Setup) -> Result<bool, Fault> {
    exact::check(setup)?;
    let megabytes = footprint::of_solve(setup) / 1_000_000;
    if megabytes > MOST_MEGABYTES {
        return Err(too_large(|lang| {
            let megabytes = lang.count(megabytes);
            say!(
                lang,
                "they may take {megabytes} MB of memory",
                "il leur faudrait jusqu'à {megabytes} Mo de mémoire"
            )
        }));
    }
    // The page shows one distribution, that of the turns.
    Ok(footprint::seconds_to_solve(setup, 1) <= QUICK_SECONDS)
}
