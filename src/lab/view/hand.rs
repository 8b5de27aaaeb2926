//! Seat 1's hand: its cards to change, its rank among all hands, and the card to play.

use maud::{Markup, html};

use super::caption;
use super::share::how_to_open_csv;
use crate::games::error::RunError;
use crate::games::race::cards::Cards;
use crate::games::race::exact::advice::{Advice, suits_opponent};
use crate::games::race::gate::Gate;
use crate::games::race::setup::{Setup, Strategy};
use crate::lab::edit;
use crate::lab::exact::{ExactSummary, RatedHand};
use crate::lab::refusals::quoted_strategy;
use crate::lab::settings::ParsedSettings;
use crate::present::chart::axis::Axis;
use crate::present::classroom::draw::pieces::{gate, gate_key, hand, token};
use crate::present::classroom::draw::plot::Plot;
use crate::present::lang::{Lang, say};

pub fn editor(parsed: &ParsedSettings, exact: &ExactSummary) -> Markup {
    let lang = parsed.lang;
    let race = &parsed.request.race;
    let held = race.hands.first().cloned().flatten();
    // Each button holds the whole setting `hand` as it would be after a press.
    let setting_with = |own: Option<Vec<Gate>>| {
        let mut hands = vec![own];
        hands.extend(race.hands.iter().skip(1).cloned());
        edit::spell_hands(&hands)
    };
    let with_next_card = |gates: &[Gate], place: usize| {
        let mut gates = gates.to_vec();
        gates[place] = Gate::ALL[(gates[place] as usize + 1) % Gate::ALL.len()];
        setting_with(Some(gates))
    };
    let ranking = exact.ranking();
    let best = ranking.first().and_then(|best| Cards::hands(race.length).nth(best.index));
    let against_random = lang.pick(
        "With “Best play”, against a random opponent. ",
        "Avec « Au mieux », face à un adversaire qui joue au hasard. ",
    );
    html! {
        h2 { (lang.pick("Seat 1's hand", "La main de la place 1")) }
        div.cards.many[race.length > 6] {
            @if let Some(gates) = &held {
                @for (place, &card) in gates.iter().enumerate() { button data-set="hand" value=(with_next_card(gates, place)) { (gate(card)) } }
            } @else {
                @for _ in 0..race.length { span.gate.face-down { "?" } }
            }
        }
        div.tools {
            span.fine { @if held.is_some() {
                (lang.pick("Touch a card to change it.", "Touchez une carte pour la changer."))
            } @else {
                (lang.pick("Dealt afresh for each race.", "Distribuée à chaque course."))
            } }
            @let other = held.is_none().then(|| Gate::ALL.into_iter().cycle().take(race.length).collect());
            button.link data-set="hand" value=(setting_with(other)) {
                @if held.is_some() { (lang.pick("Deal at random", "Donne au hasard")) } @else { (lang.pick("Choose the cards", "Choisir les cartes")) }
            }
            button.link data-set="hand" value=(setting_with(best.map(|best| best.gates().collect()))) aria-disabled=(best.is_none()) {
                (lang.pick("The best hand", "La meilleure main"))
            }
        }
        div.alerts role="status" { @if let Some(words) = exact.first_card(lang) { p.first-card { strong { (against_random) } (words) } } }
        // An empty chart holds its place during a quick solve, but the expert's waits for a button.
        @if !(ranking.is_empty() && race.strategies.contains(&Strategy::Expert)) {
            (ranking_chart(lang, ranking, held.as_deref().map(Cards::of), race.strategies[0]))
        }
        @if !ranking.is_empty() { p.fine.rated { (rated_with(lang, &race.strategies)) } }
        @for finding in exact.findings(lang) { p.fine.finding { (finding) } }
        (gate_key(lang))
    }
}

/// Names the strategies that the ranking is for. `strategies` has one for each seat, or one for all.
fn rated_with(lang: Lang, strategies: &[Strategy]) -> String {
    let rivals = caption::rivals(lang, strategies);
    if strategies[0].keeps_order() {
        return say!(
            lang,
            "This chart plays each hand at random, against {rivals}. The result plays yours in its order.",
            "Ce graphique joue chaque main au hasard, face à {rivals}. Le résultat joue la vôtre dans son ordre."
        );
    }
    let own = quoted_strategy(lang, strategies[0]);
    say!(
        lang,
        "In this chart and in the result, seat 1 plays {own}, against {rivals}.",
        "Dans ce graphique et dans le résultat, la place 1 joue {own}, face à {rivals}."
    )
}

