//! Runs a kernel, written once, on the vector instructions that the CPU turns out to have.

use fearless_simd::{Level, Simd};

/// The code that plays the games. All give the same results, game by game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The readable rules: slow, and the reference for the others.
    Rules,
    /// The kernels, on only those instructions that every CPU of this architecture has.
    Portable,
    /// The kernels, on the widest vector instructions that this CPU turns out to have.
    Vector,
    /// As [`Self::Vector`], but on x86 with nothing past AVX2.
    UpToAvx2,
    /// As [`Self::Vector`], but on x86 with nothing past SSE4.2.
    UpToSse42,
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
        Kernel::Portable => Some(arch::portable()),
        Kernel::Vector => Some(Level::new()),
        Kernel::UpToAvx2 => Some(arch::avx2().unwrap_or_else(Level::new)),
        Kernel::UpToSse42 => Some(arch::sse4_2().unwrap_or_else(Level::new)),
    }
}

/// Runs the job on these instructions. The `dispatch!` of `fearless_simd` would not let
/// a caller choose a lower level than the build's.
pub fn run(level: Level, job: impl Job) {
    #[cfg(test)]
    if let Level::Fallback(simd) = level {
        return run_on(simd, job);
    }
    arch::run(level, job);
}

/// Asks the CPU to bring this value into its cache, and does not wait for it. Only x86-64 is asked.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline]
            fn ask(sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        if let Some(sse2) = Level::baseline().as_sse2() {
            ask(sse2, std::ptr::from_ref(_value).cast());
        }
    }
}

#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod arch {
    use super::{Job, Level, run_on};

    pub fn portable() -> Level {
        Level::baseline().as_sse2().map_or(Level::baseline(), Level::Sse2)
    }

    pub fn sse4_2() -> Option<Level> {
        Level::new().as_sse4_2().map(Level::Sse4_2)
    }

    pub fn avx2() -> Option<Level> {
        Level::new().as_avx2().map(Level::Avx2)
    }

    pub fn run(level: Level, job: impl Job) {
        match level {
            Level::Avx512(simd) => run_on(simd, job),
            Level::Avx2(simd) => run_on(simd, job),
            Level::Sse4_2(simd) => run_on(simd, job),
            _ => run_on(level.as_sse2().expect("the build assumes SSE2"), job),
        }
    }
}

/// Everywhere else the build has one level: NEON, WebAssembly's vectors, or plain scalar code.
#[cfg(not(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2")))]
mod arch {
    use super::{Job, Level, run_on};

    pub fn portable() -> Level {
        Level::baseline()
    }

    pub fn sse4_2() -> Option<Level> {
        None
    }

    pub fn avx2() -> Option<Level> {
        None
    }

    pub fn run(_: Level, job: impl Job) {
        cfg_select! {
            all(target_arch = "aarch64", target_feature = "neon") => {
                run_on(Level::baseline().as_neon().expect("the build assumes NEON"), job);
            }
            all(target_arch = "wasm32", target_feature = "simd128") => {
                run_on(Level::baseline().as_wasm_simd128().expect("the build assumes vectors"), job);
            }
            _ => { run_on(fearless_simd::Fallback::new(), job); }
        }
    }
}

fn run_on<S: Simd>(simd: S, job: impl Job) {
    simd.vectorize(
        #[inline(always)]
        || job.run(simd),
    );
}

/// Lists plain scalar code, the portable level, and each vector level that this CPU has.
#[cfg(test)]
pub fn levels() -> Vec<Level> {
    let levels =
        [Some(Level::fallback()), Some(arch::portable()), arch::sse4_2(), arch::avx2(), Some(Level::new())];
    let mut levels: Vec<Level> = levels.into_iter().flatten().collect();
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn a_cap_gives_the_widest_level_within_it() {
        let has = |level: Level| {
            [level.as_sse4_2().is_some(), level.as_avx2().is_some(), level.as_avx512().is_some()]
        };
        let [sse4_2, avx2, _] = has(Level::new());
        assert_eq!(level_of(Kernel::UpToAvx2).map(has), Some([sse4_2, avx2, false]));
        assert_eq!(level_of(Kernel::UpToSse42).map(has), Some([sse4_2, false, false]));
        assert_eq!(level_of(Kernel::Portable).map(has), Some([false; 3]));
    }
}
