//! What each column of a table is called, and what it means, in the reader's language.

use crate::base::cell::row;
use crate::games::table::{Table, TableName};
use crate::present::lang::{Lang, say};
use crate::present::scenario::{FLAGS, Flag, names};

/// What people read at the head of one of a scenario's settings.
pub fn heading(lang: Lang, column: &str) -> String {
    match (flags_of(column).next(), lang) {
        (Some(flag), Lang::Fr) => flag.french.into(),
        (Some(flag), Lang::En) => flag.name.replace('-', " "),
        (None, _) => heading_in(lang, TableName::Scenarios, column),
    }
}

/// What people read at the head of a table's column.
pub fn heading_in(lang: Lang, table: TableName, column: &str) -> String {
    explain(lang, table, column).map_or_else(|| column.replace('_', " "), |found| found.heading)
}

/// The legend of these tables, with a row for each of their columns.
pub fn of<'a>(lang: Lang, tables: impl Iterator<Item = &'a Table>) -> Table {
    let mut rows = Vec::new();
    for table in tables {
        for column in &table.columns {
            let meaning = explain(lang, table.name, column).map(|found| found.meaning);
            rows.push(row![
                column.as_str(),
                meaning,
                table.name.as_str(),
                heading_in(lang, table.name, column)
            ]);
        }
    }
    let columns = lang.pick("column,meaning,sheet,in plain words", "colonne,signification,feuille,en clair");
    Table::new(TableName::Legend, columns, rows)
}

struct Explanation {
    heading: String,
    meaning: String,
}

fn explain(lang: Lang, table: TableName, column: &str) -> Option<Explanation> {
    if table == TableName::Scenarios && flags_of(column).next().is_some() {
        return Some(Explanation { heading: heading(lang, column), meaning: flag_help(lang, column) });
    }
    let is_of_the_table = |tables: &str| tables == ANY || tables.split(' ').any(|it| it == table.as_str());
    let entries =
        COLUMNS.iter().filter(|(tables, _)| is_of_the_table(tables)).flat_map(|(_, entries)| *entries);
    for &(name, en, fr) in entries {
        if name == column {
            let [heading, meaning] = lang.pick(en, fr).map(String::from);
            return Some(Explanation { heading, meaning });
        }
    }
    explain_by_pattern(lang, column)
}

/// Explains a column that is one of a family, as `win_rate_2` and `turns_ci_low` are.
fn explain_by_pattern(lang: Lang, column: &str) -> Option<Explanation> {
    let number_after = |prefix| column.strip_prefix(prefix).filter(|rest: &&str| rest.parse::<u8>().is_ok());
    if let Some(measure) = column.strip_suffix("_ci_low") {
        Some(Explanation {
            heading: say!(lang, "95% low", "IC 95\u{a0}% bas"),
            meaning: say!(
                lang,
                "The low end of the 95% interval of {measure}",
                "Le bas de l'intervalle de confiance à 95 % de {measure}"
            ),
        })
    } else if let Some(measure) = column.strip_suffix("_ci_high") {
        Some(Explanation {
            heading: say!(lang, "95% high", "IC 95\u{a0}% haut"),
            meaning: say!(
                lang,
                "The high end of the 95% interval of {measure}",
                "Le haut de l'intervalle de confiance à 95 % de {measure}"
            ),
        })
    } else if let Some(measure) = column.strip_suffix("_exact") {
        Some(Explanation {
            heading: "exact".into(),
            meaning: say!(
                lang,
                "The exact value of {measure}, where it can be computed",
                "La valeur exacte de {measure}, quand elle se calcule"
            ),
        })
    } else if let Some(seat) = number_after("win_rate_") {
        Some(Explanation {
            heading: say!(lang, "win rate of seat {seat}", "victoires de la place {seat}"),
            meaning: say!(
                lang,
                "The share of games that seat {seat} wins",
                "La part des parties que gagne la place {seat}"
            ),
        })
    } else {
        let percent = number_after("turns_p")?;
        Some(Explanation {
            heading: say!(lang, "turns, {percent}% at most", "lancers, {percent}\u{a0}% au plus"),
            meaning: say!(
                lang,
                "{percent}% of the finished games take at most this many turns",
                "{percent} % des parties terminées durent au plus ce nombre de lancers"
            ),
        })
    }
}

