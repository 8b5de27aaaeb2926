//! What each column of a batch's tables is called, and what it means, in the reader's language.

use crate::base::cell::row;
use crate::games::table::{Table, TableName};
use crate::present::lang::{Lang, say};
use crate::present::scenario::{FLAGS, Flag};

/// The French names of the columns that are no set-up flag.
const FRENCH: [(&str, &str); 4] =
    [("name", "nom"), ("game", "jeu"), ("games", "parties"), ("seed", "graine")];

/// What people read at the head of one of a scenario's settings.
pub fn heading(lang: Lang, column: &str) -> String {
    let french = match flags_of(column).next() {
        Some(flag) => Some(flag.french),
        None => FRENCH.iter().find(|(name, _)| *name == column).map(|&(_, french)| french),
    };
    match (lang, french) {
        (Lang::Fr, Some(french)) => french.into(),
        _ => column.replace('_', " "),
    }
}

/// The legend of these tables, with a row for each of their columns.
pub fn of<'a>(lang: Lang, tables: impl Iterator<Item = &'a Table>) -> Table {
    let explain = |table: &'a Table| {
        table.columns.iter().map(move |column| {
            row![column.as_str(), meaning(lang, table.name.as_str(), column), table.name.as_str()]
        })
    };
    let columns = lang.pick("column,meaning,sheet", "colonne,signification,feuille");
    Table::new(TableName::Legend, columns, tables.flat_map(explain).collect())
}

fn meaning(lang: Lang, table: &str, column: &str) -> Option<String> {
    if let Some(words) = flag_help(lang, column).filter(|_| table == "scenarios") {
        Some(words)
    } else if let Some(measure) = column.strip_suffix("_ci_low") {
        Some(say!(
            lang,
            "The low end of the 95% interval of {measure}",
            "Le bas de l'intervalle de confiance à 95 % de {measure}"
        ))
    } else if let Some(measure) = column.strip_suffix("_ci_high") {
        Some(say!(
            lang,
            "The high end of the 95% interval of {measure}",
            "Le haut de l'intervalle de confiance à 95 % de {measure}"
        ))
    } else if let Some(measure) = column.strip_suffix("_exact") {
        Some(say!(
            lang,
            "The exact value of {measure}, where it can be computed",
            "La valeur exacte de {measure}, quand elle se calcule"
        ))
    } else if let Some(seat) = column.strip_prefix("win_rate_") {
        Some(say!(
            lang,
            "The share of games that seat {seat} wins",
            "La part des parties que gagne la place {seat}"
        ))
    } else if let Some(percent) = column.strip_prefix("turns_p") {
        Some(say!(
            lang,
            "{percent}% of the finished games take at most this many turns",
            "{percent} % des parties terminées durent au plus ce nombre de lancers"
        ))
    } else {
        let meanings = if table == "scenarios" { OF_SCENARIOS } else { OF_OTHER_TABLES };
        let (_, en, fr) = meanings.iter().chain(OF_ALL).find(|(name, ..)| *name == column)?;
        Some(lang.pick(*en, *fr).into())
    }
}

/// The rows of `FLAGS` that fill this column. There are two where the race has its own.
fn flags_of(column: &str) -> impl Iterator<Item = &'static Flag> {
    let name = column.replace('_', "-");
    FLAGS.iter().filter(move |flag| flag.name == name)
}

/// The help of the column's flag. Each wording is followed by the games that it applies to.
fn flag_help(lang: Lang, column: &str) -> Option<String> {
    let mut helps: Vec<(String, Vec<&str>)> = Vec::new();
    for flag in flags_of(column) {
        for &game in flag.games {
            let help = (flag.help)(lang, game);
            match helps.last_mut() {
                Some((last, games)) if *last == help => games.push(game.name()),
                _ => helps.push((help, vec![game.name()])),
            }
        }
    }
    let sentences: Vec<String> =
        helps.iter().map(|(help, games)| format!("{help} ({})", games.join(", "))).collect();
    (!sentences.is_empty()).then(|| sentences.join(". "))
}

/// Each entry is a column's name, then its meaning in English and in French.
type Meanings = &'static [(&'static str, &'static str, &'static str)];

