//! The board to edit, with its walls and traps.

use maud::{Markup, PreEscaped, html};

use super::widgets::{capital, fault, seat};
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::lab::edit::drawable;
use crate::lab::settings::ParsedSettings;
use crate::lab::state::PageState;
use crate::present::classroom::draw::board;
use crate::present::lang::{Lang, Text, say};
use crate::present::scenario::GameKind;
use crate::present::screen::ending::what_walls_do;

pub fn editor(parsed: &ParsedSettings, state: &PageState) -> Markup {
    let lang = parsed.lang;
    let setup = &drawable(&parsed.request);
    let ground = setup.board(0);
    let seats = 0..setup.players();
    let walled: Vec<usize> = seats.clone().filter(|&seat| setup.walled_start(seat).is_some()).collect();
    let mut losers = Vec::new();
    let mut lost = Vec::new();
    // Once a seat is walled off, the other seats' traps would only distract.
    for seat in seats.clone().filter(|seat| walled.is_empty() || walled.contains(seat)) {
        let points = lost_points(setup, seat, state.exact.traps(seat));
        if !points.is_empty() {
            losers.push((seat + 1).to_string());
            lost.extend(points);
        }
    }
    let stuck = state.stuck.as_ref().filter(|_| walled.len() < setup.players());
    let starts = seats.clone().flat_map(|seat| setup.starts.iter().map(move |start| (seat, *start)));
    let lost_starts = starts
        .filter(|&(seat, start)| walled.contains(&seat) && !setup.board(seat).walled_off(&[start]).is_empty())
        .map(|(seat, start)| start.seen_by(seat, 0));
    let on_it = html! {
        (board::spots("no-way", lost.iter().copied()))
        // A pawn would hide the usual mark.
        (board::spots("no-way-ring", lost_starts))
        @for &seat in &walled { @if !setup.is_boxed_in(seat) { (cross(setup, seat)) } }
        @for seat in seats { @for start in &setup.starts { (board::pawn(seat, start.seen_by(seat, 0))) } }
        @if let Some(stuck) = stuck {
            g.stuck {
                (board::blocks(stuck.obstacles.iter().copied().filter(|&point| !ground.is_blocked(point))))
                @for &(seat, point) in &stuck.pawns { (board::pawn(seat, point)) }
            }
        }
        g.corner-tips {
            @for corner in ground.corners() {
                @let (x, y) = board::place(corner);
                circle cx=(x) cy=(y) r="50" data-tip=(say!(lang, "{}: a corner", "{} : un sommet", ground.name(corner))) {}
            }
        }
        g.targets #targets {
            @for point in ground.points().filter(|point| !ground.corners().contains(point)) {
                @let (x, y) = board::place(point);
                @let name = ground.name(point);
                circle cx=(x) cy=(y) r="50" role="checkbox" aria-checked=(ground.is_blocked(point))
                    aria-label=(name) data-tip=(name) data-point=(name) data-start[point == setup.starts[0]] {}
            }
        }
    };
    let label = lang.pick(
        "The board. The arrow keys choose a point, and Space acts on it.",
        "Le plateau. Les flèches choisissent un point, et Espace agit dessus.",
    );
    // A screen reader would not look inside an image, where the points are to be touched.
    let drawing =
        stage(lang, setup, parsed.game(), label, on_it).0.replacen("role=\"img\"", "role=\"group\"", 1);
    html! {
        (PreEscaped(drawing))
        div.tools {
            @if parsed.game() == GameKind::Walk {
                div.choice #tool role="radiogroup" aria-labelledby="tool-name" {
                    span #tool-name { (lang.pick("Touch a point to put", "Touchez un point pour poser")) }
                    label { input type="radio" name="tool" value="obstacle-on" checked data-own; span { (lang.pick("an obstacle", "un obstacle")) } }
                    label { input type="radio" name="tool" value="start-on" data-own; span { (lang.pick("the start", "le départ")) } }
                }
            } @else {
                span.fine { (lang.pick("Touch a point to put an obstacle there.", "Touchez un point pour y poser un obstacle.")) }
            }
            button.link data-set="obstacles" value="" aria-disabled=(parsed.settings.get("obstacles").is_none()) {
                (lang.pick("Clear", "Vider"))
            }
        }
        div.alerts role="status" {
            @if let Some(refusal) = &state.refusal { (fault(lang, refusal)) }
            @if let Some(stuck) = stuck {
                @let number = lang.count(stuck.number + 1);
                p.trapped {
                    (say!(lang, "Game {number} did not finish. The pale pawns show where it stood at its last turn. ",
                        "La partie {number} n'a pas fini. Les pions pâles montrent où elle en était au dernier lancer. "))
                    button.link data-do="watch" value=(stuck.number + 1) { (lang.pick("Watch it", "La regarder")) }
                }
            }
            @if !lost.is_empty() {
                p.trapped {
                    @for &it in &walled { strong { (wall_in_short(lang, setup, it)) } " " }
                    @if walled.is_empty() { strong { (lang.pick("No way home. ", "Sans issue. ")) } }
                    @let seats = lang.either(&losers);
                    @let whose = if setup.players() > 1 { say!(lang, " of seat {seats}", " de la place {seats}") } else { String::new() };
                    (say!(lang, "From a purple point, a lone pawn{whose} never gets home.", "D'un point violet, un pion seul{whose} n'arrive jamais."))
                }
            }
        }
    }
}

