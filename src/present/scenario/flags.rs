//! The one table of set-up flags. The command line, a batch's columns, the lab's controls, `settings` and
//! `rerun` all follow it, in this order.

use super::number;
use super::read::{self, Glossary};
use super::request::GameKind::{self, Hikers, Race, Walk};
use super::request::Request;
use crate::base::cell::Cell;
use crate::games::hikers::board::Board;
use crate::games::hikers::house_rules::{BlockedRule, EdgeRule};
use crate::games::hikers::point::Rose;
use crate::games::limits::Limit;
use crate::games::race::cards::Cards;
use crate::games::race::gate::{Gate, spelled};
use crate::games::{hikers, race};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, say};

pub struct Flag {
    /// The name without its dashes. Two rows may share a name if they share no game.
    pub name: &'static str,
    /// The name in French, as it heads a column of results for people.
    pub french: &'static str,
    /// Other headers that its column may have in a scenario file, in lower case without accents or spaces.
    pub headers: &'static [&'static str],
    /// What the lab writes beside the flag's control.
    #[cfg_attr(not(feature = "lab"), allow(dead_code))]
    pub label: Words,
    pub games: &'static [GameKind],
    /// Whether it describes the board, so that `claims`, `report` and `kit` take it too.
    pub is_of_the_board: bool,
    pub takes: Takes,
    /// The flag's values, if they are words.
    pub values: &'static [Value],
    pub help: fn(Lang, GameKind) -> String,
    /// Puts a typed value into the request. The caller adds the flag's name to a fault.
    pub read: fn(&mut Request, &str) -> Result<(), Fault>,
    /// Gives the value in its canonical spelling, with the default filled in.
    pub spell: fn(&Request) -> Cell,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    /// The flag is a switch, and has no column in a scenario file.
    Nothing,
    /// A small number. A range in a scenario file goes up by this step.
    Whole(u64),
    /// A large number, which may be typed with thousands separators.
    Count,
    /// One value, which the help calls by this name.
    One(&'static str),
    /// A list. The help calls it by the first string, and the second joins the values of a repeated flag.
    List(&'static str, &'static str),
}

/// One of the words that a flag takes: a strategy or a house rule.
pub struct Value {
    /// The spelling in flags and tables.
    pub name: &'static str,
    /// French names that may be typed instead. The first is the one that is shown.
    pub(super) french: &'static [&'static str],
    /// What a menu or a legend calls it.
    pub label: Words,
    /// What a player or a pawn then does, as the end of a sentence. `**` marks what a page sets in bold.
    pub does: Words,
}

/// Fixed words, in English and then in French.
#[derive(Clone, Copy)]
pub struct Words(pub &'static str, pub &'static str);

