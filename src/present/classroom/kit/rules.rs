//! The hikers' rules on one page, under the house rules in force.

use maud::{Markup, html};

use super::{hikers, sheet};
use crate::games::hikers::board::Board;
use crate::games::hikers::builder::default_pawns;
use crate::games::hikers::house_rules::{BlockedRule, EdgeRule, HouseRules};
use crate::games::hikers::moves::{self, Move};
use crate::games::hikers::point::{Heading, Point};
use crate::games::hikers::setup::Setup;
use crate::present::classroom::draw::board;
use crate::present::classroom::draw::pieces::die;
use crate::present::classroom::page::{prose, rich};
use crate::present::lang::{Lang, say};
use crate::present::scenario::Worded;

/// How a pawn moves, in a few lines.
pub fn hikers_rules(lang: Lang, rules: HouseRules) -> [String; 3] {
    let edge = rules.edge.words().does.get(lang);
    let blocked = rules.blocked.words().does.get(lang);
    [
        say!(
            lang,
            "Roll two dice. Choose one as the **direction**, read on the rose. The other is the **number of steps**.",
            "On lance deux dés. L'un, au choix, donne la **direction**, lue sur la rosace ; l'autre, le **nombre de pas**."
        ),
        say!(
            lang,
            "Against an edge the hiker {edge}. Before a corner or an obstacle it {blocked}. If it starts on an edge, aimed off the board, it stays.",
            "Contre un bord, le randonneur {edge}. Devant un sommet ou un obstacle, il {blocked}. S'il part d'un bord vers l'extérieur, il ne bouge pas."
        ),
        say!(
            lang,
            "It is **home** as soon as it touches its goal line, even with steps to spare.",
            "Il est **arrivé** dès qu'il touche sa ligne d'arrivée, même s'il lui reste des pas."
        ),
    ]
}

