//! Spaces, sets of them, and the four ways to go.

use std::ops::Sub;

use borsh::{BorshDeserialize, BorshSerialize};

pub(crate) const MAX_SPACES: usize = 128;

/// A space of a board, numbered through the pack. It is the same wherever that board is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize)]
pub struct Space(pub(crate) u8);

impl Space {
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Spaces(u128);

/// Looking a bit up is quicker than shifting two words. Past the last space there are only empty sets.
static ONE_SPACE: [Spaces; 256] = {
    let mut sets = [Spaces::NONE; 256];
    let mut space = 0;
    while space < MAX_SPACES {
        sets[space].0 = 1 << space;
        space += 1;
    }
    sets
};

impl Spaces {
    pub(crate) const NONE: Spaces = Spaces(0);

    #[inline]
    pub(crate) fn only(space: Space) -> Spaces {
        ONE_SPACE[space.index()]
    }

    #[inline]
    pub(crate) fn has(self, space: Space) -> bool {
        self.meets(Spaces::only(space))
    }

    #[inline]
    pub(crate) fn meets(self, other: Spaces) -> bool {
        self.0 & other.0 != 0
    }

    /// Those that pass a test. No branch is taken on its answer, which is hard to predict.
    #[inline]
    pub(crate) fn filter(self, test: impl Fn(Space) -> bool) -> Spaces {
        self.iter().map(|space| Space(space.0 + u8::from(!test(space)) * MAX_SPACES as u8)).collect()
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Those that are also among `better`, or all of them if none is.
    pub(crate) fn preferring(self, better: Spaces) -> Spaces {
        if (self & better).is_empty() { self } else { self & better }
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Space> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Space(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Space> for Spaces {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Space>>(spaces: I) -> Spaces {
        spaces.into_iter().map(Spaces::only).collect()
    }
}

impl FromIterator<Spaces> for Spaces {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Spaces>>(sets: I) -> Spaces {
        sets.into_iter().fold(Spaces::NONE, |all, set| all | set)
    }
}

/// Gives sets an operator of their bits, and its assigning form.
macro_rules! bit_operator {
    ($operator:ident::$apply:ident, $assigning:ident::$assign:ident) => {
        impl std::ops::$operator for Spaces {
            type Output = Spaces;

            #[inline]
            fn $apply(self, other: Spaces) -> Spaces {
                Spaces(self.0.$apply(other.0))
            }
        }

        impl std::ops::$assigning for Spaces {
            #[inline]
            fn $assign(&mut self, other: Spaces) {
                self.0.$assign(other.0);
            }
        }
    };
}

bit_operator!(BitOr::bitor, BitOrAssign::bitor_assign);
bit_operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
bit_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl Sub for Spaces {
    type Output = Spaces;

    #[inline]
    fn sub(self, other: Spaces) -> Spaces {
        Spaces(self.0 & !other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub(crate) const ALL: [Direction; 4] =
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

    #[inline]
    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Direction::Up | Direction::Down)
    }
}

/// A square of the table's grid, or of one board's: `x` grows to the right, and `y` downwards.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub struct Point {
    pub(crate) x: i8,
    pub(crate) y: i8,
}

impl Point {
    /// The way to another square of the same row or column, and how far it is.
    #[inline]
    pub(crate) fn towards(self, other: Point) -> Option<(Direction, usize)> {
        let across = usize::from(self.x.abs_diff(other.x));
        let down = usize::from(self.y.abs_diff(other.y));
        match (across, down) {
            (0, 1..) => Some((if other.y < self.y { Direction::Up } else { Direction::Down }, down)),
            (1.., 0) => Some((if other.x < self.x { Direction::Left } else { Direction::Right }, across)),
            _ => None,
        }
    }
}
