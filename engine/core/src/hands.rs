//! Hidden hands, and what each viewer has seen of them.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::{Audience, Bag, Card, Chance, Kinds, Log, Pile, Seat, Seats, Source, Viewer};

/// The hands of up to `SEATS` players.
///
/// A viewer knows a card to be in a hand from seeing it there, until a card leaves that hand unseen.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Hands<const SEATS: usize> {
    held: [Bag; SEATS],
    sizes: [u16; SEATS],
    /// `known[holder][watcher]`. Holders need no notes on themselves, so their place is the spectators'.
    known: [[Bag; SEATS]; SEATS],
    /// Whether anybody knows anything of a hand. Mostly nobody does, and its notes need no upkeep.
    watched: [bool; SEATS],
}

impl<const SEATS: usize> Default for Hands<SEATS> {
    fn default() -> Self {
        Hands {
            held: [Bag::EMPTY; SEATS],
            sizes: [0; SEATS],
            known: [[Bag::EMPTY; SEATS]; SEATS],
            watched: [false; SEATS],
        }
    }
}

impl<const SEATS: usize> Hands<SEATS> {
    #[inline]
    pub fn of(&self, holder: Seat) -> Bag {
        self.held[holder.index()]
    }

    #[inline]
    pub fn size(&self, holder: Seat) -> usize {
        usize::from(self.sizes[holder.index()])
    }

    /// The cards that a viewer knows to be in a hand.
    #[inline]
    pub fn known(&self, holder: Seat, viewer: Viewer) -> Bag {
        match viewer {
            Some(seat) if seat == holder => self.of(holder),
            _ => self.known[holder.index()][viewer.unwrap_or(holder).index()],
        }
    }

    #[inline]
    pub fn add(&mut self, holder: Seat, card: Card, seen_by: Audience) {
        self.held[holder.index()].add(card);
        self.sizes[holder.index()] += 1;
        if seen_by != Audience::NOBODY {
            self.take_note(holder, seen_by, |known| known.add(card), |_| ());
        }
    }

    /// Takes out a card that the hand holds.
    #[inline]
    pub fn remove(&mut self, holder: Seat, card: Card, seen_by: Audience) {
        debug_assert!(self.of(holder).has(card));
        self.held[holder.index()].remove(card);
        self.sizes[holder.index()] -= 1;
        if self.watched[holder.index()] {
            self.take_note(holder, seen_by, |known| known.remove(card), |known| *known = Bag::EMPTY);
        }
    }

    #[inline]
    pub fn add_all(&mut self, holder: Seat, cards: Bag, seen_by: Audience, kinds: &Kinds) {
        kinds.each(cards).for_each(|card| self.add(holder, card, seen_by));
    }

    #[inline]
    pub fn remove_all(&mut self, holder: Seat, cards: Bag, seen_by: Audience, kinds: &Kinds) {
        kinds.each(cards).for_each(|card| self.remove(holder, card, seen_by));
    }

    /// Draws the deck's top card into a hand, if there is one, and reports it to [`Log::dealt`].
    #[inline]
    pub fn draw<E>(
        &mut self,
        holder: Seat,
        deck: &mut Pile,
        kinds: &Kinds,
        chance: &mut impl Chance,
        log: &mut impl Log<E>,
    ) -> Option<Card> {
        let among = deck.candidates();
        let drawn = deck.draw(Source::DECK, kinds, chance)?;
        log.dealt(kinds.index(drawn.card), kinds.indices(among), Seats::only(holder));
        self.add(holder, drawn.card, drawn.seen_by);
        Some(drawn.card)
    }

    /// Shows some cards of a hand.
    pub fn show(&mut self, holder: Seat, cards: Bag, to: Audience) {
        debug_assert!(self.of(holder).covers(cards));
        self.take_note(holder, to, |known| *known = known.either(cards), |_| ());
    }

    fn take_note(
        &mut self,
        holder: Seat,
        audience: Audience,
        saw: impl Fn(&mut Bag),
        missed: impl Fn(&mut Bag),
    ) {
        let mut anything = Bag::EMPTY;
        for (watcher, known) in (0..).map(Seat).zip(&mut self.known[holder.index()]) {
            if audience.includes((watcher != holder).then_some(watcher)) {
                saw(known);
            } else {
                missed(known);
            }
            anything = anything.either(*known);
        }
        self.watched[holder.index()] = !anything.is_empty();
    }

