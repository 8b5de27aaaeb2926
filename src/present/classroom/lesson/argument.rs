//! Part 2: the sheet's 21 cases beside the 36 rolls.

use maud::{Markup, html};

use super::outline::Part;
use super::widgets::{NONE, answer, exercise, reset, tile};
use crate::games::hikers::dice::Roll;
use crate::games::hikers::strategy::textbook_gain;
use crate::present::classroom::page::prose;
use crate::present::lang::{Lang, say};

/// The class and the sign of a roll that leads away, is neutral, or leads closer.
const KINDS: [(&str, &str); 3] = [("away", "▼"), ("neutral", "="), ("closer", "▲")];
const CLOSER: usize = 2;

/// An index into [`KINDS`].
fn kind(roll: Roll) -> usize {
    (textbook_gain(roll).signum() + 1) as usize
}

fn counts(rolls: &[Roll]) -> [usize; 3] {
    std::array::from_fn(|wanted| rolls.iter().filter(|&&roll| kind(roll) == wanted).count())
}

pub fn part(lang: Lang) -> Part {
    let cases: Vec<Roll> = Roll::cases().map(|(roll, _)| roll).collect();
    let rolls: Vec<Roll> = Roll::all().collect();
    let fraction = |rolls: &[Roll]| format!("{}/{}", counts(rolls)[CLOSER], rolls.len());
    let percent = |rolls: &[Roll]| lang.percent(counts(rolls)[CLOSER] as f64 / rolls.len() as f64, 1);
    let by_case = fraction(&cases);
    let by_roll = fraction(&rolls);
    let all_cases = cases.len();
    let all_rolls = rolls.len();
    let solution: Vec<String> =
        KINDS.iter().zip(counts(&rolls)).rev().map(|((_, sign), count)| format!("{sign} {count}")).collect();
    let body = html! {
        div.grids {
            (grid(lang, &say!(lang, "The sheet's {all_cases} cases", "Les {all_cases} cas de la fiche"), &cases, true))
            (grid(lang, &say!(lang, "The {all_rolls} rolls of two dice", "Les {all_rolls} lancers de deux dés"), &rolls, false))
            div.control.panel {
                p { (lang.pick("Touch a case to see its rolls. Then let the dice decide.", "Touchez un cas pour voir ses lancers. Puis laissez les dés trancher.")) }
                div.row {
                    @for count in [1, 100, 10_000] {
                        button.main data-rolls=(count) { "+" (lang.count(count)) }
                    }
                    (reset(lang))
                }
                div.tiles role="status" {
                    (tile("rolls", lang.pick("Rolls", "Lancers"), "0"))
                    (tile("closer", lang.pick("▲ Share closer", "▲ Fréquence"), NONE))
                }
                p.rivals { (by_case) " ≈ " (percent(&cases)) br; (by_roll) " ≈ " (percent(&rolls)) }
            }
        }
        (exercise(
            lang,
            &say!(
                lang,
                "Mark each of the {all_rolls} rolls ▲, = or ▼, like the case that it gives. Count each kind.",
                "Marquez chacun des {all_rolls} lancers ▲, = ou ▼, comme le cas qu'il donne. Comptez chaque sorte."
            ),
            &solution.join(", "),
        ))
        (answer(lang, html! {
            (prose!(
                lang,
                "**No: the cases are not equally likely.** Two rolls give the case “2 and 5”, since either die may show the 2, but only one gives a double 5.",
                "**Non : les cas ne sont pas équiprobables.** Deux lancers donnent le cas « 2 et 5 », car le 2 peut sortir sur l'un ou l'autre dé ; un seul donne le double 5."
            ))
            (prose!(
                lang,
                "The {all_rolls} rolls are equally likely, so the chance of getting closer is **{by_roll} ≈ {}**, and not {by_case} ≈ {}. Both counts leave out the edges.",
                "Les {all_rolls} lancers, eux, sont équiprobables : la probabilité de se rapprocher est **{by_roll} ≈ {}**, et non {by_case} ≈ {}. Ces deux comptes négligent les bords.",
                percent(&rolls),
                percent(&cases)
            ))
        }))
    };
    let closer = counts(&cases)[CLOSER];
    Part {
        id: "argument",
        title: lang.pick("Equally likely outcomes", "Équiprobabilité"),
        level: lang.pick("age 12", "la 5e"),
        minutes: 15,
        question: say!(
            lang,
            "The rule sheet counts {all_cases} cases, and {closer} bring the hiker closer. Is the chance of that {by_case}?",
            "La fiche du jeu compte {all_cases} cas, dont {closer} rapprochent du but. La probabilité de s'en rapprocher est-elle {by_case} ?"
        ),
        body,
    }
}

fn grid(lang: Lang, title: &str, rolls: &[Roll], are_cases: bool) -> Markup {
    let names = lang.pick(["away", "neutral", "closer"], ["éloignent", "neutres", "rapprochent"]);
    html! {
        figure.rolls.cases[are_cases] {
            figcaption { (title) }
            div.grid {
                @for &roll in rolls {
                    @let (class, sign) = KINDS[kind(roll)];
                    @let case = format!("{}{}", roll.0.min(roll.1), roll.0.max(roll.1));
                    @let area = format!("grid-area:{}/{}", roll.0, roll.1);
                    @let face = html! { b { i { (roll.0) } " " i { (roll.1) } } small { (sign) } };
                    @if are_cases {
                        button class={ "cell " (class) } style=(area) data-case=(case) aria-pressed="false" { (face) }
                    } @else {
                        span class={ "cell " (class) } style=(area) data-case=(case) { (face) }
                    }
                }
            }
            ul.legend {
                @for (((class, sign), name), count) in KINDS.into_iter().zip(names).zip(counts(rolls)).rev() {
                    li { span class={ "cell " (class) } { (sign) } b { (count) } (name) }
                }
            }
        }
    }
}
