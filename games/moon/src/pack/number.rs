//! The numbers on cards and sheets.

use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Serialize, Serializer};
use ts_rs::TS;

/// Counted in halves, because a campaign's deck can hold an 8½.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, TS, BorshSerialize, BorshDeserialize,
)]
#[ts(rename = "CardNumber", type = "number | 'x'")]
pub struct Number(u8);

impl Number {
    /// The highest that an Astronaut can make.
    pub(crate) const HIGHEST: u8 = 17;
    /// The highest on a card.
    pub(crate) const LIMIT: u8 = 99;
    /// Stands in for a number on three cards of the campaign, and fits anywhere.
    pub(crate) const X: Number = Number(u8::MAX);

    pub(crate) const fn whole(number: u8) -> Number {
        Number(2 * number)
    }

    /// Its value, if it is a whole number from 0 to 17. No other is ever changed.
    #[inline]
    pub(crate) fn ordinary(self) -> Option<u8> {
        (self.0.is_multiple_of(2) && self.0 <= 2 * Number::HIGHEST).then_some(self.0 / 2)
    }

    /// The ordinary number at it or just below.
    #[inline]
    pub(crate) fn floor(self) -> u8 {
        (self.0 / 2).min(Number::HIGHEST)
    }

    /// Changed as far as it will go.
    #[inline]
    pub(crate) fn shifted(self, by: i8) -> Number {
        self.ordinary().map_or(self, |n| Number::whole(n.saturating_add_signed(by).min(Number::HIGHEST)))
    }

    /// The numbers that a change of up to `reach` can make of it, rising.
    #[inline]
    pub(crate) fn around(self, reach: u8) -> impl Iterator<Item = Number> + Clone {
        let [lowest, highest] = [-(reach as i8), reach as i8].map(|by| self.shifted(by).0);
        (0..(highest - lowest) / 2 + 1).map(move |step| Number(lowest + 2 * step))
    }

    /// Whether it can be used as an odd number, or as an even one. An X can be either, and 8½ counts as 8.
    pub(crate) fn has_parity(self, odd: bool) -> bool {
        self == Number::X || (self.0 / 2 % 2 == 1) == odd
    }

    /// An X is larger than any.
    pub(crate) fn value(self) -> f32 {
        f32::from(self.0) / 2.0
    }

    /// As a card shows it: `7`, `8½` or `X`.
    pub(crate) fn printed(self) -> String {
        self.to_string().replace(".5", "½").to_uppercase()
    }

    /// Every ordinary number.
    pub(crate) fn all() -> impl Iterator<Item = Number> + Clone {
        (0..=Number::HIGHEST).map(Number::whole)
    }
}

/// As in moves and packs: `7`, `8.5` or `x`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Number::X { f.write_str("x") } else { self.value().fmt(f) }
    }
}

impl FromStr for Number {
    type Err = ();

    fn from_str(text: &str) -> Result<Number, ()> {
        if text.eq_ignore_ascii_case("x") {
            return Ok(Number::X);
        }
        let halves = 2.0 * text.replace('½', ".5").replace(',', ".").parse::<f32>().map_err(drop)?;
        let sound = halves.fract() == 0.0 && (0.0..=2.0 * f32::from(Number::LIMIT)).contains(&halves);
        sound.then_some(Number(halves as u8)).ok_or(())
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            u8::MAX => serializer.serialize_str("x"),
            halves if halves.is_multiple_of(2) => serializer.serialize_u8(halves / 2),
            halves => serializer.serialize_f32(f32::from(halves) / 2.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn around(text: &str) -> String {
        text.parse::<Number>().unwrap().around(2).map(|n| n.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn only_whole_numbers_from_0_to_17_can_be_changed() {
        assert_eq!([around("1"), around("16")], ["0 1 2 3", "14 15 16 17"]);
        assert_eq!([around("8½"), around("42"), around("X")], ["8.5", "42", "x"]);
    }

    #[test]
    fn a_number_is_a_whole_or_a_half_up_to_99() {
        assert!(Number::whole(8) < "8,5".parse().unwrap() && Number::whole(9) > "8.5".parse().unwrap());
        for text in ["8.25", "-1", "99.5", "nan", "inf", ""] {
            assert_eq!(text.parse::<Number>(), Err(()), "{text}");
        }
    }
}
