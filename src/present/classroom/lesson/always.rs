//! Part 5: the chance of being home by turn k, the turns to go from each point, and the wall.

use maud::{Markup, html};

use super::facts::Lesson;
use super::outline::Part;
use super::walker::Walker;
use super::widgets::{NONE, answer, exercise, strategy_choice, strategy_key, strategy_name, tile};
use crate::games::hikers::point::Point;
use crate::games::hikers::strategy::Strategy;
use crate::present::chart::axis::Axis;
use crate::present::claims::drawn;
use crate::present::classroom::draw::board;
use crate::present::classroom::draw::plot::Plot;
use crate::present::classroom::page::prose;
use crate::present::lang::{Lang, say};

/// The style sheet has this many shades, from `heat-0` for the fewest turns.
const SHADES: usize = 7;
/// On a larger board the figures would be too small to read.
const LARGEST_WITH_FIGURES: u8 = 8;

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let sheet = lesson.textbook();
    let body = html! {
        (super::game::warning(lang, lesson))
        @if sheet.is_sure {
            (by_turn(lang, lesson))
            div.on-paper.fine { (strategy_key(lang, lesson)) }
            (on_paper(lang, sheet))
        }
        (answer(lang, conclusion(lang, lesson)))
        @if sheet.is_sure {
            div.block {
                h3 { (lang.pick("Where is it best to stand, and how best to play?", "Où vaut-il mieux être, et comment jouer au mieux ?")) }
                (strategy_choice(lang, lesson, "heat-strategy"))
                div.pair.centred {
                    div { @for walker in &lesson.walkers { (heat_map(lang, walker)) } }
                    (comparison(lang, lesson))
                }
                @if let Some(words) = best_and_worst(lang, lesson) { (answer(lang, words)) }
            }
        }
        (wall(lang, lesson))
    };
    Part {
        id: "always",
        title: lang.pick("Distribution and expectation", "Loi et espérance"),
        level: lang.pick("age 16", "le lycée"),
        minutes: 25,
        question: say!(
            lang,
            "Could a very unlucky hiker wander for ever?",
            "Un randonneur très malchanceux peut-il errer sans fin ?"
        ),
        body,
    }
}

fn by_turn(lang: Lang, lesson: &Lesson) -> Markup {
    let k = lesson.textbook().typical_turns();
    let last = lesson.textbook().last_shown();
    let mut chart = Plot::new(
        Axis::counts(lang, lang.pick("Turns, k", "Nombre k de lancers"), last as f64),
        Axis::shares(lang, lang.pick("Exact chance", "Probabilité exacte"), 1.0),
    );
    for walker in &lesson.walkers {
        let class =
            ["curve random", "curve textbook", "curve greedy", "curve planner"][walker.strategy as usize];
        let turns = (0..=last).step_by(last.div_ceil(200));
        chart
            .line(class, turns.map(|k| (k as f64, walker.at_most[k])))
            .named(strategy_name(lang, walker.strategy));
    }
    chart.line("cursor", [(k as f64, 0.0), (k as f64, 1.0)]);
    html! {
        div.beside.wide.block #by-turn {
            (chart.figure("", lang.pick("Home within k turns", "Être arrivé en k lancers au plus")))
            div.panel.teacher-only {
                label.slider {
                    span { "k = " b data-value="k" { (k) } }
                    input.control type="range" min="1" max=(last) value=(k) autocomplete="off";
                }
                div.tiles.two {
                    @for walker in &lesson.walkers {
                        (tile(walker.strategy.name(), strategy_name(lang, walker.strategy), &lang.chance(walker.at_most[k])))
                    }
                }
            }
        }
    }
}

fn on_paper(lang: Lang, sheet: &Walker) -> Markup {
    let k = sheet.last_shown().div_ceil(4);
    let turns = lang.turns(k as u64);
    let home = sheet.at_most[k];
    exercise(
        lang,
        &say!(
            lang,
            "On the curve of the rule sheet's strategy, read the chance of being home within {turns}. What is the chance of needing more?",
            "Sur la courbe de la stratégie de la fiche, lisez la probabilité d'être arrivé en {turns} au plus. Quelle est celle d'en mettre davantage ?"
        ),
        &say!(lang, "{}, and so {}.", "{}, et donc {}.", lang.chance(home), lang.chance(1.0 - home)),
    )
}

