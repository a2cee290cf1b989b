//! Sums over rows of numbers, written so that the compiler turns them into vector instructions.
//!
//! No sum is reordered or fused, so every instruction set gives the same result.

use std::ops::{Deref, DerefMut};

/// How many numbers are tested at once.
pub(crate) const LANES: usize = 64;

/// Begins on a cache line, so that no vector straddles two.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row<T, const N: usize>(pub(crate) [T; N]);

impl<T: Copy + Default, const N: usize> Default for Row<T, N> {
    #[inline(always)]
    fn default() -> Self {
        Row([T::default(); N])
    }
}

impl<T, const N: usize> Deref for Row<T, N> {
    type Target = [T; N];

    #[inline(always)]
    fn deref(&self) -> &[T; N] {
        &self.0
    }
}

impl<T, const N: usize> DerefMut for Row<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T; N] {
        &mut self.0
    }
}

/// Runs `work` with the widest vectors that this processor has. They reach only the code that is inlined into it.
#[inline(always)]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(work)
}

/// The lanes that pass a test, without a branch for each. They come in a fixed order, but not in theirs.
///
/// The compiler finds no vector instruction for gathering bits, so the tests give bytes. Eight words of them are
/// laid over each other, which transposes them.
#[inline(always)]
pub(crate) fn lanes_where(test: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
    let mut bytes = [0; LANES];
    for (lane, byte) in bytes.iter_mut().enumerate() {
        *byte = u8::from(test(lane));
    }
    let mut passed = 0;
    for (shift, &word) in bytes.as_chunks().0.iter().enumerate() {
        passed |= u64::from_le_bytes(word) << shift;
    }
    std::iter::from_fn(move || {
        let bit = (passed != 0).then(|| passed.trailing_zeros() as usize % LANES);
        passed &= passed.wrapping_sub(1);
        bit.map(|bit| bit % 8 * 8 + bit / 8)
    })
}

impl<const N: usize> Row<f32, N> {
    #[inline(always)]
    pub(crate) fn add_scaled(&mut self, row: &Self, factor: f32) {
        for n in 0..N {
            self[n] += row[n] * factor;
        }
    }

    /// In WebAssembly, `f32::max` is a call into the maths library, and is not vectorised.
    #[inline(always)]
    pub(crate) fn relu(mut self) -> Self {
        for n in 0..N {
            self[n] = if self[n] > 0.0 { self[n] } else { 0.0 };
        }
        self
    }

    /// Sums in eight lanes, since the compiler would not vectorise a plain sum.
    #[inline(always)]
    pub(crate) fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 8];
        for (a, b) in self.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
            for n in 0..8 {
                lanes[n] += a[n] * b[n];
            }
        }
        ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
    }
}
