//! A neural net with sparse inputs, two hidden layers, and outputs for points and for winning.
//!
//! As in chess engines' NNUE, the first layer has whole-number weights, and its sums are kept from one state to the
//! next. A search goes through states that are much alike, so only a few inputs have changed.

mod file;
pub(crate) mod vector;

use crate::features::ONE;
use crate::{Features, Section};
use vector::{LANES, Row, lanes_where, vectorised};

pub(crate) const WIDE: usize = 128;
pub(crate) const NARROW: usize = 32;
/// A weight of 1.
pub(crate) const WEIGHT_ONE: f32 = 4096.0;

pub(crate) type Wide = Row<f32, WIDE>;
pub(crate) type Narrow = Row<f32, NARROW>;

#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub(crate) sections: Vec<Section>,
    /// How many it has learned from.
    pub(crate) games: u64,
    /// A row for each place.
    pub(crate) inputs: Vec<Row<i16, WIDE>>,
    pub(crate) head: Head,
}

/// The layers after the first: a row for each wide unit, and then one for each output.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Head(pub(crate) Vec<Narrow>);

/// The [`Net`] that is stored as `weights/NAME.bin` in the calling crate, read when it is first needed.
#[macro_export]
macro_rules! stored_net {
    ($name:literal) => {{
        static NET: std::sync::LazyLock<$crate::Net> = std::sync::LazyLock::new(|| {
            let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/", $name, ".bin"));
            $crate::Net::from_bytes(bytes).expect("`cargo xtask train` wrote it")
        });
        &*NET
    }};
}

impl Net {
    /// A net whose outputs are always zero.
    pub const BLANK: &'static Net =
        &Net { sections: Vec::new(), games: 0, inputs: Vec::new(), head: Head(Vec::new()) };

    /// The features that it was made for.
    pub fn sections(&self) -> &[Section] {
        &self.sections
    }
}

impl Head {
    pub(crate) const ROWS: usize = WIDE + 2;

    /// Makes the wide layer's sums its units. The first is the bias of the later layers.
    #[inline(always)]
    pub(crate) fn activate(sums: Wide) -> Wide {
        let mut wide = sums.relu();
        wide[0] = 1.0;
        wide
    }

    /// Most units are zero, and their rows can be skipped.
    #[inline(always)]
    pub(crate) fn each_active(wide: &Wide, mut visit: impl FnMut(usize, f32)) {
        for (group, units) in wide.as_chunks::<LANES>().0.iter().enumerate() {
            for lane in lanes_where(|lane| units[lane] > 0.0) {
                visit(group * LANES + lane, units[lane]);
            }
        }
    }

    /// The narrow units and the outputs. The first two narrow sums also go straight to the outputs.
    #[inline(always)]
    pub(crate) fn forward(&self, wide: &Wide) -> (Narrow, [f32; 2]) {
        let rows = &self.0[..Head::ROWS];
        let mut sums = Narrow::default();
        Head::each_active(
            wide,
            #[inline(always)]
            |unit, value| sums.add_scaled(&rows[unit], value),
        );
        // Or the compiler splits the loop's vectors, to have the first two sums at hand.
        let sums = std::hint::black_box(sums);
        let narrow = sums.relu();
        (narrow, [sums[0] + rows[WIDE].dot(&narrow), sums[1] + rows[WIDE + 1].dot(&narrow)])
    }
}

/// A net, with its first layer's sums for the state that it has seen last.
pub(crate) struct Accumulator<'a> {
    net: &'a Net,
    sums: Row<i32, WIDE>,
    /// Of that state.
    pub(crate) features: Features,
    earlier: Features,
}

impl<'a> Accumulator<'a> {
    pub(crate) fn new(net: &'a Net) -> Self {
        Accumulator { net, sums: Row::default(), features: Features::default(), earlier: Features::default() }
    }

    /// Blank features, into which the next state is to be written before [`Accumulator::outputs`].
    #[inline]
    pub(crate) fn next(&mut self) -> &mut Features {
        std::mem::swap(&mut self.features, &mut self.earlier);
        self.features.clear();
        &mut self.features
    }

    pub(crate) fn outputs(&mut self) -> [f32; 2] {
        let Accumulator { net, sums, features, earlier } = self;
        if net.inputs.is_empty() {
            return [0.0; 2];
        }
        assert_eq!(net.inputs.len(), features.places, "the net must be trained again");
        vectorised(
            #[inline(always)]
            || {
                let mut updated = *sums;
                features.each_change(
                    earlier,
                    #[inline(always)]
                    |place, change| {
                        let row = &net.inputs[place];
                        for n in 0..WIDE {
                            updated[n] = updated[n].wrapping_add(i32::from(row[n]) * i32::from(change));
                        }
                    },
                );
                *sums = updated;
                let mut wide = Wide::default();
                for n in 0..WIDE {
                    wide[n] = sums[n] as f32 / (WEIGHT_ONE * f32::from(ONE));
                }
                net.head.forward(&Head::activate(wide)).1
            },
        )
    }
}
