//! Each kernel against the readable rules, on one thread, in games a second.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use hasard::race::{Setup, Strategy};
use hasard::{Kernel, Scenario};

/// Each set-up, and enough games to dwarf what a kernel prepares before its first.
const JOBS: [(&str, u64); 8] = [
    ("walk", 1 << 20),
    ("walk --level 3", 1 << 16),
    ("hikers", 1 << 14),
    ("hikers --players 3 --level 3", 1 << 14),
    ("race", 1 << 20),
    ("race --strategy best", 1 << 20),
    ("race --strategy expert", 1 << 20),
    ("race --players 4 --deck X=12,H=12,cX=6,I=6", 1 << 18),
];

fn kernels(criterion: &mut Criterion) {
    for (line, games) in JOBS {
        let scenario: Scenario = line.parse().expect("the set-up is valid");
        let mut group = criterion.benchmark_group(line);
        group.sample_size(20);
        for (kernel, games) in
            [(Kernel::Rules, games / 32), (Kernel::Portable, games), (Kernel::Vector, games)]
        {
            group.throughput(Throughput::Elements(games));
            group.bench_function(format!("{kernel:?}").to_lowercase(), |bencher| {
                bencher.iter(|| scenario.play(black_box(1), games, kernel));
            });
        }
        group.finish();
    }
}

/// The default solve of `expert`, on all threads.
fn solve(criterion: &mut Criterion) {
    let builder = Setup::builder().strategies([Strategy::Expert]);
    let mut group = criterion.benchmark_group("solve");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("expert", |bencher| {
        bencher.iter(|| builder.build().expect("the set-up is valid").prepare(&()));
    });
    group.finish();
}

criterion_group!(benches, kernels, solve);
criterion_main!(benches);
