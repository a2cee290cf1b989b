//! The solo mode: its one pile, and the cards that ASTRA has been given.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Card, Chance, Source};

use super::bitset::which;
use crate::pack::{Action, Back, Deck, Letter, Opponent};

/// An Effect card that was drawn this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct EffectCard {
    pub(crate) letter: Letter,
    /// On the second pass it also flips the mission of its letter.
    pub(crate) flips: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Solo {
    pub(crate) pile: Bag,
    /// How many Starship cards the bottom third of the first pass has.
    third: usize,
    /// Chance settles the top card's back when it is uncovered and its number when it is drawn, so the
    /// state holds no secret. The card under an Effect card is uncovered only once that is resolved.
    pub(crate) top: Option<Back>,
    pub(crate) second_pass: bool,
    pub(crate) hand: ArrayVec<Card, 3>,
    /// Up to three from the bottom of the first pass, and the same again from the top of the second.
    pub(crate) effects: ArrayVec<EffectCard, 6>,
    pub(crate) discard: Bag,
    pub(crate) given: Bag,
    /// How many of the given cards count as each action.
    pub(crate) tally: [usize; 6],
    /// One card for each Solo bonus spent.
    pub(crate) refused: Bag,
}

impl Solo {
    pub(crate) fn new(deck: &Deck, stock: Bag) -> Solo {
        let pile = stock.either(deck.kinds.all().except(deck.starships));
        Solo { pile, third: stock.len() / 3, ..Solo::default() }
    }

    /// How many cards of the pile are Starship cards.
    #[inline]
    pub(crate) fn starships(&self, deck: &Deck) -> usize {
        self.pile.only(deck.starships).len()
    }

    #[inline(always)]
    fn uncover(&mut self, deck: &Deck, chance: &mut impl Chance) {
        // At set-up the Effect cards are shuffled into the bottom third. They come last in a bag.
        let starships = self.starships(deck);
        let candidates =
            if !self.second_pass && starships > self.third { starships } else { self.pile.len() };
        let back = |n: usize| deck.back(deck.kinds.nth(self.pile, n));
        self.top = None;
        if candidates > 0 {
            self.top = Some(back(chance.pick(const { Source::named("solo back") }, candidates, back)));
        }
    }

    fn take(&mut self, deck: &Deck, back: Back, chance: &mut impl Chance) -> Card {
        let alike = self.pile.only(deck.with_back(back));
        let card_at = |n| deck.kinds.nth(alike, n);
        let card =
            card_at(chance.pick(Source::named("solo face"), alike.len(), |n| deck.kinds.id(card_at(n))));
        self.pile.remove(card);
        card
    }

    /// Draws one card: a Starship card into the hand, or else the Effect card that is returned.
    pub(crate) fn draw(&mut self, deck: &Deck, chance: &mut impl Chance) -> Option<EffectCard> {
        if self.pile.is_empty() {
            self.pile = std::mem::take(&mut self.discard);
            self.second_pass = true;
        }
        if self.top.is_none() {
            self.uncover(deck, chance);
        }
        let back = self.top.take().expect("the game ends before the second pass runs out");
        let card = self.take(deck, back, chance);
        let Back::Effect(letter) = back else {
            self.hand.push(card);
            self.uncover(deck, chance);
            return None;
        };
        let effect = EffectCard { letter, flips: self.second_pass };
        self.effects.push(effect);
        self.discard.add(card);
        Some(effect)
    }

    /// The indices of a card that was just drawn, and of those in the pile that have its back.
    #[inline(always)]
    pub(crate) fn alike(&self, deck: &Deck, card: Card) -> impl Iterator<Item = usize> {
        let others = move |is_copy| {
            let alike = deck.kinds.each(self.pile.only(deck.with_back(deck.back(card))));
            alike.filter(move |&other| (other == card) == is_copy)
        };
        others(false).chain(others(true)).chain([card]).map(|card| deck.kinds.index(card))
    }

    /// Whether the next hand needs the discards.
    pub(crate) fn must_reshuffle(&self, deck: &Deck) -> bool {
        !self.pile.has_any(deck.starships)
    }

    pub(crate) fn is_exhausted(&self, deck: &Deck) -> bool {
        self.second_pass && self.starships(deck) < 3
    }

    /// Gives a card to ASTRA as an action, or else refuses it with a Solo bonus, and discards the other two.
    pub(crate) fn hand_over(&mut self, card: Card, given_as: Option<Action>) {
        let place = which(&self.hand, |&held| held == card).trailing_zeros() as usize;
        for other in [1, 2] {
            self.discard.add(self.hand[(place + other) % 3]);
        }
        self.hand.clear();
        if let Some(action) = given_as {
            self.given.add(card);
            self.tally[action as usize] += 1;
        } else {
            self.refused.add(card);
        }
    }

    pub(crate) fn points(&self, opponent: &Opponent) -> i32 {
        self.tally.into_iter().zip(opponent.points).map(|(cards, each)| cards as i32 * each).sum()
    }

    pub(crate) fn audit(&self, deck: &Deck, stock: Bag) -> Result<(), String> {
        let hand = self.hand.iter().copied().collect();
        deck.kinds.account_for(&[
            self.pile,
            hand,
            self.discard,
            self.given,
            self.refused,
            deck.left_out(stock),
        ])
    }
}
