//! A game in progress, as plain data.

use std::ops::{Index, IndexMut};

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{Audience, Bag, Card, Chance, Check, Hands, Kinds, Pile, Seat, Seats, require};
use tablenaut_effects::Cursor;
use ts_rs::TS;

use crate::pack::MAX_PLAYERS;
use crate::pack::Numbers;
use crate::pack::cards::Cards;
use crate::pack::effects::{Script, Trigger};

#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct State {
    /// Counted from 0, over all seats.
    pub(crate) turn: u32,
    pub(crate) current: Seat,
    pub(crate) stage: Stage,
    pub(crate) done: Done,
    pub(crate) site: Site,
    /// Constructions whose trigger has come, and which wait for the card before them.
    pub(crate) queue: Bag,
    pub(crate) deck: Bag,
    /// What everyone saw being shuffled into the deck, less what has gone to the draft.
    pub(crate) stock: Bag,
    pub(crate) draft: Bag,
    /// Only its top card has a place, since no rule ever uncovers another (ruling 12).
    pub(crate) scrapyard: Bag,
    pub(crate) last_scrapped: Option<Card>,
    pub(crate) hands: Hands<MAX_PLAYERS>,
    colonies: [Colony; MAX_PLAYERS],
    /// They play on, but cannot win.
    pub(crate) resigned: Seats,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Stage {
    /// The current player does what it likes, in any order (ruling 2).
    #[default]
    Free,
    Busy(Job),
    /// The turn has been ended over the hand or supply limit.
    Trim,
    Over {
        unfinished: bool,
    },
}

/// A card that is being resolved, and the choice that it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Job {
    pub(crate) card: Card,
    pub(crate) origin: Origin,
    /// The rival whom its move named.
    pub(crate) aimed: Option<Seat>,
    /// Whom the step robs, which is the same unless it goes round the table.
    pub(crate) victim: Option<Seat>,
    pub(crate) chooser: Seat,
    pub(crate) cursor: Cursor,
    /// The card that it drew last was no supply.
    pub(crate) drew_other: bool,
    /// It goes with the construction that it destroys.
    pub(crate) wrecks_itself: bool,
    pub(crate) step: Step,
    /// How often the step is still to be made.
    pub(crate) left: u8,
}

impl Job {
    #[inline]
    pub(crate) fn new(card: Card, origin: Origin, user: Seat, aimed: Option<Seat>) -> Job {
        let cursor = Cursor::default();
        Job {
            card,
            origin,
            aimed,
            victim: aimed,
            chooser: user,
            cursor,
            drew_other: false,
            wrecks_itself: false,
            step: Step::Cost,
            left: 0,
        }
    }

    #[inline]
    pub(crate) fn script(self, cards: &Cards) -> &Script {
        let design = &cards[self.card];
        match self.origin {
            Origin::Played | Origin::Used => &design.effect.main,
            Origin::Built { .. } => &design.reward.main,
            Origin::Triggered(trigger) => design.effect.script(Some(trigger)),
        }
    }

    #[inline]
    pub(crate) fn at(self, step: Step, left: u8) -> Job {
        Job { step, left, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Origin {
    /// An action, which lies nowhere until it has resolved (ruling 10).
    Played,
    Used,
    Built {
        bot: Option<Card>,
    },
    Triggered(Trigger),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Step {
    /// Pay for the next slot of a recipe.
    Fill,
    /// Sacrifice any supply, to pay for a card.
    Cost,
    Keep,
    /// Choose which of a building's supplies ends on top of the scrapyard.
    Top,
    Take,
    /// A choice between drawing and the draft, which is made by doing either.
    Reinforce,
    Steal,
    Sabotage,
    Infiltrate,
    Recycle,
    /// Destroy a card of the hand, or a supply.
    Lose,
    Wreck,
    Sacrifice,
    Discard,
    Choose,
}

/// What the current player has done this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Done {
    pub(crate) takes: u8,
    pub(crate) actions: u8,
    pub(crate) builds: u8,
    pub(crate) sales: u8,
    /// What cards have added to the turn's allowance.
    pub(crate) more_actions: u8,
    pub(crate) more_builds: u8,
    pub(crate) used: Bag,
}

/// The supplies of the building that is going up. Empty at all other times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Site {
    pub(crate) owed: Bag,
    pub(crate) paid: Bag,
    /// The Bot's fee, which cannot be kept (ruling 20).
    pub(crate) fee: Bag,
}

impl Site {
    pub(crate) fn spent(&self, kinds: &Kinds) -> Bag {
        kinds.sum(self.paid, self.fee)
    }
}

/// A player's inventory, all of it face up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Colony {
    pub(crate) supplies: Bag,
    /// The size of `supplies`, which most rules ask for.
    pub(crate) supply_count: u8,
    pub(crate) built: Bag,
    /// The one Base that may stand without a Populate (ruling 14).
    pub(crate) vacant: Option<Card>,
    /// Activated Populates.
    pub(crate) crews: u8,
    /// Whom its Battleship hit on its previous turn, and on this one.
    pub(crate) spared: Seats,
    pub(crate) raided: Seats,
}

impl Colony {
    #[inline]
    pub(crate) fn gain(&mut self, supply: Card) {
        self.supplies.add(supply);
        self.supply_count += 1;
    }

