//! Part 7: the Quantum Race, with the rule sheet's two games, the worth of each hand, and the Hadamard gate.

use std::f64::consts::FRAC_1_SQRT_2;

use maud::{Markup, html};

use super::facts::{Hand, Lesson};
use super::outline::Part;
use super::widgets::{answer, exercise, folded, tile};
use crate::games::claims::examples::PLAYERS;
use crate::games::race::balance::Finding;
use crate::games::race::game::Race;
use crate::games::race::gate::{Gate, Outcome, Token};
use crate::present::chart::axis::Axis;
use crate::present::classroom::draw::pieces::{gate, gate_key, hand, token};
use crate::present::classroom::draw::plot::Plot;
use crate::present::classroom::kit::race_rules;
use crate::present::classroom::page::{prose, rich};
use crate::present::lang::{Lang, say};
use crate::present::screen::balance::rates_of_kinds;
use crate::present::screen::race_replay::instant_in_words;

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let length = lesson.hands[0].cards.size();
    let body = html! {
        (prose!(
            lang,
            "Each player has a white token and {length} hidden gates. To win, **end with the only black token.**",
            "Chaque joueur a un jeton blanc et {length} portes cachées. Pour gagner, il faut **finir avec le seul jeton noir.**"
        ))
        (gate_key(lang))
        ol.rules { @for rule in race_rules(lang) { li { (rich(rule)) } } }
        @for (number, race) in (1..).zip(&lesson.examples) { (example(lang, number, race)) }
        (on_paper(lang, &lesson.examples))
        (all_hands(lang, &lesson.hands, &lesson.experts))
        (two_hadamards(lang))
    };
    Part {
        id: "race",
        title: lang.pick("Probability trees and strategy", "Arbres pondérés et stratégie"),
        level: lang.pick("age 15", "le lycée"),
        minutes: 40,
        question: say!(
            lang,
            "Is the Quantum Race won by luck, by the deal, or by skill?",
            "Gagne-t-on la Course Quantique par chance, grâce à la donne, ou en jouant bien ?"
        ),
        body,
    }
}

fn winner(race: &Race) -> Option<usize> {
    (0..PLAYERS.len()).find(|&seat| race.outcome(seat) == Outcome::Won)
}

fn on_paper(lang: Lang, races: &[Race]) -> Markup {
    let task = lang.pick(
        "The tokens that follow an H were drawn by lot. Work out the colour of the others. Who wins each game?",
        "Les jetons qui suivent une porte H ont été tirés au sort. Trouvez la couleur des autres. Qui gagne chaque partie ?",
    );
    let winners: Vec<_> = races.iter().filter_map(winner).map(|seat| PLAYERS[seat]).collect();
    exercise(lang, task, &(winners.join(lang.pick(", then ", ", puis ")) + "."))
}

fn example(lang: Lang, number: usize, race: &Race) -> Markup {
    html! {
        div.example.block {
            div.row {
                h3 { (say!(lang, "The rule sheet's game {number}", "La partie {number} de la fiche")) }
                div.control.row {
                    button data-do="back" { (lang.pick("Back", "Retour")) }
                    button.main data-do="step" { (lang.pick("Next instant", "Instant suivant")) }
                }
            }
            div.tracks {
                div.track.instants aria-hidden="true" { b { "instant" } @for instant in 0..=race.instants.len() { @if instant > 0 { i {} } span { (instant) } } }
                @for (seat, name) in PLAYERS.into_iter().enumerate() {
                    div.track {
                        b { (name) }
                        span { (token(lang, Token::White)) }
                        @for (number, instant) in (1..).zip(&race.instants) {
                            @let is_replaced = instant.replacements.iter().any(|&(_, target)| target == seat);
                            span.slot data-instant=(number) { @if is_replaced { s { (gate(instant.played[seat])) } } (gate(instant.gates[seat])) }
                            span.deduced[instant.gates[seat] != Gate::H] data-instant=(number) { (token(lang, instant.tokens[seat])) }
                        }
                    }
                }
            }
            ol.story.solution aria-live="polite" {
                @for (number, instant) in (1..).zip(&race.instants) {
                    li data-instant=(number) {
                        (instant_in_words(lang, instant, &PLAYERS))
                        @if let Some(seat) = winner(race).filter(|_| number == race.instants.len()) {
                            " " strong { (say!(lang, "{} wins.", "{} gagne.", PLAYERS[seat])) }
                        }
                    }
                }
            }
        }
    }
}

/// A hand to build, then all hands in a chart and a table. `hands` come with the likeliest to win first.
fn all_hands(lang: Lang, hands: &[Hand], experts: &Finding) -> Markup {
    let count = hands.len();
    html! {
        div.block #hands {
            h3 { (say!(lang, "Build a hand: which of the {count} is best?", "Composez une main : laquelle des {count} est la meilleure ?")) }
            div.pair { (hand_builder(lang, hands)) (hands_chart(lang, hands)) }
        }
        (answer(lang, html! { (about_hands(lang, hands)) (between_experts(lang, experts)) }))
        (folded(&say!(lang, "All {count} hands", "Les {count} mains"), hands_table(lang, hands)))
    }
}

