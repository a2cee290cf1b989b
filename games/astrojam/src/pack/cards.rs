//! The Action Cards, and the items that Task Cards name.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::{Bag, Card, CardSet, Kinds, Name};
use tablenaut_packs::Provenance;
use ts_rs::TS;

pub(crate) const MAX_ITEMS: usize = 8;

/// What an Action Card lets its player do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Power {
    Astronaut,
    Robot,
    Swap,
    Crate,
    Rival,
    Shift,
}

impl Power {
    pub(crate) const ALL: [Power; 6] =
        [Power::Astronaut, Power::Robot, Power::Swap, Power::Crate, Power::Rival, Power::Shift];

    /// Its word in a pack.
    pub(crate) fn id(self) -> &'static str {
        ["astronaut", "robot", "swap", "crate", "rival", "shift"][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Power::Astronaut => "Astronaut Action",
            Power::Robot => "Robot Action",
            Power::Swap => "Swap",
            Power::Crate => "Crate",
            Power::Rival => "Move Rival Astronaut",
            Power::Shift => "Spacesuit Shift",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub(crate) power: Power,
    pub(crate) strength: u8,
    pub(crate) source: Provenance,
}

pub(crate) struct Cards {
    pub(crate) kinds: Kinds,
    faces: Vec<Face>,
    by_power: [CardSet; Power::ALL.len()],
}

impl Cards {
    /// `faces` has one for each kind, in order.
    pub(crate) fn new(kinds: Kinds, faces: Vec<Face>) -> Cards {
        let by_power = Power::ALL.map(|power| kinds.select(|card| faces[kinds.index(card)].power == power));
        Cards { kinds, faces, by_power }
    }

    #[inline]
    pub(crate) fn face(&self, card: Card) -> Face {
        self.faces[self.kinds.index(card)]
    }

    #[inline]
    pub(crate) fn with_power(&self, power: Power) -> CardSet {
        self.by_power[power as usize]
    }

    /// How many cards of a power a hand has.
    #[inline]
    pub(crate) fn count(&self, hand: Bag, power: Power) -> usize {
        hand.only(self.with_power(power)).len()
    }

    pub(crate) fn id(&self, card: Card) -> Name {
        self.kinds.id(card).clone()
    }

    pub(crate) fn full_name(&self, card: Card) -> String {
        let Face { power, strength, .. } = self.face(card);
        format!("{} (Strength {strength})", power.name())
    }

    pub(crate) fn total_strength(&self, hand: Bag) -> u32 {
        self.kinds.each(hand).map(|card| u32::from(self.face(card).strength)).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize)]
pub struct Item(pub(crate) u8);

impl Item {
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ItemFace")]
pub(crate) struct ItemToken {
    pub(crate) id: Name,
    pub(crate) name: Name,
    /// How many Task Cards name it.
    #[serde(skip)]
    pub(crate) tasks: u8,
    pub(crate) source: Provenance,
}

pub(crate) struct Items(pub(crate) Vec<ItemToken>);

impl Items {
    pub(crate) fn all(&self) -> impl Iterator<Item = Item> + use<> {
        (0..self.0.len() as u8).map(Item)
    }

    pub(crate) fn id(&self, item: Item) -> Name {
        self.0[item.index()].id.clone()
    }

    pub(crate) fn name(&self, item: Item) -> &str {
        &self.0[item.index()].name
    }
}
