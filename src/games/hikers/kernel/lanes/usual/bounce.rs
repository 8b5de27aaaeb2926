//! A move on an unfolded line, in closed form: the pawn goes to and fro between the nearest piece each way.

use fearless_simd::prelude::*;

use super::Vector;
use super::lines::{Frame, Framed, Lines, SIDE, Steps};
use crate::games::hikers::kernel::lanes::moves::MOST_STEPS;

pub struct Bounce<S: Simd> {
    frame: Frame<S>,
    room: Steps<S>,
    edges: Steps<S>,
    /// The steps that the pawn makes, unless it is boxed in.
    steps: Vector<S>,
    has_negative_a: S::mask8s,
}

impl<S: Simd> Bounce<S> {
    #[inline(always)]
    pub fn new(lines: &Lines<S>, frame: Frame<S>, from: Framed<S>, room: Steps<S>, count: Vector<S>) -> Self {
        let zero = Vector::<S>::splat(count.token(), 0);
        let edges = lines.steps_to_edges(from);
        let has_negative_a = from.a.simd_lt(SIDE);

        // A line with a negative `a` ends on the goal: ahead if the heading raises `r`, and behind if it lowers it.
        let climbs = frame.r.is_b;
        let goal = climbs.select(edges.ahead, edges.behind);
        let is_barred = goal.simd_gt(climbs.select(room.ahead, room.behind));
        let can_get_home = has_negative_a & !(frame.r.is_a | is_barred);
        let detour = climbs.select(zero, room.ahead + room.ahead);
        let steps = can_get_home.select(count.min(goal + detour), count);
        let faces_out = edges.ahead.simd_eq(0);
        let steps = faces_out.select(zero, steps);
        Self { frame, room, edges, steps, has_negative_a }
    }

    /// How far ahead of its start the pawn ends, along the unfolded line.
    #[inline(always)]
    pub fn end(&self) -> Vector<S> {
        let Self { room, steps, .. } = *self;
        let outward = steps.min(room.ahead);
        let width = room.ahead + room.behind;
        let left = steps - outward;
        // A pawn that has one step of room, or none, makes more round trips than the formula below allows for.
        let left = width.simd_lt(2).select(left & width, left);
        let back = (width - (width - left).abs()).abs();
        outward - back
    }

    /// What a move to `end` adds to `a`, `b` and `c`.
    #[inline(always)]
    fn change(&self, end: Vector<S>) -> [Vector<S>; 3] {
        let zero = Vector::<S>::splat(end.token(), 0);
        let on_the_line = end.min(self.edges.ahead).max(-self.edges.behind);
        let mirrored = end - on_the_line;
        let keeping_c = (mirrored.simd_lt(0) ^ self.has_negative_a).select(mirrored, zero);
        let keeping_b = mirrored - keeping_c;
        [keeping_c - keeping_b, on_the_line - keeping_c, keeping_b - on_the_line]
    }

    /// `end` is what [`Self::end`] gave.
    #[inline(always)]
    pub fn rows_gained(&self, end: Vector<S>) -> Vector<S> {
        self.frame.r.pick(self.change(end))
    }

    /// What the move adds to the pawn's key.
    #[inline(always)]
    pub fn shift(&self) -> Vector<S> {
        let change = self.change(self.end());
        self.frame.q.pick(change) + (self.frame.r.pick(change) << 4)
    }

    /// The steps in the low four bits, and the rebounds in the high four. Only here is the move made step by step.
    #[inline(always)]
    pub fn counts(&self) -> Vector<S> {
        let Self { room, edges, .. } = *self;
        let zero = Vector::<S>::splat(self.steps.token(), 0);
        let is_boxed_in = (room.ahead + room.behind).simd_eq(0);
        let steps = is_boxed_in.select(zero, self.steps);

        let turns_back = room.ahead.simd_eq(0);
        let mut rebounds = (turns_back & steps.simd_gt(0)).select(zero + 1, zero);
        let mut stride = turns_back.select(zero - 1, zero + 1);
        let mut at = stride;
        for step in 1..MOST_STEPS {
            let turns_back = at.simd_eq(room.ahead) | at.simd_eq(-room.behind);
            let is_on_an_edge = at.simd_eq(edges.ahead) | at.simd_eq(-edges.behind);
            rebounds += ((turns_back | is_on_an_edge) & steps.simd_gt(step)).select(zero + 1, zero);
            stride = turns_back.select(-stride, stride);
            at += stride;
        }
        steps + (rebounds << 4)
    }
}
