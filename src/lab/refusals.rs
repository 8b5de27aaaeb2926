//! What is refused, in the page's own words: its reader has controls and menus, and knows of no flag.

use crate::games::error::RunError;
use crate::games::hikers::error::SetupError as HikersError;
use crate::games::hikers::strategy::Strategy as Hiker;
use crate::games::race::cards::Deck;
use crate::games::race::error::SetupError as RaceError;
use crate::games::race::gate::spelled;
use crate::games::race::setup::{self as race, Strategy as Racer};
use crate::games::setup::Setup;
use crate::present::fault::{Fault, fault};
use crate::present::lang::{Lang, Text, say, text};
use crate::present::scenario::{FLAGS, Flag, GameKind, Request, Worded};

/// The words beside a setting's control.
pub fn label(lang: Lang, game: GameKind, name: &str) -> &'static str {
    match game.flag(name) {
        Some(flag) => flag.label.get(lang),
        None if name == "games" => lang.pick("Games", "Parties"),
        None => lang.pick("Seed", "Graine"),
    }
}

fn in_quotes(lang: Lang, label: &str) -> String {
    say!(lang, "“{label}”", "« {label} »")
}

/// Names a setting's control in a sentence.
pub fn control(lang: Lang, game: GameKind, name: &str) -> String {
    in_quotes(lang, label(lang, game, name))
}

/// Names a strategy in a sentence, as its menu does.
pub fn quoted_strategy(lang: Lang, strategy: impl Worded) -> String {
    in_quotes(lang, strategy.words().label.get(lang))
}

/// Puts its control in the place of each set-up flag that a message names.
pub fn name_controls(lang: Lang, message: &str) -> String {
    let mut message = format!(" {message}");
    for flag in FLAGS {
        // The space leaves alone a value that the reader typed, which follows a quote.
        let control = in_quotes(lang, flag.label.get(lang));
        message = message.replace(&format!(" --{}", flag.name), &format!(" {control}"));
    }
    message.split_off(1)
}

/// The fault of a value that cannot be read. A menu needs no list of the words that a link may hold.
pub fn of_value(flag: &Flag, fault: Fault) -> Fault {
    if flag.values.is_empty() {
        return fault;
    }
    Fault { fix: text!("choose among those offered", "choisissez parmi ce qui est proposé"), ..fault }
}

/// A fault comes with the name of the setting that is most likely to blame.
pub fn check(request: &Request) -> Result<Setup, (&'static str, Fault)> {
    match request.game {
        GameKind::Walk | GameKind::Hikers => {
            let checked = request.hikers.build().map(Setup::from);
            checked.map_err(|error| (hikers_culprit(request, error), of_hikers(error)))
        }
        GameKind::Race => {
            request.race.build().map(Setup::from).map_err(|error| (race_culprit(&error), of_race(error)))
        }
    }
}

fn hikers_culprit(request: &Request, error: HikersError) -> &'static str {
    use HikersError::*;
    match error {
        Strategies { .. } | WalledOff { .. } => "strategy",
        TooManyDrawn { .. } if request.hikers.level.is_some() => "level",
        LevelAndDrawn { .. } | TooManyDrawn { .. } => "drawn",
        TooManyPawns { .. } => "pawns",
        Obstacle(..) => "obstacles",
        Start(..) | StartOfSeveral => "start",
        NoSuchFirst { .. } => "first",
        OutOfRange(..) | NoOpponent => "side",
    }
}

fn race_culprit(error: &RaceError) -> &'static str {
    use RaceError::*;
    match error {
        Strategies { .. } | OrderedUnnamed { .. } | BestInCrowd { .. } | BestTooLong { .. } => "strategy",
        ExpertInCrowd { .. } | ExpertTooLong { .. } => "strategy",
        TooManyHands { .. } | HandLength { .. } | EachHandNamed => "hand",
        DeckTooSmall { .. } | DeckLacks { .. } => "deck",
        OutOfRange(..) | OddLength(_) => "length",
    }
}

// The fixes below write a control as its flag, which `name_controls` then gives its label.

pub fn of_hikers(error: HikersError) -> Fault {
    let fix = match error {
        HikersError::Obstacle(name, why) | HikersError::Start(name, why) => {
            return Fault::misplaced(name, why);
        }
        HikersError::Strategies { named, players } => return strategies(named, players),
        HikersError::LevelAndDrawn { level, drawn } => {
            return fault!(
                "both level {level} and the number {drawn} say how many obstacles are drawn",
                "le niveau {level} et le nombre {drawn} disent tous deux combien d'obstacles tirer";
                "empty --drawn, or choose a level again", "videz --drawn, ou choisissez à nouveau un niveau");
        }
        HikersError::NoSuchFirst { first, .. } => {
            let first = first + 1;
            return fault!("seat {first} has no player", "la place {first} n'a pas de joueur";
                "choose another seat, or raise --players", "choisissez une autre place, ou augmentez --players");
        }
        HikersError::WalledOff { seat, start } => {
            let seat = seat + 1;
            let Text { en, fr } = Text::with(|lang| quoted_strategy(lang, Hiker::Planner));
            return fault!(
                "{en} needs a way home, and obstacles wall off seat {seat}'s goal from {start}",
                "{fr} a besoin d'un chemin, or des obstacles séparent {start} du but de la place {seat}";
                "touch an obstacle to take it away, or choose another strategy",
                "touchez un obstacle pour le retirer, ou choisissez une autre stratégie");
        }
        HikersError::TooManyPawns { pawns, side } => {
            let room = side - 1;
            let wider = pawns + 1;
            text!(
                "lower --pawns to {room}, or raise --side to {wider}",
                "ramenez --pawns à {room}, ou portez --side à {wider}"
            )
        }
        HikersError::TooManyDrawn { .. } => {
            text!(
                "lower --level or --drawn, or raise --side",
                "baissez --level ou --drawn, ou augmentez --side"
            )
        }
        _ => return error.into(),
    };
    Fault { fix, ..error.into() }
}

