//! A game in each lane, turn by turn.

use std::ops::Range;

use fearless_simd::Simd;

use super::aims::Compass;
use super::boards::Boards;
use super::bytes::{Bytes, MOST_LANES, Mask, splat};
use super::choice::{Choices, Turns};
use super::dice::LaneDice;
use super::lookup::can_shuffle;
use super::planner::{Ranks, Scores, ranks};
use super::points::{HOME, Points};
use super::usual::UsualGreedy;
use crate::base::apart::apart;
use crate::games::hikers::game::GameState;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;

/// The turns of a spell, for one, two and three players. A spell is made of whole rounds.
const SPELLS: [usize; 3] = [5, 4, 6];

/// Between spells, the boards are in the first mover's view.
pub struct Games<'a, S: Simd> {
    simd: S,
    setup: &'a Setup,
    /// The lanes that hold a game.
    pub playing: Mask<S>,
    pub dice: LaneDice<S>,
    pub boards: Boards<S>,
    /// Where all pawns start.
    starts: Vec<Point>,
    /// How many pawns of each seat are not yet home.
    pawns_left: [Bytes<S>; 3],
    compass: Compass<S>,
    /// A quicker `greedy`, where the game is the usual one.
    usual: Option<UsualGreedy<S>>,
    /// Each seat's ranks, if it is a planner with one pawn.
    ranks: Vec<Option<Ranks>>,
    /// Any other planner works in this and in `scores`.
    options: Vec<Choices<S>>,
    scores: Scores<S>,
}

