//! The hikers' rules on one page, with each kind of rebound drawn as the program plays it.

use maud::{Markup, html};

use super::{hikers, sheet};
use crate::games::hikers::board::Board;
use crate::games::hikers::builder::default_pawns;
use crate::games::hikers::moves::{self, Move};
use crate::games::hikers::point::{Heading, Point};
use crate::games::hikers::setup::Setup;
use crate::present::classroom::draw::board;
use crate::present::classroom::draw::pieces::die;
use crate::present::classroom::page::{prose, rich};
use crate::present::lang::Lang;

/// How a pawn moves, in a few lines.
pub fn hikers_rules(lang: Lang) -> [&'static str; 3] {
    [
        lang.pick(
            "Roll two dice. Choose one as the **direction**, read on the rose. The other is the **number of steps**.",
            "On lance deux dés. L'un, au choix, donne la **direction**, lue sur la rosace ; l'autre, le **nombre de pas**.",
        ),
        lang.pick(
            "The hiker **rebounds**: at an angle from an edge, straight back from a corner or an obstacle. If it stands on an edge and the direction leads off the board, it stays.",
            "Le randonneur **rebondit** : en biais sur un bord, en demi-tour sur un sommet ou un obstacle. S'il est sur un bord et que la direction mène dehors, il reste sur place.",
        ),
        lang.pick(
            "It is **home** as soon as it touches its goal line, even with steps to spare.",
            "Il est **arrivé** dès qu'il touche sa ligne d'arrivée, même s'il lui reste des pas.",
        ),
    ]
}

pub fn hikers_sheet(lang: Lang, walk: &Setup) -> Markup {
    let pawns = lang.counted(default_pawns(walk.side) as u64, ("pawn", "pawns"), ("pion", "pions"));
    let content = html! {
        div.beside-rose {
            div {
                h3 { (lang.pick("Setting up", "Mise en place")) }
                (prose!(
                    lang,
                    "Two or three players each sit behind a rose, and put **{pawns}** on the coloured points of their start line. The goal of the same colour and shape lies opposite. Pawns stand on the points and walk along the lines.",
                    "Deux ou trois joueurs s'installent chacun derrière une rosace, et posent **{pawns}** sur les points colorés de leur ligne de départ. L'arrivée de même couleur et de même forme est en face. Les pions se posent sur les points et suivent les lignes."
                ))
                (prose!(
                    lang,
                    "**Level 1:** no obstacle to add. **Level 2:** each player puts one on a free point away from the edges. **Level 3:** two each.",
                    "**Niveau 1 :** aucun obstacle à ajouter. **Niveau 2 :** chacun en pose un sur un point libre, hors des bords. **Niveau 3 :** deux chacun."
                ))
            }
            (board::rose(lang, walk.rose))
        }
        h3 { (lang.pick("A turn", "À son tour")) }
        ol {
            @for rule in hikers_rules(lang) { li { (rich(rule)) } }
        }
        (prose!(
            lang,
            "Move any one of your pawns; every other pawn is an obstacle to it. A pawn that is home leaves the board. Play goes anticlockwise, and **the first player with every pawn home wins.**",
            "On déplace un seul de ses pions, au choix ; tous les autres pions sont pour lui des obstacles. Un pion arrivé quitte le plateau. On joue dans le sens inverse des aiguilles d'une montre : **le premier dont tous les pions sont arrivés gagne.**"
        ))
        h3 { (lang.pick("Six moves", "Six déplacements")) }
        div.examples { @for example in examples(lang) { (example.figure(lang, walk)) } }
        p.fine { (lang.pick(
            "A sun marks a rebound, and a ring the end of the move. The original rule sheet has lost its picture: the shape of the board and the detail of the rebounds are a reconstruction.",
            "Un soleil marque un rebond, et un rond la fin du déplacement. L'image de la fiche d'origine est perdue : la forme du plateau et le détail des rebonds sont une reconstitution.",
        )) }
    };
    sheet(hikers::name(lang), lang.pick("The rules", "La règle du jeu"), content)
}

/// A move on a small board.
struct Example {
    caption: &'static str,
    from: Point,
    /// Its place in [`Heading::ALL`].
    heading: usize,
    count: u8,
    obstacle: Option<Point>,
}

fn examples(lang: Lang) -> [Example; 6] {
    let example = |en, fr, (q, r), heading, count| Example {
        caption: lang.pick(en, fr),
        from: Point { q, r },
        heading,
        count,
        obstacle: None,
    };
    [
        example("Nothing in the way.", "La voie est libre.", (0, -2), 5, 3),
        example("An edge: off at an angle.", "Un bord : on repart en biais.", (2, -2), 5, 5),
        Example {
            obstacle: Some(Point { q: 1, r: 1 }),
            ..example("An obstacle: straight back.", "Un obstacle : demi-tour.", (-3, 1), 3, 5)
        },
        example("A corner: straight back too.", "Un sommet : demi-tour aussi.", (-1, 0), 3, 4),
        example("Off the board: it stays.", "Vers l'extérieur : on reste.", (-1, -2), 2, 2),
        example("Home, with steps to spare.", "Arrivé, sans finir ses pas.", (0, 1), 4, 6),
    ]
}

impl Example {
    fn play(&self) -> (Board, Move) {
        let board = Board::new(3, self.obstacle);
        let made = moves::play(&board, |_| false, self.from, Heading::ALL[self.heading], self.count);
        (board, made)
    }

    fn figure(&self, lang: Lang, walk: &Setup) -> Markup {
        let ((board, made), heading) = (self.play(), Heading::ALL[self.heading]);
        let direction = (1..=6).find(|&direction| walk.rose.heading(direction) == heading);
        let ((x, y), (out_x, out_y)) = (board::place(self.from), board::place(self.from.step(heading)));
        let drawing = html! {
            @if made.steps == 0 {
                path.refused d=(format!("M{x} {y}L{out_x} {out_y}m-16-16l32 32m0-32l-32 32")) {}
            } @else {
                (board::route("first", &made, heading, ""))
            }
            (board::pawn(0, self.from))
        };
        html! {
            figure {
                (board::lone(lang, &board, self.caption, drawing))
                figcaption {
                    span.reading { (die(direction)) "direction" (die(Some(self.count))) (lang.pick("steps", "pas")) }
                    (self.caption)
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_shows_what_its_caption_says() {
        let shown = examples(Lang::En).map(|example| {
            let (board, made) = example.play();
            (example.count - made.steps, made.rebounds, board.is_goal(made.to))
        });
        let [free, rebounds] = [(0, 0, false), (0, 1, false)];
        assert_eq!(shown, [free, rebounds, rebounds, rebounds, (2, 0, false), (4, 0, true)]);
    }
}
