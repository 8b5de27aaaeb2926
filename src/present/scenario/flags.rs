//! The one table of set-up flags. The command line, a batch's columns, `settings` and `rerun` all follow it,
//! in this order.

use super::request::GameKind::{self, Hikers, Race, Walk};
use super::request::Request;
use super::{number, read};
use crate::base::table::Cell;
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
    /// Without its dashes. Two rows may share a name if they share no game.
    pub name: &'static str,
    /// Other headers of its column in a scenario file, in bare letters, the French name first.
    pub headers: &'static [&'static str],
    pub games: &'static [GameKind],
    pub is_of_the_board: bool,
    pub takes: Takes,
    pub help: fn(Lang, GameKind) -> String,
    /// For a shell to complete.
    pub suggestions: fn(GameKind) -> Vec<String>,
    /// Its fault does not name the flag.
    pub read: fn(&mut Request, &str) -> Result<(), Fault>,
    /// The value in canonical spelling, with its default filled in.
    pub spell: fn(&Request) -> Cell,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    /// It is a switch, and no column of a scenario file.
    Nothing,
    /// A small number, whose ranges go by this step.
    Whole(u64),
    /// A number whose thousands may be set apart.
    Count,
    /// What the help calls its value.
    One(&'static str),
    /// Likewise, and what joins the values of a flag that is repeated.
    List(&'static str, &'static str),
}

const USUAL: Flag = Flag {
    name: "",
    headers: &[],
    games: &[Walk, Hikers],
    is_of_the_board: false,
    takes: Takes::Whole(1),
    help: |_, _| String::new(),
    suggestions: |_| Vec::new(),
    read: |_, _| Ok(()),
    spell: |_| Cell::Empty,
};

const STRATEGY: Flag = Flag {
    name: "strategy",
    headers: &["strategie", "strategies"],
    takes: Takes::List("NAME", ","),
    help: |lang, game| {
        let names = lang.either(&game.strategies());
        let default = default_strategy(game);
        let by_seat = lang.pick("; one name, or one for each seat", " ; un nom, ou un par place");
        let by_seat = if game == Walk { "" } else { by_seat };
        say!(lang, "{names}{by_seat} [default: {default}]", "{names}{by_seat} [défaut : {default}]")
    },
    suggestions: |game| game.strategies().into_iter().map(String::from).collect(),
    ..USUAL
};

