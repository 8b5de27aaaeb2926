//! The first game of a run that did not finish, and where its pawns then stood.

use serde_json::{Value, json};

use super::question::{Question, list};
use crate::base::simd::Kernel;
use crate::base::watch::Meter;
use crate::games::engine::Games;
use crate::games::hikers::game::Turn;
use crate::games::hikers::kernel::Hikers;
use crate::games::hikers::point::Point;
use crate::games::hikers::replay::Replay;
use crate::games::hikers::setup::Setup;

pub struct Stuck {
    /// From 0.
    pub number: u64,
    /// In seat 1's view: each pawn with its seat, and the obstacles of that game.
    pub pawns: Vec<(usize, Point)>,
    pub obstacles: Vec<Point>,
}

impl Stuck {
    /// It is among the games `from` and up `to`, which are halved until it is alone.
    pub fn find(setup: &Setup, seed: u64, question: &Question) -> Value {
        let [mut from, mut to] = ["from", "to"].map(|end| question.number(end).unwrap_or(0));
        let kernel = Hikers::new(setup, seed, Kernel::Vector);
        while from + 1 < to {
            let middle = from.midpoint(to);
            match kernel.play(from..middle, None, &Meter::unwatched()).unfinished {
                0 => from = middle,
                _ => to = middle,
            }
        }
        let replay = Replay::seeded(setup, seed, from);
        let pawns = pawns_after(setup, &replay.turns).into_iter().map(|(seat, it)| json!([it.r, it.q, seat]));
        let obstacles = replay.obstacles.iter().map(|it| json!([it.r, it.q]));
        json!({ "number": from, "pawns": Vec::from_iter(pawns), "obstacles": Vec::from_iter(obstacles) })
    }

    pub fn from_json(found: &Value) -> Option<Self> {
        let point = |it: &Value| Some(Point { r: it[0].as_i64()? as i8, q: it[1].as_i64()? as i8 });
        let pawns =
            list(&found["pawns"]).filter_map(|it| Some((it[2].as_u64()? as usize, point(it)?))).collect();
        Some(Self {
            number: found["number"].as_u64()?,
            pawns,
            obstacles: list(&found["obstacles"]).filter_map(point).collect(),
        })
    }
}

/// The pawns that are not home after these turns, each with its seat, in seat 1's view.
pub fn pawns_after(setup: &Setup, turns: &[Turn]) -> Vec<(usize, Point)> {
    let starts = |seat| setup.starts.iter().map(move |start| (seat, start.seen_by(seat, 0)));
    let mut pawns: Vec<_> = (0..setup.players()).flat_map(starts).collect();
    for &Turn { seat, made, .. } in turns {
        pawns.retain(|&(_, point)| point != made.from.seen_by(seat, 0));
        if !setup.board(seat).is_goal(made.to) {
            pawns.push((seat, made.to.seen_by(seat, 0)));
        }
    }
    pawns
}