fn hand_builder(lang: Lang, hands: &[Hand]) -> Markup {
    // It starts from the hand that is dealt most often.
    let Some(shown) = hands.iter().max_by(|a, b| a.dealt.total_cmp(&b.dealt)) else { return html! {} };
    let names = lang.pick(["Wins", "2 black", "Loses", "2 white"], ["Gagne", "2 noirs", "Perd", "2 blancs"]);
    html! {
        div.on-paper.pupils-only {
            div.row.cards { @for _ in 0..shown.cards.size() { span.gate.empty {} } }
            p.fine { (lang.pick("Write a gate on each card.", "Écrivez une porte sur chaque carte.")) }
        }
        div.builder.teacher-only {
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

fn hands_chart(lang: Lang, hands: &[Hand]) -> Markup {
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

fn about_hands(lang: Lang, hands: &[Hand]) -> Markup {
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

fn between_experts(lang: Lang, finding: &Finding) -> Markup {
    if !finding.kinds_decide() {
        return html! {};
    }
    let length = finding.kinds[0].1.hands[0].size();
    let rates = rates_of_kinds(lang, finding);
    prose!(
        lang,
        "**Between two experts, only the deal is left.** Without an H, the number of X decides a token, unless a rival's cX strikes. When neither player can be beaten on average, a hand of {length} gates wins {rates}.",
        "**Entre deux experts, il ne reste que la donne.** Sans H, le nombre de X décide du jeton, sauf si une cX adverse le frappe. Quand aucun des deux ne peut être battu en moyenne, le taux de victoire d'une main de {length} portes est de {rates}."
    )
}

fn hands_table(lang: Lang, hands: &[Hand]) -> Markup {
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
                                @for value in [row.simulated_wins(), row.wins(), row.best, row.best - row.wins()] {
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

/// The weight of each way through a gate, from white or black to white or black, and how it is written.
type Weights = [[(f64, &'static str); 2]; 2];

const COIN: Weights = [[(0.5, "1/2"); 2]; 2];
const PLUS: (f64, &str) = (FRAC_1_SQRT_2, "1/√2");
const HADAMARD: Weights = [[PLUS, PLUS], [PLUS, (-FRAC_1_SQRT_2, "−1/√2")]];

/// Shows why two `H` cancel in a quantum computer, and not in the game.
fn two_hadamards(lang: Lang) -> Markup {
    html! {
        div.block {
            h3 { (lang.pick("A white token goes through H twice. Is it white again?", "Un jeton blanc franchit deux portes H. Redevient-il blanc ?")) }
            (answer(lang, html! {
                div.pair {
                    (tree(lang, lang.pick("In the game: probabilities", "Dans le jeu : des probabilités"), COIN, |sum| sum))
                    (tree(lang, lang.pick("In a quantum computer: amplitudes", "En quantique : des amplitudes"), HADAMARD, |sum| sum * sum))
                }
                (prose!(
                    lang,
                    "**In the game, only one time in two:** H is a coin, and the second toss forgets the first. A real Hadamard gate acts on amplitudes, which can be negative, and whose square is the chance. The two ways to black cancel, so **the qubit is always white again**, provided nobody looks at it between the gates.",
                    "**Dans le jeu, une fois sur deux seulement :** H est une pièce, et le second tirage oublie le premier. Une vraie porte de Hadamard agit sur des amplitudes, qui peuvent être négatives et dont le carré est la probabilité. Les deux chemins vers le noir s'annulent : **le qubit redevient toujours blanc**, à condition de ne pas l'observer entre les deux portes."
                ))
            }))
        }
    }
}

/// Multiplies along each branch, and adds the branches that end in one colour.
fn tree(lang: Lang, title: &str, weights: Weights, chance_of: fn(f64) -> f64) -> Markup {
    let product = |middle: usize, end: usize| weights[0][middle].0 * weights[middle][end].0;
    let spell = |value: f64| lang.decimal(value, 2).replace('-', "−");
    let branch = |(x, y): (usize, usize), to_y: usize, (weight, name): (f64, &str)| {
        let side = if to_y < y { -16 } else { 20 };
        html! {
            path.negative[weight < 0.0] d=(format!("M{x} {y}L{} {to_y}", x + 170)) {}
            text x=(x + 80) y=(((y + to_y) / 2) as i32 + side) { (name) }
        }
    };
    let node =
        |(x, y): (usize, usize), colour: usize| html! { circle.black[colour == 1] cx=(x) cy=(y) r="16" {} };
    html! {
        figure.tree {
            figcaption { (title) }
            svg viewBox="0 0 480 240" role="img" aria-label=(title) {
                @for middle in 0..2 {
                    @let at = (190, 60 + 120 * middle);
                    (branch((20, 120), at.1, weights[0][middle]))
                    @for end in 0..2 {
                        @let y = at.1 + 64 * end - 32;
                        (branch(at, y, weights[middle][end]))
                        (node((360, y), end))
                        text.product x="425" y=(y) { (spell(product(middle, end))) }
                    }
                    (node(at, middle))
                }
                (node((20, 120), 0))
            }
            @for (end, name) in lang.pick(["P(white)", "P(black)"], ["P(blanc)", "P(noir)"]).into_iter().enumerate() {
                @let [first, second] = [0, 1].map(|middle| product(middle, end));
                @let sum = format!("{} {} {}", spell(first), if second < 0.0 { "−" } else { "+" }, spell(second.abs()));
                p { (name) " = " @if weights == COIN { (sum) } @else { "(" (sum) ")²" } " = " b { (lang.percent(chance_of(first + second), 0)) } }
            }
        }
    }
}