#[rustfmt::skip]
pub static FLAGS: &[Flag] = &[
    Flag {
        name: "side", headers: &["cote"], is_of_the_board: true,
        help: |lang, _| say!(lang, "Steps along an edge of the board, 2 to 30 [default: 5]", "Côté du plateau, de 2 à 30 [défaut : 5]"),
        read: |it, typed| whole(typed, Limit::Side).map(|side| it.hikers.side = side as u8),
        spell: |it| it.hikers.side.into(),
        ..USUAL
    },
    Flag {
        name: "rose", headers: &["rosace"], is_of_the_board: true, takes: Takes::One("ROSE"),
        help: |lang, _| say!(lang,
            "The directions back-left, back-right, left, right, forward-left, forward-right [default: 123456]",
            "Les directions arrière gauche, arrière droite, gauche, droite, avant gauche, avant droite [défaut : 123456]"),
        suggestions: |_| Rose::all().map(|rose| rose.to_string()).into(),
        read: |it, typed| read::rose(typed).map(|rose| it.hikers.rose = rose),
        spell: |it| it.hikers.rose.to_string().into(),
        ..USUAL
    },
    Flag {
        name: "obstacles", headers: &["obstacle"], is_of_the_board: true, takes: Takes::List("POINTS", ","),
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
        read: |it, typed| read::choices(typed, &hikers::strategy::Strategy::ALL, |it| it.name()).map(|all| it.hikers.strategies = all),
        spell: |it| by_seat(it.hikers.strategies.iter().map(|it| it.name()).collect(), it.hikers.players),
        ..STRATEGY
    },
    Flag {
        name: "level", headers: &["niveau"],
        help: |lang, _| say!(lang,
            "1 to 3: each player adds 0, 1 or 2 obstacles, drawn for each game [default: 1]",
            "De 1 à 3 : chaque joueur ajoute 0, 1 ou 2 obstacles, tirés à chaque partie [défaut : 1]"),
        read: |it, typed| whole(typed, Limit::Level).map(|level| it.hikers.level = Some(level)),
        spell: |it| it.hikers.level.or((1..=3).find(|level| (level - 1) * it.hikers.players == it.hikers.drawn_count())).into(),
        ..USUAL
    },
    Flag {
        name: "drawn", headers: &["tires", "obstaclestires"],
        help: |lang, _| say!(lang,
            "Obstacles drawn for each game, 0 to 100, in place of --level",
            "Obstacles tirés à chaque partie, de 0 à 100, à la place de --level"),
        read: |it, typed| whole(typed, Limit::Drawn).map(|drawn| it.hikers.drawn = Some(drawn)),
        spell: |it| it.hikers.drawn_count().into(),
        ..USUAL
    },
    Flag {
        name: "max-turns", headers: &["lancersmax", "toursmax", "maxlancers", "maxtours"], takes: Takes::Count,
        help: |lang, _| say!(lang,
            "A game is unfinished after this many turns, 1 to 1e6 [default: 400 × side²]",
            "Une partie est inachevée après tant de lancers, de 1 à 1e6 [défaut : 400 × côté²]"),
        read: |it, typed| number::count(typed, Limit::MaxTurns.range()).map(|cap| it.hikers.max_turns = Some(cap as u32)),
        spell: |it| it.hikers.cap().into(),
        ..USUAL
    },
    Flag {
        name: "start", headers: &["depart"], games: &[Walk], is_of_the_board: true, takes: Takes::One("POINT"),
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
        name: "players", headers: &["joueurs"], games: &[Hikers],
        help: |lang, _| say!(lang, "Players, 1 to 3 [default: 2]", "Joueurs, de 1 à 3 [défaut : 2]"),
        read: |it, typed| whole(typed, Limit::Hikers).map(|players| it.hikers.players = players),
        spell: |it| it.hikers.players.into(),
        ..USUAL
    },
    Flag {
        name: "pawns", headers: &["pions"], games: &[Hikers],
        help: |lang, _| say!(lang,
            "Pawns for each player, 1 to side - 1 [default: 4, or as many as fit]",
            "Pions par joueur, de 1 à côté - 1 [défaut : 4, ou ce qui tient]"),
        read: |it, typed| whole(typed, Limit::Pawns).map(|pawns| it.hikers.pawns = Some(pawns)),
        spell: |it| it.hikers.pawn_count().into(),
        ..USUAL
    },
    Flag {
        name: "edge", headers: &["bord"], is_of_the_board: true, takes: Takes::One("RULE"),
        help: |lang, _| say!(lang,
            "At an edge, a pawn rebounds at an angle (mirror), turns back (back) or stops (stop) [default: mirror]",
            "Au bord, un pion rebondit en biais (mirror), fait demi-tour (back) ou s'arrête (stop) [défaut : mirror]"),
        suggestions: |_| EdgeRule::ALL.map(|rule| rule.name().into()).into(),
        read: |it, typed| read::choice(typed, &EdgeRule::ALL, EdgeRule::name).map(|rule| it.hikers.rules.edge = rule),
        spell: |it| it.hikers.rules.edge.name().into(),
        ..USUAL
    },
    Flag {
        name: "blocked", headers: &["bloque", "blocage"], is_of_the_board: true, takes: Takes::One("RULE"),
        help: |lang, _| say!(lang,
            "A blocked pawn turns back (back), does so except at its first step (stay), or stops (stop) [default: back]",
            "Un pion bloqué fait demi-tour (back), le fait sauf à son premier pas (stay), ou s'arrête (stop) [défaut : back]"),
        suggestions: |_| BlockedRule::ALL.map(|rule| rule.name().into()).into(),
        read: |it, typed| read::choice(typed, &BlockedRule::ALL, BlockedRule::name).map(|rule| it.hikers.rules.blocked = rule),
        spell: |it| it.hikers.rules.blocked.name().into(),
        ..USUAL
    },
    Flag {
        name: "first", headers: &["premier", "premierjoueur"], games: &[Hikers],
        help: |lang, _| say!(lang, "The seat that moves first [default: 1]", "La place qui joue en premier [défaut : 1]"),
        read: |it, typed| whole(typed, Limit::Hikers).map(|seat| it.hikers.first = seat - 1),
        spell: |it| it.hikers.first.saturating_add(1).into(),
        ..USUAL
    },
    Flag {
        name: "players", games: &[Race],
        help: |lang, _| say!(lang, "Players, 2 to 8 [default: 2]", "Joueurs, de 2 à 8 [défaut : 2]"),
        read: |it, typed| whole(typed, Limit::Racers).map(|players| it.race.players = players),
        spell: |it| it.race.players.into(),
        ..USUAL
    },
    Flag {
        name: "length", headers: &["longueur"], games: &[Race], takes: Takes::Whole(2),
        help: |lang, _| say!(lang, "Gates in a hand: even, 2 to 20 [default: 6]", "Portes par main : pair, de 2 à 20 [défaut : 6]"),
        read: |it, typed| {
            it.race.length = whole(typed, Limit::Length)?;
            Ok(race::setup::Setup::builder().length(it.race.length).build().map(drop)?)
        },
        spell: |it| it.race.length.into(),
        ..USUAL
    },
    Flag {
        name: "hand", headers: &["main", "mains", "hands"], games: &[Race], takes: Takes::List("HAND", "/"),
        help: |lang, _| say!(lang,
            "A seat's hand, as \"X X H H cX I\". Repeat it, or put / between hands, in seat order; dealt skips a seat",
            "La main d'une place, comme \"X X H H cX I\". À répéter, ou séparer par /, dans l'ordre des places ; distribuée en saute une"),
        read: |it, typed| read::hands(typed).map(|hands| it.race.hands = hands),
        spell: |it| hands(&it.race),
        ..USUAL
    },
    Flag {
        name: "deck", headers: &["paquet"], games: &[Race], takes: Takes::One("COUNTS"),
        help: |lang, _| say!(lang,
            "A finite deck, as X=12,H=12,cX=6,I=6 [default: independent cards, equal chances]",
            "Un paquet fini, comme X=12,H=12,cX=6,I=6 [défaut : cartes indépendantes, à chances égales]"),
        read: |it, typed| read::deck(typed).map(|deck| it.race.deck = deck),
        spell: |it| it.race.deck.to_string().into(),
        ..USUAL
    },
    Flag {
        name: "pack", headers: &["paquetspecial"], games: &[Race],
        help: |lang, _| say!(lang, "X cards in the special pack, 0 to 200 [default: 6]", "Cartes X du paquet spécial, de 0 à 200 [défaut : 6]"),
        read: |it, typed| whole(typed, Limit::Pack).map(|pack| it.race.pack = pack as u8),
        spell: |it| it.race.pack.into(),
        ..USUAL
    },
    Flag {
        games: &[Race],
        read: |it, typed| read::choices(typed, &race::setup::Strategy::ALL, |it| it.name()).map(|all| it.race.strategies = all),
        spell: |it| by_seat(it.race.strategies.iter().map(|it| it.name()).collect(), it.race.players),
        ..STRATEGY
    },
    Flag {
        name: "each-hand", games: &[Race], takes: Takes::Nothing,
        help: |lang, _| say!(lang, "Play --games games for every hand of seat 1", "Jouer --games parties pour chaque main de la place 1"),
        read: |it, _| { it.race.each_hand = true; Ok(()) },
        spell: |it| it.race.each_hand.into(),
        ..USUAL
    },
];

