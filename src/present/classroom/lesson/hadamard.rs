//! Why two `H` cancel in a quantum computer, and not in the game.

use std::f64::consts::FRAC_1_SQRT_2;

use maud::{Markup, html};

use super::widgets::answer;
use crate::present::classroom::page::prose;
use crate::present::lang::Lang;

/// The weight of each way through a gate, from white or black to white or black, and how it is written.
type Weights = [[(f64, &'static str); 2]; 2];

const COIN: Weights = [[(0.5, "1/2"); 2]; 2];
const PLUS: (f64, &str) = (FRAC_1_SQRT_2, "1/√2");
const HADAMARD: Weights = [[PLUS, PLUS], [PLUS, (-FRAC_1_SQRT_2, "−1/√2")]];

pub fn block(lang: Lang) -> Markup {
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
