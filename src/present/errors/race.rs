//! The words for a race's set-up or dictated coins that are refused.

use crate::games::race::cards::Deck;
use crate::games::race::error::SetupError;
use crate::games::race::gate::spelled;
use crate::games::race::replay::WrongCoins;
use crate::games::race::setup::Setup;
use crate::present::fault::{Fault, fault};
use crate::present::lang::{Text, say, text};

impl From<SetupError> for Fault {
    fn from(error: SetupError) -> Self {
        let longest = Setup::LONGEST_PAIRED;
        match error {
            SetupError::OutOfRange(limit, value) => super::out_of_range(limit, value),
            SetupError::Strategies { named, players } => super::strategies(named, players),
            SetupError::OddLength(length) => {
                let below = length - 1;
                let above = length + 1;
                fault!("\"{length}\" is odd, but a race has an even length",
                    "\"{length}\" est impair, or la longueur d'une course est paire";
                    "take {below} or {above}", "prenez {below} ou {above}")
            }
            SetupError::TooManyHands { named, players } => fault!(
                "--hand names {named} hands for {players} players", "--hand donne {named} mains pour {players} joueurs";
                "name one for each seat at most, or raise --players",
                "donnez-en au plus une par place, ou augmentez --players"),
            SetupError::EachHandNamed => fault!(
                "--each-hand tries every hand for seat 1, so that seat can have no --hand, nor play ordered",
                "--each-hand essaie toutes les mains à la place 1, qui ne peut donc avoir de --hand ni jouer « dans l'ordre »";
                "drop one of them; --hand \"dealt/X X H H cX I\" names seat 2's hand alone",
                "retirez l'un des deux ; --hand \"dealt/X X H H cX I\" ne fixe que la main de la place 2"),
            SetupError::HandLength { hand, length } => {
                let cards = hand.len();
                let hand = spelled(hand);
                let s = if cards == 1 { "" } else { "s" };
                fault!("the hand \"{hand}\" has {cards} card{s}, but the race has {length} instants",
                    "la main \"{hand}\" a {cards} carte{s}, mais la course a {length} instants";
                    "name {length} cards, or pass an even --length that matches",
                    "indiquez {length} cartes, ou une longueur --length paire qui convient")
            }
            SetupError::OrderedUnnamed { seat } => {
                let seat = seat + 1;
                fault!("seat {seat} plays ordered, but its hand is not named",
                    "la place {seat} joue « dans l'ordre », mais sa main n'est pas indiquée";
                    "give that seat a --hand, or name one strategy per seat: ordered,random",
                    "donnez-lui une main par --hand, ou une stratégie par place : ordered,random")
            }
            SetupError::BestInCrowd { players } => fault!(
                "best is for two players, not {players}", "« au mieux » se joue à deux joueurs, pas à {players}";
                "pass --players 2, or play random or ordered", "passez --players 2, ou jouez random ou ordered"),
            SetupError::BestTooLong { length } => fault!(
                "with a --deck, best has too many cards to remember at length {length}",
                "avec --deck, « au mieux » a trop de cartes à retenir à la longueur {length}";
                "take a --length of at most {longest}, or drop --deck",
                "prenez une longueur --length d'au plus {longest}, ou retirez --deck"),
            SetupError::ExpertInCrowd { players } => fault!(
                "expert is for two players, not {players}: with more, no play is safe against opponents who gang up",
                "« experte » se joue à deux joueurs, pas à {players} : à plus de deux, aucun jeu ne résiste à des adversaires ligués";
                "pass --players 2, or play random or ordered", "passez --players 2, ou jouez random ou ordered"),
            SetupError::ExpertTooLong { length } => fault!(
                "expert remembers all that was shown, and a race of length {length} has too many histories to solve",
                "« experte » retient tout ce qui a été montré, et une course de longueur {length} a trop de déroulements à résoudre";
                "take a --length of 2, 4 or 6, or play best", "prenez une longueur --length de 2, 4 ou 6, ou jouez best"),
            SetupError::DeckTooSmall { deck, players, length } => {
                let size = deck.size();
                let needed = players * length;
                let deck = Deck::Finite(deck);
                let s = if size == 1 { "" } else { "s" };
                fault!("the deck {deck} has {size} card{s}, but {players} hands of {length} need {needed}",
                    "le paquet {deck} a {size} carte{s}, mais {players} mains de {length} en demandent {needed}";
                    "add cards to --deck, or lower --players or --length",
                    "ajoutez des cartes à --deck, ou baissez --players ou --length")
            }
            SetupError::DeckLacks { deck, gate, wanted } => {
                let held = deck[gate];
                let gate = gate.name();
                let deck = Deck::Finite(deck);
                fault!("the named hands take {wanted} {gate}, but the deck {deck} has {held}",
                    "les mains indiquées prennent {wanted} {gate}, mais le paquet {deck} en a {held}";
                    "add {gate} cards to --deck, or change --hand", "ajoutez des {gate} à --deck, ou changez --hand")
            }
        }
    }
}

impl From<WrongCoins> for Fault {
    fn from(WrongCoins { given, tosses, seed }: WrongCoins) -> Self {
        let tossed = tosses.len();
        let problem = Text::with(|lang| {
            let next = tosses.get(given);
            let given = lang.counted(given as u64, ("coin", "coins"), ("tirage", "tirages"));
            match next.map(|(instant, seat)| (instant + 1, seat + 1)) {
                Some((instant, seat)) => say!(
                    lang,
                    "too few: after {given}, none is left for seat {seat}'s H at instant {instant}",
                    "il en manque : après {given}, il n'en reste pas pour la porte H de la place {seat} à l'instant {instant}"
                ),
                None => say!(
                    lang,
                    "too many: {given}, but this race tosses {tossed}",
                    "il y en a trop : {given}, mais cette course en demande {tossed}"
                ),
            }
        });
        let mut fix = text!(
            "give one for each H passed, by instant and then by seat; an H that a cX replaces needs none",
            "donnez-en un par porte H franchie, par instant puis par place ; une H remplacée par une cX n'en demande pas"
        );
        if let Some(seed) = seed {
            fix.en += &format!(". The rest of this race comes from --seed {seed}");
            fix.fr += &format!(". Le reste de cette course vient de --seed {seed}");
        }
        Fault::new(problem, fix).at_flag("coins")
    }
}