fn whole(typed: &str, limit: Limit) -> Result<usize, Fault> {
    number::whole(typed, limit.range()).map(|number| number as usize)
}

fn default_strategy(game: GameKind) -> &'static str {
    let Request { hikers, race, .. } = Request::new(game);
    if game == Race { race.strategies[0].name() } else { hikers.strategies[0].name() }
}

/// One name where all seats share it.
fn by_seat(names: Vec<&str>, players: usize) -> Cell {
    let is_shared = names.len() == players && names.iter().all(|name| *name == names[0]);
    names[..if is_shared { 1 } else { names.len() }].join(",").into()
}

/// Up to the last named hand. The order of its cards is kept only where it matters.
fn hands(race: &race::setup::Builder) -> Cell {
    let spell = |(seat, hand): (usize, &Option<Vec<Gate>>)| match hand {
        None => "dealt".into(),
        Some(gates)
            if gates.len() == race.length
                && !race.strategies.get(seat).unwrap_or(&race.strategies[0]).keeps_order() =>
        {
            Cards::of(gates).to_string()
        }
        Some(gates) => spelled(gates.clone()),
    };
    let Some(last) = race.hands.iter().rposition(Option::is_some) else { return "dealt".into() };
    race.hands[..=last].iter().enumerate().map(spell).collect::<Vec<String>>().join("/").into()
}
