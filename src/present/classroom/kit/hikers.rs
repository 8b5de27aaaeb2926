//! The board, with the pawns and obstacles to cut out.

use maud::{Markup, html};

use super::sheet;
use crate::games::hikers::builder::default_pawns;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::present::classroom::draw::board::{self, STEP};
use crate::present::classroom::seats::{self, SEATS};
use crate::present::lang::{Lang, Text, say};

/// The printed width of a page, in millimetres.
const PAGE_WIDTH: f64 = 190.0;
/// Fingers cannot place a piece between points closer than this, in millimetres.
const FINEST_STEP: f64 = 8.0;
/// Each player places two obstacles at level 3.
const OBSTACLES: usize = 2 * SEATS;

pub fn name(lang: Lang) -> &'static str {
    lang.pick("The Lost Hikers", "Les randonneurs égarés")
}

fn step_in_millimetres(walk: &Setup) -> f64 {
    PAGE_WIDTH / board::steps_across_table(walk.board(0))
}

pub fn too_fine(walk: &Setup) -> Option<Text> {
    let step = step_in_millimetres(walk);
    (step < FINEST_STEP).then(|| {
        Text::with(|lang| {
            say!(
                lang,
                "On A4 the points of this board are {} mm apart. Enlarge page 1 when you print it, or take a smaller --side.",
                "En A4, les points de ce plateau sont à {} mm les uns des autres. Agrandissez la page 1 à l'impression, ou réduisez --side.",
                lang.decimal(step, 1)
            )
        })
    })
}

pub fn board_sheet(lang: Lang, walk: &Setup) -> Markup {
    let board = walk.board(0);
    let starts = html! {
        @for seat in 0..SEATS {
            @let line = board.start_line(default_pawns(walk.side)).into_iter().map(|point| point.seen_by(seat, 0));
            g class={ "seat-" (seat) } { (board::spots("starts", line.filter(|&point| !board.is_blocked(point)))) }
        }
        @let (x, y) = board::place(walk.starts[0]);
        circle.lone-start cx=(x) cy=(y) r="34" {}
    };
    let title = lang.pick("The board", "Le plateau");
    let content = html! {
        @let handicaps = seats::handicaps(walk);
        @if !handicaps.is_empty() { p.notice { @for handicap in handicaps { (handicap.get(lang)) " " } } }
        div.whole-board { (board::table(lang, board, walk.rose, SEATS, title, starts)) }
        p.cut { (lang.pick("To cut out: the pawns and the obstacles", "À découper : les pions et les obstacles")) }
        (pieces(walk))
    };
    sheet(name(lang), title, content)
}

/// The pawns and obstacles to cut out, at a size that fits the printed board.
fn pieces(walk: &Setup) -> Markup {
    let pawns = default_pawns(walk.side);
    let size = step_in_millimetres(walk).min(15.0);
    let at = |column: usize, row: usize| {
        format!("translate({} {})", (column as f64 + 0.5) * STEP, (row as f64 + 0.5) * STEP)
    };
    let columns = SEATS * pawns;
    let rows = 2;
    let width = columns.max(OBSTACLES) as f64;
    html! {
        svg.board.pieces viewBox=(format!("0 0 {} {}", width * STEP, f64::from(rows) * STEP))
            style=(format!("width:{:.1}%", 100.0 * width * size / PAGE_WIDTH)) aria-hidden="true" {
            @for column in 0..columns {
                g transform={ (at(column, 0)) " scale(1.35)" } { (board::pawn(column / pawns, Point::default())) }
            }
            @for column in 0..OBSTACLES {
                g transform={ (at(column, 1)) " scale(1.5)" } { (board::blocks([Point::default()])) }
            }
        }
    }
}
