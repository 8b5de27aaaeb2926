//! Tables in which each lane looks up its own entry.

use fearless_simd::prelude::*;

use super::bytes::{Bytes, both, splat};

/// `N` entries, each with an index below 16. The other indices give 0.
#[derive(Clone, Copy)]
pub struct Lookup<S: Simd, const N: usize> {
    entries: [(i8, i8); N],
    table: S::i8s,
}

impl<S: Simd, const N: usize> Lookup<S, N> {
    #[inline(always)]
    pub fn new(simd: S, entries: [(i8, i8); N]) -> Self {
        let mut table = [0; 16];
        entries.iter().for_each(|&(index, value)| table[index as usize] = value);
        Self { entries, table: S::i8s::block_splat(table.simd_into(simd)) }
    }

    #[inline(always)]
    pub fn get(&self, indices: Bytes<S>) -> Bytes<S> {
        Bytes(both!(half => self.of_vector(indices.0[half])))
    }

    #[inline(always)]
    pub fn of_vector(&self, indices: S::i8s) -> S::i8s {
        let simd = indices.token();
        if can_shuffle(simd) {
            return self.table.swizzle_dyn_within_blocks(indices.cast_unsigned());
        }
        let zero = S::i8s::splat(simd, 0);
        let mut found = zero;
        for &(index, value) in &self.entries {
            found |= indices.simd_eq(index).select(S::i8s::splat(simd, value), zero);
        }
        found
    }
}

/// SSE2 has no instruction that shuffles bytes.
#[inline(always)]
pub fn can_shuffle(_simd: impl Simd) -> bool {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => { _simd.level().as_sse4_2().is_some() }
        _ => { true }
    }
}

/// Each lane's entry in a table for every byte. The indices that matter are below `used`.
#[inline(always)]
pub fn entries<S: Simd>(table: &[u8; 256], used: usize, indices: Bytes<S>) -> Bytes<S> {
    let simd = indices.simd();
    let rows = &table.as_chunks().0[..used.div_ceil(16)];
    if Bytes::<S>::LANES == 128 {
        by_wide_shuffles(table, indices)
    } else if can_shuffle(simd) && 4 * rows.len() <= Bytes::<S>::LANES {
        row_by_row(rows, indices)
    } else {
        let indices = indices.to_array();
        Bytes::from_fn(simd, |lane| table[usize::from(indices[lane])])
    }
}

#[inline(always)]
fn row_by_row<S: Simd>(rows: &[[u8; 16]], indices: Bytes<S>) -> Bytes<S> {
    let simd = indices.simd();
    let [columns, mut rows_on] = indices.nibbles();
    let mut found = splat(simd, 0);
    for &row in rows {
        let row = S::u8s::block_splat(row.simd_into(simd)).cast_signed();
        let in_row = Bytes(both!(half => row.swizzle_dyn_within_blocks(columns.0[half].cast_unsigned())));
        found = rows_on.simd_eq(0).select(in_row, found);
        rows_on = rows_on - 1;
    }
    found
}

/// Only AVX-512 can shuffle half of the table at once.
#[inline(always)]
fn by_wide_shuffles<S: Simd>(table: &[u8; 256], indices: Bytes<S>) -> Bytes<S> {
    let simd = indices.simd();
    let within = indices & 127;
    let tables = [Bytes::load(simd, table), Bytes::load(simd, &table[128..])];
    let [low, high] = both!(part => {
        let [first, second] = tables[part].0;
        Bytes(both!(half => first.concat_swizzle_dyn(second, within.0[half].cast_unsigned())))
    });
    indices.simd_lt(0).select(high, low)
}
