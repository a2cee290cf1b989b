//! Objective Cards: the Task and the Condition below each Destination.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Chance, Seat, Source};

use super::action_cards::{Effect, Haul};
use super::floor::Floor;
use super::game::AstroJam;
use crate::pack::{BoardId, Boards, Item, MAX_BOARDS, MAX_ITEMS, Numbers, Space, Spaces};

/// The cards below a Destination Card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Objective {
    pub(crate) task: Item,
    /// The board whose Destination is to be visited.
    pub(crate) condition: Option<BoardId>,
}

impl Objective {
    /// The space that meets its Condition.
    pub(crate) fn space_to_visit(self, boards: &Boards) -> Option<Space> {
        boards[self.condition?].destination
    }
}

/// The cards in front of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Trophies {
    pub(crate) tasks: u8,
    pub(crate) conditions: u8,
}

impl Trophies {
    pub(crate) fn of_delivery(met_condition: bool) -> Trophies {
        Trophies { tasks: 1, conditions: met_condition.into() }
    }

    #[inline]
    pub(crate) fn points(self, numbers: &Numbers) -> i32 {
        i32::from(self.tasks) * i32::from(numbers.task_points)
            + i32::from(self.conditions) * i32::from(numbers.condition_points)
    }
}

/// A pile of Task or Condition Cards, as a count for each item or board. All can work out what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Stock<const KINDS: usize>(pub(crate) [u8; KINDS]);

impl<const KINDS: usize> Stock<KINDS> {
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    fn draw(&mut self, source: Source, chance: &mut impl Chance, name: impl Fn(u8) -> String) -> Option<u8> {
        let cards = || (0..).zip(self.0).flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()));
        let size = Some(self.len()).filter(|&size| size > 0)?;
        let kind = cards().nth(chance.pick(source, size, |n| name(cards().nth(n).unwrap_or_default())))?;
        self.0[usize::from(kind)] -= 1;
        Some(kind)
    }
}

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Objectives {
    /// By the board of the Destination.
    pub(crate) open: [Option<Objective>; MAX_BOARDS],
    pub(crate) tasks: Stock<MAX_ITEMS>,
    pub(crate) conditions: Stock<MAX_BOARDS>,
    pub(crate) forfeited: Stock<MAX_BOARDS>,
}

impl Objectives {
    pub(crate) fn new(game: &AstroJam) -> Objectives {
        Objectives {
            open: [None; MAX_BOARDS],
            tasks: Stock(std::array::from_fn(|n| game.items.0.get(n).map_or(0, |token| token.tasks))),
            conditions: Stock(std::array::from_fn(|n| game.boards.list.get(n).map_or(0, |b| b.conditions))),
            forfeited: Stock([0; MAX_BOARDS]),
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (BoardId, Objective)> + use<> {
        (0..).map(BoardId).zip(self.open).filter_map(|(board, objective)| Some((board, objective?)))
    }

    /// Lays new cards below a Destination, as far as there are any (ruling 15).
    pub(crate) fn renew(&mut self, game: &AstroJam, board: BoardId, chance: &mut impl Chance) {
        let task =
            self.tasks.draw(Source::named("tasks"), chance, |n| format!("task {}", game.items.id(Item(n))));
        self.open[board.index()] = task.map(|task| {
            if self.conditions.len() == 0 {
                std::mem::swap(&mut self.conditions, &mut self.forfeited);
            }
            let condition = self.conditions.draw(Source::named("conditions"), chance, |n| {
                format!("condition {}", game.boards[BoardId(n)].id)
            });
            Objective { task: Item(task), condition: condition.map(BoardId) }
        });
    }
}

/// For each item, the spaces that would count as visited if it were delivered now (ruling 8).
#[derive(Clone, Copy, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Visits([Spaces; MAX_ITEMS]);

impl Visits {
    #[inline]
    pub(crate) fn at_start(game: &AstroJam, floor: &Floor, seat: Seat) -> Visits {
        if game.variants.item_visits {
            Visits(std::array::from_fn(|n| floor.place_of(Item(n as u8)).into_iter().collect()))
        } else {
            Visits([floor.team(seat); MAX_ITEMS])
        }
    }

    #[inline]
    pub(crate) fn note(&mut self, game: &AstroJam, effect: &Effect) {
        if !game.variants.item_visits {
            self.0.iter_mut().for_each(|visited| *visited |= effect.visited);
        } else if let Some(Haul { item, path, .. }) = effect.hauled {
            self.0[item.index()] |= path;
        }
    }

    pub(crate) fn meet(&self, game: &AstroJam, objective: Objective) -> bool {
        objective.space_to_visit(&game.boards).is_some_and(|space| self.0[objective.task.index()].has(space))
    }
}
