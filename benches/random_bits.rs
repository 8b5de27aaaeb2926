//! The limit of every kernel: how many words a second all cores can draw, with no game played.

// The generator is private to the crate, so its files are compiled again here.
#[allow(dead_code, unused_imports)]
#[path = "../src/base"]
mod base {
    pub mod bundle;
    pub mod simd;
    pub mod stream;
}

use std::hint::black_box;
use std::time::Instant;

use fearless_simd::Level;
use fearless_simd::prelude::*;
use rayon::prelude::*;

use self::base::bundle::Bundle;
use self::base::simd::{self, Job};
use self::base::stream::{Purpose, Streams};

const JOBS: u64 = 1000;
const WORDS_PER_JOB: usize = 4_000_000;

/// Draws from the streams numbered from this one up.
struct Draw(u64);

impl Job for Draw {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let mut bundle = Bundle::open(simd, &Streams::new(1), Purpose::Races, self.0);
        let mut sum = bundle.draw();
        for _ in 1..WORDS_PER_JOB / Bundle::<S>::LANES {
            sum ^= bundle.draw();
        }
        black_box(sum);
    }
}

fn main() {
    let start = Instant::now();
    (0..JOBS).into_par_iter().for_each(|job| simd::run(Level::new(), Draw(8 * job)));
    println!("{:.0} words/s", JOBS as f64 * WORDS_PER_JOB as f64 / start.elapsed().as_secs_f64());
}
