//! The race's hands: one to build, and all of them in a chart and a table.

use maud::{Markup, html};

use super::facts::Hand;
use super::widgets::{answer, folded, tile};
use crate::games::race::gate::Outcome;
use crate::present::chart::axis::Axis;
use crate::present::classroom::draw::pieces::{gate, hand};
use crate::present::classroom::draw::plot::Plot;
use crate::present::classroom::page::prose;
use crate::present::lang::{Lang, say};

/// `hands` come with the likeliest to win first.
pub fn block(lang: Lang, hands: &[Hand]) -> Markup {
    let count = hands.len();
    html! {
        div.block #hands {
            h3 { (say!(lang, "Build a hand: which of the {count} is best?", "Composez une main : laquelle des {count} est la meilleure ?")) }
            div.pair { (builder(lang, hands)) (chart(lang, hands)) }
        }
        (answer(lang, conclusion(lang, hands)))
        (folded(&say!(lang, "All {count} hands", "Les {count} mains"), table(lang, hands)))
    }
}

fn builder(lang: Lang, hands: &[Hand]) -> Markup {
    // The hand that is dealt most often.
    let Some(shown) = hands.iter().max_by(|a, b| a.dealt.total_cmp(&b.dealt)) else { return html! {} };
    let names = lang.pick(["Wins", "2 black", "Loses", "2 white"], ["Gagne", "2 noirs", "Perd", "2 blancs"]);
    html! {
        div.builder {
            div.row.cards { @for card in shown.cards.gates() { button { (gate(card)) } } }
            p.fine { span.control { (lang.pick("Touch a card to change it. ", "Touchez une carte pour la changer. ")) }
                (lang.pick("Both players play at random:", "Les deux joueurs jouent au hasard :")) }
            div role="status" {
                div.tiles.four {
                    @for (outcome, name) in Outcome::ALL.into_iter().zip(names) {
                        (tile(outcome.name(), name, &lang.percent(shown.exact[outcome as usize], 1)))
                    }
                }
                div.tiles {
                    (tile("best", lang.pick("Wins with best play", "Gagne en jouant au mieux"), &lang.percent(shown.best, 1)))
                    (tile("dealt", lang.pick("Chance of this deal", "Probabilité de la donne"), &lang.percent(shown.dealt, 2)))
                }
            }
        }
    }
}

fn chart(lang: Lang, hands: &[Hand]) -> Markup {
    let ranked = |value: fn(&Hand) -> f64| (1..).map(f64::from).zip(hands.iter().map(value));
    let mut chart = Plot::new(
        Axis::counts(lang, lang.pick("Hands, by rank", "Rang de la main"), hands.len() as f64 + 1.0),
        Axis::shares(lang, lang.pick("Chance of winning", "Probabilité de gagner"), 0.6),
    );
    chart.bars("bars", 1.0, ranked(Hand::wins)).named(lang.pick("at random", "au hasard"));
    chart.dots("dots small", ranked(|hand| hand.best)).named(lang.pick("best play", "au mieux"));
    chart.blank("cursor").named(lang.pick("this hand", "cette main"));
    chart.figure("", lang.pick("Every hand, exactly", "Toutes les mains, par le calcul"))
}

fn conclusion(lang: Lang, hands: &[Hand]) -> Markup {
    let overall =
        |value: fn(&Hand) -> f64| lang.percent(hands.iter().map(|hand| hand.dealt * value(hand)).sum(), 1);
    let hopeless: Vec<&Hand> = hands.iter().filter(|hand| hand.best == 0.0).collect();
    let count = hopeless.len();
    html! {
        p { strong { (lang.pick("The deal matters. ", "La donne compte. ")) }
            (say!(lang, "Played at random, the best hand wins {} of its games: ", "Jouée au hasard, la meilleure main gagne {} de ses parties : ", lang.percent(hands[0].wins(), 1)))
            (hand(hands[0].cards.gates()))
        }
        (prose!(
            lang,
            "**{count} hands can never win.** They hold an even number of X, and otherwise only cX. A rival can only swap an X for an X, so the token always ends white.",
            "**{count} mains ne gagnent jamais.** Elles ont un nombre pair de X, et des cX pour le reste. L'adversaire ne peut remplacer une X que par une X : le jeton finit toujours blanc."
        ))
        p.row.hopeless { @for hopeless in hopeless { (hand(hopeless.cards.gates())) } }
        (prose!(
            lang,
            "**Skill matters too.** Over all deals, a player wins {} of the games at random, and **{}** with the best play against a rival who plays at random.",
            "**Bien jouer compte aussi.** Toutes donnes confondues, on gagne {} des parties au hasard, et **{}** en jouant au mieux contre un adversaire qui joue au hasard.",
            overall(Hand::wins),
            overall(|hand| hand.best)
        ))
    }
}

fn table(lang: Lang, hands: &[Hand]) -> Markup {
    let header = lang.pick(
        ["Hand", "Simulated", "Exact", "Best play", "Gain"],
        ["Main", "Simulé", "Exact", "Au mieux", "Gain"],
    );
    let games = lang.games(hands[0].simulated.games());
    let title = say!(lang, "Win rate of each hand, in %", "Taux de victoire de chaque main, en %");
    html! {
        div #ranking {
            p.fine {
                (title) ". "
                (say!(
                    lang,
                    "Simulated: {games} for each hand, played at random. Gain: what the best play adds, in points. ",
                    "Simulé : {games} par main, jouées au hasard. Gain : ce qu'ajoute le meilleur jeu, en points. "
                ))
                span.control { (lang.pick("Touch a heading to sort.", "Touchez un titre pour trier.")) }
            }
            div.scroll tabindex="0" role="region" aria-label=(title) {
                table.figures {
                    thead {
                        tr {
                            @for (column, name) in header.into_iter().enumerate() {
                                th scope="col" aria-sort=[(column == 2).then_some("descending")] { button { (name) } }
                            }
                        }
                        tr.second-column { @for name in header { td { (name) } } }
                    }
                    tbody {
                        @for row in hands {
                            tr {
                                td data-key=(hands.len() - row.cards.rank()) { (hand(row.cards.gates())) }
                                @for value in [row.seen_to_win(), row.wins(), row.best, row.best - row.wins()] {
                                    td data-key=(format!("{value:.9}")) { (lang.decimal(100.0 * value, 2)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
