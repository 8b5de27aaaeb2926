//! A run of `race`, in words.

use super::{Headline, Screen, describe_strategies, in_brackets, share_and_interval};
use crate::base::stats::interval::Interval;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::exact::Solution;
use crate::games::race::gate::{Outcome, spelled};
use crate::games::race::setup::{Setup, Strategy};
use crate::games::race::tally::{Outcomes, Tally};
use crate::present::chart::bars::{hand_in_short, outcome_names};
use crate::present::lang::{Lang, Text, say};
use crate::present::scenario::Worded;

/// How many of the best hands are shown, and of the worst.
const HANDS_SHOWN: usize = 5;

/// The title, the cards and what the strategies do.
pub fn describe_setup(screen: &mut Screen, setup: &Setup) {
    let lang = screen.lang;
    let players = setup.players();
    let length = setup.length;
    let pack = setup.pack;
    screen.title(&say!(
        lang,
        "The Quantum Race: {players} players, {length} gates each",
        "La Course Quantique : {players} joueurs, {length} portes chacun"
    ));
    let deck = match setup.deck {
        _ if setup.hands.iter().all(Option::is_some) => String::new(),
        Deck::Independent => say!(
            lang,
            "Each card dealt is X, H, cX or I with equal chance. ",
            "Chaque carte distribuée est X, H, cX ou I, à chances égales. "
        ),
        deck => {
            say!(lang, "Cards are dealt from the deck {deck}. ", "Les cartes viennent du paquet {deck}. ")
        }
    };
    screen.paragraph(&say!(
        lang,
        "{deck}The special pack has {pack} X.",
        "{deck}Le paquet spécial compte {pack} X."
    ));
    screen.paragraphs(named_hands(lang, setup));
    describe_strategies(screen, &setup.strategies, |strategy| {
        format!("{}{}{}.", strategy.name(), lang.pick(": ", " : "), strategy_in_words(lang, strategy))
    });
}

/// Gives a sentence for each seat whose hand is named.
pub fn named_hands(lang: Lang, setup: &Setup) -> Vec<String> {
    let mut sentences = Vec::new();
    for (index, hand) in setup.hands.iter().enumerate() {
        let Some(hand) = hand else { continue };
        let is_ordered = setup.strategies[index].keeps_order();
        let hand = if is_ordered { spelled(hand.clone()) } else { Cards::of(hand).to_string() };
        let seat = index + 1;
        sentences.push(say!(lang, "Seat {seat} holds {hand}.", "La place {seat} a en main {hand}."));
    }
    sentences
}

fn strategy_in_words(lang: Lang, strategy: Strategy) -> &'static str {
    strategy.words().does.get(lang)
}

pub fn describe_games(screen: &mut Screen, setup: &Setup, seed: u64, games: u64) {
    let lang = screen.lang;
    let mut games = lang.games(games);
    if setup.each_hand {
        let hands = lang.count(setup.hands_of(0).len() as u64);
        games += &say!(
            lang,
            " for each hand of seat 1 ({hands} in all)",
            " pour chaque main de la place 1 ({hands} en tout)"
        );
    }
    screen.paragraph(&say!(
        lang,
        "{games}, seed {seed}. To win is to end with the only black token.",
        "{games}, graine {seed}. Gagner, c'est finir avec le seul jeton noir."
    ));
}

/// The whole run in a sentence, for a text that is about something else.
pub fn describe_in_short(screen: &mut Screen, setup: &Setup, tally: &Tally, seed: u64) {
    let lang = screen.lang;
    let first = tally.seats[0];
    let pack = setup.pack;
    let (rate, interval) = share_and_interval(lang, first.won(), first.games());
    let games = lang.games(first.games());
    let interval = in_brackets(lang, &interval);
    let [own, other] = [0, 1].map(|seat| setup.strategies[seat].name());
    screen.paragraph(&say!(
        lang,
        "Simulated, {own} against {other} with a special pack of {pack}: seat 1 wins {rate} of {games}{interval}, seed {seed}.",
        "Simulé, {own} contre {other}, paquet de {pack} : {rate} de victoires en {games}{interval}, graine {seed}."
    ));
}

/// Gives seat 1's win rate.
pub fn headline(lang: Lang, tally: &Tally) -> Headline {
    let (rate, interval) = share_and_interval(lang, tally.seats[0].won(), tally.seats[0].games());
    let answer = say!(lang, "Seat 1 wins {rate} of the races", "La place 1 gagne {rate} des courses");
    Headline { answer, interval }
}

/// Under `--each-hand` there is none, since the hands are not played as often as they are dealt.
pub fn describe_headline(screen: &mut Screen, setup: &Setup, tally: &Tally) {
    if !setup.each_hand {
        let Headline { answer, interval } = headline(screen.lang, tally);
        screen.blank();
        screen.paragraph(&format!("{answer}{}.", in_brackets(screen.lang, &interval)));
    }
}