impl Words {
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

/// What a row of [`FLAGS`] holds unless it says otherwise.
const USUAL: Flag = Flag {
    name: "",
    french: "",
    headers: &[],
    label: Words("", ""),
    games: &[Walk, Hikers],
    is_of_the_board: false,
    takes: Takes::Whole(1),
    values: &[],
    help: |_, _| String::new(),
    read: |_, _| Ok(()),
    spell: |_| Cell::Empty,
};

/// What the two rows of `--strategy` have in common.
const STRATEGY: Flag = Flag {
    name: "strategy",
    french: "stratégie",
    headers: &["strategie", "strategies"],
    label: Words("Strategy", "Stratégie"),
    takes: Takes::List("NAME", ","),
    help: |lang, game| {
        let names = lang.either(&game.strategies());
        let default = default_strategy(game);
        let by_seat = lang.pick("; one name, or one for each seat", " ; un nom, ou un par place");
        let by_seat = if game == Walk { "" } else { by_seat };
        say!(lang, "{names}{by_seat} [default: {default}]", "{names}{by_seat} [défaut : {default}]")
    },
    ..USUAL
};

#[rustfmt::skip]
pub static FLAGS: &[Flag] = &[
    Flag {
        name: "side", french: "côté", headers: &["cote"], is_of_the_board: true,
        label: Words("Side", "Côté"),
        help: |lang, _| say!(lang, "Steps along an edge of the board, 2 to 30 [default: 5]", "Côté du plateau, de 2 à 30 [défaut : 5]"),
        read: |it, typed| whole(typed, Limit::Side).map(|side| it.hikers.side = side as u8),
        spell: |it| it.hikers.side.into(),
        ..USUAL
    },
    Flag {
        name: "rose", french: "rosace", headers: &["rosace"], is_of_the_board: true, takes: Takes::One("ROSE"),
        label: Words("Rose", "Rosace"),
        help: |lang, _| say!(lang,
            "The directions back-left, back-right, left, right, forward-left, forward-right [default: 123456]",
            "Les directions arrière gauche, arrière droite, gauche, droite, avant gauche, avant droite [défaut : 123456]"),
        read: |it, typed| read::rose(typed).map(|rose| it.hikers.rose = rose),
        spell: |it| it.hikers.rose.to_string().into(),
        ..USUAL
    },
    Flag {
        name: "obstacles", french: "obstacles", headers: &["obstacle"], is_of_the_board: true, takes: Takes::List("POINTS", ","),
        label: Words("Obstacles", "Obstacles"),
        help: |lang, _| say!(lang,
            "Obstacles by row and column, as r5c5,r7c3 [default: none]",
            "Obstacles par rangée et colonne, comme r5c5,r7c3 [défaut : aucun]"),
        read: |it, typed| read::points(typed).map(|points| it.hikers.obstacles = points),
        spell: |it| match &it.hikers.obstacles[..] {
            [] => "none".into(),
            points => points.iter().map(ToString::to_string).collect::<Vec<_>>().join(",").into(),
        },
        ..USUAL
    },
    Flag {
        values: &[
            Value {
                name: "random", french: &["au hasard", "aléatoire"], label: Words("Random", "Au hasard"),
                does: Words("takes either die as the direction", "tire au sort le dé de la direction"),
            },
            Value {
                name: "textbook", french: &["la fiche"], label: Words("Textbook", "La fiche"),
                does: Words(
                    "heads forward as the rule sheet does, blind to the board",
                    "vise l'avant, comme la fiche du jeu, sans regarder le plateau"),
            },
            Value {
                name: "greedy", french: &["gloutonne", "glouton"], label: Words("Greedy", "Gloutonne"),
                does: Words("gains the most rows, rebounds included", "gagne le plus de rangées, rebonds compris"),
            },
            Value {
                name: "planner", label: Words("Planner", "Prévoyante"),
                // It is not always optimal, but users' files hold that name.
                french: &["prévoyante", "prévoyant", "optimale", "optimal"],
                does: Words(
                    "goes where the fewest turns remain on average",
                    "va là où il reste le moins de lancers en moyenne"),
            },
        ],
        read: |it, typed| glossary().choices(typed, &hikers::strategy::Strategy::ALL, |it| it.name()).map(|all| it.hikers.strategies = all),
        spell: |it| by_seat(it.hikers.strategies.iter().map(|it| it.name()).collect(), it.hikers.players),
        ..STRATEGY
    },
    Flag {
        name: "level", french: "niveau", headers: &["niveau"],
        label: Words("Level", "Niveau"),
        help: |lang, _| say!(lang,
            "1 to 3: each player adds 0, 1 or 2 obstacles, drawn for each game [default: 1]",
            "De 1 à 3 : chaque joueur ajoute 0, 1 ou 2 obstacles, tirés à chaque partie [défaut : 1]"),
        read: |it, typed| whole(typed, Limit::Level).map(|level| it.hikers.level = Some(level)),
        spell: |it| level(&it.hikers).into(),
        ..USUAL
    },
    Flag {
        name: "drawn", french: "obstacles tirés", headers: &["tires", "obstaclestires"],
        label: Words("Obstacles drawn for each game", "Obstacles tirés à chaque partie"),
        help: |lang, _| say!(lang,
            "Obstacles drawn for each game, 0 to 100, in place of --level",
            "Obstacles tirés à chaque partie, de 0 à 100, à la place de --level"),
        read: |it, typed| whole(typed, Limit::Drawn).map(|drawn| it.hikers.drawn = Some(drawn)),
        spell: |it| it.hikers.drawn_count().into(),
        ..USUAL
    },
    Flag {
        name: "max-turns", french: "lancers max", headers: &["lancersmax", "toursmax", "maxlancers", "maxtours"], takes: Takes::Count,
        label: Words("Most turns in a game", "Lancers par partie, au plus"),
        help: |lang, _| say!(lang,
            "A game is unfinished after this many turns, 1 to 1e6 [default: 400 × side²]",
            "Une partie est inachevée après tant de lancers, de 1 à 1e6 [défaut : 400 × côté²]"),
        read: |it, typed| number::count(typed, Limit::MaxTurns.range()).map(|cap| it.hikers.max_turns = Some(cap as u32)),
        spell: |it| it.hikers.cap().into(),
        ..USUAL
    },
    Flag {
        name: "start", french: "départ", headers: &["depart"], games: &[Walk], is_of_the_board: true, takes: Takes::One("POINT"),
        label: Words("Start", "Départ"),
        help: |lang, _| say!(lang,
            "Where the lone hiker starts, as r0c2 [default: the middle of row 0]",
            "Départ du randonneur seul, comme r0c2 [défaut : le milieu de la rangée 0]"),
        read: |it, typed| read::point(typed).map(|start| it.hikers.start = Some(start)),
        spell: |it| {
            let board = Board::new(it.hikers.side, []);
            it.hikers.start.unwrap_or(board.name(board.start_line(1)[0])).to_string().into()
        },
        ..USUAL
    },
    Flag {
        name: "players", french: "joueurs", headers: &["joueurs"], games: &[Hikers],
        label: Words("Players", "Joueurs"),
        help: |lang, _| say!(lang, "Players, 1 to 3 [default: 2]", "Joueurs, de 1 à 3 [défaut : 2]"),
        read: |it, typed| whole(typed, Limit::Hikers).map(|players| it.hikers.players = players),
        spell: |it| it.hikers.players.into(),
        ..USUAL
    },
    Flag {
        name: "pawns", french: "pions", headers: &["pions"], games: &[Hikers],
        label: Words("Pawns for each player", "Pions par joueur"),
        help: |lang, _| say!(lang,
            "Pawns for each player, 1 to side - 1 [default: 4, or as many as fit]",
            "Pions par joueur, de 1 à côté - 1 [défaut : 4, ou ce qui tient]"),
        read: |it, typed| whole(typed, Limit::Pawns).map(|pawns| it.hikers.pawns = Some(pawns)),
        spell: |it| it.hikers.pawn_count().into(),
        ..USUAL
    },
    Flag {
        name: "edge", french: "bord", headers: &["bord"], is_of_the_board: true, takes: Takes::One("RULE"),
        label: Words("At an edge, a pawn", "Au bord, un pion"),
        values: &[
            Value {
                name: "mirror", french: &["miroir", "rebondit en biais"], label: Words("rebounds at an angle", "rebondit en biais"),
                does: Words("**rebounds at an angle**", "**rebondit en biais**"),
            },
            Value {
                name: "back", french: &["demi-tour", "fait demi-tour"], label: Words("turns back", "fait demi-tour"),
                does: Words("**turns straight back**", "**fait demi-tour**"),
            },
            Value {
                name: "stop", french: &["arrêt", "s'arrête"], label: Words("stops", "s'arrête"),
                does: Words("**stops**", "**s'arrête**"),
            },
        ],
        help: |lang, _| say!(lang,
            "At an edge, a pawn rebounds at an angle (mirror), turns back (back) or stops (stop) [default: mirror]",
            "Au bord, un pion rebondit en biais (mirror), fait demi-tour (back) ou s'arrête (stop) [défaut : mirror]"),
        read: |it, typed| glossary().choice(typed, &EdgeRule::ALL, EdgeRule::name).map(|rule| it.hikers.rules.edge = rule),
        spell: |it| it.hikers.rules.edge.name().into(),
        ..USUAL
    },
    Flag {
        name: "blocked", french: "bloqué", headers: &["bloque", "blocage"], is_of_the_board: true, takes: Takes::One("RULE"),
        label: Words("At an obstacle, it", "Devant un obstacle, il"),
        values: &[
            Value {
                name: "back", french: &["demi-tour", "fait demi-tour"], label: Words("turns back", "fait demi-tour"),
                does: Words("**turns straight back**", "**fait demi-tour**"),
            },
            Value {
                name: "stay", french: &["sur place", "reste", "fait demi-tour, ou reste au premier pas"],
                label: Words("turns back, or stays on a first step", "fait demi-tour, ou reste au premier pas"),
                does: Words(
                    "**turns straight back**, but **stays** if it has made no step yet",
                    "**fait demi-tour**, mais **reste** s'il n'a pas encore fait un pas"),
            },
            Value {
                name: "stop", french: &["arrêt", "s'arrête"], label: Words("stops", "s'arrête"),
                does: Words("**stops**", "**s'arrête**"),
            },
        ],
        help: |lang, _| say!(lang,
            "A blocked pawn turns back (back), does so except at its first step (stay), or stops (stop) [default: back]",
            "Un pion bloqué fait demi-tour (back), le fait sauf à son premier pas (stay), ou s'arrête (stop) [défaut : back]"),
        read: |it, typed| glossary().choice(typed, &BlockedRule::ALL, BlockedRule::name).map(|rule| it.hikers.rules.blocked = rule),
        spell: |it| it.hikers.rules.blocked.name().into(),
        ..USUAL
    },
    Flag {
        name: "first", french: "premier à jouer", headers: &["premier", "premierjoueur"], games: &[Hikers],
        label: Words("Moves first", "Joue en premier"),
        help: |lang, _| say!(lang, "The seat that moves first [default: 1]", "La place qui joue en premier [défaut : 1]"),
        read: |it, typed| whole(typed, Limit::Hikers).map(|seat| it.hikers.first = seat - 1),
        spell: |it| it.hikers.first.saturating_add(1).into(),
        ..USUAL
    },
    Flag {
        name: "players", french: "joueurs", games: &[Race],
        label: Words("Players", "Joueurs"),
        help: |lang, _| say!(lang, "Players, 2 to 8 [default: 2]", "Joueurs, de 2 à 8 [défaut : 2]"),
        read: |it, typed| whole(typed, Limit::Racers).map(|players| it.race.players = players),
        spell: |it| it.race.players.into(),
        ..USUAL
    },
    Flag {
        name: "length", french: "longueur", headers: &["longueur"], games: &[Race], takes: Takes::Whole(2),
        label: Words("Cards in a hand", "Cartes par main"),
        help: |lang, _| say!(lang, "Gates in a hand: even, 2 to 20 [default: 6]", "Portes par main : pair, de 2 à 20 [défaut : 6]"),
        read: |it, typed| {
            it.race.length = whole(typed, Limit::Length)?;
            // The builder refuses an odd length, which is then reported as this flag's fault.
            race::setup::Setup::builder().length(it.race.length).build()?;
            Ok(())
        },
        spell: |it| it.race.length.into(),
        ..USUAL
    },
    Flag {
        name: "hand", french: "main", headers: &["main", "mains", "hands"], games: &[Race], takes: Takes::List("HAND", "/"),
        label: Words("Hands, seat by seat", "Mains, place par place"),
        help: |lang, _| say!(lang,
            "A seat's hand, as \"X X H H cX I\". Repeat it, or put / between hands, in seat order; dealt skips a seat",
            "La main d'une place, comme \"X X H H cX I\". À répéter, ou séparer par /, dans l'ordre des places ; distribuée en saute une"),
        read: |it, typed| read::hands(typed).map(|hands| it.race.hands = hands),
        spell: |it| hands(&it.race),
        ..USUAL
    },
    Flag {
        name: "deck", french: "paquet", headers: &["paquet"], games: &[Race], takes: Takes::One("COUNTS"),
        label: Words("Deck", "Paquet"),
        help: |lang, _| say!(lang,
            "A finite deck, as X=12,H=12,cX=6,I=6 [default: independent cards, equal chances]",
            "Un paquet fini, comme X=12,H=12,cX=6,I=6 [défaut : cartes indépendantes, à chances égales]"),
        read: |it, typed| read::deck(typed).map(|deck| it.race.deck = deck),
        spell: |it| it.race.deck.to_string().into(),
        ..USUAL
    },
    Flag {
        name: "pack", french: "paquet spécial", headers: &["paquetspecial"], games: &[Race],
        label: Words("X in the special pack", "X du paquet spécial"),
        help: |lang, _| say!(lang, "X cards in the special pack, 0 to 200 [default: 6]", "Cartes X du paquet spécial, de 0 à 200 [défaut : 6]"),
        read: |it, typed| whole(typed, Limit::Pack).map(|pack| it.race.pack = pack as u8),
        spell: |it| it.race.pack.into(),
        ..USUAL
    },
    Flag {
        games: &[Race],
        values: &[
            Value {
                name: "random", french: &["au hasard", "aléatoire"], label: Words("Random", "Au hasard"),
                does: Words("plays any card in hand, at random", "joue au hasard une carte de sa main"),
            },
            Value {
                name: "ordered", french: &["dans l'ordre"], label: Words("In order", "Dans l'ordre"),
                does: Words("plays its hand in the order given", "joue sa main dans l'ordre indiqué"),
            },
            Value {
                name: "best", french: &["au mieux"], label: Words("Best play", "Au mieux"),
                does: Words(
                    "plays the card that wins most often against a random opponent, whose hand it does not see",
                    "joue la carte qui gagne le plus souvent contre un adversaire jouant au hasard, sans voir sa main"),
            },
            Value {
                name: "expert", french: &["experte"], label: Words("Expert", "Experte"),
                does: Words(
                    "cannot be beaten on average; it remembers all that was shown, and draws lots where that is needed",
                    "ne peut pas être battue en moyenne ; elle retient tout ce qui a été montré, et tire au sort quand il le faut"),
            },
        ],
        read: |it, typed| glossary().choices(typed, &race::setup::Strategy::ALL, |it| it.name()).map(|all| it.race.strategies = all),
        spell: |it| by_seat(it.race.strategies.iter().map(|it| it.name()).collect(), it.race.players),
        ..STRATEGY
    },
    Flag {
        name: "each-hand", french: "chaque main", games: &[Race], takes: Takes::Nothing,
        label: Words("Every hand", "Chaque main"),
        help: |lang, _| say!(lang, "Play --games games for every hand of seat 1", "Jouer --games parties pour chaque main de la place 1"),
        read: |it, _| {
            it.race.each_hand = true;
            Ok(())
        },
        spell: |it| it.race.each_hand.into(),
        ..USUAL
    },
];

impl GameKind {
    pub fn flags(self) -> impl Iterator<Item = &'static Flag> + Clone {
        FLAGS.iter().filter(move |flag| flag.games.contains(&self))
    }

