//! The hikers' rules on one page, under the house rules in force.

use maud::{Markup, html};

use super::{examples, hikers, sheet};
use crate::games::hikers::builder::default_pawns;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::setup::Setup;
use crate::present::classroom::draw::board;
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
                    "You need two dice. Two players take the star and the triangle, and a third the diamond. Each sits behind their own rose, and puts **{pawns}** on the coloured points of their start line. The goal of the same colour and shape lies opposite. Pawns stand on the points and walk along the lines. A black square is an obstacle.",
                    "Il faut deux dés. Deux joueurs prennent l'étoile et le triangle, un troisième le losange. Chacun s'installe derrière sa rosace, et pose **{pawns}** sur les points colorés de sa ligne de départ. L'arrivée de même couleur et de même forme est en face. Les pions se posent sur les points et suivent les lignes. Un carré noir est un obstacle."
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
        (examples::figures(lang, walk))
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