fn wall_in_short(lang: Lang, setup: &Setup, of_seat: usize) -> String {
    let cause = match setup.walled_start(of_seat).filter(|_| setup.is_boxed_in(of_seat)) {
        Some(_) if setup.is_one_hiker() => say!(lang, "the start is boxed in.", "le départ est enfermé."),
        Some(start) => say!(lang, "the pawn on {start} is boxed in.", "le pion en {start} est enfermé."),
        None => say!(lang, "the goal is walled off.", "le but est muré."),
    };
    if setup.players() > 1 {
        say!(lang, "{}: {cause}", "{} : {cause}", seat(lang, of_seat))
    } else {
        capital(&cause)
    }
}

/// How to mend a board on which a wall stops every seat.
pub fn way_out(setup: &Setup) -> Text {
    Text::with(|lang| {
        let effect = what_walls_do(lang, setup);
        say!(
            lang,
            "obstacles {effect}: touch one to take it away",
            "des obstacles {effect} : touchez-en un pour le retirer"
        )
    })
}

/// The board of this game, with its roses and `on_it`.
pub fn stage(lang: Lang, setup: &Setup, game: GameKind, label: &str, on_it: Markup) -> Markup {
    html! {
        div.stage {
            @if game == GameKind::Walk {
                (board::lone(lang, setup.board(0), label, on_it)) (board::rose(lang, setup.rose))
            } @else {
                (board::table(lang, setup.board(0), setup.rose, setup.players(), label, on_it))
            }
        }
    }
}

/// The points from which a pawn of this seat never gets home, as seat 1 sees them.
/// Those behind a wall are known at once. A worker finds the `traps` later.
fn lost_points(setup: &Setup, seat: usize, traps: &[usize]) -> Vec<Point> {
    let board = setup.board(seat);
    let joined = board.joined_to_goal();
    let is_lost =
        |&point: &Point| !joined[board.index(point)] || traps.binary_search(&board.index(point)).is_ok();
    board.standing_points().filter(is_lost).map(|point| point.seen_by(seat, 0)).collect()
}

/// Strikes out a seat's goal.
fn cross(setup: &Setup, seat: usize) -> Markup {
    let turn = board::facing(setup.board(0), seat);
    html! { path.walled transform=(turn) d="M-170-528L170-462M170-528L-170-462" {} }
}