    pub fn flag(self, name: &str) -> Option<&'static Flag> {
        self.flags().find(|flag| flag.name == name)
    }

    /// Reads a list of strategies that may be of any game, and gives their English names.
    pub fn read_strategies(typed: &str) -> Result<Vec<&'static str>, Fault> {
        glossary().choices(typed, &Self::all_strategies(), |name| name)
    }
}

impl Flag {
    /// The flags of `walk` that `claims`, `report` and `kit` take.
    pub fn of_the_board() -> impl Iterator<Item = &'static Self> {
        GameKind::Walk.flags().filter(|flag| flag.is_of_the_board)
    }

    /// The values that a shell may offer to complete.
    pub fn suggestions(&self) -> Vec<String> {
        if self.name == "rose" {
            return Rose::all().map(|rose| rose.to_string()).into();
        }
        self.values.iter().map(|value| value.name.into()).collect()
    }

    /// The value of a flag that may have been repeated. A list takes all of `values`, and any other flag the last.
    pub fn joined(&self, values: &[&str]) -> Option<String> {
        let last = values.last()?;
        match self.takes {
            Takes::List(_, separator) => Some(values.join(separator)),
            _ => Some((*last).into()),
        }
    }
}

/// A strategy or a house rule, whose words stand in its flag's row.
pub trait Worded {
    fn words(self) -> &'static Value;
}