pub fn hikers_sheet(lang: Lang, walk: &Setup) -> Markup {
    let pawns = lang.counted(default_pawns(walk.side) as u64, ("pawn", "pawns"), ("pion", "pions"));
    let rules = walk.board(0).rules();
    let content = html! {
        div.beside-rose {
            div {
                h3 { (lang.pick("Setting up", "Mise en place")) }
                (prose!(
                    lang,
                    "You need two dice. Two players take the star and the triangle, and a third the diamond. Each sits behind their own rose, and puts **{pawns}** on the coloured points of their start line. The goal of the same colour and shape lies opposite. Pawns stand on the points and walk along the lines. A black square is an obstacle, and a grey hexagon a corner.",
                    "Il faut deux dés. Deux joueurs prennent l'étoile et le triangle, un troisième le losange. Chacun s'installe derrière sa rosace, et pose **{pawns}** sur les points colorés de sa ligne de départ. L'arrivée de même couleur et de même forme est en face. Les pions se posent sur les points et suivent les lignes. Un carré noir est un obstacle, un hexagone gris un sommet."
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
        (prose!(
            lang,
            "**The star starts**, then the triangle, then the diamond. At your turn, move any one of your pawns.",
            "**L'étoile commence**, puis le triangle, puis le losange. On déplace un seul de ses pions, au choix."
        ))
        ol { @for rule in hikers_rules(lang, rules) { li { (rich(rule)) } } }
        (prose!(
            lang,
            "Every other pawn is an obstacle, even your own, and none is ever captured. The other players' lines are ordinary edges. **A pawn that is boxed in stays**: it can neither go on nor rebound. You may choose a move that moves nothing, and it uses up your turn.",
            "Tout autre pion est un obstacle, même de sa couleur, et aucun n'est jamais pris. Les lignes des autres joueurs sont des bords ordinaires. **Un pion coincé reste sur place** : il ne peut ni avancer ni rebondir. On peut choisir un coup qui ne fait rien bouger : le tour est alors passé."
        ))
        (prose!(
            lang,
            "A pawn that is home leaves the board. **The first player with every pawn home wins.**",
            "Un pion arrivé quitte le plateau. **Le premier dont tous les pions sont arrivés gagne.**"
        ))
        h3 { (lang.pick("Eight moves", "Huit déplacements")) }
        (example_figures(lang, walk))
        p.fine {
            (lang.pick(
                "A sun marks a rebound, a ring the end of the move, and a cross a step that cannot be made. The original rule sheet has lost its picture: the shape of the board and the detail of the rebounds are a reconstruction.",
                "Un soleil marque un rebond, un rond la fin du déplacement, et une croix un pas impossible. L'image de la fiche d'origine est perdue : la forme du plateau et le détail des rebonds sont une reconstitution.",
            ))
        }
    };
    let title = if rules == HouseRules::default() {
        lang.pick("The rules", "La règle du jeu")
    } else {
        lang.pick("House rules", "Règle maison")
    };
    sheet(hikers::name(lang), title, content)
}

/// Each kind of move on a small board, drawn as the program plays it.
fn example_figures(lang: Lang, walk: &Setup) -> Markup {
    html! { div.examples { @for example in examples(lang, walk.board(0).rules()) { (example.figure(lang, walk)) } } }
}

struct Example {
    caption: String,
    from: Point,
    /// An index into [`Heading::ALL`].
    heading: usize,
    count: u8,
    obstacle: Option<Point>,
    /// A rival's pawns.
    others: &'static [Point],
}

fn examples(lang: Lang, rules: HouseRules) -> [Example; 8] {
    let back = lang.pick("straight back", "demi-tour");
    let stops = lang.pick("it stops", "on s'arrête");
    let stays = lang.pick("it stays", "on reste");
    let edge = match rules.edge {
        EdgeRule::Mirror => lang.pick("off at an angle", "on repart en biais"),
        EdgeRule::Back => back,
        EdgeRule::Stop => stops,
    };
    let (blocked, blocked_at_once) = match rules.blocked {
        BlockedRule::Back => (back, back),
        BlockedRule::Stay => (back, stays),
        BlockedRule::Stop => (stops, stays),
    };
    let example = |en, fr, outcome, (q, r), heading, count| Example {
        caption: say!(lang, "{}: {outcome}.", "{} : {outcome}.", lang.pick(en, fr)),
        from: Point { q, r },
        heading,
        count,
        obstacle: None,
        others: &[],
    };
    let straight_on = lang.pick("straight on", "tout droit");
    let home = lang.pick("home at once", "on s'y arrête");
    [
        example("Nothing in the way", "La voie est libre", straight_on, (0, -2), 5, 3),
        example("An edge", "Un bord", edge, (2, -2), 5, 4),
        Example {
            obstacle: Some(Point { q: 1, r: 1 }),
            ..example("An obstacle", "Un obstacle", blocked, (-3, 1), 3, 5)
        },
        example("A corner", "Un sommet", blocked, (-1, 0), 3, 4),
        Example {
            others: &[Point { q: 1, r: 0 }],
            ..example("A pawn just ahead", "Un pion juste devant", blocked_at_once, (0, 0), 3, 2)
        },
        Example {
            others: &[Point { q: -1, r: 0 }, Point { q: 1, r: 0 }],
            ..example("Boxed in", "Coincé", stays, (0, 0), 3, 2)
        },
        example("Off the board", "Vers l'extérieur", stays, (-1, -2), 2, 2),
        example("The goal line", "La ligne d'arrivée", home, (0, 1), 4, 6),
    ]
}

impl Example {
    fn play(&self, rules: HouseRules) -> (Board, Move) {
        let board = Board::new(3, self.obstacle).under(rules);
        let heading = Heading::ALL[self.heading];
        let made = moves::play(&board, |point| self.others.contains(&point), self.from, heading, self.count);
        (board, made)
    }

    fn figure(&self, lang: Lang, walk: &Setup) -> Markup {
        let (board, made) = self.play(walk.board(0).rules());
        let heading = Heading::ALL[self.heading];
        let direction = (1..=6).find(|&direction| walk.rose.heading(direction) == heading);
        let (x, y) = board::place(made.to);
        let (next_x, next_y) = board::place(made.to.step(heading));
        let drawing = html! {
            @for &other in self.others { (board::pawn(1, other)) }
            @if made.steps > 0 { (board::route("first", &made, heading)) (board::end("first", &made, None, "")) }
            (board::pawn(0, self.from))
            @if made.halt.is_some() {
                @let x = x + 0.52 * (next_x - x);
                @let y = y + 0.52 * (next_y - y);
                path.refused d=(format!("M{x:.0} {y:.0}m-17-17l34 34m0-34l-34 34")) {}
            }
        };
        html! {
            figure {
                (board::lone(lang, &board, &self.caption, drawing))
                figcaption {
                    span.reading { (die(direction)) span { "direction" } (die(Some(self.count))) span { (lang.pick("steps", "pas")) } }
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
    fn each_example_shows_what_its_caption_says_under_any_house_rules() {
        for rules in HouseRules::all() {
            for example in examples(Lang::En, rules) {
                let (board, made) = example.play(rules);
                let aimed = Heading::ALL[example.heading];
                let shown = match made.strides(aimed).last() {
                    None => "it stays",
                    _ if board.is_goal(made.to) => "home at once",
                    _ if made.steps < example.count => "it stops",
                    Some((_, heading, _)) if heading == aimed => "straight on",
                    Some((_, heading, _)) if heading == aimed.reversed() => "straight back",
                    Some(_) => "off at an angle",
                };
                assert!(example.caption.ends_with(&format!(": {shown}.")), "{}: {rules:?}", example.caption);
            }
        }
    }
}
