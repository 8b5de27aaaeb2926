//! The map of obstacles, drawn to the width of the page. Each point carries the change that an obstacle on it makes.

use maud::{Markup, html};

use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::present::chart::map::{COLOURS, Map, Spot, is_dark, maps};
use crate::present::classroom::draw::board;
use crate::present::format::document::Document;
use crate::present::lang::{Lang, say};

/// On a larger board the figures would be too small for a phone. A touch then tells each one.
const LARGEST_WITH_FIGURES: u8 = 7;

pub fn all(lang: Lang, document: &Document) -> Markup {
    let heading = &document.heading;
    let maps = maps(lang, &heading.command, &heading.settings, &document.tables[0], document.as_it_is);
    let has_a_result = |map: &&Map| map.spots.iter().any(|spot| spot.shade.is_some());
    html! { div.maps { @for map in maps.iter().flatten().filter(has_a_result) { (figure(lang, map)) } } }
}

fn figure(lang: Lang, map: &Map) -> Markup {
    let setup = &map.setup;
    let on_it = html! {
        @for seat in 1..setup.players() { (rivals_goal(lang, setup, seat)) }
        @for seat in 0..setup.players() { @for start in &setup.starts { (board::pawn(seat, start.seen_by(seat, 0))) } }
        @for it in &map.spots { (spot(lang, setup, it)) }
    };
    html! {
        figure.map {
            figcaption { (map.title) }
            @if let Some(note) = map.notes.first() { p.fine.baseline { (note) } }
            div.scale {
                div.directions { @for direction in map.directions { b { (direction) } } }
                div.colours { @for colour in COLOURS { i style={ "background:" (colour) } {} } }
                div.bounds { @for bound in &map.bounds { span { (bound) } } }
            }
            (board::lone(lang, setup.board(0), &map.title, on_it))
            p.fine { @for note in map.notes.iter().skip(1) { (note) " " } }
        }
    }
}

/// Names a rival's goal line, in less room than its station would take.
fn rivals_goal(lang: Lang, setup: &Setup, seat: usize) -> Markup {
    let side = setup.board(0).side();
    let [(x1, y1), (x2, y2)] = [-side, 0].map(|q| board::place(Point { q, r: side }.seen_by(seat, 0)));
    html! {
        g class={ "rivals-goal seat-" (seat) } {
            line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
            g transform=(board::facing(setup.board(0), seat)) {
                text.station-name transform="translate(0 -478) rotate(180)" { (say!(lang, "GOAL {}", "ARRIVÉE {}", seat + 1)) }
            }
        }
    }
}

fn spot(lang: Lang, setup: &Setup, spot: &Spot) -> Markup {
    let (x, y) = board::place(spot.point);
    let name = setup.board(0).name(spot.point);
    let change = spot.change.as_deref().unwrap_or("?");
    let tip = match spot.figures.first() {
        Some(value) => say!(lang, "{name}: {value} ({change})", "{name} : {value} ({change})"),
        None => say!(lang, "{name}: no result", "{name} : sans résultat"),
    };
    html! {
        g.spot.dark[spot.shade.is_some_and(is_dark)] data-tip=(tip) {
            circle cx=(x) cy=(y) r="49" fill=(spot.shade.map_or("#c4bfb2", |shade| COLOURS[shade])) {}
            @if setup.side <= LARGEST_WITH_FIGURES { text.long[change.chars().count() > 4] x=(x) y=(y) { (change) } }
        }
    }
}
