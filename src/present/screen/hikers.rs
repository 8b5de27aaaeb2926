//! A run of `walk` or `hikers`, in words.

use super::{
    Screen, describe_strategies, ending, histogram, in_brackets, mean_and_interval, measure_names,
    share_and_interval,
};
use crate::games::error::RunError;
use crate::games::hikers::builder::default_max_turns;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::tally::Tally;
use crate::present::chart::bars::binned;
use crate::present::fault::Fault;
use crate::present::lang::{Lang, Text, decimals_to_show, say, text};
use crate::present::scenario::Worded;

/// The title, the board, the players and what their strategies do.
pub fn describe_setup(screen: &mut Screen, setup: &Setup) {
    let lang = screen.lang;
    describe_board(screen, setup);
    describe_strategies(screen, &setup.strategies, |strategy| {
        format!("{}{}{}.", strategy.name(), lang.pick(": ", " : "), strategy_in_words(lang, strategy))
    });
}

/// The title, the players and the board.
pub fn describe_board(screen: &mut Screen, setup: &Setup) {
    let lang = screen.lang;
    let who = if is_one_hiker(setup) {
        say!(lang, "one hiker", "un seul randonneur")
    } else {
        let players = lang.counted(setup.players() as u64, ("player", "players"), ("joueur", "joueurs"));
        let pawns = lang.counted(setup.pawns() as u64, ("pawn", "pawns"), ("pion", "pions"));
        let each = if setup.players() > 1 { lang.pick(" each", " chacun") } else { "" };
        format!("{players}, {pawns}{each}")
    };
    screen.title(&say!(lang, "The Lost Hikers: {who}", "Les randonneurs égarés : {who}"));
    screen.paragraph(&board_in_words(lang, setup));
}

pub fn board_in_words(lang: Lang, setup: &Setup) -> String {
    let side = setup.side;
    let rose = setup.rose;
    let board = setup.board(0);
    let mut obstacles = Vec::new();
    if !setup.obstacles.is_empty() {
        let names: Vec<String> = setup.obstacles.iter().map(|&point| board.name(point).to_string()).collect();
        let plural = if names.len() > 1 { "s" } else { "" };
        obstacles.push(say!(lang, "obstacle{plural} on {}", "obstacle{plural} en {}", lang.list(&names)));
    }
    if setup.drawn > 0 {
        let drawn =
            lang.counted(setup.drawn as u64, ("obstacle", "obstacles"), ("obstacle tiré", "obstacles tirés"));
        obstacles.push(say!(lang, "{drawn} drawn afresh for each game", "{drawn} au sort à chaque partie"));
    }
    let obstacles =
        if obstacles.is_empty() { say!(lang, "no obstacle", "sans obstacle") } else { obstacles.join(", ") };
    let mut words = say!(
        lang,
        "Board of side {side}, rose {rose}, {obstacles}.",
        "Plateau de côté {side}, rosace {rose}, {obstacles}."
    );
    if is_one_hiker(setup) {
        words += &say!(lang, " Start on {}.", " Départ en {}.", board.name(setup.starts[0]));
    }
    if setup.first > 0 {
        words += &say!(lang, " Seat {} moves first.", " La place {} joue en premier.", setup.first + 1);
    }
    if board.rules() != HouseRules::default() {
        words += &format!(" {}", house_rules_in_words(lang, board.rules()));
    }
    words
}

pub fn house_rules_in_words(lang: Lang, rules: HouseRules) -> String {
    let edge = rules.edge.words().does.get(lang).replace("**", "");
    let blocked = rules.blocked.words().does.get(lang).replace("**", "");
    say!(
        lang,
        "House rules: at an edge a pawn {edge}; where it is blocked, it {blocked}.",
        "Règles maison : au bord, un pion {edge} ; devant un obstacle ou un pion, il {blocked}."
    )
}

pub fn strategy_in_words(lang: Lang, strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random => lang.pick(
            "any pawn, and either die as the direction, at random",
            "le pion et le dé qui donne la direction sont pris au hasard",
        ),
        Strategy::Textbook => lang.pick(
            "the rule sheet's reasoning, blind to the board. It reads the dice so as to go furthest forward, and moves the rearmost pawn",
            "le raisonnement de la fiche, sans regarder le plateau. Les dés sont lus de façon à avancer le plus, avec le pion le plus en arrière",
        ),
        Strategy::Greedy => lang.pick(
            "tries every move, rebounds included, and takes the one that gains most rows",
            "essaie chaque coup, rebonds compris, et joue celui qui gagne le plus de rangées",
        ),
        Strategy::Planner => lang.pick(
            "tries every move, and takes the one that most lowers the pawn's expected turns to go",
            "essaie chaque coup, et joue celui qui réduit le plus le nombre moyen de lancers restant au pion",
        ),
    }
}