    /// Deals again every card of the other hands and the deck that `seat` has not seen.
    ///
    /// What rivals know of each other's hands is a secret too, so they keep only what everyone knows.
    pub fn resample(&mut self, seat: Seat, deck: &mut Pile, kinds: &Kinds, chance: &mut impl Chance) {
        let rivals = || (0..SEATS).filter(|&holder| holder != seat.index());
        let unseen = |holder: usize| kinds.minus(self.held[holder], self.known[holder][seat.index()]);
        let hidden = rivals().map(unseen).fold(Bag::EMPTY, |all, cards| kinds.sum(all, cards));
        let mut pool = deck.redeal(seat, hidden, kinds, chance);

        for holder in rivals() {
            let hand = self.known[holder][seat.index()];
            let public = self.known[holder][holder];
            self.known[holder] = [public; SEATS];
            self.known[holder][seat.index()] = hand;
            self.watched[holder] = !hand.is_empty();
            let dealt =
                pool.deal(usize::from(self.sizes[holder]) - hand.len(), Source::IMAGINED, kinds, chance);
            self.held[holder] = kinds.sum(dealt, hand);
        }
    }

    /// Checks that nobody believes a hand to hold a card that it does not.
    pub fn audit(&self) -> Result<(), String> {
        let sound = |holder: &usize| {
            let hand = self.held[*holder];
            hand.len() == usize::from(self.sizes[*holder])
                && self.known[*holder].iter().all(|&known| hand.covers(known))
        };
        (0..SEATS)
            .find(|holder| !sound(holder))
            .map_or(Ok(()), |holder| Err(format!("hand {holder} is misknown")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    const HOLDER: Seat = Seat(0);
    const SPY: Seat = Seat(1);

    fn deck() -> (Kinds, [Card; 6]) {
        let mut kinds = Kinds::default();
        let cards = ["a", "b", "c", "d", "e", "f"].map(|id| kinds.push(id, 1).unwrap());
        (kinds, cards)
    }

    #[test]
    fn a_card_is_known_until_one_leaves_unseen() {
        let (_, [a, b, c, ..]) = deck();
        let mut hands = Hands::<3>::default();
        hands.add(HOLDER, a, Audience::EVERYONE);
        hands.add(HOLDER, b, Audience::only(SPY));
        hands.add(HOLDER, c, Audience::NOBODY);
        assert_eq!(hands.known(HOLDER, Some(SPY)), Bag::from_iter([a, b]));
        assert_eq!(hands.known(HOLDER, None), Bag::from_iter([a]));

        hands.remove(HOLDER, b, Audience::only(SPY));
        assert_eq!(hands.known(HOLDER, Some(SPY)), Bag::from_iter([a]));
        assert_eq!(hands.known(HOLDER, Some(Seat(2))), Bag::EMPTY);
        assert_eq!(hands.known(HOLDER, None), Bag::EMPTY);
    }

    #[test]
    fn a_drawn_card_is_known_to_whoever_saw_it_on_the_deck() {
        let (kinds, [a, b, ..]) = deck();
        let mut pile = Pile::shuffled(Bag::from_iter([a, b]));
        let mut hands = Hands::<2>::default();
        let mut script = crate::Script::new(["b", "a"]);
        pile.peek(1, SPY, Source::DECK, &kinds, &mut script);
        let drawn =
            [(); 3].map(|()| hands.draw::<()>(HOLDER, &mut pile, &kinds, &mut script, &mut crate::Silent));
        assert_eq!(drawn, [Some(b), Some(a), None]);
        assert_eq!(hands.known(HOLDER, Some(SPY)), Bag::of(b));
    }

    #[test]
    fn resampling_keeps_what_was_seen_and_what_was_not_shuffled() {
        let (kinds, [a, b, c, d, e, f]) = deck();
        let mut pile = Pile::shuffled(Bag::from_iter([c, d, e, f]));
        let mut hands = Hands::<2>::default();
        let mut script = crate::Script::new(["c", "d"]);
        hands.add(HOLDER, a, Audience::only(SPY));
        hands.add(HOLDER, b, Audience::NOBODY);
        hands.add(HOLDER, pile.draw(Source::DECK, &kinds, &mut script).unwrap().card, Audience::NOBODY);
        pile.peek(1, SPY, Source::DECK, &kinds, &mut script);

        let mut dice = Dice::seeded(1);
        let mut third_cards = Bag::EMPTY;
        for _ in 0..64 {
            hands.resample(SPY, &mut pile, &kinds, &mut dice);
            assert!(hands.of(HOLDER).has(a), "the spy saw it there");
            assert!(hands.of(HOLDER).has(b), "it was never in the pile");
            assert_eq!(pile.known(Some(SPY)).collect::<Vec<_>>(), [d]);
            third_cards = third_cards.either(kinds.minus(hands.of(HOLDER), Bag::from_iter([a, b])));
        }
        assert_eq!(third_cards, Bag::from_iter([c, e, f]));
    }
}