fn ranking_chart(lang: Lang, ranking: &[RatedHand], held: Option<Cards>, strategy: Strategy) -> Markup {
    let played = match strategy {
        Strategy::Best => lang.pick("With best play", "Au mieux"),
        Strategy::Expert => lang.pick("With expert play", "En jeu expert"),
        Strategy::Random | Strategy::Ordered => lang.pick("At random", "Au hasard"),
    };
    let own = held.and_then(|held| ranking.iter().position(|hand| hand.index == held.rank()));
    let count = lang.count(ranking.len() as u64);
    let title = match own {
        // Hands that win alike share a rank.
        Some(own) => {
            let rank =
                1 + ranking.iter().filter(|hand| hand.win_rate > ranking[own].win_rate + 1e-12).count();
            let rate = lang.percent(ranking[own].win_rate, 1);
            say!(
                lang,
                "{played} it wins {rate}: rank {rank} of {count}",
                "{played}, elle gagne à {rate} : rang {rank} sur {count}"
            )
        }
        None if ranking.is_empty() => {
            say!(lang, "Each hand's win rate", "Le taux de victoire de chaque main")
        }
        None => say!(
            lang,
            "{played}: the win rates of the {count} hands",
            "{played} : les taux de victoire des {count} mains"
        ),
    };
    let mut chart = Plot::new(
        Axis::counts(
            lang,
            lang.pick("Hands, best first", "Mains, de la meilleure à la pire"),
            ranking.len() as f64 + 1.0,
        ),
        Axis::shares(lang, "", ranking.first().map_or(0.5, |best| 1.1 * best.win_rate.max(0.05))),
    );
    chart.bars("bars", 1.0, (1..).map(f64::from).zip(ranking.iter().map(|hand| hand.win_rate)));
    chart.segments("cursor", own.map(|own| [0.0, 1.0].map(|height| (own as f64 + 1.0, height))));
    chart.figure("ranks", &title)
}

pub fn no_advice(lang: Lang, error: RunError) -> Markup {
    let words = match error {
        RunError::AdviceWithoutHand => lang.pick(
            "First choose seat 1's cards, at the top of the page.",
            "Choisissez d'abord les cartes de la place 1, en haut de la page.",
        ),
        _ => lang.pick(
            "The advice is for two players, with no deck named under More settings.",
            "Les conseils valent pour deux joueurs, sans paquet indiqué dans Autres réglages.",
        ),
    };
    html! { p { (words) } }
}

/// Shows each card's chance of winning, for the cards left and the pack that are chosen in the two menus.
/// A choice that its menu does not offer gives way to the first one.
pub fn advice(lang: Lang, setup: &Setup, all: &[Advice], chosen_left: &str, chosen_pack: &str) -> Markup {
    let mut hands: Vec<Cards> =
        all.iter().map(|row| row.position.hand).filter(|hand| hand.size() > 1).collect();
    hands.dedup();
    let left = hands.iter().copied().find(|hand| hand.to_string() == chosen_left).unwrap_or(hands[0]);
    let rows = all.iter().filter(|row| row.position.hand == left);

    let mut packs: Vec<u8> = rows.clone().map(|row| row.position.pack).collect();
    packs.sort_by(|a, b| b.cmp(a));
    packs.dedup();
    let pack = packs.iter().copied().find(|pack| pack.to_string() == chosen_pack).unwrap_or(packs[0]);
    let cards: Vec<Gate> = Gate::ALL.into_iter().filter(|&card| left[card] > 0).collect();
    html! {
        div.row {
            label.field {
                (lang.pick("Cards left", "Cartes en main"))
                select data-option="left" { @for choice in hands { option value=(choice) selected[choice == left] { (choice) } } }
            }
            label.field hidden[packs.len() == 1] {
                (lang.pick("X left in the special pack", "X restant au paquet spécial"))
                select data-option="pack" { @for choice in packs { option value=(choice) selected[choice == pack] { (choice) } } }
            }
            (hand(left.gates()))
        }
        table.figures.advice {
            caption { (lang.pick(
                "The exact chance of winning after each card, with the best play from then on, against a random opponent.",
                "La probabilité exacte de gagner après chaque carte, en jouant ensuite au mieux, contre un adversaire qui joue au hasard.",
            )) }
            tr {
                th scope="col" { (lang.pick("My token", "Mon jeton")) } th scope="col" { (lang.pick("Theirs", "L'autre")) }
                th scope="col" { (lang.pick("Play", "Jouez")) }
                @for card in &cards { th scope="col" { (card.name()) } }
            }
            @for row in rows.filter(|row| row.position.pack == pack) {
                tr {
                    @for state in row.position.tokens { td { (token(lang, state)) } }
                    td { (gate(row.play)) }
                    @for &card in &cards { td.best[card == row.play] { (lang.percent(row.wins[card as usize].unwrap_or(0.0), 1)) } }
                }
            }
        }
        @if !suits_opponent(setup) { p.notice { (lang.pick(
            "The advice supposes a random opponent with a dealt hand, which seat 2 is not here.",
            "Ces conseils supposent un adversaire qui joue au hasard une main distribuée, ce que la place 2 n'est pas ici.",
        )) } }
        div.row.formats { button data-save="csv" { (lang.pick("Every position, as CSV", "Toutes les positions, en CSV")) } }
        (how_to_open_csv(lang))
    }
}