/// The rows of `FLAGS` that fill this column. There are two where the race has its own.
fn flags_of(column: &str) -> impl Iterator<Item = &'static Flag> {
    let name = column.replace('_', "-");
    FLAGS.iter().filter(move |flag| flag.name == name)
}

/// The help of the column's flag. Each wording is followed by the games that it applies to.
fn flag_help(lang: Lang, column: &str) -> String {
    let mut helps: Vec<(String, Vec<&str>)> = Vec::new();
    for flag in flags_of(column) {
        for &game in flag.games {
            let help = (flag.help)(lang, game);
            let game = names::of(lang, game.name());
            match helps.last_mut() {
                Some((last, games)) if *last == help => games.push(game),
                _ => helps.push((help, vec![game])),
            }
        }
    }
    let sentences: Vec<String> =
        helps.iter().map(|(help, games)| format!("{help} ({})", games.join(", "))).collect();
    sentences.join(". ")
}

/// A column's name, then its heading and meaning in English, then those in French.
type Entry = (&'static str, [&'static str; 2], [&'static str; 2]);

const ANY: &str = "any table";

/// Each group of entries follows the names of the tables that it is for. The first entry that fits a column holds.
#[rustfmt::skip]
const COLUMNS: &[(&str, &[Entry])] = &[
    ("scenarios", &[
        ("game", ["game", "walk: one hiker; hikers: the whole board game; race: the Quantum Race"],
            ["jeu", "walk : un randonneur seul ; hikers : le jeu de plateau ; race : la Course Quantique"]),
        ("status", ["status", "ok; impossible: the set-up cannot be played; endless: given up, since no game finished"],
            ["état", "ok ; impossible : la mise en place ne peut pas se jouer ; endless : abandonné, car aucune partie ne finissait"]),
        ("decided_rate", ["one winner", "The share of games with exactly one winner"],
            ["un seul gagnant", "La part des parties qui ont un gagnant et un seul"]),
        ("observed", ["turns of the class", "The turns of the games played on paper"], ["lancers de la classe", "Les lancers des parties jouées sur papier"]),
        ("turns_sd", ["standard deviation", "The standard deviation of the turns"], ["écart type", "L'écart type du nombre de lancers"]),
    ]),
    ("scenarios obstacles", &[
        ("turns", ["mean turns", "The mean number of turns in a finished game"], ["lancers en moyenne", "Le nombre moyen de lancers d'une partie terminée"]),
        ("steps", ["mean steps", "The mean number of steps in a finished game"], ["pas en moyenne", "Le nombre moyen de pas d'une partie terminée"]),
        ("rebounds", ["mean rebounds", "The mean number of rebounds in a finished game"], ["rebonds en moyenne", "Le nombre moyen de rebonds d'une partie terminée"]),
    ]),
    ("obstacles", &[
        ("point", ["obstacle on", "The point of the added obstacle, or none for the board as it is"],
            ["obstacle en", "Le point de l'obstacle ajouté, ou none (aucun) pour le plateau tel quel"]),
        ("exact", ["exact mean turns", "The exact mean turns of the games that end"], ["moyenne exacte", "La moyenne exacte des lancers, sur les parties qui finissent"]),
    ]),
    ("summary", &[
        ("mean", ["mean", "The mean over the finished games"], ["moyenne", "La moyenne sur les parties terminées"]),
        ("sd", ["standard deviation", "How far a game usually is from the mean"], ["écart type", "La dispersion des parties autour de la moyenne"]),
        ("se", ["standard error", "How far the simulated mean usually is from the true one"], ["erreur type", "L'écart habituel entre la moyenne simulée et la vraie"]),
        ("min", ["lowest", "The lowest number in a finished game"], ["minimum", "Le plus petit nombre atteint dans une partie terminée"]),
        ("p50", ["median", "Half of the finished games have at most this number"], ["médiane", "La moitié des parties terminées ont au plus ce nombre"]),
        ("p90", ["90% at most", "90% of the finished games have at most this number"], ["90\u{a0}% au plus", "90 % des parties terminées ont au plus ce nombre"]),
        ("p99", ["99% at most", "99% of the finished games have at most this number"], ["99\u{a0}% au plus", "99 % des parties terminées ont au plus ce nombre"]),
        ("max", ["highest", "The highest number in a finished game"], ["maximum", "Le plus grand nombre atteint dans une partie terminée"]),
    ]),
    ("ending", &[
        ("outcome", ["outcome", "finished, or unfinished: cut off at max_turns"], ["issue", "finished : terminée ; unfinished : arrêtée à max_turns lancers"]),
    ]),
    ("chances", &[
        ("chance", ["chance", "The exact chance that a game takes this many turns"], ["probabilité", "La probabilité exacte qu'une partie dure ce nombre de lancers"]),
        ("at_most", ["at most that", "The exact chance that it takes this many or fewer"], ["au plus autant", "La probabilité exacte qu'elle en dure au plus autant"]),
        ("at_least", ["at least that", "The exact chance that it takes this many or more, or never ends"],
            ["au moins autant", "La probabilité exacte qu'elle en dure au moins autant, ou ne finisse jamais"]),
    ]),
    ("advice", &[
        ("hand", ["cards left", "The cards that seat 1 has left"], ["cartes restantes", "Les cartes qui restent à la place 1"]),
        ("token", ["token", "Its token: white or black"], ["jeton", "Son jeton : white (blanc) ou black (noir)"]),
        ("opponent_token", ["opponent's token", "The opponent's token"], ["jeton adverse", "Le jeton de l'adversaire"]),
        ("pack", ["special pack", "The X cards left in the special pack"], ["paquet spécial", "Les cartes X qui restent dans le paquet spécial"]),
        ("play", ["card to play", "The card that wins most often from here"], ["carte à jouer", "La carte qui gagne le plus souvent dans cette position"]),
        ("win_x", ["wins with X", "The chance of winning after playing X"], ["victoires avec X", "La probabilité de gagner en jouant X"]),
        ("win_h", ["wins with H", "The chance of winning after playing H"], ["victoires avec H", "La probabilité de gagner en jouant H"]),
        ("win_cx", ["wins with cX", "The chance of winning after playing cX"], ["victoires avec cX", "La probabilité de gagner en jouant cX"]),
        ("win_i", ["wins with I", "The chance of winning after playing I"], ["victoires avec I", "La probabilité de gagner en jouant I"]),
    ]),
    ("games", &[
        ("game", ["game no.", "The game's number in the run"], ["partie n°", "Le numéro de la partie dans la série"]),
        ("winner", ["winner", "The seat that won; empty if the game is unfinished"], ["gagnant", "La place qui a gagné ; vide si la partie est inachevée"]),
        ("hand", ["hand", "That seat's cards"], ["main", "Les cartes de cette place"]),
    ]),
    ("effects", &[
        ("effect", ["effect", "What is weighed: a strategy, a seat, or the order of play"],
            ["effet", "Ce qui est mesuré : une stratégie (strategy), une place (seat) ou l'ordre de jeu (order)"]),
        ("of", ["which", "Which strategy, which seat, or which rank in the round"], ["valeur", "La stratégie, la place ou le rang dans le tour"]),
        ("win_rate", ["win rate", "The share of games that such a player wins, over all the arrangements"],
            ["taux de victoire", "La part des parties que gagne un tel joueur, sur toutes les dispositions"]),
    ]),
    ("arrangements", &[
        ("strategy", ["strategies", "Each seat's strategy, in seat order"], ["stratégies", "La stratégie de chaque place, dans l'ordre des places"]),
        ("first", ["moves first", "The seat that moves first"], ["premier à jouer", "La place qui joue en premier"]),
    ]),
    ("claims", &[
        ("id", ["#", "The claim's short name"], ["n°", "Le nom court de l'affirmation"]),
        ("verdict", ["verdict", "holds; caveat: true with a reservation; fails"], ["verdict", "holds : vrai ; caveat : à nuancer ; fails : faux"]),
        ("claim", ["claim", "What the rule sheet says"], ["affirmation", "Ce que dit la fiche"]),
        ("evidence", ["evidence", "What was computed or simulated to judge it"], ["justification", "Ce qui a été calculé ou simulé pour en juger"]),
    ]),
    ("rules", &[
        ("edge", ["at an edge", "The house rule at an edge: mirror, back or stop"], ["au bord", "La règle maison au bord : mirror (miroir), back (demi-tour) ou stop (arrêt)"]),
        ("blocked", ["at an obstacle", "The house rule at an obstacle: back, stay or stop"],
            ["devant un obstacle", "La règle maison devant un obstacle : back (demi-tour), stay (sur place) ou stop (arrêt)"]),
        ("turns", ["mean turns", "The exact mean turns under these rules"], ["lancers en moyenne", "La moyenne exacte des lancers sous ces règles"]),
        ("always", ["always gets home", "The verdict on the claim that the hiker always gets home"], ["arrive toujours", "Le verdict sur l'affirmation que le randonneur arrive toujours"]),
        ("quickly", ["gets home quickly", "The verdict on the claim that it gets home quickly"], ["arrive vite", "Le verdict sur l'affirmation qu'il arrive vite"]),
    ]),
    ("moves", &[
        ("turn", ["turn", "The turn's number"], ["lancer", "Le numéro du lancer"]),
        ("die_1", ["first die", "What the first die shows"], ["premier dé", "La face du premier dé"]),
        ("die_2", ["second die", "What the second die shows"], ["second dé", "La face du second dé"]),
        ("direction", ["direction", "The die taken as the direction"], ["direction", "Le dé pris pour la direction"]),
        ("count", ["steps to make", "The die taken as the number of steps"], ["pas à faire", "Le dé pris pour le nombre de pas"]),
        ("from", ["from", "The point that the pawn leaves, by row and column in seat 1's view"], ["départ", "Le point que quitte le pion, par rangée et colonne vues de la place 1"]),
        ("to", ["to", "The point where it stops"], ["arrivée", "Le point où il s'arrête"]),
        ("steps", ["steps made", "The steps that it makes"], ["pas faits", "Le nombre de pas qu'il fait"]),
        ("path", ["path", "The points that it passes"], ["trajet", "Les points par où il passe"]),
        ("obstacles", ["obstacles", "The obstacles of this game, named or drawn"], ["obstacles", "Les obstacles de cette partie, fixés ou tirés"]),
    ]),
    ("instants", &[
        ("instant", ["instant", "The instant's number"], ["instant", "Le numéro de l'instant"]),
        ("played", ["card played", "The card that this seat plays"], ["carte jouée", "La carte que joue cette place"]),
        ("gate", ["gate passed", "The gate that its token passes: X if the card was replaced"], ["porte franchie", "La porte que franchit son jeton : X si la carte a été remplacée"]),
        ("token", ["token", "Its token after that gate: white or black"], ["jeton", "Son jeton après cette porte : white (blanc) ou black (noir)"]),
    ]),
    ("differences", &[
        ("baseline", ["compared with #", "The number of the scenario that it is compared with"], ["comparé au n°", "Le numéro du scénario de référence"]),
        ("difference", ["difference", "Its figure less that of the baseline"], ["différence", "Sa valeur moins celle du scénario de référence"]),
        ("ci_low", ["95% low", "The low end of a cautious 95% interval of the difference"], ["IC 95\u{a0}% bas", "Le bas d'un intervalle prudent à 95 % de la différence"]),
        ("exact", ["exact", "The exact difference"], ["exact", "La différence exacte"]),
    ]),
    ("balance", &[
        ("decided", ["one winner", "The exact chance that one seat wins alone"], ["un seul gagnant", "La probabilité exacte qu'une place gagne seule"]),
        ("win_rate", ["win rate of seat 1", "The exact chance that seat 1 wins"], ["victoires de la place 1", "La probabilité exacte que la place 1 gagne"]),
        ("hands_sd", ["spread over hands", "The standard deviation of that chance over seat 1's hands, each weighed by its chance of being dealt"],
            ["écart entre les mains", "L'écart type de cette probabilité entre les mains de la place 1, pondérées par leur chance d'être distribuées"]),
        ("worst", ["worst hand", "The lowest win rate of a hand that can be dealt"], ["pire main", "Le plus faible taux de victoire d'une main possible"]),
        ("best", ["best hand", "The highest win rate of such a hand"], ["meilleure main", "Le plus fort taux de victoire d'une main possible"]),
        ("weak_deals", ["weak deals", "The chance of a hand that wins less than half as often as the average"],
            ["donnes faibles", "La probabilité d'une main qui gagne moins de la moitié de la moyenne"]),
        ("strong_deals", ["strong deals", "The chance of a hand that wins more than 1.5 times as often"],
            ["donnes fortes", "La probabilité d'une main qui gagne plus de 1,5 fois la moyenne"]),
        ("exploitable", ["exploitable by", "How much more often than it loses an opponent can win by knowing seat 1's strategy"],
            ["exploitable de", "L'excédent de victoires sur les défaites que peut obtenir un adversaire qui connaît la stratégie de la place 1"]),
    ]),
    ("observed", &[
        ("strategy", ["strategy", "The strategy that the class's games are set against"], ["stratégie", "La stratégie à laquelle on compare les parties de la classe"]),
        ("games", ["games", "The games that the class played"], ["parties", "Le nombre de parties jouées par la classe"]),
        ("mean", ["class's mean", "The mean turns of the class's games"], ["moyenne de la classe", "La moyenne des lancers des parties de la classe"]),
        ("exact", ["exact mean", "The strategy's exact mean turns, over the games that end"], ["moyenne exacte", "La moyenne exacte des lancers de cette stratégie, sur les parties qui finissent"]),
        ("band_low", ["band, low", "The low end of the band where about 95% of such classes' means fall"], ["bande, bas", "Le bas de la bande où tombent environ 95 % des moyennes de telles classes"]),
        ("band_high", ["band, high", "The high end of that band"], ["bande, haut", "Le haut de cette bande"]),
        ("chance", ["likelihood", "The likelihood of these games under this strategy, as a share of the sum for all the strategies. It only ranks them"],
            ["vraisemblance", "La vraisemblance de ces parties sous cette stratégie, rapportée à la somme pour toutes les stratégies. Elle ne sert qu'à les classer"]),
    ]),
    (ANY, &[
        ("scenario", ["#", "The scenario's number in the file, once choices and ranges are expanded"],
            ["n°", "Le numéro du scénario dans le fichier, une fois les choix et les plages développés"]),
        ("name", ["name", "The name that the file gives it"], ["nom", "Le nom que lui donne le fichier"]),
        ("seed", ["seed", "The same seed gives the same games again"], ["graine", "La graine : la même graine redonne les mêmes parties"]),
        ("games", ["games", "The games played"], ["parties", "Le nombre de parties jouées"]),
        ("unfinished", ["unfinished games", "The games that were cut off at max_turns"], ["parties inachevées", "Les parties arrêtées à max_turns lancers"]),
        ("measure", ["measure", "What the row is about"], ["mesure", "Ce que mesure la ligne : turns (lancers), steps (pas), rebounds (rebonds) ou win_rate (taux de victoire)"]),
        ("turns", ["turns", "A number of turns"], ["lancers", "Un nombre de lancers"]),
        ("steps", ["steps", "A number of steps"], ["pas", "Un nombre de pas"]),
        ("rebounds", ["rebounds", "A number of rebounds"], ["rebonds", "Un nombre de rebonds"]),
        ("count", ["games", "The games that this row counts"], ["parties", "Le nombre de parties que compte cette ligne"]),
        ("share", ["share", "Their share of all the games played"], ["part", "Leur part dans toutes les parties jouées"]),
        ("at_most", ["at most that", "The share of games with this number or a lower one"], ["au plus autant", "La part des parties qui ont au plus ce nombre"]),
        ("at_least", ["at least that", "The share of games with this number or a higher one, unfinished ones included"],
            ["au moins autant", "La part des parties qui ont au moins ce nombre, inachevées comprises"]),
        ("ci_low", ["95% low", "The low end of the 95% interval of the mean, share or win rate"],
            ["IC 95\u{a0}% bas", "Le bas de l'intervalle de confiance à 95 % de la moyenne, de la part ou du taux de victoire"]),
        ("ci_high", ["95% high", "The high end of that interval"], ["IC 95\u{a0}% haut", "Le haut de cet intervalle"]),
        ("exact", ["exact", "The exact value that the mean, share or win rate estimates"], ["exact", "La valeur exacte qu'estime la moyenne, la part ou le taux de victoire"]),
        ("seat", ["seat", "The player's seat"], ["place", "La place du joueur"]),
        ("strategy", ["strategy", "That player's strategy"], ["stratégie", "La stratégie de ce joueur"]),
        ("wins", ["wins", "The games that this seat won"], ["victoires", "Les parties gagnées par cette place"]),
        ("win_rate", ["win rate of seat 1", "The share of games that seat 1 wins"], ["victoires de la place 1", "La part des parties que gagne la place 1"]),
        ("black_rate", ["ends black", "The share of races that seat 1 ends with a black token"], ["finit en noir", "La part des courses que la place 1 finit avec un jeton noir"]),
        ("outcome", ["outcome", "won: the only black token; shared: black, but not alone; lost: white, and another black; nobody: all white"],
            ["issue", "won (gagnée) : le seul jeton noir ; shared (partagée) : noir, mais pas seul ; lost (perdue) : blanc, et un autre noir ; nobody (personne) : tous blancs"]),
        ("hand", ["hand", "The cards of seat 1"], ["main", "Les cartes de la place 1"]),
        ("opponent", ["opponent's hand", "The cards of seat 2"], ["main adverse", "Les cartes de la place 2"]),
        ("x", ["X", "The X cards in that hand"], ["X", "Le nombre de cartes X de cette main"]),
        ("h", ["H", "The H cards in that hand"], ["H", "Le nombre de cartes H de cette main"]),
        ("cx", ["cX", "The cX cards in that hand"], ["cX", "Le nombre de cartes cX de cette main"]),
        ("i", ["I", "The I cards in that hand"], ["I", "Le nombre de cartes I de cette main"]),
        ("dealt", ["chance of the deal", "The chance of being dealt that hand"], ["chance de la recevoir", "La probabilité de recevoir cette main"]),
        ("won", ["won", "Races that seat 1 ends with the only black token"], ["gagnées", "Les courses que la place 1 finit avec le seul jeton noir"]),
        ("shared", ["shared", "Races that it ends black, but not alone"], ["partagées", "Celles qu'elle finit en noir, mais pas seule"]),
        ("lost", ["lost", "Races that it ends white, and another seat black"], ["perdues", "Celles qu'elle finit en blanc, et une autre place en noir"]),
        ("nobody", ["nobody", "Races that end with all tokens white"], ["personne", "Celles où tous les jetons finissent blancs"]),
    ]),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_that_two_games_read_differently_is_explained_for_each() {
        let players = flag_help(Lang::En, "players");
        assert!(players.contains("1 to 3") && players.contains("2 to 8"), "{players}");
    }
}