fn of_race(error: RaceError) -> Fault {
    let named = |strategy: Racer| Text::with(|lang| quoted_strategy(lang, strategy));
    let for_two = |strategy: Racer, players: usize| {
        let Text { en, fr } = named(strategy);
        fault!("{en} is for two players, not {players}", "{fr} se joue à deux joueurs, pas à {players}";
            "lower --players to 2, or choose another strategy", "ramenez --players à 2, ou choisissez une autre stratégie")
    };
    match error {
        RaceError::Strategies { named, players } => strategies(named, players),
        RaceError::BestInCrowd { players } => for_two(Racer::Best, players),
        RaceError::ExpertInCrowd { players } => for_two(Racer::Expert, players),
        RaceError::TooManyHands { named, players } => fault!(
            "{named} hands are given for {players} players", "{named} mains sont indiquées pour {players} joueurs";
            "give one for each seat at most, or raise --players", "donnez-en au plus une par place, ou augmentez --players"),
        RaceError::HandLength { hand, length } => {
            let cards = hand.len();
            let hand = spelled(hand);
            fault!("the hand {hand} has a length of {cards}, and the race of {length}",
                "la main {hand} est de longueur {cards}, et la course de longueur {length}";
                "give {length} cards, or change --length", "indiquez {length} cartes, ou changez --length")
        }
        RaceError::OrderedUnnamed { seat } => {
            let seat = seat + 1;
            let Text { en, fr } = named(Racer::Ordered);
            fault!("seat {seat} plays {en}, but its cards are not chosen",
                "la place {seat} joue {fr}, mais ses cartes ne sont pas choisies";
                "type them in --hand, under “More settings”, or choose another strategy",
                "tapez-les dans --hand, sous « Autres réglages », ou choisissez une autre stratégie")
        }
        RaceError::BestTooLong { length } => {
            let longest = race::Setup::LONGEST_PAIRED;
            let Text { en, fr } = named(Racer::Best);
            fault!("with a deck, {en} has too many cards to remember in hands of {length}",
                "avec un paquet, {fr} a trop de cartes à retenir pour des mains de {length}";
                "lower --length to {longest}, or empty --deck", "ramenez --length à {longest}, ou videz --deck")
        }
        RaceError::ExpertTooLong { length } => {
            let longest = crate::games::race::expert::LONGEST;
            let Text { en, fr } = named(Racer::Expert);
            fault!("{en} remembers all that was shown, and cannot solve a race of {length} cards",
                "{fr} retient tout ce qui a été montré, et ne peut pas résoudre une course de {length} cartes";
                "lower --length to {longest}, or choose another strategy",
                "ramenez --length à {longest}, ou choisissez une autre stratégie")
        }
        RaceError::DeckLacks { gate, .. } => {
            let gate = gate.name();
            let fix = text!(
                "add {gate} cards to --deck, or choose other cards",
                "ajoutez des {gate} dans --deck, ou choisissez d'autres cartes"
            );
            Fault { fix, ..error.into() }
        }
        _ => error.into(),
    }
}

/// The games to print hold the usual race, whatever the page's length and players.
pub fn of_printed_deck(error: RaceError) -> Fault {
    let RaceError::DeckTooSmall { deck, players, length } = error else { return of_race(error) };
    let deck = Deck::Finite(deck);
    let needed = players * length;
    fault!("the printed race needs {needed} cards, and the deck {deck} has fewer",
        "la course à imprimer demande {needed} cartes, et le paquet {deck} en a moins";
        "in the Quantum Race, add cards to --deck or empty it", "dans la Course Quantique, complétez ou videz --deck")
}

pub fn of_solve(error: RunError) -> Fault {
    if !matches!(error, RunError::Unsettled) {
        return error.into();
    }
    let fix = text!("touch an obstacle to take it away", "touchez un obstacle pour le retirer");
    Fault { fix, ..error.into() }
}

fn strategies(named: usize, players: usize) -> Fault {
    fault!("the link names {named} strategies, but the number of players is {players}",
        "le lien donne {named} stratégies, mais le nombre de joueurs est {players}";
        "choose a strategy again", "choisissez à nouveau une stratégie")
}