impl<'a, S: Simd> Games<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, setup: &'a Setup) -> Self {
        let seen =
            |points: &'a [Point], seat| points.iter().map(move |point| point.seen_by(seat, setup.first));
        let starts: Vec<Point> = (0..setup.players()).flat_map(|seat| seen(&setup.starts, seat)).collect();
        let mut pieces = vec![Points::splat(simd, HOME); starts.len() + setup.drawn];
        for point in seen(&setup.obstacles, 0) {
            pieces.push(Points::splat(simd, point));
        }
        let ranks = |seat: usize| {
            let is_wanted = setup.strategies[seat] == Strategy::Planner && setup.pawns() == 1;
            is_wanted.then(|| ranks(setup.board(seat), setup.plan(seat)))?
        };
        Self {
            simd,
            setup,
            playing: Mask::from_bits(simd, 0),
            dice: LaneDice::new(simd),
            boards: Boards::new(simd, setup.board(0), pieces),
            starts,
            pawns_left: [splat(simd, 0); 3],
            compass: Compass::new(simd, setup.rose),
            usual: UsualGreedy::new(simd, setup),
            ranks: (0..setup.players()).map(ranks).collect(),
            options: Vec::with_capacity(2 * setup.pawns()),
            scores: Scores::new(simd, 2 * setup.pawns()),
        }
    }

    /// Where the drawn obstacles are among the pieces.
    #[inline(always)]
    pub fn drawn(&self) -> Range<usize> {
        self.starts.len()..self.starts.len() + self.setup.drawn
    }

    /// Puts the pawns on their start lines, in lanes that have their dice and obstacles.
    #[inline(always)]
    pub fn begin(&mut self, lanes: Mask<S>) {
        for (pawn, &start) in self.boards.pieces.iter_mut().zip(&self.starts) {
            *pawn = Points::splat(self.simd, start).or_else(lanes, *pawn);
        }
        for pawns_left in &mut self.pawns_left {
            *pawns_left = lanes.select(splat(self.simd, self.setup.pawns() as i8), *pawns_left);
        }
        self.playing = self.playing | lanes;
    }

    /// Gives the turns, steps and rebounds that each game made. One that is won is no longer playing.
    #[inline(always)]
    pub fn play_spell(&mut self) -> [Bytes<S>; 3] {
        let players = self.setup.players();
        let mut seat = self.setup.first;
        let [mut turns, mut steps, mut rebounds] = [splat(self.simd, 0); 3];
        self.dice.restock(self.playing);
        for _ in 0..SPELLS[players - 1] {
            // With one seat, the lanes need not keep in step.
            let (dice, lanes) = self.dice.roll(self.playing, players == 1);
            let choices = self.choose(seat, dice, lanes);
            let [more_steps, more_rebounds] =
                lanes.select(choices.made.counts, splat(self.simd, 0)).nibbles();
            turns = turns.plus_one(lanes);
            steps = steps + more_steps;
            rebounds = rebounds + more_rebounds;
            self.make(seat, choices, lanes);
            let next = if seat + 1 == players { 0 } else { seat + 1 };
            self.boards.pass(seat, next);
            seat = next;
        }
        [turns, steps, rebounds]
    }

    /// For each lane whose game was won, the seat that won it.
    #[inline(always)]
    pub fn winners(&self) -> [u8; MOST_LANES] {
        let mut winners = splat(self.simd, 0);
        for seat in 1..self.setup.players() {
            winners = self.pawns_left[seat].simd_eq(0).select(splat(self.simd, seat as i8), winners);
        }
        winners.to_array()
    }

    /// One lane's game, for the readable rules.
    #[cold]
    pub fn get(&self, lane: usize, turns: u32) -> GameState<'a> {
        let seen = |pieces: Range<usize>, seat: usize| {
            let points = self.boards.pieces[pieces]
                .iter()
                .map(|piece| piece.get(lane).seen_by(self.setup.first, seat));
            points.filter(|&point| point != HOME).collect()
        };
        let pawns = (0..self.setup.players()).map(|seat| seen(self.pawns_of(seat), seat)).collect();
        GameState::resumed(self.setup, seen(self.drawn(), 0), pawns, turns)
    }

    #[inline(always)]
    fn choose(&mut self, seat: usize, dice: [Bytes<S>; 2], lanes: Mask<S>) -> Choices<S> {
        let simd = self.simd;
        let pawns = self.pawns_of(seat);
        let mut turns = Turns { simd, boards: &mut self.boards, compass: &self.compass, pawns, dice, lanes };
        match (self.setup.strategies[seat], &self.ranks[seat]) {
            (Strategy::Random, _) => apart!(simd, {
                let mut drawn = [0; MOST_LANES];
                self.dice.below(&self.pawns_left[seat].to_array().map(u16::from), lanes, &mut drawn);
                turns.random(Bytes::from_fn(simd, |lane| drawn[lane] as u8))
            }),
            (Strategy::Textbook, _) => turns.textbook(),
            (Strategy::Greedy, _) => match &mut self.usual {
                // The guard spares the build a copy for the CPUs that would never run it.
                Some(usual) if can_shuffle(simd) => {
                    apart!(simd, usual.choose(&turns.boards.pieces, turns.pawns.start, dice))
                }
                _ => apart!(simd, turns.greedy()),
            },
            (Strategy::Planner, Some(ranks)) => apart!(simd, turns.planner_of_one_pawn(ranks)),
            (Strategy::Planner, None) => {
                apart!(simd, turns.planner(self.setup.plan(seat), &mut self.options, &mut self.scores))
            }
        }
    }

    #[inline(always)]
    fn make(&mut self, seat: usize, choices: Choices<S>, lanes: Mask<S>) {
        let to = choices.to();
        let pawns = self.pawns_of(seat);
        let gets_home = lanes & to.r.simd_eq(self.setup.side as i8);
        let to = Points::splat(self.simd, HOME).or_else(gets_home, to);
        for pawn in &mut self.boards.pieces[pawns] {
            *pawn = to.or_else(lanes & pawn.are(choices.from), *pawn);
        }
        self.pawns_left[seat] = gets_home.select(self.pawns_left[seat] - 1, self.pawns_left[seat]);
        self.playing = self.playing & self.pawns_left[seat].simd_gt(0);
    }

    #[inline(always)]
    fn pawns_of(&self, seat: usize) -> Range<usize> {
        seat * self.setup.pawns()..(seat + 1) * self.setup.pawns()
    }
}
