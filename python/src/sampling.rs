//! Picking among a game's legal actions.

use tablenaut_core::Dice;

/// As many steps as an `f32` can tell apart between 0 and 1.
const STEPS: usize = 1 << 24;

/// With chances by the softmax of their logits. `None` unless the highest of those is finite, and none is NaN.
pub(crate) fn by_logits(legal: &[u32], logits: &[f32], dice: &mut Dice) -> Option<u32> {
    let highest = legal.iter().map(|&action| logits[action as usize]).fold(f32::NEG_INFINITY, f32::max);
    let mut total = 0.0;
    let mut picked = None;
    // Each action replaces the pick with the chance that it has among those so far, which takes one pass.
    for &action in legal {
        let weight = (logits[action as usize] - highest).exp();
        total += weight;
        if total * (dice.below(STEPS) as f32) < weight * STEPS as f32 {
            picked = Some(action);
        }
    }
    picked.filter(|_| total.is_finite())
}
