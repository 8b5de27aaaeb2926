//! Part 3: hikers played live, and the class's own games, against the exact curve.

use maud::{Markup, html};

use super::facts::Lesson;
use super::outline::Part;
use super::walker::Walker;
use super::widgets::{
    NONE, answer, cut_short, exercise, live_settings, notice, reset, strategy_choice, strategy_name, tile,
};
use crate::games::hikers::tally::Tally;
use crate::present::chart::axis::Axis;
use crate::present::chart::bars::{Bins, shares_by_turns};
use crate::present::classroom::draw::plot::{Layer, Plot};
use crate::present::classroom::page::prose;
use crate::present::lang::{Lang, say};

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let walker = lesson.textbook();
    let sheet = strategy_name(lang, walker.strategy);
    let lengths = lang.pick("How long the games last", "La durée des parties");
    let settling = lang.pick("The mean, game after game", "La moyenne, partie après partie");
    let played = lang.games(walker.tally.games());
    let body = html! {
        (super::game::warning(lang, lesson))
        div.control.row {
            @for count in [1, 10, 100, 10_000] {
                button.main data-games=(count) aria-label=(say!(lang, "Play {}", "Jouer {}", lang.games(count))) { "+" (lang.count(count)) }
            }
            (reset(lang))
            (strategy_choice(lang, lesson, "live-strategy"))
        }
        (cut_short(lang.pick(
            "The change stopped the games of {1}: {0} not played. Those played are kept.",
            "Le changement a interrompu les parties de la stratégie « {1} » : {0} non jouées. Les autres sont gardées.",
        )))
        div.live.with-settings #crowd {
            (live_settings(lang.pick("Strategy: {0}. Games played live: {1}.", "Stratégie : {0}. Parties jouées en direct : {1}.")))
            div.tiles {
                (tile("games", lang.pick("Games", "Parties"), "0"))
                (tile("last", lang.pick("Latest game", "Dernière partie"), NONE))
                (tile("mean", lang.pick("Mean turns", "Moyenne observée"), NONE))
                (tile("exact", lang.pick("Exact mean", "Moyenne exacte"), NONE))
                (tile("unfinished", lang.pick("Unfinished", "Inachevées"), "0"))
            }
            @if walker.is_sure {
                div.pair {
                    (histogram(lang, walker, None, "simulation").figure("lengths", lengths))
                    (running_mean(lang, walker, &[]).figure("means", settling))
                }
                (off_the_chart(lang))
            }
        }
        @if walker.is_sure {
            div.still.with-settings {
                p.settings { (say!(lang, "Strategy: {sheet}. Games played beforehand.", "Stratégie : {sheet}. Parties jouées à l'avance.")) }
                div.pair {
                    (histogram(lang, walker, Some(&walker.tally), &played).figure("", lengths))
                    @if walker.spread().is_some() { (running_mean(lang, walker, &lesson.first_games).figure("", settling)) }
                }
            }
        }
        @if let Some((mean, _)) = walker.spread() {
            (exercise(
                lang,
                lang.pick(
                    "With the rule sheet's strategy, round which value does the mean settle? What becomes of the band as n grows?",
                    "Avec la stratégie de la fiche, autour de quelle valeur la moyenne se stabilise-t-elle ? Que devient la bande quand n grandit ?",
                ),
                &say!(
                    lang,
                    "Round {} turns. The band narrows: it is ten times narrower for a hundred times the games.",
                    "Autour de {} lancers. La bande se resserre : elle est dix fois plus étroite pour cent fois plus de parties.",
                    lang.decimal(mean, 1)
                ),
            ))
        }
        (answer(lang, conclusion(lang, walker)))
        @if walker.is_sure { (own_games(lang, walker)) }
    };
    Part {
        id: "live",
        title: lang.pick("The law of large numbers", "Loi des grands nombres"),
        level: lang.pick("age 13", "la 4e"),
        minutes: 20,
        question: say!(
            lang,
            "Nobody can foresee one game. What about ten thousand?",
            "Personne ne peut prévoir une partie. Et dix mille ?"
        ),
        body,
    }
}

/// The exact curve over the bars of `tally`. Without a tally, the script draws the bars.
fn histogram(lang: Lang, walker: &Walker, tally: Option<&Tally>, name: &str) -> Plot {
    let exact = walker.bins();
    let played = match tally {
        Some(tally) => Bins::new(exact.width, exact.shares.len(), shares_by_turns(tally)),
        None => Bins { width: exact.width, shares: Vec::new() },
    };
    Plot::histogram(
        lang,
        lang.pick("Turns to get home", "Nombre de lancers pour arriver"),
        lang.pick("Share of the games", "Fréquence"),
        &Layer { class: "bars", name, bins: played },
        &[Layer { class: "exact", name: lang.pick("exact chance", "probabilité exacte"), bins: exact }],
    )
}

fn running_mean(lang: Lang, walker: &Walker, games: &[Option<u32>]) -> Plot {
    let means = means_so_far(games);
    let (mean, sd) = walker.spread().unwrap_or((0.0, 1.0));
    let last_power = means.last().map_or(0.0, |&(power, _)| power).ceil().max(2.0) as u32;
    let x_title = lang.pick("Games finished, n", "Nombre n de parties terminées");
    let y_title = lang.pick("Mean, in turns", "Moyenne, en lancers");
    let mut chart = Plot::new(
        Axis::games(lang, x_title, last_power, 1),
        Axis::numbers(lang, y_title, (mean - 2.0 * sd).max(0.0), mean + 2.0 * sd),
    );
    chart.funnel(mean, sd).named("μ ± 2σ/√n");
    chart.level("exact", mean).named(lang.pick("exact mean μ", "espérance μ"));
    chart.line("seen", means).named("simulation");
    chart
}

