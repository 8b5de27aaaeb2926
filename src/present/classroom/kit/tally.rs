//! The sheet on which a class notes its games.

use maud::{Markup, html};

use super::{hikers, sheet};
use crate::games::hikers::setup::Setup;
use crate::present::classroom::page::prose;
use crate::present::classroom::seats;
use crate::present::lang::{Lang, say};

const GAMES: usize = 10;
const ROWS: usize = 15;

pub fn tally_sheet(lang: Lang, walk: &Setup) -> Markup {
    // Larger boards take more turns, so each line then holds several values.
    let width = usize::from(walk.side).div_ceil(8);
    let values = |line: usize| {
        let first = line * width + 1;
        let last = (line + 1) * width;
        if line == 2 * ROWS - 1 {
            say!(lang, "{first} or more", "{first} et plus")
        } else if first == last {
            first.to_string()
        } else {
            format!("{first}–{last}")
        }
    };
    let turns = lang.pick("Turns", "Lancers");
    let content = html! {
        p.blanks { span { (lang.pick("Names", "Prénoms")) } span { (lang.pick("Class", "Classe")) } }
        (prose!(
            lang,
            "Put **one hiker** alone on the point with a dotted ring, bound for the blue goal. Count the turns until it is home: **every roll counts**, even one that moves nothing.",
            "Posez **un seul randonneur** sur le point entouré de pointillés : il vise l'arrivée bleue. Comptez les lancers jusqu'à son arrivée : **chaque lancer compte**, même s'il ne fait pas bouger le pion."
        ))
        @if let Some(wall) = seats::lone_wall(walk) { p.notice { (wall.get(lang)) } }
        p.blanks { span { (lang.pick("Our guess for the mean number of turns", "Notre pronostic pour le nombre moyen de lancers")) } }
        h3 { (lang.pick("Our games", "Nos parties")) }
        table.games {
            tr { th { (lang.pick("Game", "Partie")) } @for game in 1..=GAMES { th { (game) } } th { (lang.pick("Mean", "Moyenne")) } }
            tr { th { (turns) } @for _ in 0..=GAMES { td {} } }
        }
        h3 { (lang.pick("The games of the whole class", "Les parties de toute la classe")) }
        div.halves {
            @for half in 0..2 {
                table.tally {
                    tr { th { (turns) } th { (lang.pick("One stroke a game", "Un bâton par partie")) } th { (lang.pick("Count", "Effectif")) } }
                    @for line in half * ROWS..(half + 1) * ROWS { tr { th { (values(line)) } td {} td {} } }
                }
            }
        }
        p.blanks {
            @for name in lang.pick(["Games", "Mean", "Median"], ["Effectif total", "Moyenne", "Médiane"]) { span { (name) } }
        }
        @if seats::lone_wall(walk).is_none() {
            p.fine { (lang.pick(
                "Type the results into part 3 of the lesson to see them against the exact curve.",
                "Saisissez les résultats dans la partie 3 du cours pour les comparer à la courbe exacte.",
            )) }
        }
    };
    sheet(hikers::name(lang), lang.pick("Tally sheet", "Feuille de relevés"), content)
}
