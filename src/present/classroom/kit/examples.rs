//! Each kind of move on a small board, drawn as the program plays it.

use maud::{Markup, html};

use crate::games::hikers::board::Board;
use crate::games::hikers::house_rules::{BlockedRule, EdgeRule, HouseRules};
use crate::games::hikers::moves::{self, Move};
use crate::games::hikers::point::{Heading, Point};
use crate::games::hikers::setup::Setup;
use crate::present::classroom::draw::board;
use crate::present::classroom::draw::pieces::die;
use crate::present::lang::{Lang, say};

pub fn figures(lang: Lang, walk: &Setup) -> Markup {
    html! { div.examples { @for example in examples(lang, walk.board(0).rules()) { (example.figure(lang, walk)) } } }
}

struct Example {
    caption: String,
    from: Point,
    /// Its place in [`Heading::ALL`].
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
                @let (x, y) = (x + 0.52 * (next_x - x), y + 0.52 * (next_y - y));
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
