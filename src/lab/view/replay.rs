//! One game of the run, at one of its turns.

use std::sync::Arc;

use maud::{Markup, html};

use super::board::stage;
use super::widgets::{paragraphs, seat};
use crate::games::hikers::game::Turn;
use crate::games::hikers::point::Point;
use crate::games::hikers::replay::Replay;
use crate::games::hikers::setup::Setup;
use crate::games::race::game::Race;
use crate::games::race::gate::Token;
use crate::lab::settings::ParsedSettings;
use crate::lab::stuck::pawns_after;
use crate::present::classroom::draw::{board, pieces};
use crate::present::lang::{Lang, say};
use crate::present::screen::{hikers_replay, race_replay};

/// A [`Replay`] that outlives a question.
pub struct Watched {
    pub number: u64,
    pub obstacles: Vec<Point>,
    pub turns: Arc<Vec<Turn>>,
    pub winner: Option<usize>,
}

/// The game after `now` turns.
pub fn hikers(asked: &ParsedSettings, setup: &Setup, game: &Watched, now: usize) -> Markup {
    let replay =
        &Replay { setup, obstacles: game.obstacles.clone(), turns: game.turns.clone(), winner: game.winner };
    let lang = asked.lang;
    let now = now.min(replay.turns.len());
    let pawns = pawns_after(setup, &replay.turns[..now]);
    let last = now.checked_sub(1).map(|index| replay.turns[index]);
    let on_the_table = |point: &Point, seat| {
        let (x, y) = board::place(point.seen_by(seat, 0));
        format!("{x} {y}")
    };
    let on_it = html! {
        (board::blocks(replay.obstacles.iter().copied()))
        @for (seat, point) in pawns {
            @if last.is_none_or(|last| last.made.to.seen_by(last.seat, 0) != point) { (board::pawn(seat, point)) }
        }
        @if let Some(Turn { seat, choice, made, .. }) = last {
            g transform={ "rotate(" (-120 * seat as i32) ")" } {
                (board::route(&format!("seat-{seat}"), &made, setup.rose.heading(choice.direction)))
            }
            @let path: Vec<_> = [made.from].iter().chain(made.path()).map(|it| on_the_table(it, seat)).collect();
            g data-path=(path.join(",")) { (board::pawn(seat, made.to.seen_by(seat, 0))) }
        }
    };
    let told = last.map_or(vec![say!(lang, "Before the first roll.", "Avant le premier lancer.")], |turn| {
        let who = say!(lang, ", seat {}", ", place {}", turn.seat + 1);
        let who = if setup.players() > 1 { &who } else { "" };
        let remarks = hikers_replay::remarks(lang, setup, &turn).join(", ");
        vec![hikers_replay::turn_in_words(lang, now, who, &turn, false), remarks]
    });
    html! {
        div.beside {
            (stage(lang, setup, asked.game(), lang.pick("The game", "La partie"), on_it))
            div {
                (steps(lang, now, replay.turns.len()))
                div.dice { (pieces::die(last.map(|it| it.roll.0))) (pieces::die(last.map(|it| it.roll.1))) }
                div.told role="status" {
                    @for words in told { p { (words) } }
                    @if now == replay.turns.len() { p.ending { (hikers_replay::ending(lang, replay, false)) } }
                }
            }
        }
    }
}

/// The race after `now` instants.
pub fn race(lang: Lang, race: &Race, now: usize) -> Markup {
    let length = race.instants.len();
    let now = now.min(race.instants.len());
    let told = paragraphs(lang, |screen| {
        if now > 0 {
            race_replay::describe_replacements(screen, now, &race.instants[now - 1]);
        }
        if now == length {
            race_replay::describe_end(screen, &race.instants[length - 1].tokens);
        }
    });
    html! {
        div.lanes style={ "--instants:" (length) } tabindex="0" role="region" aria-label=(lang.pick("The race", "La course")) {
            @for (it, hand) in race.hands.iter().enumerate() {
                div.lane {
                    div.racer { b { (seat(lang, it)) } (pieces::hand(hand.gates())) }
                    div.track {
                        span { (pieces::token(lang, Token::White)) }
                        @for (number, instant) in (1..).zip(&race.instants) {
                            @let is_replaced = instant.replacements.iter().any(|&(_, target)| target == it);
                            span.slot.to-come[number > now].now[number == now] {
                                @if is_replaced { s { (pieces::gate(instant.played[it])) } }
                                (pieces::gate(instant.gates[it]))
                            }
                            span.to-come[number > now] { (pieces::token(lang, instant.tokens[it])) }
                        }
                    }
                }
            }
        }
        (steps(lang, now, length))
        div.told role="status" { @for words in told { p { (words) } } }
    }
}

fn steps(lang: Lang, now: usize, last: usize) -> Markup {
    html! {
        div.row {
            button data-option="turn" value=(now.saturating_sub(1)) aria-disabled=(now == 0) { (lang.pick("Back", "Retour")) }
            button.main data-option="turn" value=(now + 1) aria-disabled=(now == last) { (lang.pick("Next move", "Coup suivant")) }
            button data-do="roll-on" { (lang.pick("Play to the end", "Jusqu'à la fin")) }
        }
        input type="range" data-option="turn" min="0" max=(last) value=(now) aria-label=(lang.pick("Move", "Coup"));
    }
}
