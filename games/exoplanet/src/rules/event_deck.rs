//! The Event Deck, and what the crew knows of it.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Card, Chance, Source};

use super::game::Exoplanet;
use crate::pack::{MAX_FORESEEN, Numbers, Stock};

/// A stack of piles, each shuffled from a few cards of each [`Stock`]. No card has a place until it is
/// seen: chance picks one of the top pile's remaining slots, and then a card of that slot's stock.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct EventDeck {
    pub(crate) stocks: [Bag; 3],
    /// What the top pile still takes from each stock.
    slots: [u8; 3],
    piles_begun: u8,
    /// The top cards that the crew has seen, from the top down.
    pub(crate) foreseen: ArrayVec<Card, MAX_FORESEEN>,
    pub(crate) discard: Bag,
    /// The latest card to be revealed.
    pub(crate) last: Option<Card>,
}

impl EventDeck {
    #[inline]
    pub(crate) fn new(stocks: [Bag; 3]) -> EventDeck {
        EventDeck { stocks, ..EventDeck::default() }
    }

    pub(crate) fn left(&self, numbers: &Numbers) -> u8 {
        self.foreseen.len() as u8 + self.unseen_left(numbers)
    }

    fn unseen_left(&self, numbers: &Numbers) -> u8 {
        let taken = self.piles_begun * numbers.pile.iter().sum::<u8>() - self.slots.iter().sum::<u8>();
        numbers.events - taken
    }

    /// The slots of the pile that the next unseen card comes from.
    fn top_pile(&self, numbers: &Numbers) -> [u8; 3] {
        match self.slots {
            _ if self.unseen_left(numbers) == 0 => [0; 3],
            [0, 0, 0] => numbers.pile,
            slots => slots,
        }
    }

    /// How many unseen cards that pile has, and how many of them are Critical.
    pub(crate) fn odds(&self, numbers: &Numbers) -> (u8, u8) {
        let slots = self.top_pile(numbers);
        (slots.iter().sum(), slots[Stock::Critical as usize])
    }

    pub(super) fn unseen(&mut self, game: &Exoplanet, chance: &mut impl Chance) -> Option<Card> {
        let slots @ [normal, planet, critical] = self.top_pile(&game.numbers);
        if slots == [0; 3] {
            return None;
        }
        self.piles_begun += u8::from(self.slots == [0; 3]);
        let stock_of =
            |slot: usize| usize::from(slot as u8 >= normal) + usize::from(slot as u8 >= normal + planet);
        let name = |slot| ["a normal event", "a planet event", "a critical event"][stock_of(slot)];
        let size = usize::from(normal + planet + critical);
        let stock = stock_of(chance.pick(Source::named("event pile"), size, name));
        self.slots = slots;
        self.slots[stock] -= 1;
        let source = Source::named("events").numbered(stock);
        chance.draw(source, &mut self.stocks[stock], &game.cards.events.kinds)
    }

    /// Shows the top `count` cards, and returns how many there were.
    pub(crate) fn foresee(&mut self, count: u8, game: &Exoplanet, chance: &mut impl Chance) -> u8 {
        while self.foreseen.len() < count.into()
            && let Some(card) = self.unseen(game, chance)
        {
            self.foreseen.push(card);
        }
        count.min(self.foreseen.len() as u8)
    }
}