fn conclusion(lang: Lang, lesson: &Lesson) -> Markup {
    let walker = lesson.textbook();
    if !walker.is_sure {
        return prose!(
            lang,
            "**On this board, yes.** No run of rolls leads home, whatever the strategy and however lucky the hiker.",
            "**Sur ce plateau, oui.** Aucune suite de lancers ne mène au but, quelles que soient la stratégie et la chance du randonneur."
        );
    }
    let turns = |share| match walker.turns_for(share) {
        Some(turns) => lang.turns(turns as u64),
        None => say!(lang, "more than {}", "plus de {}", lang.turns(walker.at_most.len() as u64 - 1)),
    };
    html! {
        (prose!(
            lang,
            "**The chance of that is zero.** From every point that the hiker can reach, some run of rolls leads home. It gets that chance again and again, so the chance of still being lost shrinks toward 0.",
            "**Cela a une probabilité nulle.** De chaque point que le randonneur peut atteindre, une suite de lancers mène au but. Cette occasion revient sans cesse : la probabilité d'être encore égaré tend vers 0."
        ))
        (prose!(
            lang,
            "With the rule sheet's strategy, it takes **{}** for half of the hikers to be home, and **{}** for 99% of them.",
            "Avec la stratégie de la fiche, il faut **{}** pour que la moitié des randonneurs soient arrivés, et **{}** pour 99 % d'entre eux.",
            turns(0.5),
            turns(0.99)
        ))
        p { (drawn::scope(lang, lesson.drawn.as_ref())) }
    }
}

fn heat_map(lang: Lang, walker: &Walker) -> Markup {
    let board = walker.setup.board(0);
    let known: Vec<(Point, f64)> =
        walker.to_go.iter().filter_map(|&(point, turns)| Some((point, turns?))).collect();
    let lost: Vec<Point> = walker.lost().collect();
    let low = known.iter().map(|&(_, turns)| turns).fold(f64::MAX, f64::min);
    let high = known.iter().map(|&(_, turns)| turns).fold(0.0, f64::max);
    let shade =
        |turns: f64| (((turns - low) / (high - low).max(1e-6) * SHADES as f64) as usize).min(SHADES - 1);
    let spell = |turns: f64| lang.decimal(turns, if high < 99.95 { 1 } else { 0 });
    let has_figures = walker.setup.side <= LARGEST_WITH_FIGURES;
    let drawing = html! {
        (board::spots("heat lost", lost.iter().copied()))
        @for wanted in 0..SHADES {
            @let points = known.iter().filter(|&&(_, turns)| shade(turns) == wanted).map(|&(point, _)| point);
            (board::spots(&format!("heat heat-{wanted}"), points))
        }
        (board::obstacles(board))
        @if has_figures {
            @for &(point, turns) in known.iter().filter(|&&(_, turns)| turns < 9999.5) {
                @let (x, y) = board::place(point);
                // The figure at the start is the answer of parts 1 and 3.
                text.heat-figure.light[shade(turns) > SHADES / 2].teacher-only[point == walker.setup.starts[0]] x=(x) y=(y) {
                    @if turns < 999.5 { (spell(turns)) } @else { (turns.round()) }
                }
            }
            @for (x, y) in lost.iter().copied().map(board::place) { text.heat-figure x=(x) y=(y) { "∞" } }
        }
        @let (x, y) = board::place(walker.setup.starts[0]);
        circle.heat-start cx=(x) cy=(y) r="49" {}
    };
    let name = strategy_name(lang, walker.strategy).to_lowercase();
    let title = say!(lang, "Mean turns to go ({name})", "Lancers restants en moyenne ({name})");
    html! {
        figure.heat-map data-strategy=(walker.strategy.name()) hidden[walker.strategy != Strategy::Textbook] {
            figcaption { (title) }
            (board::banded(lang, board, &title, drawing))
            ul.legend {
                @if !known.is_empty() {
                    li { (spell(low)) span.shades { @for shade in 0..SHADES { i class={ "heat-" (shade) } {} } } (spell(high)) }
                }
                @if !lost.is_empty() {
                    li { span.shades { i.lost {} } (lang.pick("never gets home", "n'arrive jamais")) }
                }
            }
        }
    }
}