/// The mean of the first n finished games, against log₁₀ n. It takes a point each time that n grows by 2%.
fn means_so_far(games: &[Option<u32>]) -> Vec<(f64, f64)> {
    let mut means = Vec::new();
    let mut total = 0.0;
    let mut last_drawn = 0;
    for (count, &turns) in (1u32..).zip(games.iter().flatten()) {
        total += f64::from(turns);
        if count > last_drawn + last_drawn / 50 {
            means.push((libm::log10(count.into()), total / f64::from(count)));
            last_drawn = count;
        }
    }
    means
}

fn off_the_chart(lang: Lang) -> Markup {
    let words = lang.pick(
        "Games of more than {1} turns, off the chart but in the mean: {0}.",
        "Parties de plus de {1} lancers, hors du graphique mais comptées dans la moyenne : {0}.",
    );
    html! { p.fine.beyond data-beyond=(words) {} }
}

fn conclusion(lang: Lang, walker: &Walker) -> Markup {
    let games = lang.games(walker.tally.games());
    let cap = lang.turns(walker.setup.max_turns.into());
    html! {
        @if let (Some((mean, sd)), Some(seen)) = (walker.spread(), walker.tally.turns.mean()) {
            (prose!(
                lang,
                "**Many games are predictable.** The bars close in on the exact curve, and the mean on μ: this is the law of large numbers. To halve the band takes four times as many games.",
                "**Un grand nombre de parties, cela se prévoit.** Les barres se rapprochent de la courbe exacte, et la moyenne de l'espérance μ : c'est la loi des grands nombres. Pour une bande deux fois plus étroite, il faut quatre fois plus de parties."
            ))
            (prose!(
                lang,
                "With the rule sheet's strategy, **μ = {} turns** and the standard deviation is σ = {}. Over the {games} played for this page, the mean was {}.",
                "Avec la stratégie de la fiche, **μ = {0} lancers** et l'écart type vaut σ = {1}. En préparant cette page, on a obtenu {2} de moyenne sur {games}.",
                lang.decimal(mean, 3),
                lang.decimal(sd, 2),
                lang.decimal(seen, 3)
            ))
        } @else if let Some(mean) = walker.mean {
            (notice(prose!(
                lang,
                "On this board the exact mean is **{} turns**, but a game is given up after {cap}. That can pull the observed mean down, so no band is drawn.",
                "Sur ce plateau, l'espérance est de **{} lancers**, mais une partie est abandonnée après {cap}. Cela peut fausser la moyenne observée : aucune bande n'est tracée.",
                lang.decimal(mean, 1)
            )))
        } @else {
            (prose!(
                lang,
                "Here even one game is predictable: **it never ends**, so there is no mean.",
                "Ici, même une seule partie est prévisible : **elle ne finit jamais**, et il n'y a pas de moyenne."
            ))
        }
    }
}

fn own_games(lang: Lang, walker: &Walker) -> Markup {
    let title = lang.pick("Our games on paper", "Nos parties sur papier");
    html! {
        div.live.with-settings #own {
            h3 { (title) }
            (live_settings(lang.pick(
                "Games played on paper: {1}. Strategy of the exact curve: {0}.",
                "Parties jouées sur papier : {1}. Stratégie de la courbe exacte : {0}.",
            )))
            div.pair {
                div {
                    label.control for="own-turns" { (lang.pick(
                        "Type the turns of each game, with spaces between. For four games of 7 turns, type 7x4.",
                        "Tapez le nombre de lancers de chaque partie, avec des espaces. Pour quatre parties de 7 lancers, tapez 7x4.",
                    )) }
                    textarea.control #own-turns rows="3" placeholder="12 8 15 7x4" spellcheck="false" autocapitalize="off" {}
                    p.fault role="status" data-unread=(lang.pick(
                        "Left out: {0}. Type whole numbers from 1 to {1}, with spaces between.",
                        "Ignoré : {0}. Tapez des nombres entiers de 1 à {1}, séparés par des espaces.",
                    )) data-many=(lang.pick(
                        "Left out: {0}. The most is {1} games.",
                        "Ignoré : {0}. Le maximum est de {1} parties.",
                    )) {}
                    div.tiles {
                        (tile("games", lang.pick("Games", "Parties"), "0"))
                        (tile("mean", lang.pick("Mean", "Moyenne"), NONE))
                    }
                    p.verdict role="status"
                        data-inside=(lang.pick(
                            "That is inside μ ± 2σ/√n, from {0} to {1}: chance is enough to explain the gap.",
                            "C'est dans la bande μ ± 2σ/√n, de {0} à {1} : le hasard suffit à expliquer l'écart.",
                        ))
                        data-outside=(lang.pick(
                            "That is outside μ ± 2σ/√n, from {0} to {1}. Luck, or did you play another strategy than that of the curve?",
                            "C'est hors de la bande μ ± 2σ/√n, de {0} à {1}. Un coup du hasard, ou une autre stratégie que celle de la courbe ?",
                        )) {}
                }
                (histogram(lang, walker, None, lang.pick("the class", "la classe"))
                    .figure("lengths", lang.pick("The class against the curve", "La classe face à la courbe")))
            }
            (off_the_chart(lang))
        }
    }
}
