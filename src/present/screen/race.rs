//! A run of `race`, in words.

use super::{Headline, Screen, describe_strategies, header, in_brackets, share_and_interval};
use crate::base::stats::interval::Interval;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::exact::Solution;
use crate::games::race::gate::{Outcome, spelled};
use crate::games::race::setup::{Setup, Strategy};
use crate::games::race::tally::{Outcomes, Tally};
use crate::present::chart::bars::{hand_in_short, outcome_names};
use crate::present::lang::{Lang, Text, say};
use crate::present::scenario::{Worded, names};

/// The text shows this many of the best hands, and as many of the worst.
const HANDS_SHOWN: usize = 5;
/// The bar of a certain outcome takes this many characters.
const LONGEST_BAR: f64 = 36.0;

/// Gives the title, the cards and what the strategies do.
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
        format!(
            "{}{}{}.",
            names::in_a_sentence(lang, strategy.name()),
            lang.pick(": ", " : "),
            strategy_in_words(lang, strategy)
        )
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

/// Sums up the run in one sentence, for a text that is about something else.
pub fn describe_in_short(screen: &mut Screen, setup: &Setup, tally: &Tally, seed: u64) {
    let lang = screen.lang;
    let first = tally.seats[0];
    let pack = setup.pack;
    let (rate, interval) = share_and_interval(lang, first.won(), first.games());
    let games = lang.games(first.games());
    let interval = in_brackets(lang, &interval);
    let own = names::in_a_sentence(lang, setup.strategies[0].name());
    let other = names::in_a_sentence(lang, setup.strategies[1].name());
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

/// Under `--each-hand` it is about the hands, since they are not played as often as they are dealt.
pub fn describe_headline(screen: &mut Screen, setup: &Setup, tally: &Tally) {
    let lang = screen.lang;
    screen.blank();
    if setup.each_hand {
        screen.paragraphs(range_of_hands(lang, setup, tally));
    } else {
        let Headline { answer, interval } = headline(lang, tally);
        screen.paragraph(&format!("{answer}{}.", in_brackets(lang, &interval)));
    }
}

/// Names the hands that won least and most often. It is `None` if none was played.
fn range_of_hands(lang: Lang, setup: &Setup, tally: &Tally) -> Option<String> {
    let hands = setup.hands_of(0).into_iter().map(|(cards, _)| (cards, tally.hands[cards.rank()]));
    let mut played: Vec<(Cards, Outcomes)> = hands.filter(|(_, outcomes)| outcomes.games() > 0).collect();
    let rate = |outcomes: &Outcomes| outcomes.won() as f64 / outcomes.games() as f64;
    played.sort_by(|(_, a), (_, b)| rate(a).total_cmp(&rate(b)));
    let spell = |&(cards, outcomes): &(Cards, Outcomes)| {
        let (rate, _) = share_and_interval(lang, outcomes.won(), outcomes.games());
        format!("{rate} ({})", hand_in_short(cards).replace(' ', "\u{a0}"))
    };
    let low = spell(played.first()?);
    let high = spell(played.last()?);
    Some(say!(
        lang,
        "By its hand, seat 1 won from {low} to {high} of these races.",
        "Selon sa main, la place 1 a gagné de {low} à {high} de ces courses."
    ))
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
            Strategy::Best => lang.pick("another best", "un autre joueur « au mieux »"),
            Strategy::Expert => lang.pick("an expert", "la stratégie « experte »"),
        };
        say!(
            lang,
            "The strategy best answers only a random opponent with a dealt hand. Here it meets {meets}, so other play may win more often.",
            "La stratégie « au mieux » ne répond qu'à un adversaire qui joue au hasard une main distribuée. Ici, elle affronte {meets} : un autre jeu peut gagner plus souvent."
        )
    }))
}

/// Shows the seats' outcomes, and the best and worst hands.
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
    let mut bars = Vec::new();
    for (outcome, count) in first.0.into_iter().enumerate() {
        let share = count as f64 / first.games() as f64;
        let bar = "█".repeat((share * LONGEST_BAR).round() as usize);
        let percent = lang.percent(share, 1);
        bars.push(vec![names[outcome].into(), meanings[outcome].into(), format!("{percent:>7}  {bar}")]);
    }
    screen.blank();
    screen.line(lang.pick("How the race ends for seat 1", "Issue de la course pour la place 1"));
    screen.grid(3, &bars);

    let [won, shared, lost, nobody] = names;
    let mut rows = vec![header([lang.pick("seat", "place"), won, shared, lost, nobody])];
    for (seat, outcomes) in tally.seats.iter().enumerate() {
        let mut row = vec![(seat + 1).to_string()];
        for count in outcomes.0 {
            let (share, _) = share_and_interval(lang, count, outcomes.games());
            row.push(share);
        }
        rows.push(row);
    }
    screen.blank();
    screen.grid(1, &rows);
}

/// A hand of seat 1 that came up, and how it fared.
struct PlayedHand {
    cards: Cards,
    outcomes: Outcomes,
    interval: Interval,
}

impl PlayedHand {
    fn row(&self, lang: Lang, exact: Option<&Solution>) -> Vec<String> {
        let games = self.outcomes.games();
        let (rate, interval) = share_and_interval(lang, self.outcomes.won(), games);
        let mut row = vec![hand_in_short(self.cards), rate, interval, lang.count(games)];
        let solved = exact.and_then(|exact| exact.hands.iter().find(|(cards, _)| *cards == self.cards));
        if let Some((_, chances)) = solved {
            row.push(lang.percent(chances[Outcome::Won as usize], 2));
        }
        row
    }
}

/// A hand counts as good by the low end of its interval and as bad by the high end, so that luck in a
/// few games puts it in neither list.
fn describe_hands(screen: &mut Screen, setup: &Setup, tally: &Tally, exact: Option<&Solution>) {
    let lang = screen.lang;
    let possible = setup.hands_of(0);
    let mut best = Vec::new();
    for &(cards, _) in &possible {
        let outcomes = tally.hands[cards.rank()];
        if let Some(interval) = outcomes.win_interval() {
            best.push(PlayedHand { cards, outcomes, interval });
        }
    }
    best.sort_by(|a, b| b.interval.low.total_cmp(&a.interval.low));
    let mut worst = best.split_off(HANDS_SHOWN.min(best.len().div_ceil(2)));
    worst.sort_by(|a, b| a.interval.high.total_cmp(&b.interval.high));
    worst.truncate(HANDS_SHOWN);

    let titles = lang.pick(["Best hands", "Worst hands"], ["Meilleures mains", "Pires mains"]);
    let mut rows = Vec::new();
    for (title, hands) in titles.into_iter().zip([best, worst]) {
        if hands.is_empty() {
            continue;
        }
        let mut columns = header(lang.pick(
            [title, "wins", "95% interval", "games"],
            [title, "victoires", "intervalle à 95\u{202f}%", "parties"],
        ));
        if exact.is_some() {
            columns.push("exact".into());
        }
        rows.push(Vec::new());
        rows.push(columns);
        rows.extend(hands.iter().map(|hand| hand.row(lang, exact)));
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
