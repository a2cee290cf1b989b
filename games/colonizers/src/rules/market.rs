//! The offers of a Trade Phase, as data (rulings 8 to 11).
//!
//! A seat drafts an offer in private and sends it. It is party to one open offer at a time, so nothing that
//! an offer names can change hands before it is answered. Only the two parties see its terms.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Chance, Hands, Kinds, Seat, Seats, Source};

use crate::pack::MAX_PLAYERS;
use crate::pack::cards::{Cards, GroupId, MAX_GROUPS, WIDE_GROUPS};

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(super) struct GroupCounts([u8; MAX_GROUPS + WIDE_GROUPS.len()]);

impl Default for GroupCounts {
    fn default() -> GroupCounts {
        GroupCounts([0; _])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Offer {
    pub(crate) to: Seat,
    pub(crate) give: Bag,
    /// The cards asked for by name.
    pub(crate) ask: Bag,
    /// How many cards of each group are asked for besides.
    pub(super) ask_any: GroupCounts,
    /// The Planets of the Missions and Colonies that would change sides, in either direction.
    pub(crate) stacks: Bag,
    /// What the addressee has chosen so far for `ask_any`, in private.
    pub(crate) paid: Bag,
}

impl Offer {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Offer { to: self.to, ..Offer::default() }
    }

    pub(crate) fn cards_asked(&self) -> usize {
        self.ask.len() + usize::from(self.ask_any.0.iter().map(|&count| u16::from(count)).sum::<u16>())
    }

    pub(crate) fn asked_of(&self, group: GroupId) -> usize {
        self.ask_any.0[usize::from(group.0)].into()
    }

    pub(super) fn ask_for_any(&mut self, group: GroupId) {
        let count = &mut self.ask_any.0[usize::from(group.0)];
        *count = count.saturating_add(1);
    }

    /// The first group of which `payment` has too few cards. Two groups never overlap in part, so counting
    /// is enough. Narrow groups come first, so no choice of a card can leave a later group short.
    fn first_short(&self, cards: &Cards, payment: Bag) -> Option<GroupId> {
        cards.group_ids().filter(|&group| self.asked_of(group) > 0).find(|&group| {
            let needed: usize = cards.groups_within(group).map(|part| self.asked_of(part)).sum();
            payment.only(cards[group].cards).len() < needed
        })
    }

    /// Whether a hand holds all that is asked for.
    pub(crate) fn can_be_met(&self, cards: &Cards, hand: Bag) -> bool {
        hand.covers(self.ask) && self.first_short(cards, cards.minus(hand, self.ask)).is_none()
    }

    pub(crate) fn next_unpaid(&self, cards: &Cards) -> Option<GroupId> {
        self.first_short(cards, self.paid)
    }

    /// The cards of the addressee's hand that are not yet part of the deal.
    pub(crate) fn unpromised(&self, cards: &Cards, hand: Bag) -> Bag {
        cards.minus(cards.minus(hand, self.ask), self.paid)
    }
}

/// The offers of one Trade Phase, by the seat that makes them.
#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Market {
    pub(super) offers: [Option<Offer>; MAX_PLAYERS],
    /// The seats whose offer has been sent and not yet answered. The other offers are drafts.
    proposers: Seats,
    pub(crate) addressees: Seats,
    /// Offers begun, which is a secret. A cancelled draft counts, so that no bot can go on for ever.
    pub(crate) begun: [u8; MAX_PLAYERS],
    sent: [u8; MAX_PLAYERS],
    /// The seats that all know to have no offer left. Always empty if the limit binds only bots.
    spent: Seats,
}

impl Market {
    /// The seats that could make or withdraw an offer, as far as all can tell.
    #[inline]
    pub(crate) fn traders(&self, players: usize) -> Seats {
        Seats::all(players).except(self.spent.except(self.proposers))
    }

    #[inline]
    pub(crate) fn is_busy(&self, seat: Seat) -> bool {
        self.proposers.has(seat) || self.addressees.has(seat)
    }

    /// Ends the Trade Phase. Most have no offers, and skipping the write then is faster.
    #[inline]
    pub(super) fn clear(&mut self) {
        if self.begun != [0; MAX_PLAYERS] {
            *self = Market::default();
        }
    }

    #[inline]
    pub(crate) fn draft(&self, seat: Seat) -> Option<&Offer> {
        self.offers[seat].as_ref().filter(|_| !self.proposers.has(seat))
    }

    /// Drafts and open offers, each with its proposer.
    pub(super) fn all(&self) -> impl Iterator<Item = (Seat, &Offer)> {
        (0..).map(Seat).zip(&self.offers).filter_map(|(from, offer)| Some((from, offer.as_ref()?)))
    }

    /// The offers that wait for an answer, each with its proposer.
    #[inline]
    pub(crate) fn open(&self) -> impl Iterator<Item = (Seat, &Offer)> {
        self.proposers.iter().filter_map(|from| Some((from, self.offers[from].as_ref()?)))
    }

    #[inline]
    pub(crate) fn proposer_to(&self, seat: Seat) -> Option<Seat> {
        self.open().find(|(_, offer)| offer.to == seat).map(|(from, _)| from)
    }

    #[inline]
    pub(crate) fn offer_to(&self, seat: Seat) -> Option<&Offer> {
        self.offers[self.proposer_to(seat)?.index()].as_ref()
    }

    pub(super) fn offer_mut(&mut self, from: Seat) -> &mut Offer {
        self.offers[from].as_mut().expect("a legal move has an offer to act on")
    }

    /// Turns a draft into an open offer. `limit` is the number of offers that all know a seat to have.
    pub(super) fn send(&mut self, from: Seat, limit: Option<u8>) -> Offer {
        let offer = *self.offer_mut(from);
        self.proposers.add(from);
        self.addressees.add(offer.to);
        self.sent[from] = self.sent[from].saturating_add(1);
        if Some(self.sent[from]) == limit {
            self.spent.add(from);
        }
        offer
    }

    pub(super) fn close(&mut self, from: Seat) -> Offer {
        let offer = *self.offer_mut(from);
        self.offers[from] = None;
        self.proposers.remove(from);
        self.addressees.remove(offer.to);
        offer
    }

    /// Forgets the others' drafts, and replaces terms that `seat` has not seen with a gift of one card.
    pub(crate) fn resample(
        &mut self,
        seat: Seat,
        hands: &Hands<MAX_PLAYERS>,
        kinds: &Kinds,
        chance: &mut impl Chance,
    ) {
        for (from, slot) in (0..).map(Seat).zip(&mut self.offers) {
            if from != seat {
                self.begun[from] = self.sent[from];
            }
            match slot {
                Some(offer) if from == seat => offer.paid = Bag::EMPTY,
                Some(offer) if self.proposers.has(from) && offer.to != seat => {
                    let card = chance.draw(Source::IMAGINED, &mut hands.of(from), kinds);
                    *offer = Offer { to: offer.to, give: card.into_iter().collect(), ..Offer::default() };
                }
                Some(_) if !self.proposers.has(from) => *slot = None,
                _ => {}
            }
        }
    }
}
