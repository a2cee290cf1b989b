//! A face-down pile.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};

use crate::{Audience, Bag, Card, Chance, Kinds, Seat, Source, Viewer};

/// A card of a pile, and who looked at it while it lay there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Drawn {
    pub card: Card,
    pub seen_by: Audience,
}

/// A face-down pile. Only cards that somebody has looked at have a place; the rest have no order, and
/// chance picks one when it is drawn. A deck built from blocks is one pile per block.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Pile {
    /// Top card first.
    placed: ArrayVec<Drawn, { Pile::MAX_PEEK }>,
    rest: Bag,
    /// What everyone saw go into the pile. No other card can be in it.
    stock: Bag,
}

impl Pile {
    pub const MAX_PEEK: usize = 16;

    /// A pile of cards that everyone saw being shuffled.
    #[inline]
    pub fn shuffled(cards: Bag) -> Pile {
        Pile { placed: ArrayVec::new(), rest: cards, stock: cards }
    }

    /// Shuffles the discards into a pile that has run out. Returns whether it did.
    #[inline]
    pub fn restock(&mut self, discards: &mut Bag) -> bool {
        let is_due = self.is_empty() && !discards.is_empty();
        if is_due {
            *self = Pile::shuffled(std::mem::take(discards));
        }
        is_due
    }

    /// What is left of a pile, after everyone saw `stock` being shuffled.
    pub fn left_of(stock: Bag, left: Bag) -> Pile {
        debug_assert!(stock.covers(left));
        Pile { placed: ArrayVec::new(), rest: left, stock }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.placed.len() + self.rest.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.rest.is_empty()
    }

    /// The cards among which chance would pick the next, or none if that has been looked at.
    #[inline]
    pub fn candidates(&self) -> Bag {
        if self.placed.is_empty() { self.rest } else { Bag::EMPTY }
    }

    /// What the pile holds, which is a secret.
    pub fn cards(&self) -> Bag {
        let mut cards = self.rest;
        self.placed.iter().for_each(|placed| cards.add(placed.card));
        cards
    }

    #[inline]
    pub fn draw(&mut self, source: Source, kinds: &Kinds, chance: &mut impl Chance) -> Option<Drawn> {
        if self.placed.is_empty() {
            chance.draw(source, &mut self.rest, kinds).map(|card| Drawn { card, seen_by: Audience::NOBODY })
        } else {
            self.placed.pop_at(0)
        }
    }

    /// Lets a seat look at the top `count` cards, or as many as there are, up to [`Pile::MAX_PEEK`].
    pub fn peek(
        &mut self,
        count: usize,
        seat: Seat,
        source: Source,
        kinds: &Kinds,
        chance: &mut impl Chance,
    ) {
        while self.placed.len() < count.min(Pile::MAX_PEEK)
            && let Some(card) = chance.draw(source, &mut self.rest, kinds)
        {
            self.placed.push(Drawn { card, seen_by: Audience::NOBODY });
        }
        for placed in self.placed.iter_mut().take(count) {
            placed.seen_by = placed.seen_by.and(seat);
        }
    }

    /// The cards that a viewer has seen, from the top down.
    pub fn known(&self, viewer: Viewer) -> impl Iterator<Item = Card> {
        self.placed.iter().take_while(move |placed| placed.seen_by.includes(viewer)).map(|placed| placed.card)
    }

    /// Mixes `hidden`, the cards that `seat` cannot see elsewhere, with those that it has not seen here, and
    /// deals them again. Returns as many cards as `hidden` had.
    pub(crate) fn redeal(&mut self, seat: Seat, hidden: Bag, kinds: &Kinds, chance: &mut impl Chance) -> Bag {
        let unseen = self.known(Some(seat)).count()..;
        let mut pool = kinds.sum(self.rest, hidden);
        self.placed[unseen.clone()].iter().for_each(|placed| pool.add(placed.card));

        // A copy that the seat has seen lying here leaves no room for its twin from outside.
        self.rest = pool.common(kinds.minus(self.stock, self.known(Some(seat)).collect()));
        let never_here = if self.rest == pool { Bag::EMPTY } else { kinds.minus(pool, self.rest) };
        let dealt = self.rest.deal(hidden.len() - never_here.len(), Source::IMAGINED, kinds, chance);
        for placed in &mut self.placed[unseen] {
            placed.card = chance
                .draw(Source::IMAGINED, &mut self.rest, kinds)
                .expect("the pool holds the placed cards");
        }
        kinds.sum(dealt, never_here)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dice, Script};

    #[test]
    fn the_twin_of_a_card_that_was_looked_at_is_not_imagined_in_a_pile_that_took_only_one() {
        let mut kinds = Kinds::default();
        let [twin, other] = [("twin", 2), ("other", 1)].map(|(id, copies)| kinds.push(id, copies).unwrap());
        let mut pile = Pile::shuffled(Bag::from_iter([twin, other]));
        let held = Bag::from_iter([twin]);
        pile.peek(1, Seat(0), Source::DECK, &kinds, &mut Script::new(["twin"]));
        assert!(
            (0..20).all(|seed| pile.clone().redeal(Seat(0), held, &kinds, &mut Dice::seeded(seed)) == held)
        );
    }

    #[test]
    fn cards_that_were_looked_at_come_off_in_that_order() {
        let mut kinds = Kinds::default();
        let [a, b, c] = ["a", "b", "c"].map(|id| kinds.push(id, 1).unwrap());
        let mut pile = Pile::shuffled(kinds.all());
        let mut script = Script::new(["c", "a", "b"]);

        pile.peek(2, Seat(1), Source::DECK, &kinds, &mut script);
        pile.peek(1, Seat(0), Source::DECK, &kinds, &mut script);
        assert_eq!(pile.known(Some(Seat(1))).collect::<Vec<_>>(), [c, a]);
        assert_eq!(pile.known(Some(Seat(0))).collect::<Vec<_>>(), [c]);
        assert_eq!(pile.known(None).count(), 0);

        let drawn: Vec<_> = std::iter::from_fn(|| pile.draw(Source::DECK, &kinds, &mut script)).collect();
        assert_eq!(drawn.iter().map(|drawn| drawn.card).collect::<Vec<_>>(), [c, a, b]);
        assert_eq!(drawn[1].seen_by, Audience::only(Seat(1)));
        assert_eq!(script.finish(), Ok(()));
    }
}
