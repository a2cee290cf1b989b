//! What a hand can pay for, where some of its cards are not known.

use tablenaut_core::Bag;

use crate::cards::{Cards, Power};
use crate::prices::{COUNTS, Price};

/// The most cards that a pack lets a hand hold, and one more.
const LARGEST_HAND: usize = 21;

/// By the number of unknown cards, the chance of exactly so many Astronaut and at least so many Robot Actions.
pub(crate) struct Odds(Vec<[[f32; COUNTS + 1]; COUNTS]>);

fn share(cards: &Cards, powers: &[Power]) -> f32 {
    let copies: usize = powers.iter().map(|&power| cards.with_power(power).cards().len()).sum();
    copies as f32 / cards.kinds.all().len().max(1) as f32
}

impl Odds {
    pub(crate) fn new(cards: &Cards) -> Odds {
        let [astronaut, robot] = [Power::Astronaut, Power::Robot].map(|power| share(cards, &[power]));
        let mut none = [[0.0; COUNTS + 1]; COUNTS];
        none[0][0] = 1.0;
        let with_one_more = |before: &[[f32; COUNTS + 1]; COUNTS]| {
            let mut after = [[0.0; COUNTS + 1]; COUNTS];
            for (held, robots) in (0..COUNTS).flat_map(|held| (0..COUNTS).map(move |robots| (held, robots))) {
                after[(held + 1).min(COUNTS - 1)][robots] += astronaut * before[held][robots];
                after[held][robots] += robot * before[held][robots.saturating_sub(1)]
                    + (1.0 - astronaut - robot) * before[held][robots];
            }
            Some(after)
        };
        Odds(std::iter::successors(Some(none), with_one_more).take(LARGEST_HAND + 1).collect())
    }
}

pub(crate) struct Purse<'a> {
    odds: &'a [[f32; COUNTS + 1]; COUNTS],
    known: [usize; 2],
    /// The chance of a card that gets a crate out of the way, and of one for a rival's astronaut.
    pub(crate) clearing: [f32; 2],
}

impl<'a> Purse<'a> {
    pub(crate) fn new(cards: &Cards, odds: &'a Odds, known: Bag, unknown: usize) -> Purse<'a> {
        let held = |power| known.only(cards.with_power(power)).len();
        let chance_of = |powers: &[Power]| {
            let (is_held, other) = (powers.iter().any(|&power| held(power) > 0), 1.0 - share(cards, powers));
            if is_held { 1.0 } else { 1.0 - std::iter::repeat_n(other, unknown).product::<f32>() }
        };
        Purse {
            odds: &odds.0[unknown.min(LARGEST_HAND)],
            known: [Power::Astronaut, Power::Robot].map(held),
            clearing: [&[Power::Crate, Power::Swap][..], &[Power::Rival, Power::Shift, Power::Swap]]
                .map(chance_of),
        }
    }

    pub(crate) fn chance_to_pay(&self, price: Price) -> f32 {
        let ways = price.ways();
        let with = |drawn: usize| match ways[(self.known[0] + drawn).min(COUNTS - 1)] {
            COUNTS => 0.0,
            robots => self.odds[drawn][robots.saturating_sub(self.known[1])],
        };
        (0..COUNTS).map(with).sum()
    }
}
