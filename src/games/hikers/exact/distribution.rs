//! The chance of getting home with exactly 0, 1, 2, … turns, steps or rebounds.
//!
//! Layer k holds that chance of k from every position. A turn that counts c leads to layer k − c, so
//! each layer follows from the few before it. Turns that count nothing stay in the layer, which a solve
//! then settles.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::Measure;
use super::chain::{Chain, Way};
use super::positions::HOME;
use crate::base::stats::chain::Eliminated;
use crate::base::stats::krylov::leap_ahead;
use crate::base::watch::Meter;
use crate::games::error::RunError;

/// Where a layer is this costly, short leaps overshoot less.
const MANY_POSITIONS: usize = 100_000;
const TOLERANCE: f64 = 1e-14;
/// A stop is heeded only after this many ways, so that an interrupted run still gets a quick exact column.
const GRACE: usize = 500_000_000;

#[derive(Clone, Copy)]
pub struct Pace {
    /// This many layers are worked out one by one.
    one_by_one: usize,
    /// A longer tail is covered in leaps of this many layers.
    leap: usize,
}

impl Pace {
    const USUAL: Self = Self { one_by_one: 600, leap: 120 };

    pub fn of(chain: &Chain) -> Self {
        if chain.count() > MANY_POSITIONS { Self { one_by_one: 160, leap: 16 } } else { Self::USUAL }
    }

    /// This suits a tail that is likely to end soon, at a place that is not known. Leaps would have to go all the way.
    pub fn patient(self) -> Self {
        Self { one_by_one: Self::USUAL.one_by_one, ..self }
    }
}

/// The first chances of a distribution, with the layers that the next ones follow from.
#[derive(Clone)]
pub struct Head {
    chances: Vec<f64>,
    window: Vec<f64>,
}

impl Head {
    fn first(layers: &mut Layers) -> Result<Self, RunError> {
        let mut window = vec![0.0; layers.depth * layers.chain.count()];
        Ok(Self { chances: vec![layers.advance(&mut window, 1.0)?], window })
    }

    /// Does `work`. On a large chain, a thread that it leaves idle starts on the distribution of the turns meanwhile.
    /// How far that gets changes no result.
    pub fn beside<T: Send>(chain: &Chain, work: impl FnOnce() -> T + Send) -> (T, Option<Self>) {
        if chain.count() <= MANY_POSITIONS {
            return (work(), None);
        }
        let is_done = AtomicBool::new(false);
        let work = || {
            let result = work();
            is_done.store(true, Relaxed);
            result
        };
        rayon::join(work, || Self::until(chain, &is_done).ok())
    }

    fn until(chain: &Chain, is_done: &AtomicBool) -> Result<Self, RunError> {
        let meter = Meter::unwatched();
        let mut layers = Layers::new(chain, Measure::Turns, &meter);
        let mut head = Self::first(&mut layers)?;
        while !is_done.load(Relaxed) && head.chances.len() <= Pace::of(chain).one_by_one {
            head.chances.push(layers.advance(&mut head.window, 0.0)?);
        }
        Ok(head)
    }
}

/// The chances of the values from 0 to the `last` one needed, which may depend on the chances so far.
/// `head` is of the turns, and serves only them.
pub fn chances(
    chain: &Chain,
    measure: Measure,
    head: Option<&Head>,
    Pace { one_by_one, leap: length }: Pace,
    mut last: impl FnMut(&[f64]) -> u32,
    meter: &Meter,
) -> Result<Vec<f64>, RunError> {
    let mut layers = Layers::new(chain, measure, meter);
    let Head { chances: known, mut window } = match head.filter(|_| measure == Measure::Turns) {
        Some(head) => head.clone(),
        None => Head::first(&mut layers)?,
    };
    layers.made = known.len();
    let mut chances = vec![known[0]];
    while chances.len() <= one_by_one.min(last(&chances) as usize) {
        chances.push(match known.get(chances.len()) {
            Some(&chance) => chance,
            None => layers.advance(&mut window, 0.0)?,
        });
    }
    let count = chances.len().max(last(&chances) as usize + 1);
    let leaps = (count - chances.len()).div_ceil(length);
    let leap = |window: &mut [f64]| (0..length).map(|_| layers.advance(window, 0.0)).collect();
    chances.extend(leap_ahead(window, leaps, TOLERANCE, leap)?.into_iter().map(|chance| chance.max(0.0)));
    chances.truncate(count);
    Ok(chances)
}

struct Layers<'a> {
    chain: &'a Chain,
    measure: Measure,
    /// The most that one turn counts, and so the layers to keep.
    depth: usize,
    /// The chain of the turns that count nothing, if there can be any.
    idle: Option<Eliminated>,
    next: Vec<f64>,
    made: usize,
    meter: &'a Meter<'a>,
}

impl<'a> Layers<'a> {
    fn new(chain: &'a Chain, measure: Measure, meter: &'a Meter<'a>) -> Self {
        let is_idle = |way: Way| way.counts()[measure as usize] == 0;
        let depth = measure.most_in_a_turn();
        let idle = (measure != Measure::Turns).then(|| chain.eliminated(is_idle));
        Self { chain, measure, depth, idle, next: vec![0.0; chain.count()], made: 0, meter }
    }

    /// Adds a layer at the front of `window`, and gives its chance from the start. `at_home` is that
    /// layer's chance once every pawn is home: 1 for layer 0, and 0 after it.
    fn advance(&mut self, window: &mut [f64], at_home: f64) -> Result<f64, RunError> {
        let chain = self.chain;
        let measure = self.measure;
        let count = self.chain.count();
        self.made += 1;
        self.meter.reach(self.made as u64);
        if self.made.saturating_mul(chain.way_count()) > GRACE {
            self.meter.check()?;
        }
        let earlier = &*window;
        self.next.par_iter_mut().enumerate().with_min_len(8192).for_each(|(position, chance)| {
            [*chance] = match measure {
                // This is a short cut for the one measure that millions of positions have.
                Measure::Turns => chain.mean(position, |way| [earlier[way.to()]]),
                _ => chain.mean(position, |way| match usize::from(way.counts()[measure as usize]) {
                    0 => [if way.to() == HOME { at_home } else { 0.0 }],
                    counted => [earlier[(counted - 1) * count + way.to()]],
                }),
            };
        });
        if let Some(idle) = &self.idle {
            idle.accumulate(&mut self.next);
        }
        self.next[HOME] = at_home;
        window.copy_within(..window.len() - count, count);
        window[..count].copy_from_slice(&self.next);
        Ok(self.next[chain.start])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hikers::setup::Setup;

    #[test]
    fn a_head_start_changes_no_chance() {
        let chain = Chain::new(&Setup::builder().side(3).players(1).build().unwrap(), &[], &()).unwrap();
        let longest = Head::until(&chain, &false.into()).unwrap();
        let shortest = Head::until(&chain, &true.into()).unwrap();
        assert!(longest.chances.len() > 100 && shortest.chances.len() == 1);
        for last in [20, 2000] {
            let after = |head| {
                chances(&chain, Measure::Turns, head, Pace::of(&chain), |_| last, &Meter::unwatched())
                    .unwrap()
            };
            assert_eq!(after(Some(&longest)), after(None));
            assert_eq!(after(Some(&shortest)), after(None));
        }
    }
}
