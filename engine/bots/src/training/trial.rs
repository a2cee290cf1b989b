//! Whether a newly trained net plays better than the one that it would replace.

use std::num::NonZeroUsize;

use tablenaut_core::{Dice, Keyed, Seat};

use super::in_parallel;
use super::self_play::{novice_line, play_lines};
use crate::beam::{Breadth, any_good_line};
use crate::evaluator::Evaluator;
use crate::{Net, Sprt, Strategy};

const DEALS_BETWEEN_TESTS: u64 = 128;

/// Plays each deal twice, with seat 0 on the `new` net and then on the `old` one, which all other seats have. It goes
/// on until the test is decided, or for about `most` deals.
pub fn trial<G: Strategy>(
    tables: &[G],
    [new, old]: [&Net; 2],
    seed: u64,
    most: u64,
    threads: NonZeroUsize,
) -> Sprt {
    let wins = |net, deal: u64| {
        let game = &tables[deal as usize % tables.len()];
        let mut dice = Dice::stream(seed, deal);
        let mut chance = Keyed::seeded(dice.below(usize::MAX) as u64);
        let mut evaluators = [net, old].map(|net| Evaluator::new(game, net));
        let choose = |(): &mut (), state: &G::State, seat: Seat| {
            let lines =
                evaluators[seat.index().min(1)].lines(state, seat, Breadth::first::<G>(), dice.fork());
            let lines = lines.unwrap_or_default();
            let best = if game.is_mirrored(state, seat) {
                any_good_line::<G>(lines, &mut dice)
            } else {
                lines.into_iter().next()
            };
            best.map_or_else(|| novice_line(game, state, seat, &mut dice), |line| line.moves)
        };
        let end = play_lines(game, &mut chance, &mut (), choose, |(), _, _, _, _| {});
        f64::from(game.result(&end, Seat(0)).unwrap_or_default().chance)
    };
    let mut test = Sprt::new(0.5, 0.51);
    while test.verdict().is_none() && test.deals < most {
        let deals = test.deals..test.deals + DEALS_BETWEEN_TESTS;
        let scores =
            in_parallel(deals, threads, |deal| (1.0 + wins(new, deal) - wins(old, deal)) / 2.0, || {});
        scores.into_iter().for_each(|score| test.add(score));
    }
    test
}