    #[inline]
    pub(crate) fn lose(&mut self, supply: Card) {
        self.supplies.remove(supply);
        self.supply_count -= 1;
    }

    #[inline]
    pub(crate) fn bases(&self) -> u8 {
        self.crews + u8::from(self.vacant.is_some())
    }

    /// The constructions, less a vacant Base.
    #[inline]
    pub(crate) fn occupied(&self) -> Bag {
        let mut built = self.built;
        self.vacant.into_iter().for_each(|base| built.remove(base));
        built
    }
}

impl State {
    pub(crate) fn new(first: Seat, deck: Bag) -> State {
        State { current: first, deck, stock: deck, ..State::default() }
    }

    /// The current player, unless a card asks another.
    #[inline]
    pub(crate) fn actor(&self) -> Seat {
        if let Stage::Busy(job) = self.stage { job.chooser } else { self.current }
    }

    #[inline]
    pub(crate) fn top(&self) -> Option<Card> {
        self.last_scrapped.filter(|_| !self.scrapyard.is_empty())
    }

    #[inline]
    pub(crate) fn scrap(&mut self, card: Card) {
        self.scrapyard.add(card);
        self.last_scrapped = Some(card);
    }

    pub(crate) fn resampled(&self, seat: Seat, cards: &Cards, chance: &mut impl Chance) -> State {
        let mut world = self.clone();
        // A supply never stays in a hand, so all know which supplies the deck holds.
        let mut unseen = Pile::left_of(self.stock, self.deck.except(cards.supplies));
        world.hands.resample(seat, &mut unseen, cards, chance);
        world.deck = unseen.cards().either(self.deck.only(cards.supplies));
        if let Stage::Busy(Job { step: Step::Infiltrate, victim: Some(victim), .. }) = self.stage {
            world.hands.show(victim, world.hands.of(victim), Audience::only(self.current));
        }
        world
    }

    pub(crate) fn audit(&self, cards: &Cards, numbers: &Numbers) -> Check {
        let mut places = vec![self.deck, self.draft, self.scrapyard, self.site.paid, self.site.fee];
        if let Stage::Busy(Job { card, origin: Origin::Played, .. }) = self.stage {
            places.push(Bag::of(card));
        }
        for (colony, seat) in self.colonies.iter().zip((0..).map(Seat)) {
            let hand = self.hands.of(seat);
            let bases = colony.built.only(cards.bases);
            let supplies = colony.supplies.only(cards.supplies);
            require(!hand.has_any(cards.supplies), "a hand holds a supply")?;
            require(supplies.len() == usize::from(colony.supply_count), "supplies miscounted")?;
            require(bases.len() == usize::from(colony.bases()), "Bases and Populates disagree")?;
            require(colony.vacant.is_none_or(|base| bases.has(base)), "the vacant Base does not stand")?;
            let crews = std::iter::repeat_n(cards.populate, colony.crews.into()).collect();
            places.extend([hand, colony.supplies, colony.built, crews]);
        }
        let short = usize::from(numbers.draft_size).checked_sub(self.draft.len());
        let is_full = short.is_some_and(|short| short == 0 || self.deck.is_empty());
        require(is_full, "the draft has the wrong size")?;
        require(self.stock.covers(self.deck), "the deck holds a card that was never shuffled in")?;
        self.hands.audit().and(cards.account_for(&places))
    }
}

impl Index<Seat> for State {
    type Output = Colony;

    #[inline]
    fn index(&self, seat: Seat) -> &Colony {
        &self.colonies[seat.index()]
    }
}

impl IndexMut<Seat> for State {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut Colony {
        &mut self.colonies[seat.index()]
    }
}
