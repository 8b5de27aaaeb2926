//! The limit of every kernel: how many words a second all cores can draw, with no game played.

use std::hint::black_box;
use std::time::Instant;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Dxsm;
use rayon::prelude::*;

const STREAMS: u64 = 2000;
const WORDS_PER_STREAM: u64 = 1_000_000;

fn main() {
    let start = Instant::now();
    (0..STREAMS).into_par_iter().for_each(|number| {
        let mut stream = Pcg64Dxsm::seed_from_u64(number);
        black_box((0..WORDS_PER_STREAM).fold(0, |sum, _| sum ^ stream.next_u64()));
    });
    println!("{:.0} words/s", (STREAMS * WORDS_PER_STREAM) as f64 / start.elapsed().as_secs_f64());
}
