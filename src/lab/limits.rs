//! What is too large for a browser, and what is slow enough to wait for a button.

use crate::games::exact;
use crate::games::race::cards::Deck;
use crate::games::setup::Setup;
use crate::games::{footprint, hikers};
use crate::present::fault::{Fault, fault};
use crate::present::lang::{Lang, Text, text};

const MOST_GAMES: u64 = 10_000_000_000;
const MOST_MEGABYTES: u64 = 500;
/// Of a solver, over all the boards that it goes through.
const QUICK_POSITIONS: f64 = 20_000.0;
/// Of a study: some minutes on two cores.
const MOST_TURNS: f64 = 5e9;
/// Of a workbook, which is made in memory.
const MOST_ROWS: usize = 200_000;

fn too_large(what: Text) -> Fault {
    let (en, fr) = (what.en, what.fr);
    fault!("{en}: that is too much for a browser", "{fr} : c'est trop pour un navigateur";
        "ask for less, or use the program hasard", "demandez-en moins, ou utilisez le programme hasard")
}

fn counts(count: f64) -> [String; 2] {
    [Lang::En, Lang::Fr].map(|lang| lang.figure(count, 0))
}

pub fn games(games: u64) -> Result<u64, Fault> {
    let [en, fr] = counts(games as f64);
    let [most_en, most_fr] = counts(MOST_GAMES as f64);
    let what = text!("{en} games are over {most_en}", "{fr} parties, soit plus de {most_fr}");
    if games <= MOST_GAMES { Ok(games) } else { Err(too_large(what)) }
}

pub fn turns(turns: f64) -> Result<(), Fault> {
    let [en, fr] = [Lang::En, Lang::Fr].map(|lang| lang.decimal(turns / 1e9, 0));
    let what =
        text!("this would take about {en} billion turns", "il faudrait environ {fr} milliards de lancers");
    if turns <= MOST_TURNS { Ok(()) } else { Err(too_large(what)) }
}

pub fn rows(rows: usize) -> Result<(), Fault> {
    let [en, fr] = counts(rows as f64);
    let fault = too_large(text!("this workbook would have {en} rows", "ce classeur aurait {fr} lignes"));
    let fix = text!("save each table as CSV", "enregistrez chaque table en CSV");
    if rows <= MOST_ROWS { Ok(()) } else { Err(Fault { fix, ..fault }) }
}

/// Refuses exact values that the solvers or the browser cannot give. Tells whether they take under a second.
pub fn exact(setup: &Setup) -> Result<bool, Fault> {
    exact::check(setup)?;
    let megabytes = footprint::of_solve(setup) / 1_000_000;
    if megabytes > MOST_MEGABYTES {
        let [en, fr] = counts(megabytes as f64);
        return Err(too_large(text!(
            "they may take {en} MB of memory",
            "il leur faudrait jusqu'à {fr} Mo de mémoire"
        )));
    }
    Ok(match setup {
        Setup::Hikers(setup) => {
            choose(points(setup), setup.pawns()) * choose(setup.drawable.len(), setup.drawn)
                <= QUICK_POSITIONS
        }
        Setup::Race(setup) => setup.length <= if setup.deck == Deck::Independent { 10 } else { 6 },
    })
}

fn points(setup: &hikers::setup::Setup) -> usize {
    setup.board(0).standing_points().count()
}

fn choose(among: usize, chosen: usize) -> f64 {
    (0..chosen).map(|taken| among.saturating_sub(taken) as f64 / (taken + 1) as f64).product()
}
