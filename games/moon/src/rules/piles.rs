//! The three piles of a game for two or more ("Flip 3 Starship cards").

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Card, Chance, Source};

use crate::pack::Deck;

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Pile {
    /// The card on top, whose action comes next turn.
    pub(crate) number: Card,
    /// The card just flipped; none before the first turn.
    pub(crate) action: Option<Card>,
    /// Empty until the first reshuffle.
    under: Bag,
    discard: Bag,
}

impl Pile {
    /// The cards that are known to belong to it, besides the two that show.
    pub(crate) fn seen(&self, deck: &Deck) -> Bag {
        deck.kinds.sum(self.under, self.discard)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Piles {
    /// None before the first turn, so that no card shows during a set-up.
    pub(crate) piles: ArrayVec<Pile, 3>,
    /// Cards that nobody has seen. Each joins a pile when it turns up there, and then never leaves it.
    pub(crate) unseen: Bag,
}

impl Piles {
    pub(crate) fn new(stock: Bag) -> Piles {
        Piles { piles: ArrayVec::new(), unseen: stock }
    }

    /// Flips the top card of each pile. Returns whether the discards had to be shuffled.
    pub(crate) fn flip(&mut self, deck: &Deck, chance: &mut impl Chance) -> bool {
        while !self.piles.is_full() {
            let number = chance
                .draw(Source::DECK, &mut self.unseen, &deck.kinds)
                .expect("a deck has a card for each pile");
            self.piles.push(Pile { number, action: None, under: Bag::EMPTY, discard: Bag::EMPTY });
        }
        let reshuffle = self.left() == 0;
        for (n, pile) in self.piles.iter_mut().enumerate() {
            if let Some(spent) = pile.action.replace(pile.number) {
                pile.discard.add(spent);
            }
            // The last card stays out of the shuffle: it is this turn's action.
            if reshuffle {
                pile.under = std::mem::take(&mut pile.discard);
            }
            let (source, cards) = if self.unseen.is_empty() {
                (Source::named("pile").numbered(n), &mut pile.under)
            } else {
                (Source::DECK, &mut self.unseen)
            };
            pile.number = chance.draw(source, cards, &deck.kinds).expect("the piles are equal");
        }
        reshuffle
    }

    /// How many cards lie under the top of each pile.
    fn left(&self) -> usize {
        self.unseen.len() / 3 + self.piles[0].under.len()
    }

    /// The cards that will turn up before the next reshuffle.
    pub(crate) fn upcoming(&self, deck: &Deck) -> Bag {
        self.piles.iter().fold(self.unseen, |all, pile| deck.kinds.sum(all, pile.under))
    }

    pub(crate) fn audit(&self, deck: &Deck, stock: Bag) -> Result<(), String> {
        let mut places = vec![deck.kinds.all().except(deck.starships), deck.left_out(stock), self.unseen];
        for pile in &self.piles {
            places.extend([pile.under, pile.discard, pile.action.into_iter().chain([pile.number]).collect()]);
        }
        deck.kinds.account_for(&places)
    }
}