/// Says that `best` is made for a random opponent with a dealt hand, if it meets any other.
pub fn best_caveat(setup: &Setup) -> Option<Text> {
    // Only two players can play `best`, so its opponent has the other seat.
    let best_seats = (0..setup.players()).filter(|&seat| setup.strategies[seat] == Strategy::Best);
    let mut opponents = best_seats.map(|seat| 1 - seat);
    let opponent =
        opponents.find(|&seat| !setup.strategies[seat].shuffles() || setup.hands[seat].is_some())?;
    Some(Text::with(|lang| {
        let meets = match setup.strategies[opponent] {
            Strategy::Random => lang.pick("a named hand", "une main fixée"),
            Strategy::Ordered => lang.pick("a hand played in order", "une main jouée dans l'ordre"),
            Strategy::Best => lang.pick("another best", "un autre best"),
        };
        say!(
            lang,
            "The strategy best answers only a random opponent with a dealt hand. Here it meets {meets}, so other play may win more often.",
            "La stratégie best ne répond qu'à un adversaire qui joue au hasard une main distribuée. Ici, elle affronte {meets} : un autre jeu peut gagner plus souvent."
        )
    }))
}

/// The seats' outcomes, and the best and worst hands.
pub fn describe_details(screen: &mut Screen, setup: &Setup, tally: &Tally, exact: Option<&Solution>) {
    if !setup.each_hand {
        describe_outcomes(screen, tally);
    }
    if setup.hands[0].is_none() {
        describe_hands(screen, setup, tally, exact);
    }
}

fn describe_outcomes(screen: &mut Screen, tally: &Tally) {
    let lang = screen.lang;
    let names = outcome_names(lang);
    let meanings = lang.pick(
        ["the only black token", "black, but not alone", "white, another black", "all tokens white"],
        ["le seul jeton noir", "noir, mais pas seul", "blanc, un autre noir", "tous les jetons blancs"],
    );
    let first = tally.seats[0];
    let bars = (0..4).map(|outcome| {
        let share = first.0[outcome] as f64 / first.games() as f64;
        let bar = "█".repeat((share * 36.0).round() as usize);
        vec![names[outcome].into(), meanings[outcome].into(), format!("{:>7}  {bar}", lang.percent(share, 1))]
    });
    screen.blank();
    screen.line(lang.pick("How the race ends for seat 1", "Issue de la course pour la place 1"));
    screen.grid(3, &bars.collect::<Vec<_>>());

    let header = [lang.pick("seat", "place")].into_iter().chain(names).map(String::from).collect();
    let seats = tally.seats.iter().enumerate().map(|(seat, outcomes)| {
        let shares = outcomes.0.map(|count| share_and_interval(lang, count, outcomes.games()).0);
        [(seat + 1).to_string()].into_iter().chain(shares).collect()
    });
    screen.blank();
    screen.grid(1, &[header].into_iter().chain(seats).collect::<Vec<_>>());
}

/// A hand counts as good by the low end of its interval and as bad by the high end, so that luck in a
/// few games puts it in neither list.
fn describe_hands(screen: &mut Screen, setup: &Setup, tally: &Tally, exact: Option<&Solution>) {
    let lang = screen.lang;
    let possible = setup.hands_of(0);
    let played = |&(hand, _): &(Cards, f64)| {
        let outcomes = tally.hands[hand.rank()];
        Some((hand, outcomes, outcomes.win_interval()?))
    };
    let mut hands: Vec<(Cards, Outcomes, Interval)> = possible.iter().filter_map(played).collect();
    hands.sort_by(|a, b| b.2.low.total_cmp(&a.2.low));
    let mut worst = hands.split_off(HANDS_SHOWN.min(hands.len().div_ceil(2)));
    worst.sort_by(|a, b| a.2.high.total_cmp(&b.2.high));
    worst.truncate(HANDS_SHOWN);

    let columns = lang.pick(
        ["wins", "95% interval", "games", "exact"],
        ["victoires", "intervalle à 95\u{202f}%", "parties", "exact"],
    );
    let columns = columns.into_iter().take(3 + usize::from(exact.is_some()));
    let titles = lang.pick(["Best hands", "Worst hands"], ["Meilleures mains", "Pires mains"]);
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (title, hands) in titles.into_iter().zip([hands, worst]).filter(|(_, hands)| !hands.is_empty()) {
        rows.extend([Vec::new(), [title].into_iter().chain(columns.clone()).map(String::from).collect()]);
        rows.extend(hands.into_iter().map(|(hand, outcomes, _)| {
            let (rate, interval) = share_and_interval(lang, outcomes.won(), outcomes.games());
            let exact = exact.and_then(|exact| exact.hands.iter().find(|(held, _)| *held == hand));
            let exact = exact.map(|(_, chances)| lang.percent(chances[Outcome::Won as usize], 2));
            [hand_in_short(hand), rate, interval, lang.count(outcomes.games())]
                .into_iter()
                .chain(exact)
                .collect()
        }));
    }
    screen.grid(1, &rows);
    screen.blank();
    let mut advice = say!(
        lang,
        "Hands are ranked by their intervals; --table hands lists them all.",
        "Les mains sont classées d'après leurs intervalles ; --table hands les donne toutes."
    );
    if !setup.each_hand {
        let rarest = possible.iter().map(|(hand, _)| tally.hands[hand.rank()].games()).min().unwrap_or(0);
        let rare = match rarest {
            0 => say!(lang, "Some never came up", "Certaines ne sont jamais sorties"),
            _ => {
                say!(lang, "The rarest came up in {}", "La plus rare est sortie dans {}", lang.games(rarest))
            }
        };
        advice += &say!(
            lang,
            " {rare}: --each-hand plays every hand equally often.",
            " {rare} : --each-hand joue toutes les mains autant de fois."
        );
    }
    screen.paragraph(&advice);
}
