//! One game of the run, at one of its turns.

use std::sync::Arc;

use maud::{Markup, html};

use super::board::stage;
use super::widgets::seat;
use crate::games::hikers::game::Turn;
use crate::games::hikers::point::Point;
use crate::games::hikers::replay::Replay;
use crate::games::hikers::setup::Setup;
use crate::games::race::game::Race;
use crate::games::race::gate::Token;
use crate::games::{self, setup};
use crate::lab::settings::ParsedSettings;
use crate::lab::stuck::pawns_after;
use crate::present::classroom::draw::{board, pieces};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, say};
use crate::present::scenario::number;
use crate::present::screen::{hikers_replay, race_replay};

/// Remembers the last game of hikers that was shown. One that never ends is too long to play again at each move.
#[derive(Default)]
pub struct ReplayCache {
    number: Option<u64>,
    obstacles: Vec<Point>,
    turns: Arc<Vec<Turn>>,
    winner: Option<usize>,
}

impl ReplayCache {
    /// The set-up and the seed must be the same at each call.
    fn replay<'a>(&mut self, setup: &'a Setup, seed: u64, number: u64) -> Replay<'a> {
        if self.number != Some(number) {
            let Replay { obstacles, turns, winner, .. } = Replay::seeded(setup, seed, number);
            *self = Self { number: Some(number), obstacles, turns, winner };
        }
        Replay { setup, obstacles: self.obstacles.clone(), turns: self.turns.clone(), winner: self.winner }
    }
}

/// Draws a game after `now` turns. `game` is its number as the reader typed it, which counts from 1.
pub fn panel(
    parsed: &ParsedSettings,
    cache: &mut ReplayCache,
    game: &str,
    now: usize,
) -> Result<Markup, Fault> {
    let number = number::games(game)? - 1;
    Ok(match parsed.setup()? {
        setup::Setup::Hikers(setup) => hikers(parsed, &cache.replay(setup, parsed.seed, number), now),
        setup::Setup::Race(setup) => {
            race(parsed.lang, &games::race::replay::seeded(setup, parsed.seed, number), now)
        }
    })
}

fn hikers(parsed: &ParsedSettings, replay: &Replay, now: usize) -> Markup {
    let setup = replay.setup;
    let lang = parsed.lang;
    let now = now.min(replay.turns.len());
    let pawns = pawns_after(setup, &replay.turns[..now]);
    let last = now.checked_sub(1).map(|index| replay.turns[index]);
    let coordinates = |point: &Point, seat| {
        let (x, y) = board::place(point.seen_by(seat, 0));
        format!("{x} {y}")
    };
    let pieces_on_board = html! {
        (board::blocks(replay.obstacles.iter().copied()))
        // The pawn that has just moved is drawn last, with the path that the script walks it along.
        @for &(seat, point) in &pawns {
            @if last.is_none_or(|last| last.made.to.seen_by(last.seat, 0) != point) { (board::pawn(seat, point)) }
        }
        @if let Some(Turn { seat, choice, made, .. }) = last {
            g transform={ "rotate(" (-120 * seat as i32) ")" } {
                (board::route(&format!("seat-{seat}"), &made, setup.rose.heading(choice.direction)))
            }
            @let path: Vec<_> = [made.from].iter().chain(made.path()).map(|point| coordinates(point, seat)).collect();
            g data-path=(path.join(",")) { (board::pawn(seat, made.to.seen_by(seat, 0))) }
        }
    };
    let told = match last {
        Some(turn) => describe_turn(lang, setup, now, &turn),
        None => vec![say!(lang, "Before the first roll.", "Avant le premier lancer.")],
    };
    html! {
        div.beside {
            (stage(lang, setup, parsed.game(), lang.pick("The game", "La partie"), pieces_on_board))
            div {
                (step_controls(lang, now, replay.turns.len()))
                (home_counts(lang, setup, &pawns))
                div.dice { (pieces::die(last.map(|turn| turn.roll.0))) (pieces::die(last.map(|turn| turn.roll.1))) }
                div.told role="status" {
                    @for words in told { p { (words) } }
                    @if now == replay.turns.len() { p.ending { (hikers_replay::ending(lang, replay, false)) } }
                }
            }
        }
    }
}

