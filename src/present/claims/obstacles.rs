//! Whether obstacles can stop a hiker, in words.

use super::Claim;
use crate::games::claims::freeze::Freeze;
use crate::games::claims::obstacles::{MOST_OBSTACLES, Walls};
use crate::games::hikers::setup::Setup;
use crate::present::lang::{Text, say, text};
use crate::present::screen::point_list;

pub fn claim(setup: &Setup, walls: &Walls, says_boxed_in: bool) -> Claim {
    let evidence = match walls {
        Walls::Standing if says_boxed_in => text!(
            "It fails at level 1 already: this board's own obstacles box in the start.",
            "C'est faux dès le niveau 1 : les obstacles de ce plateau enferment déjà le départ."
        ),
        Walls::Standing => text!(
            "It fails at level 1 already: this board's own obstacles wall off the goal.",
            "C'est faux dès le niveau 1 : les obstacles de ce plateau barrent déjà la route du but."
        ),
        Walls::InReach { wall, ends } => Text::with(|lang| {
            let points = point_list(lang, setup, wall);
            let chance = lang.chance(*ends);
            let wall = wall.len();
            say!(
                lang,
                "Level 3 has {MOST_OBSTACLES} obstacles, and the shortest wall takes {wall}: {points}. Behind it, the exact chance of arriving is {chance}.",
                "Le niveau 3 a {MOST_OBSTACLES} obstacles ; le plus court mur en prend {wall} : {points}. La probabilité exacte d'arriver tombe alors à {chance}."
            )
        }),
        Walls::OutOfReach { shortest, freeze } => out_of_reach(setup, *shortest, freeze.as_ref()),
    };
    let claim = text!("It holds at every level (implied)", "C'est vrai à tous les niveaux (sous-entendu)");
    Claim { id: "obstacles", verdict: walls.verdict(), claim, evidence }
}

fn out_of_reach(setup: &Setup, shortest: Option<usize>, freeze: Option<&Freeze>) -> Text {
    Text::with(|lang| {
        let wall = match shortest {
            Some(length) => say!(
                lang,
                "The shortest wall takes {length} obstacles, and level 3 has only {MOST_OBSTACLES}, so a lone hiker gets home.",
                "Le plus court mur demande {length} obstacles, et le niveau 3 n'en a que {MOST_OBSTACLES} : un randonneur seul arrive."
            ),
            None => say!(
                lang,
                "No wall fits between this start and the goal, so a lone hiker gets home.",
                "Aucun mur ne tient entre ce départ et le but : un randonneur seul arrive."
            ),
        };
        let Some(freeze) = freeze else {
            return say!(
                lang,
                "{wall} For several pawns, which can block each other, this proves nothing.",
                "{wall} Cela ne prouve rien pour plusieurs pions, qui peuvent se gêner."
            );
        };
        let obstacles = if freeze.obstacles.is_empty() {
            say!(lang, "this board's obstacles", "les obstacles de ce plateau")
        } else {
            point_list(lang, setup, &freeze.obstacles)
        };
        let pawns = point_list(lang, setup, &freeze.pawns);
        say!(
            lang,
            "{wall} But two pawns that always take the best gain (greedy) can freeze for good on {pawns}, behind {obstacles}.",
            "{wall} Mais deux pions qui visent toujours le meilleur gain (« gloutonne ») peuvent se figer en {pawns}, derrière {obstacles}."
        )
    })
}
