//! The pieces on the board of each lane.

use fearless_simd::Simd;

use super::bytes::{Bytes, Mask, splat};
use super::edges::Edges;
use super::keys::{LARGEST_SIDE, NOWHERE, keys};
use super::moves::{MOST_STEPS, Mover};
use super::points::Points;
use crate::games::hikers::board::Board;
use crate::games::hikers::house_rules::HouseRules;

/// Every lane's board, as the mover sees it.
pub struct Boards<S: Simd> {
    simd: S,
    rules: HouseRules,
    is_small: bool,
    edges: Edges<S>,
    /// Each seat's pawns, then the drawn obstacles and the named ones.
    pub pieces: Vec<Points<S>>,
    /// The pieces' keys are worked out here.
    blockers: Vec<Bytes<S>>,
    /// On a small board, the pawn last picked up in this turn. `blockers` then has every key but its own.
    lifted: Option<usize>,
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    pub fn new(simd: S, board: &Board, pieces: Vec<Points<S>>) -> Self {
        Self {
            simd,
            rules: board.rules(),
            is_small: board.side() <= LARGEST_SIDE,
            edges: Edges::new(simd, board.side()),
            blockers: vec![splat(simd, NOWHERE); pieces.len()],
            pieces,
            lifted: None,
        }
    }

    /// Ends one seat's turn, and turns the boards to the next one's view.
    #[inline(always)]
    pub fn pass(&mut self, from: usize, to: usize) {
        self.lifted = None;
        if from != to {
            for piece in &mut self.pieces {
                *piece = piece.seen_by(from, to);
            }
        }
    }

    /// Swaps two pieces in some lanes.
    #[inline(always)]
    pub fn swap(&mut self, one: usize, other: usize, lanes: Mask<S>) {
        let a = self.pieces[one];
        let b = self.pieces[other];
        self.pieces[one] = b.or_else(lanes, a);
        self.pieces[other] = a.or_else(lanes, b);
        self.lifted = None;
    }

    /// Gets this piece ready to move. Its moves are right only in `lanes`.
    #[inline(always)]
    pub fn pick_up(&mut self, pawn: usize, lanes: Mask<S>) -> Mover<'_, S> {
        let (key, count) = if self.is_small { self.list_all(pawn) } else { self.list_near(pawn, lanes) };
        let edges = &self.edges;
        let blockers = &self.blockers[..count];
        Mover { simd: self.simd, rules: self.rules, edges, from: edges.spots(key), blockers }
    }

    /// Lists the other pieces' keys. Gives the pawn's own, and their number.
    #[inline(always)]
    fn list_all(&mut self, pawn: usize) -> (Bytes<S>, usize) {
        let stale = self.lifted.replace(pawn).map_or(0..self.pieces.len(), |earlier| earlier..earlier + 1);
        for (blocker, &piece) in self.blockers[stale.clone()].iter_mut().zip(&self.pieces[stale]) {
            *blocker = keys(piece);
        }
        let last = self.pieces.len() - 1;
        self.blockers[pawn] = self.blockers[last];
        (keys(self.pieces[pawn]), last)
    }

    /// Does what [`Self::list_all`] does, on the stand-in, for the pieces that are in reach in some lane.
    #[inline(always)]
    fn list_near(&mut self, pawn: usize, lanes: Mask<S>) -> (Bytes<S>, usize) {
        let from = self.pieces[pawn];
        let mut count = 0;
        let key = self.edges.centre_on(from);
        for (index, piece) in self.pieces.iter().enumerate() {
            let q = piece.q - from.q;
            let r = piece.r - from.r;
            let is_near = lanes & q.abs().max(r.abs()).simd_lt(MOST_STEPS + 1);
            self.blockers[count] = is_near.select(key + q + (r << 4), splat(self.simd, NOWHERE));
            count += usize::from(is_near.any() & (index != pawn));
        }
        (key, count)
    }
}
