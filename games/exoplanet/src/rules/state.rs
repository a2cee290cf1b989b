//! A game in progress.

use std::ops::{Index, IndexMut};

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{Bag, Card, Check, Seats, require};
use ts_rs::TS;

use super::base::{Base, Cell, Site};
use super::crew::{Colonist, Health, Member};
use super::event_deck::EventDeck;
use super::game::Exoplanet;
use super::hand::{Bill, Hand};
use super::run::Run;
use crate::pack::{Ability, Cards, DEFEAT, Levels, MAX_CREW, Resource, Spot, Token};

/// Where a turn stands. `Update`, `Event` and `Aftermath` are the pauses in which cards can be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Step {
    #[default]
    Actions,
    /// The resource update is about to happen.
    Update,
    /// The Event is shown, and has done nothing yet.
    Event(Card),
    /// Its steps are being carried out.
    Resolving(Card),
    /// The Event is over and has left the marker at `level`. The next turn has not begun.
    Aftermath {
        level: u8,
    },
    Over(Ending),
}

impl Step {
    #[inline]
    pub(crate) fn is_before_update(self) -> bool {
        matches!(self, Step::Actions | Step::Update)
    }

    /// The Event that is revealed and not yet put away.
    pub(crate) fn event(self) -> Option<Card> {
        if let Step::Event(card) | Step::Resolving(card) = self { Some(card) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Sustained,
    Emergency,
    OutOfTime,
}

/// A choice that must be made before anything else happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Pending {
    #[default]
    Nothing,
    Pay(Bill, Purpose),
    /// A hand is over its limit.
    Discard(Member),
    Consent(Transfer),
    /// Before the first turn, at a table that chooses its characters.
    Character(Member),
    /// Between the two options of the card that is being carried out.
    Choose(Member),
    Place(Token, Spot),
    /// The first `placed` of the `count` foreseen Events have their places.
    Order {
        member: Member,
        placed: u8,
        count: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Purpose {
    /// The Module card has left the hand already.
    Deploy(Card, Cell),
    Recover(Card),
    /// A step of a card takes them from this member.
    Forfeit(Member),
}

impl Purpose {
    #[inline]
    pub(crate) fn payer(self, current: Member) -> Member {
        if let Purpose::Forfeit(member) = self { member } else { current }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Transfer {
    pub(crate) card: Card,
    pub(crate) from: Member,
    pub(crate) to: Member,
}

impl Transfer {
    pub(crate) fn partner_of(self, current: Member) -> Member {
        if self.from == current { self.to } else { self.from }
    }
}

/// What lasts for one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Turn {
    pub(crate) number: u8,
    pub(crate) actions: u8,
    /// Taken off the cost of the next module.
    pub(crate) discount: u8,
    /// Transfers that cost no action and reach any distance.
    pub(crate) relays: u8,
    pub(crate) abilities_used: u8,
    pub(crate) cards_used: u8,
    /// Who has declined a transfer, by member.
    pub(crate) declined: [bool; MAX_CREW],
    /// The update or the Event did something that a card could mend.
    pub(crate) harmed: bool,
}

impl Turn {
    #[inline]
    pub(crate) fn allows_ability(&self, ability: Ability) -> bool {
        ability.uses.is_none_or(|uses| self.abilities_used < uses)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub(crate) step: Step,
    pub(crate) pending: Pending,
    pub(crate) run: Option<Run>,
    /// Health Issues whose trigger has come, and which wait for the card before them.
    pub(crate) queue: Bag,
    pub(crate) current: Member,
    pub(crate) turn: Turn,
    /// The seats that a pause waits for, and those that have let it go by.
    pub(crate) waiting: Seats,
    pub(crate) passed: Seats,
    pub(crate) supply: Levels,
    pub(crate) production: Levels,
    /// 1 for each supply that will not fall in the next update.
    pub(crate) rationed: Levels,
    pub(crate) crew: [Colonist; MAX_CREW],
    pub(crate) deck: Bag,
    pub(crate) discard: Bag,
    pub(crate) events: EventDeck,
    pub(crate) base: Base,
    /// They play on, but cannot win.
    pub(crate) resigned: Seats,
}

impl State {
    /// The base as it lands, before anything is dealt.
    #[inline]
    pub(crate) fn new(game: &Exoplanet) -> State {
        State {
            supply: Levels([game.numbers.full_supply; 4]),
            production: game.landing,
            deck: game.cards.player.kinds.all(),
            events: EventDeck::new(game.cards.stocks),
            base: Base::new(),
            ..State::default()
        }
    }

    /// The colonist whose turn it is.
    #[inline]
    pub(crate) fn actor(&self) -> &Colonist {
        &self[self.current]
    }

    #[inline]
    pub(crate) fn is_asking(&self) -> bool {
        !matches!(self.pending, Pending::Nothing)
    }

    /// Who must make the pending choice, if there is one.
    #[inline]
    pub(crate) fn chooser(&self) -> Option<Member> {
        match self.pending {
            Pending::Nothing => None,
            Pending::Pay(_, purpose) => Some(purpose.payer(self.current)),
            Pending::Place(..) => Some(self.current),
            Pending::Discard(member)
            | Pending::Choose(member)
            | Pending::Character(member)
            | Pending::Order { member, .. } => Some(member),
            Pending::Consent(transfer) => Some(transfer.partner_of(self.current)),
        }
    }

    /// Ruling 3: a step for each empty supply and each Emergency token.
    #[inline]
    pub(crate) fn level_with(&self, supply: Levels) -> u8 {
        (supply.zeroes() + self.base.count(Token::Emergency)).min(DEFEAT)
    }

    #[inline]
    pub(crate) fn level(&self) -> u8 {
        self.level_with(self.supply)
    }

    /// Ruling 9: production never leaves its track.
    #[inline]
    pub(crate) fn allows(&self, change: Levels) -> bool {
        (self.production + change).off_track().is_none()
    }

    #[inline]
    pub(crate) fn wins_with(&self, change: Levels) -> bool {
        (self.production + change).shortfall() == 0
    }

    /// What switching a module would do to production. The Hub has none of its own.
    #[inline]
    pub(crate) fn switching(&self, site: Site, cards: &Cards) -> Option<Levels> {
        let module = &self.base[site];
        let production = cards.player[module.card?].production();
        Some(if module.off { production } else { -production })
    }

    /// Ruling 5: how many actions a member gets whose turn begins now.
    #[inline]
    pub(crate) fn actions_for(&self, member: Member, game: &Exoplanet) -> u8 {
        let level = match self.step {
            Step::Aftermath { level } if game.variants.event_settles_actions => level,
            _ => self.level(),
        };
        game.numbers.actions[usize::from(level)].saturating_sub(self[member].health.fewer_actions).max(1)
    }

    #[inline]
    pub(crate) fn hand_limit(&self, member: Member, game: &Exoplanet) -> u8 {
        game.numbers.hand_limit.saturating_sub(self[member].health.smaller_hand).max(1)
    }

    pub(crate) fn audit(&self, game: &Exoplanet) -> Check {
        let Cards { player, events, .. } = &game.cards;
        let modules = || self.base.sites().map(|site| &self.base[site]);
        let paid_for =
            if let Pending::Pay(_, Purpose::Deploy(card, _)) = self.pending { Some(card) } else { None };
        let deployed = modules().filter_map(|module| module.card).chain(paid_for).collect();
        let hands = self.crew.map(|colonist| colonist.hand.cards());
        player.kinds.account_for(&[&hands[..], &[self.deck, self.discard, deployed]].concat())?;

        let boxed = events.kinds.minus(events.kinds.all(), game.cards.events_in_play());
        let seen = self.events.foreseen.iter().copied().chain(self.step.event()).collect();
        let issues = self.crew.map(|colonist| colonist.issues);
        events
            .kinds
            .account_for(&[&issues[..], &self.events.stocks, &[boxed, seen, self.events.discard]].concat())?;

        for Colonist { hand, issues, health, .. } in self.crew {
            let rebuilt =
                player.kinds.each(hand.cards()).fold(Hand::default(), |new, card| new.with(card, player));
            require(hand == rebuilt, "a hand is miscounted")?;
            require(health == Health::of(issues, &game.cards), "health is off")?;
        }
        for resource in Resource::ALL {
            let running = modules().filter(|module| !module.off).filter_map(|module| module.card);
            let made: i32 = running.map(|card| i32::from(player[card].production()[resource])).sum();
            let lost = self.base.count(Token::loss(resource));
            let sum = i32::from(game.landing[resource]) + made - i32::from(lost);
            require(sum == i32::from(self.production[resource]), "production is off")?;
            require(lost <= game.numbers.loss_tokens, "too many Loss tokens are out")?;
        }
        let counted =
            |token| modules().map(|module| module.count(token)).sum::<u8>() == self.base.count(token);
        require(Token::ALL.into_iter().all(counted), "the tokens are miscounted")?;
        require(self.allows(Levels::default()), "production has left its track")?;
        require(game.stocked(self.supply, Levels::default()) == self.supply, "a supply is off")
    }
}

impl Index<Member> for State {
    type Output = Colonist;

    #[inline]
    fn index(&self, member: Member) -> &Colonist {
        &self.crew[member.index()]
    }
}

impl IndexMut<Member> for State {
    #[inline]
    fn index_mut(&mut self, member: Member) -> &mut Colonist {
        &mut self.crew[member.index()]
    }
}
