//! Keeps a large piece of a kernel in a function of its own, still compiled with the CPU's instructions.
//!
//! All else is inlined. As one function, a kernel would take minutes to compile, and its loops would compete for
//! registers.

use fearless_simd::Simd;

macro_rules! apart {
    ($simd:expr, $work:expr) => {
        $crate::base::apart::call(
            $simd,
            #[inline(always)]
            || $work,
        )
    };
}

/// Keeps a small, often repeated piece apart in the tests alone. They also build the kernel as scalar code, in which
/// such pieces are huge.
macro_rules! apart_in_tests {
    ($simd:expr, $work:expr) => {
        cfg_select! {
            test => { $crate::base::apart::apart!($simd, $work) }
            _ => { $work }
        }
    };
}
pub(crate) use {apart, apart_in_tests};

#[inline(never)]
pub fn call<T>(simd: impl Simd, work: impl FnOnce() -> T) -> T {
    simd.vectorize(work)
}
