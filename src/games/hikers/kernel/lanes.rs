//! Plays many games at once, one in each byte of a vector. All lanes take the same seat's turn together,
//! and a lane whose game is over takes the next game when the round ends.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::Ends;
use super::bytes::{Bytes, HOME, Lookup, MOST_LANES, Points, splat};
use super::choice::{Fractions, Turns, rows_per_step};
use super::dice::LaneDice;
use super::moves::{Boards, Moves};
use crate::base::simd::{Job, ones};
use crate::base::stream::{Purpose, Streams};
use crate::games::hikers::dice::Dice;
use crate::games::hikers::game::Finish;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;

pub struct Chunk<'a, 'm> {
    pub setup: &'a Setup,
    pub streams: Streams,
    pub games: Range<u64>,
    pub ends: &'a mut Ends<'m>,
}

impl Job for Chunk<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        let mut lanes = Lanes::new(simd, self.setup);
        let players = self.setup.players();
        while !self.ends.are_enough() {
            for (lane, number) in
                ones(!lanes.playing & u64::MAX >> (64 - Bytes::<S>::LEN)).zip(&mut self.games)
            {
                lanes.begin(lane, number, self.streams);
            }
            if lanes.playing == 0 {
                return;
            }
            for seat in (self.setup.first..players).chain(0..self.setup.first) {
                let made = lanes.choose(seat);
                lanes.make(seat, &made);
                lanes.end_games(seat, self.ends);
                lanes.boards.turn(seat, (seat + 1) % players);
            }
        }
    }
}

struct Lanes<'a, S: Simd> {
    simd: S,
    setup: &'a Setup,
    boards: Boards<S>,
    /// By seat.
    pawns_left: [Bytes<S>; 3],
    /// A bit for each lane that holds a game.
    playing: u64,
    numbers: [u64; MOST_LANES],
    dice: LaneDice,
    /// The turns that the lanes have taken, and that count when each lane's game began.
    now: u64,
    began: [u64; MOST_LANES],
    /// No game reaches the cap before this count.
    next_cap: u64,
    steps: [u32; MOST_LANES],
    rebounds: [u32; MOST_LANES],
    /// Where the pawns start, in the first mover's view, and then the obstacles last drawn.
    opening: Vec<Point>,
    rows_per_step: Lookup<S>,
    planner_options: Vec<(Moves<S>, Fractions)>,
}

impl<'a, S: Simd> Lanes<'a, S> {
    #[inline(always)]
    fn new(simd: S, setup: &'a Setup) -> Self {
        let starts = (0..setup.players())
            .flat_map(|seat| setup.starts.iter().map(move |start| start.seen_by(seat, setup.first)));
        let opening: Vec<Point> = starts.chain(std::iter::repeat_n(HOME, setup.drawn)).collect();
        let mut pieces = Vec::new();
        let named = setup.obstacles.iter().map(|point| point.seen_by(0, setup.first));
        for point in opening.iter().copied().chain(named) {
            pieces.push(Points::splat(simd, point));
        }
        Self {
            simd,
            setup,
            boards: Boards::new(simd, setup.board(0), setup.rose, pieces),
            pawns_left: [splat(simd, 0); 3],
            playing: 0,
            numbers: [0; MOST_LANES],
            dice: LaneDice::new(),
            now: 0,
            began: [0; MOST_LANES],
            next_cap: setup.max_turns.into(),
            steps: [0; MOST_LANES],
            rebounds: [0; MOST_LANES],
            opening,
            rows_per_step: rows_per_step(simd),
            planner_options: Vec::with_capacity(2 * setup.pawns()),
        }
    }

    /// Sets up a game in a free lane. The boards are in the first mover's view.
    #[inline(always)]
    fn begin(&mut self, lane: usize, number: u64, streams: Streams) {
        let mut dice = Dice::new(streams.open(Purpose::Game, number));
        let drawn = &mut self.opening[self.setup.players() * self.setup.pawns()..];
        dice.draw_points(&self.setup.drawable, drawn);
        drawn.iter_mut().for_each(|point| *point = point.seen_by(0, self.setup.first));
        for (piece, &point) in self.boards.pieces.iter_mut().zip(&self.opening) {
            piece.set(lane, point);
        }
        for pawns_left in &mut self.pawns_left {
            pawns_left[lane] = self.setup.pawns() as i8;
        }
        self.dice.put(lane, dice);
        (self.numbers[lane], self.began[lane]) = (number, self.now);
        (self.steps[lane], self.rebounds[lane]) = (0, 0);
        self.playing |= 1 << lane;
    }

    #[inline(always)]
    fn choose(&mut self, seat: usize) -> Moves<S> {
        let dice = self.dice.roll(self.simd, self.playing);
        let pawns = self.pawns_of(seat);
        let mut turns =
            Turns { simd: self.simd, boards: &mut self.boards, pawns, dice, playing: self.playing };
        match self.setup.strategies[seat] {
            Strategy::Random => turns.random(&mut self.dice, self.pawns_left[seat]),
            Strategy::Textbook => turns.textbook(self.rows_per_step),
            Strategy::Greedy => turns.greedy(),
            Strategy::Planner => turns.planner(self.setup.plan(seat), &mut self.planner_options),
        }
    }

    #[inline(always)]
    fn make(&mut self, seat: usize, made: &Moves<S>) {
        let gets_home = made.to.r.simd_eq(self.setup.side as i8);
        let to = Points::splat(self.simd, HOME).or_else(gets_home, made.to);
        let pawns = self.pawns_of(seat);
        for pawn in &mut self.boards.pieces[pawns] {
            *pawn = to.or_else(pawn.q.simd_eq(made.from.q) & pawn.r.simd_eq(made.from.r), *pawn);
        }
        self.pawns_left[seat] = gets_home.select(self.pawns_left[seat] - 1, self.pawns_left[seat]);
        // A free lane goes on counting, for as long as another game lasts.
        for lane in 0..Bytes::<S>::LEN {
            self.steps[lane] = self.steps[lane].wrapping_add(u32::from(made.steps[lane] as u8));
            self.rebounds[lane] = self.rebounds[lane].wrapping_add(u32::from(made.rebounds[lane] as u8));
        }
        self.now += 1;
    }

    /// Frees the lanes in which `seat` has just won, and then those that have reached the cap.
    #[inline(always)]
    fn end_games(&mut self, seat: usize, ends: &mut Ends) {
        let won = self.playing & self.pawns_left[seat].simd_eq(0).to_bitmask();
        for lane in ones(won) {
            let (turns, steps, rebounds) =
                ((self.now - self.began[lane]) as u32, self.steps[lane], self.rebounds[lane]);
            ends.record(self.numbers[lane], Some(Finish { turns, steps, rebounds, winner: seat as u8 }));
        }
        self.playing &= !won;

        if self.now == self.next_cap {
            let cap = u64::from(self.setup.max_turns);
            self.next_cap = self.now + cap;
            for lane in ones(self.playing) {
                if self.began[lane] + cap == self.now {
                    ends.record(self.numbers[lane], None);
                    self.playing &= !(1 << lane);
                } else {
                    self.next_cap = self.next_cap.min(self.began[lane] + cap);
                }
            }
        }
    }

    #[inline(always)]
    fn pawns_of(&self, seat: usize) -> Range<usize> {
        seat * self.setup.pawns()..(seat + 1) * self.setup.pawns()
    }
}
