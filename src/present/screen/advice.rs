//! Which card to play, in words.

use super::Screen;
use crate::games::race::cards::Cards;
use crate::games::race::exact::advice::{Advice, BETTER_ORDER, against_best};
use crate::games::race::gate::{Gate, spelled};
use crate::games::race::instant::Duel;
use crate::present::chart::bars::hand_in_short;
use crate::present::lang::{Lang, Text, say, text};

/// The plan is shown as far as its instants fit in this many lines.
const PLAN_LINES: usize = 8;

/// The first card, the plan, and whom it is good against.
pub fn describe(screen: &mut Screen, advice: &[Advice]) {
    let lang = screen.lang;
    screen.paragraph(&first_card(lang, &advice[0]));
    describe_plan(screen, advice);
    screen.blank();
    let hand = Cards::of(&BETTER_ORDER);
    let order = spelled(BETTER_ORDER);
    let [best, ordered] = against_best().map(|rate| lang.percent(rate, 0));
    screen.paragraph(&say!(
        lang,
        "This is the strategy best, which is best only against a random opponent with a dealt hand. Against another best, {hand} wins {best} this way, and {ordered} played in the order {order}.",
        "C'est la stratégie best, qui n'est la meilleure que face à une main distribuée et jouée au hasard. Face à un autre best, {hand} gagne {best} ainsi, et {ordered} dans l'ordre {order}."
    ));
    let rows = lang.count(advice.len() as u64);
    screen.paragraph(&say!(
        lang,
        "--format csv, or --out, gives each card's worth in all {rows} positions.",
        "--format csv, ou --out, donne la valeur des cartes dans les {rows} positions."
    ));
}

/// For a run whose seat 2 is not the opponent that the advice supposes.
pub fn other_opponent() -> Text {
    text!(
        "the table advice supposes a random opponent with a dealt hand, which seat 2 is not here",
        "la table advice suppose un adversaire qui joue au hasard une main distribuée, ce que la place 2 n'est pas ici"
    )
}

pub fn first_card(lang: Lang, opening: &Advice) -> String {
    let hand = opening.position.hand;
    let card = opening.play.name();
    let rate = lang.percent(opening.win_rate(), 1);
    let other = |gate: Gate| {
        let rate = lang.percent(opening.wins[gate as usize].filter(|_| gate != opening.play)?, 1);
        Some(say!(lang, "{rate} with {}", "{rate} par {}", gate.name()))
    };
    let others: Vec<String> = Gate::ALL.into_iter().filter_map(other).collect();
    if others.is_empty() {
        return say!(
            lang,
            "Play {card}: {hand} leaves no choice, and wins {rate} of the races.",
            "Jouez {card} : {hand} ne laisse aucun choix, et gagne {rate} des courses."
        );
    }
    say!(
        lang,
        "Play {card} first: the hand {hand} then wins {rate} of the races, against {}.",
        "Commencez par {card} : la main {hand} gagne alors {rate} des courses, contre {}.",
        lang.list(&others)
    )
}

/// A line for each hand that the plan can leave with a choice to make.
fn describe_plan(screen: &mut Screen, advice: &[Advice]) {
    let lang = screen.lang;
    let has_choice = |it: &&Advice| it.is_on_plan && it.wins.iter().flatten().count() > 1;
    let planned: Vec<&Advice> = advice[1..].iter().filter(has_choice).collect();
    let hands: Vec<&[&Advice]> = planned.chunk_by(|a, b| a.position.hand == b.position.hand).collect();
    let size = |hand: &[&Advice]| hand[0].position.hand.size();
    let left_out = hands.get(PLAN_LINES).map_or(0, |hand| size(hand));
    let line = |hand: &&[&Advice]| {
        let cards = Duel::PAIRS.map(|tokens| {
            let is_played =
                |gate: &Gate| hand.iter().any(|it| it.position.tokens == tokens && it.play == *gate);
            Vec::from_iter(Gate::ALL.into_iter().filter(is_played).map(Gate::name)).join("/")
        });
        [hand_in_short(hand[0].position.hand)].into_iter().chain(cards).collect::<Vec<_>>()
    };
    let lines: Vec<Vec<String>> = hands.iter().filter(|hand| size(hand) > left_out).map(line).collect();
    if lines.is_empty() {
        return;
    }
    let header = lang.pick(
        ["Then, holding", "both white", "yours black", "theirs black", "both black"],
        ["Puis, avec en main", "deux blancs", "le vôtre noir", "l'autre noir", "deux noirs"],
    );
    screen.blank();
    screen.grid(5, &[vec![header.map(String::from).to_vec()], lines.clone()].concat());
    if lines.iter().flatten().any(|cell| cell.contains('/')) {
        screen.paragraph(lang.pick(
            "Cards with / between them depend on what is left of the special pack.",
            "Les cartes séparées par / dépendent de ce qui reste du paquet spécial.",
        ));
    }
    if left_out > 0 {
        screen.paragraph(&say!(
            lang,
            "The plan for the last {left_out} cards is in the table.",
            "Le plan des {left_out} dernières cartes est dans la table."
        ));
    }
}
