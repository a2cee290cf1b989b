//! The grid of modules, and the tokens on them.

use std::ops::Index;

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_core::Card;
use ts_rs::TS;

use crate::pack::{MAX_MODULES, Token};

pub(crate) const MAX_SITES: usize = MAX_MODULES + 1;

/// A module of the base, counted in the order of deploying. The Central Hub is 0.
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
pub struct Site(pub(crate) u8);

impl Site {
    pub(crate) const HUB: Site = Site(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub(crate) const ALL: [Side; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// A space of the grid. The Hub is at 0, 0; `x` grows to the east and `y` to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS, BorshSerialize, BorshDeserialize)]
pub(crate) struct Cell {
    pub(crate) x: i8,
    pub(crate) y: i8,
}

impl Cell {
    #[inline]
    pub(crate) fn towards(self, side: Side) -> Cell {
        let (east, south) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side as usize];
        Cell { x: self.x + east, y: self.y + south }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Module {
    /// None for the Hub.
    pub(crate) card: Option<Card>,
    pub(crate) cell: Cell,
    pub(crate) off: bool,
    /// How many of each [`Token`] lie here.
    tokens: [u8; 5],
    /// By [`Side`].
    neighbours: [Option<Site>; 4],
}

impl Module {
    #[inline]
    pub(crate) fn count(&self, token: Token) -> u8 {
        self.tokens[token as usize]
    }

    #[inline]
    pub(crate) fn is_broken(&self) -> bool {
        self.tokens != [0; 5]
    }

    /// Each sort of token once.
    #[inline]
    pub(crate) fn tokens(&self) -> impl Iterator<Item = Token> {
        Token::ALL.into_iter().filter(|&token| self.count(token) > 0)
    }

    #[inline]
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = Site> {
        self.neighbours.iter().flatten().copied()
    }

    pub(crate) fn has_room(&self) -> bool {
        self.free_sides().next().is_some()
    }

    #[inline]
    pub(crate) fn free_sides(&self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(|&side| self.neighbours[side as usize].is_none())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Base {
    modules: ArrayVec<Module, MAX_SITES>,
    /// How many of each [`Token`] lie on all modules together.
    tokens: [u8; 5],
}

impl Base {
    #[inline]
    pub(crate) fn new() -> Base {
        let mut base = Base::default();
        base.modules.push(Module::default());
        base
    }

    #[inline]
    pub(crate) fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        (0..self.modules.len() as u8).map(Site)
    }

    pub(crate) fn has(&self, site: Site) -> bool {
        site.index() < self.modules.len()
    }

    #[inline]
    pub(crate) fn newest(&self) -> Site {
        Site(self.modules.len() as u8 - 1)
    }

    #[inline]
    pub(crate) fn count(&self, token: Token) -> u8 {
        self.tokens[token as usize]
    }

    pub(crate) fn has_tokens(&self) -> bool {
        self.tokens != [0; 5]
    }

    pub(crate) fn deploy(&mut self, card: Card, cell: Cell) -> Site {
        let site = Site(self.modules.len() as u8);
        let mut module = Module { card: Some(card), cell, ..Module::default() };
        for (other, number) in self.modules.iter_mut().zip(0..) {
            if let Some(side) = Side::ALL.into_iter().position(|side| cell.towards(side) == other.cell) {
                module.neighbours[side] = Some(Site(number));
                other.neighbours[(side + 2) % 4] = Some(site);
            }
        }
        self.modules.push(module);
        site
    }

    pub(crate) fn switch(&mut self, site: Site) {
        self.modules[site.index()].off ^= true;
    }

    pub(crate) fn place(&mut self, site: Site, token: Token) {
        self.modules[site.index()].tokens[token as usize] += 1;
        self.tokens[token as usize] += 1;
    }

    pub(crate) fn lift(&mut self, site: Site, token: Token) {
        self.modules[site.index()].tokens[token as usize] -= 1;
        self.tokens[token as usize] -= 1;
    }

    /// How many moves it takes from one module to each of the others.
    pub(crate) fn distances(&self, from: Site) -> [u8; MAX_SITES] {
        let mut distances = [u8::MAX; MAX_SITES];
        let mut reached = ArrayVec::<Site, MAX_SITES>::new();
        distances[from.index()] = 0;
        reached.push(from);
        for visited in 0..self.modules.len() {
            let site = reached[visited];
            for next in self[site].neighbours() {
                if distances[next.index()] == u8::MAX {
                    distances[next.index()] = distances[site.index()] + 1;
                    reached.push(next);
                }
            }
        }
        distances
    }
}

impl Index<Site> for Base {
    type Output = Module;

    #[inline]
    fn index(&self, site: Site) -> &Module {
        &self.modules[site.index()]
    }
}
