//! Fitting weights to recent examples, by AdamW.

use tablenaut_core::Dice;

use super::self_play::Example;
use super::weights::Weights;
use crate::evaluator::logistic;
use crate::net::vector::{Row, vectorised};

const REPLAY_BUFFER: usize = 400_000;
/// Fewer would be learned by heart.
const FEWEST_EXAMPLES: usize = 20_000;
const BATCH_SIZE: usize = 256;
const WEIGHT_DECAY: f32 = 0.02;

pub(super) struct Learner {
    pub(super) weights: Weights,
    gradient: Weights,
    /// The running means of the gradient, and of its square.
    moments: [Weights; 2],
    examples: Vec<Example>,
    seen: usize,
    /// How many examples are due to be sampled, but do not fill a batch yet.
    owed: usize,
    /// The points in which the net counts.
    unit: f32,
}

impl Learner {
    pub(super) fn new(weights: Weights, unit: f32) -> Learner {
        let zero = Weights::zero(weights.inputs.len());
        let moments = [zero.clone(), zero.clone()];
        Learner { weights, gradient: zero, moments, examples: Vec::new(), seen: 0, owed: 0, unit }
    }

    /// Takes new examples in, and samples `uses` old or new ones for each.
    pub(super) fn learn(&mut self, examples: Vec<Example>, uses: usize, rate: f32, dice: &mut Dice) {
        for example in examples {
            match self.examples.get_mut(self.seen % REPLAY_BUFFER) {
                Some(oldest) => *oldest = example,
                None => self.examples.push(example),
            }
            self.seen += 1;
            self.owed += uses;
        }
        while self.owed >= BATCH_SIZE && self.seen >= FEWEST_EXAMPLES {
            self.owed -= BATCH_SIZE;
            vectorised(
                #[inline(always)]
                || self.learn_batch(rate, dice),
            );
        }
    }

    #[inline(always)]
    fn learn_batch(&mut self, rate: f32, dice: &mut Dice) {
        let Learner { weights, gradient, moments: [means, squares], examples, unit, .. } = self;
        // Fetched together, their cache misses overlap.
        let batch: Vec<Example> =
            (0..BATCH_SIZE).map(|_| examples[dice.below(examples.len())].clone()).collect();
        for Example { inputs, guess, value } in &batch {
            let activations = weights.forward(inputs);
            let [correction, odds] = activations.outputs;
            let errors = [correction - (value.points - guess) / *unit, logistic(odds) - value.chance];
            weights.backpropagate(inputs, &activations, errors, gradient);
        }
        step([&mut weights.inputs, &mut gradient.inputs, &mut means.inputs, &mut squares.inputs], rate);
        step([&mut weights.head.0, &mut gradient.head.0, &mut means.head.0, &mut squares.head.0], rate);
    }

    /// Zeroes the weights of inputs that never occurred, so that they add no noise if a changed pack brings them.
    pub(super) fn forget_the_unseen(&mut self) {
        for (row, squares) in self.weights.inputs.iter_mut().zip(&self.moments[1].inputs) {
            if squares[0] == 0.0 && self.seen >= FEWEST_EXAMPLES {
                *row = Row::default();
            }
        }
    }
}

/// Moves the rows that have a gradient, and clears it.
#[inline(always)]
fn step<const N: usize>([weights, gradient, means, squares]: [&mut [Row<f32, N>]; 4], rate: f32) {
    for (((row, slopes), mean), square) in weights.iter_mut().zip(gradient).zip(means).zip(squares) {
        let slopes = std::mem::take(slopes);
        if slopes.iter().fold(0, |any, slope| any | slope.to_bits()) != 0 {
            for n in 0..N {
                // The small terms keep both clear of subnormal numbers, which are slow.
                mean[n] += 0.1 * (slopes[n] - mean[n]) + 1e-12;
                square[n] += 0.01 * (slopes[n] * slopes[n] - square[n]) + 1e-8;
                row[n] -= rate * (mean[n] / square[n].sqrt() + WEIGHT_DECAY * row[n]);
            }
        }
    }
}