impl Worded for hikers::strategy::Strategy {
    fn words(self) -> &'static Value {
        value(Hikers, "strategy", self.name())
    }
}

impl Worded for race::setup::Strategy {
    fn words(self) -> &'static Value {
        value(Race, "strategy", self.name())
    }
}

impl Worded for EdgeRule {
    fn words(self) -> &'static Value {
        value(Hikers, "edge", self.name())
    }
}

impl Worded for BlockedRule {
    fn words(self) -> &'static Value {
        value(Hikers, "blocked", self.name())
    }
}

fn value(game: GameKind, flag: &str, name: &str) -> &'static Value {
    let mut values = game.flag(flag).into_iter().flat_map(|flag| flag.values);
    values.find(|value| value.name == name).expect("a flag's row has words for each of its values")
}

/// The French names of every flag's values.
fn glossary() -> Glossary {
    let values = FLAGS.iter().flat_map(|flag| flag.values);
    Glossary(values.map(|value| (value.name, value.french)).collect())
}

fn whole(typed: &str, limit: Limit) -> Result<usize, Fault> {
    number::whole(typed, limit.range()).map(|number| number as usize)
}

fn default_strategy(game: GameKind) -> &'static str {
    let Request { hikers, race, .. } = Request::new(game);
    if game == Race { race.strategies[0].name() } else { hikers.strategies[0].name() }
}

