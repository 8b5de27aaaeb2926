//! Every way to put down the drawn obstacles. All are equally likely.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::solved::Solved;
use crate::base::watch::{Meter, NoProgress, Stage, Watch};
use crate::games::error::RunError;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;

/// How many placements there are with this many obstacles, roughly where that passes 1e15.
pub fn count(setup: &Setup, drawn: usize) -> f64 {
    choose(setup.drawable.len(), drawn)
}

fn choose(points: usize, drawn: usize) -> f64 {
    let add_one = |ways: f64, placed: usize| ways * (points - placed) as f64 / (placed + 1) as f64;
    points.checked_sub(drawn).map_or(0.0, |left_free| (0..drawn.min(left_free)).fold(1.0, add_one))
}

/// The placement of this number, from 0. Those that take the first free point come first, and so on.
fn numbered(setup: &Setup, mut number: u64) -> Vec<Point> {
    let mut drawn = Vec::with_capacity(setup.drawn);
    let mut points = setup.drawable.iter();
    while let Some(&point) = points.next().filter(|_| drawn.len() < setup.drawn) {
        match number.checked_sub(choose(points.len(), setup.drawn - drawn.len() - 1) as u64) {
            Some(later) => number = later,
            None => drawn.push(point),
        }
    }
    drawn
}

/// Solves the board of each placement, and merges what `read` takes from them, the earlier on the left.
///
/// The list is halved again and again, so the order of the merges is the same on any number of threads.
pub fn gather<T: Send>(
    setup: &Setup,
    watch: &dyn Watch,
    stage: Stage,
    read: impl Fn(&[Point], Solved) -> Result<T, RunError> + Sync,
    merge: fn(T, T) -> T,
) -> Result<T, RunError> {
    if setup.strategies[0] == Strategy::Planner {
        // The plan is made here, so that no thread waits for it below.
        setup.plan(0);
    }
    let total = count(setup, setup.drawn) as u64;
    let meter = Meter::new(watch, stage, total);
    let done = AtomicU64::new(0);
    let one = |number| {
        meter.check()?;
        meter.reach(done.fetch_add(1, Relaxed));
        let drawn = numbered(setup, number);
        read(&drawn, Solved::new(setup, &drawn, &NoProgress(watch))?)
    };
    by_halves(0..total, &one, merge)
}

fn by_halves<T: Send>(
    Range { start, end }: Range<u64>,
    one: &(impl Fn(u64) -> Result<T, RunError> + Sync),
    merge: fn(T, T) -> T,
) -> Result<T, RunError> {
    if end - start == 1 {
        return one(start);
    }
    let middle = start.midpoint(end);
    let (earlier, later) =
        rayon::join(|| by_halves(start..middle, one, merge), || by_halves(middle..end, one, merge));
    Ok(merge(earlier?, later?))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_placement_has_one_number() {
        for (drawn, placements) in [(0, 1), (1, 19), (3, 969), (17, 171), (19, 1)] {
            let setup = Setup::walk().side(3).drawn(drawn).build().unwrap();
            assert_eq!(count(&setup, drawn), placements as f64);
            let all: BTreeSet<Vec<Point>> = (0..placements).map(|number| numbered(&setup, number)).collect();
            assert_eq!(all.len() as u64, placements);
            assert!(all.iter().all(|points| points.len() == drawn && points.is_sorted_by(|a, b| a < b)));
        }
    }
}