/// Counts each seat's pawns that are home, from those that are `left` on the board.
fn home_counts(lang: Lang, setup: &Setup, left: &[(usize, Point)]) -> Markup {
    html! {
        ul.home-counts hidden[setup.is_one_hiker()] {
            @for player in 0..setup.players() {
                @let home = setup.pawns() - left.iter().filter(|&&(owner, _)| owner == player).count();
                li class={ "seat-" (player) } {
                    b { (seat(lang, player)) } " "
                    (say!(lang, "Home: {home}/{}", "Arrivés : {home}/{}", setup.pawns()))
                }
            }
        }
    }
}

fn describe_turn(lang: Lang, setup: &Setup, number: usize, turn: &Turn) -> Vec<String> {
    let who = if setup.players() > 1 {
        say!(lang, ", seat {}", ", place {}", turn.seat + 1)
    } else {
        String::new()
    };
    let remarks = hikers_replay::remarks(lang, setup, turn).join(", ");
    vec![hikers_replay::turn_in_words(lang, number, &who, turn, false), remarks]
}

/// Draws the race after `now` instants.
fn race(lang: Lang, race: &Race, now: usize) -> Markup {
    let length = race.instants.len();
    let now = now.min(length);
    let mut told = Vec::new();
    match now.checked_sub(1).map(|index| &race.instants[index]) {
        None => told.push(say!(
            lang,
            "At the start, every token is white.",
            "Au départ, tous les jetons sont blancs."
        )),
        Some(instant) => {
            let seats = 1..=race.hands.len();
            let names: Vec<String> = seats.map(|seat| say!(lang, "seat {seat}", "la place {seat}")).collect();
            told.push(say!(lang, "Instant {now} of {length}", "Instant {now} sur {length}"));
            told.push(race_replay::instant_in_words(lang, instant, &names));
            told.extend(race_replay::chances_in_words(lang, instant));
        }
    }
    html! {
        div.lanes role="group" aria-label=(lang.pick("The race", "La course")) {
            @for (racer, hand) in race.hands.iter().enumerate() {
                div.lane {
                    div.racer { b { (seat(lang, racer)) } (pieces::hand(hand.gates())) }
                    div.track {
                        span { (pieces::token(lang, Token::White)) }
                        @for (number, instant) in (1..).zip(&race.instants) {
                            @let is_replaced = instant.replacements.iter().any(|&(_, target)| target == racer);
                            span.instant {
                                span.slot.to-come[number > now].now[number == now] {
                                    @if is_replaced { s { (pieces::gate(instant.played[racer])) } }
                                    (pieces::gate(instant.gates[racer]))
                                }
                                span.to-come[number > now] { (pieces::token(lang, instant.tokens[racer])) }
                            }
                        }
                    }
                }
            }
        }
        (step_controls(lang, now, length))
        div.told role="status" {
            @for words in told { p { (words) } }
            @if now == length { p.ending { (race_replay::ending(lang, &race.instants[length - 1].tokens)) } }
        }
    }
}

fn step_controls(lang: Lang, now: usize, last: usize) -> Markup {
    html! {
        div.row {
            button data-option="turn" value=(now.saturating_sub(1)) aria-disabled=(now == 0) { (lang.pick("Back", "Retour")) }
            button.main data-option="turn" value=(now + 1) aria-disabled=(now == last) { (lang.pick("Next move", "Coup suivant")) }
            button data-do="roll-on" { (lang.pick("Play to the end", "Jusqu'à la fin")) }
        }
        input type="range" data-option="turn" min="0" max=(last) value=(now) aria-label=(lang.pick("Move", "Coup"));
    }
}
