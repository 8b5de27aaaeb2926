//! Which card to play, in words.

use super::{Screen, header};
use crate::games::race::cards::Cards;
use crate::games::race::exact::advice::{Advice, BETTER_ORDER, against_best};
use crate::games::race::gate::{Gate, spelled};
use crate::games::race::instant::Duel;
use crate::present::chart::bars::hand_in_short;
use crate::present::lang::{Lang, Text, say, text};

/// The plan is shown as far as its instants fit in this many lines.
const PLAN_LINES: usize = 8;

/// Gives the first card and the plan, and says whom they are good against.
pub fn describe(screen: &mut Screen, advice: &[Advice]) {
    let lang = screen.lang;
    screen.paragraph(&first_card(lang, &advice[0]));
    describe_plan(screen, advice);
    screen.blank();
    screen.paragraph(&caveat(lang));
    let rows = lang.count(advice.len() as u64);
    screen.paragraph(&say!(
        lang,
        "--format csv, or --out, gives each card's worth in all {rows} positions.",
        "--format csv, ou --out, donne la valeur des cartes dans les {rows} positions."
    ));
}

/// Says whom the advice is good against.
pub fn caveat(lang: Lang) -> String {
    let hand = Cards::of(&BETTER_ORDER);
    let order = spelled(BETTER_ORDER);
    let [best, ordered] = against_best().map(|rate| lang.percent(rate, 0));
    say!(
        lang,
        "This is the strategy best, which is best only against a random opponent with a dealt hand. Against another best, {hand} wins {best} this way, and {ordered} played in the order {order}.",
        "C'est la stratégie « au mieux », qui n'est la meilleure que face à une main distribuée et jouée au hasard. Face à elle-même, {hand} gagne {best} ainsi, et {ordered} dans l'ordre {order}."
    )
}

/// Warns a run whose seat 2 is not the opponent that the advice supposes.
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
    let mut others = Vec::new();
    for gate in Gate::ALL.into_iter().filter(|&gate| gate != opening.play) {
        if let Some(chance) = opening.wins[gate as usize] {
            others.push(say!(lang, "{} with {}", "{} par {}", lang.percent(chance, 1), gate.name()));
        }
    }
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

/// Shows a line for each hand that the plan can leave with a choice to make.
fn describe_plan(screen: &mut Screen, advice: &[Advice]) {
    let lang = screen.lang;
    let has_choice = |advice: &&Advice| advice.is_on_plan && advice.wins.iter().flatten().count() > 1;
    let planned: Vec<&Advice> = advice[1..].iter().filter(has_choice).collect();
    let by_hand: Vec<&[&Advice]> = planned.chunk_by(|a, b| a.position.hand == b.position.hand).collect();
    let cards_held = |positions: &[&Advice]| positions[0].position.hand.size();
    // The longest hands come first. If one does not fit, all those of its size are left out.
    let left_out = by_hand.get(PLAN_LINES).map_or(0, |positions| cards_held(positions));
    let shown = by_hand.into_iter().filter(|positions| cards_held(positions) > left_out);
    let mut lines: Vec<Vec<String>> = shown.map(plan_line).collect();
    if lines.is_empty() {
        return;
    }
    let columns = lang.pick(
        ["Then, holding", "both white", "yours black", "theirs black", "both black"],
        ["Puis, avec en main", "deux blancs", "le vôtre noir", "l'autre noir", "deux noirs"],
    );
    lines.insert(0, header(columns));
    screen.blank();
    screen.grid(columns.len(), &lines);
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

/// Gives the hand that these positions share, and the cards to play for each pair of tokens.
fn plan_line(positions: &[&Advice]) -> Vec<String> {
    let mut line = vec![hand_in_short(positions[0].position.hand)];
    for tokens in Duel::PAIRS {
        let is_played = |gate: &Gate| {
            positions.iter().any(|advice| advice.position.tokens == tokens && advice.play == *gate)
        };
        let cards: Vec<&str> = Gate::ALL.into_iter().filter(is_played).map(Gate::name).collect();
        line.push(cards.join("/"));
    }
    line
}
