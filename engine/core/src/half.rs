//! The 16-bit floats in which an observation is written.
//!
//! It has only whole numbers and halves, so these conversions leave out tiny and infinite ones, and need no branch.

/// The bits of an IEEE `binary16`.
pub(crate) type Half = u16;

pub(crate) const ONE: Half = narrow(1.0);
/// Up to this size, whole numbers and halves are exact.
pub(crate) const EXACT: f32 = 1024.0;

const SIGN: u32 = 0x8000;
const REBIAS: u32 = (127 - 15) << 10;
const LARGEST: u32 = 0x7bff;

/// Rounds towards zero.
#[inline]
pub(crate) const fn narrow(value: f32) -> Half {
    let bits = value.to_bits();
    let size = (bits << 1 >> 14).saturating_sub(REBIAS);
    (bits >> 16 & SIGN | if size < LARGEST { size } else { LARGEST }) as Half
}

#[inline]
pub(crate) fn widen(half: Half) -> f32 {
    let size = u32::from(half) & !SIGN;
    f32::from_bits((u32::from(half) & SIGN) << 16 | if size == 0 { 0 } else { (size + REBIAS) << 13 })
}

/// The numbers from 0 to 256, which is the most cards that a bag holds.
pub(crate) static COUNTS: [Half; 257] = {
    let mut counts = [0; _];
    let mut count = 0;
    while count < counts.len() {
        counts[count] = narrow(count as f32);
        count += 1;
    }
    counts
};

/// By a byte, a 0 or a 1 for each of its bits.
pub(crate) static BITS: [[Half; 8]; 256] = {
    let mut bits = [[0; _]; _];
    let mut cell = 0;
    while cell < 256 * 8 {
        bits[cell / 8][cell % 8] = ONE * ((cell / 8) >> (cell % 8) & 1) as Half;
        cell += 1;
    }
    bits
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_have_the_bits_that_the_standard_gives_them() {
        let known = [(0.0, 0), (0.5, 0x3800), (1.0, 0x3c00), (-2.0, 0xc000), (2049.0, 0x6800), (1e9, 0x7bff)];
        known.into_iter().for_each(|(value, bits)| assert_eq!(narrow(value), bits, "{value}"));
    }

    #[test]
    fn whole_numbers_and_halves_come_back_as_they_were() {
        let most = 2 * EXACT as i32;
        (-most..=most).map(|n| n as f32 / 2.0).for_each(|value| assert_eq!(widen(narrow(value)), value));
    }
}