pub fn describe_games(screen: &mut Screen, tally: &Tally, seed: u64) {
    let lang = screen.lang;
    screen.paragraph(&say!(
        lang,
        "{}, seed {seed}. A turn is one roll of the dice.",
        "{}, graine {seed}. On compte les lancers des deux dés.",
        lang.games(tally.games())
    ));
}

/// The mean number of turns.
pub fn describe_headline(screen: &mut Screen, setup: &Setup, tally: &Tally) {
    let lang = screen.lang;
    let games = tally.games();
    let cap = lang.turns(setup.max_turns.into());
    let Some(mean) = tally.turns.mean() else {
        return screen.paragraph(&say!(
            lang,
            "No game finished within {cap}: 100% are unfinished.",
            "Aucune partie ne s'est terminée en {cap} : 100\u{202f}% sont inachevées."
        ));
    };
    let (turns, interval) = mean_and_interval(lang, mean, tally.turns.interval());
    let interval = in_brackets(lang, &interval);
    screen.paragraph(&if is_one_hiker(setup) {
        say!(
            lang,
            "Home in {turns} turns on average{interval}.",
            "Arrivée en {turns} lancers en moyenne{interval}."
        )
    } else {
        say!(
            lang,
            "A game lasts {turns} turns on average{interval}.",
            "Une partie dure {turns} lancers en moyenne{interval}."
        )
    });
    if setup.players() > 1 {
        let each = lang.decimal(mean / setup.players() as f64, 1);
        screen.paragraph(&say!(lang, "That is {each} turns per player.", "Soit {each} lancers par joueur."));
    }
    if tally.unfinished > 0 {
        let share = lang.chance(tally.unfinished as f64 / games as f64);
        let count = lang.games(tally.unfinished);
        screen.paragraph(&say!(
            lang,
            "Unfinished after {cap}, and left out of the means: {count} ({share}).",
            "Sans vainqueur après {cap}, donc hors des moyennes : {count} ({share})."
        ));
    }
}

/// The distribution of turns, the three measures, and the seats.
pub fn describe_details(screen: &mut Screen, setup: &Setup, tally: &Tally) {
    let lang = screen.lang;
    if tally.turns.total() == 0 {
        return;
    }
    let names = measure_names(lang);
    screen.blank();
    histogram::draw(screen, names[0], &binned(lang, &tally.turns), tally.games());

    let header = lang.pick(
        ["", "mean", "sd", "min", "median", "90%", "99%", "max"],
        ["", "moyenne", "écart type", "min", "médiane", "90\u{202f}%", "99\u{202f}%", "max"],
    );
    let mut rows = vec![header.map(String::from).to_vec()];
    let decimals = tally.turns.interval().map_or(0, |interval| decimals_to_show(interval.half_width()));
    for (name, (_, counts)) in names.into_iter().zip(tally.measures()) {
        let moments = [
            counts.mean().map(|mean| lang.decimal(mean, decimals)),
            counts.sd().map(|sd| lang.decimal(sd, 1)),
        ];
        let ranks =
            [counts.min(), counts.percentile(50), counts.percentile(90), counts.percentile(99), counts.max()];
        let cells = moments.into_iter().chain(ranks.map(|rank| rank.map(|rank| lang.count(rank.into()))));
        rows.push([name.into()].into_iter().chain(cells.map(Option::unwrap_or_default)).collect());
    }
    screen.blank();
    screen.grid(1, &rows);

    if setup.players() > 1 {
        let header = lang.pick(
            ["seat", "strategy", "wins", "95% interval"],
            ["place", "stratégie", "victoires", "intervalle à 95\u{202f}%"],
        );
        let seats = setup.strategies.iter().enumerate().map(|(seat, strategy)| {
            let (share, interval) = share_and_interval(lang, tally.wins[seat], tally.games());
            vec![(seat + 1).to_string(), strategy.name().into(), share, interval]
        });
        screen.blank();
        screen.grid(2, &[header.map(String::from).to_vec()].into_iter().chain(seats).collect::<Vec<_>>());
    }
}

/// Why a run was given up: none of its first `games` finished.
pub fn endless(setup: &Setup, games: u64) -> Fault {
    let fault = Fault::from(RunError::Endless { games, max_turns: setup.max_turns });
    let fix = if let Some(wall) = ending::wall_for_all(setup) {
        Text::with(|lang| {
            let wall = lang.list(&wall);
            say!(
                lang,
                "obstacles on {wall} wall off the goal: take one out of --obstacles",
                "des obstacles en {wall} barrent la route du but : retirez-en un de --obstacles"
            )
        })
    } else if setup.max_turns < default_max_turns(setup.side) {
        text!("raise --max-turns", "augmentez --max-turns")
    } else {
        return fault;
    };
    Fault { fix, ..fault }
}

fn is_one_hiker(setup: &Setup) -> bool {
    setup.players() == 1 && setup.pawns() == 1
}
