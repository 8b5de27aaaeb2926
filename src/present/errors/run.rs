//! The words for a run or a solve that cannot be done as asked.

use crate::games::error::RunError;
use crate::games::race::setup::Setup;
use crate::present::fault::{Fault, fault};
use crate::present::lang::{Text, say, text};

impl From<RunError> for Fault {
    fn from(error: RunError) -> Self {
        let longest = Setup::LONGEST_PAIRED;
        match error {
            RunError::OutOfRange(limit, value) => super::out_of_range(limit, value),
            RunError::Precision(margin) => fault!(
                "the precision {margin} is no number above 0", "la précision {margin} n'est pas strictement positive";
                "give the margin wanted, such as 0.01", "indiquez la marge voulue, par exemple 0,01"),
            RunError::Stopped => {
                fault!("the work was stopped", "le calcul a été arrêté"; "run it again", "relancez-le")
            }
            RunError::Endless { games, max_turns } => Self::new(
                Text::with(|lang| {
                    let games = lang.games(games);
                    let cap = lang.turns(max_turns.into());
                    say!(
                        lang,
                        "the run stopped after {games}, because none finished within {cap}",
                        "arrêt après {games}, car aucune ne s'est terminée en {cap}"
                    )
                }),
                text!(
                    "the pawns may be stuck for good: try fewer obstacles, another --strategy, or a higher --max-turns",
                    "les pions sont peut-être bloqués pour de bon : essayez moins d'obstacles, une autre --strategy, ou un --max-turns plus élevé"
                ),
            ),
            RunError::NoSuchTable(table) => fault!(
                "this game has no table {table}", "ce jeu n'a pas de table {table}";
                "ask for one that its command offers", "demandez-en une que sa commande propose"),
            RunError::OnlyHands { table } => fault!(
                "--each-hand has no table {table}", "--each-hand n'a pas de table {table}";
                "ask for --table hands, or drop --each-hand", "demandez --table hands, ou retirez --each-hand"),
            RunError::NoMatchups { players, length } => fault!(
                "there is no table matchups for {players} players at length {length}",
                "il n'y a pas de table matchups pour {players} joueurs à la longueur {length}";
                "take 2 --players and a --length of at most {longest}, or ask for --table hands",
                "prenez 2 --players et une longueur --length d'au plus {longest}, ou demandez --table hands"),
            RunError::AdviceWithoutHand => fault!(
                "the table advice is about one hand, but seat 1's is dealt",
                "la table advice porte sur une seule main, or celle de la place 1 est distribuée";
                "name it, as in --hand XXHHcXI", "fixez-la, par exemple par --hand XXHHcXI"),
            RunError::AdviceInCrowd { players } => fault!(
                "there is no table advice for {players} players", "il n'y a pas de table advice pour {players} joueurs";
                "pass --players 2", "passez --players 2"),
            RunError::BalanceWithHand => fault!(
                "the table balance compares the hands that seat 1 can be dealt, but its hand is named",
                "la table balance compare les mains que la place 1 peut recevoir, or sa main est fixée";
                "drop --hand, or name seat 2's alone: --hand \"dealt/X X H H cX I\"",
                "retirez --hand, ou ne fixez que la main de la place 2 : --hand \"dealt/X X H H cX I\""),
            RunError::ObservedPawns => fault!(
                "games played on paper are compared for a lone hiker", "les parties jouées sur papier se comparent pour un randonneur seul";
                "take one player with one pawn", "prenez un seul joueur, avec un seul pion"),
            RunError::ObservedGames { games } => fault!(
                "the list has {games} games", "le nombre de parties de la liste est {games}";
                "give the turns of 1 to 10,000 games, as in \"12 8 15 7x4\"",
                "donnez les lancers de 1 à 10 000 parties, comme dans \"12 8 15 7x4\""),
            RunError::ObservedTurns { turns, max_turns } => fault!(
                "a game cannot take {turns} turns", "une partie ne peut pas durer {turns} lancers";
                "give from 1 to {max_turns} turns for each", "donnez pour chacune de 1 à {max_turns} lancers"),
            RunError::AdviceWithDeck => fault!(
                "there is no table advice with a --deck, where the best card also depends on all those shown",
                "il n'y a pas de table advice avec --deck, où la meilleure carte dépend aussi de toutes celles déjà vues";
                "drop --deck", "retirez --deck"),
            RunError::SeveralPlayers { players } => fault!(
                "--exact solves one player's game, but {players} players get in each other's way, in far too many positions",
                "--exact résout la partie d'un seul joueur : à {players}, les pions se gênent, et il y a bien trop de positions";
                "pass --players 1, or drop --exact and narrow the simulation with --precision",
                "passez --players 1, ou retirez --exact et affinez la simulation par --precision"),
            RunError::DrawnObstacles { drawn } => fault!(
                "--exact solves several pawns on one board, but obstacles drawn for each game (here {drawn}) make a new board every time",
                "à plusieurs pions, --exact résout un seul plateau, or les obstacles tirés à chaque partie (ici {drawn}) le changent sans cesse";
                "pass --pawns 1, name them with --obstacles in place of --level or --drawn, or drop --exact",
                "passez --pawns 1, placez-les par --obstacles au lieu de --level ou --drawn, ou retirez --exact"),
            RunError::TooManyPlacements { drawn, placements, most, fitting } => Self::new(
                Text::with(|lang| {
                    let count = lang.figure(placements, 0);
                    let most = lang.count(most);
                    say!(
                        lang,
                        "the drawn obstacles (here {drawn}) have {count} placements, and --exact solves at most {most} for this side and strategy",
                        "les obstacles tirés (ici {drawn}) ont {count} placements possibles, et --exact en résout au plus {most} pour ce côté et cette stratégie"
                    )
                }),
                match fitting {
                    0 => text!(
                        "take a smaller --side, name them with --obstacles, or drop --exact",
                        "prenez un --side plus petit, placez-les par --obstacles, ou retirez --exact"
                    ),
                    _ => text!(
                        "take --drawn {fitting} or a smaller --side, or drop --exact",
                        "prenez --drawn {fitting} ou un --side plus petit, ou retirez --exact"
                    ),
                },
            ),
            RunError::TooManyPositions { pawns, positions, most, strategy, fitting } => Self::new(
                Text::with(|lang| {
                    let count = lang.figure(positions, 0);
                    let most = lang.count(most);
                    say!(
                        lang,
                        "{pawns} pawns have {count} positions on this board, and --exact solves at most {most} for {strategy}",
                        "{pawns} pions ont {count} positions sur ce plateau, et --exact en résout au plus {most} pour {strategy}"
                    )
                }),
                text!(
                    "take --pawns {fitting} or a smaller --side, or drop --exact",
                    "prenez --pawns {fitting} ou un --side plus petit, ou retirez --exact"
                ),
            ),
            RunError::Unsettled => fault!(
                "these pawns can be trapped for so long that their exact means cannot be worked out",
                "ces pions peuvent rester piégés si longtemps que leurs moyennes exactes sont hors de portée";
                "take a point out of --obstacles, or try hasard walk --exact, which solves any board",
                "retirez un point de --obstacles, ou essayez hasard walk --exact, qui résout tout plateau"),
            RunError::DeckInCrowd { players } => fault!(
                "with a --deck, the hands of {players} players depend on each other in too many ways for --exact",
                "avec --deck, les mains de {players} joueurs dépendent trop les unes des autres pour --exact";
                "drop --deck, pass --players 2, or drop --exact", "retirez --deck, passez --players 2, ou retirez --exact"),
            RunError::NamedInCrowd { players, seat } => {
                let seat = seat + 1;
                fault!("with {players} players, --exact needs seat 1's opponents to be alike, but seat {seat}'s hand is named",
                    "à {players} joueurs, --exact suppose les adversaires de la place 1 interchangeables, or la main de la place {seat} est fixée";
                    "name seat 1's --hand alone, pass --players 2, or drop --exact",
                    "ne fixez par --hand que la main de la place 1, passez --players 2, ou retirez --exact")
            }
            RunError::TooManyPairs { length } => fault!(
                "with a --deck, two dealt hands of {length} cards make too many pairs for --exact",
                "avec --deck, deux mains distribuées de {length} cartes forment trop de couples pour --exact";
                "take a --length of at most {longest}, name a --hand, or drop --deck or --exact",
                "prenez une longueur --length d'au plus {longest}, fixez une main par --hand, ou retirez --deck ou --exact"),
        }
    }
}
