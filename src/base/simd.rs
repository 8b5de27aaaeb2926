//! Runs a kernel, written once, on the vector instructions that the CPU turns out to have.

use fearless_simd::{Level, Simd};

/// The code that plays the games. All three give the same results, game by game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The readable rules: slow, and the reference for the other two.
    Rules,
    /// The kernels, on only those instructions that every CPU of this architecture has.
    Portable,
    /// The kernels, on the widest vector instructions that this CPU turns out to have.
    Vector,
}

/// Code that is generic over the instruction set.
///
/// `run` and all that it calls must be `#[inline(always)]`, or they are compiled without those instructions.
pub trait Job {
    fn run<S: Simd>(self, simd: S);
}

/// The instructions for `kernel`, or `None` for the readable rules.
pub fn level_of(kernel: Kernel) -> Option<Level> {
    match kernel {
        Kernel::Rules => None,
        Kernel::Portable => Some(portable()),
        Kernel::Vector => Some(Level::new()),
    }
}

/// What every CPU of the build's architecture has.
fn portable() -> Level {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = Level::baseline().as_sse2() {
        return Level::Sse2(sse2);
    }
    Level::baseline()
}

/// The crate's own `dispatch!` would not let a caller choose a lower level than the build's.
pub fn run(level: Level, job: impl Job) {
    match level {
        #[cfg(test)]
        Level::Fallback(simd) => run_on(simd, job),
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(simd) => run_on(simd, job),
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(simd) => run_on(simd, job),
        #[cfg(target_arch = "x86_64")]
        Level::Sse4_2(simd) => run_on(simd, job),
        #[cfg(target_arch = "x86_64")]
        _ => run_on(level.as_sse2().expect("every x86-64 CPU has SSE2"), job),
        #[cfg(target_arch = "aarch64")]
        _ => run_on(level.as_neon().expect("every 64-bit ARM CPU has NEON"), job),
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        _ => run_on(fearless_simd::Fallback::new(), job),
    }
}

fn run_on<S: Simd>(simd: S, job: impl Job) {
    simd.vectorize(
        #[inline(always)]
        || job.run(simd),
    );
}

/// Plain scalar code, the portable level, and each vector level that this CPU has.
#[cfg(test)]
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let vector = [
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let vector = [Some(best)];
    [Level::fallback(), portable()].into_iter().chain(vector.into_iter().flatten()).collect()
}

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
