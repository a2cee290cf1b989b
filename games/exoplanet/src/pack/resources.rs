//! The four resources, their levels, and the tokens that act on them.

use std::ops::{Add, Index, IndexMut, Neg, RangeInclusive};

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use ts_rs::TS;

/// The ends of a production track.
pub(crate) const PRODUCTION: RangeInclusive<i8> = -5..=3;

/// A resource, which is also a colour of card.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    TS,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Resource {
    #[default]
    Oxygen,
    Water,
    Food,
    Energy,
}

impl Resource {
    pub(crate) const ALL: [Resource; 4] = [Self::Oxygen, Self::Water, Self::Food, Self::Energy];

    pub(crate) fn name(self) -> &'static str {
        ["oxygen", "water", "food", "energy"][self as usize]
    }

    pub(crate) fn colour(self) -> &'static str {
        ["red", "blue", "green", "yellow"][self as usize]
    }
}

/// A number for each resource: oxygen, water, food and energy.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    TS,
    BorshSerialize,
    BorshDeserialize,
)]
pub struct Levels(pub(crate) [i8; 4]);

impl Levels {
    #[inline]
    pub(crate) fn of(level: impl FnMut(Resource) -> i8) -> Levels {
        Levels(Resource::ALL.map(level))
    }

    #[inline]
    pub(crate) fn only(resource: Resource, amount: i8) -> Levels {
        Levels::of(|each| if each == resource { amount } else { 0 })
    }

    /// The first resource that these levels would put off its production track.
    #[inline]
    pub(crate) fn off_track(self) -> Option<Resource> {
        Resource::ALL.into_iter().find(|&resource| !PRODUCTION.contains(&self[resource]))
    }

    /// How many steps of production a base with these levels lacks.
    #[inline]
    pub(crate) fn shortfall(self) -> i32 {
        self.0.iter().map(|&level| i32::from(-level.min(0))).sum()
    }

    #[inline]
    pub(crate) fn zeroes(self) -> u8 {
        self.0.iter().map(|&level| u8::from(level == 0)).sum()
    }
}

impl Index<Resource> for Levels {
    type Output = i8;

    #[inline]
    fn index(&self, resource: Resource) -> &i8 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Levels {
    #[inline]
    fn index_mut(&mut self, resource: Resource) -> &mut i8 {
        &mut self.0[resource as usize]
    }
}

impl Add for Levels {
    type Output = Levels;

    #[inline]
    fn add(self, other: Levels) -> Levels {
        Levels::of(|resource| self[resource] + other[resource])
    }
}

impl Neg for Levels {
    type Output = Levels;

    #[inline]
    fn neg(self) -> Levels {
        Levels::of(|resource| -self[resource])
    }
}

/// A malfunction on a module.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS, BorshSerialize, BorshDeserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Token {
    OxygenLoss,
    WaterLoss,
    FoodLoss,
    EnergyLoss,
    Emergency,
}

impl Token {
    pub(crate) const ALL: [Token; 5] =
        [Self::OxygenLoss, Self::WaterLoss, Self::FoodLoss, Self::EnergyLoss, Self::Emergency];

    #[inline]
    pub(crate) fn loss(resource: Resource) -> Token {
        Token::ALL[resource as usize]
    }

    /// What repairing it does to production.
    #[inline]
    pub(crate) fn restores(self) -> Levels {
        Levels::of(|resource| i8::from(Token::loss(resource) == self))
    }

    pub(crate) fn id(self) -> &'static str {
        ["oxygen-loss", "water-loss", "food-loss", "energy-loss", "emergency"][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["Oxygen Loss", "Water Loss", "Food Loss", "Energy Loss", "Emergency"][self as usize]
    }
}
