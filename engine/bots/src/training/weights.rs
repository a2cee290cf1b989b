//! A net's weights in full precision, and their gradient.

use tablenaut_core::Dice;

use crate::features::ONE;
use crate::net::vector::Row;
use crate::net::{Head, NARROW, Narrow, WEIGHT_ONE, WIDE, Wide};
use crate::{Net, Section};

/// Each is a place and its amount.
pub(super) type Inputs = [(u16, i16)];

#[derive(Clone)]
pub(super) struct Weights {
    pub(super) inputs: Vec<Wide>,
    pub(super) head: Head,
}

/// The result of a forward pass.
pub(super) struct Activations {
    wide: Wide,
    narrow: Narrow,
    pub(super) outputs: [f32; 2],
}

fn random<const N: usize>(range: f32, dice: &mut Dice) -> Row<f32, N> {
    Row([(); N].map(|()| range * (dice.below(2001) as f32 / 1000.0 - 1.0)))
}

#[inline(always)]
fn amount(whole: i16) -> f32 {
    f32::from(whole) / f32::from(ONE)
}

impl Weights {
    pub(super) fn zero(places: usize) -> Weights {
        Weights { inputs: vec![Row::default(); places], head: Head(vec![Row::default(); Head::ROWS]) }
    }

    /// Its outputs start at zero.
    pub(super) fn untrained(places: usize, dice: &mut Dice) -> Weights {
        let mut weights = Weights::zero(places);
        weights.inputs.fill_with(|| random(0.03, dice));
        for row in &mut weights.head.0[..WIDE] {
            *row = random(0.15, dice);
            row[..2].fill(0.0);
        }
        weights
    }

    /// Those of a trained net, for features that may have changed since. New places start without any effect.
    pub(super) fn of(net: &Net, sections: &[Section]) -> Weights {
        let rows_of = |Section { name, places }: &Section| {
            let mut rest = &net.inputs[..];
            let mut known = net.sections.iter().map(|it| (&it.name, rest.split_off(..it.places)));
            let rows = known.find(|&(known, _)| known == name).and_then(|(_, rows)| rows).unwrap_or_default();
            let rows = rows.iter().map(|row| Row(row.map(|weight| f32::from(weight) / WEIGHT_ONE)));
            rows.chain(std::iter::repeat(Row::default())).take(*places)
        };
        Weights { inputs: sections.iter().flat_map(rows_of).collect(), head: net.head.clone() }
    }

    pub(super) fn to_net(&self, sections: &[Section], games: u64) -> Net {
        let quantised = |row: &Wide| Row(row.map(|weight| (weight * WEIGHT_ONE).round_ties_even() as i16));
        Net {
            sections: sections.to_vec(),
            games,
            inputs: self.inputs.iter().map(quantised).collect(),
            head: self.head.clone(),
        }
    }

    #[inline(always)]
    pub(super) fn forward(&self, inputs: &Inputs) -> Activations {
        let mut sums = Wide::default();
        for &(place, whole) in inputs {
            sums.add_scaled(&self.inputs[usize::from(place)], amount(whole));
        }
        let wide = Head::activate(sums);
        let (narrow, outputs) = self.head.forward(&wide);
        Activations { wide, narrow, outputs }
    }

    /// Backpropagates the output errors of one example, and adds its gradient to `sum`.
    #[inline(always)]
    pub(super) fn backpropagate(
        &self,
        inputs: &Inputs,
        activations: &Activations,
        errors: [f32; 2],
        sum: &mut Weights,
    ) {
        let mut narrow = Narrow::default();
        for (row, error) in (WIDE..).zip(errors) {
            sum.head.0[row].add_scaled(&activations.narrow, error);
            narrow.add_scaled(&self.head.0[row], error);
        }
        for n in 0..NARROW {
            narrow[n] = if activations.narrow[n] > 0.0 { narrow[n] } else { 0.0 };
        }
        narrow[0] += errors[0];
        narrow[1] += errors[1];
        let mut wide = Wide::default();
        Head::each_active(
            &activations.wide,
            #[inline(always)]
            |unit, value| {
                sum.head.0[unit].add_scaled(&narrow, value);
                wide[unit] = self.head.0[unit].dot(&narrow);
            },
        );
        wide[0] = 0.0;
        for &(place, whole) in inputs {
            sum.inputs[usize::from(place)].add_scaled(&wide, amount(whole));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Accumulator;

    const EXAMPLE: [(u16, i16); 3] = [(0, 64), (2, -256), (3, 576)];

    fn weights() -> Weights {
        let mut weights = Weights::untrained(5, &mut Dice::seeded(1));
        weights.head.0.copy_within(0..2, WIDE);
        weights
    }

    fn sections(named: &[(&str, usize)]) -> Vec<Section> {
        named.iter().map(|&(name, places)| Section { name: name.into(), places }).collect()
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_outputs() {
        let weights = weights();
        let mut gradient = Weights::zero(5);
        weights.backpropagate(&EXAMPLE, &weights.forward(&EXAMPLE), [1.0, -2.0], &mut gradient);
        let height = |weights: &Weights| {
            let [first, second] = weights.forward(&EXAMPLE).outputs;
            first - 2.0 * second
        };
        fn at(weights: &mut Weights, row: usize, column: usize) -> &mut f32 {
            if row < 5 { &mut weights.inputs[row][column] } else { &mut weights.head.0[row - 5][column] }
        }
        for (row, column) in (0..5 + Head::ROWS).flat_map(|row| [0, 1, 7, 30].map(|column| (row, column))) {
            let mut moved = weights.clone();
            *at(&mut moved, row, column) += 1e-4;
            let slope = (height(&moved) - height(&weights)) / 1e-4;
            assert!((slope - *at(&mut gradient, row, column)).abs() < 0.02, "row {row}, column {column}");
        }
    }

    #[test]
    fn sums_that_are_kept_from_state_to_state_give_the_outputs_of_a_whole_pass() {
        let weights = weights();
        let net = weights.to_net(&sections(&[("all", 5)]), 0);
        let mut accumulator = Accumulator::new(&net);
        let mut outputs = |amounts: [f32; 5]| {
            let features = accumulator.next();
            amounts.into_iter().for_each(|amount| features.amount(amount));
            accumulator.outputs()
        };
        let first = outputs([1.0, 0.0, -4.0, 9.0, 0.0]);
        assert_ne!(outputs([0.0, 0.3, -4.0, 2.0, 1.0]), first);
        assert_eq!(outputs([1.0, 0.0, -4.0, 9.0, 0.0]), first);
        let exact = weights.forward(&EXAMPLE).outputs[0];
        assert!(exact.abs() > 0.02 && (first[0] - exact).abs() < 0.002, "{first:?}, {exact}");
    }

    #[test]
    fn a_section_keeps_its_weights_when_others_come_and_go() {
        let net = weights().to_net(&sections(&[("gone", 3), ("kept", 2)]), 0);
        let changed = sections(&[("kept", 2), ("new", 1)]);
        let rows = Weights::of(&net, &changed).to_net(&changed, 0).inputs;
        assert_eq!(rows, [net.inputs[3], net.inputs[4], Row::default()]);
    }
}