fn comparison(lang: Lang, lesson: &Lesson) -> Markup {
    let walkers = || (0..).map(f64::from).zip(&lesson.walkers);
    let highest = walkers().filter_map(|(_, walker)| walker.mean).fold(1.0, f64::max);
    let names = lesson.walkers.iter().map(|walker| strategy_name(lang, walker.strategy).into()).collect();
    let mut chart = Plot::new(
        Axis::names(lang.pick("Strategy", "Stratégie"), names),
        Axis::numbers(lang, lang.pick("Exact mean, in turns", "Espérance, en lancers"), 0.0, 1.15 * highest),
    );
    chart.bars("bars strong", 0.6, walkers().filter_map(|(x, walker)| Some((x, walker.mean?))));
    for (x, walker) in walkers() {
        chart.label(
            (x, walker.mean.unwrap_or(0.0)),
            walker.mean.map_or(NONE.into(), |mean| lang.decimal(mean, 1)),
        );
    }
    html! {
        div.teacher-only {
            (chart.figure("tall", lang.pick("The strategies compared, from the start", "Les stratégies comparées, depuis le départ")))
            @for walker in lesson.walkers.iter().filter(|walker| !walker.is_sure) {
                p.fine {
                    (say!(lang, "{}: chance of getting home {}.", "{} : probabilité d'arriver {}.", strategy_name(lang, walker.strategy), lang.chance(walker.home)))
                    @if walker.mean.is_some() {
                        (lang.pick(" Its means are over the games that end.", " Ses moyennes portent sur les parties qui se terminent."))
                    }
                }
            }
        }
    }
}

/// Compares points, and the sheet's strategy with the best. It says nothing if the sheet's hiker may never get home.
fn best_and_worst(lang: Lang, lesson: &Lesson) -> Option<Markup> {
    let sheet = Some(lesson.textbook()).filter(|walker| walker.is_sure)?;
    let planner = lesson.walkers.iter().find(|walker| walker.strategy == Strategy::Planner)?;
    let to_go = || sheet.to_go.iter().filter_map(|&(_, turns)| turns);
    let least = lang.decimal(to_go().reduce(f64::min)?, 1);
    let most = lang.decimal(to_go().reduce(f64::max)?, 1);
    let mean = lang.decimal(sheet.mean?, 1);
    let best = lang.decimal(planner.mean?, 1);
    let known = || sheet.to_go.iter().filter_map(|&(point, turns)| Some((point.r, turns?)));
    // The difference must be large enough to show on the map.
    let nearer_is_worse =
        known().any(|(row, turns)| known().any(|(behind, fewer)| behind < row && fewer + 0.1 < turns));
    let why = lang.pick(
        " Nearer is not always better: on an edge, a direction that leads off the board wastes the turn, and a corner or an obstacle gets in the way.",
        " Plus près n'est pas toujours mieux : sur un bord, une direction qui mène dehors fait perdre le lancer, et un sommet ou un obstacle barre le passage.",
    );
    let why = if nearer_is_worse { why } else { "" };
    Some(html! {
        (prose!(
            lang,
            "By the rule sheet, the turns to go range from **{least}** to **{most}**.{why}",
            "En suivant la fiche, il reste de **{least}** à **{most}** lancers en moyenne.{why}"
        ))
        (prose!(
            lang,
            "Best play takes the move that lands on the lower figure of its own map, even sideways. It needs **{}** turns where the sheet needs {}.",
            "Jouer au mieux, c'est choisir le coup qui mène au plus petit nombre de sa propre carte, quitte à aller de côté. Il faut alors **{}** lancers, contre {} en suivant la fiche.",
            best,
            mean
        ))
    })
}

fn wall(lang: Lang, lesson: &Lesson) -> Markup {
    let count = lesson.walls[0].setup.obstacles.len();
    html! {
        div.block {
            h3 { (say!(lang, "On a bare board, can {count} obstacles stop every hiker who leaves the start line?", "Sur un plateau vide, {count} obstacles peuvent-ils arrêter tout randonneur parti de la ligne de départ ?")) }
            (answer(lang, html! {
                div.pair.walls {
                    @for wall in &lesson.walls {
                        @let count = lang.counted(wall.setup.obstacles.len() as u64, ("obstacle", "obstacles"), ("obstacle", "obstacles"));
                        @let title = say!(lang, "{count}: chance of getting home {}", "{count} : probabilité d'arriver {}", lang.chance(wall.home));
                        figure {
                            figcaption { (title) }
                            (board::lone(lang, wall.setup.board(0), &title, board::pawn(0, wall.setup.starts[0])))
                            @if let Some(mean) = wall.mean {
                                p.fine { (say!(lang, "By the rule sheet, in {} turns on average.", "En suivant la fiche, en {} lancers en moyenne.", lang.decimal(mean, 1))) }
                            }
                        }
                    }
                }
                (prose!(
                    lang,
                    "**Yes.** With the two corners, they close the goal. “Always” depends on the board, and no count of the dice can prove it.",
                    "**Oui.** Avec les deux sommets, ils ferment l'arrivée. « Toujours » dépend du plateau : aucun décompte des dés ne suffit à le prouver."
                ))
            }))
        }
    }
}