#[rustfmt::skip]
const OF_ALL: Meanings = &[
    ("scenario", "The scenario's number in the file, once choices and ranges are expanded", "Le numéro du scénario dans le fichier, une fois les choix et les plages développés"),
    ("name", "The name that the file gives it", "Le nom que lui donne le fichier"),
    ("games", "The games played", "Le nombre de parties jouées"),
    ("win_rate", "The share of games that seat 1 wins", "La part des parties que gagne la place 1"),
    ("black_rate", "The share of races that seat 1 ends with a black token", "La part des courses que la place 1 finit avec un jeton noir"),
];

#[rustfmt::skip]
const OF_SCENARIOS: Meanings = &[
    ("game", "walk: one hiker; hikers: the whole board game; race: the Quantum Race", "walk : un randonneur seul ; hikers : le jeu de plateau ; race : la Course Quantique"),
    ("status", "ok; impossible: the set-up cannot be played; endless: given up, since no game finished", "ok ; impossible : la mise en place ne peut pas se jouer ; endless : abandonné, car aucune partie ne finissait"),
    ("seed", "The same seed gives the same games again", "La graine : la même graine redonne les mêmes parties"),
    ("unfinished", "The games that were cut off at max_turns", "Les parties arrêtées à max_turns lancers"),
    ("turns", "The mean number of turns in a finished game", "Le nombre moyen de lancers d'une partie terminée"),
    ("steps", "The mean number of steps in a finished game", "Le nombre moyen de pas d'une partie terminée"),
    ("rebounds", "The mean number of rebounds in a finished game", "Le nombre moyen de rebonds d'une partie terminée"),
    ("decided_rate", "The share of games with exactly one winner", "La part des parties qui ont un gagnant et un seul"),
    ("turns_sd", "The standard deviation of the turns", "L'écart type du nombre de lancers"),
];

#[rustfmt::skip]
const OF_OTHER_TABLES: Meanings = &[
    ("turns", "A number of turns", "Un nombre de lancers"),
    ("steps", "A number of steps", "Un nombre de pas"),
    ("rebounds", "A number of rebounds", "Un nombre de rebonds"),
    ("outcome", "finished, or unfinished: cut off at max_turns", "finished : terminée ; unfinished : arrêtée à max_turns lancers"),
    ("count", "The games that this row counts", "Le nombre de parties que compte cette ligne"),
    ("share", "Their share of all the scenario's games", "Leur part dans toutes les parties du scénario"),
    ("at_most", "The share of games with this number or a lower one", "La part des parties qui ont au plus ce nombre"),
    ("at_least", "The share of games with this number or a higher one, unfinished ones included", "La part des parties qui ont au moins ce nombre, inachevées comprises"),
    ("ci_low", "The low end of the 95% interval of the share or win rate", "Le bas de l'intervalle de confiance à 95 % de la part ou du taux de victoire"),
    ("ci_high", "The high end of that interval", "Le haut de cet intervalle"),
    ("exact", "The exact chance that the share or win rate estimates", "La probabilité exacte qu'estime la part ou le taux de victoire"),
    ("seat", "The player's seat", "La place du joueur"),
    ("strategy", "That player's strategy", "La stratégie de ce joueur"),
    ("wins", "The games that this seat won", "Les parties gagnées par cette place"),
    ("hand", "The cards of seat 1", "Les cartes de la place 1"),
    ("x", "The X cards in that hand", "Le nombre de cartes X de cette main"),
    ("h", "The H cards in that hand", "Le nombre de cartes H de cette main"),
    ("cx", "The cX cards in that hand", "Le nombre de cartes cX de cette main"),
    ("i", "The I cards in that hand", "Le nombre de cartes I de cette main"),
    ("dealt", "The chance of being dealt that hand", "La probabilité de recevoir cette main"),
    ("won", "Races that seat 1 ends with the only black token", "Les courses que la place 1 finit avec le seul jeton noir"),
    ("shared", "Races that it ends black, but not alone", "Celles qu'elle finit en noir, mais pas seule"),
    ("lost", "Races that it ends white, and another seat black", "Celles qu'elle finit en blanc, et une autre place en noir"),
    ("nobody", "Races that end with all tokens white", "Celles où tous les jetons finissent blancs"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_that_two_games_read_differently_is_explained_for_each() {
        let players = meaning(Lang::En, "scenarios", "players").unwrap();
        assert!(players.contains("1 to 3") && players.contains("2 to 8"), "{players}");
    }
}
