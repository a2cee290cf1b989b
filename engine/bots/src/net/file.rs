//! A weights file: a few lines that say what it was made for, an empty line, and the weights.
//!
//! The head's weights take two bytes each. An input's row is a step and then a byte for each weight, which counts
//! in those steps. The row of an input that never occurs is only its step, which is zero.

use super::vector::Row;
use super::{Head, NARROW, Net, WEIGHT_ONE, WIDE};
use crate::Section;

fn first_line() -> String {
    format!("tablenaut net {WIDE}x{NARROW}")
}

fn named_number(line: &str) -> Option<(&str, u64)> {
    let (name, number) = line.rsplit_once(": ")?;
    Some((name, number.parse().ok()?))
}

impl Net {
    pub fn to_bytes(&self) -> Vec<u8> {
        let sections = self.sections.iter().map(|Section { name, places }| format!("{name}: {places}\n"));
        let text = format!("{}\ngames: {}\n{}\n", first_line(), self.games, sections.collect::<String>());
        let mut bytes = text.into_bytes();
        let head = self.head.0.iter().flat_map(|row| row.0);
        bytes.extend(head.flat_map(|weight| ((weight * WEIGHT_ONE).round() as i16).to_le_bytes()));
        for row in &self.inputs {
            let largest = row.iter().map(|weight| weight.unsigned_abs()).max().unwrap_or(0);
            let step = largest.div_ceil(127).min(255) as u8;
            bytes.push(step);
            if step != 0 {
                bytes.extend(
                    row.map(|weight| ((f32::from(weight) / f32::from(step)).round() as i8).cast_unsigned()),
                );
            }
        }
        bytes
    }

    /// `None` unless [`Net::to_bytes`] wrote them, for layers of today's sizes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Net> {
        let (text, weights) = bytes.split_at(bytes.windows(2).position(|pair| pair == b"\n\n")? + 2);
        let mut lines = str::from_utf8(text).ok()?.trim_end().strip_prefix(&first_line())?.lines().skip(1);
        let (_, games) = named_number(lines.next()?)?;
        let section = |line| {
            named_number(line).map(|(name, places)| Section { name: name.into(), places: places as usize })
        };
        let sections: Vec<Section> = lines.map(section).collect::<Option<_>>()?;

        let (head, mut rest) = weights.split_at_checked(2 * Head::ROWS * NARROW)?;
        let head_row = |pairs: &[[u8; 2]; NARROW]| {
            Row(pairs.map(|pair| f32::from(i16::from_le_bytes(pair)) / WEIGHT_ONE))
        };
        let head = Head(head.as_chunks().0.as_chunks().0.iter().map(head_row).collect());
        let mut inputs = Vec::new();
        while let Some((&step, after)) = rest.split_first() {
            let (row, after) = if step == 0 { (&[0; WIDE], after) } else { after.split_first_chunk()? };
            inputs.push(Row(row.map(|byte| i16::from(byte.cast_signed()) * i16::from(step))));
            rest = after;
        }
        let places: usize = sections.iter().map(|section| section.places).sum();
        (inputs.len() == places).then_some(Net { sections, games, inputs, head })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_names_its_features_and_is_refused_when_cut_short() {
        let sections = vec![Section { name: "own hand".into(), places: 2 }];
        let inputs = vec![Row::default(), Row(std::array::from_fn(|n| 3 * n as i16))];
        let net = Net { sections, games: 7, inputs, head: Head(vec![Row([-0.25; NARROW]); Head::ROWS]) };
        let bytes = net.to_bytes();
        assert!(bytes.starts_with(b"tablenaut net 128x32\ngames: 7\nown hand: 2\n\n"));
        assert_eq!(Net::from_bytes(&bytes), Some(net));
        for cut in [1, 1 + WIDE, bytes.len() - 30] {
            assert_eq!(Net::from_bytes(&bytes[..bytes.len() - cut]), None);
        }
    }
}