/// The level that was given, or else the one that draws as many obstacles, if there is one.
fn level(hikers: &hikers::builder::Builder) -> Option<usize> {
    let draws_as_many = |level: &usize| (level - 1) * hikers.players == hikers.drawn_count();
    hikers.level.or((1..=3).find(draws_as_many))
}

/// Spells each seat's strategy, or just one if all seats share it.
fn by_seat(names: Vec<&str>, players: usize) -> Cell {
    let is_shared = names.len() == players && names.iter().all(|name| *name == names[0]);
    if is_shared { names[0].into() } else { names.join(",").into() }
}

/// Spells the hands up to the last one that is named. Cards are sorted unless their order matters.
fn hands(race: &race::setup::Builder) -> Cell {
    let Some(last) = race.hands.iter().rposition(Option::is_some) else { return "dealt".into() };
    let spell = |(seat, hand): (usize, &Option<Vec<Gate>>)| {
        let Some(gates) = hand else { return "dealt".into() };
        let strategy = race.strategies.get(seat).unwrap_or(&race.strategies[0]);
        if gates.len() == race.length && !strategy.keeps_order() {
            Cards::of(gates).to_string()
        } else {
            spelled(gates.clone())
        }
    };
    race.hands[..=last].iter().enumerate().map(spell).collect::<Vec<String>>().join("/").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_strategy_and_house_rule_has_its_words_in_its_row() {
        let names = |game: GameKind, flag| game.flag(flag).unwrap().suggestions();
        for game in GameKind::ALL {
            assert_eq!(names(game, "strategy"), game.strategies());
        }
        assert_eq!(names(Hikers, "edge"), EdgeRule::ALL.map(EdgeRule::name));
        assert_eq!(names(Hikers, "blocked"), BlockedRule::ALL.map(BlockedRule::name));
    }
}
