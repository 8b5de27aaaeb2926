//! Seat 1's hand: its cards to change, its rank among all hands, and the card to play.

use maud::{Markup, html};

use super::widgets::capital;
use crate::games::error::RunError;
use crate::games::race::cards::Cards;
use crate::games::race::exact::advice::{Advice, suits_opponent};
use crate::games::race::gate::Gate;
use crate::games::race::setup::{Setup, Strategy};
use crate::lab::edit;
use crate::lab::exact::ExactSummary;
use crate::lab::question::Question;
use crate::lab::settings::ParsedSettings;
use crate::present::chart::axis::Axis;
use crate::present::classroom::draw::pieces::{gate, gate_key, hand, token};
use crate::present::classroom::draw::plot::Plot;
use crate::present::lang::{Lang, say};
use crate::present::screen::advice::other_opponent;

pub fn builder(asked: &ParsedSettings, known: &ExactSummary) -> Markup {
    let lang = asked.lang;
    let race = &asked.request.race;
    let held = race.hands.first().cloned().flatten();
    let holding = |hand: Option<Vec<Gate>>| {
        edit::hands(&[hand].into_iter().chain(race.hands.iter().skip(1).cloned()).collect::<Vec<_>>())
    };
    let changed = |gates: &[Gate], place: usize| {
        let mut gates = gates.to_vec();
        gates[place] = Gate::ALL[(gates[place] as usize + 1) % Gate::ALL.len()];
        holding(Some(gates))
    };
    let ranking = known.ranking();
    let all = Vec::from_iter(Cards::hands(race.length));
    let best = ranking.first().and_then(|&(rank, _)| all.get(rank));
    html! {
        h2 { (lang.pick("Seat 1's hand", "La main de la place 1")) }
        div.cards.many[race.length > 6] {
            @if let Some(gates) = &held {
                @for (place, &card) in gates.iter().enumerate() { button data-set="hand" value=(changed(gates, place)) { (gate(card)) } }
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
            button.link data-set="hand" value=(holding(other)) {
                @if held.is_some() { (lang.pick("Deal at random", "Donne au hasard")) } @else { (lang.pick("Choose the cards", "Choisir les cartes")) }
            }
            button.link data-set="hand" value=(holding(best.map(|it| it.gates().collect()))) aria-disabled=(best.is_none()) {
                (lang.pick("The best hand", "La meilleure main"))
            }
        }
        div.alerts role="status" { @if let Some(words) = known.first_card(lang) { p.first-card { strong { (lang.pick("Best play. ", "Au mieux. ")) } (words) } } }
        (ranks(lang, &ranking, held.as_deref().map(Cards::of), race.strategies[0]))
        (gate_key(lang))
    }
}

fn ranks(lang: Lang, ranking: &[(usize, f64)], held: Option<Cards>, strategy: Strategy) -> Markup {
    let played = match strategy {
        Strategy::Best => lang.pick("With best play", "Au mieux"),
        Strategy::Random | Strategy::Ordered => lang.pick("At random", "Au hasard"),
    };
    let own = ranking.iter().position(|it| held.is_some_and(|held| it.0 == held.rank()));
    let count = lang.count(ranking.len() as u64);
    let title = match own {
        // Hands that win alike share a rank.
        Some(own) => {
            let rank = 1 + ranking.iter().filter(|it| it.1 > ranking[own].1 + 1e-12).count();
            let rate = lang.percent(ranking[own].1, 1);
            say!(
                lang,
                "{played} it wins {rate}: rank {rank} of {count}",
                "{played}, elle gagne à {rate} : rang {rank} sur {count}"
            )
        }
        None if ranking.is_empty() => {
            say!(lang, "Each hand's win rate", "Le taux de victoire de chaque main")
        }
        None => say!(lang, "The win rates of the {count} hands", "Les taux de victoire des {count} mains"),
    };
    let mut chart = Plot::new(
        Axis::counts(
            lang,
            lang.pick("Hands, best first", "Mains, de la meilleure à la pire"),
            ranking.len() as f64 + 1.0,
        ),
        Axis::shares(lang, "", ranking.first().map_or(0.5, |it| 1.1 * it.1.max(0.05))),
    );
    chart.bars("bars", 1.0, (1..).map(f64::from).zip(ranking.iter().map(|it| it.1)));
    chart.segments("cursor", own.map(|own| [0.0, 1.0].map(|height| (own as f64 + 1.0, height))));
    chart.figure("ranks", &title)
}

pub fn no_advice(lang: Lang, why: RunError) -> Markup {
    let words = match why {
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

/// Each card's chance of winning, for the cards left and the pack that the question names.
pub fn advice(lang: Lang, setup: &Setup, all: &[Advice], question: &Question) -> Markup {
    let mut hands: Vec<Cards> =
        all.iter().map(|it| it.position.hand).filter(|hand| hand.size() > 1).collect();
    hands.dedup();
    let left =
        hands.iter().copied().find(|hand| hand.to_string() == question.text("left")).unwrap_or(hands[0]);
    let with_those = all.iter().filter(|it| it.position.hand == left);
    let mut packs: Vec<u8> = with_those.clone().map(|it| it.position.pack).collect();
    packs.sort_by(|a, b| b.cmp(a));
    packs.dedup();
    let pack =
        packs.iter().copied().find(|pack| pack.to_string() == question.text("pack")).unwrap_or(packs[0]);
    let cards = Vec::from_iter(Gate::ALL.into_iter().filter(|&card| left[card] > 0));
    html! {
        div.row {
            label.field {
                (lang.pick("Cards left", "Cartes en main"))
                select data-option="left" { @for it in hands { option value=(it) selected[it == left] { (it) } } }
            }
            label.field hidden[packs.len() == 1] {
                (lang.pick("X left in the special pack", "X restant au paquet spécial"))
                select data-option="pack" { @for it in packs { option value=(it) selected[it == pack] { (it) } } }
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
            @for row in with_those.filter(|it| it.position.pack == pack) {
                tr {
                    @for it in row.position.tokens { td { (token(lang, it)) } }
                    td { (gate(row.play)) }
                    @for &card in &cards { td.best[card == row.play] { (lang.percent(row.wins[card as usize].unwrap_or(0.0), 1)) } }
                }
            }
        }
        @if !suits_opponent(setup) { p.notice { (capital(other_opponent().get(lang))) } }
        div.row.formats { button data-save="csv" { (lang.pick("Every position, as CSV", "Toutes les positions, en CSV")) } }
    }
}
