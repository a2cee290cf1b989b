//! What the rest of a game's cards will be, by counting those that have gone.

use tablenaut_core::{Bag, CardSet};

use super::gaps::Below;
use crate::rules::{Cards, Public, Rules};

/// About how many turns a game among rivals lasts.
const USUAL_TURNS: f32 = 36.0;

pub(super) struct Forecast {
    /// The cards before the next shuffle, and the others that can come. Each is weighed by how often it will.
    sources: [(Bag, f32); 2],
    pub(super) below: Below,
    /// How many more turns the cards allow.
    pub(super) turns: f32,
}

impl Forecast {
    pub(super) fn new(rules: &Rules, public: &Public) -> Forecast {
        let deck = &rules.deck;
        let (sources, turns) = match &public.cards {
            Cards::Solo(solo) if solo.second_pass => {
                ([(solo.pile, 1.0), (Bag::EMPTY, 0.0)], solo.starships(deck) as f32 / 3.0)
            }
            Cards::Solo(solo) => {
                // Two cards of every three come round again.
                let again =
                    solo.discard.len() as f32 + (solo.starships(deck) + solo.hand.len()) as f32 * 2.0 / 3.0;
                ([(solo.pile, 1.5), (solo.discard, 0.75)], (solo.starships(deck) as f32 + again) / 3.0)
            }
            Cards::Piles(piles) => {
                ([(piles.unseen, 1.0), (public.stock, 0.5)], (USUAL_TURNS - public.turn as f32).max(3.0))
            }
        };
        let mut forecast = Forecast { sources, below: [0.0; _], turns };
        let each = 1.0 / forecast.weight(deck.starships).max(1.0);
        forecast.below = deck.lower.map(|lower| forecast.weight(lower) * each);
        forecast
    }

    #[inline]
    fn weight(&self, kinds: CardSet) -> f32 {
        self.counts(kinds).into_iter().zip(self.sources).map(|(count, (_, each))| count * each).sum()
    }

    /// How many such cards come before the next shuffle, and how many the other source has.
    #[inline]
    pub(super) fn counts(&self, kinds: CardSet) -> [f32; 2] {
        self.sources.map(|(cards, _)| cards.only(kinds).len() as u8 as f32)
    }
}
